// The ops that hold functions, and those that sum products.

#include "OpDraft.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Traits.h>

#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::stablehlo {

/// Adds a region whose arguments are `count` scalars of the lead's type.
static OpBuilder addScalarRegion(OpDraft &op, unsigned count) {
  Block &block = op.step.state.addRegion()->emplaceBlock();
  for (; count > 0; --count)
    block.addArgument(op.step.tensorType(op.type, {}), op.step.graph.location);
  OpBuilder body(op.builder.getContext());
  body.setInsertionPointToEnd(&block);
  return body;
}

static StringRef drawCombiner(OpDraft &op) {
  if (op.type.isIn(kinds::boolean | kinds::integer) && op.choices.percent(50))
    return op.choices.pick({"and", "or", "xor"});
  return op.choices.pick({"add", "maximum", "multiply", "minimum"});
}

/// A region that combines two rows of `count` scalars. A few keep one side.
static void addCombiner(OpDraft &op, unsigned count, StringRef combiner) {
  OpBuilder body = addScalarRegion(op, 2 * count);
  ValueList results;
  for (unsigned index = 0; index < count; ++index) {
    ValueList sides = {body.getBlock()->getArgument(index),
                       body.getBlock()->getArgument(count + index)};
    if (op.choices.percent(10))
      sides[0] = body.getBlock()->getArgument(op.choices.below(count));
    if (op.choices.percent(15))
      std::swap(sides[0], sides[1]);
    results.push_back(op.choices.percent(15)
                          ? sides[1]
                          : op.create(body, combiner, sides, sides[0].getType())
                                ->getResult(0));
  }
  op.create(body, "return", results, {});
}

/// A region that compares one of `count` pairs.
static void addComparator(OpDraft &op, unsigned count,
                          std::initializer_list<const char *> directions) {
  OpBuilder body = addScalarRegion(op, 2 * count);
  ValueRange arguments = body.getBlock()->getArguments();
  Operation *compare = op.create(
      body, "compare", arguments.slice(2 * op.choices.below(count), 2),
      op.step.tensorType(DataType::boolean(), {}),
      op.builder.getNamedAttr("comparison_direction",
                              op.parse(Twine("<comparison_direction ") +
                                       op.choices.pick(directions) + ">")));
  op.create(body, "return", compare->getResults(), {});
}

/// Mostly the value that changes nothing.
static Value initialValue(OpDraft &op, StringRef combiner) {
  DataType type = op.type;
  if (op.choices.percent(35))
    return op.step.parameter(type, {});
  auto limit = [&](bool isUpper) {
    if (!type.isFloat())
      return type.fromInteger(isUpper ? type.maxInteger() : type.minInteger());
    return generators::elementNear(type, isUpper ? HUGE_VAL : -HUGE_VAL);
  };
  oracle::Element identity =
      combiner == "and"       ? type.fromInteger(-1)
      : combiner == "maximum" ? limit(false)
      : combiner == "minimum"
          ? limit(true)
          : generators::elementNear(type, combiner == "multiply");
  return op.step.fixedOperand(op.step.tensorType(type, {}),
                              oracle::Tensor::splat(type, {}, identity));
}

/// The lead, and sometimes a second tensor like it.
static ValueList drawInputs(OpDraft &op) {
  return ValueList(generators::peersOf(
      op.step, op.step.slotOfLead() == 1 || op.choices.percent(30) ? 2 : 1));
}

static void emitReduction(OpDraft &op, Sizes shape) {
  ValueList operands = drawInputs(op);
  SmallVector<DataType, 2> results(operands.size(), op.type);
  StringRef combiner = drawCombiner(op);
  for (size_t count = results.size(); count > 0; --count)
    operands.push_back(initialValue(op, combiner));
  addCombiner(op, results.size(), combiner);
  op.emit(operands, results, shape);
}

static void buildReduce(OpDraft &op) {
  Shape axes = op.someAxes(op.rank), shape;
  for (int64_t axis = 0; axis < op.rank; ++axis)
    if (!llvm::is_contained(axes, axis))
      shape.push_back(op.shape[axis]);
  op.choices.shuffle(axes);
  op.setList("dimensions", axes);
  emitReduction(op, shape);
}

