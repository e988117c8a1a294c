// Finds the first wrong step of a subject, by stopping it earlier and earlier.

#ifndef FOLDCHECK_HARNESS_FINDING_BLAME_H
#define FOLDCHECK_HARNESS_FINDING_BLAME_H

#include "../judge/Judge.h"

namespace foldcheck::harness {

struct Blame {
  SubjectStep step;
  /// The name of the pass that took the step.
  std::string pass;
  /// The case as it was just before the step; null if that is not known.
  OwnedCase input;
  /// The same, just after the step.
  OwnedCase output;
  /// Not if that input could not be judged: it may have been wrong already.
  bool isCertain = true;
};

/// `source` has its arguments pinned, and fails with `verdict`. Gives nothing
/// if the failure does not repeat.
std::optional<Blame> findBlame(mlir::ModuleOp source, Verdict verdict,
                               Subject &subject, JudgeOptions options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FINDING_BLAME_H
