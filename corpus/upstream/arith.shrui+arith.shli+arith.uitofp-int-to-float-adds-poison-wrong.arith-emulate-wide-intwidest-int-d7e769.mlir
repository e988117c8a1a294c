// foldcheck-case: 1
// title: The emulation of a wide shift by zero shifts a half by its whole width
// dialect: arith
// where: The pass
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.shrui+arith.shli+arith.uitofp-int-to-float-adds-poison-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.shli or arith.shrui and i32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.uitofp (i32) -> f32
// detail:   ops       arith.shrui, arith.shli, arith.uitofp
// detail:   operands  0
// detail:   expected  0.0 (0x00000000)   MLIR arith.uitofp: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertShLI, ConvertUIToFP
// output: func.func @f() -> f32 {
// output:   %cst = arith.constant dense<0> : vector<2xi16>
// output:   %0 = vector.extract %cst[0] : i16 from vector<2xi16>
// output:   %1 = vector.extract %cst[1] : i16 from vector<2xi16>
// output:   %2 = vector.extract %cst[0] : i16 from vector<2xi16>
// output:   %c0_i16 = arith.constant 0 : i16
// output:   %c16_i16 = arith.constant 16 : i16
// output:   %3 = arith.cmpi uge, %2, %c16_i16 : i16
// output:   %4 = arith.shli %0, %2 : i16
// output:   %5 = arith.select %3, %c0_i16, %4 : i16
// output:   %6 = arith.select %3, %c16_i16, %2 : i16
// output:   %7 = arith.subi %c16_i16, %6 : i16
// output:   %8 = arith.shrui %0, %7 : i16
// output:   %9 = arith.subi %2, %c16_i16 : i16
// output:   %10 = arith.shli %0, %9 : i16
// output:   %11 = arith.shli %1, %2 : i16
// output:   %12 = arith.select %3, %c0_i16, %11 : i16
// output:   %13 = arith.select %3, %10, %8 : i16
// output:   %14 = arith.ori %13, %12 : i16
// output:   %cst_0 = arith.constant dense<0> : vector<2xi16>
// output:   %15 = vector.insert %5, %cst_0 [0] : i16 into vector<2xi16>
// output:   %16 = vector.insert %14, %15 [1] : i16 into vector<2xi16>
// output:   %17 = vector.extract %16[0] : i16 from vector<2xi16>
// output:   %18 = vector.extract %16[1] : i16 from vector<2xi16>
// output:   %c0_i16_1 = arith.constant 0 : i16
// output:   %19 = arith.cmpi eq, %18, %c0_i16_1 : i16
// output:   %20 = arith.uitofp %17 : i16 to f32
// output:   %21 = arith.uitofp %18 : i16 to f32
// output:   %cst_2 = arith.constant 6.553600e+04 : f32
// output:   %22 = arith.mulf %21, %cst_2 : f32
// output:   %23 = arith.addf %20, %22 : f32
// output:   %24 = arith.select %19, %20, %23 : f32
// output:   return %24 : f32
// output: }
func.func @f() -> f32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.shrui %c0_i32, %c0_i32 : i32
  %1 = arith.shli %c0_i32, %0 : i32
  %2 = arith.uitofp %1 : i32 to f32
  return %2 : f32
}
