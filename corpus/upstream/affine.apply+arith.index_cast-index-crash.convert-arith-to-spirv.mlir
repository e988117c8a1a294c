// foldcheck-case: 1
// title: The lowering of `index_cast` to SPIR-V asks an index for its width
// dialect: arith
// where: `TypeCastingOpPattern`
// pipeline: convert-arith-to-spirv
// signature: affine.apply+arith.index_cast-index-crash
// cause: pattern:TypeCastingOpPattern
// condition: breaks down on arith.index_cast or arith.index_castui and index operands
// verdict: crash
// scope: spec
// headline: crash on arith.index_cast (index) -> i8
// detail:   ops       affine.apply, arith.index_cast
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (s0)>
module {
  func.func @f() -> i8 {
    %c0 = arith.constant 0 : index
    %0 = affine.apply #map()[%c0]
    %1 = arith.index_cast %0 : index to i8
    return %1 : i8
  }
}
