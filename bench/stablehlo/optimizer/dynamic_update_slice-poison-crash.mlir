// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.dynamic_update_slice-poison-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.dynamic_update_slice and a poison constant
// verdict: crash
// scope: spec
// headline: crash on stablehlo.dynamic_update_slice (f32, f32, i32, i32, i32, i32) -> f32
// detail:   cause     the tool was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x18x2xf32> {foldcheck.input = dense<[[[[0.000000e+00, -0.000000e+00], [0.000000e+00, 1.750000e+00], [12.2272987, 12.2272987], [1.000000e+00, 8.28625679], [-8.28625679, -2.14748365E+9], [-2.14748365E+9, 0x7FC00000], [-0.000000e+00, -3.250000e+00], [3.84746647, 3.40282347E+38], [-3.50267109E+19, -0.403610349], [0xFF800000, 0xFF800000], [-3.40282347E+38, 8.250000e+00], [-8.88178419E-16, -0.000000e+00], [0x7F800000, 0xFF800000], [8.000000e+00, 0x7F800000], [0.000000e+00, 0.000000e+00], [0.485278636, -0.485278636], [-2.64032817, 2.64032817], [3.14159274, 0xFF800000]]]]> : tensor<1x1x18x2xf32>}, %arg1: tensor<i32> {foldcheck.input = dense<31> : tensor<i32>}, %arg2: tensor<i32> {foldcheck.input = dense<1> : tensor<i32>}, %arg3: tensor<i32> {foldcheck.input = dense<-964434946> : tensor<i32>}, %arg4: tensor<i32> {foldcheck.input = dense<-629145599> : tensor<i32>}) -> tensor<1x1x18x2xf32> {
  %0 = ub.poison : tensor<1x1x1x1xf32>
  %1 = "stablehlo.dynamic_update_slice"(%arg0, %0, %arg2, %arg3, %arg1, %arg4) : (tensor<1x1x18x2xf32>, tensor<1x1x1x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x1x18x2xf32>
  return %1 : tensor<1x1x18x2xf32>
}
