#include "Support.h"

#include <foldcheck/generators/Bindings.h>
#include <foldcheck/generators/Elements.h>

#include "llvm/Support/FormatVariadic.h"

#include <set>

namespace foldcheck::generators {

using Pins = InputDrawer::Pins;

static std::string unaryCase(llvm::StringRef type, llvm::StringRef body) {
  return ("func.func @f(%x: " + type + ") -> " + type + " {\n" + body +
          "\nreturn %r : " + type + "\n}")
      .str();
}

/// Each is nearly the identity, and differs from it on one input or a few.
TEST(InputDrawer, ExposesRareInputsWithinTensOfSets) {
  const std::string cases[] = {
      unaryCase("tensor<1xi16>", R"(
        %z = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
        %n = tosa.negate %x, %z, %z : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>
        %r = tosa.negate %n, %z, %z : (tensor<1xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1xi16>)"),
      unaryCase(
          "f64",
          "%z = arith.constant 0.0 : f64 \n %r = arith.addf %x, %z : f64"),
      unaryCase("f32", "%m = arith.constant 0xFF800000 : f32 \n %r = "
                       "arith.maxnumf %x, %m : f32"),
      unaryCase("index", R"(%n = arith.index_cast %x : index to i48
                            %r = arith.index_cast %n : i48 to index)"),
      unaryCase("tensor<8xi32>",
                R"(%k = arith.constant dense<7654321> : tensor<8xi32>
                          %z = arith.constant dense<0> : tensor<8xi32>
                          %c = arith.cmpi eq, %x, %k : tensor<8xi32>
                          %r = arith.select %c, %z, %x : tensor<8xi1>, tensor<8xi32>)"),
      unaryCase("i64", R"(%k = arith.constant 987654321012 : i64
                          %z = arith.constant 0 : i64
                          %c = arith.cmpi eq, %x, %k : i64
                          %r = arith.select %c, %z, %x : i64)"),
  };
  TestContext context;
  for (const std::string &text : cases) {
    Module module = context.parse(text);
    ASSERT_TRUE(module) << text;
    for (uint64_t seed = 0; seed < 20; ++seed) {
      InputDrawer drawer(functionOf(*module), Pins::Keep, seed);
      EXPECT_TRUE(llvm::any_of(
          llvm::seq(48),
          [&](int) {
            oracle::Tensors inputs = *drawer.next();
            oracle::Tensor result =
                oracle::runFunction(functionOf(*module), inputs)->front();
            return llvm::any_of(llvm::seq(result.size()), [&](int64_t index) {
              return !result.type().matches(result[index], inputs[0][index]);
            });
          }))
          << "seed " << seed << '\n'
          << text;
    }
  }
}

/// The sets that a judge gets by default.
static std::vector<oracle::Tensors> drawSets(mlir::ModuleOp module,
                                             uint64_t seed) {
  InputDrawer drawer(functionOf(module), Pins::Keep, seed);
  std::vector<oracle::Tensors> sets(256);
  for (oracle::Tensors &set : sets)
    set = *drawer.next();
  return sets;
}

TEST(InputDrawer, CrossesSpecialValuesAcrossArgumentsAndLanes) {
  TestContext context;
  for (const char *arguments :
       {"%a: f32, %b: f32", "%a: i8, %b: i64, %c: index",
        "%a: f16, %b: i32, %c: f64, %d: bf16, %e: i16", "%a: vector<4xf32>",
        "%a: tensor<2xf32>, %b: tensor<2xi8>"}) {
    Module module = context.parse(std::string("func.func @f(") + arguments +
                                  ") { return }");
    for (uint64_t seed = 0; seed < 10; ++seed) {
      std::vector<oracle::Tensors> sets = drawSets(*module, seed);
      std::vector<std::pair<size_t, int64_t>> places;
      for (auto [argument, value] : llvm::enumerate(sets[0]))
        for (int64_t lane = 0; lane < value.size(); ++lane)
          places.emplace_back(argument, lane);
      for (auto [count, first] : llvm::enumerate(places))
        for (auto second : llvm::ArrayRef(places).take_front(count)) {
          std::set<std::pair<uint64_t, uint64_t>> met;
          for (const oracle::Tensors &set : sets)
            met.emplace(set[first.first][first.second].bits,
                        set[second.first][second.second].bits);
          ElementType left = sets[0][first.first].type(),
                      right = sets[0][second.first].type();
          for (unsigned i = 0; i < specialCount(left); ++i)
            for (unsigned j = 0; j < specialCount(right); ++j)
              ASSERT_TRUE(met.contains({specialElement(left, i).bits,
                                        specialElement(right, j).bits}))
                  << arguments << ", seed " << seed << ": " << i << ", " << j;
        }
    }
  }
}

TEST(InputDrawer, GivesEachArgumentTheEdgesOfRounding) {
  TestContext context;
  Module module = context.parse("func.func @f(%a: f32, %b: f32) { return }");
  for (uint64_t seed = 0; seed < 10; ++seed) {
    std::vector<oracle::Tensors> sets = drawSets(*module, seed);
    // Beside 0.5, 2.5, 2^23 and 2^31.
    for (uint64_t bits : {0x3EFFFFFFU, 0xBEFFFFFFU, 0x3F000001U, 0x40200000U,
                          0x4AFFFFFFU, 0xCB000001U, 0x4EFFFFFFU, 0xCF000001U})
      for (unsigned argument : {0, 1})
        EXPECT_TRUE(llvm::any_of(sets,
                                 [&](const oracle::Tensors &set) {
                                   return set[argument][0].bits == bits;
                                 }))
            << "seed " << seed << ": " << std::hex << bits;
  }
}

TEST(InputDrawer, GivesShortLoopsBoundsOfEveryKind) {
  // The second loop's bound is computed, so only a run can tell its length.
  for (const char *upper : {"%to", "%sum"}) {
    TestContext context;
    Module module = context.parse(
        llvm::formatv(R"(func.func @f(%from: i32, %to: i32, %step: i32) {{
          %zero = arith.constant 0 : i32
          %sum = arith.addi %to, %zero : i32
          scf.for %i = %from to {0} step %step : i32 {{}
          return })",
                      upper)
            .str());
    for (uint64_t seed = 0; seed < 10; ++seed) {
      unsigned ended = 0, negative = 0, huge = 0, reversed = 0;
      for (const oracle::Tensors &set : drawSets(*module, seed)) {
        if (!oracle::runFunction(functionOf(*module), set,
                                 {{.loopSteps = 1000}}))
          continue;
        auto from = static_cast<int32_t>(set[0][0].bits),
             to = static_cast<int32_t>(set[1][0].bits);
        ++ended;
        negative += from < to && from < 0;
        huge += from < to && from > 1 << 30;
        reversed += from > to;
      }
      EXPECT_GT(ended, 240U) << upper << ", seed " << seed;
      EXPECT_GT(std::min({negative, huge, reversed}), 0U)
          << upper << ", seed " << seed << ": " << negative << " negative, "
          << huge << " huge, " << reversed << " reversed";
    }
  }
}

TEST(InputDrawer, KeepsRestrictedAndDynamicArgumentsDefined) {
  const char *const cases[] = {
      R"(func.func @f(%v: tensor<2x9x1xf32>, %i: tensor<2x7xi32>, %u: tensor<2x7x1xf32>) {
        tosa.scatter %v, %i, %u : (tensor<2x9x1xf32>, tensor<2x7xi32>, tensor<2x7x1xf32>) -> tensor<2x9x1xf32>
        return })",
      R"(func.func @f(%a: tensor<40xi32>, %b: tensor<40xi32>, %s: tensor<1xi8>) {
        %c = tosa.add %a, %b : (tensor<40xi32>, tensor<40xi32>) -> tensor<40xi32>
        tosa.mul %c, %b, %s : (tensor<40xi32>, tensor<40xi32>, tensor<1xi8>) -> tensor<40xi32>
        return })",
      R"(func.func @f(%a: tensor<?x7xf32>, %b: tensor<*xf32>, %c: tensor<5x?xf32>) {
        %d = tosa.add %a, %b : (tensor<?x7xf32>, tensor<*xf32>) -> tensor<?x7xf32>
        tosa.sub %d, %c : (tensor<?x7xf32>, tensor<5x?xf32>) -> tensor<5x7xf32>
        return })",
      R"(func.func @f(%a: tensor<?x3xf32>) {
        %s = tosa.const_shape {values = dense<[33]> : tensor<1xindex>} : () -> !tosa.shape<1>
        tosa.reshape %a, %s : (tensor<?x3xf32>, !tosa.shape<1>) -> tensor<33xf32>
        return })",
  };
  TestContext context;
  for (const char *text : cases) {
    Module module = context.parse(text);
    ASSERT_TRUE(module) << text;
    InputDrawer drawer(functionOf(*module), Pins::Keep, 3);
    EXPECT_GE(llvm::count_if(llvm::seq(30),
                             [&](int) {
                               return static_cast<bool>(oracle::runFunction(
                                   functionOf(*module), *drawer.next()));
                             }),
              27)
        << text;
  }
}

