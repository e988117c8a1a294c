// arith's casts. trunci is with the integer ops, whose flags it shares.

#include "../../Floats.h"
#include "../../Moves.h"
#include "Families.h"
#include "Rounding.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace foldcheck::oracle {

template <typename Op>
static Element roundInMode(Lane &x, double value) {
  return x.evaluation.round(value, x.resultType,
                            roundingOf(x.op<Op>().getRoundingmode()));
}

/// Poison unless the integer part is in [low, low + 2^width).
static Element truncateToInteger(Lane &x, double low) {
  double whole = std::trunc(x.real(0));
  double end = low + std::ldexp(1.0, static_cast<int>(x.resultType.width));
  return whole >= low && whole < end ? x.wrap(static_cast<Wide>(whole))
                                     : Element::poison();
}

static double valueIn(Lane &x, ElementType type, double value) {
  return type.toDouble(x.evaluation.round(value, type));
}

/// Input 1, narrowed to a power of two and then taken to `type`.
static double scaleIn(Lane &x, ElementType type) {
  static const ElementType powerOfTwo =
      ElementType::ofFormat(*FloatFormat::named("f8E8M0FNU"));
  return valueIn(x, type, valueIn(x, powerOfTwo, x.real(1)));
}

static Element scaleUp(Lane &x) {
  return x.product(valueIn(x, x.resultType, x.real(0)),
                   scaleIn(x, x.resultType));
}

static Element scaleDown(Lane &x) {
  ElementType type = x.evaluation.widened(x.evaluation.declaredOperandType(0));
  double quotient = exact::quotient(*type.format, x.real(0), scaleIn(x, type));
  return roundInMode<arith::ScalingTruncFOp>(x, valueIn(x, type, quotient));
}

static void bitcast(Evaluation &e) {
  ElementType from = e.declaredOperandType(0), to = e.declaredResultType();
  if (from.width != to.width)
    return e.unsupportedTypes();
  mapLanes(e, e.carry(e.operands[0], from), {Domain::Raw}, [&](Lane &x) {
    return e.carry(reinterpret(x[0], from, to), to, x.resultType);
  });
}

void addArithCastOps(Registry &ops) {
  auto fromInteger = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.integer = rule, .converts = true})});
  };
  auto signExtend = [](Lane &x) { return x.wrap(x.asSigned(0)); };
  auto zeroExtend = [](Lane &x) { return x.wrap(x.asUnsigned(0)); };
  fromInteger("arith.extsi", signExtend);
  fromInteger("arith.extui", zeroExtend);
  fromInteger("arith.index_cast", signExtend);
  fromInteger("arith.index_castui", zeroExtend);
  fromInteger("arith.sitofp",
              [](Lane &x) { return x.roundInteger(x.asSigned(0)); });
  fromInteger("arith.uitofp",
              [](Lane &x) { return x.roundInteger(x.asUnsigned(0)); });

  auto fromFloat = [&](StringRef name, LaneRule rule) {
    ops.add(name, {.meaning = lanewise({.real = rule, .converts = true})});
  };
  fromFloat("arith.extf", [](Lane &x) { return x.round(x.real(0)); });
  fromFloat("arith.truncf",
            [](Lane &x) { return roundInMode<arith::TruncFOp>(x, x.real(0)); });
  fromFloat("arith.fptosi", mayPoison([](Lane &x) {
              int width = static_cast<int>(x.resultType.width);
              return truncateToInteger(x, -std::ldexp(1.0, width - 1));
            }));
  fromFloat("arith.fptoui",
            mayPoison([](Lane &x) { return truncateToInteger(x, 0); }));

  ops.add("arith.scaling_extf", {.meaning = [](Evaluation &e) {
            mapLanes(e, e.operands, {}, scaleUp);
          }});
  ops.add("arith.scaling_truncf", {.meaning = [](Evaluation &e) {
            mapLanes(e, e.operands, {}, scaleDown);
          }});
  ops.add("arith.bitcast", {.meaning = bitcast});
}

} // namespace foldcheck::oracle
