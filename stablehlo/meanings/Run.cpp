#include "Run.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Exact.h>
#include <foldcheck/oracle/FreedomRules.h>

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace mlir;

namespace foldcheck::stablehlo {

namespace exact = oracle::exact;

Array Array::scalarAt(int64_t index) const {
  if (!isComplex)
    return {Tensor::splat(type(), {}, at(index))};
  Array scalar{Tensor::dense(type(), {2}), true};
  scalar.copy(0, *this, index);
  return scalar;
}

double ulpAt(const FloatFormat &format, double value) {
  double normal =
      std::clamp(std::abs(value), format.smallestNormal(), format.largest());
  return std::ldexp(1.0,
                    std::ilogb(normal) - static_cast<int>(format.fractionBits));
}

Leeway Leeway::around(double value, double distance, const FloatFormat &format,
                      Freedom freedom) {
  if (!std::isfinite(value) || std::isnan(distance))
    return {};
  Leeway leeway{freedom, value - distance, value + distance};
  if (leeway.high > format.largest())
    leeway.high = HUGE_VAL;
  if (leeway.low < -format.largest())
    leeway.low = -HUGE_VAL;
  return leeway;
}

int64_t positionOf(Sizes shape, Sizes coordinates) {
  int64_t position = 0;
  for (auto [size, coordinate] : llvm::zip_equal(shape, coordinates))
    position = position * size + coordinate;
  return position;
}

Shape entriesAt(Sizes values, Sizes places) {
  return llvm::map_to_vector<4>(places, [&](int64_t at) { return values[at]; });
}

Shape otherAxes(int64_t rank, Sizes first, Sizes second) {
  Shape axes;
  for (int64_t axis = 0; axis < rank; ++axis)
    if (!llvm::is_contained(first, axis) && !llvm::is_contained(second, axis))
      axes.push_back(axis);
  return axes;
}

int64_t WindowAxis::windows() const {
  int64_t padded = low + (size ? (size - 1) * baseDilation + 1 : 0) + high;
  int64_t span = window ? (window - 1) * windowDilation + 1 : 0;
  return padded <= 0 || span > padded ? 0 : (padded - span) / stride + 1;
}

int64_t WindowAxis::source(int64_t number, int64_t place) const {
  int64_t dilated = number * stride + place * windowDilation - low;
  return dilated < 0 || dilated % baseDilation || dilated / baseDilation >= size
             ? -1
             : dilated / baseDilation;
}

// Conversions

static Element convertToFloat(const Run &run, double value, bool wasRounded,
                              ElementType to, Leeway &leeway) {
  const FloatFormat &format = *to.format;
  std::optional<uint64_t> bits = format.encode(value);
  if (!bits) {
    leeway = Leeway::any();
    return {};
  }
  if (!std::isnan(value) && (wasRounded || format.decode(*bits) != value)) {
    auto neighbour = [&](oracle::Rounding rounding, double toward) {
      double from = wasRounded ? std::nextafter(value, toward) : value;
      return format.decode(format.encode(from, rounding).value_or(*bits));
    };
    leeway = std::abs(value) > format.largest() || format.isNan(*bits)
                 ? Leeway::any()
                 : Leeway{Freedom::ImplementationDefined,
                          neighbour(oracle::Rounding::Downward, -HUGE_VAL),
                          neighbour(oracle::Rounding::Upward, HUGE_VAL)};
  }
  return run.e.round(value, to);
}

Element convertElement(const Run &run, Element element, ElementType from,
                       ElementType to, Leeway &leeway) {
  if (from == to)
    return element;
  oracle::Taint taint;
  taint.add(element, from);
  if (taint)
    return taint.element();
  if (to.isBool())
    return {from.isFloat() ? from.toDouble(element) != 0 : element.bits != 0};
  if (from.isFloat() && to.isFloat())
    return convertToFloat(run, from.toDouble(element), false, to, leeway);

  Wide whole = 0;
  if (!from.isFloat()) {
    whole = from.toInteger(element);
  } else if (from.isNan(element)) {
    leeway = Leeway::any();
  } else {
    whole = static_cast<Wide>(std::clamp(from.toDouble(element), -1e30, 1e30));
  }
  if (to.isFloat()) {
    double value = exact::integer(*to.format, whole);
    return convertToFloat(run, value, static_cast<Wide>(value) != whole, to,
                          leeway);
  }
  Wide saturated = std::clamp(whole, to.minInteger(), to.maxInteger());
  if (saturated != whole)
    leeway = Leeway::any();
  return to.fromInteger(from.isFloat() ? saturated : whole);
}

// Quantization

namespace {
/// The parameters of a tensor's quantized type, in its expressed type.
class Quantization {
public:
  /// Nothing unless the type is quantized. It stops the run if that is in a
  /// way that StableHLO lacks.
  static std::optional<Quantization> of(const Run &run, Type type, Sizes shape);

