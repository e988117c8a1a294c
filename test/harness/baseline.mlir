// Both tools fold tosa.mul wrongly, and only the first mangles subtraction.

// RUN: printf '#!/bin/sh\nsed s/arith.subi/arith.ori/ | mlir-opt "$@"\n' > %t.changed && chmod +x %t.changed
// RUN: %exits 1 foldcheck check --tool=%t.changed --baseline-tool=mlir-opt --pipeline=canonicalize %s | FileCheck %s
// CHECK: error: wrong fold of arith.subi
// CHECK: note: known: tosa.mul-int-to-wider-wrong # the baseline tool fails too
// CHECK: 1 new finding, 1 known

// RUN: %exits 0 foldcheck check --tool=mlir-opt --baseline-tool=mlir-opt --pipeline=canonicalize %s

func.func @broken_by_the_change(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %x, %y : i32
  return %r : i32
}

func.func @broken_already() -> tensor<1xi32> {
  %a = "tosa.const"() <{values = dense<90> : tensor<1xi8>}> : () -> tensor<1xi8>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %a, %s : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
