// foldcheck-case: 1
// title: The lowering of `addui_extended` to LLVM leaves an `index`
// dialect: arith
// where: `AddUIExtendedOpLowering`
// pipeline: convert-arith-to-llvm
// signature: arith.addui_extended-index-invalid-ir
// cause: pattern:AddUIExtendedOpLowering
// condition: breaks down on arith.addui_extended and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.addui_extended (index, index) -> index, i1
// detail:   cause     'llvm.extractvalue' op result #0 must be LLVM dialect-compatible type, but got 'index'
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %sum, %overflow = arith.addui_extended %arg0, %arg1 : index, i1
  return %sum : index
}