  /// Rounds to the expressed type.
  double express(double value) const {
    return expressed.toDouble(run->e.round(value, expressed));
  }
  double expressInteger(Wide value) const {
    return express(exact::integer(*expressed.format, value));
  }
  double scaleAt(int64_t index) const { return express(scales[place(index)]); }
  int64_t zeroPointAt(int64_t index) const { return zeroPoints[place(index)]; }

  const Run *run = nullptr;
  quant::QuantizedType type;
  ElementType expressed;

private:
  size_t place(int64_t index) const { return index / stride % scales.size(); }

  SmallVector<double, 1> scales;
  SmallVector<int64_t, 1> zeroPoints;
  int64_t stride = 1;
};
} // namespace

static std::optional<ElementType> expressedTypeOf(Type type) {
  auto quantized = dyn_cast<quant::QuantizedType>(getElementTypeOrSelf(type));
  if (!quantized || !quantized.getExpressedType())
    return std::nullopt;
  return ElementType::of(quantized.getExpressedType());
}

std::optional<Quantization> Quantization::of(const Run &run, Type type,
                                             Sizes shape) {
  Quantization q;
  q.run = &run;
  q.type = dyn_cast<quant::QuantizedType>(getElementTypeOrSelf(type));
  if (!q.type)
    return std::nullopt;
  if (auto whole = dyn_cast<quant::UniformQuantizedType>(q.type)) {
    q.scales = {whole.getScale()};
    q.zeroPoints = {whole.getZeroPoint()};
  } else if (auto axis = dyn_cast<quant::UniformQuantizedPerAxisType>(q.type)) {
    int64_t dimension = axis.getQuantizedDimension();
    q.scales.assign(axis.getScales());
    q.zeroPoints.assign(axis.getZeroPoints());
    if (!run.areAxes(dimension, std::ssize(shape)) ||
        !run.shapesAgree(shape[dimension] == std::ssize(q.scales)))
      return std::nullopt;
    q.stride = oracle::sizeOf(shape.drop_front(dimension + 1));
  }
  q.expressed = expressedTypeOf(type).value_or(ElementType());
  if (!run.wellFormed(!q.scales.empty() && q.expressed.isFloat()))
    return std::nullopt;
  return q;
}

static void dequantize(const Quantization &q, Tensor &tensor) {
  oracle::Evaluation &e = q.run->e;
  std::optional<Tensor> result = e.allocate(q.expressed, tensor.shape());
  if (!result)
    return;
  for (int64_t index = 0; index < tensor.size(); ++index) {
    Wide steps = tensor.type().toInteger(tensor[index]) - q.zeroPointAt(index);
    oracle::Taint taint;
    taint.add(tensor[index], tensor.type());
    double value = exact::product(*q.expressed.format, q.expressInteger(steps),
                                  q.scaleAt(index));
    result->set(index, taint ? taint.element() : e.round(value, q.expressed));
  }
  tensor = std::move(*result);
}

static void quantize(const Quantization &q, Tensor &tensor) {
  const Run &run = *q.run;
  const FloatFormat &format = *q.expressed.format;
  ElementType storage = run.e.declaredResultType(run.e.results.size());
  std::optional<Tensor> result = run.e.allocate(storage, tensor.shape());
  if (!result || !run.wellFormed(tensor.type() == q.expressed))
    return;
  std::vector<Leeway> before;
  if (run.leeways)
    before = std::exchange(*run.leeways, {});
  double least = q.expressInteger(q.type.getStorageTypeMin());
  double most = q.expressInteger(q.type.getStorageTypeMax());
  for (int64_t index = 0; index < tensor.size(); ++index) {
    auto stepsOf = [&](double value) {
      value = q.express(exact::quotient(format, value, q.scaleAt(index)));
      value = q.express(
          exact::sum(format, value, q.expressInteger(q.zeroPointAt(index))));
      return exact::roundToEven(std::clamp(value, least, most));
    };
    Leeway leeway;
    if (size_t at = tensor.isSplat() ? 0 : index; at < before.size())
      leeway = before[at];
    if (leeway && !leeway.isAny)
      leeway = {leeway.freedom, stepsOf(leeway.low), stepsOf(leeway.high)};
    oracle::Taint taint;
    taint.add(tensor[index], q.expressed);
    Element steps =
        taint ? taint.element()
              : run.e.round(stepsOf(q.expressed.toDouble(tensor[index])),
                            q.expressed);
    result->set(index,
                convertElement(run, steps, q.expressed, storage, leeway));
    run.allow(index, leeway);
  }
  tensor = std::move(*result);
}

// The run

Run::Run(oracle::Evaluation &e, bool dequantizes)
    : e(e), dequantizes(dequantizes) {
  for (auto [index, type] : llvm::enumerate(e.op->getOperandTypes())) {
    Tensor tensor = e.carry(e.operands[index], e.declaredOperandType(index));
    if (dequantizes)
      if (auto quantization = Quantization::of(*this, type, tensor.shape()))
        dequantize(*quantization, tensor);
    operands.push_back({std::move(tensor), oracle::isComplex(type)});
  }
}

void Run::allow(int64_t index, Leeway leeway) const {
  if (!leeways || !leeway)
    return;
  if (index >= std::ssize(*leeways))
    leeways->resize(index + 1);
  (*leeways)[index] = leeway;
}

double Run::ulpsIn(const FloatFormat &format) const {
  // The steps of a narrow type are too coarse for the whole tolerance.
  unsigned most = format.fractionBits >= FloatFormat::f32().fractionBits
                      ? options.mathUlps
                      : 1 + (format.fractionBits >= 7);
  return std::min(most, options.mathUlps);
}

bool Run::wellFormed(bool holds) const {
  if (!holds)
    e.unsupported("a malformed " + e.op->getName().getStringRef());
  return !e.stopped();
}

bool Run::shapesAgree(bool holds) const {
  return e.require(holds, "the shapes do not agree");
}

bool Run::areAxes(Sizes axes, int64_t rank) const {
  return wellFormed(llvm::all_of(axes, [&](int64_t axis) {
    return axis >= 0 && axis < rank && llvm::count(axes, axis) == 1;
  }));
}

/// Keeps the arithmetic on sizes from overflowing.
int64_t Run::bounded(Wide number) const {
  if (number >= INT32_MIN && number <= INT32_MAX)
    return static_cast<int64_t>(number);
  e.unsupported("a size or an offset of more than 32 bits");
  return 0;
}

bool Run::has(StringRef attribute) const {
  return static_cast<bool>(attributeOf(e.op, attribute));
}

bool Run::flag(StringRef attribute) const { return integer(attribute, 0) != 0; }

int64_t Run::integer(StringRef attribute,
                     std::optional<int64_t> fallback) const {
  Attribute found = attributeOf(e.op, attribute);
  if (auto number = dyn_cast_if_present<IntegerAttr>(found))
    return bounded(number.getValue().trySExtValue().value_or(INT64_MAX));
  wellFormed(!found && fallback);
  return fallback.value_or(0);
}

Shape Run::list(StringRef attribute) const {
  Attribute found = attributeOf(e.op, attribute);
  Shape values;
  if (auto numbers = dyn_cast_if_present<DenseI64ArrayAttr>(found))
    llvm::append_range(values, numbers.asArrayRef());
  else if (auto flags = dyn_cast_if_present<DenseBoolArrayAttr>(found))
    llvm::append_range(values, flags.asArrayRef());
  else if (auto dense = dyn_cast_if_present<DenseIntElementsAttr>(found);
           wellFormed(dense && dense.size() <= 1024))
    for (const APInt &number : dense)
      values.push_back(number.trySExtValue().value_or(INT64_MAX));
  for (int64_t &value : values)
    value = bounded(value);
  return values;
}

Shape Run::list(StringRef attribute, int64_t count, int64_t fallback) const {
  Shape values = has(attribute) ? list(attribute) : Shape();
  wellFormed(values.empty() || std::ssize(values) == count);
  values.resize(count, fallback);
  return values;
}

std::string Run::text(StringRef attribute) const {
  Attribute found = attributeOf(e.op, attribute);
  if (!wellFormed(static_cast<bool>(found)))
    return "";
  // Where the dialect is loaded, its printer says the same.
  auto opaque = dyn_cast<OpaqueAttr>(found);
  std::string whole =
      opaque ? opaque.getAttrData().str() : llvm::to_string(found);
  StringRef inner = whole;
  if (inner.consume_back(">"))
    inner = inner.split('<').second;
  return inner.trim().str();
}

std::string Run::word(StringRef attribute) const {
  return has(attribute) ? StringRef(text(attribute)).rsplit(' ').second.str()
                        : "";
}

Shape Run::field(StringRef text, StringRef key) const {
  Shape values;
  while (!text.empty()) {
    auto [name, rest] = text.split('=');
    rest = rest.ltrim();
    auto [value, next] = rest.split(rest.consume_front("[") ? ']' : ',');
    text = next.ltrim(", \n");
    if (name.trim() != key)
      continue;
    for (StringRef digits : llvm::split(value, ','))
      if (int64_t number = 0;
          !value.trim().empty() &&
          wellFormed(!digits.trim().getAsInteger(10, number)))
        values.push_back(bounded(number));
  }
  return values;
}

int64_t Run::numberField(StringRef text, StringRef key) const {
  Shape values = field(text, key);
  return values.empty() ? 0 : values[0];
}

Wide Run::indexAt(const Array &indices, int64_t index) const {
  if (!wellFormed(!indices.type().isFloat() && index < indices.size()) ||
      !e.decides(indices.at(index), "an index"))
    return 0;
  return indices.type().toInteger(indices.at(index));
}

Shape Run::sizesIn(const Array &operand) const {
  Shape sizes;
  if (wellFormed(operand.size() <= 1024))
    for (int64_t index = 0; index < operand.size(); ++index)
      sizes.push_back(bounded(indexAt(operand, index)));
  return sizes;
}

ElementType Run::resultType(unsigned result) const {
  std::optional<ElementType> expressed =
      dequantizes ? expressedTypeOf(e.op->getResult(result).getType())
                  : std::nullopt;
  return expressed.value_or(e.declaredResultType(result));
}

bool Run::isComplexResult(unsigned result) const {
  return oracle::isComplex(e.op->getResult(result).getType());
}

Shape Run::resultShape() const {
  auto type = cast<RankedTensorType>(e.op->getResult(0).getType());
  return wellFormed(type.hasStaticShape()) ? Shape(type.getShape()) : Shape();
}

std::optional<Array> Run::allocate(Sizes shape, unsigned result) const {
  if (!shapesAgree(llvm::all_of(shape, [](int64_t size) { return size >= 0; })))
    return std::nullopt;
  Shape stored(shape);
  if (isComplexResult(result))
    stored.push_back(2);
  std::optional<Tensor> tensor = e.allocate(resultType(result), stored);
  if (!tensor)
    return std::nullopt;
  return Array{std::move(*tensor), isComplexResult(result)};
}

void Run::produce(Array result) const {
  unsigned number = e.results.size();
  if (!wellFormed(number < e.op->getNumResults() &&
                  result.isComplex == isComplexResult(number)))
    return;
  if (dequantizes)
    if (auto quantization = Quantization::of(
            *this, e.op->getResult(number).getType(), result.shape()))
      quantize(*quantization, result.stored);
  e.produce(std::move(result.stored));
}

void Run::forEach(Sizes shape,
                  function_ref<void(const Shape &, int64_t)> visit) const {
  int64_t size = oracle::sizeOf(shape);
  if (!e.spend(size))
    return;
  Shape at(shape.size(), 0);
  for (int64_t index = 0; index < size && !e.stopped(); ++index) {
    visit(at, index);
    oracle::advance(at, shape);
  }
}

// Entries

static bool hasFormOf(const Entry &entry, Operation *op) {
  bool isCounted = entry.operands == Entry::many
                       ? op->getNumOperands() > 0 && op->getNumResults() > 0
                       : std::cmp_equal(op->getNumOperands(), entry.operands) &&
                             op->getNumResults() == 1;
  auto isTensor = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor &&
           (!oracle::isComplex(type) || oracle::storedTypeOf(type)->isFloat());
  };
  return isCounted && op->getNumRegions() == entry.regions &&
         llvm::all_of(op->getOperandTypes(), isTensor) &&
         llvm::all_of(op->getResultTypes(), isTensor);
}