TEST(InputDrawer, BindsFreeSizesSeveralWays) {
  TestContext context;
  Module module = context.parse(
      unaryCase("tensor<?xf32>", "%r = math.absf %x : tensor<?xf32>"));
  InputDrawer drawer(functionOf(*module), Pins::Keep, 0);
  std::set<int64_t> sizes;
  for (int set = 0; set < 4; ++set)
    sizes.insert(drawer.next()->front().size());
  EXPECT_TRUE(sizes.contains(1));
  EXPECT_GE(sizes.size(), 3U);
}

TEST(InputDrawer, GivesALargeSizeNearbyToFewAxes) {
  TestContext context;
  Module module = context.parse(R"(
    func.func @f(%x: tensor<?x?x?xf32>) -> tensor<1x1x200xf32> {
      %r = tensor.extract_slice %x[0, 0, 0] [1, 1, 200] [1, 1, 1]
          : tensor<?x?x?xf32> to tensor<1x1x200xf32>
      return %r : tensor<1x1x200xf32>
    })");
  ShapeBinder binder(functionOf(*module));
  Choices choices(1);
  int64_t largest = 0;
  for (int guess = 0; guess < 200; ++guess)
    largest = std::max(largest, oracle::sizeOf(binder.next(choices).front()));
  EXPECT_GE(largest, 200);
  EXPECT_LT(largest, 1 << 20);
}

