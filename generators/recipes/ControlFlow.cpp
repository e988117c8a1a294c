// Conditionals, loops, branches and calls. The steps that follow one go into
// its body. None needs an op beside its own, so that a graph's size stays
// exact.

#include "../Loops.h"
#include "Families.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldcheck::generators {

using Values = llvm::SmallVector<mlir::Value>;

static bool isTosaStep(StepBuilder &step) {
  return step.state.name.getDialectNamespace() == "tosa";
}

/// A block argument that starts with the value of `model`.
static mlir::Value addArgumentLike(StepBuilder &step, mlir::Block *block,
                                   mlir::Value model) {
  Graph &graph = step.graph;
  mlir::Value argument = block->addArgument(model.getType(), graph.location);
  graph.addComputed(argument, graph.node(model).type, step.valueOf(model));
  graph.scope.pop_back();
  return argument;
}

static mlir::Value constantLike(StepBuilder &step, mlir::Value model) {
  const Node &node = step.graph.node(model);
  return step.fixedOperand(model.getType(),
                           drawTensor({.type = node.type,
                                       .shape = node.tensor.shape(),
                                       .pool = &step.graph.pool},
                                      step.valueChoices));
}

static mlir::Type conditionType(StepBuilder &step) {
  if (isTosaStep(step))
    return step.tensorType(DataType::boolean(), {});
  return step.builder().getI1Type();
}

static mlir::Value truthConstant(StepBuilder &step, bool holds) {
  return step.fixedOperand(conditionType(step),
                           Tensor::splat(DataType::boolean(), {}, {holds}));
}

static mlir::Value conditionOperand(StepBuilder &step) {
  mlir::Value condition = step.linkedOperand(2, [&](const Node &node) {
    return isTosaStep(step) && node.type.isBool() && node.tensor.size() == 1 &&
           containerOf(node.value.getType()) == containers::tensor;
  });
  if (!condition)
    condition = step.operandOfType(2, conditionType(step), {});
  return step.valueOf(condition)[0].isKnown() ? condition
                                              : truthConstant(step, true);
}

/// Builds the nested steps, and gives those of their values that the op can
/// hand out.
static Values fillBody(StepBuilder &step, mlir::Block *block,
                       llvm::ArrayRef<mlir::Value> inputs) {
  bool isTosa = isTosaStep(step);
  Values values =
      step.graph.buildBody(step.index, block, inputs, /*isIsolated=*/isTosa);
  llvm::erase_if(values, [&](mlir::Value value) {
    const Node &node = step.graph.node(value);
    return isTosa &&
           (containerOf(value.getType()) != containers::tensor ||
            !node.type.isIn(types::tosaAny) || node.tensor.size() == 0);
  });
  return values;
}

static void endWithYield(StepBuilder &step, mlir::Block *block,
                         mlir::ValueRange values) {
  mlir::OpBuilder builder(step.builder().getContext());
  builder.setInsertionPointToEnd(block);
  if (isTosaStep(step))
    mlir::tosa::YieldOp::create(builder, step.graph.location, values);
  else
    mlir::scf::YieldOp::create(builder, step.graph.location, values);
}

static oracle::Tensors tensorsOf(StepBuilder &step, mlir::ValueRange values) {
  return llvm::map_to_vector<1>(
      values, [&](mlir::Value value) { return step.valueOf(value); });
}

/// Hands the first of `values` on to later steps, one for each tensor.
static void publish(StepBuilder &step, mlir::ValueRange values,
                    const oracle::Tensors &tensors) {
  Values published(values.take_front(tensors.size()));
  for (auto [value, tensor] : llvm::zip_equal(published, tensors))
    step.graph.addComputed(value, *DataType::of(value.getType()), tensor);
  step.graph.setResults(step.index, published);
  step.graph.links[step.index].operands = {step.lead()};
  step.graph.isStraight = false;
}

static void createRegionOp(StepBuilder &step, mlir::ValueRange operands,
                           mlir::TypeRange types,
                           const oracle::Tensors &tensors) {
  step.state.addOperands(operands);
  step.state.addTypes(types);
  publish(step, step.graph.builder.create(step.state)->getResults(), tensors);
}

