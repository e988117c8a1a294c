// Finds a fault's condition by trying its case without each thing that it has.

#ifndef FOLDCHECK_HARNESS_FINDING_ABLATION_H
#define FOLDCHECK_HARNESS_FINDING_ABLATION_H

#include "Blame.h"
#include "Condition.h"

namespace foldcheck::harness {

/// `module` is reduced, so it needs the ops and features that it still has.
/// What is left to try is other types, and other ops in the place of its own.
Condition findCondition(mlir::ModuleOp module, Verdict verdict,
                        const SubjectStep &step, Subject &subject,
                        JudgeOptions options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_ABLATION_H
