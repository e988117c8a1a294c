// Structured branches and loops.

#include "../../ControlFlow.h"
#include "../../Registry.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace foldcheck::oracle {

static void runOnce(Evaluation &e) {
  e.results = e.runRegion(e.op->getRegion(0), {});
}

static void chooseCase(Evaluation &e) {
  auto op = cast<scf::IndexSwitchOp>(e.op);
  Wide selector = e.parameter(0, "a switch's argument");
  if (e.stopped())
    return;
  ArrayRef<int64_t> cases = op.getCases();
  const int64_t *found = llvm::find(cases, selector);
  e.results = e.runRegion(found == cases.end()
                              ? op.getDefaultRegion()
                              : op.getCaseRegions()[found - cases.begin()],
                          {});
}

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
  Wide begin = bound(0), end = bound(1);
  // unsignedCmp governs the bounds alone, as in MLIR's constantTripCount.
  Wide step = llvm::SignExtend64(static_cast<uint64_t>(bound(2)), type.width);
  if (!e.require(step > 0, "the step is not positive"))
    return;
  Wide limit = Wide{1} << (type.width - !op.getUnsignedCmp());
  e.require(begin >= end ||
                begin + (end - begin + step - 1) / step * step < limit,
            "the counter overflows");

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
  ops.add("scf.index_switch", {.meaning = withComposites(chooseCase)});
  ops.add("scf.execute_region", {.meaning = withComposites(runOnce)});
  ops.add("scf.for", {.meaning = withComposites(countedLoop)});
  ops.add("scf.while", {.meaning = withComposites(scfWhile)});
}

} // namespace foldcheck::oracle
