// Conversions of constants: tosa.cast, ttir.typecast and arith's casts.

#include "Elementwise.h"
#include "Ttir.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using llvm::RoundingMode;

namespace foldcheck::folders {

namespace {
/// What a float's conversion to an integer does, where the dialects differ.
enum class ToInteger {
  Tosa,     ///< Rounds to even and saturates; a NaN is unpredictable.
  Typecast, ///< Truncates; only a result that fits is specified.
  Arith     ///< Truncates; any value may stand for the poison of a misfit.
};
} // namespace

static constexpr StringLiteral noSuchInteger =
    "the conversion of a value to an integer is not defined";

template <typename Lane>
static FailureOr<Constant> floatsToIntegers(const Fold &fold, ToInteger rule) {
  IntegerRange<Lane> range(fold.result);
  // Both are exact, unlike the maximum.
  auto lowest = double(range.min), limit = double(range.max + 1);
  auto convert = [=](double a) -> Checked<Lane> {
    a = rule == ToInteger::Tosa ? std::nearbyint(a) : std::trunc(a);
    if (a >= lowest && a < limit)
      return {Lane(a), true};
    return {a < 0 ? range.min : range.max,
            rule == ToInteger::Arith ||
                (rule == ToInteger::Tosa && !std::isnan(a))};
  };
  return mapLanes<double>(fold, convert, noSuchInteger);
}

static FailureOr<Constant> convertElements(const Fold &fold, ToInteger rule) {
  const Format &from = fold.inputs[0].format, &to = fold.result;
  if (from == to)
    return fold.inputs[0];
  if (from.isFloat() && to.isFloat())
    return mapLanes<double>(fold, [](double a) { return a; });
  if (from.isFloat())
    return to.isNarrow() ? floatsToIntegers<int64_t>(fold, rule)
                         : floatsToIntegers<Int128>(fold, rule);
  if (to.isFloat() && from.isNarrow())
    return mapLanes<int64_t>(fold, [](int64_t a) { return double(a); });
  if (to.isFloat())
    return mapLanes<Int128>(fold,
                            [&](Int128 a) { return to.floats->narrow(a); });
  return mapLanes<int64_t>(fold, [](int64_t a) { return a; });
}

static bool convertsQuantized(const Site &site) {
  return llvm::any_of(
      std::array{site.operand().getType(), site.resultType()}, [](Type type) {
        return isa<quant::QuantizedType>(getElementTypeOrSelf(type));
      });
}

static LogicalResult foldTosaCast(Fold &fold) {
  if (convertsQuantized(fold))
    return fold.decline(why::types);
  if (!fold.result.isBool())
    return fold.replace(convertElements(fold, ToInteger::Tosa));
  if (fold.inputs[0].format.isFloat())
    return foldFloats(fold, [](double a) { return a != 0; });
  return fold.replace(mapLanes<Bits>(fold, [](Bits a) { return a != 0; }));
}

static LogicalResult foldTypecast(Fold &fold) {
  if (convertsQuantized(fold) || fold.inputs[0].format.isBool() ||
      fold.result.isBool())
    return fold.decline(why::types);
  return fold.replace(convertElements(fold, ToInteger::Typecast));
}

template <bool IsSigned>
static LogicalResult foldArithCast(Fold &fold) {
  for (Format *format : {&fold.inputs[0].format, &fold.result})
    format->isSigned = IsSigned || format->isFloat();
  return fold.replace(convertElements(fold, ToInteger::Arith));
}

static RoundingMode roundingOf(std::optional<arith::RoundingMode> mode) {
  switch (mode.value_or(arith::RoundingMode::to_nearest_even)) {
  case arith::RoundingMode::downward:
    return RoundingMode::TowardNegative;
  case arith::RoundingMode::upward:
    return RoundingMode::TowardPositive;
  case arith::RoundingMode::toward_zero:
    return RoundingMode::TowardZero;
  case arith::RoundingMode::to_nearest_away:
    return RoundingMode::NearestTiesToAway;
  default:
    return RoundingMode::NearestTiesToEven;
  }
}

static Checked<Bits> encodeChecked(const Format &format, double value,
                                   RoundingMode mode) {
  std::optional<Bits> bits = format.floats->encode(value, mode);
  return {bits.value_or(0), bits.has_value()};
}

static LogicalResult foldTruncF(Fold &fold) {
  RoundingMode mode =
      roundingOf(cast<arith::TruncFOp>(fold.op).getRoundingmode());
  if (mode == RoundingMode::NearestTiesToEven)
    return fold.replace(convertElements(fold, ToInteger::Arith));
  return foldFloats(
      fold, [&](double a) { return encodeChecked(fold.result, a, mode); });
}

/// Narrows the scale to a power of two, and applies it in the format `wide`.
static LogicalResult foldScaling(const Fold &fold, const Format &wide,
                                 double (FloatSteps::*apply)(double, double),
                                 RoundingMode mode) {
  Format powers = *Format::of(Float8E8M0FNUType::get(fold.op->getContext()));
  return foldFloats(fold, [&](double a, double scale) {
    FloatSteps exponent(powers), steps(wide);
    double scaled =
        (steps.*apply)(steps.cast(a), steps.cast(exponent.cast(scale)));
    Checked<Bits> result = encodeChecked(fold.result, scaled, mode);
    result.ok &= exponent.ok && steps.ok;
    return result;
  });
}

void addCastRules(RuleTable &rules) {
  rules.beginFamily("cast");
  rules.constant("tosa.cast", foldTosaCast);
  rules.constant(typecastName, foldTypecast);
  for (StringRef op : {"arith.extsi", "arith.trunci", "arith.index_cast",
                       "arith.sitofp", "arith.fptosi", "arith.extf"})
    rules.constant(op, foldArithCast</*IsSigned=*/true>);
  for (StringRef op :
       {"arith.extui", "arith.index_castui", "arith.uitofp", "arith.fptoui"})
    rules.constant(op, foldArithCast</*IsSigned=*/false>);
  rules.constant("arith.truncf", foldTruncF);
  rules.constant("arith.bitcast", [](Fold &fold) {
    fold.inputs[0].format = fold.result;
    return fold.replace(ArrayRef(fold.inputs));
  });
  rules.constant("arith.scaling_extf", [](Fold &fold) {
    return foldScaling(fold, fold.result, &FloatSteps::mul,
                       RoundingMode::NearestTiesToEven);
  });
  rules.constant("arith.scaling_truncf", [](Fold &fold) {
    return foldScaling(
        fold, fold.inputs[0].format, &FloatSteps::div,
        roundingOf(cast<arith::ScalingTruncFOp>(fold.op).getRoundingmode()));
  });
}

} // namespace foldcheck::folders
