// The ops of the tensor dialect that folders leave behind.

#include <foldcheck/generators/recipes/Families.h>

namespace foldcheck::generators {

static void buildTensorCast(StepBuilder &step) {
  Shape sizes(step.shape());
  unsigned rate = step.choices().pick(policy.layouts.castDynamicRates);
  for (int64_t &size : sizes)
    if (step.choices().percent(rate))
      size = mlir::ShapedType::kDynamic;
  mlir::TensorType type = step.tensorType(step.type(), sizes);
  if (step.choices().percent(policy.layouts.castToUnranked))
    type = mlir::UnrankedTensorType::get(type.getElementType());
  step.addResultOfType(type, step.shape());
  step.emit({step.lead()});
}

static mlir::Value indexOperand(StepBuilder &step, unsigned slot) {
  return step.operandOfType(slot, step.builder().getIndexType(), {});
}

static void buildExtract(StepBuilder &step) {
  llvm::SmallVector<mlir::Value> operands = {step.lead()};
  for (size_t axis = 0; axis < step.shape().size(); ++axis)
    operands.push_back(indexOperand(step, 1 + axis % 2));
  step.addResultOfType(step.type().get(step.builder().getContext()), {});
  step.emit(operands);
}

static std::optional<OperandDomain>
extractDomain(mlir::Operation *, unsigned operand,
              llvm::ArrayRef<int64_t> shape) {
  if (operand == 0 || operand > shape.size())
    return std::nullopt;
  return OperandDomain{.high = shape[operand - 1] - 1};
}

static void buildTensorDim(StepBuilder &step) {
  step.addResultOfType(step.builder().getIndexType(), {});
  step.emit({step.lead(), indexOperand(step, 1)});
}

static std::optional<OperandDomain>
axisDomain(mlir::Operation *, unsigned operand, llvm::ArrayRef<int64_t> shape) {
  return operand == 1
             ? std::optional(OperandDomain{.high = std::ssize(shape) - 1})
             : std::nullopt;
}

/// A tiny shape of a rank that the result's user takes.
static Shape drawTinyShape(StepBuilder &step) {
  const Wants &wants = step.graph.resultWants[step.index];
  Shape shape(std::clamp<unsigned>(step.shapeChoices.pick({1, 2, 0}),
                                   wants.minRank, wants.maxRank),
              1);
  for (int64_t &size : shape)
    if (oracle::sizeOf(shape) < 3)
      size = step.drawSize();
  return shape;
}

static void buildFromElements(StepBuilder &step) {
  Shape shape = drawTinyShape(step);
  llvm::SmallVector<mlir::Value> elements;
  for (int64_t position = 0; position < oracle::sizeOf(shape); ++position)
    elements.push_back(step.operandLikeLead(
        (step.slotOfLead() + position) % Step::maxSlots, step.type()));
  step.addResultOfType(step.tensorType(step.type(), shape), shape);
  step.emit(elements);
}

static void buildSplat(StepBuilder &step) {
  Shape shape = drawTinyShape(step), declared = shape;
  llvm::SmallVector<mlir::Value> operands = {step.lead()};
  for (int64_t &size : declared)
    if (step.has(Feature::DynamicResults) &&
        step.choices().percent(policy.layouts.dynamicSplatSize)) {
      operands.push_back(step.fixedOperand(
          step.builder().getIndexType(),
          Tensor::splat(DataType::index(), {}, {static_cast<uint64_t>(size)})));
      size = mlir::ShapedType::kDynamic;
    }
  step.addResultOfType(step.tensorType(step.type(), declared), shape);
  step.emit(operands);
}

static std::optional<OperandDomain>
sizesDomain(mlir::Operation *, unsigned operand, llvm::ArrayRef<int64_t>) {
  return operand > 0
             ? std::optional(OperandDomain{.low = 1, .high = 4, .usual = 1})
             : std::nullopt;
}

void addTensorRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"tensor.empty"};
  constexpr TypeSet usual = arithInteger | arithFloat;
  recipes.add({.name = "tensor.cast",
               .build = withStepBuilder(buildTensorCast),
               .usualTypes = usual,
               .widerTypes = all,
               .takesEmpty = true});
  recipes.add({.name = "tensor.extract",
               .build = withStepBuilder(buildExtract),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .slots = 3,
               .resultContainers = containers::scalar,
               .keepsRank = false,
               .takesUnranked = false,
               .domain = extractDomain});
  recipes.add({.name = "tensor.dim",
               .build = withStepBuilder(buildTensorDim),
               .usualTypes = usual,
               .widerTypes = all,
               .minRank = 1,
               .slots = 2,
               .resultTypes = types::index,
               .resultContainers = containers::scalar,
               .keepsRank = false,
               .takesEmpty = true,
               .domain = axisDomain});
  recipes.add({.name = "tensor.from_elements",
               .build = withStepBuilder(buildFromElements),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .containers = containers::scalar,
               .slots = 3,
               .peers = 3,
               .resultContainers = containers::tensor,
               .keepsRank = false});
  recipes.add({.name = "tensor.splat",
               .build = withStepBuilder(buildSplat),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .containers = containers::scalar,
               .resultContainers = containers::tensor,
               .keepsRank = false,
               .domain = sizesDomain});
}

} // namespace foldcheck::generators
