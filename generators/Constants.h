#ifndef FOLDCHECK_GENERATORS_CONSTANTS_H
#define FOLDCHECK_GENERATORS_CONSTANTS_H

#include <foldcheck/oracle/Tensor.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/Builders.h"

namespace foldcheck::generators {

using oracle::isConstantLike;

/// Builds `value` as a constant that suits a user in `dialect`. Its type is
/// `type` with the value's own static shape. A value that is all poison becomes
/// ub.poison; a poison element among others becomes its bits.
mlir::Value buildConstant(mlir::OpBuilder &builder, mlir::Location location,
                          const oracle::Tensor &value, mlir::Type type,
                          llvm::StringRef dialect);

/// The same, in a dense_resource if one can hold the value. Blobs are named by
/// their content, so equal data is stored once in a context.
mlir::Value buildResourceConstant(mlir::OpBuilder &builder,
                                  mlir::Location location,
                                  const oracle::Tensor &value, mlir::Type type,
                                  llvm::StringRef dialect);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_CONSTANTS_H
