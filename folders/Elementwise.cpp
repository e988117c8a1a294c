#include "Elementwise.h"

#include "Strided.h"

using namespace mlir;

namespace foldcheck::folders {

/// TOSA stretches sizes of one; the Elementwise trait wants equal shapes.
static std::optional<Shape> commonShape(Operation *op,
                                        ArrayRef<Constant> operands) {
  bool broadcasts = !op->hasTrait<OpTrait::Elementwise>();
  Shape shape = operands.front().shape;
  for (const Constant &operand : operands.drop_front()) {
    if (operand.shape.size() != shape.size())
      return std::nullopt;
    for (auto [size, other] : llvm::zip_equal(shape, operand.shape)) {
      if (broadcasts && size == 1)
        size = other;
      if (size != other && !(broadcasts && other == 1))
        return std::nullopt;
    }
  }
  return shape;
}

namespace {

/// Gives an operand's elements in the result's order, a chunk at a time.
class ChunkReader {
public:
  ChunkReader(const Constant &operand, const Constant &result)
      : operand(operand), shape(result.shape),
        isContiguous(operand.storedSize() == result.storedSize()) {}

  const char *read(int64_t first, int64_t count) {
    if (isContiguous)
      return operand.data(first);
    if (operand.isSplat() && first > 0)
      return buffer;
    Shape strides = operand.strides(), index = indexAt(first, shape);
    int64_t bytes = operand.format.bytes();
    for (int64_t done = 0; done < count;) {
      int64_t run = std::min(count - done, shape.back() - index.back());
      copyRun(buffer + done * bytes, 1, operand.data(offsetOf(index, strides)),
              strides.back(), run, bytes);
      done += run;
      index.back() += run - 1;
      advance(index, shape);
    }
    return buffer;
  }

private:
  const Constant &operand;
  ArrayRef<int64_t> shape;
  bool isContiguous;
  char buffer[chunkSize * sizeof(Bits)];
};

} // namespace

FailureOr<Constant> detail::mapChunks(const Fold &fold, size_t arity,
                                      ChunkKernel kernel) {
  ArrayRef<Constant> operands = ArrayRef(fold.inputs).take_front(arity);
  std::optional<Shape> shape = commonShape(fold.op, operands);
  if (!shape)
    return fold.decline(why::shapes);
  FailureOr<Constant> result = fold.allocate(
      *shape, llvm::all_of(operands, std::mem_fn(&Constant::isSplat)));
  if (failed(result))
    return failure();

  SmallVector<ChunkReader, maxOperands> readers;
  for (const Constant &operand : operands)
    readers.emplace_back(operand, *result);
  for (int64_t first = 0, size = result->storedSize(); first < size;
       first += chunkSize) {
    int64_t count = std::min(chunkSize, size - first);
    const char *chunks[maxOperands];
    for (size_t i = 0; i < arity; ++i)
      chunks[i] = readers[i].read(first, count);
    StringRef reason = kernel(chunks, count, result->mutableData(first));
    if (!reason.empty())
      return fold.decline(reason);
  }
  return result;
}

LogicalResult foldFloatAbs(Fold &fold) {
  return fold.replace(
      mapLanes<Bits>(fold, [layout = *fold.result.floats](Bits a) {
        return withSign(layout, a, /*negative=*/false).value;
      }));
}

LogicalResult foldFloatNegate(Fold &fold) {
  auto negate = [layout = *fold.result.floats](Bits a) {
    return withSign(layout, a, !(a & layout.signBit));
  };
  return fold.replace(mapLanes<Bits>(fold, negate, why::unrepresentable));
}

void setSignedness(Fold &fold, bool isSigned) {
  for (Constant &input : fold.inputs)
    input.format.isSigned = isSigned;
}

} // namespace foldcheck::folders
