#include "Support.h"

#include <foldcheck/generators/Neighbourhood.h>
#include <foldcheck/generators/Ranges.h>

#include "llvm/Support/Regex.h"

#include <set>

namespace foldcheck::generators {

using Texts = std::set<std::string>;

/// The different neighbours that one change gives, each on a single line.
static Texts neighboursOf(llvm::StringRef text, Change change,
                          unsigned tries = 150) {
  TestContext context;
  Generator generator = makeGenerator();
  Module module = context.parse(text);
  Texts found;
  for (unsigned seed = 0; module && seed < tries; ++seed) {
    Choices choices(seed);
    if (Module next = neighbourOf(generator, *module, change, choices)) {
      std::string printed = textOf(*next);
      EXPECT_TRUE(context.parse(printed)) << printed;
      llvm::replace(printed, '\n', ' ');
      found.insert(printed);
    }
  }
  return found;
}

static int64_t countOf(const Texts &texts, llvm::StringRef pattern) {
  llvm::Regex regex(pattern);
  return llvm::count_if(
      texts, [&](const std::string &text) { return regex.match(text); });
}

constexpr llvm::StringLiteral rotation = R"(func.func @f(%x: i32) -> i32 {
  %c = arith.constant 5 : i32
  %d = arith.constant 27 : i32
  %a = arith.shli %x, %c : i32
  %b = arith.shrui %x, %d : i32
  %r = arith.addi %a, %b : i32
  return %r : i32 })";

TEST(Neighbours, AreValidForEveryChangeOfGeneratedCases) {
  // Other verifiers may crash on an edit, which only a worker survives.
  Generator generator =
      makeGenerator({.ops = {"arith", "math", "scf", "tosa"}});
  std::array<unsigned, changeCount> made{};
  for (unsigned seed = 0; seed < 100; ++seed) {
    TestContext context;
    Choices choices(seed);
    Module module = generator.generate(context, choices);
    for (auto [index, count] : llvm::enumerate(made))
      if (Module next = neighbourOf(generator, *module,
                                    static_cast<Change>(index), choices)) {
        ASSERT_TRUE(verifies(*next) && context.parse(textOf(*next)))
            << textOf(*module) << "\nbecame\n"
            << textOf(*next);
        ++count;
      }
  }
  for (auto [index, count] : llvm::enumerate(made))
    EXPECT_GE(count, 10U) << describe(static_cast<Change>(index)).str();
}

TEST(Neighbours, KeepASumToTheWidthAndBreakItByOne) {
  llvm::Regex amounts("constant ([0-9]+) : i([0-9]+) .*constant ([0-9]+) ");
  for (Change change : {Change::Constants, Change::ElementTypes}) {
    std::map<int, unsigned> excesses;
    llvm::SmallVector<llvm::StringRef> parts;
    for (const std::string &text : neighboursOf(rotation, change, 600))
      if (int first, width, second; amounts.match(text, &parts) &&
                                    llvm::to_integer(parts[1], first) &&
                                    llvm::to_integer(parts[2], width) &&
                                    llvm::to_integer(parts[3], second))
        ++excesses[first + second - width];
    EXPECT_GE(excesses[0], 15U);
    EXPECT_GE(excesses[1] + excesses[-1], 4U);
  }
}

TEST(Neighbours, VaryALanewiseCase) {
  const std::pair<Change, const char *> wanted[] = {
      {Change::ElementTypes, "addi.*: i1 "},
      {Change::ElementTypes, "addi.*: i7 "},
      {Change::ElementTypes, "addi.*: index "},
      {Change::Container, "addi.*: vector<"},
      {Change::Container, "addi.*: tensor<"},
      {Change::Lane, "dense<\\[5, [^5]"},
      {Change::Settings, "shli [^:]*overflow<nuw>"},
      {Change::Sibling, "shrsi"},
      {Change::OperandOrder, "addi %1, %0"},
      {Change::SecondUse, "-> \\(i32, i32\\)"},
      {Change::Wiring, "addi %0, %0"},
      {Change::OperandKind, "shli %arg0, %arg1"},
      {Change::Region, "scf.if.*shli.*else"},
      {Change::Region, "scf.for"},
  };
  for (auto [change, pattern] : wanted)
    EXPECT_GT(countOf(neighboursOf(rotation, change), pattern), 0) << pattern;
}

