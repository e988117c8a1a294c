// Shrinks a failing case while it stays valid and fails in the same way.

#ifndef FOLDCHECK_HARNESS_REDUCER_H
#define FOLDCHECK_HARNESS_REDUCER_H

#include "../judge/Judge.h"

namespace foldcheck::harness {

struct Failure {
  OwnedCase module;
  Judgement judgement;

  /// Moves to the judgement's witness if it has one, and pins the arguments to
  /// the inputs that fail.
  void settle(Subject &subject, const JudgeOptions &options);
};

/// With a `baseline`, the case must also go on passing under that. Each
/// smaller case must also satisfy `isSame`, if that is given.
Failure reduce(Failure failure, Subject &subject, Subject *baseline,
               const JudgeOptions &options,
               llvm::function_ref<bool(const Failure &)> isSame = {});

/// For a breakdown on a case too large to run: only cuts ops out, in few tries,
/// and interprets nothing.
OwnedCase narrowBreakdown(mlir::ModuleOp module, Verdict verdict,
                          Subject &subject, JudgeOptions options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REDUCER_H
