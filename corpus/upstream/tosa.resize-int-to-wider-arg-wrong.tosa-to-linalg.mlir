// foldcheck-case: 1
// title: The conversion of an integer `resize` rounds a negative position towards zero
// dialect: tosa
// where: `GenericResizeConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-int-to-wider-arg-wrong
// cause: pattern:GenericResizeConverter
// condition: needs tosa.resize, i4 or i8 or i16 or i32 operands and a wider result
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.resize (i16) -> i48
// detail:   inputs    %arg0 = [[[[0], [0]], [[0], [1]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[0], [0]], [[0], [1]]]], scale [4, 1, 2, 1], offset [-1, -1], border [0, 0]
// detail:   expected  0 (0x000000000000)   TOSA 1.0 RESIZE (2.12.1): integer results are exact
// detail:   folded    1 (0x000000000001)   7 of 24 elements differ
// detail:   pattern   GenericResizeConverter
// output: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x2x2x1xi16> {foldcheck.input = dense<[[[[0], [0]], [[0], [1]]]]> : tensor<1x2x2x1xi16>}) -> tensor<1x6x4x1xi48> {
// output:     %0 = tosa.const_shape  {values = dense<[4, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// output:     %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
// output:     %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// output:     %3 = tensor.empty() : tensor<1x6x4x1xi48>
// output:     %4 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%3 : tensor<1x6x4x1xi48>) {
// output:     ^bb0(%out: i48):
// output:       %5 = linalg.index 0 : index
// output:       %6 = linalg.index 1 : index
// output:       %7 = linalg.index 2 : index
// output:       %8 = linalg.index 3 : index
// output:       %c0_i32 = arith.constant 0 : i32
// output:       %c0_i48 = arith.constant 0 : i48
// output:       %c1_i32 = arith.constant 1 : i32
// output:       %c1_i32_0 = arith.constant 1 : i32
// output:       %9 = arith.index_cast %6 : index to i32
// output:       %10 = arith.index_cast %7 : index to i32
// output:       %c4_i32 = arith.constant 4 : i32
// output:       %c1_i32_1 = arith.constant 1 : i32
// output:       %c2_i32 = arith.constant 2 : i32
// output:       %c1_i32_2 = arith.constant 1 : i32
// output:       %c-1_i32 = arith.constant -1 : i32
// output:       %c-1_i32_3 = arith.constant -1 : i32
// output:       %c0_i32_4 = arith.constant 0 : i32
// output:       %c0_i32_5 = arith.constant 0 : i32
// output:       %11 = arith.muli %9, %c1_i32_1 : i32
// output:       %12 = arith.addi %11, %c-1_i32 : i32
// output:       %13 = arith.divsi %12, %c4_i32 : i32
// output:       %14 = arith.muli %13, %c4_i32 : i32
// output:       %15 = arith.subi %12, %14 : i32
// output:       %16 = arith.muli %10, %c1_i32_2 : i32
// output:       %17 = arith.addi %16, %c-1_i32_3 : i32
// output:       %18 = arith.divsi %17, %c2_i32 : i32
// output:       %19 = arith.muli %18, %c2_i32 : i32
// output:       %20 = arith.subi %17, %19 : i32
// output:       %c1_i32_6 = arith.constant 1 : i32
// output:       %21 = arith.addi %13, %c1_i32_6 : i32
// output:       %22 = arith.maxsi %c0_i32, %13 : i32
// output:       %23 = arith.minsi %c1_i32, %22 : i32
// output:       %24 = arith.maxsi %c0_i32, %21 : i32
// output:       %25 = arith.minsi %c1_i32, %24 : i32
// output:       %26 = arith.index_cast %23 : i32 to index
// output:       %27 = arith.index_cast %25 : i32 to index
// output:       %28 = arith.addi %18, %c1_i32_6 : i32
// output:       %29 = arith.maxsi %c0_i32, %18 : i32
// output:       %30 = arith.minsi %c1_i32_0, %29 : i32
// output:       %31 = arith.maxsi %c0_i32, %28 : i32
// output:       %32 = arith.minsi %c1_i32_0, %31 : i32
// output:       %33 = arith.index_cast %30 : i32 to index
// output:       %34 = arith.index_cast %32 : i32 to index
// output:       %extracted = tensor.extract %arg0[%5, %26, %33, %8] : tensor<1x2x2x1xi16>
// output:       %extracted_7 = tensor.extract %arg0[%5, %26, %34, %8] : tensor<1x2x2x1xi16>
// output:       %extracted_8 = tensor.extract %arg0[%5, %27, %33, %8] : tensor<1x2x2x1xi16>
// output:       %extracted_9 = tensor.extract %arg0[%5, %27, %34, %8] : tensor<1x2x2x1xi16>
// output:       %35 = arith.extsi %extracted : i16 to i48
// output:       %36 = arith.extsi %extracted_7 : i16 to i48
// output:       %37 = arith.extsi %extracted_8 : i16 to i48
// output:       %38 = arith.extsi %extracted_9 : i16 to i48
// output:       %39 = arith.extsi %20 : i32 to i48
// output:       %40 = arith.extsi %15 : i32 to i48
// output:       %41 = arith.extsi %c4_i32 : i32 to i48
// output:       %42 = arith.extsi %c2_i32 : i32 to i48
// output:       %43 = arith.subi %42, %39 : i48
// output:       %44 = arith.muli %35, %43 : i48
// output:       %45 = arith.muli %36, %39 : i48
// output:       %46 = arith.addi %44, %45 : i48
// output:       %47 = arith.subi %42, %39 : i48
// output:       %48 = arith.muli %37, %47 : i48
// output:       %49 = arith.muli %38, %39 : i48
// output:       %50 = arith.addi %48, %49 : i48
// output:       %51 = arith.subi %41, %40 : i48
// output:       %52 = arith.muli %46, %51 : i48
// output:       %53 = arith.muli %50, %40 : i48
// output:       %54 = arith.addi %52, %53 : i48
// output:       linalg.yield %54 : i48
// output:     } -> tensor<1x6x4x1xi48>
// output:     return %4 : tensor<1x6x4x1xi48>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x2x2x1xi16> {foldcheck.input = dense<[[[[0], [0]], [[0], [1]]]]> : tensor<1x2x2x1xi16>}) -> tensor<1x6x4x1xi48> {
  %0 = tosa.const_shape  {values = dense<[4, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg0, %0, %1, %2 {mode = BILINEAR} : (tensor<1x2x2x1xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x6x4x1xi48>
  return %3 : tensor<1x6x4x1xi48>
}
