// Runs a case while asking the subject what it makes of each op.

#ifndef FOLDCHECK_HARNESS_SUBJECTREPLAY_H
#define FOLDCHECK_HARNESS_SUBJECTREPLAY_H

#include "Judge.h"

namespace foldcheck::harness {

struct SubjectReplay {
  /// The run in which each op gave what the subject permissibly folds it to.
  Trace trace;
  /// The first freedom that the subject used; empty if it used none.
  std::string freedom;
  /// The first fragment that it folds wrongly, if any.
  OwnedCase witness;
};

enum class ReplayUnit { Op, Pair };

SubjectReplay replayWithSubject(mlir::ModuleOp source,
                                llvm::ArrayRef<Tensor> inputs, Subject &subject,
                                ReplayUnit unit, const JudgeOptions &options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECTREPLAY_H
