// Runs tasks in worker processes, many to a process, and tells which task and
// whose code was running when one dies.

#ifndef FOLDCHECK_HARNESS_WORKER_H
#define FOLDCHECK_HARNESS_WORKER_H

#include "../support/Stage.h"
#include "Process.h"
#include "Turns.h"

#include <variant>

namespace foldcheck::harness {

struct Death {
  Stage stage;
  ChildResult child;
  /// Equal for deaths with the same top of stack; 0 if that is unknown.
  uint64_t site = 0;
  /// The name of the GuestScope that it died in, if any.
  const char *guest = nullptr;
  /// The subject's step that it died in, as `enterStep` was told.
  char stepKind = 0;
  std::string stepName;
  /// About how long its last stage had run.
  double seconds = 0;

  /// "the oracle was killed by signal 11", and what its log says.
  std::string describe() const;
  bool isTimeout() const;
  bool wasInterrupted() const {
    return child.end == ChildResult::End::Interrupted;
  }
};

using TaskResult = std::variant<std::string, Death>;

/// A first part of a task, which the task does itself if it finds it undone.
using Preparation = std::function<void(size_t index)>;

struct WorkerTasks {
  size_t count;
  /// Runs in a worker. What it changes is seen only by that worker's later
  /// tasks.
  llvm::function_ref<std::string(size_t index)> run;
  /// Runs in this process, in order, once the task's worker has ended.
  llvm::function_ref<void(size_t index, TaskResult result)> done;
  /// Asked before each task; the rest are dropped when it says yes.
  llvm::function_ref<bool()> shouldStop;
  /// Each runs on a row of tasks before the next does, which keeps its code in
  /// the processor's caches. They are given up once a worker has died.
  llvm::ArrayRef<Preparation> preparations;
  /// How many may be under way at once, when they wait for each other.
  size_t width = anyWidth;
};

/// A worker that is killed from outside is replaced. When the run is
/// interrupted, the tasks that are left get no result.
void runInWorkers(WorkerTasks tasks, const ProcessLimits &limits);

/// In a worker: whether it will take up no more tasks.
bool isWorkerStopping();

TaskResult runInWorker(llvm::function_ref<std::string()> task,
                       const ProcessLimits &limits);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_WORKER_H