TEST(Neighbours, WorkOutTheShapesThatFollow) {
  constexpr llvm::StringLiteral transposition = R"(
    func.func @f(%x: tensor<2x3xi32>) -> tensor<3x2xi32> {
      %r = tosa.transpose %x {perms = array<i32: 1, 0>}
          : (tensor<2x3xi32>) -> tensor<3x2xi32>
      return %r : tensor<3x2xi32> })";
  const std::pair<Change, const char *> wanted[] = {
      {Change::Sizes, "\\(tensor<4x3xi32>\\) -> tensor<3x4xi32>"},
      {Change::Settings, "0, 1>.*-> tensor<2x3xi32>"},
      {Change::Rank, "0, 2, 1>.*-> tensor<.x3x2xi32>"},
      {Change::DynamicSize, "tensor<\\?x3xi32>"},
  };
  for (auto [change, pattern] : wanted)
    EXPECT_GT(countOf(neighboursOf(transposition, change), pattern), 0)
        << pattern;
}

static void expectNeighbours(
    llvm::StringRef text,
    std::initializer_list<std::pair<Change, const char *>> wanted) {
  for (auto [change, pattern] : wanted) {
    Texts found = neighboursOf(text, change, 300);
    EXPECT_GT(countOf(found, pattern), 0) << pattern << " is in none of\n"
                                          << llvm::join(found, "\n");
  }
}

/// The verifier takes any result, and the oracle gives none for an overflow.
TEST(Neighbours, KeepTheShapeOfAnUndefinedLanewiseOp) {
  Texts found =
      neighboursOf(R"(func.func @f(%x: tensor<2xi32>) -> tensor<2xi32> {
      %c = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
      %r = tosa.intdiv %x, %c : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
      return %r : tensor<2xi32> })",
                   Change::Sizes, 300);
  EXPECT_GT(countOf(found, "<4xi32>\\) -> tensor<4xi32>"), 0);
  EXPECT_EQ(countOf(found, "<[3-9]xi32>\\) -> tensor<2xi32>"), 0);
}

TEST(Neighbours, VaryAnAffineMapPartByPart) {
  expectNeighbours(R"(func.func @f(%x: index, %y: index) -> index {
      %r = affine.min affine_map<(d0, d1) -> (d0 floordiv 8, d1 + 77)>(%x, %y)
      return %r : index })",
                   {{Change::Settings, "\\(d0 (ceildiv|mod) 8, d1 \\+ 77\\)"},
                    {Change::Settings, "\\(d0 floordiv 8, d1 \\+ 7[68]\\)"},
                    {Change::Settings, "\\(d1 \\+ 77, d0 floordiv 8\\)"}});
}

TEST(Neighbours, VaryTheSizesThatAVectorOpDeclares) {
  expectNeighbours(R"(func.func @f(%x: i32) -> vector<2xi32> {
      %a = vector.broadcast %x : i32 to vector<8xi32>
      %r = vector.extract_strided_slice %a
          {offsets = [1], sizes = [2], strides = [1]}
          : vector<8xi32> to vector<2xi32>
      return %r : vector<2xi32> })",
                   {{Change::Sizes, "i32 to vector<[79]xi32>"},
                    {Change::Sizes, "offsets = \\[[02]\\]"},
                    {Change::Sizes, "sizes = \\[3\\].* to vector<3xi32>"}});
}

TEST(Neighbours, VaryComplexValues) {
  expectNeighbours(R"(func.func @f(%z: complex<f32>) -> complex<f32> {
      %c = complex.constant [1.5 : f32, 2.5 : f32] : complex<f32>
      %r = complex.sub %z, %c : complex<f32>
      return %r : complex<f32> })",
                   {{Change::Lane, "constant \\[1.5[^,]*, [^2]"},
                    {Change::ElementTypes, "constant \\[1.5.*complex<f64>"},
                    {Change::OperandOrder, "sub %cst, %arg0"},
                    {Change::OperandKind, "sub %arg0, %arg1"},
                    {Change::Wiring, "sub %arg0, %arg0"}});
}

TEST(Neighbours, VaryAQuantizedType) {
  expectNeighbours(R"(!q = !quant.uniform<i8:f32, 0.75:5>
    func.func @f(%x: i8) -> f32 {
      %a = quant.scast %x : i8 to !q
      %r = quant.dcast %a : !q to f32
      return %r : f32 })",
                   {{Change::ElementTypes, "<u8:f32, 7.5[^:]*:5>"},
                    {Change::ElementTypes, "<i8<-127:[^,]*, 7.5[^:]*:5>"},
                    {Change::ElementTypes, "<i8:f32, 7.5[^:]*:6>"}});
}

