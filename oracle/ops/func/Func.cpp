// Calls and returns.

#include "../../Registry.h"
#include "../ControlFlow.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void callFunction(Evaluation &e) {
  StringRef name = cast<func::CallOp>(e.op).getCallee();
  auto callee = dyn_cast_if_present<func::FuncOp>(e.machine.lookUp(e.op, name));
  if (!callee || callee.isExternal())
    e.unsupported("a call of @" + name + ", which has no body");
  else if (e.machine.step(e.op))
    e.results = e.machine.call(callee, e.operands);
}

void addFuncDialect(Registry &ops) {
  ops.load<func::FuncDialect>();
  ops.add("func.return", {.meaning = handOn});
  ops.add("func.call", {.meaning = callFunction});
}

} // namespace foldcheck::oracle
