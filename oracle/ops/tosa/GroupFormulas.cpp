// The formulas of TOSA's reductions, pools and dot products. A lane holds all
// the elements that make one result element.

#include "Convolution.h"
#include "Formulas.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

/// `gather` fills the lane of the result element at those coordinates.
static void produceGroups(Encoding &e, ArrayRef<int64_t> shape,
                          function_ref<void(Lane &, ArrayRef<int64_t>)> gather,
                          Domain domain, const Rule &rule) {
  SymbolicTensor output{e.resultType(), Shape(shape)};
  for (int64_t index : llvm::seq(e.encoder.countFor(shape))) {
    Lane lane{e, 0, output.type};
    gather(lane, coordinatesOf(shape, index));
    output.elements.push_back(decide(lane, domain, rule));
  }
  e.results = {std::move(output)};
}

static void take(Lane &x, unsigned operand, int64_t index) {
  const SymbolicTensor &tensor = x.encoding.operands[operand];
  x.encoding.encoder.spend(1);
  x.add(tensor, tensor.shape, index);
}

static void reduceAxis(Encoding &e, Domain domain, const Rule &rule) {
  const Shape &in = e.operands[0].shape;
  int64_t axis = e.op->getAttrOfType<IntegerAttr>("axis").getInt();
  Shape shape = in;
  shape[axis] = 1;
  auto gather = [&](Lane &x, ArrayRef<int64_t> at) {
    LaneChoice place{Shape(at)};
    for (; place.coordinates[axis] < in[axis]; ++place.coordinates[axis])
      take(x, 0, place.indexIn(in));
  };
  produceGroups(e, shape, gather, domain, rule);
}

template <typename Op>
static void pool(Encoding &e, Domain domain, const Rule &rule) {
  auto op = cast<Op>(e.op);
  ArrayRef<int64_t> in = e.operands[0].shape, pad = op.getPad();
  Window windows[] = {
      {in[1], op.getKernel()[0], op.getStride()[0], pad[0], pad[1]},
      {in[2], op.getKernel()[1], op.getStride()[1], pad[2], pad[3]}};
  auto gather = [&](Lane &x, ArrayRef<int64_t> at) {
    SmallVector<Pair> taps;
    findTaps(windows, op.getKernel(), at.drop_back(), {in[3], 0}, taps);
    for (Pair tap : taps)
      take(x, 0, tap.left + at[3]);
  };
  produceGroups(e,
                {in[0], windows[0].outputSize(e.constants),
                 windows[1].outputSize(e.constants), in[3]},
                gather, domain, rule);
}

static auto inputsOf(const Lane &x, unsigned first = 0) {
  return llvm::seq<unsigned>(first, x.elements.size());
}

static SymbolicElement extreme(Lane &x, bool isMax, bool ignoreNan) {
  if (x.resultType.isFloat()) {
    Real best = x.real(0);
    for (unsigned index : inputsOf(x, 1))
      best = isMax ? tosaMax(best, x.real(index), ignoreNan)
                   : tosaMin(best, x.real(index), ignoreNan);
    return x.round(best);
  }
  Integer best = x.integer(0);
  for (unsigned index : inputsOf(x, 1))
    best = (isMax ? maximum : minimum)(best, x.integer(index));
  return x.wrap(best);
}

template <typename Op, bool isMax>
static SymbolicElement extremeOf(Lane &x) {
  return extreme(x, isMax, ignoresNan<Op>(x.encoding.op));
}

static Real addStep(Lane &x, const Real &a, const Real &b,
                    const FloatFormat &format) {
  return x.rounded(sum(a, b, format), format);
}

static Real realTotal(Lane &x, const FloatFormat &format) {
  Real total = Real::of(0, format);
  for (unsigned index : inputsOf(x))
    total = addStep(x, total, x.rounded(x.real(index), format), format);
  return total;
}

/// Every partial sum must fit.
static Integer integerTotal(Lane &x, ElementType accumulator, Wide zero = 0) {
  Integer total = 0;
  for (unsigned index : inputsOf(x))
    total = x.fitted(total + x.integer(index) - zero, accumulator);
  return total;
}

static Domain domainOfSums(const Encoding &e) {
  return e.resultType().isFloat() ? Domain::Total : Domain::Partial;
}