TEST(Neighbours, RewireBranchesAndYields) {
  expectNeighbours(R"(func.func @f(%p: i1, %x: i32, %y: i32) -> i32 {
      cf.cond_br %p, ^first, ^second
    ^first:
      %r = scf.if %p -> i32 { scf.yield %x : i32 } else { scf.yield %y : i32 }
      return %r : i32
    ^second:
      return %y : i32 })",
                   {{Change::Wiring, "\\^bb1, \\^bb1"},
                    {Change::Wiring, "yield %arg1.*yield %arg1"}});
}

TEST(Neighbours, VaryTheTypesAndAttributesOfUnknownOps) {
  constexpr llvm::StringLiteral unknown = R"(
    func.func @f(%x: tensor<2xi32>) -> tensor<2xi32> {
      %c = "my.const"() <{value = dense<3> : tensor<2xi32>}>
          : () -> tensor<2xi32>
      %r = "my.axpy"(%x, %c) {scale = 7 : i32, mode = 1 : i8}
          : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
      return %r : tensor<2xi32> })";
  const std::pair<Change, const char *> wanted[] = {
      {Change::ElementTypes, "3> : tensor<2xi64>}.*1 : i8, scale = 7 : i64"},
      {Change::Constants, "scale = -"},
      {Change::Constants, "<{value = dense<-"},
      {Change::Lane, "<{value = dense<\\[3, "},
      {Change::Settings, "mode = 2"},
      {Change::Sizes, "3> : tensor<3xi32>}.*-> tensor<3xi32>"},
      {Change::Container, "value = 3 : i32}.*\\(i32, i32\\) -> i32"},
      {Change::OperandOrder, "axpy\"\\(%0, %arg0"},
      {Change::Wiring, "axpy\"\\(%arg0, %arg0"},
  };
  for (auto [change, pattern] : wanted)
    EXPECT_GT(countOf(neighboursOf(unknown, change),
                      llvm::join(llvm::split(pattern, '{'), "\\{")),
              0)
        << pattern;
}

constexpr llvm::StringLiteral ranged = R"(
  func.func @f(%x: i32 {foldcheck.range = [-3, 200]},
               %y: f32 {foldcheck.range = [0.0, 1.0]}) -> (i32, f32) {
    %a = arith.muli %x, %x : i32
    %b = math.sqrt %y : f32
    return %a, %b : i32, f32 })";

TEST(Ranges, HoldEveryInputAndAreReachedAtBothEnds) {
  TestContext context;
  Module module = context.parse(ranged);
  InputDrawer drawer(functionOf(*module), InputDrawer::Pins::Keep, 1);
  std::set<int64_t> integers;
  std::set<uint64_t> floatBits;
  for (int set = 0; set < 256; ++set) {
    oracle::Tensors inputs = *drawer.next();
    integers.insert(static_cast<int32_t>(inputs[0][0].bits));
    floatBits.insert(inputs[1][0].bits);
  }
  EXPECT_EQ(*integers.begin(), -3);
  EXPECT_EQ(*integers.rbegin(), 200);
  EXPECT_EQ(*floatBits.begin(), 0U);
  EXPECT_EQ(*floatBits.rbegin(), 0x3f800000U);
}

TEST(Ranges, StayWithEveryNeighbour) {
  Texts texts = neighboursOf(ranged, Change::ElementTypes);
  EXPECT_GT(countOf(texts, "muli.*: i16 "), 0);
  EXPECT_EQ(countOf(texts, "muli.*: i8 "), 0);
  EXPECT_EQ(countOf(texts, "range.*range"), std::ssize(texts));
  EXPECT_TRUE(neighboursOf(ranged, Change::OperandKind).empty());
}

TEST(Neighbourhood, SpendsOnTheChangesThatTheRewriteSurvives) {
  Neighbourhood search({"origin"}, 1);
  std::map<Change, unsigned> counts;
  for (int turn = 0; turn < 4000; ++turn) {
    Neighbourhood::Move move = search.next();
    Change change = move.changes.front();
    ++counts[change];
    search.report(move, change == Change::Sizes
                            ? Neighbourhood::Outcome::Fired
                            : Neighbourhood::Outcome::Missed);
  }
  EXPECT_GT(counts[Change::Sizes], 3 * counts[Change::Settings]);
  EXPECT_GT(counts[Change::Settings], 100U);
  EXPECT_EQ(search.effectOf(Change::Settings).fired, 0);
}

} // namespace foldcheck::generators
