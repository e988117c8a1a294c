// Dot products, convolution, Fourier transforms and triangular systems.

#include "Precise.h"
#include "Run.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::stablehlo {

namespace {
/// A sum of products of operands 0 and 1, in the result's type, rounded at each
/// step.
class ProductSum {
public:
  explicit ProductSum(const Run &run) : run(run), type(run.resultType()) {}

  static bool takesOperandsOf(const Run &run) {
    return run.wellFormed(
        llvm::all_of(ArrayRef(run.operands).take_front(2), [&](const Array &a) {
          return a.isComplex == run.isComplexResult() &&
                 a.type().isFloat() == run.resultType().isFloat();
        }));
  }

  /// A negative position on the left is padding, which is zero.
  void add(int64_t left, int64_t right) {
    const Array &lhs = run.operands[0], &rhs = run.operands[1];
    for (unsigned i = 0; i < lhs.parts(); ++i)
      for (unsigned j = 0; j < rhs.parts(); ++j) {
        Element a = left < 0 ? Element() : lhs.at(left, i);
        Element b = rhs.at(right, j);
        taint.add(a, lhs.type());
        taint.add(b, rhs.type());
        if (type.isFloat())
          addReal(sums[(i + j) % 2],
                  left < 0 ? 0 : lhs.type().toDouble(a) * (i && j ? -1 : 1),
                  rhs.type().toDouble(b));
        else
          addInteger(lhs.type().toInteger(a), rhs.type().toInteger(b));
      }
  }

  void store(Array &result, int64_t position) const {
    for (unsigned part = 0; part < result.parts(); ++part) {
      int64_t at = position * result.parts() + part;
      result.stored.set(at, taint            ? taint.element()
                            : type.isFloat() ? run.e.round(sums[part], type)
                            : type.isBool()  ? Element{above > 0}
                                             : type.fromInteger(wrapped));
      run.allow(at, leewayOf(sums[part]));
    }
  }

private:
  double rounded(double value) const {
    return type.toDouble(run.e.round(value, type));
  }
  void addReal(double &sum, double a, double b) {
    double product = rounded(oracle::exact::product(*type.format, a, b));
    sum = rounded(oracle::exact::sum(*type.format, sum, product));
    isFinite &= std::isfinite(a) && std::isfinite(b);
    magnitude += std::abs(a * b);
    ++terms;
  }
  void addInteger(Wide a, Wide b) {
    Wide product = 0;
    overflows |= __builtin_mul_overflow(a, b, &product);
    wrapped += static_cast<uint64_t>(product);
    Wide &side = product < 0 ? below : above;
    overflows |= __builtin_add_overflow(side, product, &side);
  }
  Leeway leewayOf(double sum) const {
    if (type.isBool())
      return {};
    if (!type.isFloat())
      return overflows || above > type.maxInteger() || below < type.minInteger()
                 ? Leeway::any()
                 : Leeway();
    const FloatFormat &format = *type.format;
    if (!isFinite || terms == 0)
      return run.isComplexResult() && terms ? Leeway::any() : Leeway();
    // Whether a partial sum overflows depends on the order.
    if (magnitude > format.largest() || !std::isfinite(sum))
      return {Freedom::AccumulationOrder, 0, 0, /*isAny=*/true};
    return Leeway::around(sum,
                          magnitude ? 2 * terms * ulpAt(format, magnitude) : 0,
                          format, Freedom::AccumulationOrder);
  }

  const Run &run;
  ElementType type;
  oracle::Taint taint;
  std::array<double, 2> sums = {};
  double magnitude = 0, terms = 0;
  uint64_t wrapped = 0;
  /// The sums of the positive and of the negative products.
  Wide above = 0, below = 0;
  bool isFinite = true, overflows = false;
};

/// What the axes of one operand of a dot product are for.
struct DotAxes {
  Shape batching, contracting;
};
} // namespace

static void place(Shape &coordinates, Sizes axes, Sizes values) {
  for (auto [axis, value] : llvm::zip(axes, values))
    coordinates[axis] = value;
}

