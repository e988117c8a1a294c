// tosa.resize.

#include "Rules.h"
#include "Window.h"

using namespace mlir;

namespace foldcheck::folders {

namespace {

/// Where a result lies between two pixels of the input.
template <typename Lane>
struct Between {
  int64_t pixels[2];
  Lane weights[2]; ///< They sum to 1 for floats, else to the scale's numerator.
};

struct ResizeAxis {
  int64_t input, numerator, denominator, offset, border;

  /// Fails if the parameters are an error.
  std::optional<int64_t> outputSize() const {
    constexpr int64_t sizeLimit = 16384, maxNumerator = 2048, maxShrink = 16;
    if (input >= sizeLimit || numerator < 1 || numerator > maxNumerator)
      return std::nullopt;
    int64_t reach = maxShrink * numerator;
    if (denominator < 1 || denominator >= reach || offset < -numerator ||
        offset >= reach || border < -reach || border >= numerator)
      return std::nullopt;
    int64_t span = (input - 1) * numerator - offset + border;
    int64_t size = span / denominator + 1;
    return span % denominator == 0 && size >= 1 && size < sizeLimit
               ? std::optional(size)
               : std::nullopt;
  }

  /// Exact for floats too: a rounded distance may favour the farther pixel.
  int64_t nearest(int64_t output) const {
    int64_t position = output * denominator + offset;
    return std::clamp<int64_t>(
        llvm::divideFloorSigned(2 * position + numerator, 2 * numerator), 0,
        input - 1);
  }

  template <typename Steps, typename Lane = typename Steps::Lane>
  Between<Lane> locate(Steps &steps, int64_t output) const {
    int64_t position = output * denominator + offset;
    int64_t pixel = llvm::divideFloorSigned(position, numerator);
    int64_t first = std::max<int64_t>(pixel, 0);
    int64_t second = std::min(pixel + 1, input - 1);
    Lane unit = numerator, part = position - pixel * numerator;
    if constexpr (std::is_same_v<Lane, double>) {
      part = steps.reaches(unit) ? steps.div(steps.cast(part), steps.cast(unit))
                                 : steps.div(part, unit);
      return {{first, second}, {steps.sub(1, part), part}};
    }
    return {{first, second}, {unit - part, part}};
  }
};

} // namespace

template <typename Steps>
static LogicalResult resample(const Fold &fold, Constant &result, Steps start,
                              const ResizeAxis &rows, const ResizeAxis &columns,
                              bool isNearest) {
  using Lane = typename Steps::Lane;
  const Constant &input = fold.inputs[0];
  Shape strides = input.strides();
  if (isNearest)
    return replaceWithEach(fold, result, start, [&](Steps &, const Shape &at) {
      return input.at<Bits>(
          offsetOf({at[0], rows.nearest(at[1]), columns.nearest(at[2]), at[3]},
                   strides));
    });

  // Unlike those of a convolution, these integer products do not wrap.
  auto scale = [](Steps &steps, Lane a, Lane b) { return steps.cast(a * b); };
  return replaceWithEach(
      fold, result, start, [&](Steps &steps, const Shape &at) {
        Between<Lane> y = rows.locate(steps, at[1]),
                      x = columns.locate(steps, at[2]);
        std::optional<Lane> sum;
        for (int i : {0, 1}) {
          for (int j : {0, 1}) {
            auto value = input.at<Lane>(
                offsetOf({at[0], y.pixels[i], x.pixels[j], at[3]}, strides));
            Lane term =
                scale(steps, scale(steps, value, y.weights[i]), x.weights[j]);
            sum = sum ? steps.add(*sum, term) : term;
          }
        }
        return *sum;
      });
}

static LogicalResult foldResize(Fold &fold) {
  if (failed(fold.requireRanks({4})))
    return failure();
  const Constant &input = fold.inputs[0];
  bool isNearest = cast<tosa::ResizeOp>(fold.op).getMode() ==
                   tosa::ResizeMode::NEAREST_NEIGHBOR;
  bool widens =
      !isNearest && input.format.isInteger() && fold.result.isInteger();
  if (widens
          ? !fold.result.holds(input.format) || fold.result == input.format
          : fold.result != input.format || (!isNearest && fold.result.isBool()))
    return fold.decline(why::types);

  Shape scale = fold.inputs[1].integers(), offset = fold.inputs[2].integers(),
        border = fold.inputs[3].integers();
  ResizeAxis rows{input.shape[1], scale[0], scale[1], offset[0], border[0]};
  ResizeAxis columns{input.shape[2], scale[2], scale[3], offset[1], border[1]};
  std::optional<int64_t> height = rows.outputSize(),
                         width = columns.outputSize();
  if (!height || !width)
    return fold.decline(why::shapes);
  // Float weights round, so they need not sum to the same everywhere.
  FailureOr<Constant> result =
      fold.allocate({input.shape[0], *height, *width, input.shape[3]},
                    input.isSplat() && (isNearest || widens));
  if (failed(result))
    return failure();
  return withSteps(fold.result, [&](auto steps) {
    return resample(fold, *result, steps, rows, columns, isNearest);
  });
}

void addResizeRules(RuleTable &rules) {
  rules.beginFamily("image");
  rules.constant("tosa.resize", foldResize);
}

} // namespace foldcheck::folders
