// The formulas of branches between blocks. Each gives what leaves the region.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

static SymbolicTensors jumpTo(Encoding &e, unsigned successor) {
  OperandRange passed = cast<BranchOpInterface>(e.op)
                            .getSuccessorOperands(successor)
                            .getForwardedOperands();
  SymbolicTensors arguments;
  if (!passed.empty())
    arguments = ArrayRef(e.operands)
                    .slice(passed.getBeginOperandIndex(), passed.size());
  return e.encoder.runBlock(*e.op->getSuccessor(successor), arguments);
}

/// Tries the cases of a switch from `first` on.
static SymbolicTensors jumpByCase(Encoding &e, const Bits &flag,
                                  unsigned first) {
  if (first + 1 == e.op->getNumSuccessors())
    return jumpTo(e, 0);
  APInt value =
      cast<cf::SwitchOp>(e.op).getCaseValuesAttr().getValues<APInt>()[first];
  return e.encoder.branch(
      resized(flag, 64) == constant(value.getZExtValue(), 64),
      [&] { return jumpTo(e, first + 1); },
      [&] { return jumpByCase(e, flag, first + 1); });
}

void addCfFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, void (*encode)(Encoding &)) {
    formulas.add(name, {Formula::Kind::Control, encode});
  };
  add("cf.br", [](Encoding &e) { e.results = jumpTo(e, 0); });
  add("cf.cond_br", [](Encoding &e) {
    e.results = e.encoder.branch(
        e.decider(0) == 1, [&] { return jumpTo(e, 0); },
        [&] { return jumpTo(e, 1); });
  });
  add("cf.switch",
      [](Encoding &e) { e.results = jumpByCase(e, e.decider(0), 0); });
}

} // namespace foldcheck::oracle::smt
