// The formulas of structured branches, and of loops with constant bounds.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// Tries the cases of a switch from `first` on.
static SymbolicTensors runByCase(Encoding &e, const Integer &selector,
                                 unsigned first) {
  auto op = cast<scf::IndexSwitchOp>(e.op);
  if (first == op.getNumCases())
    return e.encoder.runBlock(op.getDefaultBlock(), {});
  return e.encoder.branch(
      selector ==
          llvm::SignExtend64(op.getCases()[first], e.operands[0].type.width),
      [&] { return e.encoder.runBlock(op.getCaseBlock(first), {}); },
      [&] { return runByCase(e, selector, first + 1); });
}

static void unrollLoop(Encoding &e) {
  auto op = cast<scf::ForOp>(e.op);
  ElementType type = e.operands[0].type;
  auto bound = [&](unsigned index, bool isUnsigned) -> Wide {
    Element element = e.knownOperand(index)[0];
    e.constants.decides(element, "a loop bound");
    return isUnsigned ? Wide{element.bits}
                      : Wide{llvm::SignExtend64(element.bits, type.width)};
  };
  Wide counter = bound(0, op.getUnsignedCmp());
  Wide end = bound(1, op.getUnsignedCmp()), step = bound(2, false);
  e.results.assign(e.operands.begin() + 3, e.operands.end());
  for (; step > 0 && counter < end; counter += step) {
    e.results.insert(
        e.results.begin(),
        SymbolicTensor::of(Tensor::splat(type, {}, type.fromInteger(counter))));
    e.results = e.encoder.runBlock(*op.getBody(), e.results);
  }
  e.encoder.require(truth(
      step > 0 && counter < Wide{1} << (type.width - !op.getUnsignedCmp())));
}

void addScfFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, void (*encode)(Encoding &)) {
    formulas.add(name, {Formula::Kind::Control, encode});
  };
  formulas.add("scf.yield", handsOn());
  formulas.add("scf.if", choosesRegion());
  add("scf.index_switch", [](Encoding &e) {
    e.results = runByCase(e, Integer::ofSigned(e.decider(0)), 0);
  });
  add("scf.execute_region", [](Encoding &e) {
    e.results = e.encoder.runBlock(e.op->getRegion(0).front(), {});
  });
  add("scf.for", unrollLoop);
}

} // namespace foldcheck::oracle::smt
