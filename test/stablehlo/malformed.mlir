// Nothing verifies an op whose dialect is not linked, so its meaning must.

// RUN: %exits 3 foldcheck run %s | FileCheck %s

// CHECK-LABEL: @one_operand
// CHECK: unsupported: a malformed stablehlo.add
func.func @one_operand(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "stablehlo.add"(%x) : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @axis_out_of_range
// CHECK: unsupported: a malformed stablehlo.transpose
func.func @axis_out_of_range(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "stablehlo.transpose"(%x) {permutation = array<i64: 1>} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @no_dimension_numbers
// CHECK: unsupported: a malformed stablehlo.gather
func.func @no_dimension_numbers(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = "stablehlo.gather"(%x, %x) {slice_sizes = array<i64: 1>} : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @past_the_end
// CHECK: undefined: the shapes do not agree
func.func @past_the_end() -> tensor<2xi8> {
  %x = arith.constant dense<[1, 2]> : tensor<2xi8>
  %0 = "stablehlo.slice"(%x) {start_indices = array<i64: 1>, limit_indices = array<i64: 3>, strides = array<i64: 1>} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
