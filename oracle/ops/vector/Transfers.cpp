// The ops that move lanes between vectors and tensors.

#include "Vector.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

namespace foldcheck::oracle {

/// One index for each axis of operand `base`, from the operands after it.
static Shape startInBase(Evaluation &e, unsigned base, size_t count) {
  unsigned next = base + 1;
  e.require(e.operands[base].shape().size() == count,
            "an operand has the wrong rank");
  return withDynamicEntries(e, Shape(count, ShapedType::kDynamic), next,
                            "an index");
}

namespace {
/// Where each lane of a transfer_read or transfer_write lies in the tensor.
class TransferLanes {
public:
  TransferLanes(Evaluation &e, unsigned baseOperand)
      : e(e), op(cast<VectorTransferOpInterface>(e.op)),
        base(e.operands[baseOperand].shape()),
        start(startInBase(e, baseOperand, op.getIndices().size())) {
    for (AffineExpr result : op.getPermutationMap().getResults()) {
      auto dim = dyn_cast<AffineDimExpr>(result);
      axes.push_back(dim ? dim.getPosition() : isBroadcast);
    }
    for (auto [axis, index, size] :
         llvm::enumerate(ArrayRef(start).take_front(base.size()),
                         base.take_front(start.size())))
      e.require(llvm::is_contained(axes, static_cast<int64_t>(axis)) ||
                    (index >= 0 && index < size),
                "an index beside the vector's axes is out of bounds");
  }

  /// A mask has the axes that are not broadcast, in the tensor's order.
  Shape placeInMask(Coordinates lane) const {
    Shape at;
    for (int64_t axis = 0; axis < std::ssize(base); ++axis)
      if (const int64_t *found = llvm::find(axes, axis); found != axes.end())
        at.push_back(lane[found - axes.begin()]);
    // With none of those, it has one lane.
    return at.empty() ? Shape{0} : at;
  }

  /// Nothing for a lane that is masked off, or that may be and is outside.
  std::optional<Shape> placeOf(Coordinates lane) {
    Shape inMask = placeInMask(lane);
    if (!isLaneActive(e, inMask) ||
        (op.getMask() &&
         !isLaneSet(e, e.operands[e.op->getNumOperands() - 1], inMask)))
      return std::nullopt;
    Shape at = start;
    bool isInside = true;
    for (auto [laneAxis, axis, offset] : llvm::enumerate(axes, lane)) {
      if (axis == isBroadcast)
        continue;
      if (Wide index = Wide{at[axis]} + offset;
          index >= 0 && index < base[axis]) {
        at[axis] += offset;
        continue;
      }
      e.require(!op.isDimInBounds(laneAxis),
                "an axis marked in_bounds is out of bounds");
      isInside = false;
    }
    return isInside ? std::optional(at) : std::nullopt;
  }

private:
  static constexpr int64_t isBroadcast = -1;

  Evaluation &e;
  VectorTransferOpInterface op;
  ArrayRef<int64_t> base;
  Shape start;
  /// For each axis of the vector, the tensor's.
  Shape axes;
};
} // namespace

static void transferRead(Evaluation &e) {
  TransferLanes lanes(e, 0);
  Tensor base = e.movedOperand(0);
  Element padding = e.movedOperand(
      1 + cast<vector::TransferReadOp>(e.op).getIndices().size())[0];
  produceEach(e, declaredShapeOf(e), [&](Coordinates lane) {
    ArrayRef<Tensor> masking = maskingOf(e);
    if (masking.size() > 1 && !isLaneActive(e, lanes.placeInMask(lane)))
      return e.carry(readAt(e, masking[1], lane), masking[1].type(),
                     e.resultType());
    std::optional<Shape> at = lanes.placeOf(lane);
    return at ? readAt(e, base, *at) : padding;
  });
}

static void transferWrite(Evaluation &e) {
  TransferLanes lanes(e, 1);
  Tensor vector = e.movedOperand(0), result = e.movedOperand(1);
  forEachPlace(e, vector.shape(), [&](Coordinates lane) {
    if (std::optional<Shape> at = lanes.placeOf(lane))
      writeAt(e, result, *at, readAt(e, vector, lane));
  });
  e.produce(result);
}

namespace {
/// The same for a gather or scatter. Both end in indices, a mask and a vector.
struct IndexedLanes {
  explicit IndexedLanes(Evaluation &e)
      : e(e), last(e.op->getNumOperands() - 1),
        start(startInBase(e, 0, last - 3)) {
    if (start.empty())
      e.unsupportedTypes();
  }

  /// Nothing for a lane that is masked off.
  std::optional<Shape> placeOf(Coordinates lane) const {
    const Tensor &indices = e.operands[last - 2];
    Element index = readAt(e, indices, lane);
    if (!isLaneSet(e, e.operands[last - 1], lane) ||
        !e.decides(index, "an index"))
      return std::nullopt;
    Shape at = start;
    Wide offset = indices.type().isBool() ? -Wide{index.bits}
                                          : indices.type().toInteger(index);
    at.back() = static_cast<int64_t>(
        std::clamp<Wide>(at.back() + offset, -1, INT64_MAX));
    return at;
  }

  Evaluation &e;
  unsigned last;
  Shape start;
};
} // namespace

static void gatherLanes(Evaluation &e) {
  IndexedLanes lanes(e);
  Tensor base = e.movedOperand(0), others = e.movedOperand(lanes.last);
  produceEach(e, declaredShapeOf(e), [&](Coordinates lane) {
    if (!isLaneActive(e, lane))
      return Element::poison();
    std::optional<Shape> at = lanes.placeOf(lane);
    return at ? readAt(e, base, *at) : readAt(e, others, lane);
  });
}

static void scatterLanes(Evaluation &e) {
  IndexedLanes lanes(e);
  Tensor result = e.movedOperand(0), vector = e.movedOperand(lanes.last);
  DenseSet<int64_t> written;
  forEachPlace(e, vector.shape(), [&](Coordinates lane) {
    std::optional<Shape> at = lanes.placeOf(lane);
    if (!at)
      return;
    writeAt(e, result, *at, readAt(e, vector, lane));
    e.require(e.stopped() || written.insert(at->back()).second,
              "two lanes have the same index");
  });
  e.produce(result);
}

void addVectorTransfers(Registry &ops) {
  ops.add("vector.transfer_read", {.meaning = transferRead});
  ops.add("vector.transfer_write",
          {.meaning = transferWrite, .traits = {.fitToSizes = fitVectorOp}});
  ops.add("vector.gather",
          {.meaning = gatherLanes, .traits = {.fitToSizes = fitVectorOp}});
  ops.add("vector.scatter", {.meaning = scatterLanes});
}

} // namespace foldcheck::oracle
