// How the vector ops follow operands that the reducer has cut short.

#include "Vector.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace foldcheck::oracle {

/// Empty for a scalar.
static Shape lanesOf(Value value) {
  auto type = dyn_cast<VectorType>(value.getType());
  return type ? Shape(type.getShape()) : Shape();
}

static void setResultLanes(Operation *op, ArrayRef<int64_t> shape) {
  for (Value result : op->getResults())
    if (auto type = dyn_cast<VectorType>(result.getType()))
      result.setType(VectorType::get(shape, type.getElementType()));
}

static void fitPosition(Operation *op, ArrayRef<int64_t> whole) {
  Shape position(
      op->getAttrOfType<DenseI64ArrayAttr>("static_position").asArrayRef());
  for (auto [index, size] : llvm::zip(position, whole))
    index = std::min(index, size - 1);
  op->setAttr("static_position", Builder(op).getDenseI64ArrayAttr(position));
  if (isa<vector::ExtractOp>(op))
    whole = whole.drop_front(std::min(position.size(), whole.size()));
  setResultLanes(op, whole);
}

/// Lowers each entry of a list to its limit, and gives the list.
static Shape capList(Operation *op, StringRef name, ArrayRef<int64_t> limits) {
  Shape list;
  for (auto [entry, limit] :
       llvm::zip(op->getAttrOfType<ArrayAttr>(name), limits))
    list.push_back(std::min(cast<IntegerAttr>(entry).getInt(), limit));
  op->setAttr(name, Builder(op).getI64ArrayAttr(list));
  return list;
}

static void fitExtractedSlice(Operation *op, Shape shape) {
  Shape room = shape, sizes = capList(op, "sizes", shape);
  for (auto [whole, left, size] : llvm::zip(shape, room, sizes))
    left -= whole = size;
  capList(op, "offsets", room);
  setResultLanes(op, shape);
}

static void fitInsertedSlice(Operation *op, ArrayRef<int64_t> part) {
  Shape room = lanesOf(op->getOperand(1));
  setResultLanes(op, room);
  for (int64_t &left : llvm::reverse(room))
    left -= part.empty() ? 1 : part.consume_back();
  capList(op, "offsets", room);
}

static void fitShuffle(vector::ShuffleOp op, Shape shape) {
  Shape second = lanesOf(op.getV2()), mask(op.getMask());
  if (shape.empty() || second.empty())
    return;
  for (int64_t &row : mask)
    row = std::min(row, shape[0] + second[0] - 1);
  op.setMask(mask);
  shape[0] = std::ssize(mask);
  setResultLanes(op, shape);
}

void fitVectorOp(Operation *op) {
  if (auto mask = dyn_cast<vector::MaskOp>(op)) {
    Block &body = op->getRegion(0).front();
    if (!mask.isEmpty())
      fitVectorOp(&body.front());
    for (auto [result, yielded] :
         llvm::zip(op->getResults(), body.back().getOperands()))
      result.setType(yielded.getType());
    return;
  }
  if (op->getNumOperands() == 0 || op->getNumResults() == 0)
    return;
  Shape first = lanesOf(op->getOperand(0)), own = lanesOf(op->getResult(0));
  Value last = op->getOperands().back();
  if (isa<vector::ExtractOp>(op)) {
    fitPosition(op, first);
  } else if (isa<vector::InsertOp>(op)) {
    fitPosition(op, lanesOf(op->getOperand(1)));
  } else if (isa<vector::ExtractStridedSliceOp>(op)) {
    fitExtractedSlice(op, first);
  } else if (isa<vector::InsertStridedSliceOp>(op)) {
    fitInsertedSlice(op, first);
  } else if (auto shuffle = dyn_cast<vector::ShuffleOp>(op)) {
    fitShuffle(shuffle, first);
  } else if (auto transpose = dyn_cast<vector::TransposeOp>(op)) {
    if (first.size() == transpose.getPermutation().size())
      setResultLanes(op, applyPermutation(first, transpose.getPermutation()));
  } else if (isa<vector::BroadcastOp>(op)) {
    for (auto [size, source] :
         llvm::zip(llvm::reverse(own), llvm::reverse(first)))
      size = source == 1 ? size : source;
    setResultLanes(op, own);
  } else if (isa<vector::ShapeCastOp>(op)) {
    if (sizeOf(own) != sizeOf(first))
      setResultLanes(op, sizeOf(first));
  } else if (isa<vector::MultiDimReductionOp, vector::ContractionOp,
                 vector::GatherOp>(op)) {
    setResultLanes(op, lanesOf(last));
  } else if (auto write = dyn_cast<vector::TransferWriteOp>(op)) {
    op->getResult(0).setType(write.getBase().getType());
  }
}

} // namespace foldcheck::oracle
