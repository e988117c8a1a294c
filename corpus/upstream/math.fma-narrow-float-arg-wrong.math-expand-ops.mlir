// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.fma-narrow-float-arg-wrong
// cause: fold:arith.mulf
// condition: needs math.fma and f8E3M4 or f8E4M3 or f8E4M3FN or f8E5M2 or f8E8M0FNU or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fma (f8E8M0FNU, f8E8M0FNU, f8E8M0FNU) -> f8E8M0FNU
// detail:   inputs    %arg0 = 6e-39
// detail:   operands  6e-39, 0.03, 6e-39
// detail:   expected  6e-39 (0x00)   MLIR math.fma: results are exact
// detail:   folded    1e-38 (0x01)   1 of 1 elements differ
// detail:   pattern   math.fma
// output: func.func @f(%arg0: f8E8M0FNU {foldcheck.input = 5.877470e-39 : f8E8M0FNU}) -> f8E8M0FNU {
// output:   %cst = arith.constant 5.877470e-39 : f8E8M0FNU
// output:   %0 = arith.addf %arg0, %cst : f8E8M0FNU
// output:   return %0 : f8E8M0FNU
// output: }
func.func @f(%arg0: f8E8M0FNU {foldcheck.input = 5.877470e-39 : f8E8M0FNU}) -> f8E8M0FNU {
  %cst = arith.constant 5.877470e-39 : f8E8M0FNU
  %cst_0 = arith.constant 3.125000e-02 : f8E8M0FNU
  %0 = math.fma %cst, %cst_0, %arg0 : f8E8M0FNU
  return %0 : f8E8M0FNU
}
