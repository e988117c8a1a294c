// Ops that choose: select and cond_if.

#include "Elementwise.h"
#include "Identities.h"

using namespace mlir;

namespace foldcheck::folders {

static LogicalResult foldSelect(Fold &fold) {
  // arith.select may have one condition for all elements.
  if (!isa<ShapedType>(fold.operand().getType()))
    fold.inputs[0].shape = fold.inputs[1].shape;
  return fold.replace(mapAll<Bits>(
      fold, [](Bits condition, Bits a, Bits b) { return condition ? a : b; }));
}

static LogicalResult selectArm(const Site &site) {
  std::optional<Constant> condition = findSplat(site.operand());
  if (!condition)
    return site.decline("the condition is not a splat");
  return forwardUnbroadcast(site, site.operand(condition->at<Bits>(0) ? 1 : 2),
                            site.op->getOperands());
}

static LogicalResult selectEitherArm(const Site &site) {
  if (site.operand(1) != site.operand(2))
    return site.decline("the arms differ");
  return forwardUnbroadcast(site, site.operand(1), site.operand());
}

static LogicalResult inlineBranch(const Site &site) {
  auto op = cast<tosa::IfOp>(site.op);
  std::optional<Constant> condition = findConstant(op.getCondition());
  if (!condition || condition->size() != 1)
    return site.decline("the condition is not one constant");
  Block &branch =
      (condition->at<Bits>(0) ? op.getThenGraph() : op.getElseGraph()).front();
  auto yield = dyn_cast<tosa::YieldOp>(branch.back());
  if (!yield || branch.getNumArguments() != op.getInputList().size())
    return site.decline("the op is malformed");

  // Types need only be compatible across the edges of a region.
  auto castAll = [&](TypeRange types, ValueRange values) {
    SmallVector<Value> casts;
    for (auto [type, value] : llvm::zip_equal(types, values))
      casts.push_back(site.castTo(type, value));
    return casts;
  };
  SmallVector<Value> arguments =
      castAll(branch.getArgumentTypes(), op.getInputList());
  site.rewriter.inlineBlockBefore(&branch, op, arguments);
  SmallVector<Value> results = castAll(op.getResultTypes(), yield.getInputs());
  site.rewriter.eraseOp(yield);
  site.replaceWithValues(results);
  return success();
}

void addSelectionRules(RuleTable &rules) {
  rules.beginFamily("selection");
  for (StringRef op : {"tosa.select", "arith.select"}) {
    rules.constant(op, foldSelect);
    rules.rewrite(op, "condition", "op(true, x, y) -> x, op(false, x, y) -> y",
                  selectArm);
    rules.rewrite(op, "equal_arms", "op(p, x, x) -> x", selectEitherArm);
  }
  rules.rewrite("tosa.cond_if", "condition",
                "Inlines the branch that a constant condition takes",
                inlineBranch);
}

} // namespace foldcheck::folders
