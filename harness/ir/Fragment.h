// A few ops of a case, as a case of their own.

#ifndef FOLDCHECK_HARNESS_FRAGMENT_H
#define FOLDCHECK_HARNESS_FRAGMENT_H

#include "Trace.h"

namespace foldcheck::harness {

using OpGroup = llvm::SmallVector<mlir::Operation *, 2>;

/// Whether the op means the same when it is taken out of its function.
bool canStandAlone(mlir::Operation *op);

/// Copies `ops`, which are in order, into a function that returns the results
/// of the last, and those of the others that no op of the group uses.
///
/// Constant operands are copied. Any other operand becomes a constant if
/// `becomesConstant` says so and the trace has its value, and else an argument,
/// pinned if it can be.
OwnedCase isolate(llvm::ArrayRef<mlir::Operation *> ops, const Trace &trace,
                  llvm::function_ref<bool(mlir::Value)> becomesConstant);

/// The ops that can stand alone and directly feed `consumer`.
OpGroup producersOf(mlir::Operation *consumer);

/// Adds an argument to `function`, pinned to `value` unless that is null.
mlir::Value addArgument(mlir::func::FuncOp function, mlir::Type type,
                        const Tensor *value);

/// Makes `function`, which has one block, return `values`.
void setResults(mlir::func::FuncOp function, mlir::ValueRange values);

/// A constant of exactly `type`, or null if there can be none.
mlir::Value buildConstantOfType(mlir::OpBuilder &builder, const Tensor &value,
                                mlir::Type type, mlir::Operation *user);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FRAGMENT_H
