// Holds the oracle to TOSA's error bounds: its own results lie within them, and
// its freedoms end where they do.

#include "GeneratedOps.h"
#include "TosaBounds.h"
#include "ValueTable.h"

#include <foldcheck/oracle/Dialects.h>
#include <foldcheck/oracle/Freedom.h>
#include <foldcheck/oracle/Interpreter.h>

#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>
#include <gtest/gtest.h>
#include <random>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

constexpr std::array tosaFormats = {"f8E4M3FN", "f8E5M2", "f16", "bf16", "f32"};

/// The ends of what a requirement admits, with its errors scaled.
std::pair<double, double> endsOf(const Requirement &need, double scale = 1) {
  double away = need.error * scale, toward = need.errorTowardZero * scale;
  return need.ideal < 0 ? std::pair(need.ideal - away, need.ideal + toward)
                        : std::pair(need.ideal - toward, need.ideal + away);
}

bool meets(const Requirement &need, ElementType type, double value) {
  if (std::isnan(need.ideal))
    return std::isnan(value);
  if (!std::isfinite(need.error))
    return true;
  auto [low, high] = endsOf(need);
  if (std::isfinite(value))
    return low <= value && value <= high;
  bool isAbove = high > type.format->largest();
  bool isBelow = low < -type.format->largest();
  if (std::isnan(value))
    return !type.format->hasInfinity() && (isAbove || isBelow);
  return value > 0 ? isAbove : isBelow;
}

bool allElements(ArrayRef<Tensor> tensors,
                 function_ref<bool(ElementType, Element)> holds) {
  return llvm::all_of(tensors, [&](const Tensor &tensor) {
    return llvm::all_of(llvm::seq(tensor.storedSize()), [&](int64_t index) {
      return holds(tensor.type(), tensor[index]);
    });
  });
}

/// Flushing and infinite operands change a freedom in ways that the worked
/// values cover.
bool isOrdinary(ElementType type, Element element) {
  return !type.isFloat() || (std::isfinite(type.toDouble(element)) &&
                             !type.format->isSubnormal(element.bits));
}

class ErrorBounds : public testing::Test {
protected:
  ErrorBounds() { loadDialects(context); }

  void checkOp(const OpRun &run) {
    auto isFloat = [](const Tensor &tensor) { return tensor.type().isFloat(); };
    auto isReadable = [](ElementType type, Element element) {
      return type.isFloat()
                 ? llvm::is_contained(tosaFormats, type.format->name) &&
                       (element.isKnown() || type.isNan(element))
                 : element.isKnown() && (type.width <= 48 ||
                                         type.kind == ElementType::Kind::Index);
    };
    // An op without operands, or with regions, only hands values on.
    StringRef name = run.op->getName().getStringRef();
    if (!name.starts_with("tosa.") || name == "tosa.dim" ||
        run.operands.empty() || run.op->getNumRegions() ||
        !(llvm::any_of(run.operands, isFloat) || isFloat(run.results[0])) ||
        !allElements(run.operands, isReadable) ||
        !allElements(run.results, isReadable))
      return;
    auto bound = tosaBounds().find(name);
    ASSERT_NE(bound, tosaBounds().end()) << name.str() << " has no bound";

    bool hasPlainEdges = allElements(run.operands, isOrdinary);
    FreedomCheck check =
        hasPlainEdges ? freedomCheckOf(run.op, run.operands) : nullptr;
    for (auto [result, tensor] : llvm::enumerate(run.results)) {
      // An odd stride meets every residue of a size that is a power of two.
      int64_t stride = tensor.size() / mostElements | 1;
      for (int64_t index = 0; index < tensor.size(); index += stride) {
        Requirement need = bound->second(run, result, index);
        auto describe = [&](Element element) {
          return llvm::formatv("{0}\nresult {1}, element {2}: {3} for {4:e9} "
                               "within {5:e9}",
                               *run.op, result, index,
                               tensor.type().formatWithBits(element),
                               need.ideal, need.error)
              .str();
        };
        ASSERT_TRUE(
            meets(need, tensor.type(), numberOf(tensor.type(), tensor[index])))
            << describe(tensor[index]);
        ++checked[name];
        if (!hasPlainEdges || !isFloat(tensor) || hasSpecialValue(run, index))
          continue;
        for (auto [bits, isInside] : edgesOf(need, *tensor.type().format)) {
          ASSERT_EQ(bits == tensor[index].bits ||
                        (check && check(result, index, {bits})),
                    isInside)
              << describe({bits});
          ++edges[name];
        }
      }
    }
  }

