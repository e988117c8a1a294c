// foldcheck known: adds to a known list, and brings an old one up to date.

#include "../support/Files.h"
#include "Commands.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
namespace sys = llvm::sys;

namespace foldcheck::harness {

static std::string formatLine() {
  return "format: " + std::to_string(KnownFindings::latestFormat) + "\n";
}

static KnownEntry entryFor(const Finding &finding, StringRef caseFile,
                           std::string comment) {
  llvm::replace(comment, '\n', ' ');
  return {.caseFile = caseFile.str(),
          .comment = std::move(comment),
          .cause = finding.cause,
          .condition = finding.condition,
          .symptom = finding.symptom(),
          .suspects = finding.suspects()};
}

/// Saves the case beside the list, and gives its name. It replaces no file.
static llvm::Expected<std::string>
saveBeside(StringRef list, const Finding &finding, JudgeOptions options) {
  options.exact |= !isFinding(finding.verdict, /*exact=*/false);
  std::string text = finding.header(options).str() + finding.text;
  for (bool withIdentity : {false, true}) {
    SmallString<128> path = sys::path::parent_path(list);
    sys::path::append(path, finding.fileName(withIdentity));
    if (!sys::fs::exists(path))
      if (llvm::Error error = writeFile(path, text))
        return error;
    if (llvm::expectedToOptional(readFile(path)) == text)
      return finding.fileName(withIdentity);
  }
  return llvm::createStringError("another file beside '" + list +
                                 "' is named " + finding.fileName(true));
}

/// A crash from stray memory may not come again, so its record must do.
static std::vector<Finding> recordedCrashIn(StringRef path) {
  std::string text = llvm::expectedToOptional(readFile(path)).value_or("");
  std::optional<Finding> finding = Finding::fromFile(
      llvm::expectedToOptional(CaseHeader::parse(text)).value_or(CaseHeader()),
      text);
  if (!finding || !finding->isUnrepeatable() || !finding->condition)
    return {};
  return {*finding};
}

CommandResult addKnown(const SessionOptions &options,
                       const ReplayOptions &replay, StringRef list,
                       ArrayRef<std::string> paths, StringRef comment) {
  std::string text;
  if (sys::fs::exists(list))
    if (llvm::Error error = readFile(list).moveInto(text))
      return error;
  KnownFindings known;
  if (llvm::Error error = KnownFindings::parse(text, list).moveInto(known))
    return error;
  known.readSymptoms();
  if (known.isBySignature() && !known.entries.empty())
    return llvm::createStringError(
        "'" + list + "' has format 1. First run:\n  foldcheck known migrate " +
        shellQuote(list));
  text = llvm::join(linesOfList(text), "\n") + (text.empty() ? "" : "\n");
  if (known.isBySignature())
    text += formatLine();

  for (const std::string &path : paths) {
    std::vector<Finding> findings;
    if (llvm::Error error =
            findingsIn(options, replay, path, "known add").moveInto(findings))
      return error;
    if (findings.empty())
      llvm::append_range(findings, recordedCrashIn(path));
    if (findings.empty())
      return llvm::createStringError("'" + path + "' is no finding: it passes");
    for (const Finding &finding : findings) {
      if (known.find(finding)) {
        llvm::outs() << "known already: " << finding.identity() << "\n";
        continue;
      }
      llvm::Expected<std::string> name =
          saveBeside(list, finding, options.runner.judge);
      if (!name)
        return name.takeError();
      known.entries.push_back(entryFor(
          finding, *name,
          comment.empty() ? finding.description.headline : comment.str()));
      text += known.entries.back().str() + "\n";
      if (llvm::Error error = writeFile(list, text))
        return error;
      llvm::outs() << "added: " << finding.identity() << "\n";
    }
  }
  return ExitClean;
}

CommandResult migrateKnown(const SessionOptions &options,
                           const ReplayOptions &replay, StringRef list) {
  std::string text;
  KnownFindings old;
  if (llvm::Error error = readFile(list).moveInto(text))
    return error;
  if (llvm::Error error = KnownFindings::parse(text, list).moveInto(old))
    return error;
  if (!old.isBySignature()) {
    llvm::outs() << "'" << list << "' has the latest format already\n";
    return ExitClean;
  }

  // What cannot become an entry stays as a comment.
  KnownFindings known;
  std::string migrated = formatLine();
  size_t next = 0, leftOut = 0;
  for (StringRef line : linesOfList(text)) {
    StringRef content = line.split('#').first.trim();
    if (content.empty())
      migrated += line.str() + "\n";
    if (content.empty() || content.starts_with("format:"))
      continue;
    const KnownEntry &entry = old.entries[next++];
    std::vector<Finding> findings;
    if (!entry.caseFile.empty())
      if (llvm::Error error =
              findingsIn(options, replay, entry.caseFile, "known migrate")
                  .moveInto(findings))
        return error;
    size_t before = known.entries.size();
    for (const Finding &finding : findings)
      if (!known.find(finding)) {
        known.entries.push_back(entryFor(
            finding, llvm::getToken(content).second.trim(), entry.comment));
        migrated += known.entries.back().str() + "\n";
      }
    if (known.entries.size() > before)
      continue;
    ++leftOut;
    StringRef why = entry.caseFile.empty() ? "no saved case"
                    : findings.empty()     ? "its case passes"
                                           : "the same fault as above";
    migrated += ("# " + why + ": " + line.trim() + "\n").str();
  }
  if (isInterrupted())
    return llvm::createStringError("stopped: no file was changed");
  if (llvm::Error error = writeFile(list, migrated))
    return error;
  llvm::outs() << llvm::formatv(
      "{0}: {1} in format {2}; {3} kept only as comments\n", list,
      counted(known.entries.size(), "fault"), KnownFindings::latestFormat,
      counted(leftOut, "old line"));
  return ExitClean;
}

} // namespace foldcheck::harness
