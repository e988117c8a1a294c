// Poison and dead ends, which only come with other ops.

#include <foldcheck/generators/recipes/Families.h>

namespace foldcheck::generators {

void addUbRecipes(Recipes &recipes) {
  recipes.companions = {"ub.poison", "ub.unreachable"};
}

} // namespace foldcheck::generators
