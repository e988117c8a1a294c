// The complex dialect.

#include "../../Attributes.h"
#include "../../Composite.h"
#include "../../Fastmath.h"
#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "../../Moves.h"
#include "../../Registry.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {
/// A number with so many bits that only its last rounding counts.
class LongFloat {
public:
  LongFloat(double value = 0) {
    mpfr_init2(number, 320);
    mpfr_set_d(number, value, MPFR_RNDN);
  }
  template <typename Function, typename... Operands>
  LongFloat(Function function, const LongFloat &first, const Operands &...rest)
      : LongFloat() {
    function(number, first.number, rest.number..., MPFR_RNDN);
  }
  LongFloat(const LongFloat &) = delete;
  LongFloat &operator=(const LongFloat &) = delete;
  ~LongFloat() { mpfr_clear(number); }

  double toDouble() const { return mpfr_get_d(number, MPFR_RNDN); }
  Element roundedFor(Lane &x) const {
    return x.round(exact::viaOdd(*x.resultType.format, [&](mpfr_ptr result) {
      return mpfr_set(result, number, MPFR_RNDZ);
    }));
  }

private:
  mpfr_t number;
};
} // namespace

/// Where C's Annex G and the plain formulas part, the dialect takes no side.
/// One of the two gives a NaN or an infinity, which a flag may make poison.
static Element anyPart(Lane &x) {
  using Flags = arith::FastMathFlags;
  return bitEnumContainsAny(fastmathOf(x.evaluation.op),
                            Flags::nnan | Flags::ninf)
             ? Element::poison()
             : Element{0, Element::State::Unknown};
}

static bool isInfinityBesideNan(Lane &x) {
  return std::isunordered(x.real(0), x.real(1)) &&
         (std::isinf(x.real(0)) || std::isinf(x.real(1)));
}

static Element complexMagnitude(Lane &x) {
  return isInfinityBesideNan(x) ? anyPart(x) : roundedBinary<mpfr_hypot>(x);
}

static Element complexProduct(Lane &x) {
  auto times = [&](unsigned left, unsigned right) {
    return x.resultType.toDouble(x.product(x.real(left), x.real(right)));
  };
  return x.result == 0 ? x.sum(times(0, 2), -times(1, 3))
                       : x.sum(times(0, 3), times(1, 2));
}

static Element complexQuotient(Lane &x) {
  if (!std::isfinite(x.real(2)) || !std::isfinite(x.real(3)) ||
      (x.real(2) == 0 && x.real(3) == 0))
    return anyPart(x);
  LongFloat a = x.real(0), b = x.real(1), c = x.real(2), d = x.real(3);
  LongFloat real(mpfr_fmma, a, c, b, d), imaginary(mpfr_fmms, b, c, a, d);
  LongFloat norm(mpfr_fmma, c, c, d, d);
  if (!std::isfinite(x.real(0)) && !std::isfinite(x.real(1)))
    return anyPart(x);
  return LongFloat(mpfr_div, x.result == 0 ? real : imaginary, norm)
      .roundedFor(x);
}

static Element complexExponential(Lane &x) {
  if (x.result == 1 && x.real(1) == 0)
    return x.round(x.real(1));
  if (std::isinf(x.real(0)) && !std::isfinite(x.real(1)))
    return anyPart(x);
  LongFloat length(mpfr_exp, x.real(0));
  LongFloat direction(x.result == 0 ? mpfr_cos : mpfr_sin, x.real(1));
  return LongFloat(mpfr_mul, length, direction).roundedFor(x);
}

static Element complexLogarithm(Lane &x) {
  LongFloat a = x.real(0), b = x.real(1);
  if (x.result == 1)
    return LongFloat(mpfr_atan2, b, a).roundedFor(x);
  if (isInfinityBesideNan(x))
    return anyPart(x);
  return LongFloat(mpfr_log, LongFloat(mpfr_hypot, a, b)).roundedFor(x);
}

static bool arePartsEqual(Lane &x) {
  return x.real(0) == x.real(2) && x.real(1) == x.real(3);
}

/// A quarter of each part of a result that has overflowed, so that a double can
/// hold it. Nothing for the ops that overflow only in a step of their formula.
static SmallVector<double, 2> quarterOfResult(const Question &question) {
  auto part = [&](unsigned operand, int64_t index) {
    const Tensor &value = question.operands[operand];
    return value.type().toDouble(value[index]);
  };
  auto quarter = [](const LongFloat &value) {
    return LongFloat(mpfr_div, value, LongFloat(4)).toDouble();
  };
  LongFloat a = part(0, 0), b = part(0, 1);
  if (isa<complex::AbsOp>(question.op))
    return {quarter(LongFloat(mpfr_hypot, a, b))};
  if (isa<complex::ExpOp>(question.op)) {
    LongFloat length(mpfr_exp, a);
    return {quarter(LongFloat(mpfr_mul, length, LongFloat(mpfr_cos, b))),
            quarter(LongFloat(mpfr_mul, length, LongFloat(mpfr_sin, b)))};
  }
  if (!isa<complex::DivOp>(question.op))
    return {};
  LongFloat c = part(1, 0), d = part(1, 1), norm(mpfr_fmma, c, c, d, d);
  return {quarter(LongFloat(mpfr_div, LongFloat(mpfr_fmma, a, c, b, d), norm)),
          quarter(LongFloat(mpfr_div, LongFloat(mpfr_fmms, b, c, a, d), norm))};
}

