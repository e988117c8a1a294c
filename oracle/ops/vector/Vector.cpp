// The vector dialect: the ops that move lanes, and masks.

#include "Vector.h"

#include "../../ControlFlow.h"
#include "../../Elementwise.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void producePoisonVector(Evaluation &e) {
  e.produce(
      Tensor::splat(e.resultType(), declaredShapeOf(e), Element::poison()));
}

static void broadcastVector(Evaluation &e) {
  ArrayRef<int64_t> source = e.operands[0].shape();
  produceMoved(e, declaredShapeOf(e), [&](Shape &at) {
    at.erase(at.begin(), at.end() - std::min(source.size(), at.size()));
    for (auto [index, size] : llvm::zip(at, source))
      index = size == 1 ? 0 : index;
  });
}

/// The position in operand `whole`, whose dynamic entries follow that operand.
/// Nothing if one is poison or out of bounds.
static std::optional<Shape> positionInVector(Evaluation &e, unsigned whole) {
  Shape position(
      e.op->getAttrOfType<DenseI64ArrayAttr>("static_position").asArrayRef());
  unsigned next = whole + 1;
  for (auto [index, size] : llvm::zip(position, e.operands[whole].shape())) {
    if (ShapedType::isDynamic(index)) {
      if (e.operands[next][0].isPoison())
        return std::nullopt;
      index = static_cast<int64_t>(e.parameter(next++, "a position"));
    }
    if (index < 0 || index >= size)
      return std::nullopt;
  }
  return position;
}

static void extractFromVector(Evaluation &e) {
  std::optional<Shape> position = positionInVector(e, 0);
  if (!position)
    return producePoisonVector(e);
  // The result may have axes of size 1 in place of a scalar.
  ArrayRef<int64_t> source = e.operands[0].shape();
  produceMoved(e, source.drop_front(std::min(position->size(), source.size())),
               [&](Shape &at) {
                 at.insert(at.begin(), position->begin(), position->end());
               });
  if (!e.stopped() && e.results[0].size() == sizeOf(declaredShapeOf(e)))
    e.results[0] = e.results[0].reshaped(declaredShapeOf(e));
}

/// Writes operand 0 into the last axes of operand 1, from `start` on.
static void insertAtOffsets(Evaluation &e, Shape start) {
  Tensor part = e.movedOperand(0), result = e.movedOperand(1);
  start.resize(result.rank());
  forEachPlace(e, part.shape(), [&](Coordinates at) {
    Shape to = start;
    for (auto [index, offset] : llvm::zip(llvm::reverse(to), llvm::reverse(at)))
      index += offset;
    writeAt(e, result, to, readAt(e, part, at));
  });
  e.produce(result);
}

static void insertIntoVector(Evaluation &e) {
  if (std::optional<Shape> position = positionInVector(e, 1))
    return insertAtOffsets(e, *position);
  producePoisonVector(e);
}

/// The verifier admits no stride but 1.
static Shape stridedOffsetsOf(Evaluation &e) {
  Shape offsets;
  for (const APInt &offset :
       e.op->getAttrOfType<ArrayAttr>("offsets").getAsValueRange<IntegerAttr>())
    offsets.push_back(offset.getSExtValue());
  return offsets;
}

static void extractStridedSlice(Evaluation &e) {
  Shape offsets = stridedOffsetsOf(e);
  produceMoved(e, declaredShapeOf(e), [&](Shape &at) {
    for (auto [index, offset] : llvm::zip(at, offsets))
      index += offset;
  });
}

static void transposeVector(Evaluation &e) {
  ArrayRef<int64_t> order = cast<vector::TransposeOp>(e.op).getPermutation();
  produceMoved(e, declaredShapeOf(e), [&](Shape &at) {
    for (auto [axis, index] : llvm::zip(order, Shape(at)))
      at[axis] = index;
  });
}

/// Operands 0 and 1, with one lane on one axis in place of no axis.
static std::array<Tensor, 2> pairOfVectors(Evaluation &e) {
  std::array<Tensor, 2> pair = {e.movedOperand(0), e.movedOperand(1)};
  for (Tensor &vector : pair)
    if (vector.rank() == 0)
      vector = vector.reshaped({1});
  return pair;
}

static void shuffleVectors(Evaluation &e) {
  ArrayRef<int64_t> mask = cast<vector::ShuffleOp>(e.op).getMask();
  std::array<Tensor, 2> pair = pairOfVectors(e);
  produceEach(e, declaredShapeOf(e), [&](Coordinates at) {
    Shape from(at);
    from[0] = mask[at[0]];
    if (from[0] < 0)
      return Element::poison();
    bool isSecond = from[0] >= pair[0].shape()[0];
    from[0] -= isSecond ? pair[0].shape()[0] : 0;
    return readAt(e, pair[isSecond], from);
  });
}

