#include "Session.h"

#include "../support/Files.h"
#include "Summary.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <ctime>

using namespace mlir;

namespace foldcheck::harness {

static std::string joinPath(StringRef folder, const Twine &name) {
  SmallString<128> path(folder);
  llvm::sys::path::append(path, name);
  return path.c_str();
}

Session::Session(StringRef command, SessionOptions options)
    : settings(std::move(options)) {
  const SubjectSpec &subject = settings.runner.subject;
  record.command = command;
  record.subject = subject.pipeline;
  record.seed = settings.runner.judge.seed;
  record.startTime = std::time(nullptr);
  // Runs on several machines may share the folder.
  if (!settings.outFolder.empty())
    recordPath =
        joinPath(settings.outFolder,
                 llvm::formatv("runs/{0}-{1}-{2:x-8}.json", record.startTime,
                               command, llvm::sys::Process::GetRandomNumber()));
}

llvm::Error Session::open() {
  onAbandon([this](StringRef why) {
    isAbandoned = true;
    addError(llvm::createStringError(why));
    return finish();
  });
  if (recordPath.empty())
    return llvm::Error::success();
  return writeFile(recordPath, llvm::formatv("{0}\n", toJSON(record)).str());
}

void Session::save(StringRef path, StringRef contents) {
  std::string failure = toString(writeFile(path, contents));
  if (!failure.empty() && std::exchange(canSave, false)) {
    addError(
        llvm::createStringError("cannot save the run's results: " + failure));
    requestStop();
  }
}

void Session::saveRecord() {
  record.seconds = seconds();
  sinceSaved = {};
  if (!recordPath.empty())
    save(recordPath, llvm::formatv("{0}\n", toJSON(record)).str());
}

bool Session::isKnown(const Finding &finding) const {
  return finding.inBaseline || settings.known.find(finding.signature);
}

/// Of two cases with one signature, which to keep. The order in which jobs
/// report must not matter.
static auto rankOf(const Finding &finding) {
  return std::tuple(!finding.inSpecification, finding.text.size(),
                    StringRef(finding.text));
}

bool Session::add(Finding finding, const SubjectSpec &subject,
                  const JudgeOptions &judgedWith) {
  finding.subject = subject;
  std::string name = finding.fileName();
  auto [entry, isFirst] =
      filed.try_emplace(name, Filed{record.findings.size(), 0});
  if (isFirst) {
    finding.seconds = finding.seconds ? finding.seconds : seconds();
    record.findings.emplace_back();
  }
  Finding &kept = record.findings[entry->second.index];
  if (!isFirst) {
    kept.hits += finding.hits;
    if (!kept.origin.empty() || rankOf(kept) <= rankOf(finding))
      return false;
    finding.hits = kept.hits;
    finding.seconds = kept.seconds;
  }
  kept = std::move(finding);
  kept.isKnown = isKnown(kept);
  if (const KnownEntry *known = settings.known.find(kept.signature))
    kept.knownComment = known->comment;
  else if (kept.inBaseline)
    kept.knownComment = "the baseline tool fails too";

  if (!settings.outFolder.empty()) {
    std::string header = kept.header(judgedWith).str();
    entry->second.headerLines = StringRef(header).count('\n');
    kept.file = joinPath(settings.outFolder, name);
    save(kept.file, header + kept.text);
    // With nowhere else to go, the case goes to the terminal.
    if (!canSave)
      llvm::errs() << header << kept.text;
    saveRecord();
  }
  return isFirst;
}

void Session::addError(StringRef message) {
  record.errors.push_back(message.rtrim().str());
  llvm::errs() << record.errors.back() << "\n";
}

void Session::addError(llvm::Error error) {
  record.errors.push_back(toString(std::move(error)));
  printError() << record.errors.back() << "\n";
}

void Session::noteSkippedChunks(size_t count) {
  record.extra["skipped_chunks"] = static_cast<int64_t>(count);
  if (count)
    record.remarks +=
        llvm::formatv("skipped {0} chunk(s) with expected-error\n", count);
}

static RunRecord::Sample sampleOf(const RunRecord &record, double seconds) {
  return {seconds, record.tally.cases(),
          static_cast<int64_t>(record.findings.size()),
          llvm::count_if(record.tally.table, [](const auto &entry) {
            return entry.second.rewritten > 0;
          })};
}

void Session::checkpoint() {
  // Samples thin out as the run goes on, so that a long one keeps few.
  constexpr double spacing = 1.1, secondsBetweenSaves = 10;
  if (record.timeline.empty() ||
      seconds() > spacing * record.timeline.back().seconds + 0.1)
    record.timeline.push_back(sampleOf(record, seconds()));
  if (sinceSaved.seconds() > secondsBetweenSaves)
    saveRecord();
}

void Session::expectRewritten(ArrayRef<std::string> asked) {
  for (StringRef name : asked)
    if (llvm::none_of(record.tally.table, [&](const auto &entry) {
          StringRef op = entry.first.first;
          return entry.second.rewritten &&
                 (op == name || op.split('.').first == name);
        }))
      record.neverRewritten.push_back(name.str());
}

void Session::printReport(raw_ostream &stream) const {
  for (const Finding &finding : record.findings)
    printFinding(finding, filed.lookup(finding.fileName()).headerLines, stream);
  if (!record.findings.empty() && record.findings.back().isKnown)
    stream << "\n";
  printTable(record.tally, stream);
  printTotals(record, stream);
  stream.flush();
}

ExitCode Session::finish(std::optional<bool> checkedAny) {
  std::ranges::sort(record.findings, {}, [](const Finding &finding) {
    return std::tuple(finding.isKnown, !finding.inSpecification,
                      StringRef(finding.signature));
  });
  record.timeline.push_back(sampleOf(record, seconds()));
  bool isUnfinished = isInterrupted() && (!isOpenEnded || wasChildCutOff());
  record.isComplete = canSave && !isAbandoned && !isUnfinished;
  if (isInterrupted())
    record.extra["interrupted"] = true;
  saveRecord();

  bool isOutputTaken =
      settings.json || settings.markdown || settings.reportToErrors;
  printReport(isOutputTaken ? llvm::errs() : llvm::outs());
  if (settings.json)
    llvm::outs() << llvm::formatv("{0:2}\n", toJSON(record));
  else if (settings.markdown)
    printMarkdown(record, llvm::outs());
  llvm::outs().flush();
  for (const std::string &op : record.neverRewritten)
    printWarning() << op << " was asked for, and never rewritten\n";
  if (killedChildren())
    printWarning() << killedChildren()
                   << " process(es) were killed from outside, and their work "
                      "was done again\n";
  if (isInterrupted())
    (isUnfinished ? printError() : printWarning())
        << "the run was interrupted before its work was done\n";

  if (!record.findings.empty() && !record.findings.front().isKnown)
    return ExitFinding;
  if (!record.errors.empty())
    return ExitBadInput;
  if (isUnfinished)
    return ExitNothingChecked;
  if (settings.strict && (hasGaps || isInterrupted() || record.tally.unjudged ||
                          record.tally.partlyJudged)) {
    printError() << "--strict: not everything was judged\n";
    return ExitNothingChecked;
  }
  if (checkedAny.value_or(record.tally.checked() > 0))
    return ExitClean;
  printError() << (checkedAny ? "a case could not be judged\n"
                              : "nothing was checked: no case was both "
                                "rewritten and judged\n");
  return ExitNothingChecked;
}

} // namespace foldcheck::harness
