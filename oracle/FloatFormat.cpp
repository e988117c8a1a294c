#include "FloatFormat.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace foldcheck::oracle {

static constexpr FloatFormat formats[] = {
    {"f32", 8, 23, 127},
    {"f64", 11, 52, 1023},
    {"f16", 5, 10, 15},
    {"bf16", 8, 7, 127},
    {"tf32", 8, 10, 127},
    {"f8E4M3FN", 4, 3, 7, NonFinite::NanAllOnes},
    {"f8E5M2", 5, 2, 15},
    {"f8E4M3", 4, 3, 7},
    {"f8E3M4", 3, 4, 3},
    {"f8E5M2FNUZ", 5, 2, 16, NonFinite::NanNegativeZero},
    {"f8E4M3FNUZ", 4, 3, 8, NonFinite::NanNegativeZero},
    {"f8E4M3B11FNUZ", 4, 3, 11, NonFinite::NanNegativeZero},
    {"f8E8M0FNU", 8, 0, 127, NonFinite::NanAllOnes, false, false},
    {"f6E2M3FN", 2, 3, 1, NonFinite::None},
    {"f6E3M2FN", 3, 2, 3, NonFinite::None},
    {"f4E2M1FN", 2, 1, 1, NonFinite::None},
};

llvm::ArrayRef<FloatFormat> FloatFormat::all() { return formats; }
const FloatFormat &FloatFormat::f32() { return formats[0]; }
const FloatFormat &FloatFormat::f64() { return formats[1]; }

const FloatFormat *FloatFormat::named(llvm::StringRef name) {
  for (const FloatFormat &format : formats)
    if (format.name == name)
      return &format;
  return nullptr;
}

static uint64_t lowBits(unsigned count) { return (uint64_t{1} << count) - 1; }

static uint64_t magnitudeMask(const FloatFormat &format) {
  return lowBits(format.exponentBits + format.fractionBits);
}

static uint64_t topExponent(const FloatFormat &format) {
  return lowBits(format.exponentBits) << format.fractionBits;
}

static uint64_t largestMagnitude(const FloatFormat &format) {
  if (format.hasInfinity())
    return topExponent(format) - 1;
  return magnitudeMask(format) - (format.nonFinite == NonFinite::NanAllOnes);
}

/// Positive and quiet, with no payload, where the format has a choice.
static std::optional<uint64_t> canonicalNan(const FloatFormat &format) {
  switch (format.nonFinite) {
  case NonFinite::Ieee:
    return topExponent(format) | uint64_t{1} << (format.fractionBits - 1);
  case NonFinite::NanAllOnes:
    return magnitudeMask(format);
  case NonFinite::NanNegativeZero:
    return format.signMask();
  case NonFinite::None:
    break;
  }
  return std::nullopt;
}

static uint64_t withSign(const FloatFormat &format, bool negative,
                         uint64_t magnitude) {
  if (magnitude == 0 && format.nonFinite == NonFinite::NanNegativeZero)
    return 0;
  return negative ? magnitude | format.signMask() : magnitude;
}

/// NaN stands in for infinity in a format without it.
static std::optional<uint64_t> infinityIn(const FloatFormat &format,
                                          bool negative) {
  if (format.hasInfinity())
    return withSign(format, negative, topExponent(format));
  return canonicalNan(format);
}

bool FloatFormat::isNan(uint64_t bits) const {
  if (nonFinite == NonFinite::NanNegativeZero)
    return bits == signMask();
  return (bits & magnitudeMask(*this)) >
         largestMagnitude(*this) + hasInfinity();
}

bool FloatFormat::isSignalling(uint64_t bits) const {
  return hasInfinity() && isNan(bits) && !(bits >> (fractionBits - 1) & 1);
}

bool FloatFormat::isSubnormal(uint64_t bits) const {
  uint64_t magnitude = bits & magnitudeMask(*this);
  return magnitude != 0 && magnitude <= lowBits(fractionBits);
}

double FloatFormat::largest() const { return decode(largestMagnitude(*this)); }

