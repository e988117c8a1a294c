// Poison and undefined behaviour.

#include "../../Aggregates.h"
#include "../../Registry.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static ConstantFor whoTakesPoison(Type type) {
  return holdsSizes(type) || holderOf(type) != type ? ConstantFor::Nobody
                                                    : ConstantFor::Anybody;
}

static Value buildPoisonOp(OpBuilder &builder, Location location, TypedAttr,
                           Type type) {
  return ub::PoisonOp::create(builder, location, type);
}

void addUbDialect(Registry &ops) {
  ops.load<ub::UBDialect>();
  ConstantTraits poison{
      .isPoison = true, .chosenFor = whoTakesPoison, .build = buildPoisonOp};
  ops.add("ub.poison",
          {.meaning = withComposites(producePoison), .traits = {poison}});
  ops.add("ub.unreachable", {.meaning = [](Evaluation &e) {
            e.undefined("ub.unreachable is reached");
          }});
}

} // namespace foldcheck::oracle
