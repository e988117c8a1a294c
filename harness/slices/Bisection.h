// Finds the part of a large function on which the subject breaks down, without
// interpreting anything.

#ifndef FOLDCHECK_HARNESS_SLICES_BISECTION_H
#define FOLDCHECK_HARNESS_SLICES_BISECTION_H

#include "../subject/Subject.h"

namespace foldcheck::harness {

/// A case with as few of the entry's ops as could be found, on which the
/// subject still fails with `verdict`.
OwnedCase bisectBreakdown(mlir::ModuleOp module, Subject &subject,
                          Verdict verdict);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_BISECTION_H
