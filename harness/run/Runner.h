// A subject that is ready to run, and the workers that run it. The process that
// holds a runner never runs the subject on a case itself.

#ifndef FOLDCHECK_HARNESS_RUNNER_H
#define FOLDCHECK_HARNESS_RUNNER_H

#include "../finding/Examination.h"
#include "../process/Worker.h"
#include "../subject/Lowering.h"

namespace foldcheck::harness {

struct RunnerOptions {
  SubjectSpec subject;
  /// Another build of the tool, to tell what was broken already.
  std::string baselineTool;
  JudgeOptions judge;
  ProcessLimits process;
  /// As in Bench.
  bool needsFired = false;
  /// For one query. Unset for a command that counts no proofs.
  std::optional<double> solverSeconds;
  /// A search gives the solver at least so many times a hunt's share.
  uint64_t solverShare = 1;
};

/// What a worker says of one task.
struct TaskReport {
  CaseReports cases;
  /// Why the task's input could not be read, if so.
  std::string inputError;
  /// What the command keeps of a whole task, in the wire's encoding. Empty if
  /// the task did not get to its end.
  std::string summary;

  FOLDCHECK_WIRE(cases, inputError, summary)
};

struct Work {
  size_t count;
  /// Runs in a worker.
  llvm::function_ref<TaskReport(size_t index, const Bench &bench)> examine;
  /// Runs in this process, in order.
  llvm::function_ref<void(size_t index, TaskReport report)> done;
  /// The task's input as MLIR, for when a worker dies and no op can be blamed.
  /// Runs in a worker.
  llvm::function_ref<std::string(size_t index, mlir::MLIRContext &context)>
      text;
  llvm::function_ref<bool()> shouldStop;
  /// Whether each task is one case, so that a frequent crash or hang need only
  /// be counted.
  bool countsFrequentCrashes = false;
  /// As in WorkerTasks.
  std::vector<llvm::function_ref<void(size_t index, const Bench &bench)>>
      preparations;
  size_t width = anyWidth;
};

class Runner {
public:
  /// Fails if the subject cannot be made or cannot run on a trivial case.
  static llvm::Expected<std::unique_ptr<Runner>> create(RunnerOptions options);

  /// A task whose subject dies is run again, with the subject guarded.
  void run(const Work &work);

  /// Diagnoses each in a worker. One that cannot be stays as it was met.
  std::vector<Finding> diagnose(llvm::ArrayRef<Finding> failures);
  /// The top frames of a crash, if it repeats.
  std::vector<std::string> stackOf(const Finding &crash) const;

  const RunnerOptions &options() const { return settings; }
  uint64_t costOfRun() const { return subject->costOfRun(); }
  /// The subject as stock tools need it spelled.
  SubjectSpec stockSubject() const;

private:
  Runner() = default;
  Bench benchWith(Subject &chosen) const;
  ProcessLimits limitsWithin(double subjectSeconds) const;
  TaskReport recover(const Work &work, size_t index, const Death &death);
  TaskReport reportOfDeath(const Work &work, size_t index, const Death &death,
                           bool isRepeated = true);
  void recallCrash(CaseReport &report, uint64_t site);

  RunnerOptions settings;
  std::unique_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Subject> subject, guarded, baseline;
  std::unique_ptr<Prover> prover;
  std::unique_ptr<Lowering> lowering;
  llvm::DenseMap<uint64_t, uint64_t> crashCounts;
  llvm::DenseMap<uint64_t, CaseReport> crashReports;
  /// For work that counts frequent crashes. A death under these is checked
  /// under the full ones, unless it repeats an earlier one.
  ProcessLimits limitsOfMany;
  bool hasLostWorker = false;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_RUNNER_H
