#include "Real.h"

#include <bit>
#include <cmath>

namespace foldcheck::oracle::smt {

/// Holds the exponent of any product or quotient of two f64.
constexpr unsigned exponentWidth = 14;

static Bits exponentOf(int value) {
  return context().bv_val(value, exponentWidth);
}

/// With zeros below.
static Bits padded(const Bits &bits, unsigned width) {
  unsigned own = widthOf(bits);
  return own >= width ? bits : concat(bits, constant(0, width - own));
}

/// The leading bits. The last one is set if any that went was.
static Bits stickyPrefix(const Bits &bits, unsigned width) {
  unsigned own = widthOf(bits);
  if (own <= width)
    return padded(bits, width);
  return concat(bits.extract(own - 1, own - width + 1),
                bitOf(bits.extract(own - width, 0) != 0));
}

/// The same for a shift to the right, by an exponent that is not negative.
static Bits stickyShift(const Bits &bits, const Bits &amount) {
  unsigned width = widthOf(bits);
  Bits limit = exponentOf(static_cast<int>(width));
  Bits bounded = resized(ite(amount > limit, limit, amount), width);
  Bits lost = bits & ~shl(~constant(0, width), bounded);
  return lshr(bits, bounded) | resized(bitOf(lost != 0), width);
}

/// Moves the leading one to the top.
static Real normalised(Real value) {
  unsigned width = widthOf(value.significand);
  Bits zeros = constant(0, 1);
  for (unsigned step = std::bit_floor(width - 1); step > 0; step /= 2) {
    const Bits &bits = value.significand;
    Bool isClear = bits.extract(width - 1, width - step) == 0;
    zeros = concat(zeros, bitOf(isClear));
    value.significand =
        ite(isClear, padded(bits.extract(width - 1 - step, 0), width), bits);
  }
  value.exponent = value.exponent - resized(zeros, exponentWidth);
  return value;
}

/// The same, where the leading one is one of the top two bits.
static Real normalisedOnce(Real value) {
  const Bits &bits = value.significand;
  Bool isNormal = isSet(bits, widthOf(bits) - 1);
  value.exponent = ite(isNormal, value.exponent, value.exponent - 1);
  value.significand = ite(isNormal, bits, shl(bits, 1));
  return value;
}

static unsigned magnitudeWidth(const FloatFormat &format) {
  return format.exponentBits + format.fractionBits;
}

static Bits magnitudeIn(const FloatFormat &format, double value) {
  return constant(*format.encode(value), magnitudeWidth(format));
}

Bool isNanIn(const Bits &bits, const FloatFormat &format) {
  if (!format.hasNan())
    return truth(false);
  if (format.nonFinite == NonFinite::NanNegativeZero)
    return bits == constant(format.signMask(), format.width());
  return ugt(
      resized(bits, magnitudeWidth(format)),
      magnitudeIn(format, format.hasInfinity() ? INFINITY : format.largest()));
}

Real Real::of(const Bits &bits, const FloatFormat &format) {
  unsigned width = magnitudeWidth(format), fraction = format.fractionBits;
  Bits magnitude = resized(bits, width);
  Bits field = resized(bits.extract(width - 1, fraction), exponentWidth);
  Bool isNormal = format.hasZero ? field != 0 : truth(true);
  Bool isNan = isNanIn(bits, format);
  return normalised({isNan,
                     format.hasInfinity()
                         ? magnitude == magnitudeIn(format, INFINITY)
                         : truth(false),
                     format.hasZero ? magnitude == 0 && !isNan : truth(false),
                     format.hasSign ? isSet(bits, width) : truth(false),
                     choose(isNormal, field, exponentOf(1)) - format.bias,
                     fraction ? concat(bitOf(isNormal), resized(bits, fraction))
                              : constant(1, 1),
                     Stored{&format, magnitude}});
}

Real Real::of(double value, const FloatFormat &format) {
  if (std::optional<uint64_t> bits = format.encode(value);
      bits && format.decode(*bits) == value)
    return of(constant(*bits, format.width()), format);
  return of(constant(std::bit_cast<uint64_t>(value), 64), FloatFormat::f64());
}

static Real realOfMagnitude(const Bits &magnitude, const Bool &isNegative) {
  return normalised({truth(false), truth(false), magnitude == 0, isNegative,
                     exponentOf(static_cast<int>(widthOf(magnitude)) - 1),
                     magnitude});
}

Real Real::of(const Integer &value) {
  return realOfMagnitude(magnitudeOf(value).low(value.width()), value < 0);
}

Real Real::withSign(const Bool &negative) const {
  Real result = *this;
  result.isNegative = negative;
  return result;
}

/// Drops the last two bits: the half, and whether anything is below it. The
/// result has room for a carry.
static Bits roundedOff(const Bits &bits, const Bool &isNegative,
                       Rounding rounding) {
  Bool half = isSet(bits, 1), rest = isSet(bits, 0);
  auto goesUp = [&] {
    switch (rounding) {
    case Rounding::NearestEven:
      return half && (rest || isSet(bits, 2));
    case Rounding::NearestAway:
      return half;
    case Rounding::Downward:
      return (half || rest) && isNegative;
    case Rounding::Upward:
      return (half || rest) && !isNegative;
    case Rounding::TowardZero:
      break;
    }
    return truth(false);
  };
  unsigned width = widthOf(bits) - 1;
  return resized(bits.extract(width, 2), width) +
         resized(bitOf(goesUp()), width);
}

Real Real::whole(Rounding rounding) const {
  unsigned width = widthOf(significand);
  Bits fractionBits = static_cast<int>(width) - 1 - exponent;
  Bits fixed = stickyShift(padded(significand, width + 2), fractionBits);
  Real rounded =
      realOfMagnitude(roundedOff(fixed, isNegative, rounding), isNegative);
  return choose(!isFinite() || isZero || fractionBits <= 0, *this, rounded);
}

Integer Real::toInteger(unsigned bits) const {
  unsigned width = std::max(widthOf(significand), bits + 1);
  Bits shift = static_cast<int>(width) - 1 - exponent;
  Integer size = Integer::ofUnsigned(
      resized(lshr(padded(significand, width), resized(shift, width)), bits));
  size = choose(isInfinite || exponent >= static_cast<int>(bits),
                Integer(Wide{1} << bits), size);
  return choose(isZero, Integer(0), choose(isNegative, -size, size));
}

namespace {
/// Of a finite value that is not zero.
struct RoundedMagnitude {
  Bits bits;
  Bool overflows, underflows;
};
} // namespace

static RoundedMagnitude roundMagnitude(const Real &value,
                                       const FloatFormat &format,
                                       Rounding rounding) {
  Bits exponent = value.exponent;
  Bits bits = stickyPrefix(value.significand, format.fractionBits + 3);
  if (format.hasZero) {
    Bits least = exponentOf(1 - format.bias);
    exponent = ite(exponent < least, least, exponent);
    bits = stickyShift(bits, exponent - value.exponent);
  }
  // The leading one, or its carry, completes the exponent field.
  unsigned width = exponentWidth + format.fractionBits;
  Bits magnitude = padded(exponent + (format.bias - 1), width) +
                   resized(roundedOff(bits, value.isNegative, rounding), width);
  Bits largest = magnitudeIn(format, format.largest());
  return {resized(magnitude, magnitudeWidth(format)),
          magnitude > resized(largest, width),
          format.hasZero ? truth(false) : magnitude < 0};
}

Encoded encode(const Real &value, const FloatFormat &format,
               Rounding rounding) {
  unsigned width = magnitudeWidth(format);
  Bits magnitude = constant(0, width);
  Bool isInfinite = value.isInfinite, isMissing = truth(false);
  if (value.stored && value.stored->format == &format) {
    magnitude = value.stored->magnitude;
  } else {
    RoundedMagnitude rounded = roundMagnitude(value, format, rounding);
    Bool isOrdinary = value.isFinite() && !value.isZero;
    Bool saturates = rounding == Rounding::Downward ? !value.isNegative
                     : rounding == Rounding::Upward
                         ? value.isNegative
                         : truth(rounding == Rounding::TowardZero);
    isInfinite = isInfinite || (isOrdinary && rounded.overflows && !saturates);
    magnitude = ite(value.isZero, magnitude,
                    ite(rounded.overflows,
                        magnitudeIn(format, format.largest()), rounded.bits));
    if (format.hasInfinity())
      magnitude = ite(isInfinite, magnitudeIn(format, INFINITY), magnitude);
    if (!format.hasZero)
      isMissing = value.isZero || (isOrdinary && rounded.underflows);
  }

  Bits bits = magnitude;
  if (!format.hasSign)
    isMissing = either(isMissing, value.isNegative && !value.isNan);
  else if (format.nonFinite == NonFinite::NanNegativeZero)
    bits = concat(bitOf(value.isNegative && magnitude != 0), magnitude);
  else
    bits = concat(bitOf(value.isNegative), magnitude);
  Bool isNan =
      format.hasInfinity() ? value.isNan : either(value.isNan, isInfinite);
  if (!format.hasNan())
    return {bits, truth(false), either(isMissing, isNan)};
  return {choose(isNan, constant(*format.encode(NAN), format.width()), bits),
          isNan, isMissing};
}

static bool shareFormat(const Real &a, const Real &b) {
  return a.stored && b.stored && a.stored->format == b.stored->format;
}

Real choose(const Bool &condition, const Real &a, const Real &b) {
  unsigned width = std::max(widthOf(a.significand), widthOf(b.significand));
  Real result{choose(condition, a.isNan, b.isNan),
              choose(condition, a.isInfinite, b.isInfinite),
              choose(condition, a.isZero, b.isZero),
              choose(condition, a.isNegative, b.isNegative),
              choose(condition, a.exponent, b.exponent),
              choose(condition, padded(a.significand, width),
                     padded(b.significand, width))};
  if (shareFormat(a, b))
    result.stored = {a.stored->format, choose(condition, a.stored->magnitude,
                                              b.stored->magnitude)};
  return result;
}

/// Bits whose unsigned order is that of the magnitudes, NaNs aside.
static std::pair<Bits, Bits> ranksOf(const Real &a, const Real &b) {
  if (shareFormat(a, b))
    return {a.stored->magnitude, b.stored->magnitude};
  unsigned width = std::max(widthOf(a.significand), widthOf(b.significand));
  auto rankOf = [&](const Real &value) {
    Bits rank = concat(value.exponent + (1 << (exponentWidth - 1)),
                       padded(value.significand, width));
    Bits zero = constant(0, widthOf(rank));
    return ite(value.isZero, zero, ite(value.isInfinite, ~zero, rank));
  };
  return {rankOf(a), rankOf(b)};
}

Bool operator<(const Real &a, const Real &b) {
  auto [left, right] = ranksOf(a, b);
  return !a.isNan && !b.isNan && !(a.isZero && b.isZero) &&
         ite(a.isNegative, !b.isNegative || ult(right, left),
             !b.isNegative && ult(left, right));
}

Bool operator==(const Real &a, const Real &b) {
  auto [left, right] = ranksOf(a, b);
  return !a.isNan && !b.isNan && left == right &&
         (a.isZero || a.isNegative == b.isNegative);
}

Real ieeeMaximum(const Real &a, const Real &b) {
  return choose(a.isNan || a > b || (a == b && b.isNegative), a, b);
}

/// A solver is slow to see that an op commutes, so both orders get one formula.
static bool isOutOfOrder(const Real &a, const Real &b) {
  return std::pair(a.significand.id(), a.isNegative.id()) >
         std::pair(b.significand.id(), b.isNegative.id());
}

Real sum(const Real &a, const Real &b, const FloatFormat &format) {
  if (isOutOfOrder(a, b))
    return sum(b, a, format);
  auto [left, right] = ranksOf(a, b);
  Bool isSwapped = ult(left, right);
  Real large = choose(isSwapped, b, a), small = choose(isSwapped, a, b);
  // Three more bits below, and one for the carry.
  unsigned width =
      std::max(widthOf(large.significand), format.fractionBits + 1) + 3;
  Bits first = zext(padded(large.significand, width), 1);
  Bits second = zext(ite(small.isZero, constant(0, width),
                         stickyShift(padded(small.significand, width),
                                     large.exponent - small.exponent)),
                     1);
  Bool cancels = a.isNegative != b.isNegative;
  Bits total = ite(cancels, first - second, first + second);
  Bool isNan = a.isNan || b.isNan || (a.isInfinite && b.isInfinite && cancels);
  Bool isZero = a.isFinite() && b.isFinite() &&
                (large.isZero || (cancels && left == right));
  return normalised(
      {isNan, !isNan && (a.isInfinite || b.isInfinite), isZero,
       ite(isZero, a.isNegative && b.isNegative, large.isNegative),
       large.exponent + 1, total});
}

Real product(const Real &a, const Real &b) {
  if (isOutOfOrder(a, b))
    return product(b, a);
  Bool isZero = a.isZero || b.isZero;
  Bool isInfinite = a.isInfinite || b.isInfinite;
  Bool isNan = a.isNan || b.isNan || (isZero && isInfinite);
  unsigned width = widthOf(a.significand) + widthOf(b.significand);
  return normalisedOnce(
      {isNan, !isNan && isInfinite, !isNan && isZero,
       a.isNegative != b.isNegative, a.exponent + b.exponent + 1,
       resized(a.significand, width) * resized(b.significand, width)});
}

Real quotient(const Real &a, const Real &b, const FloatFormat &format) {
  Bool isZero = a.isZero || b.isInfinite;
  Bool isInfinite = a.isInfinite || b.isZero;
  Bool isNan = a.isNan || b.isNan || (isZero && isInfinite);
  unsigned width = std::max(widthOf(a.significand), widthOf(b.significand));
  unsigned digits = format.fractionBits + 4;
  Bits dividend = padded(a.significand, width + digits - 1);
  Bits divisor = resized(padded(b.significand, width), widthOf(dividend));
  return normalisedOnce({isNan, !isNan && isInfinite, !isNan && isZero,
                         a.isNegative != b.isNegative, a.exponent - b.exponent,
                         concat(resized(udiv(dividend, divisor), digits),
                                bitOf(urem(dividend, divisor) != 0))});
}

Real squareRoot(const Real &a, const FloatFormat &format) {
  unsigned digits = std::max(widthOf(a.significand), format.fractionBits + 2);
  Bits square = padded(a.significand, 2 * digits);
  square = ite(isSet(a.exponent, 0), square, lshr(square, 1));
  // Long division, two bits at a time.
  unsigned width = digits + 3;
  Bits root = constant(0, width), rest = root;
  for (unsigned digit = digits; digit-- > 0;) {
    rest = concat(resized(rest, width - 2),
                  square.extract(2 * digit + 1, 2 * digit));
    Bits trial = concat(resized(root, width - 2), constant(1, 2));
    Bool fits = uge(rest, trial);
    rest = ite(fits, rest - trial, rest);
    root = concat(resized(root, width - 1), bitOf(fits));
  }
  Bool isNan = a.isNan || (a.isNegative && !a.isZero);
  return {isNan,
          !isNan && a.isInfinite,
          a.isZero,
          a.isNegative,
          ashr(a.exponent, 1),
          concat(resized(root, digits), bitOf(rest != 0))};
}

} // namespace foldcheck::oracle::smt
