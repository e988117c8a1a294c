// TOSA's elementwise ops, activations and comparisons.

#include "Tosa.h"

#include <foldcheck/oracle/Attributes.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

void setNanMode(StepBuilder &step) {
  auto mode = step.option(2) ? mlir::tosa::NanPropagationMode::IGNORE
                             : mlir::tosa::NanPropagationMode::PROPAGATE;
  step.set("nan_mode",
           step.builder().getAttr<mlir::tosa::NanPropagationModeAttr>(mode));
}

mlir::Value zeroPoint(StepBuilder &step, DataType type) {
  return step.parameter({type, /*isQuantized=*/false});
}

OperandDomain zeroPointDomain(mlir::Value zeroPoint) {
  std::optional<DataType> type = DataType::of(zeroPoint.getType());
  if (!type || type->isFloat() || type->width != 8)
    return {.isVerified = true};
  return {.low = static_cast<int64_t>(type->minInteger()),
          .high = static_cast<int64_t>(type->maxInteger()),
          .isVerified = true};
}

decltype(Recipe::domain) zeroPointsFrom(unsigned first) {
  return
      [first](mlir::Operation *op, unsigned operand, llvm::ArrayRef<int64_t>) {
        return operand < first
                   ? std::nullopt
                   : std::optional(zeroPointDomain(op->getOperand(operand)));
      };
}

/// `result` is i1, or 0 for the operands' type.
static Recipe tosaElementwise(llvm::StringRef name, unsigned operands,
                              TypeSet usual, TypeSet wider,
                              AttributeSetter setAttributes = nullptr,
                              TypeSet result = 0) {
  auto build = [=](StepBuilder &step) {
    llvm::SmallVector<mlir::Value, 2> values;
    for (unsigned slot = 0; slot < operands; ++slot)
      values.push_back(step.broadcastOperand(slot, step.type()));
    if (setAttributes)
      setAttributes(step);
    step.addResult(result ? DataType::boolean() : step.type(), step.shape());
    step.emit(values);
  };
  return {.name = ("tosa." + name).str(),
          .family = "tosa elementwise",
          .build = withStepBuilder(build),
          .usualTypes = usual,
          .widerTypes = wider,
          .slots = operands,
          .peers = operands,
          .resultTypes = result,
          .isElementwise = true};
}

static void setClampBounds(StepBuilder &step) {
  DataType type = step.type();
  Choices &choices = step.choices();
  auto drawBound = [&](bool isUpper) {
    Element bound = drawElementAt({.type = type,
                                   .pool = &step.graph.pool,
                                   .isCorner = step.has(Feature::Corners)},
                                  0, choices);
    if (!type.isNan(bound) && choices.percent(policy.lanewise.clampHasBound))
      return bound;
    // No bound at all, or the nearest thing to none.
    Element end =
        type.isFloat()
            ? elementNear(type, isUpper ? INFINITY : -INFINITY)
            : type.fromInteger(isUpper ? type.maxInteger() : type.minInteger());
    if (type.isNan(end))
      end = elementNear(type, isUpper ? type.format->largest()
                                      : -type.format->largest());
    if (type.isNan(end))
      end = {};
    return nudge(type, end,
                 choices.percent(policy.lanewise.clampJustInsideRange)
                     ? (isUpper ? -1 : 1)
                     : 0);
  };
  Element low = drawBound(false), high = drawBound(true);
  if (type.isFloat() ? type.toDouble(low) > type.toDouble(high)
                     : type.toInteger(low) > type.toInteger(high))
    std::swap(low, high);

  mlir::Type scalar =
      DataType{type, /*isQuantized=*/false}.get(step.builder().getContext());
  for (auto [name, bound] :
       {std::pair("min_val", low), std::pair("max_val", high)}) {
    Tensor tensor = Tensor::splat(type, {}, bound);
    step.set(name, oracle::makeAttribute(tensor, scalar));
    step.graph.pool.add(tensor);
  }
  setNanMode(step);
}

static void buildMul(StepBuilder &step) {
  DataType type = step.type(), result = type;
  if (!type.isFloat() && !type.isQuantized) {
    // The specification widens to i32; the verifier takes any wider type.
    unsigned form = step.has(Feature::WideTypes) ? step.option(3) : 0;
    if (form == 2 || (form == 0 && type.width < 32))
      result = DataType::integer(type.width < 32 ? 32 : 64);
  }
  mlir::Value lhs = step.broadcastOperand(0, type),
              rhs = step.broadcastOperand(1, type);
  step.addResult(result, step.shape());
  step.emit({lhs, rhs, step.parameter(DataType::integer(8))});
}

