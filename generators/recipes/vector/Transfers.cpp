// The vector ops that read or write a tensor.

#include "Vector.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldcheck::generators {

namespace {
struct TransferDraft {
  /// `given` is the vector's shape, if that is settled.
  TransferDraft(StepBuilder &step, Sizes base, std::optional<Sizes> given,
                bool reads)
      : step(step), base(base) {
    if (!echo(given, reads)) {
      drawAxes(given, reads);
      drawStart();
      drawMask();
      return;
    }
    if (!step.choices().percent(policy.places.echoDiffers))
      return;
    unsigned part = step.choices().below(3);
    if (part == 0)
      step.choices().shuffle(axes);
    else if (part == 1)
      drawStart();
    if (part != 1)
      drawMask();
  }

  bool echo(std::optional<Sizes> given, bool reads) {
    auto model = echoedOp<mlir::VectorTransferOpInterface>(step);
    if (!model || model.getIndices().size() != base.size() ||
        (!reads && model.hasBroadcastDim()) ||
        (given && model.getVectorType().getShape() != *given) ||
        step.shapeOf(model.getBase()) != Sizes(base))
      return false;
    lanes = Shape(model.getVectorType().getShape());
    for (mlir::AffineExpr result : model.getPermutationMap().getResults()) {
      auto dim = llvm::dyn_cast<mlir::AffineDimExpr>(result);
      axes.push_back(dim ? int64_t{dim.getPosition()} : -1);
    }
    start = indicesOf(
        step, llvm::to_vector_of<mlir::OpFoldResult>(model.getIndices()));
    mask = model.getMask();
    return true;
  }

  void drawAxes(std::optional<Sizes> given, bool reads) {
    Choices &choices = step.choices();
    int64_t rank = std::ssize(base);
    int64_t count = given          ? std::ssize(*given)
                    : isRare(step) ? choices.between(0, rank)
                                   : drawLength(step, rank);
    axes = countingFrom(0, rank);
    if (!choices.percent(policy.places.minorIdentity))
      choices.shuffle(axes);
    axes.erase(axes.begin(), axes.end() - count);
    if (reads && choices.percent(policy.places.broadcastLane))
      axes.insert(axes.begin() + choices.below(axes.size() + 1), -1);
    bool isWhole = isPlain(step);
    for (auto [number, axis] : llvm::enumerate(axes))
      lanes.push_back(given      ? (*given)[number]
                      : axis < 0 ? step.drawSize()
                      : isWhole
                          ? base[axis]
                          : drawLength(step, base[axis]) +
                                choices.percent(policy.places.beyondAxis));
  }

  void drawStart() {
    Choices &choices = step.choices();
    start.clear();
    bool isAtOrigin = isPlain(step);
    for (auto [axis, size] : llvm::enumerate(base)) {
      const int64_t *found = llvm::find(axes, static_cast<int64_t>(axis));
      bool isAlong = found != axes.end();
      int64_t index =
          drawOffset(step, size - (isAlong ? lanes[found - axes.begin()] : 1));
      if (isAlong && choices.percent(policy.places.beyondAxis))
        index = choices.between(0, size);
      if (isAlong && choices.percent(policy.places.farStart))
        index = choices.pick<int64_t>(
            {-1, size + 1, int64_t{1} << 32, INT64_MAX, INT64_MIN});
      start.push_back(
          indexOf(step, isAtOrigin ? 0 : index, /*isDynamic=*/true));
    }
  }

  Shape maskShape() const {
    Shape shape;
    for (int64_t axis = 0; axis < std::ssize(base); ++axis)
      if (const int64_t *found = llvm::find(axes, axis); found != axes.end())
        shape.push_back(lanes[found - axes.begin()]);
    return shape;
  }

  void drawMask() {
    mask = !maskShape().empty() && !isPlain(step) &&
                   step.choices().percent(policy.places.hasMask)
               ? maskOperand(step, maskShape())
               : mlir::Value();
  }

