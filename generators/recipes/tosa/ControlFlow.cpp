// TOSA's conditional and loop.

#include "Tosa.h"

#include <foldcheck/generators/recipes/ControlFlow.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

static void endTosaTest(mlir::OpBuilder &builder, mlir::Location location,
                        mlir::Value condition, mlir::ValueRange) {
  mlir::tosa::YieldOp::create(builder, location, condition);
}

static bool isTosaTensor(const GraphNode &node) {
  return containerOf(node.value.getType()) == containers::tensor &&
         node.type.isIn(types::tosaAny) && node.tensor.size() > 0;
}

static constexpr FlowStyle tosaStyle = {.yieldOp = "tosa.yield",
                                        .endTest = endTosaTest,
                                        .canYield = isTosaTensor,
                                        .isIsolated = true,
                                        .hasTensorConditions = true};

void addTosaControlFlow(Recipes &recipes) {
  auto add = [&](Recipe recipe) {
    recipe.usualTypes = types::tosaData;
    recipe.widerTypes = types::tosaAny;
    recipe.containers = containers::tensor;
    recipe.takesEmpty = false;
    recipes.add(std::move(recipe));
  };
  add(conditionalRecipe("tosa.cond_if", [](StepBuilder &step) {
    buildConditional(step, tosaStyle);
  }));
  add(flowRecipe("tosa.while_loop",
                 [](StepBuilder &step) { buildWhile(step, tosaStyle); }));
}

} // namespace foldcheck::generators
