// What the files of linalg's recipes share.

#ifndef FOLDCHECK_GENERATORS_RECIPES_LINALG_LINALG_H
#define FOLDCHECK_GENERATORS_RECIPES_LINALG_LINALG_H

#include <foldcheck/generators/recipes/ControlFlow.h>

namespace foldcheck::generators {

mlir::RankedTensorType leadTensorType(StepBuilder &step);
/// A tensor that the op writes into. Its dynamic sizes are those of `type`.
mlir::Value destinationOperand(StepBuilder &step, mlir::RankedTensorType type,
                               llvm::ArrayRef<int64_t> shape,
                               bool isOverwritten);
mlir::RankedTensorType drawDestinationType(StepBuilder &step, DataType element,
                                           Shape shape);
void emitIntoDestinations(StepBuilder &step,
                          llvm::ArrayRef<mlir::Value> operands,
                          llvm::ArrayRef<mlir::Value> destinations);
Shape drawLoopSizes(StepBuilder &step, size_t loops);
Shape drawAxisOrder(StepBuilder &step, size_t rank);

// Packing.cpp
void buildPack(StepBuilder &step);
void buildUnpack(StepBuilder &step);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_LINALG_LINALG_H
