// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = false}) -> tensor<2x2x2xi32> {
  %cst = arith.constant dense<0> : tensor<2x2x2xi32>
  %cst_0 = arith.constant dense<14> : tensor<2x2x2xi32>
  %0:2 = scf.while (%arg2 = %cst, %arg3 = %arg0) : (tensor<2x2x2xi32>, i1) -> (tensor<2x2x2xi32>, i1) {
    scf.condition(%arg3) %arg2, %arg3 : tensor<2x2x2xi32>, i1
  } do {
  ^bb0(%arg2: tensor<2x2x2xi32>, %arg3: i1):
    %1 = arith.shrui %arg2, %cst_0 : tensor<2x2x2xi32>
    scf.yield %1, %arg1 : tensor<2x2x2xi32>, i1
  }
  return %0#0 : tensor<2x2x2xi32>
}
