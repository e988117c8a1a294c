#include "Worker.h"

#include "Wire.h"

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/MemoryBuffer.h"

#include <atomic>
#include <csignal>
#include <execinfo.h>
#include <sys/mman.h>
#include <unistd.h>

namespace foldcheck::harness {

namespace {
/// What a worker shares with its parent.
struct Heartbeat : Pulse {
  std::atomic<uint64_t> deathSite = 0;
  std::atomic<pid_t> process = 0;
  std::atomic<bool> finished = false;
};
} // namespace

static Heartbeat privateHeartbeat;
static Heartbeat *heartbeat = &privateHeartbeat;
static llvm::function_ref<bool()> shouldWorkerStop;

bool isWorkerStopping() { return shouldWorkerStop && shouldWorkerStop(); }

std::string Death::describe() const {
  std::string line = tellingLineOf(child.log);
  return ((guest ? guest : nameOf(stage)) + " " + child.describeEnd() +
          (line.empty() ? "" : ": " + line))
      .str();
}

bool Death::isTimeout() const {
  // A sanitizer that has begun its report may take long over the stack.
  return child.end == ChildResult::End::Overdue && !child.hasSanitizerReport();
}

static uint64_t hashTopOfStack() {
  std::array<void *, 10> frames{};
  backtrace(frames.data(), frames.size());
  return llvm::hash_combine_range(frames);
}

static void recordDeathSites() {
  struct sigaction action{};
  action.sa_handler = [](int number) {
    heartbeat->deathSite = hashTopOfStack();
    raise(number);
  };
  action.sa_flags = SA_RESETHAND | SA_NODEFER;
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    // A sanitizer's handler says more than ours.
    struct sigaction present{};
    sigaction(number, nullptr, &present);
    if (present.sa_handler == SIG_DFL)
      sigaction(number, &action, nullptr);
  }
}

/// By task; those of a worker's tasks that waited may be missing.
using Results = std::vector<std::optional<TaskResult>>;
using NumberedResult = std::pair<size_t, std::string>;

/// Does the tasks from `first` on that have no result yet.
static void workThrough(const WorkerTasks &tasks, size_t first,
                        const Results &results, int file) {
  constexpr size_t longestRow = 128;
  recordDeathSites();
  forgetTurns();
  shouldWorkerStop = tasks.shouldStop;
  auto takeUp = [&](size_t index) {
    enterTask(index);
    return !isWorkerStopping();
  };
  size_t prepared = first, underWay = 0;
  auto stopsAt = [&](size_t offset) {
    size_t index = first + offset;
    // A task that has begun is never dropped: a tool may have failed on it.
    if (!takeUp(index))
      return true;
    // Tasks that take turns go stage by stage anyway.
    if (underWay++ > 0)
      prepared = tasks.count;
    if (index == prepared) {
      // Rows start short, so that a slow subject gets some tasks done.
      size_t end = prepared =
          std::min(tasks.count, index + std::min(offset + 1, longestRow));
      for (const Preparation &prepare : tasks.preparations)
        for (size_t later = index; later < end && takeUp(later); ++later)
          prepare(later);
    }
    enterTask(index);
    if (!results[index])
      writeAll(file, wire::frame(NumberedResult(index, tasks.run(index))));
    --underWay;
    return false;
  };
  findFirstInTurn(tasks.count - first, stopsAt, tasks.width);
  heartbeat->finished = true;
}

static double secondsAllowed(Stage stage, const ProcessLimits &limits) {
  if (stage == Stage::Waiting)
    return std::numeric_limits<double>::infinity();
  return stage == Stage::Subject ? limits.subjectSeconds : limits.ownSeconds;
}

/// How long the process has waited for a processor; 0 if that is not known.
static double secondsQueued(pid_t process) {
  auto file = llvm::MemoryBuffer::getFileAsStream(
      "/proc/" + llvm::Twine(process) + "/schedstat");
  uint64_t nanoseconds = 0;
  if (file)
    (*file)->getBuffer().split(' ').second.consumeInteger(10, nanoseconds);
  return static_cast<double>(nanoseconds) / 1e9;
}

