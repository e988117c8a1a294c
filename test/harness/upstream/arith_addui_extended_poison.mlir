// pipeline: canonicalize
// right: poison for both results; the input verifies, so the pass must not crash.
// upstream-22: killed by SIGSEGV (3 of 3 runs)
func.func @f() -> (i8, i1) {
  %p = ub.poison : i8
  %k = arith.constant 3 : i8
  %s, %o = arith.addui_extended %p, %k : i8, i1
  return %s, %o : i8, i1
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: crash on arith.addui_extended
