// A folder that computes a TOSA op in f64 and rounds once is as accurate as can
// be, so it must never be reported.

#include "GeneratedOps.h"

#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Interpreter.h>

#include "llvm/Support/ScopedPrinter.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

/// Gives the number of elements that needed a freedom.
int64_t checkWideResults(Operation *op, ArrayRef<Tensor> operands,
                         ArrayRef<Tensor> references) {
  FreedomCheck check = freedomCheckOf(op, operands);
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
      EXPECT_TRUE(check && check(result, index, {*bits}))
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
  int64_t allowed = 0;
  forEachGeneratedOp(
      context, {.ops = {"tosa"}}, 5000,
      [&](Operation *op, ArrayRef<Tensor> operands, ArrayRef<Tensor> results) {
        if (unroundedResultFreedom(op) == Freedom::WiderIntermediate)
          allowed += checkWideResults(op, operands, results);
      });
  EXPECT_GT(allowed, 100);
}

} // namespace
} // namespace foldcheck::oracle::test
