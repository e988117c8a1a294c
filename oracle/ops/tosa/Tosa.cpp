// The TOSA dialect.

#include "Families.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace foldcheck::oracle {

void addTosaDialect(Registry &ops) {
  ops.load<tosa::TosaDialect>();
  addTosaBinaryOps(ops);
  addTosaCastOps(ops);
  addTosaControlFlowOps(ops);
  addTosaConvolutionOps(ops);
  addTosaDataOps(ops);
  addTosaFourierOps(ops);
  addTosaLayoutOps(ops);
  addTosaReductionOps(ops);
  addTosaRescaleOps(ops);
  addTosaResizeOps(ops);
  addTosaShapeOps(ops);
  addTosaUnaryOps(ops);
}

} // namespace foldcheck::oracle
