#include "Freedom.h"

#include "Fastmath.h"
#include "Latitudes.h"
#include "Registry.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;

namespace foldcheck::oracle {

StringRef nameOf(Freedom freedom) {
  switch (freedom) {
  case Freedom::SignOfZero:
    return "sign of zero";
  case Freedom::NanBits:
    return "NaN bits";
  case Freedom::Tolerance:
    return "tolerance";
  case Freedom::AccumulationOrder:
    return "accumulation order";
  case Freedom::FlushedSubnormal:
    return "flushed subnormal";
  case Freedom::WiderIntermediate:
    return "wider intermediate";
  case Freedom::Fastmath:
    break;
  }
  return "fastmath";
}

static const Semantics *semanticsOf(Operation *op) {
  return Registry::instance().find(op->getName().getStringRef());
}

static Latitude latitudeOf(Operation *op) {
  const Semantics *semantics = semanticsOf(op);
  return semantics && semantics->latitude ? semantics->latitude(op)
                                          : Latitude();
}

bool hasUnboundedFastmath(Operation *op) {
  using Flags = arith::FastMathFlags;
  return bitEnumContainsAny(fastmathOf(op), Flags::reassoc | Flags::arcp |
                                                Flags::contract | Flags::afn);
}

static Element otherZero(Element element, ElementType type) {
  if (type.isFloat() && element.isKnown() && type.toDouble(element) == 0)
    return {*type.format->encode(-type.toDouble(element))};
  return element;
}

static Tensor withOtherZeros(const Tensor &tensor) {
  if (tensor.isSplat())
    return Tensor::splat(tensor.type(), tensor.shape(),
                         otherZero(tensor[0], tensor.type()));
  Tensor flipped = tensor;
  for (Element &element : flipped.mutableElements())
    element = otherZero(element, tensor.type());
  return flipped;
}

/// Under nsz, the sign of a zero counts in no operand and in no result.
static Allowance allowEitherZero(const Question &question,
                                 const Latitude &latitude) {
  std::vector<std::pair<Tensors, Allowance>> variants;
  for (unsigned flips = 0; flips < 1U << question.operands.size(); ++flips) {
    Tensors operands(question.operands);
    for (auto [index, operand] : llvm::enumerate(operands))
      if (flips >> index & 1)
        operand = withOtherZeros(operand);
    if (flips != 0 && ArrayRef(operands) == question.operands)
      continue;
    if (Outcome<Tensors> results = referenceFor(question.op, operands))
      variants.emplace_back(
          std::move(*results),
          latitude.allowance
              ? latitude.allowance({question.op, operands, question.options})
              : nullptr);
  }
  return [variants = std::move(variants)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    for (const auto &[results, allowance] : variants) {
      ElementType type = results[result].type();
      for (Element form : {candidate, otherZero(candidate, type)})
        if (type.matches(results[result][index], form) ||
            (allowance && allowance(result, index, form)))
          return Freedom::Fastmath;
    }
    return std::nullopt;
  };
}

Allowance allowanceOf(Operation *op, ArrayRef<Tensor> operands,
                      const AllowanceOptions &options) {
  Question question{op, operands, options};
  Latitude latitude = latitudeOf(op);
  Allowance own = latitude.allowance ? latitude.allowance(question) : nullptr;
  bool isUnbounded = hasUnboundedFastmath(op);
  Allowance eitherZero;
  if (!isUnbounded &&
      bitEnumContainsAny(fastmathOf(op), arith::FastMathFlags::nsz))
    eitherZero = allowEitherZero(question, latitude);
  if (!own && !eitherZero && !isUnbounded)
    return nullptr;

  return [=](unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    if (candidate.isKnown() || candidate.state == Element::State::AnyNan)
      for (const Allowance *allowance : {&own, &eitherZero})
        if (*allowance)
          if (auto freedom = (*allowance)(result, index, candidate))
            return freedom;
    if (isUnbounded && !candidate.isPoison())
      return Freedom::Fastmath;
    return std::nullopt;
  };
}

std::optional<Freedom> unroundedResultFreedom(Operation *op) {
  std::optional<ElementType> type;
  if (op->getNumResults() > 0)
    type = ElementType::of(op->getResult(0).getType());
  if (!type || !type->isFloat() || op->getNumOperands() == 0 ||
      op->getNumRegions() > 0)
    return std::nullopt;
  if (isa_and_present<tosa::TosaDialect>(op->getDialect()))
    return Freedom::WiderIntermediate;
  if (hasUnboundedFastmath(op))
    return Freedom::Fastmath;
  return std::nullopt;
}

std::string ruleOf(Operation *op) {
  std::string name = op->getName().getStringRef().str();
  const Semantics *semantics = semanticsOf(op);
  if (!semantics)
    return name + " has no known meaning";
  std::string source =
      semantics->source.empty() ? "MLIR " + name : semantics->source;
  if (hasUnboundedFastmath(op))
    return source + ": its fastmath flags allow any value, but no new poison";
  return source + ": " + latitudeOf(op).rule;
}

bool isInSpecification(Operation *op) {
  const Semantics *semantics = semanticsOf(op);
  return semantics && semantics->types.admits(op);
}

} // namespace foldcheck::oracle
