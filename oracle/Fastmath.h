#ifndef FOLDCHECK_ORACLE_FASTMATH_H
#define FOLDCHECK_ORACLE_FASTMATH_H

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldcheck::oracle {

inline mlir::arith::FastMathFlags fastmathOf(mlir::Operation *op) {
  if (auto flagged = llvm::dyn_cast<mlir::arith::ArithFastMathInterface>(op))
    if (mlir::arith::FastMathFlagsAttr flags = flagged.getFastMathFlagsAttr())
      return flags.getValue();
  return mlir::arith::FastMathFlags::none;
}

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_FASTMATH_H
