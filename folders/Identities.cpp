// Neutral and absorbing elements, and ops that undo or repeat themselves.

#include "Identities.h"

#include "Arithmetic.h"
#include "Rules.h"

using namespace mlir;

namespace foldcheck::folders {

/// A static size cannot grow, since it is the result's. A dynamic one may be 1.
static bool mayStretch(ShapedType kept, ShapedType other) {
  if (!other.hasRank())
    return !kept.hasStaticShape();
  for (auto [axis, size] : llvm::enumerate(other.getShape()))
    if (size != 1 && (!kept.hasRank() || kept.isDynamicDim(axis)))
      return true;
  return false;
}

LogicalResult forwardUnbroadcast(const Site &site, Value kept,
                                 ValueRange operands) {
  if (isa<tosa::TosaDialect>(site.op->getDialect()))
    for (Value other : operands)
      if (other != kept && mayStretch(cast<ShapedType>(kept.getType()),
                                      cast<ShapedType>(other.getType())))
        return site.decline("another operand may broadcast a dynamic size");
  return site.forward(kept);
}

namespace {

/// A value that means the same in each format that has it.
struct Special {
  StringLiteral text;
  /// Null if no integer will do.
  Int128 (*integer)(Format);
  std::optional<double> real;

  bool matches(const Constant &splat) const {
    const Format &format = splat.format;
    if (!format.isFloat())
      return integer &&
             splat.at<Bits>(0) == (Bits(integer(format)) & format.mask());
    auto value = splat.at<double>(0);
    return real &&
           (std::isnan(*real)
                ? std::isnan(value)
                : value == *real && std::signbit(value) == std::signbit(*real));
  }
};

enum class Side { Right, Either };

} // namespace

namespace special {
static Int128 integerZero(Format) { return 0; }
static Int128 integerMin(Format format) { return format.min(); }
static Int128 integerMax(Format format) { return format.max(); }
static Int128 signBit(Format format) { return Int128(1) << (format.width - 1); }

static constexpr Special zero{"0", integerZero, std::nullopt};
// x + 0.0 and x - -0.0 would turn -0.0 into 0.0.
static constexpr Special addend{"0 or -0.0", integerZero, -0.0};
static constexpr Special subtrahend{"0 or 0.0", integerZero, 0.0};
static constexpr Special one{"1", [](Format) { return Int128(1); }, 1.0};
static constexpr Special ones{"all ones", [](Format) { return Int128(-1); },
                              std::nullopt};
static constexpr Special lowest{"the lowest value", integerMin, -HUGE_VAL};
static constexpr Special highest{"the highest value", integerMax, HUGE_VAL};
static constexpr Special lowestInteger{"the lowest integer", integerMin,
                                       std::nullopt};
static constexpr Special highestInteger{"the highest integer", integerMax,
                                        std::nullopt};
static constexpr Special signedMin{"the signed minimum", signBit, std::nullopt};
static constexpr Special signedMax{
    "the signed maximum", [](Format format) { return signBit(format) - 1; },
    std::nullopt};
static constexpr Special nan{"NaN", nullptr, NAN};
} // namespace special

/// The index of the operand that is a splat of `value`.
static FailureOr<unsigned> findSpecial(const Site &site, const Special &value,
                                       Side side) {
  for (unsigned index : {1, 0}) {
    std::optional<Constant> splat = findSplat(site.operand(index));
    if (splat && value.matches(*splat))
      return index;
    if (side == Side::Right)
      return site.decline("the second operand is not a splat of " + value.text);
  }
  return site.decline("no operand is a splat of " + value.text);
}

/// What else must hold for an op's neutral element to be neutral.
static LogicalResult requirePlainArithmetic(const Site &site) {
  if (auto mul = dyn_cast<tosa::MulOp>(site.op)) {
    std::optional<Constant> shift = findSplat(mul.getShift());
    if (!shift || shift->at<Bits>(0) != 0)
      return site.decline("the shift is not zero");
  }
  auto mode = site.op->getAttrOfType<tosa::NanPropagationModeAttr>("nan_mode");
  if (mode && mode.getValue() == tosa::NanPropagationMode::IGNORE &&
      isa<FloatType>(getElementTypeOrSelf(site.resultType())))
    return site.decline("a NaN would become the other operand");
  return success();
}

static void addNeutral(RuleTable &rules, ArrayRef<StringRef> ops,
                       const Special &value, Side side) {
  auto apply = [&value, side](const Site &site) {
    FailureOr<unsigned> index = findSpecial(site, value, side);
    if (failed(index) || failed(requirePlainArithmetic(site)))
      return failure();
    return forwardUnbroadcast(site, site.operand(1 - *index),
                              site.operand(*index));
  };
  for (StringRef op : ops)
    rules.rewrite(op, "neutral", "op(x, c) -> x, where c is " + value.text,
                  apply);
}

static void addAbsorbing(RuleTable &rules, ArrayRef<StringRef> ops,
                         const Special &value) {
  auto apply = [&value](const Site &site) {
    if (failed(findSpecial(site, value, Side::Either)))
      return failure();
    auto type = dyn_cast<ShapedType>(site.resultType());
    std::optional<Format> format = Format::of(site.resultType());
    if (!format ||
        (type && !(type.hasRank() && countElements(type.getShape()))))
      return site.decline("no constant has the result's type");
    Constant result(*format, type ? type.getShape() : ArrayRef<int64_t>(),
                    /*isSplat=*/true);
    if (result.isSplat())
      result.set(0, value.integer(*format));
    return site.replace(ArrayRef(result));
  };
  for (StringRef op : ops)
    rules.rewrite(op, "absorbing", "op(x, c) -> c, where c is " + value.text,
                  apply);
}

static void addSpecialElements(RuleTable &rules) {
  using namespace special;
  addNeutral(rules, {"tosa.add", "arith.addi", "arith.addf"}, addend,
             Side::Either);
  addNeutral(rules, {"tosa.sub", "arith.subi", "arith.subf"}, subtrahend,
             Side::Right);
  addNeutral(rules, {"tosa.mul", "arith.muli", "arith.mulf"}, one,
             Side::Either);
  addNeutral(rules,
             {"tosa.intdiv", "tosa.pow", "arith.divsi", "arith.divui",
              "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi",
              "arith.divf", "math.powf", "math.ipowi"},
             one, Side::Right);
  addNeutral(rules,
             {"tosa.arithmetic_right_shift", "tosa.logical_left_shift",
              "tosa.logical_right_shift", "arith.shli", "arith.shrsi",
              "arith.shrui"},
             zero, Side::Right);
  addNeutral(rules,
             {"tosa.bitwise_or", "tosa.bitwise_xor", "tosa.logical_or",
              "tosa.logical_xor", "arith.ori", "arith.xori", "arith.maxui"},
             zero, Side::Either);
  addNeutral(
      rules,
      {"tosa.bitwise_and", "tosa.logical_and", "arith.andi", "arith.minui"},
      ones, Side::Either);
  addNeutral(rules, {"tosa.maximum", "arith.maximumf"}, lowest, Side::Either);
  addNeutral(rules, {"tosa.minimum", "arith.minimumf"}, highest, Side::Either);
  addNeutral(rules, {"arith.maxsi"}, signedMin, Side::Either);
  addNeutral(rules, {"arith.minsi"}, signedMax, Side::Either);
  addNeutral(rules, {"arith.maxnumf", "arith.minnumf"}, special::nan,
             Side::Either);

  // No float absorbs both a NaN and a number.
  addAbsorbing(rules,
               {"tosa.mul", "tosa.bitwise_and", "tosa.logical_and",
                "arith.muli", "arith.andi", "arith.minui"},
               zero);
  addAbsorbing(
      rules, {"tosa.bitwise_or", "tosa.logical_or", "arith.ori", "arith.maxui"},
      ones);
  addAbsorbing(rules, {"tosa.maximum"}, highestInteger);
  addAbsorbing(rules, {"tosa.minimum"}, lowestInteger);
  addAbsorbing(rules, {"arith.maxsi"}, signedMax);
  addAbsorbing(rules, {"arith.minsi"}, signedMin);
}

static LogicalResult cancelPair(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  return failed(inner) ? failure() : site.forward((*inner)->getOperand(0));
}

/// Only types that saturate may have zero points, so those need no check.
static LogicalResult cancelNegations(const Site &site) {
  std::optional<Format> format = Format::of(site.resultType());
  if (!format ||
      !(format->isFloat() || (format->isSigned && format->width >= 32)))
    return site.decline("negation saturates in this type");
  return cancelPair(site);
}

static LogicalResult cancelXors(const Site &site) {
  FailureOr<Operation *> inner = site.repeatedOp();
  if (failed(inner))
    return failure();
  std::optional<Constant> first = findSplat((*inner)->getOperand(1));
  std::optional<Constant> second = findSplat(site.operand(1));
  if (!first || !second || !first->isSameSplat(*second))
    return site.decline("the masks are not the same splat");
  return cancelPair(site);
}

void addIdentityRules(RuleTable &rules) {
  rules.beginFamily("identity");
  addSpecialElements(rules);
  rules.rewrite("tosa.negate", "twice",
                "op(op(x)) -> x, for floats and integers of 32 bits or more",
                cancelNegations);
  for (StringRef op : {"tosa.bitwise_not", "tosa.logical_not", "arith.negf"})
    rules.rewrite(op, "twice", "op(op(x)) -> x", cancelPair);
  rules.rewrite("arith.xori", "twice", "op(op(x, c), c) -> x", cancelXors);
  for (StringRef op : {"tosa.abs", "math.absf", "math.absi"})
    rules.rewrite(op, "twice", "op(op(x)) -> op(x)", [](const Site &site) {
      return failed(site.repeatedOp()) ? failure()
                                       : site.forward(site.operand());
    });
}

} // namespace foldcheck::folders
