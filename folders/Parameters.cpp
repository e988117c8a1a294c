#include "Parameters.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/Threading.h"

using namespace mlir;

namespace foldcheck::folders {

static bool isCheckedParameter(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<tosa::shapeType>(use.get().getType()))
    return user->isRegistered();
  if (isa<tosa::MulOp>(user))
    return use.getOperandNumber() == 2;
  // Zero points, and the bounds of a shape's slice, come last and in pairs.
  return isa<tosa::AvgPool2dOp, tosa::Conv2DOp, tosa::Conv3DOp,
             tosa::DepthwiseConv2DOp, tosa::MatMulOp, tosa::NegateOp,
             tosa::RescaleOp, tosa::SliceShapeOp, tosa::TransposeConv2DOp>(
             user) &&
         use.getOperandNumber() + 2 >= user->getNumOperands();
}

bool usersAccept(Value result, Value replacement) {
  Operation *constant = replacement.getDefiningOp();
  if (!constant || !constant->hasTrait<OpTrait::ConstantLike>())
    return true;
  SmallVector<OpOperand *> uses;
  for (OpOperand &use : result.getUses())
    if (isCheckedParameter(use))
      uses.push_back(&use);
  if (uses.empty())
    return true;
  // The verifiers die on a resource.
  if (llvm::any_of(constant->getAttrDictionary(), [](NamedAttribute named) {
        return isa<DenseResourceElementsAttr>(named.getValue());
      }))
    return false;

  // Handlers are shared, and other threads may be running the pass too.
  ScopedDiagnosticHandler silence(
      result.getContext(), [thread = llvm::get_threadid()](Diagnostic &) {
        return success(llvm::get_threadid() == thread);
      });
  for (OpOperand *use : uses)
    use->set(replacement);
  bool allVerify = llvm::all_of(uses, [](OpOperand *use) {
    return succeeded(
        use->getOwner()->getName().verifyInvariants(use->getOwner()));
  });
  for (OpOperand *use : uses)
    use->set(result);
  return allVerify;
}

} // namespace foldcheck::folders
