// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_min-float-arg-dynamic-wrong
// cause: pattern:ReduceConverter
// condition: needs tosa.reduce_max or tosa.reduce_min, bf16 or f8E5M2 or f16 or f32 or f64 operands and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.reduce_min (f32) -> f32
// detail:   inputs    %arg0 = [inf]
// detail:   operands  [0]: [inf]
// detail:   expected  inf (0x7F800000)   TOSA 1.0 REDUCE_MIN (2.9.4): results are exact, but subnormals may be flushed and a zero may have either sign
// detail:   folded    3.4028235e+38 (0x7F7FFFFF)   1 of 1 elements differ
// detail:   pattern   ReduceConverter<mlir::tosa::ReduceMinOp>
// output: func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0x7F800000> : tensor<1xf32>}) -> tensor<?xf32> {
// output:   %0 = tensor.empty() : tensor<f32>
// output:   %cst = arith.constant 3.40282347E+38 : f32
// output:   %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<f32>) -> tensor<f32>
// output:   %reduced = linalg.reduce ins(%arg0 : tensor<1xf32>) outs(%1 : tensor<f32>) dimensions = [0] 
// output:     (%in: f32, %init: f32) {
// output:       %2 = arith.minimumf %in, %init : f32
// output:       linalg.yield %2 : f32
// output:     }
// output:   %expanded = tensor.expand_shape %reduced [] output_shape [1] : tensor<f32> into tensor<?xf32>
// output:   return %expanded : tensor<?xf32>
// output: }
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0x7F800000> : tensor<1xf32>}) -> tensor<?xf32> {
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
