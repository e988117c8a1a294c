// Checks the oracle against values worked out from the specifications.

#include "GeneratedOps.h"
#include "ValueTable.h"

#include <foldcheck/generators/Recipe.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <filesystem>
#include <gtest/gtest.h>
#include <set>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

std::string describe(ArrayRef<Tensor> tensors) {
  std::string text;
  for (const Tensor &tensor : tensors) {
    text += text.empty() ? "[" : ", [";
    text +=
        llvm::join(llvm::map_range(tensor.shape(),
                                   [](int64_t n) { return std::to_string(n); }),
                   "x") +
        "]";
    for (int64_t index = 0; index < tensor.storedSize(); ++index)
      text += " " + tensor.type().formatWithBits(tensor[index]);
  }
  return text;
}

std::string describe(const Stop &stop) {
  const char *kinds[] = {
      "undefined: ", "unsupported: ", "limit: ", "excluded: "};
  return kinds[static_cast<int>(stop.kind)] + stop.reason;
}

/// "1.5", or "+2u" for the second float above the reference.
Element parseCandidate(StringRef text, ElementType type, Element reference) {
  if (!text.consume_back("u"))
    return parseElement(text, type);
  int ulps = std::stoi(text.str());
  for (int step = 0; step < std::abs(ulps); ++step)
    reference.bits = type.format->next(reference.bits, ulps > 0).value();
  return reference;
}

/// The op's rule without its source: ops that share a check share these words.
std::string freedomRuleOf(Operation *op) {
  return StringRef(ruleOf(op)).split(": ").second.str();
}

/// The rules and the freedoms for which a row has a value inside, and the next
/// one outside.
using Edges = std::set<std::string>;

/// Each probe is "candidate verdict", about the first element of the last
/// result.
void checkProbes(Operation *op, ArrayRef<Tensor> operands,
                 ArrayRef<Tensor> results, StringRef probes, Edges &edges) {
  FreedomCheck check = freedomCheckOf(op, operands);
  const Tensor &last = results.back();
  SmallVector<std::pair<uint64_t, StringRef>> inside;
  SmallVector<uint64_t> outside;
  for (StringRef probe : llvm::split(probes, '|')) {
    auto [value, verdict] = probe.trim().split(' ');
    Element candidate = parseCandidate(value, last.type(), last[0]);
    EXPECT_FALSE(last.type().matches(last[0], candidate)) << probe.str();
    std::optional<Freedom> freedom;
    if (check)
      freedom = check(results.size() - 1, 0, candidate);
    EXPECT_EQ(freedom ? nameOf(*freedom).str() : "wrong", verdict.str())
        << "for " << value.str();
    if (freedom)
      inside.emplace_back(candidate.bits, verdict);
    else if (candidate.isKnown())
      outside.push_back(candidate.bits);
  }
  for (auto [bits, freedom] : inside)
    if (llvm::is_contained(outside, bits + 1) ||
        llvm::is_contained(outside, bits - 1))
      edges.insert({freedomRuleOf(op), freedom.str()});
}

void checkRow(ModuleOp module, StringRef row, Edges &edges) {
  auto function = module.lookupSymbol<func::FuncOp>("f");
  Limits limits{.indexWidth = row.consume_front("32:") ? 32U : 64U};
  auto [inputs, rest] = row.split("=>");
  auto [outputs, probes] = rest.split('|');

  Operation *lastOp = nullptr;
  Tensors lastOperands;
  auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                     MutableArrayRef<Tensor>) {
    lastOp = op;
    lastOperands = Tensors(operands);
  };
  Outcome<Tensors> results =
      runFunction(function, parseTensors(inputs, function.getArgumentTypes()),
                  {limits, observe});

  auto [kind, reason] = outputs.trim().split(": ");
  bool expectsStop = !reason.empty();
  if (!results) {
    std::string actual = describe(results.stop());
    EXPECT_TRUE(expectsStop && StringRef(actual).starts_with(kind) &&
                StringRef(actual).contains(reason))
        << actual;
    return;
  }
  ASSERT_FALSE(expectsStop) << describe(*results);
  SmallVector<Type> types(function.getResultTypes());
  for (auto variable : module.getOps<tosa::VariableOp>())
    types.push_back(tosa::getVariableType(variable));
  Tensors expected = parseTensors(outputs, types);
  for (Tensor &tensor : expected)
    tensor = tensor.withIndexWidth(limits.indexWidth);
  ASSERT_TRUE(*results == expected) << describe(*results);
  if (!probes.empty())
    checkProbes(lastOp, lastOperands, *results, probes, edges);
}

