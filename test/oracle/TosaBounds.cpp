#include "TosaBounds.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <cmath>
#include <mpfr.h>
#include <numbers>

using namespace mlir;

namespace foldcheck::oracle::test {

double numberOf(ElementType type, Element element) {
  return type.isFloat() ? type.toDouble(element)
                        : static_cast<double>(type.toInteger(element));
}

namespace {

class Real {
public:
  Real(double value) {
    mpfr_init2(number, 320);
    mpfr_set_d(number, value, MPFR_RNDN);
  }
  Real(const Real &other) : Real(0) { *this = other; }
  Real &operator=(const Real &other) {
    mpfr_set(number, other.number, MPFR_RNDN);
    return *this;
  }
  ~Real() { mpfr_clear(number); }

  template <typename Function, typename... Others>
  Real apply(Function function, const Others &...others) const {
    Real result(0);
    function(result.number, number, others.number..., MPFR_RNDN);
    return result;
  }
  Real operator+(const Real &other) const { return apply(mpfr_add, other); }
  Real operator*(const Real &other) const { return apply(mpfr_mul, other); }
  Real operator/(const Real &other) const { return apply(mpfr_div, other); }
  double value() const { return mpfr_get_d(number, MPFR_RNDN); }

private:
  mpfr_t number;
};

/// One element of a result, and what its bound is written in.
struct Site : OpRun {
  unsigned result;
  int64_t index;

  const FloatFormat &format() const { return *results[0].type().format; }
  double epsilon() const {
    return std::ldexp(1.0, -static_cast<int>(format().fractionBits));
  }
  double rootOfEpsilon() const {
    return std::ldexp(1.0, -static_cast<int>(format().fractionBits / 2));
  }
  double normal(double value) const {
    return std::max(std::abs(value), format().smallestNormal());
  }
  double ulp(double value) const {
    return std::isnormal(value)
               ? std::ldexp(epsilon(), std::ilogb(normal(value)))
               : 0;
  }
  double expUlps(double x) const {
    return (format().name == "f32" ? 3 : 1) + 2 * std::abs(x);
  }

  Shape place() const { return coordinatesOf(results[0].shape(), index); }
  ArrayRef<int64_t> shape(unsigned operand) const {
    return operands[operand].shape();
  }
  double lane(unsigned operand) const {
    return numberOf(operands[operand].type(),
                    broadcastAt(operands[operand], results[0].shape(), index));
  }
  double at(unsigned operand, ArrayRef<int64_t> coordinates) const {
    int64_t offset = 0;
    for (auto [size, coordinate] : llvm::zip_equal(shape(operand), coordinates))
      offset = offset * size + coordinate;
    return numberOf(operands[operand].type(), operands[operand][offset]);
  }
  /// NaN if the operand holds one.
  double largest(unsigned operand) const {
    const Tensor &tensor = operands[operand];
    double largest = 0;
    for (int64_t next = 0; next < tensor.storedSize() && !std::isnan(largest);
         ++next)
      largest =
          std::max(std::abs(numberOf(tensor.type(), tensor[next])), largest);
    return largest;
  }

  ArrayRef<int64_t> list(StringRef name) const {
    return op->getAttrOfType<DenseI64ArrayAttr>(name);
  }
  bool flag(StringRef name) const {
    auto attribute = op->getAttrOfType<BoolAttr>(name);
    return attribute && attribute.getValue();
  }
  bool ignoresNan() const {
    auto mode = op->getAttrOfType<tosa::NanPropagationModeAttr>("nan_mode");
    return mode && mode.getValue() == tosa::NanPropagationMode::IGNORE;
  }

