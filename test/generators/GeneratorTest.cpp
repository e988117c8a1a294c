#include "Support.h"

#include <foldcheck/generators/RapidCheck.h>
#include <foldcheck/generators/Recipe.h>
#include <foldcheck/generators/Selection.h>
#include <foldcheck/generators/Skeleton.h>
#include <foldcheck/oracle/Freedom.h>

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

#include <set>

namespace foldcheck::generators {

TEST(Generator, CasesVerifyAreDefinedAndReachEveryOp) {
  Generator generator = makeGenerator();
  std::optional<TestContext> context;
  std::set<std::string> present;
  unsigned count = turns(20'000), defined = 0, tosaOps = 0, specifiedOps = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    if (seed % 5000 == 0)
      context.emplace();
    Module module = generateCase(generator, *context, seed);
    ASSERT_TRUE(verifies(*module)) << "seed " << seed << '\n'
                                   << textOf(*module);
    if (seed % 8 == 0)
      ASSERT_TRUE(context->parse(textOf(*module))) << "seed " << seed << '\n'
                                                   << textOf(*module);
    if (!runPinned(*module))
      continue;
    ++defined;
    module->walk([&](mlir::Operation *op) {
      present.insert(op->getName().getStringRef().str());
      if (op->getName().getDialectNamespace() == "tosa" &&
          !isConstantLike(op)) {
        ++tosaOps;
        specifiedOps += oracle::isInSpecification(op);
      }
    });
  }
  llvm::outs() << defined << " of " << count << " cases are defined; "
               << specifiedOps << " of " << tosaOps
               << " TOSA ops are within TOSA 1.0\n";
  EXPECT_GE(defined, count * 0.9);
  EXPECT_LT(defined, count) << "a few must be undefined on purpose";
  EXPECT_GT(specifiedOps, tosaOps * 0.5);
  EXPECT_LT(specifiedOps, tosaOps * 0.9);
  // Variants share their turns. Each is reached in the test of ops alone.
  for (const Recipe *recipe : allRecipes())
    if (llvm::any_of(recipe->variants, [&](const std::string &name) {
          return present.contains(name);
        })) {
      present.insert(recipe->name);
      present.insert(recipe->variants.begin(), recipe->variants.end());
    }
  for (llvm::StringRef op : generatedOps())
    EXPECT_TRUE(present.contains(op.str()))
        << op.str() << " is in no defined case";
}

// Their parsers refuse some types that their verifiers let through.
TEST(Generator, AggregatesParseAgain) {
  TestContext context;
  Generator generator = makeGenerator(
      {.ops = {"spirv.CompositeConstruct", "spirv.CompositeInsert",
               "spirv.CompositeExtract", "spirv.IAddCarry", "llvm.insertvalue",
               "llvm.extractvalue"}});
  for (unsigned seed = 0; seed < turns(3000); ++seed) {
    std::string text = textOf(*generateCase(generator, context, seed));
    ASSERT_TRUE(context.parse(text)) << "seed " << seed << '\n' << text;
  }
}

TEST(Generator, EmptySlicesVerify) {
  TestContext context;
  Generator generator = makeGenerator({.ops = {"tensor.extract_slice"}});
  for (unsigned seed = 0; seed < turns(10'000); ++seed) {
    Module module = generateCase(generator, context, seed);
    ASSERT_TRUE(verifies(*module)) << "seed " << seed << '\n'
                                   << textOf(*module);
  }
}

TEST(Generator, GeneratesWhatTheOracleInterprets) {
  std::vector<llvm::StringRef> interpreted = oracle::interpretedOps(),
                               generated = generatedOps();
  for (llvm::StringRef op : interpreted)
    EXPECT_TRUE(llvm::is_contained(generated, op))
        << op.str() << " has no recipe";
  for (llvm::StringRef op : generated)
    EXPECT_TRUE(llvm::is_contained(interpreted, op))
        << op.str() << " has no meaning";
}

TEST(Generator, EachOpAloneIsMostlyDefinedAndExactInSize) {
  TestContext context;
  for (llvm::StringRef name : makeGenerator().ops()) {
    Generator generator = makeGenerator({.ops = {name.str()}, .graphSize = 3});
    unsigned count = turns(60, allRecipes().size()), defined = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
      Module module = generateCase(generator, context, seed);
      ASSERT_TRUE(verifies(*module)) << textOf(*module);
      std::vector<mlir::Operation *> ops = countedOps(*module);
      ASSERT_EQ(ops.size(), 3U) << textOf(*module);
      for (mlir::Operation *op : ops)
        ASSERT_EQ(op->getName().getStringRef(), name);
      defined += static_cast<bool>(runPinned(*module));
    }
    EXPECT_GE(defined, count * 0.8) << name.str();
  }
}

TEST(Generator, SameChoicesGiveTheSameCase) {
  Generator generator = makeGenerator();
  TestContext first, second;
  for (unsigned seed = 0; seed < 500; ++seed) {
    std::string text = textOf(*generateCase(generator, first, seed));
    EXPECT_EQ(text, textOf(*generateCase(generator, first, seed)));
    EXPECT_EQ(text, textOf(*generateCase(makeGenerator(), second, seed)));
  }
}

TEST(Generator, HonoursSizeAndConstantsOnly) {
  TestContext context;
  for (unsigned size : {1, 8, 300}) {
    Generator generator =
        makeGenerator({.graphSize = size, .constantsOnly = true});
    for (unsigned seed = 0; seed < turns(2400 / (size + 2), size + 2); ++seed) {
      Module module = generateCase(generator, context, seed);
      ASSERT_TRUE(verifies(*module)) << textOf(*module);
      ASSERT_EQ(countedOps(*module).size(), size) << textOf(*module);
      ASSERT_EQ(functionOf(*module).getNumArguments(), 0U) << textOf(*module);
    }
  }
}

TEST(Generator, NoOpNeedsAnArgumentAfterADynamicResult) {
  TestContext context;
  for (llvm::StringRef name : makeGenerator().ops()) {
    Generator generator = makeGenerator(
        {.ops = {"tensor.cast", name.str()}, .constantsOnly = true});
    for (unsigned seed = 0, count = turns(40, allRecipes().size());
         seed < count; ++seed) {
      Module module = generateCase(generator, context, seed);
      ASSERT_TRUE(verifies(*module)) << textOf(*module);
      ASSERT_EQ(functionOf(*module).getNumArguments(), 0U) << textOf(*module);
    }
  }
}

TEST(Generator, HonoursTypes) {
  TestContext context;
  Generator generator = makeGenerator(
      {.ops = {"tosa.add", "tosa.cast", "arith.muli", "arith.extf", "math.sin"},
       .types = {"i5", "bf16"}});
  EXPECT_FALSE(llvm::is_contained(generator.ops(), "arith.extf"));
  std::set<std::string> seen;
  for (unsigned seed = 0; seed < 500; ++seed)
    generateCase(generator, context, seed)->walk([&](mlir::Operation *op) {
      for (mlir::Type type : op->getResultTypes())
        seen.insert(DataType::of(type)->str());
    });
  EXPECT_EQ(seen, (std::set<std::string>{"bf16", "i5"}));
}

TEST(Generator, NamesTheFaultInItsOptions) {
  const std::pair<GeneratorOptions, const char *> cases[] = {
      {{.ops = {"tosa.nothing"}}, "'tosa.nothing'"},
      {{.ops = {"tos"}}, "'tos'"},
      {{.types = {"i65"}}, "'i65'"},
      {{.ops = {"math.sin"}, .types = {"i8"}}, "takes the selected types"},
      {{.ops = {"tosa.const"}}, "only supply operands"},
  };
  for (const auto &[options, expected] : cases) {
    llvm::Expected<Generator> generator = Generator::create(options);
    ASSERT_FALSE(generator) << expected;
    EXPECT_NE(llvm::toString(generator.takeError()).find(expected),
              std::string::npos)
        << expected;
  }
}

/// How many of 2000 cases of these ops hold an op that is accepted.
static unsigned
countCasesWith(std::vector<std::string> ops,
               llvm::function_ref<bool(mlir::Operation *)> accept) {
  TestContext context;
  Generator generator = makeGenerator({.ops = std::move(ops)});
  unsigned count = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    Module module = generateCase(generator, context, seed);
    count += llvm::any_of(countedOps(*module), accept);
  }
  return count;
}

