// TOSA's fixed-point multiplication.

#ifndef FOLDCHECK_FOLDERS_SCALING_H
#define FOLDCHECK_FOLDERS_SCALING_H

#include "Arithmetic.h"

namespace foldcheck::folders {

enum class Scaling {
  By16,           ///< A value of 48 bits by a multiplier of 16.
  By32,           ///< A value of 32 bits by a multiplier of 32.
  By32DoubleRound ///< The same, rounded in two stages.
};

/// value * multiplier / 2^shift, unless that is unpredictable.
inline Checked<int64_t> applyScale(Scaling scaling, int64_t value,
                                   int64_t multiplier, int64_t shift) {
  constexpr int64_t firstStage = 31;
  if (multiplier < 0 || shift <= 1 || shift > 2 * firstStage)
    return {0, false};
  int64_t product = value * multiplier, scaled = roundingShift(product, shift);
  if (scaling == Scaling::By16)
    return {scaled, llvm::isInt<32>(scaled)};
  if (scaling == Scaling::By32DoubleRound && shift > firstStage) {
    // The product's high half, and then a shift whose ties go away from zero.
    int64_t high = roundingShift(product, firstStage);
    int64_t size = roundingShift(std::abs(high), shift - firstStage);
    scaled = high < 0 ? -size : size;
  }
  return {scaled, llvm::isIntN(shift, value)};
}

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_SCALING_H