  /// The inputs that a reduction or a pooling takes for this element.
  std::vector<double> group() const {
    std::vector<double> values;
    Shape out = place();
    if (auto attribute = op->getAttrOfType<IntegerAttr>("axis")) {
      int64_t axis = attribute.getInt();
      if (out.size() < shape(0).size())
        out.insert(out.begin() + axis, 0);
      for (; out[axis] < shape(0)[axis]; ++out[axis])
        values.push_back(at(0, out));
      return values;
    }
    auto span = [&](size_t axis) {
      int64_t start =
          out[axis + 1] * list("stride")[axis] - list("pad")[2 * axis];
      return llvm::seq(
          std::max<int64_t>(start, 0),
          std::min(start + list("kernel")[axis], shape(0)[axis + 1]));
    };
    for (int64_t y : span(0))
      for (int64_t x : span(1))
        values.push_back(at(0, {out[0], y, x, out[3]}));
    return values;
  }
};

/// A sum of products, beside the same sum over magnitudes.
class Dot {
public:
  /// With `largestInput`, every input counts as that.
  explicit Dot(const Site &site, std::optional<double> largestInput = {})
      : site(site), largestInput(largestInput),
        least(site.operands[0].type().format->smallestNormal()) {}

  void add(double input, const Real &weight, double weightSize) {
    sum = sum + weight * input;
    weigh(input, weightSize);
  }
  void add(double input, double weight) { add(input, weight, raised(weight)); }
  void weigh(double input, double weightSize) {
    size += raised(largestInput.value_or(input)) * weightSize;
  }
  void addBias(double bias) {
    sum = sum + bias;
    size += raised(bias);
    biases = 1;
  }

  Requirement of(int64_t terms, const FloatFormat *accumulator = {}) const {
    const FloatFormat &format = site.format();
    if (auto type = site.op->getAttrOfType<TypeAttr>("acc_type"))
      accumulator = ElementType::of(type.getValue())->format;
    int spareBits =
        accumulator
            ? static_cast<int>(accumulator->fractionBits - format.fractionBits)
            : 0;
    double units =
        2 * (std::ceil(std::ldexp(static_cast<double>(terms), -spareBits / 2)) +
             biases);
    double unit = size * site.epsilon() / 2;
    bool canOverflow =
        !std::isfinite(format.decode(*format.encode(size + units * unit)));
    return {sum.value(), canOverflow ? HUGE_VAL : units * site.normal(unit)};
  }

private:
  double raised(double value) const { return std::max(std::abs(value), least); }

