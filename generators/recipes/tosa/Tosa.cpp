#include "Tosa.h"

namespace foldcheck::generators {

void addTosaRecipes(Recipes &recipes) {
  recipes.companions = {"tosa.const", "tosa.const_shape", "tosa.variable",
                        "tosa.yield"};
  addTosaElementwise(recipes);
  addTosaConversions(recipes);
  addTosaLayout(recipes);
  addTosaReductions(recipes);
  addTosaWindows(recipes);
  addTosaShapeOps(recipes);
  addTosaVariables(recipes);
  addTosaControlFlow(recipes);
}

} // namespace foldcheck::generators
