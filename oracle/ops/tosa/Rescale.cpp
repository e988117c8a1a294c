// tosa.rescale (2.13.2), and tosa.apply_scale, its scaling step.

#include "../../Elementwise.h"
#include "Families.h"
#include "Tosa.h"

using namespace mlir;

namespace foldcheck::oracle {

static bool fitsInt32(Wide value) {
  return value >= INT32_MIN && value <= INT32_MAX;
}

Wide applyScale(Evaluation &e, Wide value, Wide multiplier, Wide shift,
                Scaling scaling) {
  if (!e.require(multiplier >= 0, "a multiplier is negative") ||
      !e.require(shift >= 2 && shift <= 62, "a shift is outside 2..62"))
    return 0;
  Wide half = Wide{1} << (shift - 1);
  e.require(scaling == Scaling::Single16 || (value >= -half && value < half),
            "a value does not fit as many bits as its shift");
  Wide product = value * multiplier;
  if (scaling == Scaling::Double32 && shift > 31)
    product += value >= 0 ? 1 << 30 : -(1 << 30);
  Wide scaled = roundingShift(product, shift);
  e.require(fitsInt32(scaled), "a scaled value does not fit i32");
  return scaled;
}

static Scaling scalingOf(Evaluation &e, bool is32, tosa::RoundingMode mode) {
  if (mode != tosa::RoundingMode::DOUBLE_ROUND)
    return is32 ? Scaling::Single32 : Scaling::Single16;
  e.require(is32, "DOUBLE_ROUND needs a 32-bit scale");
  return Scaling::Double32;
}

namespace {

/// The input or the output of a rescale, read as its flag says.
struct Side {
  ElementType type;
  Wide zero = 0;

  Side(ElementType stored, bool isUnsigned = false, Element zeroPoint = {})
      : type{isUnsigned ? ElementType::Kind::Unsigned
                        : ElementType::Kind::Signed,
             stored.width},
        zero(type.toInteger(type.fromInteger(zeroPoint.bits))) {}

