// Ops that mean what a known op does, from a file of lines "my.add =
// arith.addi".

#ifndef FOLDCHECK_HARNESS_IR_ALIASES_H
#define FOLDCHECK_HARNESS_IR_ALIASES_H

#include "llvm/Support/Error.h"

namespace foldcheck::harness {

/// Gives each op of the file the known op's meaning, traits and recipe. An
/// error names the line.
llvm::Error loadAliases(llvm::StringRef path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_IR_ALIASES_H
