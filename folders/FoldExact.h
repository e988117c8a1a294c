// The fold suite, as patterns and as the pass fold-exact.

#ifndef FOLDCHECK_FOLDERS_FOLDEXACT_H
#define FOLDCHECK_FOLDERS_FOLDEXACT_H

#include "mlir/IR/PatternMatch.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <string>
#include <vector>

namespace foldcheck::folders {

struct RuleInfo {
  llvm::StringRef name; ///< Also the debug name of its pattern.
  llvm::StringRef op;   ///< The op that it rewrites.
  llvm::StringRef family;
  llvm::StringRef summary;
};

llvm::ArrayRef<RuleInfo> allRules();

struct FoldOptions {
  /// The most elements in an operand or result that is neither a splat nor a
  /// lookup table. Zero lifts the cap.
  uint64_t maxElements = 128;
  /// The most accumulation steps in one convolution, matmul, pooling, FFT or
  /// reduction of a splat. Zero lifts the bound.
  uint64_t maxWork = uint64_t(1) << 24;
  /// Names from allRules().
  std::vector<std::string> disabledRules;
};

/// Fails if a disabled rule does not exist.
llvm::Error checkOptions(const FoldOptions &options);

/// Adds one pattern for each enabled rule, and loads the dialects that they
/// build. Apply them with folding off, or the ops' own folders run first.
llvm::Error populateFoldExactPatterns(mlir::RewritePatternSet &patterns,
                                      const FoldOptions &options = {});

void registerFoldExactPass();

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_FOLDEXACT_H
