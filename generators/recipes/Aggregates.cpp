#include "Aggregates.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

static Shape lanesOf(mlir::Type type) {
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  return vector ? Shape(vector.getShape()) : Shape();
}

bool AggregateStyle::fitsInArray(mlir::Type member) const {
  return oracle::sizeOf(lanesOf(member)) <= mostLanesInArray;
}

bool canHoldLead(StepBuilder &step, const AggregateStyle &style) {
  mlir::Type type = step.lead().getType();
  if (containerOf(type) == containers::aggregate)
    return type.getDialect().getNamespace() == style.dialect &&
           oracle::flatTypesOf(type).size() < 12;
  return oracle::constantOpFor(type, style.dialect).starts_with(style.dialect);
}

static mlir::Type drawAggregateType(StepBuilder &step,
                                    const AggregateStyle &style,
                                    mlir::Type inner, unsigned depth) {
  if (depth == 0)
    return inner;
  Choices &choices = step.shapeChoices;
  mlir::Type member = drawAggregateType(step, style, inner, depth - 1);
  if (choices.percent(policy.aggregates.array) && style.fitsInArray(member))
    return style.arrayOf(member, choices.pick({2, 3, 2, 1}));
  llvm::SmallVector<mlir::Type> members = {member,
                                           choices.pick({member, inner})};
  choices.shuffle(members);
  return style.structOf(members);
}

static Tensor drawAggregateValue(StepBuilder &step, mlir::Type type) {
  oracle::MemberTypes members = oracle::memberTypesOf(type);
  if (!members)
    return drawTensor(
        {.type = step.type(), .shape = lanesOf(type), .pool = &step.graph.pool},
        step.valueChoices);
  return Tensor::aggregate(
      llvm::map_to_vector<2>(*members, [&](mlir::Type member) {
        return drawAggregateValue(step, member);
      }));
}

mlir::Value memberOperand(StepBuilder &step, const AggregateStyle &style,
                          mlir::Type type) {
  Graph &graph = step.graph;
  if (type == step.lead().getType() &&
      step.choices().percent(policy.aggregates.memberIsLead))
    return step.lead();
  if (containerOf(type) != containers::aggregate)
    return step.operandOfType(1, type, lanesOf(type));
  for (mlir::Value value : llvm::ArrayRef(graph.scope).take_back(8))
    if (value.getType() == type &&
        step.choices().percent(policy.aggregates.memberInScope))
      return value;

  Tensor value = drawAggregateValue(step, type);
  unsigned source = step.shapeChoices.weighted(policy.aggregates.source);
  if (source == 0 && graph.canAddArguments) {
    GraphNode &leaf =
        graph.addLeaf(type, step.type(), {}, Source::Argument, "");
    leaf.tensor = value;
    leaf.isDrawn = leaf.isFixed = true;
    return leaf.value;
  }
  mlir::Value made =
      source < 2 ? style.buildConstant(step, type, value) : nullptr;
  if (!made)
    made = graph.builder
               .create(graph.location,
                       graph.builder.getStringAttr(
                           step.choices().pick(style.blankOps)),
                       {}, type)
               ->getResult(0);
  graph.addComputed(made, step.type(), value);
  graph.scope.pop_back();
  graph.evaluate(made.getDefiningOp());
  return made;
}

AggregatePlace
drawPlace(StepBuilder &step, const AggregateStyle &style,
          llvm::function_ref<Shape(mlir::Operation *)> positionOf) {
  Choices &choices = step.choices();
  AggregatePlace place{step.lead()};
  mlir::Type type = step.lead().getType();
  bool isHeld = canHoldLead(step, style);
  if (!isHeld || (containerOf(type) != containers::aggregate &&
                  !(style.indexesVectors && !lanesOf(type).empty() &&
                    choices.percent(policy.aggregates.bareVector)))) {
    if (!isHeld)
      type = step.type().get(type.getContext());
    type = drawAggregateType(step, style, type,
                             step.shapeChoices.pick({2, 1, 2, 3}));
    place.whole = memberOperand(step, style, type);
  }

  llvm::SmallVector<Shape> earlier;
  for (mlir::Value value : llvm::ArrayRef(step.graph.scope).take_back(8))
    if (value.getType() == type && value.getDefiningOp())
      earlier.push_back(positionOf(value.getDefiningOp()));
  Shape model = earlier.empty() ? Shape() : choices.pick(earlier);
  do {
    oracle::MemberTypes members = oracle::memberTypesOf(type);
    if (!members) {
      if (!style.indexesVectors || lanesOf(type).empty())
        break;
      members.emplace(lanesOf(type)[0], mlir::getElementTypeOrSelf(type));
    }
    size_t level = place.position.size();
    int64_t index = choices.between(0, std::ssize(*members) - 1);
    if (level < model.size() && model[level] < std::ssize(*members) &&
        choices.percent(policy.aggregates.positionRepeats))
      index = model[level];
    place.position.push_back(index);
    type = (*members)[index];
  } while (choices.percent(policy.aggregates.goesDeeper));
  place.member = type;
  return place;
}

void emitWithAggregates(StepBuilder &step, llvm::ArrayRef<mlir::Value> operands,
                        mlir::Type result) {
  Graph &graph = step.graph;
  for (mlir::Value operand : operands)
    step.valueOf(operand);
  step.state.addOperands(operands);
  step.state.addTypes(result);
  mlir::Operation *op = graph.builder.create(step.state);
  graph.addComputed(op->getResult(0), step.type(), {});
  graph.evaluate(op);
  graph.links[step.index].results = {op->getResult(0)};
  graph.links[step.index].operands.assign(operands);
}

void allowAggregates(Recipe &recipe) {
  recipe.family += " aggregates";
  recipe.containers = recipe.resultContainers =
      containers::scalar | containers::vector | containers::aggregate;
  recipe.slots = 2;
  recipe.peers = 1;
  recipe.isElementwise = false;
}

void buildRegroupingCast(StepBuilder &step,
                         llvm::ArrayRef<int64_t> laneCounts) {
  int64_t bits = oracle::sizeOf(step.shape()) * step.type().width;
  auto typeOf = [&](DataType element) -> mlir::Type {
    mlir::Type scalar = element.get(step.builder().getContext());
    if (bits == element.width)
      return scalar;
    if (bits % element.width != 0 ||
        !llvm::is_contained(laneCounts, bits / element.width))
      return {};
    return mlir::VectorType::get(bits / element.width, scalar);
  };
  DataType element = step.convertedType();
  if (std::optional<DataType> other = step.graph.selection.pickType(
          step.recipe.usualTypes, /*evenly=*/true, step.typeChoices,
          [&](DataType type) {
            return type.width != element.width && typeOf(type);
          });
      other && !step.graph.variants &&
      step.typeChoices.percent(policy.aggregates.castRegroups))
    element = *other;
  mlir::Type type = element.width == step.type().width
                        ? withElement(step.lead().getType(), element)
                        : typeOf(element);
  step.addResultOfType(type, lanesOf(type));
  step.emit(step.lead());
}

} // namespace foldcheck::generators
