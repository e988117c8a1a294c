// tosa.max_pool2d and tosa.avg_pool2d.

#include "Rules.h"
#include "Scaling.h"
#include "Window.h"

using namespace mlir;

namespace foldcheck::folders {

template <typename Op>
static FailureOr<Window> poolWindow(const Fold &fold) {
  auto op = cast<Op>(fold.op);
  if (failed(fold.requireRanks({4})))
    return failure();
  if (fold.result.isBool() || fold.result != fold.inputs[0].format)
    return fold.decline(why::types);
  // Otherwise a window could hold nothing but padding.
  for (auto [index, amount] : llvm::enumerate(op.getPad()))
    if (amount >= op.getKernel()[index / 2])
      return fold.decline(why::shapes);
  return Window::of(fold, op.getKernel(), op.getPad(), op.getStride(), {1, 1});
}

static LogicalResult foldMaxPool(Fold &fold) {
  FailureOr<Window> window = poolWindow<tosa::MaxPool2dOp>(fold);
  if (failed(window))
    return failure();
  const Constant &input = fold.inputs[0];
  int64_t channels = input.shape[3];
  // The maximum of a splat is any one element, which takes no work.
  FailureOr<Constant> result = window->allocate(
      fold, channels, /*stepsPerTap=*/!input.isSplat(), input.isSplat());
  if (failed(result))
    return failure();
  bool ignoreNaN = ignoresNaN<tosa::MaxPool2dOp>(fold.op);
  return withSteps(fold.result, [&]<typename Steps>(Steps steps) {
    using Lane = typename Steps::Lane;
    return replaceWithEach(
        fold, *result, steps, [&](Steps &, const Shape &index) {
          if (input.isSplat())
            return input.at<Lane>(0);
          Lane max = steps.lowest(ignoreNaN);
          for (Tap tap : window->taps(index))
            max = tosaMax(max, input.at<Lane>(tap.pixel * channels + index[3]),
                          ignoreNaN);
          return max;
        });
  });
}

/// Divides as TOSA does: by a reciprocal of 31 bits that is a little too large.
static Checked<int64_t> divideByCount(int64_t sum, int64_t count) {
  Int128 one = Int128(std::bit_ceil(Bits(count))) << 30;
  return applyScale(Scaling::By32, sum, int64_t((one + (one >> 30)) / count),
                    30 + std::bit_width(Bits(count - 1)));
}

static LogicalResult foldAvgPool(Fold &fold) {
  FailureOr<Window> window = poolWindow<tosa::AvgPool2dOp>(fold);
  if (failed(window) || failed(fold.requireZeroPoints(1)))
    return failure();
  const Constant &input = fold.inputs[0];
  Format accumulator =
      *Format::of(cast<tosa::AvgPool2dOp>(fold.op).getAccType());
  if (!accumulator.holds(input.format) ||
      (!input.format.isFloat() && accumulator != Format{32}))
    return fold.decline(why::types);
  int64_t channels = input.shape[3];
  FailureOr<Constant> result = window->allocate(
      fold, channels, 1, input.isSplat() && window->isUnpadded());
  if (failed(result))
    return failure();

  if (input.format.isFloat()) {
    auto average = [&](FloatSteps &steps, const Shape &index) {
      ArrayRef<Tap> taps = window->taps(index);
      double rounded = 0, wide = 0;
      for (Tap tap : taps) {
        auto element = input.at<double>(tap.pixel * channels + index[3]);
        rounded = steps.add(rounded, element);
        wide += element;
      }
      // The op's error bound lets neither the count nor the sum overflow.
      return steps.div(std::isfinite(rounded) ? rounded : wide,
                       double(taps.size()));
    };
    return replaceWithEach(fold, *result, FloatSteps(accumulator), average);
  }

  for (Constant &point : llvm::drop_begin(fold.inputs))
    point.format = input.format;
  auto inputZero = fold.inputs[1].at<int64_t>(0);
  auto outputZero = fold.inputs[2].at<int64_t>(0);
  IntegerRange<int64_t> range(fold.result);
  auto average = [&](IntegerSteps<int64_t> &steps, const Shape &index) {
    ArrayRef<Tap> taps = window->taps(index);
    int64_t sum = 0;
    for (Tap tap : taps)
      sum = steps.add(sum, input.at<int64_t>(tap.pixel * channels + index[3]) -
                               inputZero);
    auto [mean, ok] = divideByCount(int32_t(sum), int64_t(taps.size()));
    steps.ok &= ok;
    return range.saturate(steps.add(mean, outputZero));
  };
  return replaceWithEach(fold, *result, IntegerSteps<int64_t>(accumulator),
                         average);
}

void addPoolingRules(RuleTable &rules) {
  rules.beginFamily("image");
  rules.constant("tosa.max_pool2d", foldMaxPool);
  rules.constant("tosa.avg_pool2d", foldAvgPool);
}

} // namespace foldcheck::folders
