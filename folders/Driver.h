// Applies patterns in program order. MLIR's greedy driver would sort them again
// on each run, and calls fold() on constants.

#ifndef FOLDCHECK_FOLDERS_DRIVER_H
#define FOLDCHECK_FOLDERS_DRIVER_H

#include "mlir/Rewrite/PatternApplicator.h"

#include <map>

namespace foldcheck::folders {

/// How often each pattern applied, by debug name.
using RuleCounts = std::map<llvm::StringRef, uint64_t>;

/// Rewrites the ops within `root`, and erases dead ones, until no pattern
/// applies. With `remarks`, says why each pattern left each op alone.
RuleCounts applyUntilStable(mlir::Operation *root,
                            mlir::PatternApplicator &patterns, bool remarks);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_DRIVER_H
