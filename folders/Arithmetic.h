// Scalar arithmetic on lanes, shared by the families.

#ifndef FOLDCHECK_FOLDERS_ARITHMETIC_H
#define FOLDCHECK_FOLDERS_ARITHMETIC_H

#include "Fold.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::folders {

/// A lane that may be no result at all. Loops gather `ok` without branching.
template <typename Lane>
struct Checked {
  Lane value;
  bool ok;
};

inline int64_t wrappingMul(int64_t a, int64_t b) {
  return int64_t(Bits(a) * b);
}
inline Int128 wrappingMul(Int128 a, Int128 b) {
  return Int128(static_cast<unsigned __int128>(a) * b);
}

/// An integer format's range, in lanes that are wider than it.
template <typename Lane>
struct IntegerRange {
  explicit IntegerRange(const Format &format)
      : min(format.min()), max(format.max()), mask(format.mask()),
        width(format.width) {}

  bool contains(Lane value) const { return (value >= min) & (value <= max); }
  Checked<Lane> checked(Lane value) const { return {value, contains(value)}; }
  Lane saturate(Lane value) const { return std::clamp(value, min, max); }
  Lane wrap(Lane value) const { return ((value - min) & mask) + min; }
  bool canShiftBy(Lane amount) const { return amount >= 0 && amount < width; }
  Lane leadingZeros(Lane value) const {
    return width - std::bit_width(Bits(value & mask));
  }

  Lane min, max, mask, width;
};

/// Arithmetic that rounds each step to a float format.
class FloatSteps {
public:
  using Lane = double;
  static constexpr llvm::StringLiteral whyNot = why::unrepresentable;

  explicit FloatSteps(const Format &format)
      : layout(format.floats), width(layout->width) {}

  double cast(double value) {
    if (width == 32)
      return static_cast<float>(value);
    if (width == 64)
      return value;
    std::optional<double> rounded = layout->round(value);
    ok &= rounded.has_value();
    return rounded.value_or(0);
  }
  double add(double a, double b) { return cast(a + b); }
  double sub(double a, double b) { return cast(a - b); }
  double mul(double a, double b) { return cast(a * b); }
  double div(double a, double b) { return cast(a / b); }

  bool reaches(double value) const {
    return value <= layout->decode(layout->largest);
  }

  /// Where a maximum or minimum starts.
  static double lowest(bool ignoreNaN) { return ignoreNaN ? NAN : -HUGE_VAL; }
  static double highest(bool ignoreNaN) { return ignoreNaN ? NAN : HUGE_VAL; }

  bool ok = true;

private:
  const FloatLayout *layout;
  unsigned width;
};

/// TOSA's integer arithmetic: sums must fit, and products wrap.
template <typename LaneType>
class IntegerSteps {
public:
  using Lane = LaneType;
  static constexpr llvm::StringLiteral whyNot = why::overflow;

  explicit IntegerSteps(const Format &format) : range(format) {}

  Lane cast(Lane value) {
    ok &= range.contains(value);
    return value;
  }
  Lane add(Lane a, Lane b) { return cast(a + b); }
  Lane sub(Lane a, Lane b) { return cast(a - b); }
  Lane mul(Lane a, Lane b) { return range.wrap(wrappingMul(a, b)); }

  Lane lowest(bool) const { return range.min; }
  Lane highest(bool) const { return range.max; }

  bool ok = true;

private:
  IntegerRange<Lane> range;
};

/// Calls `body` with the steps that suit `format`.
template <typename Body>
LogicalResult withSteps(const Format &format, Body body) {
  if (format.isFloat())
    return body(FloatSteps(format));
  if (format.isNarrow())
    return body(IntegerSteps<int64_t>(format));
  return body(IntegerSteps<Int128>(format));
}

template <typename Lane>
bool isNaN(Lane value) {
  if constexpr (std::is_same_v<Lane, double>)
    return std::isnan(value);
  return false;
}

template <typename Op>
bool ignoresNaN(mlir::Operation *op) {
  return mlir::cast<Op>(op).getNanMode() ==
         mlir::tosa::NanPropagationMode::IGNORE;
}

/// Of two zeros, TOSA's maximum is the first.
template <typename Lane>
Lane tosaMax(Lane a, Lane b, bool ignoreNaN) {
  return a >= b || isNaN(ignoreNaN ? b : a) ? a : b;
}

/// Of two zeros, TOSA's minimum is the second.
template <typename Lane>
Lane tosaMin(Lane a, Lane b, bool ignoreNaN) {
  return a < b || isNaN(ignoreNaN ? b : a) ? a : b;
}

/// value / 2^shift with ties up, for a shift of one or more.
template <typename Lane>
Lane roundingShift(Lane value, Lane shift) {
  return ((value >> (shift - 1)) + 1) >> 1;
}

/// Changes a float's sign and no other bit.
inline Checked<Bits> withSign(const FloatLayout &layout, Bits bits,
                              bool negative) {
  Bits magnitude = bits & ~layout.signBit;
  // Without a negative zero, neither zero nor NaN has a sign.
  if (magnitude == 0 && !layout.hasNegativeZero)
    negative = bits != 0 || (negative && !layout.signBit);
  return {negative ? magnitude | layout.signBit : magnitude,
          !negative || layout.signBit != 0};
}

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_ARITHMETIC_H
