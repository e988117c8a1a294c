// replay, reduce and export: the commands that run a file's own subject.

#include "../finding/Export.h"
#include "../run/Summary.h"
#include "Commands.h"
#include "FileWork.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

constexpr StringLiteral noFunction =
    "the file holds no function; it may have been cut short";

/// The options under which a file is to be judged.
static llvm::Expected<RunnerOptions>
optionsForFile(RunnerOptions options, bool isSubjectGiven, StringRef command,
               StringRef path, const CaseHeader &header) {
  options.judge.exact |= header.get("exact") == "true";
  if (options.judge.freedom.mathUlps == oracle::FreedomOptions().mathUlps)
    llvm::to_integer(header.get("math-ulps"), options.judge.freedom.mathUlps);
  double &tolerance = options.judge.freedom.mathTolerance;
  if (StringRef stated = header.get("math-tolerance");
      tolerance == 0 && !stated.empty() &&
      (stated.getAsDouble(tolerance) || !(tolerance >= 0 && tolerance < 1)))
    return llvm::createStringError(
        "'" + path + "' has a math-tolerance that is no number from 0 to 1");
  std::optional<SubjectSpec> recorded = SubjectSpec::recordedIn(header);
  if (isSubjectGiven || !recorded)
    return options;
  if (recorded->pipeline.empty())
    return llvm::createStringError(
        "'" + path +
        "' came from a comparison of two files and records no "
        "subject. Name one with --pipeline");
  // Libraries on the command line take the place of the recorded ones.
  SubjectSpec fromFile = *recorded;
  if (!options.subject.dialectPlugins.empty())
    fromFile.dialectPlugins.clear();
  if (!options.subject.semantics.empty())
    fromFile.semantics.clear();
  if (!options.subject.aliases.empty())
    fromFile.aliases.clear();
  if (!options.subject.lowering.empty())
    fromFile.lowering.clear();
  if (!fromFile.isHarmless())
    return llvm::createStringError(
        "'" + path +
        "' records a subject that a file may not choose. If you "
        "trust it, run:\n  foldcheck " +
        command + " " + recorded->flags() + " " + shellQuote(path));
  options.subject.pipeline = recorded->pipeline;
  return options;
}

namespace {
/// The files that share a subject and its options.
struct ReplayGroup {
  RunnerOptions options;
  std::vector<Chunk> chunks;
  /// For each chunk, the finding that its header records.
  std::vector<std::optional<Finding>> recorded;
};
} // namespace

static std::map<std::string, ReplayGroup>
groupBySubject(Session &session, const ReplayOptions &replay,
               ArrayRef<std::string> paths) {
  std::map<std::string, ReplayGroup> groups;
  ReplayGroup *group = nullptr;
  size_t skipped = 0;
  for (Chunk &chunk : readAllChunks(session, paths, replay.input)) {
    std::optional<Finding> recorded;
    // The first chunk's header stands for the file.
    if (chunk.firstLine == 1) {
      group = nullptr;
      llvm::Expected<CaseHeader> header = CaseHeader::parse(chunk.text);
      llvm::Expected<RunnerOptions> options =
          header
              ? optionsForFile(session.options().runner, replay.isSubjectGiven,
                               session.record.command, chunk.path, *header)
              : llvm::createFileError(chunk.path, header.takeError());
      if (!options) {
        session.addError(options.takeError());
        continue;
      }
      group = &groups[llvm::formatv(
          "{0} {1} {2} {3:e17}", options->subject.flags(), options->judge.exact,
          options->judge.freedom.mathUlps,
          options->judge.freedom.mathTolerance)];
      group->options = *options;
      recorded = Finding::fromFile(*header, chunk.text);
    }
    // The words may stand in a comment, and a saved finding always parses.
    if (group && chunk.expectsError && !recorded) {
      ++skipped;
    } else if (group) {
      group->chunks.push_back(std::move(chunk));
      group->recorded.push_back(std::move(recorded));
    }
  }
  session.noteSkippedChunks(skipped);
  return groups;
}

/// A saved finding that fails as it did is reported as it is. Any other failure
/// goes through reduction to get its signature.
static CaseReport replayCase(ModuleOp module, const Bench &bench,
                             const std::optional<Finding> &recorded) {
  if (recorded) {
    Judgement judgement = judge(module, bench.subject, bench.options);
    if (judgement.verdict == recorded->verdict) {
      CaseReport report = reportAsIs(module, std::move(judgement), bench);
      for (Finding &finding : report.findings) {
        finding.cause = recorded->cause;
        finding.condition = recorded->condition;
      }
      return report;
    }
  }
  return examine(module, bench);
}

static TaskReport replayChunk(const Chunk &chunk, ModuleOp module,
                              const Bench &bench,
                              const std::optional<Finding> &recorded) {
  SmallVector<func::FuncOp> entries = entriesIn(module);
  if (entries.empty() &&
      (recorded || (chunk.isWholeFile && module.getBody()->empty())))
    return {.inputError = noFunction.str()};
  TaskReport task{CaseReports(entries.size())};
  forEachInTurn(entries.size(), [&](size_t index) {
    task.cases[index] =
        replayCase(*extractCase(entries[index]), bench, recorded);
  });
  return task;
}

