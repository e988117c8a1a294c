// Reading and writing files.

#ifndef FOLDCHECK_HARNESS_FILES_H
#define FOLDCHECK_HARNESS_FILES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace foldcheck::harness {

inline constexpr uint64_t defaultFileMegabytes = 1024;

/// The contents without a UTF-8 byte-order mark; "-" is standard input.
llvm::Expected<std::string> readFile(llvm::StringRef path,
                                     uint64_t megabytes = defaultFileMegabytes);

/// Makes the file's folder. Nobody ever sees the file half written.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// The cases under a folder, sorted: .mlir and .mlirbc files, and those that
/// libFuzzer names. Any other path stands for itself.
llvm::Expected<std::vector<std::string>> caseFilesAt(llvm::StringRef path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FILES_H
