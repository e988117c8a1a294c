// The parts of the oracle's interface that worked values do not reach.

#include "ValueTable.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Elementwise.h>
#include <foldcheck/oracle/FreedomRules.h>
#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Latitudes.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

class OracleInterface : public testing::Test {
protected:
  OracleInterface() { loadDialects(context); }

  Type type(StringRef text) { return parseType(text, &context); }
  Tensor value(StringRef text, StringRef typeText) {
    return parseTensor(text, type(typeText));
  }

  func::FuncOp function(StringRef text) {
    modules.push_back(parseSourceString<ModuleOp>(text, &context));
    return *modules.back()->getOps<func::FuncOp>().begin();
  }

  /// An op on two arguments of one type.
  Operation *binary(StringRef name, StringRef typeText) {
    return &function(llvm::formatv("func.func @f(%x: {1}) {{\n"
                                   "%r = \"{0}\"(%x, %x) : ({1}, {1}) -> {1}\n"
                                   "return }",
                                   name, typeText)
                         .str())
                .front()
                .front();
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::vector<OwningOpRef<ModuleOp>> modules;
};

TEST_F(OracleInterface, KnowsEveryOpButCustomAndBlockScaledOnes) {
  for (RegisteredOperationName op : context.getRegisteredOperations()) {
    StringRef name = op.getStringRef();
    if (llvm::is_contained({"tosa", "arith", "math", "ub", "index"},
                           name.split('.').first))
      EXPECT_EQ(isInterpreted(name),
                name != "tosa.custom" && !name.ends_with("block_scaled"))
          << name.str();
  }
}

TEST_F(OracleInterface, AttributesSurviveTheRoundTrip) {
  for (StringRef text :
       {"true", "-3 : i7", "200 : ui8", "-1 : index", "0x7F800001 : f32",
        "1.5 : tf32", "dense<[1.5, -2.0]> : tensor<2xtf32>",
        "dense<[0.5, 6.0]> : tensor<2xf4E2M1FN>", "dense<true> : tensor<9xi1>",
        "dense<[1, 0, 0, 0, 0, 0, 0, 0, 1]> : tensor<9xi1>",
        "dense<[1, 0]> : tensor<2xui1>", "dense<[-8, 7]> : vector<2xi4>",
        "dense<[-1, 2]> : tensor<2xi48>", "dense<> : tensor<0xf32>",
        "dense<> : tensor<0xi1>", "dense<7> : tensor<1000000x1000000xi8>"}) {
    auto attribute = cast<TypedAttr>(parseAttribute(text, &context));
    Outcome<Tensor> tensor = readAttribute(attribute);
    ASSERT_TRUE(tensor) << text.str();
    EXPECT_TRUE(conformsTo(*tensor, attribute.getType())) << text.str();
    EXPECT_TRUE(makeAttribute(*tensor, attribute.getType()) == attribute)
        << text.str();
  }
  EXPECT_TRUE(makeAttribute(value("200 1", "tensor<2xui8>"),
                            type("tensor<*x!quant.uniform<u8:f32, 0.5>>")) ==
              parseAttribute("dense<[200, 1]> : tensor<2xui8>", &context));
}

TEST_F(OracleInterface, OpenBitsMatchOnlyWhatTheyCouldBe) {
  struct Case {
    StringRef type, reference, candidate;
    bool matches;
  };
  for (auto [name, reference, candidate, matches] :
       {Case{"f32", "anynan", "0xFF800001", true},
        {"f32", "anynan", "inf", false},
        {"f32", "nan", "anynan", false},
        {"f32", "0", "-0", false},
        {"f32", "+-2", "-2", true},
        {"f32", "+-2", "3", false},
        {"f32", "unknown", "3", true},
        {"f32", "unknown", "poison", false},
        {"f32", "poison", "3", true},
        {"i32", "nanbits:0x7F800000", "0xFFC00000", true},
        {"i32", "nanbits:0x7F800000", "0x7F800000", false},
        {"i32", "nanbits:0x7F800000", "0x3FC00000", false},
        {"i8", "nanbits:0x7F", "0xFF", true}}) {
    ElementType element = *ElementType::of(type(name));
    EXPECT_EQ(element.matches(parseElement(reference, element),
                              parseElement(candidate, element)),
              matches)
        << reference.str() << " and " << candidate.str();
  }
}

TEST_F(OracleInterface, PrintsTheFewestDigits) {
  for (auto [name, text, printed] :
       {std::array{"f32", "0.1", "0.1 (0x3DCCCCCD)"},
        {"f32", "-0", "-0.0 (0x80000000)"},
        {"f32", "1e30", "1e+30 (0x7149F2CA)"},
        {"f16", "0.333333", "0.3333 (0x3555)"},
        {"f8E4M3FN", "448", "448.0 (0x7E)"},
        {"i32", "630", "630 (0x00000276)"},
        {"ui8", "200", "200 (0xC8)"},
        {"i8", "poison", "poison"}}) {
    Tensor tensor = value(text, name);
    EXPECT_EQ(tensor.type().formatWithBits(tensor[0]), printed);
  }
}

TEST_F(OracleInterface, TablesInterpolate) {
  auto lookUp = [&](StringRef in, int64_t size, StringRef out, StringRef x,
                    int64_t entry, Wide next) {
    Operation &op =
        function(llvm::formatv(
                     "func.func @f(%x: tensor<{0}>, %t: tensor<{1}x{0}>) {{\n"
                     "%r = tosa.table %x, %t : (tensor<{0}>, tensor<{1}x{0}>) "
                     "-> tensor<{2}>\nreturn }",
                     in, size, out)
                     .str())
            .front()
            .front();
    Tensor input = value(x, in), table = Tensor::dense(input.type(), {size});
    table.set(entry, {100});
    table.set(entry + 1, input.type().fromInteger(next));
    return evaluateOp(&op, {input, table});
  };
  EXPECT_EQ(lookUp("i8", 256, "i8", "-125", 3, 0)->front()[0].bits, 100U);
  EXPECT_EQ(lookUp("i16", 513, "i32", "64", 256, 228)->front()[0].bits, 20992U);
  EXPECT_FALSE(lookUp("i16", 513, "i32", "64", 256, -32768));
}

TEST_F(OracleInterface, TellsTheSpecificationFromTheVerifier) {
  EXPECT_TRUE(isInSpecification(binary("tosa.add", "tensor<2xi32>")));
  EXPECT_TRUE(isInSpecification(binary("arith.addi", "tensor<?xi7>")));
  for (StringRef outside :
       {"tensor<2xi8>", "tensor<2xui32>", "tensor<?xi32>", "tensor<2xf64>",
        "tensor<2x!quant.uniform<i32:f32, 0.5>>"})
    EXPECT_FALSE(isInSpecification(binary("tosa.add", outside)))
        << outside.str();

  EXPECT_EQ(ruleOf(binary("tosa.add", "tensor<i32>")),
            "TOSA 1.0 ADD (2.5.1): integer results are exact");
  EXPECT_EQ(ruleOf(binary("tosa.add", "tensor<f32>")),
            "TOSA 1.0 ADD (2.5.1): results are within 0.5 ulp");
}

TEST_F(OracleInterface, KeepsWideResultsUnrounded) {
  Operation *op = binary("tosa.add", "tensor<f16>");
  Outcome<Tensors> sum =
      evaluateOpWide(op, {value("2048", "f16"), value("1", "f16")});
  EXPECT_TRUE(sum->front() == value("2049", "f64"));
  EXPECT_EQ(unroundedResultFreedom(op), Freedom::WiderIntermediate);
  EXPECT_FALSE(unroundedResultFreedom(binary("arith.addf", "f16")));
}

TEST_F(OracleInterface, GoesOnWithAnObserversReplacements) {
  func::FuncOp twice = function(R"(func.func @f(%x: i8) -> i8 {
    %a = arith.addi %x, %x : i8
    %b = arith.addi %a, %a : i8
    return %b : i8
  })");
  auto observe = [&](Operation *op, ArrayRef<Tensor>,
                     MutableArrayRef<Tensor> results) {
    if (op == &twice.front().front())
      results[0] = value("10", "i8");
  };
  EXPECT_TRUE(
      runFunction(twice, value("1", "i8"), {.observer = observe})->front() ==
      value("20", "i8"));
  EXPECT_FALSE(runFunction(twice, value("1", "f32")));
  EXPECT_FALSE(runFunction(twice, {}));
}