namespace {
/// Windows along some axes.
struct WindowDraft {
  WindowDraft(OpDraft &op, Sizes sizes, bool dilates) {
    unsigned rate = op.choices.pick({20, 0, 50});
    auto oneOrTwo = [&](bool may) {
      return 1 + (may && op.choices.percent(rate));
    };
    for (int64_t size : sizes) {
      window.push_back(op.choices.between(1, std::clamp<int64_t>(size, 1, 3)));
      strides.push_back(oneOrTwo(true));
      base.push_back(oneOrTwo(dilates && size < 5));
      dilations.push_back(oneOrTwo(dilates));
      int64_t padded = size ? (size - 1) * base.back() + 1 : 0;
      for (int side = 0; side < 2; ++side)
        padded += padding.emplace_back(oneOrTwo(window.back() > 1) - 1);
      int64_t span = (window.back() - 1) * dilations.back() + 1;
      shape.push_back(span > padded ? 0 : (padded - span) / strides.back() + 1);
    }
    op.setList("window_strides", strides);
  }

  DenseElementsAttr paddingAttribute(OpDraft &op) const {
    return DenseIntElementsAttr::get(
        RankedTensorType::get({std::ssize(window), 2}, op.builder.getI64Type()),
        Sizes(padding));
  }

  Shape window, strides, base, dilations, padding, shape;
};
} // namespace

static void buildReduceWindow(OpDraft &op) {
  WindowDraft windows(op, op.shape, /*dilates=*/true);
  op.setList("window_dimensions", windows.window);
  op.setList("base_dilations", windows.base);
  op.setList("window_dilations", windows.dilations);
  op.set("padding", windows.paddingAttribute(op));
  emitReduction(op, windows.shape);
}

static void buildSelectAndScatter(OpDraft &op) {
  WindowDraft windows(op, op.shape, /*dilates=*/false);
  op.setList("window_dimensions", windows.window);
  op.set("padding", windows.paddingAttribute(op));
  StringRef combiner = drawCombiner(op);
  addComparator(op, 1, {"GE", "LE"});
  addCombiner(op, 1, combiner);
  op.emit(
      {op.step.lead(), op.peer(1, windows.shape), initialValue(op, combiner)},
      op.shape);
}

static void buildScatter(OpDraft &op) {
  SliceDraft slices(op);
  op.set("scatter_dimension_numbers",
         op.parse(".scatter" +
                  slices.text({"update_window_dims", "inserted_window_dims",
                               "input_batching_dims",
                               "scatter_indices_batching_dims",
                               "scatter_dims_to_operand_dims"})));
  op.set("indices_are_sorted", op.builder.getBoolAttr(false));
  op.set("unique_indices", op.builder.getBoolAttr(false));
  addCombiner(op, 1, drawCombiner(op));
  op.emit({op.step.lead(), slices.indices, op.peer(1, slices.slicesShape)},
          op.shape);
}

static void buildSort(OpDraft &op) {
  ValueList inputs = drawInputs(op);
  op.setNumber("dimension", op.choices.between(-op.rank, op.rank - 1));
  op.set("is_stable", op.builder.getBoolAttr(op.choices.percent(60)));
  addComparator(op, inputs.size(), {"LT", "GT"});
  op.emit(inputs, SmallVector<DataType, 2>(inputs.size(), op.type), op.shape);
}

static void buildMap(OpDraft &op) {
  op.setList("dimensions", llvm::to_vector(llvm::seq(op.rank)));
  addCombiner(op, 1, drawCombiner(op));
  op.emit(generators::peersOf(op.step, 2), op.shape);
}

