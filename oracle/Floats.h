// Rules for floats that several dialects share.

#ifndef FOLDCHECK_ORACLE_FLOATS_H
#define FOLDCHECK_ORACLE_FLOATS_H

#include "Elementwise.h"
#include "Exact.h"

#include <cmath>

namespace foldcheck::oracle {

/// The correctly rounded value of a function.
template <exact::UnaryFunction function>
Element roundedUnary(Lane &x) {
  return x.round(exact::apply(*x.resultType.format, function, x.real(0)));
}

template <exact::BinaryFunction function>
Element roundedBinary(Lane &x) {
  return x.round(
      exact::apply(*x.resultType.format, function, x.real(0), x.real(1)));
}

/// IEEE 754's maximum: NaN wins, and -0 is below +0.
inline double ieeeMaximum(double a, double b) {
  if (std::isnan(a) || std::isnan(b))
    return NAN;
  return a > b || (a == b && std::signbit(b)) ? a : b;
}

inline double ieeeMinimum(double a, double b) { return -ieeeMaximum(-a, -b); }

/// Whether a float has its sign bit set. It must not be a NaN's only encoding.
inline bool hasSignBit(Element element, ElementType type) {
  return element.bits & type.format->signMask();
}

/// Input 0 with its sign bit set as given, and all else kept. For raw rules.
Element withSignBit(Lane &x, bool negative);

/// Lets a zero result be the other zero when the operands hold both zeros.
FreedomCheck allowEitherOfTwoZeros(const Question &question);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_FLOATS_H