TEST(Generator, ChainsAndCoincidencesAreCommon) {
  auto returnsToStart = [](mlir::Operation *op) {
    mlir::Operation *producer = op->getOperand(0).getDefiningOp();
    return producer && producer->getName() == op->getName() &&
           producer->getOperand(0).getType() == op->getResult(0).getType() &&
           producer->getResult(0).getType() != op->getResult(0).getType();
  };
  for (const char *op :
       {"tosa.cast", "ttir.typecast", "tosa.reshape", "tosa.transpose"})
    EXPECT_GT(countCasesWith({op}, returnsToStart), 100U) << op;

  EXPECT_GT(countCasesWith(
                {"math.sin", "math.cos", "scf.if"},
                [](mlir::Operation *op) {
                  return llvm::isa<mlir::math::CosOp>(op) &&
                         llvm::any_of(
                             op->getOperand(0).getUsers(),
                             [&](mlir::Operation *other) {
                               return llvm::isa<mlir::math::SinOp>(other) &&
                                      other->getBlock() != op->getBlock();
                             });
                }),
            10U);
}

TEST(Generator, ShortLoopsHaveBoundsOfEveryKind) {
  TestContext context;
  Generator generator = makeGenerator(
      {.ops = {"scf.for"}, .types = {"i32"}, .constantsOnly = true});
  unsigned negative = 0, huge = 0, reversed = 0, farApart = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    Module module = generateCase(generator, context, seed);
    auto outcome = runPinned(*module, {{.loopSteps = 5000}});
    ASSERT_TRUE(outcome) << textOf(*module);
    module->walk([&](mlir::scf::ForOp loop) {
      int64_t from = *mlir::getConstantIntValue(loop.getLowerBound()),
              to = *mlir::getConstantIntValue(loop.getUpperBound());
      if (loop.getUnsignedCmp())
        return;
      negative += from < to && to < 0;
      huge += from < to && from > 1 << 30;
      reversed += from > to;
      farApart += to - from > 1 << 20;
    });
  }
  for (unsigned count : {negative, huge, reversed, farApart})
    EXPECT_GE(count, 10U);
}

