// Values worked out from StableHLO's specification, mostly where folders go wrong.
// bench/stablehlo/conformance runs its own tests, which this project does not hold.

// RUN: foldcheck run %s | sed -E 's/ \((0x[0-9A-F]+|any bits)\)//g; s/[][]//g' | FileCheck %s

// CHECK-LABEL: @add{{$}}
// CHECK-NEXT: result 0 = true, true :
func.func @add() -> tensor<2xi1> {
  %a = "stablehlo.constant"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>
  %b = "stablehlo.constant"() {value = dense<true> : tensor<2xi1>} : () -> tensor<2xi1>
  %0 = "stablehlo.add"(%a, %b) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: @add2{{$}}
// CHECK-NEXT: result 0 = 0.0, -0.0 :
func.func @add2() -> tensor<2xf32> {
  %a = "stablehlo.constant"() {value = dense<-0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %b = "stablehlo.constant"() {value = dense<[0.0, -0.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.add"(%a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @multiply{{$}}
// CHECK-NEXT: result 0 = -5.0, 10.0 :
func.func @multiply() -> tensor<complex<f32>> {
  %a = "stablehlo.constant"() {value = dense<(1.0, 2.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %b = "stablehlo.constant"() {value = dense<(3.0, 4.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %0 = "stablehlo.multiply"(%a, %b) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  return %0 : tensor<complex<f32>>
}

// CHECK-LABEL: @divide{{$}}
// CHECK-NEXT: result 0 = 100, 0 :
func.func @divide() -> tensor<2xui8> {
  %a = "stablehlo.constant"() {value = dense<[200, 2]> : tensor<2xui8>} : () -> tensor<2xui8>
  %b = "stablehlo.constant"() {value = dense<[2, 200]> : tensor<2xui8>} : () -> tensor<2xui8>
  %0 = "stablehlo.divide"(%a, %b) : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// CHECK-LABEL: @remainder{{$}}
// CHECK-NEXT: result 0 = -1, 1 :
func.func @remainder() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[-7, 7]> : tensor<2xi8>} : () -> tensor<2xi8>
  %b = "stablehlo.constant"() {value = dense<[3, -3]> : tensor<2xi8>} : () -> tensor<2xi8>
  %0 = "stablehlo.remainder"(%a, %b) : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @remainder2{{$}}
// CHECK-NEXT: result 0 = 2.0 :
func.func @remainder2() -> tensor<f32> {
  %a = "stablehlo.constant"() {value = dense<5.0> : tensor<f32>} : () -> tensor<f32>
  %b = "stablehlo.constant"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "stablehlo.remainder"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @power{{$}}
// CHECK-NEXT: result 0 = -8, -1, 1 :
func.func @power() -> tensor<3xi8> {
  %a = "stablehlo.constant"() {value = dense<[-2, -1, 0]> : tensor<3xi8>} : () -> tensor<3xi8>
  %b = "stablehlo.constant"() {value = dense<[3, -3, 0]> : tensor<3xi8>} : () -> tensor<3xi8>
  %0 = "stablehlo.power"(%a, %b) : (tensor<3xi8>, tensor<3xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: @maximum{{$}}
// CHECK-NEXT: result 0 = 0.0, nan :
func.func @maximum() -> tensor<2xf32> {
  %a = "stablehlo.constant"() {value = dense<[-0.0, 0x7FC00000]> : tensor<2xf32>} : () -> tensor<2xf32>
  %b = "stablehlo.constant"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.maximum"(%a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @minimum{{$}}
// CHECK-NEXT: result 0 = 1.0, 2.0 :
func.func @minimum() -> tensor<complex<f32>> {
  %a = "stablehlo.constant"() {value = dense<(1.0, 3.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %b = "stablehlo.constant"() {value = dense<(1.0, 2.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %0 = "stablehlo.minimum"(%a, %b) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  return %0 : tensor<complex<f32>>
}

// CHECK-LABEL: @clamp{{$}}
// CHECK-NEXT: result 0 = 3 :
func.func @clamp() -> tensor<i32> {
  %a = "stablehlo.constant"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>
  %b = "stablehlo.constant"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %c = "stablehlo.constant"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "stablehlo.clamp"(%a, %b, %c) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @sign{{$}}
// CHECK-NEXT: result 0 = -0.0, -1.0, nan :
func.func @sign() -> tensor<3xf32> {
  %a = "stablehlo.constant"() {value = dense<[-0.0, -3.0, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>
  %0 = "stablehlo.sign"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @negate{{$}}
// CHECK-NEXT: result 0 = 255 :
func.func @negate() -> tensor<ui8> {
  %a = "stablehlo.constant"() {value = dense<1> : tensor<ui8>} : () -> tensor<ui8>
  %0 = "stablehlo.negate"(%a) : (tensor<ui8>) -> tensor<ui8>
  return %0 : tensor<ui8>
}

// CHECK-LABEL: @sqrt{{$}}
// CHECK-NEXT: result 0 = 2.0, -1.0 :
func.func @sqrt() -> tensor<complex<f64>> {
  %a = "stablehlo.constant"() {value = dense<(3.0, -4.0)> : tensor<complex<f64>>} : () -> tensor<complex<f64>>
  %0 = "stablehlo.sqrt"(%a) : (tensor<complex<f64>>) -> tensor<complex<f64>>
  return %0 : tensor<complex<f64>>
}

// CHECK-LABEL: @round_nearest_afz{{$}}
// CHECK-NEXT: result 0 = -3.0, 1.0 :
func.func @round_nearest_afz() -> tensor<2xf32> {
  %a = "stablehlo.constant"() {value = dense<[-2.5, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.round_nearest_afz"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @round_nearest_even{{$}}
// CHECK-NEXT: result 0 = -2.0, -0.0 :
func.func @round_nearest_even() -> tensor<2xf32> {
  %a = "stablehlo.constant"() {value = dense<[-2.5, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.round_nearest_even"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @shift_right_arithmetic{{$}}
// CHECK-NEXT: result 0 = 192 :
func.func @shift_right_arithmetic() -> tensor<ui8> {
  %a = "stablehlo.constant"() {value = dense<128> : tensor<ui8>} : () -> tensor<ui8>
  %b = "stablehlo.constant"() {value = dense<1> : tensor<ui8>} : () -> tensor<ui8>
  %0 = "stablehlo.shift_right_arithmetic"(%a, %b) : (tensor<ui8>, tensor<ui8>) -> tensor<ui8>
  return %0 : tensor<ui8>
}

// CHECK-LABEL: @count_leading_zeros{{$}}
// CHECK-NEXT: result 0 = 8, 0 :
func.func @count_leading_zeros() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[0, -1]> : tensor<2xi8>} : () -> tensor<2xi8>
  %0 = "stablehlo.count_leading_zeros"(%a) : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @reduce_precision{{$}}
// CHECK-NEXT: result 0 = 2048.0, inf, 0.0 :
func.func @reduce_precision() -> tensor<3xf32> {
  %a = "stablehlo.constant"() {value = dense<[2049.0, 65520.0, 3.0e-5]> : tensor<3xf32>} : () -> tensor<3xf32>
  %0 = "stablehlo.reduce_precision"(%a) {exponent_bits = 5 : i32, mantissa_bits = 10 : i32} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @abs{{$}}
// CHECK-NEXT: result 0 = 5.0 :
func.func @abs() -> tensor<f32> {
  %a = "stablehlo.constant"() {value = dense<(3.0, -4.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %0 = "stablehlo.abs"(%a) : (tensor<complex<f32>>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @compare{{$}}
// CHECK-NEXT: result 0 = true :
func.func @compare() -> tensor<i1> {
  %a = "stablehlo.constant"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %b = "stablehlo.constant"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
  %0 = "stablehlo.compare"(%a, %b) {comparison_direction = #stablehlo<comparison_direction GT>} : (tensor<i1>, tensor<i1>) -> tensor<i1>
  return %0 : tensor<i1>
}

// CHECK-LABEL: @compare2{{$}}
// CHECK-NEXT: result 0 = true, true :
func.func @compare2() -> tensor<2xi1> {
  %a = "stablehlo.constant"() {value = dense<[0xFFC00000, 0x7F800000]> : tensor<2xf32>} : () -> tensor<2xf32>
  %b = "stablehlo.constant"() {value = dense<[0xFF800000, 0x7FC00000]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.compare"(%a, %b) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type TOTALORDER>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: @convert{{$}}
// CHECK-NEXT: result 0 = true, false :
func.func @convert() -> tensor<2xi1> {
  %a = "stablehlo.constant"() {value = dense<[0.25, -0.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.convert"(%a) : (tensor<2xf32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: @convert2{{$}}
// CHECK-NEXT: result 0 = 1.0 :
func.func @convert2() -> tensor<f32> {
  %a = "stablehlo.constant"() {value = dense<true> : tensor<i1>} : () -> tensor<i1>
  %0 = "stablehlo.convert"(%a) : (tensor<i1>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @convert3{{$}}
// CHECK-NEXT: result 0 = -3 :
func.func @convert3() -> tensor<i32> {
  %a = "stablehlo.constant"() {value = dense<(-3.75, 4.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %0 = "stablehlo.convert"(%a) : (tensor<complex<f32>>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @bitcast_convert{{$}}
// CHECK-NEXT: result 0 = 2, 1 :
func.func @bitcast_convert() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<258> : tensor<i16>} : () -> tensor<i16>
  %0 = "stablehlo.bitcast_convert"(%a) : (tensor<i16>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// The zero point is added before the rounding to even.
// CHECK-LABEL: @uniform_quantize{{$}}
// CHECK-NEXT: result 0 = 6, 127 :
func.func @uniform_quantize() -> tensor<2x!quant.uniform<i8:f32, 0.5:3>> {
  %a = "stablehlo.constant"() {value = dense<[1.25, 100.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.uniform_quantize"(%a) : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5:3>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.5:3>>
}

// CHECK-LABEL: @iota{{$}}
// CHECK-NEXT: result 0 = 0.0, 0.0, 1.0, 1.0 :
func.func @iota() -> tensor<2x2xf32> {
  %0 = "stablehlo.iota"() {iota_dimension = 0} : () -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @broadcast_in_dim{{$}}
// CHECK-NEXT: result 0 = 1, 1, 2, 2 :
func.func @broadcast_in_dim() -> tensor<2x2xi8> {
  %a = "stablehlo.constant"() {value = dense<[[1, 2]]> : tensor<1x2xi8>} : () -> tensor<1x2xi8>
  %0 = "stablehlo.broadcast_in_dim"(%a) {broadcast_dimensions = array<i64: 1, 0>} : (tensor<1x2xi8>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// CHECK-LABEL: @transpose{{$}}
// CHECK-NEXT: result 0 = 1, 3, 2, 4 :
func.func @transpose() -> tensor<2x1x2xi8> {
  %a = "stablehlo.constant"() {value = dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>} : () -> tensor<1x2x2xi8>
  %0 = "stablehlo.transpose"(%a) {permutation = array<i64: 2, 0, 1>} : (tensor<1x2x2xi8>) -> tensor<2x1x2xi8>
  return %0 : tensor<2x1x2xi8>
}

// CHECK-LABEL: @slice{{$}}
// CHECK-NEXT: result 0 = 2, 4 :
func.func @slice() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2, 3, 4]> : tensor<4xi8>} : () -> tensor<4xi8>
  %0 = "stablehlo.slice"(%a) {start_indices = array<i64: 1>, limit_indices = array<i64: 4>, strides = array<i64: 2>} : (tensor<4xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @dynamic_slice{{$}}
// CHECK-NEXT: result 0 = 3, 4 :
func.func @dynamic_slice() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2, 3, 4]> : tensor<4xi8>} : () -> tensor<4xi8>
  %b = "stablehlo.constant"() {value = dense<130> : tensor<ui8>} : () -> tensor<ui8>
  %0 = "stablehlo.dynamic_slice"(%a, %b) {slice_sizes = array<i64: 2>} : (tensor<4xi8>, tensor<ui8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @dynamic_update_slice{{$}}
// CHECK-NEXT: result 0 = 8, 9, 3 :
func.func @dynamic_update_slice() -> tensor<3xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> tensor<3xi8>
  %b = "stablehlo.constant"() {value = dense<[8, 9]> : tensor<2xi8>} : () -> tensor<2xi8>
  %c = "stablehlo.constant"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "stablehlo.dynamic_update_slice"(%a, %b, %c) : (tensor<3xi8>, tensor<2xi8>, tensor<i32>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: @pad{{$}}
// CHECK-NEXT: result 0 = 9, 2, 9, 3, 9 :
func.func @pad() -> tensor<5xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2, 3]> : tensor<3xi8>} : () -> tensor<3xi8>
  %b = "stablehlo.constant"() {value = dense<9> : tensor<i8>} : () -> tensor<i8>
  %0 = "stablehlo.pad"(%a, %b) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 1>, interior_padding = array<i64: 1>} : (tensor<3xi8>, tensor<i8>) -> tensor<5xi8>
  return %0 : tensor<5xi8>
}

// CHECK-LABEL: @concatenate{{$}}
// CHECK-NEXT: result 0 = 1, 3, 2, 4 :
func.func @concatenate() -> tensor<2x2xi8> {
  %a = "stablehlo.constant"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>
  %b = "stablehlo.constant"() {value = dense<[[3], [4]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>
  %0 = "stablehlo.concatenate"(%a, %b) {dimension = 1} : (tensor<2x1xi8>, tensor<2x1xi8>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// CHECK-LABEL: @gather{{$}}
// CHECK-NEXT: result 0 = 2, 3, 4, 5 :
func.func @gather() -> tensor<2x2xi8> {
  %a = "stablehlo.constant"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>} : () -> tensor<2x3xi8>
  %b = "stablehlo.constant"() {value = dense<[7, -1]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi8>, tensor<2xi32>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// CHECK-LABEL: @scatter{{$}}
// CHECK-NEXT: result 0 = 1, 42 :
func.func @scatter() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> tensor<2xi8>
  %b = "stablehlo.constant"() {value = dense<[1, 2, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %c = "stablehlo.constant"() {value = dense<[10, 20, 30]> : tensor<3xi8>} : () -> tensor<3xi8>
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%p: tensor<i8>, %q: tensor<i8>):
    %v = "stablehlo.add"(%p, %q) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    "stablehlo.return"(%v) : (tensor<i8>) -> ()
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<2xi8>, tensor<3xi32>, tensor<3xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @reduce{{$}}
// CHECK-NEXT: result 0 = 200, 3 :
func.func @reduce() -> tensor<2xi32> {
  %a = "stablehlo.constant"() {value = dense<[[100, 100], [1, 2]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %b = "stablehlo.constant"() {value = dense<0> : tensor<i8>} : () -> tensor<i8>
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%p: tensor<i32>, %q: tensor<i32>):
    %v = "stablehlo.add"(%p, %q) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "stablehlo.return"(%v) : (tensor<i32>) -> ()
  }) {dimensions = array<i64: 1>} : (tensor<2x2xi8>, tensor<i8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @reduce_window{{$}}
// CHECK-NEXT: result 0 = 2, 5 :
func.func @reduce_window() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 2, 4]> : tensor<3xi8>} : () -> tensor<3xi8>
  %b = "stablehlo.constant"() {value = dense<0> : tensor<i8>} : () -> tensor<i8>
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%p: tensor<i8>, %q: tensor<i8>):
    %v = "stablehlo.add"(%p, %q) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    "stablehlo.return"(%v) : (tensor<i8>) -> ()
  }) {window_dimensions = array<i64: 2>, window_dilations = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<3xi8>, tensor<i8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @select_and_scatter{{$}}
// CHECK-NEXT: result 0 = 0, 30, 0 :
func.func @select_and_scatter() -> tensor<3xi8> {
  %a = "stablehlo.constant"() {value = dense<[1, 5, 2]> : tensor<3xi8>} : () -> tensor<3xi8>
  %b = "stablehlo.constant"() {value = dense<[10, 20]> : tensor<2xi8>} : () -> tensor<2xi8>
  %c = "stablehlo.constant"() {value = dense<0> : tensor<i8>} : () -> tensor<i8>
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%p: tensor<i8>, %q: tensor<i8>):
    %v = "stablehlo.compare"(%p, %q) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<i8>, tensor<i8>) -> tensor<i1>
    "stablehlo.return"(%v) : (tensor<i1>) -> ()
  }, {
  ^bb0(%p: tensor<i8>, %q: tensor<i8>):
    %v = "stablehlo.add"(%p, %q) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    "stablehlo.return"(%v) : (tensor<i8>) -> ()
  }) {window_dimensions = array<i64: 2>} : (tensor<3xi8>, tensor<2xi8>, tensor<i8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: @sort{{$}}
// CHECK-NEXT: result 0 = -1.0, 0.0, -0.0 :
func.func @sort() -> tensor<3xf32> {
  %a = "stablehlo.constant"() {value = dense<[0.0, -1.0, -0.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    %v = "stablehlo.compare"(%p, %q) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%v) : (tensor<i1>) -> ()
  }) {is_stable = true} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @dot_general{{$}}
// CHECK-NEXT: result 0 = 19, 50 :
func.func @dot_general() -> tensor<2xi8> {
  %a = "stablehlo.constant"() {value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %b = "stablehlo.constant"() {value = dense<[[5, 6], [7, 8]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %0 = "stablehlo.dot_general"(%a, %b) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<2x2xi8>, tensor<2x2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @convolution{{$}}
// CHECK-NEXT: result 0 = 12, 23 :
func.func @convolution() -> tensor<1x2x1xi8> {
  %a = "stablehlo.constant"() {value = dense<[[[1], [2], [3]]]> : tensor<1x3x1xi8>} : () -> tensor<1x3x1xi8>
  %b = "stablehlo.constant"() {value = dense<[[[1]], [[10]]]> : tensor<2x1x1xi8>} : () -> tensor<2x1x1xi8>
  %0 = "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, window_reversal = array<i1: true>} : (tensor<1x3x1xi8>, tensor<2x1x1xi8>) -> tensor<1x2x1xi8>
  return %0 : tensor<1x2x1xi8>
}

// CHECK-LABEL: @fft{{$}}
// CHECK-NEXT: result 0 = 4.0, 0.0, -2.0, {{.*}} :
func.func @fft() -> tensor<2xcomplex<f32>> {
  %a = "stablehlo.constant"() {value = dense<[1.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "stablehlo.fft"(%a) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 2>} : (tensor<2xf32>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// CHECK-LABEL: @triangular_solve{{$}}
// CHECK-NEXT: result 0 = 1.0, 2.0 :
func.func @triangular_solve() -> tensor<2x1xf32> {
  %a = "stablehlo.constant"() {value = dense<[[2.0, 9.0], [1.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>
  %b = "stablehlo.constant"() {value = dense<[[2.0], [9.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// CHECK-LABEL: @case{{$}}
// CHECK-NEXT: result 0 = 2 :
func.func @case() -> tensor<i8> {
  %a = "stablehlo.constant"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "stablehlo.case"(%a) ({
    %v = "stablehlo.constant"() {value = dense<1> : tensor<i8>} : () -> tensor<i8>
    "stablehlo.return"(%v) : (tensor<i8>) -> ()
  }, {
    %v = "stablehlo.constant"() {value = dense<2> : tensor<i8>} : () -> tensor<i8>
    "stablehlo.return"(%v) : (tensor<i8>) -> ()
  }) : (tensor<i32>) -> tensor<i8>
  return %0 : tensor<i8>
}
