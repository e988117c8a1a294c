// Quantized types, and the casts to and from them.

#include "../../Exact.h"
#include "../../Moves.h"
#include "../../Registry.h"
#include "Quantization.h"

#include "mlir/Dialect/Quant/IR/Quant.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

/// Rounds as one step of a cast does.
static double inExpressedType(Evaluation &e, const Quantization &q,
                              double value) {
  return q.expressed.toDouble(e.round(value, q.expressed));
}

static Element quantizeElement(Evaluation &e, const Quantization &q,
                               Element element) {
  const FloatFormat &format = *q.expressed.format;
  auto step = [&](double value) { return inExpressedType(e, q, value); };
  double scaled = step(exact::quotient(
      format, e.operands[0].type().toDouble(element), step(q.scale)));
  double whole = exact::roundToEven(step(
      exact::sum(format, scaled, step(exact::integer(format, q.zeroPoint)))));
  ElementType stored = e.resultType();
  if (!(whole >= static_cast<double>(stored.minInteger()) &&
        whole <= static_cast<double>(stored.maxInteger())))
    return Element::poison();
  return stored.fromInteger(
      std::clamp<Wide>(static_cast<Wide>(whole), q.least, q.most));
}

static Element dequantizeElement(Evaluation &e, const Quantization &q,
                                 Element element) {
  const FloatFormat &format = *q.expressed.format;
  auto step = [&](double value) { return inExpressedType(e, q, value); };
  Wide stored = e.operands[0].type().toInteger(element);
  if (stored < q.least || stored > q.most)
    return Element::poison();
  double offset = step(exact::sum(format, step(exact::integer(format, stored)),
                                  -step(exact::integer(format, q.zeroPoint))));
  return e.round(exact::product(format, offset, step(q.scale)), e.resultType());
}

static Meaning quantizedCast(Element (*rule)(Evaluation &, const Quantization &,
                                             Element)) {
  return [rule](Evaluation &e) {
    const Tensor &input = e.operands[0];
    if (!Quantization::fits(e.op, input.shape())) {
      e.unsupported("a quantized type without a scale for each element");
      return;
    }
    int64_t index = 0;
    produceEach(e, input.shape(), [&](Coordinates) {
      Element element = input[index];
      Quantization q = *Quantization::of(e.op, input.shape(), index++);
      if (element.isPoison())
        return element;
      return e.decides(element, "a cast of") ? rule(e, q, element) : Element();
    });
  };
}

static FreedomCheck allowAnyRoundingOfCast(const Question &question) {
  return [op = question.op, input = question.operands[0]](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    Quantization q = *Quantization::of(op, input.shape(), index);
    ElementType type = *ElementType::of(op->getResult(0).getType());
    auto zeroPoint = static_cast<double>(q.zeroPoint);
    bool isNear = false;
    if (type.isFloat()) {
      auto stored = static_cast<double>(input.type().toInteger(input[index]));
      double real = (stored - zeroPoint) * q.scale;
      isNear = real != 0 && std::abs(type.toDouble(candidate) - real) <=
                                q.slack(stored) * q.scale;
    } else {
      double scaled = input.type().toDouble(input[index]) / q.scale;
      auto stored = static_cast<double>(type.toInteger(candidate));
      auto clamped = [&](double value) {
        return std::clamp(value, static_cast<double>(q.least),
                          static_cast<double>(q.most));
      };
      isNear =
          stored >= clamped(std::floor(scaled + zeroPoint - q.slack(scaled))) &&
          stored <= clamped(std::ceil(scaled + zeroPoint + q.slack(scaled)));
    }
    return isNear ? std::optional(Freedom::Tolerance) : std::nullopt;
  };
}

static std::optional<TypeTraits> quantType(Type type) {
  if (isa<quant::QuantizedType>(type))
    return {{.kind = "quant", .isQuantized = true}};
  return std::nullopt;
}

void addQuantDialect(Registry &ops) {
  ops.load<quant::QuantDialect>(
      {.type = quantType,
       .harmlessPasses = {"lower-quant-ops", "normalize-quant-types"}});
  FreedomRuleOf anyRounding = [](Operation *) {
    return FreedomRule{"each step may round in any direction",
                       allowAnyRoundingOfCast};
  };
  ops.add("quant.qcast",
          {.meaning = quantizedCast(quantizeElement), .freedom = anyRounding});
  ops.add("quant.dcast", {.meaning = quantizedCast(dequantizeElement),
                          .freedom = anyRounding});
  ops.add("quant.scast",
          {.meaning =
               [](Evaluation &e) {
                 e.produce(reinterpretOperand(e, e.operands[0].shape()));
               },
           .traits = {.isLanewise = true, .isCast = true}});
}

} // namespace foldcheck::oracle
