// foldcheck-case: 1
// title: Specialization of a `generic` with scalar inputs
// dialect: linalg
// where: `DecomposeProjectedPermutation`
// pipeline: linalg-specialize-generic-ops
// signature: linalg.generic-int-crash
// cause: pattern:DecomposeProjectedPermutation
// condition: breaks down on linalg.generic
// verdict: crash
// scope: spec
// headline: crash on linalg.generic (i32, i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<() -> ()>
module {
  func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg2, %arg3 : i32, i32) outs(%arg0 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}