  const Site &site;
  std::optional<double> largestInput;
  double least, size = 0, biases = 0;
  Real sum = 0;
};

Requirement ofConvolution(const Site &site) {
  bool isDepthwise = isa<tosa::DepthwiseConv2DOp>(site.op);
  bool isTransposed = isa<tosa::TransposeConv2DOp>(site.op);
  Shape out = site.place(), in = out, tap(out.size());
  ArrayRef<int64_t> weights = site.shape(1), stride = site.list("stride");
  ArrayRef<int64_t> pad = site.list(isTransposed ? "out_pad" : "pad");
  Dot dot(site, site.flag("local_bound") ? std::nullopt
                                         : std::optional(site.largest(0)));
  int64_t terms = 0;
  for (int64_t left = sizeOf(weights); left > 0;
       --left, advance(tap, weights)) {
    if ((isDepthwise ? tap[2] * weights[3] + tap[3] : tap[0]) != out.back())
      continue;
    ++terms;
    in.back() = isDepthwise ? tap[2] : tap.back();
    bool isInside = true;
    for (size_t axis = 0; axis < stride.size(); ++axis) {
      int64_t offset = tap[axis + !isDepthwise], &source = in[axis + 1];
      if (isTransposed) {
        source = out[axis + 1] - pad[2 * axis] - offset;
        isInside &= source % stride[axis] == 0;
        source /= stride[axis];
      } else {
        source = out[axis + 1] * stride[axis] - pad[2 * axis] +
                 offset * site.list("dilation")[axis];
      }
      isInside &= source >= 0 && source < site.shape(0)[axis + 1];
    }
    if (isInside)
      dot.add(site.at(0, in), site.at(1, tap));
  }
  dot.addBias(site.at(2, out.back() % site.shape(2)[0]));
  return dot.of(terms);
}

Requirement ofFourier(const Site &site) {
  Shape out = site.place();
  int64_t height = site.shape(0)[1], width = site.shape(0)[2];
  unsigned parts = site.operands.size();
  double first = site.largest(0), last = site.largest(parts - 1);
  Dot dot(site,
          site.flag("local_bound")
              ? std::nullopt
              : std::optional(std::isnan(last) ? last : std::max(first, last)));
  // What stands for a coefficient of zero in a reference with angles in f64.
  double least = site.normal(0x1p-50 / site.epsilon());
  for (int64_t y = 0; y < height; ++y) {
    for (int64_t x = 0; x < width; ++x) {
      double halfTurns =
          (site.flag("inverse") ? 2 : -2) *
          static_cast<double>(y * out[1] * width + x * out[2] * height) /
          static_cast<double>(height * width);
      for (unsigned part = 0; part < parts; ++part) {
        // An imaginary input is a quarter turn on, an imaginary result one
        // back.
        Real weight =
            Real(halfTurns + 0.5 * part - 0.5 * site.result).apply(mpfr_cospi);
        double input = site.at(part, {out[0], y, x});
        if (weight.value() == 0)
          dot.weigh(input, least);
        else
          dot.add(input, weight, std::max(std::abs(weight.value()), least));
      }
    }
  }
  return dot.of(parts * height * width);
}

Requirement ofResize(const Site &site) {
  bool isNearest = cast<tosa::ResizeOp>(site.op).getMode() ==
                   tosa::ResizeMode::NEAREST_NEIGHBOR;
  Real sum = 0;
  for (int corner = 0; corner < (isNearest ? 1 : 4); ++corner) {
    Shape in = site.place();
    Real weight = 1;
    for (int64_t axis = 0; axis < 2; ++axis) {
      Real position =
          Real(static_cast<double>(in[axis + 1]) * site.at(1, 2 * axis + 1) +
               site.at(2, axis)) /
          site.at(1, 2 * axis);
      double pixel = std::floor(position.value() + (isNearest ? 0.5 : 0));
      bool isSecond = corner >> axis & 1;
      Real past = position + -pixel;
      if (!isNearest)
        weight = weight * (isSecond ? past : past * -1 + 1);
      in[axis + 1] = std::clamp<int64_t>(static_cast<int64_t>(pixel) + isSecond,
                                         0, site.shape(0)[axis + 1] - 1);
    }
    sum = sum + weight * site.at(0, in);
  }
  double largest = site.largest(0);
  return {sum.value(), std::max(20 * site.epsilon() * site.normal(largest),
                                0.006 * largest)};
}

Requirement ofCast(const Site &site) {
  ElementType from = site.operands[0].type(), to = site.results[0].type();
  double x = site.lane(0);
  if (to.isBool())
    return {static_cast<double>(x != 0)};
  if (!to.isFloat())
    return {std::clamp(Real(x).apply(mpfr_rint).value(),
                       static_cast<double>(to.minInteger()),
                       static_cast<double>(to.maxInteger()))};
  if (from.isBool() || from == to)
    return {x};
  return {x, site.ulp(x) / 2, site.ulp(x) / (from.isFloat() ? 1 : 2)};
}

Requirement ofPower(const Site &site) {
  double x = site.lane(0), y = site.lane(1);
  double ideal = Real(x).apply(mpfr_pow, Real(y)).value();
  if (x == 0 || y == 0)
    return {ideal};
  double power = (Real(x).apply(mpfr_log) * y).value();
  double slip =
      site.epsilon() * std::max(5.5 * site.normal(power), 0.55 * std::abs(y));
  return {ideal,
          ideal * Real(slip).apply(mpfr_expm1).value() +
              site.epsilon() * site.normal(ideal) * site.expUlps(power + slip)};
}

/// The position of the first largest value, or with `sign` -1 of the smallest.
size_t findExtreme(const Site &site, ArrayRef<double> values, int sign) {
  auto key = [&](double value) {
    return std::isnan(value) ? std::pair(site.ignoresNan() ? -1 : 1, 0.0)
                             : std::pair(0, sign * value);
  };
  return std::ranges::max_element(values, {}, key) - values.begin();
}

double extreme(const Site &site, ArrayRef<double> values, int sign) {
  return values[findExtreme(site, values, sign)];
}

/// An op that computes nothing gives one of the values that it took.
Requirement ofMove(const Site &site) {
  const Tensor &given = site.results[site.result];
  for (const Tensor &operand : site.operands)
    for (int64_t index = 0; index < operand.storedSize(); ++index)
      if (operand.type() == given.type() && operand[index] == given[site.index])
        return {numberOf(operand.type(), operand[index])};
  return {std::isnan(numberOf(given.type(), given[site.index])) ? 0 : NAN};
}

class BoundTable {
public:
  BoundTable() {
    addArithmetic();
    addFunctions();
    addChoices();
    addSums();
    add("cast", ofCast);
    add("resize", ofResize);
    for (StringRef name : {"concat", "gather", "identity", "pad", "reshape",
                           "reverse", "scatter", "slice", "tile", "transpose"})
      add(name, ofMove);
  }

