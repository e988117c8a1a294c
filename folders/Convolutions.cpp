// TOSA's dot products: matmul and the convolutions. They add in the
// specification's order, round each step, and skip padding.

#include "Rules.h"
#include "Window.h"

using namespace mlir;

namespace foldcheck::folders {

/// The first two inputs are multiplied, and the last two are their zero points.
static LogicalResult requireFactors(const Fold &fold,
                                    const Format &accumulator) {
  for (const Constant &factor : ArrayRef(fold.inputs).take_front(2))
    if (factor.format.isBool() ||
        factor.format.isFloat() != accumulator.isFloat() ||
        !accumulator.holds(factor.format))
      return fold.decline(why::types);
  return fold.requireZeroPoints(fold.inputs.size() - 2);
}

namespace {

/// Reads one of the two factors, less its zero point.
template <typename Steps>
class Factor {
public:
  using Lane = typename Steps::Lane;

  Factor(const Fold &fold, unsigned index) : elements(fold.inputs[index]) {
    Constant point = fold.inputs[fold.inputs.size() - 2 + index];
    point.format.isSigned = elements.format.isSigned;
    if constexpr (!std::is_same_v<Lane, double>)
      zero = point.at<Lane>(0);
  }

  /// At most chunkSize lanes, which last until the next call.
  const Lane *read(Steps &steps, int64_t first, int64_t count) {
    elements.load(first, count, lanes);
    for (int64_t i = 0; zero != 0 && i < count; ++i)
      lanes[i] = steps.sub(lanes[i], zero);
    return lanes;
  }

private:
  const Constant &elements;
  Lane zero = 0;
  Lane lanes[chunkSize];
};

/// Where one result's weights and input channels lie.
struct Channels {
  int64_t firstInput, count, firstWeight, weightsPerTap;
};

} // namespace

template <typename Steps>
static LogicalResult multiplyMatrices(const Fold &fold, Constant &result,
                                      Steps steps) {
  using Lane = typename Steps::Lane;
  Factor<Steps> left(fold, 0), right(fold, 1);
  int64_t height = result.shape[1], depth = fold.inputs[0].shape[2];
  int64_t width = result.isSplat() ? 1 : result.shape[2];
  // A run of sums advances together, so each keeps its order and they
  // vectorise.
  for (int64_t row = 0, rows = result.storedSize() / width; row < rows; ++row) {
    for (int64_t column = 0; column < width; column += chunkSize) {
      int64_t count = std::min(chunkSize, width - column);
      Lane sums[chunkSize];
      std::fill_n(sums, count, 0);
      for (int64_t k = 0; k < depth; ++k) {
        Lane a = *left.read(steps, row * depth + k, 1);
        const Lane *b = right.read(
            steps, (row / height * depth + k) * width + column, count);
        for (int64_t i = 0; i < count; ++i)
          sums[i] = steps.add(sums[i], steps.mul(a, b[i]));
      }
      if (!steps.ok)
        return fold.decline(Steps::whyNot);
      result.format.store(sums, count,
                          result.mutableData(row * width + column));
    }
  }
  return fold.replace(ArrayRef(result));
}

static LogicalResult foldMatMul(Fold &fold) {
  if (failed(fold.requireRanks({3, 3})) ||
      failed(requireFactors(fold, fold.result)))
    return failure();
  const Constant &a = fold.inputs[0], &b = fold.inputs[1];
  if (a.shape[0] != b.shape[0] || a.shape[2] != b.shape[1])
    return fold.decline(why::shapes);
  FailureOr<Constant> result = fold.allocate(
      {a.shape[0], a.shape[1], b.shape[2]}, a.isSplat() && b.isSplat());
  if (failed(result) || failed(fold.afford({result->storedSize(), a.shape[2]})))
    return failure();
  return withSteps(fold.result, [&](auto steps) {
    return multiplyMatrices(fold, *result, steps);
  });
}

template <typename Steps>
static LogicalResult convolve(const Fold &fold, Window &window,
                              Constant &result, Steps accumulator,
                              function_ref<Channels(int64_t)> channelsOf) {
  using Lane = typename Steps::Lane;
  Factor<Steps> input(fold, 0), weight(fold, 1);
  int64_t pixelSize = fold.inputs[0].shape.back();
  auto element = [&](Steps &output, const Shape &index) {
    Channels channels = channelsOf(index.back());
    Steps steps = accumulator;
    Lane sum = 0;
    for (Tap tap : window.taps(index)) {
      int64_t values = tap.pixel * pixelSize + channels.firstInput;
      int64_t weights =
          tap.kernel * channels.weightsPerTap + channels.firstWeight;
      for (int64_t done = 0; done < channels.count; done += chunkSize) {
        int64_t count = std::min(chunkSize, channels.count - done);
        const Lane *a = input.read(steps, values + done, count);
        const Lane *b = weight.read(steps, weights + done, count);
        for (int64_t i = 0; i < count; ++i)
          sum = steps.add(sum, steps.mul(a[i], b[i]));
      }
    }
    output.ok &= steps.ok;
    return output.add(output.cast(sum), fold.inputs[2].at<Lane>(index.back()));
  };
  return replaceWithEach(fold, result, Steps(fold.result), element);
}

template <typename Op>
static FailureOr<Window> windowOf(const Fold &fold, ArrayRef<int64_t> kernel) {
  auto op = cast<Op>(fold.op);
  if constexpr (std::is_same_v<Op, tosa::TransposeConv2DOp>)
    return Window::of(fold, kernel, op.getOutPad(), op.getStride(), {1, 1},
                      /*isTransposed=*/true);
  else
    return Window::of(fold, kernel, op.getPad(), op.getStride(),
                      op.getDilation());
}

static LogicalResult
foldConvolution(const Fold &fold, FailureOr<Window> window, int64_t outputs,
                function_ref<Channels(int64_t)> channelsOf) {
  const Constant &bias = fold.inputs[2];
  Format accumulator =
      *Format::of(fold.op->getAttrOfType<TypeAttr>("acc_type").getValue());
  if (failed(window) || failed(requireFactors(fold, accumulator)))
    return failure();
  if (bias.format != fold.result || fold.result.isBool() ||
      fold.result.isFloat() != accumulator.isFloat())
    return fold.decline(why::types);
  if (bias.size() != 1 && bias.size() != outputs)
    return fold.decline(why::shapes);
  bool isSplat = window->isUnpadded() &&
                 llvm::all_of(fold.inputs, std::mem_fn(&Constant::isSplat));
  FailureOr<Constant> result =
      window->allocate(fold, outputs, channelsOf(0).count, isSplat);
  if (failed(result))
    return failure();
  // The lanes must suit both the accumulator and the result.
  return withSteps(fold.result.isNarrow() ? accumulator : fold.result,
                   [&]<typename Steps>(Steps) {
                     return convolve(fold, *window, *result, Steps(accumulator),
                                     channelsOf);
                   });
}

/// The weights are [output channels, kernel..., input channels].
template <typename Op, int64_t Rank>
static LogicalResult foldDenseConvolution(Fold &fold) {
  if (failed(fold.requireRanks({Rank, Rank, 1})))
    return failure();
  ArrayRef<int64_t> weights = fold.inputs[1].shape;
  int64_t inputs = weights.back(),
          filter = *countElements(weights.drop_front());
  if (inputs != fold.inputs[0].shape.back())
    return fold.decline(why::shapes);
  return foldConvolution(fold, windowOf<Op>(fold, weights.slice(1, Rank - 2)),
                         weights[0], [=](int64_t output) {
                           return Channels{0, inputs, output * filter, inputs};
                         });
}

/// The weights are [kernel..., input channels, outputs for each].
static LogicalResult foldDepthwiseConvolution(Fold &fold) {
  if (failed(fold.requireRanks({4, 4, 1})))
    return failure();
  ArrayRef<int64_t> weights = fold.inputs[1].shape;
  int64_t outputs = weights[2] * weights[3];
  if (weights[2] != fold.inputs[0].shape.back())
    return fold.decline(why::shapes);
  return foldConvolution(
      fold, windowOf<tosa::DepthwiseConv2DOp>(fold, weights.take_front(2)),
      outputs, [=](int64_t output) {
        return Channels{output / weights[3], 1, output, outputs};
      });
}

void addConvolutionRules(RuleTable &rules) {
  rules.beginFamily("dot-product");
  rules.constant("tosa.matmul", foldMatMul);
  rules.constant("tosa.conv2d", foldDenseConvolution<tosa::Conv2DOp, 4>);
  rules.constant("tosa.conv3d", foldDenseConvolution<tosa::Conv3DOp, 5>);
  rules.constant("tosa.transpose_conv2d",
                 foldDenseConvolution<tosa::TransposeConv2DOp, 4>);
  rules.constant("tosa.depthwise_conv2d", foldDepthwiseConvolution);
}

} // namespace foldcheck::folders
