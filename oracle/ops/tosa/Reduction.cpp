// TOSA's reductions (2.9), argmax and pooling (2.3): ops that fold a group of
// elements into one.

#include "../../Exact.h"
#include "../../FreedomRules.h"
#include "DotProduct.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"
#include "Window.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {

/// The elements of operand 0 that make one result element, in order: `rows`
/// runs of `columns`.
struct Group {
  Evaluation &evaluation;
  int64_t start, columns, columnStride, rows = 1, rowStride = 0;

  ElementType type() const { return evaluation.operands[0].type(); }
  int64_t size() const { return rows * columns; }
  Element operator[](int64_t index) const {
    return evaluation.operands[0][start + index / columns * rowStride +
                                  index % columns * columnStride];
  }
  double real(int64_t index) const { return type().toDouble((*this)[index]); }
  Wide integer(int64_t index) const { return type().toInteger((*this)[index]); }
};

struct GroupRule {
  function_ref<Element(const Group &)> apply;
  /// Whether it can be undefined, so that it must not be given poison.
  bool isPartial = false;
  /// Whether repeating an element changes nothing.
  bool isIdempotent = false;

  Element operator()(const Group &group) const {
    Taint taint;
    for (int64_t index = 0; index < group.size(); ++index)
      taint.add(group[index], group.type());
    if (taint && isPartial)
      group.evaluation.decides(taint.element(), "a restricted operand");
    return taint ? taint.element() : apply(group);
  }
};

} // namespace

static int64_t axisOf(Operation *op) {
  return op->getAttrOfType<IntegerAttr>("axis").getInt();
}

static void reduceAxis(Evaluation &e, GroupRule rule, bool keepsAxis = true) {
  const Tensor &input = e.operands[0];
  int64_t axis = axisOf(e.op);
  if (!e.require(axis >= 0 && axis < input.rank(), "the axis is out of range"))
    return;
  int64_t length = input.shape()[axis];
  int64_t inner = sizeOf(input.shape().drop_front(axis + 1));
  Shape shape(input.shape());
  shape[axis] = 1;
  if (!keepsAxis)
    shape.erase(shape.begin() + axis);

  if (input.isSplat()) {
    Group group{e, 0, rule.isIdempotent ? 1 : length, 0};
    if (e.spend(Wide{group.size()} * checkedStepCost))
      e.produce(Tensor::splat(e.resultType(), shape, rule(group)));
    return;
  }
  std::optional<Tensor> output = e.allocate(e.resultType(), shape);
  if (!output || !e.spend(Wide{input.size()} * checkedStepCost))
    return;
  for (int64_t index = 0; index < output->size() && !e.stopped(); ++index)
    output->set(index, rule({e, index / inner * inner * length + index % inner,
                             length, inner}));
  e.produce(std::move(*output));
}

template <typename Op>
static void pool(Evaluation &e, GroupRule rule) {
  auto op = cast<Op>(e.op);
  ArrayRef<int64_t> in = e.operands[0].shape(), pad = op.getPad();
  if (!e.require(in.size() == 4, "the input's rank is not 4"))
    return;
  Window y{in[1], op.getKernel()[0], op.getStride()[0], pad[0], pad[1]};
  Window x{in[2], op.getKernel()[1], op.getStride()[1], pad[2], pad[3]};
  for (const Window &window : {y, x})
    e.require(std::max(window.padBefore, window.padAfter) < window.kernel,
              "the padding is not smaller than the kernel");
  Shape shape = {in[0], y.outputSize(e), x.outputSize(e), in[3]};
  std::optional<Tensor> output = e.allocate(e.resultType(), shape);
  if (!output)
    return;
  int64_t area = std::min(y.kernel, y.input) * std::min(x.kernel, x.input);
  if (!e.spend(Wide{output->size()} * area * checkedStepCost))
    return;

  // The first input position under the kernel, and how many there are.
  auto covered = [](const Window &window, int64_t position) {
    int64_t begin = position * window.stride - window.padBefore;
    int64_t first = std::max<int64_t>(begin, 0);
    return std::pair(first,
                     std::min(begin + window.kernel, window.input) - first);
  };
  Shape at(4);
  for (int64_t index = 0; index < output->size() && !e.stopped();
       ++index, advance(at, shape)) {
    auto [top, rows] = covered(y, at[1]);
    auto [left, columns] = covered(x, at[2]);
    int64_t start = ((at[0] * in[1] + top) * in[2] + left) * in[3] + at[3];
    output->set(index, rule({e, start, columns, in[3], rows, in[2] * in[3]}));
  }
  e.produce(std::move(*output));
}

