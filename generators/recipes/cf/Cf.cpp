// Branches between the blocks of the function.

#include <foldcheck/generators/recipes/ControlFlow.h>

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldcheck::generators {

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
  ValueList arms = peersOf(step, 2);
  tensorsOf(step, arms);
  mlir::Value condition = conditionOperand(step, FlowStyle());
  bool holds = step.valueOf(condition)[0].bits;
  auto *join = new mlir::Block;
  mlir::Block *targets[] = {join, join};
  ValueList passed[] = {{arms[0]}, {arms[1]}};
  mlir::Value taken = arms[holds ? 0 : 1];

  if (step.choices().percent(policy.flow.unreachableArm)) {
    unsigned side = holds ? 1 : 0;
    targets[side] = graph.function.addBlock();
    passed[side] = {};
    mlir::OpBuilder builder = mlir::OpBuilder::atBlockEnd(targets[side]);
    mlir::ub::UnreachableOp::create(builder, graph.location);
  } else if (step.mayAdd("cf.br") &&
             step.choices().percent(policy.flow.armWithBody)) {
    unsigned side = step.slotOfLead();
    targets[side] = graph.function.addBlock();
    passed[side] = {};
    mlir::Value outcome = arms[side];
    for (mlir::Value value :
         fillBody(step, FlowStyle(), targets[side], arms[side]))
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
  ValueList arms = peersOf(step, 2);
  tensorsOf(step, arms);
  DataType type =
      step.type().isIn(types::signless) ? step.type() : DataType::integer(32);
  mlir::Value selector = selectorOperand(step, type);
  llvm::SmallVector<Element, 3> cases =
      drawCases(step.valueOf(selector), step.choices());
  // MLIR prints a case as unsigned, and parses it as an int64_t.
  llvm::erase_if(cases,
                 [](Element element) { return element.bits > INT64_MAX; });

  llvm::SmallVector<ValueList> passed;
  for (size_t arm = 0; arm <= cases.size(); ++arm)
    passed.push_back({step.choices().pick(arms)});
  // MLIR cannot parse one of several results as the default's operand.
  if (mlir::Operation *producer = passed[0][0].getDefiningOp();
      producer && producer->getNumResults() > 1) {
    if (!isStatic(passed[0][0].getType()))
      return buildBranch(step);
    passed[0][0] = constantLike(step, passed[0][0]);
  }
  auto *join = new mlir::Block;
  llvm::SmallVector<mlir::Block *> targets(passed.size(), join);
  size_t taken = takenArm(cases, step.valueOf(selector)[0]);
  mlir::Value outcome = passed[taken][0];
  if (step.mayAdd("cf.br") && step.choices().percent(policy.flow.armWithBody)) {
    size_t side = step.choices().below(targets.size());
    targets[side] = graph.function.addBlock();
    mlir::Value last = addArgumentLike(step, targets[side], passed[side][0]);
    for (mlir::Value value : fillBody(step, FlowStyle(), targets[side], last))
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

static void buildAssertion(StepBuilder &step) {
  GraphNode &lead = step.graph.node(step.lead());
  if (!lead.isDrawn)
    lead.domain = OperandDomain{.low = 1, .high = 1, .usual = 1};
  bool holds = step.valueOf(step.lead())[0] == Element{1};
  step.set("msg", step.builder().getStringAttr(""));
  step.emit(holds || step.has(Feature::Undefined)
                ? step.lead()
                : truthConstant(step, FlowStyle(), true));
  step.graph.isStraight = false;
}

void addCfRecipes(Recipes &recipes) {
  recipes.add(flowRecipe("cf.br", buildBranch)).hasBody = false;
  recipes.add(conditionalRecipe("cf.cond_br", buildConditionalBranch));
  recipes.add(switchRecipe("cf.switch", buildSwitch));
  for (Recipe &recipe : recipes.ops)
    recipe.isBranch = true;
  recipes.add({.name = "cf.assert",
               .family = "control flow",
               .build = withStepBuilder(buildAssertion),
               .usualTypes = types::i1,
               .containers = containers::scalar});
}

} // namespace foldcheck::generators
