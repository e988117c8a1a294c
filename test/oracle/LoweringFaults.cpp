// The faults of MLIR 22.1's lowering that the second opinion meets. Each was
// decided by the specification, and each excuses only its own symptom.

#include "LoweringFaults.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <cfloat>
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

/// The largest magnitude in an operand; infinity if it has a NaN.
double largestInput(const Parting &at, unsigned operand = 0) {
  const Tensor &input = at.operands[operand];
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

/// One of the four pixels of a bilinear resize.
struct Corner {
  Element pixel;
  /// Scaled by the numerators.
  int64_t weight;
};

SmallVector<Corner, 4> cornersOf(const Parting &at, bool dividesTowardZero) {
  ArrayRef<int64_t> in = at.operands[0].shape();
  Shape out = coordinatesOf(at.reference.shape(), at.index);
  auto parameter = [&](unsigned operand, int index) {
    return static_cast<int64_t>(at.operands[operand][index].bits);
  };
  SmallVector<Corner, 4> corners;
  for (int corner = 0; corner < 4; ++corner) {
    int64_t pixel = out[0], weight = 1;
    for (int axis = 0; axis < 2; ++axis) {
      int64_t unit = parameter(1, 2 * axis), isSecond = corner >> axis & 1;
      int64_t position =
          out[axis + 1] * parameter(1, 2 * axis + 1) + parameter(2, axis);
      int64_t first = dividesTowardZero
                          ? position / unit
                          : llvm::divideFloorSigned(position, unit);
      int64_t past = position - first * unit;
      pixel = pixel * in[axis + 1] +
              std::clamp<int64_t>(first + isSecond, 0, in[axis + 1] - 1);
      weight *= isSecond ? past : unit - past;
    }
    corners.push_back({at.operands[0][pixel * in[3] + out[3]], weight});
  }
  return corners;
}

bool isBilinear(const Parting &at) {
  return cast<tosa::ResizeOp>(at.op).getMode() == tosa::ResizeMode::BILINEAR;
}

bool isResizedTowardZero(const Parting &at) {
  Wide sum = 0;
  for (Corner corner : cornersOf(at, /*dividesTowardZero=*/true))
    sum += corner.weight * at.operands[0].type().toInteger(corner.pixel);
  return at.reference.type().fromInteger(sum) == at.lowered;
}

/// Whether the value is within the op's bound of the pixels that have weight.
bool isResizedWithoutZeroWeights(const Parting &at) {
  ElementType type = at.reference.type();
  double sum = 0, total = 0, largest = type.format->smallestNormal();
  for (auto [pixel, weight] : cornersOf(at, /*dividesTowardZero=*/false)) {
    if (weight == 0)
      continue;
    sum += static_cast<double>(weight) * type.toDouble(pixel);
    total += static_cast<double>(weight);
    largest = std::max(largest, std::abs(type.toDouble(pixel)));
  }
  if (std::isinf(sum))
    return loweredValue(at) == sum;
  return std::abs(loweredValue(at) - sum / total) <=
         std::ldexp(20 * largest, -static_cast<int>(type.format->fractionBits));
}

double roundedTo(ElementType type, double value) {
  return type.format->decode(*type.format->encode(value));
}

bool isLowered(const Parting &at, double value) {
  ElementType type = at.reference.type();
  return std::isnan(value) ? type.isNan(at.lowered)
                           : type.format->encode(value) == at.lowered.bits;
}

/// Whether the lowered value is that of a scaling op with this scale. It rounds
/// to nearest, and to bf16 by way of f32.
bool isScaledBy(const Parting &at, double scale) {
  ElementType result = at.reference.type();
  double value = laneValue(at, 0);
  if (isa<arith::ScalingExtFOp>(at.op))
    return isLowered(at, roundedTo(result, value) * roundedTo(result, scale));
  ElementType type = at.operands[0].type();
  double quotient = roundedTo(type, value / roundedTo(type, scale));
  return isLowered(at, hasResultFormat(at, "bf16")
                           ? static_cast<float>(quotient)
                           : quotient);
}

/// Whether a transform is off by what each input gives with a coefficient that
/// is a few roundings of its angle from the true one.
bool isOffByRoundedAngles(const Parting &at) {
  double size = 0;
  for (unsigned part = 0; part < at.operands.size(); ++part)
    size += largestInput(at, part);
  if (std::isinf(size) && !std::isfinite(loweredValue(at)))
    return true;
  auto terms = static_cast<double>(sizeOf(at.operands[0].shape().drop_front()));
  return std::abs(loweredValue(at) - expectedValue(at)) <=
         terms * 0x1p-20 * std::min<double>(size, 2.0 * FLT_MAX);
}

/// The sum of a pool's window, with each step rounded to the accumulator.
double windowSum(const Parting &at) {
  auto pool = cast<tosa::AvgPool2dOp>(at.op);
  const Tensor &input = at.operands[0];
  ArrayRef<int64_t> in = input.shape();
  Shape out = coordinatesOf(at.reference.shape(), at.index);
  auto span = [&](size_t axis) {
    int64_t start =
        out[axis + 1] * pool.getStride()[axis] - pool.getPad()[2 * axis];
    return llvm::seq(std::max<int64_t>(start, 0),
                     std::min(start + pool.getKernel()[axis], in[axis + 1]));
  };
  double sum = 0;
  for (int64_t y : span(0))
    for (int64_t x : span(1))
      sum = roundedTo(
          *ElementType::of(pool.getAccType()),
          sum +
              input.type().toDouble(
                  input[((out[0] * in[1] + y) * in[2] + x) * in[3] + out[3]]));
  return sum;
}

/// The product along the axis, with each step rounded to the type.
double stepwiseProduct(const Parting &at) {
  const Tensor &input = at.operands[0];
  int64_t axis = cast<tosa::ReduceProductOp>(at.op).getAxis();
  int64_t inner = sizeOf(input.shape().drop_front(axis + 1));
  int64_t length = input.shape()[axis];
  double product = 1;
  for (int64_t step = 0; step < length; ++step)
    product = roundedTo(
        input.type(),
        product * input.type().toDouble(
                      input[(at.index / inner * length + step) * inner +
                            at.index % inner]));
  return product;
}

/// fpowi, with each step rounded to `type`.
double powerBySquaring(const Parting &at, ElementType type) {
  const Tensor &powers = at.operands[1];
  int64_t power =
      llvm::SignExtend64(powers[at.index].bits, powers.type().width);
  // The least power has no negation, so one factor of it is taken last.
  bool isLeast = power == llvm::minIntN(powers.type().width);
  double base = laneValue(at, 0), product = 1;
  for (int64_t rest = std::abs(power + isLeast); rest != 0; rest /= 2) {
    if (rest % 2)
      product = roundedTo(type, product * base);
    base = roundedTo(type, base * base);
  }
  if (isLeast)
    product = roundedTo(type, product * laneValue(at, 0));
  return power < 0 ? roundedTo(type, 1 / product) : product;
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
     "it leaves out pixels of weight zero, even those that should give NaN",
     [](const Parting &at) {
       return at.reference.type().isFloat() && isBilinear(at) &&
              std::isnan(expectedValue(at)) && isResizedWithoutZeroWeights(at);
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
       return !at.reference.type().isFloat() && isBilinear(at) &&
              isResizedTowardZero(at);
     }},
    {{"tosa.avg_pool2d"},
     "the sum overflows the accumulator, though the mean does not",
     [](const Parting &at) {
       return at.reference.type().isFloat() &&
              !std::isfinite(loweredValue(at)) && isLowered(at, windowSum(at));
     }},
    {{"tosa.rfft2d"},
     "it multiplies by the sine of a rounded pi, where the term must be zero",
     [](const Parting &at) {
       // Only a bound that is local, or next to zero, is tight enough to tell.
       return (expectedValue(at) == 0 ||
               cast<tosa::RFFT2dOp>(at.op).getLocalBound()) &&
              isOffByRoundedAngles(at);
     }},
    {{"tosa.fft2d"},
     "its angles are rounded, which a local bound does not allow for",
     [](const Parting &at) {
       return cast<tosa::FFT2dOp>(at.op).getLocalBound() &&
              isOffByRoundedAngles(at);
     }},
    {{"tosa.reduce_product"},
     "a partial product underflows or overflows, though the whole does not",
     [](const Parting &at) { return isLowered(at, stepwiseProduct(at)); }},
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
       auto scale = static_cast<float>(laneValue(at, 1));
       return std::isinf(scale)
                  ? isLowered(at, NAN)
                  : std::isnormal(scale) &&
                        isScaledBy(at, std::ldexp(1.0, std::ilogb(scale)));
     }},
    {{"arith.scaling_extf", "arith.scaling_truncf"},
     "the least scale, 2^-127, is extended to zero",
     [](const Parting &at) {
       return laneValue(at, 1) < 0x1p-126 && isScaledBy(at, 0);
     }},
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
     [](const Parting &at) {
       // An ulp of exp(x), which is below 2, and the reference's own rounding.
       int precision =
           static_cast<int>(at.reference.type().format->fractionBits);
       return std::abs(laneValue(at, 0)) < 0.5 &&
              std::abs(loweredValue(at) - expectedValue(at)) <=
                  std::ldexp(1.25, -precision);
     }},
    {{"math.fpowi"},
     "it multiplies repeatedly, and each product rounds or overflows",
     [](const Parting &at) {
       // The runtime library has no type narrower than f32.
       ElementType type = at.reference.type();
       return isLowered(at, powerBySquaring(at, type)) ||
              (type.width < 32 &&
               isLowered(at, powerBySquaring(at, ElementType::ofFormat(
                                                     FloatFormat::f32()))));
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

bool trapsWhenLowered(Operation *op, ArrayRef<Tensor> operands) {
  // The minimum modulo -1 is 0, but becomes an srem, which is undefined there.
  ElementType type = operands[0].type();
  uint64_t minimum = uint64_t{1} << (type.width - 1);
  return isa<arith::RemSIOp>(op) &&
         llvm::any_of(llvm::seq(operands[0].size()), [&](int64_t index) {
           return operands[0][index].bits == minimum &&
                  operands[1][index] == type.fromInteger(-1);
         });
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
