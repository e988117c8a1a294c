#include "Jobs.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
namespace json = llvm::json;

namespace foldcheck::harness {

void JobChannel::write(StringRef kind, json::Value content) {
  stream << json::Value(json::Object{{kind, std::move(content)}}) << "\n";
  stream.flush();
}

void JobChannel::count(const CaseReport &report) {
  // The table has thousands of rows, and progress needs only the verdicts.
  constexpr double secondsBetweenCounts = 1, secondsBetweenFlushes = 8;
  tally.add(report);
  if (sinceFlush.seconds() > secondsBetweenFlushes) {
    flush();
  } else if (sinceCounts.seconds() > secondsBetweenCounts) {
    write("tally", Tally{.verdicts = std::exchange(tally.verdicts, {})});
    sinceCounts = {};
  }
}

void JobChannel::send(const Finding &finding) {
  auto [entry, isNew] =
      findings.try_emplace(finding.fileName() + finding.text, finding);
  if (isNew)
    write("finding", finding);
  entry->second.hits = isNew ? 0 : entry->second.hits + 1;
}

void JobChannel::send(json::Value custom) {
  write("custom", std::move(custom));
}

void JobChannel::flush() {
  write("tally", std::exchange(tally, {}));
  for (Finding &finding : llvm::make_second_range(findings))
    if (finding.hits) {
      write("finding", finding);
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
    if (!llvm::errs().is_displayed())
      return;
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
};
} // namespace

template <typename T>
static T messageAs(const json::Value &value) {
  T content;
  json::Path::Root root;
  fromJSON(value, content, root);
  return content;
}

static void receiveMessage(StringRef line, Session &session,
                           const Runner &runner, const Jobs &jobs,
                           ProgressLine &progress) {
  json::Value parsed = cantFail(json::parse(line));
  const json::Object &message = *parsed.getAsObject();
  if (const json::Value *tally = message.get("tally"))
    session.record.tally += messageAs<Tally>(*tally);
  if (const json::Value *custom = message.get("custom"))
    jobs.receive(*custom);
  if (const json::Value *content = message.get("finding")) {
    auto finding = messageAs<Finding>(*content);
    progress.clear();
    if (session.add(finding, runner) && !session.isKnown(finding))
      llvm::errs() << llvm::formatv("found after {0:F1} s: {1}\n",
                                    session.seconds(), finding.signature);
  }
}

void runJobs(Session &session, const Runner &runner, const Jobs &jobs) {
  std::vector<pollfd> pipes;
  std::vector<int> children;
  for (unsigned job = 0; job < jobs.count; ++job) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC))
      failSystemCall("make a pipe");
    children.push_back(forkGroup([&] {
      JobChannel channel(ends[1]);
      jobs.run(job, channel);
      channel.flush();
      return 0;
    }));
    close(ends[1]);
    pipes.push_back({ends[0], POLLIN});
  }

  constexpr int millisecondsBetweenUpdates = 250;
  ProgressLine progress;
  std::vector<std::string> unread(jobs.count);
  while (llvm::any_of(pipes, [](pollfd source) { return source.fd >= 0; })) {
    poll(pipes.data(), pipes.size(), millisecondsBetweenUpdates);
    for (auto [source, text] : llvm::zip(pipes, unread)) {
      readReady(source, text);
      for (size_t end = 0; (end = text.find('\n')) != std::string::npos;
           text.erase(0, end + 1))
        receiveMessage(StringRef(text).take_front(end), session, runner, jobs,
                       progress);
    }
    session.checkpoint();
    progress.show(session);
  }
  progress.clear();
  for (int child : children)
    if (int status = 0; waitpid(child, &status, 0) < 0 || status != 0)
      session.addError(llvm::createStringError(
          "a job ended before its work was done, with status " +
          Twine(status)));
}

} // namespace foldcheck::harness
