// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(affine-loop-coalescing)
// signature: unrepeatable-crash
// cause: pass:affine-loop-coalescing
// condition: breaks down on a case like unrepeatable-crash
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the generator was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<0xindex> {foldcheck.input = dense<> : tensor<0xindex>}, %arg1: tensor<3xindex> {foldcheck.input = dense<[3, 0, 3]> : tensor<3xindex>}) -> (tensor<0xindex>, !shape.shape, !shape.shape, !shape.shape, !shape.shape, !shape.shape) {
  %c1 = shape.const_size 1
  %c1_0 = shape.const_size 1
  %c1_1 = shape.const_size 1
  %c0 = arith.constant 0 : index
  %0 = shape.to_extent_tensor %arg0 : tensor<0xindex> -> tensor<0xindex>
  %head, %tail = "shape.split_at"(%arg1, %c1) : (tensor<3xindex>, !shape.size) -> (!shape.shape, !shape.shape)
  %head_2, %tail_3 = "shape.split_at"(%arg1, %c1_0) : (tensor<3xindex>, !shape.size) -> (!shape.shape, !shape.shape)
  %head_4, %tail_5 = "shape.split_at"(%head_2, %c1_1) : (!shape.shape, !shape.size) -> (!shape.shape, !shape.shape)
  %head_6, %tail_7 = "shape.split_at"(%tail_5, %c0) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  return %0, %head, %tail, %tail_3, %head_6, %tail_7 : tensor<0xindex>, !shape.shape, !shape.shape, !shape.shape, !shape.shape, !shape.shape
}