static void interleaveVectors(Evaluation &e) {
  std::array<Tensor, 2> pair = pairOfVectors(e);
  produceEach(e, declaredShapeOf(e), [&](Coordinates at) {
    Shape from(at);
    from.back() /= 2;
    return readAt(e, pair[at.back() % 2], from);
  });
}

static void deinterleaveVector(Evaluation &e) {
  for (int64_t parity : {0, 1})
    produceMoved(e, declaredShapeOf(e),
                 [&](Shape &at) { at.back() = 2 * at.back() + parity; });
}

static void vectorToElements(Evaluation &e) {
  Tensor source = e.movedOperand(0);
  for (int64_t index = 0; index < source.size(); ++index)
    e.produce(Tensor::splat(source.type(), {}, source[index]));
}

/// A vector of no axes has one bound.
static void produceBoxMask(Evaluation &e, ArrayRef<int64_t> bounds) {
  produceEach(e, declaredShapeOf(e), [&](Coordinates at) {
    return Element{at.empty() ? bounds[0] > 0
                              : llvm::equal(at, bounds, std::less<>())};
  });
}

static void createMask(Evaluation &e) {
  Shape bounds;
  for (auto [index, bound] : llvm::enumerate(e.operands)) {
    if (bound[0].isPoison())
      return producePoisonVector(e);
    bounds.push_back(static_cast<int64_t>(e.parameter(index, "a bound")));
  }
  produceBoxMask(e, bounds);
}

static void runUnderMask(Evaluation &e) {
  auto op = cast<vector::MaskOp>(e.op);
  Tensors yielded = e.runPredicated(op.getMaskRegion());
  if (e.stopped() || !op.isEmpty() || !op.hasPassthru()) {
    e.results = std::move(yielded);
    return;
  }
  if (yielded.size() != 1)
    return e.unsupportedTypes();
  mapLanes(e, {e.operands[0], yielded[0], e.operands[1]}, {Domain::Raw},
           selectLane);
}

static std::optional<AttributeTraits> vectorAttribute(NamedAttribute named) {
  auto flags = dyn_cast<ArrayAttr>(named.getValue());
  if (named.getName() != "in_bounds" || !flags)
    return std::nullopt;
  Attribute none = Builder(flags.getContext())
                       .getBoolArrayAttr(SmallVector<bool>(flags.size()));
  return flags == none ? AttributeTraits()
                       : AttributeTraits{"in-bounds", {none}};
}

void addVectorDialect(Registry &ops) {
  ops.load<vector::VectorDialect>(
      {.attribute = vectorAttribute,
       .harmlessPasses = {"lower-vector-mask", "lower-vector-multi-reduction",
                          "lower-vector-to-from-elements-to-shuffle-tree"}});
  auto add = [&](StringRef name, Meaning meaning, OpTraits traits = {}) {
    traits.fitToSizes = fitVectorOp;
    ops.add(name, {.meaning = std::move(meaning), .traits = std::move(traits)});
  };
  add("vector.broadcast", broadcastVector);
  add("vector.extract", extractFromVector);
  add("vector.insert", insertIntoVector);
  add("vector.extract_strided_slice", extractStridedSlice);
  add("vector.insert_strided_slice",
      [](Evaluation &e) { insertAtOffsets(e, stridedOffsetsOf(e)); });
  add("vector.transpose", transposeVector, {.axisAttributes = {"permutation"}});
  add("vector.shuffle", shuffleVectors);
  add("vector.interleave", interleaveVectors);
  add("vector.deinterleave", deinterleaveVector);
  add("vector.from_elements", produceFromElements);
  add("vector.to_elements", vectorToElements);
  add("vector.shape_cast",
      [](Evaluation &e) { produceReshaped(e, declaredShapeOf(e)); });
  add("vector.bitcast", [](Evaluation &e) {
    e.produce(reinterpretOperand(e, declaredShapeOf(e)));
  });
  add("vector.step", [](Evaluation &e) {
    produceEach(e, declaredShapeOf(e), [&](Coordinates at) {
      return e.resultType().fromInteger(at[0]);
    });
  });
  add("vector.constant_mask", [](Evaluation &e) {
    produceBoxMask(e, cast<vector::ConstantMaskOp>(e.op).getMaskDimSizes());
  });
  add("vector.create_mask", createMask);
  add("vector.mask", runUnderMask, {.regions = RegionKind::Predicated});
  add("vector.yield", handOn);
  addVectorArithmetic(ops);
  addVectorTransfers(ops);
}

} // namespace foldcheck::oracle
