// foldcheck-case: 1
// title: The emulation of a wide `uitofp` rounds twice
// dialect: arith
// where: The pass
// arguable: It rounds each half, and the pass promises no accuracy.
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.ori+arith.uitofp-int-to-float-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.sitofp or arith.uitofp and i32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.uitofp (i32) -> bf16
// detail:   ops       arith.ori, arith.uitofp
// detail:   operands  65793
// detail:   expected  66048.0 (0x4781)   MLIR arith.uitofp: results are exact
// detail:   folded    65536.0 (0x4780)   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertUIToFP
// output: func.func @f() -> bf16 {
// output:   %cst = arith.constant dense<[256, 1]> : vector<2xi16>
// output:   %cst_0 = arith.constant dense<[1, 0]> : vector<2xi16>
// output:   %cst_1 = arith.constant dense<[257, 1]> : vector<2xi16>
// output:   %0 = vector.extract %cst_1[0] : i16 from vector<2xi16>
// output:   %1 = vector.extract %cst_1[1] : i16 from vector<2xi16>
// output:   %c0_i16 = arith.constant 0 : i16
// output:   %2 = arith.cmpi eq, %1, %c0_i16 : i16
// output:   %3 = arith.uitofp %0 : i16 to bf16
// output:   %4 = arith.uitofp %1 : i16 to bf16
// output:   %cst_2 = arith.constant 6.553600e+04 : bf16
// output:   %5 = arith.mulf %4, %cst_2 : bf16
// output:   %6 = arith.addf %3, %5 : bf16
// output:   %7 = arith.select %2, %3, %6 : bf16
// output:   return %7 : bf16
// output: }
func.func @f() -> bf16 {
  %c65792_i32 = arith.constant 65792 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.ori %c65792_i32, %c1_i32 : i32
  %1 = arith.uitofp %0 : i32 to bf16
  return %1 : bf16
}
