// foldcheck-case: 1
// title: The expansion of `fpowi` builds a `sitofp` of an `index`
// dialect: math
// where: `math.fpowi`
// pipeline: math-expand-ops
// signature: math.fpowi-float-invalid-ir
// cause: pattern:math.fpowi
// condition: breaks down on math.fpowi and float operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.fpowi (f32, index) -> f32
// detail:   cause     'arith.sitofp' op operand #0 must be signless-fixed-width-integer-like, but got 'index'
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: index {foldcheck.input = 0 : index}) -> f32 {
  %0 = math.fpowi %arg0, %arg1 : f32, index
  return %0 : f32
}
