// The two ops of tt-mlir that the suite knows. They are matched by name, and no
// verifier has seen them.

#ifndef FOLDCHECK_FOLDERS_TTIR_H
#define FOLDCHECK_FOLDERS_TTIR_H

#include "mlir/IR/Builders.h"

namespace foldcheck::folders {

constexpr llvm::StringLiteral typecastName = "ttir.typecast";

/// Whether `op` is a well-formed typecast, with or without a destination.
bool isTypecast(mlir::Operation *op);

/// The value of a well-formed ttir.constant, or null.
mlir::Attribute ttirConstantValue(mlir::Operation *op);

inline bool isPureTtirOp(mlir::Operation *op) {
  return isTypecast(op) || ttirConstantValue(op);
}

mlir::Value makeTtirConstant(mlir::OpBuilder &builder, mlir::Location loc,
                             mlir::TypedAttr value);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_TTIR_H
