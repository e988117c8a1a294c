#include "Rewrites.h"

#include "rewrites/Term.h"

using namespace mlir;

namespace foldcheck::oracle {

void Rewrites::mightBe(double value) {
  isUnbounded |= std::isnan(value);
  lowest = std::fmin(lowest, value);
  highest = std::fmax(highest, value);
}

void Rewrites::add(Element element) {
  if (!llvm::is_contained(certain, element))
    certain.push_back(element);
}

/// arcp: a / b is a * (1 / b), and a / (b / c) is a * (c / b), in both
/// directions.
static void addReciprocals(const Term &term, Rewrites &rewrites) {
  bool divides = term.algebra == Algebra::Divide;
  if (!divides && term.algebra != Algebra::Multiply)
    return;
  Rounded round{*term.type.format};
  auto add = [&](double value) {
    if (std::optional<Element> element = term.resultFor(value))
      rewrites.add(*element);
  };
  if (divides)
    add(round.multiply(term.operands[0], round.divide(1, term.operands[1])));
  for (unsigned side = divides; side < 2; ++side) {
    std::optional<Term> inner = term.producer(side, Fastmath::arcp);
    if (!inner || inner->algebra != Algebra::Divide)
      continue;
    double other = term.operands[1 - side];
    double inverse = round.divide(inner->operands[1], inner->operands[0]);
    add(divides ? round.multiply(other, inverse)
                : round.divide(other, inverse));
    // With a numerator of 1, the reciprocal itself goes away.
    if (inner->operands[0] == 1)
      add(divides ? round.multiply(other, inner->operands[1])
                  : round.divide(other, inner->operands[1]));
  }
}

/// afn names no accuracy, so no approximation is certain. What is off by more
/// than an eighth, for operands that any method can handle, is none.
static void addApproximations(const Term &term, unsigned result,
                              Rewrites &rewrites) {
  const FloatFormat &format = *term.type.format;
  int precision = static_cast<int>(format.fractionBits);
  auto isExtreme = [&](double operand) {
    return !(std::abs(operand) <= std::ldexp(1.0, precision / 2 + 1)) ||
           (operand != 0 && std::abs(operand) < format.smallestNormal());
  };
  double value = term.evaluateWide(term.operands, result).value_or(NAN);
  double error = std::max(std::abs(value), 1.0) *
                 std::max(0.125, std::ldexp(1.0, -precision));
  rewrites.isUnbounded |= llvm::any_of(term.operands, isExtreme) ||
                          !(std::abs(value) + error <= format.largest());
  rewrites.mightBe(value - error);
  rewrites.mightBe(value + error);
}

/// Such as log(a b) = log a + log b, which no bound on rounding covers.
static bool joinsInIdentity(const Term &function) {
  return llvm::any_of(llvm::seq(function.operands.size()), [&](size_t operand) {
    std::optional<Term> inner = function.producer(operand, Fastmath::reassoc);
    return inner && (isFieldOperation(inner->algebra) ||
                     isInexactFunction(inner->algebra));
  });
}

Rewrites rewritesOf(OpResult result, int64_t index, const ValueMap &values) {
  Rewrites rewrites;
  TermLane lane{values, index};
  std::optional<Term> term = Term::of(result.getOwner(), lane);
  if (!term)
    return rewrites;
  ElementType type = term->type;

  if (term->has(Fastmath::contract))
    addContractions(*term, result.getResultNumber(), rewrites);
  if (term->has(Fastmath::arcp))
    addReciprocals(*term, rewrites);
  bool reassociates = term->has(Fastmath::reassoc);
  if (reassociates)
    addReassociations(*term, rewrites);
  if (isInexactFunction(term->algebra)) {
    // A power is a product or a root, in one of many forms.
    if (term->has(Fastmath::afn) ||
        (reassociates && term->algebra == Algebra::Power))
      addApproximations(*term, result.getResultNumber(), rewrites);
    rewrites.isUnbounded |= reassociates && joinsInIdentity(*term);
  }

  if (term->has(Fastmath::nsz) && type.isFloat())
    for (Element element : llvm::to_vector(rewrites.certain))
      if (element.isKnown() && type.toDouble(element) == 0)
        rewrites.add({*type.format->encode(-type.toDouble(element))});
  if (lane.isGuess) {
    for (Element element : std::exchange(rewrites.certain, {}))
      rewrites.mightBe(
          type.isFloat() && element.isKnown() ? type.toDouble(element) : NAN);
  }
  return rewrites;
}

bool isCoveredByUsers(Operation *op) {
  auto reassociates = [](Operation *op) {
    return bitEnumContainsAny(fastmathOf(op), Fastmath::reassoc) &&
           isFieldOperation(algebraOf(op));
  };
  return reassociates(op) && llvm::all_of(op->getUsers(), reassociates);
}

} // namespace foldcheck::oracle
