#include "Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

#include <atomic>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldcheck::harness {

constexpr size_t logBytes = 1 << 20;
constexpr int pollMilliseconds = 20;
/// Shells report death by a signal as this plus its number.
constexpr int signalExitBase = 128;

std::string ChildResult::describeEnd() const {
  switch (end) {
  case End::Exited:
    return llvm::formatv("exited with code {0}", code);
  case End::Signalled:
    return llvm::formatv("was killed by signal {0} ({1})", code,
                         strsignal(code));
  case End::Overdue:
    return "did not finish in time";
  case End::OutOfMemory:
    return "went over --max-memory";
  case End::Flooded:
    return "flooded its output";
  }
  llvm_unreachable("every end is covered");
}

void failSystemCall(llvm::StringRef what) {
  llvm::WithColor::error(llvm::errs(), "foldcheck")
      << "cannot " << what << ": " << strerror(errno) << "\n";
  _exit(2);
}

int forkGroup(llvm::function_ref<int()> body) {
  llvm::outs().flush();
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    failSystemCall("start a process");
  // Both sides do this, so that neither can get ahead of it.
  setpgid(child, child);
  if (child > 0)
    return child;
  signal(SIGHUP, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGHUP);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  _exit(getppid() == parent ? body() : 1);
}

static uint64_t residentBytes(llvm::StringRef pid) {
  auto read = [&](const llvm::Twine &name) {
    auto file = llvm::MemoryBuffer::getFileAsStream("/proc/" + pid + name);
    return file ? (*file)->getBuffer().str() : "";
  };
  uint64_t pages = 0;
  std::string sizes = read("/statm");
  llvm::to_integer(llvm::StringRef(sizes).split(' ').second.split(' ').first,
                   pages);
  uint64_t bytes = pages * llvm::sys::Process::getPageSizeEstimate();
  std::string children = read("/task/" + pid + "/children");
  for (llvm::StringRef child : llvm::split(children, ' '))
    if (!child.trim().empty())
      bytes += residentBytes(child);
  return bytes;
}

bool readReady(pollfd &source, std::string &text) {
  if (!source.revents)
    return false;
  char buffer[1 << 16];
  ssize_t count = read(source.fd, buffer, sizeof buffer);
  if (count > 0) {
    text.append(buffer, count);
  } else if (count == 0) {
    close(source.fd);
    source.fd = -1;
  }
  return count > 0;
}

static bool hasEnded(pid_t child) {
  // WNOWAIT keeps the group's number from being reused before it is killed.
  siginfo_t info{};
  waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid == child;
}

/// Collects the child's output until it ends or must be ended.
static void supervise(pid_t child, std::array<pollfd, 2> &pipes,
                      const ChildOptions &options, ChildResult &result) {
  Stopwatch sinceLastLook;
  for (bool ended = false;;) {
    bool isOpen = pipes[0].fd >= 0 || pipes[1].fd >= 0;
    poll(pipes.data(), pipes.size(), ended ? 0 : isOpen ? pollMilliseconds : 1);
    bool gotOutput = readReady(pipes[0], result.output);
    bool gotLog = readReady(pipes[1], result.log);
    if (result.log.size() > 2 * logBytes)
      result.log.erase(logBytes / 2, logBytes);
    if (result.output.size() > options.outputBytes) {
      result.end = ChildResult::End::Flooded;
      return;
    }
    if (ended && !gotOutput && !gotLog)
      return;
    if (!ended && (ended = hasEnded(child)))
      kill(-child, SIGKILL);
    if (sinceLastLook.seconds() * 1000 < pollMilliseconds)
      continue;
    sinceLastLook = {};
    if (options.isOverdue())
      result.end = ChildResult::End::Overdue;
    else if (options.megabytes && !(options.isWaiting && options.isWaiting()) &&
             residentBytes(std::to_string(child)) >> 20 > options.megabytes)
      result.end = ChildResult::End::OutOfMemory;
    if (result.end != ChildResult::End::Exited)
      return;
  }
}

ChildResult runChild(llvm::function_ref<int()> body,
                     const ChildOptions &options) {
  int output[2], log[2];
  if (pipe2(output, O_CLOEXEC) || pipe2(log, O_CLOEXEC))
    failSystemCall("make a pipe");
  pid_t child = forkGroup([&] {
    dup2(options.outputBytes ? output[1] : log[1], STDOUT_FILENO);
    dup2(log[1], STDERR_FILENO);
    return body();
  });
  close(output[1]);
  close(log[1]);

  ChildResult result;
  std::array<pollfd, 2> pipes = {{{output[0], POLLIN}, {log[0], POLLIN}}};
  supervise(child, pipes, options, result);
  kill(-child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  for (pollfd source : pipes)
    if (source.fd >= 0)
      close(source.fd);

  if (result.end == ChildResult::End::Exited && WIFSIGNALED(status))
    result.end = ChildResult::End::Signalled;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return result;
}

/// The calling process stays, to kill the program's whole group if need be.
static int spawnAndWait(llvm::ArrayRef<std::string> arguments,
                        llvm::StringRef input) {
  int inputFile = memfd_create("input", MFD_CLOEXEC);
  llvm::raw_fd_ostream(inputFile, /*shouldClose=*/false) << input;
  lseek(inputFile, 0, SEEK_SET);
  dup2(inputFile, STDIN_FILENO);
  // Symbolising a stack takes seconds.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);

  std::vector<char *> argv;
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);
  pid_t program = 0;
  errno =
      posix_spawn(&program, argv[0], nullptr, nullptr, argv.data(), environ);
  if (errno)
    failSystemCall("run " + arguments[0]);
  int status = 0;
  while (waitpid(program, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFSIGNALED(status) ? signalExitBase + WTERMSIG(status)
                             : WEXITSTATUS(status);
}

ChildResult runProgram(llvm::ArrayRef<std::string> arguments,
                       llvm::StringRef input, const ChildOptions &options) {
  ChildResult result =
      runChild([&] { return spawnAndWait(arguments, input); }, options);
  if (result.end == ChildResult::End::Exited && result.code > signalExitBase &&
      result.code < signalExitBase + NSIG) {
    result.end = ChildResult::End::Signalled;
    result.code -= signalExitBase;
  }
  return result;
}

static void redirectOutput(int output, int error) {
  llvm::outs().flush();
  fflush(nullptr);
  dup2(output, STDOUT_FILENO);
  dup2(error, STDERR_FILENO);
}

SilencedOutput::SilencedOutput()
    : output(dup(STDOUT_FILENO)), error(dup(STDERR_FILENO)) {
  int nowhere = open("/dev/null", O_WRONLY);
  redirectOutput(nowhere, nowhere);
  close(nowhere);
}

SilencedOutput::~SilencedOutput() {
  redirectOutput(output, error);
  close(output);
  close(error);
}

static std::atomic<bool> privateStopFlag;
static std::atomic<bool> *stopFlag = &privateStopFlag;

void stopOnSignals() {
  void *shared = mmap(nullptr, sizeof *stopFlag, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    failSystemCall("map memory");
  stopFlag = new (shared) std::atomic<bool>(false);
  struct sigaction action{};
  action.sa_handler = [](int number) {
    // Wrappers such as timeout signal both a process and its group, so only a
    // signal that comes clearly later is a second one.
    static std::optional<Stopwatch> sinceFirst;
    if (!sinceFirst)
      sinceFirst.emplace();
    if (sinceFirst->seconds() > 0.5)
      _exit(signalExitBase + number);
    requestStop();
  };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

void requestStop() { stopFlag->store(true); }
bool isStopRequested() { return stopFlag->load(); }

} // namespace foldcheck::harness