namespace {
/// What one schedule gives.
struct Alternative {
  oracle::Tensors results;
  std::vector<Leeway> leeways;
};
} // namespace

static oracle::Meaning meaningOf(const std::shared_ptr<const Entry> &entry,
                                 std::function<void(Run &)> run) {
  return oracle::withComposites(
      [entry, run = std::move(run)](oracle::Evaluation &e) {
        if (!hasFormOf(*entry, e.op)) {
          e.unsupported("a malformed " + e.op->getName().getStringRef());
          return;
        }
        Run execution(e, entry->computes);
        if (!e.stopped())
          run(execution);
      });
}

static std::optional<Freedom> freedomIn(const Alternative &alternative,
                                        unsigned result, int64_t index,
                                        Element candidate) {
  const Tensor &reference = alternative.results[result];
  size_t at = reference.isSplat() ? 0 : index;
  if (result > 0 || at >= alternative.leeways.size())
    return std::nullopt;
  const Leeway &leeway = alternative.leeways[at];
  ElementType type = reference.type();
  double value = type.isFloat()
                     ? type.toDouble(candidate)
                     : static_cast<double>(type.toInteger(candidate));
  if (leeway.isAny || (leeway.low <= value && value <= leeway.high))
    return leeway.freedom;
  return std::nullopt;
}

