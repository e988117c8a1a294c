#include "FreedomRules.h"

#include "Machine.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/ScopedPrinter.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

/// The op has already run on such operands, under the user's own limits.
static constexpr Limits noLimits{.elements = INT64_MAX, .work = INT64_MAX};

Outcome<Tensors> referenceFor(Operation *op, ArrayRef<Tensor> operands) {
  return evaluateOp(op, operands, noLimits);
}

Outcome<Tensors> wideResultsFor(Operation *op, ArrayRef<Tensor> operands,
                                const Meaning &meaning) {
  Machine machine({.limits = noLimits});
  Evaluation evaluation(machine, op, operands, /*isWide=*/true);
  machine.evaluate(evaluation, meaning);
  return machine.finish(std::move(evaluation.results));
}

static const FloatFormat *formatOf(Type type) {
  std::optional<ElementType> element = ElementType::of(type);
  return element ? element->format : nullptr;
}

const FloatFormat &resultFormatOf(Operation *op) {
  return *formatOf(op->getResult(0).getType());
}

FreedomRuleOf forFloats(FreedomRule freedom) {
  return [freedom = std::move(freedom)](Operation *op) {
    bool hasFloats = llvm::any_of(op->getOperandTypes(), formatOf) ||
                     llvm::any_of(op->getResultTypes(), formatOf);
    return hasFloats ? freedom : FreedomRule{"integer results are exact"};
  };
}

bool mayFlush(const FloatFormat &format) {
  return format.name == "f32" || format.name == "f16" || format.name == "bf16";
}

static bool isFlushable(const FloatFormat *declared, ElementType type,
                        Element element) {
  if (!declared || !mayFlush(*declared) || !element.isKnown())
    return false;
  double value = type.toDouble(element);
  return value != 0 && std::abs(value) < declared->smallestNormal();
}

/// Whether anything was flushed.
static bool flush(Tensor &tensor, const FloatFormat *declared) {
  bool changed = false;
  ElementType type = tensor.type();
  for (int64_t index = 0; index < tensor.storedSize(); ++index) {
    if (!isFlushable(declared, type, tensor[index]))
      continue;
    Element zero{tensor[index].bits & type.format->signMask()};
    if (tensor.isSplat())
      tensor = Tensor::splat(type, tensor.shape(), zero);
    else
      tensor.set(index, zero);
    changed = true;
  }
  return changed;
}

FreedomCheck
orWithFlushedOperands(const Question &question,
                      function_ref<FreedomCheck(const Question &)> checkFor) {
  FreedomCheck plain = checkFor(question);
  Tensors operands(question.operands);
  bool changed = false;
  for (auto [operand, type] :
       llvm::zip(operands, question.op->getOperandTypes()))
    changed |= flush(operand, formatOf(type));
  if (!changed)
    return plain;

  Outcome<Tensors> reference = referenceFor(question.op, operands);
  if (!reference && !reference.stop().isUndefined())
    return plain;
  FreedomCheck flushed;
  if (reference)
    flushed = checkFor({question.op, operands, question.options});
  return [=](unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    if (auto freedom = plain ? plain(result, index, candidate) : std::nullopt)
      return freedom;
    // Flushing may make the op unpredictable, as in pow(subnormal, -1).
    if (!reference ||
        (*reference)[result].type().matches((*reference)[result][index],
                                            candidate) ||
        (flushed && flushed(result, index, candidate)))
      return Freedom::FlushedSubnormal;
    return std::nullopt;
  };
}

static std::optional<Freedom> checkExact(ElementType type, Element reference,
                                         Element candidate, bool zeroIsFree) {
  if (type.isNan(reference) && type.isNan(candidate))
    return Freedom::NanBits;
  if (!reference.isKnown() || type.toDouble(candidate) != 0)
    return std::nullopt;
  double value = type.toDouble(reference);
  if (value == 0 && zeroIsFree)
    return Freedom::SignOfZero;
  if (isFlushable(type.format, type, reference) &&
      (zeroIsFree ||
       std::signbit(value) == std::signbit(type.toDouble(candidate))))
    return Freedom::FlushedSubnormal;
  return std::nullopt;
}

static FreedomCheck allowExact(const Question &question, bool zeroIsFree) {
  Outcome<Tensors> results = referenceFor(question.op, question.operands);
  if (!results || !results->front().type().isFloat())
    return nullptr;
  const Tensor &reference = results->front();
  ElementType type = reference.type();
  bool hasFreedom =
      llvm::any_of(llvm::seq(reference.storedSize()), [&](auto i) {
        Element element = reference[i];
        return element.isKnown() &&
               (type.isNan(element) ||
                isFlushable(type.format, type, element) ||
                (zeroIsFree && type.toDouble(element) == 0));
      });
  if (!hasFreedom)
    return nullptr;
  return [=](unsigned, int64_t index, Element candidate) {
    return checkExact(type, reference[index], candidate, zeroIsFree);
  };
}

static FreedomRuleOf exactFreedom(const char *rule, bool zeroIsFree) {
  return forFloats({rule, [=](const Question &question) {
                      return orWithFlushedOperands(
                          question, [&](const Question &variant) {
                            return allowExact(variant, zeroIsFree);
                          });
                    }});
}

