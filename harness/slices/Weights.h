// The constants of a model: how large they are, and whether they are there.

#ifndef FOLDCHECK_HARNESS_SLICES_WEIGHTS_H
#define FOLDCHECK_HARNESS_SLICES_WEIGHTS_H

#include "../ir/Case.h"

namespace foldcheck::harness {

/// The elements that a constant op holds, or null.
mlir::ElementsAttr elementsOf(mlir::Operation *op);

/// Appends an argument to the entry for each of its constants whose data was
/// left out of the file, and removes the constant. An argument has its
/// constant's location. Returns how many there were.
unsigned passElidedWeights(mlir::ModuleOp module);

/// The elements that a run must draw or read: those of unpinned arguments and
/// of constants that are no splats. A dynamic size counts as 1.
int64_t elementsToLoad(mlir::ModuleOp module);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_WEIGHTS_H