  llvm::StringMap<Bound> bounds;

private:
  void add(StringRef name, std::function<Requirement(const Site &)> bound) {
    bounds[("tosa." + name).str()] = [=](const OpRun &run, unsigned result,
                                         int64_t index) {
      return bound({run, result, index});
    };
  }
  void addExact(StringRef name, double (*ideal)(const Site &)) {
    add(name, [=](const Site &site) { return Requirement{ideal(site)}; });
  }
  void addUlps(StringRef name, double ulps, Real (*function)(const Site &)) {
    add(name, [=](const Site &site) {
      double ideal = function(site).value();
      return Requirement{ideal, ulps * site.ulp(ideal)};
    });
  }
  /// `error` takes the operand and the result's magnitude.
  void addFunction(StringRef name, Real (*function)(const Real &),
                   double (*error)(const Site &, double, double)) {
    add(name, [=](const Site &site) {
      double ideal = function(site.lane(0)).value();
      return Requirement{ideal, error(site, site.lane(0), site.normal(ideal))};
    });
  }

  void addArithmetic() {
    using S = const Site &;
    addUlps("add", 0.5, [](S s) { return Real(s.lane(0)) + s.lane(1); });
    addUlps("sub", 0.5, [](S s) { return Real(s.lane(0)) + -s.lane(1); });
    addUlps("mul", 0.5, [](S s) { return Real(s.lane(0)) * s.lane(1); });
    addUlps("ceil", 0.5,
            [](S s) { return Real(s.lane(0)).apply(mpfr_rint_ceil); });
    addUlps("floor", 0.5,
            [](S s) { return Real(s.lane(0)).apply(mpfr_rint_floor); });
    addUlps("reciprocal", 1, [](S s) { return Real(1) / s.lane(0); });
    addUlps("rsqrt", 2,
            [](S s) { return Real(1) / Real(s.lane(0)).apply(mpfr_sqrt); });
    addUlps("erf", 5, [](S s) { return Real(s.lane(0)).apply(mpfr_erf); });
    addExact("abs", [](S s) { return std::abs(s.lane(0)); });
    addExact("negate", [](S s) { return -s.lane(0); });
    add("pow", ofPower);
  }

