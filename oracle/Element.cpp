#include "Element.h"

#include "Traits.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>
#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

template <typename MlirType>
static std::pair<TypeID, const FloatFormat *> formatOfType(StringRef name) {
  return {TypeID::get<MlirType>(), FloatFormat::named(name)};
}

static std::optional<ElementType> ofScalar(Type type) {
  using Kind = ElementType::Kind;
  if (auto integer = dyn_cast<IntegerType>(type)) {
    unsigned width = integer.getWidth();
    if (width == 0 || width > 64)
      return std::nullopt;
    if (integer.isSignless())
      return ElementType{Kind::Signless, width};
    return ElementType{integer.isSigned() ? Kind::Signed : Kind::Unsigned,
                       width};
  }
  if (isa<IndexType>(type))
    return ElementType{Kind::Index, 64};

  static const std::pair<TypeID, const FloatFormat *> floats[] = {
      formatOfType<Float32Type>("f32"),
      formatOfType<Float16Type>("f16"),
      formatOfType<BFloat16Type>("bf16"),
      formatOfType<Float64Type>("f64"),
      formatOfType<FloatTF32Type>("tf32"),
      formatOfType<Float8E4M3FNType>("f8E4M3FN"),
      formatOfType<Float8E5M2Type>("f8E5M2"),
      formatOfType<Float8E4M3Type>("f8E4M3"),
      formatOfType<Float8E3M4Type>("f8E3M4"),
      formatOfType<Float8E5M2FNUZType>("f8E5M2FNUZ"),
      formatOfType<Float8E4M3FNUZType>("f8E4M3FNUZ"),
      formatOfType<Float8E4M3B11FNUZType>("f8E4M3B11FNUZ"),
      formatOfType<Float8E8M0FNUType>("f8E8M0FNU"),
      formatOfType<Float6E2M3FNType>("f6E2M3FN"),
      formatOfType<Float6E3M2FNType>("f6E3M2FN"),
      formatOfType<Float4E2M1FNType>("f4E2M1FN"),
  };
  for (auto [id, format] : floats)
    if (id == type.getTypeID())
      return ElementType::ofFormat(*format);

  auto quantized = dyn_cast<quant::QuantizedType>(type);
  if (!quantized || !isa<IntegerType>(quantized.getStorageType()))
    return std::nullopt;
  std::optional<ElementType> storage = ofScalar(quantized.getStorageType());
  if (storage)
    storage->kind = quantized.isSigned() ? Kind::Signless : Kind::Unsigned;
  return storage;
}

std::optional<ElementType> ElementType::of(Type type) {
  if (auto ranked = dyn_cast<RankedTensorType>(type))
    return ofScalar(ranked.getElementType());
  if (auto unranked = dyn_cast<UnrankedTensorType>(type))
    return ofScalar(unranked.getElementType());
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.isScalable() ? std::nullopt
                               : ofScalar(vector.getElementType());
  if (isa<tosa::shapeType>(type))
    return ElementType{Kind::Index, 64};
  if (std::optional<ElementType> scalar = ofScalar(type))
    return scalar;
  Type holder = holderOf(type);
  return holder == type ? std::nullopt : of(holder);
}

static bool readsAsUnsigned(ElementType type) {
  return type.kind == ElementType::Kind::Unsigned || type.isBool();
}

Wide ElementType::toInteger(Element element) const {
  if (readsAsUnsigned(*this))
    return element.bits;
  return llvm::SignExtend64(element.bits, width);
}

Wide ElementType::minInteger() const {
  return readsAsUnsigned(*this) ? 0 : -(Wide{1} << (width - 1));
}

Wide ElementType::maxInteger() const {
  return minInteger() + (Wide{1} << width) - 1;
}

Element ElementType::fromInteger(Wide value) const {
  return {static_cast<uint64_t>(value) &
          llvm::maskTrailingOnes<uint64_t>(width)};
}

bool ElementType::isNan(Element element) const {
  using State = Element::State;
  if (!isFloat() || element.isPoison() || element.state == State::Unknown)
    return false;
  return element.state == State::AnyNan || format->isNan(element.bits);
}

bool ElementType::matches(Element reference, Element candidate) const {
  using State = Element::State;
  if (candidate.isPoison())
    return reference.isPoison();
  switch (reference.state) {
  case State::Poison:
  case State::Unknown:
    return true;
  case State::AnyNan:
    return isNan(candidate);
  case State::AnySign:
    return (candidate.isKnown() || candidate.state == State::AnySign) &&
           ((reference.bits ^ candidate.bits) & ~format->signMask()) == 0;
  case State::NanBits: {
    // Below an IEEE exponent is a fraction, which no NaN leaves empty.
    uint64_t fraction = (reference.bits - 1) & ~reference.bits;
    if ((candidate.bits & reference.bits) != reference.bits)
      return false;
    return candidate.state == State::NanBits ||
           (candidate.isKnown() && (!fraction || (candidate.bits & fraction)));
  }
  case State::Known:
    break;
  }
  // A format with one NaN leaves nothing open about a computed one.
  return reference == candidate ||
         (isNan(reference) && isNan(candidate) && format->hasOneNan());
}

std::string ElementType::str() const {
  switch (kind) {
  case Kind::Float:
    return format->name.str();
  case Kind::Index:
    return "index";
  case Kind::Signed:
    return "si" + std::to_string(width);
  case Kind::Unsigned:
    return "ui" + std::to_string(width);
  case Kind::Signless:
    break;
  }
  return "i" + std::to_string(width);
}

static std::string shortestDecimal(const FloatFormat &format, uint64_t bits) {
  double value = format.decode(bits);
  if (std::isnan(value))
    return "nan";
  if (std::isinf(value))
    return value < 0 ? "-inf" : "inf";

  char buffer[32];
  auto print = [&](auto... arguments) {
    return std::string(
        buffer, std::to_chars(buffer, std::end(buffer), arguments...).ptr);
  };
  // 448 should not read as 450.
  if (value == std::trunc(value) && std::abs(value) < 1e10)
    return print(value, std::chars_format::fixed, 1);
  for (int digits = 0; digits < 17; ++digits) {
    std::string text = print(value, std::chars_format::scientific, digits);
    double parsed = 0;
    std::from_chars(text.data(), text.data() + text.size(), parsed);
    if (format.encode(parsed) == bits)
      return print(parsed, std::chars_format::general);
  }
  return print(value);
}

std::string ElementType::formatValue(Element element) const {
  switch (element.state) {
  case Element::State::Poison:
    return "poison";
  case Element::State::Unknown:
    return "unknown";
  case Element::State::NanBits:
    return "the bits of any nan";
  case Element::State::AnyNan:
    return "nan";
  case Element::State::AnySign:
    return "+-" + shortestDecimal(*format, element.bits & ~format->signMask());
  case Element::State::Known:
    break;
  }
  if (isFloat())
    return shortestDecimal(*format, element.bits);
  if (isBool())
    return element.bits ? "true" : "false";
  if (kind == Kind::Unsigned)
    return std::to_string(element.bits);
  return std::to_string(static_cast<int64_t>(toInteger(element)));
}

std::string ElementType::formatWithBits(Element element) const {
  if (element.state == Element::State::AnyNan)
    return "nan (any bits)";
  if (!element.isKnown())
    return formatValue(element);
  return formatValue(element) + " (0x" +
         llvm::utohexstr(element.bits, /*LowerCase=*/false, (width + 3) / 4) +
         ")";
}

} // namespace foldcheck::oracle