/// Stops unless the op takes numbers to numbers of the same type.
static bool keepsNumberType(Evaluation &e) {
  ElementType type = e.declaredOperandType(0);
  if (type.width == 1 || type != e.declaredResultType())
    e.unsupportedTypes();
  return !e.stopped();
}

static Element extreme(const Group &group, bool isMax, bool ignoreNan) {
  ElementType result = group.evaluation.resultType();
  if (result.isFloat()) {
    double best = group.real(0);
    for (int64_t index = 1; index < group.size(); ++index)
      best = (isMax ? tosaMax : tosaMin)(best, group.real(index), ignoreNan);
    return group.evaluation.round(best, result);
  }
  Wide best = group.integer(0);
  for (int64_t index = 1; index < group.size(); ++index)
    best = isMax ? std::max(best, group.integer(index))
                 : std::min(best, group.integer(index));
  return result.fromInteger(best);
}

template <typename Op, bool isMax>
static void reduceExtreme(Evaluation &e) {
  auto rule = [&](const Group &group) {
    return extreme(group, isMax, ignoresNan<Op>(e.op));
  };
  if (keepsNumberType(e))
    reduceAxis(e, {.apply = rule, .isIdempotent = true});
}

template <bool isAny>
static void reduceBooleans(Evaluation &e) {
  if (!e.operands[0].type().isBool() || !e.resultType().isBool())
    return e.unsupportedTypes();
  auto rule = [](const Group &group) { return extreme(group, isAny, false); };
  reduceAxis(e, {.apply = rule, .isIdempotent = true});
}

static double realSum(const Group &group, const Steps &steps) {
  double total = 0;
  for (int64_t index = 0; index < group.size(); ++index)
    total = steps.add(total, steps.round(group.real(index)));
  return total;
}

/// Every partial sum must fit.
static Wide integerSum(const Group &group, ElementType accumulator,
                       Wide zero = 0) {
  Evaluation &e = group.evaluation;
  Wide total = 0;
  for (int64_t index = 0; index < group.size() && !e.stopped(); ++index)
    total = accumulator.toInteger(
        e.fit(total + group.integer(index) - zero, accumulator));
  return total;
}

static const FloatFormat &sumAccumulator(const FloatFormat &format) {
  return format.name == "bf16" ? FloatFormat::f32() : format;
}

static void reduceSum(Evaluation &e) {
  ElementType type = e.resultType();
  auto rule = [&](const Group &group) {
    if (!type.isFloat())
      return type.fromInteger(integerSum(group, type));
    Steps steps(e, ElementType::ofFormat(sumAccumulator(*type.format)));
    return e.round(realSum(group, steps), type);
  };
  if (keepsNumberType(e))
    reduceAxis(e, {.apply = rule, .isPartial = !type.isFloat()});
}

