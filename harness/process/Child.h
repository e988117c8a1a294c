// A supervised process, for the files of this folder.

#ifndef FOLDCHECK_HARNESS_PROCESS_CHILD_H
#define FOLDCHECK_HARNESS_PROCESS_CHILD_H

#include "Process.h"

#include <array>
#include <sys/types.h>

namespace foldcheck::harness {

class Child {
public:
  Child(llvm::function_ref<int(int output)> body, const ChildOptions &options);

  /// Waits until each has ended, has been ended, or has replied.
  static void attendAll(llvm::MutableArrayRef<Child> children,
                        const ChildOptions &options);
  /// The same, for children whose results count.
  static std::vector<ChildResult> await(llvm::MutableArrayRef<Child> children,
                                        const ChildOptions &options);
  bool isAlive() const { return process != 0; }

  /// If set, a descriptor that does not block. An exit code that arrives there
  /// ends the wait, and the child lives on.
  int replies = -1;

private:
  /// Takes what is ready, and sees whether the child has ended or must be.
  void attend(const ChildOptions &options);
  bool readPipes(const ChildOptions &options);
  void drainPipes(const ChildOptions &options);
  ChildResult::End brokenLimit(const ChildOptions &options);
  void finish(const ChildOptions &options);

  pid_t process = 0;
  bool isBusy = false;
  /// Output and log; -1 once closed.
  std::array<int, 2> pipes{-1, -1};
  ChildResult result;
  Stopwatch sinceLastLook, sinceInterrupt;
};

/// Those too that have left its group.
void killDescendants(pid_t process);

/// Gives the status.
int waitFor(pid_t child);

/// Ends the programs that wait for more runs from this process. Only then does
/// their time count as its children's.
void endWaitingPrograms();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROCESS_CHILD_H
