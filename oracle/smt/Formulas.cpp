#include "Formulas.h"

#include "../Fastmath.h"
#include "../Registry.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle::smt {

Formulas::Formulas() {
#define FOLDCHECK_DIALECT(Name)
#define FOLDCHECK_FORMULAS(Name) add##Name##Formulas(*this);
#include "../Dialects.def"
}

const Formulas &Formulas::instance() {
  static const Formulas formulas;
  return formulas;
}

void Formulas::add(StringRef name, Formula formula) {
  entries.insert_or_assign(name, std::move(formula));
}

const Formula *Formulas::find(StringRef name) const {
  auto entry = entries.find(name);
  return entry == entries.end() || Registry::instance().isReplaced(name)
             ? nullptr
             : &entry->second;
}

std::vector<StringRef> Formulas::names() const {
  std::vector<StringRef> sorted(entries.keys().begin(), entries.keys().end());
  llvm::sort(sorted);
  return sorted;
}

void Lane::add(const SymbolicTensor &tensor, ArrayRef<int64_t> shape,
               int64_t index) {
  elements.push_back(encoding.encoder.at(tensor, shape, index));
  types.push_back(tensor.type);
}

void Lane::require(const Bool &holds) const {
  encoding.encoder.require(either(negation(applies), holds));
}

void Lane::exclude(const Bool &isMet, std::string reason) const {
  encoding.encoder.exclude(both(applies, isMet), std::move(reason));
}

Integer Lane::fitted(const Integer &value, ElementType type) const {
  require(value.fits(type));
  return Integer::of(value.low(type.width), type);
}

SymbolicElement Lane::saturate(const Integer &value) const {
  return wrap(minimum(maximum(value, resultType.minInteger()),
                      resultType.maxInteger()));
}

static SymbolicElement roundTo(const Lane &lane, const Real &value,
                               const FloatFormat &format, Rounding rounding) {
  Encoded encoded = encode(value, format, rounding);
  lane.exclude(encoded.isMissing,
               (format.name + " cannot encode every result").str());
  return {encoded.bits, truth(false), encoded.isNan};
}

SymbolicElement Lane::round(const Real &value, Rounding rounding) const {
  return roundTo(*this, value, format(), rounding);
}

Real Lane::rounded(const Real &value, const FloatFormat &format) const {
  return Real::of(roundTo(*this, value, format, Rounding::NearestEven).bits,
                  format);
}

SymbolicElement Lane::withSignBit(const Bool &negative) const {
  SymbolicElement element = elements[0];
  if (!format().hasSign) {
    exclude(negative && !element.isPoison,
            (format().name + " cannot encode every result").str());
    return element;
  }
  Bits magnitude = resized(element.bits, width() - 1);
  // Such a format has one zero and one NaN, and neither has a sign.
  Bool keepsSign = format().nonFinite == NonFinite::NanNegativeZero
                       ? magnitude == 0
                       : truth(false);
  element.bits =
      choose(keepsSign, element.bits, concat(bitOf(negative), magnitude));
  return element;
}

SymbolicElement Lane::uninterpreted(StringRef name) const {
  if (!format().hasNan() || !format().hasSign)
    throw Obstacle{(format().name + " cannot encode every result").str()};
  std::string fullName = name.str();
  z3::sort_vector sorts(context());
  z3::expr_vector arguments(context());
  for (auto [input, type] : llvm::enumerate(types)) {
    fullName += " " + type.str();
    // Arithmetic never looks at a NaN's sign or payload.
    arguments.push_back(type.isFloat() ? encode(real(input), *type.format).bits
                                       : bits(input));
    sorts.push_back(arguments.back().get_sort());
  }
  z3::func_decl function = context().function(
      fullName.c_str(), sorts, context().bv_sort(resultType.width));
  return round(Real::of(function(arguments), format()));
}

SymbolicElement poisonIf(const Bool &condition, SymbolicElement element) {
  element.isPoison = either(element.isPoison, condition);
  return element;
}

SymbolicElement decide(Lane &lane, Domain domain, const Rule &rule) {
  using Flags = arith::FastMathFlags;
  Flags flags = fastmathOf(lane.encoding.op);
  bool noNans = bitEnumContainsAny(flags, Flags::nnan);
  bool noInfinities = bitEnumContainsAny(flags, Flags::ninf);
  auto isExcluded = [&](const SymbolicElement &element, ElementType type) {
    if (!type.isFloat() || (!noNans && !noInfinities))
      return truth(false);
    Real value = Real::of(element.bits, *type.format);
    return either(both(truth(noNans), value.isNan),
                  both(truth(noInfinities), value.isInfinite));
  };
  Bool isPoison = truth(false);
  if (domain != Domain::Raw || noNans || noInfinities)
    for (auto [element, type] : llvm::zip(lane.elements, lane.types)) {
      if (domain == Domain::Partial)
        lane.require(negation(element.isPoison));
      isPoison =
          either(isPoison, either(element.isPoison, isExcluded(element, type)));
    }
  lane.applies = negation(isPoison);
  SymbolicElement result = rule(lane);
  return poisonIf(either(isPoison, isExcluded(result, lane.resultType)),
                  result);
}