/// Rounds each step to the type's precision, but only the last to its range. A
/// partial product that underflowed or overflowed would break the op's bound.
static double realProduct(const Group &group, const Steps &steps) {
  // The sign, and the zeros, infinities and NaNs among the factors.
  double unit = 1;
  double earlier = 1, latest = 1;
  int64_t exponent = 0;
  auto significandOf = [&](double value) {
    exponent += std::ilogb(value);
    return std::scalbn(std::abs(value), -std::ilogb(value));
  };
  for (int64_t index = 0; index < group.size(); ++index) {
    double factor = group.real(index);
    bool isOrdinary = factor != 0 && std::isfinite(factor);
    unit *= isOrdinary ? std::copysign(1.0, factor) : factor;
    if (isOrdinary) {
      earlier = significandOf(steps.multiply(earlier, latest));
      latest = significandOf(factor);
    }
  }
  if (std::abs(unit) != 1)
    return unit;
  // Far outside every format, yet each half of it scales a double exactly.
  int scale = static_cast<int>(std::clamp<int64_t>(exponent, -2000, 2000));
  return steps.multiply(std::scalbn(unit * earlier, scale / 2),
                        std::scalbn(latest, scale - scale / 2));
}

static void reduceProduct(Evaluation &e) {
  ElementType type = e.resultType();
  auto rule = [&](const Group &group) {
    if (!type.isFloat()) {
      Wide product = 1;
      for (int64_t index = 0; index < group.size(); ++index)
        product = wrappingProduct(product, group.integer(index));
      return type.fromInteger(product);
    }
    return e.round(realProduct(group, Steps(e, type)), type);
  };
  if (keepsNumberType(e))
    reduceAxis(e, {rule});
}

static int64_t axisLength(const Question &question) {
  return question.operands[0].shape()[axisOf(question.op)];
}

static FreedomCheck allowProductError(const Question &question) {
  int64_t terms = axisLength(question);
  return allowWithin(
      question, Freedom::AccumulationOrder, [terms](const BoundInputs &at) {
        // (1 + e/2)^n - 1, in a form that does not cancel for f64.
        const FloatFormat &f64 = FloatFormat::f64();
        double growth = static_cast<double>(terms) *
                        exact::apply(f64, mpfr_log1p, at.epsilon() / 2);
        return at.normal(at.result) * exact::apply(f64, mpfr_expm1, growth);
      });
}

static void argMax(Evaluation &e) {
  ElementType type = e.operands[0].type(), result = e.resultType();
  if (type.width == 1 || !isArithmeticInteger(result))
    return e.unsupportedTypes();
  bool ignoreNan = ignoresNan<tosa::ArgMaxOp>(e.op);
  auto isAbove = [&](const Group &group, int64_t a, int64_t b) {
    if (!type.isFloat())
      return group.integer(a) > group.integer(b);
    // NaNs are equal, and are below every number or above every number.
    if (std::isnan(group.real(a)) != std::isnan(group.real(b)))
      return std::isnan(group.real(a)) != ignoreNan;
    return group.real(a) > group.real(b);
  };
  auto rule = [&](const Group &group) {
    int64_t best = 0;
    for (int64_t index = 1; index < group.size(); ++index)
      if (isAbove(group, index, best))
        best = index;
    return e.fit(best, result);
  };
  bool mayNotFit = e.operands[0].size() - 1 > result.maxInteger();
  reduceAxis(e, {.apply = rule, .isPartial = mayNotFit, .isIdempotent = true},
             /*keepsAxis=*/false);
}

static void maxPool(Evaluation &e) {
  auto rule = [&](const Group &group) {
    return extreme(group, /*isMax=*/true, ignoresNan<tosa::MaxPool2dOp>(e.op));
  };
  if (keepsNumberType(e))
    pool<tosa::MaxPool2dOp>(e, {rule});
}

/// The specification divides by multiplying with a 31-bit reciprocal.
static Wide divideByCount(Evaluation &e, Wide sum, int64_t count) {
  unsigned bits = llvm::Log2_64_Ceil(count);
  Wide multiplier = (((Wide{1} << 30) + 1) << bits) / count;
  return applyScale(e, sum, multiplier, 30 + bits, Scaling::Single32);
}

/// The count is exact: rounded, it may be far off, or infinite. A sum that
/// overflows the accumulator is taken again in f64, since the mean need not.
static double realMean(const Group &group, ElementType accumulator) {
  Steps steps(group.evaluation, accumulator);
  double sum = realSum(group, steps);
  if (!std::isfinite(sum))
    sum = realSum(group, Steps(group.evaluation,
                               ElementType::ofFormat(FloatFormat::f64())));
  return steps.divide(sum, static_cast<double>(group.size()));
}

