// foldcheck-case: 1
// title: A `shape_cast` merges into a `broadcast` that then repeats other elements
// dialect: vector
// where: `ShapeCastBroadcastFolder`
// pipeline: canonicalize
// signature: vector.broadcast+vector.shape_cast-float-arg-wrong
// cause: pattern:ShapeCastBroadcastFolder
// condition: needs vector.broadcast and vector.shape_cast
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.shape_cast (f32) -> f32
// detail:   ops       vector.broadcast, vector.shape_cast
// detail:   inputs    %arg0 = [[0.0], [1.0]]
// detail:   operands  [0, 0, 1]: [[[[0.0], [1.0]], [[0.0], [1.0]]], [[[0.0], [1.0]], [[0.0], [1.0, ... 4 more]]]]
// detail:   expected  1.0 (0x3F800000)   MLIR vector.shape_cast: results are exact
// detail:   folded    0.0 (0x00000000)   4 of 12 elements differ
// detail:   pattern   ShapeCastBroadcastFolder
// output: func.func @f(%arg0: vector<2x1xf32> {foldcheck.input = dense<[[0.000000e+00], [1.000000e+00]]> : vector<2x1xf32>}) -> vector<2x2x3xf32> {
// output:   %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<2x2x3xf32>
// output:   return %0 : vector<2x2x3xf32>
// output: }
func.func @f(%arg0: vector<2x1xf32> {foldcheck.input = dense<[[0.000000e+00], [1.000000e+00]]> : vector<2x1xf32>}) -> vector<2x2x3xf32> {
  %0 = vector.broadcast %arg0 : vector<2x1xf32> to vector<3x2x2x1xf32>
  %1 = vector.shape_cast %0 : vector<3x2x2x1xf32> to vector<2x2x3xf32>
  return %1 : vector<2x2x3xf32>
}
