// Tells an op's data from its parameters, as a person reading it would.

#ifndef FOLDCHECK_HARNESS_OPERANDS_H
#define FOLDCHECK_HARNESS_OPERANDS_H

#include "mlir/IR/Operation.h"

namespace foldcheck::harness {

/// "shift" for the third operand of tosa.mul; empty for data.
llvm::StringRef parameterName(mlir::OpOperand &operand);

llvm::SmallVector<mlir::Value, 3> dataOperands(mlir::Operation *op);

/// Whether every use of the value is as a parameter.
bool isOnlyParameter(mlir::Value value);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_OPERANDS_H
