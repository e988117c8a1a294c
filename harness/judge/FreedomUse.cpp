#include "FreedomUse.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::harness {

using oracle::Element;
using oracle::ElementType;
using oracle::Freedom;

ArrayRef<FreedomUse> FreedomUse::all() {
  static constexpr FreedomUse uses[] = {
      {Kind::OtherZero},       {Kind::AnyNan},      {Kind::Signalling},
      {Kind::NanOfSignalling}, {Kind::FlushResult}, {Kind::FlushOperands},
      {Kind::Unrounded},       {Kind::Step, 1},     {Kind::Step, -1},
      {Kind::Step, 2},         {Kind::Step, -2},    {Kind::Farthest, 1},
      {Kind::Farthest, -1},    {Kind::Bracket, 1},  {Kind::Bracket, -1}};
  return uses;
}

/// The value `steps` representable values above `element`, if there is one.
static std::optional<Element> stepFrom(ElementType type, Element element,
                                       oracle::Wide steps) {
  if (!element.isKnown() || type.isNan(element))
    return std::nullopt;
  if (!type.isFloat()) {
    oracle::Wide value = type.toInteger(element) + steps;
    if (value < type.minInteger() || value > type.maxInteger())
      return std::nullopt;
    return type.fromInteger(value);
  }
  // Magnitudes are ordered like their bits.
  uint64_t sign = type.format->signMask();
  oracle::Wide magnitude = element.bits & ~sign;
  oracle::Wide place = (element.bits & sign ? -magnitude : magnitude) + steps;
  magnitude = place < 0 ? -place : place;
  if (magnitude >> (type.width - (sign != 0)) || (place < 0 && !sign))
    return std::nullopt;
  Element moved{static_cast<uint64_t>(magnitude) | (place < 0 ? sign : 0)};
  return type.isNan(moved) ? std::nullopt : std::optional(moved);
}

static Element flushed(ElementType type, Element element) {
  if (!type.isFloat() || !element.isKnown() ||
      !type.format->isSubnormal(element.bits))
    return element;
  Element zero{element.bits & type.format->signMask()};
  return type.isNan(zero) ? Element{} : zero;
}

static std::optional<Tensors> evaluateFlushed(Operation *op,
                                              ArrayRef<Tensor> operands) {
  Tensors flushedOperands(operands);
  bool anyFlushed = false;
  for (Tensor &operand : flushedOperands) {
    for (int64_t index = 0; index < operand.storedSize(); ++index) {
      Element zero = flushed(operand.type(), operand[index]);
      if (zero == operand[index])
        continue;
      anyFlushed = true;
      if (operand.isSplat())
        operand = Tensor::splat(operand.type(), operand.shape(), zero);
      else
        operand.set(index, zero);
    }
  }
  if (!anyFlushed)
    return std::nullopt;
  oracle::Outcome<Tensors> results = oracle::evaluateOp(op, flushedOperands);
  return results ? std::optional(*results) : std::nullopt;
}

static bool wasRounded(const Tensor &result, const Tensor &wide,
                       int64_t index) {
  return result.type().isFloat() && result[index].isKnown() &&
         wide[index].isKnown() && !wide.type().isNan(wide[index]) &&
         result.type().toDouble(result[index]) !=
             wide.type().toDouble(wide[index]);
}

/// Replaces each element for which `replacement` gives another.
static void replaceElements(
    MutableArrayRef<Tensor> results,
    function_ref<std::optional<Element>(unsigned, int64_t)> replacement) {
  for (auto [number, result] : llvm::enumerate(results)) {
    for (int64_t index = 0, size = result.storedSize(); index < size; ++index) {
      std::optional<Element> element = replacement(number, index);
      if (element && result.isSplat())
        result = Tensor::splat(result.type(), result.shape(), *element);
      else if (element)
        result.set(index, *element);
    }
  }
}

