// arith's float ops.

#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "Families.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle {

Element withSignBit(Lane &x, bool negative) {
  Element element = x.move(0);
  const FloatFormat &format = *x.resultType.format;
  if (negative && !format.hasSign && !element.isPoison())
    return x.round(-1);
  if (!element.isKnown() && element.state != Element::State::AnySign)
    return element;
  uint64_t magnitude = element.bits & ~format.signMask();
  // Such a format has one zero and one NaN, and neither has a sign.
  if (magnitude == 0 && format.nonFinite == NonFinite::NanNegativeZero)
    return {element.bits};
  return {negative ? magnitude | format.signMask() : magnitude};
}

static Element negateFloat(Lane &x) {
  Element negated = withSignBit(x, !hasSignBit(x[0], x.type(0)));
  if (negated.isKnown())
    negated.state = x[0].state;
  return negated;
}

/// The other operand, if one is NaN.
static Element skippingNan(Lane &x, double (*choose)(double, double)) {
  double a = x.real(0), b = x.real(1);
  return x.round(std::isnan(a) ? b : std::isnan(b) ? a : choose(a, b));
}

FreedomCheck allowEitherOfTwoZeros(const Question &question) {
  Outcome<Tensors> results = referenceFor(question.op, question.operands);
  if (!results)
    return nullptr;
  return [reference = results->front(), operands = Tensors(question.operands)](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    ElementType type = reference.type();
    auto isCandidate = [&](const Tensor &operand) {
      return operand.type().toDouble(operand[index]) == 0 &&
             hasSignBit(operand[index], operand.type()) ==
                 hasSignBit(candidate, type);
    };
    if (type.toDouble(reference[index]) == 0 && type.toDouble(candidate) == 0 &&
        llvm::any_of(operands, isCandidate))
      return Freedom::SignOfZero;
    return std::nullopt;
  };
}

static FreedomCheck allowForNumberSelection(const Question &question) {
  return orNanOfSignallingOperand(question, allowEitherOfTwoZeros(question));
}

static Element compareFloats(Lane &x) {
  double a = x.real(0), b = x.real(1);
  switch (x.op<arith::CmpFOp>().getPredicate()) {
    using enum arith::CmpFPredicate;
  case AlwaysFalse:
    return x.boolean(false);
  case OEQ:
    return x.boolean(a == b);
  case OGT:
    return x.boolean(a > b);
  case OGE:
    return x.boolean(a >= b);
  case OLT:
    return x.boolean(a < b);
  case OLE:
    return x.boolean(a <= b);
  case ONE:
    return x.boolean(a < b || a > b);
  case ORD:
    return x.boolean(!std::isunordered(a, b));
  case UEQ:
    return x.boolean(!(a < b || a > b));
  case UGT:
    return x.boolean(!(a <= b));
  case UGE:
    return x.boolean(!(a < b));
  case ULT:
    return x.boolean(!(a >= b));
  case ULE:
    return x.boolean(!(a > b));
  case UNE:
    return x.boolean(a != b);
  case UNO:
    return x.boolean(std::isunordered(a, b));
  case AlwaysTrue:
    break;
  }
  return x.boolean(true);
}

void addArithFloatOps(Registry &ops) {
  auto add = [&](StringRef name, LaneRule rule,
                 FreedomRuleOf freedom = nullptr) {
    ops.add(name, {.meaning = lanewise({.real = rule, .converts = true}),
                   .freedom = std::move(freedom)});
  };
  FreedomRuleOf rounded = forFloats({"results are rounded to nearest even"});
  add(
      "arith.addf", [](Lane &x) { return x.sum(x.real(0), x.real(1)); },
      rounded);
  add(
      "arith.subf", [](Lane &x) { return x.sum(x.real(0), -x.real(1)); },
      rounded);
  add(
      "arith.mulf", [](Lane &x) { return x.product(x.real(0), x.real(1)); },
      rounded);
  add(
      "arith.divf", [](Lane &x) { return x.quotient(x.real(0), x.real(1)); },
      rounded);
  add("arith.remf", roundedBinary<mpfr_fmod>);
  add("arith.negf", raw(negateFloat));
  add("arith.cmpf", compareFloats);

  add("arith.maximumf",
      [](Lane &x) { return x.round(ieeeMaximum(x.real(0), x.real(1))); });
  add("arith.minimumf",
      [](Lane &x) { return x.round(ieeeMinimum(x.real(0), x.real(1))); });
  FreedomRuleOf numberSelection =
      forFloats({"results are exact, but may be either of two zeros, or NaN "
                 "for a signalling NaN",
                 allowForNumberSelection});
  add(
      "arith.maxnumf", [](Lane &x) { return skippingNan(x, ieeeMaximum); },
      numberSelection);
  add(
      "arith.minnumf", [](Lane &x) { return skippingNan(x, ieeeMinimum); },
      numberSelection);
}

} // namespace foldcheck::oracle
