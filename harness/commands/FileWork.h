// What the commands that judge files share.

#ifndef FOLDCHECK_HARNESS_COMMANDS_FILEWORK_H
#define FOLDCHECK_HARNESS_COMMANDS_FILEWORK_H

#include "../slices/Coverage.h"
#include "Commands.h"

namespace foldcheck::harness {

/// The chunks of every file at the paths. What cannot be read is reported.
std::vector<Chunk> readAllChunks(Session &session,
                                 llvm::ArrayRef<std::string> paths,
                                 const InputOptions &input);

using ChunkExaminer = llvm::function_ref<TaskReport(
    size_t index, mlir::ModuleOp module, const Bench &)>;

/// Parses each chunk in a worker and has it examined there.
void runOnChunks(
    Runner &runner, llvm::ArrayRef<Chunk> chunks, ChunkExaminer examineChunk,
    llvm::function_ref<void(size_t index, TaskReport report)> done);

/// The same, adding the counts, errors and reduced findings to the session.
/// Gives the sum of the coverage that the tasks' summaries hold.
Coverage judgeChunks(Session &session, Runner &runner,
                     llvm::ArrayRef<Chunk> chunks, ChunkExaminer examineChunk);

/// Without the chunks that are meant to be refused.
std::vector<Chunk> readTests(Session &session,
                             llvm::ArrayRef<std::string> paths,
                             const InputOptions &input);

/// Judges every function, in slices where it must, and notes the coverage.
void checkChunks(Session &session, Runner &runner, llvm::ArrayRef<Chunk> chunks,
                 const CheckOptions &check);

/// The public functions, or all if none is public.
llvm::SmallVector<mlir::func::FuncOp> entriesIn(mlir::ModuleOp module);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_FILEWORK_H