/// A tolerance covers an unrounded value only if it covers the floats on both
/// sides of it. The others, such as those that overflow, are rounded again.
static void roundIntolerable(MutableArrayRef<Tensor> wide,
                             ArrayRef<Tensor> results,
                             const oracle::FreedomCheck &check) {
  replaceElements(
      wide, [&](unsigned number, int64_t index) -> std::optional<Element> {
        ElementType type = results[number].type(), f64 = wide[number].type();
        Element own = results[number][index];
        if (check && wasRounded(results[number], wide[number], index)) {
          bool isAbove = f64.toDouble(wide[number][index]) > type.toDouble(own);
          std::optional<Element> other = stepFrom(type, own, isAbove ? 1 : -1);
          if (other && check(number, index, *other))
            return std::nullopt;
        }
        if (own.isKnown() || type.isNan(own))
          own.bits = *f64.format->encode(type.toDouble(own));
        return own;
      });
}

/// The op's results before rounding, if they may be handed on and differ.
static std::optional<Tensors>
evaluateUnrounded(Operation *op, ArrayRef<Tensor> operands,
                  ArrayRef<Tensor> results,
                  const oracle::FreedomOptions &options) {
  bool staysInDialect = llvm::all_of(op->getUsers(), [&](Operation *user) {
    return user->hasTrait<OpTrait::ReturnLike>() ||
           (user->getDialect() == op->getDialect() && !user->getNumRegions());
  });
  std::optional<Freedom> freedom = oracle::unroundedResultFreedom(op);
  if (!staysInDialect || !freedom)
    return std::nullopt;
  oracle::Outcome<Tensors> wide = oracle::evaluateOpWide(op, operands);
  if (!wide)
    return std::nullopt;
  if (freedom == Freedom::Tolerance)
    roundIntolerable(*wide, results,
                     oracle::freedomCheckOf(op, operands, options));
  for (auto [result, unrounded] : llvm::zip(results, *wide))
    for (int64_t index = 0; index < result.storedSize(); ++index)
      // Overflow in a format without infinity rounds to a NaN.
      if (wasRounded(result, unrounded, index) ||
          result.type().isNan(result[index]) !=
              unrounded.type().isNan(unrounded[index]))
        return *wide;
  return std::nullopt;
}

/// The value to try for an element. `isAllowed` tests one.
static std::optional<Element>
candidateFor(FreedomUse use, ElementType type, Element element,
             function_ref<bool(Element)> isAllowed) {
  using Kind = FreedomUse::Kind;
  if (use.kind == Kind::Step)
    return stepFrom(type, element, use.steps);
  if (use.kind == Kind::Farthest) {
    oracle::Wide reach = 0, stride = use.steps;
    auto advance = [&] {
      std::optional<Element> next = stepFrom(type, element, reach + stride);
      bool allowed = next && isAllowed(*next);
      reach += allowed ? stride : 0;
      return allowed;
    };
    while (advance())
      stride *= 2;
    while (stride /= 2)
      advance();
    // Step covers what is nearer.
    return reach * use.steps > 2 ? stepFrom(type, element, reach)
                                 : std::nullopt;
  }
  if (!type.isFloat() || !element.isKnown())
    return std::nullopt;
  if (use.kind == Kind::FlushResult)
    return flushed(type, element);
  if (use.kind == Kind::AnyNan || use.kind == Kind::NanOfSignalling)
    return type.format->hasNan()
               ? std::optional(
                     Element{*type.format->encode(NAN), Element::State::AnyNan})
               : std::nullopt;
  Element negated{element.bits ^ type.format->signMask()};
  return type.toDouble(negated) == 0 ? std::optional(negated) : std::nullopt;
}

/// An op may fold to its operand, so the NaN that it computes may signal if an
/// operand does. No other computed NaN signals.
static bool handOnSignalling(ArrayRef<Tensor> operands,
                             MutableArrayRef<Tensor> results) {
  auto signalsAt = [](const Tensor &operand, int64_t index) {
    return operand.type().isFloat() && operand[index].isKnown() &&
           operand.type().format->isSignalling(operand[index].bits);
  };
  bool changed = false;
  replaceElements(
      results, [&](unsigned number, int64_t index) -> std::optional<Element> {
        const Tensor &result = results[number];
        if (result[index].state != Element::State::AnyNan ||
            !result.type().format->hasInfinity() ||
            llvm::none_of(operands, [&](const Tensor &operand) {
              return operand.size() == result.size() &&
                     signalsAt(operand, index);
            }))
          return std::nullopt;
        changed = true;
        return Element{*result.type().format->encode(INFINITY) | 1};
      });
  return changed;
}

