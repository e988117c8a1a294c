// The formulas of TOSA's elementwise ops, layout ops and branches.

#include "Formulas.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

constexpr ElementType int32Type{ElementType::Kind::Signless, 32};

Real tosaMax(const Real &a, const Real &b, bool ignoreNan) {
  return choose((ignoreNan ? b.isNan : a.isNan) || a >= b, a, b);
}

Real tosaMin(const Real &a, const Real &b, bool ignoreNan) {
  return -tosaMax(-b, -a, ignoreNan);
}

/// Divides by 2^shift, with ties going up.
static Integer roundingShift(const Integer &value, const Integer &shift) {
  // With one more bit below, a shift of zero needs no case of its own.
  return ((value * 2).shiftedRight(shift) + 1).shiftedRight(1);
}

static void multiply(Encoding &e) {
  ArrayRef factors = ArrayRef(e.operands).take_front(2);
  bool isFloat = factors[0].type.isFloat();
  Wide shift = e.constants.parameter(2, "the shift");
  mapLanes(
      e, factors, shift > 0 ? Domain::Partial : Domain::Total, [&](Lane &x) {
        if (isFloat)
          return realProduct(x);
        Integer product = x.integer(0) * x.integer(1);
        return x.wrap(shift == 0
                          ? product
                          : x.fitted(roundingShift(product, shift), int32Type));
      });
}

static SymbolicElement divideIntegers(Lane &x) {
  x.require(!x[1].isPoison && x.integer(1) != 0);
  // Only the least value over -1 does not fit.
  x.require(x.integer(1) != -1 ||
            (!x[0].isPoison && x.integer(0) != x.resultType.minInteger()));
  return poisonIf(x[0].isPoison, x.wrap(x.integer(0) / x.integer(1)));
}

/// The amount must be below the width. The value may be poison.
static Formula checkedShift(Bits (*shift)(Lane &)) {
  return lanes(
      [shift](Lane &x) {
        x.require(!x[1].isPoison && x.integer(1).isWithin(0, x.width() - 1));
        return poisonIf(x[0].isPoison, {shift(x)});
      },
      Domain::Raw);
}

static SymbolicElement realPower(Lane &x) {
  Real base = x.real(0), power = x.real(1), zero = Real::of(0, x.format());
  x.require(base.isFinite() && power.isFinite() && base >= zero &&
            (base > zero || power > zero));
  return inexactPower(x);
}

/// Chooses among `count` entries from `first` on, by the low bits of `index`.
static SymbolicElement entryOf(const Tensor &table, const Bits &index,
                               int64_t first, int64_t count) {
  if (count == 1)
    return SymbolicElement::of(table[first], table.type());
  int64_t half = count / 2;
  return choose(isSet(index, llvm::Log2_64(half)),
                entryOf(table, index, first + half, half),
                entryOf(table, index, first, half));
}

static void lookUpInTable(Encoding &e) {
  const Tensor &table = e.knownOperand(1);
  mapLanes(e, e.operands[0], Domain::Partial, [&](Lane &x) {
    e.encoder.spend(table.size() / 8);
    Bits position = (x.integer(0) - x.types[0].minInteger()).low(x.width());
    if (x.width() == 8)
      return entryOf(table, position, 0, 256);
    auto entry = [&](int64_t offset) {
      SymbolicElement found =
          entryOf(table, position.extract(15, 7), offset, 512);
      x.require(negation(found.isPoison));
      return Integer::ofSigned(found.bits);
    };
    Integer base = entry(0), slope = x.fitted(entry(1) - base, x.types[0]);
    return x.wrap(base * 128 +
                  slope * Integer::ofUnsigned(position.extract(6, 0)));
  });
}

template <typename Compare>
static Formula comparison() {
  return lanes(
      [](Lane &x) { return x.boolean(Compare()(x.integer(0), x.integer(1))); },
      Domain::Total,
      [](Lane &x) { return x.boolean(Compare()(x.real(0), x.real(1))); });
}

