// pipeline: canonicalize
// witness: %x = -100
// right: 60; an overflow flag makes the result poison only where the op itself overflows, and neither source op does.
// upstream-22: addi %x, -96 overflow<nsw>, which is poison for the witness
// note: introduces poison; the wrapped bits agree, so only a poison-aware checker sees it
func.func @f(%x: i8) -> i8 {
  %p = arith.constant 90 : i8
  %q = arith.constant 70 : i8
  %t = arith.addi %x, %p overflow<nsw> : i8
  %r = arith.addi %t, %q overflow<nsw> : i8
  return %r : i8
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: wrong fold of arith.addi
// CHECK: folded poison
// CHECK: pattern AddIAddConstant