static void dotProduct(Run &run, const DotAxes &left, const DotAxes &right) {
  Sizes lhs = run.operands[0].shape(), rhs = run.operands[1].shape();
  for (auto [axes, shape] : {std::pair(left, lhs), std::pair(right, rhs)}) {
    llvm::append_range(axes.batching, axes.contracting);
    run.areAxes(axes.batching, std::ssize(shape));
  }
  if (!ProductSum::takesOperandsOf(run))
    return;
  Shape shape = entriesAt(lhs, left.batching);
  Shape span = entriesAt(lhs, left.contracting);
  run.shapesAgree(shape == entriesAt(rhs, right.batching) &&
                  span == entriesAt(rhs, right.contracting));
  Shape leftFree = otherAxes(std::ssize(lhs), left.batching, left.contracting);
  Shape rightFree =
      otherAxes(std::ssize(rhs), right.batching, right.contracting);
  shape.append(entriesAt(lhs, leftFree));
  shape.append(entriesAt(rhs, rightFree));
  std::optional<Array> result = run.allocate(shape);
  if (!result)
    return;
  Shape a(lhs.size()), b(rhs.size());
  run.forEach(shape, [&](const Shape &at, int64_t position) {
    place(a, left.batching, at);
    place(b, right.batching, at);
    place(a, leftFree, Sizes(at).drop_front(left.batching.size()));
    place(b, rightFree, Sizes(at).take_back(rightFree.size()));
    ProductSum sum(run);
    run.forEach(span, [&](const Shape &inner, int64_t) {
      place(a, left.contracting, inner);
      place(b, right.contracting, inner);
      sum.add(positionOf(lhs, a), positionOf(rhs, b));
    });
    sum.store(*result, position);
    // An algorithm names types to round to, but not how.
    for (unsigned part = 0; part < result->parts() && run.has("algorithm");
         ++part)
      run.allow(position * result->parts() + part, Leeway::any());
  });
  run.produce(std::move(*result));
}

static void dotGeneral(Run &run) {
  std::string text = run.text("dot_dimension_numbers");
  dotProduct(run,
             {run.field(text, "lhs_batching_dimensions"),
              run.field(text, "lhs_contracting_dimensions")},
             {run.field(text, "rhs_batching_dimensions"),
              run.field(text, "rhs_contracting_dimensions")});
}

/// The axes of a convolution's input, kernel or output: the two that `letters`
/// name, and then the spatial ones.
static Shape convolutionAxes(const Run &run, StringRef &text, StringRef letters,
                             std::array<StringRef, 3> rawKeys) {
  if (StringRef raw = text; raw.consume_front("raw")) {
    Shape axes = {run.numberField(raw, rawKeys[0]),
                  run.numberField(raw, rawKeys[1])};
    axes.append(run.field(raw, rawKeys[2]));
    return axes;
  }
  StringRef list;
  std::tie(list, text) = text.split('[').second.split(']');
  Shape axes(list.count(',') + 1, -1);
  int64_t axis = 0;
  for (StringRef item : llvm::split(list, ',')) {
    size_t role = letters.find(item.trim());
    if (size_t spatial = 0; !item.trim().getAsInteger(10, spatial))
      role = spatial + 2;
    if (run.wellFormed(role < axes.size()))
      axes[role] = axis++;
  }
  return axes;
}

static void convolution(Run &run) {
  std::string numbers = run.text("dimension_numbers");
  StringRef text = numbers;
  Shape input =
      convolutionAxes(run, text, "bf",
                      {"input_batch_dimension", "input_feature_dimension",
                       "input_spatial_dimensions"});
  Shape kernel = convolutionAxes(run, text, "oi",
                                 {"kernel_output_feature_dimension",
                                  "kernel_input_feature_dimension",
                                  "kernel_spatial_dimensions"});
  Shape output =
      convolutionAxes(run, text, "bf",
                      {"output_batch_dimension", "output_feature_dimension",
                       "output_spatial_dimensions"});
  Sizes lhs = run.operands[0].shape(), rhs = run.operands[1].shape();
  int64_t rank = std::ssize(lhs), spatial = rank - 2;
  for (Sizes axes : {input, kernel, output})
    if (run.wellFormed(std::ssize(axes) == rank && rhs.size() == lhs.size()))
      run.areAxes(axes, rank);
  int64_t featureGroups = run.integer("feature_group_count", 1);
  int64_t batchGroups = run.integer("batch_group_count", 1);
  if (!run.wellFormed(spatial >= 0 &&
                      std::min(featureGroups, batchGroups) == 1) ||
      !ProductSum::takesOperandsOf(run))
    return;

  Shape in = entriesAt(lhs, input), weights = entriesAt(rhs, kernel);
  int64_t groups = featureGroups * batchGroups;
  run.shapesAgree(in[0] % batchGroups == 0 && weights[0] % groups == 0 &&
                  in[1] == weights[1] * featureGroups);
  Shape strides = run.list("window_strides", spatial, 1);
  Shape base = run.list("lhs_dilation", spatial, 1);
  Shape dilations = run.list("rhs_dilation", spatial, 1);
  Shape reversed = run.list("window_reversal", spatial, 0);
  Shape padding = run.operands.size() > 2 ? run.sizesIn(run.operands[2])
                                          : run.list("padding", 2 * spatial, 0);
  if (!run.wellFormed(std::ssize(padding) == 2 * spatial))
    return;
  SmallVector<WindowAxis, 3> axes;
  Shape out = {in[0] / batchGroups, weights[0]}, shape(rank);
  for (int64_t axis = 0; axis < spatial; ++axis) {
    axes.push_back({in[axis + 2], weights[axis + 2], strides[axis],
                    padding[2 * axis], padding[2 * axis + 1], base[axis],
                    dilations[axis]});
    out.push_back(run.wellFormed(axes.back().isValid()) ? axes.back().windows()
                                                        : 0);
  }
  place(shape, output, out);
  std::optional<Array> result = run.allocate(shape);
  if (!result)
    return;

  Shape span(Sizes(weights).drop_front(2)), a(rank), b(rank);
  span.push_back(weights[1]);
  run.forEach(shape, [&](const Shape &coordinates, int64_t position) {
    Shape at = entriesAt(coordinates, output);
    int64_t group = at[1] / (weights[0] / groups);
    ProductSum sum(run);
    run.forEach(span, [&](const Shape &inner, int64_t) {
      place(a, input,
            {at[0] + (batchGroups > 1 ? group * out[0] : 0),
             inner.back() + (featureGroups > 1 ? group * weights[1] : 0)});
      place(b, kernel, {at[1], inner.back()});
      for (auto [axis, window] : llvm::enumerate(axes)) {
        b[kernel[axis + 2]] = inner[axis];
        a[input[axis + 2]] = window.source(
            at[axis + 2],
            reversed[axis] ? window.window - 1 - inner[axis] : inner[axis]);
      }
      sum.add(llvm::is_contained(a, -1) ? -1 : positionOf(lhs, a),
              positionOf(rhs, b));
    });
    sum.store(*result, position);
  });
  run.produce(std::move(*result));
}

