#include "SizeRelations.h"

#include <foldcheck/oracle/Tensor.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

#include <numeric>

using namespace mlir;

namespace foldcheck::harness {

using oracle::Shape;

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

static void requireSum(SizeMap &sizes, int64_t sum, Shape terms) {
  terms.push_back(sum);
  sizes.require(terms, [](ArrayRef<int64_t> shrunk) {
    return std::reduce(shrunk.begin(), shrunk.end() - 1) == shrunk.back();
  });
}

static void requireEqualProducts(SizeMap &sizes, Shape left,
                                 ArrayRef<int64_t> right) {
  size_t split = left.size();
  llvm::append_range(left, right);
  sizes.require(left, [split](ArrayRef<int64_t> shrunk) {
    return oracle::sizeOf(shrunk.take_front(split)) ==
           oracle::sizeOf(shrunk.drop_front(split));
  });
}

/// Each run of axes that the reshape splits or merges keeps its own product.
static void relateReshape(tosa::ReshapeOp op, SizeMap &sizes) {
  Shape from(declaredShapeOf(op.getInput1())), to(declaredShapeOf(op));
  llvm::erase(from, ShapedType::kDynamic);
  llvm::erase(to, ShapedType::kDynamic);
  Shape left, right;
  for (size_t read = 0, written = 0;;) {
    bool isLeftShort = oracle::sizeOf(left) <= oracle::sizeOf(right);
    if (isLeftShort ? read == from.size() : written == to.size())
      return;
    if (isLeftShort)
      left.push_back(from[read++]);
    else
      right.push_back(to[written++]);
    if (oracle::sizeOf(left) == oracle::sizeOf(right)) {
      requireEqualProducts(sizes, std::exchange(left, {}), right);
      right.clear();
    }
  }
}

/// A slice that reached the end still does, and no other.
static void relateSlice(tosa::SliceOp op, SizeMap &sizes) {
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
static void relateConcat(tosa::ConcatOp op, SizeMap &sizes) {
  int64_t seam = 0;
  for (Value part : op.getInput1()) {
    int64_t length = declaredSizeOf(part, op.getAxis());
    if (ShapedType::isDynamic(length))
      return;
    requireSum(sizes, seam + length, {seam, length});
    seam += length;
  }
}

static void relatePad(tosa::PadOp op, SizeMap &sizes) {
  Shape padding = numbersIn(op.getPadding());
  for (size_t axis = 0; 2 * axis + 1 < padding.size(); ++axis)
    requireSum(sizes, declaredSizeOf(op, axis),
               {padding[2 * axis], declaredSizeOf(op.getInput1(), axis),
                padding[2 * axis + 1]});
}

static void relateTile(tosa::TileOp op, SizeMap &sizes) {
  for (auto [axis, multiple] : llvm::enumerate(numbersIn(op.getMultiples())))
    if (multiple > 0)
      requireEqualProducts(sizes,
                           {declaredSizeOf(op.getInput1(), axis), multiple},
                           declaredSizeOf(op, axis));
}

/// Whatever the kernel and padding, `outputs` more results along a spatial axis
/// take `inputs` more inputs.
static void relateSpatialAxis(Operation *op, size_t spatial, int64_t inputs,
                              int64_t outputs, SizeMap &sizes) {
  int64_t from = declaredSizeOf(op->getOperand(0), spatial + 1);
  int64_t to = declaredSizeOf(op->getResult(0), spatial + 1);
  sizes.require({from, to}, [=](ArrayRef<int64_t> shrunk) {
    return oracle::Wide{from - shrunk[0]} * outputs ==
           oracle::Wide{to - shrunk[1]} * inputs;
  });
}

static void relateWindow(Operation *op, SizeMap &sizes) {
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
    requireEqualProducts(sizes,
                         {declaredSizeOf(op->getOperand(1), 2),
                          declaredSizeOf(op->getOperand(1), 3)},
                         declaredSizeOf(op->getResult(0), 3));
}

static void relateResize(tosa::ResizeOp op, SizeMap &sizes) {
  for (Value parameter : op->getOperands().drop_front())
    for (int64_t number : numbersIn(parameter))
      sizes.keep(number);
  Shape scale = numbersIn(op.getScale());
  for (size_t spatial = 0; 2 * spatial + 1 < scale.size(); ++spatial)
    relateSpatialAxis(op, spatial, scale[2 * spatial + 1], scale[2 * spatial],
                      sizes);
}

static void relateFourier(Operation *op, SizeMap &sizes) {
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

void addSizeRelations(Operation *op, SizeMap &sizes) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](tosa::ReshapeOp op) { relateReshape(op, sizes); })
      .Case([&](tosa::SliceOp op) { relateSlice(op, sizes); })
      .Case([&](tosa::ConcatOp op) { relateConcat(op, sizes); })
      .Case([&](tosa::PadOp op) { relatePad(op, sizes); })
      .Case([&](tosa::TileOp op) { relateTile(op, sizes); })
      .Case([&](tosa::ResizeOp op) { relateResize(op, sizes); })
      .Case([&](tosa::TableOp op) {
        sizes.keep(declaredSizeOf(op.getTable(), 0));
      })
      .Case<tosa::FFT2dOp, tosa::RFFT2dOp>(
          [&](Operation *op) { relateFourier(op, sizes); })
      .Case<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
            tosa::TransposeConv2DOp, tosa::AvgPool2dOp, tosa::MaxPool2dOp>(
          [&](Operation *op) { relateWindow(op, sizes); });
}

} // namespace foldcheck::harness