TEST(Skeleton, ATwinFeedsTheSecondSlotAndOtherLinksStay) {
  Generator generator = makeGenerator({.ops = {"arith.addi", "arith.muli"}});
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Choices choices(seed);
    SkeletonDrawer drawer(generator.selection(), choices);
    Skeleton steps = {drawer.drawStep(1), drawer.drawStep(0),
                      drawer.drawStep(0), drawer.drawStep(0)};
    steps[2].slots[0] = {Source::Result, 2};
    steps[3].slots = {{{Source::Result, 1}, {Source::Result, 2}}};
    drawer.insertTwin(steps, 2);

    ASSERT_EQ(steps.size(), 5U);
    EXPECT_EQ(steps[2].recipe, 1);
    EXPECT_EQ(steps[2].attributeSeed, steps[0].attributeSeed);
    EXPECT_NE(steps[2].valueSeed, steps[0].valueSeed);
    auto producerOf = [&](unsigned step, unsigned slot) {
      EXPECT_EQ(steps[step].slots[slot].source, Source::Result);
      return step - steps[step].slots[slot].back;
    };
    EXPECT_EQ(producerOf(3, 0), 0U);
    EXPECT_EQ(producerOf(3, 1), 2U);
    EXPECT_EQ(producerOf(4, 0), 3U);
    EXPECT_EQ(producerOf(4, 1), 1U);
  }
}

TEST(Generator, SizesCrossTheThresholdsWithEveryTail) {
  TestContext context;
  Generator generator = makeGenerator({.ops = {"tosa.abs"}, .graphSize = 1});
  std::set<int64_t> sizes;
  for (unsigned seed = 0; seed < 15'000; ++seed) {
    Module module = generateCase(generator, context, seed);
    auto type =
        llvm::cast<mlir::ShapedType>(functionOf(*module).getResultTypes()[0]);
    if (type.hasStaticShape())
      sizes.insert(type.getNumElements());
  }
  for (int64_t size = 1; size <= 32; ++size)
    EXPECT_TRUE(sizes.contains(size)) << size;
  for (int64_t size : {63, 64, 65, 127, 128, 129})
    EXPECT_TRUE(sizes.contains(size)) << size;
}

TEST(Tapes, AreLongEnoughAtEverySize) {
  TestContext context;
  Generator generator = makeGenerator({.graphSize = 8});
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Tape tape = tapes()(rc::Random({seed, 0, 0, 0}), /*size=*/0).value();
    Choices choices = Choices::fromTape(tape);
    EXPECT_TRUE(verifies(*generator.generate(context, choices)));
    EXPECT_TRUE(choices.percent(100)) << "the tape ran out";
  }
}

TEST(Tapes, ShrinkToSmallValidCasesInBoundedSteps) {
  TestContext context;
  Generator generator = makeGenerator();
  for (uint64_t seed = 0; seed < turns(5, 1000); ++seed) {
    unsigned runs = 0;
    size_t smallest = 0;
    auto fails = [&](const Tape &tape) {
      ++runs;
      Choices choices = Choices::fromTape(tape);
      Module module = generator.generate(context, choices);
      EXPECT_TRUE(verifies(*module)) << textOf(*module);
      size_t size = countedOps(*module).size();
      smallest = size > 1 ? size : smallest;
      return size > 1;
    };
    rc::Shrinkable<Tape> start = tapes()(rc::Random({seed, 0, 0, 0}));
    if (!fails(start.value()))
      continue;
    Tape least = rc::shrinkable::findLocalMin(start, fails).first;
    EXPECT_EQ(smallest, 2U);
    EXPECT_LT(runs, 1100U);
    EXPECT_GT(llvm::count(least, 0), std::ssize(least) - 20);
  }
}

} // namespace foldcheck::generators
