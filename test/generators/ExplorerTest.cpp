#include "Support.h"

#include <foldcheck/generators/Explorer.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/xxhash.h"

#include <deque>
#include <set>

namespace foldcheck::generators {

/// What a made-up subject does with a case: its feedback and rewrite.
using Reaction = std::pair<Feedback, uint64_t>;

/// Feedback comes late, as it does from worker processes.
static void
explore(const Generator &generator, unsigned count,
        llvm::function_ref<Reaction(mlir::ModuleOp, unsigned number)> subject) {
  TestContext context;
  Explorer explorer(generator, /*seed=*/5);
  std::deque<std::pair<Plan, Reaction>> pending;
  for (unsigned number = 0; number < count; ++number) {
    Plan plan = explorer.next();
    Module module = buildCase(generator, plan, context);
    ASSERT_TRUE(verifies(*module)) << textOf(*module);
    pending.emplace_back(plan, subject(*module, number));
    if (pending.size() > 200) {
      auto [earlier, reaction] = pending.front();
      explorer.report(earlier, reaction.first, reaction.second);
      pending.pop_front();
    }
  }
}

static bool hasChain(mlir::ModuleOp module, llvm::StringRef producer,
                     llvm::StringRef consumer) {
  return llvm::any_of(countedOps(module), [&](mlir::Operation *op) {
    return op->getName().getStringRef() == producer &&
           llvm::any_of(op->getUsers(), [&](mlir::Operation *user) {
             return user->getName().getStringRef() == consumer;
           });
  });
}

TEST(Explorer, SpendsTheRunOnRareRewritesBesideCommonOnes) {
  // Few enough ops that the survey is sure to meet the pair before the count.
  Generator generator = makeGenerator({.ops = {"math"}});
  auto countLatePairs = [&](Feedback onPair) {
    unsigned pairs = 0;
    std::set<std::string> lateOps;
    explore(generator, 12'000,
            [&](mlir::ModuleOp module, unsigned number) -> Reaction {
              bool isLate = number >= 8000;
              uint64_t rewrite = 0;
              for (mlir::Operation *op : countedOps(module)) {
                rewrite += llvm::xxh3_64bits(op->getName().getStringRef());
                if (isLate)
                  lateOps.insert(op->getName().getStringRef().str());
              }
              // Any case of constants is folded, each in its own way.
              if (functionOf(module).getNumArguments() == 0)
                return {Feedback::Rewritten, rewrite};
              if (!hasChain(module, "math.exp", "math.log"))
                return {Feedback::LeftAlone, 0};
              pairs += isLate;
              return {onPair, 100};
            });
    EXPECT_EQ(lateOps.size(), generator.ops().size());
    return pairs;
  };
  unsigned unheeded = countLatePairs(Feedback::LeftAlone);
  EXPECT_GT(countLatePairs(Feedback::Rewritten), 20 + 5 * unheeded);
}

TEST(Explorer, ReturnsToACauseThatSeldomFires) {
  Generator generator = makeGenerator({.ops = {"tosa"}});
  // Every case is rewritten alike, so that only the causes tell them apart.
  auto countSuccessors = [&](bool tellsCauses) {
    Explorer explorer(generator, /*seed=*/5);
    std::optional<uint16_t> rare;
    unsigned successors = 0;
    for (unsigned number = 0; number < 6000; ++number) {
      Plan plan = explorer.next();
      Firing firing{.cause = 2};
      if (!rare && number >= 3000 && plan.stepCount == 1) {
        rare = plan.steps[0].recipe;
        firing.cause = 4;
      }
      successors += plan.stepCount == 1 && plan.steps[0].recipe == rare;
      explorer.report(plan, Feedback::Rewritten, 1,
                      llvm::ArrayRef(firing).take_front(tellsCauses));
    }
    return successors;
  };
  EXPECT_GT(countSuccessors(true), 3 * countSuccessors(false));
}

TEST(Explorer, SpendsMoreOnACauseThatHasShownAFault) {
  Generator generator = makeGenerator({.ops = {"math"}});
  auto countTurns = [&](Firing::Outcome first) {
    Explorer explorer(generator, /*seed=*/5);
    unsigned turns = 0;
    for (unsigned number = 0; number < 8000; ++number) {
      Plan plan = explorer.next();
      Firing firing{.cause = plan.steps[0].recipe};
      if (plan.stepCount == 1 && firing.cause == 3 && turns++ == 0)
        firing.outcome = first;
      explorer.report(plan, Feedback::Rewritten, 1,
                      llvm::ArrayRef(firing).take_front(plan.stepCount == 1));
    }
    return turns;
  };
  EXPECT_GT(2 * countTurns(Firing::NewFault), 3 * countTurns(Firing::Sound));
}

TEST(Explorer, OffersACauseThatSeldomComesBackForReview) {
  Explorer explorer(makeGenerator({.ops = {"math"}}), /*seed=*/5);
  uint64_t seedOfRare = 0;
  for (unsigned number = 0; number < 3000; ++number) {
    Plan plan = explorer.next();
    llvm::SmallVector<Firing> firings = {{.cause = 2}};
    if (number >= 100 && !seedOfRare && plan.valueSet == 0) {
      firings.push_back({.cause = 4});
      seedOfRare = plan.seed;
    }
    explorer.report(plan, Feedback::Rewritten, 1, firings);
  }
  Rarity rarity = explorer.takeRarity().value_or(Rarity());
  EXPECT_EQ(rarity.cause, 4U);
  EXPECT_EQ(rarity.plan.seed, seedOfRare);
  EXPECT_FALSE(explorer.takeRarity());
}

TEST(Explorer, FollowsAPatternAsFarAsItLooks) {
  Generator generator = makeGenerator({.ops = {"math"}});
  const llvm::StringRef chain[] = {"math.tan", "math.erf", "math.cbrt",
                                   "math.log10"};
  auto countMatches = [&](bool tellsDepth) {
    TestContext context;
    Explorer explorer(generator, /*seed=*/5);
    unsigned matches = 0;
    for (unsigned number = 0; number < 5000; ++number) {
      Plan plan = explorer.next();
      Module module = buildCase(generator, plan, context);
      for (mlir::Operation *op : countedOps(*module)) {
        unsigned depth = 0;
        for (; depth < std::size(chain) && op &&
               op->getName().getStringRef() == chain[depth];
             ++depth)
          op = op->getOperand(0).getDefiningOp();
        matches += depth == std::size(chain);
        if (depth > 0 && tellsDepth)
          explorer.report(plan, {2, "Unnamed", chain[0], depth});
      }
      explorer.report(plan, Feedback::LeftAlone, 0);
    }
    return matches;
  };
  EXPECT_EQ(countMatches(false), 0U);
  EXPECT_GT(countMatches(true), 0U);
}

TEST(Explorer, GivesAGraphOfConstantsSeveralSetsOfValuesInAnyOrder) {
  Generator generator =
      makeGenerator({.ops = {"arith"}, .graphSize = 6, .constantsOnly = true});
  TestContext context;
  Explorer explorer(generator, /*seed=*/5);
  CaseBuilder builder(generator);
  std::set<uint64_t> graphs;
  std::set<std::string> texts;
  for (unsigned number = 0; number < 300; ++number) {
    Plan plan = explorer.next();
    Module module = builder.build(plan, context);
    ASSERT_TRUE(verifies(*module)) << textOf(*module);
    EXPECT_EQ(textOf(*module), textOf(*buildCase(generator, plan, context)));
    graphs.insert(plan.seed);
    texts.insert(textOf(*module));
  }
  EXPECT_LT(graphs.size(), 100U);
  EXPECT_GT(texts.size(), 270U);
}

TEST(Explorer, PutsSlicesBackWhereALoopCarriesThem) {
  unsigned roundTrips = 0;
  explore(makeGenerator({.ops = {"scf", "tensor"}}), 3000,
          [&](mlir::ModuleOp module, unsigned) -> Reaction {
            for (mlir::Operation *op : countedOps(module))
              if (op->getName().getStringRef() == "tensor.insert_slice" &&
                  op->getParentOp()->getName().getStringRef() == "scf.for")
                if (mlir::Operation *part = op->getOperand(0).getDefiningOp())
                  roundTrips += part->getName().getStringRef() ==
                                    "tensor.extract_slice" &&
                                part->getOperand(0) == op->getOperand(1);
            return {Feedback::LeftAlone, 0};
          });
  EXPECT_GT(roundTrips, 0U);
}

TEST(Explorer, BacksOffFromCrashesButNotFromTheirOps) {
  auto countLate = [](Feedback onResource) {
    std::pair<unsigned, unsigned> slices;
    explore(makeGenerator({.ops = {"tosa.slice", "tosa.abs", "tosa.add"}}),
            8000, [&](mlir::ModuleOp module, unsigned number) -> Reaction {
              for (mlir::Operation *op : countedOps(module)) {
                if (!llvm::isa<mlir::tosa::SliceOp>(op))
                  continue;
                mlir::DenseResourceElementsAttr resource;
                bool crashes = mlir::matchPattern(op->getOperand(0),
                                                  mlir::m_Constant(&resource));
                (crashes ? slices.first : slices.second) += number >= 2000;
                return {crashes ? onResource : Feedback::LeftAlone, 0};
              }
              return {Feedback::LeftAlone, 0};
            });
    return slices;
  };
  auto [unheeded, others] = countLate(Feedback::LeftAlone);
  auto [crashes, othersAfterCrashes] = countLate(Feedback::OldCrash);
  EXPECT_LT(crashes * 8, unheeded);
  EXPECT_GT(othersAfterCrashes * 2, others);
}

TEST(Explorer, IsDeterministicAndHonoursTheSize) {
  for (unsigned size : {2, 11}) {
    Generator generator = makeGenerator({.graphSize = size});
    std::vector<std::string> runs[2];
    for (std::vector<std::string> &texts : runs)
      explore(generator, 500,
              [&](mlir::ModuleOp module, unsigned number) -> Reaction {
                EXPECT_EQ(countedOps(module).size(), size);
                texts.push_back(textOf(module));
                return {static_cast<Feedback>(number % 5), number % 7};
              });
    EXPECT_TRUE(runs[0] == runs[1]);
  }
}

TEST(Explorer, StreamsDoNotOverlap) {
  Generator generator = makeGenerator();
  std::set<std::pair<uint32_t, uint32_t>> seeds;
  for (unsigned stream = 0; stream < 3; ++stream) {
    Explorer explorer(generator, /*seed=*/1, stream, /*streamCount=*/3);
    for (int count = 0; count < 1000; ++count) {
      Plan plan = explorer.next();
      const Step &first = plan.steps[0];
      EXPECT_EQ(seeds.emplace(first.typeSeed, first.valueSeed).second,
                plan.valueSet == 0);
    }
  }
}

} // namespace foldcheck::generators
