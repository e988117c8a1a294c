#include "Commands.h"
#include "FileWork.h"

using namespace mlir;

namespace foldcheck::harness {

static CaseReports examineFunctions(size_t, ModuleOp module,
                                    const Bench &bench) {
  std::vector<OwnedCase> cases;
  for (func::FuncOp function : functionsIn(module)) {
    cases.push_back(extractCase(function));
    bench.subject.expect(*cases.back());
  }
  CaseReports reports;
  for (const OwnedCase &single : cases)
    reports.push_back(examine(*single, bench));
  return reports;
}

CommandResult runCheck(const SessionOptions &options, const CheckOptions &check,
                       ArrayRef<std::string> paths) {
  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(options.runner).moveInto(runner))
    return error;
  Session session("check", options);
  if (llvm::Error error = session.open())
    return error;
  std::vector<Chunk> chunks = readAllChunks(session, paths, check.input);
  size_t skipped = std::erase_if(
      chunks, [](const Chunk &chunk) { return chunk.expectsError; });
  session.record.extra["skipped_chunks"] = static_cast<int64_t>(skipped);
  if (skipped)
    llvm::errs() << "skipped " << skipped << " chunk(s) with expected-error\n";
  judgeChunks(session, *runner, chunks, examineFunctions);
  findFixedEntries(session, *runner);
  return session.finish();
}

} // namespace foldcheck::harness