static void reduceSum(Encoding &e) {
  reduceAxis(e, domainOfSums(e), [](Lane &x) {
    if (!x.resultType.isFloat())
      return x.wrap(integerTotal(x, x.resultType));
    return x.round(realTotal(x, x.format().name == "bf16" ? FloatFormat::f32()
                                                          : x.format()));
  });
}

static SymbolicElement productOfGroup(Lane &x) {
  if (!x.resultType.isFloat()) {
    Bits total = x.bits(0);
    for (unsigned index : inputsOf(x, 1))
      total = total * x.bits(index);
    return {total};
  }
  // Any earlier step would round to the precision, but not to the range.
  if (x.elements.size() > 2)
    throw Obstacle{"no formula for a product of more than two floats"};
  return x.elements.size() == 1 ? x.round(x.real(0)) : realProduct(x);
}

static void argMax(Encoding &e) {
  bool ignoreNan = ignoresNan<tosa::ArgMaxOp>(e.op);
  auto isAbove = [&](const Bits &a, const Bits &b) {
    ElementType type = e.operands[0].type;
    if (!type.isFloat())
      return Integer::of(a, type) > Integer::of(b, type);
    Real left = Real::of(a, *type.format), right = Real::of(b, *type.format);
    return ite(left.isNan != right.isNan, ignoreNan ? right.isNan : left.isNan,
               left > right);
  };
  bool mayNotFit =
      sizeOf(e.operands[0].shape) - 1 > e.resultType().maxInteger();
  reduceAxis(e, mayNotFit ? Domain::Partial : Domain::Total, [&](Lane &x) {
    Bits best = x.bits(0);
    Integer place = 0;
    for (unsigned index : inputsOf(x, 1)) {
      Bool isBetter = isAbove(x.bits(index), best);
      best = ite(isBetter, x.bits(index), best);
      place = choose(isBetter, Integer(index), place);
    }
    return x.fit(place);
  });
  Shape &shape = e.results[0].shape;
  shape.erase(shape.begin() + cast<tosa::ArgMaxOp>(e.op).getAxis());
}

static void averagePool(Encoding &e) {
  ElementType accumulator = accumulatorOf(e.constants);
  Wide inputZero = zeroPoint(e.constants, 1);
  Wide outputZero = zeroPoint(e.constants, 2);
  pool<tosa::AvgPool2dOp>(e, domainOfSums(e), [&](Lane &x) {
    Wide count = x.elements.size();
    if (accumulator.isFloat()) {
      const FloatFormat &format = *accumulator.format;
      Real total = realTotal(x, format);
      total = choose(total.isFinite(), total, realTotal(x, FloatFormat::f64()));
      return x.round(
          x.rounded(quotient(total, Real::of(Integer(count)), format), format));
    }
    unsigned bits = llvm::Log2_64_Ceil(x.elements.size());
    return x.saturate(applyScale(x, integerTotal(x, accumulator, inputZero),
                                 (((Wide{1} << 30) + 1) << bits) / count,
                                 30 + bits, Scaling::Single32) +
                      outputZero);
  });
}

/// Over the first `terms` pairs of the lane, in the accumulator's type.
static Bits dotProduct(Lane &x, size_t terms, ElementType accumulator,
                       Wide leftZero, Wide rightZero) {
  if (accumulator.isFloat()) {
    const FloatFormat &format = *accumulator.format;
    Real total = Real::of(0, format);
    for (unsigned term = 0; term < terms; ++term) {
      Real left = x.rounded(x.real(2 * term), format);
      Real right = x.rounded(x.real(2 * term + 1), format);
      total =
          addStep(x, total, x.rounded(product(left, right), format), format);
    }
    return encode(total, format).bits;
  }
  // Casts and products wrap; differences and sums must fit.
  auto wrap = [&](const Integer &value) {
    return Integer::of(value.low(accumulator.width), accumulator);
  };
  Integer total = 0;
  for (unsigned term = 0; term < terms; ++term) {
    Integer left = x.fitted(wrap(x.integer(2 * term)) - leftZero, accumulator);
    Integer right =
        x.fitted(wrap(x.integer(2 * term + 1)) - rightZero, accumulator);
    total = x.fitted(total + wrap(left * right), accumulator);
  }
  return total.low(accumulator.width);
}

