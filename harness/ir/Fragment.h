// Cuts a function in two: into a few ops as a case of their own, and the rest.
// Arguments stand in for the side that is gone.

#ifndef FOLDCHECK_HARNESS_FRAGMENT_H
#define FOLDCHECK_HARNESS_FRAGMENT_H

#include "Trace.h"

#include "mlir/IR/IRMapping.h"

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

/// Erases `ops` from `function`, which gets an argument for each of their
/// results, pinned if the trace has the value. If `function` is a copy, `ops`
/// and the trace are the original's.
void cutOut(llvm::ArrayRef<mlir::Operation *> ops, mlir::func::FuncOp function,
            const Trace &trace = {}, const mlir::IRMapping &copies = {});

/// The ops that can stand alone and directly feed `consumer`.
OpGroup producersOf(mlir::Operation *consumer);

/// Makes `function`, which has one block, return `values`.
void setResults(mlir::func::FuncOp function, mlir::ValueRange values);

/// A constant of exactly `type`, or null if there can be none.
mlir::Value buildConstantOfType(mlir::OpBuilder &builder, const Tensor &value,
                                mlir::Type type, mlir::Operation *user);

/// Whether the op takes two operands, and nothing else that is hard to make.
bool isPlain(mlir::OperationName name);
llvm::SmallVector<mlir::RegisteredOperationName>
plainOps(mlir::MLIRContext *context);

/// A stand-in has a fixed value, but is no constant: a plain op that gives back
/// the constant that it takes twice. Null if the type has none.
mlir::Value buildStandIn(mlir::OpBuilder &builder, const Tensor &value,
                         mlir::Type type, mlir::Operation *user);
/// The same as a call, which a conversion does not fold away first.
mlir::Value buildStandInCall(mlir::OpBuilder &builder, const Tensor &value,
                             mlir::Type type, mlir::Operation *user);
bool isStandIn(mlir::Operation *op);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_FRAGMENT_H
