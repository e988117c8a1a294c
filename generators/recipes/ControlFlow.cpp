#include "ControlFlow.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldcheck::generators {

mlir::Value addArgumentLike(StepBuilder &step, mlir::Block *block,
                            mlir::Value model) {
  Graph &graph = step.graph;
  mlir::Value argument = block->addArgument(model.getType(), graph.location);
  graph.addComputed(argument, graph.node(model).type, step.valueOf(model));
  graph.scope.pop_back();
  return argument;
}

mlir::Value constantLike(StepBuilder &step, mlir::Value model) {
  const GraphNode &node = step.graph.node(model);
  return step.fixedOperand(model.getType(),
                           drawTensor({.type = node.type,
                                       .shape = node.tensor.shape(),
                                       .pool = &step.graph.pool},
                                      step.valueChoices));
}

mlir::Value indexConstant(StepBuilder &step, int64_t value,
                          bool mayBeArgument) {
  return step.fixedOperand(
      step.builder().getIndexType(),
      Tensor::splat(DataType::index(), {}, {static_cast<uint64_t>(value)}),
      mayBeArgument);
}

static mlir::Type conditionType(StepBuilder &step, const FlowStyle &style) {
  if (style.hasTensorConditions)
    return step.tensorType(DataType::boolean(), {});
  return step.builder().getI1Type();
}

mlir::Value truthConstant(StepBuilder &step, const FlowStyle &style,
                          bool holds) {
  return step.fixedOperand(conditionType(step, style),
                           Tensor::splat(DataType::boolean(), {}, {holds}));
}

mlir::Value conditionOperand(StepBuilder &step, const FlowStyle &style) {
  mlir::Value condition = step.linkedOperand(2, [&](const GraphNode &node) {
    return style.hasTensorConditions && node.type.isBool() &&
           node.tensor.size() == 1 &&
           containerOf(node.value.getType()) == containers::tensor;
  });
  // Many rewrites wait for two tests of one condition.
  for (mlir::Value value :
       llvm::reverse(llvm::ArrayRef(step.graph.scope).take_back(8)))
    if (!condition && value.getType() == conditionType(step, style) &&
        step.graph.node(value).isDrawn &&
        step.choices().percent(policy.flow.conditionInScope))
      condition = value;
  if (!condition)
    condition = step.operandOfType(2, conditionType(step, style), {});
  return step.valueOf(condition)[0].isKnown()
             ? condition
             : truthConstant(step, style, true);
}

ValueList fillBody(StepBuilder &step, const FlowStyle &style,
                   mlir::Block *block, llvm::ArrayRef<mlir::Value> inputs) {
  // The steps in the body may share an operand with the op around them.
  step.graph.links[step.index].operands = {step.lead()};
  ValueList values =
      step.graph.buildBody(step.index, block, inputs, style.isIsolated);
  if (style.canYield)
    llvm::erase_if(values, [&](mlir::Value value) {
      return !style.canYield(step.graph.node(value));
    });
  return values;
}

void endWithYield(StepBuilder &step, const FlowStyle &style, mlir::Block *block,
                  mlir::ValueRange values) {
  mlir::OperationState state(step.graph.location, style.yieldOp);
  state.addOperands(values);
  block->push_back(mlir::Operation::create(state));
}

oracle::Tensors tensorsOf(StepBuilder &step, mlir::ValueRange values) {
  return llvm::map_to_vector<1>(
      values, [&](mlir::Value value) { return step.valueOf(value); });
}

void publish(StepBuilder &step, mlir::ValueRange values,
             const oracle::Tensors &tensors) {
  ValueList published(values.take_front(tensors.size()));
  for (auto [value, tensor] : llvm::zip_equal(published, tensors))
    step.graph.addComputed(value, *DataType::of(value.getType()), tensor);
  step.graph.setResults(step.index, published);
  step.graph.links[step.index].operands = {step.lead()};
  step.graph.isStraight = false;
}

void createRegionOp(StepBuilder &step, mlir::ValueRange operands,
                    mlir::TypeRange types, const oracle::Tensors &tensors) {
  step.state.addOperands(operands);
  step.state.addTypes(types);
  publish(step, step.graph.builder.create(step.state)->getResults(), tensors);
}

void createDefinedLoop(
    StepBuilder &step, mlir::ValueRange operands, mlir::ValueRange models,
    llvm::function_ref<void(mlir::Operation *, Wide)> placeBounds) {
  createRegionOp(step, operands, models.getTypes(), tensorsOf(step, models));
  mlir::Operation *op = step.graph.links[step.index].results[0].getDefiningOp();
  for (Wide mostTrips : {4, 1, 0}) {
    placeBounds(op, mostTrips);
    if (step.graph.evaluate(op))
      return;
  }
}

