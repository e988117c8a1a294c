// TOSA's quantized elementwise ops: rescale, apply_scale and table.

#include "Scaling.h"

#include "Elementwise.h"

using namespace mlir;

namespace foldcheck::folders {

static constexpr StringLiteral badScale =
    "a value, multiplier or shift is out of range, which is unpredictable";

/// The scaling that the value's and the multiplier's types select.
static FailureOr<Scaling> scalingOf(const Fold &fold, tosa::RoundingMode mode) {
  const Format &value = fold.inputs[0].format;
  const Format &multiplier = fold.inputs[1].format;
  bool doubleRound = mode == tosa::RoundingMode::DOUBLE_ROUND;
  if (value.isInteger() && multiplier == Format{32} && value.isNarrow())
    return doubleRound ? Scaling::By32DoubleRound : Scaling::By32;
  if (value.isInteger() && multiplier == Format{16} && value.width <= 48 &&
      !doubleRound)
    return Scaling::By16;
  return fold.decline(why::types);
}

static LogicalResult foldApplyScale(Fold &fold) {
  FailureOr<Scaling> scaling =
      scalingOf(fold, cast<tosa::ApplyScaleOp>(fold.op).getRoundingMode());
  if (failed(scaling))
    return failure();
  if (fold.result != Format{32})
    return fold.decline(why::types);
  auto scale = [=](int64_t value, int64_t multiplier, int64_t shift) {
    return applyScale(*scaling, value, multiplier, shift);
  };
  return fold.replace(mapAll<int64_t>(fold, scale, badScale));
}

static FailureOr<int64_t> rescaleZeroPoint(const Fold &fold, Constant point,
                                           bool isUnsigned) {
  point.format.isSigned = !isUnsigned;
  auto value = point.at<int64_t>(0);
  if (value != 0 && point.format.width != 8 &&
      !(point.format.width == 16 && value == 32768))
    return fold.decline(why::zeroPoint);
  return value;
}

static LogicalResult foldRescale(Fold &fold) {
  auto op = cast<tosa::RescaleOp>(fold.op);
  Constant &input = fold.inputs[0];
  Format &from = input.format, &to = fold.result;
  bool unsignedIn = op.getInputUnsigned(), unsignedOut = op.getOutputUnsigned();
  // The flags give the signedness, and an unsigned type must agree.
  if (!from.isInteger() || !to.isInteger() || to.width > 32 ||
      (!from.isSigned && !unsignedIn) || (!to.isSigned && !unsignedOut) ||
      (unsignedIn && unsignedOut) ||
      ((unsignedIn || unsignedOut) && std::max(from.width, to.width) >= 32))
    return fold.decline(why::types);
  from.isSigned = !unsignedIn;
  to.isSigned = !unsignedOut;

  FailureOr<Scaling> scaling = scalingOf(fold, op.getRoundingMode());
  FailureOr<int64_t> inputZero =
      rescaleZeroPoint(fold, fold.inputs[3], unsignedIn);
  FailureOr<int64_t> outputZero =
      rescaleZeroPoint(fold, fold.inputs[4], unsignedOut);
  if (failed(scaling) || failed(inputZero) || failed(outputZero))
    return failure();

  // The multipliers and shifts broadcast along the last axis.
  Shape channels(input.rank(), 1);
  if (op.getPerChannel() && !channels.empty())
    channels.back() = input.shape.back();
  for (Constant *factor : {&fold.inputs[1], &fold.inputs[2]}) {
    if (factor->size() != countElements(channels) ||
        (op.getPerChannel() && channels.empty()))
      return fold.decline(why::shapes);
    factor->shape = channels;
  }

  IntegerRange<int64_t> range(to);
  auto rescale = [=](int64_t value, int64_t multiplier, int64_t shift) {
    auto [scaled, ok] =
        applyScale(*scaling, value - *inputZero, multiplier, shift);
    scaled += *outputZero;
    return Checked<int64_t>{range.saturate(scaled),
                            ok && llvm::isInt<32>(scaled)};
  };
  return fold.replace(mapAll<int64_t>(fold, rescale, badScale));
}

static LogicalResult foldTable(Fold &fold) {
  const Format &format = fold.inputs[0].format;
  bool interpolates = format == Format{16};
  if ((!interpolates && format != Format{8}) ||
      fold.inputs[1].format != format ||
      fold.result != Format{interpolates ? 32U : 8U})
    return fold.decline(why::types);
  if (fold.inputs[1].shape != Shape{interpolates ? 513 : 256})
    return fold.decline("the table's length is wrong, which is unpredictable");

  Shape table = fold.inputs[1].integers();
  if (!interpolates)
    return fold.replace(
        mapLanes<int64_t>(fold, [&](int64_t a) { return table[a + 128]; }));
  auto interpolate = [&](int64_t a) {
    int64_t entry = (a + 32768) >> 7, slope = table[entry + 1] - table[entry];
    return Checked<int64_t>{table[entry] * 128 + slope * (a & 127),
                            llvm::isInt<16>(slope)};
  };
  return fold.replace(mapLanes<int64_t>(fold, interpolate));
}

void addScaleRules(RuleTable &rules) {
  rules.beginFamily("quantized");
  rules.constant("tosa.rescale", foldRescale);
  rules.constant("tosa.apply_scale", foldApplyScale);
  rules.constant("tosa.table", foldTable);
}

} // namespace foldcheck::folders
