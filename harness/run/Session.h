// One run of a judging command: gathers what is found, saves it at once, and
// ends with the report and the exit code.

#ifndef FOLDCHECK_HARNESS_SESSION_H
#define FOLDCHECK_HARNESS_SESSION_H

#include "Focus.h"
#include "RunRecord.h"
#include "Runner.h"

namespace foldcheck::harness {

enum ExitCode {
  ExitClean = 0,
  ExitFinding = 1,
  ExitBadInput = 2,
  ExitNothingChecked = 3,
};

struct SessionOptions {
  RunnerOptions runner;
  /// Where findings and the run's record go; empty for nowhere.
  std::string outFolder;
  KnownFindings known;
  Focus focus;
  /// How many new findings are printed in full.
  size_t detailed = 5;
  /// Whether anything that was rewritten and not judged gives exit code 3.
  bool strict = false;
  /// The same for anything that was not proved.
  bool requiresProof = false;
  bool json = false;
  bool markdown = false;
  /// Whether standard output is taken, so that the report goes to standard
  /// error.
  bool reportToErrors = false;
};

class Session {
public:
  Session(llvm::StringRef command, SessionOptions options);
  Session(const Session &) = delete;
  ~Session() { onAbandon(nullptr); }

  /// Checks that the out folder can be written, before any work is done. From
  /// now on, a run that is abandoned still saves and prints what it has found.
  llvm::Error open();

  /// Files a diagnosed finding. Returns whether it is the first of its fault.
  bool add(Finding finding, const Runner &runner);
  /// Prints the message, which is whole, and remembers that input was bad.
  void addError(llvm::StringRef message);
  void addError(llvm::Error error);

  void noteSkippedChunks(size_t count);

  /// Saves the record if it has not been saved for a while.
  void checkpoint();
  /// Warns of each op or dialect in `asked` that was never rewritten.
  void expectRewritten(llvm::ArrayRef<std::string> asked);

  bool isKnown(const Finding &finding) const;
  const SessionOptions &options() const { return settings; }
  Focus &focus() { return settings.focus; }
  double seconds() const { return clock.seconds(); }

  /// Prints the report. `checkedAny` overrides the usual test for exit code 3.
  ExitCode finish(std::optional<bool> checkedAny = std::nullopt);

  RunRecord record;
  /// Whether something went unjudged that the record's tally does not count.
  bool hasGaps = false;
  /// Whether it is a search, which a signal ends as well as its budget does.
  bool isOpenEnded = false;
  /// If set, what was asked for was not checked, and this says why.
  std::string whyUnchecked;
  /// For a review. The first takes the place of the tables, and each finding
  /// shows its case; the second takes the place of the Markdown.
  std::function<void(llvm::raw_ostream &)> printClosing, printComment;

private:
  void save(llvm::StringRef path, llvm::StringRef contents);
  void saveRecord();
  void classify(Finding &finding) const;
  std::string pathFor(const Finding &finding) const;
  void saveFinding(Finding &finding, const JudgeOptions &judgedWith);
  void printReport(llvm::raw_ostream &stream) const;

  SessionOptions settings;
  Stopwatch clock, sinceSaved;
  double secondsToSave = 0;
  std::string recordPath;
  bool canSave = true, isAbandoned = false;
  /// By the path of a finding.
  llvm::StringMap<int64_t> headerLines;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SESSION_H
