#include <foldcheck/generators/Generator.h>
#include <foldcheck/harness/Extension.h>
#include <foldcheck/oracle/Interpreter.h>

#include <gtest/gtest.h>

using namespace foldcheck;

TEST(Extension, RefusesBadDefinitionsWhole) {
  oracle::Semantics constant{.meaning = constantIn("value")};
  generators::Recipe tooWide = sameTypeRecipe(4, generators::types::i8);
  const std::pair<OpDefinition, const char *> cases[] = {
      {{"add", constant}, "the name must be 'dialect.op'"},
      {{"arith.addi", constant}, "it already has a meaning"},
      {{"bad.add", {}, sameTypeRecipe(2, generators::types::i8)},
       "its semantics have no meaning"},
      {{"bad.add", constant, tooWide}, "slots <= 3"}};
  for (const auto &[definition, message] : cases)
    EXPECT_PRED_FORMAT2(testing::IsSubstring, message,
                        toString(defineOps({definition})));
  EXPECT_FALSE(oracle::isInterpreted("bad.add"));
  EXPECT_FALSE(llvm::is_contained(generators::generatedOps(), "bad.add"));
}
