// A registered recipe stays for the whole process, so this is a program of its
// own.

#include "Support.h"

#include <foldcheck/generators/Recipe.h>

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

} // namespace foldcheck::generators
