// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// By way of f32, the first would be 16777216.
// CHECK-LABEL: @rounds_once
// CHECK-NEXT: dense<1.690830e+07> : tensor<bf16>
// CHECK-NEXT: arith.constant 1568669697 : i32
func.func @rounds_once() -> (tensor<bf16>, i32) {
  %a = arith.constant dense<16842753> : tensor<i32>
  %0 = tosa.cast %a : (tensor<i32>) -> tensor<bf16>
  // 2^60 + 2^36 + 1 is just over a tie, and goes to 0x5D800001.
  %b = arith.constant 0x1000001000000001 : i64
  %f = arith.sitofp %b : i64 to f32
  %1 = arith.bitcast %f : f32 to i32
  return %0, %1 : tensor<bf16>, i32
}

// CHECK-LABEL: @fp8_does_not_saturate
// CHECK-NEXT: dense<[4.480000e+02, 0x7F, 0x7F, 0x7F]>
// CHECK-NEXT: dense<[4.480000e+02, 4.480000e+02, 5.734400e+04, 0x7C]>
func.func @fp8_does_not_saturate() -> (tensor<4xf8E4M3FN>, tensor<4xf8E5M2>) {
  %a = arith.constant dense<[464.0, 465.0, 61439.0, 61440.0]> : tensor<4xf32>
  %0 = tosa.cast %a : (tensor<4xf32>) -> tensor<4xf8E4M3FN>
  %1 = tosa.cast %a : (tensor<4xf32>) -> tensor<4xf8E5M2>
  return %0, %1 : tensor<4xf8E4M3FN>, tensor<4xf8E5M2>
}

// CHECK-LABEL: @no_encoding
// CHECK-COUNT-2: arith.truncf
func.func @no_encoding() -> (f4E2M1FN, f8E8M0FNU) {
  %big = arith.constant 8.0 : f32
  %zero = arith.constant 0.0 : f32
  %0 = arith.truncf %big : f32 to f4E2M1FN
  %1 = arith.truncf %zero : f32 to f8E8M0FNU
  return %0, %1 : f4E2M1FN, f8E8M0FNU
}

// CHECK-LABEL: @rounding_modes
// CHECK-NEXT: dense<[2.048000e+03, -2.050000e+03, 6.550400e+04]>
// CHECK-NEXT: dense<[2.050000e+03, -2.050000e+03, 0x7C00]>
func.func @rounding_modes() -> (vector<3xf16>, vector<3xf16>) {
  %a = arith.constant dense<[2049.0, -2049.0, 1.0e6]> : vector<3xf32>
  %0 = arith.truncf %a downward : vector<3xf32> to vector<3xf16>
  %1 = arith.truncf %a to_nearest_away : vector<3xf32> to vector<3xf16>
  return %0, %1 : vector<3xf16>, vector<3xf16>
}

// CHECK-LABEL: @signedness
// CHECK-NEXT: arith.constant -1 : i8
// CHECK-NEXT: arith.constant 255 : index
// CHECK-NEXT: arith.constant 2.550000e+02 : f32
// CHECK-NEXT: arith.constant -1 : i8
func.func @signedness() -> (i8, index, f32, i8) {
  %true = arith.constant true
  %0 = arith.extsi %true : i1 to i8
  %1 = arith.index_castui %0 : i8 to index
  %2 = arith.uitofp %0 : i8 to f32
  %3 = arith.fptoui %2 : f32 to i8
  return %0, %1, %2, %3 : i8, index, f32, i8
}

// The scale 4.5 narrows to 4.
// CHECK-LABEL: @scaling
// CHECK-NEXT: arith.constant 6.000000e+00 : f32
// CHECK-NEXT: arith.constant 1.500000e+00 : f4E2M1FN
func.func @scaling() -> (f32, f4E2M1FN) {
  %a = arith.constant 1.5 : f4E2M1FN
  %s = arith.constant 4.5 : f32
  %0 = arith.scaling_extf %a, %s : f4E2M1FN, f32 to f32
  %1 = arith.scaling_truncf %0, %s : f32, f32 to f4E2M1FN
  return %0, %1 : f32, f4E2M1FN
}

// CHECK-LABEL: @typecast_truncates
// CHECK-NEXT: "ttir.constant"() {value = dense<[1, -2]> : tensor<2xsi32>}
// CHECK-NEXT: return
func.func @typecast_truncates() -> tensor<2xsi32> {
  %a = "ttir.constant"() <{value = dense<[1.7, -2.9]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %e = tensor.empty() : tensor<2xsi32>
  %0 = "ttir.typecast"(%a, %e) : (tensor<2xf32>, tensor<2xsi32>) -> tensor<2xsi32>
  return %0 : tensor<2xsi32>
}

// CHECK-LABEL: @typecast_wraps
// CHECK-NEXT: dense<44> : tensor<1xi8>
func.func @typecast_wraps() -> tensor<1xi8> {
  %a = "ttir.constant"() {value = dense<300> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "ttir.typecast"(%a) : (tensor<1xi32>) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}

// CHECK-LABEL: @unspecified_typecasts_stay
// CHECK-COUNT-4: ttir.typecast
func.func @unspecified_typecasts_stay() -> (tensor<1xi8>, tensor<1xi1>, tensor<2xf32>, tensor<1xf32>) {
  %a = "ttir.constant"() {value = dense<300.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %0 = "ttir.typecast"(%a) : (tensor<1xf32>) -> tensor<1xi8>
  %1 = "ttir.typecast"(%a) : (tensor<1xf32>) -> tensor<1xi1>
  %2 = "ttir.typecast"(%a) : (tensor<1xf32>) -> tensor<2xf32>
  %3 = "ttir.typecast"() : () -> tensor<1xf32>
  return %0, %1, %2, %3 : tensor<1xi8>, tensor<1xi1>, tensor<2xf32>, tensor<1xf32>
}
