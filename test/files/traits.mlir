// A lit file as users have them gives one answer, however it was saved or sent.

// RUN: not foldcheck check --pipeline=canonicalize %s | FileCheck %s
// RUN: not foldcheck check --pipeline=canonicalize - < %s | FileCheck %s

// A byte-order mark, CRLF, no final newline, and an awkward path, in a folder.
// RUN: rm -rf %t && mkdir -p "%t/mes modèles"
// RUN: (printf '\357\273\277'; sed 's/$/\r/' %s | head -c -2) > "%t/mes modèles/été 1.mlir"
// RUN: not foldcheck check --pipeline=canonicalize %t | FileCheck %s

#strided = #other.layout<stride = 2>
module @outer attributes {other.target = #other.chip<"x">} {
  module @inner {
    func.func private @external(i32) -> i32
    func.func private @helper(%x: i32 {other.name = "x"}) -> i32 {
      %zero = arith.constant 0 : i32
      %sum = arith.addi %x, %zero : i32
      return %sum : i32
    }
    func.func @caller(%x: i32) -> i32 {
      %y = call @helper(%x) : (i32) -> i32
      return %y : i32
    }
  }
}

// -----

func.func @meant_to_fail(%x: i32) -> i64 {
  // expected-error @+1 {{requires the same type}}
  %y = "arith.addi"(%x, %x) : (i32, i32) -> i64
  return %y : i64
}

// -----

// A rule of dashes splits nothing.
#place = loc("model.py":7:3)
// ---------------------------------------------------------------------------
func.func @among_strangers(%handle: !other.handle, %buffer: memref<4xi8>) -> tensor<4xi8> {
  %x = "other.read"(%handle, %buffer) {how = #other.mode<fast>} : (!other.handle, memref<4xi8>) -> tensor<4xi8>
  %zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %once = tosa.negate %x, %zp, %zp : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8> loc(#place)
  // CHECK: :[[#@LINE+4]]:12: error: wrong fold of tosa.negate
  // CHECK: expected -127
  // CHECK: folded -128
  // CHECK: slice found on 2 ops cut out of the file, with the rest as arguments{{$}}
  %twice = tosa.negate %once, %zp, %zp : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8> loc(#place)
  return %twice : tensor<4xi8>
}

// -----

// Ops outside any func.func.
%one = arith.constant 1 : i32
%loose = "other.source"() : () -> i32
%product = arith.muli %loose, %one : i32
"other.sink"(%product) : (i32) -> ()
llvm.func @foreign(%x: i16) -> i16 {
  %same = arith.andi %x, %x : i16
  %square = arith.muli %same, %same : i16
  llvm.return %square : i16
}

// -----

func.func @resource() -> tensor<2xi32> {
  %weights = "tosa.const"() <{values = dense_resource<weights> : tensor<2xi32>}> : () -> tensor<2xi32>
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %sum = tosa.add %weights, %zero : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %sum : tensor<2xi32>
}
{-# dialect_resources: {builtin: {weights: "0x040000000100000002000000"}} #-}

// CHECK: skipped 1 chunk(s) with expected{{-}}error
// CHECK: checked 8 of 8 ops of known dialects (100%): 6 rewritten and judged, 2 left alone
// CHECK: 1 new finding