void mapLanes(Encoding &encoding, ArrayRef<SymbolicTensor> inputs,
              Domain domain, const Rule &rule) {
  Shape shape = inputs.back().shape;
  for (const SymbolicTensor &input : inputs)
    for (auto [size, other] : llvm::zip(shape, input.shape))
      size = size == 1 ? other : size;
  for (unsigned result : llvm::seq(encoding.op->getNumResults())) {
    SymbolicTensor output{encoding.resultType(result), shape};
    for (int64_t index : llvm::seq(encoding.encoder.countFor(shape))) {
      Lane lane{encoding, result, output.type};
      for (const SymbolicTensor &input : inputs)
        lane.add(input, shape, index);
      output.elements.push_back(decide(lane, domain, rule));
    }
    encoding.results.push_back(std::move(output));
  }
}

SymbolicElement applyRule(Encoding &encoding, ElementType type,
                          std::vector<SymbolicElement> inputs, const Rule &rule,
                          Domain domain) {
  encoding.encoder.spend(1);
  std::vector types(inputs.size(), type);
  Lane lane{encoding, 0, type, std::move(inputs), std::move(types)};
  return decide(lane, domain, rule);
}

Formula lanes(Rule rule, Domain domain) {
  return {Formula::Kind::Lanewise,
          [rule = std::move(rule), domain](Encoding &e) {
            mapLanes(e, e.operands, domain, rule);
          }};
}

Formula lanes(Rule integer, Domain integerDomain, Rule real) {
  return {Formula::Kind::Lanewise, [integer = std::move(integer), integerDomain,
                                    real = std::move(real)](Encoding &e) {
            bool isFloat = e.operands[0].type.isFloat();
            mapLanes(e, e.operands, isFloat ? Domain::Total : integerDomain,
                     isFloat ? real : integer);
          }};
}

/// Runs the meaning with a number in place of each element that is moved.
static void moveElements(Encoding &e, ArrayRef<unsigned> moved) {
  std::vector<SymbolicElement> numbered;
  Tensors operands;
  for (auto [index, operand] : llvm::enumerate(e.operands)) {
    if (!moved.empty() && !llvm::is_contained(moved, index)) {
      operands.push_back(e.knownOperand(index));
      continue;
    }
    int64_t count = e.encoder.countFor(operand.shape);
    Tensor &numbers =
        operands.emplace_back(Tensor::dense(operand.type, operand.shape));
    for (int64_t place : llvm::seq(count)) {
      numbers.set(place, {numbered.size()});
      numbered.push_back(e.encoder.at(operand, operand.shape, place));
    }
  }
  Outcome<Tensors> results = evaluateOp(e.op, operands, e.encoder.limits);
  if (!results)
    throw Obstacle{results.stop().reason};
  for (const Tensor &numbers : *results) {
    SymbolicTensor output{numbers.type(), Shape(numbers.shape())};
    for (int64_t place : llvm::seq(e.encoder.countFor(output.shape)))
      output.elements.push_back(
          numbers[place].isPoison()
              ? SymbolicElement::of(numbers[place], numbers.type())
              : numbered.at(numbers[place].bits));
    e.results.push_back(std::move(output));
  }
}

Formula moves(std::vector<unsigned> operands) {
  return {Formula::Kind::MixesLanes,
          [operands = std::move(operands)](Encoding &e) {
            moveElements(e, operands);
          },
          /*takesComplex=*/true};
}

Formula identity() {
  return {Formula::Kind::Lanewise,
          [](Encoding &e) { e.results = {e.operands[0]}; },
          /*takesComplex=*/true};
}

static void regroupBits(Encoding &e) {
  const SymbolicTensor &input = e.operands[0];
  SymbolicTensor output{e.resultType()};
  if (auto shaped = dyn_cast<ShapedType>(e.op->getResult(0).getType()))
    output.shape = Shape(shaped.getShape());
  int64_t from = input.type.width, to = output.type.width;
  for (int64_t place : llvm::seq(e.encoder.countFor(output.shape))) {
    std::optional<SymbolicElement> joined;
    for (int64_t bit = place * to, end = bit + to; bit < end;) {
      SymbolicElement part = e.encoder.at(input, input.shape, bit / from);
      if (input.type != output.type) {
        e.encoder.exclude(part.isAnyNan, openBitsReason);
        part.isAnyNan = truth(false);
      }
      int64_t count = std::min(from - bit % from, end - bit);
      part.bits = part.bits.extract(bit % from + count - 1, bit % from);
      joined = joined ? SymbolicElement{concat(part.bits, joined->bits),
                                        either(part.isPoison, joined->isPoison)}
                      : part;
      bit += count;
    }
    output.elements.push_back(*joined);
  }
  e.results = {std::move(output)};
}

