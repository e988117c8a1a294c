// For each freedom, a fold just inside it is permitted and one just outside is
// wrong: alone, and in the middle of a chain.

#include <foldcheck/generators/Constants.h>
#include <foldcheck/harness/judge/Judge.h>
#include <foldcheck/oracle/Attributes.h>

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

using namespace mlir;
using namespace foldcheck;
using namespace foldcheck::harness;

namespace {

/// Folds the op marked `planted` to the value of that attribute.
class PlantedValue final : public Subject {
public:
  SubjectResult apply(ModuleOp source) override {
    OwnedCase copy = source.clone();
    copy->walk([](Operation *op) {
      Attribute planted = op->getAttr("planted");
      if (!planted)
        return;
      OpBuilder builder(op);
      op->replaceAllUsesWith(ValueRange(generators::buildConstant(
          builder, op->getLoc(), *oracle::readAttribute(planted),
          op->getResult(0).getType(), "arith")));
      op->erase();
    });
    return SubjectResult::accept(std::move(copy));
  }
  std::string stockPipeline() const override { return ""; }
};

struct Row {
  const char *name;
  const char *freedom;
  /// Lines that end in `%r`, with T for its type and PLANT for the attribute.
  const char *body;
  const char *element;
  const char *inside, *outside;
};

#define ZERO_SHIFT "%s = arith.constant dense<0> : tensor<1xi8>\n"

const Row rows[] = {
    {"SignOfZero", "sign of zero",
     "%a = arith.constant dense<-0.0> : T\n"
     "%b = arith.constant dense<0.0> : T\n"
     "%r = tosa.add %a, %b PLANT : (T, T) -> T",
     "f32", "0x80000000", "0x80000001"},
    {"SignOfZeroIsFixedForCeil", "",
     "%a = arith.constant dense<-0.0> : T\n"
     "%r = tosa.ceil %a PLANT : (T) -> T",
     "f32", "0x80000000", "0x00000000"},
    {"NanBits", "NaN bits",
     "%a = arith.constant dense<0x7FC00001> : T\n"
     "%r = tosa.identity %a PLANT : (T) -> T",
     "f32", "0xFFC00002", "0x7F800000"},
    {"SignallingNan", "NaN bits",
     "%a = arith.constant dense<0x7F800001> : T\n"
     "%b = arith.constant dense<3.0> : T\n"
     "%r = arith.maxnumf %a, %b PLANT : T",
     "f32", "0x7FC00001", "0x40400001"},
    // 1 + 2^-24 is a tie.
    {"HalfUlp", "tolerance",
     "%a = arith.constant dense<1.0> : T\n"
     "%b = arith.constant dense<0x33800000> : T\n"
     "%r = tosa.add %a, %b PLANT : (T, T) -> T",
     "f32", "0x3F800001", "0x3F800002"},
    // 1/3 is 0x3EAAAAAA and two thirds of an ulp.
    {"OneUlp", "tolerance",
     "%a = arith.constant dense<3.0> : T\n"
     "%r = tosa.reciprocal %a PLANT : (T) -> T",
     "f32", "0x3EAAAAAA", "0x3EAAAAAC"},
    // exp(0) may be off by 3 * 2^-23.
    {"ErrorBound", "tolerance",
     "%a = arith.constant dense<0x00800000> : T\n"
     "%r = tosa.exp %a PLANT : (T) -> T",
     "f32", "0x3F800003", "0x3F800004"},
    // e is 0x402DF854 and a third of an ulp.
    {"MathUlps", "tolerance",
     "%a = arith.constant dense<1.0> : T\n"
     "%r = math.exp %a PLANT : T",
     "f32", "0x402DF85C", "0x402DF85D"},
    // The exact sum is 2^24 + 2, and three terms and a bias allow 8 either way.
    {"AccumulationOrder", "accumulation order",
     "%a = arith.constant dense<[16777216.0, 1.0, 1.0]> : tensor<3xf32>\n"
     "%r = tosa.reduce_sum %a {axis = 0 : i32, PLANTED} : (tensor<3xf32>) -> T",
     "f32", "0x4B800004", "0x4B800006"},
    {"FlushedSubnormal", "flushed subnormal",
     ZERO_SHIFT "%a = arith.constant dense<0x00800000> : T\n"
                "%b = arith.constant dense<0.5> : T\n"
                "%r = tosa.mul %a, %b, %s PLANT : (T, T, tensor<1xi8>) -> T",
     "f32", "0x00000000", "0x00400001"},
    // f16 holds 2048 and 2050, so the round trip of 2049.25 gives 2050.
    {"WiderIntermediate", "wider intermediate",
     "%a = arith.constant dense<2049.25> : T\n"
     "%n = tosa.cast %a : (T) -> tensor<1xf16>\n"
     "%r = tosa.cast %n PLANT : (tensor<1xf16>) -> T",
     "f32", "2049.25", "2052.5"},
    {"Fastmath", "fastmath",
     "%a = arith.constant dense<-1.0> : T\n"
     "%b = arith.constant dense<0.0> : T\n"
     "%r = arith.mulf %a, %b fastmath<nsz> PLANT : T",
     "f32", "0x00000000", "0x00000001"},
    // 3 * 2^30 / 2^31 is 1.5.
    {"InexactRound", "tolerance",
     "%a = arith.constant dense<3> : T\n"
     "%m = arith.constant dense<1073741824> : T\n"
     "%s = arith.constant dense<31> : tensor<1xi8>\n"
     "%z = arith.constant dense<0> : T\n"
     "%r = tosa.rescale %a, %m, %s, %z, %z {scale32 = true, rounding_mode = "
     "INEXACT_ROUND, per_channel = false, input_unsigned = false, "
     "output_unsigned = false, PLANTED} : (T, T, tensor<1xi8>, T, T) -> T",
     "i32", "1", "3"},
};

std::string substitute(StringRef text, StringRef mark, StringRef value) {
  return llvm::join(llvm::split(text, mark), value);
}

/// In a chain the op's first operand is computed, and its result goes through
/// exact ops that make integers of its bits.
std::string caseOf(const Row &row, StringRef value, bool inChain) {
  std::string body = row.body;
  std::string resultType = "T";
  if (inChain) {
    auto [first, rest] = StringRef(row.body).split("%a = arith.constant ");
    auto [constant, tail] = rest.split('\n');
    StringRef type = constant.rsplit(": ").second;
    body = (first + "%k = arith.constant " + constant +
            "\n%a = tosa.reverse %k {axis = 0 : i32} : (" + type + ") -> " +
            type + "\n" + tail +
            "\n%bits = arith.bitcast %r : T to tensor<1xi32>"
            "\n%end = tosa.reverse %bits {axis = 0 : i32} : (tensor<1xi32>) -> "
            "tensor<1xi32>")
               .str();
    resultType = "tensor<1xi32>";
  }
  std::string text = "func.func @f() -> " + resultType + " {\n" + body +
                     (inChain ? "\nreturn %end : " : "\nreturn %r : ") +
                     resultType + "\n}";
  text =
      substitute(text, "PLANTED", "planted = dense<" + value.str() + "> : T");
  text =
      substitute(text, "PLANT", "{planted = dense<" + value.str() + "> : T}");
  for (StringRef before : {" ", "("})
    text = substitute(text, (before + "T").str(),
                      (before + "tensor<1x" + row.element + ">").str());
  return text;
}

TEST(Freedom, InsideIsPermittedAndOutsideIsWrong) {
  std::unique_ptr<MLIRContext> context = makeContext();
  PlantedValue subject;
  for (const Row &row : rows) {
    for (bool inChain : {false, true}) {
      for (bool isInside : {true, false}) {
        std::string text =
            caseOf(row, isInside ? row.inside : row.outside, inChain);
        SCOPED_TRACE(row.name + ("\n" + text));
        llvm::Expected<OwnedCase> module = parseCase(text, *context);
        ASSERT_TRUE(bool(module)) << toString(module.takeError());
        Judgement judgement = judge(**module, subject, {});
        std::string expected = !isInside      ? "wrong"
                               : *row.freedom ? "permitted"
                                              : "exact";
        EXPECT_EQ(nameOf(judgement.verdict).str(), expected);
        if (judgement.verdict == Verdict::Permitted)
          EXPECT_EQ(judgement.reason, row.freedom);
      }
    }
  }
}

} // namespace
