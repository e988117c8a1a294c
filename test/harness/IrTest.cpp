#include "CaseTest.h"

#include <foldcheck/harness/ir/CaseHeader.h>
#include <foldcheck/harness/ir/Changes.h>
#include <foldcheck/harness/ir/Fragment.h>
#include <foldcheck/harness/ir/Operands.h>

using namespace mlir;
using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

using Ir = CaseTest;

constexpr StringLiteral pinnedChain = R"(
  func.func @f(%x: i32 {foldcheck.input = 5 : i32}) -> i32 {
    %two = arith.constant 2 : i32
    %a = arith.addi %x, %two : i32
    %b = arith.muli %a, %two : i32
    %c = arith.subi %b, %x : i32
    return %c : i32
  })";

TEST_F(Ir, AnIsolatedOpKeepsItsConstantsAndPinsTheRest) {
  ModuleOp module = parse(pinnedChain);
  OwnedCase part = isolate(computingOps(module)[1], tracePinned(module, {}),
                           [](Value) { return false; });
  EXPECT_EQ(printCase(*part), printed(R"(
    func.func @f(%a: i32 {foldcheck.input = 7 : i32}) -> i32 {
      %two = arith.constant 2 : i32
      %b = arith.muli %a, %two : i32
      return %b : i32
    })"));
}

TEST_F(Ir, AListOfSizesNeverBecomesAnArgument) {
  ModuleOp module = parse(R"(
    func.func @f(%x: tensor<2xi32> {foldcheck.input = dense<1> : tensor<2xi32>}) -> tensor<1x2xi32> {
      %one = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %more = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %shape = tosa.add_shape %one, %more : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
      %r = tosa.reshape %x, %shape : (tensor<2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
      return %r : tensor<1x2xi32>
    })");
  OwnedCase part = isolate(computingOps(module).back(), tracePinned(module, {}),
                           [](Value) { return false; });
  EXPECT_EQ(printCase(*part), printed(R"(
    func.func @f(%x: tensor<2xi32> {foldcheck.input = dense<1> : tensor<2xi32>}) -> tensor<1x2xi32> {
      %shape = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %r = tosa.reshape %x, %shape : (tensor<2xi32>, !tosa.shape<2>) -> tensor<1x2xi32>
      return %r : tensor<1x2xi32>
    })"));
}

TEST_F(Ir, CuttingOpsOutOfACopyKeepsItsResult) {
  ModuleOp module = parse(pinnedChain);
  IRMapping copies;
  OwnedCase rest = cast<ModuleOp>(module->clone(copies));
  cutOut(ArrayRef<Operation *>(computingOps(module)).take_front(2),
         entryOf(*rest), tracePinned(module, {}), copies);
  EXPECT_EQ(findInvalidity(*rest), std::nullopt);
  EXPECT_EQ(namesOf(computingOps(*rest)), "arith.subi");
  EXPECT_EQ(printCase(module), printed(pinnedChain));
  Trace run = tracePinned(*rest, {});
  ASSERT_EQ(run.outcome->size(), 1U);
  EXPECT_EQ(run.outcome->front()[0].bits, (5U + 2) * 2 - 5);
}

TEST_F(Ir, ACaseTakesAlongTheFunctionsAndVariablesThatItNames) {
  ModuleOp module = parse(R"(
    tosa.variable @used = dense<1> : tensor<1xi32>
    tosa.variable @unused = dense<2> : tensor<1xi32>
    func.func @f() -> tensor<1xi32> {
      %r = call @read() : () -> tensor<1xi32>
      return %r : tensor<1xi32>
    }
    func.func @read() -> tensor<1xi32> {
      %r = tosa.variable_read @used : tensor<1xi32>
      return %r : tensor<1xi32>
    }
    func.func @other() { return })");
  OwnedCase part = extractCase(entryOf(module));
  std::vector<std::string> symbols;
  for (Operation &op : *part->getBody())
    symbols.push_back(SymbolTable::getSymbolName(&op).str());
  EXPECT_EQ(llvm::join(symbols, " "), "used f read");
  EXPECT_TRUE(llvm::none_of(computingOps(module), canStandAlone));
}

TEST_F(Ir, ParametersAndConditionsDoNotLead) {
  ModuleOp module = parse(R"(
    func.func @f(%if: tensor<1xi1>, %x: tensor<1xi32>, %shift: tensor<1xi8>) {
      %a = tosa.mul %x, %x, %shift : (tensor<1xi32>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi32>
      %b = arith.select %if, %a, %x : tensor<1xi1>, tensor<1xi32>
      return
    })");
  SmallVector<Operation *> ops = computingOps(module);
  EXPECT_EQ(dataOperands(ops[0]).size(), 2U);
  EXPECT_TRUE(leadOperand(ops[1]) == ops[0]->getResult(0));
  EXPECT_FALSE(isOnlyParameter(entryOf(module).getArgument(1)));
  EXPECT_TRUE(isOnlyParameter(entryOf(module).getArgument(2)));
}

TEST_F(Ir, MovedConstantsAndLostDeadOpsAreNoChange) {
  auto function = [&](const std::string &body) {
    return parse("func.func @f(%x: i32) -> i32 {" + body + " return %r : i32}");
  };
  const std::string two = " %two = arith.constant 2 : i32 ",
                    square = " %a = arith.muli %x, %x : i32 ",
                    dead = " %dead = arith.divui %x, %x : i32 ",
                    sum = " %r = arith.addi %a, %two : i32 ";
  ModuleOp plain = function(two + square + sum);
  ModuleOp withDead = function(square + dead + two + sum);
  EXPECT_FALSE(findChanges(withDead, plain).any);
  // It could divide by zero.
  EXPECT_TRUE(findChanges(plain, withDead).any);
}

TEST_F(Ir, OnlyAnOpWhoseResultWasStillNeededCountsAsRewritten) {
  ModuleOp source = parse(pinnedChain);
  Changes changes = findChanges(source, parse(R"(
    func.func @f(%x: i32) -> i32 {
      %c = arith.subi %x, %x : i32
      return %c : i32
    })"));
  std::string fates;
  for (auto [op, rewritten] : changes.fates)
    fates += namesOf(op) + (rewritten ? " went; " : " stayed; ");
  EXPECT_EQ(fates, "arith.muli went; arith.subi stayed; ");
  EXPECT_FALSE(changes.onlyConstants);
}

TEST_F(Ir, AFingerprintSeesConstantsAndNotPins) {
  auto fingerprint = [&](const std::string &pin, const std::string &constant) {
    return fingerprintOf(
        parse("func.func @f(%x: i32 {foldcheck.input = " + pin +
              " : i32}) -> i32 {" + "%c = arith.constant " + constant +
              " : i32 " + "%r = arith.addi %x, %c : i32 return %r : i32 }"));
  };
  EXPECT_EQ(fingerprint("1", "1"), fingerprint("2", "1"));
  EXPECT_NE(fingerprint("1", "1"), fingerprint("1", "2"));
}

TEST(CaseHeader, NoValueCanAddAKey) {
  CaseHeader header = CaseHeader::fresh();
  header.add("reason", "one\n// tool: other");
  CaseHeader read =
      cantFail(CaseHeader::parse(header.str() + "module {}\n// late: 1\n"));
  EXPECT_EQ(read.get("reason").str(), "one // tool: other");
  EXPECT_EQ(read.get("tool").str(), "");
  EXPECT_EQ(read.get("late").str(), "");
}

TEST(CaseHeader, ALaterFormatIsRefused) {
  std::string error =
      toString(CaseHeader::parse("// foldcheck-case: 99\n").takeError());
  EXPECT_TRUE(StringRef(error).contains("format '99'")) << error;
}

} // namespace
