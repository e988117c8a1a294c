// tosa.fft2d and tosa.rfft2d, as the plain sums that the specification writes.

#include "CorrectRounding.h"
#include "Rules.h"
#include "Strided.h"

#include <numbers>

using namespace mlir;

namespace foldcheck::folders {

namespace {
struct Twiddle {
  double cosine, sine;
};
} // namespace

/// The cosine and sine of `direction` 2 pi (y / height + x / width), by y and
/// x.
static FailureOr<std::vector<Twiddle>> makeTwiddles(const Fold &fold,
                                                    int64_t height,
                                                    int64_t width,
                                                    double direction) {
  const FloatLayout &layout = *fold.result.floats;
  FloatSteps steps(fold.result);
  double turn = steps.mul(2 * direction, steps.cast(std::numbers::pi));
  auto fraction = [&](int64_t part, int64_t whole) {
    return steps.div(steps.cast(double(part)), steps.cast(double(whole)));
  };
  std::vector<Twiddle> twiddles;
  for (int64_t i = 0; i < height * width; ++i) {
    double angle = steps.mul(turn, steps.add(fraction(i / width, height),
                                             fraction(i % width, width)));
    Checked<double> cosine = roundCorrectly(layout, FOLDCHECK_LIBM(cos), angle);
    Checked<double> sine = roundCorrectly(layout, FOLDCHECK_LIBM(sin), angle);
    if (!steps.ok || !cosine.ok || !sine.ok)
      return fold.decline(why::hardRounding);
    twiddles.push_back({cosine.value, sine.value});
  }
  return twiddles;
}

/// Whether the angle of `part` / `whole` of a turn is a multiple of pi.
static bool isHalfTurns(int64_t part, int64_t whole) {
  return 2 * part % whole == 0;
}

static LogicalResult foldFourier(Fold &fold) {
  auto complex = dyn_cast<tosa::FFT2dOp>(fold.op);
  const Constant &real = fold.inputs.front(), &imaginary = fold.inputs.back();
  if (failed(fold.requireRanks({3})))
    return failure();
  if (!fold.result.isFloat())
    return fold.decline(why::types);
  int64_t height = real.shape[1], width = real.shape[2];
  if (!llvm::isPowerOf2_64(height * width) || real.shape != imaginary.shape)
    return fold.decline(why::shapes);

  Shape shape = {real.shape[0], height, complex ? width : width / 2 + 1};
  if (failed(fold.afford({shape[0], shape[1], shape[2], height, width})))
    return failure();
  FailureOr<Constant> realSums = fold.allocate(shape, /*isSplat=*/false);
  if (failed(realSums))
    return failure();
  Constant imaginarySums(fold.result, shape, /*isSplat=*/false);
  auto twiddles = makeTwiddles(fold, height, width,
                               complex && complex.getInverse() ? -1 : 1);
  if (failed(twiddles))
    return failure();

  FloatSteps steps(fold.result);
  Shape at(3);
  for (int64_t out = 0, size = realSums->size(); out < size;
       ++out, advance(at, shape)) {
    double realSum = 0, imaginarySum = 0;
    for (int64_t i = 0; i < height * width; ++i) {
      int64_t y = i / width * at[1] % height, x = i % width * at[2] % width;
      auto [cosine, sine] = (*twiddles)[y * width + x];
      int64_t in = at[0] * height * width + i;
      auto a = real.at<double>(in);
      double realTerm = steps.mul(a, cosine),
             imaginaryTerm = steps.mul(-a, sine);
      if (complex) {
        auto b = imaginary.at<double>(in);
        realTerm = steps.add(realTerm, steps.mul(b, sine));
        imaginaryTerm = steps.add(imaginaryTerm, steps.mul(b, cosine));
      }
      realSum = steps.add(realSum, realTerm);
      // rfft2d leaves out the terms whose exact sine is zero.
      if (complex || !isHalfTurns(y, height) || !isHalfTurns(x, width))
        imaginarySum = steps.add(imaginarySum, imaginaryTerm);
    }
    realSums->set(out, realSum);
    imaginarySums.set(out, imaginarySum);
  }
  return steps.ok ? fold.replace({*realSums, imaginarySums})
                  : fold.decline(FloatSteps::whyNot);
}

void addFourierRules(RuleTable &rules) {
  rules.beginFamily("dot-product");
  rules.constant("tosa.fft2d", foldFourier);
  rules.constant("tosa.rfft2d", foldFourier);
}

} // namespace foldcheck::folders
