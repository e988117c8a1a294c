// The suite's float formats, against APFloat.

#include <foldcheck/folders/Format.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinTypes.h"

#include <gtest/gtest.h>

using namespace foldcheck::folders;
using llvm::APFloat;
using llvm::RoundingMode;

namespace {

class FolderFormats : public testing::Test {
protected:
  Format formatOf(const char *name) {
    return *Format::of(mlir::parseType(name, &context));
  }

  /// Calls `check(layout, semantics, bits)` on patterns of each narrow format:
  /// all of those of 8 bits or fewer.
  template <typename Check>
  void forEachPattern(Check check) {
    for (const char *name :
         {"f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E3M4", "f8E4M3", "f8E4M3FN",
          "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E5M2", "f8E5M2FNUZ", "f8E8M0FNU",
          "bf16", "f16", "tf32", "f32"}) {
      SCOPED_TRACE(name);
      auto type = llvm::cast<mlir::FloatType>(mlir::parseType(name, &context));
      const FloatLayout &layout = *Format::of(type)->floats;
      Bits count = Bits(1) << layout.width;
      for (Bits bits = 0; bits < count; bits += count / 1024 + 1)
        check(layout, type.getFloatSemantics(), bits);
      check(layout, type.getFloatSemantics(), layout.largest);
    }
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
};

TEST_F(FolderFormats, DecodeAndEncodeAgreeWithAPFloat) {
  forEachPattern([](const FloatLayout &layout, auto &semantics, Bits bits) {
    APFloat expected(semantics, llvm::APInt(layout.width, bits));
    double value = layout.decode(bits);
    ASSERT_EQ(std::isnan(value), expected.isNaN()) << bits;
    EXPECT_EQ(layout.encode(value), expected.isNaN() ? layout.nan : bits);
    if (!expected.isNaN())
      EXPECT_EQ(std::bit_cast<Bits>(value),
                std::bit_cast<Bits>(expected.convertToDouble()));
  });
}

TEST_F(FolderFormats, RoundAsAPFloatDoesInEveryMode) {
  forEachPattern([](const FloatLayout &layout, auto &semantics, Bits bits) {
    double value = layout.decode(bits);
    if (!std::isfinite(value) || value == 0 || !layout.hasNaN ||
        !layout.hasZero)
      return;
    int exponent = std::max(std::ilogb(value), layout.minExponent);
    double unit = std::ldexp(1.0, exponent - layout.precision + 1);
    for (double offset : {-0.75, -0.5, 0.25, 0.5, 0.5000001, 3.0}) {
      for (RoundingMode mode :
           {RoundingMode::NearestTiesToEven, RoundingMode::NearestTiesToAway,
            RoundingMode::TowardZero, RoundingMode::TowardPositive,
            RoundingMode::TowardNegative}) {
        APFloat expected(value + offset * unit);
        bool losesInfo = false;
        expected.convert(semantics, mode, &losesInfo);
        EXPECT_EQ(layout.encode(value + offset * unit, mode),
                  expected.isNaN() ? layout.nan
                                   : expected.bitcastToAPInt().getZExtValue())
            << value << " + " << offset << " units, mode " << int(mode);
      }
    }
  });
}

TEST_F(FolderFormats, KnowWhichHoldsWhich) {
  struct Row {
    const char *wide, *part;
    bool holds;
  };
  for (auto [wide, part, holds] :
       std::initializer_list<Row>{{"f32", "bf16", true},
                                  {"f16", "bf16", false},
                                  {"bf16", "f16", false},
                                  {"f16", "f8E5M2", true},
                                  {"f32", "f8E8M0FNU", true},
                                  {"f16", "f8E8M0FNU", false},
                                  {"f8E4M3FN", "f8E3M4", false},
                                  {"f8E4M3FNUZ", "f4E2M1FN", false},
                                  {"f32", "i25", true},
                                  {"f32", "ui25", false},
                                  {"bf16", "i8", true},
                                  {"f8E8M0FNU", "i1", false},
                                  {"i9", "ui8", true},
                                  {"ui16", "i8", false},
                                  {"i64", "f16", false}})
    EXPECT_EQ(formatOf(wide).holds(formatOf(part)), holds)
        << wide << " " << part;
}

} // namespace
