// How a failure is named and described.

#include "CaseTest.h"

#include <foldcheck/harness/finding/Description.h>
#include <foldcheck/harness/finding/Signature.h>

using namespace mlir;
using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

class Signature : public CaseTest {
protected:
  /// `body` may use the arguments %x and %y, of type T.
  std::string of(const std::string &type, const std::string &body,
                 Verdict verdict = Verdict::Wrong) {
    return signatureOf(parse("!T = " + type +
                             "\nfunc.func @f(%x: !T, %y: !T) {" + body +
                             "\nreturn }"),
                       {.verdict = verdict});
  }
};

TEST_F(Signature, SeesKindsOfTypeAndNotSizes) {
  const std::string sum = "%r = arith.addi %x, %y : !T";
  EXPECT_EQ(of("i32", sum), "arith.addi-int-arg-wrong");
  EXPECT_EQ(of("tensor<4x5xi64>", sum), "arith.addi-int-arg-wrong");
  EXPECT_EQ(of("i8", sum), "arith.addi-narrow-int-arg-wrong");
  EXPECT_EQ(of("tensor<?xi1>", sum), "arith.addi-bool-arg-dynamic-wrong");
  EXPECT_EQ(of("tensor<1x!quant.uniform<i8:f32, 0.5>>",
               "%r = tosa.identity %x : (!T) -> !T"),
            "tosa.identity-quant-arg-wrong");
}

TEST_F(Signature, FollowsTheDataThroughCastsAndPastConditions) {
  EXPECT_EQ(of("f32", "%a = arith.truncf %x : f32 to f16\n"
                      "%b = arith.extf %a : f16 to f32"),
            "arith.truncf+arith.extf-float-to-narrower-to-wider-arg-wrong");
  EXPECT_EQ(of("f32", "%if = ub.poison : i1\n"
                      "%r = arith.select %if, %x, %y : f32"),
            "arith.select-float-arg-poison-wrong");
}

TEST_F(Signature, NamesOnlyAttributesThatAreNotAtTheirDefault) {
  EXPECT_EQ(of("f32", "%r = arith.addf %x, %y fastmath<none> : !T"),
            "arith.addf-float-arg-wrong");
  EXPECT_EQ(of("f32", "%r = arith.addf %x, %y fastmath<nsz> : !T"),
            "arith.addf-float-arg-fastmath-wrong");
  EXPECT_EQ(of("tensor<1xf32>",
               "%r = tosa.maximum %x, %y {nan_mode = IGNORE} : (!T, !T) -> !T"),
            "tosa.maximum-float-arg-ignore-wrong");
}

TEST_F(Signature, IgnoresTheOrderOfIndependentOps) {
  const std::string sine = "%a = math.sin %x : !T\n",
                    cosine = "%b = math.cos %x : !T\n";
  EXPECT_EQ(of("f32", sine + cosine), of("f32", cosine + sine));
}

TEST_F(Signature, OfACrashPrefersAFeatureToTheType) {
  const std::string sum = "%r = arith.addi %x, %y : !T";
  EXPECT_EQ(of("i8", sum, Verdict::Crash), "arith.addi-int-crash");
  EXPECT_EQ(of("tensor<?xi8>", sum, Verdict::Crash),
            "arith.addi-dynamic-crash");
}

TEST_F(Signature, IsSafeAsAFileName) {
  EXPECT_EQ(of("i32", "\"a.b/../c d\"() : () -> ()", Verdict::Crash),
            "a.b_.._c_d-crash");
}

using Describing = CaseTest;

TEST_F(Describing, ShowsTheLaneThatDiffersAndNamesParameters) {
  ModuleOp module = parse(R"(
    func.func @f() -> tensor<3xi32> {
      %x = arith.constant dense<[0, 6, 7]> : tensor<3xi32>
      %zero = arith.constant dense<0> : tensor<1xi32>
      %r = tosa.negate %x, %zero, %zero : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
      return %r : tensor<3xi32>
    })");
  StandIn subject = dropping("tosa.negate");
  Description description = describe(module, judge(module, subject, {}), {});
  EXPECT_EQ(description.headline, "wrong fold of tosa.negate (i32) -> i32");
  std::map<std::string, std::string> details(description.details.begin(),
                                             description.details.end());
  EXPECT_EQ(details["operands"], "[1]: 6, input_zp 0, output_zp 0");
  EXPECT_TRUE(details["expected"].starts_with("-6 ")) << details["expected"];
  EXPECT_EQ(details["folded"], "6 (0x00000006)   2 of 3 elements differ");
}

TEST_F(Describing, CutsATensorShortWithItsBracketsClosed) {
  oracle::ElementType type = *oracle::ElementType::of(
      IntegerType::get(parse("").getContext(), /*width=*/8));
  Tensor tensor = Tensor::dense(type, {2, 2});
  for (int64_t index = 0; index < tensor.size(); ++index)
    tensor.set(index, type.fromInteger(index));
  EXPECT_EQ(formatTensor(tensor, 4), "[[0, 1], [2, 3]]");
  EXPECT_EQ(formatTensor(tensor, 3), "[[0, 1], [2, ... 1 more]]");
  EXPECT_EQ(formatTensor(Tensor::splat(type, {10, 10}, tensor[3]), 4),
            "[3 x 100]");
}

} // namespace
