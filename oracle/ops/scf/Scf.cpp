// Structured branches and loops.

#include "../../ControlFlow.h"
#include "../../Registry.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace foldcheck::oracle {

static void countedLoop(Evaluation &e) {
  auto op = cast<scf::ForOp>(e.op);
  ElementType type = e.operands[0].type();
  auto bound = [&](unsigned index) -> Wide {
    Element element = e.operands[index][0];
    e.decides(element, "a loop bound");
    if (op.getUnsignedCmp())
      return element.bits;
    return llvm::SignExtend64(element.bits, type.width);
  };
  Wide begin = bound(0), end = bound(1), step = bound(2);
  e.require(step > 0, "the step is not positive");

  Tensors carried(e.operands.drop_front(3));
  for (Wide counter = begin; counter < end && e.step(); counter += step) {
    carried.insert(carried.begin(),
                   Tensor::splat(type, {}, type.fromInteger(counter)));
    carried = e.runRegion(op.getRegion(), carried);
  }
  e.results = std::move(carried);
}

static void scfWhile(Evaluation &e) {
  Tensors carried(e.operands);
  while (e.step()) {
    carried = e.runRegion(e.op->getRegion(0), carried);
    bool continues = conditionHolds(e, carried);
    if (e.stopped())
      return;
    carried.erase(carried.begin());
    if (!continues)
      break;
    carried = e.runRegion(e.op->getRegion(1), carried);
  }
  e.results = std::move(carried);
}

void addScfDialect(Registry &ops) {
  ops.load<scf::SCFDialect>();
  ops.add("scf.yield", {.meaning = handOn});
  ops.add("scf.condition", {.meaning = handOn});
  ops.add("scf.if", {.meaning = withComposites(chooseRegion)});
  ops.add("scf.for", {.meaning = withComposites(countedLoop)});
  ops.add("scf.while", {.meaning = withComposites(scfWhile)});
}

} // namespace foldcheck::oracle
