// tosa.fft2d and tosa.rfft2d: each result is the sum of the inputs, turned by
// roots of unity.

#include "CorrectRounding.h"
#include "Rules.h"

#include <numbers>

using namespace mlir;

namespace foldcheck::folders {

namespace {

struct Complex {
  double real = 0, imaginary = 0;
};

/// exp(-2 pi i phase / period), or its conjugate for the inverse transform. The
/// phases of the two axes add, so a phase may be up to two periods.
class Roots {
public:
  Roots(const Format &format, int64_t period, bool isInverse)
      : steps(format), layout(*format.floats), period(period),
        direction(isInverse ? 1 : -1) {}

  /// The angle is exact, as a local error bound needs: the cosine of a rounded
  /// right angle is not zero.
  Complex exact(int64_t phase) {
    return {sineOfQuarters(4 * phase + period),
            direction * sineOfQuarters(4 * phase)};
  }

  /// The angle is computed in the op's type, from each axis' part of a turn.
  Complex rounded(int64_t row, int64_t height, int64_t column, int64_t width) {
    double turns = steps.add(ratio(row, height), ratio(column, width));
    double angle = steps.mul(steps.mul(2, steps.cast(std::numbers::pi)), turns);
    return {take(roundCorrectly(layout, FOLDCHECK_LIBM(cos), angle)),
            direction *
                take(roundCorrectly(layout, FOLDCHECK_LIBM(sin), angle))};
  }

  bool ok() const { return steps.ok; }

private:
  double ratio(int64_t part, int64_t whole) {
    return steps.div(steps.cast(double(part)), steps.cast(double(whole)));
  }

  double take(Checked<double> result) {
    steps.ok &= result.ok;
    return result.value;
  }

  /// The sine of `count` / `period` right angles, folded into the first one.
  double sineOfQuarters(int64_t count) {
    int64_t quadrant = count / period, rest = count % period;
    if (quadrant % 2)
      rest = period - rest;
    auto sine = [](auto part) {
      return FOLDCHECK_LIBM(sin)(part * FOLDCHECK_LIBM(acos)(part * 0));
    };
    double size =
        take(roundCorrectly(layout, sine, double(rest) / double(period)));
    return quadrant % 4 < 2 ? size : -size;
  }

  FloatSteps steps;
  const FloatLayout &layout;
  int64_t period;
  double direction;
};

/// One image's transform.
struct Spectrum {
  const Constant &real, *imaginary;
  int64_t height, width;
  /// By the phase along the rows, and then by that along the columns.
  std::vector<Complex> roots;

  Complex at(FloatSteps &steps, int64_t image, int64_t rowFrequency,
             int64_t columnFrequency) const {
    Complex sum;
    int64_t offset = image * height * width;
    for (int64_t y = 0, row = 0; y < height;
         ++y, row = (row + rowFrequency) & (height - 1)) {
      for (int64_t x = 0, column = 0; x < width;
           ++x, ++offset, column = (column + columnFrequency) & (width - 1)) {
        Complex root = roots[row * width + column];
        auto a = real.at<double>(offset);
        Complex term{steps.mul(a, root.real), 0};
        if (imaginary) {
          auto b = imaginary->at<double>(offset);
          term = {
              steps.sub(term.real, steps.mul(b, root.imaginary)),
              steps.add(steps.mul(a, root.imaginary), steps.mul(b, root.real))};
        } else if (!isRealRoot(row, height) || !isRealRoot(column, width)) {
          term.imaginary = steps.mul(a, root.imaginary);
        }
        sum = {steps.add(sum.real, term.real),
               steps.add(sum.imaginary, term.imaginary)};
      }
    }
    return sum;
  }

  /// rfft2d leaves out the sine where both axes' roots are 1 or -1.
  static bool isRealRoot(int64_t phase, int64_t period) {
    return phase == 0 || phase == period / 2;
  }
};

} // namespace

template <typename Op>
static LogicalResult foldFourier(Fold &fold, bool isInverse) {
  const Constant &input = fold.inputs.front();
  if (failed(fold.requireRanks({3})))
    return failure();
  if (!fold.result.isFloat())
    return fold.decline(why::types);
  int64_t images = input.shape[0], height = input.shape[1],
          width = input.shape[2];
  if (!llvm::isPowerOf2_64(height * width) ||
      input.shape != fold.inputs.back().shape)
    return fold.decline(why::shapes);

  // A real input's spectrum is symmetric, so half of it is enough.
  bool isComplex = fold.inputs.size() == 2;
  int64_t columns = isComplex ? width : width / 2 + 1;
  if (failed(fold.afford({images, height, columns, height, width})))
    return failure();
  FailureOr<Constant> reals =
      fold.allocate({images, height, columns}, /*isSplat=*/false);
  if (failed(reals))
    return failure();
  Constant imaginaries(fold.result, reals->shape, /*isSplat=*/false);

  Spectrum spectrum{input, isComplex ? &fold.inputs[1] : nullptr, height,
                    width};
  Roots roots(fold.result, height * width, isInverse);
  bool isLocal = cast<Op>(fold.op).getLocalBound();
  for (int64_t row = 0; row < height; ++row)
    for (int64_t column = 0; column < width; ++column)
      spectrum.roots.push_back(isLocal
                                   ? roots.exact(row * width + column * height)
                                   : roots.rounded(row, height, column, width));
  if (!roots.ok())
    return fold.decline(why::hardRounding);

  FloatSteps steps(fold.result);
  for (int64_t out = 0, size = reals->size(); out < size; ++out) {
    int64_t line = out / columns;
    Complex sum =
        spectrum.at(steps, line / height, line % height, out % columns);
    reals->set(out, sum.real);
    imaginaries.set(out, sum.imaginary);
  }
  return steps.ok ? fold.replace({*reals, imaginaries})
                  : fold.decline(FloatSteps::whyNot);
}

void addFourierRules(RuleTable &rules) {
  rules.beginFamily("dot-product");
  rules.constant("tosa.fft2d", [](Fold &fold) {
    return foldFourier<tosa::FFT2dOp>(
        fold, cast<tosa::FFT2dOp>(fold.op).getInverse());
  });
  rules.constant("tosa.rfft2d", [](Fold &fold) {
    return foldFourier<tosa::RFFT2dOp>(fold, /*isInverse=*/false);
  });
}

} // namespace foldcheck::folders
