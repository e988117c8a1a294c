// foldcheck-case: 1
// title: `dcast` of `qcast` is removed, though it clamps and rounds
// dialect: quant
// where: The fold of `quant.dcast`
// arguable: Upstream folds it on purpose, against the formulas in the two descriptions.
// pipeline: canonicalize
// signature: quant.qcast+quant.dcast-float-to-quant-to-float-arg-wrong
// cause: fold:quant.dcast
// condition: needs quant.qcast and f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of quant.dcast (!quant.uniform<i8<-10:10>:f32, 5.000000e-01>) -> f32
// detail:   ops       quant.qcast, quant.dcast
// detail:   inputs    %arg0 = 20.0
// detail:   operands  10
// detail:   expected  5.0 (0x40A00000)   MLIR quant.dcast: each step may round in any direction
// detail:   folded    20.0 (0x41A00000)   1 of 1 elements differ
// output: func.func @f(%arg0: f32 {foldcheck.input = 2.000000e+01 : f32}) -> f32 {
// output:   return %arg0 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 2.000000e+01 : f32}) -> f32 {
  %0 = quant.qcast %arg0 : f32 to !quant.uniform<i8<-10:10>:f32, 5.000000e-01>
  %1 = quant.dcast %0 : !quant.uniform<i8<-10:10>:f32, 5.000000e-01> to f32
  return %1 : f32
}
