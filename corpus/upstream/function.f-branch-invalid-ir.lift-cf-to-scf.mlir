// foldcheck-case: 1
// title: The verifier of `index_switch` takes a case of the maximum for a duplicate
// dialect: scf
// where: The pass
// pipeline: lift-cf-to-scf
// signature: function.f-branch-invalid-ir
// cause: pass:lift-cf-to-scf
// condition: breaks down on a branch
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from @f
// detail:   cause     'scf.index_switch' op has duplicate case value: 9223372036854775807
func.func @f(%arg0: vector<2x2xi64> {foldcheck.input = dense<0> : vector<2x2xi64>}, %arg1: i64 {foldcheck.input = 0 : i64}) -> vector<2x2xi64> {
  cf.switch %arg1 : i64, [
    default: ^bb2(%arg0 : vector<2x2xi64>),
    9223367638808264703: ^bb2(%arg0 : vector<2x2xi64>),
    0: ^bb2(%arg0 : vector<2x2xi64>),
    9223372036854775807: ^bb1(%arg0 : vector<2x2xi64>)
  ]
^bb1(%0: vector<2x2xi64>):  // pred: ^bb0
  cf.br ^bb2(%0 : vector<2x2xi64>)
^bb2(%1: vector<2x2xi64>):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb1
  return %1 : vector<2x2xi64>
}