static void addTosaBinaryFormulas(Formulas &formulas) {
  formulas.add("tosa.add",
               lanes([](Lane &x) { return x.fit(x.integer(0) + x.integer(1)); },
                     Domain::Partial, realSum));
  formulas.add("tosa.sub",
               lanes([](Lane &x) { return x.fit(x.integer(0) - x.integer(1)); },
                     Domain::Partial, realDifference));
  formulas.add("tosa.mul", {Formula::Kind::Lanewise, multiply});
  formulas.add("tosa.intdiv", lanes(divideIntegers, Domain::Raw));
  formulas.add("tosa.pow", lanes(realPower, Domain::Partial));
  formulas.add(
      "tosa.maximum",
      lanes([](Lane &x) { return x.wrap(maximum(x.integer(0), x.integer(1))); },
            Domain::Total,
            [](Lane &x) {
              return x.round(
                  tosaMax(x.real(0), x.real(1),
                          ignoresNan<tosa::MaximumOp>(x.encoding.op)));
            }));
  formulas.add(
      "tosa.minimum",
      lanes([](Lane &x) { return x.wrap(minimum(x.integer(0), x.integer(1))); },
            Domain::Total,
            [](Lane &x) {
              return x.round(
                  tosaMin(x.real(0), x.real(1),
                          ignoresNan<tosa::MinimumOp>(x.encoding.op)));
            }));
  formulas.add("tosa.table", {Formula::Kind::Lanewise, lookUpInTable});

  for (std::string family : {"tosa.bitwise_", "tosa.logical_"}) {
    formulas.add(family + "and", bitwise<std::bit_and<>>());
    formulas.add(family + "or", bitwise<std::bit_or<>>());
    formulas.add(family + "xor", bitwise<std::bit_xor<>>());
    formulas.add(family + "not",
                 lanes([](Lane &x) { return SymbolicElement{~x.bits(0)}; }));
  }
  formulas.add("tosa.arithmetic_right_shift", checkedShift([](Lane &x) {
                 return (x.op<tosa::ArithmeticRightShiftOp>().getRound()
                             ? roundingShift(x.integer(0), x.integer(1))
                             : x.integer(0).shiftedRight(x.integer(1)))
                     .low(x.width());
               }));
  formulas.add("tosa.logical_left_shift",
               checkedShift([](Lane &x) { return shl(x.bits(0), x.bits(1)); }));
  formulas.add("tosa.logical_right_shift", checkedShift([](Lane &x) {
                 return lshr(x.bits(0), x.bits(1));
               }));

  formulas.add("tosa.select", selection());
  formulas.add("tosa.equal", comparison<std::equal_to<>>());
  formulas.add("tosa.greater", comparison<std::greater<>>());
  formulas.add("tosa.greater_equal", comparison<std::greater_equal<>>());
}

static SymbolicElement clampLane(Lane &x) {
  auto op = x.op<tosa::ClampOp>();
  ElementType type = x.resultType;
  auto bound = [&](Attribute attribute) {
    return constant(readConstant(x.encoding.constants, attribute)[0].bits,
                    type.width);
  };
  Bits least = bound(op.getMinVal()), most = bound(op.getMaxVal());
  if (!type.isFloat())
    return x.wrap(minimum(maximum(x.integer(0), Integer::of(least, type)),
                          Integer::of(most, type)));
  bool ignoreNan = ignoresNan<tosa::ClampOp>(op);
  return x.round(
      tosaMin(tosaMax(x.real(0), Real::of(least, x.format()), ignoreNan),
              Real::of(most, x.format()), ignoreNan));
}

static void negateElements(Encoding &e) {
  ElementType type = e.resultType();
  Wide inputZero = zeroPoint(e.constants, 1);
  Wide outputZero = zeroPoint(e.constants, 2);
  bool canOverflow = !type.isFloat() && type.width >= 32;
  mapLanes(e, e.operands[0], canOverflow ? Domain::Partial : Domain::Total,
           [&](Lane &x) {
             if (type.isFloat())
               return x.round(-x.real(0));
             Integer negated = outputZero + inputZero - x.integer(0);
             return canOverflow ? x.fit(negated) : x.saturate(negated);
           });
}

static void addTosaUnaryFormulas(Formulas &formulas) {
  for (StringRef name : {"tosa.erf", "tosa.sigmoid", "tosa.tanh", "tosa.cos",
                         "tosa.exp", "tosa.log", "tosa.rsqrt", "tosa.sin"})
    formulas.add(name, uninterpreted());
  formulas.add("tosa.ceil", lanes(wholeNumber<Rounding::Upward>));
  formulas.add("tosa.floor", lanes(wholeNumber<Rounding::Downward>));
  formulas.add("tosa.reciprocal", lanes([](Lane &x) {
                 return x.round(
                     quotient(Real::of(1, x.format()), x.real(0), x.format()));
               }));
  formulas.add("tosa.clamp", lanes(clampLane));
  formulas.add("tosa.abs",
               lanes([](Lane &x) { return x.fit(magnitudeOf(x.integer(0))); },
                     Domain::Partial,
                     [](Lane &x) { return x.round(x.real(0).magnitude()); }));
  formulas.add("tosa.negate", {Formula::Kind::Lanewise, negateElements});
  formulas.add("tosa.clz",
               lanes([](Lane &x) { return x.wrap(leadingZeros(x.bits(0))); }));
}

