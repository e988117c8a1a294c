// Quantized types. None of the ops has a meaning.

#include "../../Registry.h"

#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;

namespace foldcheck::oracle {

static std::optional<TypeTraits> quantType(Type type) {
  if (isa<quant::QuantizedType>(type))
    return {{.kind = "quant", .isQuantized = true}};
  return std::nullopt;
}

void addQuantDialect(Registry &ops) {
  ops.load<quant::QuantDialect>({.type = quantType});
}

} // namespace foldcheck::oracle
