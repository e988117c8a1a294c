// TOSA's branches and loops (2.16).

#include "../../ControlFlow.h"
#include "Families.h"

using namespace mlir;

namespace foldcheck::oracle {

static void tosaWhile(Evaluation &e) {
  auto haveOneShape = [](const Tensor &a, const Tensor &b) {
    return a.shape() == b.shape();
  };
  Tensors carried(e.operands);
  while (e.step() &&
         conditionHolds(e, e.runRegion(e.op->getRegion(0), carried))) {
    carried = e.runRegion(e.op->getRegion(1), carried);
    e.require(llvm::equal(carried, e.operands, haveOneShape),
              "the body changes a shape");
  }
  e.results = std::move(carried);
}

void addTosaControlFlowOps(Registry &ops) {
  ops.add("tosa.yield", {.meaning = handOn});

  // The lists may hold any types.
  TypeTable staticShapes(".->.", "i1");
  ops.add("tosa.cond_if",
          {"TOSA 1.0 COND_IF (2.16.1)", staticShapes, chooseRegion});
  ops.add("tosa.while_loop",
          {"TOSA 1.0 WHILE_LOOP (2.16.2)", staticShapes, tosaWhile});
}

} // namespace foldcheck::oracle
