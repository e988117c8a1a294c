#include "Freedom.h"

#include "Composite.h"
#include "Fastmath.h"
#include "FreedomRules.h"
#include "Registry.h"
#include "Rewrites.h"
#include "rewrites/Term.h"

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
  case Freedom::ImplementationDefined:
    return "implementation-defined";
  case Freedom::StatedTolerance:
    return "stated tolerance";
  case Freedom::Fastmath:
    break;
  }
  return "fastmath";
}

static const Semantics *semanticsOf(Operation *op) {
  return Registry::instance().find(op);
}

static FreedomRule freedomRuleOf(Operation *op) {
  const Semantics *semantics = semanticsOf(op);
  if (!semantics)
    return {};
  const FreedomRuleOf &ruleOf =
      semantics->freedom ? semantics->freedom : semantics->latitude;
  return ruleOf ? ruleOf(op) : FreedomRule();
}

bool mayHaveFreedom(Operation *op) {
  return freedomRuleOf(op).allowance != nullptr;
}

bool hasRewriteFlags(Operation *op) {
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
static FreedomCheck allowEitherZero(const Question &question,
                                    const FreedomRule &freedom) {
  std::vector<std::pair<Tensors, FreedomCheck>> variants;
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
          freedom.allowance
              ? freedom.allowance({question.op, operands, question.options})
              : nullptr);
  }
  return [variants = std::move(variants)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    for (const auto &[results, check] : variants) {
      ElementType type = results[result].type();
      for (Element form : {candidate, otherZero(candidate, type)})
        if (type.matches(results[result][index], form) ||
            (check && check(result, index, form)))
          return Freedom::Fastmath;
    }
    return std::nullopt;
  };
}

/// The rewrites that take no other op, such as a division by a reciprocal.
static FreedomCheck allowOwnRewrites(const Question &question) {
  ValueMap values;
  for (auto [operand, value] :
       llvm::zip(question.op->getOperands(), question.operands))
    values[operand] = value;
  return [op = question.op, values = std::move(values)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    ElementType type = *storedTypeOf(op->getResult(result).getType());
    for (Element value :
         rewritesOf(op->getResult(result), index, values).certain)
      if (!value.isPoison() && type.matches(value, candidate))
        return Freedom::Fastmath;
    return std::nullopt;
  };
}

FreedomCheck freedomCheckOf(Operation *op, ArrayRef<Tensor> operands,
                            const FreedomOptions &options) {
  Question question{op, operands, options};
  FreedomRule freedom = freedomRuleOf(op);
  SmallVector<FreedomCheck, 1> checks;
  if (FreedomCheck own =
          freedom.allowance ? freedom.allowance(question) : nullptr)
    checks.push_back(std::move(own));
  if (bitEnumContainsAny(fastmathOf(op), arith::FastMathFlags::nsz))
    checks.push_back(allowEitherZero(question, freedom));
  if (hasRewriteFlags(op))
    checks.push_back(allowOwnRewrites(question));
  if (checks.empty())
    return nullptr;

  return [checks =
              std::move(checks)](unsigned result, int64_t index,
                                 Element candidate) -> std::optional<Freedom> {
    if (candidate.isKnown() || candidate.state == Element::State::AnyNan)
      for (const FreedomCheck &check : checks)
        if (auto freedom = check(result, index, candidate))
          return freedom;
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
  // The most accurate result is no error where no accuracy is promised.
  if (isInexactFunction(algebraOf(op)) && freedomRuleOf(op).allowance)
    return Freedom::Tolerance;
  return std::nullopt;
}

std::string ruleOf(Operation *op) {
  std::string name = op->getName().getStringRef().str();
  const Semantics *semantics = semanticsOf(op);
  if (!semantics)
    return name + " has no known meaning";
  std::string source =
      semantics->source.empty() ? "MLIR " + name : semantics->source;
  return source + ": " + freedomRuleOf(op).rule +
         (hasRewriteFlags(op)
              ? ", but for the rewrites that its fastmath flags name"
              : "");
}

bool isInSpecification(Operation *op) {
  const Semantics *semantics = semanticsOf(op);
  return semantics && semantics->types.admits(op);
}

} // namespace foldcheck::oracle
