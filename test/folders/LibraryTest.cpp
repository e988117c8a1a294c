// The suite as a library, on operands that are tedious to write as text.

#include <foldcheck/folders/FoldExact.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <gtest/gtest.h>

using namespace foldcheck::folders;
using namespace mlir;

namespace {

class FoldLibrary : public testing::Test {
protected:
  FoldLibrary() {
    context.loadDialect<arith::ArithDialect, func::FuncDialect,
                        tosa::TosaDialect>();
  }

  /// Folds `body`, which makes %r : !r from %a : !a, under MLIR's own driver.
  /// Element i of %a is i, in a resource at an odd address.
  std::vector<int32_t> fold(ArrayRef<int64_t> shape, StringRef resultShape,
                            StringRef body) {
    auto type = RankedTensorType::get(shape, IntegerType::get(&context, 32));
    std::string text = llvm::formatv(
        "!a = {0}  !r = tensor<{1}xi32>  func.func @f() -> !r {{ "
        "%a = arith.constant dense<0> : !a  {2}  return %r : !r }",
        type, resultShape, body);
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(text, &context);
    Block &block = cast<func::FuncOp>(module->front()).front();

    bytes.assign(1 + type.getNumElements() * sizeof(int32_t), 0);
    for (int32_t i = 0; i < type.getNumElements(); ++i)
      std::memcpy(&bytes[1 + i * sizeof i], &i, sizeof i);
    cast<arith::ConstantOp>(block.front())
        .setValueAttr(DenseResourceElementsAttr::get(
            type, "counting",
            UnmanagedAsmResourceBlob::allocateWithAlign(
                ArrayRef(bytes).drop_front(), 1)));

    RewritePatternSet patterns(&context);
    llvm::cantFail(populateFoldExactPatterns(patterns, {.maxElements = 0}));
    EXPECT_TRUE(succeeded(
        applyPatternsGreedily(*module, std::move(patterns),
                              GreedyRewriteConfig().enableFolding(false))));
    DenseIntElementsAttr result;
    if (!matchPattern(block.back().getOperand(0), m_Constant(&result)))
      return {};
    return {result.value_begin<int32_t>(), result.value_end<int32_t>()};
  }

  static std::vector<int32_t> tabulate(int count,
                                       function_ref<int(int)> element) {
    std::vector<int32_t> elements;
    for (int i = 0; i < count; ++i)
      elements.push_back(element(i));
    return elements;
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::vector<char> bytes;
};

TEST_F(FoldLibrary, HandlesSeveralChunksAndTheirTails) {
  EXPECT_EQ(fold({601}, "601", "%r = arith.muli %a, %a : !a"),
            tabulate(601, [](int i) { return i * i; }));
  EXPECT_EQ(fold({1, 101}, "101x101",
                 "%t = tosa.transpose %a {perms = array<i32: 1, 0>}"
                 "  : (!a) -> tensor<101x1xi32> "
                 "%r = tosa.sub %a, %t : (!a, tensor<101x1xi32>) -> !r"),
            tabulate(101 * 101, [](int i) { return i % 101 - i / 101; }));
  EXPECT_EQ(
      fold({5, 31, 43}, "43x5x31",
           "%r = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (!a) -> !r"),
      tabulate(5 * 31 * 43, [](int i) { return i % 155 * 43 + i / 155; }));
  EXPECT_EQ(fold({3, 300}, "1x300",
                 "%r = tosa.reduce_sum %a {axis = 0 : i32} : (!a) -> !r"),
            tabulate(300, [](int i) { return 3 * i + 900; }));
  EXPECT_EQ(fold({2, 300, 3}, "2x1x3",
                 "%r = tosa.reduce_max %a {axis = 1 : i32} : (!a) -> !r"),
            (std::vector{897, 898, 899, 1797, 1798, 1799}));
  EXPECT_EQ(fold({1, 2, 300}, "1x1x300",
                 "%z = arith.constant dense<0> : tensor<1xi32> "
                 "%w = arith.constant dense<[[[2, 1]]]> : tensor<1x1x2xi32> "
                 "%r = tosa.matmul %w, %a, %z, %z : (tensor<1x1x2xi32>, !a,"
                 "  tensor<1xi32>, tensor<1xi32>) -> !r"),
            tabulate(300, [](int i) { return 3 * i + 300; }));
}

TEST_F(FoldLibrary, NamesEachPatternAfterItsRule) {
  RewritePatternSet patterns(&context);
  llvm::cantFail(populateFoldExactPatterns(patterns));
  ASSERT_EQ(patterns.getNativePatterns().size(), allRules().size());
  std::set<StringRef> names;
  for (auto [pattern, rule] :
       llvm::zip(patterns.getNativePatterns(), allRules())) {
    EXPECT_EQ(pattern->getDebugName(), rule.name);
    EXPECT_TRUE(names.insert(rule.name).second) << rule.name.str();
    EXPECT_EQ(pattern->getRootKind()->isRegistered(),
              !rule.op.starts_with("ttir."))
        << rule.name.str();
  }
  EXPECT_EQ(llvm::toString(
                populateFoldExactPatterns(patterns, {.disabledRules = {"x"}})),
            "fold-exact has no rule named 'x'");
}

TEST_F(FoldLibrary, HasARuleForEveryPureOp) {
  RewritePatternSet patterns(&context);
  llvm::cantFail(populateFoldExactPatterns(patterns));
  std::set<std::string> missing;
  for (StringRef dialect : {"tosa", "arith", "math"})
    for (RegisteredOperationName op :
         context.getRegisteredOperationsByDialect(dialect))
      missing.insert(op.getStringRef().str());
  for (const RuleInfo &rule : allRules())
    if (rule.name.ends_with(".constant"))
      missing.erase(rule.op.str());
  // cond_if and dim fold with operands that are not constants.
  EXPECT_EQ(
      llvm::join(missing, " "),
      "arith.constant tosa.cast_from_block_scaled tosa.cast_to_block_scaled "
      "tosa.cond_if tosa.const tosa.const_shape tosa.custom tosa.dim "
      "tosa.matmul_t_block_scaled tosa.variable tosa.variable_read "
      "tosa.variable_write tosa.while_loop tosa.yield");
}

TEST(FoldManual, ListsEveryRule) {
  // Rules that differ only in their op share a row.
  std::map<std::string, unsigned> rowOf;
  std::vector<std::string> rows;
  for (const RuleInfo &rule : allRules()) {
    std::string head =
        llvm::formatv("| {0} | `{1}` | {2} |", rule.family,
                      rule.name.rsplit('.').second, rule.summary);
    auto [entry, isNew] = rowOf.emplace(head, rows.size());
    if (isNew)
      rows.push_back(head);
    rows[entry->second] += (" `" + rule.op + "`").str();
  }
  std::string table = "| Family | Kind | Rewrite | Ops |\n|---|---|---|---|\n" +
                      llvm::join(rows, " |\n") + " |\n\n";
  auto manual = llvm::MemoryBuffer::getFile(FOLD_SUITE_MANUAL);
  ASSERT_TRUE(manual);
  EXPECT_TRUE((*manual)->getBuffer().contains(table))
      << "docs/fold-suite.md should have this table:\n"
      << table;
}

} // namespace
