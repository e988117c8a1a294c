// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for-index-invalid-ir
// cause: pass:affine-loop-unroll
// condition: breaks down on affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index, index) -> index
// detail:   cause     the output does not parse again: custom op 'affine.for' expected step to be representable as a positive signed integer
// output: #map = affine_map<()[s0] -> ((((s0 - 1) ceildiv 7446588785602049024) floordiv 2) * -3553566502505453568 + 1)>
// output: #map1 = affine_map<(d0, d1) -> (d0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.for %arg2 = 1 to #map()[%arg1] step -3553566502505453568 iter_args(%arg3 = %arg0) -> (index) {
// output:       %c7 = arith.constant 7 : index
// output:       %c7_0 = arith.constant 7 : index
// output:       affine.yield %c7_0 : index
// output:     }
// output:     %1 = affine.for %arg2 = #map()[%arg1] to #map1(%arg1, %0) step 7446588785602049024 iter_args(%arg3 = %0) -> (index) {
// output:       %c7 = arith.constant 7 : index
// output:       affine.yield %c7 : index
// output:     }
// output:     return %1 : index
// output:   }
// output: }
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 1 to #map(%arg1, %arg0) step 7446588785602049024 iter_args(%arg3 = %arg0) -> (index) {
      %c7 = arith.constant 7 : index
      affine.yield %c7 : index
    }
    return %0 : index
  }
}
