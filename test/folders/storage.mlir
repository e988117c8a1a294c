// RUN: foldcheck-opt --allow-unregistered-dialect --fold-exact %s \
// RUN:   | foldcheck-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @resource
// CHECK-NEXT: dense<[2, 4]>
func.func @resource() -> tensor<2xi32> {
  %a = arith.constant dense_resource<one_two> : tensor<2xi32>
  %0 = arith.addi %a, %a : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// A resource has a byte for each element, whose spare bits mean nothing.
// CHECK-LABEL: @narrow_resources
// CHECK-NEXT: dense<[true, false, true]>
// CHECK-NEXT: dense<[1, 0, -1]>
func.func @narrow_resources() -> (tensor<3xi1>, tensor<3xi4>) {
  %p = "tosa.const"() <{values = dense_resource<bytes> : tensor<3xi1>}> : () -> tensor<3xi1>
  %a = "tosa.const"() <{values = dense_resource<bytes> : tensor<3xi4>}> : () -> tensor<3xi4>
  %0 = tosa.identity %p : (tensor<3xi1>) -> tensor<3xi1>
  %1 = tosa.reverse %a {axis = 0 : i32} : (tensor<3xi4>) -> tensor<3xi4>
  return %0, %1 : tensor<3xi1>, tensor<3xi4>
}

// CHECK-LABEL: @unreadable
// CHECK-COUNT-4: math.absi
func.func @unreadable() -> (tensor<2xi32>, tensor<3xi32>, tensor<2xi32>, i128) {
  %elided = arith.constant dense_resource<__elided__> : tensor<2xi32>
  %short = arith.constant dense_resource<one_two> : tensor<3xi32>
  %sparse = arith.constant sparse<[[0]], [1]> : tensor<2xi32>
  %wide = arith.constant 1 : i128
  %0 = math.absi %elided : tensor<2xi32>
  %1 = math.absi %short : tensor<3xi32>
  %2 = math.absi %sparse : tensor<2xi32>
  %3 = math.absi %wide : i128
  return %0, %1, %2, %3 : tensor<2xi32>, tensor<3xi32>, tensor<2xi32>, i128
}

// CHECK-LABEL: @dynamic_types
// CHECK-NEXT: %[[SUM:.*]] = "tosa.const"() <{values = dense<[3, 6]> : tensor<2xi32>}>
// CHECK-NEXT: tensor.cast %[[SUM]] : tensor<2xi32> to tensor<*xi32>
func.func @dynamic_types() -> tensor<*xi32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = tosa.add %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  %0 = tosa.add %a, %b : (tensor<2xi32>, tensor<?xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// CHECK-LABEL: @sizes_clash_at_run_time
// CHECK: tosa.add
func.func @sizes_clash_at_run_time() -> tensor<?xi32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %c = tensor.cast %b : tensor<3xi32> to tensor<?xi32>
  %0 = tosa.add %a, %c : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @empty_and_scalable
// CHECK-NEXT: dense<> : tensor<0xi32>
// CHECK-NEXT: dense<4> : vector<[4]xi32>
func.func @empty_and_scalable() -> (tensor<0xi32>, vector<[4]xi32>) {
  %a = arith.constant dense<> : tensor<0xi32>
  %b = arith.constant dense<2> : vector<[4]xi32>
  %0 = arith.divsi %a, %a : tensor<0xi32>
  %1 = arith.muli %b, %b : vector<[4]xi32>
  return %0, %1 : tensor<0xi32>, vector<[4]xi32>
}

{-#
  dialect_resources: {
    builtin: {
      one_two: "0x040000000100000002000000",
      bytes: "0x01000000FF0001"
    }
  }
#-}
