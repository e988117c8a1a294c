// The number formats, against APFloat.

#include <foldcheck/oracle/FloatFormat.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/APFloat.h"

#include <bit>
#include <cmath>
#include <gtest/gtest.h>
#include <random>

using llvm::APFloat;

namespace foldcheck::oracle::test {
namespace {

constexpr std::pair<Rounding, llvm::RoundingMode> roundings[] = {
    {Rounding::NearestEven, APFloat::rmNearestTiesToEven},
    {Rounding::Downward, APFloat::rmTowardNegative},
    {Rounding::Upward, APFloat::rmTowardPositive},
    {Rounding::TowardZero, APFloat::rmTowardZero},
    {Rounding::NearestAway, APFloat::rmNearestTiesToAway},
};

/// Every pattern up to 16 bits; above that, the ends of each binade and a
/// sample.
std::vector<uint64_t> patternsOf(const FloatFormat &format) {
  std::vector<uint64_t> patterns;
  if (format.width() <= 16) {
    llvm::append_range(patterns, llvm::seq(uint64_t{1} << format.width()));
    return patterns;
  }
  std::mt19937_64 random(1);
  uint64_t fraction = (uint64_t{1} << format.fractionBits) - 1;
  for (uint64_t top = 0; top < 2U << format.exponentBits; ++top)
    for (uint64_t low :
         {uint64_t{0}, uint64_t{1}, fraction, random(), random()})
      patterns.push_back(top << format.fractionBits | (low & fraction));
  return patterns;
}

class Formats : public testing::TestWithParam<const FloatFormat *> {
protected:
  const FloatFormat &format = *GetParam();
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  const llvm::fltSemantics &semantics =
      llvm::cast<mlir::FloatType>(mlir::parseType(format.name, &context))
          .getFloatSemantics();

  APFloat fromBits(uint64_t bits) const {
    return {semantics, llvm::APInt(format.width(), bits)};
  }

  static double toDouble(APFloat value) {
    bool losesInfo = false;
    value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                  &losesInfo);
    return value.convertToDouble();
  }

  void checkDecoding(uint64_t bits) const {
    APFloat expected = fromBits(bits);
    ASSERT_EQ(format.isNan(bits), expected.isNaN());
    ASSERT_EQ(format.isSignalling(bits), expected.isSignaling());
    if (expected.isNaN()) {
      ASSERT_TRUE(std::isnan(format.decode(bits)));
      return;
    }
    ASSERT_EQ(std::bit_cast<uint64_t>(format.decode(bits)),
              std::bit_cast<uint64_t>(toDouble(expected)));
    ASSERT_EQ(format.encode(format.decode(bits)), bits);
    ASSERT_EQ(format.isSubnormal(bits), expected.isDenormal());
  }

  void checkRounding(double value) const {
    for (auto [rounding, mode] : roundings) {
      APFloat expected(value);
      bool losesInfo = false;
      expected.convert(semantics, mode, &losesInfo);
      std::optional<uint64_t> actual = format.encode(value, rounding);
      // APFloat saturates where the oracle has no answer.
      if (!actual && !format.hasNan())
        ASSERT_GT(std::abs(value), format.largest());
      else if (expected.isNaN())
        ASSERT_TRUE(actual && format.isNan(*actual)) << value;
      else
        ASSERT_EQ(actual, expected.bitcastToAPInt().getZExtValue())
            << std::hexfloat << value << " in mode " << static_cast<int>(mode);
    }
  }
};

TEST_P(Formats, AgreeWithApFloat) {
  ASSERT_EQ(format.width(), APFloat::getSizeInBits(semantics));
  EXPECT_EQ(format.largest(), toDouble(APFloat::getLargest(semantics)));
  for (uint64_t bits : patternsOf(format)) {
    ASSERT_NO_FATAL_FAILURE(checkDecoding(bits)) << bits;
    double low = format.decode(bits);
    if (!std::isfinite(low))
      continue;
    std::optional<uint64_t> outward = format.next(bits, !std::signbit(low));
    ASSERT_EQ(outward.has_value(),
              format.hasInfinity() || std::abs(low) < format.largest());
    if (outward) {
      APFloat expected = fromBits(bits);
      expected.next(std::signbit(low));
      ASSERT_EQ(*outward, expected.bitcastToAPInt().getZExtValue());
      ASSERT_EQ(format.next(*outward, std::signbit(low)), bits);
    }

    // The midpoint to the next value, or to where it would be, and each side.
    double gap = std::ldexp(
        1.0, std::ilogb(std::max(std::abs(low), format.smallestNormal())) -
                 static_cast<int>(format.fractionBits));
    double middle = low + std::copysign(gap / 2, low);
    for (double value : {middle, std::nextafter(middle, 0.0),
                         std::nextafter(middle, 2 * middle)})
      ASSERT_NO_FATAL_FAILURE(checkRounding(value));
  }
  if (format.hasZero)
    for (double value : {1e300, -1e300, 5e-324, -5e-324, -0.0})
      checkRounding(value);
}

INSTANTIATE_TEST_SUITE_P(Oracle, Formats,
                         testing::ValuesIn(llvm::to_vector(
                             llvm::make_pointer_range(FloatFormat::all()))),
                         [](const auto &info) {
                           return info.param->name.str();
                         });

TEST(Oracle, EncodesNothingThatAFormatLacks) {
  const FloatFormat &scale = *FloatFormat::named("f8E8M0FNU");
  for (double value : {0.0, -1.0, 0x1p-129})
    EXPECT_FALSE(scale.encode(value)) << value;
  const FloatFormat &finite = *FloatFormat::named("f4E2M1FN");
  EXPECT_EQ(finite.encode(6.99), finite.encode(6));
  EXPECT_EQ(finite.encode(100, Rounding::TowardZero), finite.encode(6));
  EXPECT_FALSE(finite.encode(7));
  EXPECT_FALSE(finite.encode(6.01, Rounding::Upward));
  EXPECT_FALSE(finite.encode(INFINITY));
  EXPECT_FALSE(finite.encode(NAN));
}

} // namespace
} // namespace foldcheck::oracle::test
