#include "DotProduct.h"

#include "../../Exact.h"
#include "../../FreedomRules.h"
#include "Tosa.h"

using namespace mlir;

namespace foldcheck::oracle {

double Steps::integer(Wide value) const {
  return round(exact::integer(*type.format, value));
}

double Steps::add(double a, double b) const {
  return round(exact::sum(*type.format, a, b));
}

double Steps::multiply(double a, double b) const {
  return round(exact::product(*type.format, a, b));
}

double Steps::divide(double a, double b) const {
  return round(exact::quotient(*type.format, a, b));
}

static bool isAllKnown(const Tensor &tensor) {
  return llvm::all_of(llvm::seq(tensor.storedSize()),
                      [&](int64_t index) { return tensor[index].isKnown(); });
}

DotProducts::DotProducts(Evaluation &evaluation, ElementType accumulator,
                         Wide leftZero, Wide rightZero, int64_t terms)
    : evaluation(evaluation), left(evaluation.operands[0]),
      right(evaluation.operands[1]), accumulator(accumulator),
      leftZero(leftZero), rightZero(rightZero) {
  for (ElementType type :
       {left.type(), right.type(), accumulator, evaluation.resultType()})
    if (type.isFloat() != accumulator.isFloat() || type.width == 1)
      evaluation.unsupportedTypes();
  if (!evaluation.canStore(left.size()) || !evaluation.canStore(right.size()) ||
      !isAllKnown(left) || !isAllKnown(right))
    return;
  if (!accumulator.isFloat())
    prepareIntegers(terms);
  else if (accumulator.format == &FloatFormat::f32())
    prepareSingles();
}

/// Only when no partial sum can overflow, so that none needs checking.
void DotProducts::prepareIntegers(int64_t terms) {
  if (left.type().width > 16 || right.type().width > 16 ||
      accumulator.width < 32 || accumulator.minInteger() == 0)
    return;
  Wide worstSum = terms;
  auto decode = [&](const Tensor &tensor, Wide zero) {
    std::vector<int32_t> values(tensor.size());
    int32_t largest = 0;
    for (auto [index, value] : llvm::enumerate(values)) {
      value =
          static_cast<int32_t>(tensor.type().toInteger(tensor[index]) - zero);
      largest = std::max(largest, std::abs(value));
    }
    worstSum *= largest;
    return values;
  };
  leftIntegers = decode(left, leftZero);
  rightIntegers = decode(right, rightZero);
  if (worstSum > accumulator.maxInteger())
    leftIntegers.clear();
}

void DotProducts::prepareSingles() {
  auto decode = [](const Tensor &tensor) {
    std::vector<float> values(tensor.size());
    for (auto [index, value] : llvm::enumerate(values))
      value = static_cast<float>(tensor.type().toDouble(tensor[index]));
    return values;
  };
  leftSingles = decode(left);
  rightSingles = decode(right);
}

Element DotProducts::sum(ArrayRef<Pair> starts, Pair offset, int64_t length,
                         int64_t rightStride) const {
  auto forEachTerm = [&](auto visit) {
    for (Pair start : starts)
      for (int64_t i = 0; i < length; ++i)
        visit(start.left + offset.left + i,
              start.right + offset.right + i * rightStride);
  };
  if (!leftIntegers.empty()) {
    int64_t total = 0;
    forEachTerm([&](int64_t l, int64_t r) {
      total += int64_t{leftIntegers[l]} * rightIntegers[r];
    });
    return accumulator.fromInteger(total);
  }
  if (!leftSingles.empty()) {
    float total = 0;
    forEachTerm([&](int64_t l, int64_t r) {
      total += leftSingles[l] * rightSingles[r];
    });
    return evaluation.round(total, accumulator);
  }

  if (accumulator.isFloat()) {
    Steps steps(evaluation, accumulator);
    Taint taint;
    auto read = [&](const Tensor &tensor, int64_t index) {
      taint.add(tensor[index], tensor.type());
      return steps.round(tensor.type().toDouble(tensor[index]));
    };
    double total = 0;
    forEachTerm([&](int64_t l, int64_t r) {
      total = steps.add(total, steps.multiply(read(left, l), read(right, r)));
    });
    return taint ? taint.element() : evaluation.round(total, accumulator);
  }

  // Casts and products wrap; differences and sums must fit.
  auto wrap = [&](Wide value) {
    return accumulator.toInteger(accumulator.fromInteger(value));
  };
  auto fit = [&](Wide value) {
    return accumulator.toInteger(evaluation.fit(value, accumulator));
  };
  auto read = [&](const Tensor &tensor, int64_t index, Wide zero) {
    evaluation.decides(tensor[index], "a term of an integer sum");
    return fit(wrap(tensor.type().toInteger(tensor[index])) - zero);
  };
  Wide total = 0;
  forEachTerm([&](int64_t l, int64_t r) {
    total = fit(total + wrap(wrappingProduct(read(left, l, leftZero),
                                             read(right, r, rightZero))));
  });
  return accumulator.fromInteger(total);
}

double largestMagnitudeOf(const Tensor &tensor) {
  double largest = 0;
  for (int64_t index = 0; index < tensor.storedSize(); ++index)
    largest = tosaMax(largest, std::abs(tensor.type().toDouble(tensor[index])),
                      /*ignoreNan=*/false);
  return largest;
}

/// The operands of the bound: magnitudes in f64, raised to the smallest normal.
static Tensors magnitudesOf(const Question &question,
                            const DotProductForm &form) {
  ElementType f64 = ElementType::ofFormat(FloatFormat::f64());
  double least = ElementType::of(question.op->getOperand(0).getType())
                     ->format->smallestNormal();
  auto raised = [&](double value) {
    return Element{*f64.format->encode(tosaMax(std::abs(value), least, false))};
  };
  double largest = 0;
  for (const Tensor &input : question.operands.take_front(form.inputs))
    largest = tosaMax(largest, largestMagnitudeOf(input), /*ignoreNan=*/false);

  Tensors operands(question.operands);
  for (unsigned index = 0; index < form.data; ++index) {
    const Tensor &source = question.operands[index];
    bool isGlobal = index < form.inputs && !form.isBoundLocal;
    operands[index] = Tensor::splat(
        f64, source.shape(),
        raised(isGlobal ? largest : source.type().toDouble(source[0])));
    if (!isGlobal && !source.isSplat())
      for (auto [i, element] :
           llvm::enumerate(operands[index].mutableElements()))
        element = raised(source.type().toDouble(source[i]));
  }
  return operands;
}

/// The specification's ABS_BOUND: two units for each term that counts.
static double allowedUnits(Operation *op, const DotProductForm &form) {
  const FloatFormat &format = resultFormatOf(op);
  const FloatFormat *accumulator =
      form.accumulator ? form.accumulator : &format;
  if (auto declared = op->getAttrOfType<TypeAttr>("acc_type"))
    accumulator = ElementType::of(declared.getValue())->format;
  int extraBits = static_cast<int>(accumulator->fractionBits) -
                  static_cast<int>(format.fractionBits);
  double terms = std::ldexp(static_cast<double>(form.terms), -(extraBits / 2));
  return 2 * (std::ceil(terms) + form.hasBias);
}

static std::optional<Freedom> checkDotProduct(const FloatFormat &format,
                                              double value, double result,
                                              double magnitude, double units) {
  if (std::isnan(result))
    return std::isnan(value) ? std::optional(Freedom::NanBits) : std::nullopt;
  if (value == 0 && result == 0)
    return Freedom::SignOfZero;
  double halfEpsilon = BoundInputs{format, result}.epsilon() / 2;
  std::optional<uint64_t> reach =
      format.encode(magnitude * (1 + units * halfEpsilon));
  bool canOverflow = !reach || !std::isfinite(format.decode(*reach));
  double unit = magnitude == 0 ? 0
                               : std::max(magnitude * halfEpsilon,
                                          format.smallestNormal());
  if (canOverflow || std::abs(value - result) <= units * unit)
    return Freedom::AccumulationOrder;
  return std::nullopt;
}

static FreedomCheck allowDotProducts(const Question &question,
                                     const DotProductForm &form) {
  Outcome<Tensors> results = wideResultsFor(question.op, question.operands);
  if (!results || !results->front().type().isFloat())
    return nullptr;
  Outcome<Tensors> magnitudes = wideResultsFor(
      question.op, magnitudesOf(question, form), form.magnitudes);
  if (!magnitudes)
    return nullptr;
  return [results = std::move(*results), magnitudes = std::move(*magnitudes),
          format = &resultFormatOf(question.op),
          units = allowedUnits(question.op, form),
          hasInexactZeros = form.hasInexactZeros](
             unsigned result, int64_t index, Element candidate) {
    ElementType f64 = results[result].type();
    double ideal = f64.toDouble(results[result][index]);
    double magnitude = f64.toDouble(magnitudes[result][index]);
    if (hasInexactZeros && std::isinf(magnitude))
      ideal = magnitude;
    return checkDotProduct(*format, format->decode(candidate.bits), ideal,
                           magnitude, units);
  };
}

FreedomRuleOf dotProductFreedom(DotProductForm (*formOf)(const Question &)) {
  return forFloats({"results are within the dot-product bound",
                    [formOf](const Question &question) {
                      return orWithFlushedOperands(
                          question, [&](const Question &variant) {
                            return allowDotProducts(variant, formOf(variant));
                          });
                    }});
}

} // namespace foldcheck::oracle