  /// A read has padding, and a write has none.
  void emit(ValueList operands, mlir::Value padding) {
    // An axis beside the vector's must start inside.
    for (auto [axis, index, size] : llvm::enumerate(start, base))
      if (!llvm::is_contained(axes, static_cast<int64_t>(axis)) &&
          (index.value < 0 || index.value >= size))
        index = indexOf(step, 0, /*isDynamic=*/true);
    llvm::SmallVector<bool> inBounds;
    bool marks = step.choices().percent(policy.places.marksInBounds);
    for (auto [axis, count] : llvm::zip(axes, lanes))
      inBounds.push_back(
          marks && (axis < 0 || (start[axis].value >= 0 &&
                                 start[axis].value <= base[axis] - count)));
    step.set("in_bounds", step.builder().getBoolArrayAttr(inBounds));
    step.set("permutation_map", mapOfAxes(step, base.size(), axes));
    auto rank = static_cast<int32_t>(base.size());
    setSegments(step,
                {1, padding ? rank : 1, padding ? 1 : rank, mask ? 1 : 0});
    for (const Index &index : start)
      operands.push_back(index.operand);
    for (mlir::Value optional : {padding, mask})
      if (optional)
        operands.push_back(optional);
    emitMaskable(step, operands, mask ? Shape() : maskShape(),
                 /*takesPassThrough=*/padding && maskShape() == lanes);
  }

  StepBuilder &step;
  Shape base, lanes;
  /// For each axis of the vector, the tensor's, or -1 for a broadcast.
  Shape axes;
  Indices start;
  mlir::Value mask;
};
} // namespace

void buildTransferRead(StepBuilder &step) {
  TransferDraft transfer(step, step.shape(), std::nullopt, /*reads=*/true);
  addVectorResult(step, transfer.lanes);
  transfer.emit({step.lead()}, scalarOperand(step, 1));
}

void buildTransferWrite(StepBuilder &step) {
  mlir::Value vector = step.lead(), base = step.lead();
  unsigned slot = 1 - step.slotOfLead();
  size_t rank = step.shape().size();
  if (isTensor(base))
    vector = linkedIn(step, slot, containers::vector,
                      [&](Sizes other) { return other.size() <= rank; });
  else
    base = linkedOrFresh(step, slot, containers::tensor, drawLarger(step),
                         [&](Sizes other) { return other.size() >= rank; });
  TransferDraft transfer(step, step.shapeOf(base),
                         vector ? std::optional(step.shapeOf(vector))
                                : std::nullopt,
                         /*reads=*/false);
  step.addResultOfType(base.getType(), transfer.base);
  transfer.emit(
      {vector ? vector : vectorOperand(step, slot, transfer.lanes), base}, {});
}

void buildIndexedLanes(StepBuilder &step, bool scatters) {
  ValueList operands = {step.lead()};
  int64_t offset = 0, row = step.shape().back();
  for (int64_t size : step.shape())
    operands.push_back(indexHolding(step, offset = drawOffset(step, size - 1)));
  bool isRun = isOptional(step);
  Shape shape = {isRun      ? drawLength(step, row - offset)
                 : scatters ? drawLength(step, row)
                            : step.drawSize()};
  if (isRare(step))
    shape = drawFactors(step, shape[0], 2);
  mlir::Value mask = maskOperand(step, shape);
  Shape places = countingFrom(-offset, row - offset), indices;
  step.choices().shuffle(places);
  for (int64_t lane = 0; lane < oracle::sizeOf(shape); ++lane)
    indices.push_back(isRun                            ? lane
                      : !step.valueOf(mask)[lane].bits ? row + lane
                      : scatters ? places[lane]
                                 : step.choices().pick(places));
  mlir::Type listType = vectorOf(
      step, isRare(step) ? DataType::integer(32) : DataType::index(), shape);
  operands.push_back(
      isRun && listType == vectorOf(step, DataType::index(), shape[0]) &&
              step.mayAdd("vector.step") && isOptional(step)
          ? addHelper(step, "vector.step", {}, listType, shape)
          : fixedIntegers(step, listType, shape, indices));
  operands.append({mask, vectorOperand(step, 1, shape)});
  if (scatters) {
    step.addResultLikeLead(step.type());
    return step.emit(operands);
  }
  addVectorResult(step, shape);
  emitMaskable(step, operands, shape);
}

} // namespace foldcheck::generators
