#include "../slices/ChunkCheck.h"
#include "Commands.h"
#include "FileWork.h"

using namespace mlir;

namespace foldcheck::harness {

std::vector<Chunk> readTests(Session &session, ArrayRef<std::string> paths,
                             const InputOptions &input) {
  std::vector<Chunk> chunks = readAllChunks(session, paths, input);
  size_t skipped = std::erase_if(
      chunks, [](const Chunk &chunk) { return chunk.expectsError; });
  session.noteSkippedChunks(skipped);
  return chunks;
}

void checkChunks(Session &session, Runner &runner, ArrayRef<Chunk> chunks,
                 const CheckOptions &check) {
  Coverage coverage =
      judgeChunks(session, runner, chunks,
                  [&](size_t, ModuleOp module, const Bench &bench) {
                    auto [cases, summary] =
                        checkChunk(module, bench, check.sliceAbove);
                    return TaskReport{.cases = std::move(cases),
                                      .summary = wire::encode(summary)};
                  });
  session.record.extra["coverage"] = coverage;
  session.record.remarks += coverage.describe();
  session.hasGaps = coverage.unchecked() > 0 || coverage.uncountedChunks > 0;
}

CommandResult runCheck(const SessionOptions &options, const CheckOptions &check,
                       ArrayRef<std::string> paths) {
  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(options.runner).moveInto(runner))
    return error;
  Session session("check", options);
  if (llvm::Error error = session.open())
    return error;
  checkChunks(session, *runner, readTests(session, paths, check.input), check);
  findFixedEntries(session, *runner);
  return session.finish();
}

} // namespace foldcheck::harness
