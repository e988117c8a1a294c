// foldcheck-case: 1
// pipeline: fold-exact
// covers: ttir.typecast.merge
func.func @f(%arg0: tensor<4xui8> {foldcheck.input = dense<[31, 249, 4, 192]> : tensor<4xui8>}) -> tensor<4xsi8> {
  %0 = "ttir.typecast"(%arg0) : (tensor<4xui8>) -> tensor<4xi16>
  %1 = "ttir.typecast"(%0) <{conservative_folding = true}> : (tensor<4xi16>) -> tensor<4xsi8>
  return %1 : tensor<4xsi8>
}
