#include "Support.h"

#include <foldcheck/generators/DataType.h>
#include <foldcheck/generators/Elements.h>

#include <cmath>

namespace foldcheck::generators {

TEST(Elements, StayWithinTheirTypes) {
  TestContext context;
  Choices choices(1);
  for (DataType type : DataType::defaults()) {
    EXPECT_EQ(DataType::of(type.get(&context)), type) << type.str();
    for (int draw = 0; draw < 2000; ++draw) {
      Element element = drawElement(type, choices);
      for (Element drawn :
           {element, drawRelated(type, element, choices),
            drawOrdinary(type, choices), drawCalm(type, choices),
            drawNeutral(type, choices)})
        ASSERT_TRUE(drawn.isKnown() && llvm::isUIntN(type.width, drawn.bits))
            << type.str();
    }
  }
}

TEST(Elements, FindEdgeGivesATieAndItsNeighbour) {
  ElementType f32 = *DataType::parse("f32");
  const oracle::FloatFormat &f16 = *oracle::FloatFormat::named("f16");
  auto roundsToOne = [&](Element element) {
    return f16.encode(f32.toDouble(element)) == f16.encode(1);
  };
  auto edge = findEdge(f32, elementNear(f32, 1), /*upward=*/true, roundsToOne);
  ASSERT_TRUE(edge);
  EXPECT_EQ(f32.toDouble(edge->first), 1 + 0x1p-11);
  EXPECT_EQ(f32.toDouble(edge->second), 1 + 0x1p-11 + 0x1p-23);
  EXPECT_FALSE(
      findEdge(f32, {}, /*upward=*/false, [](Element) { return true; }));
}

/// How many of 4000 single ops have operands of which some element is accepted.
static unsigned
countOpsWith(const char *op, const char *type,
             llvm::function_ref<bool(llvm::ArrayRef<double>)> accept) {
  TestContext context;
  Generator generator =
      makeGenerator({.ops = {op}, .types = {type}, .graphSize = 1});
  unsigned count = 0;
  auto observe = [&](mlir::Operation *, llvm::ArrayRef<oracle::Tensor> operands,
                     llvm::MutableArrayRef<oracle::Tensor>) {
    if (operands.size() < 2 || operands[0].shape() != operands[1].shape())
      return;
    count += llvm::any_of(llvm::seq(operands[0].size()), [&](int64_t index) {
      return accept(
          llvm::map_to_vector(operands, [&](const oracle::Tensor &operand) {
            ElementType type = operand.type();
            Element element = operand[index % operand.size()];
            return type.isFloat()
                       ? type.toDouble(element)
                       : static_cast<double>(type.toInteger(element));
          }));
    });
  };
  for (unsigned seed = 0; seed < 4000; ++seed)
    (void)runPinned(*generateCase(generator, context, seed),
                    {.observer = observe});
  return count;
}

TEST(Values, AimAtTiesAndLimits) {
  auto isF32Tie = [](double exact) {
    return std::isnormal(exact) &&
           std::fmod(std::ldexp(std::abs(exact), 24 - std::ilogb(exact)), 2) ==
               1;
  };
  EXPECT_GT(countOpsWith("arith.addf", "f32",
                         [&](auto x) { return isF32Tie(x[0] + x[1]); }),
            60U);
  EXPECT_GT(countOpsWith("arith.mulf", "f32",
                         [&](auto x) { return isF32Tie(x[0] * x[1]); }),
            20U);
  EXPECT_GT(countOpsWith("arith.addi", "i32",
                         [](auto x) { return x[0] + x[1] == 0x1p31; }),
            20U);
  EXPECT_GT(countOpsWith("tosa.add", "i32",
                         [](auto x) { return x[0] + x[1] == 0x1p31 - 1; }),
            60U);
  EXPECT_GT(countOpsWith("tosa.mul", "i32",
                         [](auto x) {
                           return x[2] > 4 && std::abs(x[0] * x[1]) < 0x1p53 &&
                                  std::fmod(std::abs(x[0] * x[1]),
                                            std::exp2(x[2])) ==
                                      std::exp2(x[2] - 1);
                         }),
            20U);
}

} // namespace foldcheck::generators
