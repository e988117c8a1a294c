// Poison and undefined behaviour.

#include "../../Composite.h"
#include "../../Registry.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace foldcheck::oracle {

static Tensor poisonOf(Evaluation &e, Type type) {
  if (MemberTypes types = memberTypesOf(type)) {
    Tensors members;
    for (Type member : *types)
      members.push_back(poisonOf(e, member));
    return Tensor::aggregate(members);
  }
  Shape shape;
  if (std::optional<int64_t> count = traitsOf(type).sizeCount)
    shape = {*count};
  if (auto shaped = dyn_cast<ShapedType>(holderOf(type))) {
    if (!shaped.hasStaticShape()) {
      e.unsupported("ub.poison of unknown shape");
      return {};
    }
    shape.assign(shaped.getShape().begin(), shaped.getShape().end());
  }
  if (isComplex(type))
    shape.push_back(2);
  return Tensor::splat(storedTypeOf(type)->withIndexWidth(e.indexWidth()),
                       shape, Element::poison());
}

static void poisonValue(Evaluation &e) {
  e.produce(poisonOf(e, e.op->getResult(0).getType()));
}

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
          {.meaning = withComposites(poisonValue), .traits = {poison}});
  ops.add("ub.unreachable", {.meaning = [](Evaluation &e) {
            e.undefined("ub.unreachable is reached");
          }});
}

} // namespace foldcheck::oracle
