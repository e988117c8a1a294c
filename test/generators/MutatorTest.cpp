#include "Support.h"

#include "../../generators/Retyping.h"

#include <foldcheck/generators/Mutator.h>

namespace foldcheck::generators {

TEST(Mutator, KeepsCasesValidPinnedAndMostlyDefined) {
  Generator generator = makeGenerator();
  unsigned count = 0, changed = 0, defined = 0;
  for (unsigned seed = 0; seed < turns(150, 20); ++seed) {
    TestContext context;
    Choices choices(seed);
    Module module = generator.generate(context, choices);
    std::string text = textOf(*module);
    for (int round = 0; round < 20; ++round, ++count) {
      module = round % 5 == 4
                   ? crossOver(*module, *generator.generate(context, choices),
                               choices)
                   : mutate(generator, *module, choices);
      std::string before = std::exchange(text, textOf(*module));
      ASSERT_TRUE(verifies(*module) && context.parse(text))
          << before << "\nbecame\n"
          << text;
      changed += text != before;
      defined += static_cast<bool>(runPinned(*module));
    }
    EXPECT_LE(countedOps(*module).size(), 24U);
  }
  EXPECT_GE(changed, count * 0.85);
  EXPECT_GE(defined, count * 0.85);
}

TEST(Mutator, ChangesTheOpsOfEveryDialect) {
  // How often a mutant has the dialect's ops of its parent, with other
  // attributes or types; and how often it has others.
  struct Counts {
    unsigned parents = 0, retuned = 0, regrown = 0;
  };
  auto outline = [](mlir::ModuleOp module, llvm::StringRef dialect) {
    std::pair<std::string, std::string> namesAndRest;
    functionOf(module).getBody().walk([&](mlir::Operation *op) {
      if (op->getName().getDialectNamespace() != dialect || isConstantLike(op))
        return;
      namesAndRest.first += op->getName().getStringRef();
      llvm::raw_string_ostream rest(namesAndRest.second);
      rest << op->getAttrDictionary()
           << mlir::FunctionType::get(op->getContext(), op->getOperandTypes(),
                                      op->getResultTypes());
      for (mlir::Block *block : op->getSuccessors())
        rest << block->computeBlockNumber();
    });
    return namesAndRest;
  };
  std::map<std::string, Counts> counts;
  TestContext context;
  Generator generator = makeGenerator();
  for (uint64_t seed = 0; seed < 4000; ++seed) {
    Choices choices(seed);
    Module parent = generator.generate(context, choices);
    Module mutant = mutate(generator, *parent, choices);
    std::set<llvm::StringRef> dialects;
    for (mlir::Operation *op : countedOps(*parent))
      dialects.insert(op->getName().getDialectNamespace());
    for (llvm::StringRef dialect : dialects) {
      auto before = outline(*parent, dialect),
           after = outline(*mutant, dialect);
      Counts &count = counts[dialect.str()];
      ++count.parents;
      count.retuned += after.first == before.first && after != before;
      count.regrown += after.first != before.first && !after.first.empty();
    }
  }
  EXPECT_GE(counts.size(), 14U);
  for (const auto &[dialect, count] : counts) {
    EXPECT_GT(count.retuned, 0U) << dialect;
    // Most branches of cf have only one place to go.
    EXPECT_GE(count.retuned + count.regrown,
              count.parents / (dialect == "cf" ? 25 : 8))
        << dialect;
  }
}

TEST(Mutator, ValuesAloneLeaveTheOpsAsTheyAre) {
  auto outline = [](mlir::ModuleOp module) {
    return llvm::map_to_vector(countedOps(module), [](mlir::Operation *op) {
      return std::tuple(op->getName(), op->getAttrDictionary(),
                        llvm::to_vector(op->getResultTypes()));
    });
  };
  TestContext context;
  Generator generator = makeGenerator();
  unsigned count = turns(500), changed = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    Choices choices(seed);
    Module module = generator.generate(context, choices);
    Module mutant = mutateValues(*module, choices);
    ASSERT_TRUE(verifies(*mutant) && outline(*mutant) == outline(*module))
        << textOf(*mutant);
    changed += textOf(*mutant) != textOf(*module);
  }
  EXPECT_GE(changed, count * 0.7);
}

TEST(Mutator, GivesNoVerifierAShapeThatItDividesByZeroOn) {
  TestContext context;
  Module module = context.parse(R"(
    func.func @f() -> tensor<?x?xi8> {
      %x = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
      %s = tosa.const_shape {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %0 = tosa.reshape %x, %s : (tensor<1xi8>, !tosa.shape<2>) -> tensor<?x?xi8>
      return %0 : tensor<?x?xi8>
    })");
  EXPECT_TRUE(isValid(*module));
  module->walk([&](mlir::Operation *op) {
    if (op->getName().getStringRef() == "tosa.const_shape")
      op->setAttr("values", mlir::Builder(op).getIndexTensorAttr({0, -1}));
  });
  EXPECT_FALSE(isValid(*module));
}

TEST(Mutator, WorksOnUsersFiles) {
  const char *const files[] = {
      "",
      "func.func private @f(i32)",
      "func.func @g(%m: memref<2xf32>) { return }",
      R"(func.func @f(%x: tensor<?xf32>, %n: i32) -> (tensor<?xf32>, i32) {
        %a = math.exp %x : tensor<?xf32>
        %b = "other.op"(%a) : (tensor<?xf32>) -> tensor<?xf32>
        %c = arith.muli %n, %n : i32
        return %b, %c : tensor<?xf32>, i32 })",
  };
  TestContext context;
  Generator generator = makeGenerator();
  for (const char *file : files) {
    Module module = context.parse(file);
    ASSERT_TRUE(module) << file;
    for (uint64_t seed = 0; seed < 40; ++seed) {
      Choices choices(seed);
      Module mutant = mutate(generator, *module, choices);
      ASSERT_TRUE(verifies(*mutant)) << textOf(*mutant);
      EXPECT_FALSE(countedOps(*mutant).empty());
      (void)runPinned(*mutant);
      EXPECT_TRUE(verifies(*mutateValues(*module, choices)));
      EXPECT_TRUE(verifies(*crossOver(*mutant, *module, choices)));
      EXPECT_TRUE(verifies(*crossOver(*module, *mutant, choices)));
    }
  }
}

} // namespace foldcheck::generators