/// Runs one worker and adds its results. If it dies, gives its last task too.
static std::optional<std::pair<size_t, Death>>
runOneWorker(const WorkerTasks &tasks, size_t first, Results &results,
             const ProcessLimits &limits) {
  void *memory = mmap(nullptr, sizeof(Heartbeat), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  // A pipe would wake this process for every result.
  int file = memfd_create("results", MFD_CLOEXEC);
  if (memory == MAP_FAILED || file < 0)
    failSystemCall("share memory with a worker");
  llvm::scope_exit release([&] {
    munmap(memory, sizeof(Heartbeat));
    close(file);
  });
  auto *worker = new (memory) Heartbeat;
  worker->task = first;

  uint64_t lastBeat = 0;
  Stopwatch sinceLastBeat;
  double queuedAtLastBeat = 0, silence = 0;
  // A busy machine must not make a hang of a slow case.
  auto isOverdue = [&] {
    double queued = secondsQueued(worker->process);
    if (std::exchange(lastBeat, worker->beats) != worker->beats) {
      sinceLastBeat = {};
      queuedAtLastBeat = queued;
    }
    silence =
        sinceLastBeat.seconds() - std::max(queued - queuedAtLastBeat, 0.0);
    return silence > secondsAllowed(worker->stage, limits);
  };
  auto isWaiting = [&] { return worker->stage == Stage::Waiting; };
  auto work = [&](unsigned, int) {
    heartbeat = worker;
    worker->process = getpid();
    beatOn(*worker);
    workThrough(tasks, first, results, file);
    return 0;
  };
  std::vector<ChildResult> children;
  {
    StageScope waiting(Stage::Waiting);
    children = runChildren(1, work,
                           {.megabytes = limits.megabytes,
                            .isOverdue = isOverdue,
                            .isWaiting = isWaiting});
  }

  auto written = llvm::MemoryBuffer::getOpenFile(file, "results", -1);
  if (!written)
    abandonRun("cannot read a worker's results: " +
               written.getError().message());
  llvm::StringRef rest = (*written)->getBuffer();
  while (auto result = wire::takeFrame<NumberedResult>(rest))
    results[result->first] = std::move(result->second);
  if (worker->finished)
    return std::nullopt;
  return {{worker->task,
           {worker->stage, std::move(children.front()), worker->deathSite,
            worker->guest, worker->step.front(), &worker->step[1], silence}}};
}

void runInWorkers(WorkerTasks tasks, const ProcessLimits &limits) {
  // The first backtrace loads a library, which a signal handler must not do.
  hashTopOfStack();
  Results results(tasks.count);
  size_t next = 0;
  auto deliver = [&](bool skipsGaps) {
    for (; next < tasks.count && (results[next] || skipsGaps); ++next)
      if (results[next])
        tasks.done(next, std::move(*results[next]));
  };
  std::optional<size_t> killedAt;
  for (; next < tasks.count; tasks.preparations = {}) {
    auto last = runOneWorker(tasks, next, results, limits);
    if (!last || last->second.wasInterrupted())
      break;
    auto &[task, death] = *last;
    if (death.child.wasKilledFromOutside()) {
      noteKilledChild("a worker", std::exchange(killedAt, task) == task);
    } else {
      // A death just after a result falls to the next task.
      auto open = std::find(results.begin() + static_cast<ptrdiff_t>(task),
                            results.end(), std::nullopt);
      if (open == results.end())
        open = llvm::find(results, std::nullopt);
      if (open != results.end())
        *open = std::move(death);
    }
    deliver(/*skipsGaps=*/false);
  }
  deliver(/*skipsGaps=*/true);
}

TaskResult runInWorker(llvm::function_ref<std::string()> task,
                       const ProcessLimits &limits) {
  TaskResult only = Death{Stage::Harness, {ChildResult::End::Interrupted}};
  runInWorkers(
      {.count = 1,
       .run = [&](size_t) { return task(); },
       .done = [&](size_t, TaskResult result) { only = std::move(result); }},
      limits);
  return only;
}

} // namespace foldcheck::harness