// The specification gives these two no order of evaluation, so the reference
// rounds the exact result once.

/// What a step on precise numbers costs, in steps on elements.
static constexpr Wide preciseStep = 1024;

static std::vector<Complex>
preciseElementsOf(const Run &run, const Array &array, oracle::Taint &taint) {
  std::vector<Complex> numbers;
  ElementType type = array.type();
  if (!run.wellFormed(type.isFloat() && type == run.resultType()) ||
      !run.e.canStore(oracle::sizeOf({array.size(), 64})))
    return numbers;
  for (int64_t index = 0; index < array.size(); ++index) {
    for (unsigned part = 0; part < array.parts(); ++part)
      taint.add(array.at(index, part), type);
    numbers.push_back(
        {type.toDouble(array.at(index)),
         array.isComplex ? type.toDouble(array.at(index, 1)) : 0});
  }
  return numbers;
}

/// `scaleAt` is the size against which an element's error is measured.
static void producePrecise(Run &run, Sizes shape, ArrayRef<Complex> numbers,
                           oracle::Taint taint,
                           function_ref<double(int64_t)> scaleAt) {
  std::optional<Array> result = run.allocate(shape);
  if (!result)
    return;
  const FloatFormat &format = *result->type().format;
  for (int64_t at = 0; at < result->stored.size(); ++at) {
    const Complex &number = numbers[at / result->parts()];
    double value = (at % result->parts() ? number.im : number.re).in(format);
    result->stored.set(at, taint ? taint.element()
                                 : run.e.round(value, result->type()));
    double scale = scaleAt(at / result->parts());
    run.allow(at, scale <= format.largest()
                      ? Leeway::around(
                            value, run.ulpsIn(format) * ulpAt(format, scale),
                            format, Freedom::AccumulationOrder)
                      : Leeway::any());
  }
  run.produce(std::move(*result));
}

/// Transforms along one axis, whose size becomes `size`. Inputs past its old
/// size are the conjugates of earlier ones.
static void transformAxis(const Run &run, std::vector<Complex> &numbers,
                          Shape &shape, size_t axis, int64_t length,
                          int64_t size, bool isInverse) {
  Shape from = shape;
  shape[axis] = size;
  if (!run.e.spend(preciseStep * oracle::sizeOf(shape) * length))
    return;
  Real turn = Real(-1).apply(mpfr_acos) * (isInverse ? 2 : -2);
  std::vector<Complex> roots, results;
  for (int64_t k = 0; k < length && !numbers.empty(); ++k)
    roots.push_back(
        Complex{0, turn * static_cast<double>(k) / static_cast<double>(length)}
            .exp());
  run.forEach(shape, [&](Shape at, int64_t) {
    int64_t frequency = at[axis];
    Complex sum;
    for (int64_t k = 0; k < length; ++k) {
      at[axis] = k < from[axis] ? k : length - k;
      const Complex &term = numbers[positionOf(from, at)];
      sum = sum + (k < from[axis] ? term : term.conjugate()) *
                      roots[k * frequency % length];
    }
    results.push_back(isInverse ? sum / Real(static_cast<double>(length))
                                : sum);
  });
  numbers = std::move(results);
}

