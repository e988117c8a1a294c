// tosa.cast (2.13.1).

#include "Cast.h"

#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "Families.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

bool convertsQuantized(Operation *op) {
  return isa<quant::QuantizedType>(getElementTypeOrSelf(op->getOperand(0))) ||
         isa<quant::QuantizedType>(getElementTypeOrSelf(op->getResult(0)));
}

Wide wholeToWide(double whole) {
  return static_cast<Wide>(std::clamp(whole, -0x1p65, 0x1p65));
}

Element castLane(Lane &x) {
  if (!x.type(0).isFloat()) {
    if (x.resultType.isBool())
      return x.boolean(x.integer(0) != 0);
    return x.resultType.isFloat() ? x.roundInteger(x.integer(0))
                                  : x.wrap(x.integer(0));
  }
  if (x.resultType.isBool())
    return x.boolean(x.real(0) != 0);
  if (x.resultType.isFloat())
    return x.round(x.real(0));
  if (std::isnan(x.real(0)))
    return x.evaluation.undefined("NaN is cast to an integer");
  return x.saturate(wholeToWide(exact::roundToEven(x.real(0))));
}

bool castsFloatToInteger(Evaluation &e) {
  return e.operands[0].type().isFloat() && !e.resultType().isFloat() &&
         !e.resultType().isBool();
}

static void tosaCast(Evaluation &e) {
  if (convertsQuantized(e.op))
    return e.unsupportedTypes();
  mapLanes(e, e.operands,
           {castsFloatToInteger(e) ? Domain::Partial : Domain::Total},
           castLane);
}

/// Rounding to nearest, with either tie, and toward zero both pass. Only a
/// value that is out of range after rounding overflows.
static std::optional<Freedom> checkFloatCast(const FloatFormat &format,
                                             double input, Element candidate) {
  double value = format.decode(candidate.bits);
  if (std::isnan(input))
    return std::isnan(value) ? std::optional(Freedom::NanBits) : std::nullopt;
  if (!std::isfinite(value)) {
    std::optional<uint64_t> farthest =
        format.encode(input, Rounding::NearestAway);
    bool overflows =
        farthest && (std::isnan(value) ? format.isNan(*farthest)
                                       : *farthest == candidate.bits);
    return overflows ? std::optional(Freedom::Tolerance) : std::nullopt;
  }
  bool isUnsignedZero =
      value == 0 && format.nonFinite == NonFinite::NanNegativeZero;
  if (std::signbit(value) != std::signbit(input) && !isUnsignedZero)
    return std::nullopt;

  double size = std::abs(input), largest = format.largest();
  double ulp = BoundInputs{format, std::min(size, largest)}.ulp();
  double error = std::abs(value) - size;
  if (size > largest ? -error < ulp : -ulp <= error && error <= ulp / 2)
    return Freedom::Tolerance;
  if (value == 0 && mayFlush(format) && size < format.smallestNormal())
    return Freedom::FlushedSubnormal;
  return std::nullopt;
}

static FreedomCheck allowFloatCast(const Question &question) {
  return orWithFlushedOperands(question, [](const Question &variant) {
    return FreedomCheck(
        [input = variant.operands[0], format = &resultFormatOf(variant.op)](
            unsigned, int64_t index, Element candidate) {
          return checkFloatCast(*format, input.type().toDouble(input[index]),
                                candidate);
        });
  });
}

FreedomRule castFreedom(Operation *op, const char *toIntegerRule) {
  auto from = ElementType::of(op->getOperand(0).getType());
  auto to = ElementType::of(op->getResult(0).getType());
  if (!from || !to || from->isBool())
    return {"true is 1 and false is 0"};
  if (!from->isFloat())
    return withinUlps(0.5)(op);
  if (to->isFloat() && to != from)
    return {"the magnitude is at most 1 ulp under and 0.5 ulp over",
            allowFloatCast};
  FreedomRule freedom = exactOrFlushed()(op);
  if (!to->isFloat())
    freedom.rule = to->isBool() ? "all but zero is true" : toIntegerRule;
  return freedom;
}

void addTosaCastOps(Registry &ops) {
  ops.add(
      "tosa.cast",
      {"TOSA 1.0 CAST (2.13.1)",
       {"0->1",
        "i1 i8 | i1 i16 | i1 i32 | "
        "i8 i1 | i8 i16 | i8 i32 | i8 f16 | i8 bf16 | i8 f32 | "
        "i16 i1 | i16 i8 | i16 i32 | i16 f16 | i16 bf16 | i16 f32 | "
        "i32 i1 | i32 i8 | i32 i16 | i32 f16 | i32 bf16 | i32 f32 | "
        "f8E4M3FN f16 | f8E4M3FN bf16 | f8E4M3FN f32 | "
        "f8E5M2 f16 | f8E5M2 bf16 | f8E5M2 f32 | "
        "f16 i8 | f16 i16 | f16 i32 | f16 f8E4M3FN | f16 f8E5M2 | f16 f32 | "
        "bf16 i8 | bf16 i16 | bf16 i32 | bf16 f8E4M3FN | bf16 f8E5M2 | "
        "bf16 f32 | f32 i8 | f32 i16 | f32 i32 | f32 f8E4M3FN | f32 f8E5M2 | "
        "f32 f16 | f32 bf16"},
       tosaCast,
       [](Operation *op) {
         return castFreedom(op, "floats round to nearest even, and saturate");
       },
       {.isLanewise = true, .isCast = true}});
}

} // namespace foldcheck::oracle