llvm::StringRef drawCombiner(Choices &choices, mlir::Type type,
                             bool isOrderless) {
  static constexpr const char *onFloats[] = {
      "add", "mul", "maximumf", "minimumf", "maxnumf", "sub", "sub", "divf"};
  static constexpr const char *onIntegers[] = {
      "add",  "add", "mul",  "maxsi", "minsi", "maxui", "minui",
      "andi", "ori", "xori", "sub",   "sub",   "sub"};
  llvm::ArrayRef<const char *> names = onIntegers;
  if (llvm::isa<mlir::FloatType>(mlir::getElementTypeOrSelf(type)))
    names = onFloats;
  return choices.pick(names.drop_back(isOrderless ? 3 : 0));
}

mlir::Value combineValues(mlir::OpBuilder &builder, llvm::StringRef combiner,
                          mlir::Value left, mlir::Value right) {
  mlir::Type type = left.getType();
  const char *kind =
      combiner.size() > 3 || combiner == "ori"                       ? ""
      : llvm::isa<mlir::FloatType>(mlir::getElementTypeOrSelf(type)) ? "f"
                                                                     : "i";
  return builder
      .create(left.getLoc(), builder.getStringAttr("arith." + combiner + kind),
              {left, right}, type)
      ->getResult(0);
}

void buildConditional(StepBuilder &step, const FlowStyle &style) {
  step.valueOf(step.lead());
  mlir::Value condition = conditionOperand(step, style);
  buildBranches(step, style, {condition}, step.valueOf(condition)[0].bits);
}

void buildBranches(StepBuilder &step, const FlowStyle &style,
                   ValueList operands, bool holds) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  step.valueOf(step.lead());
  step.valueOf(other);
  mlir::Block *busy = &step.state.addRegion()->emplaceBlock();
  mlir::Block *idle = &step.state.addRegion()->emplaceBlock();
  if (step.choices().percent(policy.flow.bodyInElse)) {
    std::swap(busy, idle);
    holds = !holds;
  }

  mlir::Value input = step.lead();
  if (style.isIsolated) {
    operands.append({input, other});
    input = addArgumentLike(step, busy, operands[1]);
    addArgumentLike(step, busy, operands[2]);
    addArgumentLike(step, idle, operands[1]);
    other = addArgumentLike(step, idle, operands[2]);
  }
  ValueList computed = fillBody(step, style, busy, input), alternatives;
  if (computed.empty())
    computed.push_back(input);
  if (step.choices().percent(policy.flow.furtherResult))
    computed.push_back(step.choices().pick({input, computed[0]}));
  {
    mlir::OpBuilder::InsertionGuard guard(step.graph.builder);
    step.graph.builder.setInsertionPointToEnd(idle);
    for (mlir::Value value : computed)
      alternatives.push_back(
          value.getType() == other.getType()
              ? (style.isIsolated
                     ? other
                     : step.choices().pick({other, other, other, input}))
              : constantLike(step, value));
  }
  endWithYield(step, style, busy, computed);
  endWithYield(step, style, idle, alternatives);
  createRegionOp(step, operands, mlir::ValueRange(computed).getTypes(),
                 tensorsOf(step, holds ? computed : alternatives));
}

mlir::Value selectorOperand(StepBuilder &step, DataType type) {
  mlir::Type declared = type.get(step.builder().getContext());
  mlir::Value selector = step.operandOfType(2, declared, {});
  return step.valueOf(selector)[0].isKnown()
             ? selector
             : step.fixedOperand(declared, Tensor::splat(type, {}, {}));
}

llvm::SmallVector<Element, 3> drawCases(const Tensor &selector,
                                        Choices &choices) {
  ElementType type = selector.type();
  llvm::SmallVector<Element, 3> cases;
  for (unsigned count = choices.pick({1, 2, 3, 0}); count > 0; --count) {
    Element element = selector[0];
    if (choices.percent(policy.flow.caseOneBitOff))
      element.bits ^= uint64_t{1} << choices.below(type.width);
    else if (choices.percent(policy.flow.neutralCase))
      element = drawNeutral(type, choices);
    if (!llvm::is_contained(cases, element))
      cases.push_back(element);
  }
  return cases;
}

size_t takenArm(llvm::ArrayRef<Element> cases, Element selector) {
  return (llvm::find(cases, selector) - cases.begin() + 1) % (cases.size() + 1);
}

unsigned drawTrips(StepBuilder &step, Wide most) {
  // Trips multiply, so only an outermost loop is longer.
  if (step.graph.builder.getInsertionBlock()->getParentOp() !=
      step.graph.function)
    most = std::min<Wide>(most, 3);
  static constexpr unsigned counts[] = {1, 2, 3, 0, 4, 5, 8, 9};
  return std::min<Wide>(counts[step.choices().weighted(policy.flow.trips)],
                        most);
}

