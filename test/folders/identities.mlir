// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @only_the_right_zero_is_neutral
// CHECK: %[[SUM:.*]] = arith.addf %arg0
// CHECK: %[[PRODUCT:.*]] = arith.mulf %arg0
// CHECK: return %arg0, %arg0, %[[SUM]], %[[PRODUCT]]
func.func @only_the_right_zero_is_neutral(%x: f32) -> (f32, f32, f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %0 = arith.addf %minus, %x : f32
  %1 = arith.subf %x, %plus : f32
  %2 = arith.addf %x, %plus : f32
  %3 = arith.mulf %x, %plus : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// A dynamic size may be 1, and then the zeros stretch it.
// CHECK-LABEL: @broadcasts
// CHECK: %[[SUM:.*]] = tosa.add
// CHECK-NEXT: return %arg0, %[[SUM]]
func.func @broadcasts(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %zero = arith.constant dense<0> : tensor<1xi32>
  %zeros = arith.constant dense<0> : tensor<4xi32>
  %0 = tosa.add %x, %zero : (tensor<?xi32>, tensor<1xi32>) -> tensor<?xi32>
  %1 = tosa.add %x, %zeros : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?xi32>
}

// CHECK-LABEL: @widening_mul
// CHECK: dense<0> : tensor<2xi32>
// CHECK-NEXT: tosa.mul
func.func @widening_mul(%x: tensor<2xi8>) -> (tensor<2xi32>, tensor<2xi32>) {
  %zero = arith.constant dense<0> : tensor<1xi8>
  %one = arith.constant dense<1> : tensor<1xi8>
  %0 = tosa.mul %x, %zero, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi32>
  %1 = tosa.mul %x, %one, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @twice
// CHECK-NEXT: %[[ABS:.*]] = math.absi %arg0
// CHECK-NEXT: return %[[ABS]]
func.func @twice(%x: i8) -> i8 {
  %ones = arith.constant -1 : i8
  %a = arith.xori %x, %ones : i8
  %b = arith.xori %a, %ones : i8
  %c = math.absi %b : i8
  %d = math.absi %c : i8
  return %d : i8
}

// CHECK-LABEL: @clamps
// CHECK-NEXT: tosa.clamp %arg0 {max_val = 4.000000e+00 : f32, min_val = 1.000000e+00 : f32}
// CHECK-NEXT: tosa.clamp %arg0
// CHECK-SAME: nan_mode = IGNORE
// CHECK-NEXT: return
!f = tensor<2xf32>
func.func @clamps(%x: !f) -> (!f, !f) {
  %a = tosa.clamp %x {min_val = -1.0 : f32, max_val = 4.0 : f32} : (!f) -> !f
  %0 = tosa.clamp %a {min_val = 1.0 : f32, max_val = 9.0 : f32} : (!f) -> !f
  %b = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32} : (!f) -> !f
  %1 = tosa.clamp %b {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (!f) -> !f
  return %0, %1 : !f, !f
}

// A NaN becomes 0, and every number at least 1.
// CHECK-LABEL: @clamps_that_differ_on_nan
// CHECK-COUNT-2: tosa.clamp
func.func @clamps_that_differ_on_nan(%x: !f) -> !f {
  %a = tosa.clamp %x {min_val = 1.0 : f32, max_val = 4.0 : f32} : (!f) -> !f
  %0 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 9.0 : f32, nan_mode = IGNORE} : (!f) -> !f
  return %0 : !f
}

// TOSA has no cast from f16 to bf16.
// CHECK-LABEL: @tosa_casts
// CHECK-COUNT-2: tosa.cast
// CHECK-NEXT: return %arg0,
func.func @tosa_casts(%x: tensor<2xf16>) -> (tensor<2xf16>, tensor<2xbf16>) {
  %wide = tosa.cast %x : (tensor<2xf16>) -> !f
  %0 = tosa.cast %wide : (!f) -> tensor<2xf16>
  %1 = tosa.cast %wide : (!f) -> tensor<2xbf16>
  return %0, %1 : tensor<2xf16>, tensor<2xbf16>
}

// The first pair saturates, where one cast would wrap.
// CHECK-LABEL: @integers_through_floats
// CHECK-COUNT-2: tosa.cast
// CHECK-NEXT: tosa.cast %arg0 : (tensor<2xi16>) -> tensor<2xi32>
func.func @integers_through_floats(%x: tensor<2xi16>) -> (tensor<2xi8>, tensor<2xi32>) {
  %f = tosa.cast %x : (tensor<2xi16>) -> !f
  %0 = tosa.cast %f : (!f) -> tensor<2xi8>
  %1 = tosa.cast %f : (!f) -> tensor<2xi32>
  return %0, %1 : tensor<2xi8>, tensor<2xi32>
}

// CHECK-LABEL: @arith_casts
// CHECK-NEXT: arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: arith.extui %arg0 : i32 to i64
// CHECK-NEXT: return
func.func @arith_casts(%x: i32) -> (i8, i64) {
  %a = arith.trunci %x : i32 to i16
  %0 = arith.trunci %a overflow<nsw> : i16 to i8
  %b = arith.extui %x : i32 to i48
  %1 = arith.extsi %b : i48 to i64
  return %0, %1 : i8, i64
}

// CHECK-LABEL: @transposes
// CHECK-NEXT: tosa.transpose %arg0 {perms = array<i32: 2, 1, 0>}
// CHECK-NEXT: return %{{.*}}, %arg0
func.func @transposes(%x: tensor<2x3x4xi8>) -> (tensor<4x3x2xi8>, tensor<2x3x4xi8>) {
  %a = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xi8>) -> tensor<3x4x2xi8>
  %0 = tosa.transpose %a {perms = array<i32: 1, 0, 2>} : (tensor<3x4x2xi8>) -> tensor<4x3x2xi8>
  %1 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xi8>) -> tensor<2x3x4xi8>
  return %0, %1 : tensor<4x3x2xi8>, tensor<2x3x4xi8>
}

