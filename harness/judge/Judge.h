// The one path for every case: subject, oracle on both sides, verdict.

#ifndef FOLDCHECK_HARNESS_JUDGE_H
#define FOLDCHECK_HARNESS_JUDGE_H

#include "../ir/Changes.h"
#include "../subject/Subject.h"
#include "Mismatch.h"

#include <foldcheck/oracle/Freedom.h>

namespace foldcheck::harness {

struct JudgeOptions {
  /// Whether permitted and inconclusive differences are findings.
  bool exact = false;
  oracle::FreedomOptions freedom;
  oracle::Limits limits;
  /// How many sets of inputs to try when an argument is not pinned.
  unsigned inputSets = 256;
  /// How many more to draw in place of the pins.
  unsigned redrawnSets = 0;
  uint64_t seed = 0;
  /// Whether to print the output and parse it again, which is slow.
  bool reparse = true;
  /// Whether the subject is a lowering, which holds only at the width in
  /// `limits`.
  bool isIndexWidthFixed = false;
};

struct Judgement {
  Verdict verdict = Verdict::Unchanged;
  /// The freedom that permits a difference, or why there is nothing to compare.
  std::string reason;
  OwnedCase folded;
  Changes changes;
  /// Empty if nothing was changed.
  SubjectSteps fired;
  uint64_t crashSite = 0;
  /// The step that a crash or a hang ended in, where that is known.
  std::optional<SubjectStep> fatalStep;
  /// The limit that kept the case from being interpreted, if one did.
  std::optional<oracle::Limit> exceeded;
  /// Why some inputs could not be run, if the verdict rests on the others.
  std::string gap;

  /// The inputs that gave the verdict, and each side's results for them.
  Tensors inputs, expected, actual;
  std::optional<Mismatch> mismatch;
  /// The bits that an index had in those results.
  unsigned indexWidth = 64;
  /// A few of the case's ops that are folded wrongly on their own, if that is
  /// how the verdict was reached.
  OwnedCase witness;
};

Judgement judge(mlir::ModuleOp source, Subject &subject,
                const JudgeOptions &options);

/// Says how the entry's type differs, if it does.
std::optional<std::string> findChangeOfType(mlir::ModuleOp source,
                                            mlir::ModuleOp folded);

/// Judges an output that is already there. Without a subject to ask about
/// single ops, more differences stay inconclusive.
Judgement judgeOutput(mlir::ModuleOp source, SubjectResult output,
                      Subject *subject, const JudgeOptions &options);

/// Judges on one set of inputs, with an index of that many bits.
Judgement judgeAtWidth(mlir::ModuleOp source, mlir::ModuleOp folded,
                       Tensors inputs, unsigned indexWidth, Subject *subject,
                       const JudgeOptions &options);

/// Over several inputs, the gravest verdict is the case's.
bool isGraver(Verdict verdict, Verdict other);
/// Takes over the verdict of other inputs, and all that it rests on.
void takeIfGraver(Judgement &judgement, Judgement other);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_JUDGE_H
