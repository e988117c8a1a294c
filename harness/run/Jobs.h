// Spreads a run over processes, and gathers what they find into its session.

#ifndef FOLDCHECK_HARNESS_RUN_JOBS_H
#define FOLDCHECK_HARNESS_RUN_JOBS_H

#include "Session.h"

namespace foldcheck::harness {

/// A job's line to the session.
class JobChannel {
public:
  /// A string is something of the command's own, in the wire's encoding.
  using Message = std::variant<Tally, Finding, std::string>;

  explicit JobChannel(int descriptor) : descriptor(descriptor) {}

  /// Counts a case. Counts travel now and then, and when the job ends.
  void count(const CaseReport &report);
  /// Sends a reduced finding at once, unless it has been sent before.
  void send(const Finding &finding);
  void write(const Message &message) const;
  void flush();

private:
  int descriptor;
  Tally tally;
  /// By their text, with the hits that have not been sent.
  std::map<std::string, Finding> findings;
  Stopwatch sinceFlush, sinceCounts;
};

struct Jobs {
  unsigned count;
  /// Runs in a process of its own.
  llvm::function_ref<void(unsigned job, JobChannel &channel)> run;
  /// Runs in this process, for what a job sends of the command's own.
  llvm::function_ref<void(llvm::StringRef bytes)> receive;
};

/// Shows progress on a terminal.
void runJobs(Session &session, const Runner &runner, const Jobs &jobs);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_RUN_JOBS_H
