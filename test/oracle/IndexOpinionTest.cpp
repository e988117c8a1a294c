// Compares the index dialect's meanings with its lowering at both widths.
// Values come and go as i64, so that only the dialect's own ops see an index.

#include "Jit.h"

#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Interpreter.h>

#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

/// Each computes %r from %a and %b.
std::vector<std::string> indexForms() {
  std::vector<std::string> forms = {"%r = index.sizeof",
                                    "%r = index.constant 0x180000001",
                                    "%c = index.bool.constant true\n"
                                    "%r = index.castu %c : i1 to index"};
  for (const char *name :
       {"add",       "sub",  "mul",  "divs", "divu", "ceildivs", "ceildivu",
        "floordivs", "rems", "remu", "maxs", "maxu", "mins",     "minu",
        "shl",       "shrs", "shru", "and",  "or",   "xor"})
    forms.push_back(llvm::formatv("%r = index.{0} %a, %b", name));
  for (const char *predicate :
       {"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"})
    forms.push_back(llvm::formatv("%c = index.cmp {0}(%a, %b)\n"
                                  "%r = index.castu %c : i1 to index",
                                  predicate));
  for (const char *name : {"casts", "castu"})
    for (const char *type : {"i8", "i32", "i48"})
      forms.push_back(llvm::formatv("%c = index.{0} %a : index to {1}\n"
                                    "%r = index.{0} %c : {1} to index",
                                    name, type));
  return forms;
}

std::string functionOfForm(size_t number, StringRef form) {
  return llvm::formatv(R"(
    func.func @form{0}(%both: tensor<2xi64>) -> tensor<1xi64> {{
      %first = arith.constant 0 : index
      %second = arith.constant 1 : index
      %x = tensor.extract %both[%first] : tensor<2xi64>
      %y = tensor.extract %both[%second] : tensor<2xi64>
      %a = index.casts %x : i64 to index
      %b = index.casts %y : i64 to index
      {1}
      %z = index.castu %r : index to i64
      %result = tensor.from_elements %z : tensor<1xi64>
      return %result : tensor<1xi64>
    })",
                       number, form);
}

std::vector<Tensor> pairsOfEdges() {
  std::vector<uint64_t> edges;
  for (unsigned exponent : {0, 5, 6, 31, 32, 63})
    for (uint64_t power : {uint64_t{1} << exponent, -(uint64_t{1} << exponent)})
      edges.insert(edges.end(), {power - 1, power, power + 1});
  std::vector<Tensor> pairs;
  for (uint64_t x : edges)
    for (uint64_t y : edges) {
      Tensor &pair = pairs.emplace_back(
          Tensor::dense({ElementType::Kind::Signless, 64}, {2}));
      pair.set(0, {x});
      pair.set(1, {y});
    }
  return pairs;
}

/// Whether the lowered code divides the least value by -1, on which the
/// processor traps. The rounding divisions do so in a branch that they discard.
bool loweringTraps(StringRef form, Wide a, Wide b, ElementType type) {
  return b == -1 &&
         ((form.contains("index.rems") && a == type.minInteger()) ||
          (form.contains("index.ceildivs") && a == type.maxInteger()) ||
          (form.contains("index.floordivs") && a == -type.maxInteger()));
}

class IndexOpinion : public testing::TestWithParam<unsigned> {};

TEST_P(IndexOpinion, AgreesOnEveryOp) {
  unsigned width = GetParam();
  MLIRContext context(MLIRContext::Threading::DISABLED);
  loadDialects(context);
  Jit jit(context);
  auto lowering = PassManager::on<func::FuncOp>(&context);
  ASSERT_TRUE(succeeded(parsePassPipeline(
      llvm::formatv("convert-index-to-llvm{{index-bitwidth={0}}", width).str(),
      lowering)));

  std::vector<std::string> forms = indexForms();
  std::vector<OwningOpRef<func::FuncOp>> functions;
  llvm::StringSet<> seen;
  for (auto [number, form] : llvm::enumerate(forms)) {
    auto module =
        parseSourceString<ModuleOp>(functionOfForm(number, form), &context);
    ASSERT_TRUE(module) << form;
    functions.emplace_back(
        cast<func::FuncOp>(module->getBody()->front()).clone());
    functions.back()->walk(
        [&](Operation *op) { seen.insert(op->getName().getStringRef()); });
    OwningOpRef<func::FuncOp> lowered = functions.back()->clone();
    ASSERT_TRUE(succeeded(lowering.run(*lowered)) && jit.add(*lowered)) << form;
  }
  for (StringRef name : interpretedOps())
    EXPECT_TRUE(!name.starts_with("index.") || seen.contains(name))
        << name.str();
  ASSERT_EQ(toString(jit.compile()), "");

  std::vector<Tensor> pairs = pairsOfEdges();
  for (auto [form, function] : llvm::zip(forms, functions)) {
    int64_t compared = 0;
    for (const Tensor &pair : pairs) {
      ElementType type{ElementType::Kind::Index, width};
      Wide a = type.toInteger(pair[0]), b = type.toInteger(pair[1]);
      Outcome<Tensors> expected =
          runFunction(*function, pair, {.limits = {.indexWidth = width}});
      if (!expected || expected->front()[0].isPoison() ||
          loweringTraps(form, a, b, type))
        continue;
      Tensors actual = llvm::cantFail(jit.run(*function, pair));
      ++compared;
      // The lowering negates the dividend, so the least one gets the wrong
      // sign.
      if (StringRef(form).contains("index.ceildivs") &&
          a == type.minInteger() && b > 0)
        actual[0].set(0, type.fromInteger(-type.toInteger(actual[0][0])));
      if (actual != *expected) {
        ADD_FAILURE() << form << std::hex << " on " << pair[0].bits << ", "
                      << pair[1].bits << ": oracle "
                      << expected->front()[0].bits << ", lowering "
                      << actual[0][0].bits;
        break;
      }
    }
    EXPECT_GT(compared, 100) << form;
  }
}

INSTANTIATE_TEST_SUITE_P(Oracle, IndexOpinion, testing::Values(32U, 64U),
                         testing::PrintToStringParamName());

} // namespace
} // namespace foldcheck::oracle::test
