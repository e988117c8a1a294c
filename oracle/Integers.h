// Rules for signless integers that several dialects share.

#ifndef FOLDCHECK_ORACLE_INTEGERS_H
#define FOLDCHECK_ORACLE_INTEGERS_H

#include "Elementwise.h"

namespace foldcheck::oracle {

inline bool fitsSigned(Wide value, unsigned width) {
  Wide limit = Wide{1} << (width - 1);
  return -limit <= value && value < limit;
}

/// Wraps, unless a flag forbids losing the signed or the unsigned value.
inline Element wrapOrPoison(Lane &x, Wide ifSigned, Wide ifUnsigned,
                            bool keepsSigned, bool keepsUnsigned) {
  unsigned width = x.resultType.width;
  if ((keepsSigned && !fitsSigned(ifSigned, width)) ||
      (keepsUnsigned && ifUnsigned >> width != 0))
    return Element::poison();
  return x.wrap(ifSigned);
}

/// All 128 bits; the top one may show as a sign.
inline Wide unsignedProduct(Lane &x) {
  Wide product;
  __builtin_mul_overflow(x.asUnsigned(0), x.asUnsigned(1), &product);
  return product;
}

inline Element lowOrHighHalf(Lane &x, Wide product) {
  return x.wrap(x.result == 0 ? product : product >> x.width());
}

inline bool shiftsTooFar(Lane &x) { return x[1].bits >= x.width(); }

using DivisionRule = Element (*)(Lane &, Wide dividend, Wide divisor);

/// A divisor of zero is undefined, and so is the least value over -1 if that
/// `overflows`. A poison dividend gives poison, unless it may be that value.
Meaning division(bool isSigned, DivisionRule rule, bool overflows = true);

inline Element truncatedQuotient(Lane &x, Wide a, Wide b) {
  return x.wrap(a / b);
}

inline Element floorQuotient(Lane &x, Wide a, Wide b) {
  return x.wrap(a / b - (a % b != 0 && (a < 0) != (b < 0)));
}

inline Element ceilingQuotient(Lane &x, Wide a, Wide b) {
  return x.wrap(a / b + (a % b != 0 && (a < 0) == (b < 0)));
}

inline Element truncatedRemainder(Lane &x, Wide a, Wide b) {
  return x.wrap(a % b);
}

/// Compares inputs 0 and 1 by one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt
/// and uge. Any other predicate is unsupported.
Element compareIntegers(Lane &x, llvm::StringRef predicate);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_INTEGERS_H
