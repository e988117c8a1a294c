// Finds a fault's condition by trying its case without each thing that it has.

#ifndef FOLDCHECK_HARNESS_FINDING_ABLATION_H
#define FOLDCHECK_HARNESS_FINDING_ABLATION_H

#include "Blame.h"
#include "Condition.h"

namespace foldcheck::harness {

/// `module` is reduced, so it needs what it still has to fail in this way. What
/// is left to try is other types, other ops in the place of its own, and
/// whether a part only makes the fault show.
Condition findCondition(mlir::ModuleOp module, Verdict verdict,
                        const SubjectStep &step, Subject &subject,
                        JudgeOptions options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_ABLATION_H
