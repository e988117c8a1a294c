// Ways in which one op may stray from the reference, within its freedom.

#ifndef FOLDCHECK_HARNESS_FREEDOMUSE_H
#define FOLDCHECK_HARNESS_FREEDOMUSE_H

#include "../ir/Trace.h"

#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Rewrites.h>

namespace foldcheck::harness {

struct FreedomUse {
  enum class Kind {
    OtherZero,
    AnyNan,
    Signalling,      ///< A signalling NaN is handed on as one.
    NanOfSignalling, ///< Both: a later op gives a NaN for the one handed on.
    FlushResult,
    FlushOperands,
    Unrounded,
    Step,      ///< `steps` representable values away, if that is allowed.
    Farthest,  ///< As far as is allowed, in the direction of `steps`.
    Rewritten, ///< The value number `steps` that a fastmath rewrite gives.

    // These only show how far a freedom may reach, and explain nothing.

    /// One value away wherever the op rounds, allowed or not. This brackets
    /// what any wider intermediate could be.
    Bracket,
    RewriteEnd, ///< An end of the range of the rewrites that are not tried.
    AnyRewrite, ///< An unknown value, where those have no range.
  };

  Kind kind;
  int steps = 0;

  bool isLegal() const { return kind < Kind::Bracket; }
  bool isRewrite() const {
    return kind == Kind::Rewritten || kind > Kind::Bracket;
  }

  /// All but the rewrites.
  static llvm::ArrayRef<FreedomUse> all();
};

/// Of the freedoms that a verdict rests on, the first is named. But a tolerance
/// that the user stated is named wherever it was needed.
void noteFreedom(std::optional<oracle::Freedom> &named,
                 std::optional<oracle::Freedom> used);
void noteFreedom(std::string &named, llvm::StringRef used);

/// Changes the elements of `results` that may differ in this way. Returns the
/// freedom that allows it, or nothing if none changed.
std::optional<oracle::Freedom>
useFreedom(FreedomUse use, mlir::Operation *op, llvm::ArrayRef<Tensor> operands,
           llvm::MutableArrayRef<Tensor> results,
           const oracle::FreedomOptions &options);

/// The same for a rewrite, which also looks at the ops before. Returns whether
/// anything changed.
bool useRewrite(FreedomUse use, mlir::Operation *op,
                const oracle::ValueMap &values,
                llvm::MutableArrayRef<Tensor> results);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FREEDOMUSE_H
