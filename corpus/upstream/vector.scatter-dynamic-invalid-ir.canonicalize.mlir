// foldcheck-case: 1
// title: A `scatter` with no lane on is replaced by a base of another type
// dialect: vector
// where: `ScatterFolder`
// pipeline: canonicalize
// signature: vector.scatter-dynamic-invalid-ir
// cause: pattern:ScatterFolder
// condition: breaks down on vector.scatter and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.scatter (i32, index, index, i1, i32) -> i32
// detail:   cause     type of return operand 0 ('tensor<1xi32>') doesn't match function result type ('tensor<?xi32>') in function @f
// detail:   pattern   ScatterFolder
func.func @f(%arg0: vector<1x1xindex> {foldcheck.input = dense<0> : vector<1x1xindex>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: vector<1x1xi32> {foldcheck.input = dense<0> : vector<1x1xi32>}) -> tensor<?xi32> {
  %cst = arith.constant dense<false> : vector<1x1xi1>
  %0 = vector.scatter %arg1[%arg2] [%arg0], %cst, %arg3 : tensor<1xi32>, vector<1x1xindex>, vector<1x1xi1>, vector<1x1xi32> -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
