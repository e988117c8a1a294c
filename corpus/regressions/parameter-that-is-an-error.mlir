// foldcheck-case: 1
// pipeline: fold-exact
// The multiples are 0, an error that the verifier sees only in a constant.
func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<2x2x1x2xi32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.div_floor_shape %0, %1 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %3 = tosa.tile %arg0, %2 : (tensor<1x1x1x1xi32>, !tosa.shape<4>) -> tensor<2x2x1x2xi32>
  return %3 : tensor<2x2x1x2xi32>
}

// The same for a zero point, which only i8 may have.
func.func @zero_point(%x: tensor<1xi32> {foldcheck.input = dense<1> : tensor<1xi32>}) -> tensor<1xi32> {
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %two = tosa.add %one, %one : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %same = tosa.identity %one : (tensor<1xi32>) -> tensor<1xi32>
  %r = tosa.negate %x, %two, %same : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
