// foldcheck-case: 1
// pipeline: convert-math-to-funcs
// signature: math.fpowi-float-arg-poison-adds-undefined-wrong
// cause: pattern:FPowIOpLowering
// condition: needs math.fpowi, float operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fpowi (f32, i32) -> f32
// detail:   inputs    %arg0 = 0.0
// detail:   expected  poison   MLIR math.fpowi: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    undefined: a condition is poison, in cf.cond_br
// detail:   pattern   FPowIOpLowering
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
// output:   %0 = ub.poison : i32
// output:   %1 = call @__mlir_math_fpowi_f32_i32(%arg0, %0) : (f32, i32) -> f32
// output:   return %1 : f32
// output: }
// output: func.func private @__mlir_math_fpowi_f32_i32(%arg0: f32, %arg1: i32) -> f32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
// output:   %cst = arith.constant 1.000000e+00 : f32
// output:   %c0_i32 = arith.constant 0 : i32
// output:   %c1_i32 = arith.constant 1 : i32
// output:   %c-2147483648_i32 = arith.constant -2147483648 : i32
// output:   %c2147483647_i32 = arith.constant 2147483647 : i32
// output:   %0 = arith.cmpi eq, %arg1, %c0_i32 : i32
// output:   cf.cond_br %0, ^bb1, ^bb2
// output: ^bb1:  // pred: ^bb0
// output:   return %cst : f32
// output: ^bb2:  // pred: ^bb0
// output:   %1 = arith.cmpi sle, %arg1, %c0_i32 : i32
// output:   %2 = arith.cmpi eq, %arg1, %c-2147483648_i32 : i32
// output:   %3 = arith.subi %c0_i32, %arg1 : i32
// output:   %4 = arith.select %1, %3, %arg1 : i32
// output:   %5 = arith.select %2, %c2147483647_i32, %4 : i32
// output:   cf.br ^bb3(%cst, %arg0, %5 : f32, f32, i32)
// output: ^bb3(%6: f32, %7: f32, %8: i32):  // 2 preds: ^bb2, ^bb6
// output:   %9 = arith.andi %8, %c1_i32 : i32
// output:   %10 = arith.cmpi ne, %9, %c0_i32 : i32
// output:   cf.cond_br %10, ^bb4, ^bb5(%6 : f32)
// output: ^bb4:  // pred: ^bb3
// output:   %11 = arith.mulf %6, %7 : f32
// output:   cf.br ^bb5(%11 : f32)
// output: ^bb5(%12: f32):  // 2 preds: ^bb3, ^bb4
// output:   %13 = arith.shrui %8, %c1_i32 : i32
// output:   %14 = arith.cmpi eq, %13, %c0_i32 : i32
// output:   cf.cond_br %14, ^bb7(%12 : f32), ^bb6
// output: ^bb6:  // pred: ^bb5
// output:   %15 = arith.mulf %7, %7 : f32
// output:   cf.br ^bb3(%12, %15, %13 : f32, f32, i32)
// output: ^bb7(%16: f32):  // pred: ^bb5
// output:   cf.cond_br %2, ^bb8, ^bb9(%16 : f32)
// output: ^bb8:  // pred: ^bb7
// output:   %17 = arith.mulf %16, %arg0 : f32
// output:   cf.br ^bb9(%17 : f32)
// output: ^bb9(%18: f32):  // 2 preds: ^bb7, ^bb8
// output:   cf.cond_br %1, ^bb10, ^bb11(%18 : f32)
// output: ^bb10:  // pred: ^bb9
// output:   %19 = arith.divf %cst, %18 : f32
// output:   cf.br ^bb11(%19 : f32)
// output: ^bb11(%20: f32):  // 2 preds: ^bb9, ^bb10
// output:   return %20 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = ub.poison : i32
  %1 = math.fpowi %arg0, %0 : f32, i32
  return %1 : f32
}
