#include "CaseTest.h"

#include <foldcheck/harness/Extension.h>
#include <foldcheck/harness/reduce/Reducer.h>

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

class Reduction : public CaseTest {
protected:
  OwnedCase reduced(StringRef text, Subject &subject,
                    Subject *baseline = nullptr) {
    ModuleOp module = parse(text);
    Judgement judgement = judge(module, subject, {});
    Verdict verdict = judgement.verdict;
    EXPECT_TRUE(isFinding(verdict, /*exact=*/false)) << judgement.reason;
    Failure failure =
        reduce({module.clone(), std::move(judgement)}, subject, baseline, {});
    EXPECT_EQ(judge(*failure.module, subject, {}).verdict, verdict);
    return std::move(failure.module);
  }
};

constexpr StringLiteral busyCase = R"(
  func.func @f(%x: tensor<2x3xi16>) -> tensor<2x3xi16> {
    %c = arith.constant dense<[[70, 71, 72], [73, 74, 75]]> : tensor<2x3xi16>
    %a = arith.xori %x, %c : tensor<2x3xi16>
    %b = arith.subi %a, %c overflow<nsw> : tensor<2x3xi16>
    %d = arith.addi %b, %x : tensor<2x3xi16>
    return %d : tensor<2x3xi16>
  })";

TEST_F(Reduction, LeavesOnePlainOpOnSimpleNumbers) {
  StandIn subject = dropping("arith.subi");
  EXPECT_EQ(printCase(*reduced(busyCase, subject)), printed(R"(
    func.func @f(%a: i32 {foldcheck.input = 0 : i32},
                 %b: i32 {foldcheck.input = 1 : i32}) -> i32 {
      %r = arith.subi %a, %b : i32
      return %r : i32
    })"));
}

TEST_F(Reduction, KeepsWhatTheBaselineNeedsToPass) {
  StandIn subject = crashingOn({"arith.subi"});
  StandIn baseline([](OwnedCase module) {
    return StringRef(printCase(*module)).contains("arith.addi")
               ? SubjectResult::accept(std::move(module))
               : SubjectResult::fail(Verdict::Crash, "SIGSEGV");
  });
  EXPECT_EQ(namesOf(computingOps(*reduced(busyCase, subject))), "arith.subi");
  EXPECT_EQ(namesOf(computingOps(*reduced(busyCase, subject, &baseline))),
            "arith.subi arith.addi");
}

TEST_F(Reduction, FollowsTheTraitsOfADialectThatTheHarnessHasNeverSeen) {
  oracle::registerDialectTraits({.name = "toy",
                                 .attribute = [](NamedAttribute named)
                                     -> std::optional<oracle::AttributeTraits> {
                                   if (named.getName() != "toy.hint")
                                     return std::nullopt;
                                   return {{.plainer = {Attribute()}}};
                                 }});
  oracle::registerOp("toy.literal",
                     {.meaning = constantIn("data"),
                      .traits = {oracle::ConstantTraits{.attribute = "data"}}});
  oracle::registerOp(
      "toy.next",
      {.meaning =
           [](oracle::Evaluation &e) {
             const Tensor &input = e.operands[0];
             Tensor next = Tensor::dense(input.type(), input.shape());
             for (int64_t index = 0; index < input.size(); ++index)
               next.set(index, input.type().fromInteger(
                                   input.type().toInteger(input[index]) + 1));
             e.produce(next);
           },
       .traits = {.parameters = {{.name = "mode",
                                  .hasFixedType = true,
                                  .mustBeConstant = true}},
                  .elementAttributes = {"bias"},
                  .axisAttributes = {"along"}}});

  StandIn subject = dropping("toy.next");
  EXPECT_EQ(printCase(*reduced(R"(
    func.func @f() -> tensor<2x3xi16> {
      %x = "toy.literal"() {data = dense<7> : tensor<2x3xi16>} : () -> tensor<2x3xi16>
      %mode = "toy.literal"() {data = 40 : i16} : () -> i16
      %r = "toy.next"(%x, %mode) {along = 1, bias = 3 : i16, toy.hint = "fast"}
          : (tensor<2x3xi16>, i16) -> tensor<2x3xi16>
      return %r : tensor<2x3xi16>
    })",
                               subject)),
            printed(R"(
    func.func @f(%x: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
      %mode = arith.constant 0 : i16
      %r = "toy.next"(%x, %mode) {along = 0, bias = 3 : i32} : (tensor<1xi32>, i16) -> tensor<1xi32>
      return %r : tensor<1xi32>
    })"));
}

TEST_F(Reduction, NarrowsAHugeCaseToOpsThatLieFarApart) {
  constexpr int length = 300;
  const std::string type = "tensor<100000x100000xf32>";
  std::string text = "func.func @f(%v0: " + type + ") -> " + type + " {\n";
  for (int index = 0; index < length; ++index)
    text += llvm::formatv("%v{0} = math.{1} %v{2} : {3}\n", index + 1,
                          index == 3            ? "sin"
                          : index == length - 9 ? "cos"
                                                : "exp",
                          index, type);
  text += "return %v" + std::to_string(length) + " : " + type + "\n}";

  StandIn subject = crashingOn({"math.sin", "math.cos"});
  OwnedCase part = narrowBreakdown(parse(text), Verdict::Crash, subject, {});
  EXPECT_EQ(namesOf(computingOps(*part)), "math.sin math.cos");
  EXPECT_LT(subject.runs, length / 5);
}

TEST_F(Reduction, NarrowsToOpsOnConstantsThatItMayNotRun) {
  StandIn subject = crashingOn({"math.sin"});
  OwnedCase part = narrowBreakdown(parse(R"(
    func.func @f(%x: tensor<9xf32>) -> tensor<9xf32> {
      %c = arith.constant dense<1.0> : tensor<9xf32>
      %a = math.sin %c : tensor<9xf32>
      %b = arith.addf %a, %x : tensor<9xf32>
      return %b : tensor<9xf32>
    })"),
                                   Verdict::Crash, subject, {});
  EXPECT_EQ(namesOf(computingOps(*part)), "math.sin");
}

} // namespace
