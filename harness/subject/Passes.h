// What the names of a pipeline's passes tell.

#ifndef FOLDCHECK_HARNESS_SUBJECT_PASSES_H
#define FOLDCHECK_HARNESS_SUBJECT_PASSES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <vector>

namespace foldcheck::harness {

/// The passes that only rewrite, and so can be tested. One that does nothing
/// without options has some: "pass{size=2}".
std::vector<std::string> stockPasses();

/// The dialects that the passes are named for, if each is named for one.
llvm::SmallVector<llvm::StringRef> dialectsNamedBy(llvm::StringRef pipeline);

/// The width that the pipeline gives an index, if it lowers to a target.
std::optional<unsigned> indexWidthFixedBy(llvm::StringRef pipeline);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_PASSES_H
