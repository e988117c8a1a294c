#include "Stop.h"

#include "../support/Stage.h"
#include "Process.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/WithColor.h"

#include <atomic>
#include <csignal>
#include <cstring>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace foldcheck::harness {

constexpr int ownFailureExit = 2;
constexpr size_t longestMessage = 2000;

namespace {
struct RunState {
  pid_t mainProcess = getpid();
  std::atomic<bool> stop = false, interrupted = false, cutOff = false;
  std::atomic<bool> hasWriter = false, abandoned = false;
  std::atomic<unsigned> killedChildren = 0;
  std::array<char, longestMessage + 1> why{};
};
} // namespace

static RunState &state() {
  static RunState *const shared = [] {
    void *page = mmap(nullptr, sizeof(RunState), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) {
      perror("foldcheck: error: cannot map memory");
      _exit(ownFailureExit);
    }
    return new (page) RunState;
  }();
  return *shared;
}

void requestStop() { state().stop = true; }
bool isStopRequested() { return state().stop; }
bool isInterrupted() { return state().interrupted; }
void noteCutOffChild() { state().cutOff = true; }
bool wasChildCutOff() { return state().cutOff; }

static std::function<int(llvm::StringRef)> &abandonHandler() {
  static std::function<int(llvm::StringRef)> handler;
  return handler;
}

void onAbandon(std::function<int(llvm::StringRef)> handler) {
  abandonHandler() = std::move(handler);
}

void abandonRun(const llvm::Twine &why) {
  // Nothing here may allocate: memory may be what ran out.
  llvm::SmallString<longestMessage> text;
  why.toVector(text);
  RunState &run = state();
  if (!run.hasWriter.exchange(true))
    llvm::copy(text.str().take_front(longestMessage), run.why.begin());
  run.abandoned = run.stop = true;
  if (getpid() != run.mainProcess)
    _exit(ownFailureExit);
  // The handler may come here again.
  if (auto handler = std::exchange(abandonHandler(), nullptr))
    _exit(handler(text));
  llvm::WithColor::error(llvm::errs(), "foldcheck") << text << "\n";
  _exit(ownFailureExit);
}

void failSystemCall(const llvm::Twine &what) {
  const char *cause = strerror(errno);
  abandonRun("cannot " + what + ": " + cause);
}

void followAbandonment() {
  if (state().abandoned)
    abandonRun(state().why.data());
}

void noteKilledChild(llvm::StringRef who, bool wasRetry) {
  if (wasRetry)
    abandonRun(who + " was killed from outside twice in a row; the machine "
                     "may be out of memory");
  ++state().killedChildren;
}

unsigned killedChildren() { return state().killedChildren; }

static void runOutOfMemory() {
  // With no limit on us, a subject that is refused memory asked for too much.
  // So did a verifier, as some do on sizes that make no sense.
  rlimit addresses{}, data{};
  getrlimit(RLIMIT_AS, &addresses);
  getrlimit(RLIMIT_DATA, &data);
  bool isMlirs =
      currentStage() == Stage::Subject ||
      ((currentStage() == Stage::Parser || currentStage() == Stage::Output) &&
       getpid() != state().mainProcess);
  if (isMlirs && addresses.rlim_cur == RLIM_INFINITY &&
      data.rlim_cur == RLIM_INFINITY) {
    llvm::errs() << "error: out of memory\n";
    abort();
  }
  abandonRun("out of memory in " + nameOf(currentStage()));
}

static void interrupt(int number) {
  if (getpid() != state().mainProcess)
    return;
  // Wrappers such as timeout signal both a process and its group, so only a
  // signal that comes clearly later is a second one.
  static std::optional<Stopwatch> sinceFirst;
  if (!sinceFirst)
    sinceFirst.emplace();
  if (sinceFirst->seconds() > 0.5)
    _exit(signalExitBase + number);
  state().interrupted = true;
  requestStop();
}

void watchOverRun() {
  state();
  struct sigaction action{};
  action.sa_handler = interrupt;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A file over its limit is then a failed write, which has a message.
  signal(SIGXFSZ, SIG_IGN);
  std::set_new_handler(runOutOfMemory);
  llvm::remove_bad_alloc_error_handler();
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { runOutOfMemory(); });
}

} // namespace foldcheck::harness