TEST_F(OracleInterface, SurvivesEndlessRecursionWithNoLimitOnDepth) {
  Outcome<Tensors> outcome =
      runFunction(function("func.func @f() { call @f() : () -> () return }"),
                  {}, {.limits = {.depth = INT64_MAX}});
  ASSERT_FALSE(outcome);
  EXPECT_EQ(outcome.stop().reason, "over the limit max-depth=2048");
}

TEST_F(OracleInterface, TakesAnOpOfAnUnregisteredDialect) {
  registerOp(
      "toy.average",
      {.meaning = lanewise(
           {.real =
                [](Lane &x) { return x.sum(x.real(0) / 2, x.real(1) / 2); }}),
       .freedom = withinUlps(1)});
  Operation *op = binary("toy.average", "f32");
  Tensors operands = {value("2", "f32"), value("4", "f32")};
  Element three = value("3", "f32")[0];
  EXPECT_EQ(evaluateOp(op, operands)->front()[0], three);
  EXPECT_EQ(freedomCheckOf(op, operands)(0, 0, {three.bits + 1}),
            Freedom::Tolerance);
  EXPECT_FALSE(freedomCheckOf(op, operands)(0, 0, {three.bits + 2}));
  EXPECT_FALSE(evaluateOp(binary("toy.average", "i8"),
                          {value("1", "i8"), value("1", "i8")}));
}

TEST_F(OracleInterface, TakesAFreedomUnderItsFirstNames) {
  LatitudeOf latitude = forFloats(Latitude{
      .rule = "anything", .allowance = [](const Question &) -> Allowance {
        return [](unsigned, int64_t, Element) { return Freedom::Tolerance; };
      }});
  registerOp("toy.first",
             {.meaning = lanewise({.real = [](Lane &x) { return x[0]; }}),
              .latitude = latitude});
  Operation *op = binary("toy.first", "f32");
  Tensors operands = {value("2", "f32"), value("4", "f32")};
  EXPECT_EQ(allowanceOf(op, operands, AllowanceOptions())(0, 0, {}),
            Freedom::Tolerance);
  EXPECT_FALSE(hasUnboundedFastmath(op));
}

} // namespace
} // namespace foldcheck::oracle::test