static void buildDotGeneral(OpDraft &op) {
  Shape batching, contracting, shape, rhs;
  for (int64_t axis : op.permutation(op.rank))
    if (unsigned role = op.choices.weighted({3, 1, 3}); role < 2)
      (role ? batching : contracting).push_back(axis);
  for (int64_t axis : llvm::concat<int64_t>(batching, contracting))
    rhs.push_back(op.shape[axis]);
  shape.assign(Sizes(rhs).take_front(batching.size()));
  for (int64_t axis = 0; axis < op.rank; ++axis)
    if (!llvm::is_contained(llvm::concat<int64_t>(batching, contracting), axis))
      shape.push_back(op.shape[axis]);
  if (op.choices.percent(70))
    shape.push_back(rhs.emplace_back(op.step.drawSize()));

  Shape order = op.permutation(std::ssize(rhs)), placed(rhs.size());
  for (auto [axis, size] : llvm::zip(order, rhs))
    placed[axis] = size;
  SmallVector<std::string> fields;
  for (auto [key, axes] : std::initializer_list<std::pair<StringRef, Sizes>>{
           {"lhs_batching", batching},
           {"rhs_batching", Sizes(order).take_front(batching.size())},
           {"lhs_contracting", contracting},
           {"rhs_contracting",
            Sizes(order).slice(batching.size(), contracting.size())}})
    if (!axes.empty())
      fields.push_back((key + "_dimensions = " + listText(axes)).str());
  op.set("dot_dimension_numbers",
         op.parse(".dot<" + llvm::join(fields, ", ") + ">"));
  op.complexOperands = 2;
  op.emit({op.step.lead(), op.peer(1, placed)}, shape);
}

static void buildDot(OpDraft &op) {
  Shape rhs = {op.shape.back()}, shape(Sizes(op.shape).drop_back());
  if (op.choices.percent(60))
    shape.push_back(rhs.emplace_back(op.step.drawSize()));
  op.complexOperands = 2;
  op.emit({op.step.lead(), op.peer(1, rhs)}, shape);
}

/// Puts `sizes`, two that `letters` name and then the spatial ones, on `axes`.
/// Adds the attribute's text for that.
static Shape layOut(Sizes sizes, Sizes axes, StringRef letters,
                    std::string &text) {
  Shape shape(sizes.size());
  SmallVector<std::string> names(sizes.size());
  for (auto [role, axis] : llvm::enumerate(axes)) {
    shape[axis] = sizes[role];
    names[axis] =
        role < 2 ? std::string{letters[role]} : std::to_string(role - 2);
  }
  text += "[" + llvm::join(names, ", ") + "]";
  return shape;
}

static void buildConvolution(OpDraft &op) {
  Shape axes = op.permutation(op.rank), in;
  for (int64_t axis : axes)
    in.push_back(op.shape[axis]);
  WindowDraft windows(op, Sizes(in).drop_front(2), /*dilates=*/true);
  int64_t batchGroups = op.choices.percent(15) ? in[0] : 1;
  int64_t featureGroups =
      batchGroups == 1 && op.choices.percent(30) ? in[1] : 1;
  int64_t features = op.choices.between(1, 2) * batchGroups * featureGroups;
  Shape kernel = {features, in[1] / featureGroups};
  Shape out = {in[0] / batchGroups, features};
  kernel.append(windows.window);
  out.append(windows.shape);

  std::string text;
  layOut(in, axes, "bf", text);
  kernel = layOut(kernel, op.permutation(op.rank), "oi", text += "x");
  out = layOut(out, op.permutation(op.rank), "bf", text += "->");
  op.set("dimension_numbers", op.parse(".conv<" + text + ">"));
  op.setNumber("batch_group_count", batchGroups);
  op.setNumber("feature_group_count", featureGroups);
  op.setList("lhs_dilation", windows.base);
  op.setList("rhs_dilation", windows.dilations);
  SmallVector<bool> reversed;
  for (size_t count = windows.window.size(); count > 0; --count)
    reversed.push_back(op.choices.percent(20));
  op.set("window_reversal", op.builder.getDenseBoolArrayAttr(reversed));
  ValueList operands = {op.step.lead(), op.peer(1, kernel)};
  DenseElementsAttr padding = windows.paddingAttribute(op);
  if (op.step.knownName == "stablehlo.convolution")
    op.set("padding", padding);
  else
    operands.push_back(op.step.fixedOperand(padding.getType(),
                                            *oracle::readAttribute(padding)));
  op.emit(operands, out);
}

