// What the files of vector's recipes share.

#ifndef FOLDCHECK_GENERATORS_RECIPES_VECTOR_VECTOR_H
#define FOLDCHECK_GENERATORS_RECIPES_VECTOR_VECTOR_H

#include <foldcheck/generators/recipes/Places.h>

namespace foldcheck::generators {

using Sizes = llvm::ArrayRef<int64_t>;

Shape countingFrom(int64_t first, int64_t end);
mlir::VectorType vectorOf(StepBuilder &step, DataType type, Sizes shape);
void addVectorResult(StepBuilder &step, Sizes shape);
/// -1 is the constant 0.
mlir::AffineMapAttr mapOfAxes(StepBuilder &step, size_t dims, Sizes axes);
mlir::Value maskOperand(StepBuilder &step, Sizes shape);
/// Emits the op, which has one result, alone or under a vector.mask.
void emitMaskable(StepBuilder &step, llvm::ArrayRef<mlir::Value> operands,
                  Sizes maskShape, bool takesPassThrough = false);

// Transfers.cpp
void buildTransferRead(StepBuilder &step);
void buildTransferWrite(StepBuilder &step);
/// A gather or a scatter. Lanes that are off may have any index.
void buildIndexedLanes(StepBuilder &step, bool scatters);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_VECTOR_VECTOR_H
