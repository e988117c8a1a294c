// TOSA's layout ops, which move elements without reading them.

#include "Rules.h"
#include "Strided.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace foldcheck::folders {

/// Replaces the op by a strided view of its input, read in the order of `box`,
/// which has as many elements as `shape`.
static LogicalResult replaceWithView(const Fold &fold, ArrayRef<int64_t> shape,
                                     ArrayRef<int64_t> box,
                                     ArrayRef<int64_t> strides,
                                     int64_t first = 0) {
  const Constant &input = fold.inputs[0];
  FailureOr<Constant> result = fold.allocateMoved(shape, input.isSplat());
  if (failed(result))
    return failure();
  if (result->isSplat())
    result->set(0, input.at<Bits>(first));
  else
    copyBox(result->mutableData(), computeStrides(box), input.data(first),
            strides, box, input.format.bytes());
  return fold.replace(result);
}

/// Copies all of `part` into `whole`, with its first element at `corner`.
static void paste(Constant &whole, const Constant &part,
                  ArrayRef<int64_t> corner) {
  if (whole.isSplat()) {
    whole.set(0, part.at<Bits>(0));
    return;
  }
  Shape strides = whole.strides();
  copyBox(whole.mutableData(offsetOf(corner, strides)), strides, part.data(),
          part.strides(), part.shape, whole.format.bytes());
}

static LogicalResult replaceReshaped(const Fold &fold, const Shape &shape) {
  Constant result = fold.inputs[0];
  if (result.format != fold.result)
    return fold.decline(why::types);
  if (countElements(shape) != result.size())
    return fold.decline(why::shapes);
  result.shape = shape;
  return fold.replace(ArrayRef(result));
}

static LogicalResult foldReshape(Fold &fold) {
  Shape shape = fold.inputs[1].integers();
  // One size may be -1, for whatever the others leave.
  if (int64_t *rest = llvm::find(shape, -1); rest != shape.end()) {
    *rest = 1;
    if (int64_t known = countElements(shape).value_or(0))
      *rest = fold.inputs[0].size() / known;
  }
  return replaceReshaped(fold, shape);
}

static LogicalResult foldTranspose(Fold &fold) {
  const Constant &input = fold.inputs[0];
  Shape order(cast<tosa::TransposeOp>(fold.op).getPerms());
  if (int64_t(order.size()) != input.rank() || !isPermutationVector(order))
    return fold.decline(why::shapes);
  auto shape = applyPermutation<int64_t>(input.shape, order);
  return replaceWithView(fold, shape, shape,
                         applyPermutation<int64_t>(input.strides(), order));
}

static LogicalResult foldReverse(Fold &fold) {
  const Constant &input = fold.inputs[0];
  uint32_t axis = cast<tosa::ReverseOp>(fold.op).getAxis();
  if (axis >= input.rank())
    return fold.decline(why::shapes);
  Shape strides = input.strides();
  int64_t last = (input.shape[axis] - 1) * strides[axis];
  strides[axis] = -strides[axis];
  return replaceWithView(fold, input.shape, input.shape, strides, last);
}

static LogicalResult foldSlice(Fold &fold) {
  const Constant &input = fold.inputs[0];
  Shape start = fold.inputs[1].integers(), shape = fold.inputs[2].integers();
  // The dialect lets a size of -1 take the rest of the axis.
  for (auto [size, first, whole] : llvm::zip(shape, start, input.shape))
    if (size == -1 && first >= 0)
      size = whole - first;
  if (!isInside(start, shape, input.shape))
    return fold.decline(why::shapes);
  Shape strides = input.strides();
  return replaceWithView(fold, shape, shape, strides, offsetOf(start, strides));
}

static LogicalResult foldTile(Fold &fold) {
  const Constant &input = fold.inputs[0];
  Shape multiples = fold.inputs[1].integers(), shape, box, strides;
  // Each axis becomes two, of which the outer one repeats the inner.
  for (auto [multiple, size, stride] :
       llvm::zip(multiples, input.shape, input.strides())) {
    shape.push_back(countElements({multiple, size}).value_or(0));
    box.append({multiple, size});
    strides.append({0, stride});
  }
  if (multiples.size() != input.shape.size() || llvm::is_contained(shape, 0))
    return fold.decline(why::shapes);
  return replaceWithView(fold, shape, box, strides);
}

static LogicalResult foldPad(Fold &fold) {
  const Constant &input = fold.inputs[0];
  Constant filler = fold.inputs[2];
  Shape padding = fold.inputs[1].integers(), shape = input.shape, corner;
  if (padding.size() != 2 * shape.size() || filler.size() != 1)
    return fold.decline(why::shapes);
  for (auto [index, amount] : llvm::enumerate(padding)) {
    if (amount < 0 ||
        llvm::AddOverflow(shape[index / 2], amount, shape[index / 2]))
      return fold.decline(why::shapes);
    if (index % 2 == 0)
      corner.push_back(amount);
  }
  FailureOr<Constant> result =
      fold.allocateMoved(shape, input.isSplat() && (shape == input.shape ||
                                                    input.isSameSplat(filler)));
  if (failed(result))
    return failure();
  filler.shape = shape;
  paste(*result, filler, Shape(shape.size()));
  paste(*result, input, corner);
  return fold.replace(result);
}

static LogicalResult foldConcat(Fold &fold) {
  const Constant &first = fold.inputs[0];
  uint32_t axis = cast<tosa::ConcatOp>(fold.op).getAxis();
  Shape shape = first.shape;
  int64_t total = 0;
  for (const Constant &part : fold.inputs) {
    if (axis >= part.rank() || part.rank() != first.rank())
      return fold.decline(why::shapes);
    shape[axis] = part.shape[axis];
    if (shape != part.shape || llvm::AddOverflow(total, shape[axis], total))
      return fold.decline(why::shapes);
  }
  shape[axis] = total;
  FailureOr<Constant> result = fold.allocateMoved(
      shape, llvm::all_of(fold.inputs, [&](const Constant &part) {
        return part.isSameSplat(first);
      }));
  if (failed(result))
    return failure();
  Shape corner(shape.size());
  for (const Constant &part : fold.inputs) {
    paste(*result, part, corner);
    corner[axis] += part.shape[axis];
  }
  return fold.replace(result);
}

void addLayoutRules(RuleTable &rules) {
  rules.beginFamily("layout");
  rules.constant("tosa.identity", [](Fold &fold) {
    return replaceReshaped(fold, fold.inputs[0].shape);
  });
  rules.constant("tosa.reshape", foldReshape);
  rules.constant("tosa.transpose", foldTranspose);
  rules.constant("tosa.reverse", foldReverse);
  rules.constant("tosa.slice", foldSlice);
  rules.constant("tosa.tile", foldTile);
  rules.constant("tosa.pad", foldPad);
  rules.constant("tosa.concat", foldConcat);
}

} // namespace foldcheck::folders