SymbolicElement castLane(Lane &x) {
  if (!x.types[0].isFloat()) {
    if (x.resultType.isBool())
      return x.boolean(x.integer(0) != 0);
    return x.resultType.isFloat() ? x.round(Real::of(x.integer(0)))
                                  : x.wrap(x.integer(0));
  }
  Real value = x.real(0);
  if (x.resultType.isBool())
    return x.boolean(!value.isZero);
  if (x.resultType.isFloat())
    return x.round(value);
  x.require(!value.isNan);
  return x.saturate(
      value.whole(Rounding::NearestEven).toInteger(x.resultType.width));
}

static void castElements(Encoding &e) {
  ElementType result = e.resultType();
  bool isPartial =
      e.operands[0].type.isFloat() && !result.isFloat() && !result.isBool();
  mapLanes(e, e.operands, isPartial ? Domain::Partial : Domain::Total,
           castLane);
}

Integer applyScale(Lane &x, const Integer &value, const Integer &multiplier,
                   const Integer &shift, Scaling scaling) {
  x.require(multiplier >= 0 && shift.isWithin(2, 62));
  if (scaling != Scaling::Single16)
    x.require(value.shiftedRight(shift - 1).isWithin(-1, 0));
  Integer product = value * multiplier;
  if (scaling == Scaling::Double32)
    product = product +
              choose(shift > 31,
                     choose(value >= 0, Integer(1 << 30), Integer(-(1 << 30))),
                     Integer(0));
  return x.fitted(roundingShift(product, shift), int32Type);
}

static Scaling scalingFor(bool is32, tosa::RoundingMode mode) {
  if (mode == tosa::RoundingMode::DOUBLE_ROUND)
    return Scaling::Double32;
  return is32 ? Scaling::Single32 : Scaling::Single16;
}

static void rescaleElements(Encoding &e) {
  auto op = cast<tosa::RescaleOp>(e.op);
  auto sideOf = [&](ElementType stored, bool isUnsigned, unsigned operand) {
    using Kind = ElementType::Kind;
    ElementType type{isUnsigned ? Kind::Unsigned : Kind::Signed, stored.width};
    Element zero = e.knownOperand(operand)[0];
    return std::pair(type, type.toInteger(type.fromInteger(zero.bits)));
  };
  auto [in, inputZero] = sideOf(e.operands[0].type, op.getInputUnsigned(), 3);
  auto [out, outputZero] = sideOf(e.resultType(), op.getOutputUnsigned(), 4);

  SymbolicTensors inputs = ArrayRef(e.operands).take_front(3);
  Shape channels(inputs[0].shape.size(), 1);
  if (op.getPerChannel())
    channels.back() = inputs[0].shape.back();
  for (SymbolicTensor &parameter : llvm::drop_begin(inputs)) {
    if (parameter.known)
      parameter.known = parameter.known->reshaped(channels);
    else if (sizeOf(channels) > 1)
      e.encoder.mixLanes();
    parameter.shape = channels;
  }
  mapLanes(e, inputs, Domain::Partial, [&](Lane &x) {
    Integer scaled = applyScale(
        x, Integer::of(x.bits(0), in) - inputZero, x.asSigned(1), x.asSigned(2),
        scalingFor(op.getScale32(), op.getRoundingMode()));
    return x.wrap(minimum(
        maximum(x.fitted(scaled + outputZero, int32Type), out.minInteger()),
        out.maxInteger()));
  });
}

static SymbolicElement scaleLane(Lane &x) {
  return x.fit(
      applyScale(x, x.integer(0), x.integer(1), x.asSigned(2),
                 scalingFor(x.types[1].width > 16,
                            x.op<tosa::ApplyScaleOp>().getRoundingMode())));
}

void addTosaFormulas(Formulas &formulas) {
  addTosaBinaryFormulas(formulas);
  addTosaUnaryFormulas(formulas);
  addTosaGroupFormulas(formulas);
  formulas.add("tosa.cast", {Formula::Kind::Lanewise, castElements});
  formulas.add("tosa.rescale", {Formula::Kind::Lanewise, rescaleElements});
  formulas.add("tosa.apply_scale", lanes(scaleLane, Domain::Partial));

  formulas.add("tosa.identity", identity());
  formulas.add("tosa.concat", moves());
  for (StringRef name : {"tosa.pad", "tosa.scatter"})
    formulas.add(name, moves({0, 2}));
  for (StringRef name : {"tosa.reshape", "tosa.reverse", "tosa.slice",
                         "tosa.tile", "tosa.transpose", "tosa.gather"})
    formulas.add(name, moves({0}));

  formulas.add("tosa.yield", handsOn());
  formulas.add("tosa.cond_if", choosesRegion());
}

} // namespace foldcheck::oracle::smt
