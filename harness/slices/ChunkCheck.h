// Checks all that a chunk holds: each function whole where that is possible and
// quick, and everything else in slices.

#ifndef FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H
#define FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H

#include "../finding/Examination.h"

namespace foldcheck::harness {

/// The last report is the chunk's coverage. `work` is the number of element
/// steps above which a function is sliced, and a slice shrunk.
CaseReports checkChunk(mlir::ModuleOp module, const Bench &bench, int64_t work);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H
