// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.roundeven-narrow-float-arg-wrong
// cause: pattern:math.roundeven
// condition: needs math.roundeven and f4E2M1FN or f6E2M3FN or f8E4M3B11FNUZ or f8E4M3FNUZ or f8E5M2FNUZ or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.roundeven (f8E4M3B11FNUZ) -> f8E4M3B11FNUZ
// detail:   inputs    %arg0 = 0.5
// detail:   operands  0.5
// detail:   expected  0.0 (0x00)   MLIR math.roundeven: results are exact
// detail:   folded    1.0 (0x58)   1 of 1 elements differ
// detail:   pattern   math.roundeven
// output: func.func @f(%arg0: f8E4M3B11FNUZ {foldcheck.input = 5.000000e-01 : f8E4M3B11FNUZ}) -> f8E4M3B11FNUZ {
// output:   %cst = arith.constant 1.000000e+00 : f8E4M3B11FNUZ
// output:   %c0_i8 = arith.constant 0 : i8
// output:   %c1_i8 = arith.constant 1 : i8
// output:   %c-1_i8 = arith.constant -1 : i8
// output:   %c3_i8 = arith.constant 3 : i8
// output:   %c7_i8 = arith.constant 7 : i8
// output:   %c4_i8 = arith.constant 4 : i8
// output:   %c15_i8 = arith.constant 15 : i8
// output:   %0 = arith.bitcast %arg0 : f8E4M3B11FNUZ to i8
// output:   %1 = math.round %arg0 : f8E4M3B11FNUZ
// output:   %2 = arith.bitcast %1 : f8E4M3B11FNUZ to i8
// output:   %3 = arith.shrui %0, %c3_i8 : i8
// output:   %4 = arith.andi %3, %c15_i8 : i8
// output:   %5 = arith.subi %4, %c7_i8 : i8
// output:   %6 = arith.shrui %2, %c3_i8 : i8
// output:   %7 = arith.andi %6, %c15_i8 : i8
// output:   %8 = arith.subi %7, %c7_i8 : i8
// output:   %9 = arith.cmpi eq, %8, %c0_i8 : i8
// output:   %10 = arith.subi %8, %c1_i8 : i8
// output:   %11 = arith.maxsi %10, %c0_i8 : i8
// output:   %12 = arith.minsi %11, %c7_i8 : i8
// output:   %13 = arith.shrui %c7_i8, %12 : i8
// output:   %14 = arith.andi %2, %13 : i8
// output:   %15 = arith.cmpi ne, %14, %c0_i8 : i8
// output:   %16 = arith.ori %15, %9 : i1
// output:   %17 = arith.cmpi eq, %5, %c-1_i8 : i8
// output:   %18 = arith.maxsi %5, %c0_i8 : i8
// output:   %19 = arith.minsi %18, %c7_i8 : i8
// output:   %20 = arith.shrui %c4_i8, %19 : i8
// output:   %21 = arith.select %17, %c0_i8, %20 : i8
// output:   %22 = arith.maxsi %5, %c0_i8 : i8
// output:   %23 = arith.minsi %22, %c7_i8 : i8
// output:   %24 = arith.shrui %c7_i8, %23 : i8
// output:   %25 = arith.andi %0, %24 : i8
// output:   %26 = arith.cmpi eq, %25, %21 : i8
// output:   %27 = arith.cmpi sge, %5, %c-1_i8 : i8
// output:   %28 = arith.cmpi slt, %5, %c3_i8 : i8
// output:   %29 = arith.andi %26, %28 : i1
// output:   %30 = arith.andi %29, %27 : i1
// output:   %31 = math.copysign %cst, %arg0 : f8E4M3B11FNUZ
// output:   %32 = arith.subf %1, %31 : f8E4M3B11FNUZ
// output:   %33 = arith.andi %16, %30 : i1
// output:   %34 = arith.select %33, %32, %1 : f8E4M3B11FNUZ
// output:   %35 = math.copysign %34, %arg0 : f8E4M3B11FNUZ
// output:   return %35 : f8E4M3B11FNUZ
// output: }
func.func @f(%arg0: f8E4M3B11FNUZ {foldcheck.input = 5.000000e-01 : f8E4M3B11FNUZ}) -> f8E4M3B11FNUZ {
  %0 = math.roundeven %arg0 : f8E4M3B11FNUZ
  return %0 : f8E4M3B11FNUZ
}
