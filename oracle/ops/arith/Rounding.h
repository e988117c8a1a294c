#ifndef FOLDCHECK_ORACLE_OPS_ARITH_ROUNDING_H
#define FOLDCHECK_ORACLE_OPS_ARITH_ROUNDING_H

#include "../../FloatFormat.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldcheck::oracle {

inline Rounding roundingOf(std::optional<mlir::arith::RoundingMode> mode) {
  switch (mode.value_or(mlir::arith::RoundingMode::to_nearest_even)) {
  case mlir::arith::RoundingMode::downward:
    return Rounding::Downward;
  case mlir::arith::RoundingMode::upward:
    return Rounding::Upward;
  case mlir::arith::RoundingMode::toward_zero:
    return Rounding::TowardZero;
  case mlir::arith::RoundingMode::to_nearest_away:
    return Rounding::NearestAway;
  case mlir::arith::RoundingMode::to_nearest_even:
    break;
  }
  return Rounding::NearestEven;
}

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_ARITH_ROUNDING_H
