#include "Sizes.h"

#include "../../Tensor.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace foldcheck::oracle {

/// Empty for an unranked value.
static ArrayRef<int64_t> declaredShapeOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type ? type.getShape() : ArrayRef<int64_t>();
}

static int64_t declaredSizeOf(Value value, size_t axis) {
  ArrayRef<int64_t> shape = declaredShapeOf(value);
  return axis < shape.size() ? shape[axis] : ShapedType::kDynamic;
}

/// Empty if the shape is no constant.
static Shape numbersIn(Value shape) {
  DenseIntElementsAttr numbers;
  if (!matchPattern(shape, m_Constant(&numbers)))
    return {};
  return Shape(numbers.getValues<int64_t>());
}

/// Each run of axes that the reshape splits or merges keeps its own product.
void relateReshape(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::ReshapeOp>(operation);
  Shape from(declaredShapeOf(op.getInput1())), to(declaredShapeOf(op));
  llvm::erase(from, ShapedType::kDynamic);
  llvm::erase(to, ShapedType::kDynamic);
  Shape left, right;
  for (size_t read = 0, written = 0;;) {
    bool isLeftShort = sizeOf(left) <= sizeOf(right);
    if (isLeftShort ? read == from.size() : written == to.size())
      return;
    if (isLeftShort)
      left.push_back(from[read++]);
    else
      right.push_back(to[written++]);
    if (sizeOf(left) == sizeOf(right)) {
      sizes.requireEqualProducts(std::exchange(left, {}), right);
      right.clear();
    }
  }
}

/// A slice that reached the end still does, and no other.
void relateSlice(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::SliceOp>(operation);
  for (auto [start, length, whole] :
       llvm::zip(numbersIn(op.getStart()), declaredShapeOf(op),
                 declaredShapeOf(op.getInput1()))) {
    if (ShapedType::isDynamic(length) || ShapedType::isDynamic(whole))
      continue;
    bool reachesEnd = start + length == whole;
    sizes.require({start, length, whole}, [=](ArrayRef<int64_t> shrunk) {
      int64_t rest = shrunk[2] - shrunk[1] - shrunk[0];
      return reachesEnd ? rest == 0 : rest > 0;
    });
  }
}

/// The seams are sizes too, so that a slice that starts at one follows it.
void relateConcat(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::ConcatOp>(operation);
  int64_t seam = 0;
  for (Value part : op.getInput1()) {
    int64_t length = declaredSizeOf(part, op.getAxis());
    if (ShapedType::isDynamic(length))
      return;
    sizes.requireSum(seam + length, {seam, length});
    seam += length;
  }
}

void relatePad(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::PadOp>(operation);
  Shape padding = numbersIn(op.getPadding());
  for (size_t axis = 0; 2 * axis + 1 < padding.size(); ++axis)
    sizes.requireSum(declaredSizeOf(op, axis),
                     {padding[2 * axis], declaredSizeOf(op.getInput1(), axis),
                      padding[2 * axis + 1]});
}

void relateTile(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::TileOp>(operation);
  for (auto [axis, multiple] : llvm::enumerate(numbersIn(op.getMultiples())))
    if (multiple > 0)
      sizes.requireEqualProducts(
          {declaredSizeOf(op.getInput1(), axis), multiple},
          declaredSizeOf(op, axis));
}

/// Whatever the kernel and padding, `outputs` more results along a spatial axis
/// take `inputs` more inputs.
static void relateSpatialAxis(Operation *op, size_t spatial, int64_t inputs,
                              int64_t outputs, SizeRelations &sizes) {
  int64_t from = declaredSizeOf(op->getOperand(0), spatial + 1);
  int64_t to = declaredSizeOf(op->getResult(0), spatial + 1);
  sizes.require({from, to}, [=](ArrayRef<int64_t> shrunk) {
    return Wide{from - shrunk[0]} * outputs == Wide{to - shrunk[1]} * inputs;
  });
}

void relateWindow(Operation *op, SizeRelations &sizes) {
  bool isDepthwise = isa<tosa::DepthwiseConv2DOp>(op);
  ArrayRef<int64_t> strides = op->getAttrOfType<DenseI64ArrayAttr>("stride");
  for (auto [spatial, stride] : llvm::enumerate(strides)) {
    if (isa<tosa::TransposeConv2DOp>(op))
      relateSpatialAxis(op, spatial, 1, stride, sizes);
    else
      relateSpatialAxis(op, spatial, stride, 1, sizes);
    // A convolution's kernel is in the shape of its weights.
    if (!op->hasAttr("kernel"))
      sizes.keep(declaredSizeOf(op->getOperand(1), spatial + !isDepthwise));
  }
  if (isDepthwise)
    sizes.requireEqualProducts({declaredSizeOf(op->getOperand(1), 2),
                                declaredSizeOf(op->getOperand(1), 3)},
                               declaredSizeOf(op->getResult(0), 3));
}

void relateResize(Operation *operation, SizeRelations &sizes) {
  auto op = cast<tosa::ResizeOp>(operation);
  for (Value parameter : op->getOperands().drop_front())
    for (int64_t number : numbersIn(parameter))
      sizes.keep(number);
  Shape scale = numbersIn(op.getScale());
  for (size_t spatial = 0; 2 * spatial + 1 < scale.size(); ++spatial)
    relateSpatialAxis(op, spatial, scale[2 * spatial + 1], scale[2 * spatial],
                      sizes);
}

void relateFourier(Operation *op, SizeRelations &sizes) {
  int64_t width = declaredSizeOf(op->getOperand(0), 2);
  sizes.require({declaredSizeOf(op->getOperand(0), 1), width},
                [](ArrayRef<int64_t> shrunk) {
                  return llvm::all_of(shrunk, llvm::isPowerOf2_64);
                });
  if (isa<tosa::RFFT2dOp>(op))
    sizes.require({width, declaredSizeOf(op->getResult(0), 2)},
                  [](ArrayRef<int64_t> shrunk) {
                    return shrunk[0] / 2 + 1 == shrunk[1];
                  });
}

void relateTable(Operation *op, SizeRelations &sizes) {
  sizes.keep(declaredSizeOf(cast<tosa::TableOp>(op).getTable(), 0));
}

void wrapGatherIndices(Operation *op) {
  auto gather = cast<tosa::GatherOp>(op);
  auto constant = gather.getIndices().getDefiningOp<tosa::ConstOp>();
  auto indices =
      constant ? dyn_cast<DenseIntElementsAttr>(constant.getValues()) : nullptr;
  auto rows = dyn_cast<RankedTensorType>(gather.getValues().getType());
  if (!indices || !rows || rows.isDynamicDim(1))
    return;
  constant.setValuesAttr(
      indices.mapValues(indices.getElementType(), [&](const APInt &index) {
        return APInt(index.getBitWidth(), index.urem(rows.getDimSize(1)));
      }));
}

} // namespace foldcheck::oracle
