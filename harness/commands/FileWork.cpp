#include "FileWork.h"

#include "../run/Grouping.h"
#include "../slices/ChunkCheck.h"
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
                 function_ref<void(size_t, TaskReport)> done) {
  auto parseAndExamine = [&](size_t index, const Bench &bench) -> TaskReport {
    llvm::Expected<OwnedCase> module = parseChunk(chunks[index], bench.context);
    if (!module)
      return {.inputError = toString(module.takeError())};
    return examineChunk(index, **module, bench);
  };
  auto locate = [&](size_t index, TaskReport task) {
    std::string location = chunks[index].location();
    for (CaseReport &report : task.cases)
      if (report.location.empty())
        report.location = location;
    // A parser that dies leaves no location.
    if (!task.inputError.empty() &&
        !StringRef(task.inputError).contains("error: "))
      task.inputError = location + ": error: " + task.inputError;
    done(index, std::move(task));
  };
  // Chunks that wait for the subject together are all in memory.
  constexpr size_t bytesAtOnce = 16 << 20;
  size_t largest = 1;
  for (const Chunk &chunk : chunks)
    largest = std::max(largest, chunk.text.size());
  runner.run(
      {.count = chunks.size(),
       .examine = parseAndExamine,
       .done = locate,
       .text = [&](size_t index, MLIRContext &) { return chunks[index].text; },
       .width = bytesAtOnce / largest});
}

/// Adds what only the file can tell.
static void describeSlice(Finding &reduced, const Finding &met) {
  auto &details = reduced.originDescription.details;
  for (const auto &detail : met.originDescription.details)
    if (detail.first == sliceLabel && !llvm::is_contained(details, detail))
      details.push_back(detail);
}

Coverage judgeChunks(Session &session, Runner &runner, ArrayRef<Chunk> chunks,
                     ChunkExaminer examineChunk) {
  std::vector<Finding> failures;
  Coverage coverage;
  size_t counted = 0, finished = 0;
  runOnChunks(runner, chunks, examineChunk, [&](size_t, TaskReport task) {
    ++finished;
    if (!task.inputError.empty())
      session.addError(task.inputError);
    if (!task.summary.empty()) {
      auto summary = wire::decode<ChunkSummary>(task.summary);
      coverage += summary.coverage;
      session.record.tally.add(summary.looseUses);
      ++counted;
    }
    for (const CaseReport &report : task.cases) {
      session.record.tally.add(report);
      llvm::append_range(failures, report.findings);
    }
    session.checkpoint();
  });
  for (auto [finding, met] :
       llvm::zip_equal(Grouper(runner).group(failures), failures)) {
    describeSlice(finding, met);
    session.add(finding, runner);
  }
  if (finished < chunks.size())
    session.record.remarks +=
        llvm::formatv("{0:N} of {1:N} chunks were not reached\n",
                      chunks.size() - finished, chunks.size());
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
    if (entry.caseFile.empty() || entry.symptom == unsteadySymptom)
      continue;
    llvm::Expected<std::string> text = readFile(entry.caseFile);
    llvm::Expected<CaseHeader> header =
        text ? CaseHeader::parse(*text) : text.takeError();
    if (!header) {
      session.addError(llvm::createStringError("the saved case of " +
                                               entry.identity() + ": " +
                                               toString(header.takeError())));
      continue;
    }
    if (entry.condition)
      entry.pattern = header->get("signature");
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
        TaskReport task;
        for (func::FuncOp function : entriesIn(module))
          task.cases.push_back(
              {judge(*extractCase(function), bench.subject, options).verdict});
        return task;
      },
      [&](size_t index, const TaskReport &task) {
        if (!task.inputError.empty())
          session.addError(task.inputError);
        auto passes = [&](const CaseReport &report) {
          return report.verdict != Verdict::Unsupported &&
                 !isFinding(report.verdict, runner.options().judge.exact);
        };
        if (!task.cases.empty() && llvm::all_of(task.cases, passes))
          session.record.fixed.push_back(entries[index]);
      });
}

} // namespace foldcheck::harness
