// Structured conditionals and loops.

#include <foldcheck/generators/Loops.h>
#include <foldcheck/generators/recipes/ControlFlow.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldcheck::generators {

static void endScfTest(mlir::OpBuilder &builder, mlir::Location location,
                       mlir::Value condition, mlir::ValueRange carried) {
  mlir::scf::ConditionOp::create(builder, location, condition, carried);
}

static constexpr FlowStyle scfStyle = {.yieldOp = "scf.yield",
                                       .endTest = endScfTest};

static void buildIndexSwitch(StepBuilder &step) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  tensorsOf(step, {step.lead(), other});
  mlir::Value selector = selectorOperand(step, DataType::index());
  llvm::SmallVector<Element, 3> cases =
      drawCases(step.valueOf(selector), step.choices());
  // The verifier keeps the cases in a DenseSet, which cannot hold these two.
  llvm::erase_if(cases, [](Element element) {
    return static_cast<int64_t>(element.bits) >= INT64_MAX - 1;
  });
  step.set("cases", step.builder().getDenseI64ArrayAttr(
                        llvm::map_to_vector(cases, [](Element element) {
                          return static_cast<int64_t>(element.bits);
                        })));
  llvm::SmallVector<mlir::Block *> arms;
  for (size_t arm = 0; arm <= cases.size(); ++arm)
    arms.push_back(&step.state.addRegion()->emplaceBlock());

  mlir::Block *busy = step.choices().pick(arms);
  mlir::Block *taken = arms[takenArm(cases, step.valueOf(selector)[0])];
  ValueList computed = fillBody(step, scfStyle, busy, step.lead()), outcome;
  if (computed.empty())
    computed.push_back(step.lead());
  for (mlir::Block *arm : arms) {
    mlir::OpBuilder::InsertionGuard guard(step.graph.builder);
    step.graph.builder.setInsertionPointToEnd(arm);
    ValueList yielded = computed;
    if (arm != busy)
      for (mlir::Value &value : yielded)
        value = value.getType() == other.getType()
                    ? step.choices().pick({other, other, step.lead()})
                    : constantLike(step, value);
    endWithYield(step, scfStyle, arm, yielded);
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
  ValueList results = fillBody(step, scfStyle, block, step.lead());
  if (results.empty())
    results.push_back(step.lead());
  oracle::Tensors tensors = tensorsOf(step, results);
  if (step.mayAdd("cf.br") && step.choices().percent(policy.flow.secondBlock)) {
    mlir::OpBuilder builder(step.builder().getContext());
    builder.setInsertionPointToEnd(block);
    block = &region->emplaceBlock();
    mlir::cf::BranchOp::create(builder, step.graph.location, block, results);
    for (mlir::Value &result : results)
      result = block->addArgument(result.getType(), step.graph.location);
  }
  if (step.choices().percent(policy.flow.noInline))
    step.set("no_inline", step.builder().getUnitAttr());
  endWithYield(step, scfStyle, block, results);
  createRegionOp(step, {}, mlir::ValueRange(results).getTypes(), tensors);
}

static void buildFor(StepBuilder &step) {
  Choices &choices = step.choices();
  DataType type = step.type();
  if (!type.isIn(types::arithInteger & ~types::i1))
    type = DataType::index();
  bool isUnsigned = choices.percent(policy.flow.unsignedLoop);
  LoopRange range(type.width, isUnsigned);
  range.drawStep(choices);
  range.drawLower(choices);
  // Loops are nested perfectly only if the inner one's bounds stand outside.
  bool standsOutside =
      step.graph.canAddArguments && choices.percent(policy.flow.boundsOutside);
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
  ValueList operands = {bound(range.lower)};
  LoopState loop =
      fillLoop(step, scfStyle, body, addArgumentLike(step, body, operands[0]),
               range.step, range.mostTrips());
  endWithYield(step, scfStyle, body, loop.next);
  range.placeUpper(loop.trips, choices);
  operands.append({bound(range.upper), bound(range.step)});
  operands.append(loop.initial);
  if (isUnsigned)
    step.set("unsignedCmp", step.builder().getUnitAttr());
  createRegionOp(step, operands, mlir::ValueRange(loop.initial).getTypes(),
                 loop.last);
}

using NewArgument = llvm::function_ref<mlir::Value(mlir::Type)>;

static void yieldArguments(mlir::Block &block, mlir::TypeRange types,
                           NewArgument newArgument) {
  auto builder = mlir::OpBuilder::atBlockEnd(&block);
  mlir::scf::YieldOp::create(builder, block.getParentOp()->getLoc(),
                             llvm::map_to_vector(types, newArgument));
}

static mlir::Operation *buildIfAround(mlir::OpBuilder &builder,
                                      mlir::Location location,
                                      mlir::TypeRange results,
                                      NewArgument newArgument) {
  auto branch = mlir::scf::IfOp::create(builder, location, results,
                                        newArgument(builder.getI1Type()),
                                        /*withElseRegion=*/true);
  yieldArguments(*branch.thenBlock(), results, newArgument);
  yieldArguments(*branch.elseBlock(), results, newArgument);
  return branch;
}

static mlir::Operation *buildForAround(mlir::OpBuilder &builder,
                                       mlir::Location location,
                                       mlir::TypeRange results,
                                       NewArgument newArgument) {
  auto index = [&](int64_t value) -> mlir::Value {
    return mlir::arith::ConstantIndexOp::create(builder, location, value);
  };
  mlir::Value lower = index(0), upper = index(2), step = index(1);
  auto loop =
      mlir::scf::ForOp::create(builder, location, lower, upper, step,
                               llvm::map_to_vector(results, newArgument));
  yieldArguments(*loop.getBody(), results, newArgument);
  return loop;
}

void addScfRecipes(Recipes &recipes) {
  recipes.companions = {"scf.condition", "scf.yield"};
  Recipe &branch = recipes.add(conditionalRecipe(
      "scf.if", [](StepBuilder &step) { buildConditional(step, scfStyle); }));
  branch.buildAround = buildIfAround;
  Recipe &loop = recipes.add(flowRecipe("scf.for", buildFor));
  loop.buildAround = buildForAround;
  loop.countsUnsigned = [](mlir::Operation *op) {
    return llvm::cast<mlir::scf::ForOp>(op).getUnsignedCmp();
  };
  recipes.add(flowRecipe(
      "scf.while", [](StepBuilder &step) { buildWhile(step, scfStyle); }));
  recipes.add(flowRecipe("scf.execute_region", buildExecuteRegion));
  recipes.add(switchRecipe("scf.index_switch", buildIndexSwitch));
}

} // namespace foldcheck::generators
