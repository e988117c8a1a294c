#include "Term.h"

#include "../Composite.h"
#include "../Exact.h"
#include "../FreedomRules.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"

#include <bit>

using namespace mlir;

namespace foldcheck::oracle {

Unrounded::Unrounded(double value) {
  mpfr_init2(number, 2200);
  mpfr_set_d(number, value, MPFR_RNDN);
}

Unrounded &Unrounded::operator=(const Unrounded &other) {
  mpfr_set(number, other.number, MPFR_RNDN);
  return *this;
}

double Unrounded::narrowed(const FloatFormat &format) const {
  if (&format == &FloatFormat::f64())
    return mpfr_get_d(number, MPFR_RNDN);
  double truncated = mpfr_get_d(number, MPFR_RNDZ);
  bool isInexact = mpfr_number_p(number) && mpfr_cmp_d(number, truncated) != 0;
  return std::bit_cast<double>(std::bit_cast<uint64_t>(truncated) | isInexact);
}

/// Dialects name their float ops alike, so the mnemonic is enough.
Algebra algebraOf(Operation *op) {
  return llvm::StringSwitch<Algebra>(op->getName().stripDialect())
      .Case("addf", Algebra::Add)
      .Case("subf", Algebra::Subtract)
      .Case("mulf", Algebra::Multiply)
      .Case("divf", Algebra::Divide)
      .Case("negf", Algebra::Negate)
      .Case("fma", Algebra::MultiplyAdd)
      .Cases({"extf", "truncf"}, Algebra::Convert)
      .Case("cmpf", Algebra::Compare)
      .Cases({"powf", "fpowi"}, Algebra::Power)
      .Cases({"sqrt",  "rsqrt", "cbrt",  "exp",   "exp2", "expm1", "log",
              "log2",  "log10", "log1p", "sin",   "cos",  "tan",   "sincos",
              "asin",  "acos",  "atan",  "atan2", "sinh", "cosh",  "tanh",
              "asinh", "acosh", "atanh", "erf",   "erfc"},
             Algebra::Function)
      .Default(Algebra::Other);
}

Term::Term(Operation *op, TermLane &lane)
    : op(op), algebra(algebraOf(op)),
      type(*ElementType::of(op->getResult(0).getType())), lane(&lane) {}

std::optional<Term> Term::of(Operation *op, TermLane &lane) {
  if (op->getNumOperands() == 0 || op->getNumResults() == 0 ||
      !op->hasTrait<OpTrait::Elementwise>() || hasComposites(op))
    return std::nullopt;
  Term term(op, lane);
  for (Value operand : op->getOperands()) {
    auto found = lane.values.find(operand);
    if (found == lane.values.end() ||
        (!found->second.isSplat() && lane.index >= found->second.size()))
      return std::nullopt;
    ElementType type = found->second.type();
    Element element = found->second[lane.index];
    if ((!element.isKnown() && !type.isNan(element)) ||
        (term.operands.empty() && !type.isFloat()))
      return std::nullopt;
    term.operands.push_back(type.isFloat()
                                ? type.toDouble(element)
                                : static_cast<double>(type.toInteger(element)));
  }
  return term;
}

const FloatFormat &Term::operandFormat() const {
  return *ElementType::of(op->getOperand(0).getType())->format;
}

/// The values that `value` is directly made of.
static void addSources(Value value, llvm::SetVector<Value> &sources) {
  Operation *op = value.getDefiningOp();
  if (!op)
    op = value.getParentBlock()->getParentOp();
  sources.insert_range(op->getOperands());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (block.mightHaveTerminator() &&
          !op->hasTrait<OpTrait::IsIsolatedFromAbove>())
        sources.insert_range(block.getTerminator()->getOperands());
}

std::optional<Term> Term::producer(unsigned operand, Fastmath flag) const {
  auto carrierOf = [&](Value value) -> std::optional<Term> {
    Operation *definer = value.getDefiningOp();
    if (!definer || definer->getNumResults() != 1 ||
        !bitEnumContainsAny(fastmathOf(definer), flag))
      return std::nullopt;
    return of(definer, *lane);
  };
  Value value = op->getOperand(operand);
  if (std::optional<Term> direct = carrierOf(value))
    return direct->type.isFloat() ? direct : std::nullopt;
  if (Operation *definer = value.getDefiningOp();
      definer && algebraOf(definer) == Algebra::Negate) {
    std::optional<Term> negation = of(definer, *lane);
    return negation && negation->producer(0, flag) ? negation : std::nullopt;
  }

  // The ops between may be ones that fold away, as a select on a constant does.
  constexpr size_t mostSources = 32;
  const Tensor &own = lane->values.at(value);
  llvm::SetVector<Value> sources;
  if (own.type().isFloat())
    addSources(value, sources);
  for (size_t next = 0; next < std::min(sources.size(), mostSources); ++next) {
    Value source = sources[next];
    auto found = lane->values.find(source);
    if (found == lane->values.end())
      continue;
    const Tensor &other = found->second;
    if (other.type() == own.type() && other.shape() == own.shape() &&
        other[lane->index] == own[lane->index])
      if (std::optional<Term> distant = carrierOf(source)) {
        lane->isGuess = true;
        return distant;
      }
    addSources(source, sources);
  }
  return std::nullopt;
}

Unrounded Term::apply(ArrayRef<Unrounded> arguments) const {
  Unrounded result = arguments[0];
  switch (algebra) {
  case Algebra::Add:
    mpfr_add(result, arguments[0], arguments[1], MPFR_RNDN);
    break;
  case Algebra::Subtract:
  case Algebra::Compare:
    mpfr_sub(result, arguments[0], arguments[1], MPFR_RNDN);
    break;
  case Algebra::Multiply:
    mpfr_mul(result, arguments[0], arguments[1], MPFR_RNDN);
    break;
  case Algebra::Divide:
    mpfr_div(result, arguments[0], arguments[1], MPFR_RNDN);
    break;
  case Algebra::Negate:
    mpfr_neg(result, arguments[0], MPFR_RNDN);
    break;
  case Algebra::MultiplyAdd:
    mpfr_fma(result, arguments[0], arguments[1], arguments[2], MPFR_RNDN);
    break;
  default:
    break;
  }
  return result;
}

Tensors Term::tensorsFor(ArrayRef<double> arguments) const {
  Tensors tensors;
  for (auto [operand, argument] : llvm::zip(op->getOperands(), arguments)) {
    const Tensor &own = lane->values.at(operand);
    tensors.push_back(
        own.type().isFloat()
            ? Tensor::splat(ElementType::ofFormat(FloatFormat::f64()),
                            own.shape(), {std::bit_cast<uint64_t>(argument)})
            : Tensor::splat(own.type(), own.shape(), own[lane->index]));
  }
  return tensors;
}

std::optional<Element> Term::evaluate(ArrayRef<double> arguments,
                                      unsigned result) const {
  Outcome<Tensors> results = referenceFor(op, tensorsFor(arguments));
  return results ? std::optional((*results)[result][0]) : std::nullopt;
}

std::optional<double> Term::evaluateWide(ArrayRef<double> arguments,
                                         unsigned result) const {
  Outcome<Tensors> results = wideResultsFor(op, tensorsFor(arguments));
  if (!results || (*results)[result][0].isPoison())
    return std::nullopt;
  return (*results)[result].type().toDouble((*results)[result][0]);
}

std::optional<Element> Term::resultFor(double value) const {
  std::optional<uint64_t> bits = type.format->encode(value);
  if (!bits)
    return std::nullopt;
  if (type.format->isNan(*bits))
    return has(Fastmath::nnan) ? Element::poison()
                               : Element{*bits, Element::State::AnyNan};
  if (has(Fastmath::ninf) && std::isinf(type.format->decode(*bits)))
    return Element::poison();
  return Element{*bits};
}

double Rounded::operator()(double value) const {
  std::optional<uint64_t> bits = format.encode(value);
  return bits ? format.decode(*bits) : NAN;
}

double Rounded::add(double a, double b) const {
  return (*this)(exact::sum(format, a, b));
}

double Rounded::multiply(double a, double b) const {
  return (*this)(exact::product(format, a, b));
}

double Rounded::divide(double a, double b) const {
  return (*this)(exact::quotient(format, a, b));
}

} // namespace foldcheck::oracle
