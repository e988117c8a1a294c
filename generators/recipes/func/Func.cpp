// Calls of private functions.

#include <foldcheck/generators/recipes/ControlFlow.h>

namespace foldcheck::generators {

static void buildCall(StepBuilder &step) {
  Graph &graph = step.graph;
  mlir::OpBuilder builder =
      mlir::OpBuilder::atBlockEnd(graph.module->getBody());
  auto callee = mlir::func::FuncOp::create(
      builder, graph.location, "callee" + std::to_string(step.index),
      builder.getFunctionType({}, {}));
  callee.setPrivate();
  mlir::Block *body = callee.addEntryBlock();
  mlir::Value input = addArgumentLike(step, body, step.lead());
  ValueList results =
      graph.buildBody(step.index, body, input, /*isIsolated=*/true);
  if (results.empty())
    results.push_back(input);
  builder.setInsertionPointToEnd(body);
  mlir::func::ReturnOp::create(builder, graph.location, results);
  callee.setType(builder.getFunctionType(input.getType(),
                                         mlir::ValueRange(results).getTypes()));
  auto call = mlir::func::CallOp::create(graph.builder, graph.location, callee,
                                         step.lead());
  publish(step, call.getResults(), tensorsOf(step, results));
}

void addFuncRecipes(Recipes &recipes) {
  recipes.companions = {"func.return"};
  recipes.add(flowRecipe("func.call", buildCall));
}

} // namespace foldcheck::generators
