// Turns a failure as it was met into a finding: reduced, with its cause and its
// condition.

#ifndef FOLDCHECK_HARNESS_FINDING_DIAGNOSIS_H
#define FOLDCHECK_HARNESS_FINDING_DIAGNOSIS_H

#include "Examination.h"

namespace foldcheck::harness {

/// The search uses `quick`, which may give up on a case sooner than the bench's
/// subject. Gives nothing if the case no longer fails.
std::optional<Finding> diagnose(const Finding &met, const Bench &bench,
                                Subject &quick);

/// Stands in for a diagnosis that could not be made. It names the whole
/// pipeline, and agrees with nothing but the same signature.
void leaveUndiagnosed(Finding &finding, llvm::StringRef pipeline);

/// The top frames of the stack dump in a crashed process's log.
std::vector<std::string> framesIn(llvm::StringRef log);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_DIAGNOSIS_H
