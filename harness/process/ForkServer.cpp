// A library that is preloaded into a tool, and runs its main() in a fork for
// each request. Loading an opt tool takes most of a short run's time.
//
// The tool is started with the first request's arguments. So wherever this
// library is not loaded, or stands back, that request is served all the same.
// It uses the C library alone, since a tool may bring its own C++ library.

#include "ForkServer.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <sys/prctl.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <unistd.h>

namespace foldcheck::harness {

using Main = int (*)(int, char **, char **);

constexpr int mostArguments = 1 << 12;

static Main toolMain;
static char request[1 << 18];
static char *arguments[mostArguments + 1];

/// Puts a request's arguments from `first` on, and gives their end. Gives -1 if
/// there is no request.
static int receive(int socket, int first) {
  ssize_t size = 0;
  while ((size = recv(socket, request, sizeof request, 0)) < 0 &&
         errno == EINTR) {
  }
  int end = first;
  char *text = request;
  for (; text < request + size && end < mostArguments; text += strlen(text) + 1)
    arguments[end++] = text;
  arguments[end] = nullptr;
  return size > 0 && text == request + size ? end : -1;
}

/// The socket, if this is the very process that the harness started. What the
/// tool starts in turn gets the user's environment.
static int takeSocket() {
  char *setting = getenv(forkServerVariable);
  if (!setting)
    return -1;
  auto socket = static_cast<int>(strtol(setting, &setting, 10));
  bool isTool = strtol(setting, &setting, 10) == getppid();
  if (*++setting)
    setenv("LD_PRELOAD", setting, /*replace=*/1);
  else
    unsetenv("LD_PRELOAD");
  unsetenv(forkServerVariable);
  return isTool ? socket : -1;
}

static int serve(int argc, char **argv, char **) {
  int socket = takeSocket();
  int count = socket < 0 ? -1 : receive(socket, 0);
  // A script's interpreter has more in front. A launcher may have changed any.
  int kept = argc - count;
  bool canFork =
      count >= 0 && kept > 0 && argc <= mostArguments && __libc_single_threaded;
  for (int index = 0; canFork && index < count; ++index)
    canFork = strcmp(arguments[index], argv[kept + index]) == 0;
  if (!canFork)
    return toolMain(argc, argv, environ);

  memcpy(static_cast<void *>(arguments), static_cast<void *>(argv),
         (argc + 1) * sizeof *argv);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (count = argc; count >= 0; count = receive(socket, kept)) {
    pid_t run = fork();
    // With no room for a fork, this run is the last.
    if (run <= 0) {
      close(socket);
      return toolMain(count, arguments, environ);
    }
    int status = 0;
    while (waitpid(run, &status, 0) < 0 && errno == EINTR) {
    }
    int code = exitCodeOf(status);
    // What a run leaves behind is ended with this process.
    if (waitpid(-1, nullptr, WNOHANG) >= 0)
      _exit(code);
    send(socket, &code, sizeof code, MSG_NOSIGNAL);
  }
  _exit(0);
}

} // namespace foldcheck::harness

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __libc_start_main(foldcheck::harness::Main toolMain, int argc,
                                 char **argv, void *init, void *finish,
                                 void *loaderFinish, void *stackEnd) {
  foldcheck::harness::toolMain = toolMain;
  auto start = reinterpret_cast<decltype(&__libc_start_main)>(
      dlsym(RTLD_NEXT, "__libc_start_main"));
  return start(foldcheck::harness::serve, argc, argv, init, finish,
               loaderFinish, stackEnd);
}