  void addFunctions() {
    using S = const Site &;
    using R = const Real &;
    addFunction(
        "exp", [](R x) { return x.apply(mpfr_exp); },
        [](S s, double x, double r) { return s.epsilon() * r * s.expUlps(x); });
    addFunction(
        "log", [](R x) { return x.apply(mpfr_log); },
        [](S s, double, double r) {
          return s.epsilon() * std::max(5 * r, 0.5);
        });
    addFunction(
        "sigmoid", [](R x) { return Real(1) / ((x * -1).apply(mpfr_exp) + 1); },
        [](S s, double x, double r) {
          return 2 * s.epsilon() * r * (1 + std::abs(x));
        });
    addFunction(
        "tanh", [](R x) { return x.apply(mpfr_tanh); },
        [](S s, double x, double r) {
          return s.epsilon() * std::max(4 * r * s.expUlps(x), 0.5);
        });
    addFunction(
        "sin", [](R x) { return x.apply(mpfr_sin); },
        [](S s, double x, double) {
          return std::max(2 * s.rootOfEpsilon() * s.normal(x),
                          std::numbers::pi * s.normal(0));
        });
    addFunction(
        "cos", [](R x) { return x.apply(mpfr_cos); },
        [](S s, double x, double) {
          return s.rootOfEpsilon() * (1 + std::abs(x));
        });
  }

  void addChoices() {
    using S = const Site &;
    addExact("equal", [](S s) -> double { return s.lane(0) == s.lane(1); });
    addExact("greater", [](S s) -> double { return s.lane(0) > s.lane(1); });
    addExact("greater_equal",
             [](S s) -> double { return s.lane(0) >= s.lane(1); });
    addExact("select", [](S s) { return s.lane(s.lane(0) != 0 ? 1 : 2); });
    addExact("maximum",
             [](S s) { return extreme(s, {s.lane(0), s.lane(1)}, 1); });
    addExact("minimum",
             [](S s) { return extreme(s, {s.lane(0), s.lane(1)}, -1); });
    addExact("clamp", [](S s) {
      auto end = [&](StringRef name) {
        return s.op->getAttrOfType<FloatAttr>(name).getValueAsDouble();
      };
      return extreme(
          s, {extreme(s, {s.lane(0), end("min_val")}, 1), end("max_val")}, -1);
    });
    addExact("reduce_max", [](S s) { return extreme(s, s.group(), 1); });
    addExact("reduce_min", [](S s) { return extreme(s, s.group(), -1); });
    addExact("max_pool2d", [](S s) { return extreme(s, s.group(), 1); });
    addExact("argmax", [](S s) {
      return static_cast<double>(findExtreme(s, s.group(), 1));
    });
  }

  void addSums() {
    add("reduce_sum", [](const Site &site) {
      Dot dot(site);
      std::vector<double> values = site.group();
      for (double value : values)
        dot.add(value, 1);
      return dot.of(std::ssize(values), site.format().name == "bf16"
                                            ? &FloatFormat::f32()
                                            : nullptr);
    });
    add("reduce_product", [](const Site &site) {
      Real product = 1, growth = 1;
      for (double value : site.group()) {
        product = product * value;
        growth = growth * (1 + site.epsilon() / 2);
      }
      return Requirement{product.value(),
                         site.normal(product.value()) * (growth + -1).value()};
    });
    add("avg_pool2d", [](const Site &site) {
      Dot dot(site);
      std::vector<double> values = site.group();
      Real share = Real(1) / static_cast<double>(values.size());
      for (double value : values)
        dot.add(value, share, share.value());
      return dot.of(sizeOf(site.list("kernel")));
    });
    add("matmul", [](const Site &site) {
      Dot dot(site);
      Shape out = site.place();
      for (int64_t term : llvm::seq(site.shape(0)[2]))
        dot.add(site.at(0, {out[0], out[1], term}),
                site.at(1, {out[0], term, out[2]}));
      return dot.of(site.shape(0)[2]);
    });
    for (StringRef name :
         {"conv2d", "conv3d", "depthwise_conv2d", "transpose_conv2d"})
      add(name, ofConvolution);
    add("fft2d", ofFourier);
    add("rfft2d", ofFourier);
  }
};

} // namespace

const llvm::StringMap<Bound> &tosaBounds() {
  static const BoundTable table;
  return table.bounds;
}

} // namespace foldcheck::oracle::test
