// What the harness and the library that it preloads into a tool agree on.
//
// A request is one message on a socket: the arguments after the program's name,
// each ended by a zero byte. The reply is an `int`, the exit code.

#ifndef FOLDCHECK_HARNESS_PROCESS_FORKSERVER_H
#define FOLDCHECK_HARNESS_PROCESS_FORKSERVER_H

#include <sys/wait.h>

namespace foldcheck::harness {

/// Holds "SOCKET PARENT LD_PRELOAD": a descriptor, the process that starts the
/// tool, and the libraries that the user preloads.
inline constexpr const char *forkServerVariable = "FOLDCHECK_FORK_SERVER";

/// Shells report death by a signal as this plus its number.
inline constexpr int signalExitBase = 128;

inline int exitCodeOf(int status) {
  return WIFSIGNALED(status) ? signalExitBase + WTERMSIG(status)
                             : WEXITSTATUS(status);
}

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROCESS_FORKSERVER_H
