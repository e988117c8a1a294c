// A folder that computes a TOSA op in f64 and rounds once is as accurate as can
// be, so it must never be reported.

#include <foldcheck/generators/Generator.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>

#include "llvm/Support/ScopedPrinter.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

/// Gives the number of elements that needed the allowance.
int64_t checkWideResults(Operation *op, ArrayRef<Tensor> operands,
                         ArrayRef<Tensor> references) {
  Allowance allowance = allowanceOf(op, operands);
  Outcome<Tensors> wide = evaluateOpWide(op, operands);
  EXPECT_TRUE(wide) << llvm::to_string(*op);
  if (!wide)
    return 0;
  int64_t allowed = 0;
  for (auto [result, reference] : llvm::enumerate(references)) {
    ElementType type = reference.type();
    const Tensor &exact = (*wide)[result];
    for (int64_t index = 0; index < exact.storedSize(); ++index) {
      std::optional<uint64_t> bits =
          type.format->encode(exact.type().toDouble(exact[index]));
      if (!bits || !exact[index].isKnown() ||
          exact[index] == reference[index] ||
          type.matches(reference[index], {*bits}))
        continue;
      EXPECT_TRUE(allowance && allowance(result, index, {*bits}))
          << llvm::to_string(*op) << "\nelement " << index << ": "
          << type.formatWithBits({*bits}) << " for "
          << type.formatWithBits(reference[index]);
      ++allowed;
    }
  }
  return allowed;
}

TEST(Oracle, AllowsTheMostAccurateResult) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadDialects(context);
  auto generator =
      llvm::cantFail(generators::Generator::create({.ops = {"tosa"}}));
  int64_t allowed = 0;
  auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                     MutableArrayRef<Tensor> results) {
    if (unroundedResultFreedom(op) == Freedom::WiderIntermediate)
      allowed += checkWideResults(op, operands, results);
  };
  for (uint64_t seed = 0; seed < 5000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    generators::Choices choices(seed);
    OwningOpRef<ModuleOp> module = generator.generate(context, choices);
    auto function = module->lookupSymbol<func::FuncOp>("f");
    for (auto pins : {generators::InputDrawer::Pins::Keep,
                      generators::InputDrawer::Pins::Redraw})
      if (auto arguments = generators::InputDrawer(function, pins, seed).next())
        (void)runFunction(function, *arguments, {.observer = observe});
  }
  EXPECT_GT(allowed, 100);
}

} // namespace
} // namespace foldcheck::oracle::test
