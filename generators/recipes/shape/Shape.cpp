// The shape dialect. Random numbers make no shapes, so these recipes keep a
// lead only if it is a link that suits, and choose all other operands' values.

#include <foldcheck/generators/recipes/Places.h>

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldcheck::generators {

using mlir::shape::ShapeType;
using mlir::shape::SizeType;
using mlir::shape::WitnessType;
using NodeFilter = llvm::function_ref<bool(const GraphNode &)>;

/// Nothing unless all are known and small, and none is negative.
static std::optional<Shape> extentsIn(const GraphNode &node) {
  Shape extents;
  if (!node.isDrawn || node.tensor.size() > 6)
    return std::nullopt;
  for (int64_t axis = 0; axis < node.tensor.size(); ++axis) {
    if (!node.tensor[axis].isKnown() || node.tensor[axis].bits > 1000)
      return std::nullopt;
    extents.push_back(static_cast<int64_t>(node.tensor[axis].bits));
  }
  return extents;
}

static Shape extentsOf(StepBuilder &step, mlir::Value value) {
  return extentsIn(step.graph.node(value)).value_or(Shape());
}

static mlir::Value suitableLink(StepBuilder &step, unsigned slot,
                                NodeFilter suits) {
  auto accept = [&](const GraphNode &node) {
    return node.isDrawn && suits(node);
  };
  mlir::Value value =
      slot == step.slotOfLead() && accept(step.graph.node(step.lead()))
          ? step.lead()
          : step.linkedOperand(slot, accept);
  if (value)
    step.graph.node(value).isFixed = true;
  return value;
}

/// A leaf that later steps may share. Only builtin types are arguments.
static mlir::Value sharedLeaf(StepBuilder &step, unsigned slot, mlir::Type type,
                              llvm::ArrayRef<int64_t> shape,
                              llvm::ArrayRef<int64_t> values) {
  GraphNode &leaf = step.graph.node(fixedIntegers(step, type, shape, values));
  bool isArgument =
      step.graph.canAddArguments && containerOf(type) != containers::opaque &&
      step.step.slots[slot % Step::maxSlots].source == Source::Argument;
  leaf.source =
      isArgument || !isStatic(type) ? Source::Argument : Source::Dense;
  leaf.isParameter = false;
  step.graph.scope.push_back(leaf.value);
  return leaf.value;
}

static mlir::Type extentTensorType(StepBuilder &step, int64_t rank) {
  return step.tensorType(DataType::index(), rank);
}

static mlir::Value freshExtents(StepBuilder &step, unsigned slot,
                                const Shape &extents, bool isOpaque) {
  int64_t rank = std::ssize(extents);
  bool mayBeOpen = step.graph.canAddArguments;
  mlir::Type type = extentTensorType(
      step, mayBeOpen && isRare(step) ? mlir::ShapedType::kDynamic : rank);
  if (isOpaque || isRare(step))
    type = step.builder().getType<ShapeType>();
  if (!mayBeOpen || !step.mayAdd("shape.shape_of") || !isRare(step) ||
      oracle::sizeOf(extents) > 64)
    return sharedLeaf(step, slot, type, rank, extents);
  Shape written = extents;
  for (int64_t &size : written)
    size = isOptional(step) ? mlir::ShapedType::kDynamic : size;
  mlir::Value tensor = step.operandOfType(
      slot, step.tensorType(DataType::integer(8), written), extents);
  return addHelper(step, "shape.shape_of", tensor, type, rank);
}

namespace {
/// How a further shape must go with those before it.
enum class Kinship { Any, Broadcasts, Equals };
} // namespace

static bool isKin(const Shape &a, const Shape &b, Kinship kinship) {
  if (kinship != Kinship::Broadcasts)
    return kinship == Kinship::Any || a == b;
  return llvm::all_of(llvm::zip(llvm::reverse(a), llvm::reverse(b)),
                      [](auto sizes) {
                        auto [x, y] = sizes;
                        return x == y || x == 1 || y == 1;
                      });
}

/// `model`, or a shape that nearly is it.
static Shape drawExtents(StepBuilder &step, Shape model) {
  auto extent = [&] {
    return step.choices().pick<int64_t>({1, 1, 2, 3, 5, 0});
  };
  if (isOptional(step)) {
    size_t rank = step.choices().below(4);
    while (model.size() < rank)
      model.insert(model.begin(), extent());
    model.erase(model.begin(), model.end() - rank);
  }
  for (int64_t &size : model)
    size = isRare(step) ? extent() : size;
  return model;
}

static ValueList extentsOperands(StepBuilder &step, unsigned count,
                                 Kinship kinship = Kinship::Any,
                                 bool isOpaque = false) {
  ValueList operands(count);
  llvm::SmallVector<Shape> chosen;
  auto fits = [&](const Shape &extents) {
    return llvm::all_of(chosen, [&](const Shape &other) {
      return isKin(extents, other, kinship);
    });
  };
  for (unsigned turn = 0; turn < count; ++turn) {
    unsigned slot = (step.slotOfLead() + turn) % count;
    mlir::Value &operand = operands[slot] = suitableLink(
        step, turn ? slot : step.slotOfLead(), [&](const GraphNode &node) {
          mlir::Type type = node.value.getType();
          std::optional<Shape> extents = extentsIn(node);
          return (llvm::isa<ShapeType>(type) ||
                  (!isOpaque && mlir::shape::isExtentTensorType(type))) &&
                 extents && fits(*extents);
        });
    if (!operand) {
      Shape model = turn ? chosen[0] : Shape{2, 3};
      Shape extents =
          drawExtents(step, turn ? model : drawExtents(step, model));
      operand =
          freshExtents(step, slot, fits(extents) ? extents : model, isOpaque);
    }
    chosen.push_back(extentsOf(step, operand));
  }
  return operands;
}

static unsigned drawShapeCount(StepBuilder &step, unsigned least) {
  return std::max(least,
                  1 + step.choices().weighted(policy.layouts.concatOperands));
}

/// A size or an index from `low` to `high`.
static mlir::Value extentOperand(StepBuilder &step, unsigned slot, int64_t low,
                                 int64_t high, bool takesSize = true,
                                 bool takesIndex = true) {
  if (mlir::Value linked = suitableLink(step, slot, [&](const GraphNode &node) {
        mlir::Type type = node.value.getType();
        if (!(type.isIndex() ? takesIndex
                             : takesSize && llvm::isa<SizeType>(type)))
          return false;
        auto value = static_cast<int64_t>(node.tensor[0].bits);
        return node.tensor[0].isKnown() && value >= low && value <= high;
      }))
    return linked;
  int64_t value = step.valueChoices.between(std::max<int64_t>(low, -7),
                                            std::min<int64_t>(high, 7));
  if (isRare(step))
    value = std::clamp(step.valueChoices.pick<int64_t>(
                           {0, 1, -1, int64_t{1} << 31, INT64_MAX, INT64_MIN}),
                       low, high);
  bool isSize = takesSize && value >= 0 && (!takesIndex || isOptional(step));
  return sharedLeaf(step, slot,
                    isSize ? mlir::Type(step.builder().getType<SizeType>())
                           : step.builder().getIndexType(),
                    {}, value);
}

static bool anyCanBeInvalid(mlir::ValueRange operands) {
  return llvm::any_of(operands.getTypes(), llvm::IsaPred<ShapeType, SizeType>);
}

static void emitExtent(StepBuilder &step, const ValueList &operands,
                       bool isSize = false) {
  step.addResultOfType(isSize || anyCanBeInvalid(operands)
                           ? mlir::Type(step.builder().getType<SizeType>())
                           : step.builder().getIndexType(),
                       {});
  step.emit(operands);
}

static void addExtentsResult(StepBuilder &step, int64_t rank, bool isOpaque) {
  step.addResultOfType(
      isOpaque || isRare(step)
          ? step.builder().getType<ShapeType>()
          : extentTensorType(step, isOptional(step) ? mlir::ShapedType::kDynamic
                                                    : rank),
      rank);
}

static int64_t rankIn(StepBuilder &step, mlir::Value extents) {
  return step.shapeOf(extents)[0];
}

static void buildExtentArithmetic(StepBuilder &step) {
  bool isSigned = isOptional(step), divides = step.recipe.name == "shape.div";
  int64_t high = isSigned || divides ? INT64_MAX : INT32_MAX;
  int64_t low = isSigned ? -high : 0;
  ValueList operands = {extentOperand(step, 0, low, high, !isSigned)};
  if (divides && !step.has(Feature::Undefined)) {
    bool isNegative = isSigned && isOptional(step);
    low = isNegative ? low : 1;
    high = isNegative ? -1 : high;
  }
  operands.push_back(extentOperand(step, 1, low, high, !isSigned));
  emitExtent(step, operands);
}

static void buildExtentChoice(StepBuilder &step) {
  if (isOptional(step))
    return emitExtent(step,
                      {extentOperand(step, 0, 0, INT64_MAX, true, false),
                       extentOperand(step, 1, 0, INT64_MAX, true, false)});
  ValueList operands = extentsOperands(step, 2, Kinship::Any, true);
  addExtentsResult(step, rankIn(step, operands[0]), true);
  step.emit(operands);
}

static void buildIndexToSize(StepBuilder &step) {
  emitExtent(step, {extentOperand(step, 0, 0, INT64_MAX, false)}, true);
}

static void buildSizeToIndex(StepBuilder &step) {
  step.addResultOfType(step.builder().getIndexType(), {});
  step.emit({extentOperand(step, 0, 0, INT64_MAX)});
}

static void buildFromExtents(StepBuilder &step) {
  ValueList operands;
  // MLIR cannot parse the op again if it has no operand.
  for (unsigned slot = 0, count = drawShapeCount(step, 1); slot < count; ++slot)
    operands.push_back(extentOperand(step, slot, 0, 9));
  addExtentsResult(step, std::ssize(operands), true);
  step.emit(operands);
}

static void buildShapeOf(StepBuilder &step) {
  mlir::Value tensor = tensorLead(step);
  addExtentsResult(step, std::ssize(step.shape()), false);
  step.emit({tensor});
}

/// Only a size can be the invalid one of an axis that is not there.
static void emitExtentAt(StepBuilder &step, mlir::Value whole, int64_t rank) {
  bool isBeyond = rank == 0 || step.has(Feature::Undefined);
  emitExtent(step,
             {whole, extentOperand(step, 1, 0, isBeyond ? rank : rank - 1)},
             isBeyond);
}

static void buildShapeDim(StepBuilder &step) {
  emitExtentAt(step, tensorLead(step), std::ssize(step.shape()));
}

static void buildGetExtent(StepBuilder &step) {
  mlir::Value extents = extentsOperands(step, 1)[0];
  emitExtentAt(step, extents, rankIn(step, extents));
}

static void buildShapeMeasure(StepBuilder &step) {
  emitExtent(step, extentsOperands(step, 1));
}

static void buildFromExtentTensor(StepBuilder &step) {
  mlir::Value extents = extentsOperands(step, 1)[0];
  Shape values = extentsOf(step, extents);
  int64_t rank = std::ssize(values);
  if (!isTensor(extents))
    extents = sharedLeaf(step, 0, extentTensorType(step, rank), rank, values);
  addExtentsResult(step, rank, true);
  step.emit({extents});
}

static void buildToExtentTensor(StepBuilder &step) {
  ValueList operands = extentsOperands(step, 1);
  int64_t rank = rankIn(step, operands[0]);
  step.addResultOfType(extentTensorType(step, isOptional(step)
                                                  ? mlir::ShapedType::kDynamic
                                                  : rank),
                       rank);
  step.emit(operands);
}

static void buildShapeJoin(StepBuilder &step) {
  bool isAny = step.recipe.name == "shape.any",
       mayFail = !isAny && isRare(step);
  ValueList operands = extentsOperands(step, drawShapeCount(step, 1),
                                       isAny     ? Kinship::Equals
                                       : mayFail ? Kinship::Any
                                                 : Kinship::Broadcasts);
  int64_t rank = 0;
  for (mlir::Value operand : operands)
    rank = std::max(rank, rankIn(step, operand));
  addExtentsResult(step, rank, mayFail || anyCanBeInvalid(operands));
  step.emit(operands);
}

static void buildShapeConcat(StepBuilder &step) {
  ValueList operands = extentsOperands(step, 2);
  addExtentsResult(step, rankIn(step, operands[0]) + rankIn(step, operands[1]),
                   anyCanBeInvalid(operands));
  step.emit(operands);
}

static void buildSplitAt(StepBuilder &step) {
  ValueList operands = extentsOperands(step, 1);
  int64_t rank = rankIn(step, operands[0]), reach = rank + isRare(step);
  operands.push_back(extentOperand(step, 1, -reach, reach));
  auto axis = static_cast<int64_t>(step.valueOf(operands[1])[0].bits);
  bool isOpaque = anyCanBeInvalid(operands) || std::abs(axis) > rank;
  axis = std::clamp<int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
  addExtentsResult(step, axis, isOpaque);
  addExtentsResult(step, rank - axis, isOpaque);
  step.emit(operands);
}

static void emitTruth(StepBuilder &step, const ValueList &operands) {
  llvm::StringRef name = step.recipe.name;
  step.addResultOfType(name == "shape.shape_eq" ||
                               name == "shape.is_broadcastable"
                           ? mlir::Type(step.builder().getI1Type())
                           : step.builder().getType<WitnessType>(),
                       {});
  step.emit(operands);
}

static void buildShapeTest(StepBuilder &step) {
  emitTruth(step, extentsOperands(step, drawShapeCount(step, 2)));
}

static mlir::Value truthOperand(StepBuilder &step, unsigned slot,
                                mlir::Type type, bool mustHold) {
  if (mlir::Value linked = suitableLink(step, slot, [&](const GraphNode &node) {
        return node.value.getType() == type && node.tensor[0].isKnown() &&
               (node.tensor[0].bits || !mustHold);
      }))
    return linked;
  bool holds = mustHold || !isRare(step);
  if (type.isInteger() || !step.mayAdd("shape.cstr_require") || isRare(step))
    return sharedLeaf(step, slot, type, {}, holds);
  return addHelper(step, "shape.cstr_require",
                   fixedIntegers(step, step.builder().getI1Type(), {}, holds),
                   type, {}, {{"msg", step.builder().getStringAttr("")}});
}

static void buildRequire(StepBuilder &step) {
  step.set("msg", step.builder().getStringAttr(""));
  emitTruth(step, {truthOperand(step, 0, step.builder().getI1Type(), false)});
}

static void buildAssumingAll(StepBuilder &step) {
  ValueList operands;
  for (unsigned slot = 0, count = drawShapeCount(step, 1); slot < count; ++slot)
    operands.push_back(
        truthOperand(step, slot, step.builder().getType<WitnessType>(), false));
  emitTruth(step, operands);
}

static void buildAssuming(StepBuilder &step) {
  static constexpr FlowStyle style = {.yieldOp = "shape.assuming_yield"};
  step.valueOf(step.lead());
  mlir::Value witness =
      truthOperand(step, 1, step.builder().getType<WitnessType>(), true);
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  ValueList results = fillBody(step, style, body, step.lead());
  if (results.empty() || isOptional(step))
    results.push_back(step.lead());
  endWithYield(step, style, body, results);
  createRegionOp(step, witness, mlir::ValueRange(results).getTypes(),
                 tensorsOf(step, results));
}

void addShapeRecipes(Recipes &recipes) {
  recipes.companions = {"shape.const_shape", "shape.const_size",
                        "shape.const_witness", "shape.assuming_yield"};
  /// What the dialect's own types are held as, by which steps are matched up.
  struct Held {
    TypeSet types;
    ContainerSet container;
  };
  constexpr Held size = {types::index, containers::scalar},
                 extents = {types::index, containers::tensor},
                 truth = {types::i1, containers::scalar},
                 data = {types::arithInteger | types::arithFloat,
                         containers::tensor};
  auto add = [&](std::initializer_list<const char *> names,
                 void (*build)(StepBuilder &), Held from, Held to,
                 unsigned peers = 1, unsigned others = 0) {
    bool isData = from.types == data.types;
    for (const char *name : names)
      recipes.add(
          {.name = name,
           .build = withStepBuilder(build),
           .usualTypes = from.types,
           .containers = from.container | (isData ? 0 : containers::opaque),
           .slots = peers + others,
           .peers = peers,
           .resultTypes = to.types,
           .resultContainers = to.container,
           .keepsRank = false,
           .takesEmpty = true});
  };
  add({"shape.add", "shape.mul", "shape.div"}, buildExtentArithmetic, size,
      size, 2);
  add({"shape.max", "shape.min"}, buildExtentChoice, extents, extents, 2);
  add({"shape.index_to_size"}, buildIndexToSize, size, size);
  add({"shape.size_to_index"}, buildSizeToIndex, size, size);
  add({"shape.from_extents"}, buildFromExtents, size, extents, 3);
  add({"shape.shape_of"}, buildShapeOf, data, extents);
  add({"shape.dim"}, buildShapeDim, data, size, 1, 1);
  add({"shape.get_extent"}, buildGetExtent, extents, size, 1, 1);
  add({"shape.rank", "shape.num_elements"}, buildShapeMeasure, extents, size);
  add({"shape.from_extent_tensor"}, buildFromExtentTensor, extents, extents);
  add({"shape.to_extent_tensor"}, buildToExtentTensor, extents, extents);
  add({"shape.broadcast", "shape.any"}, buildShapeJoin, extents, extents, 3);
  add({"shape.concat"}, buildShapeConcat, extents, extents, 2);
  add({"shape.split_at"}, buildSplitAt, extents, extents, 1, 1);
  add({"shape.shape_eq", "shape.is_broadcastable", "shape.cstr_eq",
       "shape.cstr_broadcastable"},
      buildShapeTest, extents, truth, 3);
  add({"shape.cstr_require"}, buildRequire, truth, truth);
  add({"shape.assuming_all"}, buildAssumingAll, truth, truth, 3);
  recipes.add(flowRecipe("shape.assuming", buildAssuming)).slots = 2;
}

} // namespace foldcheck::generators