static void multiplyMatrices(Encoding &e) {
  ArrayRef<int64_t> a = e.operands[0].shape, b = e.operands[1].shape;
  Wide leftZero = zeroPoint(e.constants, 2);
  Wide rightZero = zeroPoint(e.constants, 3);
  auto gather = [&](Lane &x, ArrayRef<int64_t> at) {
    for (int64_t term : llvm::seq(a[2])) {
      take(x, 0, (at[0] * a[1] + at[1]) * a[2] + term);
      take(x, 1, (at[0] * b[1] + term) * b[2] + at[2]);
    }
  };
  produceGroups(e, {a[0], a[1], b[2]}, gather, domainOfSums(e), [&](Lane &x) {
    Bits total = dotProduct(x, a[2], x.resultType, leftZero, rightZero);
    return x.resultType.isFloat() ? x.round(Real::of(total, x.format()))
                                  : SymbolicElement{total};
  });
}

static void convolve(Encoding &e) {
  const Shape &in = e.operands[0].shape;
  const Tensor &weight = e.constants.operands[1];
  bool depthwise = isDepthwise(e.op);
  int64_t channels = in.back(), filters = outputChannels(e.op, weight);
  ArrayRef<int64_t> kernel =
      weight.shape().slice(depthwise ? 0 : 1, in.size() - 2);
  SmallVector<Window, 3> windows = windowsOf(e.constants, kernel);
  Shape shape = {in.front()};
  for (const Window &window : windows)
    shape.push_back(window.outputSize(e.constants));
  shape.push_back(filters);

  auto gather = [&](Lane &x, ArrayRef<int64_t> at) {
    SmallVector<Pair> taps;
    findTaps(windows, kernel, at.drop_back(),
             {channels, depthwise ? filters : channels}, taps);
    int64_t filter = at.back();
    Pair offset = depthwise ? Pair{filter / weight.shape()[3], filter}
                            : Pair{0, filter * (weight.size() / filters)};
    for (Pair tap : taps)
      for (int64_t channel : llvm::seq(depthwise ? 1 : channels)) {
        take(x, 0, tap.left + offset.left + channel);
        take(x, 1, tap.right + offset.right + channel);
      }
    take(x, 2, sizeOf(e.operands[2].shape) == 1 ? 0 : filter);
  };
  ElementType accumulator = accumulatorOf(e.constants);
  Wide inputZero = zeroPoint(e.constants, 3);
  Wide weightZero = zeroPoint(e.constants, 4);
  produceGroups(e, shape, gather, domainOfSums(e), [&](Lane &x) {
    unsigned bias = x.elements.size() - 1;
    Bits total = dotProduct(x, bias / 2, accumulator, inputZero, weightZero);
    if (!accumulator.isFloat()) {
      Bits cast = x.wrap(Integer::of(total, accumulator)).bits;
      return x.fit(Integer::of(cast, x.resultType) + x.integer(bias));
    }
    Real cast = x.rounded(Real::of(total, *accumulator.format), x.format());
    return x.round(sum(cast, x.real(bias), x.format()));
  });
}

void addTosaGroupFormulas(Formulas &formulas) {
  auto add = [&](StringRef name, std::function<void(Encoding &)> encode) {
    formulas.add(name, {Formula::Kind::MixesLanes, std::move(encode)});
  };
  auto addReduction = [&](StringRef name, SymbolicElement (*rule)(Lane &)) {
    add(name, [rule](Encoding &e) { reduceAxis(e, Domain::Total, rule); });
  };
  addReduction("tosa.reduce_all",
               [](Lane &x) { return extreme(x, /*isMax=*/false, false); });
  addReduction("tosa.reduce_any",
               [](Lane &x) { return extreme(x, /*isMax=*/true, false); });
  addReduction("tosa.reduce_max", extremeOf<tosa::ReduceMaxOp, true>);
  addReduction("tosa.reduce_min", extremeOf<tosa::ReduceMinOp, false>);
  addReduction("tosa.reduce_product", productOfGroup);
  add("tosa.reduce_sum", reduceSum);
  add("tosa.argmax", argMax);
  add("tosa.avg_pool2d", averagePool);
  add("tosa.max_pool2d", [](Encoding &e) {
    pool<tosa::MaxPool2dOp>(e, Domain::Total,
                            extremeOf<tosa::MaxPool2dOp, true>);
  });
  add("tosa.matmul", multiplyMatrices);
  for (StringRef name : {"tosa.conv2d", "tosa.conv3d", "tosa.depthwise_conv2d",
                         "tosa.transpose_conv2d"})
    add(name, convolve);
}

} // namespace foldcheck::oracle::smt
