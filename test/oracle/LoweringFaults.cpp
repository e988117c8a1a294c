// The faults of MLIR 22.1's lowering that the second opinion meets. Each was
// decided by the specification, and each excuses only its own symptom.

#include "LoweringFaults.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle::test {
namespace {

struct Fault {
  std::vector<StringRef> ops;
  StringRef reason;
  bool (*explains)(const Parting &);
};

double loweredValue(const Parting &at) {
  return at.reference.type().toDouble(at.lowered);
}

double expectedValue(const Parting &at) {
  return at.reference.type().toDouble(at.reference[at.index]);
}

/// An operand of an elementwise op, integers read as signed.
double laneValue(const Parting &at, unsigned operand) {
  ElementType type = at.operands[operand].type();
  Element element =
      broadcastAt(at.operands[operand], at.reference.shape(), at.index);
  return type.isFloat() ? type.toDouble(element)
                        : static_cast<double>(
                              llvm::SignExtend64(element.bits, type.width));
}

bool hasResultFormat(const Parting &at, StringRef name) {
  return at.reference.type().str() == name;
}

bool isNeighbour(const Parting &at) {
  return llvm::AbsoluteDifference(at.lowered.bits,
                                  at.reference[at.index].bits) == 1;
}

template <typename Op>
bool hasOtherRoundingMode(const Parting &at) {
  auto op = dyn_cast<Op>(at.op);
  return op && op.getRoundingmode() &&
         op.getRoundingmode() != arith::RoundingMode::to_nearest_even;
}

/// The largest magnitude in operand 0; infinity if it has a NaN.
double largestInput(const Parting &at) {
  const Tensor &input = at.operands[0];
  double largest = 0;
  for (int64_t index = 0; index < input.storedSize(); ++index) {
    double value = input.type().toDouble(input[index]);
    largest = std::isnan(value) ? INFINITY : std::max(largest, std::abs(value));
  }
  return largest;
}

/// Whether argmax chose the lowest finite float, or less, for this element.
bool choseLowestFloat(const Parting &at) {
  const Tensor &input = at.operands[0];
  int64_t axis = cast<tosa::ArgMaxOp>(at.op).getAxis();
  int64_t inner = sizeOf(input.shape().drop_front(axis + 1));
  auto chosen = static_cast<int64_t>(at.reference[at.index].bits);
  int64_t position = (at.index / inner * input.shape()[axis] + chosen) * inner +
                     at.index % inner;
  return input.type().isFloat() && input.type().toDouble(input[position]) <=
                                       -input.type().format->largest();
}

/// Whether resize samples this element above or left of the input.
bool samplesBeforeInput(const Parting &at) {
  Shape coordinates = coordinatesOf(at.reference.shape(), at.index);
  return llvm::any_of(llvm::seq(2), [&](int axis) {
    auto step = static_cast<int64_t>(at.operands[1][2 * axis + 1].bits);
    auto offset = static_cast<int64_t>(at.operands[2][axis].bits);
    return coordinates[axis + 1] * step + offset < 0;
  });
}

const Fault faults[] = {
    {{"tosa.reduce_max", "tosa.reduce_min", "tosa.max_pool2d"},
     "it starts from the largest finite float, not from infinity or NaN",
     [](const Parting &at) {
       ElementType type = at.reference.type();
       return type.isFloat() && !std::isfinite(expectedValue(at)) &&
              std::abs(loweredValue(at)) == type.format->largest();
     }},
    {{"tosa.argmax"},
     "it starts from the lowest finite float, and keeps index 0 unless beaten",
     [](const Parting &at) {
       return at.lowered.bits == 0 && choseLowestFloat(at);
     }},
    {{"tosa.resize"},
     "it leaves out samples of weight zero, where an infinity should give NaN",
     [](const Parting &at) {
       return at.reference.type().isFloat() && std::isnan(expectedValue(at)) &&
              std::isinf(largestInput(at));
     }},
    {{"tosa.resize"},
     "it interpolates each row first, and a row's rounding can overflow",
     [](const Parting &at) {
       ElementType type = at.reference.type();
       return type.isFloat() && !std::isfinite(loweredValue(at)) &&
              largestInput(at) > 0.98 * type.format->largest();
     }},
    {{"tosa.resize"},
     "for integers it divides a negative position toward zero, not downward",
     [](const Parting &at) {
       return !at.reference.type().isFloat() && samplesBeforeInput(at);
     }},
    {{"tosa.rfft2d"},
     "it multiplies by the sine of a rounded pi, where the term must be zero",
     [](const Parting &at) {
       double terms =
           static_cast<double>(sizeOf(at.operands[0].shape().drop_front()));
       // Only a bound that is local, or next to zero, is tight enough to tell.
       return (expectedValue(at) == 0 ||
               cast<tosa::RFFT2dOp>(at.op).getLocalBound()) &&
              std::abs(loweredValue(at) - expectedValue(at)) <=
                  terms * 0x1p-20 * largestInput(at);
     }},
    {{"tosa.transpose_conv2d"},
     "it pads the weights with zeros, which make NaN of an infinite input",
     [](const Parting &at) {
       return at.reference.type().isFloat() && std::isnan(loweredValue(at)) &&
              std::isinf(largestInput(at));
     }},
    {{"tosa.cast", "arith.sitofp", "arith.uitofp", "arith.truncf",
      "arith.scaling_truncf"},
     "conversion to bf16 goes through f32, and so rounds twice",
     [](const Parting &at) {
       return hasResultFormat(at, "bf16") && isNeighbour(at) &&
              at.operands[0].type().width > 16 &&
              at.operands[0].type().str() != "f32";
     }},
    {{"arith.truncf", "arith.scaling_truncf"},
     "the rounding mode is assumed to be the processor's, and is never set",
     [](const Parting &at) {
       return isNeighbour(at) &&
              (hasOtherRoundingMode<arith::TruncFOp>(at) ||
               hasOtherRoundingMode<arith::ScalingTruncFOp>(at));
     }},
    {{"arith.scaling_extf", "arith.scaling_truncf"},
     "the scale is cut to its f32 exponent, where truncf rounds to nearest",
     [](const Parting &at) {
       int exponent = 0;
       double scale = laneValue(at, 1);
       return std::frexp(scale, &exponent) >= 0.75 || scale >= 0x1p128;
     }},
    {{"arith.scaling_extf", "arith.scaling_truncf"},
     "the least scale, 2^-127, is extended to zero",
     [](const Parting &at) { return laneValue(at, 1) < 0x1p-126; }},
    {{"math.clampf"},
     "the expansion swaps the bounds, and so gives the upper one",
     [](const Parting &at) { return loweredValue(at) == laneValue(at, 2); }},
    {{"math.fma"},
     "a 16-bit fma is done in f32, and so rounds twice",
     [](const Parting &at) {
       return at.reference.type().width == 16 && isNeighbour(at);
     }},
    {{"math.expm1"},
     "it becomes exp(x) - 1, which cancels near zero",
     [](const Parting &at) { return std::abs(laneValue(at, 0)) < 0.25; }},
    {{"math.fpowi"},
     "repeated multiplication loses up to an ulp for each unit of the power",
     [](const Parting &at) {
       auto ulps = static_cast<double>(llvm::AbsoluteDifference(
           at.lowered.bits, at.reference[at.index].bits));
       return ulps <= std::abs(laneValue(at, 1));
     }},
    {{"math.fpowi"},
     "a negative power overflows before it is inverted",
     [](const Parting &at) {
       return laneValue(at, 1) < 0 && loweredValue(at) == 0 &&
              std::abs(expectedValue(at)) <
                  at.reference.type().format->smallestNormal();
     }},
};

} // namespace

std::optional<StringRef> knownFaultOf(const Parting &parting) {
  for (const Fault &fault : faults)
    if (llvm::is_contained(fault.ops, parting.op->getName().getStringRef()) &&
        fault.explains(parting))
      return fault.reason;
  return std::nullopt;
}

bool endsTheJit(Operation *op) {
  if (!isa<math::FPowIOp, math::IPowIOp>(op))
    return false;
  // An index power becomes a 64-bit llvm.powi, which the backend refuses. The
  // loop for an i1 power shifts it by its whole width, and never ends.
  Type power = getElementTypeOrSelf(op->getOperand(1));
  return power.isIndex() || power.isInteger(1);
}

bool isExpectedToLower(StringRef name) {
  bool hasNoLowering =
      name.ends_with("_shape") ||
      llvm::is_contained({"tosa.dim", "math.isinf", "math.isnormal"}, name);
  bool cannotStandAlone =
      name.starts_with("tosa.variable") ||
      llvm::is_contained({"arith.constant", "tosa.const", "tosa.cond_if",
                          "tosa.while_loop", "tosa.yield"},
                         name);
  return !hasNoLowering && !cannotStandAlone;
}

} // namespace foldcheck::oracle::test
