// Properties of the fold suite as a whole.

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/generators/Mutator.h>
#include <foldcheck/harness/Property.h>
#include <foldcheck/harness/judge/Judge.h>

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

using Fault = std::optional<std::string>;

class FoldSuite : public testing::Test {
protected:
  /// Runs `check` on cases of the ops that the suite has rules for.
  testing::AssertionResult
  holds(generators::GeneratorOptions generator, int cases, CaseCheck check,
        std::string pipeline = "fold-exact{max-elements=0}") {
    folders::registerFoldExactPass();
    for (const folders::RuleInfo &rule : folders::allRules())
      if (!llvm::is_contained(generator.ops, rule.op))
        generator.ops.push_back(rule.op.str());
    tester =
        cantFail(Tester::create({std::move(pipeline), std::move(generator)}));
    return holdsForCases(*tester, check, cases);
  }

  OwnedCase fold(ModuleOp module) {
    return tester->subject().apply(module).folded;
  }

  std::unique_ptr<Tester> tester;
  /// How many cases put the property to the test.
  int relevant = 0;
};

std::string faultIn(ModuleOp module, const llvm::Twine &what) {
  return (what + "\n" + printCase(module)).str();
}

/// The computing ops, apart from the casts that keep a declared type.
SmallVector<Operation *> unfoldedOps(ModuleOp module) {
  SmallVector<Operation *> ops = computingOps(module);
  llvm::erase_if(ops, llvm::IsaPred<tensor::CastOp>);
  return ops;
}

TEST_F(FoldSuite, IsExactOnMixedGraphsUnderTheCap) {
  EXPECT_TRUE(holds(
      {}, 6000, [&](ModuleOp module) { return tester->findFault(module); },
      "fold-exact"));
  EXPECT_GT(tester->checkedCases(), 0U);
}

TEST_F(FoldSuite, FoldingTwiceEqualsFoldingOnce) {
  EXPECT_TRUE(holds({}, 5000, [&](ModuleOp module) -> Fault {
    OwnedCase once = fold(module);
    relevant += findChanges(module, *once).any;
    if (fingerprintOf(*once) == fingerprintOf(*fold(*once)))
      return std::nullopt;
    return faultIn(module, "a second run folds more");
  }));
  EXPECT_GT(relevant, 0);
}

/// Stores every constant that can be as a resource, which has no splat form.
bool storeAsResources(ModuleOp module) {
  bool anyStored = false;
  module.walk([&](tosa::ConstOp constant) {
    auto dense = dyn_cast<DenseElementsAttr>(constant.getValues());
    // The verifier dies on a resource as a zero point, which has one element.
    if (!dense || dense.getElementType().isInteger(1) || dense.size() == 1)
      return;
    SmallVector<char> bytes;
    for (int64_t copy = 0; copy < (dense.isSplat() ? dense.size() : 1); ++copy)
      llvm::append_range(bytes, dense.getRawData());
    constant.setValuesAttr(DenseResourceElementsAttr::get(
        dense.getType(), "blob",
        HeapAsmResourceBlob::allocateAndCopyWithAlign(bytes,
                                                      alignof(uint64_t))));
    anyStored = true;
  });
  return anyStored;
}

TEST_F(FoldSuite, SplatDenseAndResourceFormsAgree) {
  EXPECT_TRUE(
      holds({.constantsOnly = true}, 6000, [&](ModuleOp module) -> Fault {
        OwnedCase stored = module.clone();
        if (!storeAsResources(*stored) || findInvalidity(*stored))
          return std::nullopt;
        OwnedCase first = fold(module), second = fold(*stored);
        if (unfoldedOps(*first).empty() != unfoldedOps(*second).empty())
          return faultIn(module, "only one form folds completely");
        oracle::Outcome<Tensors> expected = runCase(*first, {}, {});
        oracle::Outcome<Tensors> actual = runCase(*second, {}, {});
        relevant += bool(expected);
        if (expected && (!actual || *expected != *actual))
          return faultIn(module, "the forms fold to different bits");
        return tester->findFault(*stored);
      }));
  EXPECT_GT(relevant, 0);
}

/// What the pass says of the first op that it leaves.
std::string firstRemark(ModuleOp module) {
  std::string remark;
  ScopedDiagnosticHandler handler(module.getContext(),
                                  [&](Diagnostic &diagnostic) {
                                    if (remark.empty())
                                      remark = diagnostic.str();
                                  });
  PassManager passes(module.getContext());
  if (failed(parsePassPipeline("fold-exact{max-elements=0 remarks}", passes)) ||
      failed(passes.run(module)))
    return "the pass failed";
  return remark;
}

bool hasOperandWithoutValue(ModuleOp module) {
  return entryOf(module).getNumArguments() > 0 ||
         module
             .walk([](Operation *op) {
               return isa<ub::PoisonOp, tensor::EmptyOp>(op)
                          ? WalkResult::interrupt()
                          : WalkResult::advance();
             })
             .wasInterrupted();
}

TEST_F(FoldSuite, DefinedConstantGraphsFoldCompletely) {
  int hardRoundings = 0;
  EXPECT_TRUE(
      holds({.constantsOnly = true}, 8000, [&](ModuleOp module) -> Fault {
        // The suite gives poison a value, on which a later op may be undefined.
        Trace trace = tracePinned(module, {});
        bool meetsPoison = llvm::any_of(trace.steps, [](const auto &step) {
          return llvm::any_of(step.second.results, [](const Tensor &result) {
            for (int64_t index = 0; index < result.storedSize(); ++index)
              if (result[index].isPoison())
                return true;
            return false;
          });
        });
        if (!trace.outcome || meetsPoison || hasOperandWithoutValue(module))
          return std::nullopt;
        ++relevant;
        OwnedCase folded = fold(module);
        if (unfoldedOps(*folded).empty())
          return std::nullopt;
        std::string remark = firstRemark(*folded);
        if (!StringRef(remark).contains("too near a rounding boundary"))
          return faultIn(*folded, remark);
        ++hardRoundings;
        return std::nullopt;
      }));
  EXPECT_GT(relevant, 100 * hardRoundings);
}

TEST_F(FoldSuite, NoUndefinedOpIsEvaluated) {
  generators::Choices choices(1);
  EXPECT_TRUE(holds(
      {.graphSize = 1, .constantsOnly = true}, 12000,
      [&](ModuleOp generated) -> Fault {
        // The generator steers away from undefined ops; other bits lead back.
        OwnedCase module = generators::mutateValues(generated, choices);
        oracle::Outcome<Tensors> outcome = runCase(*module, {}, {});
        if (outcome || !outcome.stop().isUndefined())
          return std::nullopt;
        ++relevant;
        std::string rule =
            (outcome.stop().op->getName().getStringRef() + ".constant").str();
        if (!llvm::is_contained(tester->subject().patternsApplied(*module),
                                rule))
          return std::nullopt;
        return faultIn(*module, rule + " evaluates: " + outcome.stop().reason);
      }));
  EXPECT_GT(relevant, 0);
}

} // namespace
