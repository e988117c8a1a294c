// Float arithmetic as formulas over bits. Z3's own theory of floats lacks most
// small formats, and it evaluates with other code than it solves with, so no
// test of values could vouch for its proofs.

#ifndef FOLDCHECK_ORACLE_SMT_REAL_H
#define FOLDCHECK_ORACLE_SMT_REAL_H

#include "Integer.h"

namespace foldcheck::oracle::smt {

/// What a `double` is in a meaning: the value of a float in any format, or a
/// result that is yet to be rounded.
struct Real {
  /// At most one of the first three holds.
  Bool isNan, isInfinite, isZero, isNegative;
  /// Of any other value: the power of two of its leading one, and its bits from
  /// that one on. In a result, the last bit is set if any later one would be.
  Bits exponent, significand;

  /// A format that holds the value, and its bits there but for the sign. They
  /// spare the solver a rounding that changes nothing.
  struct Stored {
    const FloatFormat *format;
    Bits magnitude;
  };
  std::optional<Stored> stored;

  static Real of(const Bits &bits, const FloatFormat &format);
  static Real of(double value, const FloatFormat &format);
  static Real of(const Integer &value);

  Bool isFinite() const { return !isNan && !isInfinite; }
  Real withSign(const Bool &negative) const;
  Real operator-() const { return withSign(!isNegative); }
  Real magnitude() const { return withSign(truth(false)); }
  /// The nearest whole number in that direction.
  Real whole(Rounding rounding) const;
  /// A whole number that is no NaN, held within +-2^`bits`.
  Integer toInteger(unsigned bits) const;
};

struct Encoded {
  Bits bits;
  Bool isNan;
  /// The format has no encoding for the outcome.
  Bool isMissing;
};

/// As FloatFormat::encode.
Encoded encode(const Real &value, const FloatFormat &format,
               Rounding rounding = Rounding::NearestEven);
Bool isNanIn(const Bits &bits, const FloatFormat &format);

// The operands of these are exact. The result has enough bits to be rounded
// to `format`.
Real sum(const Real &a, const Real &b, const FloatFormat &format);
Real quotient(const Real &a, const Real &b, const FloatFormat &format);
Real squareRoot(const Real &a, const FloatFormat &format);
/// Exact itself.
Real product(const Real &a, const Real &b);

// A NaN is unordered, and the zeros are equal.
Bool operator<(const Real &a, const Real &b);
Bool operator==(const Real &a, const Real &b);
inline Bool operator>(const Real &a, const Real &b) { return b < a; }
inline Bool operator<=(const Real &a, const Real &b) { return a < b || a == b; }
inline Bool operator>=(const Real &a, const Real &b) { return b <= a; }

Real choose(const Bool &condition, const Real &a, const Real &b);
/// NaN wins, and -0 is below +0.
Real ieeeMaximum(const Real &a, const Real &b);
inline Real ieeeMinimum(const Real &a, const Real &b) {
  return -ieeeMaximum(-a, -b);
}

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_REAL_H
