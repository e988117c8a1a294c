// foldcheck-case: 1
// title: The emulation of a wide `fptosi` divides by a power of two that the float cannot hold
// dialect: arith
// where: The pass
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.fptosi+arith.trunci-float-to-int-to-narrower-arg-adds-poison-wrong
// cause: pass:arith-emulate-wide-int
// condition: needs arith.fptosi or arith.fptoui and f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2FNUZ operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.trunci (i32) -> i8
// detail:   ops       arith.fptosi, arith.trunci
// detail:   inputs    %arg0 = 0.0
// detail:   operands  0
// detail:   expected  0 (0x00)   MLIR arith.trunci: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ConvertConstant, ConvertFPToUI, ConvertSubI, ConvertSelect, ConvertFPToSI, ConvertTruncI
// output: func.func @f(%arg0: f8E5M2FNUZ {foldcheck.input = 0.000000e+00 : f8E5M2FNUZ}) -> i8 {
// output:   %cst = arith.constant 0.000000e+00 : f8E5M2FNUZ
// output:   %cst_0 = arith.constant dense<0> : vector<2xi16>
// output:   %0 = arith.cmpf olt, %arg0, %cst : f8E5M2FNUZ
// output:   %1 = arith.negf %arg0 : f8E5M2FNUZ
// output:   %2 = arith.select %0, %1, %arg0 : f8E5M2FNUZ
// output:   %cst_1 = arith.constant 0x80 : f8E5M2FNUZ
// output:   %3 = arith.divf %2, %cst_1 : f8E5M2FNUZ
// output:   %4 = arith.fptoui %3 : f8E5M2FNUZ to i16
// output:   %5 = arith.remf %2, %cst_1 : f8E5M2FNUZ
// output:   %6 = arith.fptoui %5 : f8E5M2FNUZ to i16
// output:   %cst_2 = arith.constant dense<0> : vector<2xi16>
// output:   %7 = vector.insert %6, %cst_2 [0] : i16 into vector<2xi16>
// output:   %8 = vector.insert %4, %7 [1] : i16 into vector<2xi16>
// output:   %9 = vector.extract %cst_0[0] : i16 from vector<2xi16>
// output:   %10 = vector.extract %cst_0[1] : i16 from vector<2xi16>
// output:   %11 = vector.extract %8[0] : i16 from vector<2xi16>
// output:   %12 = vector.extract %8[1] : i16 from vector<2xi16>
// output:   %13 = arith.subi %9, %11 : i16
// output:   %14 = arith.cmpi ult, %9, %11 : i16
// output:   %15 = arith.extui %14 : i1 to i16
// output:   %16 = arith.subi %10, %15 : i16
// output:   %17 = arith.subi %16, %12 : i16
// output:   %cst_3 = arith.constant dense<0> : vector<2xi16>
// output:   %18 = vector.insert %13, %cst_3 [0] : i16 into vector<2xi16>
// output:   %19 = vector.insert %17, %18 [1] : i16 into vector<2xi16>
// output:   %20 = vector.extract %19[0] : i16 from vector<2xi16>
// output:   %21 = vector.extract %19[1] : i16 from vector<2xi16>
// output:   %22 = vector.extract %8[0] : i16 from vector<2xi16>
// output:   %23 = vector.extract %8[1] : i16 from vector<2xi16>
// output:   %24 = arith.select %0, %20, %22 : i16
// output:   %25 = arith.select %0, %21, %23 : i16
// output:   %cst_4 = arith.constant dense<0> : vector<2xi16>
// output:   %26 = vector.insert %24, %cst_4 [0] : i16 into vector<2xi16>
// output:   %27 = vector.insert %25, %26 [1] : i16 into vector<2xi16>
// output:   %28 = vector.extract %27[0] : i16 from vector<2xi16>
// output:   %29 = arith.trunci %28 : i16 to i8
// output:   return %29 : i8
// output: }
func.func @f(%arg0: f8E5M2FNUZ {foldcheck.input = 0.000000e+00 : f8E5M2FNUZ}) -> i8 {
  %0 = arith.fptosi %arg0 : f8E5M2FNUZ to i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
}
