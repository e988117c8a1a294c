// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.floor-empty-invalid-ir
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.floor and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.floor (!quant.uniform<i16:f32, 5.000000e-01:3>) -> !quant.uniform<i16:f32, 5.000000e-01:3>
// detail:   cause     'stablehlo.constant' op inferred type(s) 'tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>>' are incompatible with return type(s) of operation 'tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>>'
func.func @f(%arg0: tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>> {foldcheck.input = dense<> : tensor<2x0x2xi16>}) -> tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>> {
  %0 = "stablehlo.floor"(%arg0) : (tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>>) -> tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>>
  return %0 : tensor<2x0x2x!quant.uniform<i16:f32, 5.000000e-01:3>>
}
