// TOSA's exact elementwise arithmetic, logic and comparisons.

#include "Elementwise.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr StringLiteral badShift =
    "a shift amount is out of range, which is unpredictable";

template <typename Function>
static LogicalResult foldTosaIntegers(const Fold &fold, Function function,
                                      StringRef whyNot = why::overflow) {
  if (!fold.inputs[0].format.isInteger())
    return fold.decline(why::types);
  return fold.replace(mapIntegers(fold, function, whyNot));
}

/// Folds `function(a, b)` on floats, and on integers whose result must fit.
template <typename Function>
static LogicalResult foldNumbers(const Fold &fold, Function function) {
  if (fold.inputs[0].format.isFloat())
    return foldFloats(fold, function);
  return foldTosaIntegers(fold, [=](auto range, auto a, auto b) {
    if constexpr (std::is_same_v<decltype(function(a, b)), bool>)
      return function(a, b);
    else
      return range.checked(function(a, b));
  });
}

template <typename Function>
static Evaluator onNumbers(Function) {
  return [](Fold &fold) { return foldNumbers(fold, Function()); };
}

template <typename Function>
static Evaluator onTosaBits(Function) {
  return [](Fold &fold) {
    if (fold.result.isFloat())
      return fold.decline(why::types);
    return fold.replace(mapAll<Bits>(fold, Function()));
  };
}

/// Folds `function(range, a, amount)`, for amounts under the width.
template <typename Function>
static LogicalResult foldTosaShift(const Fold &fold, Function function) {
  auto shift = [=](auto range, auto a, auto amount) {
    bool ok = range.canShiftBy(amount);
    return Checked<decltype(a)>{function(range, a, ok ? amount : 0), ok};
  };
  return foldTosaIntegers(fold, shift, badShift);
}

static LogicalResult foldMul(Fold &fold) {
  const Format &format = fold.inputs[0].format;
  auto shift = fold.inputs[2].at<int64_t>(0);
  if (fold.inputs[2].size() != 1 || shift < 0 || shift > 63 ||
      (shift != 0 && format != Format{32}))
    return fold.decline(badShift);
  if (format.isFloat())
    return foldFloats(fold, std::multiplies());
  if (shift == 0)
    return foldTosaIntegers(
        fold, [](auto, auto a, auto b) { return wrappingMul(a, b); });
  IntegerRange<int64_t> range(format);
  return fold.replace(mapAll<int64_t>(fold, [=](int64_t a, int64_t b) {
    return range.checked(roundingShift(a * b, shift));
  }));
}

static LogicalResult foldIntDiv(Fold &fold) {
  auto divide = [](auto range, auto a, auto b) {
    return range.checked(b == 0 ? range.max + 1 : a / b);
  };
  return foldTosaIntegers(fold, divide,
                          "a divisor is zero or a quotient overflows, which is "
                          "unpredictable");
}

static LogicalResult foldNegate(Fold &fold) {
  if (failed(fold.requireZeroPoints(1)))
    return failure();
  if (fold.result.isFloat())
    return foldFloatNegate(fold);
  // Types under 32 bits negate in 32 bits, and so saturate.
  bool saturates = fold.result.width < 32;
  int64_t offset =
      fold.inputs[1].at<int64_t>(0) + fold.inputs[2].at<int64_t>(0);
  return foldTosaIntegers(fold, [=](auto range, auto a) {
    return range.checked(saturates ? range.saturate(offset - a) : -a);
  });
}

static LogicalResult foldAbs(Fold &fold) {
  if (fold.result.isFloat())
    return foldFloatAbs(fold);
  return foldTosaIntegers(
      fold, [](auto range, auto a) { return range.checked(a < 0 ? -a : a); });
}

static LogicalResult foldArithmeticRightShift(Fold &fold) {
  bool rounds = cast<tosa::ArithmeticRightShiftOp>(fold.op).getRound();
  return foldTosaShift(fold, [=](auto, auto a, auto amount) {
    return rounds && amount > 0 ? roundingShift(a, amount) : a >> amount;
  });
}

static void addTosaArithmetic(RuleTable &rules) {
  rules.constant("tosa.add", onNumbers(std::plus()));
  rules.constant("tosa.sub", onNumbers(std::minus()));
  rules.constant("tosa.mul", foldMul);
  rules.constant("tosa.intdiv", foldIntDiv);
  rules.constant("tosa.negate", foldNegate);
  rules.constant("tosa.abs", foldAbs);
  rules.constant("tosa.maximum", [](Fold &fold) {
    bool ignore = ignoresNaN<tosa::MaximumOp>(fold.op);
    return foldNumbers(fold,
                       [=](auto a, auto b) { return tosaMax(a, b, ignore); });
  });
  rules.constant("tosa.minimum", [](Fold &fold) {
    bool ignore = ignoresNaN<tosa::MinimumOp>(fold.op);
    return foldNumbers(fold,
                       [=](auto a, auto b) { return tosaMin(a, b, ignore); });
  });
  rules.constant("tosa.reciprocal", onFloats([](double a) { return 1 / a; }));
  rules.constant("tosa.ceil", onFloats([](double a) { return std::ceil(a); }));
  rules.constant("tosa.floor",
                 onFloats([](double a) { return std::floor(a); }));
  rules.constant("tosa.equal", onNumbers(std::equal_to()));
  rules.constant("tosa.greater", onNumbers(std::greater()));
  rules.constant("tosa.greater_equal", onNumbers(std::greater_equal()));
}

static void addTosaLogic(RuleTable &rules) {
  for (StringRef op : {"tosa.bitwise_and", "tosa.logical_and"})
    rules.constant(op, onTosaBits(std::bit_and()));
  for (StringRef op : {"tosa.bitwise_or", "tosa.logical_or"})
    rules.constant(op, onTosaBits(std::bit_or()));
  for (StringRef op : {"tosa.bitwise_xor", "tosa.logical_xor"})
    rules.constant(op, onTosaBits(std::bit_xor()));
  for (StringRef op : {"tosa.bitwise_not", "tosa.logical_not"})
    rules.constant(op, onTosaBits(std::bit_not()));
  rules.constant("tosa.clz", [](Fold &fold) {
    return foldTosaIntegers(
        fold, [](auto range, auto a) { return range.leadingZeros(a); });
  });
  rules.constant("tosa.arithmetic_right_shift", foldArithmeticRightShift);
  rules.constant("tosa.logical_left_shift", [](Fold &fold) {
    return foldTosaShift(fold,
                         [](auto, auto a, auto amount) { return a << amount; });
  });
  rules.constant("tosa.logical_right_shift", [](Fold &fold) {
    return foldTosaShift(fold, [](auto range, auto a, auto amount) {
      return (a & range.mask) >> amount;
    });
  });
}

void addTosaElementwiseRules(RuleTable &rules) {
  rules.beginFamily("tosa-elementwise");
  addTosaArithmetic(rules);
  addTosaLogic(rules);
}

} // namespace foldcheck::folders
