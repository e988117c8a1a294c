// Sees every call of an op's fold() and every try of a pattern in this process,
// and can keep them from happening.

#ifndef FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H
#define FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H

#include "SubjectStep.h"

namespace foldcheck::harness {

/// Watches this thread while it lives.
class StepWatch {
public:
  /// Steps after the first `allowed` fail without having run.
  explicit StepWatch(uint64_t allowed);
  StepWatch(const StepWatch &) = delete;
  ~StepWatch();

  /// Counts a step that is about to begin, and says whether it may.
  bool admit(SubjectStep::Kind kind, llvm::StringRef name);
  void noteFired(SubjectStep::Kind kind, llvm::StringRef name);

  /// The steps that succeeded, each once.
  SubjectSteps fired;
  /// The first that was not allowed.
  std::optional<SubjectStep> firstRefused;

private:
  uint64_t left;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H