  /// The functions' tables fix their results at zero.
  static bool hasSpecialValue(const OpRun &run, int64_t index) {
    const Tensor &first = run.operands[0];
    return run.op->hasTrait<OpTrait::SameOperandsAndResultShape>() &&
           run.operands.size() == 1 &&
           numberOf(first.type(), first[index]) == 0;
  }

  /// On each side, the last float inside and the first outside. A float that is
  /// on the edge, as far as f64 can tell, counts as neither.
  static SmallVector<std::pair<uint64_t, bool>>
  edgesOf(const Requirement &need, const FloatFormat &format) {
    constexpr double doubt = 1e-6;
    auto [low, high] = endsOf(need, 1 - doubt);
    auto [lower, higher] = endsOf(need, 1 + doubt);
    SmallVector<std::pair<uint64_t, bool>> found;
    if (!(-format.largest() < lower && higher < format.largest()))
      return found;
    auto add = [&](double end, Rounding rounding, bool isInside) {
      uint64_t bits = *format.encode(end, rounding);
      double value = format.decode(bits);
      // A zero may also be a flushed result.
      if (isInside
              ? low <= value && value <= high && need.error > 0 && value != 0
              : value != 0)
        found.emplace_back(bits, isInside);
    };
    add(low, Rounding::Upward, true);
    add(high, Rounding::Downward, true);
    add(std::nextafter(lower, -HUGE_VAL), Rounding::Downward, false);
    add(std::nextafter(higher, HUGE_VAL), Rounding::Upward, false);
    return found;
  }

  /// Runs one op, written as a heading of the worked values, on several kinds
  /// of data. A scalar operand is a zero point or a bias, and is zero.
  void checkHeading(const std::string &heading) {
    SCOPED_TRACE(heading);
    auto module =
        parseSourceString<ModuleOp>(functionOfHeading(heading), &context);
    ASSERT_TRUE(module);
    auto function = module->lookupSymbol<func::FuncOp>("f");
    auto observe = [&](Operation *op, ArrayRef<Tensor> operands,
                       MutableArrayRef<Tensor> results) {
      checkOp({op, operands, results});
    };
    for (int kind = 0; kind < kindsOfData && !HasFailure(); ++kind) {
      SCOPED_TRACE(kind);
      Tensors arguments;
      for (Type type : function.getArgumentTypes()) {
        Tensor &tensor = arguments.emplace_back(Tensor::dense(
            *ElementType::of(type), cast<ShapedType>(type).getShape()));
        const FloatFormat &format = *tensor.type().format;
        for (int64_t index = 0; index < tensor.size() && tensor.size() > 1;
             ++index)
          tensor.set(index, {*format.encode(
                                draw(kind, format, index, tensor.size()))});
      }
      Outcome<Tensors> results =
          runFunction(function, arguments, {.observer = observe});
      ASSERT_TRUE(results) << results.stop().reason;
    }
  }

  static constexpr int kindsOfData = 7;
  double draw(int kind, const FloatFormat &format, int64_t index,
              int64_t size) {
    double unit = std::ldexp(static_cast<double>(random() >> 11), -53);
    switch (kind) {
    case 0:
      return 1;
    case 1:
      return 2 * unit - 1;
    case 2:
      return 0.9 + 0.2 * unit;
    case 3: // A sum overflows, and the mean does not.
      return format.largest() * (0.25 + unit / 4);
    case 4: // A product underflows and comes back, or overflows.
      return index < size / 2 ? 0.125 : 8;
    case 5:
      return index < size / 2 ? 8 : 0.125;
    default:
      return index == 1;
    }
  }

  static constexpr int64_t mostElements = 16;
  MLIRContext context{MLIRContext::Threading::DISABLED};
  std::mt19937_64 random{1};
  llvm::StringMap<int64_t> checked, edges;
};

