// Number formats: how an element's bits give its value.

#ifndef FOLDCHECK_FOLDERS_FORMAT_H
#define FOLDCHECK_FOLDERS_FORMAT_H

#include "mlir/IR/Types.h"
#include "llvm/ADT/FloatingPointMode.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

namespace foldcheck::folders {

// Rules compute in lanes of four types, whatever the elements' own: double for
// a float's value, int64_t or Int128 for an integer's, and Bits for a pattern.
using Int128 = __int128;
using Bits = uint64_t;

/// A binary float format, all of whose values are doubles. Rounding the double
/// result of + - * / or sqrt to it gives the correctly rounded result, since it
/// is either double itself or has under half of double's precision.
struct FloatLayout {
  unsigned width;
  int precision;   ///< With the implicit bit.
  int minExponent; ///< Of the smallest normal number.
  bool hasInfinity, hasNaN, hasZero, hasNegativeZero;
  Bits signBit; ///< Zero in a format without a sign.
  Bits largest;
  Bits nan; ///< The one NaN that folds compute.

  double decode(Bits bits) const;

  /// Fails if the format lacks the zero, sign or NaN that `value` needs.
  std::optional<Bits>
  encode(double value,
         llvm::RoundingMode mode = llvm::RoundingMode::NearestTiesToEven) const;

  std::optional<double> round(double value) const;

  /// Narrows a wider number to a double that rounds to this format as the
  /// number itself would: an inexact one is given an odd last bit.
  template <typename Wider>
  double narrow(Wider value) const {
    auto nearest = static_cast<double>(value);
    if (width == 64 || !std::isfinite(nearest))
      return nearest;
    auto back = static_cast<Wider>(nearest);
    return roundToOdd(nearest, (value > back) - (value < back));
  }

  /// `remainder` has the sign of the exact value minus `nearest`.
  static double roundToOdd(double nearest, double remainder) {
    if (remainder == 0 || std::bit_cast<Bits>(nearest) % 2)
      return nearest;
    return std::nextafter(nearest, remainder > 0 ? HUGE_VAL : -HUGE_VAL);
  }
};

/// An integer or float format of 1 to 64 bits.
struct Format {
  unsigned width = 0;
  bool isSigned = true;                ///< For integers.
  const FloatLayout *floats = nullptr; ///< Null for integers.

  /// The format of a scalar type or of a type's elements. Signless integers are
  /// signed, but for i1. A quantized type gives its storage.
  static std::optional<Format> of(mlir::Type type);

  bool operator==(const Format &) const = default;

  bool isFloat() const { return floats; }
  bool isBool() const { return width == 1; }
  /// An integer that TOSA does arithmetic on.
  bool isInteger() const { return !isFloat() && !isBool(); }
  int64_t bytes() const { return (width + 7) / 8; }
  Bits mask() const { return ~Bits(0) >> (64 - width); }

  Int128 min() const { return isSigned ? -(Int128(1) << (width - 1)) : 0; }
  Int128 max() const { return (Int128(1) << (width - isSigned)) - 1; }
  /// Whether products of two values fit in int64_t.
  bool isNarrow() const { return width - isSigned < 32; }

  /// Whether every value of `other` is also one of this format.
  bool holds(const Format &other) const;

  /// Reads `count` elements at any alignment.
  template <typename Lane>
  void load(const char *from, int64_t count, Lane *lanes) const;

  /// Writes `count` elements: floats round, integers wrap. Fails as encode().
  template <typename Lane>
  bool store(const Lane *lanes, int64_t count, char *to) const;
};

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_FORMAT_H
