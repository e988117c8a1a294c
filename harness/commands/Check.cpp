#include "../slices/ChunkCheck.h"
#include "Commands.h"
#include "FileWork.h"

using namespace mlir;

namespace foldcheck::harness {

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
  Coverage coverage =
      judgeChunks(session, *runner, chunks,
                  [&](size_t, ModuleOp module, const Bench &bench) {
                    return checkChunk(module, bench, check.sliceAbove);
                  });
  session.record.extra["coverage"] = coverage;
  if (skipped)
    session.record.remarks =
        llvm::formatv("skipped {0} chunk(s) with expected-error\n", skipped);
  session.record.remarks += coverage.describe();
  findFixedEntries(session, *runner);
  return session.finish();
}

} // namespace foldcheck::harness