static void buildConditional(StepBuilder &step) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  step.valueOf(step.lead());
  step.valueOf(other);
  Values operands = {conditionOperand(step)};
  bool holds = step.valueOf(operands[0])[0].bits;
  mlir::Block *busy = &step.state.addRegion()->emplaceBlock();
  mlir::Block *idle = &step.state.addRegion()->emplaceBlock();
  if (step.choices().percent(35)) {
    std::swap(busy, idle);
    holds = !holds;
  }

  mlir::Value input = step.lead();
  if (isTosaStep(step)) {
    operands.append({input, other});
    input = addArgumentLike(step, busy, operands[1]);
    addArgumentLike(step, busy, operands[2]);
    addArgumentLike(step, idle, operands[1]);
    other = addArgumentLike(step, idle, operands[2]);
  }
  Values computed = fillBody(step, busy, input), alternatives;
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
  endWithYield(step, busy, computed);
  endWithYield(step, idle, alternatives);
  createRegionOp(step, operands, mlir::ValueRange(computed).getTypes(),
                 tensorsOf(step, holds ? computed : alternatives));
}

/// The value that a switch tests, if it is known.
static mlir::Value selectorOperand(StepBuilder &step, DataType type) {
  mlir::Type declared = type.get(step.builder().getContext());
  mlir::Value selector = step.operandOfType(2, declared, {});
  return step.valueOf(selector)[0].isKnown()
             ? selector
             : step.fixedOperand(declared, Tensor::splat(type, {}, {}));
}

/// Up to three distinct cases: the selector, values that differ from it in one
/// bit, and others.
static llvm::SmallVector<Element, 3> drawCases(const Tensor &selector,
                                               Choices &choices) {
  ElementType type = selector.type();
  llvm::SmallVector<Element, 3> cases;
  for (unsigned count = choices.pick({1, 2, 3, 0}); count > 0; --count) {
    Element element = selector[0];
    if (choices.percent(35))
      element.bits ^= uint64_t{1} << choices.below(type.width);
    else if (choices.percent(45))
      element = drawNeutral(type, choices);
    if (!llvm::is_contained(cases, element))
      cases.push_back(element);
  }
  return cases;
}

/// 0 for the default, and else one more than the index of the case.
static size_t takenArm(llvm::ArrayRef<Element> cases, Element selector) {
  return (llvm::find(cases, selector) - cases.begin() + 1) % (cases.size() + 1);
}

static void buildIndexSwitch(StepBuilder &step) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  tensorsOf(step, {step.lead(), other});
  mlir::Value selector = selectorOperand(step, DataType::index());
  llvm::SmallVector<Element, 3> cases =
      drawCases(step.valueOf(selector), step.choices());
  step.set("cases", step.builder().getDenseI64ArrayAttr(
                        llvm::map_to_vector(cases, [](Element element) {
                          return static_cast<int64_t>(element.bits);
                        })));
  llvm::SmallVector<mlir::Block *> arms;
  for (size_t arm = 0; arm <= cases.size(); ++arm)
    arms.push_back(&step.state.addRegion()->emplaceBlock());

  mlir::Block *busy = step.choices().pick(arms);
  mlir::Block *taken = arms[takenArm(cases, step.valueOf(selector)[0])];
  Values computed = fillBody(step, busy, step.lead()), outcome;
  if (computed.empty())
    computed.push_back(step.lead());
  for (mlir::Block *arm : arms) {
    mlir::OpBuilder::InsertionGuard guard(step.graph.builder);
    step.graph.builder.setInsertionPointToEnd(arm);
    Values yielded = computed;
    if (arm != busy)
      for (mlir::Value &value : yielded)
        value = value.getType() == other.getType()
                    ? step.choices().pick({other, other, step.lead()})
                    : constantLike(step, value);
    endWithYield(step, arm, yielded);
    if (arm == taken)
      outcome = yielded;
  }
  createRegionOp(step, selector, mlir::ValueRange(computed).getTypes(),
                 tensorsOf(step, outcome));
}

