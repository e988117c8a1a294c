#include "Operands.h"

using namespace mlir;

namespace foldcheck::harness {

SmallVector<Value, 3> dataOperands(Operation *op) {
  SmallVector<Value, 3> data;
  for (OpOperand &operand : op->getOpOperands())
    if (!oracle::parameterOf(operand))
      data.push_back(operand.get());
  return data;
}

Value leadOperand(Operation *op) {
  SmallVector<Value, 3> data = dataOperands(op);
  size_t first = oracle::traitsOf(op).selects && data.size() > 1;
  return data.empty() ? nullptr : data[first];
}

bool isOnlyParameter(Value value) {
  return llvm::all_of(value.getUses(), oracle::parameterOf);
}

} // namespace foldcheck::harness
