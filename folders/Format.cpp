#include "Format.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APFloat.h"

#include <array>
#include <cstring>

using namespace mlir;
using llvm::RoundingMode;

namespace foldcheck::folders {

static_assert(std::endian::native == std::endian::little,
              "raw buffers are read as little-endian");

static constexpr int doubleFractionBits = 52;
static constexpr int doubleBias = 1023;

static double powerOfTwo(int exponent) {
  return std::bit_cast<double>(Bits(exponent + doubleBias)
                               << doubleFractionBits);
}

double FloatLayout::decode(Bits bits) const {
  if (width == 64)
    return std::bit_cast<double>(bits);
  Bits magnitude = bits & ~signBit;
  double sign = bits & signBit ? -1 : 1;
  if (hasInfinity && magnitude == largest + 1)
    return sign * HUGE_VAL;
  if (magnitude > largest || (hasNaN && bits == nan))
    return NAN;
  // The exponent field counts from the subnormals, where the format has them.
  Bits implicitBit = Bits(1) << (precision - 1);
  int binade = int(magnitude >> (precision - 1)) - hasZero;
  Bits significand = magnitude % implicitBit + (binade < 0 ? 0 : implicitBit);
  return sign * double(significand) *
         powerOfTwo(minExponent + std::max(binade, 0) - (precision - 1));
}

/// Whether `mode` only ever lowers the magnitude of a number of this sign.
static bool truncates(RoundingMode mode, bool negative) {
  return mode == RoundingMode::TowardZero ||
         mode == (negative ? RoundingMode::TowardPositive
                           : RoundingMode::TowardNegative);
}

/// Drops a magnitude's low bits, after adding just enough for those that should
/// round up to carry.
static Bits dropBits(Bits magnitude, int count, RoundingMode mode,
                     bool negative) {
  Bits unit = Bits(1) << count;
  if (mode == RoundingMode::NearestTiesToAway)
    magnitude += unit / 2;
  else if (mode == RoundingMode::NearestTiesToEven)
    magnitude += unit / 2 - !(magnitude & unit);
  else if (!truncates(mode, negative))
    magnitude += unit - 1;
  return magnitude >> count;
}

std::optional<Bits> FloatLayout::encode(double value, RoundingMode mode) const {
  if (std::isnan(value) || (std::isinf(value) && !hasInfinity))
    return hasNaN ? std::optional(nan) : std::nullopt;
  if (width == 64)
    return std::bit_cast<Bits>(value);
  bool negative = std::signbit(value);
  if (negative && !signBit)
    return std::nullopt;
  // Without a zero, only what rounds up to the least value has an encoding.
  if (double least = powerOfTwo(minExponent); !hasZero && value < least)
    return encode(2 * value >= least ? 2 * value : -1, mode) == Bits(1)
               ? std::optional<Bits>(0)
               : std::nullopt;
  Bits sign = negative ? signBit : 0;
  if (std::isinf(value))
    return sign | (largest + 1);

  Bits raw = std::bit_cast<Bits>(std::abs(value));
  Bits implicitBit = Bits(1) << doubleFractionBits;
  Bits significand = raw % implicitBit + (raw < implicitBit ? 0 : implicitBit);
  int binade = int(raw >> doubleFractionBits) - doubleBias - minExponent;
  int dropped =
      std::min(doubleFractionBits - (precision - 1) + std::max(-binade, 0), 63);
  Bits kept = dropBits(significand, dropped, mode, negative);
  // The implicit bit, and a carry out of it, add to the exponent field.
  Bits magnitude =
      (Bits(std::max(binade, 0)) << (precision - 1)) + kept - !hasZero;

  if (magnitude <= largest)
    return magnitude == 0 && !hasNegativeZero ? 0 : sign | magnitude;
  if (truncates(mode, negative))
    return sign | largest;
  if (!hasNaN)
    return std::nullopt;
  return hasInfinity ? sign | (largest + 1) : nan;
}

std::optional<double> FloatLayout::round(double value) const {
  std::optional<Bits> bits = encode(value);
  return bits ? std::optional(decode(*bits)) : std::nullopt;
}

static FloatLayout describe(const llvm::fltSemantics &semantics) {
  auto bitsOf = [](const APFloat &value) {
    return value.bitcastToAPInt().getZExtValue();
  };
  FloatLayout layout{};
  layout.width = APFloat::semanticsSizeInBits(semantics);
  layout.precision = int(APFloat::semanticsPrecision(semantics));
  layout.minExponent = APFloat::semanticsMinExponent(semantics);
  layout.hasInfinity = APFloat::semanticsHasInf(semantics);
  layout.hasNaN = APFloat::semanticsHasNaN(semantics);
  layout.hasZero = APFloat::semanticsHasZero(semantics);
  if (APFloat::semanticsHasSignedRepr(semantics))
    layout.signBit = Bits(1) << (layout.width - 1);
  layout.largest = bitsOf(APFloat::getLargest(semantics));
  if (layout.hasNaN)
    layout.nan = bitsOf(APFloat::getQNaN(semantics));
  layout.hasNegativeZero = layout.signBit && layout.nan != layout.signBit;
  return layout;
}

static const FloatLayout &layoutOf(FloatType type) {
  static const auto layouts = [] {
    std::array<FloatLayout, APFloat::S_MaxSemantics + 1> all{};
    for (auto [index, layout] : llvm::enumerate(all)) {
      auto &semantics = APFloat::EnumToSemantics(APFloat::Semantics(index));
      if (APFloat::semanticsSizeInBits(semantics) <= 64)
        layout = describe(semantics);
    }
    return all;
  }();
  return layouts[APFloat::SemanticsToEnum(type.getFloatSemantics())];
}

std::optional<Format> Format::of(Type type) {
  type = getElementTypeOrSelf(type);
  Format format;
  if (auto integer = dyn_cast<IntegerType>(type))
    format = {integer.getWidth(),
              !integer.isUnsigned() && integer.getWidth() > 1};
  else if (isa<IndexType, tosa::shapeType>(type))
    format = {IndexType::kInternalStorageBitWidth};
  else if (auto real = dyn_cast<FloatType>(type))
    format = {real.getWidth(), true, &layoutOf(real)};
  else if (auto quantized = dyn_cast<quant::QuantizedType>(type);
           quantized && isa<IntegerType>(quantized.getStorageType()))
    format = {quantized.getStorageTypeIntegralWidth(), quantized.isSigned()};
  if (format.width < 1 || format.width > 64)
    return std::nullopt;
  return format;
}

bool Format::holds(const Format &other) const {
  if (!isFloat())
    return !other.isFloat() && min() <= other.min() && other.max() <= max();
  double largest = floats->decode(floats->largest);
  if (!other.isFloat())
    return floats->hasZero &&
           int(other.width - other.isSigned) <= floats->precision &&
           double(std::max(other.max(), -other.min())) <= largest;
  const FloatLayout &wide = *floats, &part = *other.floats;
  return wide.precision >= part.precision &&
         wide.minExponent - wide.precision <=
             part.minExponent - part.precision &&
         largest >= part.decode(part.largest) &&
         wide.hasInfinity >= part.hasInfinity && wide.hasNaN >= part.hasNaN &&
         wide.hasZero >= part.hasZero &&
         wide.hasNegativeZero >= part.hasNegativeZero;
}

template <typename Stored, typename Lane>
static void loadAs(const char *from, int64_t count, Lane *lanes) {
  for (int64_t i = 0; i < count; ++i) {
    Stored element;
    std::memcpy(&element, from + i * sizeof(Stored), sizeof(Stored));
    lanes[i] = element;
  }
}

template <typename Signed, typename Lane>
static void loadIntegers(bool isSigned, const char *from, int64_t count,
                         Lane *lanes) {
  if (isSigned)
    return loadAs<Signed>(from, count, lanes);
  loadAs<std::make_unsigned_t<Signed>>(from, count, lanes);
}

static Bits loadBits(const Format &format, const char *from, int64_t index) {
  Bits bits = 0;
  for (int64_t byte = 0, size = format.bytes(); byte < size; ++byte)
    bits |= Bits(uint8_t(from[index * size + byte])) << (8 * byte);
  return bits & format.mask();
}

static void storeBits(const Format &format, Bits bits, char *to,
                      int64_t index) {
  bits &= format.mask();
  for (int64_t byte = 0, size = format.bytes(); byte < size; ++byte)
    to[index * size + byte] = char(bits >> (8 * byte));
}

template <typename Lane>
void Format::load(const char *from, int64_t count, Lane *lanes) const {
  if constexpr (std::is_same_v<Lane, double>) {
    if (floats->width == 32)
      return loadAs<float>(from, count, lanes);
    if (floats->width == 64)
      return loadAs<double>(from, count, lanes);
    for (int64_t i = 0; i < count; ++i)
      lanes[i] = floats->decode(loadBits(*this, from, i));
  } else {
    bool extendSign = isSigned && !std::is_same_v<Lane, Bits>;
    switch (width) {
    case 8:
      return loadIntegers<int8_t>(extendSign, from, count, lanes);
    case 16:
      return loadIntegers<int16_t>(extendSign, from, count, lanes);
    case 32:
      return loadIntegers<int32_t>(extendSign, from, count, lanes);
    case 64:
      return loadIntegers<int64_t>(extendSign, from, count, lanes);
    default:
      Lane sign = extendSign ? Lane(1) << (width - 1) : 0;
      for (int64_t i = 0; i < count; ++i)
        lanes[i] = (Lane(loadBits(*this, from, i)) ^ sign) - sign;
    }
  }
}

template <typename Stored, typename Lane>
static bool storeAs(const Lane *lanes, int64_t count, char *to) {
  for (int64_t i = 0; i < count; ++i) {
    auto element = static_cast<Stored>(lanes[i]);
    if constexpr (std::is_floating_point_v<Stored>)
      if (std::isnan(element))
        element = std::numeric_limits<Stored>::quiet_NaN();
    std::memcpy(to + i * sizeof(Stored), &element, sizeof(Stored));
  }
  return true;
}

template <typename Lane>
bool Format::store(const Lane *lanes, int64_t count, char *to) const {
  if constexpr (std::is_same_v<Lane, double>) {
    if (floats->width == 32)
      return storeAs<float>(lanes, count, to);
    if (floats->width == 64)
      return storeAs<double>(lanes, count, to);
    for (int64_t i = 0; i < count; ++i) {
      std::optional<Bits> bits = floats->encode(lanes[i]);
      if (!bits)
        return false;
      storeBits(*this, *bits, to, i);
    }
  } else {
    switch (width) {
    case 8:
      return storeAs<uint8_t>(lanes, count, to);
    case 16:
      return storeAs<uint16_t>(lanes, count, to);
    case 32:
      return storeAs<uint32_t>(lanes, count, to);
    case 64:
      return storeAs<uint64_t>(lanes, count, to);
    default:
      for (int64_t i = 0; i < count; ++i)
        storeBits(*this, Bits(lanes[i]), to, i);
    }
  }
  return true;
}

template void Format::load(const char *, int64_t, double *) const;
template void Format::load(const char *, int64_t, int64_t *) const;
template void Format::load(const char *, int64_t, Int128 *) const;
template void Format::load(const char *, int64_t, Bits *) const;
template bool Format::store(const double *, int64_t, char *) const;
template bool Format::store(const int64_t *, int64_t, char *) const;
template bool Format::store(const Int128 *, int64_t, char *) const;
template bool Format::store(const Bits *, int64_t, char *) const;

} // namespace foldcheck::folders
