#include "Landmarks.h"

#include <cmath>

namespace foldcheck::generators {

static double floatLandmark(const oracle::FloatFormat &format, unsigned index) {
  double firstWhole = std::ldexp(1.0, static_cast<int>(format.fractionBits));
  const double landmarks[] = {
      0.5, 1, 1.5, 2.5, firstWhole, 2 * firstWhole, 0x1p31, 0x1p32, 0x1p63,
      0x1p64,
      // The limits of narrow integers, and the ties below them.
      0x1p7, 0x1p8, 0x1p15, 0x1p16, 0x1p7 - 0.5, 0x1p8 - 0.5, 0x1p31 - 0.5,
      // Ties of bf16, f16 and f32; where f16 and f32 overflow; where f16 and
      // the type itself underflow.
      1 + 0x1p-8, 1 + 0x1p-11, 1 + 0x1p-24, 0x1p16 - 0x1p4, 0x1p128 - 0x1p103,
      0x1p-25, format.smallestNormal()};
  static_assert(std::size(landmarks) * formsPerLandmark == landmarkCount);
  return landmarks[index];
}

static Wide integerLandmark(unsigned width, unsigned index) {
  // A narrow type has other powers in place of those that it lacks.
  auto power = [&](unsigned exponent) { return Wide{1} << exponent % width; };
  // Halfway between two floats of that precision, with `top` the highest bit.
  auto tie = [&](unsigned top, unsigned precision) {
    return power(top) + power(top > precision ? top - precision : 0);
  };
  unsigned sign = width - 1, high = width > 1 ? width - 2 : 0;
  const Wide landmarks[] = {
      power(7), power(8), power(15), power(16), power(31), power(32),
      power(width / 2), width, tie(24, 24), tie(53, 53),
      // Beside a tie in the high bits, rounding twice goes wrong.
      tie(high, 8), tie(high, 11), tie(high, 24), tie(high, 53), tie(sign, 24),
      tie(sign, 53), tie(8, 8), tie(11, 11), tie(24, 24) + 2, power(high),
      power(16) - power(4), 3, 6, 9};
  static_assert(std::size(landmarks) * formsPerLandmark == landmarkCount);
  return landmarks[index];
}

Element landmarkElement(ElementType type, uint64_t index) {
  unsigned landmark = index % landmarkCount / formsPerLandmark;
  int sign = index % 2 ? -1 : 1;
  Element element =
      type.isFloat()
          ? elementNear(type, sign * floatLandmark(*type.format, landmark))
          : type.fromInteger(sign * integerLandmark(type.width, landmark));
  // What is too large for a type without infinities may have become its NaN.
  if (type.isNan(element))
    return element;
  return nudge(type, element, static_cast<int64_t>(index % 3) - 1);
}

} // namespace foldcheck::generators
