#include "Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldcheck::harness {

using End = ChildResult::End;

constexpr int pollMilliseconds = 20;

bool ChildResult::wasKilledFromOutside() const {
  return end == End::Signalled && code == SIGKILL;
}

bool ChildResult::hasSanitizerReport() const {
  llvm::StringRef text = log;
  return text.contains("Sanitizer") || text.contains(": runtime error: ");
}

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
  case End::Interrupted:
    return "was interrupted";
  }
  llvm_unreachable("every end is covered");
}

/// Visits the numbers in a file of /proc. A signal handler may call it.
static void forEachNumberIn(const char *pattern, pid_t process,
                            llvm::function_ref<void(uint64_t)> visit) {
  std::array<char, 64> path{};
  std::array<char, 4096> text{};
  snprintf(path.data(), path.size(), pattern, process, process);
  int file = open(path.data(), O_RDONLY | O_CLOEXEC);
  ssize_t size = read(file, text.data(), text.size());
  close(file);
  llvm::StringRef rest(text.data(), std::max<ssize_t>(size, 0));
  for (uint64_t number = 0; !rest.consumeInteger(10, number);
       rest = rest.ltrim())
    visit(number);
}

static void forEachDescendant(pid_t process,
                              llvm::function_ref<void(pid_t)> visit) {
  forEachNumberIn("/proc/%d/task/%d/children", process, [&](uint64_t child) {
    forEachDescendant(static_cast<pid_t>(child), visit);
    visit(static_cast<pid_t>(child));
  });
}

/// Those too that have left its group.
static void killDescendants(pid_t process) {
  forEachDescendant(process, [](pid_t found) { kill(found, SIGKILL); });
}

static uint64_t residentMegabytes(pid_t root) {
  uint64_t pages = 0;
  auto add = [&](pid_t process) {
    unsigned column = 0;
    forEachNumberIn("/proc/%d/statm", process,
                    [&](uint64_t size) { pages += column++ == 1 ? size : 0; });
  };
  add(root);
  forEachDescendant(root, add);
  return pages * llvm::sys::Process::getPageSizeEstimate() >> 20;
}

/// Forks a process that leads its own group, and takes all that it started
/// along when this process dies.
static pid_t forkGroup(llvm::function_ref<int()> body) {
  llvm::outs().flush();
  // A parent that ignores SIGCHLD hands that on, and no child can be awaited.
  struct sigaction onChild{};
  sigaction(SIGCHLD, nullptr, &onChild);
  if (onChild.sa_handler == SIG_IGN)
    signal(SIGCHLD, SIG_DFL);
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    failSystemCall("start a process");
  // Both sides do this, so that neither can get ahead of it.
  setpgid(child, child);
  if (child > 0)
    return child;
  signal(SIGHUP, [](int) {
    killDescendants(getpid());
    kill(0, SIGKILL);
  });
  prctl(PR_SET_PDEATHSIG, SIGHUP);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  _exit(getppid() == parent ? body() : 1);
}

