#include "ControlFlow.h"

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

static mlir::Type conditionType(StepBuilder &step, const FlowStyle &style) {
  if (style.hasTensorConditions)
    return step.tensorType(DataType::boolean(), {});
  return step.builder().getI1Type();
}

static mlir::Value truthConstant(StepBuilder &step, const FlowStyle &style,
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
  if (!condition)
    condition = step.operandOfType(2, conditionType(step, style), {});
  return step.valueOf(condition)[0].isKnown()
             ? condition
             : truthConstant(step, style, true);
}

ValueList fillBody(StepBuilder &step, const FlowStyle &style,
                   mlir::Block *block, llvm::ArrayRef<mlir::Value> inputs) {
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

void buildConditional(StepBuilder &step, const FlowStyle &style) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  step.valueOf(step.lead());
  step.valueOf(other);
  ValueList operands = {conditionOperand(step, style)};
  bool holds = step.valueOf(operands[0])[0].bits;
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
  {
    mlir::OpBuilder::InsertionGuard guard(step.graph.builder);
    step.graph.builder.setInsertionPointToEnd(idle);
    for (mlir::Value value : computed)
      alternatives.push_back(value.getType() == other.getType()
                                 ? other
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

LoopState fillLoop(StepBuilder &step, const FlowStyle &style, mlir::Block *body,
                   mlir::Value counter, Wide stride, Wide mostTrips) {
  Graph &graph = step.graph;
  LoopState loop{.initial = {step.lead()},
                 .arguments = {addArgumentLike(step, body, step.lead())},
                 .trips = step.choices().pick({1U, 2U, 3U, 0U})};
  loop.trips = std::min<Wide>(loop.trips, mostTrips);
  loop.next = loop.arguments;
  ValueList inputs = loop.arguments;
  if (counter)
    inputs.push_back(counter);
  for (mlir::Value value : fillBody(step, style, body, inputs)) {
    if (value.getType() == step.lead().getType() &&
        loop.next[0] == loop.arguments[0]) {
      loop.next[0] = value;
      continue;
    }
    loop.initial.push_back(constantLike(step, value));
    loop.arguments.push_back(addArgumentLike(step, body, loop.initial.back()));
    loop.next.push_back(value);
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
  LoopState loop = fillLoop(step, style, body);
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
