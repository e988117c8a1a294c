#include "Elements.h"

#include "Policy.h"

#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace foldcheck::generators {

using oracle::FloatFormat;

static uint64_t lowBits(unsigned count) {
  return llvm::maskTrailingOnes<uint64_t>(count);
}

static Wide powerOfTwo(unsigned exponent) { return Wide{1} << exponent; }

static int drawSign(Choices &choices) {
  return choices.percent(policy.elements.negative) ? -1 : 1;
}

static int64_t drawOffset(Choices &choices) {
  return choices.pick(policy.elements.offsets);
}

/// The bits of the infinity, or else of the largest finite value.
static uint64_t topMagnitude(const FloatFormat &format) {
  if (format.hasInfinity())
    return lowBits(format.exponentBits) << format.fractionBits;
  return lowBits(format.exponentBits + format.fractionBits) -
         (format.nonFinite == oracle::NonFinite::NanAllOnes);
}

/// Ordinals number a type's values, NaNs aside, in rising order.
static Wide ordinalOf(ElementType type, Element element) {
  if (!type.isFloat())
    return type.toInteger(element);
  uint64_t magnitude =
      element.bits & lowBits(type.width - type.format->hasSign);
  return magnitude == element.bits ? Wide{magnitude} : -Wide{magnitude} - 1;
}

static Wide lastOrdinal(ElementType type, bool upward) {
  if (!type.isFloat())
    return upward ? type.maxInteger() : type.minInteger();
  Wide top = topMagnitude(*type.format);
  return upward ? top : type.format->hasSign ? -top - 1 : 0;
}

static Element atOrdinal(ElementType type, Wide ordinal) {
  if (!type.isFloat())
    return type.fromInteger(ordinal);
  ordinal =
      std::clamp(ordinal, lastOrdinal(type, false), lastOrdinal(type, true));
  if (ordinal >= 0)
    return {static_cast<uint64_t>(ordinal)};
  return {static_cast<uint64_t>(powerOfTwo(type.width - 1) - ordinal - 1)};
}

Element nudge(ElementType type, Element element, int64_t steps) {
  if (steps == 0)
    return {element.bits};
  return atOrdinal(type, ordinalOf(type, element) + steps);
}

std::optional<std::pair<Element, Element>>
findEdge(ElementType type, Element start, bool upward,
         llvm::function_ref<bool(Element)> holds) {
  Wide inside = ordinalOf(type, start);
  Wide outside = lastOrdinal(type, upward);
  // Near edges are the common ones, so gallop before halving.
  for (Wide stride = 1;; stride *= 256) {
    Wide probe = upward ? std::min(inside + stride, outside)
                        : std::max(inside - stride, outside);
    if (!holds(atOrdinal(type, probe))) {
      outside = probe;
      break;
    }
    if (probe == outside)
      return std::nullopt;
    inside = probe;
  }
  while (outside - inside > 1 || inside - outside > 1) {
    Wide middle = inside + (outside - inside) / 2;
    (holds(atOrdinal(type, middle)) ? inside : outside) = middle;
  }
  return std::pair(atOrdinal(type, inside), atOrdinal(type, outside));
}

Element elementNear(ElementType type, double value) {
  if (!type.isFloat())
    return type.fromInteger(std::abs(value) < 0x1p100 ? static_cast<Wide>(value)
                                                      : 0);
  if (std::optional<uint64_t> bits = type.format->encode(value))
    return {*bits};
  return atOrdinal(type,
                   std::abs(value) < 1 ? 0 : lastOrdinal(type, !(value < 0)));
}

Element convertElement(ElementType from, Element element, ElementType to) {
  if (from == to)
    return {element.bits};
  if (from.isFloat())
    return elementNear(to, from.toDouble(element));
  Wide value = from.toInteger(element);
  return to.isFloat() ? elementNear(to, static_cast<double>(value))
                      : to.fromInteger(value);
}

unsigned specialCount(ElementType type) { return type.isFloat() ? 11 : 7; }

Element specialElement(ElementType type, uint64_t index) {
  index %= specialCount(type);
  if (!type.isFloat()) {
    Wide half = powerOfTwo(type.width - 1);
    const Wide values[] = {0, 1, -1, half, half - 1, 2, half + 1};
    return type.fromInteger(values[index]);
  }
  const FloatFormat &format = *type.format;
  const double values[] = {0.0,
                           1.0,
                           -0.0,
                           NAN,
                           INFINITY,
                           -INFINITY,
                           -1.0,
                           format.largest(),
                           -format.largest(),
                           format.smallestNormal(),
                           format.decode(1)};
  return elementNear(type, values[index]);
}

Element drawCorner(ElementType type, Choices &choices) {
  if (type.isFloat())
    return specialElement(type, choices.below(specialCount(type)));
  Wide half = powerOfTwo(type.width - 1);
  return type.fromInteger(choices.pick<Wide>({half, half, half - 1, -1}));
}

