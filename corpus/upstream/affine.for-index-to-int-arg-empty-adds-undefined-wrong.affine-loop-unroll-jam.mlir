// foldcheck-case: 1
// title: Unroll-and-jam multiplies a step until it wraps
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.for-index-to-int-arg-empty-adds-undefined-wrong
// cause: pass:affine-loop-unroll-jam
// condition: needs affine.for, a variable bound and an empty tensor
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, i32) -> i32
// detail:   inputs    %arg0 = [], %arg1 = 0
// detail:   expected  []   MLIR affine.for: results are exact
// detail:   folded    undefined: the step is not positive, in affine.for
// output: #map = affine_map<() -> (0)>
// output: #map1 = affine_map<()[s0] -> (((s0 ceildiv 9223372036854775807) floordiv 4) * -4)>
// output: #map2 = affine_map<()[s0] -> (s0)>
// output: "builtin.module"() ({
// output:   "func.func"() <{arg_attrs = [{foldcheck.input = dense<> : tensor<0x2x2xi32>}, {foldcheck.input = 0 : index}], function_type = (tensor<0x2x2xi32>, index) -> tensor<0x2x2xi32>, sym_name = "f"}> ({
// output:   ^bb0(%arg0: tensor<0x2x2xi32>, %arg1: index):
// output:     %0:4 = "affine.for"(%arg1, %arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 1, 4>, step = -4 : index, upperBoundMap = #map1}> ({
// output:     ^bb0(%arg4: index, %arg5: tensor<0x2x2xi32>, %arg6: tensor<0x2x2xi32>, %arg7: tensor<0x2x2xi32>, %arg8: tensor<0x2x2xi32>):
// output:       %3 = "arith.constant"() <{value = dense<> : tensor<0x2x2xi32>}> : () -> tensor<0x2x2xi32>
// output:       %4 = "arith.constant"() <{value = dense<> : tensor<0x2x2xi32>}> : () -> tensor<0x2x2xi32>
// output:       %5 = "arith.constant"() <{value = dense<> : tensor<0x2x2xi32>}> : () -> tensor<0x2x2xi32>
// output:       %6 = "arith.constant"() <{value = dense<> : tensor<0x2x2xi32>}> : () -> tensor<0x2x2xi32>
// output:       "affine.yield"(%3, %4, %5, %6) : (tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>) -> ()
// output:     }) : (index, tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>) -> (tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>, tensor<0x2x2xi32>)
// output:     %1 = "affine.for"(%arg1, %arg1, %0#0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 1, 1, 1>, step = 9223372036854775807 : index, upperBoundMap = #map2}> ({
// output:     ^bb0(%arg2: index, %arg3: tensor<0x2x2xi32>):
// output:       %2 = "arith.constant"() <{value = dense<> : tensor<0x2x2xi32>}> : () -> tensor<0x2x2xi32>
// output:       "affine.yield"(%2) : (tensor<0x2x2xi32>) -> ()
// output:     }) : (index, index, tensor<0x2x2xi32>) -> tensor<0x2x2xi32>
// output:     "func.return"(%1) : (tensor<0x2x2xi32>) -> ()
// output:   }) : () -> ()
// output: }) : () -> ()
func.func @f(%arg0: tensor<0x2x2xi32> {foldcheck.input = dense<> : tensor<0x2x2xi32>}, %arg1: index {foldcheck.input = 0 : index}) -> tensor<0x2x2xi32> {
  %0 = affine.for %arg2 = 0 to %arg1 step 9223372036854775807 iter_args(%arg3 = %arg0) -> (tensor<0x2x2xi32>) {
    %cst = arith.constant dense<> : tensor<0x2x2xi32>
    affine.yield %cst : tensor<0x2x2xi32>
  }
  return %0 : tensor<0x2x2xi32>
}