TEST_F(ErrorBounds, HoldForEveryFloatOp) {
  generators::GeneratorOptions options{.ops = {"tosa"},
                                       .types = {"i1", "i8", "i16", "i32"}};
  llvm::append_range(options.types, tosaFormats);
  forEachGeneratedOp(
      context, options, 6000,
      [&](Operation *op, ArrayRef<Tensor> operands, ArrayRef<Tensor> results) {
        checkOp({op, operands, results});
      });
  if (HasFailure())
    return;
  for (StringRef name : tosaBounds().keys()) {
    EXPECT_GT(checked[name], 20) << name.str();
    bool givesFloats = !llvm::is_contained(
        {"tosa.equal", "tosa.greater", "tosa.greater_equal", "tosa.argmax"},
        name);
    EXPECT_EQ(edges[name] > 0, givesFloats) << name.str();
  }
}

TEST_F(ErrorBounds, HoldForLargeWindows) {
  const char *window =
      "stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>";
  for (auto [type, accumulator] : {std::pair("f8E4M3FN", "f16"),
                                   {"f8E5M2", "f16"},
                                   {"f16", "f16"},
                                   {"f16", "f32"},
                                   {"bf16", "f32"},
                                   {"f32", "f32"}})
    for (auto [height, width] :
         {std::pair(1, 19), {7, 37}, {3, 683}, {256, 256}})
      checkHeading(llvm::formatv("tosa.avg_pool2d {{kernel = array<i64: {2}, "
                                 "{3}>, {4}, acc_type = {1}} "
                                 "(1x{2}x{3}x1x{0}, {0}, {0}) -> 1x1x1x1x{0}",
                                 type, accumulator, height, width, window));
  for (auto [type, accumulator, result] : {std::tuple("f8E4M3FN", "f16", "f16"),
                                           {"f16", "f16", "f16"},
                                           {"f16", "f32", "f16"},
                                           {"bf16", "f32", "bf16"},
                                           {"f32", "f32", "f32"}})
    for (bool isLocal : {false, true})
      checkHeading(llvm::formatv(
          "tosa.conv2d {{{3}, dilation = array<i64: 1, 1>, acc_type = {1}, "
          "local_bound = {4}} (1x9x9x32x{0}, 1x9x9x32x{0}, {2}, {0}, {0}) -> "
          "1x1x1x1x{2}",
          type, accumulator, result, window, isLocal));
}

TEST_F(ErrorBounds, HoldForLongAxes) {
  for (const char *type : {"f16", "bf16", "f32"}) {
    for (int length : {20, 300, 5000})
      for (const char *name : {"reduce_sum", "reduce_product"})
        checkHeading(llvm::formatv(
            "tosa.{0} {{axis = 0 : i32} ({1}x{2}) -> {2}", name, length, type));
    checkHeading(llvm::formatv(
        "tosa.matmul (1x1x5000x{0}, 1x5000x1x{0}, {0}, {0}) -> 1x1x1x{1}", type,
        StringRef(type) == "f16" ? type : "f32"));
    // The positions 1020 to 1027 of 2047 lie on both sides of one half.
    for (const char *mode : {"NEAREST_NEIGHBOR", "BILINEAR"})
      checkHeading(llvm::formatv(
          "tosa.resize {{mode = #tosa.resize_mode<{1}>} (1x1x2x1x{0}, "
          "[1 1 2047 1], [0 1020], [0 -1020]) -> 1x1x8x1x{0}",
          type, mode));
  }
  for (bool isLocal : {false, true}) {
    for (auto [height, width] : {std::pair(1, 4), {4, 4}, {1, 64}, {8, 8}}) {
      checkHeading(
          llvm::formatv("tosa.rfft2d {{local_bound = {0}} (1x{1}x{2}xf32) -> "
                        "1x{1}x{3}xf32, 1x{1}x{3}xf32",
                        isLocal, height, width, width / 2 + 1));
      checkHeading(llvm::formatv(
          "tosa.fft2d {{inverse = true, local_bound = {0}} "
          "({1}, {1}) -> {1}, {1}",
          isLocal, llvm::formatv("1x{0}x{1}xf32", height, width).str()));
    }
  }
}

} // namespace
} // namespace foldcheck::oracle::test
