#include "Operands.h"

#include "llvm/ADT/StringMap.h"

using namespace mlir;

namespace foldcheck::harness {

StringRef parameterName(OpOperand &operand) {
  // Parameters are always an op's last operands.
  static const llvm::StringMap<std::vector<StringRef>> parameters = {
      {"tosa.avg_pool2d", {"input_zp", "output_zp"}},
      {"tosa.conv2d", {"input_zp", "weight_zp"}},
      {"tosa.conv3d", {"input_zp", "weight_zp"}},
      {"tosa.depthwise_conv2d", {"input_zp", "weight_zp"}},
      {"tosa.matmul", {"a_zp", "b_zp"}},
      {"tosa.mul", {"shift"}},
      {"tosa.negate", {"input_zp", "output_zp"}},
      {"tosa.pad", {"padding", "pad_const"}},
      {"tosa.rescale", {"multiplier", "shift", "input_zp", "output_zp"}},
      {"tosa.reshape", {"shape"}},
      {"tosa.resize", {"scale", "offset", "border"}},
      {"tosa.slice", {"start", "size"}},
      {"tosa.table", {"table"}},
      {"tosa.tile", {"multiples"}},
      {"tosa.transpose_conv2d", {"input_zp", "weight_zp"}},
  };
  Operation *op = operand.getOwner();
  auto found = parameters.find(op->getName().getStringRef());
  size_t fromEnd = op->getNumOperands() - operand.getOperandNumber();
  if (found == parameters.end() || fromEnd > found->second.size())
    return "";
  return found->second[found->second.size() - fromEnd];
}

SmallVector<Value, 3> dataOperands(Operation *op) {
  SmallVector<Value, 3> data;
  for (OpOperand &operand : op->getOpOperands())
    if (parameterName(operand).empty())
      data.push_back(operand.get());
  return data;
}

bool isOnlyParameter(Value value) {
  return llvm::none_of(value.getUses(), [](OpOperand &use) {
    return parameterName(use).empty();
  });
}

} // namespace foldcheck::harness
