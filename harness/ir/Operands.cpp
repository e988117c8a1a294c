#include "Operands.h"

#include "Case.h"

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

SmallVector<Operation *> writtenOps(ModuleOp module) {
  SmallVector<Operation *> ops = computingOps(module);
  llvm::erase_if(ops, [](Operation *op) {
    Operation *owner = op->getParentOp();
    if (oracle::traitsOf(owner).regions != oracle::RegionKind::Scalar)
      return false;
    std::string text;
    llvm::raw_string_ostream stream(text);
    owner->print(stream, OpPrintingFlags().assumeVerified().useLocalScope());
    return !StringRef(text).contains(op->getName().getStringRef());
  });
  return ops;
}

} // namespace foldcheck::harness
