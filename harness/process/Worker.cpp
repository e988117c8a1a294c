#include "Worker.h"

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/EndianStream.h"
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
  std::atomic<size_t> task = 0;
  std::atomic<uint64_t> deathSite = 0;
  std::atomic<bool> finished = false;
};
} // namespace

static Heartbeat privateHeartbeat;
static Heartbeat *heartbeat = &privateHeartbeat;

std::string Death::describe() const {
  std::string line = tellingLineOf(child.log);
  return (nameOf(stage) + " " + child.describeEnd() +
          (line.empty() ? "" : ": " + line))
      .str();
}

bool Death::isTimeout() const {
  // A sanitizer that has begun its report may take long over the stack.
  llvm::StringRef log = child.log;
  return child.end == ChildResult::End::Overdue && !log.contains("Sanitizer") &&
         !log.contains(": runtime error: ");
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

/// Says whether to go on.
static bool takeUp(const WorkerTasks &tasks, size_t index) {
  heartbeat->task.store(index, std::memory_order_relaxed);
  enterStage(Stage::Harness);
  return !tasks.shouldStop || !tasks.shouldStop();
}

static void workThrough(const WorkerTasks &tasks, size_t first, int file) {
  constexpr size_t longestRow = 128;
  recordDeathSites();
  llvm::raw_fd_ostream results(file, /*shouldClose=*/false);
  for (size_t index = first, prepared = first; index < tasks.count; ++index) {
    if (index == prepared) {
      // Rows start short, so that a slow subject gets some tasks done.
      prepared = std::min(tasks.count,
                          index + std::min(index - first + 1, longestRow));
      for (const Preparation &prepare : tasks.preparations)
        for (size_t later = index; later < prepared && takeUp(tasks, later);
             ++later)
          prepare(later);
    }
    if (!takeUp(tasks, index))
      break;
    std::string result = tasks.run(index);
    llvm::support::endian::write<uint64_t>(results, result.size(),
                                           llvm::endianness::little);
    (results << result).flush();
  }
  heartbeat->finished = true;
}

static double secondsAllowed(Stage stage, const ProcessLimits &limits) {
  if (stage == Stage::Waiting)
    return std::numeric_limits<double>::infinity();
  return stage == Stage::Subject ? limits.subjectSeconds : limits.ownSeconds;
}

/// Runs one worker from task `first` on. Returns the first task left to do.
static size_t runOneWorker(const WorkerTasks &tasks, size_t first,
                           const ProcessLimits &limits) {
  void *memory = mmap(nullptr, sizeof(Heartbeat), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  int file = memfd_create("results", MFD_CLOEXEC);
  if (memory == MAP_FAILED || file < 0)
    failSystemCall("share memory with a worker");
  llvm::scope_exit release([&] {
    munmap(memory, sizeof(Heartbeat));
    close(file);
  });
  auto *worker = new (memory) Heartbeat;

  uint64_t lastBeat = 0;
  Stopwatch sinceLastBeat;
  auto isOverdue = [&] {
    if (std::exchange(lastBeat, worker->beats) != worker->beats)
      sinceLastBeat = {};
    return sinceLastBeat.seconds() > secondsAllowed(worker->stage, limits);
  };
  ChildResult child;
  {
    StageScope waiting(Stage::Waiting);
    child = runChild(
        [&] {
          heartbeat = worker;
          beatOn(*worker);
          workThrough(tasks, first, file);
          return 0;
        },
        {.megabytes = limits.megabytes,
         .isOverdue = isOverdue,
         .isWaiting = [&] { return worker->stage == Stage::Waiting; }});
  }

  auto results = llvm::MemoryBuffer::getOpenFile(file, "results", -1);
  if (!results)
    failSystemCall("read a worker's results");
  size_t index = first;
  for (llvm::StringRef rest = (*results)->getBuffer();
       rest.size() >= sizeof(uint64_t);) {
    uint64_t size = llvm::support::endian::read64le(rest.data());
    rest = rest.drop_front(sizeof size);
    if (rest.size() < size)
      break;
    tasks.done(index++, rest.take_front(size).str());
    rest = rest.drop_front(size);
  }
  if (worker->finished || index == tasks.count)
    return tasks.count;
  // If it died preparing a later task, those before are still to do.
  WorkerTasks innocent = tasks;
  innocent.count = std::max<size_t>(index, worker->task);
  innocent.preparations = {};
  while (index < innocent.count)
    index = runOneWorker(innocent, index, limits);
  tasks.done(index, Death{worker->stage, std::move(child), worker->deathSite});
  return index + 1;
}

void runInWorkers(WorkerTasks tasks, const ProcessLimits &limits) {
  // The first backtrace loads a library, which a signal handler must not do.
  hashTopOfStack();
  for (size_t next = 0; next < tasks.count; tasks.preparations = {})
    next = runOneWorker(tasks, next, limits);
}

TaskResult runInWorker(llvm::function_ref<std::string()> task,
                       const ProcessLimits &limits) {
  TaskResult only;
  runInWorkers(
      {.count = 1,
       .run = [&](size_t) { return task(); },
       .done = [&](size_t, TaskResult result) { only = std::move(result); }},
      limits);
  return only;
}

std::string tellingLineOf(llvm::StringRef log) {
  constexpr size_t longest = 300;
  for (llvm::StringRef mark : {"SUMMARY: ", "Assertion", "ERROR", "error", ""})
    for (llvm::StringRef line : llvm::split(log, '\n'))
      if (line.contains(mark) && !line.trim().empty()) {
        if (line.starts_with("PLEASE submit"))
          return "";
        std::string printable = line.trim().take_front(longest).str();
        std::ranges::replace_if(printable, std::not_fn(llvm::isPrint), '?');
        return printable;
      }
  return "";
}

} // namespace foldcheck::harness