static oracle::FreedomCheck checkOf(const std::shared_ptr<const Entry> &entry,
                                    const oracle::Question &question) {
  std::vector<Alternative> alternatives;
  bool isFree = false;
  for (unsigned schedule = 0, count = 1; schedule < count; ++schedule) {
    std::vector<Leeway> leeways;
    // Kernels compute in the declared types, so nothing here is wide.
    oracle::Outcome<oracle::Tensors> results = oracle::wideResultsFor(
        question.op, question.operands, meaningOf(entry, [&](Run &run) {
          run.schedule = schedule;
          run.leeways = &leeways;
          run.options = question.options;
          entry->kernel(run);
          count = run.schedules;
        }));
    if (!results)
      continue;
    isFree |= !leeways.empty() ||
              (!alternatives.empty() && *results != alternatives[0].results);
    alternatives.push_back({std::move(*results), std::move(leeways)});
  }
  if (!isFree)
    return nullptr;
  return [entry, alternatives = std::move(alternatives)](
             unsigned result, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    for (const Alternative &alternative : alternatives) {
      if (auto freedom = freedomIn(alternative, result, index, candidate))
        return freedom;
      const Tensor &given = alternative.results[result];
      if (given.type().matches(given[index], candidate))
        return entry->scheduleFreedom;
    }
    return std::nullopt;
  };
}

