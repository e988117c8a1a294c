// Decides whether a difference is permitted, wrong or inconclusive.
//
// A permitted difference can grow without bound downstream, so no tolerance is
// applied to results. The source is run again instead, with its ops using
// their freedoms, until some run gives what the folded case gave.

#ifndef FOLDCHECK_HARNESS_EXPLANATION_H
#define FOLDCHECK_HARNESS_EXPLANATION_H

#include "Judge.h"

namespace foldcheck::harness {

/// Sets the verdict of a judgement that has a mismatch. The mismatch moves to
/// the elements that nothing explains.
void explainMismatch(mlir::ModuleOp source, Subject *subject,
                     const JudgeOptions &options, Judgement &judgement);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_EXPLANATION_H
