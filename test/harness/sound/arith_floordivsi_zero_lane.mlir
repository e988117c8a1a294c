// pipeline: canonicalize
// upstream-22: [5, 3]
// why: A zero divisor in any lane is undefined behaviour, so any result is allowed.
func.func @f() -> vector<2xi8> {
  %p = arith.constant dense<[5, 6]> : vector<2xi8>
  %q = arith.constant dense<[0, 2]> : vector<2xi8>
  %r = arith.floordivsi %p, %q : vector<2xi8>
  return %r : vector<2xi8>
}

// RUN: %exits 3 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: 1 case: 1 undefined,
