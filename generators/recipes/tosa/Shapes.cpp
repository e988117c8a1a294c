// The ops on !tosa.shape values.

#include "Tosa.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

static mlir::Type shapeTypeOfRank(StepBuilder &step, int64_t rank) {
  return shapeType(step.builder().getContext(), rank);
}

/// Most shapes get sizes small enough for a tensor to have them.
static void emitShapeOp(StepBuilder &step, llvm::ArrayRef<mlir::Value> operands,
                        int64_t rank) {
  if (!step.valueChoices.percent(policy.layouts.anySizesInShape))
    for (mlir::Value operand : operands)
      if (GraphNode &node = step.graph.node(operand);
          !node.isDrawn && node.source != Source::Neutral) {
        if (node.source != Source::Splat)
          node.tensor = Tensor::dense(node.type, node.tensor.shape());
        calmDown(node.tensor, 100, step.valueChoices);
        node.isDrawn = true;
      }
  step.addResultOfType(shapeTypeOfRank(step, rank), {rank});
  step.emit(operands);
}

static void buildConcatShape(StepBuilder &step) {
  llvm::SmallVector<mlir::Value, 3> operands = {step.lead()};
  int64_t total = step.shape()[0];
  for (unsigned slot = 1, count = step.choices().between(1, 3); slot < count;
       ++slot) {
    int64_t rank = step.drawSize();
    operands.push_back(
        step.operandOfType(slot, shapeTypeOfRank(step, rank), {rank}));
    total += rank;
  }
  emitShapeOp(step, operands, total);
}

static void buildSliceShape(StepBuilder &step) {
  int64_t start = step.choices().between(0, step.shape()[0] - 1);
  int64_t size = step.choices().between(1, step.shape()[0] - start);
  auto scalar = [&](int64_t value) {
    DataType type = DataType::integer(32);
    return step.fixedOperand(step.tensorType(type, {1}),
                             Tensor::splat(type, {1}, type.fromInteger(value)));
  };
  emitShapeOp(step, {step.lead(), scalar(start), scalar(size)}, size);
}

static void buildDim(StepBuilder &step) {
  setAxis(step);
  step.addResultOfType(shapeTypeOfRank(step, 1), {1});
  step.emit({step.lead()});
}

void addTosaShapeOps(Recipes &recipes) {
  recipes.shapeType = [](mlir::MLIRContext *context,
                         int64_t rank) -> mlir::Type {
    return mlir::tosa::shapeType::get(context, static_cast<int>(rank));
  };
  auto add = [&](llvm::StringRef name, unsigned operands) -> Recipe & {
    auto build = [=](StepBuilder &step) {
      emitShapeOp(step, peersOf(step, operands), step.shape()[0]);
    };
    return recipes.add(Recipe{.name = ("tosa." + name + "_shape").str(),
                              .family = "tosa shapes",
                              .build = withStepBuilder(build),
                              .usualTypes = types::index,
                              .containers = containers::shape,
                              .slots = operands,
                              .peers = operands});
  };
  for (const char *name :
       {"add", "sub", "mul", "div_ceil", "div_floor", "mod", "max", "min"})
    add(name, 2);
  for (const char *name : {"exp2", "log2_ceil", "log2_floor"})
    add(name, 1);
  add("slice", 1).build = withStepBuilder(buildSliceShape);
  Recipe &concat = add("concat", 1);
  concat.build = withStepBuilder(buildConcatShape);
  concat.slots = 3;

  recipes.add({.name = "tosa.dim",
               .family = "tosa shapes",
               .build = withStepBuilder(buildDim),
               .usualTypes = types::tosaData,
               .widerTypes = types::tosaAny,
               .minRank = 1,
               .resultTypes = types::index,
               .resultContainers = containers::shape,
               .keepsRank = false});
}

} // namespace foldcheck::generators
