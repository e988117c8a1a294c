// The text of a pass pipeline, taken apart and put together again.

#ifndef FOLDCHECK_HARNESS_SUBJECT_PIPELINE_H
#define FOLDCHECK_HARNESS_SUBJECT_PIPELINE_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace foldcheck::harness {

/// What stands between the outermost commas.
std::vector<std::string> partsOf(llvm::StringRef pipeline);

/// Each pass as a pipeline of its own, in the nests that it had:
/// "a,func.func(b,c)" gives "a", "func.func(b)" and "func.func(c)".
std::vector<std::string> passesOf(llvm::StringRef pipeline);

/// The name of a pass that `passesOf` gave, without its nests and options.
llvm::StringRef nameOfPass(llvm::StringRef pass);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_PIPELINE_H
