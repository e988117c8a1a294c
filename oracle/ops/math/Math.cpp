// The math dialect.

#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "../../Registry.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <bit>

using namespace mlir;

namespace foldcheck::oracle {

static Element integerPower(Lane &x) {
  Evaluation &e = x.evaluation;
  Wide base = x.asSigned(0), power = x.asSigned(1);
  // Only 0 to a negative power is undefined; other lanes may stay poison.
  if ((!x[0].isKnown() || base == 0) && (!x[1].isKnown() || power < 0)) {
    if (e.decides(x[0], "a base") && e.decides(x[1], "a power of zero"))
      e.undefined("zero to a negative power");
    return {};
  }
  Taint taint;
  taint.add(x[0], x.type(0));
  taint.add(x[1], x.type(1));
  if (taint)
    return taint.element();
  if (power < 0)
    return x.wrap(base == -1 && (power & 1) ? -1 : base == 1 || base == -1);
  uint64_t product = 1;
  for (uint64_t square = x[0].bits; power != 0; power >>= 1, square *= square)
    if (power & 1)
      product *= square;
  return x.wrap(product);
}

static Element copySign(Lane &x) {
  if (x[1].isPoison())
    return Element::poison();
  const FloatFormat &format = *x.type(1).format;
  bool isUnsignedNan =
      format.nonFinite == NonFinite::NanNegativeZero && x.type(1).isNan(x[1]);
  if ((x[1].isKnown() && !isUnsignedNan) || !format.hasSign)
    return withSignBit(x, hasSignBit(x[1], x.type(1)));
  Element positive = withSignBit(x, false);
  if (positive != withSignBit(x, true))
    positive.state = Element::State::AnySign;
  return positive;
}

/// MLIR's documentation has the bounds swapped; this is the ordinary clamp.
static Element clampFloat(Lane &x) {
  if (x.real(1) > x.real(2))
    return x.evaluation.unsupported("math.clampf with its bounds out of order");
  return x.round(ieeeMinimum(ieeeMaximum(x.real(0), x.real(1)), x.real(2)));
}

static Element isNormalFloat(Lane &x) {
  double least = x.evaluation.declaredOperandType(0).format->smallestNormal();
  return x.boolean(std::isfinite(x.real(0)) && std::abs(x.real(0)) >= least);
}

static Element complementaryError(Lane &x) {
  // Past 28 the result is zero in every format, and MPFR is slow to find it.
  return x.round(
      exact::apply(*x.resultType.format, mpfr_erfc, std::min(x.real(0), 28.0)));
}

/// A type narrower than f32 is computed in a wider one, and its steps are too
/// coarse to be a tolerance. It gets an eighth of them for five fraction bits.
static uint64_t permittedSteps(const FloatFormat &format, unsigned ulps) {
  return format.fractionBits < FloatFormat::f32().fractionBits
             ? uint64_t{ulps} * (format.fractionBits / 5) / 8
             : ulps;
}

/// Whether `candidate` is within `steps` floats of `reference`, or is the other
/// neighbour of `ideal`, the result in f64.
static bool isNearResult(const FloatFormat &format, uint64_t candidate,
                         uint64_t reference, double ideal, uint64_t steps) {
  // The only zero of a format lies next to both signs.
  uint64_t sign = format.signMask();
  bool hasOneZero = format.nonFinite == NonFinite::NanNegativeZero;
  if (((reference ^ candidate) & sign) &&
      !(hasOneZero && (reference == 0 || candidate == 0)))
    return false;
  // Infinity is next to the largest float only if the result is.
  double value = format.decode(candidate);
  if (std::isinf(format.decode(reference)))
    return std::abs(ideal - value) <=
           static_cast<double>(std::max<uint64_t>(steps, 1)) *
               BoundInputs{format, value}.ulp();
  if (llvm::AbsoluteDifference(reference & ~sign, candidate & ~sign) <= steps)
    return true;
  return std::isfinite(value) &&
         (format.encode(ideal, Rounding::Downward) == candidate ||
          format.encode(ideal, Rounding::Upward) == candidate);
}

/// Counts floats from the correctly rounded result. The sign must be right, and
/// so must a zero or an infinity that comes of a zero or infinite operand.
static FreedomCheck allowMathUlps(const Question &question) {
  if (question.options.mathUlps == 0 && question.options.mathTolerance == 0)
    return nullptr;
  Outcome<Tensors> results = referenceFor(question.op, question.operands);
  Outcome<Tensors> wide = wideResultsFor(question.op, question.operands);
  if (!results || !wide)
    return nullptr;
  return [results = std::move(*results), wide = std::move(*wide),
          operands = Tensors(question.operands), options = question.options,
          steps = permittedSteps(resultFormatOf(question.op),
                                 question.options.mathUlps)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    auto isSpecial = [&](const Tensor &tensor) {
      if (!tensor.type().isFloat())
        return false;
      double value = tensor.type().toDouble(tensor[index]);
      return value == 0 || std::isinf(value);
    };
    ElementType type = results[result].type();
    Element reference = results[result][index];
    if (!reference.isKnown() || type.isNan(candidate) ||
        (isSpecial(results[result]) && llvm::any_of(operands, isSpecial)))
      return std::nullopt;
    double ideal = wide[result].type().toDouble(wide[result][index]);
    if (options.mathUlps > 0 && isNearResult(*type.format, candidate.bits,
                                             reference.bits, ideal, steps))
      return Freedom::Tolerance;
    if (isWithinStatedTolerance(options, *type.format,
                                type.toDouble(candidate) - ideal, ideal,
                                static_cast<double>(steps)))
      return Freedom::StatedTolerance;
    return std::nullopt;
  };
}

static void addIntegerMath(Registry &ops) {
  auto add = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.integer = rule})});
  };
  add("math.absi",
      [](Lane &x) { return x.wrap(std::max(x.asSigned(0), -x.asSigned(0))); });
  add("math.ctlz",
      [](Lane &x) { return x.wrap(x.width() - std::bit_width(x[0].bits)); });
  add("math.cttz", [](Lane &x) {
    return x.wrap(std::min<unsigned>(std::countr_zero(x[0].bits), x.width()));
  });
  add("math.ctpop", [](Lane &x) { return x.wrap(std::popcount(x[0].bits)); });
  add("math.ipowi", raw(integerPower));
}

