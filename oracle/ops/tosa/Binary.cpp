// TOSA's elementwise binary ops, select and comparisons (2.5, 2.7, 2.8).

#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "Families.h"
#include "Sizes.h"
#include "Tosa.h"

using namespace mlir;

namespace foldcheck::oracle {

static void multiply(Evaluation &e) {
  ElementType type = e.declaredOperandType(0), result = e.declaredResultType();
  bool isMeaningful = type.isFloat()
                          ? result == type
                          : type.width > 1 && isArithmeticInteger(result) &&
                                result.width >= type.width;
  if (!isMeaningful || e.declaredOperandType(1) != type)
    return e.unsupportedTypes();
  constexpr ElementType i32{ElementType::Kind::Signless, 32};
  Wide shift = e.parameter(2, "the shift");
  e.require(shift >= 0 && shift <= 63, "the shift is outside 0..63");
  e.require(shift == 0 || type == i32, "only i32 may have a shift");

  LaneOptions options{shift > 0 ? Domain::Partial : Domain::Total,
                      /*broadcasts=*/true};
  mapLanes(e, e.operands.take_front(2), options, [&](Lane &x) {
    if (type.isFloat())
      return x.product(x.real(0), x.real(1));
    if (shift == 0)
      return x.wrap(wrappingProduct(x.integer(0), x.integer(1)));
    Wide scaled = roundingShift(x.integer(0) * x.integer(1), shift);
    return x.wrap(i32.toInteger(e.fit(scaled, i32)));
  });
}

static Element divideIntegers(Lane &x) {
  Evaluation &e = x.evaluation;
  if (!e.decides(x[1], "a divisor") ||
      !e.require(x.integer(1) != 0, "division by zero") ||
      (x.integer(1) == -1 && !e.decides(x[0], "a dividend over -1")))
    return {};
  Taint taint;
  taint.add(x[0], x.type(0));
  return taint ? taint.element() : x.fit(x.integer(0) / x.integer(1));
}

/// The amount must be below the width. The value may be poison.
template <Wide (*shift)(Lane &, Wide amount)>
static Element checkedShift(Lane &x) {
  Evaluation &e = x.evaluation;
  if (!e.decides(x[1], "a shift amount") ||
      !e.require(x.integer(1) >= 0 && x.integer(1) < x.width(),
                 "a shift amount is negative, or not below the width"))
    return {};
  Taint taint;
  taint.add(x[0], x.type(0));
  return taint ? taint.element() : x.wrap(shift(x, x.integer(1)));
}

static Wide arithmeticRight(Lane &x, Wide amount) {
  return x.op<tosa::ArithmeticRightShiftOp>().getRound()
             ? roundingShift(x.integer(0), amount)
             : x.integer(0) >> amount;
}
static Wide logicalLeft(Lane &x, Wide amount) {
  return x.asUnsigned(0) << amount;
}
static Wide logicalRight(Lane &x, Wide amount) {
  return x.asUnsigned(0) >> amount;
}

static Element realPower(Lane &x) {
  double base = x.real(0), power = x.real(1);
  Evaluation &e = x.evaluation;
  e.require(std::isfinite(base) && std::isfinite(power),
            "an operand is NaN or infinite");
  e.require(base >= 0, "the base is negative");
  e.require(base > 0 || power > 0, "zero to a power that is not positive");
  return roundedBinary<mpfr_pow>(x);
}

/// Allows for exp(y log x).
static double powerBound(const BoundInputs &at) {
  if (at.x == 0 || at.y == 0)
    return 0;
  const FloatFormat &f64 = FloatFormat::f64();
  double exponent = at.y * exact::apply(f64, mpfr_log, at.x);
  double exponentError =
      at.epsilon() * std::max(5.5 * at.normal(exponent), 0.55 * std::abs(at.y));
  return at.result * exact::apply(f64, mpfr_expm1, exponentError) +
         at.epsilon() * at.normal(at.result) *
             (baseError(at.format) + 2 * std::abs(exponent + exponentError));
}

static void lookUpInTable(Evaluation &e) {
  ElementType type = e.operands[0].type();
  const Tensor &table = e.operands[1];
  bool interpolates = type.width == 16;
  if (type.kind != ElementType::Kind::Signless || table.type() != type ||
      (type.width != 8 && !interpolates) ||
      e.resultType() != ElementType{type.kind, interpolates ? 32U : 8U})
    return e.unsupportedTypes();
  e.require(table.rank() == 1 && table.size() == (interpolates ? 513 : 256),
            "the table's length is not 256 for i8, or 513 for i16");

  mapLanes(e, e.operands[0], {Domain::Partial}, [&](Lane &x) -> Element {
    auto position = static_cast<int64_t>(x.integer(0) - type.minInteger());
    if (!interpolates)
      return table[position];
    Element base = table[position >> 7], next = table[(position >> 7) + 1];
    e.decides(base, "a table entry");
    e.decides(next, "a table entry");
    Wide slope = type.toInteger(next) - type.toInteger(base);
    e.require(slope >= INT16_MIN && slope <= INT16_MAX,
              "two table entries differ by more than i16 holds");
    return x.wrap(type.toInteger(base) * 128 + slope * (position & 127));
  });
}

static void selectElements(Evaluation &e) {
  Tensor inputs[] = {e.operands[0], e.movedOperand(1), e.movedOperand(2)};
  mapLanes(e, inputs, {Domain::Raw, /*broadcasts=*/true}, selectLane);
}

static void addTosaArithmetic(Registry &ops) {
  TypeTable numbers("00->0", tosaI32AndFloats);
  ops.add("tosa.add",
          {"TOSA 1.0 ADD (2.5.1)", numbers,
           broadcasting({
               .integer = partial(
                   [](Lane &x) { return x.fit(x.integer(0) + x.integer(1)); }),
               .real = [](Lane &x) { return x.sum(x.real(0), x.real(1)); },
           }),
           withinUlps(0.5)});
  ops.add("tosa.sub",
          {"TOSA 1.0 SUB (2.5.16)", numbers,
           broadcasting({
               .integer = partial(
                   [](Lane &x) { return x.fit(x.integer(0) - x.integer(1)); }),
               .real = [](Lane &x) { return x.sum(x.real(0), -x.real(1)); },
           }),
           withinUlps(0.5)});
  ops.add("tosa.mul",
          {"TOSA 1.0 MUL (2.5.14)",
           {"00.->1", "i8 i32 | i16 i32 | i32 i32 | f16 f16 | "
                      "bf16 bf16 | f32 f32"},
           multiply,
           withinUlps(0.5),
           {.isLanewise = true,
            .parameters = {{.name = "shift", .hasFixedType = true}}}});
  ops.add("tosa.intdiv", {"TOSA 1.0 INTDIV (2.5.6)",
                          {"00->0", "i32"},
                          broadcasting({.integer = raw(divideIntegers)})});
  ops.add("tosa.pow",
          {"TOSA 1.0 POW (2.5.15)",
           {"00->0", tosaFloats},
           broadcasting({.real = partial(realPower)}),
           withinBound("results are as accurate as exp(y log x)", powerBound)});

  auto realMaximum = [](Lane &x) {
    return x.round(tosaMax(x.real(0), x.real(1),
                           ignoresNan<tosa::MaximumOp>(x.evaluation.op)));
  };
  auto integerMaximum = [](Lane &x) {
    return x.wrap(std::max(x.integer(0), x.integer(1)));
  };
  ops.add("tosa.maximum",
          {"TOSA 1.0 MAXIMUM (2.5.12)", numbers,
           broadcasting({.integer = integerMaximum, .real = realMaximum}),
           exactButForZeros()});
  auto realMinimum = [](Lane &x) {
    return x.round(tosaMin(x.real(0), x.real(1),
                           ignoresNan<tosa::MinimumOp>(x.evaluation.op)));
  };
  auto integerMinimum = [](Lane &x) {
    return x.wrap(std::min(x.integer(0), x.integer(1)));
  };
  ops.add("tosa.minimum",
          {"TOSA 1.0 MINIMUM (2.5.13)", numbers,
           broadcasting({.integer = integerMinimum, .real = realMinimum}),
           exactButForZeros()});
  ops.add("tosa.table",
          {"TOSA 1.0 TABLE (2.5.17)",
           {"00->1", "i8 i8 | i16 i32"},
           lookUpInTable,
           nullptr,
           {.parameters = {{"table"}}, .relateSizes = relateTable}});
}

static void addTosaBitOps(Registry &ops) {
  TypeTable integers("00->0", tosaIntegers), booleans("00->0", "i1");
  LaneRule both = [](Lane &x) { return x.wrap(x[0].bits & x[1].bits); };
  LaneRule either = [](Lane &x) { return x.wrap(x[0].bits | x[1].bits); };
  LaneRule differ = [](Lane &x) { return x.wrap(x[0].bits ^ x[1].bits); };
  ops.add("tosa.bitwise_and",
          {"TOSA 1.0 BITWISE_AND (2.5.3)", integers,
           broadcasting({.boolean = both, .integer = both})});
  ops.add("tosa.bitwise_or",
          {"TOSA 1.0 BITWISE_OR (2.5.4)", integers,
           broadcasting({.boolean = either, .integer = either})});
  ops.add("tosa.bitwise_xor",
          {"TOSA 1.0 BITWISE_XOR (2.5.5)", integers,
           broadcasting({.boolean = differ, .integer = differ})});
  ops.add("tosa.logical_and", {"TOSA 1.0 LOGICAL_AND (2.5.7)", booleans,
                               broadcasting({.boolean = both})});
  ops.add("tosa.logical_or", {"TOSA 1.0 LOGICAL_OR (2.5.10)", booleans,
                              broadcasting({.boolean = either})});
  ops.add("tosa.logical_xor", {"TOSA 1.0 LOGICAL_XOR (2.5.11)", booleans,
                               broadcasting({.boolean = differ})});

  ops.add("tosa.arithmetic_right_shift",
          {"TOSA 1.0 ARITHMETIC_RIGHT_SHIFT (2.5.2)", integers,
           broadcasting({.integer = raw(checkedShift<arithmeticRight>)})});
  ops.add("tosa.logical_left_shift",
          {"TOSA 1.0 LOGICAL_LEFT_SHIFT (2.5.8)", integers,
           broadcasting({.integer = raw(checkedShift<logicalLeft>)})});
  ops.add("tosa.logical_right_shift",
          {"TOSA 1.0 LOGICAL_RIGHT_SHIFT (2.5.9)", integers,
           broadcasting({.integer = raw(checkedShift<logicalRight>)})});
}

template <typename Compare>
static LaneRules comparison() {
  return {
      .integer =
          [](Lane &x) {
            return x.boolean(Compare()(x.integer(0), x.integer(1)));
          },
      .real =
          [](Lane &x) { return x.boolean(Compare()(x.real(0), x.real(1))); },
      .converts = true};
}

static void addTosaChoices(Registry &ops) {
  ops.add("tosa.select", {"TOSA 1.0 SELECT (2.7.1)",
                          {".00->0", "i1 | i8 | i16 | i32 | f16 | bf16 | f32"},
                          selectElements,
                          exactOrFlushed(),
                          {.selects = true}});

  TypeTable compared("00->.", tosaI32AndFloats);
  LaneRules equal = comparison<std::equal_to<>>();
  equal.boolean = equal.integer;
  ops.add("tosa.equal", {"TOSA 1.0 EQUAL (2.8.1)", compared,
                         broadcasting(equal), exactOrFlushed()});
  ops.add("tosa.greater",
          {"TOSA 1.0 GREATER (2.8.2)", compared,
           broadcasting(comparison<std::greater<>>()), exactOrFlushed()});
  ops.add("tosa.greater_equal",
          {"TOSA 1.0 GREATER_EQUAL (2.8.3)", compared,
           broadcasting(comparison<std::greater_equal<>>()), exactOrFlushed()});
}

void addTosaBinaryOps(Registry &ops) {
  addTosaArithmetic(ops);
  addTosaBitOps(ops);
  addTosaChoices(ops);
}

} // namespace foldcheck::oracle
