// The ops that compute each element from those at its place.

#include "Precise.h"
#include "Run.h"

#include <foldcheck/oracle/Floats.h>

#include <bit>

using namespace mlir;

namespace foldcheck::stablehlo {

namespace {
/// A lane that may leave its result to the implementation. Each complex operand
/// is two inputs, and `result` is the part that is asked for.
struct Site : oracle::Lane {
  const Run &run;
  Leeway leeway;

  const FloatFormat &format() const { return *resultType.format; }
  Element open(Element reference) {
    leeway = Leeway::any();
    return reference;
  }
  /// Overflow is implementation-defined. The reference wraps.
  Element whole(Wide value) {
    Element element = wrap(value);
    return resultType.toInteger(element) == value ? element : open(element);
  }
  Complex complex(unsigned operand) const {
    return {real(2 * operand), real(2 * operand + 1)};
  }
};

using Rule = std::function<Element(Site &)>;

/// A kind of element without a rule is malformed.
struct Rules {
  Rule boolean, integer, real, complex;
  /// The rules take poison and a NaN's open bits as they come.
  bool isRaw = false;
  /// The result's element type may differ from the operands'.
  bool converts = false;
  /// These operands, as a mask, may have rank 0 when the others do not.
  unsigned scalars = 0;
  /// The first operand is a boolean, whatever the others are.
  bool hasCondition = false;
};
} // namespace

static void mapSites(Run &run, const Rules &rules) {
  const Array &lead = run.operands[run.operands.size() / 2];
  const Rule &rule = lead.isComplex          ? rules.complex
                     : lead.type().isFloat() ? rules.real
                     : lead.type().isBool()  ? rules.boolean
                                             : rules.integer;
  run.wellFormed(rule &&
                 (rules.converts || (run.resultType() == lead.type() &&
                                     run.isComplexResult() == lead.isComplex)));
  oracle::Tensors inputs;
  bool isSplat = !run.isComplexResult() && lead.size() > 0;
  for (auto [index, operand] : llvm::enumerate(run.operands)) {
    run.wellFormed(rules.hasCondition && index == 0
                       ? operand.type().isBool()
                       : operand.hasElementsOf(lead));
    run.shapesAgree(operand.shape() == lead.shape() ||
                    (operand.rank() == 0 && (rules.scalars >> index & 1)));
    inputs.append(operand.parts(), operand.stored);
    isSplat &= operand.stored.isSplat();
  }
  std::optional<Array> result = run.allocate(isSplat ? Sizes() : lead.shape());
  if (!result)
    return;

  Site site{{run.e, inputs, 0, run.resultType()}, run};
  for (int64_t index = 0; index < result->size() && !run.e.stopped(); ++index) {
    oracle::Taint taint;
    Element *next = site.elements.begin();
    for (const Array &operand : run.operands)
      for (unsigned part = 0; part < operand.parts(); ++part, ++next) {
        *next = operand.at(operand.rank() ? index : 0, part);
        taint.add(*next, operand.type());
      }
    for (site.result = 0; site.result < result->parts(); ++site.result) {
      int64_t at = index * result->parts() + site.result;
      site.leeway = {};
      result->stored.set(at,
                         taint && !rules.isRaw ? taint.element() : rule(site));
      run.allow(at, site.leeway);
    }
  }
  if (isSplat)
    result->stored = Tensor::splat(result->type(), lead.shape(), result->at(0));
  run.produce(std::move(*result));
}

// Integers

static Element integerProduct(Site &x) {
  Wide product = 0;
  return __builtin_mul_overflow(x.integer(0), x.integer(1), &product)
             ? x.open(x.wrap(product))
             : x.whole(product);
}

static Element integerQuotient(Site &x) {
  return x.integer(1) ? x.whole(x.integer(0) / x.integer(1))
                      : x.open(x.wrap(-1));
}

static Element integerRemainder(Site &x) {
  integerQuotient(x);
  return x.integer(1) ? x.wrap(x.integer(0) % x.integer(1)) : x[0];
}

static Element integerPower(Site &x) {
  Wide base = x.integer(0), exponent = x.integer(1);
  if (base == 1 || base == -1)
    return x.whole(exponent & 1 ? base : 1);
  if (exponent < 0)
    return x.open({});
  uint64_t wrapped = 1, square = x[0].bits;
  for (Wide rest = exponent; rest != 0; rest >>= 1, square *= square)
    if (rest & 1)
      wrapped *= square;
  Wide power = exponent == 0 || base != 0;
  for (; exponent > 0 && power != 0; --exponent)
    if (__builtin_mul_overflow(power, base, &power))
      return x.open(x.wrap(wrapped));
  return x.whole(power);
}

/// An amount of the width or more is implementation-defined. The reference
/// then shifts every bit out.
template <typename Shift>
static Rules shift(Shift apply) {
  return {.integer = [apply](Site &x) {
    Wide amount = std::min<Wide>(x.asUnsigned(1), x.width());
    Element shifted = x.wrap(apply(x, static_cast<unsigned>(amount)));
    return amount == x.width() ? x.open(shifted) : shifted;
  }};
}

template <typename Operator>
static Element bitwise(Site &x) {
  return {Operator()(x[0].bits, x[1].bits)};
}

// Floats

static Element approximated(Site &x, Element reference) {
  double value = x.resultType.toDouble(reference);
  // IEEE 754 fixes the results of zeros and infinities.
  bool isSpecial = (value == 0 || std::abs(value) == 1) &&
                   llvm::any_of(llvm::seq(x.inputs.size()), [&](size_t input) {
                     return x.real(input) == 0 || std::isinf(x.real(input));
                   });
  if (!isSpecial)
    x.leeway = Leeway::around(
        value, x.run.ulpsIn(x.format()) * ulpAt(x.format(), value), x.format());
  return reference;
}

template <oracle::exact::UnaryFunction function>
static Element inexact(Site &x) {
  return approximated(x, oracle::roundedUnary<function>(x));
}

template <oracle::exact::BinaryFunction function>
static Element inexactBinary(Site &x) {
  return approximated(x, oracle::roundedBinary<function>(x));
}

static Element realLogistic(Site &x) {
  Element result = inexact<oracle::exact::sigmoid>(x);
  // The specification's formula has exp(-x), which may overflow.
  double power = oracle::exact::apply(FloatFormat::f64(), mpfr_exp, -x.real(0));
  if (power > x.format().largest() && !x.format().hasInfinity())
    return x.open(result);
  if (power > x.format().largest() && x.leeway)
    x.leeway.low = 0;
  return result;
}

static Element withSign(Site &x, bool (*negative)(bool was)) {
  // Of a complex number, the part that is asked for.
  x.elements[0] = x[x.result];
  return oracle::withSignBit(x, negative(oracle::hasSignBit(x[0], x.type(0))));
}

static Element realNegation(Site &x) {
  bool isSignOpen = x[x.result].state == Element::State::AnySign ||
                    x[x.result].state == Element::State::AnyNan;
  return isSignOpen ? x[x.result] : withSign(x, [](bool was) { return !was; });
}

static Element reducedPrecision(Site &x) {
  const FloatFormat &format = x.format();
  int64_t exponentBits = x.run.integer("exponent_bits");
  int64_t mantissaBits = x.run.integer("mantissa_bits");
  double value = x.real(0);
  if (!x.run.wellFormed(exponentBits >= 1 && mantissaBits >= 0))
    return {};
  if (!format.hasInfinity())
    return x.evaluation.unsupported("reduce_precision without infinities");
  if (std::isnan(value))
    return mantissaBits ? x.round(value) : x.open(x.round(HUGE_VAL));
  uint64_t bits = x[0].bits;
  if (mantissaBits < format.fractionBits) {
    uint64_t last = uint64_t{1} << (format.fractionBits - mantissaBits);
    bits = (bits + last / 2 - !(bits & last)) & ~(last - 1);
  }
  value = format.decode(bits);
  if (exponentBits >= format.exponentBits)
    return {bits};
  int bias = (1 << (exponentBits - 1)) - 1;
  if (std::abs(value) >= std::ldexp(2.0, bias))
    return x.round(std::copysign(HUGE_VAL, value));
  return std::abs(value) < std::ldexp(2.0, -bias)
             ? x.round(std::copysign(0.0, value))
             : Element{bits};
}

// Complex numbers

/// The specification gives no formulas, and leaves their exceptions to the
/// implementation. So an error is measured against the whole result, and
/// anything goes where a square would overflow or underflow.
template <typename Function>
static Rule complexFunction(Function function, bool isAlgebraic = false) {
  return [=](Site &x) {
    if (!x.run.wellFormed(x.resultType == x.type(0)))
      return Element();
    const FloatFormat &format = x.format();
    auto isExceptional = [&](double part) {
      double square = part * part;
      return part != 0 &&
             !(square >= format.smallestNormal() && square <= format.largest());
    };
    Complex z = function(x.complex(0), x.complex(x.inputs.size() / 2 - 1));
    Element reference = x.round((x.result ? z.im : z.re).in(format));
    double size = z.modulus().approximate(), condition = 1;
    bool isOpen = isExceptional(size);
    for (unsigned input = 0; input < x.inputs.size(); ++input) {
      isOpen |= isExceptional(x.real(input));
      condition += std::abs(x.real(input));
    }
    if (isOpen)
      return x.open(reference);
    double ulp = isAlgebraic ? ulpAt(format, size)
                             : ulpAt(format, std::max(size, 1.0)) * condition;
    x.leeway = Leeway::around(x.resultType.toDouble(reference),
                              x.run.ulpsIn(format) * ulp, format);
    return reference;
  };
}

using Z = const Complex &;

static Complex complexOne() { return {1, 0}; }
static Complex complexCosh(Z z) { return (z.exp() + (-z).exp()) / Real(2); }
static Complex complexSinh(Z z) { return (z.exp() - (-z).exp()) / Real(2); }
static Complex complexTanh(Z z) { return complexSinh(z) / complexCosh(z); }

static Complex complexAtan2(Z y, Z x) {
  return -((x + y.timesI()) / (x * x + y * y).root(2)).log().timesI();
}

static Complex complexPower(Z base, Z exponent) {
  if (base.isZero() && (exponent.isZero() || exponent.re.approximate() > 0))
    return exponent.isZero() ? complexOne() : Complex();
  return (exponent * base.log()).exp();
}

// Order

/// Compares two operands, complex ones by their real parts first.
static std::partial_ordering orderOf(const Site &x, unsigned a, unsigned b) {
  if (!x.type(0).isFloat())
    return x.integer(a) <=> x.integer(b);
  if (!x.run.operands[0].isComplex)
    return x.real(a) <=> x.real(b);
  std::partial_ordering first = x.real(2 * a) <=> x.real(2 * b);
  return first != 0 ? first : x.real(2 * a + 1) <=> x.real(2 * b + 1);
}

/// Puts the greater or the lesser of two operands in the place of the first.
static Element keepExtreme(Site &x, unsigned a, unsigned b, bool isGreater) {
  std::partial_ordering order = orderOf(x, a, b);
  bool takesSecond = isGreater ? order < 0 : order > 0;
  if (x.run.operands[0].isComplex) {
    // Nothing is said of NaNs, nor of parts that differ in the sign of zero.
    if (order == std::partial_ordering::unordered ||
        (order == 0 && x[2 * a + x.result] != x[2 * b + x.result]))
      x.leeway = Leeway::any();
    for (unsigned part = 0; part < 2 && takesSecond; ++part)
      x.elements[2 * a + part] = x[2 * b + part];
    return x[2 * a + x.result];
  }
  if (!x.type(0).isFloat())
    return x.elements[a] = x[takesSecond ? b : a];
  auto extreme = isGreater ? oracle::ieeeMaximum : oracle::ieeeMinimum;
  return x.elements[a] = x.round(extreme(x.real(a), x.real(b)));
}

static Rules forAll(const Rule &rule, Rules rules = {}) {
  rules.boolean = rules.integer = rules.real = rules.complex = rule;
  return rules;
}

/// The original operands are put back for a complex number's other part.
static Rule keepingOperands(Rule rule) {
  return [rule = std::move(rule)](Site &x) {
    auto operands = x.elements;
    Element result = rule(x);
    x.elements = operands;
    return result;
  };
}

static std::partial_ordering totalOrderOf(Site &x, bool testsEquality) {
  auto key = [&](unsigned input) -> Wide {
    Wide magnitude = x[input].bits & ~x.type(0).format->signMask();
    return oracle::hasSignBit(x[input], x.type(0)) ? -magnitude - 1 : magnitude;
  };
  std::partial_ordering order = key(0) <=> key(1);
  // The specification mixes in compareQuietEqual, and does not say how.
  bool isQuietlyEqual = x.real(0) == x.real(1);
  if (isQuietlyEqual ? order != 0 : order == 0 && testsEquality)
    x.leeway = Leeway::any();
  if (x.type(0).format->hasOneNan() &&
      (x.type(0).isNan(x[0]) || x.type(0).isNan(x[1])))
    x.leeway = Leeway::any();
  return order;
}

static void compare(Run &run) {
  using Test = bool (*)(std::partial_ordering);
  std::string direction = run.word("comparison_direction");
  Test holds = StringSwitch<Test>(direction)
                   .Case("EQ", std::is_eq)
                   .Case("NE", std::is_neq)
                   .Case("GE", std::is_gteq)
                   .Case("GT", std::is_gt)
                   .Case("LE", std::is_lteq)
                   .Case("LT", std::is_lt)
                   .Default(nullptr);
  ElementType type = run.operands[0].type();
  std::string kind = run.word("compare_type");
  bool isTotal =
      kind == "TOTALORDER" && type.isFloat() && !run.operands[0].isComplex;
  StringRef plain = type.isFloat()           ? "FLOAT"
                    : type.minInteger() == 0 ? "UNSIGNED"
                                             : "SIGNED";
  if (!run.wellFormed(
          holds && run.resultType().isBool() &&
          (isTotal || kind.empty() || kind == "NOTYPE" || kind == plain)))
    return;
  auto rule = [&](Site &x) -> Element {
    if (!isTotal)
      return {holds(orderOf(x, 0, 1))};
    if (!x[0].isKnown() || !x[1].isKnown())
      return {0, Element::State::Unknown};
    return {holds(totalOrderOf(x, direction == "EQ" || direction == "NE"))};
  };
  mapSites(run, forAll(rule, {.converts = true}));
}

// Conversions

static Element converted(Site &x) {
  if (x.result >= x.inputs.size())
    return x.round(0);
  return convertElement(x.run, x[x.result], x.type(0), x.resultType, x.leeway);
}

static void bitcastConvert(Run &run) {
  const Array &operand = run.operands[0];
  unsigned from = operand.type().width, to = run.resultType().width;
  unsigned piece = std::min(from, to), count = std::max(from, to) / piece;
  Shape shape(operand.shape());
  if (!run.wellFormed(piece * count == std::max(from, to) &&
                      operand.isComplex == run.isComplexResult()) ||
      (from < to &&
       !run.shapesAgree(!shape.empty() && shape.pop_back_val() == count)))
    return;
  if (from > to)
    shape.push_back(count);
  std::optional<Array> result = run.allocate(shape);
  if (!result)
    return;
  // The low bits come first, or last.
  run.schedules = count > 1 ? 2 : 1;
  int64_t pieces = std::max(operand.stored.size(), result->stored.size());
  for (int64_t index = 0; index < pieces; ++index) {
    unsigned place = run.schedule ? count - 1 - index % count : index % count;
    Element source = operand.stored[from > to ? index / count : index];
    int64_t target = from < to ? index / count : index;
    Element element = result->stored[target];
    element.bits |= from > to ? source.bits >> place * piece &
                                    llvm::maskTrailingOnes<uint64_t>(piece)
                              : source.bits << place * piece;
    if (!source.isKnown() && !element.isPoison())
      element.state = source.isPoison() || operand.type() == result->type()
                          ? source.state
                          : Element::State::Unknown;
    result->stored.set(target, element);
  }
  run.produce(std::move(*result));
}

static constexpr StringLiteral overflowIsOpen =
    "integer overflow is implementation-defined";
static constexpr StringLiteral accuracyIsOpen =
    "the accuracy is implementation-defined, and held to --math-ulps";
static constexpr StringLiteral bothAreOpen =
    "integer overflow and the accuracy of complex and inexact functions are "
    "implementation-defined";

static void addLanewise(Definitions &ops, StringRef name, int operands,
                        Rules rules, StringRef freedom = "") {
  define(ops, {name,
               operands,
               [rules = std::move(rules)](Run &run) { mapSites(run, rules); },
               {.isLanewise = true},
               freedom,
               /*computes=*/true});
}

static void defineArithmetic(Definitions &ops) {
  auto half = [](const Site &x) { return x.inputs.size() / 2; };
  Rule sum = [=](Site &x) {
    return x.sum(x.real(x.result), x.real(half(x) + x.result));
  };
  Rule difference = [=](Site &x) {
    return x.sum(x.real(x.result), -x.real(half(x) + x.result));
  };
  addLanewise(ops, "add", 2,
              {bitwise<std::bit_or<>>,
               [](Site &x) { return x.whole(x.integer(0) + x.integer(1)); },
               sum, sum},
              overflowIsOpen);
  addLanewise(ops, "subtract", 2,
              {nullptr,
               [](Site &x) { return x.whole(x.integer(0) - x.integer(1)); },
               difference, difference},
              overflowIsOpen);
  addLanewise(ops, "multiply", 2,
              {bitwise<std::bit_and<>>, integerProduct,
               [](Site &x) { return x.product(x.real(0), x.real(1)); },
               complexFunction([](Z a, Z b) { return a * b; }, true)},
              bothAreOpen);
  addLanewise(ops, "divide", 2,
              {nullptr, integerQuotient,
               [](Site &x) { return x.quotient(x.real(0), x.real(1)); },
               complexFunction([](Z a, Z b) { return a / b; }, true)},
              "integer overflow, integer division by zero and the accuracy of "
              "complex division are implementation-defined");
  addLanewise(ops, "remainder", 2,
              {nullptr, integerRemainder, oracle::roundedBinary<mpfr_fmod>},
              "integer overflow and integer division by zero are "
              "implementation-defined");
  addLanewise(ops, "power", 2,
              {nullptr, integerPower, inexactBinary<mpfr_pow>,
               complexFunction(complexPower)},
              bothAreOpen);

  // The sign of a float can be changed whatever its other bits are.
  auto bySign = [](Rule integer, Rule real, Rule complex, bool isComplexRaw) {
    return [=](Run &run) {
      const Array &operand = run.operands[0];
      mapSites(run,
               {nullptr, integer, real, complex,
                operand.isComplex ? isComplexRaw : operand.type().isFloat(),
                /*converts=*/operand.isComplex && !isComplexRaw});
    };
  };
  define(ops, {"negate",
               1,
               bySign(
                   [](Site &x) {
                     bool overflows = x[0].bits == 1ULL << (x.width() - 1);
                     return overflows ? x.open(x[0]) : x.wrap(-x.integer(0));
                   },
                   realNegation, keepingOperands(realNegation), true),
               {.isLanewise = true},
               overflowIsOpen,
               /*computes=*/true});
  define(
      ops,
      {"abs",
       1,
       bySign(
           [](Site &x) {
             return x.whole(std::max(x.integer(0), -x.integer(0)));
           },
           [](Site &x) { return withSign(x, [](bool) { return false; }); },
           complexFunction([](Z z, Z) { return Complex{z.modulus()}; }, true),
           false),
       {.isLanewise = true},
       bothAreOpen,
       /*computes=*/true});
  addLanewise(
      ops, "sign", 1,
      {nullptr,
       [](Site &x) { return x.wrap((x.integer(0) > 0) - (x.integer(0) < 0)); },
       [](Site &x) {
         double value = x.real(0);
         return x.round(value > 0 ? 1 : value < 0 ? -1 : value);
       },
       complexFunction(
           [](Z z, Z) { return z.isZero() ? Complex() : z / z.modulus(); },
           true)},
      "the accuracy of complex division is implementation-defined");
}

static void defineBits(Definitions &ops) {
  auto logical = [&](StringRef name, int operands, const Rule &rule) {
    addLanewise(ops, name, operands, {rule, rule});
  };
  logical("and", 2, bitwise<std::bit_and<>>);
  logical("or", 2, bitwise<std::bit_or<>>);
  logical("xor", 2, bitwise<std::bit_xor<>>);
  logical("not", 1, [](Site &x) { return x.wrap(~x[0].bits); });
  addLanewise(
      ops, "popcnt", 1,
      {.integer = [](Site &x) { return x.whole(std::popcount(x[0].bits)); }},
      overflowIsOpen);
  addLanewise(ops, "count_leading_zeros", 1,
              {.integer =
                   [](Site &x) {
                     return x.whole(x.width() - std::bit_width(x[0].bits));
                   }},
              overflowIsOpen);
  StringRef amount = "a shift by the width or more is implementation-defined";
  addLanewise(ops, "shift_left", 2, shift([](Site &x, unsigned by) -> Wide {
                return by < 64 ? x[0].bits << by : 0;
              }),
              amount);
  addLanewise(ops, "shift_right_arithmetic", 2,
              shift([](Site &x, unsigned by) { return x.asSigned(0) >> by; }),
              amount);
  addLanewise(ops, "shift_right_logical", 2,
              shift([](Site &x, unsigned by) { return x.asUnsigned(0) >> by; }),
              amount);
}

static void defineFunctions(Definitions &ops) {
  auto function = [&](StringRef name, Rule real, Complex (*complex)(Z, Z)) {
    addLanewise(ops, name, name == "atan2" ? 2 : 1,
                {.real = std::move(real), .complex = complexFunction(complex)},
                accuracyIsOpen);
  };
  function("atan2", inexactBinary<mpfr_atan2>, complexAtan2);
  function("cbrt", inexact<mpfr_cbrt>, [](Z z, Z) { return z.root(3); });
  function("sqrt", oracle::roundedUnary<mpfr_sqrt>,
           [](Z z, Z) { return z.root(2); });
  function("rsqrt", inexact<oracle::exact::reciprocalSquareRoot>,
           [](Z z, Z) { return complexOne() / z.root(2); });
  function("exponential", inexact<mpfr_exp>, [](Z z, Z) { return z.exp(); });
  function("exponential_minus_one", inexact<mpfr_expm1>,
           [](Z z, Z) { return z.exp() - complexOne(); });
  function("log", inexact<mpfr_log>, [](Z z, Z) { return z.log(); });
  function("log_plus_one", inexact<mpfr_log1p>,
           [](Z z, Z) { return Complex{z.re + 1, z.im}.log(); });
  function("logistic", realLogistic,
           [](Z z, Z) { return complexOne() / (complexOne() + (-z).exp()); });
  function("sine", inexact<mpfr_sin>,
           [](Z z, Z) { return -complexSinh(z.timesI()).timesI(); });
  function("cosine", inexact<mpfr_cos>,
           [](Z z, Z) { return complexCosh(z.timesI()); });
  function("tan", inexact<mpfr_tan>,
           [](Z z, Z) { return -complexTanh(z.timesI()).timesI(); });
  function("tanh", inexact<mpfr_tanh>, [](Z z, Z) { return complexTanh(z); });

  auto rounding = [&](StringRef name, Rule rule) {
    addLanewise(ops, name, 1, {.real = std::move(rule)});
  };
  rounding("ceil", oracle::roundedUnary<mpfr_rint_ceil>);
  rounding("floor", oracle::roundedUnary<mpfr_rint_floor>);
  rounding("round_nearest_afz", oracle::roundedUnary<mpfr_rint_round>);
  rounding("round_nearest_even", oracle::roundedUnary<mpfr_rint_roundeven>);
  addLanewise(ops, "reduce_precision", 1, {.real = reducedPrecision},
              "a NaN without mantissa bits is implementation-defined");
  addLanewise(ops, "is_finite", 1,
              {.real =
                   [](Site &x) {
                     x.run.wellFormed(x.resultType.isBool());
                     return x.boolean(std::isfinite(x.real(0)));
                   },
               .converts = true});
}

static void defineChoices(Definitions &ops) {
  StringRef unordered = "complex numbers that have no order give either";
  for (bool isGreater : {true, false})
    addLanewise(ops, isGreater ? "maximum" : "minimum", 2,
                forAll(keepingOperands(
                    [=](Site &x) { return keepExtreme(x, 0, 1, isGreater); })),
                unordered);
  addLanewise(ops, "clamp", 3,
              forAll(keepingOperands([](Site &x) {
                       keepExtreme(x, 1, 0, /*isGreater=*/true);
                       return keepExtreme(x, 1, 2, /*isGreater=*/false);
                     }),
                     {.scalars = 0b101}),
              unordered);
  define(ops, {"compare",
               2,
               compare,
               {.isLanewise = true},
               "a total order may or may not tell equal floats apart",
               /*computes=*/true});
  addLanewise(ops, "select", 3,
              forAll(keepingOperands([](Site &x) {
                       unsigned parts = x.inputs.size() / 2;
                       x.elements[1] = x[1 + x.result];
                       x.elements[2] = x[1 + parts + x.result];
                       return oracle::selectLane(x);
                     }),
                     {.isRaw = true, .scalars = 1, .hasCondition = true}));
  ops.back().semantics.traits.selects = true;
}

static void defineConversions(Definitions &ops) {
  Rules moves{.isRaw = true, .converts = true};
  addLanewise(ops, "convert", 1, forAll(converted, moves),
              "a value that the type lacks is implementation-defined: one in "
              "its range may round either way");
  ops.back().semantics.traits.isCast = true;
  for (StringRef name : {"uniform_quantize", "uniform_dequantize"})
    addLanewise(ops, name, 1, {.real = [](Site &x) { return x[0]; }},
                name == "uniform_quantize"
                    ? "what a NaN gives is implementation-defined"
                    : "");
  define(ops, {.name = "bitcast_convert",
               .operands = 1,
               .kernel = bitcastConvert,
               .traits = withFixedSizes({.isCast = true}),
               .freedom = "the order of an element's pieces is "
                          "implementation-defined",
               .scheduleFreedom = Freedom::ImplementationDefined});

  auto part = [&](StringRef name, int operands, const Rule &rule) {
    Rule checked = [rule](Site &x) {
      return x.run.wellFormed(x.resultType == x.type(0)) ? rule(x) : Element();
    };
    addLanewise(ops, name, operands,
                {nullptr, nullptr, checked, checked,
                 /*isRaw=*/true, /*converts=*/true});
  };
  part("complex", 2, [](Site &x) { return x[x.result]; });
  part("real", 1, [](Site &x) { return x[0]; });
  part("imag", 1,
       [](Site &x) { return x.inputs.size() == 2 ? x[1] : x.round(0); });
}

void defineElementwise(Definitions &ops) {
  defineArithmetic(ops);
  defineBits(ops);
  defineFunctions(ops);
  defineChoices(ops);
  defineConversions(ops);
}

} // namespace foldcheck::stablehlo
