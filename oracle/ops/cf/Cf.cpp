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

void addCfDialect(Registry &ops) {
  ops.load<cf::ControlFlowDialect>();
  ops.add("cf.br", {.meaning = [](Evaluation &e) {
            e.successor = e.op->getSuccessor(0);
            handOn(e);
          }});
  ops.add("cf.cond_br", {.meaning = branchOnCondition});
}

} // namespace foldcheck::oracle
