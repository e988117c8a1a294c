#include "Recipe.h"

#include "recipes/Families.h"

#include "llvm/ADT/StringMap.h"

#include <deque>

namespace foldcheck::generators {

namespace {

struct Registry {
  Registry() {
    for (auto addFamily :
         {addTosaElementwise, addTosaConversions, addTosaLayout,
          addTosaReductions, addTosaWindows, addTosaShapeOps, addTosaVariables,
          addTosaControlFlow, addArith, addMath, addTensor, addControlFlow,
          addTtir}) {
      Recipes family;
      addFamily(family);
      for (Recipe &recipe : family)
        add(std::move(recipe));
    }
  }

  void add(Recipe recipe) {
    if (recipe.family.empty())
      recipe.family = llvm::StringRef(recipe.name).split('.').first;
    const Recipe &stored = recipes.emplace_back(std::move(recipe));
    byName[stored.name] = &stored;
  }

  std::deque<Recipe> recipes;
  llvm::StringMap<const Recipe *> byName;
};

} // namespace

static Registry &registry() {
  static Registry instance;
  return instance;
}

llvm::ArrayRef<llvm::StringLiteral> accompanyingOps() {
  static constexpr llvm::StringLiteral names[] = {
      "arith.constant", "func.return",   "scf.condition",    "scf.yield",
      "tensor.empty",   "tosa.const",    "tosa.const_shape", "tosa.variable",
      "tosa.yield",     "ttir.constant", "ub.poison",        "ub.unreachable"};
  return names;
}

Recipe elementwiseRecipe(llvm::StringRef name, unsigned operands, TypeSet types,
                         ContainerSet containers) {
  return {.name = name.str(),
          .build =
              [operands](Draft &draft) {
                draft.addResultLikeLead(draft.type());
                draft.emit(peersOf(draft, operands));
              },
          .usualTypes = types,
          .containers = containers,
          .slots = operands,
          .peers = operands,
          .isElementwise = true};
}

static llvm::StringRef faultOf(const Recipe &recipe) {
  if (findRecipe(recipe.name))
    return "the op already has one";
  if (!llvm::StringRef(recipe.name).contains('.'))
    return "the name must be 'dialect.op'";
  if (!recipe.build)
    return "it has no build function";
  if (recipe.peers < 1 || recipe.peers > recipe.slots ||
      recipe.slots > Step::maxSlots)
    return "it must have 1 <= peers <= slots <= 3";
  if (recipe.minRank > recipe.maxRank || !recipe.containers ||
      !(recipe.usualTypes | recipe.widerTypes))
    return "no type fits its lead operand";
  return "";
}

llvm::Error registerRecipe(Recipe recipe) {
  if (llvm::StringRef fault = faultOf(recipe); !fault.empty())
    return llvm::createStringError("cannot register a recipe for '" +
                                   recipe.name + "': " + fault);
  if (recipe.converts && !recipe.resultTypes)
    recipe.resultTypes = types::all;
  registry().add(std::move(recipe));
  return llvm::Error::success();
}

const Recipe *findRecipe(llvm::StringRef opName) {
  return registry().byName.lookup(opName);
}

std::vector<const Recipe *> allRecipes() {
  std::vector<const Recipe *> recipes;
  for (const Recipe &recipe : registry().recipes)
    recipes.push_back(&recipe);
  return recipes;
}

} // namespace foldcheck::generators
