// TOSA's ops that move elements.

#include "Tosa.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <numeric>

namespace foldcheck::generators {

/// The dialect's spelling of a size that is left to inference.
static constexpr int64_t inferredSize = -1;

/// The shape of the first operand of the lead's producer, or else the lead's.
static Shape earlierShape(StepBuilder &step) {
  mlir::Operation *producer = step.lead().getDefiningOp();
  bool hasOperand = producer && producer->getNumOperands() > 0;
  return Shape(
      step.shapeOf(hasOperand ? producer->getOperand(0) : step.lead()));
}

/// An unused result of a shape op that holds a few small sizes. The caller
/// then takes slot 1, in a shape to suit, in place of the lead.
static mlir::Value computedShape(StepBuilder &step, Shape &sizes) {
  if (!step.graph.node(step.lead()).isLeaf())
    return {};
  for (mlir::Value value : llvm::ArrayRef(step.graph.scope).take_back(4)) {
    const GraphNode &node = step.graph.node(value);
    if (containerOf(value.getType()) != containers::shape || node.isLeaf())
      continue;
    sizes.clear();
    for (int64_t axis = 0; axis < node.tensor.size(); ++axis)
      sizes.push_back(static_cast<int64_t>(node.tensor[axis].bits));
    if (sizes.size() <= 6 &&
        llvm::all_of(sizes,
                     [](int64_t size) { return size > 0 && size < 10; }) &&
        oracle::sizeOf(sizes) <= 100)
      return value;
  }
  return {};
}

unsigned setAxis(StepBuilder &step) {
  auto axis = static_cast<int64_t>(step.choices().below(step.shape().size()));
  mlir::Operation *model = step.lead().getDefiningOp();
  auto earlier =
      model ? model->getAttrOfType<mlir::IntegerAttr>("axis") : nullptr;
  if (step.coincides() && earlier &&
      earlier.getInt() < std::ssize(step.shape()))
    axis = earlier.getInt();
  step.set("axis",
           step.builder().getI32IntegerAttr(static_cast<int32_t>(axis)));
  return axis;
}

static void buildConcat(StepBuilder &step) {
  unsigned axis = setAxis(step);
  unsigned count = 1 + step.choices().weighted(policy.layouts.concatOperands);
  for (unsigned slot = count; slot < Step::maxSlots; ++slot)
    if (step.step.slots[slot].source == Source::Result ||
        slot == step.slotOfLead())
      count = slot + 1;

  Shape total(step.shape());
  total[axis] = 0;
  llvm::SmallVector<mlir::Value, 4> inputs;
  for (unsigned slot = 0; slot < count; ++slot) {
    Shape shape(step.shape());
    mlir::Value input =
        slot == step.slotOfLead()
            ? step.lead()
            : step.linkedOperand(slot, [&](const GraphNode &node) {
                Shape other(node.tensor.shape());
                if (node.type != step.type() || other.size() != shape.size() ||
                    node.tensor.size() == 0 ||
                    containerOf(node.value.getType()) != containers::tensor)
                  return false;
                other[axis] = shape[axis];
                return other == shape;
              });
    if (!input) {
      shape[axis] = step.drawSize();
      input = step.tensorOperand(slot, step.type(), shape);
    }
    total[axis] += step.shapeOf(input)[axis];
    inputs.push_back(input);
  }
  step.addResult(step.type(), total);
  step.emit(inputs);
}

/// Before a maximum, models pad with the least value.
static Element drawFiller(DataType type, Choices &choices) {
  if (!choices.percent(policy.layouts.padsWithLeast))
    return drawNeutral(type, choices);
  return type.isFloat() ? elementNear(type, -type.format->largest())
                        : type.fromInteger(type.minInteger());
}

static void buildTosaPad(StepBuilder &step) {
  Shape shape(step.shape()), padding;
  // Models pad only between the batch and the channels.
  bool isSpatial = shape.size() > 2 && step.coincides();
  unsigned rate = step.choices().pick(policy.layouts.padRates);
  for (auto [axis, size] : llvm::enumerate(shape))
    for (int side = 0; side < 2; ++side) {
      bool isPadded = step.choices().percent(rate) &&
                      oracle::sizeOf(shape) < 150 &&
                      !(isSpatial && (axis == 0 || axis + 1 == shape.size()));
      padding.push_back(
          isPadded ? 1 + step.choices().weighted(policy.layouts.padAmount) : 0);
      size += padding.back();
    }
  DataType type = step.type();
  mlir::Value filler =
      step.coincides()
          ? step.fixedOperand(
                step.tensorType(type, {1}),
                Tensor::splat(type, {1}, drawFiller(type, step.choices())))
          : step.parameter(type);
  step.addResult(type, shape);
  step.emit({step.lead(), step.shapeOperand(padding), filler});
}

/// Deals the prime factors of `count` out to the axes.
static Shape factorize(int64_t count, unsigned rank, Choices &choices) {
  Shape shape(rank, 1);
  for (int64_t factor = 2; count > 1; ++factor)
    for (; count % factor == 0; count /= factor)
      shape[choices.below(rank)] *= factor;
  return shape;
}

static Shape drawTosaReshape(StepBuilder &step) {
  Choices &choices = step.choices();
  const Wants &wants = step.graph.resultWants[step.index];
  int64_t count = oracle::sizeOf(step.shape());
  auto rank =
      std::clamp<unsigned>(choices.below(5), wants.minRank, wants.maxRank);
  Shape shape = factorize(count, std::max<unsigned>(rank, count > 1), choices);
  if (step.coincides()) {
    Shape similar = choices.percent(policy.layouts.reshapeReturns)
                        ? earlierShape(step)
                        : Shape(step.shape());
    // Only axes of size 1 come or go, or the sizes change places.
    unsigned change = choices.weighted(policy.layouts.reshapeChange);
    if (change == 1)
      llvm::erase(similar, 1);
    else if (change == 2)
      similar.insert(similar.begin() + choices.below(similar.size() + 1), 1);
    else if (change == 3)
      choices.shuffle(similar);
    if (oracle::sizeOf(similar) == count && similar.size() >= wants.minRank &&
        similar.size() <= wants.maxRank)
      shape = similar;
  }
  return shape;
}

static void buildReshape(StepBuilder &step) {
  Shape shape;
  if (mlir::Value computed = computedShape(step, shape)) {
    step.addResult(step.type(), shape);
    step.emit({step.tensorOperand(1, step.type(), {oracle::sizeOf(shape)}),
               computed});
    return;
  }
  shape = drawTosaReshape(step);
  step.addResult(step.type(), shape);
  if (step.has(Feature::InferredSizes) && !shape.empty())
    shape[step.choices().below(shape.size())] = inferredSize;
  step.emit({step.lead(), step.shapeOperand(shape)});
}

static void buildReverse(StepBuilder &step) {
  setAxis(step);
  step.addResult(step.type(), step.shape());
  step.emit({step.lead()});
}

/// The positions along an axis at which the lead's producer may have joined
/// its operands, and the two ends.
static Shape seamsOf(StepBuilder &step, size_t axis) {
  int64_t size = step.shape()[axis];
  Shape seams = {0, size};
  mlir::Operation *producer = step.lead().getDefiningOp();
  if (!producer)
    return seams;
  int64_t position = 0;
  for (mlir::Value operand : producer->getOperands()) {
    const Tensor &tensor = step.graph.node(operand).tensor;
    if (containerOf(operand.getType()) == containers::shape) {
      // Amounts before and after each axis.
      if (tensor.size() == 2 * std::ssize(step.shape()))
        seams.append({static_cast<int64_t>(tensor[2 * axis].bits),
                      size - static_cast<int64_t>(tensor[2 * axis + 1].bits)});
    } else if (tensor.shape().size() == step.shape().size()) {
      seams.push_back(position += tensor.shape()[axis]);
    }
  }
  llvm::erase_if(seams, [&](int64_t seam) { return seam < 0 || seam > size; });
  return seams;
}

static void buildSlice(StepBuilder &step) {
  Choices &choices = step.choices();
  Shape starts, shape, sizes;
  unsigned wholeRate = choices.pick(policy.layouts.wholeAxisRates);
  for (auto [axis, extent] : llvm::enumerate(step.shape())) {
    Shape seams = seamsOf(step, axis);
    auto drawCut = [&, extent = extent] {
      int64_t cut = choices.between(0, extent);
      return step.coincides() ? choices.pick(seams) : cut;
    };
    int64_t begin = drawCut(), end = drawCut();
    if (begin > end)
      std::swap(begin, end);
    if (choices.percent(wholeRate))
      begin = 0, end = extent;
    begin = std::min(begin, extent - 1);
    end = std::max(end, begin + 1);
    starts.push_back(begin);
    shape.push_back(end - begin);
    bool isInferred = end == extent && step.has(Feature::InferredSizes) &&
                      choices.percent(policy.layouts.inferredSliceSize);
    sizes.push_back(isInferred ? inferredSize : end - begin);
  }
  step.addResult(step.type(), shape);
  step.emit({step.lead(), step.shapeOperand(starts), step.shapeOperand(sizes)});
}

static void buildTile(StepBuilder &step) {
  Shape shape(step.shape()), multiples;
  mlir::Value input = step.lead(), computed = computedShape(step, multiples);
  if (computed) {
    shape.assign(multiples.size(), 1);
    shape.back() = step.drawSize();
    input = step.tensorOperand(1, step.type(), shape);
  } else {
    multiples.clear();
  }
  for (auto [axis, size] : llvm::enumerate(shape)) {
    if (!computed)
      multiples.push_back(
          oracle::sizeOf(shape) < 70
              ? 1 + step.choices().weighted(policy.layouts.tileMultiple)
              : 1);
    size *= multiples[axis];
  }
  step.addResult(step.type(), shape);
  step.emit({input, computed ? computed : step.shapeOperand(multiples)});
}

static void buildTranspose(StepBuilder &step) {
  llvm::SmallVector<int32_t> permutation(step.shape().size());
  std::iota(permutation.begin(), permutation.end(), 0);
  if (!step.choices().percent(policy.layouts.identityPermutation))
    step.choices().shuffle(permutation);
  auto previous =
      llvm::cast_if_present<mlir::tosa::TransposeOp>(step.previousOfKind());
  if (step.coincides() && previous &&
      previous.getPerms().size() == permutation.size()) {
    // Undo it further down its strand, and repeat it on another.
    bool undoes =
        step.lead().getDefiningOp()
            ? !step.choices().percent(policy.layouts.permutationRepeats)
            : false;
    for (auto [to, from] : llvm::enumerate(previous.getPerms()))
      permutation[undoes ? from : to] =
          undoes ? static_cast<int32_t>(to) : from;
  }
  Shape shape;
  for (int32_t axis : permutation)
    shape.push_back(step.shape()[axis]);
  step.set("perms", step.builder().getDenseI32ArrayAttr(permutation));
  step.addResult(step.type(), shape);
  step.emit({step.lead()});
}

static void buildIdentity(StepBuilder &step) {
  step.addResult(step.type(), step.shape());
  step.emit({step.lead()});
}

static mlir::Value indicesOperand(StepBuilder &step, int64_t count) {
  bool isWide = step.has(Feature::WideTypes) && step.option(2);
  return step.tensorOperand(1, DataType::integer(isWide ? 64 : 32),
                            {step.shape()[0], count});
}

static void buildGather(StepBuilder &step) {
  int64_t count = step.drawSize();
  step.addResult(step.type(), {step.shape()[0], count, step.shape()[2]});
  step.emit({step.lead(), indicesOperand(step, count)});
}

static void buildScatter(StepBuilder &step) {
  int64_t count = std::min(step.drawSize(), step.shape()[1]);
  step.addResult(step.type(), step.shape());
  step.emit({step.lead(), indicesOperand(step, count),
             step.tensorOperand(2, step.type(),
                                {step.shape()[0], count, step.shape()[2]})});
}

static std::optional<OperandDomain>
indicesDomain(mlir::Operation *op, unsigned operand,
              llvm::ArrayRef<int64_t> values) {
  if (operand != 1 || values.size() != 3)
    return std::nullopt;
  return OperandDomain{.high = values[1] - 1,
                       .isDistinct = llvm::isa<mlir::tosa::ScatterOp>(op)};
}

void addTosaLayout(Recipes &recipes) {
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &),
                 unsigned minRank) -> Recipe & {
    return recipes.add(Recipe{.name = ("tosa." + name).str(),
                              .family = "tosa layout",
                              .build = withStepBuilder(build),
                              .usualTypes = types::tosaData,
                              .widerTypes = types::tosaAny,
                              .minRank = minRank});
  };
  Recipe &concat = add("concat", buildConcat, 1);
  concat.slots = concat.peers = 3;
  add("pad", buildTosaPad, 1);
  Recipe &reshape = add("reshape", buildReshape, 0);
  reshape.keepsRank = false;
  reshape.takesComputedShape = true;
  add("reverse", buildReverse, 1);
  add("slice", buildSlice, 1);
  add("tile", buildTile, 1).takesComputedShape = true;
  add("transpose", buildTranspose, 1);
  add("identity", buildIdentity, 0);
  for (bool scatters : {false, true}) {
    Recipe &recipe = scatters ? add("scatter", buildScatter, 3)
                              : add("gather", buildGather, 3);
    recipe.usualTypes &= ~types::i1;
    recipe.maxRank = 3;
    recipe.slots = scatters ? 3 : 2;
    recipe.domain = indicesDomain;
  }
}

} // namespace foldcheck::generators
