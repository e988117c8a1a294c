// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
#map = affine_map<(d0) -> (d0 floordiv 3 - 9223372036854775807)>
module {
  func.func @f(%arg0: index {foldcheck.input = 2 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 0 to #map(%arg0) step 25235369477373736 iter_args(%arg3 = %arg1) -> (index) {
      %1 = "tosa.const"() <{values = dense<12> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
      %2 = "tosa.const"() <{values = dense<16384> : tensor<3xi16>}> : () -> tensor<3xi16>
      %3 = "tosa.const"() <{values = dense<[18, 39, 39]> : tensor<3xi8>}> : () -> tensor<3xi8>
      %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
      %5 = "tosa.const"() <{values = dense<-14> : tensor<1xi8>}> : () -> tensor<1xi8>
      %6 = tosa.rescale %1, %2, %3, %4, %5 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = INEXACT_ROUND, scale32 = false} : (tensor<1x3xi32>, tensor<3xi16>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3xi8>
      %7 = tosa.cast %6 : (tensor<1x3xi8>) -> tensor<*xi32>
      affine.yield %arg3 : index
    }
    return %0 : index
  }
}