LoopState fillLoop(StepBuilder &step, const FlowStyle &style, mlir::Block *body,
                   mlir::Value counter, Wide stride, unsigned trips) {
  Graph &graph = step.graph;
  Choices &choices = step.choices();
  LoopState loop{.trips = trips};
  auto carry = [&](mlir::Value initial) {
    loop.initial.push_back(initial);
    loop.arguments.push_back(addArgumentLike(step, body, initial));
    loop.next.push_back(loop.arguments.back());
  };
  carry(step.lead());
  if (step.recipe.slots > 1 && choices.percent(policy.flow.carriesTwo))
    carry(step.operandLikeLead(1, step.type()));
  ValueList inputs = loop.arguments;
  if (counter)
    inputs.push_back(counter);
  for (mlir::Value value : fillBody(step, style, body, inputs)) {
    size_t place = 0;
    while (place < loop.next.size() &&
           (value.getType() != loop.next[place].getType() ||
            loop.next[place] != loop.arguments[place]))
      ++place;
    if (place == loop.next.size())
      carry(constantLike(step, value));
    loop.next[place] = value;
  }

  // What the body leaves alone may become any other value in its sight.
  ValueList visible = inputs;
  visible.append(loop.next);
  if (!style.isIsolated)
    visible.append(loop.initial);
  if (counter && choices.percent(policy.flow.carriesCounter))
    carry(constantLike(step, counter));
  for (auto [next, argument] : llvm::zip(loop.next, loop.arguments)) {
    ValueList alike = llvm::filter_to_vector(
        visible, [type = next.getType()](mlir::Value value) {
          return value.getType() == type;
        });
    if (next == argument && isStatic(next.getType()) &&
        choices.percent(policy.flow.yieldsAnother))
      next = choices.pick(alike);
  }

  loop.last = tensorsOf(step, loop.initial);
  for (unsigned trip = 0; trip < loop.trips; ++trip) {
    if (trip > 0 && !graph.evaluate(body)) {
      loop.trips = trip;
      break;
    }
    loop.last = tensorsOf(step, loop.next);
    for (auto [argument, tensor] : llvm::zip_equal(loop.arguments, loop.last))
      graph.node(argument).tensor = tensor;
    if (counter) {
      Tensor &count = graph.node(counter).tensor;
      count.set(0, count.type().fromInteger(count[0].bits + stride));
    }
  }
  return loop;
}

void buildWhile(StepBuilder &step, const FlowStyle &style) {
  Graph &graph = step.graph;
  mlir::Block *test = &step.state.addRegion()->emplaceBlock();
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  LoopState loop = fillLoop(step, style, body, {}, 0, drawTrips(step, 3));
  size_t firstFlag = loop.initial.size();
  for (unsigned flag = 0; flag < std::max(loop.trips, 1U); ++flag) {
    loop.initial.push_back(truthConstant(step, style, flag < loop.trips));
    mlir::Value argument = addArgumentLike(step, body, loop.initial.back());
    if (flag > 0)
      loop.next.push_back(argument);
  }
  for (mlir::Value value : loop.initial)
    test->addArgument(value.getType(), graph.location);
  {
    mlir::OpBuilder::InsertionGuard guard(graph.builder);
    graph.builder.setInsertionPointToEnd(body);
    loop.next.push_back(truthConstant(step, style, false));
    endWithYield(step, style, body, loop.next);
    graph.builder.setInsertionPointToEnd(test);
    style.endTest(graph.builder, graph.location, test->getArgument(firstFlag),
                  test->getArguments());
  }
  createRegionOp(step, loop.initial, test->getArgumentTypes(), loop.last);
}

Recipe flowRecipe(llvm::StringRef name, void (*build)(StepBuilder &)) {
  using namespace types;
  return {.name = name.str(),
          .family = "control flow",
          .build = withStepBuilder(build),
          .usualTypes = arithInteger | arithFloat,
          .widerTypes = arithAny,
          .containers = containers::builtin,
          .takesEmpty = true,
          .hasBody = true};
}

Recipe loopRecipe(llvm::StringRef name, void (*build)(StepBuilder &)) {
  Recipe recipe = flowRecipe(name, build);
  recipe.slots = 2;
  return recipe;
}

Recipe switchRecipe(llvm::StringRef name, void (*build)(StepBuilder &)) {
  Recipe recipe = flowRecipe(name, build);
  recipe.slots = 3;
  recipe.peers = 2;
  return recipe;
}

Recipe conditionalRecipe(llvm::StringRef name, void (*build)(StepBuilder &)) {
  Recipe recipe = switchRecipe(name, build);
  recipe.hasCondition = true;
  return recipe;
}

} // namespace foldcheck::generators
