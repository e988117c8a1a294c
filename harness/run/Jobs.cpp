#include "Jobs.h"

using namespace mlir;

namespace foldcheck::harness {

void JobChannel::write(const Message &message) const {
  writeAll(descriptor, wire::frame(message));
}

void JobChannel::count(const CaseReport &report) {
  // The table has thousands of rows, and progress needs only the verdicts.
  constexpr double secondsBetweenCounts = 1, secondsBetweenFlushes = 8;
  tally.add(report);
  if (sinceFlush.seconds() > secondsBetweenFlushes) {
    flush();
  } else if (sinceCounts.seconds() > secondsBetweenCounts) {
    write(Tally{.verdicts = std::exchange(tally.verdicts, {})});
    sinceCounts = {};
  }
}

void JobChannel::send(const Finding &finding) {
  auto [entry, isNew] = findings.try_emplace(
      finding.fileName(/*withIdentity=*/true) + finding.text, finding);
  if (isNew)
    write(finding);
  entry->second.hits = isNew ? 0 : entry->second.hits + 1;
}

void JobChannel::flush() {
  write(std::exchange(tally, {}));
  for (Finding &finding : llvm::make_second_range(findings))
    if (finding.hits) {
      write(finding);
      finding.hits = 0;
    }
  sinceFlush = {};
}

namespace {
/// One line at the foot of a terminal.
class ProgressLine {
public:
  ~ProgressLine() { clear(); }

  void clear() {
    if (std::exchange(isShown, false))
      llvm::errs() << "\r\033[K";
  }

  void show(const Session &session) {
    constexpr double secondsBetweenUpdates = 0.25;
    if ((isShown && sinceShown.seconds() < secondsBetweenUpdates) ||
        !llvm::errs().is_displayed())
      return;
    sinceShown = {};
    clear();
    const Tally &tally = session.record.tally;
    llvm::errs() << llvm::formatv("{0:F0} s   {1:N} cases   {2:N} checked   "
                                  "{3} findings",
                                  session.seconds(), tally.cases(),
                                  tally.checked(),
                                  session.record.findings.size());
    isShown = true;
  }

private:
  bool isShown = false;
  Stopwatch sinceShown;
};
} // namespace

void runJobs(Session &session, const Runner &runner, const Jobs &jobs) {
  ProgressLine progress;
  size_t announced = 0;
  auto receive = [&](const JobChannel::Message &message) {
    if (const auto *tally = std::get_if<Tally>(&message)) {
      session.record.tally += *tally;
    } else if (const auto *finding = std::get_if<Finding>(&message)) {
      progress.clear();
      if (session.add(*finding, runner) && !session.isKnown(*finding) &&
          (announced++ < session.options().detailed ||
           llvm::errs().is_displayed()))
        llvm::errs() << llvm::formatv("found after {0:F1} s: {1}\n",
                                      session.seconds(), finding->signature);
    } else {
      jobs.receive(std::get<std::string>(message));
    }
  };
  auto follow = [&](std::string &output) {
    StringRef unread = output;
    while (auto message = wire::takeFrame<JobChannel::Message>(unread))
      receive(*message);
    output.erase(0, output.size() - unread.size());
    session.checkpoint();
    progress.show(session);
  };
  auto work = [&](unsigned job, int output) {
    JobChannel channel(output);
    jobs.run(job, channel);
    channel.flush();
    return 0;
  };
  std::vector<ChildResult> ends =
      runChildren(jobs.count, work, {.follow = follow});
  progress.clear();
  for (const ChildResult &end : ends)
    if (!end.succeeded())
      abandonRun("a job " + end.describeEnd() + " before its work was done");
}

} // namespace foldcheck::harness
