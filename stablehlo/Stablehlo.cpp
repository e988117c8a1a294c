#include "Stablehlo.h"

#include "meanings/Run.h"
#include "recipes/OpDraft.h"

#include <foldcheck/oracle/Interpreter.h>

llvm::Error foldcheck::defineStablehlo() {
  using namespace stablehlo;
  oracle::registerDialectTraits({.name = "stablehlo", .mixesShapes = true});

  Definitions ops;
  defineElementwise(ops);
  defineLayout(ops);
  defineRegions(ops);
  defineLinearAlgebra(ops);
  std::erase_if(ops, [](const OpDefinition &op) {
    return oracle::isInterpreted(op.name);
  });

  Recipes recipes{.companions = {"stablehlo.constant", "stablehlo.return",
                                 "stablehlo.get_tuple_element"}};
  addElementwiseRecipes(recipes);
  addLayoutRecipes(recipes);
  addComputationRecipes(recipes);
  std::erase_if(recipes.ops, [](const Recipe &recipe) {
    return oracle::isInterpreted(recipe.name);
  });
  return llvm::joinErrors(generators::registerRecipes(std::move(recipes)),
                          defineOps(std::move(ops)));
}
