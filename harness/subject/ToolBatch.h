// One run of an mlir-opt-like program on many cases. Each case travels as a
// nested module, so that the pipeline sees it as it would a file of its own.

#ifndef FOLDCHECK_HARNESS_TOOLBATCH_H
#define FOLDCHECK_HARNESS_TOOLBATCH_H

#include "ActionLog.h"
#include "Subject.h"

namespace foldcheck::harness {

/// A case as the text of a module named by its number.
struct ToolInput {
  unsigned number;
  std::string text;

  static ToolInput of(mlir::ModuleOp source, unsigned number);
};

struct ToolCommand {
  SubjectSpec spec;
  /// How many tries of patterns each case is allowed.
  uint64_t steps = everyStep;
  /// Whether the tool is to log those tries, and to symbolise a crash's stack.
  bool logs = false, symbolises = false;

  /// The count of tries starts anew only with each part of a split file.
  bool needsSplit() const { return steps != 0 && steps != everyStep; }
};

struct ToolBatch {
  ChildResult child;
  /// By case number: the module that the tool printed, as a file of its own.
  llvm::DenseMap<unsigned, std::string> outputs;
  /// The same for a run that broke down later. They count only once another
  /// case has been shown to be the reason.
  llvm::DenseMap<unsigned, std::string> printedEarlier;
  /// By case number: the first error that the tool located in the case.
  llvm::DenseMap<unsigned, std::string> errors;
  std::map<unsigned, Attempts> attempts;

  /// Whether the tool refused some case, which an opt tool says by exit code 1.
  bool wasDeclined() const;
};

/// The tool reads, runs and prints `partSize` cases at a time. Each part costs
/// it a new context, and a case that it rejects takes the rest of its part
/// along.
ToolBatch runToolBatch(const ToolCommand &command,
                       llvm::ArrayRef<const ToolInput *> inputs,
                       const ProcessLimits &limits, size_t partSize = 1);

/// The verdict on a case whose run, alone, gave no output.
SubjectResult resultOfFailedRun(const ChildResult &child);

/// The verdict for a crash on `cases` together, of which none crashes alone.
SubjectResult resultOfUnrepeatable(const ChildResult &child, size_t cases);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_TOOLBATCH_H
