#include "Semantics.h"
#include "Tiny.h"

#include <foldcheck/harness/Property.h>

using foldcheck::harness::foldsAreSound;

struct TinyFolds : testing::Test {
  static void SetUpTestSuite() {
    mlir::DialectRegistry dialects;
    tiny::registerDialect(dialects);
    foldcheck::addDialects(dialects);
    tiny::registerFoldPass();
    ASSERT_EQ(toString(foldcheck::defineOps(tinyOps())), "");
  }
};

TEST_F(TinyFolds, DistanceIsRight) {
  EXPECT_TRUE(foldsAreSound(
      {.pipeline = "tiny-fold", .generator = {.ops = {"tiny.distance"}}}));
}

// A test of your own would expect success, and fail with this message.
TEST_F(TinyFolds, AverageIsCaught) {
  testing::AssertionResult result = foldsAreSound(
      {.pipeline = "tiny-fold", .generator = {.ops = {"tiny.average"}}});
  ASSERT_FALSE(result);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "wrong fold of tiny.average",
                      result.message());
}
