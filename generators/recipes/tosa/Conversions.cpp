// TOSA's ops between element types.

#include "Tosa.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

static bool isTosaCast(DataType from, DataType to) {
  return to.isIn(types::tosaAny & ~types::quantized);
}

static bool isCastInSpecification(DataType from, DataType to) {
  auto links = [&](TypeSet first, TypeSet second) {
    return (from.isIn(first) && to.isIn(second)) ||
           (from.isIn(second) && to.isIn(first));
  };
  using namespace types;
  return from != to && (links(tosaInteger, i1 | tosaInteger | tosaFloat) ||
                        links(f32, f16 | bf16) || links(fp8, tosaFloat));
}

static void buildTosaCast(StepBuilder &step) {
  step.addResult(step.convertedType(), step.shape());
  step.emit({step.lead()});
}

/// Only 32-bit multipliers allow double rounding.
static void setTosaRounding(StepBuilder &step, bool isScale32) {
  using mlir::tosa::RoundingMode;
  static constexpr RoundingMode modes[] = {RoundingMode::SINGLE_ROUND,
                                           RoundingMode::DOUBLE_ROUND,
                                           RoundingMode::INEXACT_ROUND};
  RoundingMode mode = modes[step.option(3)];
  if (!isScale32 && mode == RoundingMode::DOUBLE_ROUND)
    mode = RoundingMode::SINGLE_ROUND;
  step.set("rounding_mode",
           step.builder().getAttr<mlir::tosa::RoundingModeAttr>(mode));
}

static void buildRescale(StepBuilder &step) {
  DataType from = step.type(), to = step.convertedType();
  bool isScale32 = step.option(2) == 0 && from.width <= 32;
  bool isPerChannel = !step.graph.variants &&
                      step.choices().percent(policy.lanewise.perChannel) &&
                      !step.shape().empty() && isStatic(step.lead().getType());
  // At most one side is unsigned, and only between narrow types.
  unsigned unsignedSide =
      from.width <= 16 && to.width <= 16 ? step.option(3) : 0;
  mlir::Builder &builder = step.builder();
  step.set("scale32", builder.getBoolAttr(isScale32));
  step.set("per_channel", builder.getBoolAttr(isPerChannel));
  step.set("input_unsigned", builder.getBoolAttr(unsignedSide == 1));
  step.set("output_unsigned", builder.getBoolAttr(unsignedSide == 2));
  setTosaRounding(step, isScale32);

  int64_t channels = isPerChannel ? step.shape().back() : 1;
  step.addResult(to, step.shape());
  step.emit({step.lead(),
             step.parameter(DataType::integer(isScale32 ? 32 : 16), {channels}),
             step.parameter(DataType::integer(8), {channels}),
             zeroPoint(step, from), zeroPoint(step, to)});
}

/// Operand 1 is a multiplier and operand 2 a shift. Their usual values halve.
static std::optional<OperandDomain>
scaleDomain(mlir::Operation *op, unsigned operand, llvm::ArrayRef<int64_t>) {
  std::optional<DataType> multiplier =
      DataType::of(op->getOperand(1).getType());
  if (operand == 0 || !multiplier || multiplier->width < 3)
    return std::nullopt;
  unsigned width = std::min(multiplier->width, 32U);
  if (operand == 1)
    return OperandDomain{.high = (int64_t{1} << (width - 1)) - 1,
                         .usual = int64_t{1} << (width - 2)};
  if (operand == 2)
    return OperandDomain{.low = 2, .high = 62, .usual = width - 1};

  auto flag = op->getAttrOfType<mlir::BoolAttr>(
      operand == 3 ? "input_unsigned" : "output_unsigned");
  std::optional<DataType> type =
      DataType::of(op->getOperand(operand).getType());
  if (flag && flag.getValue() && type && type->width == 16)
    return OperandDomain{
        .low = 0, .high = 32768, .isVerified = true, .hasOnlyEnds = true};
  return zeroPointDomain(op->getOperand(operand));
}

static void buildApplyScale(StepBuilder &step) {
  bool isScale32 = step.type().width <= 32;
  setTosaRounding(step, isScale32);
  step.addResultLikeLead(DataType::integer(32));
  DataType multiplier = DataType::integer(isScale32 ? 32 : 16);
  step.emit({step.lead(), step.operandLikeLead(1, multiplier),
             step.operandLikeLead(2, DataType::integer(8))});
}

void addTosaConversions(Recipes &recipes) {
  using namespace types;
  recipes.add({.name = "tosa.cast",
               .family = "tosa conversions",
               .build = withStepBuilder(buildTosaCast),
               .usualTypes = tosaData,
               .widerTypes = tosaAny & ~quantized,
               .resultTypes = tosaAny & ~quantized,
               .converts = isTosaCast,
               .usuallyConverts = isCastInSpecification,
               .isElementwise = true});
  recipes.add(
      {.name = "tosa.rescale",
       .family = "tosa conversions",
       .build = withStepBuilder(buildRescale),
       .usualTypes = tosaInteger | i48,
       .resultTypes = tosaInteger,
       .converts = [](DataType, DataType to) { return to.isIn(tosaInteger); },
       .isElementwise = true,
       .domain = scaleDomain});
  recipes.add({.name = "tosa.apply_scale",
               .family = "tosa conversions",
               .build = withStepBuilder(buildApplyScale),
               .usualTypes = i32,
               .widerTypes = i48,
               .containers = containers::builtin,
               .minRank = 1,
               .slots = 3,
               .resultTypes = i32,
               .isElementwise = true,
               .domain = scaleDomain});
}

} // namespace foldcheck::generators
