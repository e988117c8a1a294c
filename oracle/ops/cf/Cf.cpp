// Branches between blocks.

#include "../../ControlFlow.h"
#include "../../Registry.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void branchOnCondition(Evaluation &e) {
  size_t trueCount = cast<cf::CondBranchOp>(e.op).getNumTrueOperands();
  bool holds = conditionHolds(e, e.operands);
  e.successor = e.op->getSuccessor(holds ? 0 : 1);
  e.results = Tensors(holds ? e.operands.slice(1, trueCount)
                            : e.operands.drop_front(1 + trueCount));
}

static void branchOnCase(Evaluation &e) {
  auto op = cast<cf::SwitchOp>(e.op);
  Element flag = e.operands[0][0];
  if (!e.decides(flag, "a switch's flag"))
    return;
  unsigned successor = 0;
  if (DenseIntElementsAttr cases = op.getCaseValuesAttr())
    for (auto [index, value] : llvm::enumerate(cases.getValues<APInt>()))
      if (successor == 0 && value == flag.bits)
        successor = index + 1;
  e.successor = op->getSuccessor(successor);
  OperandRange passed =
      op.getSuccessorOperands(successor).getForwardedOperands();
  if (!passed.empty())
    e.results =
        Tensors(e.operands.slice(passed.getBeginOperandIndex(), passed.size()));
}

void addCfDialect(Registry &ops) {
  ops.load<cf::ControlFlowDialect>({.harmlessPasses = {"lift-cf-to-scf"}});
  ops.add("cf.br", {.meaning = [](Evaluation &e) {
            e.successor = e.op->getSuccessor(0);
            handOn(e);
          }});
  ops.add("cf.assert", {.meaning = [](Evaluation &e) {
            e.require(conditionHolds(e, e.operands), "an assertion fails");
          }});
  ops.add("cf.cond_br", {.meaning = branchOnCondition});
  ops.add("cf.switch", {.meaning = branchOnCase});
}

} // namespace foldcheck::oracle
