#include "Ttir.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr StringLiteral ttirConstantName = "ttir.constant";

/// The one result type of a plain op of that name, or null.
static RankedTensorType resultTypeOf(Operation *op, StringRef name) {
  if (op->getName().getStringRef() != name || op->getNumResults() != 1 ||
      op->getNumRegions() != 0 || op->getNumSuccessors() != 0 ||
      !op->getNextNode())
    return {};
  return dyn_cast<RankedTensorType>(op->getResult(0).getType());
}

bool isTypecast(Operation *op) {
  RankedTensorType result = resultTypeOf(op, typecastName);
  unsigned count = op->getNumOperands();
  if (!result || count < 1 || count > 2)
    return false;
  auto input = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  return input && input.getShape() == result.getShape() &&
         (count == 1 || op->getOperand(1).getType() == result);
}

Attribute ttirConstantValue(Operation *op) {
  RankedTensorType result = resultTypeOf(op, ttirConstantName);
  if (!result || op->getNumOperands() != 0)
    return {};
  auto value = op->getAttrOfType<ElementsAttr>("value");
  return value && value.getType() == result ? value : Attribute();
}

Value makeTtirConstant(OpBuilder &builder, Location loc, TypedAttr value) {
  OperationState state(loc, ttirConstantName);
  state.addAttribute("value", value);
  state.addTypes(value.getType());
  return builder.create(state)->getResult(0);
}

} // namespace foldcheck::folders
