// The formulas of calls and returns.

#include "../../smt/Formulas.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

static void inlineCall(Encoding &e) {
  auto callee = dyn_cast_if_present<func::FuncOp>(
      e.constants.lookUp(cast<func::CallOp>(e.op).getCallee()));
  if (!callee || callee.isExternal())
    throw Obstacle{"a call of a function without a body"};
  e.results = e.encoder.call(callee.getBody(), e.operands);
}

void addFuncFormulas(Formulas &formulas) {
  formulas.add("func.return", handsOn());
  formulas.add("func.call", {Formula::Kind::Control, inlineCall});
}

} // namespace foldcheck::oracle::smt