std::vector<std::string> valueFiles() {
  std::vector<std::string> paths;
  for (const auto &entry : std::filesystem::directory_iterator(VALUES_FOLDER))
    paths.push_back(entry.path());
  llvm::sort(paths);
  return paths;
}

void checkFile(MLIRContext &context, const char *path, Edges &edges) {
  for (const Table &table : readTables(path)) {
    auto module = parseSourceString<ModuleOp>(table.source, &context);
    if (!module || table.rows.empty()) {
      ADD_FAILURE_AT(path, table.line) << "no valid function with rows";
      continue;
    }
    for (const Table::Row &row : table.rows) {
      testing::ScopedTrace trace(path, static_cast<int>(row.line), row.text);
      checkRow(*module, row.text, edges);
    }
  }
}

class WorkedValues : public testing::TestWithParam<std::string> {};

TEST_P(WorkedValues, Hold) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadDialects(context);
  Edges edges;
  checkFile(context, GetParam().c_str(), edges);
}

INSTANTIATE_TEST_SUITE_P(
    Oracle, WorkedValues, testing::ValuesIn(valueFiles()),
    [](const auto &info) {
      return std::filesystem::path(info.param).stem().string();
    });

TEST(Oracle, EveryOpHasWorkedValues) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadDialects(context);
  llvm::StringSet<> seen;
  for (const std::string &path : valueFiles())
    for (const Table &table : readTables(path))
      if (auto module = parseSourceString<ModuleOp>(table.source, &context))
        module->walk(
            [&](Operation *op) { seen.insert(op->getName().getStringRef()); });
  // A recipe's variants share one meaning. The second opinion reaches each.
  for (const generators::Recipe *recipe : generators::allRecipes())
    seen.insert_range(recipe->variants);
  for (StringRef name : interpretedOps())
    if (!name.starts_with("toy.")) // Another test registers it.
      EXPECT_TRUE(seen.contains(name)) << name.str();
}

TEST(Oracle, EveryFreedomHasAWorkedEdge) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadDialects(context);
  Edges edges;
  for (const std::string &path : valueFiles())
    checkFile(context, path.c_str(), edges);

  std::set<std::string> met;
  auto meet = [&](Operation *op, ArrayRef<Tensor> operands,
                  ArrayRef<Tensor> results) {
    // Flags are tested one by one with the judge, since they join several ops.
    if (op->getNumRegions() || hasRewriteFlags(op) || results[0].size() == 0)
      return;
    FreedomCheck check = freedomCheckOf(op, operands);
    ElementType type = results[0].type();
    Element own = results[0][0];
    if (!check || !own.isKnown())
      return;
    uint64_t top = uint64_t{1} << (type.width - 1), mask = top | (top - 1);
    for (uint64_t bits :
         {own.bits + 1, own.bits - 1, own.bits ^ top, own.bits & top, top - 1})
      if (std::optional<Freedom> freedom = check(0, 0, {bits & mask});
          freedom && (bits & mask) != own.bits) {
        met.insert(nameOf(*freedom).str());
        if (freedom != Freedom::Fastmath)
          met.insert(freedomRuleOf(op));
      }
  };
  // By dialect, so that a new one does not thin out the others.
  for (const DialectTraits &dialect : dialectTraits())
    if (dialect.isCounted)
      forEachGeneratedOp(context, {.ops = {dialect.name}}, 1500, meet);
  EXPECT_GT(met.size(), 25U);
  for (const std::string &name : met)
    EXPECT_TRUE(edges.contains(name))
        << "no row has the last value inside and the first outside: " << name;
}

} // namespace
} // namespace foldcheck::oracle::test
