// foldcheck-case: 1
// unsteady: true
// pipeline: convert-math-to-funcs
// signature: math.fpowi-fastmath-invalid-ir
// cause: pass:convert-math-to-funcs
// condition: breaks down on math.fpowi
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.fpowi (f64, i32) -> f64
// detail:   cause     'func.call' op '__mlir_math_fpowi_f64_i32' does not reference a valid function
func.func @f(%arg0: vector<1x3x2x2xf64> {foldcheck.input = dense<[[[[0.000000e+00, 0.16653380311269453], [2.1267647932558658E+38, 2.4999999999999991]], [[-2.2228498226946577E-308, 0xFFF0000000000000], [4.5917748078995616E-41, -1.0989766405396954E-104]], [[9.3684067932503356E-309, 0.4823116697371006], [16777216.000000007, 0.028320312499999997]]]]> : vector<1x3x2x2xf64>}) -> vector<1x3x2x2xf64> {
  %cst = arith.constant dense<0> : vector<1x3x2x2xi32>
  %0 = math.fpowi %arg0, %cst fastmath<arcp> : vector<1x3x2x2xf64>, vector<1x3x2x2xi32>
  return %0 : vector<1x3x2x2xf64>
}
