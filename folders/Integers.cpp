// The integer ops of arith and math. Any value refines poison, so overflow and
// `exact` flags need no attention.

#include "Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr bool asSigned = true, asUnsigned = false;

/// The rule for a function whose low bits depend only on the operands' bits.
template <typename Function>
static Evaluator onBits(Function) {
  return
      [](Fold &fold) { return fold.replace(mapAll<Bits>(fold, Function())); };
}

template <bool IsSigned, typename Function>
static Evaluator onIntegers(Function) {
  return [](Fold &fold) {
    setSignedness(fold, IsSigned);
    return fold.replace(mapIntegers(fold, Function(),
                                    "it divides by zero, or the minimum by -1, "
                                    "which is undefined"));
  };
}

/// The rule for `function(quotient, remainder, divisor)`, where the quotient is
/// truncated.
template <bool IsSigned, typename Function>
static Evaluator onDivision(Function) {
  return onIntegers<IsSigned>([](auto range, auto a, auto b) {
    if (b == 0)
      return Checked<decltype(a)>{0, false};
    return Checked<decltype(a)>{Function()(a / b, a % b, b),
                                range.contains(a / b)};
  });
}

/// Folds an op with two results: the low and high halves of `function(a, b)`.
template <typename Function>
static LogicalResult foldExtended(Fold &fold, bool isSigned,
                                  Function function) {
  setSignedness(fold, isSigned);
  SmallVector<Constant, 2> halves;
  for (unsigned shift : {0U, fold.result.width}) {
    fold.result = *Format::of(fold.op->getResult(halves.size()).getType());
    FailureOr<Constant> half = mapAll<Int128>(
        fold, [=](Int128 a, Int128 b) { return function(a, b) >> shift; });
    if (failed(half))
      return failure();
    halves.push_back(*half);
  }
  return fold.replace(halves);
}

static LogicalResult foldExtendedMul(Fold &fold) {
  return foldExtended(fold, isa<arith::MulSIExtendedOp>(fold.op),
                      [](Int128 a, Int128 b) { return wrappingMul(a, b); });
}

static LogicalResult foldCmpI(Fold &fold) {
  using enum arith::CmpIPredicate;
  arith::CmpIPredicate predicate = cast<arith::CmpIOp>(fold.op).getPredicate();
  setSignedness(fold, llvm::is_contained({slt, sle, sgt, sge}, predicate));
  bool less = llvm::is_contained({ne, slt, sle, ult, ule}, predicate);
  bool equal = llvm::is_contained({eq, sle, sge, ule, uge}, predicate);
  bool greater = llvm::is_contained({ne, sgt, sge, ugt, uge}, predicate);
  return fold.replace(mapIntegers(fold, [=](auto, auto a, auto b) {
    return a < b ? less : a > b ? greater : equal;
  }));
}

static Checked<Bits> integerPower(int64_t base, int64_t exponent) {
  if (exponent < 0 && base != 1 && base != -1)
    return {0, base != 0};
  // For a base of 1 or -1, only the exponent's last bit matters.
  Bits power = 1, square = base;
  for (Bits rest = exponent; rest != 0; rest /= 2, square *= square)
    power *= rest % 2 ? square : 1;
  return {power, true};
}

static void addDivisions(RuleTable &rules) {
  auto truncated = [](auto quotient, auto, auto) { return quotient; };
  // A remainder is defined even where the quotient overflows.
  auto rest = [](auto, auto a, auto b) {
    return Checked<decltype(a)>{b == 0 ? 0 : a % b, b != 0};
  };
  auto ceiling = [](auto quotient, auto remainder, auto divisor) {
    return quotient + (remainder != 0 && (remainder < 0) == (divisor < 0));
  };
  auto floor = [](auto quotient, auto remainder, auto divisor) {
    return quotient - (remainder != 0 && (remainder < 0) != (divisor < 0));
  };
  rules.constant("arith.divsi", onDivision<asSigned>(truncated));
  rules.constant("arith.divui", onDivision<asUnsigned>(truncated));
  rules.constant("arith.remsi", onIntegers<asSigned>(rest));
  rules.constant("arith.remui", onIntegers<asUnsigned>(rest));
  rules.constant("arith.ceildivsi", onDivision<asSigned>(ceiling));
  rules.constant("arith.ceildivui", onDivision<asUnsigned>(ceiling));
  rules.constant("arith.floordivsi", onDivision<asSigned>(floor));
}

static void addBitOps(RuleTable &rules) {
  rules.constant("arith.andi", onBits(std::bit_and()));
  rules.constant("arith.ori", onBits(std::bit_or()));
  rules.constant("arith.xori", onBits(std::bit_xor()));
  rules.constant("arith.shli",
                 onBits([](Bits a, Bits b) { return b < 64 ? a << b : 0; }));
  rules.constant("arith.shrui",
                 onBits([](Bits a, Bits b) { return b < 64 ? a >> b : 0; }));
  rules.constant("arith.shrsi",
                 onIntegers<asSigned>([](auto range, auto a, auto b) {
                   return range.canShiftBy(b) ? a >> b : 0;
                 }));
  rules.constant("math.ctpop",
                 onBits([](Bits a) { return Bits(std::popcount(a)); }));
  rules.constant("math.ctlz", onIntegers<asSigned>([](auto range, auto a) {
                   return range.leadingZeros(a);
                 }));
  rules.constant("math.cttz", onIntegers<asSigned>([](auto range, auto a) {
                   return a == 0 ? range.width : std::countr_zero(Bits(a));
                 }));
}

void addIntegerRules(RuleTable &rules) {
  rules.beginFamily("integer");
  rules.constant("arith.addi", onBits(std::plus()));
  rules.constant("arith.subi", onBits(std::minus()));
  rules.constant("arith.muli", onBits(std::multiplies()));
  rules.constant("arith.addui_extended", [](Fold &fold) {
    return foldExtended(fold, asUnsigned, std::plus());
  });
  rules.constant("arith.mulsi_extended", foldExtendedMul);
  rules.constant("arith.mului_extended", foldExtendedMul);
  auto max = [](auto, auto a, auto b) { return std::max(a, b); };
  auto min = [](auto, auto a, auto b) { return std::min(a, b); };
  rules.constant("arith.maxsi", onIntegers<asSigned>(max));
  rules.constant("arith.maxui", onIntegers<asUnsigned>(max));
  rules.constant("arith.minsi", onIntegers<asSigned>(min));
  rules.constant("arith.minui", onIntegers<asUnsigned>(min));
  rules.constant("arith.cmpi", foldCmpI);
  rules.constant("math.absi", onIntegers<asSigned>(
                                  [](auto, auto a) { return a < 0 ? -a : a; }));
  rules.constant("math.ipowi", [](Fold &fold) {
    setSignedness(fold, asSigned);
    return fold.replace(mapAll<int64_t>(
        fold, integerPower, "zero has a negative power, which is undefined"));
  });
  addDivisions(rules);
  addBitOps(rules);
}

} // namespace foldcheck::folders
