// The same ops on smaller tensors.

#ifndef FOLDCHECK_HARNESS_SLICES_SHRINK_H
#define FOLDCHECK_HARNESS_SLICES_SHRINK_H

#include "../ir/Case.h"
#include "SizeMap.h"

namespace foldcheck::harness {

/// A valid copy of `slice` with smaller dimensions, or null. Ranks, element
/// types and attributes stay, and a constant keeps its first elements.
OwnedCase shrinkSlice(mlir::ModuleOp slice, SizeMap::Aim aim);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_SHRINK_H