/// The float at an end of the range. A range that ends at zero holds both.
static std::optional<Element> endOf(const oracle::Rewrites &rewrites,
                                    const oracle::FloatFormat &format,
                                    bool isUpper) {
  double end = isUpper ? rewrites.highest : rewrites.lowest;
  if (end == 0)
    end = isUpper ? 0.0 : -0.0;
  std::optional<uint64_t> bits = format.encode(end);
  return bits ? std::optional(Element{*bits}) : std::nullopt;
}

bool useRewrite(FreedomUse use, Operation *op, const oracle::ValueMap &values,
                MutableArrayRef<Tensor> results) {
  using Kind = FreedomUse::Kind;
  if (!oracle::hasRewriteFlags(op))
    return false;
  bool changed = false;
  replaceElements(results, [&](unsigned number, int64_t index) {
    ElementType type = results[number].type();
    Element own = results[number][index];
    std::optional<Element> other;
    if (own.isPoison())
      return other;
    oracle::Rewrites rewrites =
        oracle::rewritesOf(op->getResult(number), index, values);
    llvm::erase(rewrites.certain, own);
    if (use.kind == Kind::Rewritten && use.steps < std::ssize(rewrites.certain))
      other = rewrites.certain[use.steps];
    if (use.kind == Kind::RewriteEnd && rewrites.hasRange() &&
        !rewrites.isUnbounded)
      other = endOf(rewrites, *type.format, use.steps > 0);
    if (use.kind == Kind::AnyRewrite && rewrites.isUnbounded)
      other = Element{0, Element::State::Unknown};
    changed |= other && *other != own;
    return other;
  });
  return changed;
}

void noteFreedom(std::optional<Freedom> &named, std::optional<Freedom> used) {
  if (!named || used == Freedom::StatedTolerance)
    named = used;
}

void noteFreedom(std::string &named, StringRef used) {
  if (named.empty() || used == oracle::nameOf(Freedom::StatedTolerance))
    named = used;
}

std::optional<Freedom> useFreedom(FreedomUse use, Operation *op,
                                  ArrayRef<Tensor> operands,
                                  MutableArrayRef<Tensor> results,
                                  const oracle::FreedomOptions &options) {
  using Kind = FreedomUse::Kind;
  if (op->getNumRegions() || op->getNumOperands() == 0)
    return std::nullopt;
  if (use.kind == Kind::Signalling)
    return handOnSignalling(operands, results) ? std::optional(Freedom::NanBits)
                                               : std::nullopt;
  if (use.kind == Kind::Unrounded || use.kind == Kind::Bracket) {
    std::optional<Tensors> wide =
        evaluateUnrounded(op, operands, results, options);
    if (!wide)
      return std::nullopt;
    if (use.kind == Kind::Unrounded)
      llvm::copy(*wide, results.begin());
    else
      replaceElements(results, [&](unsigned number, int64_t index) {
        const Tensor &result = results[number];
        return wasRounded(result, (*wide)[number], index)
                   ? stepFrom(result.type(), result[index], use.steps)
                   : std::nullopt;
      });
    return oracle::unroundedResultFreedom(op);
  }

  oracle::FreedomCheck check = oracle::freedomCheckOf(op, operands, options);
  if (!check)
    return std::nullopt;
  std::optional<Tensors> ofFlushed;
  if (use.kind == Kind::FlushOperands &&
      !(ofFlushed = evaluateFlushed(op, operands)))
    return std::nullopt;
  std::optional<Freedom> used;
  replaceElements(
      results, [&](unsigned number, int64_t index) -> std::optional<Element> {
        Element reference = results[number][index];
        std::optional<Element> candidate =
            ofFlushed ? (*ofFlushed)[number][index]
                      : candidateFor(
                            use, results[number].type(), reference,
                            [&](Element element) {
                              return check(number, index, element).has_value();
                            });
        if (!candidate || *candidate == reference)
          return std::nullopt;
        std::optional<Freedom> freedom = check(number, index, *candidate);
        noteFreedom(used, freedom);
        return freedom ? candidate : std::nullopt;
      });
  return used;
}

} // namespace foldcheck::harness