static void addExactMath(Registry &ops) {
  auto add = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.real = rule, .converts = true})});
  };
  add("math.isfinite",
      [](Lane &x) { return x.boolean(std::isfinite(x.real(0))); });
  add("math.isinf", [](Lane &x) { return x.boolean(std::isinf(x.real(0))); });
  add("math.isnan", [](Lane &x) { return x.boolean(std::isnan(x.real(0))); });
  add("math.isnormal", isNormalFloat);

  add("math.absf", raw([](Lane &x) { return withSignBit(x, false); }));
  add("math.copysign", raw(copySign));
  add("math.ceil", [](Lane &x) { return x.round(std::ceil(x.real(0))); });
  add("math.floor", [](Lane &x) { return x.round(std::floor(x.real(0))); });
  add("math.round", [](Lane &x) { return x.round(std::round(x.real(0))); });
  add("math.roundeven",
      [](Lane &x) { return x.round(exact::roundToEven(x.real(0))); });
  add("math.trunc", [](Lane &x) { return x.round(std::trunc(x.real(0))); });
  add("math.sqrt", roundedUnary<mpfr_sqrt>);
  add("math.fma", [](Lane &x) {
    return x.round(exact::fusedMultiplyAdd(*x.resultType.format, x.real(0),
                                           x.real(1), x.real(2)));
  });
  ops.add("math.clampf",
          {.meaning = lanewise({.real = clampFloat}),
           .freedom =
               forFloats({"results are exact, but may be either of two zeros",
                          allowEitherOfTwoZeros})});
}

static void addInexactMath(Registry &ops) {
  FreedomRuleOf policy = forFloats(
      {"no accuracy is promised; up to --math-ulps is permitted",
       [](const Question &question) {
         return orNanOfSignallingOperand(question, allowMathUlps(question));
       }});
  auto add = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.real = rule}), .freedom = policy});
  };
  add("math.exp", roundedUnary<mpfr_exp>);
  add("math.exp2", roundedUnary<mpfr_exp2>);
  add("math.expm1", roundedUnary<mpfr_expm1>);
  add("math.log", roundedUnary<mpfr_log>);
  add("math.log2", roundedUnary<mpfr_log2>);
  add("math.log10", roundedUnary<mpfr_log10>);
  add("math.log1p", roundedUnary<mpfr_log1p>);
  add("math.powf", roundedBinary<mpfr_pow>);
  add("math.cbrt", roundedUnary<mpfr_cbrt>);
  add("math.rsqrt", roundedUnary<exact::reciprocalSquareRoot>);
  add("math.sin", roundedUnary<mpfr_sin>);
  add("math.cos", roundedUnary<mpfr_cos>);
  add("math.tan", roundedUnary<mpfr_tan>);
  add("math.sincos", [](Lane &x) {
    return x.result == 0 ? roundedUnary<mpfr_sin>(x)
                         : roundedUnary<mpfr_cos>(x);
  });
  add("math.asin", roundedUnary<mpfr_asin>);
  add("math.acos", roundedUnary<mpfr_acos>);
  add("math.atan", roundedUnary<mpfr_atan>);
  add("math.atan2", roundedBinary<mpfr_atan2>);
  add("math.sinh", roundedUnary<mpfr_sinh>);
  add("math.cosh", roundedUnary<mpfr_cosh>);
  add("math.tanh", roundedUnary<mpfr_tanh>);
  add("math.asinh", roundedUnary<mpfr_asinh>);
  add("math.acosh", roundedUnary<mpfr_acosh>);
  add("math.atanh", roundedUnary<mpfr_atanh>);
  add("math.erf", roundedUnary<mpfr_erf>);
  add("math.erfc", complementaryError);

  auto floatToIntegerPower = [](Evaluation &e) {
    mapLanes(e, e.operands, {}, [](Lane &x) {
      return x.round(exact::integerPower(*x.resultType.format, x.real(0),
                                         static_cast<int64_t>(x.asSigned(1))));
    });
  };
  ops.add("math.fpowi", {.meaning = floatToIntegerPower, .freedom = policy});
}

void addMathDialect(Registry &ops) {
  ops.load<math::MathDialect>(
      {.isCounted = true,
       .harmlessPasses = {"math-sincos-fusion", "math-expand-ops",
                          "math-extend-to-supported-types",
                          "math-uplift-to-fma", "convert-math-to-funcs"}});
  addIntegerMath(ops);
  addExactMath(ops);
  addInexactMath(ops);
}

} // namespace foldcheck::oracle
