// TOSA's fixed-point multiplication.

#ifndef FOLDCHECK_FOLDERS_SCALING_H
#define FOLDCHECK_FOLDERS_SCALING_H

#include "Arithmetic.h"

namespace foldcheck::folders {

enum class Scaling {
  By16,           ///< A value of 48 bits by a multiplier of 16.
  By32,           ///< A value of 32 bits by a multiplier of 32.
  By32DoubleRound ///< The same, with a bias away from zero.
};

/// value * multiplier / 2^shift, unless that is unpredictable.
inline Checked<int64_t> applyScale(Scaling scaling, int64_t value,
                                   int64_t multiplier, int64_t shift) {
  if (multiplier < 0 || shift < 2 || shift > 62)
    return {0, false};
  int64_t half = int64_t(1) << (shift - 1), product = value * multiplier;
  if (scaling == Scaling::By32DoubleRound && shift > 31)
    product += value < 0 ? -(1 << 30) : 1 << 30;
  int64_t result = (product + half) >> shift;
  return {result, scaling == Scaling::By16 ? llvm::isInt<32>(result)
                                           : value >= -half && value < half};
}

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_SCALING_H
