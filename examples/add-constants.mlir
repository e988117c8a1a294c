// A test as a patch would bring it. MLIR's AddIAddConstant is right on it.

// RUN: mlir-opt --canonicalize %s | FileCheck %s
// CHECK: arith.constant 8 : i32
func.func @add_constants(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c5 = arith.constant 5 : i32
  %a = arith.addi %x, %c3 : i32
  %r = arith.addi %a, %c5 : i32
  return %r : i32
}