Element drawNeutral(ElementType type, Choices &choices) {
  // Strength reduction looks for these.
  if (choices.percent(policy.elements.reducibleNeutral))
    return type.isFloat()
               ? elementNear(type,
                             choices.pick(policy.elements.reducibleFloats))
               : type.fromInteger(
                     choices.percent(policy.elements.smallReducibleInteger)
                         ? choices.pick<Wide>({2, -2, 3, type.width - 1})
                         : powerOfTwo(choices.below(type.width)) -
                               choices.below(2));
  return specialElement(type, choices.percent(policy.elements.anySpecialNeutral)
                                  ? choices.below(specialCount(type))
                                  : choices.below(2));
}

Element drawCalm(ElementType type, Choices &choices) {
  if (type.isFloat())
    return elementNear(type, choices.pick({1.0, 2.0, 0.5, 1.5, 2.5, 0.7, 3.3}));
  return type.fromInteger(choices.between(1, type.width < 4 ? 1 : 3));
}

/// In [1, 2), with at most `bits` bits after the point.
static double drawSignificand(unsigned bits, Choices &choices) {
  return 1 + std::ldexp(static_cast<double>(choices.bits() & lowBits(bits)),
                        -static_cast<int>(bits));
}

static Element drawScaled(ElementType type, unsigned bits, int exponents,
                          Choices &choices) {
  double significand = drawSignificand(bits, choices);
  significand *= drawSign(choices);
  return elementNear(type,
                     std::ldexp(significand, static_cast<int>(choices.between(
                                                 -exponents, exponents))));
}

Element drawOrdinary(ElementType type, Choices &choices) {
  if (type.isFloat() && choices.percent(policy.elements.ordinaryWithAllBits))
    return drawScaled(type, type.format->fractionBits, 3, choices);
  auto magnitude =
      static_cast<int64_t>(choices.below(type.width > 8 ? 40 : 12));
  int64_t value = type.kind == ElementType::Kind::Unsigned
                      ? magnitude
                      : magnitude * drawSign(choices);
  return type.isFloat() ? elementNear(type, static_cast<double>(value) / 4)
                        : type.fromInteger(value);
}

/// Where some integer type ends, or some float type runs out of integers.
static unsigned drawLimitExponent(unsigned most, Choices &choices) {
  unsigned exponent =
      choices.pick({7, 8, 15, 16, 31, 32, 63, 64, 11, 23, 24, 52, 53});
  return exponent > most || choices.percent(policy.elements.anyLimitExponent)
             ? choices.below(most + 1)
             : exponent;
}

/// Halfway between two values of a float type, if the width allows.
static Wide drawIntegerTie(unsigned width, Choices &choices) {
  unsigned precision = choices.pick({24, 11, 8, 53, 4, 3});
  if (precision + 1 >= width)
    precision = width / 2;
  Wide head = powerOfTwo(precision) | (choices.bits() & lowBits(precision)) | 1;
  return head << choices.below(width - precision);
}

static Wide drawIntegerMagnitude(unsigned width, Choices &choices) {
  switch (choices.weighted(policy.elements.integerKind)) {
  case 0:
    return choices.bits() & lowBits(1 + choices.below(width));
  case 1:
    return powerOfTwo(drawLimitExponent(width - 1, choices));
  case 2:
    return drawIntegerTie(width, choices);
  case 3:
    return width >> choices.below(2);
  default: // Its square just fits.
    return static_cast<Wide>(
        std::sqrt(std::ldexp(1.0, static_cast<int>(width - choices.below(2)))));
  }
}

/// Halfway between two values of a narrower format, or between its largest
/// value and overflow.
static double drawFloatTie(const FloatFormat &format, Choices &choices) {
  static const FloatFormat *const common[] = {
      FloatFormat::named("f16"), FloatFormat::named("bf16"),
      FloatFormat::named("f32"), FloatFormat::named("f8E4M3FN"),
      FloatFormat::named("f8E5M2")};
  const FloatFormat *narrow = choices.pick(common);
  if (narrow->fractionBits >= format.fractionBits ||
      choices.percent(policy.elements.tieOfAnyFormat))
    narrow = &FloatFormat::all()[choices.below(FloatFormat::all().size())];
  uint64_t largest = topMagnitude(*narrow) - narrow->hasInfinity();
  if (choices.percent(policy.elements.tieAtOverflow))
    return narrow->decode(largest) +
           (narrow->decode(largest) - narrow->decode(largest - 1)) / 2;
  uint64_t lower =
      choices.percent(policy.elements.tieNearZero)
          ? choices.pick<uint64_t>({0, 1, lowBits(narrow->fractionBits)})
          : choices.below(largest);
  return narrow->decode(lower) / 2 + narrow->decode(lower + 1) / 2;
}

