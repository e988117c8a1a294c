#include "Recipe.h"

#include "recipes/Families.h"

#include "llvm/ADT/StringSet.h"

#include <deque>

namespace foldcheck::generators {

#define FOLDCHECK_DIALECT(Name) void add##Name##Recipes(Recipes &recipes);
#define FOLDCHECK_UNGENERATED_DIALECT(Name)
#include <foldcheck/oracle/Dialects.def>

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

namespace {

struct RecipeBook {
  RecipeBook() {
#define FOLDCHECK_DIALECT(Name) addDialect(add##Name##Recipes);
#define FOLDCHECK_UNGENERATED_DIALECT(Name)
#include <foldcheck/oracle/Dialects.def>
  }

  void addDialect(void (*fill)(Recipes &)) {
    Recipes dialect;
    fill(dialect);
    if (llvm::Error error = add(std::move(dialect)))
      llvm::reportFatalInternalError(std::move(error));
  }

  llvm::Error add(Recipes dialect) {
    for (Recipe &recipe : dialect.ops) {
      llvm::StringRef fault = byName.contains(recipe.name)
                                  ? "the op already has one"
                                  : faultOf(recipe);
      if (!fault.empty())
        return llvm::createStringError("cannot register a recipe for '" +
                                       recipe.name + "': " + fault);
      if (recipe.converts && !recipe.resultTypes)
        recipe.resultTypes = types::all;
      if (recipe.family.empty())
        recipe.family = llvm::StringRef(recipe.name).split('.').first;
      const Recipe &stored = recipes.emplace_back(std::move(recipe));
      byName[stored.name] = &stored;
      for (const std::string &variant : stored.variants)
        byName[variant] = &stored;
    }
    for (const std::string &name : dialect.companions)
      companions.insert(name);
    if (!shapeType)
      shapeType = dialect.shapeType;
    return llvm::Error::success();
  }

  std::deque<Recipe> recipes;
  llvm::StringMap<const Recipe *> byName;
  llvm::StringSet<> companions;
  decltype(Recipes::shapeType) shapeType = nullptr;
};

} // namespace

static RecipeBook &recipeBook() {
  static RecipeBook instance;
  return instance;
}

llvm::Error registerRecipes(Recipes recipes) {
  return recipeBook().add(std::move(recipes));
}

llvm::Error registerRecipe(Recipe recipe) {
  return registerRecipes({.ops = {std::move(recipe)}});
}

std::vector<llvm::StringRef> companionOps() {
  auto names = recipeBook().companions.keys();
  return {names.begin(), names.end()};
}

mlir::Type shapeType(mlir::MLIRContext *context, int64_t rank) {
  return recipeBook().shapeType(context, rank);
}

const Recipe *findRecipe(llvm::StringRef opName) {
  return recipeBook().byName.lookup(opName);
}

std::vector<const Recipe *> allRecipes() {
  std::vector<const Recipe *> recipes;
  for (const Recipe &recipe : recipeBook().recipes)
    recipes.push_back(&recipe);
  return recipes;
}

} // namespace foldcheck::generators
