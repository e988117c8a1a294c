// One number, and its type.

#ifndef FOLDCHECK_ORACLE_ELEMENT_H
#define FOLDCHECK_ORACLE_ELEMENT_H

#include "FloatFormat.h"

#include "mlir/IR/Types.h"

#include <string>

namespace foldcheck::oracle {

/// Holds every signed and unsigned 64-bit value.
__extension__ using Wide = __int128;

struct Element {
  /// How much of the element the dialects fix.
  enum class State : uint8_t {
    Known,
    Poison,
    AnyNan,  ///< A computed NaN: sign and payload are open.
    AnySign, ///< A float that took its sign from a computed NaN.
    NanBits, ///< An integer with a computed NaN's bits; `bits` has the ones
             ///< that every such NaN sets.
    Unknown, ///< Computed from any of the last three's open bits.
  };

  uint64_t bits = 0; ///< Zero-extended.
  State state = State::Known;

  static Element poison() { return {0, State::Poison}; }
  bool isKnown() const { return state == State::Known; }
  bool isPoison() const { return state == State::Poison; }
  bool operator==(const Element &) const = default;
};

struct ElementType {
  /// As wide as `width`, since Valgrind takes padding for an unset value.
  enum class Kind : unsigned { Signless, Signed, Unsigned, Index, Float };

  Kind kind = Kind::Signless;
  unsigned width = 1;
  const FloatFormat *format = nullptr; ///< Set for floats.

  /// The element type of a scalar, vector, tensor or TOSA shape type. A
  /// quantized type gives its storage, and an index has 64 bits. Nothing for a
  /// composite type, or one that the oracle lacks.
  static std::optional<ElementType> of(mlir::Type type);
  static ElementType ofFormat(const FloatFormat &format) {
    return {Kind::Float, format.width(), &format};
  }

  ElementType withIndexWidth(unsigned bits) const {
    return kind == Kind::Index ? ElementType{kind, bits} : *this;
  }

  bool isFloat() const { return kind == Kind::Float; }
  bool isBool() const { return kind == Kind::Signless && width == 1; }
  bool operator==(const ElementType &) const = default;

  /// Integers read as signed, unless they are unsigned or bool.
  Wide toInteger(Element element) const;
  Wide minInteger() const;
  Wide maxInteger() const;
  /// Keeps the low bits.
  Element fromInteger(Wide value) const;

  double toDouble(Element element) const {
    return format->decode(element.bits);
  }
  bool isNan(Element element) const;

  /// Whether `candidate` is bit for bit a value that `reference` stands for.
  /// Poison stands for every value, and no value stands for poison.
  bool matches(Element reference, Element candidate) const;

  /// "i8"
  std::string str() const;
  /// "630", "-0.0", "poison"; floats in the fewest digits that tell them apart.
  std::string formatValue(Element element) const;
  /// "630 (0x00000276)"
  std::string formatWithBits(Element element) const;
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_ELEMENT_H
