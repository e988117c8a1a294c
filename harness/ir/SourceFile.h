// Users' MLIR files, as they are.

#ifndef FOLDCHECK_HARNESS_SOURCEFILE_H
#define FOLDCHECK_HARNESS_SOURCEFILE_H

#include "../support/Files.h"
#include "Case.h"

namespace foldcheck::harness {

struct InputOptions {
  uint64_t fileMegabytes = defaultFileMegabytes;
  /// Brackets open at once. MLIR's parser recurses on each.
  uint64_t nesting = 1000;
};

/// What lies between two `// -----` lines, or a whole file.
struct Chunk {
  std::string path;
  std::string text;
  unsigned firstLine = 1;
  /// Whether it is a lit test of a diagnostic, and so not meant to be valid.
  bool expectsError = false;
  /// If set, the chunk must not be parsed, and this diagnostic says why.
  std::string refusal;
  bool isWholeFile = true;

  std::string location() const {
    return path + ":" + std::to_string(firstLine);
  }
};

llvm::Expected<std::vector<Chunk>> readChunks(llvm::StringRef path,
                                              const InputOptions &options);

/// Parses and verifies, under the parser's stage. The error is a whole located
/// diagnostic.
llvm::Expected<OwnedCase> parseChunk(const Chunk &chunk,
                                     mlir::MLIRContext &context);

/// The functions with a body, in nested modules too.
llvm::SmallVector<mlir::func::FuncOp> functionsIn(mlir::ModuleOp module);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SOURCEFILE_H
