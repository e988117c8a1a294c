// Where a step's operands come from.

#include "StepBuilder.h"

#include "Policy.h"

#include <foldcheck/oracle/Traits.h>

namespace foldcheck::generators {

/// Larger values are not built upon, so that sizes cannot run away.
static constexpr int64_t largestLead = 400;
/// How far back to look for a value to stand in for a link that does not fit.
static constexpr size_t recentValues = 8;

static int64_t elementCount(llvm::ArrayRef<int64_t> shape) {
  return mlir::ShapedType::getNumElements(shape);
}

StepBuilder::StepBuilder(Graph &graph, unsigned index)
    : graph(graph), index(index), step(graph.steps[index]),
      recipe(graph.selection.recipe(step.recipe)),
      state(graph.location,
            choicesOf(step.attributeSeed * 7)
                .pick(graph.selection.entries[step.recipe].names)),
      typeChoices(choicesOf(step.typeSeed)),
      shapeChoices(choicesOf(step.shapeSeed)),
      attributeChoices(choicesOf(step.attributeSeed)),
      valueChoices(choicesOf(step.valueSeed)),
      argumentChoices(choicesOf(step.valueSeed * 5 + step.argumentSeed)) {
  // A result decides the type before a shared operand does.
  for (Source source : {Source::Given, Source::Result, Source::Shared})
    for (unsigned slot = 0; slot < recipe.peers && !leadValue; ++slot)
      if (step.slots[slot].source == source) {
        leadValue = linkedOperand(
            slot, [&](const GraphNode &node) { return fitsAsLead(node); });
        leadSlot = leadValue ? slot : 0;
      }
  if (!leadValue) {
    if (recipe.peers > 1 && step.slots[0].source == Source::Lead)
      leadSlot = 1;
    leadValue = drawLead();
  }
  commonShape.assign(shapeOf(leadValue));
}

bool StepBuilder::fitsAsLead(const GraphNode &node) const {
  mlir::Type declared = node.value.getType();
  ContainerSet container = containerOf(declared);
  const Tensor &tensor = node.tensor;
  if (!(container & recipe.containers) || tensor.size() > largestLead ||
      (tensor.size() == 0 && !recipe.takesEmpty))
    return false;
  if (container == containers::aggregate)
    return graph.selection.takes(recipe, node.type);
  if (container != containers::scalar &&
      (tensor.rank() < recipe.minRank || tensor.rank() > recipe.maxRank))
    return false;
  if (llvm::isa<mlir::UnrankedTensorType>(declared) && !recipe.takesUnranked)
    return false;
  // Only an argument can match a dynamic type. Some dialects need no match.
  auto isLenient = [&] {
    return recipe.containers == containers::tensor &&
           oracle::traitsOfDialect(state.name.getDialectNamespace())
               .mixesShapes;
  };
  if (!graph.canAddArguments && !isStatic(declared) &&
      (recipe.hasBody || (recipe.slots > 1 && !isLenient())))
    return false;
  if (recipe.constrainShape) {
    Shape constrained(tensor.shape());
    recipe.constrainShape(constrained);
    if (llvm::ArrayRef(constrained) != tensor.shape())
      return false;
  }
  return graph.selection.takes(recipe, node.type);
}

mlir::Value StepBuilder::resolve(Slot slot) {
  if (slot.source == Source::Lead)
    return leadValue;
  if (slot.source == Source::Given)
    return graph.given;
  if (!slot.isLink() || slot.back > index)
    return {};
  const Graph::Links &links = graph.links[index - slot.back];
  llvm::ArrayRef<mlir::Value> values = links.operands;
  if (slot.source == Source::Result)
    values = links.results;
  if (values.empty())
    return {};
  size_t chosen = shapeChoices.below(values.size());
  // Source::Lead is there for the same value twice.
  mlir::Value value =
      values[(chosen + (values[chosen] == leadValue)) % values.size()];
  return llvm::is_contained(llvm::reverse(graph.scope), value) ? value
                                                               : mlir::Value();
}

mlir::Value
StepBuilder::linkedOperand(unsigned slot,
                           llvm::function_ref<bool(const GraphNode &)> accept) {
  Slot link = step.slots[std::min(slot, Step::maxSlots - 1)];
  if (mlir::Value value = resolve(link); value && accept(graph.node(value)))
    return value;
  if (link.isLink())
    for (mlir::Value value :
         llvm::reverse(llvm::ArrayRef(graph.scope).take_back(recentValues)))
      if (value != leadValue && graph.node(value).isDrawn &&
          (link.source == Source::Shared || !graph.node(value).isLeaf()) &&
          accept(graph.node(value)))
        return value;
  return {};
}

Shape StepBuilder::drawShape(ContainerSet container) {
  if (container == containers::scalar || container == containers::aggregate)
    return {};
  if (container == containers::complex)
    return {2};
  if (container == containers::shape)
    return {shapeChoices.between(1, 4)};
  const Wants &wants = graph.leadWants[index];
  static constexpr unsigned ranks[] = {1, 2, 3, 4, 0, 5, 6, 7};
  unsigned rank = ranks[shapeChoices.weighted(policy.operands.rank)];
  Shape shape(std::clamp(rank, wants.minRank, wants.maxRank), 1);
  if (shape.empty())
    return shape;

  bool isLarge = has(Feature::LargeSizes);
  int64_t repeated = shapeChoices.between(1, 3);
  bool repeats = has(Feature::Coincidences) &&
                 shapeChoices.percent(policy.operands.equalSizes);
  for (int64_t &size : shape)
    size = repeats ? repeated : 1 + shapeChoices.weighted(policy.operands.size);
  while (elementCount(shape) > (isLarge ? 4 : repeats ? 27 : 18))
    --*llvm::max_element(shape);

  int64_t &chosen = shape[shapeChoices.below(shape.size())];
  if (isLarge) {
    // Every remainder of a vector loop, on both sides of the usual thresholds.
    int64_t threshold = shapeChoices.pick(policy.operands.largeSizes);
    int64_t total =
        threshold + (shapeChoices.percent(policy.operands.besideLargeSize)
                         ? shapeChoices.between(-1, 1)
                         : shapeChoices.between(-11, 48));
    chosen = 1;
    chosen = llvm::divideCeilSigned(total, elementCount(shape));
  } else if (has(Feature::EmptyTensors) && recipe.takesEmpty &&
             container == containers::tensor) {
    chosen = 0;
  }
  return shape;
}

static ContainerSet chooseContainer(ContainerSet possible, const Graph &graph) {
  if ((graph.has(Feature::Tensors) || graph.has(Feature::EmptyTensors)) &&
      (possible & containers::tensor))
    return containers::tensor;
  if (graph.has(Feature::Vectors) && (possible & containers::vector))
    return containers::vector;
  if (!(possible & containers::scalar) &&
      (possible & (containers::tensor | containers::opaque)))
    return containers::tensor;
  return possible & -possible;
}

mlir::Value StepBuilder::drawLead() {
  const Selection &selection = graph.selection;
  const Wants &wants = graph.leadWants[index];
  bool isWide = has(Feature::WideTypes);
  auto isTaken = [&](DataType type) { return selection.takes(recipe, type); };
  DataType type =
      *pickType(isWide ? wants.allTypes : wants.usualTypes, isTaken);
  ContainerSet container = chooseContainer(wants.containers, graph);
  Shape shape = drawShape(container);
  // No constant holds an empty tensor of a quantized type.
  if (type.isQuantized)
    llvm::replace(shape, int64_t{0}, int64_t{1});
  if (recipe.constrainShape)
    recipe.constrainShape(shape);

  // Strands that start alike can be joined later.
  if (!graph.scope.empty() &&
      !typeChoices.percent(policy.operands.leadUnlikeFirst)) {
    const GraphNode &model = graph.node(graph.scope.front());
    if (containerOf(model.value.getType()) == container &&
        model.type.isIn(wants.allTypes) && fitsAsLead(model)) {
      type = model.type;
      shape.assign(model.tensor.shape());
    }
  }

  mlir::MLIRContext *context = graph.builder.getContext();
  if (container == containers::tensor)
    return addTensor(leadSlot, type, shape);
  mlir::Type declared = type.get(context);
  if (container == containers::vector)
    declared = mlir::VectorType::get(shape, declared);
  else if (container == containers::complex)
    declared = mlir::ComplexType::get(declared);
  else if (container == containers::shape)
    declared = shapeType(context, shape[0]);
  return addData(declared, type, shape, leafSource(leadSlot));
}

Source StepBuilder::leafSource(unsigned slot) const {
  Source source = step.slots[std::min(slot, Step::maxSlots - 1)].source;
  if (source >= Source::Lead) {
    // In place of a link, keep to the kind of leaf that the case started with.
    source =
        graph.nodes.empty() ? Source::Argument : graph.nodes.front().source;
    if (source != Source::Splat && source != Source::Argument)
      source = Source::Dense;
  }
  return source == Source::Argument && !graph.canAddArguments ? Source::Dense
                                                              : source;
}

llvm::StringRef StepBuilder::constantDialect() const {
  // Without a dialect, an operand gets the constant that suits anybody.
  // The tool of a rare dialect may lack that one.
  return has(Feature::ForeignConstants) && !recipe.isOnlyOnRequest && !adapt
             ? ""
             : state.name.getDialectNamespace();
}

mlir::Value StepBuilder::addData(mlir::Type declared, DataType type,
                                 llvm::ArrayRef<int64_t> shape, Source source) {
  bool isShape = containerOf(declared) == containers::shape;
  if (!isStatic(declared))
    source = Source::Argument;
  else if (isShape && source != Source::Splat && source != Source::Neutral)
    source = Source::Dense; // The verifier wants shapes known at compile time.
  mlir::Value value =
      graph.addLeaf(declared, type, shape, source, constantDialect()).value;
  graph.scope.push_back(value);
  return value;
}

mlir::RankedTensorType StepBuilder::tensorType(DataType type,
                                               llvm::ArrayRef<int64_t> shape) {
  return mlir::RankedTensorType::get(shape,
                                     type.get(graph.builder.getContext()));
}

mlir::Type StepBuilder::loosen(mlir::RankedTensorType type, Feature feature) {
  if (has(Feature::Unranked) && recipe.takesUnranked &&
      shapeChoices.percent(policy.operands.unranked))
    return mlir::UnrankedTensorType::get(type.getElementType());
  if (!has(feature))
    return type;
  Shape sizes(type.getShape());
  for (int64_t &size : sizes)
    if (shapeChoices.percent(policy.operands.dynamicSize))
      size = mlir::ShapedType::kDynamic;
  return type.clone(sizes);
}

mlir::Value StepBuilder::addTensor(unsigned slot, DataType type,
                                   llvm::ArrayRef<int64_t> shape) {
  Source source = leafSource(slot);
  mlir::RankedTensorType exact = tensorType(type, shape);
  return addData(source == Source::Argument
                     ? loosen(exact, Feature::DynamicArguments)
                     : exact,
                 type, shape, source);
}

mlir::Value StepBuilder::operandOfType(unsigned slot, mlir::Type declared,
                                       llvm::ArrayRef<int64_t> shape) {
  if (mlir::Value linked = linkedOperand(slot, [&](const GraphNode &node) {
        return node.value.getType() == declared && node.tensor.shape() == shape;
      }))
    return linked;
  return addData(declared, DataType::storedIn(declared), shape,
                 leafSource(slot));
}

mlir::Value StepBuilder::operandLikeLead(unsigned slot, DataType element) {
  if (slot == leadSlot)
    return leadValue;
  mlir::Type declared = leadValue.getType();
  return operandOfType(
      slot, element == type() ? declared : withElement(declared, element),
      shapeOf(leadValue));
}

/// Whether a value is a tensor of `type` that the recipe can take.
static bool isTensorOf(const GraphNode &node, DataType type,
                       const Recipe &recipe) {
  mlir::Type declared = node.value.getType();
  return node.type == type && node.tensor.size() > 0 &&
         (recipe.takesUnranked ? llvm::isa<mlir::TensorType>(declared)
                               : llvm::isa<mlir::RankedTensorType>(declared));
}

mlir::Value StepBuilder::tensorOperand(unsigned slot, DataType type,
                                       llvm::ArrayRef<int64_t> shape) {
  if (slot == leadSlot)
    return leadValue;
  mlir::Value linked = linkedOperand(slot, [&](const GraphNode &node) {
    return isTensorOf(node, type, recipe) && node.tensor.shape() == shape;
  });
  return linked ? linked : addTensor(slot, type, shape);
}

mlir::Value StepBuilder::vectorOperand(unsigned slot, DataType type,
                                       llvm::ArrayRef<int64_t> shape) {
  if (slot == leadSlot)
    return leadValue;
  return operandOfType(
      slot, mlir::VectorType::get(shape, type.get(builder().getContext())),
      shape);
}

mlir::Value StepBuilder::broadcastOperand(unsigned slot, DataType type) {
  if (slot == leadSlot)
    return leadValue;
  mlir::Value operand = linkedOperand(slot, [&](const GraphNode &node) {
    return isTensorOf(node, type, recipe) &&
           node.tensor.size() <= largestLead &&
           llvm::equal(
               node.tensor.shape(), commonShape,
               [](int64_t a, int64_t b) { return a == b || a == 1 || b == 1; });
  });
  if (!operand) {
    Shape shape = commonShape;
    auto *one = llvm::find(shape, 1), *largest = llvm::max_element(shape);
    bool canCross = one != shape.end() && elementCount(shape) < 16;
    if (has(Feature::Broadcasting) && canCross &&
        shapeChoices.percent(policy.operands.crossedBroadcast)) {
      // As many elements, along another axis.
      std::swap(*one, *largest);
    } else if (has(Feature::Broadcasting)) {
      for (int64_t &size : shape)
        if (shapeChoices.percent(policy.operands.broadcastAxis))
          size = size == 1 && elementCount(shape) < 16 ? drawSize() : 1;
    }
    operand = addTensor(slot, type, shape);
  }
  for (auto [common, size] : llvm::zip_equal(commonShape, shapeOf(operand)))
    common = std::max(common, size);
  // The verifier infers the result from the ranked operands alone.
  for (mlir::Value value : {leadValue, operand})
    needsDynamicResult |= llvm::isa<mlir::UnrankedTensorType>(value.getType());
  return operand;
}

mlir::Value StepBuilder::parameter(DataType type,
                                   llvm::ArrayRef<int64_t> shape) {
  bool isArgument = has(Feature::ArgumentParameters) && graph.canAddArguments &&
                    shapeChoices.percent(policy.operands.parameterIsArgument);
  GraphNode &leaf = graph.addLeaf(tensorType(type, shape), type, shape,
                                  isArgument ? Source::Argument : Source::Dense,
                                  constantDialect());
  leaf.isParameter = true;
  return leaf.value;
}

mlir::Value StepBuilder::fixedOperand(mlir::Type declared, const Tensor &tensor,
                                      bool mayBeArgument) {
  bool isArgument = mayBeArgument && graph.canAddArguments &&
                    shapeChoices.percent(policy.operands.fixedIsArgument);
  GraphNode &leaf = graph.addLeaf(declared, {tensor.type()}, tensor.shape(),
                                  isArgument ? Source::Argument : Source::Dense,
                                  constantDialect());
  leaf.tensor = tensor;
  leaf.isDrawn = leaf.isParameter = leaf.isFixed = true;
  return leaf.value;
}

mlir::Value StepBuilder::shapeOperand(llvm::ArrayRef<int64_t> sizes) {
  auto rank = static_cast<int>(sizes.size());
  Tensor tensor = Tensor::dense(DataType::index(), {rank});
  for (int axis = 0; axis < rank; ++axis)
    tensor.set(axis, {static_cast<uint64_t>(sizes[axis])});
  return fixedOperand(shapeType(graph.builder.getContext(), rank), tensor);
}

} // namespace foldcheck::generators
