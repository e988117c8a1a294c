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
      uint64_t cause = 2;
      if (!rare && number >= 3000 && plan.stepCount == 1) {
        rare = plan.steps[0].recipe;
        cause = 4;
      }
      successors += plan.stepCount == 1 && plan.steps[0].recipe == rare;
      explorer.report(plan, Feedback::Rewritten, 1,
                      llvm::ArrayRef(cause).take_front(tellsCauses));
    }
    return successors;
  };
  EXPECT_GT(countSuccessors(true), 3 * countSuccessors(false));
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
      Step first = explorer.next().steps[0];
      EXPECT_TRUE(seeds.emplace(first.typeSeed, first.valueSeed).second);
    }
  }
}

} // namespace foldcheck::generators
