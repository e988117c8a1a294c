#include "Support.h"

#include <foldcheck/generators/Sweep.h>

#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <set>

namespace foldcheck::generators {

TEST(Sweep, EveryTargetBuildsValidDefinedCases) {
  TestContext context;
  Generator generator = makeGenerator(
      {.types = {"i1", "i3", "i8", "ui4", "i16", "f4E2M1FN", "f8E5M2", "f32"}});
  std::vector<SweepTarget> targets = sweepTargets(generator, {}, context);
  EXPECT_GT(targets.size(), 500U);
  for (const SweepTarget &target : targets)
    for (SweepForm form : target.forms) {
      SCOPED_TRACE(target.description + " as " + nameOf(form).str());
      EXPECT_LE(inputCount(target, form), 65536U);
      uint64_t end = inputCount(target, form) / 2 + 1,
               begin = end - std::min<uint64_t>(end, 5);
      SweepCase sweep =
          buildSweepCase(generator, target, form, begin, end, context);
      ASSERT_EQ(sweep.included + sweep.undefined + sweep.unsupported,
                end - begin);
      ASSERT_EQ(static_cast<bool>(sweep.module), sweep.included > 0);
      if (!sweep.module)
        continue;
      ASSERT_TRUE(verifies(*sweep.module) && runPinned(*sweep.module))
          << textOf(*sweep.module);
      ASSERT_EQ(sweep.countFolded(*sweep.module), 0U);
    }
}

TEST(Sweep, HoldsEachDefinedInputAndCountsTheRest) {
  TestContext context;
  Generator generator =
      makeGenerator({.ops = {"arith.floordivsi"}, .types = {"i6"}});
  std::vector<SweepTarget> targets = sweepTargets(generator, {}, context);
  ASSERT_EQ(targets.size(), 1U);
  ASSERT_EQ(targets[0].forms.size(), 6U);
  for (SweepForm form : targets[0].forms) {
    std::set<std::pair<uint64_t, uint64_t>> pairs;
    auto observe = [&](mlir::Operation *,
                       llvm::ArrayRef<oracle::Tensor> operands,
                       llvm::MutableArrayRef<oracle::Tensor>) {
      for (int64_t index = 0;
           operands.size() == 2 && index < operands[0].size(); ++index)
        pairs.emplace(operands[0][index].bits, operands[1][index].bits);
    };
    uint64_t included = 0, undefined = 0;
    for (uint64_t batch = 0; batch < batchCount(targets[0], form); ++batch) {
      SweepCase sweep =
          buildSweepCase(generator, targets[0], form, batch, context);
      included += sweep.included;
      undefined += sweep.undefined;
      ASSERT_TRUE(runPinned(*sweep.module, {.observer = observe}));
    }
    // Each dividend over zero, and the minimum over -1.
    bool isDiagonal = form == SweepForm::SameArgument;
    EXPECT_EQ(undefined, isDiagonal ? 1U : 65U) << nameOf(form).str();
    EXPECT_EQ(included, isDiagonal ? 63U : 4096U - 65U);
    EXPECT_EQ(pairs.size(), included);
  }
}

TEST(Sweep, EnumeratesAttributesAndTypes) {
  const std::tuple<const char *, std::vector<std::string>, bool, size_t>
      cases[] = {
          {"arith.cmpi", {"i8", "i16"}, false, 10},
          {"arith.cmpf", {"f8E5M2"}, false, 16},
          {"arith.addi", {"i8"}, false, 4},
          {"arith.truncf", {"f16", "f8E5M2", "f32"}, false, 6},
          {"tosa.cast", {"i8", "f16", "i32"}, false, 6},
          {"math.sin", {"f32"}, false, 0},
          {"math.sin", {"f32"}, true, 1},
      };
  TestContext context;
  for (const auto &[op, types, includesF32, count] : cases)
    EXPECT_EQ(sweepTargets(makeGenerator({.ops = {op}, .types = types}),
                           {includesF32}, context)
                  .size(),
              count)
        << op;
}

TEST(Sweep, TellsFoldedInputsFromDeclinedOnes) {
  TestContext context;
  Generator generator = makeGenerator({.ops = {"arith.ori"}, .types = {"i4"}});
  SweepTarget target = sweepTargets(generator, {}, context).front();
  SweepCase sweep = buildSweepCase(generator, target, SweepForm::ArgumentLeft,
                                   /*batch=*/0, context);
  Module folded = sweep.module->clone();
  ASSERT_TRUE(mlir::succeeded(
      mlir::applyPatternsGreedily(*folded, mlir::RewritePatternSet(&context))));
  // MLIR folds x | 0 and x | -1.
  EXPECT_EQ(sweep.included, 256U);
  EXPECT_EQ(sweep.countFolded(*folded), 32U);
}

} // namespace foldcheck::generators
