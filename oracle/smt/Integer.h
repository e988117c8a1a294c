// Whole numbers as formulas.

#ifndef FOLDCHECK_ORACLE_SMT_INTEGER_H
#define FOLDCHECK_ORACLE_SMT_INTEGER_H

#include "../Element.h"

#include <z3++.h>

namespace foldcheck::oracle::smt {

using Bool = z3::expr;
using Bits = z3::expr;

/// The one context of this process.
z3::context &context();

inline Bool truth(bool value) { return context().bool_val(value); }
inline Bits constant(uint64_t value, unsigned width) {
  return context().bv_val(value, width);
}
inline unsigned widthOf(const Bits &bits) { return bits.get_sort().bv_size(); }
inline Bool isSet(const Bits &bits, unsigned bit) {
  return bits.extract(bit, bit) == 1;
}
inline Bits bitOf(const Bool &value) {
  return ite(value, constant(1, 1), constant(0, 1));
}
/// Keeps the low bits, or adds zeros above.
Bits resized(const Bits &bits, unsigned width);

// Most values are never poison. These keep such a flag a plain `false`.
Bool either(const Bool &a, const Bool &b);
Bool both(const Bool &a, const Bool &b);
Bool negation(const Bool &a);
z3::expr choose(const Bool &condition, const z3::expr &a, const z3::expr &b);

/// A number that never overflows, as `Wide` is in a meaning: each result has as
/// many bits as it needs.
class Integer {
public:
  Integer(Wide value);
  static Integer ofSigned(const Bits &bits) { return {bits, Tag()}; }
  static Integer ofUnsigned(const Bits &bits) { return {zext(bits, 1), Tag()}; }
  /// By the type's own signedness.
  static Integer of(const Bits &bits, ElementType type) {
    return type.minInteger() < 0 ? ofSigned(bits) : ofUnsigned(bits);
  }

  unsigned width() const { return widthOf(bits); }
  /// In two's complement.
  Bits low(unsigned count) const;
  Bool isWithin(Wide least, Wide most) const;
  Bool fits(ElementType type) const {
    return isWithin(type.minInteger(), type.maxInteger());
  }
  /// Times 2^amount, for an amount in 0..most.
  Integer shiftedLeft(const Integer &amount, unsigned most) const;
  /// Over 2^amount and rounded down, for an amount that is not negative.
  Integer shiftedRight(const Integer &amount) const;

private:
  struct Tag {};
  Integer(Bits bits, Tag) : bits(std::move(bits)) {}

  Bits bits;
};

Integer operator+(const Integer &a, const Integer &b);
Integer operator-(const Integer &a, const Integer &b);
Integer operator*(const Integer &a, const Integer &b);
/// These two truncate, and give anything for a divisor of zero.
Integer operator/(const Integer &a, const Integer &b);
Integer operator%(const Integer &a, const Integer &b);
Bool operator==(const Integer &a, const Integer &b);
Bool operator<(const Integer &a, const Integer &b);
inline Integer operator-(const Integer &a) { return 0 - a; }
inline Bool operator!=(const Integer &a, const Integer &b) { return !(a == b); }
inline Bool operator>(const Integer &a, const Integer &b) { return b < a; }
inline Bool operator<=(const Integer &a, const Integer &b) { return !(b < a); }
inline Bool operator>=(const Integer &a, const Integer &b) { return !(a < b); }

Integer choose(const Bool &condition, const Integer &a, const Integer &b);
inline Integer oneIf(const Bool &holds) {
  return Integer::ofUnsigned(bitOf(holds));
}
inline Integer maximum(const Integer &a, const Integer &b) {
  return choose(a < b, b, a);
}
inline Integer minimum(const Integer &a, const Integer &b) {
  return choose(a < b, a, b);
}
inline Integer magnitudeOf(const Integer &a) { return choose(a < 0, -a, a); }

Integer leadingZeros(const Bits &bits);

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_INTEGER_H
