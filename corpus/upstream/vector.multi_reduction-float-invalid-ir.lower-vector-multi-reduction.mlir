// foldcheck-case: 1
// title: The lowering of `multi_reduction` counts an axis that is named twice as two
// dialect: vector
// where: `InnerOuterDimReductionConversion`
// arguable: The verifier could refuse the op.
// pipeline: func.func(lower-vector-multi-reduction)
// signature: vector.multi_reduction-float-invalid-ir
// cause: pattern:InnerOuterDimReductionConversion
// condition: breaks down on vector.multi_reduction
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.multi_reduction (f32, f32) -> f32
// detail:   cause     type of return operand 0 ('f32') doesn't match function result type ('vector<1xf32>') in function @f
// detail:   pattern   InnerOuterDimReductionConversion, ReduceMultiDimReductionRank, OneDimMultiReductionToTwoDim, TwoDimMultiReductionToElementWise
func.func @f(%arg0: vector<1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1xf32>}, %arg1: vector<1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1xf32>}) -> vector<1xf32> {
  %0 = vector.multi_reduction <minnumf>, %arg0, %arg1 [0, 0] : vector<1x1xf32> to vector<1xf32>
  return %0 : vector<1xf32>
}
