// Tenstorrent's ttir, whose dialect is not linked.

#include "../../Attributes.h"
#include "../../Registry.h"
#include "../tosa/Cast.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

static void ttirConstant(Evaluation &e) {
  auto value = dyn_cast_if_present<ElementsAttr>(findAttribute(e.op, "value"));
  if (value && e.operands.empty() && e.op->getNumResults() == 1 &&
      e.op->getNumRegions() == 0 &&
      value.getType() == e.op->getResult(0).getType())
    return e.produce(readConstant(e, value));
  e.unsupported("a malformed ttir.constant");
}

/// Nothing verifies an unregistered op.
static bool isWellFormedTypecast(Operation *op) {
  unsigned operands = op->getNumOperands();
  if (op->getNumResults() != 1 || op->getNumRegions() != 0 ||
      (operands != 1 && operands != 2))
    return false;
  Type input = op->getOperand(0).getType(), result = op->getResult(0).getType();
  return isa<RankedTensorType>(input) && isa<RankedTensorType>(result) &&
         succeeded(verifyCompatibleShape(input, result)) &&
         (operands == 1 || op->getOperand(1).getType() == result);
}

static Element truncatingLane(Lane &x) {
  Wide whole = std::isnan(x.real(0)) ? 0 : wholeToWide(std::trunc(x.real(0)));
  if (std::isnan(x.real(0)) || whole < x.resultType.minInteger() ||
      whole > x.resultType.maxInteger())
    return x.evaluation.unsupported(
        "ttir.typecast of NaN or an out-of-range float to an integer");
  return x.wrap(whole);
}

static void typecast(Evaluation &e) {
  if (!isWellFormedTypecast(e.op)) {
    e.unsupported("a malformed ttir.typecast");
    return;
  }
  if (getElementTypeOrSelf(e.op->getOperand(0)) ==
      getElementTypeOrSelf(e.op->getResult(0)))
    return e.produce(e.movedOperand(0));
  if (convertsQuantized(e.op) || e.operands[0].type().isBool() ||
      e.resultType().isBool())
    return e.unsupportedTypes();
  mapLanes(e, e.operands[0], {},
           castsFloatToInteger(e) ? truncatingLane : castLane);
}

void addTtirDialect(Registry &ops) {
  ConstantTraits constant{.attribute = "value", .chosenFor = [](Type type) {
                            return isa<RankedTensorType>(type)
                                       ? ConstantFor::OwnDialect
                                       : ConstantFor::Nobody;
                          }};
  ops.add("ttir.constant", {.source = "tt-mlir ttir.constant",
                            .meaning = ttirConstant,
                            .traits = {constant}});
  ops.add("ttir.typecast", {.source = "tt-mlir ttir.typecast",
                            .meaning = typecast,
                            .freedom = [](Operation *op) {
                              return isWellFormedTypecast(op)
                                         ? castFreedom(op, "floats truncate")
                                         : FreedomRule();
                            }});
}

} // namespace foldcheck::oracle
