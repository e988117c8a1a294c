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
  secondsToSave = sinceSaved.seconds();
}

void Session::classify(Finding &finding) const {
  std::optional<std::string> whyOther = settings.focus.whyLeftOut(finding);
  const KnownEntry *entry = settings.known.find(finding);
  finding.isOther = whyOther.has_value();
  finding.isKnown = whyOther || entry || finding.inBaseline;
  finding.knownComment = whyOther             ? *whyOther
                         : entry              ? entry->comment
                         : finding.inBaseline ? "the baseline tool fails too"
                                              : "";
}

bool Session::isKnown(const Finding &finding) const {
  Finding classified = finding;
  classify(classified);
  return classified.isKnown;
}

/// No finding replaces that of another fault, of this run or an earlier one.
std::string Session::pathFor(const Finding &finding) const {
  std::string path = joinPath(settings.outFolder, finding.fileName());
  std::string earlier = llvm::expectedToOptional(readFile(path)).value_or("");
  CaseHeader header = llvm::expectedToOptional(CaseHeader::parse(earlier))
                          .value_or(CaseHeader());
  bool isTaken =
      (!header.get("cause").empty() && header.get("cause") != finding.cause) ||
      llvm::any_of(record.findings, [&](const Finding &other) {
        return &other != &finding && other.file == path;
      });
  return joinPath(settings.outFolder, finding.fileName(isTaken));
}

void Session::saveFinding(Finding &finding, const JudgeOptions &judgedWith) {
  std::string header = finding.header(judgedWith).str();
  finding.file = pathFor(finding);
  headerLines[finding.file] = StringRef(header).count('\n');
  save(finding.file, header + finding.text);
  // With nowhere else to go, the case goes to the terminal.
  if (!canSave)
    llvm::errs() << header << finding.text;
  // The record grows with the run, and writing it must stay a small part.
  constexpr double patience = 50;
  if (sinceSaved.seconds() >= patience * secondsToSave)
    saveRecord();
}

/// Symbolising is slow, so an earlier form's stack will do.
static void addStack(Finding &crash, ArrayRef<Finding> forms,
                     const Runner &runner) {
  auto &details = crash.description.details;
  auto isFrame = [](const auto &detail) { return detail.first == stackLabel; };
  for (const Finding &form : forms)
    if (llvm::none_of(details, isFrame))
      llvm::copy_if(form.description.details, std::back_inserter(details),
                    isFrame);
  if (llvm::none_of(details, isFrame))
    for (std::string &frame : runner.stackOf(crash))
      details.emplace_back(stackLabel, std::move(frame));
}

bool Session::add(Finding finding, const Runner &runner) {
  finding.subject = runner.stockSubject();
  finding.seconds = seconds();
  if (!finding.cause.empty())
    record.tally.causes[finding.cause].wrong += finding.hits;
  classify(finding);
  // A signature that is excused must not excuse another by merging with it.
  auto isOtherForm = [&](const Finding &kept) {
    // The list has an entry for each of two faults.
    if (kept.isKnown && finding.isKnown && !settings.known.isBySignature() &&
        kept.knownComment != finding.knownComment)
      return false;
    return kept.isOther == finding.isOther &&
           (kept.isKnown == finding.isKnown ||
            !settings.known.isBySignature()) &&
           kept.isSameFault(finding);
  };
  std::vector<Finding> forms;
  for (auto form = llvm::find_if(record.findings, isOtherForm);
       form != record.findings.end();
       form = llvm::find_if(record.findings, isOtherForm)) {
    forms.push_back(*form);
    form->merge(std::move(finding));
    finding = std::move(*form);
    record.findings.erase(form);
  }
  classify(finding);
  Finding &kept = record.findings.emplace_back(std::move(finding));
  if (forms.size() == 1 && forms.front().text == kept.text &&
      forms.front().condition == kept.condition)
    return false;

  if (kept.verdict == Verdict::Crash && !kept.isKnown && !kept.pass.empty() &&
      !isInterrupted())
    addStack(kept, forms, runner);
  if (!settings.outFolder.empty())
    saveFinding(kept, runner.options().judge);
  for (const Finding &form : forms)
    if (canSave && form.file != kept.file)
      (void)llvm::sys::fs::remove(form.file);
  return forms.empty();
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
  size_t printed = 0;
  for (const Finding &finding : record.findings)
    if (!finding.isKnown && printed++ < settings.detailed) {
      printFinding(finding, headerLines.lookup(finding.file), stream);
      if (printClosing && finding.origin.empty())
        stream << StringRef(finding.text).rtrim() << "\n\n";
    }
  if (printClosing) {
    printClosing(stream);
  } else {
    printTable(record.tally,
               /*isBrief=*/record.findings.size() > settings.detailed, stream);
    printFirings(record.tally, settings.focus, stream);
  }
  printRanking(record.findings, settings.detailed, stream);
  printTotals(record, stream);
  stream.flush();
}

ExitCode Session::finish(std::optional<bool> checkedAny) {
  std::ranges::sort(record.findings, {}, [](const Finding &finding) {
    // A wrong value is silent, and so worse than a crash.
    return std::tuple(
        finding.isKnown, finding.isOther, !finding.inSpecification,
        finding.verdict != Verdict::Wrong, -finding.hits, finding.identity());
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
  else if (settings.markdown && printComment)
    printComment(llvm::outs());
  else if (settings.markdown)
    printMarkdown(record, llvm::outs());
  llvm::outs().flush();
  for (const std::string &op : record.neverRewritten)
    printWarning() << op << " was asked for, and never rewritten\n";
  std::vector<std::string> idle = settings.focus.neverFired(record.tally);
  for (const std::string &text : idle)
    printError() << "--cause=" << text
                 << ": no such pattern, fold or pass fired in a judged case\n";
  if (!whyUnchecked.empty())
    printError() << whyUnchecked << "\n";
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
  if (isUnfinished || !idle.empty() || !whyUnchecked.empty())
    return ExitNothingChecked;
  bool isAllJudged = !hasGaps && !isInterrupted() && !record.tally.unjudged &&
                     !record.tally.partlyJudged;
  if (settings.requiresProof && (!isAllJudged || record.tally.proofs.sampled)) {
    printError() << "--require-proof: not every rewrite was proved\n";
    return ExitNothingChecked;
  }
  if (settings.strict && !isAllJudged) {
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
