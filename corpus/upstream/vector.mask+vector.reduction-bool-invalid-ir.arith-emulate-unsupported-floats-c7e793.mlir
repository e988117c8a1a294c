// foldcheck-case: 1
// title: The emulation of a float format puts its casts inside a `vector.mask`
// dialect: arith
// where: `EmulateFloatPattern`
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: vector.mask+vector.reduction-bool-invalid-ir
// cause: pattern:EmulateFloatPattern
// condition: breaks down on vector.mask, vector.reduction and bf16 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.mask (i1) -> bf16
// detail:   ops       vector.mask, vector.reduction
// detail:   cause     'vector.mask' op expects only one operation to mask
func.func @f(%arg0: vector<1xi1> {foldcheck.input = dense<true> : vector<1xi1>}, %arg1: vector<1xbf16> {foldcheck.input = dense<0.000000e+00> : vector<1xbf16>}) -> bf16 {
  %0 = vector.mask %arg0 { vector.reduction <mul>, %arg1 : vector<1xbf16> into bf16 } : vector<1xi1> -> bf16
  return %0 : bf16
}
