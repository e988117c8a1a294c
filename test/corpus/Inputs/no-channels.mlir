!q = !quant.uniform<i8:f32:0, {1.0, 2.0}>
func.func @f(%x: tensor<?xf32> {foldcheck.input = dense<> : tensor<0xf32>}) -> tensor<?x!q> {
  %0 = quant.qcast %x : tensor<?xf32> to tensor<?x!q>
  return %0 : tensor<?x!q>
}
