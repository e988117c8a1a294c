// Quantized types. None of the ops has a meaning.

#include "../../Registry.h"

#include "mlir/Dialect/Quant/IR/Quant.h"

using namespace mlir;

namespace foldcheck::oracle {

void addQuantDialect(Registry &ops) { ops.load<quant::QuantDialect>(); }

} // namespace foldcheck::oracle
