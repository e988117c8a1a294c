#include "Exact.h"

#include "llvm/ADT/Hashing.h"

#include <array>
#include <bit>
#include <cmath>

namespace foldcheck::oracle::exact {

namespace {

/// An MPFR number of up to 64 bits that needs no heap.
class SmallNumber {
public:
  explicit SmallNumber(mpfr_prec_t precision) {
    mpfr_custom_init_set(number, MPFR_ZERO_KIND, 0, precision, limbs);
  }
  explicit SmallNumber(double value) : SmallNumber(mpfr_prec_t{53}) {
    mpfr_set_d(number, value, MPFR_RNDN);
  }
  SmallNumber(const SmallNumber &) = delete;
  operator mpfr_ptr() { return number; }

private:
  mp_limb_t limbs[64 / GMP_NUMB_BITS];
  mpfr_t number;
};

} // namespace

static bool isDouble(const FloatFormat &format) {
  return &format == &FloatFormat::f64();
}

/// Rounds to odd, given the nearest double and what the exact result adds.
static double toOdd(double nearest, double error) {
  auto bits = std::bit_cast<uint64_t>(nearest);
  if (error == 0 || !std::isfinite(error) || (bits & 1))
    return nearest;
  bool isBeyond = std::signbit(error) == std::signbit(nearest);
  return std::bit_cast<double>(isBeyond ? bits + 1 : bits - 1);
}

double viaOdd(const FloatFormat &format,
              llvm::function_ref<int(mpfr_ptr)> truncate) {
  mpfr_prec_t precision = format.fractionBits + 4;
  SmallNumber number(precision);
  mpfr_ptr result = number;
  if (truncate(result) != 0 && mpfr_min_prec(result) < precision) {
    if (mpfr_signbit(result))
      mpfr_nextbelow(result);
    else
      mpfr_nextabove(result);
  }
  return mpfr_get_d(result, MPFR_RNDN);
}

double integer(const FloatFormat &format, Wide value) {
  auto nearest = static_cast<double>(value);
  if (isDouble(format))
    return nearest;
  return toOdd(nearest,
               static_cast<double>(value - static_cast<Wide>(nearest)));
}

double sum(const FloatFormat &format, double a, double b) {
  double nearest = a + b;
  if (isDouble(format))
    return nearest;
  // Knuth's two-sum: the error of an addition is itself a double.
  double partOfB = nearest - a;
  return toOdd(nearest, (a - (nearest - partOfB)) + (b - partOfB));
}

double product(const FloatFormat &format, double a, double b) {
  double nearest = a * b;
  if (isDouble(format))
    return nearest;
  return toOdd(nearest, std::fma(a, b, -nearest));
}

double quotient(const FloatFormat &format, double a, double b) {
  double nearest = a / b;
  if (isDouble(format))
    return nearest;
  // The remainder of a rounded division is itself a double.
  return toOdd(nearest, std::fma(-nearest, b, a) / b);
}

double fusedMultiplyAdd(const FloatFormat &format, double a, double b,
                        double c) {
  return viaOdd(format, [&](mpfr_ptr result) {
    return mpfr_fma(result, SmallNumber(a), SmallNumber(b), SmallNumber(c),
                    MPFR_RNDZ);
  });
}

double integerPower(const FloatFormat &format, double base, int64_t power) {
  static_assert(sizeof(long) == sizeof(int64_t));
  return viaOdd(format, [&](mpfr_ptr result) {
    return mpfr_pow_si(result, SmallNumber(base), power, MPFR_RNDZ);
  });
}

/// A case is run several times, and edge values recur, so results are kept.
static double remembered(const FloatFormat &format, uintptr_t function,
                         double x, double y,
                         llvm::function_ref<double()> compute) {
  using Key = std::array<uint64_t, 4>;
  struct Entry {
    Key key;
    double value;
  };
  thread_local std::array<Entry, 2048> entries{};
  Key key = {reinterpret_cast<uintptr_t>(&format), function,
             std::bit_cast<uint64_t>(x), std::bit_cast<uint64_t>(y)};
  Entry &entry = entries[llvm::hash_combine_range(key) % entries.size()];
  if (entry.key != key)
    entry = {key, compute()};
  return entry.value;
}

double apply(const FloatFormat &format, UnaryFunction function, double x) {
  return remembered(format, reinterpret_cast<uintptr_t>(function), x, 0, [&] {
    return viaOdd(format, [&](mpfr_ptr result) {
      return function(result, SmallNumber(x), MPFR_RNDZ);
    });
  });
}

double apply(const FloatFormat &format, BinaryFunction function, double x,
             double y) {
  return remembered(format, reinterpret_cast<uintptr_t>(function), x, y, [&] {
    return viaOdd(format, [&](mpfr_ptr result) {
      return function(result, SmallNumber(x), SmallNumber(y), MPFR_RNDZ);
    });
  });
}

int reciprocalSquareRoot(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  // MPFR takes -0 to +infinity; IEEE 754 and TOSA keep the sign.
  if (mpfr_zero_p(x))
    return mpfr_ui_div(result, 1, x, rounding);
  return mpfr_rec_sqrt(result, x, rounding);
}

int sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  // Out here the value is too near 0, 1/2 or 1 for any format to tell.
  double value = mpfr_get_d(x, MPFR_RNDN);
  if (std::isnan(value))
    return mpfr_set(result, x, rounding);
  if (value < -800 || value > 50)
    return mpfr_set_ui(result, value > 0, rounding);
  if (std::abs(value) < 0x1p-60)
    return mpfr_set_d(result, 0.5, rounding);

  // The value is irrational, so enough precision always settles its rounding.
  // The three steps lose fewer than three bits.
  mpfr_t estimate;
  mpfr_prec_t wanted = mpfr_get_prec(result);
  mpfr_init2(estimate, wanted + 53);
  while (true) {
    mpfr_prec_t precision = mpfr_get_prec(estimate);
    mpfr_neg(estimate, x, MPFR_RNDN);
    mpfr_exp(estimate, estimate, MPFR_RNDN);
    mpfr_add_ui(estimate, estimate, 1, MPFR_RNDN);
    mpfr_ui_div(estimate, 1, estimate, MPFR_RNDN);
    if (mpfr_can_round(estimate, precision - 3, MPFR_RNDN, MPFR_RNDZ,
                       wanted + 1))
      break;
    mpfr_set_prec(estimate, 2 * precision);
  }
  int direction = mpfr_set(result, estimate, rounding);
  mpfr_clear(estimate);
  return direction;
}

double roundToEven(double x) {
  double away = std::round(x);
  return std::abs(away - x) == 0.5 ? 2 * std::round(x / 2) : away;
}

} // namespace foldcheck::oracle::exact
