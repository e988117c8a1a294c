// foldcheck-case: 1
// title: The conversion of `rescale` with a multiplier that is no constant
// dialect: tosa
// where: The pass
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rescale-int-invalid-ir
// cause: pass:tosa-to-linalg
// condition: breaks down on tosa.rescale
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.rescale (i32) -> i32
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<1xi16> {foldcheck.input = dense<0> : tensor<1xi16>}) -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.rescale %arg0, %arg1, %1, %0, %0 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<i32>, tensor<1xi16>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  return %2 : tensor<i32>
}
