// Real arithmetic that is rounded only once.
//
// Each function gives a double that rounds to nearest in `format` just as the
// exact result does. For f64 that is the rounded result. For a narrower format
// it is the result rounded to odd, with at least two bits to spare.

#ifndef FOLDCHECK_ORACLE_EXACT_H
#define FOLDCHECK_ORACLE_EXACT_H

#include "Element.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <mpfr.h>

namespace foldcheck::oracle::exact {

using UnaryFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
using BinaryFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

double integer(const FloatFormat &format, Wide value);
double sum(const FloatFormat &format, double a, double b);
double product(const FloatFormat &format, double a, double b);
double quotient(const FloatFormat &format, double a, double b);
double fusedMultiplyAdd(const FloatFormat &format, double a, double b,
                        double c);
double integerPower(const FloatFormat &format, double base, int64_t power);
double apply(const FloatFormat &format, UnaryFunction function, double x);
double apply(const FloatFormat &format, BinaryFunction function, double x,
             double y);
/// Any other function. `truncate` sets its argument to the value, rounded
/// toward zero at that argument's precision, and gives nonzero if that lost
/// anything.
double viaOdd(const FloatFormat &format,
              llvm::function_ref<int(mpfr_ptr)> truncate);

// Functions that MPFR lacks, or defines in another way.
int reciprocalSquareRoot(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);
int sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);

/// The nearest integer, ties to even, whatever the host's rounding mode.
double roundToEven(double x);

} // namespace foldcheck::oracle::exact

#endif // FOLDCHECK_ORACLE_EXACT_H
