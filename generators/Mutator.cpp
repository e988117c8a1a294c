#include "Mutator.h"

namespace foldcheck::generators {

mlir::OwningOpRef<mlir::ModuleOp>
mutate(const Generator &generator, mlir::ModuleOp module, Choices &choices) {
  return generator.generate(*module.getContext(), choices);
}

mlir::OwningOpRef<mlir::ModuleOp> mutateValues(mlir::ModuleOp module,
                                               Choices &choices) {
  return module.clone();
}

mlir::OwningOpRef<mlir::ModuleOp>
crossOver(mlir::ModuleOp module, mlir::ModuleOp donor, Choices &choices) {
  return choices.percent(50) ? module.clone() : donor.clone();
}

} // namespace foldcheck::generators
