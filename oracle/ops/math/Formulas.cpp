// The formulas of the math dialect.

#include "../../smt/Formulas.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

static SymbolicElement trailingZeros(Lane &x) {
  Integer count = x.width();
  for (unsigned bit = x.width(); bit-- > 0;)
    count = choose(isSet(x.bits(0), bit), Integer(bit), count);
  return x.wrap(count);
}

static SymbolicElement population(Lane &x) {
  constexpr unsigned width = 7;
  Bits count = constant(0, width);
  for (unsigned bit : llvm::seq(x.width()))
    count = count + resized(x.bits(0).extract(bit, bit), width);
  return {resized(count, x.width())};
}

static SymbolicElement integerPower(Lane &x) {
  Integer base = x.asSigned(0), power = x.asSigned(1);
  x.require(!((x[0].isPoison || base == 0) && (x[1].isPoison || power < 0)));
  Bits product = constant(1, x.width()), square = x.bits(0);
  for (unsigned bit : llvm::seq(x.width())) {
    product =
        choose(isSet(x.bits(1), bit).simplify(), product * square, product);
    square = square * square;
  }
  Integer inverse = choose(base == -1 && isSet(x.bits(1), 0), Integer(-1),
                           oneIf(base == 1 || base == -1));
  return poisonIf(either(x[0].isPoison, x[1].isPoison),
                  choose(power < 0, x.wrap(inverse), {product}));
}

static SymbolicElement copySign(Lane &x) {
  const FloatFormat &format = x.format();
  if (format.hasSign) {
    bool hasOneZero = format.nonFinite == NonFinite::NanNegativeZero;
    Bool isOpen = hasOneZero ? x.real(1).isNan : x[1].isAnyNan;
    Bool takesSign = hasOneZero ? resized(x.bits(0), x.width() - 1) != 0
                                : negation(x[0].isAnyNan);
    x.exclude(both(isOpen, takesSign && !x[0].isPoison && !x[1].isPoison),
              openBitsReason);
  }
  return poisonIf(x[1].isPoison, x.withSignBit(x.real(1).isNegative));
}

void addMathFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, Rule rule, Domain domain = Domain::Total) {
    formulas.add(name, lanes(std::move(rule), domain));
  };
  add("math.absi", [](Lane &x) { return x.wrap(magnitudeOf(x.asSigned(0))); });
  add("math.ctlz", [](Lane &x) { return x.wrap(leadingZeros(x.bits(0))); });
  add("math.cttz", trailingZeros);
  add("math.ctpop", population);
  add("math.ipowi", integerPower, Domain::Raw);

  add("math.isfinite", [](Lane &x) { return x.boolean(x.real(0).isFinite()); });
  add("math.isinf", [](Lane &x) { return x.boolean(x.real(0).isInfinite); });
  add("math.isnan", [](Lane &x) { return x.boolean(x.real(0).isNan); });
  add("math.isnormal", [](Lane &x) {
    const FloatFormat &format = *x.types[0].format;
    Real size = x.real(0).magnitude();
    return x.boolean(size.isFinite() &&
                     size >= Real::of(format.smallestNormal(), format));
  });

  add(
      "math.absf", [](Lane &x) { return x.withSignBit(truth(false)); },
      Domain::Raw);
  add("math.copysign", copySign, Domain::Raw);
  add("math.ceil", wholeNumber<Rounding::Upward>);
  add("math.floor", wholeNumber<Rounding::Downward>);
  add("math.round", wholeNumber<Rounding::NearestAway>);
  add("math.roundeven", wholeNumber<Rounding::NearestEven>);
  add("math.trunc", wholeNumber<Rounding::TowardZero>);
  add("math.sqrt",
      [](Lane &x) { return x.round(squareRoot(x.real(0), x.format())); });
  add("math.fma", [](Lane &x) {
    return x.round(sum(product(x.real(0), x.real(1)), x.real(2), x.format()));
  });
  add("math.clampf", [](Lane &x) {
    x.exclude(x.real(1) > x.real(2),
              "math.clampf may have its bounds out of order");
    return x.round(ieeeMinimum(ieeeMaximum(x.real(0), x.real(1)), x.real(2)));
  });

  for (StringRef name :
       {"exp",   "exp2",  "expm1", "log",  "log2", "log10", "log1p",
        "fpowi", "cbrt",  "rsqrt", "sin",  "cos",  "tan",   "asin",
        "acos",  "atan",  "atan2", "sinh", "cosh", "tanh",  "asinh",
        "acosh", "atanh", "erf",   "erfc"})
    formulas.add(("math." + name).str(), uninterpreted());
  add("math.powf", inexactPower);
  add("math.sincos", [](Lane &x) {
    return x.uninterpreted(x.result == 0 ? "math.sin" : "math.cos");
  });
}

} // namespace foldcheck::oracle::smt