TEST(InputDrawer, HandsOverTheResultsOfItsOwnSet) {
  TestContext context;
  Generator generator = makeGenerator();
  unsigned handed = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Module module = generateCase(generator, context, seed);
    InputDrawer drawer(functionOf(*module), Pins::Redraw, seed);
    for (int set = 0; set < 8; ++set) {
      oracle::Tensors inputs = *drawer.next();
      if (std::optional<oracle::Tensors> results = drawer.takeResults()) {
        auto expected = oracle::runFunction(functionOf(*module), inputs);
        ASSERT_TRUE(expected && *expected == *results) << textOf(*module);
        ++handed;
      }
    }
  }
  EXPECT_GT(handed, 800U);
}

TEST(InputDrawer, KeepsOrRedrawsPins) {
  TestContext context;
  Module module =
      context.parse("func.func @f(%x: tensor<?xi8> {foldcheck.input = "
                    "dense<[9, 8, 7]> : tensor<3xi8>}) { return }");
  mlir::func::FuncOp function = functionOf(*module);
  oracle::Tensor pin = *llvm::cantFail(readPin(function, 0));
  EXPECT_TRUE(InputDrawer(function, Pins::Keep, 0).next()->front() == pin);
  oracle::Tensor redrawn =
      InputDrawer(function, Pins::Redraw, 0).next()->front();
  EXPECT_EQ(redrawn.shape(), pin.shape());
  EXPECT_FALSE(redrawn == pin);
}

TEST(InputDrawer, NamesWhatItCannotDraw) {
  const std::pair<const char *, const char *> cases[] = {
      {"memref<2xf32>", "memref<2xf32>"},
      {"tensor<4000000000x4000000000xi8>", "limit"},
      {"i8 {foldcheck.input = 1.0 : f32}", "no value of type i8"},
      {"i8 {foldcheck.input = \"text\"}", "cannot read"},
  };
  TestContext context;
  for (auto [argument, reason] : cases) {
    Module module = context.parse(std::string("func.func @f(%x: ") + argument +
                                  ") { return }");
    oracle::Outcome<oracle::Tensors> inputs =
        InputDrawer(functionOf(*module), Pins::Keep, 0).next();
    ASSERT_FALSE(inputs) << argument;
    EXPECT_NE(inputs.stop().reason.find(reason), std::string::npos)
        << inputs.stop().reason;
  }
}

} // namespace foldcheck::generators