static int waitFor(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

namespace {
class Child {
public:
  Child(unsigned index, ChildBody body, const ChildOptions &options);

  /// Takes what is ready, and sees whether the child has ended or must be.
  void attend();
  bool isRunning() const { return process != 0; }

  /// Output and log; -1 once closed.
  std::array<int, 2> pipes{-1, -1};
  ChildResult result;

private:
  bool readPipes();
  End brokenLimit();
  void finish();

  const ChildOptions &options;
  pid_t process = 0;
  Stopwatch sinceLastLook, sinceInterrupt;
};
} // namespace

Child::Child(unsigned index, ChildBody body, const ChildOptions &options)
    : options(options) {
  std::array<int, 2> output{}, log{-1, -1};
  // With no terminal to be had, a pipe loses only the end of a crash's log.
  bool hasLog = options.logsToTerminal &&
                openpty(log.data(), &log[1], nullptr, nullptr, nullptr) == 0;
  if (pipe2(output.data(), O_CLOEXEC) ||
      (!options.follow && !hasLog && pipe2(log.data(), O_CLOEXEC)))
    failSystemCall("make a pipe");
  process = forkGroup([&] {
    if (!options.follow) {
      dup2(log[1], STDOUT_FILENO);
      dup2(log[1], STDERR_FILENO);
    }
    return body(index, output[1]);
  });
  close(output[1]);
  close(log[1]);
  pipes = {output[0], log[0]};
  for (int pipe : pipes)
    fcntl(pipe, F_SETFL, O_NONBLOCK);
}

/// Returns whether there was anything.
bool Child::readPipes() {
  bool gotAny = false;
  for (auto [pipe, text] :
       llvm::zip(pipes, std::array{&result.output, &result.log})) {
    char buffer[1 << 16];
    ssize_t count = pipe < 0 ? -1 : read(pipe, buffer, sizeof buffer);
    if (count > 0)
      text->append(buffer, count);
    else if (count == 0 || (pipe >= 0 && errno == EIO))
      close(std::exchange(pipe, -1));
    gotAny |= count > 0;
  }
  if (result.log.size() > 2 * options.logBytes)
    result.log.erase(options.logBytes / 2, options.logBytes);
  return gotAny;
}

End Child::brokenLimit() {
  constexpr double secondsOfGrace = 2;
  if (options.outputBytes && result.output.size() > options.outputBytes)
    return End::Flooded;
  if (sinceLastLook.seconds() * 1000 < pollMilliseconds)
    return End::Exited;
  sinceLastLook = {};
  if (!isInterrupted() || options.follow)
    sinceInterrupt = {};
  if (sinceInterrupt.seconds() > secondsOfGrace)
    return End::Interrupted;
  if (options.isOverdue && options.isOverdue())
    return End::Overdue;
  if (options.megabytes && !(options.isWaiting && options.isWaiting()) &&
      residentMegabytes(process) > options.megabytes)
    return End::OutOfMemory;
  return End::Exited;
}

void Child::finish() {
  killDescendants(process);
  kill(-process, SIGKILL);
  int status = waitFor(std::exchange(process, 0));
  // What escaped us may write for ever, but a pipe holds little.
  for (int left = 32; left > 0 && readPipes(); --left) {
  }
  for (int &pipe : pipes)
    close(std::exchange(pipe, -1));
  if (result.end == End::Exited && WIFSIGNALED(status))
    result.end = End::Signalled;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

void Child::attend() {
  readPipes();
  // WNOWAIT keeps the group's number from being reused before it is killed.
  siginfo_t info{};
  waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == process || (result.end = brokenLimit()) != End::Exited)
    finish();
  if (options.follow)
    options.follow(result.output);
}

std::vector<ChildResult> runChildren(unsigned count, ChildBody body,
                                     const ChildOptions &options) {
  followAbandonment();
  std::vector<Child> children;
  for (unsigned index = 0; index < count; ++index) {
    // Not in place: a container would catch what a subject throws in the child,
    // and unwind the stack that tells whose code it was.
    Child child(index, body, options);
    children.push_back(std::move(child));
  }
  auto running = [&] {
    return llvm::make_filter_range(children, std::mem_fn(&Child::isRunning));
  };
  while (!running().empty()) {
    llvm::SmallVector<pollfd> open;
    int patience = pollMilliseconds;
    for (const Child &child : running()) {
      for (int pipe : child.pipes)
        if (pipe >= 0)
          open.push_back({pipe, POLLIN});
      // With its pipes closed it is about to end, and nothing will tell us.
      if (child.pipes == std::array{-1, -1})
        patience = 1;
    }
    poll(open.data(), open.size(), patience);
    for (Child &child : running())
      child.attend();
  }
  followAbandonment();

  std::vector<ChildResult> results;
  for (Child &child : children) {
    // A scheduler's signal reaches every process of the run.
    if (isInterrupted() && !child.result.succeeded() && !options.follow) {
      child.result.end = End::Interrupted;
      noteCutOffChild();
    }
    results.push_back(std::move(child.result));
  }
  return results;
}

void writeAll(int descriptor, llvm::StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR)
      failSystemCall("pass data to another process");
    bytes = bytes.drop_front(std::max<ssize_t>(count, 0));
  }
}

/// The calling process stays, to adopt what the program leaves behind.
static int spawnAndWait(llvm::ArrayRef<std::string> arguments,
                        llvm::StringRef input, int output) {
  int inputFile = memfd_create("input", MFD_CLOEXEC);
  if (inputFile < 0)
    failSystemCall("make the input of " + arguments[0]);
  writeAll(inputFile, input);
  lseek(inputFile, 0, SEEK_SET);
  dup2(inputFile, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  std::vector<char *> argv;
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);
  pid_t program = 0;
  errno =
      posix_spawn(&program, argv[0], nullptr, nullptr, argv.data(), environ);
  if (errno)
    failSystemCall("run " + arguments[0]);
  int status = waitFor(program);
  for (killDescendants(getpid()); wait(nullptr) > 0;)
    killDescendants(getpid());
  return WIFSIGNALED(status) ? signalExitBase + WTERMSIG(status)
                             : WEXITSTATUS(status);
}

ChildResult runProgram(llvm::ArrayRef<std::string> arguments,
                       llvm::StringRef input, const ChildOptions &options,
                       bool symbolises) {
  auto body = [&](unsigned, int output) {
    if (!symbolises)
      setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);
    return spawnAndWait(arguments, input, output);
  };
  ChildResult result = std::move(runChildren(1, body, options).front());
  if (result.end == End::Exited && result.code > signalExitBase &&
      result.code < signalExitBase + NSIG) {
    result.end = End::Signalled;
    result.code -= signalExitBase;
  }
  return result;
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

} // namespace foldcheck::harness
