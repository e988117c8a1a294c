// Checks all that a chunk holds: each function whole where that is possible and
// quick, and everything else in slices.

#ifndef FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H
#define FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H

#include "../finding/Examination.h"
#include "Coverage.h"

namespace foldcheck::harness {

/// What there is to say of a chunk beside its cases.
struct ChunkSummary {
  Coverage coverage;
  /// Of the ops outside every function.
  std::vector<OpUse> looseUses;

  FOLDCHECK_WIRE(coverage, looseUses)
};

/// `work` is the number of element steps above which a function is sliced, and
/// a slice shrunk.
std::pair<CaseReports, ChunkSummary>
checkChunk(mlir::ModuleOp module, const Bench &bench, int64_t work);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_CHUNKCHECK_H
