// tosa.resize (2.12.1).

#include "../../FreedomRules.h"
#include "DotProduct.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {

/// Where an output row or column falls between two of the input's.
struct Sample {
  std::array<int64_t, 2> sources;
  /// How much each counts: integers out of the numerator, or floats out of 1.
  std::array<double, 2> weights;
  bool isNearerSecond;
};

} // namespace

static bool isBilinear(Operation *op) {
  return cast<tosa::ResizeOp>(op).getMode() == tosa::ResizeMode::BILINEAR;
}

/// One sample for each output position on axis 0 (rows) or 1 (columns).
static std::vector<Sample> samplesAlong(Evaluation &e, unsigned axis) {
  Shape scale = e.parameters(1, "a scale"),
        offsets = e.parameters(2, "an offset"),
        borders = e.parameters(3, "a border");
  if (e.stopped())
    return {};
  int64_t size = e.operands[0].shape()[axis + 1];
  int64_t numerator = scale[2 * axis], denominator = scale[2 * axis + 1];
  int64_t offset = offsets[axis], border = borders[axis];
  if (!e.require(numerator > 0 && numerator <= 2048 && denominator > 0 &&
                     denominator < 16 * numerator,
                 "the scale is out of range") ||
      !e.require(offset >= -numerator && offset < 16 * numerator,
                 "the offset is out of range") ||
      !e.require(border >= -16 * numerator && border < numerator,
                 "the border is out of range") ||
      !e.require(size < 16384, "the input is 16384 or more across"))
    return {};
  int64_t span = (size - 1) * numerator - offset + border;
  if (!e.require(span >= 0 && span % denominator == 0,
                 "the scale does not give a whole output size") ||
      !e.require(span / denominator + 1 < 16384,
                 "the output is 16384 or more across"))
    return {};

  std::vector<Sample> samples;
  for (int64_t position = offset; position <= span + offset;
       position += denominator) {
    int64_t below = llvm::divideFloorSigned(position, numerator);
    int64_t rest = position - below * numerator;
    auto unit = static_cast<double>(numerator),
         past = static_cast<double>(rest);
    double remaining = unit - past;
    if (e.resultType().isFloat() && isBilinear(e.op)) {
      Steps steps(e, e.resultType());
      // An 8-bit float may not reach the numerator.
      past = unit > e.resultType().format->largest()
                 ? steps.divide(past, unit)
                 : steps.divide(steps.round(past), steps.round(unit));
      remaining = steps.add(1, -past);
    }
    // A rounded distance could pass one half, and pick the farther pixel.
    samples.push_back(
        {{std::max<int64_t>(below, 0), std::min(below + 1, size - 1)},
         {remaining, past},
         2 * rest >= numerator});
  }
  return samples;
}

/// `at` reads the input at a row and a column.
static Element interpolate(Evaluation &e, const Sample &y, const Sample &x,
                           function_ref<Element(int64_t, int64_t)> at) {
  ElementType type = e.operands[0].type(), result = e.resultType();
  Steps steps(e, result);
  Taint taint;
  // -0 leaves the first term as it is.
  double real = -0.0;
  Wide whole = 0;
  for (unsigned corner = 0; corner < 4; ++corner) {
    unsigned row = corner / 2, column = corner % 2;
    Element element = at(y.sources[row], x.sources[column]);
    taint.add(element, type);
    if (result.isFloat())
      real = steps.add(
          real,
          steps.multiply(steps.multiply(type.toDouble(element), y.weights[row]),
                         x.weights[column]));
    else
      whole += type.toInteger(element) *
               static_cast<Wide>(y.weights[row] * x.weights[column]);
  }
  if (taint)
    return taint.element();
  return result.isFloat() ? e.round(real, result) : e.fit(whole, result);
}

static void resizeImage(Evaluation &e) {
  const Tensor &input = e.operands[0];
  ElementType type = e.declaredOperandType(0), result = e.resultType();
  if (type.isFloat() ? type != e.declaredResultType()
                     : type.width == 1 || !isArithmeticInteger(result))
    return e.unsupportedTypes();
  // Interpolated integers come scaled up. Without room for that, the author
  // may as well have meant them not to.
  if (!type.isFloat() && isBilinear(e.op) && result.width <= type.width)
    return e.unsupportedTypes();
  if (!e.require(input.rank() == 4, "the input's rank is not 4"))
    return;
  std::vector<Sample> rows = samplesAlong(e, 0), columns = samplesAlong(e, 1);
  ArrayRef<int64_t> in = input.shape();
  Shape shape = {in[0], std::ssize(rows), std::ssize(columns), in[3]};
  std::optional<Tensor> output = e.allocate(result, shape);
  if (!output)
    return;

  Shape position(4);
  auto at = [&](int64_t row, int64_t column) {
    return input[((position[0] * in[1] + row) * in[2] + column) * in[3] +
                 position[3]];
  };
  for (Element &element : output->mutableElements()) {
    const Sample &y = rows[position[1]], &x = columns[position[2]];
    if (isBilinear(e.op)) {
      element = interpolate(e, y, x, at);
    } else {
      element = at(y.sources[y.isNearerSecond], x.sources[x.isNearerSecond]);
      if (result.isFloat())
        element = e.carry(element, input.type(), result);
      else if (type != result && e.decides(element, "a converted element"))
        element = e.fit(type.toInteger(element), result);
    }
    advance(position, shape);
  }
  e.produce(std::move(*output));
}

static FreedomCheck allowResizeError(const Question &question) {
  double largest = largestMagnitudeOf(question.operands[0]);
  return allowWithin(question, Freedom::Tolerance, [=](const BoundInputs &at) {
    return tosaMax(20 * at.epsilon() * at.normal(largest), 0.006 * largest,
                   /*ignoreNan=*/false);
  });
}

/// Integers widen when they are interpolated, and only then.
static bool modeSuitsTypes(Operation *op) {
  Type input = getElementTypeOrSelf(op->getOperand(0));
  return isa<FloatType>(input) ||
         isBilinear(op) == (input != getElementTypeOrSelf(op->getResult(0)));
}

void addTosaResizeOps(Registry &ops) {
  ops.add(
      "tosa.resize",
      {"TOSA 1.0 RESIZE (2.12.1)",
       {"0...->1",
        "i8 i32 | i8 i8 | i16 i48 | i16 i16 | f16 f16 | bf16 bf16 | f32 f32",
        modeSuitsTypes},
       resizeImage,
       forFloats({"the error is at most max(20 epsilon, 0.006) of the "
                  "largest input",
                  allowResizeError}),
       {.parameters = {{"scale"}, {"offset"}, {"border"}},
        .relateSizes = relateResize}});
}

} // namespace foldcheck::oracle