static void replayInto(Session &session, const ReplayOptions &replay,
                       ArrayRef<std::string> paths, bool trustsReduced) {
  std::vector<std::string> subjects;
  for (const auto &entry : groupBySubject(session, replay, paths)) {
    const ReplayGroup &group = entry.second;
    llvm::Expected<std::unique_ptr<Runner>> runner =
        Runner::create(group.options);
    if (!runner) {
      session.addError(runner.takeError());
      continue;
    }
    if (!llvm::is_contained(subjects, group.options.subject.pipeline))
      subjects.push_back(group.options.subject.pipeline);
    session.record.subject = llvm::join(subjects, "; ");
    judgeChunks(session, **runner, group.chunks,
                [&](size_t index, ModuleOp module, const Bench &bench) {
                  return replayChunk(group.chunks[index], module, bench,
                                     trustsReduced ? group.recorded[index]
                                                   : std::nullopt);
                });
  }
}

CommandResult runReplay(const SessionOptions &options,
                        const ReplayOptions &replay,
                        ArrayRef<std::string> paths) {
  Session session("replay", options);
  if (llvm::Error error = session.open())
    return error;
  replayInto(session, replay, paths, /*trustsReduced=*/true);
  const Tally &tally = session.record.tally;
  // Many faults are mended by no longer folding.
  if (tally.cases() == 0)
    return session.finish();
  return session.finish(tally.count(Verdict::Unsupported) == 0);
}

CommandResult runReduce(const SessionOptions &options,
                        const ReplayOptions &replay, StringRef path,
                        StringRef output) {
  SessionOptions quiet = options;
  quiet.reportToErrors = output == "-";
  Session session("reduce", quiet);
  if (llvm::Error error = session.open())
    return error;
  replayInto(session, replay, path.str(), /*trustsReduced=*/false);
  std::vector<std::string> cases;
  for (const Finding &finding : session.record.findings) {
    JudgeOptions judged = options.runner.judge;
    judged.exact |= !isFinding(finding.verdict, /*exact=*/false);
    cases.push_back(finding.header(judged).str() + finding.text);
  }
  if (cases.empty() && session.record.errors.empty())
    printWarning() << "'" << path << "' does not fail: nothing to reduce\n";
  if (!cases.empty() && !(output == "-" && (options.json || options.markdown)))
    if (llvm::Error error =
            writeOutput(output, llvm::join(cases, "\n// -----\n\n")))
      session.addError(std::move(error));
  return session.finish();
}

llvm::Expected<std::vector<Finding>> findingsIn(const SessionOptions &options,
                                                const ReplayOptions &replay,
                                                StringRef path,
                                                StringRef command) {
  Session session(command, {.runner = options.runner});
  replayInto(session, replay, path.str(), /*trustsReduced=*/true);
  if (!session.record.errors.empty() || isInterrupted())
    return llvm::createStringError("cannot replay '" + path + "'");
  return std::move(session.record.findings);
}

CommandResult runExport(const SessionOptions &options,
                        const ReplayOptions &replay, StringRef path,
                        ExportFormat format, StringRef output) {
  std::vector<Chunk> chunks;
  if (llvm::Error error = readChunks(path, replay.input).moveInto(chunks))
    return error;
  llvm::Expected<CaseHeader> header = CaseHeader::parse(chunks.front().text);
  if (!header)
    return llvm::createFileError(path, header.takeError());
  std::optional<Finding> finding =
      Finding::fromFile(*header, chunks.front().text);
  if (finding && !replay.isSubjectGiven) {
    // What it writes will be run, so a file may choose no more than in a
    // replay.
    if (llvm::Error error =
            optionsForFile(options.runner, false, "export", path, *header)
                .takeError())
      return error;
    if (!StringRef(finding->text).contains("func.func"))
      return llvm::createFileError(path, llvm::createStringError(noFunction));
  } else {
    llvm::Expected<std::vector<Finding>> findings =
        findingsIn(options, replay, path, "export");
    if (!findings)
      return findings.takeError();
    if (findings->empty())
      return llvm::createStringError(
          "'" + path + "' is no finding: it passes " +
          (replay.isSubjectGiven
               ? options.runner.subject
               : SubjectSpec::recordedIn(*header).value_or(SubjectSpec()))
              .pipeline);
    finding = findings->front();
  }
  if (finding->subject.pipeline.empty())
    return llvm::createStringError(
        "'" + path + "' records no subject. Name one with --pipeline");
  llvm::Expected<std::string> text =
      format == ExportFormat::Issue ? exportAsIssue(*finding)
      : format == ExportFormat::Lit ? exportAsLitTest(*finding)
                                    : exportAsTestOfValues(*finding);
  if (!text)
    return llvm::createFileError(path, text.takeError());
  if (llvm::Error error = writeOutput(output, *text))
    return error;
  return ExitClean;
}

} // namespace foldcheck::harness