double FloatFormat::smallestNormal() const {
  return decode(hasZero ? uint64_t{1} << fractionBits : 0);
}

double FloatFormat::decode(uint64_t bits) const {
  if (this == &f32())
    return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (this == &f64())
    return std::bit_cast<double>(bits);
  if (isNan(bits))
    return std::numeric_limits<double>::quiet_NaN();

  uint64_t magnitude = bits & magnitudeMask(*this);
  double value = std::numeric_limits<double>::infinity();
  if (magnitude <= largestMagnitude(*this)) {
    int field = static_cast<int>(magnitude >> fractionBits);
    bool isNormal = field != 0 || !hasZero;
    uint64_t significand = (magnitude & lowBits(fractionBits)) |
                           uint64_t{isNormal} << fractionBits;
    int scale = (isNormal ? field : 1) - bias - static_cast<int>(fractionBits);
    value = static_cast<double>(significand) *
            std::bit_cast<double>(static_cast<uint64_t>(scale + 1023) << 52);
  }
  return bits & signMask() ? -value : value;
}

/// Whether a magnitude goes up, given the bits kept and those dropped.
static bool roundsAway(Rounding rounding, bool negative, uint64_t kept,
                       uint64_t dropped, uint64_t half) {
  switch (rounding) {
  case Rounding::NearestEven:
    return dropped > half || (dropped == half && (kept & 1));
  case Rounding::NearestAway:
    return dropped >= half;
  case Rounding::Downward:
    return dropped != 0 && negative;
  case Rounding::Upward:
    return dropped != 0 && !negative;
  case Rounding::TowardZero:
    break;
  }
  return false;
}

std::optional<uint64_t> FloatFormat::encode(double value,
                                            Rounding rounding) const {
  if (std::isnan(value))
    return canonicalNan(*this);
  auto raw = std::bit_cast<uint64_t>(value);
  if (this == &f64())
    return raw;
  if (this == &f32() && rounding == Rounding::NearestEven)
    return std::bit_cast<uint32_t>(static_cast<float>(value));

  bool negative = std::signbit(value);
  if ((negative && !hasSign) || (value == 0 && !hasZero))
    return std::nullopt;
  if (std::isinf(value))
    return infinityIn(*this, negative);

  int field = static_cast<int>(raw >> 52 & 0x7ff);
  int exponent = std::max(field, 1) - 1023;
  uint64_t significand = (raw & lowBits(52)) | uint64_t{field != 0} << 52;
  int keptExponent = hasZero ? std::max(exponent, 1 - bias) : exponent;
  unsigned shift = std::min(63U, 52 - fractionBits + (keptExponent - exponent));
  uint64_t kept = significand >> shift;
  kept += roundsAway(rounding, negative, kept, significand & lowBits(shift),
                     uint64_t{1} << (shift - 1));

  // The leading one of `kept`, or its carry, completes the exponent field.
  int64_t magnitude = (int64_t{keptExponent + bias - 1} << fractionBits) +
                      static_cast<int64_t>(kept);
  if (magnitude < 0)
    return std::nullopt;
  if (static_cast<uint64_t>(magnitude) <= largestMagnitude(*this))
    return withSign(*this, negative, magnitude);
  if (roundsAway(rounding, negative, 0, /*dropped=*/3, /*half=*/2))
    return infinityIn(*this, negative);
  return withSign(*this, negative, largestMagnitude(*this));
}

std::optional<uint64_t> FloatFormat::next(uint64_t bits, bool upward) const {
  if (isNan(bits))
    return std::nullopt;
  uint64_t magnitude = bits & magnitudeMask(*this);
  bool negative = bits & signMask();
  if (magnitude == 0) {
    if (!upward && !hasSign)
      return std::nullopt;
    return withSign(*this, !upward, 1);
  }
  if (negative == upward)
    return withSign(*this, negative, magnitude - 1);
  if (magnitude >= largestMagnitude(*this) + hasInfinity())
    return std::nullopt;
  return withSign(*this, negative, magnitude + 1);
}

} // namespace foldcheck::oracle