static void fourierTransform(Run &run) {
  const Array &operand = run.operands[0];
  std::string kind = run.word("fft_type");
  Shape lengths = run.list("fft_length"), shape(operand.shape());
  bool fromReal = kind == "RFFT", toReal = kind == "IRFFT";
  oracle::Taint taint;
  std::vector<Complex> numbers = preciseElementsOf(run, operand, taint);
  if (!run.wellFormed((fromReal || toReal || kind == "FFT" || kind == "IFFT") &&
                      !lengths.empty() && lengths.size() <= shape.size() &&
                      operand.isComplex != fromReal &&
                      run.isComplexResult() != toReal))
    return;
  double scale = 0;
  for (const Complex &number : numbers)
    scale += number.modulus().approximate();
  for (size_t axis = shape.size() - lengths.size(); axis < shape.size();
       ++axis) {
    bool isLast = axis + 1 == shape.size();
    int64_t length = isLast && toReal ? lengths.back() : shape[axis];
    int64_t half = length ? length / 2 + 1 : 0;
    if (!run.shapesAgree(!isLast || !toReal ||
                         (length >= 0 && shape[axis] == half)))
      return;
    transformAxis(run, numbers, shape, axis, length,
                  isLast && fromReal ? half : length, kind[0] == 'I');
  }
  producePrecise(run, shape, numbers, taint, [&](int64_t) { return scale; });
}

static void triangularSolve(Run &run) {
  Sizes matrices = run.operands[0].shape(), shape = run.operands[1].shape();
  bool isLeft = run.flag("left_side"), isUnit = run.flag("unit_diagonal");
  std::string transposition = run.word("transpose_a");
  oracle::Taint taint;
  std::vector<Complex> a = preciseElementsOf(run, run.operands[0], taint);
  std::vector<Complex> x = preciseElementsOf(run, run.operands[1], taint);
  if (!run.wellFormed(shape.size() >= 2 && shape.size() == matrices.size()))
    return;
  int64_t rows = shape[shape.size() - 2], columns = shape.back();
  int64_t n = isLeft ? rows : columns, systems = isLeft ? columns : rows;
  if (!run.shapesAgree(matrices.drop_back(2) == shape.drop_back(2) &&
                       matrices.take_back(2) == Sizes({n, n})) ||
      !run.e.spend(preciseStep * std::ssize(x) * n))
    return;
  // x op(a) = b is the same as transpose(op(a)) x = b.
  bool isTransposed = (transposition != "NO_TRANSPOSE") == isLeft;
  bool isForward = run.flag("lower") != isTransposed;
  std::vector<double> scales(x.size());
  for (int64_t system = 0; system * n < std::ssize(x); ++system) {
    int64_t batch = system / systems, other = system % systems;
    auto unknown = [&](int64_t i) {
      return batch * rows * columns +
             (isLeft ? i * columns + other : other * columns + i);
    };
    auto factor = [&](int64_t i, int64_t j) {
      Complex z = a[batch * n * n + (isTransposed ? j * n + i : i * n + j)];
      return transposition == "ADJOINT" ? z.conjugate() : z;
    };
    for (int64_t step = 0; step < n; ++step) {
      int64_t i = isForward ? step : n - 1 - step;
      Complex rest = x[unknown(i)], pivot = isUnit ? Complex{1} : factor(i, i);
      double scale = rest.modulus().approximate();
      for (int64_t j = isForward ? 0 : i + 1; j < (isForward ? i : n); ++j) {
        rest = rest - factor(i, j) * x[unknown(j)];
        scale += 2 * factor(i, j).modulus().approximate() * scales[unknown(j)];
      }
      x[unknown(i)] = rest / pivot;
      scales[unknown(i)] = scale / pivot.modulus().approximate();
    }
  }
  producePrecise(run, shape, x, taint, [&](int64_t at) { return scales[at]; });
}

void defineLinearAlgebra(Definitions &ops) {
  auto add = [&](StringRef name, int operands, Kernel kernel,
                 oracle::OpTraits traits) {
    define(ops, {name, operands, std::move(kernel), std::move(traits),
                 "the order of a sum and integer overflow are "
                 "implementation-defined",
                 /*computes=*/true});
  };
  add("dot_general", 2, dotGeneral, {});
  add("dot", 2,
      [](Run &run) {
        dotProduct(run, {{}, {run.operands[0].rank() - 1}}, {{}, {0}});
      },
      {});
  add("convolution", 2, convolution, withFixedSizes());
  add("dynamic_conv", 3, convolution,
      withFixedSizes({.parameters = {{"padding", /*hasFixedType=*/true}}}));
  add("fft", 1, fourierTransform, withFixedSizes());
  add("triangular_solve", 2, triangularSolve, {});
}

} // namespace foldcheck::stablehlo
