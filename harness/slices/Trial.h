// Judges a case with no more effort than a user would wait for.

#ifndef FOLDCHECK_HARNESS_SLICES_TRIAL_H
#define FOLDCHECK_HARNESS_SLICES_TRIAL_H

#include "../finding/Examination.h"

namespace foldcheck::harness {

/// A verdict that rests on values or on the subject's failure.
inline bool isConclusion(Verdict verdict) {
  return isChecked(verdict) || verdict == Verdict::Inconclusive;
}

class Trial {
public:
  /// Runs the subject and interprets nothing, so that a valid rewrite starts as
  /// over the limit. `module` must outlive the trial.
  Trial(mlir::ModuleOp module, const Bench &bench, int64_t work,
        bool reparsesLargeOutput = false);

  /// Judges a small case on many inputs, if a run takes at most `work` element
  /// steps.
  void judgeQuickly();

  /// Judges a case that was over the limit again, with many times the work and
  /// few inputs.
  void insist();

  /// Whether the case is quick to run and to reduce, as far as its text tells.
  bool isSmall() const { return small; }
  Verdict verdict() const { return judgement.verdict; }
  bool isFinding() const;
  /// Why there is no conclusion.
  std::string obstacle() const;

  /// For each op of the entry, in order: whether the subject replaced it. That
  /// is unknown, and so false, when there is no output.
  llvm::BitVector goneOps() const;

  /// These two end the trial.
  CaseReport report();
  CaseReport reportUnreduced();

  mlir::ModuleOp module;
  Judgement judgement;

private:
  SubjectResult takeOutput();
  void judgeWithin(int64_t steps, SubjectResult output);

  oracle::Limits fullLimits;
  Bench bench;
  int64_t work;
  bool small;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_TRIAL_H
