// How a run ends before its work is done. Every process of the run sees it.

#ifndef FOLDCHECK_HARNESS_PROCESS_STOP_H
#define FOLDCHECK_HARNESS_PROCESS_STOP_H

#include "llvm/ADT/Twine.h"

#include <functional>

namespace foldcheck::harness {

/// For a command's main process. From now on SIGINT and SIGTERM interrupt the
/// run, a second one ends the process, and a lack of memory abandons the run.
/// Children leave both signals to this process.
void watchOverRun();

/// Asks every process to take up no more work.
void requestStop();
bool isStopRequested();
/// Whether the request came from outside, so that work was left undone.
bool isInterrupted();
/// Notes that an interruption ended a child, whose hang may now go unreported.
void noteCutOffChild();
bool wasChildCutOff();

/// Ends the run for a failure of our own, which must never become a finding.
/// The main process calls the `onAbandon` handler, or else exits with code 2.
[[noreturn]] void abandonRun(const llvm::Twine &why);
/// "cannot WHAT: " and what errno says.
[[noreturn]] void failSystemCall(const llvm::Twine &what);
/// Abandons the run here too if another process has. Call it before a fork,
/// which shares the state, and after a child's end.
void followAbandonment();

/// The handler reports the message and what was found, and gives the exit code.
void onAbandon(std::function<int(llvm::StringRef why)> handler);

/// Counts a child that something outside the run killed, and abandons the run
/// if that happened on the try before as well.
void noteKilledChild(llvm::StringRef who, bool wasRetry);
unsigned killedChildren();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_PROCESS_STOP_H