static void averagePool(Evaluation &e) {
  ElementType type = e.resultType(), accumulator = accumulatorOf(e);
  if (!keepsNumberType(e) || accumulator.isFloat() != type.isFloat())
    return e.unsupportedTypes();
  Wide inputZero = zeroPoint(e, 1), outputZero = zeroPoint(e, 2);
  auto rule = [&](const Group &group) {
    if (type.isFloat())
      return e.round(realMean(group, accumulator), type);
    Wide mean = divideByCount(e, integerSum(group, accumulator, inputZero),
                              group.size());
    return type.fromInteger(
        std::clamp(mean + outputZero, type.minInteger(), type.maxInteger()));
  };
  pool<tosa::AvgPool2dOp>(e, {.apply = rule, .isPartial = !type.isFloat()});
}

void addTosaReductionOps(Registry &ops) {
  TypeTable booleans("0->0", "i1");
  ops.add("tosa.reduce_all", {"TOSA 1.0 REDUCE_ALL (2.9.1)", booleans,
                              reduceBooleans</*isAny=*/false>});
  ops.add("tosa.reduce_any", {"TOSA 1.0 REDUCE_ANY (2.9.2)", booleans,
                              reduceBooleans</*isAny=*/true>});
  TypeTable ordered("0->0", "i8 | i16 | i32 | f16 | bf16 | f32");
  ops.add("tosa.reduce_max",
          {"TOSA 1.0 REDUCE_MAX (2.9.3)", ordered,
           reduceExtreme<tosa::ReduceMaxOp, true>, exactButForZeros()});
  ops.add("tosa.reduce_min",
          {"TOSA 1.0 REDUCE_MIN (2.9.4)", ordered,
           reduceExtreme<tosa::ReduceMinOp, false>, exactButForZeros()});
  ops.add("tosa.reduce_product",
          {"TOSA 1.0 REDUCE_PRODUCT (2.9.5)",
           {"0->0", tosaFloats},
           reduceProduct,
           forFloats({"the relative error is at most epsilon / 2 a factor",
                      allowProductError})});
  ops.add("tosa.reduce_sum",
          {"TOSA 1.0 REDUCE_SUM (2.9.6)",
           {"0->0", tosaI32AndFloats},
           reduceSum,
           dotProductFreedom([](const Question &question) {
             return DotProductForm{
                 .terms = axisLength(question),
                 .accumulator = &sumAccumulator(resultFormatOf(question.op))};
           })});

  ops.add("tosa.argmax",
          {"TOSA 1.0 ARGMAX (2.3.1)",
           {"0->1", "i8 i32 | i16 i32 | f8E4M3FN i32 | f8E5M2 i32 | f16 i32 | "
                    "bf16 i32 | f32 i32"},
           argMax,
           exactOrFlushed()});
  ops.add(
      "tosa.avg_pool2d",
      {"TOSA 1.0 AVG_POOL2D (2.3.2)",
       {"000->0", "i8 i32 | i16 i32 | f8E4M3FN f16 | f8E5M2 f16 | f16 f16 | "
                  "f16 f32 | bf16 f32 | f32 f32"},
       averagePool,
       dotProductFreedom([](const Question &question) {
         return DotProductForm{
             sizeOf(cast<tosa::AvgPool2dOp>(question.op).getKernel())};
       }),
       {.parameters = {{"input_zp"}, {"output_zp"}},
        .relateSizes = relateWindow}});
  ops.add("tosa.max_pool2d",
          {"TOSA 1.0 MAX_POOL2D (2.3.8)",
           {"0->0", "i8 | i16 | f8E4M3FN | f8E5M2 | f16 | bf16 | f32"},
           maxPool,
           exactButForZeros(),
           {.relateSizes = relateWindow}});
}

} // namespace foldcheck::oracle
