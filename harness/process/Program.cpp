// Runs of another program. It stays loaded between them, as a fork server.

#include "Child.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <csignal>
#include <fcntl.h>
#include <map>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

asm(".pushsection .rodata\n"
    "foldcheckForkServer: .incbin \"" FOLDCHECK_FORK_SERVER "\"\n"
    "foldcheckForkServerEnd:\n"
    ".popsection");
extern "C" __attribute__((visibility("hidden")))
const char foldcheckForkServer[],
    foldcheckForkServerEnd[];

namespace foldcheck::harness {

namespace {
class Program {
public:
  Program() = default;
  Program(const Program &) = delete;
  ~Program() { end(); }

  ChildResult run(llvm::ArrayRef<std::string> arguments, llvm::StringRef input,
                  const ChildOptions &options, bool symbolises);

private:
  void start(llvm::ArrayRef<std::string> arguments, const ChildOptions &options,
             bool symbolises, int itsSocket);
  void end();

  std::optional<Child> child;
  int inputFile = -1, socket = -1;
};

/// By what cannot change between runs: the path, and two settings.
using Programs = std::map<std::tuple<std::string, bool, bool>, Program>;
} // namespace

static Programs &programsOfThisProcess() {
  // Those that a fork inherits are its parent's to end.
  static auto *byProcess = new std::map<pid_t, Programs>;
  return (*byProcess)[getpid()];
}

void endWaitingPrograms() { programsOfThisProcess().clear(); }

static void preloadForkServer(int socket) {
  int library = memfd_create("fork-server", 0);
  if (library < 0)
    failSystemCall("make a file in memory");
  writeAll(library,
           {foldcheckForkServer,
            static_cast<size_t>(foldcheckForkServerEnd - foldcheckForkServer)});
  fcntl(socket, F_SETFD, 0);
  auto prepend = [](const char *name, const llvm::Twine &first) {
    std::string rest = llvm::sys::Process::GetEnv(name).value_or("");
    setenv(name, (first + rest).str().c_str(), /*replace=*/1);
    return rest;
  };
  std::string users =
      prepend("LD_PRELOAD", "/proc/self/fd/" + llvm::Twine(library) + ":");
  // ASan insists on being the first library, lest one replaces its functions.
  prepend("ASAN_OPTIONS", "verify_asan_link_order=0:");
  setenv(forkServerVariable,
         llvm::formatv("{0} {1} {2}", socket, getpid(), users).str().c_str(),
         /*replace=*/1);
}

/// The calling process stays, to adopt what the program leaves behind.
static int spawnAndWait(llvm::ArrayRef<std::string> arguments) {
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
  return exitCodeOf(status);
}

void Program::start(llvm::ArrayRef<std::string> arguments,
                    const ChildOptions &options, bool symbolises,
                    int itsSocket) {
  auto body = [&](int output) {
    // Without the markup, LLVM still takes 25 ms to look up the frames' names.
    if (!symbolises)
      for (const char *name :
           {"LLVM_DISABLE_SYMBOLIZATION", "LLVM_ENABLE_SYMBOLIZER_MARKUP"})
        setenv(name, "1", /*replace=*/0);
    dup2(inputFile, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    preloadForkServer(itsSocket);
    return spawnAndWait(arguments);
  };
  child = Child(body, options);
  child->replies = socket;
  close(itsSocket);
}

void Program::end() {
  if (!child)
    return;
  shutdown(socket, SHUT_RDWR);
  Stopwatch watch;
  auto isOverdue = [&] { return watch.seconds() > 1; };
  if (child->isAlive())
    Child::attendAll(*child, {.isOverdue = isOverdue});
  child.reset();
  close(socket);
  close(inputFile);
}

ChildResult Program::run(llvm::ArrayRef<std::string> arguments,
                         llvm::StringRef input, const ChildOptions &options,
                         bool symbolises) {
  // Between runs, the socket has only its closing to tell.
  if (pollfd news{socket, POLLIN};
      child && (!child->isAlive() || poll(&news, 1, 0) > 0))
    end();
  std::array<int, 2> sockets{};
  if (!child) {
    inputFile = memfd_create("input", MFD_CLOEXEC);
    if (inputFile < 0 ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()))
      failSystemCall("make the input of " + arguments[0]);
    socket = sockets[0];
    fcntl(socket, F_SETFL, O_NONBLOCK);
  }
  if (lseek(inputFile, 0, SEEK_SET) || ftruncate(inputFile, 0))
    failSystemCall("make the input of " + arguments[0]);
  writeAll(inputFile, input);
  lseek(inputFile, 0, SEEK_SET);

  std::string request;
  for (const std::string &argument : arguments.drop_front())
    request.append(argument).push_back('\0');
  if (send(socket, request.data(), request.size(), MSG_NOSIGNAL) < 0 &&
      errno != EPIPE)
    failSystemCall("pass the arguments of " + arguments[0]);
  if (!child)
    start(arguments, options, symbolises, sockets[1]);
  return std::move(Child::await(*child, options).front());
}

ChildResult runProgram(llvm::ArrayRef<std::string> arguments,
                       llvm::StringRef input, const ChildOptions &options,
                       bool symbolises) {
  [[maybe_unused]] static int endsAtExit = atexit(endWaitingPrograms);
  followAbandonment();
  ChildResult result =
      programsOfThisProcess()[{arguments[0], options.logsToTerminal,
                               symbolises}]
          .run(arguments, input, options, symbolises);
  if (result.end == ChildResult::End::Exited && result.code > signalExitBase &&
      result.code < signalExitBase + NSIG) {
    result.end = ChildResult::End::Signalled;
    result.code -= signalExitBase;
  }
  return result;
}

} // namespace foldcheck::harness