// CHECK-LABEL: @slices_and_concats
// CHECK: %[[START:.*]] = tosa.const_shape {values = dense<7>
// CHECK-NEXT: %[[SLICE:.*]] = tosa.slice %arg0, %[[START]]
// CHECK-NEXT: tosa.concat %[[SLICE]], %arg0, %arg1
// CHECK-NEXT: return
func.func @slices_and_concats(%x: tensor<10xi8>, %y: tensor<1xi8>) -> tensor<13xi8> {
  %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %five = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
  %a = tosa.slice %x, %five, %five : (tensor<10xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<5xi8>
  %b = tosa.slice %a, %two, %two : (tensor<5xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  %c = tosa.concat %b, %x {axis = 0 : i32} : (tensor<2xi8>, tensor<10xi8>) -> tensor<12xi8>
  %0 = tosa.concat %c, %y {axis = 0 : i32} : (tensor<12xi8>, tensor<1xi8>) -> tensor<13xi8>
  return %0 : tensor<13xi8>
}

// CHECK-LABEL: @cond_if
// CHECK-NEXT: dense<[2.000000e+00, 4.000000e+00]>
// CHECK-NEXT: return %{{.*}}, %arg0
func.func @cond_if(%x: !f) -> (!f, !f) {
  %p = arith.constant dense<false> : tensor<i1>
  %c = arith.constant dense<[1.0, 2.0]> : !f
  %0:2 = "tosa.cond_if"(%p, %c, %x) ({
  ^bb0(%a: !f, %b: !f):
    tosa.yield %b, %a : !f, !f
  }, {
  ^bb0(%a: !f, %b: !f):
    %sum = tosa.add %a, %a : (!f, !f) -> !f
    tosa.yield %sum, %b : !f, !f
  }) : (tensor<i1>, !f, !f) -> (!f, !f)
  return %0#0, %0#1 : !f, !f
}

// An op may use its own result in a graph region or an unreachable block.
// CHECK-LABEL: @cycles
// CHECK-COUNT-4: arith.negf
module @cycles {
  %a = arith.negf %b : f32
  %b = arith.negf %a : f32
  func.func @unreachable() {
    return
  ^never:
    %c = arith.negf %d : f32
    %d = arith.negf %c : f32
    return
  }
}