  bool hasValidZero() const {
    return zero == 0 || type.width == 8 || (type.width == 16 && zero == 32768);
  }
  Wide saturate(Wide value) const {
    return std::clamp(value, type.minInteger(), type.maxInteger());
  }
};

} // namespace

static std::pair<Side, Side> sidesOf(Operation *op, ArrayRef<Tensor> operands) {
  ElementType result = *ElementType::of(op->getResult(0).getType());
  auto rescale = dyn_cast<tosa::RescaleOp>(op);
  if (!rescale)
    return {operands[0].type(), result};
  return {{operands[0].type(), rescale.getInputUnsigned(), operands[3][0]},
          {result, rescale.getOutputUnsigned(), operands[4][0]}};
}

static void rescaleElements(Evaluation &e) {
  auto op = cast<tosa::RescaleOp>(e.op);
  const Tensor &input = e.operands[0];
  // An unsigned type without its flag says two things at once.
  auto isMeaningful = [](ElementType type, bool isUnsigned) {
    return isArithmeticInteger(type) && (isUnsigned || type.minInteger() < 0);
  };
  if (!isMeaningful(input.type(), op.getInputUnsigned()) ||
      !isMeaningful(e.resultType(), op.getOutputUnsigned()))
    return e.unsupportedTypes();
  e.parameter(3, "a zero point");
  e.parameter(4, "a zero point");
  if (e.stopped())
    return;

  auto [in, out] = sidesOf(op, e.operands);
  e.require(in.hasValidZero() && out.hasValidZero(),
            "a zero point is not one that its type allows");
  e.require(!op.getScale32() || in.type.width <= 32,
            "scale32 is set for an input above 32 bits");
  e.require(!op.getInputUnsigned() || !op.getOutputUnsigned(),
            "both sides are unsigned");
  e.require((!op.getInputUnsigned() && !op.getOutputUnsigned()) ||
                std::max(in.type.width, out.type.width) < 32,
            "one side is unsigned, and one has 32 bits or more");
  Scaling scaling = scalingOf(e, op.getScale32(), op.getRoundingMode());

  Shape channels(input.rank(), 1);
  if (op.getPerChannel() &&
      e.require(input.rank() > 0, "per_channel is set for rank 0"))
    channels.back() = input.shape().back();
  if (!e.require(e.operands[1].size() == sizeOf(channels) &&
                     e.operands[2].size() == sizeOf(channels),
                 "there is not one multiplier and shift for each channel"))
    return;

  Tensor inputs[] = {input, e.operands[1].reshaped(channels),
                     e.operands[2].reshaped(channels)};
  mapLanes(e, inputs, {Domain::Partial, /*broadcasts=*/true}, [&](Lane &x) {
    Wide value = out.zero + applyScale(e, in.type.toInteger(x[0]) - in.zero,
                                       x.asSigned(1), x.asSigned(2), scaling);
    e.require(fitsInt32(value), "adding the zero point overflows i32");
    return x.wrap(out.saturate(value));
  });
}

static void scaleElements(Evaluation &e) {
  unsigned valueWidth = e.operands[0].type().width;
  unsigned multiplierWidth = e.operands[1].type().width;
  if (valueWidth == 1 || multiplierWidth == 1 || multiplierWidth > 32 ||
      e.resultType().width == 1)
    return e.unsupportedTypes();
  Scaling scaling = scalingOf(e, multiplierWidth > 16,
                              cast<tosa::ApplyScaleOp>(e.op).getRoundingMode());
  e.require(scaling == Scaling::Single16 || valueWidth <= 32,
            "a 32-bit multiplier scales a value above 32 bits");
  mapLanes(e, e.operands, {Domain::Partial}, [&](Lane &x) {
    return x.fit(
        applyScale(e, x.integer(0), x.integer(1), x.asSigned(2), scaling));
  });
}

/// Allows for scaling in f32.
static FreedomCheck allowInexactRounding(const Question &question) {
  return [sides = sidesOf(question.op, question.operands),
          operands = Tensors(question.operands)](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    const auto &[in, out] = sides;
    auto parameter = [&](const Tensor &tensor) {
      return tensor.type().toInteger(tensor[index % tensor.size()]);
    };
    Wide product = (in.type.toInteger(operands[0][index]) - in.zero) *
                   parameter(operands[1]);
    double scaled = std::ldexp(static_cast<double>(product),
                               -static_cast<int>(parameter(operands[2])));
    double ideal = scaled + static_cast<double>(out.zero);
    double bound = 0.5 + (3 * std::abs(scaled) + std::abs(ideal)) * 0x1p-24;
    Wide value = out.type.toInteger(candidate);
    if (value < out.saturate(static_cast<Wide>(std::ceil(ideal - bound))) ||
        value > out.saturate(static_cast<Wide>(std::floor(ideal + bound))))
      return std::nullopt;
    return Freedom::Tolerance;
  };
}

template <typename Op>
static FreedomRule scalingFreedom(Operation *op) {
  if (cast<Op>(op).getRoundingMode() != tosa::RoundingMode::INEXACT_ROUND)
    return {};
  return {"INEXACT_ROUND is as accurate as scaling in f32",
          allowInexactRounding};
}

void addTosaRescaleOps(Registry &ops) {
  ops.add(
      "tosa.rescale",
      {"TOSA 1.0 RESCALE (2.13.2)",
       {"0..01->1", "i8 i8 | i8 i16 | i8 i32 | i16 i8 | i16 i16 | i16 i32 | "
                    "i32 i8 | i32 i16 | i32 i32 | i48 i8 | i48 i16 | i48 i32"},
       rescaleElements,
       scalingFreedom<tosa::RescaleOp>,
       {.parameters = {{.name = "multiplier", .hasFixedType = true},
                       {.name = "shift", .hasFixedType = true},
                       {"input_zp"},
                       {"output_zp"}}}});
  ops.add("tosa.apply_scale",
          {"TOSA 1.0 apply_scale_32 and apply_scale_16", TypeTable::none(),
           scaleElements, scalingFreedom<tosa::ApplyScaleOp>});
}

} // namespace foldcheck::oracle