static double drawFloatLandmark(const FloatFormat &format, Choices &choices) {
  switch (choices.weighted(policy.elements.notableFloatKind)) {
  case 0:
    return static_cast<double>(choices.below(
               choices.percent(policy.elements.largeHalf) ? 300 : 5)) +
           0.5;
  case 1: {
    double limit =
        static_cast<double>(powerOfTwo(drawLimitExponent(64, choices)));
    return limit + choices.pick(policy.elements.limitOffsets);
  }
  case 2:
    return drawFloatTie(format, choices);
  case 3:
    return std::ldexp(1.0,
                      static_cast<int>(choices.between(
                          -format.bias - static_cast<int>(format.fractionBits),
                          format.bias)));
  case 4:
    return std::numbers::pi / 2 * static_cast<double>(choices.between(1, 8));
  default: // Where exponentials and squares leave the range.
    double end = choices.pick(
        {format.largest(), format.smallestNormal(), format.decode(1)});
    return choices.pick({std::log(end), std::log2(end), std::sqrt(end)});
  }
}

static Element drawUnusualFloat(ElementType type, Choices &choices) {
  const FloatFormat &format = *type.format;
  uint64_t sign = format.hasSign && choices.percent(policy.elements.negative)
                      ? 1ULL << (type.width - 1)
                      : 0;
  switch (choices.weighted(policy.elements.unusualFloatKind)) {
  case 0: {
    double value = drawFloatLandmark(format, choices);
    Element near = elementNear(type, sign ? -value : value);
    return nudge(type, near, drawOffset(choices));
  }
  case 1: // The product of two is often a tie.
    return drawScaled(type, (format.fractionBits + 1) / 2, 4, choices);
  case 2:
    return drawScaled(type, format.fractionBits, std::min(format.bias, 30),
                      choices);
  case 3: // A subnormal.
    return {sign | (choices.bits() & lowBits(format.fractionBits))};
  default: // A NaN with a payload, quiet or signalling.
    return {sign | topMagnitude(format) |
            (choices.bits() & lowBits(format.fractionBits))};
  }
}

Element drawElement(ElementType type, Choices &choices) {
  switch (choices.weighted(policy.elements.kind)) {
  case 0:
    return drawOrdinary(type, choices);
  case 1:
    return specialElement(type, choices.bits());
  case 2: {
    Element special = specialElement(type, choices.bits());
    return nudge(type, special, choices.pick({1, -1, 2, -2}));
  }
  case 3:
    return {choices.bits() & lowBits(type.width)};
  default:
    if (type.isFloat())
      return drawUnusualFloat(type, choices);
    Wide value = drawIntegerMagnitude(type.width, choices);
    value *= drawSign(choices);
    return type.fromInteger(value + drawOffset(choices));
  }
}

static Wide relatedInteger(ElementType type, Element element,
                           Choices &choices) {
  Wide other = type.toInteger(element);
  Wide half = powerOfTwo(type.width - 1);
  Wide limit = choices.pick<Wide>({half - 1, -half, 2 * half - 1});
  switch (choices.weighted(policy.elements.integerRelation)) {
  case 0:
    return other;
  case 1:
    return -other;
  case 2:
    return limit - other;
  case 3:
    return limit + other;
  case 4:
    return other == 0 ? limit : limit / other;
  case 5:
    return type.width - other;
  case 6: { // A quotient that is whole, or a tie.
    Wide multiple = other * choices.between(-4, 4);
    return multiple +
           (choices.percent(policy.elements.tiedQuotient) ? other / 2 : 0);
  }
  case 7:
    return other / choices.pick({2, -2, 3, 4});
  default: // What a shift by it keeps or loses.
    auto amount = static_cast<unsigned>(element.bits % type.width);
    return choices.pick<Wide>(
        {powerOfTwo(amount), powerOfTwo(amount) / 2, limit >> amount});
  }
}

static double relatedFloat(const FloatFormat &format, double other,
                           Choices &choices) {
  int sign = drawSign(choices);
  double limit = choices.pick(
      {format.largest(), format.smallestNormal(), format.decode(1), 1.0});
  switch (choices.weighted(policy.elements.floatRelation)) {
  case 0:
    return other;
  case 1:
    return -other;
  case 2: { // Their sum is a tie.
    int exponent = std::isnormal(other) ? std::ilogb(other) : 0;
    return std::ldexp(sign * choices.pick({0.5, 1.5, 0.25}),
                      exponent - static_cast<int>(format.fractionBits));
  }
  case 3:
    return sign * limit / other;
  case 4:
    return sign * other / limit;
  case 5:
    return sign * limit - other;
  default:
    return sign * other * choices.pick({2.0, 0.5, 3.0, 1.5});
  }
}

Element drawRelated(ElementType type, Element other, Choices &choices) {
  Element related =
      type.isFloat()
          ? elementNear(
                type, relatedFloat(*type.format, type.toDouble(other), choices))
          : type.fromInteger(relatedInteger(type, other, choices));
  return nudge(type, related,
               choices.percent(policy.elements.relatedIsNudged)
                   ? drawOffset(choices)
                   : 0);
}

} // namespace foldcheck::generators