FreedomCheck orNanOfSignallingOperand(const Question &question,
                                      FreedomCheck others) {
  return [others = std::move(others), operands = Tensors(question.operands),
          format = &resultFormatOf(question.op)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    auto signals = [&](const Tensor &operand) {
      return operand.type().isFloat() &&
             operand.type().format->isSignalling(operand[index].bits);
    };
    if (format->isNan(candidate.bits) && llvm::any_of(operands, signals))
      return Freedom::NanBits;
    return others ? others(result, index, candidate) : std::nullopt;
  };
}

FreedomRuleOf exactOrFlushed() {
  return exactFreedom("results are exact, but subnormals may be flushed",
                      /*zeroIsFree=*/false);
}

FreedomRuleOf exactButForZeros() {
  return exactFreedom("results are exact, but subnormals may be flushed and "
                      "a zero may have either sign",
                      /*zeroIsFree=*/true);
}

double BoundInputs::epsilon() const {
  return std::ldexp(1.0, -static_cast<int>(format.fractionBits));
}

double BoundInputs::normal(double value) const {
  return std::max(std::abs(value), format.smallestNormal());
}

double BoundInputs::ulp() const {
  if (!std::isnormal(result))
    return 0;
  return std::ldexp(epsilon(), std::ilogb(normal(result)));
}

std::optional<Freedom> checkBound(const FloatFormat &format, Element candidate,
                                  double result, double bound,
                                  Freedom freedom) {
  auto allowIf = [](bool holds, Freedom freedom) {
    return holds ? std::optional(freedom) : std::nullopt;
  };
  double value = format.decode(candidate.bits);
  if (std::isnan(result))
    return allowIf(std::isnan(value), Freedom::NanBits);
  if (!std::isfinite(bound))
    return freedom;
  if (std::signbit(result)) {
    result = -result;
    value = -value;
  }

  double largest = format.largest();
  if (std::isnan(value))
    return allowIf(!format.hasInfinity() && result + bound > largest, freedom);
  if (std::isinf(value))
    return allowIf(value > 0 ? result + bound > largest
                             : result - bound < -largest,
                   freedom);
  if (result - bound > largest)
    return std::nullopt;
  if (std::abs(value - result) <= bound)
    return value == 0 && format.encode(result) == 0 ? Freedom::SignOfZero
                                                    : freedom;
  return allowIf(value == 0 && !std::signbit(value) && mayFlush(format) &&
                     result - bound < format.smallestNormal(),
                 Freedom::FlushedSubnormal);
}

static std::optional<Freedom> checkSpecialValue(const FloatFormat &format,
                                                Element candidate,
                                                double result,
                                                SpecialValues specialValues) {
  if (format.encode(result) == candidate.bits)
    return Freedom::Tolerance;
  if (specialValues == SpecialValues::FixedButForSign && result == 0 &&
      format.decode(candidate.bits) == 0)
    return Freedom::SignOfZero;
  return std::nullopt;
}

using BoundFunction = std::function<double(const BoundInputs &)>;

/// `inputs` are the operands that the bound reads, lane by lane.
static FreedomCheck allowBounded(const Question &question, size_t inputs,
                                 Freedom freedom, const BoundFunction &bound,
                                 SpecialValues specialValues) {
  Outcome<Tensors> wide = wideResultsFor(question.op, question.operands);
  if (!wide || !wide->front().type().isFloat())
    return nullptr;
  return [=, results = wide->front(), format = &resultFormatOf(question.op),
          operands = Tensors(question.operands.take_front(inputs))](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    Taint taint;
    taint.add(results[index], results.type());
    if (taint)
      return std::nullopt;
    auto operandAt = [&](size_t input) {
      if (input >= operands.size() || !operands[input].type().isFloat())
        return 0.0;
      return operands[input].type().toDouble(
          broadcastAt(operands[input], results.shape(), index));
    };
    BoundInputs at{*format, results.type().toDouble(results[index]),
                   operandAt(0), operandAt(1)};
    if (specialValues != SpecialValues::None && !std::isnan(at.result) &&
        (at.x == 0 || std::isinf(at.x)))
      return checkSpecialValue(*format, candidate, at.result, specialValues);
    return checkBound(*format, candidate, at.result, bound(at), freedom);
  };
}

FreedomRuleOf withinBound(std::string rule, BoundFunction bound,
                          SpecialValues specialValues) {
  return forFloats({std::move(rule), [=](const Question &question) {
                      return orWithFlushedOperands(
                          question, [&](const Question &variant) {
                            return allowBounded(variant, 2, Freedom::Tolerance,
                                                bound, specialValues);
                          });
                    }});
}

FreedomRuleOf withinUlps(double ulps, SpecialValues specialValues) {
  return withinBound(
      "results are within " + llvm::to_string(llvm::format("%g", ulps)) +
          " ulp",
      [ulps](const BoundInputs &at) { return ulps * at.ulp(); }, specialValues);
}

FreedomCheck allowWithin(const Question &question, Freedom freedom,
                         BoundFunction bound) {
  return orWithFlushedOperands(question, [&](const Question &variant) {
    return allowBounded(variant, 0, freedom, bound, SpecialValues::None);
  });
}

bool isWithinStatedTolerance(const FreedomOptions &options,
                             const FloatFormat &format, double error,
                             double size, double steps) {
  double share = options.mathTolerance +
                 std::ldexp(steps, -static_cast<int>(format.fractionBits));
  return options.mathTolerance > 0 && std::isfinite(error) &&
         std::abs(error) / std::max(1.0, std::abs(size)) <= share;
}

} // namespace foldcheck::oracle
