// Real and complex numbers with so many digits that a short formula on them
// rounds as its exact value does.

#ifndef FOLDCHECK_STABLEHLO_MEANINGS_PRECISE_H
#define FOLDCHECK_STABLEHLO_MEANINGS_PRECISE_H

#include <foldcheck/oracle/Exact.h>

namespace foldcheck::stablehlo {

class Real {
public:
  /// Enough to add the least double to 1.
  static constexpr mpfr_prec_t precision = 1280;

  Real(double value = 0) {
    mpfr_init2(number, precision);
    mpfr_set_d(number, value, MPFR_RNDN);
  }
  Real(const Real &other) : Real() { *this = other; }
  Real &operator=(const Real &other) {
    if (this != &other)
      mpfr_set(number, other.number, MPFR_RNDN);
    return *this;
  }
  ~Real() { mpfr_clear(number); }

  Real apply(oracle::exact::UnaryFunction function) const {
    Real result;
    function(result.number, number, MPFR_RNDN);
    return result;
  }
  Real apply(oracle::exact::BinaryFunction function, const Real &other) const {
    Real result;
    function(result.number, number, other.number, MPFR_RNDN);
    return result;
  }
  Real operator-() const { return apply(mpfr_neg); }
  Real operator+(const Real &other) const { return apply(mpfr_add, other); }
  Real operator-(const Real &other) const { return apply(mpfr_sub, other); }
  Real operator*(const Real &other) const { return apply(mpfr_mul, other); }
  Real operator/(const Real &other) const { return apply(mpfr_div, other); }

  bool isZero() const { return mpfr_zero_p(number); }
  double approximate() const { return mpfr_get_d(number, MPFR_RNDN); }
  /// A double that rounds in `format` as this does.
  double in(const oracle::FloatFormat &format) const {
    return oracle::exact::viaOdd(format, [&](mpfr_ptr result) {
      return mpfr_set(result, number, MPFR_RNDZ);
    });
  }

private:
  mpfr_t number;
};

struct Complex {
  Real re, im;

  Complex operator-() const { return {-re, -im}; }
  Complex operator+(const Complex &z) const { return {re + z.re, im + z.im}; }
  Complex operator-(const Complex &z) const { return {re - z.re, im - z.im}; }
  Complex operator*(const Complex &z) const {
    return {re * z.re - im * z.im, re * z.im + im * z.re};
  }
  Complex operator/(const Real &x) const { return {re / x, im / x}; }
  Complex operator/(const Complex &z) const {
    return *this * z.conjugate() / (z.re * z.re + z.im * z.im);
  }

  bool isZero() const { return re.isZero() && im.isZero(); }
  Complex conjugate() const { return {re, -im}; }
  Complex timesI() const { return {-im, re}; }
  Real modulus() const { return re.apply(mpfr_hypot, im); }
  Complex exp() const {
    Real size = re.apply(mpfr_exp);
    return {size * im.apply(mpfr_cos), size * im.apply(mpfr_sin)};
  }
  Complex log() const {
    return {modulus().apply(mpfr_log), im.apply(mpfr_atan2, re)};
  }
  /// The principal one.
  Complex root(double degree) const {
    return isZero() ? Complex() : (log() / Real(degree)).exp();
  }
};

} // namespace foldcheck::stablehlo

#endif // FOLDCHECK_STABLEHLO_MEANINGS_PRECISE_H
