// Ways in which one op may stray from the reference, within its freedom.

#ifndef FOLDCHECK_HARNESS_DEVIATION_H
#define FOLDCHECK_HARNESS_DEVIATION_H

#include "../ir/Trace.h"

#include <foldcheck/oracle/Freedom.h>

namespace foldcheck::harness {

struct Deviation {
  enum class Kind {
    OtherZero,
    AnyNan,
    FlushResult,
    FlushOperands,
    Unrounded,
    Step,     ///< `steps` representable values away, if that is allowed.
    Farthest, ///< As far as is allowed, in the direction of `steps`.
    /// One value away wherever the op rounds, allowed or not. This brackets
    /// what any wider intermediate could be, and explains nothing.
    Bracket,
  };

  Kind kind;
  int steps = 0;

  static llvm::ArrayRef<Deviation> all();
};

/// Changes the elements of `results` that may deviate in this way. Returns the
/// freedom that allows it, or nothing if none changed.
std::optional<oracle::Freedom> deviate(Deviation deviation, mlir::Operation *op,
                                       llvm::ArrayRef<Tensor> operands,
                                       llvm::MutableArrayRef<Tensor> results,
                                       const oracle::AllowanceOptions &options);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_DEVIATION_H
