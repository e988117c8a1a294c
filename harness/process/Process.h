// The one supervisor: child processes that cannot outlive this one, nor
// exhaust it.

#ifndef FOLDCHECK_HARNESS_PROCESS_H
#define FOLDCHECK_HARNESS_PROCESS_H

#include "ForkServer.h"
#include "Stop.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <string>
#include <vector>

namespace foldcheck::harness {

struct ProcessLimits {
  double subjectSeconds = 5; ///< For the subject on one case.
  double ownSeconds = 60;    ///< For parsing or interpreting one case.
  uint64_t megabytes = 4096; ///< Resident, for a child and its descendants.
};

struct ChildResult {
  enum class End {
    Exited,
    Signalled,
    Overdue,
    OutOfMemory,
    Flooded,
    Interrupted, ///< The run was, so the child's failure says nothing.
  };

  End end = End::Exited;
  int code = 0; ///< The exit code or the signal.
  std::string output;
  std::string log; ///< Standard error; a long one loses its middle.

  bool succeeded() const { return end == End::Exited && code == 0; }
  /// Whether it ended by a fault of its own making, and not at a limit.
  bool endedByItself() const { return end <= End::Signalled; }
  /// No program sends itself SIGKILL: an operator or the kernel did.
  bool wasKilledFromOutside() const;
  bool hasSanitizerReport() const;
  /// "was killed by signal 11 (Segmentation fault)"
  std::string describeEnd() const;
};

struct ChildOptions {
  uint64_t megabytes = 0;   ///< 0 for no limit.
  uint64_t outputBytes = 0; ///< 0 for no limit.
  uint64_t logBytes = 1 << 20;
  bool logsToTerminal = false;
  /// Asked now and then; the child is killed when it says yes.
  llvm::function_ref<bool()> isOverdue;
  /// Whether the child is only waiting for one that has limits of its own.
  llvm::function_ref<bool()> isWaiting;
  /// Called now and then with a child's output so far, which it may use up.
  /// Such a child is a part of this program: it prints where this process
  /// does, and is left to end by itself when the run is interrupted.
  llvm::function_ref<void(std::string &output)> follow;
};

/// Runs in a child, with the descriptor of its output. Gives the exit code.
using ChildBody = llvm::function_ref<int(unsigned index, int output)>;

/// Runs `count` children side by side to their ends, and leaves nothing that
/// they started alive.
std::vector<ChildResult> runChildren(unsigned count, ChildBody body,
                                     const ChildOptions &options);

/// Runs a program, with no shell, on `input`. Abandons the run if it cannot be
/// started. LLVM takes long to symbolise a stack, and so is told not to.
/// Where it can, the program is loaded once and each run is a fork of it.
ChildResult runProgram(llvm::ArrayRef<std::string> arguments,
                       llvm::StringRef input, const ChildOptions &options,
                       bool symbolises = false);

/// Writes all of `bytes`, or abandons the run.
void writeAll(int descriptor, llvm::StringRef bytes);

/// The line of a dead process's log that says most, or nothing.
std::string tellingLineOf(llvm::StringRef log);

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
