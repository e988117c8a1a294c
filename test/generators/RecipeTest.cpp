// A registered recipe stays for the whole process, so this is a program of its
// own.

#include "Support.h"

#include <foldcheck/generators/recipes/ControlFlow.h>

namespace foldcheck::generators {

TEST(Recipes, CanBeRegisteredForUnregisteredOps) {
  Recipe recipe =
      elementwiseRecipe("toy.blend", 2, types::f32, containers::tensor);
  ASSERT_FALSE(registerRecipe(recipe));
  EXPECT_NE(llvm::toString(registerRecipe(recipe)).find("already"),
            std::string::npos);
  EXPECT_NE(llvm::toString(registerRecipe({.name = "toy.empty"})).find("build"),
            std::string::npos);

  TestContext context;
  Module module =
      generateCase(makeGenerator({.ops = {"toy"}, .graphSize = 2}), context, 1);
  EXPECT_TRUE(verifies(*module));
  ASSERT_EQ(countedOps(*module).size(), 2U);
  EXPECT_EQ(countedOps(*module)[1]->getName().getStringRef(), "toy.blend");
}

TEST(Recipes, ADialectOfOnesOwnCanHaveRegions) {
  Recipes dialect{.companions = {"own.yield"}};
  dialect.add(arithRecipe("own.neg", "own", 1, types::i32));
  dialect.add(conditionalRecipe("own.if", [](StepBuilder &step) {
    buildConditional(step, {.yieldOp = "own.yield"});
  }));
  ASSERT_FALSE(registerRecipes(std::move(dialect)));
  EXPECT_TRUE(llvm::is_contained(generatedOps(), "own.yield"));

  TestContext context;
  Generator generator = makeGenerator({.ops = {"own"}, .graphSize = 3});
  unsigned nested = 0;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    Module module = generateCase(generator, context, seed);
    ASSERT_TRUE(verifies(*module)) << textOf(*module);
    for (mlir::Operation *op : countedOps(*module))
      nested += op->getParentOp()->getName().getStringRef() == "own.if";
  }
  EXPECT_GT(nested, 5U);
}

} // namespace foldcheck::generators
