// Poison and undefined behaviour.

#include "../../Registry.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static void poisonValue(Evaluation &e) {
  Type type = e.op->getResult(0).getType();
  Shape shape;
  if (auto tosaShape = dyn_cast<tosa::shapeType>(type))
    shape = {tosaShape.getRank()};
  if (auto shaped = dyn_cast<ShapedType>(type)) {
    if (!shaped.hasStaticShape()) {
      e.unsupported("ub.poison of unknown shape");
      return;
    }
    shape.assign(shaped.getShape().begin(), shaped.getShape().end());
  }
  e.produce(Tensor::splat(e.resultType(), shape, Element::poison()));
}

void addUbDialect(Registry &ops) {
  ops.load<ub::UBDialect>();
  ops.add("ub.poison", {.meaning = poisonValue});
  ops.add("ub.unreachable", {.meaning = [](Evaluation &e) {
            e.undefined("ub.unreachable is reached");
          }});
}

} // namespace foldcheck::oracle
