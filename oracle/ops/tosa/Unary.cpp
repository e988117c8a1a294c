// TOSA's activations and elementwise unary ops (2.4, 2.6).

#include "../../Floats.h"
#include "../../FreedomRules.h"
#include "Families.h"
#include "Tosa.h"

#include <bit>
#include <numbers>

using namespace mlir;

namespace foldcheck::oracle {

static void clampElements(Evaluation &e) {
  auto op = cast<tosa::ClampOp>(e.op);
  ElementType type = e.declaredOperandType(0);
  Tensor low = readConstant(e, op.getMinVal());
  Tensor high = readConstant(e, op.getMaxVal());
  if (type.width == 1 || e.declaredResultType() != type ||
      low.type() != high.type() || low.type().format != type.format ||
      low.type().width != type.width)
    return e.unsupportedTypes();
  const char *disorder = "the bounds are NaN or out of order";

  if (type.isFloat()) {
    double least = type.toDouble(low[0]), most = type.toDouble(high[0]);
    bool ignoreNan = ignoresNan<tosa::ClampOp>(op);
    e.require(least <= most, disorder);
    return mapLanes(e, e.operands, {}, [&](Lane &x) {
      return x.round(
          tosaMin(tosaMax(x.real(0), least, ignoreNan), most, ignoreNan));
    });
  }
  Wide least = type.toInteger(low[0]), most = type.toInteger(high[0]);
  e.require(least <= most, disorder);
  mapLanes(e, e.operands, {}, [&](Lane &x) {
    return x.wrap(std::clamp(x.integer(0), least, most));
  });
}

static void negateElements(Evaluation &e) {
  ElementType type = e.declaredOperandType(0);
  if (type.width == 1 || e.declaredResultType() != type)
    return e.unsupportedTypes();
  Wide inputZero = zeroPoint(e, 1), outputZero = zeroPoint(e, 2);
  // Narrow integers work in 32 bits, where nothing overflows.
  bool canOverflow = !type.isFloat() && type.width >= 32;
  mapLanes(e, e.operands[0], {canOverflow ? Domain::Partial : Domain::Total},
           [&](Lane &x) {
             if (type.isFloat())
               return x.round(-x.real(0));
             Wide negated = outputZero - (x.integer(0) - inputZero);
             return canOverflow ? x.fit(negated) : x.saturate(negated);
           });
}

/// 2^(-p/2) for p fraction bits. For odd p this is the looser reading.
static double halfPrecision(const BoundInputs &at) {
  return std::ldexp(1.0, -static_cast<int>(at.format.fractionBits / 2));
}

static double exponentialUlps(const BoundInputs &at) {
  return baseError(at.format) + 2 * std::abs(at.x);
}

static void addTosaFunctions(Registry &ops) {
  auto add = [&](StringRef name, const char *source, LaneRule rule,
                 FreedomRuleOf freedom) {
    ops.add(name, {source,
                   {"0->0", tosaFloats},
                   broadcasting({.real = rule}),
                   std::move(freedom)});
  };
  using enum SpecialValues;
  add("tosa.erf", "TOSA 1.0 ERF (2.4.2)", roundedUnary<mpfr_erf>,
      withinUlps(5));
  add("tosa.sigmoid", "TOSA 1.0 SIGMOID (2.4.3)", roundedUnary<exact::sigmoid>,
      withinBound(
          "the relative error is at most 2 (1 + |x|) epsilon",
          [](const BoundInputs &at) {
            return 2 * (1 + std::abs(at.x)) * at.epsilon() *
                   at.normal(at.result);
          },
          FixedButForSign));
  add("tosa.tanh", "TOSA 1.0 TANH (2.4.4)", roundedUnary<mpfr_tanh>,
      withinBound(
          "the error is at most four times exp's, or epsilon / 2",
          [](const BoundInputs &at) {
            return at.epsilon() *
                   std::max(4 * exponentialUlps(at) * at.normal(at.result),
                            0.5);
          },
          Fixed));
  add(
      "tosa.ceil", "TOSA 1.0 CEIL (2.6.3)",
      [](Lane &x) { return x.round(std::ceil(x.real(0))); },
      withinUlps(0.5, Fixed));
  add("tosa.cos", "TOSA 1.0 COS (2.6.5)", roundedUnary<mpfr_cos>,
      withinBound(
          "the error is at most (1 + |x|) sqrt(epsilon)",
          [](const BoundInputs &at) {
            return halfPrecision(at) * (1 + std::abs(at.x));
          },
          Fixed));
  add("tosa.exp", "TOSA 1.0 EXP (2.6.6)", roundedUnary<mpfr_exp>,
      withinBound(
          "the relative error is at most (3 + 2 |x|) epsilon, or (1 + 2 |x|) "
          "epsilon below f32",
          [](const BoundInputs &at) {
            return exponentialUlps(at) * at.epsilon() * at.normal(at.result);
          },
          Fixed));
  add(
      "tosa.floor", "TOSA 1.0 FLOOR (2.6.7)",
      [](Lane &x) { return x.round(std::floor(x.real(0))); },
      withinUlps(0.5, Fixed));
  add("tosa.log", "TOSA 1.0 LOG (2.6.8)", roundedUnary<mpfr_log>,
      withinBound(
          "the error is at most max(5 |result|, 0.5) epsilon",
          [](const BoundInputs &at) {
            return at.epsilon() * std::max(5 * at.normal(at.result), 0.5);
          },
          Fixed));
  add(
      "tosa.reciprocal", "TOSA 1.0 RECIPROCAL (2.6.11)",
      [](Lane &x) { return x.quotient(1, x.real(0)); }, withinUlps(1, Fixed));
  add("tosa.rsqrt", "TOSA 1.0 RSQRT (2.6.12)",
      roundedUnary<exact::reciprocalSquareRoot>, withinUlps(2, Fixed));
  add("tosa.sin", "TOSA 1.0 SIN (2.6.13)", roundedUnary<mpfr_sin>,
      withinBound(
          "the error is at most 2 |x| sqrt(epsilon)",
          [](const BoundInputs &at) {
            return std::max(2 * halfPrecision(at) * at.normal(at.x),
                            std::numbers::pi * at.format.smallestNormal());
          },
          Fixed));
}

void addTosaUnaryOps(Registry &ops) {
  addTosaFunctions(ops);
  ops.add("tosa.clamp", {"TOSA 1.0 CLAMP (2.4.1)",
                         {"0->0", "i8 | i16 | f16 | bf16 | f32"},
                         clampElements,
                         exactButForZeros(),
                         {.elementAttributes = {"min_val", "max_val"}}});
  ops.add("tosa.abs",
          {"TOSA 1.0 ABS (2.6.1)",
           {"0->0", tosaI32AndFloats},
           broadcasting({
               .integer = partial([](Lane &x) {
                 return x.fit(std::max(x.integer(0), -x.integer(0)));
               }),
               .real = [](Lane &x) { return x.round(std::abs(x.real(0))); },
           }),
           exactOrFlushed()});
  ops.add("tosa.negate", {"TOSA 1.0 NEGATE (2.6.10)",
                          {"000->0", "i8 | i16 | i32 | f16 | bf16 | f32"},
                          negateElements,
                          exactOrFlushed(),
                          {.parameters = {{"input_zp"}, {"output_zp"}}}});

  LaneRule invert = [](Lane &x) { return x.wrap(~x[0].bits); };
  ops.add("tosa.bitwise_not",
          {"TOSA 1.0 BITWISE_NOT (2.6.2)",
           {"0->0", tosaIntegers},
           broadcasting({.boolean = invert, .integer = invert})});
  ops.add("tosa.logical_not", {"TOSA 1.0 LOGICAL_NOT (2.6.9)",
                               {"0->0", "i1"},
                               broadcasting({.boolean = invert})});
  ops.add("tosa.clz", {"TOSA 1.0 CLZ (2.6.4)",
                       {"0->0", "i32"},
                       broadcasting({.integer = [](Lane &x) {
                         return x.wrap(x.width() - std::bit_width(x[0].bits));
                       }})});
}

} // namespace foldcheck::oracle
