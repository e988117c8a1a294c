#include "Child.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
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

void killDescendants(pid_t process) {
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
  int code = getppid() == parent ? body() : 1;
  endWaitingPrograms();
  _exit(code);
}

int waitFor(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

Child::Child(llvm::function_ref<int(int output)> body,
             const ChildOptions &options) {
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
    return body(output[1]);
  });
  close(output[1]);
  close(log[1]);
  pipes = {output[0], log[0]};
  for (int pipe : pipes)
    fcntl(pipe, F_SETFL, O_NONBLOCK);
}

/// Returns whether there was anything.
bool Child::readPipes(const ChildOptions &options) {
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

End Child::brokenLimit(const ChildOptions &options) {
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

void Child::drainPipes(const ChildOptions &options) {
  // What escaped us may write for ever, but a pipe holds little.
  for (int left = 32; left > 0 && readPipes(options); --left) {
  }
}

void Child::finish(const ChildOptions &options) {
  killDescendants(process);
  kill(-process, SIGKILL);
  int status = waitFor(std::exchange(process, 0));
  drainPipes(options);
  for (int &pipe : pipes)
    close(std::exchange(pipe, -1));
  if (result.end == End::Exited && WIFSIGNALED(status))
    result.end = End::Signalled;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  isBusy = false;
}

void Child::attend(const ChildOptions &options) {
  readPipes(options);
  // WNOWAIT keeps the group's number from being reused before it is killed.
  siginfo_t info{};
  waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT);
  ssize_t replied =
      replies < 0 ? -1 : read(replies, &result.code, sizeof result.code);
  if (replied == 0)
    replies = -1;
  if (replied > 0) {
    drainPipes(options);
    isBusy = false;
  } else if (info.si_pid == process ||
             (result.end = brokenLimit(options)) != End::Exited) {
    finish(options);
  }
  if (options.follow)
    options.follow(result.output);
}

void Child::attendAll(llvm::MutableArrayRef<Child> children,
                      const ChildOptions &options) {
  for (Child &child : children) {
    child.isBusy = true;
    child.sinceLastLook = child.sinceInterrupt = {};
  }
  auto busy = [&] {
    return llvm::make_filter_range(children, std::mem_fn(&Child::isBusy));
  };
  while (!busy().empty()) {
    llvm::SmallVector<pollfd> open;
    int patience = pollMilliseconds;
    for (const Child &child : busy()) {
      for (int pipe : {child.pipes[0], child.pipes[1], child.replies})
        if (pipe >= 0)
          open.push_back({pipe, POLLIN});
      // With its pipes closed it is about to end, and nothing will tell us.
      if (child.pipes == std::array{-1, -1})
        patience = 1;
    }
    poll(open.data(), open.size(), patience);
    for (Child &child : busy())
      child.attend(options);
  }
}

std::vector<ChildResult> Child::await(llvm::MutableArrayRef<Child> children,
                                      const ChildOptions &options) {
  attendAll(children, options);
  followAbandonment();
  std::vector<ChildResult> results;
  for (Child &child : children) {
    // A scheduler's signal reaches every process of the run.
    if (isInterrupted() && !child.result.succeeded() && !options.follow) {
      child.result.end = End::Interrupted;
      noteCutOffChild();
    }
    results.push_back(std::exchange(child.result, {}));
  }
  return results;
}

std::vector<ChildResult> runChildren(unsigned count, ChildBody body,
                                     const ChildOptions &options) {
  followAbandonment();
  std::vector<Child> children;
  for (unsigned index = 0; index < count; ++index) {
    // Not in place: a container would catch what a subject throws in the child,
    // and unwind the stack that tells whose code it was.
    Child child([&](int output) { return body(index, output); }, options);
    children.push_back(std::move(child));
  }
  return Child::await(children, options);
}

void writeAll(int descriptor, llvm::StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR)
      failSystemCall("pass data to another process");
    bytes = bytes.drop_front(std::max<ssize_t>(count, 0));
  }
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
