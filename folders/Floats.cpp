// The float ops of arith and math that have an exact definition. The result
// without fastmath flags is a valid result with them.

#include "Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::folders {

/// Orders numbers, with -0.0 below 0.0.
static bool isBelow(double a, double b) {
  return a < b || (a == b && std::signbit(a));
}

static constexpr auto ieeeMaximum = [](double a, double b) {
  return std::isnan(b) || isBelow(a, b) ? b : a;
};
static constexpr auto ieeeMinimum = [](double a, double b) {
  return std::isnan(b) || isBelow(b, a) ? b : a;
};

static LogicalResult foldCmpF(Fold &fold) {
  using enum arith::CmpFPredicate;
  arith::CmpFPredicate predicate = cast<arith::CmpFOp>(fold.op).getPredicate();
  auto isAmong = [=](std::initializer_list<arith::CmpFPredicate> predicates) {
    return predicate == AlwaysTrue || llvm::is_contained(predicates, predicate);
  };
  bool less = isAmong({OLT, OLE, ONE, ORD, ULT, ULE, UNE});
  bool equal = isAmong({OEQ, OLE, OGE, ORD, UEQ, ULE, UGE});
  bool greater = isAmong({OGT, OGE, ONE, ORD, UGT, UGE, UNE});
  bool unordered = isAmong({UEQ, UGT, UGE, ULT, ULE, UNE, UNO});
  return foldFloats(fold, [=](double a, double b) {
    return a < b ? less : a > b ? greater : a == b ? equal : unordered;
  });
}

static LogicalResult foldFma(Fold &fold) {
  if (fold.result.width == 64)
    return foldFloats(
        fold, [](double a, double b, double c) { return std::fma(a, b, c); });
  // The product of narrower floats is exact, and Knuth's two-sum finds what the
  // addition lost.
  return foldFloats(fold, [](double a, double b, double c) {
    double product = a * b, sum = product + c, part = sum - product;
    double lost = (product - (sum - part)) + (c - part);
    return std::isfinite(sum) ? FloatLayout::roundToOdd(sum, lost) : sum;
  });
}

static LogicalResult foldCopySign(Fold &fold) {
  auto copySign = [layout = *fold.result.floats](Bits a, Bits b) {
    return withSign(layout, a, b & layout.signBit);
  };
  return fold.replace(mapAll<Bits>(fold, copySign, why::unrepresentable));
}

static LogicalResult foldIsNormal(Fold &fold) {
  double smallest = std::ldexp(1.0, fold.inputs[0].format.floats->minExponent);
  return foldFloats(fold, [=](double a) {
    return std::isfinite(a) && std::abs(a) >= smallest;
  });
}

static void addArithFloats(RuleTable &rules) {
  rules.constant("arith.addf", onFloats(std::plus()));
  rules.constant("arith.subf", onFloats(std::minus()));
  rules.constant("arith.mulf", onFloats(std::multiplies()));
  rules.constant("arith.divf", onFloats(std::divides()));
  rules.constant("arith.remf",
                 onFloats([](double a, double b) { return std::fmod(a, b); }));
  rules.constant("arith.negf", foldFloatNegate);
  rules.constant("arith.maximumf", onFloats(ieeeMaximum));
  rules.constant("arith.minimumf", onFloats(ieeeMinimum));
  rules.constant("arith.maxnumf", onFloats([](double a, double b) {
                   return std::isnan(a) || isBelow(a, b) ? b : a;
                 }));
  rules.constant("arith.minnumf", onFloats([](double a, double b) {
                   return std::isnan(a) || isBelow(b, a) ? b : a;
                 }));
  rules.constant("arith.cmpf", foldCmpF);
}

static void addMathFloats(RuleTable &rules) {
  rules.constant("math.absf", foldFloatAbs);
  rules.constant("math.copysign", foldCopySign);
  rules.constant("math.ceil", onFloats([](double a) { return std::ceil(a); }));
  rules.constant("math.floor",
                 onFloats([](double a) { return std::floor(a); }));
  rules.constant("math.round",
                 onFloats([](double a) { return std::round(a); }));
  rules.constant("math.roundeven",
                 onFloats([](double a) { return std::nearbyint(a); }));
  rules.constant("math.trunc",
                 onFloats([](double a) { return std::trunc(a); }));
  rules.constant("math.sqrt", onFloats([](double a) { return std::sqrt(a); }));
  rules.constant("math.fma", foldFma);
  rules.constant("math.clampf", onFloats([](double a, double low, double high) {
                   return ieeeMinimum(ieeeMaximum(a, low), high);
                 }));
  rules.constant("math.isfinite",
                 onFloats([](double a) { return std::isfinite(a); }));
  rules.constant("math.isinf",
                 onFloats([](double a) { return std::isinf(a); }));
  rules.constant("math.isnan",
                 onFloats([](double a) { return std::isnan(a); }));
  rules.constant("math.isnormal", foldIsNormal);
}

void addFloatRules(RuleTable &rules) {
  rules.beginFamily("float");
  addArithFloats(rules);
  addMathFloats(rules);
}

} // namespace foldcheck::folders
