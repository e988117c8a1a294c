// The arith dialect, and its constant.

#include "../../Attributes.h"
#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle {

void addArithDialect(Registry &ops) {
  ops.load<arith::ArithDialect>();
  ops.add("arith.constant", {.meaning = [](Evaluation &e) {
            e.produce(
                readConstant(e, cast<arith::ConstantOp>(e.op).getValue()));
          }});
  addArithCastOps(ops);
  addArithFloatOps(ops);
  addArithIntegerOps(ops);
}

} // namespace foldcheck::oracle
