// What the subject did to a case, judged by structure alone.

#ifndef FOLDCHECK_HARNESS_CHANGES_H
#define FOLDCHECK_HARNESS_CHANGES_H

#include "Case.h"

namespace foldcheck::harness {

struct OpFate {
  mlir::Operation *op; ///< Of the source.
  bool rewritten;
};

struct Changes {
  /// False if only dead ops went, and constants moved or merged.
  bool any = false;
  /// Whether all that went was computed from constants, so that other arguments
  /// would show nothing new.
  bool onlyConstants = false;
  /// The live ops that stayed, and those that went while their result was still
  /// needed. An op that went with all its users is not listed: it may merely
  /// have become dead.
  llvm::SmallVector<OpFate, 8> fates;
  /// Equal, in any process, for rewrites of the same kind.
  uint64_t kind = 0;
};

Changes findChanges(mlir::ModuleOp source, mlir::ModuleOp folded);

/// Equal for cases of one context that differ only in pins and locations.
uint64_t fingerprintOf(mlir::ModuleOp module);

/// Whether the value is computed from constants alone.
bool isConstantExpression(mlir::Value value);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_CHANGES_H