static void buildExecuteRegion(StepBuilder &step) {
  step.valueOf(step.lead());
  mlir::Region *region = step.state.addRegion();
  mlir::Block *block = &region->emplaceBlock();
  Values results = fillBody(step, block, step.lead());
  if (results.empty())
    results.push_back(step.lead());
  oracle::Tensors tensors = tensorsOf(step, results);
  if (step.mayAdd("cf.br") && step.choices().percent(30)) {
    mlir::OpBuilder builder(step.builder().getContext());
    builder.setInsertionPointToEnd(block);
    block = &region->emplaceBlock();
    mlir::cf::BranchOp::create(builder, step.graph.location, block, results);
    for (mlir::Value &result : results)
      result = block->addArgument(result.getType(), step.graph.location);
  }
  if (step.choices().percent(20))
    step.set("no_inline", step.builder().getUnitAttr());
  endWithYield(step, block, results);
  createRegionOp(step, {}, mlir::ValueRange(results).getTypes(), tensors);
}

namespace {

/// The data that a loop carries, and how it ends up.
struct Loop {
  Values initial, arguments, next;
  unsigned trips;
  oracle::Tensors last;
};

} // namespace

/// Fills a loop's body and runs it, cutting it short before a trip on which it
/// is undefined. A counter, if any, goes up by `stride`.
static Loop fillLoop(StepBuilder &step, mlir::Block *body,
                     mlir::Value counter = {}, Wide stride = 0,
                     Wide mostTrips = 3) {
  Graph &graph = step.graph;
  Loop loop{.initial = {step.lead()},
            .arguments = {addArgumentLike(step, body, step.lead())},
            .trips = step.choices().pick({1U, 2U, 3U, 0U})};
  loop.trips = std::min<Wide>(loop.trips, mostTrips);
  loop.next = loop.arguments;
  Values inputs = loop.arguments;
  if (counter)
    inputs.push_back(counter);
  for (mlir::Value value : fillBody(step, body, inputs)) {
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

static void buildFor(StepBuilder &step) {
  Choices &choices = step.choices();
  DataType type = step.type();
  if (!type.isIn(types::arithInteger & ~types::i1))
    type = DataType::index();
  bool isUnsigned = choices.percent(20);
  LoopRange range(type.width, isUnsigned);
  range.drawStep(choices);
  range.drawLower(choices);
  // Loops are nested perfectly only if the inner one's bounds stand outside.
  bool standsOutside = step.graph.canAddArguments && choices.percent(60);
  auto bound = [&](Wide value) {
    mlir::Value operand =
        step.fixedOperand(type.get(step.builder().getContext()),
                          Tensor::splat(type, {}, type.fromInteger(value)),
                          /*mayBeArgument=*/true);
    if (standsOutside)
      step.graph.node(operand).home = &step.graph.function.front();
    return operand;
  };

  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  Values operands = {bound(range.lower)};
  Loop loop = fillLoop(step, body, addArgumentLike(step, body, operands[0]),
                       range.step, range.mostTrips());
  endWithYield(step, body, loop.next);
  range.placeUpper(loop.trips, choices);
  operands.append({bound(range.upper), bound(range.step)});
  operands.append(loop.initial);
  if (isUnsigned)
    step.set("unsignedCmp", step.builder().getUnitAttr());
  createRegionOp(step, operands, mlir::ValueRange(loop.initial).getTypes(),
                 loop.last);
}

/// The loop carries a row of flags, tests the first, and shifts them along.
static void buildWhile(StepBuilder &step) {
  Graph &graph = step.graph;
  mlir::Block *test = &step.state.addRegion()->emplaceBlock();
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  Loop loop = fillLoop(step, body);
  size_t firstFlag = loop.initial.size();
  for (unsigned flag = 0; flag < std::max(loop.trips, 1U); ++flag) {
    loop.initial.push_back(truthConstant(step, flag < loop.trips));
    mlir::Value argument = addArgumentLike(step, body, loop.initial.back());
    if (flag > 0)
      loop.next.push_back(argument);
  }
  for (mlir::Value value : loop.initial)
    test->addArgument(value.getType(), graph.location);
  {
    mlir::OpBuilder::InsertionGuard guard(graph.builder);
    graph.builder.setInsertionPointToEnd(body);
    loop.next.push_back(truthConstant(step, false));
    endWithYield(step, body, loop.next);
    graph.builder.setInsertionPointToEnd(test);
    if (isTosaStep(step))
      endWithYield(step, test, test->getArgument(firstFlag));
    else
      mlir::scf::ConditionOp::create(graph.builder, graph.location,
                                     test->getArgument(firstFlag),
                                     test->getArguments());
  }
  createRegionOp(step, loop.initial, test->getArgumentTypes(), loop.last);
}

static void buildCall(StepBuilder &step) {
  Graph &graph = step.graph;
  mlir::OpBuilder builder =
      mlir::OpBuilder::atBlockEnd(graph.module->getBody());
  auto callee = mlir::func::FuncOp::create(
      builder, graph.location, "callee" + std::to_string(step.index),
      builder.getFunctionType({}, {}));
  callee.setPrivate();
  mlir::Block *body = callee.addEntryBlock();
  mlir::Value input = addArgumentLike(step, body, step.lead());
  Values results =
      graph.buildBody(step.index, body, input, /*isIsolated=*/true);
  if (results.empty())
    results.push_back(input);
  builder.setInsertionPointToEnd(body);
  mlir::func::ReturnOp::create(builder, graph.location, results);
  callee.setType(builder.getFunctionType(input.getType(),
                                         mlir::ValueRange(results).getTypes()));
  auto call = mlir::func::CallOp::create(graph.builder, graph.location, callee,
                                         step.lead());
  publish(step, call.getResults(), tensorsOf(step, results));
}

/// Goes on in a new last block, which takes a value like `taken`.
static void continueIn(StepBuilder &step, mlir::Block *block,
                       mlir::Value taken) {
  step.graph.function.push_back(block);
  step.graph.builder.setInsertionPointToEnd(block);
  publish(step, block->addArgument(taken.getType(), step.graph.location),
          tensorsOf(step, taken));
}

static void buildBranch(StepBuilder &step) {
  auto *next = new mlir::Block;
  mlir::cf::BranchOp::create(step.graph.builder, step.graph.location, next,
                             step.lead());
  continueIn(step, next, step.lead());
}

static void buildConditionalBranch(StepBuilder &step) {
  Graph &graph = step.graph;
  Values arms = peersOf(step, 2);
  tensorsOf(step, arms);
  mlir::Value condition = conditionOperand(step);
  bool holds = step.valueOf(condition)[0].bits;
  auto *join = new mlir::Block;
  mlir::Block *targets[] = {join, join};
  Values passed[] = {{arms[0]}, {arms[1]}};
  mlir::Value taken = arms[holds ? 0 : 1];

  if (step.choices().percent(20)) {
    unsigned side = holds ? 1 : 0;
    targets[side] = graph.function.addBlock();
    passed[side] = {};
    mlir::OpBuilder builder = mlir::OpBuilder::atBlockEnd(targets[side]);
    mlir::ub::UnreachableOp::create(builder, graph.location);
  } else if (step.mayAdd("cf.br") && step.choices().percent(70)) {
    unsigned side = step.slotOfLead();
    targets[side] = graph.function.addBlock();
    passed[side] = {};
    mlir::Value outcome = arms[side];
    for (mlir::Value value : fillBody(step, targets[side], arms[side]))
      if (value.getType() == outcome.getType())
        outcome = value;
    mlir::OpBuilder builder = mlir::OpBuilder::atBlockEnd(targets[side]);
    mlir::cf::BranchOp::create(builder, graph.location, join, outcome);
    if (holds == (side == 0))
      taken = outcome;
  }
  mlir::cf::CondBranchOp::create(graph.builder, graph.location, condition,
                                 targets[0], passed[0], targets[1], passed[1]);
  continueIn(step, join, taken);
}

static void buildSwitch(StepBuilder &step) {
  Graph &graph = step.graph;
  Values arms = peersOf(step, 2);
  tensorsOf(step, arms);
  DataType type =
      step.type().isIn(types::signless) ? step.type() : DataType::integer(32);
  mlir::Value selector = selectorOperand(step, type);
  llvm::SmallVector<Element, 3> cases =
      drawCases(step.valueOf(selector), step.choices());

  auto *join = new mlir::Block;
  llvm::SmallVector<mlir::Block *> targets(cases.size() + 1, join);
  llvm::SmallVector<Values> passed;
  for (size_t arm = 0; arm < targets.size(); ++arm)
    passed.push_back({step.choices().pick(arms)});
  size_t taken = takenArm(cases, step.valueOf(selector)[0]);
  mlir::Value outcome = passed[taken][0];
  if (step.mayAdd("cf.br") && step.choices().percent(70)) {
    size_t side = step.choices().below(targets.size());
    targets[side] = graph.function.addBlock();
    mlir::Value last = addArgumentLike(step, targets[side], passed[side][0]);
    for (mlir::Value value : fillBody(step, targets[side], last))
      if (value.getType() == last.getType())
        last = value;
    mlir::OpBuilder builder = mlir::OpBuilder::atBlockEnd(targets[side]);
    mlir::cf::BranchOp::create(builder, graph.location, join, last);
    if (side == taken)
      outcome = last;
  }
  mlir::cf::SwitchOp::create(
      graph.builder, graph.location, selector, targets[0], passed[0],
      llvm::map_to_vector(cases,
                          [&](Element element) {
                            return llvm::APInt(type.width, element.bits);
                          }),
      llvm::ArrayRef(targets).drop_front(),
      llvm::SmallVector<mlir::ValueRange>(llvm::drop_begin(passed)));
  continueIn(step, join, outcome);
}

static Recipe &addFlow(Recipes &recipes, llvm::StringRef name,
                       void (*build)(StepBuilder &),
                       bool isConditional = false) {
  using namespace types;
  bool isTosa = name.starts_with("tosa.");
  return recipes.emplace_back(
      Recipe{.name = name.str(),
             .family = "control flow",
             .build = builtin(build),
             .usualTypes = isTosa ? tosaData : arithInteger | arithFloat,
             .widerTypes = isTosa ? tosaAny : arithAny,
             .containers = isTosa ? containers::tensor : containers::builtin,
             .slots = isConditional ? 3U : 1U,
             .peers = isConditional ? 2U : 1U,
             .hasCondition = isConditional,
             .takesEmpty = !isTosa,
             .hasBody = name != "cf.br",
             .isBranch = name.starts_with("cf.")});
}

void addTosaControlFlow(Recipes &recipes) {
  addFlow(recipes, "tosa.cond_if", buildConditional, /*isConditional=*/true);
  addFlow(recipes, "tosa.while_loop", buildWhile);
}

void addControlFlow(Recipes &recipes) {
  addFlow(recipes, "scf.if", buildConditional, /*isConditional=*/true);
  addFlow(recipes, "scf.for", buildFor).countsUnsigned =
      [](mlir::Operation *op) {
        return llvm::cast<mlir::scf::ForOp>(op).getUnsignedCmp();
      };
  addFlow(recipes, "scf.while", buildWhile);
  addFlow(recipes, "scf.execute_region", buildExecuteRegion);
  addFlow(recipes, "scf.index_switch", buildIndexSwitch, /*isConditional=*/true)
      .hasCondition = false;
  addFlow(recipes, "cf.br", buildBranch);
  addFlow(recipes, "cf.cond_br", buildConditionalBranch,
          /*isConditional=*/true);
  addFlow(recipes, "cf.switch", buildSwitch, /*isConditional=*/true)
      .hasCondition = false;
  addFlow(recipes, "func.call", buildCall);
}

} // namespace foldcheck::generators