/// No algorithm is accurate in each part, so the error is measured against the
/// larger one.
static FreedomCheck allowNearComplex(const Question &question) {
  Outcome<Tensors> results = referenceFor(question.op, question.operands);
  if (!results)
    return nullptr;
  return [reference = results->front(), options = question.options,
          quarters = quarterOfResult(question),
          fixesZeros = isa<complex::MulOp>(question.op),
          isLog = isa<complex::LogOp>(question.op)](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    ElementType type = reference.type();
    double own = type.toDouble(reference[index]),
           other = type.toDouble(candidate);
    if (own == 0 && other == 0)
      return fixesZeros ? std::nullopt : std::optional(Freedom::SignOfZero);
    // A finite value stands for an overflow if the real result is that near.
    if (std::isinf(own) && std::isfinite(other) && !quarters.empty() &&
        std::abs(other / 4 - quarters[index]) <=
            std::ldexp(std::abs(other / 4),
                       -static_cast<int>(type.format->fractionBits)) *
                options.mathUlps)
      return Freedom::Tolerance;
    // The logarithm of a rounded magnitude near 1 errs by an ulp of 1.
    double scale = isLog ? 1 : type.format->smallestNormal();
    for (int64_t part = 0; part < reference.size(); ++part)
      if (double size = std::abs(type.toDouble(reference[part]));
          std::isfinite(size))
        scale = std::max(scale, size);
    if (std::abs(other - own) <=
        std::ldexp(scale, -static_cast<int>(type.format->fractionBits)) *
            options.mathUlps)
      return Freedom::Tolerance;
    if (isWithinStatedTolerance(options, *type.format, other - own, scale,
                                options.mathUlps))
      return Freedom::StatedTolerance;
    return std::nullopt;
  };
}

static Value buildComplexConstant(OpBuilder &builder, Location location,
                                  TypedAttr value, Type type) {
  return complex::ConstantOp::create(
      builder, location, type,
      cast<ArrayAttr>(writeAttribute(*readAttribute(value), type)));
}

static ConstantFor whoTakesComplexConstant(Type type) {
  return isa<ComplexType>(type) ? ConstantFor::Everybody : ConstantFor::Nobody;
}

static std::optional<TypeTraits> complexType(Type type) {
  if (isa<ComplexType>(type))
    return {{.kind = "complex"}};
  return std::nullopt;
}

void addComplexDialect(Registry &ops) {
  ops.load<complex::ComplexDialect>(
      {.type = complexType, .harmlessPasses = {"convert-complex-to-standard"}});
  auto add = [&](StringRef name, const Meaning &meaning,
                 FreedomRuleOf freedom = nullptr, OpTraits traits = {}) {
    auto unlessRewritable = [meaning](Evaluation &e) {
      if (hasRewriteFlags(e.op))
        e.unsupported("reassoc, arcp, contract or afn on complex numbers");
      else
        meaning(e);
    };
    ops.add(name, {.meaning = withComposites(unlessRewritable),
                   .freedom = std::move(freedom),
                   .traits = std::move(traits)});
  };
  add("complex.constant",
      [](Evaluation &e) { e.produce(readConstant(e, e.op->getAttr("value"))); },
      nullptr,
      {.constant = {{.attribute = "value",
                     .chosenFor = whoTakesComplexConstant,
                     .build = buildComplexConstant}}});
  add("complex.create", [](Evaluation &e) {
    e.produceComplex(e.movedOperand(0), e.movedOperand(1));
  });
  add("complex.re",
      [](Evaluation &e) { e.produce(partOf(e.movedOperand(0), 0)); });
  add("complex.im",
      [](Evaluation &e) { e.produce(partOf(e.movedOperand(0), 1)); });
  add("complex.bitcast",
      [](Evaluation &e) {
        e.produce(reinterpretOperand(
            e, isComplex(e.op->getResult(0).getType()) ? Shape{2} : Shape()));
      },
      nullptr, {.isCast = true});

  Meaning negate = ops.find("arith.negf")->meaning;
  add("complex.add", partwise(ops.find("arith.addf")->meaning));
  add("complex.sub", partwise(ops.find("arith.subf")->meaning));
  add("complex.neg", partwise(negate));
  add("complex.conj", [negate](Evaluation &e) {
    Tensor value = e.movedOperand(0);
    Tensors imaginary = e.resultsOf(negate, partOf(value, 1));
    if (!e.stopped())
      e.produceComplex(partOf(value, 0), imaginary[0]);
  });
  add("complex.eq",
      complexLanewise([](Lane &x) { return x.boolean(arePartsEqual(x)); }));
  add("complex.neq",
      complexLanewise([](Lane &x) { return x.boolean(!arePartsEqual(x)); }));

  FreedomRuleOf near = [](Operation *) {
    return FreedomRule{"each part is within a few ulp of the larger",
                       allowNearComplex};
  };
  add("complex.mul", complexLanewise(complexProduct), near);
  add("complex.div", complexLanewise(complexQuotient), near);
  add("complex.exp", complexLanewise(complexExponential), near);
  add("complex.log", complexLanewise(complexLogarithm), near);
  add("complex.abs", complexLanewise(complexMagnitude), near);
}

} // namespace foldcheck::oracle
