// Conditionals, loops, branches and calls. The steps that follow one go into
// its body. None needs an op beside its own, so that a graph's size stays
// exact.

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
                     mlir::Value counter = {}, Wide stride = 0) {
  Graph &graph = step.graph;
  Loop loop{.initial = {step.lead()},
            .arguments = {addArgumentLike(step, body, step.lead())},
            .trips = step.choices().pick({1U, 2U, 3U, 0U})};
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
  DataType range =
      DataType::integer(type.width, isUnsigned ? DataType::Kind::Unsigned
                                               : DataType::Kind::Signed);
  Wide stride = choices.pick({1, 1, 2, 3, 20});
  Wide begin = choices.percent(40) ? range.toInteger(drawElement(type, choices))
                                   : choices.below(3);
  // The counter must not overflow, even after the last trip.
  begin = std::clamp(begin, range.minInteger() + stride,
                     range.maxInteger() - 3 * stride);
  auto bound = [&](Wide value) {
    return step.fixedOperand(type.get(step.builder().getContext()),
                             Tensor::splat(type, {}, type.fromInteger(value)),
                             /*mayBeArgument=*/true);
  };

  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  Values operands = {bound(begin)};
  Loop loop =
      fillLoop(step, body, addArgumentLike(step, body, operands[0]), stride);
  endWithYield(step, body, loop.next);
  operands.append({bound(begin + loop.trips * stride - choices.below(stride)),
                   bound(stride)});
  operands.append(loop.initial);
  if (isUnsigned)
    step.set("unsignedCmp", step.builder().getUnitAttr());
  createRegionOp(step, operands, mlir::ValueRange(loop.initial).getTypes(),
                 loop.last);
}

static std::optional<Domain> boundsDomain(mlir::Operation *, unsigned operand,
                                          llvm::ArrayRef<int64_t>) {
  static constexpr Domain domains[] = {{0, 3, 0}, {0, 6, 2}, {1, 3, 1}};
  return operand < 3 ? std::optional(domains[operand]) : std::nullopt;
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

void addControlFlow(Recipes &recipes) {
  using namespace types;
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &),
                 bool isConditional = false) -> Recipe & {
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
  };
  add("scf.if", buildConditional, /*isConditional=*/true);
  add("tosa.cond_if", buildConditional, /*isConditional=*/true);
  add("scf.for", buildFor).domain = boundsDomain;
  add("scf.while", buildWhile);
  add("tosa.while_loop", buildWhile);
  add("func.call", buildCall);
  add("cf.br", buildBranch);
  add("cf.cond_br", buildConditionalBranch, /*isConditional=*/true);
}

} // namespace foldcheck::generators