static constexpr generators::FlowStyle stablehloFlow = {
    .yieldOp = "stablehlo.return",
    .endTest =
        [](OpBuilder &builder, Location location, Value condition, ValueRange) {
          OperationState state(location, "stablehlo.return");
          state.addOperands(condition);
          builder.create(state);
        },
    .canYield =
        [](const generators::GraphNode &node) {
          return isa<RankedTensorType>(node.value.getType()) &&
                 isStablehloType(node.type);
        },
    .hasTensorConditions = true};

/// `if` and `case`. One branch holds the steps that follow.
static void buildBranches(OpDraft &op) {
  StepBuilder &step = op.step;
  bool isIf = step.recipe.hasCondition;
  size_t count = isIf ? 2 : op.choices.between(1, 3);
  Value other = step.operandLikeLead(1 - step.slotOfLead(), op.type);
  generators::tensorsOf(step, {step.lead(), other});
  Value selector =
      isIf ? step.operandOfType(2, step.tensorType(DataType::boolean(), {}), {})
           : op.indices(DataType::integer(32), {}, 3);
  uint64_t bits = step.valueOf(selector)[0].bits;
  size_t taken = isIf ? !bits : std::min<uint64_t>(bits, count - 1);

  SmallVector<Block *> blocks(count);
  for (Block *&block : blocks)
    block = &step.state.addRegion()->emplaceBlock();
  Block *busy = op.choices.pick(blocks);
  ValueList computed =
      generators::fillBody(step, stablehloFlow, busy, step.lead());
  if (computed.empty())
    computed.push_back(step.lead());
  oracle::Tensors results;
  for (Block *block : blocks) {
    OpBuilder::InsertionGuard guard(op.builder);
    op.builder.setInsertionPointToEnd(block);
    ValueList values = computed;
    for (Value &value : values)
      if (block != busy)
        value = value.getType() == other.getType()
                    ? other
                    : generators::constantLike(step, value);
    generators::endWithYield(step, stablehloFlow, block, values);
    if (block == blocks[taken])
      results = generators::tensorsOf(step, values);
  }
  generators::createRegionOp(step, selector, ValueRange(computed).getTypes(),
                             results);
}

void addComputationRecipes(Recipes &recipes) {
  auto add = [&](StringRef name, StringRef family, void (*build)(OpDraft &),
                 unsigned peers, unsigned minRank, unsigned maxRank,
                 TypeSet types = kinds::any) -> Recipe & {
    Recipe &recipe = addRecipe(recipes, name, family, types, build, peers);
    recipe.slots = 2;
    recipe.minRank = minRank;
    recipe.maxRank = maxRank;
    return recipe;
  };
  add("reduce", "reductions", buildReduce, 2, 0, 5).keepsRank = false;
  add("reduce_window", "reductions", buildReduceWindow, 2, 1, 4);
  add("select_and_scatter", "reductions", buildSelectAndScatter, 1, 1, 4)
      .takesEmpty = false;
  add("scatter", "layout", buildScatter, 1, 1, 4);
  add("sort", "reductions", buildSort, 2, 1, 4);
  add("map", "reductions", buildMap, 2, 0, 4);

  // A quantized right operand must have a zero point of 0.
  TypeSet plain = kinds::any & ~kinds::quantized;
  add("dot_general", "products", buildDotGeneral, 1, 0, 4, plain).keepsRank =
      false;
  add("dot", "products", buildDot, 1, 1, 2, plain).keepsRank = false;
  for (StringRef name : {"convolution", "dynamic_conv"})
    add(name, "products", buildConvolution, 1, 2, 4, plain).takesEmpty = false;

  for (StringRef name : {"if", "case"}) {
    Recipe &recipe = add(name, "control flow", buildBranches, 2, 0, 7);
    recipe.hasBody = true;
    recipe.hasCondition = name == "if";
    recipe.slots += recipe.hasCondition;
  }
  addRecipe(recipes, "while", "control flow", kinds::any, [](OpDraft &op) {
    generators::buildWhile(op.step, stablehloFlow);
  }).hasBody = true;
}

} // namespace foldcheck::stablehlo
