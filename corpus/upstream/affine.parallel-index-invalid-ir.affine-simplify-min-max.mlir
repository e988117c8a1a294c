// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.parallel-index-invalid-ir
// cause: fold:affine.parallel
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.parallel (index, index, index) -> i1
// detail:   cause     the output does not parse again: constant too large for index
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i1 {foldcheck.input = true}, %arg3: index {foldcheck.input = 0 : index}) -> i1 {
// output:   %0 = affine.parallel (%arg4, %arg5) = (-9223372036854775806, 61872) to (min(-symbol(%arg1) - ((-symbol(%arg1) - 3) floordiv 2) * 2 - -9223372036854775808, -9223372036854775799), min(symbol(%arg1) * 2 + symbol(%arg3) + symbol(%arg0) + 61853, 61889)) step (2, 3) reduce ("andi") -> (i1) {
// output:     affine.yield %arg2 : i1
// output:   }
// output:   return %0 : i1
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i1 {foldcheck.input = true}, %arg3: index {foldcheck.input = 0 : index}) -> i1 {
  %0 = affine.parallel (%arg4, %arg5) = (-9223372036854775806, 61872) to (min((-(symbol(%arg1) + 3)) mod 2 - 9223372036854775805, -9223372036854775799), min(symbol(%arg3) + symbol(%arg0) + symbol(%arg1) * 2 + 61853, 61889)) step (2, 3) reduce ("andi") -> (i1) {
    affine.yield %arg2 : i1
  }
  return %0 : i1
}
