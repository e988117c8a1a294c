// A step's attributes and results, and the making of its op.

#include "StepBuilder.h"

#include "Policy.h"

namespace foldcheck::generators {

bool StepBuilder::coincides() {
  return attributeChoices.percent(has(Feature::Coincidences)
                                      ? policy.steps.coincidenceIfFeatured
                                      : policy.steps.coincidence) &&
         !graph.variants;
}

unsigned StepBuilder::option(unsigned count) {
  if (Variants *variants = graph.variants) {
    unsigned digit = variants->index / variants->count % count;
    variants->count *= count;
    return digit;
  }
  unsigned drawn = attributeChoices.below(count);
  bool repeats =
      coincides() && attributeChoices.percent(policy.steps.optionRepeats);
  unsigned &last = graph.lastOptions.try_emplace(count, drawn).first->second;
  return last = repeats ? last : drawn;
}

unsigned StepBuilder::flag(unsigned count) {
  return has(Feature::Flags) || graph.variants ? option(count) : 0;
}

int64_t StepBuilder::drawSize() {
  int64_t size = 1 + shapeChoices.weighted(policy.steps.tinySize);
  if (commonShape.empty() || !shapeChoices.percent(policy.steps.sizeOfLead))
    return size;
  return std::clamp<int64_t>(shapeChoices.pick(commonShape), 1, 4);
}

std::optional<DataType>
StepBuilder::pickType(TypeSet set, llvm::function_ref<bool(DataType)> accept) {
  constexpr TypeSet rare = types::oddInteger | types::unsignedInteger |
                           types::fp8 | types::oddFloat | types::scaleFloat;
  bool isWide = has(Feature::WideTypes);
  if (isWide && has(Feature::RareTypes) &&
      typeChoices.percent(policy.steps.rareTypeIfFeatured))
    if (std::optional<DataType> type =
            graph.selection.pickType(set & rare, isWide, typeChoices, accept))
      return type;
  return graph.selection.pickType(set, isWide, typeChoices, accept);
}

DataType StepBuilder::otherType(TypeSet usual, TypeSet wider,
                                DataType fallback) {
  if (graph.variants)
    return fallback;
  return pickType(has(Feature::WideTypes) ? usual | wider : usual,
                  [](DataType) { return true; })
      .value_or(fallback);
}

DataType StepBuilder::convertedType() {
  if (graph.variants && graph.variants->convertedType)
    return *graph.variants->convertedType;
  DataType from = type();
  const Wants &wants = graph.resultWants[index];
  bool isWide = has(Feature::WideTypes);
  auto converts = [&](DataType to) { return recipe.converts(from, to); };

  // Chains that return to an earlier type, or that stay in this one.
  if (typeChoices.percent(has(Feature::Coincidences)
                              ? policy.steps.castReturnsIfFeatured
                              : policy.steps.castReturns)) {
    mlir::Operation *producer = leadValue.getDefiningOp();
    mlir::Value model =
        producer && producer->getNumOperands() > 0 &&
                !typeChoices.percent(policy.steps.castToAnyInScope)
            ? producer->getOperand(0)
            : typeChoices.pick(graph.scope);
    DataType to = graph.node(model).type;
    if (converts(to) && to.isIn(wants.allTypes) &&
        llvm::is_contained(graph.selection.dataTypes, to) &&
        (to != from || typeChoices.percent(policy.steps.castToSameType)))
      return to;
  }
  auto pick = [&](TypeSet set, bool isUsual) {
    return pickType(set & recipe.resultTypes, [&](DataType to) {
      return converts(to) && (!isUsual || !recipe.usuallyConverts ||
                              recipe.usuallyConverts(from, to));
    });
  };
  std::optional<DataType> to =
      isWide ? std::nullopt : pick(wants.usualTypes, true);
  if (!to)
    to = pick(wants.allTypes, false);
  return to ? *to : *pick(types::all, false);
}

mlir::Operation *StepBuilder::previousOfKind() const {
  for (mlir::Value value :
       llvm::reverse(llvm::ArrayRef(graph.scope).take_back(16)))
    if (mlir::Operation *op = value.getDefiningOp();
        op && op->getName() == state.name)
      return op;
  return nullptr;
}

bool StepBuilder::mayAdd(llvm::StringRef opName) const {
  return graph.selection.graphSize == 0 && graph.selection.indexOf(opName);
}

void StepBuilder::addResultOfType(mlir::Type declared,
                                  llvm::ArrayRef<int64_t> shape) {
  state.addTypes(declared);
  results.emplace_back(DataType::storedIn(declared), shape);
}

void StepBuilder::addResultLikeLead(DataType element) {
  mlir::Type declared = leadValue.getType();
  state.addTypes(element == type() ? declared : withElement(declared, element));
  results.emplace_back(element, shapeOf(leadValue));
}

void StepBuilder::addResult(DataType type, llvm::ArrayRef<int64_t> shape) {
  auto leadType = llvm::dyn_cast<mlir::RankedTensorType>(leadValue.getType());
  if (needsDynamicResult) {

    state.addTypes(
        tensorType(type, Shape(shape.size(), mlir::ShapedType::kDynamic)));
  } else if (leadType && !isStatic(leadType) && shape == shapeOf(leadValue) &&
             shapeChoices.percent(policy.steps.resultAsInferred)) {
    // What shape inference would give.
    state.addTypes(withElement(leadType, type));
  } else {
    state.addTypes(loosen(tensorType(type, shape), Feature::DynamicResults));
  }
  results.emplace_back(type, shape);
}

void StepBuilder::addVectorResult(DataType type,
                                  llvm::ArrayRef<int64_t> shape) {
  addResultOfType(
      mlir::VectorType::get(shape, type.get(builder().getContext())), shape);
}

void StepBuilder::draw(GraphNode &leaf, const Tensor *partner) {
  leaf.isDrawn = true;
  Shape shape(leaf.tensor.shape());
  if (leaf.source == Source::Poison) {
    leaf.tensor = Tensor::splat(leaf.type, shape, Element::poison());
    return;
  }
  // A parameter belongs with the attributes, so that it stays when the values
  // are redrawn.
  Choices &choices = leaf.isParameter                  ? attributeChoices
                     : leaf.source == Source::Argument ? argumentChoices
                                                       : valueChoices;
  std::optional<OperandDomain> domain = leaf.domain;
  if (domain && !domain->isVerified && has(Feature::Undefined) &&
      valueChoices.percent(policy.steps.outsideDomain)) {
    domain->low -= domain->low > INT64_MIN;
    domain->high += domain->high < INT64_MAX;
    domain->isDistinct = false;
  }
  if (leaf.source == Source::Neutral && !(domain && domain->isVerified)) {
    // Drawn with the shapes, it stays when values or attributes are redrawn.
    leaf.tensor =
        Tensor::splat(leaf.type, shape, drawNeutral(leaf.type, shapeChoices));
  } else {
    if (leaf.isParameter && domain && !domain->isDistinct &&
        !has(Feature::Corners) &&
        !choices.percent(policy.steps.unusualParameter))
      domain->low = domain->high = domain->usual;
    leaf.tensor = drawTensor({leaf.type, shape, leaf.source == Source::Splat,
                              has(Feature::OrdinaryValues), domain, partner,
                              &graph.pool, has(Feature::Corners)},
                             choices);
  }
  if (leaf.tensor.size() > 0 && (!leaf.isParameter || leaf.tensor[0].bits != 0))
    graph.pool.add(leaf.tensor);
}

const Tensor &StepBuilder::valueOf(mlir::Value operand) {
  GraphNode &node = graph.node(operand);
  if (!node.isDrawn)
    draw(node, nullptr);
  return node.tensor;
}

void StepBuilder::emit(llvm::ArrayRef<mlir::Value> operands) {
  state.addOperands(operands);
  if (adapt)
    adapt(state);
  mlir::Operation *op = graph.builder.create(state);

  const Tensor *partner =
      graph.node(leadValue).isDrawn ? &graph.node(leadValue).tensor : nullptr;
  llvm::SmallVector<GraphNode *, 4> fresh;
  for (auto [number, operand] : llvm::enumerate(operands)) {
    GraphNode &node = graph.node(operand);
    if (node.isDrawn)
      continue;
    if (recipe.domain)
      node.domain = recipe.domain(op, number, shapeOf(operands[0]));
    draw(node, partner);
    fresh.push_back(&node);
    if (!partner && !node.isParameter)
      partner = &node.tensor;
  }
  for (auto [value, result] : llvm::zip_equal(op->getResults(), results))
    graph.addComputed(value, result.first,
                      Tensor::splat(result.first, result.second, {}));

  graph.settle(op, graph.emissions[op] = {&recipe, std::move(fresh)},
               valueChoices);

  Graph::Links &links = graph.links[index];
  llvm::append_range(links.results, op->getResults());
  for (mlir::Value operand : op->getOperands())
    if (!graph.node(operand).isParameter)
      links.operands.push_back(operand);
}

} // namespace foldcheck::generators
