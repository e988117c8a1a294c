#include "Fold.h"

#include "Ttir.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace foldcheck::folders {

/// Without a cap, a few bytes of IR could ask for any amount of memory.
static constexpr int64_t maxResultBytes = int64_t(1) << 32;

LogicalResult Fold::requireUnderCap(int64_t size, StringRef what) const {
  if (options.maxElements != 0 && uint64_t(size) > options.maxElements)
    return decline(
        what + " has " + Twine(size) +
        " elements, over max-elements=" + Twine(options.maxElements));
  return success();
}

LogicalResult Fold::readOperands() {
  OperandRange operands = op->getOperands();
  if (op->getName().getStringRef() == typecastName) {
    if (!isTypecast(op))
      return decline("the op is malformed");
    operands = operands.take_front();
  }
  if (!llvm::all_of(operands, findConstantAttribute))
    return decline("an operand is not a constant");
  std::optional<Format> format = Format::of(resultType());
  if (!format || !llvm::all_of(operands.getTypes(), Format::of))
    return decline("an element type is not a number of 1 to 64 bits");
  result = *format;

  for (auto [index, value] : llvm::enumerate(operands)) {
    std::optional<Constant> input = findConstant(value);
    if (!input)
      return decline("an operand's data is elided, sparse or the wrong size");
    bool isShape = isa<tosa::shapeType>(value.getType());
    if (!isShape && input->size() == 0 &&
        isa_and_present<tosa::TosaDialect>(op->getDialect()))
      return decline("TOSA has no empty tensors");
    bool isTable = isa<tosa::TableOp>(op) && index == 1;
    if (!isShape && !isTable &&
        failed(requireUnderCap(input->storedSize(), "an operand")))
      return failure();
    inputs.push_back(std::move(*input));
  }
  return success();
}

FailureOr<Constant> Fold::allocate(ArrayRef<int64_t> shape,
                                   bool isSplat) const {
  std::optional<int64_t> size = countElements(shape);
  if (size && !isSplat && failed(requireUnderCap(*size, "the result")))
    return failure();
  if (!size || (!isSplat && *size > maxResultBytes / result.bytes()))
    return decline("the result is too large to hold");
  return Constant(result, shape, isSplat);
}

LogicalResult Fold::afford(ArrayRef<int64_t> factors) const {
  std::optional<int64_t> work = countElements(factors);
  if (!work || (options.maxWork != 0 && uint64_t(*work) > options.maxWork))
    return decline("it takes more steps than max-work=" +
                   Twine(options.maxWork));
  return success();
}

LogicalResult Fold::requireRanks(ArrayRef<int64_t> ranks) const {
  bool match = std::equal(
      ranks.begin(), ranks.end(), inputs.begin(),
      [](int64_t rank, const Constant &input) { return input.rank() == rank; });
  return match ? success() : decline(why::shapes);
}

LogicalResult Fold::requireZeroPoints(unsigned first) const {
  auto isAllowed = [](const Constant &point) {
    return point.size() == 1 &&
           (point.format.isFloat()
                ? point.at<double>(0) == 0
                : point.format.width == 8 || point.at<Bits>(0) == 0);
  };
  bool allowed = llvm::all_of(llvm::drop_begin(inputs, first), isAllowed);
  return allowed ? success() : decline(why::zeroPoint);
}

} // namespace foldcheck::folders
