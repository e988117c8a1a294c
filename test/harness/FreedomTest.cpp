// For each freedom, the last fold inside it is permitted and the first outside
// is wrong: alone, and in the middle of a chain.

#include <foldcheck/generators/Constants.h>
#include <foldcheck/harness/judge/Judge.h>
#include <foldcheck/oracle/Attributes.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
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
  SubjectResult applyPass(ModuleOp source, StringRef, uint64_t) override {
    return apply(source);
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
     "f32", "0xFF800001", "0xFF800000"},
    {"SignallingNan", "NaN bits",
     "%a = arith.constant dense<0x7F800001> : T\n"
     "%b = arith.constant dense<3.0> : T\n"
     "%r = arith.maxnumf %a, %b PLANT : T",
     "f32", "0x7F800001", "0x7F800000"},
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
     "f32", "0x3EAAAAAA", "0x3EAAAAA9"},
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
    // The exact sum is 2^24 + 2, and three terms allow 6 either way.
    {"AccumulationOrder", "accumulation order",
     "%a = arith.constant dense<[16777216.0, 1.0, 1.0]> : tensor<3xf32>\n"
     "%r = tosa.reduce_sum %a {axis = 0 : i32, PLANTED} : (tensor<3xf32>) -> T",
     "f32", "0x4B800004", "0x4B800005"},
    {"FlushedSubnormal", "flushed subnormal",
     ZERO_SHIFT "%a = arith.constant dense<0x00800000> : T\n"
                "%b = arith.constant dense<0.5> : T\n"
                "%r = tosa.mul %a, %b, %s PLANT : (T, T, tensor<1xi8>) -> T",
     "f32", "0x00000000", "0x00000001"},
    // 70000 overflows f16, unless it is handed on unrounded.
    {"WiderIntermediate", "wider intermediate",
     "%a = arith.constant dense<70000.0> : T\n"
     "%n = tosa.cast %a : (T) -> tensor<1xf16>\n"
     "%r = tosa.cast %n PLANT : (tensor<1xf16>) -> T",
     "f32", "0x4788B800", "0x4788B801"},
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
     "i32", "1", "0"},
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
    if (*row.freedom)
      EXPECT_EQ(llvm::AbsoluteDifference(std::stoul(row.inside, nullptr, 0),
                                         std::stoul(row.outside, nullptr, 0)),
                1U)
          << row.name;
  }
}

/// What one fastmath flag allows. X stands for `inside` or `outside`, which are
/// next to each other.
struct FlagRow {
  const char *flag;
  const char *body;
  const char *planted;
  uint32_t inside, outside;
  Verdict verdictInside = Verdict::Permitted;
};

#define ADD_ONE_TO_X                                                           \
  "%a = arith.constant dense<X> : T\n"                                         \
  "%b = arith.constant dense<1.0> : T\n"                                       \
  "%r = arith.addf %a, %b fastmath<FLAG> PLANT : T"
#define ADD_ONE_TWICE                                                          \
  "%a = arith.constant dense<16777216.0> : T\n"                                \
  "%b = arith.constant dense<1.0> : T\n"                                       \
  "%s = arith.addf %a, %b fastmath<FLAG> : T\n"                                \
  "%r = arith.addf %s, %b fastmath<FLAG> PLANT : T"

const FlagRow flagRows[] = {
    {"nnan", ADD_ONE_TO_X, "42.0", 0x7F800001, 0x7F800000, Verdict::Exact},
    {"ninf", ADD_ONE_TO_X, "42.0", 0xFF800000, 0xFF7FFFFF, Verdict::Exact},
    {"nsz",
     "%a = arith.constant dense<0.0> : T\n"
     "%r = arith.negf %a fastmath<FLAG> PLANT : T",
     "X", 0x00000000, 0x00000001},
    // (1 + 2^-23) (1 - 2^-23) - 1 is -2^-46 if the product is not rounded.
    {"contract",
     "%a = arith.constant dense<0x3F800001> : T\n"
     "%b = arith.constant dense<0x3F7FFFFE> : T\n"
     "%c = arith.constant dense<1.0> : T\n"
     "%p = arith.mulf %a, %b fastmath<FLAG> : T\n"
     "%r = arith.subf %p, %c fastmath<FLAG> PLANT : T",
     "X", 0xA8800000, 0xA8800001},
    // 5 / 3 is 0x3FD55555, and 5 times the rounded third is the next float.
    {"arcp",
     "%a = arith.constant dense<5.0> : T\n"
     "%b = arith.constant dense<3.0> : T\n"
     "%r = arith.divf %a, %b fastmath<FLAG> PLANT : T",
     "X", 0x3FD55556, 0x3FD55557},
    // Another order gives 2^24 + 2. Any form of two operations is within 8.
    {"reassoc", ADD_ONE_TWICE, "X", 0x4B800001, 0x4B800006},
    {"reassoc", ADD_ONE_TWICE, "X", 0x4B800005, 0x4B800006,
     Verdict::Inconclusive},
    // Nine eighths of e.
    {"afn",
     "%a = arith.constant dense<1.0> : T\n"
     "%r = math.exp %a fastmath<FLAG> PLANT : T",
     "X", 0x4043B75F, 0x4043B760, Verdict::Inconclusive},
};

std::string verdictUnder(MLIRContext &context, const FlagRow &row,
                         StringRef flags, uint32_t bits) {
  std::string text = caseOf({.body = row.body, .element = "f32"}, row.planted,
                            /*inChain=*/false);
  text = substitute(substitute(text, "FLAG", flags), "<X>",
                    "<0x" + llvm::utohexstr(bits) + ">");
  OwnedCase module = llvm::cantFail(parseCase(text, context));
  // Asked about one op of two, this subject would give the same value.
  return nameOf(judgeOutput(*module, PlantedValue().apply(*module),
                            /*subject=*/nullptr, {})
                    .verdict)
      .str();
}

TEST(Freedom, EachFastmathFlagAllowsItsOwnRewrite) {
  using Flags = arith::FastMathFlags;
  std::unique_ptr<MLIRContext> context = makeContext();
  Flags untested = Flags::fast;
  for (const FlagRow &row : flagRows) {
    SCOPED_TRACE(row.flag);
    EXPECT_EQ(verdictUnder(*context, row, row.flag, row.inside),
              nameOf(row.verdictInside).str());
    EXPECT_EQ(verdictUnder(*context, row, row.flag, row.outside), "wrong");
    Flags own = *arith::symbolizeFastMathFlags(row.flag);
    if (llvm::AbsoluteDifference(row.inside, row.outside) == 1)
      untested = bitEnumClear(untested, own);

    // Under ninf or nnan, an operand of those rows would be poison. And reassoc
    // covers what drops a rounding or takes a reciprocal.
    Flags others = bitEnumClear(Flags::fast, own | Flags::nnan | Flags::ninf |
                                                 Flags::reassoc);
    if (own == Flags::reassoc)
      others = bitEnumClear(others, Flags::contract);
    EXPECT_EQ(
        verdictUnder(*context, row, stringifyFastMathFlags(others), row.inside),
        "wrong");
  }
  EXPECT_EQ(stringifyFastMathFlags(untested), "none");
}

TEST(Freedom, EachHasARow) {
  for (int number = 0; number <= static_cast<int>(oracle::Freedom::Fastmath);
       ++number) {
    StringRef name = oracle::nameOf(static_cast<oracle::Freedom>(number));
    EXPECT_TRUE(llvm::any_of(rows, [&](const Row &row) {
      return row.freedom == name;
    })) << name.str();
  }
}

} // namespace