Formula regroupsBits() { return {Formula::Kind::MixesLanes, regroupBits}; }

static void evaluateOnShape(Encoding &e) {
  Tensors operands = {e.constants.operands[0]};
  for (unsigned index = 1; index < e.operands.size(); ++index)
    operands.push_back(e.knownOperand(index));
  Outcome<Tensors> results = evaluateOp(e.op, operands, e.encoder.limits);
  if (!results)
    throw Obstacle{results.stop().reason};
  e.results = {SymbolicTensor::of(results->front())};
}

Formula readsShape() {
  return {Formula::Kind::Lanewise, evaluateOnShape, /*takesComplex=*/true};
}

Formula uninterpreted() {
  return lanes([](Lane &x) {
    return x.uninterpreted(x.encoding.op->getName().getStringRef());
  });
}

SymbolicElement inexactPower(Lane &x) {
  return choose(x.real(1) == Real::of(1, x.format()), x.round(x.real(0)),
                x.uninterpreted(x.encoding.op->getName().getStringRef()));
}

Formula handsOn() {
  return {Formula::Kind::Control, [](Encoding &e) { e.results = e.operands; }};
}

Formula choosesRegion() {
  return {
      Formula::Kind::Control, [](Encoding &e) {
        auto run = [&](unsigned index) {
          Region &region = e.op->getRegion(index);
          return region.empty() ? SymbolicTensors()
                                : e.encoder.runBlock(region.front(),
                                                     {e.operands.begin() + 1,
                                                      e.operands.end()});
        };
        e.results = e.encoder.branch(
            e.decider(0) == 1, [&] { return run(0); }, [&] { return run(1); });
      }};
}

Formula selection() {
  Formula byLane = lanes(
      [](Lane &x) {
        return poisonIf(x[0].isPoison, choose(x.bits(0) == 1, x[1], x[2]));
      },
      Domain::Raw);
  return {byLane.kind, [byLane](Encoding &e) {
            if (e.operands[0].shape.empty() &&
                e.operands[1].shape != e.operands[2].shape)
              throw Obstacle{"a choice between shapes"};
            byLane.encode(e);
          }};
}

Formula division(bool isSigned, Division rule, bool overflows) {
  return lanes(
      [=](Lane &x) {
        Integer a = isSigned ? x.asSigned(0) : x.asUnsigned(0);
        Integer b = isSigned ? x.asSigned(1) : x.asUnsigned(1);
        x.require(!x[1].isPoison && b != 0);
        if (isSigned && overflows)
          x.require(b != -1 ||
                    (!x[0].isPoison && a != -(Wide{1} << (x.width() - 1))));
        return poisonIf(x[0].isPoison, rule(x, a, b));
      },
      Domain::Raw);
}

SymbolicElement truncatedQuotient(Lane &x, const Integer &a, const Integer &b) {
  return x.wrap(a / b);
}

SymbolicElement floorQuotient(Lane &x, const Integer &a, const Integer &b) {
  return x.wrap(a / b - oneIf(a % b != 0 && (a < 0) != (b < 0)));
}

SymbolicElement ceilingQuotient(Lane &x, const Integer &a, const Integer &b) {
  return x.wrap(a / b + oneIf(a % b != 0 && (a < 0) == (b < 0)));
}

SymbolicElement truncatedRemainder(Lane &x, const Integer &a,
                                   const Integer &b) {
  return x.wrap(a % b);
}

SymbolicElement compareIntegers(Lane &x, StringRef predicate) {
  if (predicate == "eq" || predicate == "ne")
    return x.boolean((x.bits(0) == x.bits(1)) == truth(predicate == "eq"));
  bool isSigned = predicate.starts_with("s");
  Integer a = isSigned ? x.asSigned(0) : x.asUnsigned(0);
  Integer b = isSigned ? x.asSigned(1) : x.asUnsigned(1);
  StringRef order = predicate.drop_front();
  return x.boolean(order == "lt"   ? a < b
                   : order == "le" ? a <= b
                   : order == "gt" ? a > b
                                   : a >= b);
}

Bool shiftsTooFar(Lane &x) { return x.asUnsigned(1) >= x.width(); }

} // namespace foldcheck::oracle::smt
