// The cases that wait for one command line of a tool.

#ifndef FOLDCHECK_HARNESS_SUBJECT_TOOLQUEUE_H
#define FOLDCHECK_HARNESS_SUBJECT_TOOLQUEUE_H

#include "ToolBatch.h"

#include "llvm/ADT/StringSet.h"

#include <deque>
#include <unordered_map>

namespace foldcheck::harness {

/// Cases go to the tool together once nobody has more to add. Every run that
/// breaks down is accounted for before any other begins.
class ToolQueue {
public:
  /// `usualSeconds` is what the tool takes for a trivial case. With
  /// `mayLackFlags`, a tool that cannot run the command at all is no error.
  ToolQueue(ToolCommand command, mlir::MLIRContext &context,
            ProcessLimits limits, double usualSeconds, bool mayLackFlags)
      : command(std::move(command)), context(context), limits(limits),
        usualSeconds(usualSeconds), mayLackFlags(mayLackFlags),
        partSize(this->command.needsSplit() ? 1 : largestPart) {}

  void expect(mlir::ModuleOp source) { enqueue(source); }
  SubjectResult apply(mlir::ModuleOp source);
  /// For a command that logs.
  const Attempts &attemptsOn(mlir::ModuleOp source) {
    return await(source).attempts;
  }

  llvm::Error checkTrivialCase();
  bool toolCanRead(const ToolInput &input) const;

private:
  struct Job {
    ToolInput input;
    std::optional<std::string> output;
    std::optional<SubjectResult> result;
    Attempts attempts;
    /// What the tool's verifier says of the output, once it has been asked.
    std::optional<std::string> complaint;
    /// Whether our verifier cannot vouch for the input.
    bool isForeign = false;
    bool isQueued = false, isAwaited = false;

    bool isDone() const { return output || result; }
    bool hasBrokenDown() const {
      return result && isBreakdown(result->failure);
    }
  };
  using Jobs = llvm::SmallVector<Job *>;

  Job &enqueue(mlir::ModuleOp source);
  Job &await(mlir::ModuleOp source);
  void runNextBatch(Job &wanted);
  size_t partSizeFor(const Jobs &members) const;
  ToolBatch run(Jobs &members, const ProcessLimits &allowed, size_t inPart);
  void settle(Job &job, std::string output);
  ProcessLimits limitsToSearch(const Jobs &suspects,
                               const ChildResult &breakdown) const;
  void findCulprit(Jobs suspects, ChildResult breakdown);
  void accountFor(ToolBatch breakdown, Jobs members);
  void giveUpQueue(llvm::StringRef why);
  SubjectResult readOutput(const Job &job);
  void askVerifier(Job &wanted, llvm::StringRef dialect);

  static constexpr size_t largestPart = 32, batchAfterBreakdown = 64,
                          largestText = 16 << 20;

  ToolCommand command;
  mlir::MLIRContext &context;
  ProcessLimits limits;
  double usualSeconds;
  bool mayLackFlags;
  size_t partSize;

  std::unordered_map<uint64_t, Job> jobs; ///< By fingerprint.
  std::deque<Job *> queue;
  /// Those with an output that the tool has not been asked to verify.
  Jobs unverified;
  size_t queuedBytes = 0;
  size_t largestBatch = 1024, batchSize = largestBatch;
  unsigned unrepeatables = 0;
  llvm::StringSet<> confirmedInvalidities;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_TOOLQUEUE_H
