// Reads and writes of TOSA variables, which declare them as needed.

#include "Tosa.h"

#include <foldcheck/oracle/Attributes.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldcheck::generators {

/// A variable that can hold the lead, and its latest value.
static std::pair<mlir::Operation *, Tensor> &variableFor(StepBuilder &step,
                                                         bool isInitialized) {
  Graph &graph = step.graph;
  graph.isStraight = false;
  for (auto &variable : graph.variables)
    if (variable.second.type() == step.type() &&
        variable.second.shape() == step.shape() &&
        !step.choices().percent(policy.flow.newVariable))
      return variable;

  mlir::OpBuilder builder =
      mlir::OpBuilder::atBlockBegin(graph.module->getBody());
  mlir::RankedTensorType type = step.tensorType(step.type(), step.shape());
  Tensor value = drawTensor(
      {.type = step.type(), .shape = step.shape(), .pool = &graph.pool},
      step.valueChoices);
  auto variable = mlir::tosa::VariableOp::create(
      builder, graph.location,
      builder.getStringAttr("variable" + llvm::Twine(graph.variables.size())),
      builder.getIndexTensorAttr(step.shape()),
      mlir::TypeAttr::get(type.getElementType()),
      isInitialized ? oracle::makeAttribute(value, type) : nullptr);
  return graph.variables.emplace_back(variable, value);
}

static void buildVariableRead(StepBuilder &step) {
  auto &[variable, value] = variableFor(step, /*isInitialized=*/true);
  mlir::Value result = mlir::tosa::VariableReadOp::create(
      step.graph.builder, step.graph.location,
      step.tensorType(step.type(), step.shape()),
      mlir::SymbolTable::getSymbolName(variable));
  step.graph.addComputed(result, step.type(), value);
  step.graph.setResults(step.index, result);
}

static void buildVariableWrite(StepBuilder &step) {
  // A write inside a region may never run.
  bool isCertain =
      step.graph.builder.getInsertionBlock() == &step.graph.function.front();
  auto &[variable, value] = variableFor(step, !isCertain || step.option(2));
  value = step.valueOf(step.lead());
  mlir::tosa::VariableWriteOp::create(
      step.graph.builder, step.graph.location,
      mlir::SymbolTable::getSymbolName(variable), step.lead());
  step.graph.setResults(step.index, step.lead());
}

void addTosaVariables(Recipes &recipes) {
  Recipe recipe{.name = "tosa.variable_read",
                .family = "tosa variables",
                .build = withStepBuilder(buildVariableRead),
                .usualTypes = types::i8 | types::f16 | types::f32,
                .widerTypes = types::tosaAny & ~types::quantized};
  recipes.add(recipe);
  recipe.name = "tosa.variable_write";
  recipe.build = withStepBuilder(buildVariableWrite);
  recipes.add(recipe);
}

} // namespace foldcheck::generators