static std::optional<OperandDomain>
mulDomain(mlir::Operation *op, unsigned operand, llvm::ArrayRef<int64_t>) {
  if (operand != 2)
    return std::nullopt;
  std::optional<DataType> type = DataType::of(op->getOperand(0).getType());
  return OperandDomain{.high = type == DataType::integer(32) ? 63 : 0,
                       .isVerified = !type || type->isFloat()};
}

static void buildNegate(StepBuilder &step) {
  step.addResult(step.type(), step.shape());
  step.emit({step.lead(), zeroPoint(step, step.type()),
             zeroPoint(step, step.type())});
}

static void buildTosaSelect(StepBuilder &step) {
  mlir::Value onTrue = step.broadcastOperand(0, step.type());
  mlir::Value onFalse = step.broadcastOperand(1, step.type());
  mlir::Value condition = step.broadcastOperand(2, DataType::boolean());
  step.addResult(step.type(), step.shape());
  step.emit({condition, onTrue, onFalse});
}

static void buildTable(StepBuilder &step) {
  bool isNarrow = step.type().width == 8;
  DataType result = isNarrow ? step.type() : DataType::integer(32);
  // The verifier rejects a result that is more static than the input.
  if (isStatic(step.lead().getType()))
    step.addResult(result, step.shape());
  else
    step.addResultLikeLead(result);
  step.emit({step.lead(), step.parameter(step.type(), {isNarrow ? 256 : 513})});
}

void addTosaElementwise(Recipes &recipes) {
  using namespace types;
  auto add = [&](auto... arguments) -> Recipe & {
    return recipes.add(tosaElementwise(arguments...));
  };
  constexpr TypeSet numbers = i32 | tosaFloat;

  for (const char *name : {"add", "sub"})
    add(name, 2, numbers, tosaAnyNumber);
  for (const char *name : {"maximum", "minimum"})
    add(name, 2, numbers, tosaAnyNumber, setNanMode);
  for (const char *name : {"equal", "greater", "greater_equal"})
    add(name, 2, numbers, tosaAnyNumber, nullptr, i1);
  add("abs", 1, numbers, tosaAnyNumber);
  add("clamp", 1, i8 | i16 | tosaFloat, tosaAnyNumber, setClampBounds);
  add("intdiv", 2, i32, i64);
  add("pow", 2, tosaFloat, floats);
  for (const char *name : {"ceil", "floor", "cos", "sin", "exp", "log",
                           "reciprocal", "rsqrt", "erf", "sigmoid", "tanh"})
    add(name, 1, tosaFloat, floats).family = "tosa functions";

  for (const char *name : {"bitwise_and", "bitwise_or", "bitwise_xor"})
    add(name, 2, tosaInteger, tosaAnyInteger).family = "tosa bits";
  add("bitwise_not", 1, tosaInteger, tosaAnyInteger).family = "tosa bits";
  add("clz", 1, i32, tosaAnyInteger).family = "tosa bits";
  for (const char *name : {"logical_left_shift", "logical_right_shift"})
    add(name, 2, tosaInteger, tosaAnyInteger).domain = shiftDomain;
  add(
      "arithmetic_right_shift", 2, tosaInteger, tosaAnyInteger,
      +[](StepBuilder &step) {
        step.set("round", step.builder().getBoolAttr(step.option(2)));
      })
      .domain = shiftDomain;

  for (const char *name : {"logical_and", "logical_or", "logical_xor"})
    add(name, 2, i1, 0).family = "tosa logic";
  add("logical_not", 1, i1, 0).family = "tosa logic";

  Recipe &select = add("select", 2, i1 | tosaInteger | tosaFloat, tosaAny);
  select.family = "tosa logic";
  select.build = withStepBuilder(buildTosaSelect);
  select.slots = 3;
  select.hasCondition = true;

  Recipe &mul =
      add("mul", 2, tosaInteger | tosaFloat, tosaAnyNumber & ~quantized);
  mul.build = withStepBuilder(buildMul);
  mul.domain = mulDomain;

  Recipe &negate =
      add("negate", 1, tosaInteger | tosaFloat, tosaAnyNumber & ~scaleFloat);
  negate.build = withStepBuilder(buildNegate);
  negate.domain = zeroPointsFrom(1);

  add("table", 1, i8 | i16, 0).build = withStepBuilder(buildTable);
}

} // namespace foldcheck::generators
