#include "CaseTest.h"

#include <foldcheck/harness/slices/Ledger.h>
#include <foldcheck/harness/slices/Shrink.h>
#include <foldcheck/harness/slices/Slicer.h>
#include <foldcheck/harness/slices/Weights.h>

using namespace mlir;
using namespace foldcheck::harness;

namespace {

using Slices = CaseTest;

TEST(SizeMap, KeepsRelationsAndTellsSizesApartOnlyIfAsked) {
  auto solve = [](SizeMap::Aim aim) {
    SizeMap sizes;
    sizes.add({3, 100, 700});
    sizes.requireEqualProducts({100, 700}, {70'000});
    sizes.keep(513);
    EXPECT_TRUE(sizes.solve(aim));
    return std::vector{sizes(3), sizes(100), sizes(700), sizes(70'000),
                       sizes(513)};
  };
  using Sizes = std::vector<int64_t>;
  EXPECT_EQ(solve(SizeMap::Aim::Distinct), (Sizes{3, 4, 5, 20, 513}));
  EXPECT_EQ(solve(SizeMap::Aim::Smallest), (Sizes{3, 2, 2, 4, 513}));
}

TEST(SizeMap, FailsIfNothingCanShrink) {
  SizeMap sizes;
  sizes.keep(64);
  EXPECT_FALSE(sizes.solve(SizeMap::Aim::Smallest));
}

TEST_F(Slices, AShrunkSliceKeepsItsSumsAndItsFirstElements) {
  OwnedCase shrunk = shrinkSlice(parse(R"(
    func.func @f(%x: tensor<900xi8>) -> tensor<6xi8> {
      %c = "tosa.const"() <{values = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi8>}> : () -> tensor<6xi8>
      %all = tosa.concat %x, %c {axis = 0 : i32} : (tensor<900xi8>, tensor<6xi8>) -> tensor<906xi8>
      %start = tosa.const_shape {values = dense<900> : tensor<1xindex>} : () -> !tosa.shape<1>
      %size = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
      %r = tosa.slice %all, %start, %size : (tensor<906xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<6xi8>
      return %r : tensor<6xi8>
    })"),
                                 SizeMap::Aim::Distinct);
  ASSERT_TRUE(bool(shrunk));
  EXPECT_EQ(printCase(*shrunk), printed(R"(
    func.func @f(%x: tensor<5xi8>) -> tensor<4xi8> {
      %c = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
      %all = tosa.concat %x, %c {axis = 0 : i32} : (tensor<5xi8>, tensor<4xi8>) -> tensor<9xi8>
      %start = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
      %size = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
      %r = tosa.slice %all, %start, %size : (tensor<9xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi8>
      return %r : tensor<4xi8>
    })"));
}

constexpr StringLiteral partlyForeign = R"(
  func.func @f(%x: f32) -> (f32, f32) {
    %a = "other.op"(%x) : (f32) -> f32
    %b = math.sin %a : f32
    %c = math.cos %b : f32
    %d = math.exp %c : f32
    %e = math.log %c : f32
    return %d, %e : f32, f32
  })";

TEST_F(Slices, NeighbourhoodsGrowByProducersAndSiblings) {
  SmallVector<Operation *> ops = computingOps(parse(partlyForeign));
  Slicer slicer(ops, [](Operation *) { return false; });
  std::string groups;
  for (const OpGroup &group : slicer.neighbourhoodsOf(ops.back()))
    groups += namesOf(group) + "; ";
  EXPECT_EQ(groups, "math.log; math.cos math.log; math.sin math.cos math.log; "
                    "math.exp math.log; ");
  EXPECT_EQ(namesOf(slicer.ancestryOf(ops.back())),
            "math.sin math.cos math.log");
  EXPECT_TRUE(slicer.neighbourhoodsOf(ops.front()).empty());
  EXPECT_EQ(whyNotSliceable(ops.front()), "the oracle lacks the op other.op");
}

TEST_F(Slices, ASliceReturnsWhatHasUsersOutsideIt) {
  SmallVector<Operation *> ops = computingOps(parse(partlyForeign));
  Slicer slicer(ops, [](Operation *) { return false; });
  EXPECT_EQ(printCase(*slicer.cut({ops[2], ops[4]})), printed(R"(
    func.func @f(%b: f32) -> (f32, f32) {
      %c = math.cos %b : f32
      %e = math.log %c : f32
      return %e, %c : f32, f32
    })"));
}

TEST_F(Slices, ElidedWeightsBecomeArguments) {
  ModuleOp module = parse(R"(
    func.func @f(%x: tensor<?x7xf32>) -> (tensor<50xf32>, tensor<90xf32>) {
      %w = arith.constant dense_resource<__elided__> : tensor<50xf32>
      %splat = arith.constant dense<1.0> : tensor<90xf32>
      return %w, %splat : tensor<50xf32>, tensor<90xf32>
    })");
  EXPECT_EQ(passElidedWeights(module), 1U);
  EXPECT_EQ(printCase(module), printed(R"(
    func.func @f(%x: tensor<?x7xf32>, %w: tensor<50xf32>) -> (tensor<50xf32>, tensor<90xf32>) {
      %splat = arith.constant dense<1.0> : tensor<90xf32>
      return %w, %splat : tensor<50xf32>, tensor<90xf32>
    })"));
  EXPECT_EQ(elementsToLoad(module), 7 + 50);
}

TEST_F(Slices, AnOpThatWentUnjudgedIsAGap) {
  SmallVector<Operation *> ops = computingOps(parse(partlyForeign));
  BitVector gone(ops.size());
  gone.set(3, 5);
  Ledger ledger(ops, gone);
  EXPECT_FALSE(ledger.confirmGone(ops[1]));
  EXPECT_TRUE(ledger.confirmGone(ops[3]));
  ledger[ops[3]].isJudged = true;

  Coverage coverage;
  ledger.close(coverage);
  EXPECT_EQ(coverage.judged, 1);
  // The foreign op is not counted.
  EXPECT_EQ(coverage.leftAlone, 2);
  ASSERT_EQ(coverage.unchecked(), 1);
  EXPECT_EQ(coverage.gaps.begin()->first.first, "math.log");
}

TEST(Coverage, IsAHundredPercentOnlyWithoutAGap) {
  Coverage coverage{.judged = 999,
                    .gaps = {{{"my.op", "why"}, {1, {"a.mlir:1:1"}}}}};
  std::string text = coverage.describe();
  EXPECT_TRUE(StringRef(text).contains("(99%)")) << text;
}

} // namespace
