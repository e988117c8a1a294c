// Child processes that cannot outlive this one, nor exhaust it.

#ifndef FOLDCHECK_HARNESS_PROCESS_H
#define FOLDCHECK_HARNESS_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <poll.h>
#include <string>

namespace foldcheck::harness {

struct ProcessLimits {
  double subjectSeconds = 5; ///< For the subject on one case.
  double ownSeconds = 60;    ///< For parsing or interpreting one case.
  uint64_t megabytes = 4096; ///< Resident, for a child and its descendants.
};

struct ChildResult {
  enum class End { Exited, Signalled, Overdue, OutOfMemory, Flooded };

  End end = End::Exited;
  int code = 0; ///< The exit code or the signal.
  std::string output;
  std::string log; ///< Standard error; a long one loses its middle.

  bool succeeded() const { return end == End::Exited && code == 0; }
  /// "was killed by SIGSEGV"
  std::string describeEnd() const;
};

struct ChildOptions {
  uint64_t megabytes = 0;   ///< 0 for no limit.
  uint64_t outputBytes = 0; ///< 0 sends standard output to the log.
  /// Asked now and then; the child is killed when it says yes.
  llvm::function_ref<bool()> isOverdue;
  /// Whether the child is only waiting for one that has limits of its own.
  llvm::function_ref<bool()> isWaiting;
};

/// Forks a process that leads its own group, and kills that group when this
/// process dies. The child runs `body` and exits with its result.
int forkGroup(llvm::function_ref<int()> body);

/// Appends what poll found ready, and returns whether there was anything. At
/// the end of the input it closes the descriptor and sets it to -1.
bool readReady(pollfd &source, std::string &text);

/// Runs `body` in a child to its end, and leaves none of its group alive.
ChildResult runChild(llvm::function_ref<int()> body,
                     const ChildOptions &options);

/// Runs a program, with no shell, on `input`.
ChildResult runProgram(llvm::ArrayRef<std::string> arguments,
                       llvm::StringRef input, const ChildOptions &options);

/// From now on SIGINT and SIGTERM only ask this process and its children to
/// stop. A second one ends the process.
void stopOnSignals();
void requestStop();
bool isStopRequested();

/// Ends the process with exit code 2 when a system call that cannot be done
/// without has failed.
[[noreturn]] void failSystemCall(llvm::StringRef what);

/// Discards this process's standard output and error while it lives.
class SilencedOutput {
public:
  SilencedOutput();
  SilencedOutput(const SilencedOutput &) = delete;
  ~SilencedOutput();

private:
  int output, error;
};

class Stopwatch {
public:
  double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start).count();
  }

private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start = Clock::now();
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROCESS_H
