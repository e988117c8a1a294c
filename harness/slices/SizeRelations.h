// What each op demands of its sizes, beyond that equal ones stay equal.

#ifndef FOLDCHECK_HARNESS_SLICES_SIZERELATIONS_H
#define FOLDCHECK_HARNESS_SLICES_SIZERELATIONS_H

#include "SizeMap.h"

#include "mlir/IR/Operation.h"

namespace foldcheck::harness {

/// The numbers in a constant shape operand count as sizes.
void addSizeRelations(mlir::Operation *op, SizeMap &sizes);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_SIZERELATIONS_H
