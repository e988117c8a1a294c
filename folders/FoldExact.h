// The fold suite, as patterns and as the pass fold-exact.

#ifndef FOLDCHECK_FOLDERS_FOLDEXACT_H
#define FOLDCHECK_FOLDERS_FOLDEXACT_H

#include "mlir/IR/PatternMatch.h"

#include <vector>

namespace foldcheck::folders {

struct RuleInfo {
  llvm::StringRef name; ///< Also the debug name of its pattern.
  llvm::StringRef op;   ///< The op that it rewrites.
  llvm::StringRef family;
  llvm::StringRef summary;
};

llvm::ArrayRef<RuleInfo> allRules();

void registerFoldExactPass();

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_FOLDEXACT_H
