// The properties can fail: each of these wrong folders breaks one.

#include <foldcheck/harness/Property.h>
#include <foldcheck/planted/Planted.h>

using namespace foldcheck;

namespace {

testing::AssertionResult plantedIsSound(llvm::StringRef name,
                                        llvm::StringRef more = "") {
  planted::registerPlantedPass();
  harness::TesterOptions options{
      .pipeline = ("planted{fault=" + name + more + "}").str()};
  for (const planted::Fault &fault : planted::listFaults())
    if (fault.name == name)
      for (llvm::StringRef op : llvm::split(fault.ops, ','))
        options.generator.ops.push_back(op.str());
  // A wrong folder fails long before this, and a mended one need not run long.
  return harness::foldsAreSound(options, {name.str()},
                                more.empty() ? 50'000 : 500);
}

struct WrongFolder : testing::TestWithParam<const char *> {};

TEST_P(WrongFolder, IsCaughtAndItsMendPasses) {
  testing::AssertionResult result = plantedIsSound(GetParam());
  EXPECT_FALSE(result);
  llvm::StringRef message = result.message();
  EXPECT_TRUE(message.contains("// verdict: wrong") ||
              message.contains("// verdict: invalid-ir"))
      << message.str();
  EXPECT_TRUE(message.contains("\nfunc.func @f(")) << message.str();
  EXPECT_TRUE(plantedIsSound(GetParam(), " mended=true"));
}

INSTANTIATE_TEST_SUITE_P(Planted, WrongFolder,
                         testing::Values("mul-shift-unrounded",
                                         "cast-truncates", "true-sign-extended",
                                         "zip-without-broadcast",
                                         "negate-twice-i8",
                                         "fuse-across-regions",
                                         "lossy-typecast-pair"));

TEST(Property, FailsWhenNothingIsChecked) {
  testing::AssertionResult result =
      harness::foldsAreSound({.pipeline = "strip-debuginfo"}, {}, 50);
  EXPECT_STREQ(result.message(), "no case was both rewritten and judged");
}

TEST(Property, FailsWhenAPatternNeverFires) {
  planted::registerPlantedPass();
  testing::AssertionResult result =
      harness::foldsAreSound({.pipeline = "planted{fault=cast-truncates}",
                              .generator = {.ops = {"arith.addi"}}},
                             {"cast-truncates"}, 5);
  EXPECT_STREQ(result.message(), "never fired: cast-truncates");
}

} // namespace
