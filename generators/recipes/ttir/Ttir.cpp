// tt-mlir's typecast, in generic form: the dialect is not linked.

#include <foldcheck/generators/recipes/Families.h>

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldcheck::generators {

static constexpr TypeSet ttirUsualTypes =
    types::tosaInteger | types::tosaFloat | types::signedInteger;
static constexpr TypeSet ttirTypes =
    types::all & ~(types::i1 | types::index | types::quantized);

static void buildTypecast(StepBuilder &step) {
  mlir::OpBuilder &builder = step.graph.builder;
  DataType to = step.convertedType();
  llvm::SmallVector<mlir::Value, 2> operands = {step.lead()};
  mlir::NamedAttrList properties;
  if (step.option(2)) {
    mlir::RankedTensorType type = step.tensorType(to, step.shape());
    mlir::Value destination = mlir::tensor::EmptyOp::create(
        builder, step.graph.location, type, mlir::ValueRange());
    step.graph.addComputed(destination, to,
                           Tensor::splat(to, step.shape(), Element::poison()));
    step.graph.scope.pop_back();
    step.graph.node(destination).isParameter = true;
    operands.push_back(destination);
    properties.append("operandSegmentSizes",
                      builder.getDenseI32ArrayAttr({1, 1}));
    step.addResultOfType(type, step.shape());
  } else {
    step.addResultLikeLead(to);
  }
  if (unsigned folding = step.graph.variants ? 0 : step.option(3))
    properties.append("conservative_folding",
                      builder.getBoolAttr(folding == 2));
  if (!properties.empty())
    step.state.propertiesAttr = properties.getDictionary(builder.getContext());
  step.emit(operands);
}

void addTtirRecipes(Recipes &recipes) {
  recipes.companions = {"ttir.constant"};
  recipes.add(
      {.name = "ttir.typecast",
       .build = withStepBuilder(buildTypecast),
       .usualTypes = ttirUsualTypes,
       .widerTypes = ttirTypes,
       .resultTypes = ttirTypes,
       .converts = [](DataType, DataType to) { return to.isIn(ttirTypes); },
       .usuallyConverts = [](DataType,
                             DataType to) { return to.isIn(ttirUsualTypes); },
       .isElementwise = true,
       .takesUnranked = false});
}

} // namespace foldcheck::generators
