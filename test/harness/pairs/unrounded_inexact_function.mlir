// An inexact function may hand on its real result: exp(exp(2)) is 1618.18, and
// 1621 by way of f16. That excuses no overflow, and no op that is exact.

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %exits 0 foldcheck compare exp.mlir wide-exp.mlir | FileCheck %s --check-prefix=PERMITTED
// RUN: %exits 1 foldcheck compare exp.mlir wide-exp.mlir --math-ulps=0 | FileCheck %s --check-prefix=WRONG
// RUN: %exits 1 foldcheck compare overflow.mlir twelve.mlir | FileCheck %s --check-prefix=WRONG
// RUN: %exits 1 foldcheck compare sqrt.mlir wide-sqrt.mlir | FileCheck %s --check-prefix=WRONG
// PERMITTED: 1 case: 1 permitted
// WRONG: 1 case: 1 wrong

//--- exp.mlir
func.func @f() -> f16 {
  %x = arith.constant 2.0 : f16
  %0 = math.exp %x : f16
  %1 = math.exp %0 : f16
  return %1 : f16
}

//--- wide-exp.mlir
func.func @f() -> f16 {
  %0 = arith.constant 1618.0 : f16
  return %0 : f16
}

//--- overflow.mlir
func.func @f() -> f16 {
  %x = arith.constant 12.0 : f16
  %0 = math.exp %x : f16
  %1 = math.log %0 : f16
  return %1 : f16
}

//--- twelve.mlir
func.func @f() -> f16 {
  %0 = arith.constant 12.0 : f16
  return %0 : f16
}

//--- sqrt.mlir
func.func @f() -> f16 {
  %x = arith.constant 99.0 : f16
  %0 = math.sqrt %x : f16
  %1 = math.exp %0 : f16
  return %1 : f16
}

//--- wide-sqrt.mlir
func.func @f() -> f16 {
  %0 = arith.constant 20944.0 : f16
  return %0 : f16
}
