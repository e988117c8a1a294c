// Calls and returns.

#include "../../ControlFlow.h"
#include "../../Registry.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void callFunction(Evaluation &e) {
  StringRef name = cast<func::CallOp>(e.op).getCallee();
  auto callee = dyn_cast_if_present<func::FuncOp>(e.lookUp(name));
  if (!callee || callee.isExternal())
    e.unsupported("a call of @" + name + ", which has no body");
  else if (e.step())
    e.results = e.call(callee.getBody(), e.operands);
}

void addFuncDialect(Registry &ops) {
  ops.load<func::FuncDialect>();
  ops.add("func.return", {.meaning = handOn});
  ops.add("func.call", {.meaning = withComposites(callFunction)});
}

} // namespace foldcheck::oracle
