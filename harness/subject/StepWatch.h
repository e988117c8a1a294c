// Sees every call of an op's fold() and every try of a pattern in this process,
// and can keep them from happening.

#ifndef FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H
#define FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H

#include "SubjectStep.h"

#include "llvm/ADT/SmallPtrSet.h"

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
  void noteFired(SubjectStep::Kind kind, llvm::StringRef name,
                 unsigned way = 0);
  /// The current step asks for a value's producer, from a place in its code.
  void noteLook(const void *value, const void *place);
  void noteFailedTry(llvm::StringRef pattern, llvm::StringRef op);

  std::vector<FailedTry> failedTries;
  /// The steps that succeeded, each once.
  SubjectSteps fired;
  /// The first that was not allowed.
  std::optional<SubjectStep> firstRefused;

private:
  uint64_t left;
  /// The values and places of the current step's looks, each once.
  llvm::SmallPtrSet<const void *, 16> looks;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_STEPWATCH_H
