// Tells an op's data from its parameters, as a person reading it would.

#ifndef FOLDCHECK_HARNESS_OPERANDS_H
#define FOLDCHECK_HARNESS_OPERANDS_H

#include <foldcheck/oracle/Traits.h>

namespace foldcheck::harness {

llvm::SmallVector<mlir::Value, 3> dataOperands(mlir::Operation *op);

/// The first data operand, a condition aside. Null if there is none.
mlir::Value leadOperand(mlir::Operation *op);

/// Whether every use of the value is as a parameter.
bool isOnlyParameter(mlir::Value value);

/// The computing ops that the case's text shows. An op such as a named one of
/// linalg gets its body from its types, and an edit there would not be saved.
llvm::SmallVector<mlir::Operation *> writtenOps(mlir::ModuleOp module);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_OPERANDS_H
