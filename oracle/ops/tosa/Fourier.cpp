// tosa.fft2d and tosa.rfft2d (2.3.6, 2.3.9), as the sums that define them.

#include "../../Exact.h"
#include "DotProduct.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"

#include <numbers>

using namespace mlir;

namespace foldcheck::oracle {

namespace {

struct Twiddle {
  double cosine, sine;
};

class Transform {
public:
  /// With `isBound`, every coefficient counts by its magnitude.
  Transform(Evaluation &e, bool isBound)
      : e(e), type(e.resultType()), steps(e, type), isBound(isBound),
        isComplex(e.operands.size() == 2), height(e.operands[0].shape()[1]),
        width(e.operands[0].shape()[2]) {}

  void run() {
    Shape shape = {e.operands[0].shape()[0], height,
                   isComplex ? width : width / 2 + 1};
    std::optional<Tensor> real = e.allocate(type, shape);
    if (!real ||
        !e.spend(Wide{real->size()} * height * width * 4 * checkedStepCost))
      return;
    Tensor imaginary = *real;
    computeTwiddles();
    Shape at(3);
    for (int64_t index = 0; index < real->size() && !e.stopped();
         ++index, advance(at, shape)) {
      auto [re, im] = sumsAt(at[0], at[1], at[2]);
      real->set(index, re);
      imaginary.set(index, im);
    }
    e.produce(std::move(*real));
    e.produce(std::move(imaginary));
  }

private:
  void computeTwiddles() {
    bool isInverse = isComplex && cast<tosa::FFT2dOp>(e.op).getInverse();
    double direction = isInverse ? -2 : 2;
    // The specification's reference has its angles in f64, and so a few 2^-51
    // for a zero. The least coefficient makes a unit of error as large as that.
    const FloatFormat &format = *e.declaredResultType().format;
    double least =
        std::clamp(std::ldexp(1.0, static_cast<int>(format.fractionBits) - 50),
                   std::min(format.smallestNormal(), 1.0), 1.0);
    auto coefficient = [&](exact::UnaryFunction function, double angle) {
      double value = steps.round(exact::apply(*type.format, function, angle));
      return isBound ? std::max(std::abs(value), least) : value;
    };
    auto fraction = [&](int64_t part, int64_t whole) {
      return steps.divide(steps.integer(part), steps.integer(whole));
    };
    // A rounded angle leaves a little of a coefficient that should be zero.
    // That is within the global bound, but not within a local one, which weighs
    // each input by its coefficient.
    bool isExact = hasLocalBound(e.op);
    for (int64_t index = 0; index < height * width; ++index) {
      int64_t y = index / width, x = index % width;
      if (isExact) {
        double halfTurns = direction *
                           static_cast<double>(y * width + x * height) /
                           static_cast<double>(height * width);
        twiddles.push_back({coefficient(mpfr_cospi, halfTurns),
                            coefficient(mpfr_sinpi, halfTurns)});
        continue;
      }
      double angle =
          steps.multiply(steps.round(direction * std::numbers::pi),
                         steps.add(fraction(y, height), fraction(x, width)));
      twiddles.push_back(
          {coefficient(mpfr_cos, angle), coefficient(mpfr_sin, angle)});
    }
  }

  std::pair<Element, Element> sumsAt(int64_t batch, int64_t row,
                                     int64_t column) const {
    Taint realTaint, imaginaryTaint;
    double real = 0, imaginary = 0;
    for (int64_t index = 0; index < height * width; ++index) {
      int64_t y = index / width * row % height;
      int64_t x = index % width * column % width;
      auto [cosine, sine] = twiddles[y * width + x];
      // rfft2d skips the sines of multiples of pi.
      bool hasSine =
          isComplex || isBound || 2 * y % height != 0 || 2 * x % width != 0;
      auto read = [&](const Tensor &input) {
        Element element = input[batch * height * width + index];
        realTaint.add(element, input.type());
        if (hasSine)
          imaginaryTaint.add(element, input.type());
        return input.type().toDouble(element);
      };
      double re = read(e.operands[0]);
      double toReal = steps.multiply(re, cosine);
      double toImaginary = steps.multiply(isBound ? re : -re, sine);
      if (isComplex) {
        double im = read(e.operands[1]);
        toReal = steps.add(toReal, steps.multiply(im, sine));
        toImaginary = steps.add(toImaginary, steps.multiply(im, cosine));
      }
      real = steps.add(real, toReal);
      if (hasSine)
        imaginary = steps.add(imaginary, toImaginary);
    }
    return {realTaint ? realTaint.element() : e.round(real, type),
            imaginaryTaint ? imaginaryTaint.element()
                           : e.round(imaginary, type)};
  }

  Evaluation &e;
  ElementType type;
  Steps steps;
  bool isBound, isComplex;
  int64_t height, width;
  std::vector<Twiddle> twiddles;
};

} // namespace

template <bool isBound>
static void fourierTransform(Evaluation &e) {
  ElementType type = e.declaredResultType();
  ArrayRef<int64_t> shape = e.operands[0].shape();
  unsigned last = e.operands.size() - 1;
  if (!type.isFloat() || e.declaredResultType(1) != type ||
      e.declaredOperandType(0) != type || e.declaredOperandType(last) != type)
    return e.unsupportedTypes();
  if (e.require(shape.size() == 3 && e.operands[last].shape() == shape,
                "the inputs are not of one shape [N, H, W]") &&
      e.require(llvm::isPowerOf2_64(shape[1]) && llvm::isPowerOf2_64(shape[2]),
                "the height or the width is not a power of two"))
    Transform(e, isBound).run();
}

static DotProductForm fourierForm(const Question &question) {
  unsigned inputs = question.operands.size();
  return {.terms = inputs * sizeOf(question.operands[0].shape().drop_front()),
          .inputs = inputs,
          .data = inputs,
          .isBoundLocal = hasLocalBound(question.op),
          .hasInexactZeros = hasLocalBound(question.op),
          .magnitudes = fourierTransform</*isBound=*/true>};
}

void addTosaFourierOps(Registry &ops) {
  auto add = [&](StringRef name, const char *source) {
    ops.add(name, {source,
                   {"0->0", "f32"},
                   fourierTransform</*isBound=*/false>,
                   dotProductFreedom(fourierForm),
                   {.relateSizes = relateFourier}});
  };
  add("tosa.fft2d", "TOSA 1.0 FFT2D (2.3.6)");
  add("tosa.rfft2d", "TOSA 1.0 RFFT2D (2.3.9)");
}

} // namespace foldcheck::oracle
