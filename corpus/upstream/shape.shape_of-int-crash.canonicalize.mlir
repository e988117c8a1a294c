// foldcheck-case: 1
// title: `shape_of` of a static tensor as a `!shape.shape`
// dialect: shape
// where: `ShapeOfOpToConstShapeOp`
// pipeline: canonicalize
// signature: shape.shape_of-int-crash
// cause: pattern:ShapeOfOpToConstShapeOp
// condition: breaks down on shape.shape_of
// verdict: crash
// scope: spec
// headline: crash on shape.shape_of (i64) -> !shape.shape
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}) -> !shape.shape {
  %0 = shape.shape_of %arg0 : tensor<1xi64> -> !shape.shape
  return %0 : !shape.shape
}
