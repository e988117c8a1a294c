// The inexact functions of TOSA and math, correctly rounded or not at all.

#include "CorrectRounding.h"
#include "Elementwise.h"

using namespace mlir;

namespace foldcheck::folders {

namespace {
/// A pointer, since inlining gains nothing beside a call to libm.
using UnaryFunction = Checked<double> (*)(const FloatLayout &, double);
} // namespace

static FailureOr<Constant> mapInexact(const Fold &fold,
                                      UnaryFunction function) {
  if (!fold.result.isFloat())
    return fold.decline(why::types);
  return mapLanes<double>(
      fold, [&](double a) { return function(*fold.result.floats, a); },
      why::hardRounding);
}

template <typename Function>
static UnaryFunction correctlyRounded(Function) {
  return [](const FloatLayout &layout, double a) {
    return roundCorrectly(layout, Function(), a);
  };
}

template <typename Function>
static Evaluator onInexact(Function) {
  return [](Fold &fold) {
    return fold.replace(mapInexact(fold, correctlyRounded(Function())));
  };
}

/// A power can be exactly a tie, which no estimate can decide. This finds each
/// exact one whose significand has at most 64 bits.
static std::optional<Wide> exactPower(double base, double exponent) {
  if (!std::isfinite(base) || base == 0 || !std::isfinite(exponent))
    return std::nullopt;
  int scale = 0;
  auto odd = Bits(std::ldexp(std::frexp(std::abs(base), &scale), 64));
  scale += std::countr_zero(odd) - 64;
  odd >>= std::countr_zero(odd);
  // With a fraction in the exponent, only a square has an exact power.
  while (exponent != std::trunc(exponent)) {
    auto root = Bits(std::sqrt(double(odd)));
    if (base < 0 || scale % 2 != 0 || root * root != odd)
      return std::nullopt;
    odd = root;
    scale /= 2;
    exponent *= 2;
  }
  if (std::abs(exponent) >= 2048)
    return std::nullopt;
  int count = int(exponent);
  Bits power = 1;
  for (int i = 0; odd != 1 && i != count; ++i)
    if (count < 0 || __builtin_mul_overflow(power, odd, &power))
      return std::nullopt;
  Wide magnitude = FOLDCHECK_WIDE(ldexp)(Wide(power), scale * count);
  return base < 0 && count % 2 ? -magnitude : magnitude;
}

static Checked<double> roundedPower(const FloatLayout &layout, double base,
                                    double exponent) {
  if (std::optional<Wide> exact = exactPower(base, exponent))
    return {layout.narrow(*exact), true};
  return roundCorrectly(layout, FOLDCHECK_LIBM(pow), base, exponent);
}

static LogicalResult foldPowF(Fold &fold) {
  return foldFloats(
      fold,
      [&](double x, double y) {
        return roundedPower(*fold.result.floats, x, y);
      },
      why::hardRounding);
}

static LogicalResult foldTosaPow(Fold &fold) {
  auto power = [&](double x, double y) {
    Checked<double> result = roundedPower(*fold.result.floats, x, y);
    result.ok &=
        std::isfinite(x) && std::isfinite(y) && (x > 0 || (x == 0 && y > 0));
    return result;
  };
  return foldFloats(
      fold, power,
      "an operand is outside pow's domain, which is "
      "unpredictable, or a result is too near a rounding boundary");
}

static LogicalResult foldFPowI(Fold &fold) {
  setSignedness(fold, true);
  const FloatLayout &layout = *fold.result.floats;
  auto power = [&](double x, int64_t n) -> Checked<double> {
    if (std::optional<Wide> exact = exactPower(x, double(n)))
      return {layout.narrow(*exact), true};
    // As a double, a large exponent loses the parity that gives the sign.
    bool negative = std::signbit(x) && n % 2 != 0;
    auto signedPower = [=](auto base, auto exponent) {
      auto magnitude = FOLDCHECK_LIBM(pow)(base, exponent);
      return negative ? -magnitude : magnitude;
    };
    return roundCorrectly(layout, signedPower, std::abs(x), n);
  };
  return fold.replace(
      mapLanes<double, int64_t>(fold, power, why::hardRounding));
}

static LogicalResult foldAtan2(Fold &fold) {
  auto angle = [&](double y, double x) {
    return roundCorrectly(*fold.result.floats, FOLDCHECK_LIBM(atan2), y, x);
  };
  return foldFloats(fold, angle, why::hardRounding);
}

static LogicalResult foldExp2(Fold &fold) {
  return fold.replace(mapInexact(fold, [](const FloatLayout &layout, double a) {
    return roundedPower(layout, 2, a);
  }));
}

static LogicalResult foldSincos(Fold &fold) {
  FailureOr<Constant> sine =
      mapInexact(fold, correctlyRounded(FOLDCHECK_LIBM(sin)));
  FailureOr<Constant> cosine =
      failed(sine) ? sine
                   : mapInexact(fold, correctlyRounded(FOLDCHECK_LIBM(cos)));
  return failed(cosine) ? failure() : fold.replace({*sine, *cosine});
}

void addInexactRules(RuleTable &rules) {
  rules.beginFamily("inexact");
  auto add = [&](ArrayRef<StringRef> ops, Evaluator evaluate) {
    for (StringRef op : ops)
      rules.constant(op, evaluate);
  };
  add({"tosa.exp", "math.exp"}, onInexact(FOLDCHECK_LIBM(exp)));
  add({"tosa.log", "math.log"}, onInexact(FOLDCHECK_LIBM(log)));
  add({"tosa.sin", "math.sin"}, onInexact(FOLDCHECK_LIBM(sin)));
  add({"tosa.cos", "math.cos"}, onInexact(FOLDCHECK_LIBM(cos)));
  add({"tosa.tanh", "math.tanh"}, onInexact(FOLDCHECK_LIBM(tanh)));
  add({"tosa.erf", "math.erf"}, onInexact(FOLDCHECK_LIBM(erf)));
  add({"tosa.rsqrt", "math.rsqrt"},
      onInexact([](auto a) { return 1 / FOLDCHECK_LIBM(sqrt)(a); }));
  add({"tosa.sigmoid"},
      onInexact([](auto a) { return 1 / (1 + FOLDCHECK_LIBM(exp)(-a)); }));
  add({"tosa.pow"}, foldTosaPow);
  add({"math.powf"}, foldPowF);
  add({"math.fpowi"}, foldFPowI);
  add({"math.exp2"}, foldExp2);
  add({"math.expm1"}, onInexact(FOLDCHECK_LIBM(expm1)));
  add({"math.log2"}, onInexact(FOLDCHECK_LIBM(log2)));
  add({"math.log10"}, onInexact(FOLDCHECK_LIBM(log10)));
  add({"math.log1p"}, onInexact(FOLDCHECK_LIBM(log1p)));
  add({"math.cbrt"}, onInexact(FOLDCHECK_LIBM(cbrt)));
  add({"math.tan"}, onInexact(FOLDCHECK_LIBM(tan)));
  add({"math.sincos"}, foldSincos);
  add({"math.asin"}, onInexact(FOLDCHECK_LIBM(asin)));
  add({"math.acos"}, onInexact(FOLDCHECK_LIBM(acos)));
  add({"math.atan"}, onInexact(FOLDCHECK_LIBM(atan)));
  add({"math.atan2"}, foldAtan2);
  add({"math.sinh"}, onInexact(FOLDCHECK_LIBM(sinh)));
  add({"math.cosh"}, onInexact(FOLDCHECK_LIBM(cosh)));
  add({"math.asinh"}, onInexact(FOLDCHECK_LIBM(asinh)));
  add({"math.acosh"}, onInexact(FOLDCHECK_LIBM(acosh)));
  add({"math.atanh"}, onInexact(FOLDCHECK_LIBM(atanh)));
  add({"math.erfc"}, onInexact(FOLDCHECK_LIBM(erfc)));
}

} // namespace foldcheck::folders
