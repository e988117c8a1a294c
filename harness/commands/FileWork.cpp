#include "FileWork.h"

#include "../run/Grouping.h"
#include "../slices/SliceJudge.h"
#include "Commands.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace foldcheck::harness {

std::vector<Chunk> readAllChunks(Session &session, ArrayRef<std::string> paths,
                                 const InputOptions &input) {
  std::vector<Chunk> all;
  for (const std::string &path : paths) {
    std::vector<std::string> files;
    if (llvm::Error error = caseFilesAt(path).moveInto(files))
      session.addError(std::move(error));
    for (const std::string &file : files) {
      if (llvm::Expected<std::vector<Chunk>> chunks = readChunks(file, input))
        llvm::move(*chunks, std::back_inserter(all));
      else
        session.addError(chunks.takeError());
    }
  }
  return all;
}

void runOnChunks(Runner &runner, ArrayRef<Chunk> chunks,
                 ChunkExaminer examineChunk,
                 function_ref<void(size_t, CaseReports)> done) {
  auto parseAndExamine = [&](size_t index, const Bench &bench) -> CaseReports {
    llvm::Expected<OwnedCase> module = parseChunk(chunks[index], bench.context);
    if (!module)
      return {{.inputError = toString(module.takeError())}};
    return examineChunk(index, **module, bench);
  };
  auto locate = [&](size_t index, CaseReports reports) {
    std::string location = chunks[index].location();
    for (CaseReport &report : reports) {
      if (report.location.empty())
        report.location = location;
      // A parser that dies leaves no location.
      if (!report.inputError.empty() &&
          !StringRef(report.inputError).contains("error: "))
        report.inputError = location + ": error: " + report.inputError;
    }
    done(index, std::move(reports));
  };
  runner.run({.count = chunks.size(),
              .examine = parseAndExamine,
              .done = locate,
              .text = [&](size_t index, MLIRContext &) {
                return chunks[index].text;
              }});
}

/// The reduced finding, with what only the file can tell.
static Finding groupFinding(Grouper &grouper, const Finding &met) {
  Finding reduced = grouper.group(met);
  reduced.hits = met.hits;
  auto &details = reduced.originDescription.details;
  for (const auto &detail : met.originDescription.details)
    if (detail.first == sliceLabel && !llvm::is_contained(details, detail))
      details.push_back(detail);
  return reduced;
}

Coverage judgeChunks(Session &session, Runner &runner, ArrayRef<Chunk> chunks,
                     ChunkExaminer examineChunk) {
  Grouper grouper(runner);
  Coverage coverage;
  size_t counted = 0;
  runOnChunks(runner, chunks, examineChunk, [&](size_t, CaseReports reports) {
    for (const CaseReport &report : reports) {
      if (!report.inputError.empty()) {
        session.addError(report.inputError);
        continue;
      }
      if (!report.summary.empty()) {
        coverage += cantFail(llvm::json::parse<Coverage>(report.summary));
        ++counted;
      }
      session.record.tally.add(report);
      for (const Finding &finding : report.findings)
        session.add(groupFinding(grouper, finding), runner);
    }
    session.checkpoint();
  });
  coverage.uncountedChunks += static_cast<int64_t>(chunks.size() - counted);
  return coverage;
}

SmallVector<func::FuncOp> entriesIn(ModuleOp module) {
  SmallVector<func::FuncOp> functions = functionsIn(module);
  auto isPublic = [](func::FuncOp function) { return function.isPublic(); };
  if (llvm::any_of(functions, isPublic))
    llvm::erase_if(functions, std::not_fn(isPublic));
  return functions;
}

llvm::Error writeOutput(StringRef path, StringRef text) {
  if (path != "-")
    return writeFile(path, text);
  (llvm::outs() << text).flush();
  return llvm::Error::success();
}

/// The entry's own case file, or else the one that an earlier run left.
static std::string savedCaseOf(const KnownEntry &entry, const Session &session,
                               const Runner &runner) {
  if (!entry.caseFile.empty() || session.options().outFolder.empty())
    return entry.caseFile;
  SmallString<128> path(session.options().outFolder);
  llvm::sys::path::append(path, Finding{.signature = entry.pattern,
                                        .subject = runner.stockSubject()}
                                    .fileName());
  return llvm::sys::fs::exists(path) ? path.c_str() : "";
}

void findFixedEntries(Session &session, Runner &runner) {
  std::vector<KnownEntry> entries;
  std::vector<Chunk> chunks;
  for (KnownEntry entry : session.options().known.entries) {
    entry.caseFile = savedCaseOf(entry, session, runner);
    if (entry.caseFile.empty())
      continue;
    llvm::Expected<std::string> text = readFile(entry.caseFile);
    llvm::Expected<CaseHeader> header =
        text ? CaseHeader::parse(*text) : text.takeError();
    if (!header) {
      session.addError(llvm::createStringError("the saved case of " +
                                               entry.pattern + ": " +
                                               toString(header.takeError())));
      continue;
    }
    // Another pipeline's fault passes here without being fixed.
    std::optional<SubjectSpec> recorded = SubjectSpec::recordedIn(*header);
    if (recorded && recorded->name() != runner.options().subject.name())
      continue;
    chunks.push_back({entry.caseFile, std::move(*text)});
    entries.push_back(std::move(entry));
  }
  runOnChunks(
      runner, chunks,
      [](size_t, ModuleOp module, const Bench &bench) {
        JudgeOptions options = bench.options;
        options.reparse = true;
        CaseReports reports;
        for (func::FuncOp function : entriesIn(module))
          reports.push_back(
              {judge(*extractCase(function), bench.subject, options).verdict});
        return reports;
      },
      [&](size_t index, CaseReports reports) {
        auto passes = [&](const CaseReport &report) {
          if (!report.inputError.empty())
            session.addError(report.inputError);
          return report.inputError.empty() &&
                 report.verdict != Verdict::Unsupported &&
                 !isFinding(report.verdict, runner.options().judge.exact);
        };
        if (!reports.empty() && llvm::all_of(reports, passes))
          session.record.fixed.push_back(entries[index]);
      });
}

} // namespace foldcheck::harness