void define(Definitions &ops, StringRef name, oracle::Meaning meaning,
            oracle::OpTraits traits) {
  ops.push_back({("stablehlo." + name).str(),
                 {.source = ("StableHLO " + name).str(),
                  .meaning = std::move(meaning),
                  .traits = std::move(traits)}});
}

void define(Definitions &ops, Entry entry) {
  auto kept = std::make_shared<const Entry>(std::move(entry));
  define(ops, kept->name, meaningOf(kept, kept->kernel), kept->traits);
  if (kept->freedom.empty())
    return;
  ops.back().semantics.freedom = [kept](Operation *) {
    return oracle::FreedomRule{
        ("results are exact, but " + kept->freedom).str(),
        [kept](const oracle::Question &question) {
          return checkOf(kept, question);
        }};
  };
}

oracle::OpTraits withFixedSizes(oracle::OpTraits traits) {
  traits.relateSizes = [](Operation *op, oracle::SizeRelations &relations) {
    for (TypeRange types :
         {TypeRange(op->getOperands()), TypeRange(op->getResults())})
      for (Type type : types)
        if (auto tensor = dyn_cast<RankedTensorType>(type))
          for (int64_t size : tensor.getShape())
            relations.keep(size);
  };
  return traits;
}

} // namespace foldcheck::stablehlo
