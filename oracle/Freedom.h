// What a dialect allows besides the reference result.

#ifndef FOLDCHECK_ORACLE_FREEDOM_H
#define FOLDCHECK_ORACLE_FREEDOM_H

#include "Tensor.h"

#include "mlir/IR/Operation.h"

#include <functional>

namespace foldcheck::oracle {

enum class Freedom {
  SignOfZero,
  NanBits,
  Tolerance,
  AccumulationOrder,
  FlushedSubnormal,
  WiderIntermediate,
  Fastmath,
  ImplementationDefined,
  StatedTolerance,
};

/// "sign of zero"
llvm::StringRef nameOf(Freedom freedom);

/// The freedom that lets element `index` of result `result` be `candidate`
/// instead of the reference, or nothing if none does.
using FreedomCheck = std::function<std::optional<Freedom>(
    unsigned result, int64_t index, Element candidate)>;

struct FreedomOptions {
  /// The math dialect promises no accuracy; this is the project's policy.
  unsigned mathUlps = 8;
  /// For a subject that approximates: a further error, as a share of the result
  /// or of 1, whichever is larger.
  double mathTolerance = 0;
};

/// What `op` alone may give for operands on which it is defined. Null when
/// only the reference will do.
FreedomCheck freedomCheckOf(mlir::Operation *op,
                            llvm::ArrayRef<Tensor> operands,
                            const FreedomOptions &options = {});

/// Whether `op` has a freedom for some operands.
bool mayHaveFreedom(mlir::Operation *op);

/// The freedom, if any, that lets `op` hand on its float results unrounded to
/// any op of its dialect.
std::optional<Freedom> unroundedResultFreedom(mlir::Operation *op);

/// Whether `op` has a fastmath flag that allows a kind of rewrite: reassoc,
/// arcp, contract or afn.
bool hasRewriteFlags(mlir::Operation *op);

/// Where the op's meaning is laid down, and how tightly, for these types:
/// "TOSA 1.0 MUL (2.5.14): integer results are exact".
std::string ruleOf(mlir::Operation *op);

/// Whether the op's types and shapes are in its specification, and not only
/// accepted by the verifier. True for arith and math.
bool isInSpecification(mlir::Operation *op);

// The names of version 0.1.
using Allowance = FreedomCheck;
using AllowanceOptions = FreedomOptions;
inline FreedomCheck allowanceOf(mlir::Operation *op,
                                llvm::ArrayRef<Tensor> operands,
                                const FreedomOptions &options = {}) {
  return freedomCheckOf(op, operands, options);
}
inline bool hasUnboundedFastmath(mlir::Operation *op) {
  return hasRewriteFlags(op);
}

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_FREEDOM_H
