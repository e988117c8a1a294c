// foldcheck-case: 1
// unsteady: true
// pipeline: convert-math-to-funcs
// signature: math.ipowi-bool-invalid-ir
// cause: pass:convert-math-to-funcs
// condition: breaks down on math.ipowi
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.ipowi (i1, i1) -> i1
// detail:   cause     'func.call' op incorrect number of operands for callee
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = math.ipowi %arg0, %arg0 : i1
  return %0 : i1
}
