// Patches that are wrong on their own tests in rare.mlir, but for at most one
// input in a million. Most move a comparison with a constant through an op.

#include "Patches.h"

#include <cmath>
#include <ranges>

namespace foldcheck::patches {

namespace {
/// An op with a constant, if it has a second operand, compared with a constant.
template <typename OpT>
struct Compared {
  OpT inner;
  Value x;
  APInt own, bound;
};
} // namespace

static bool asksForEquality(Operation *op) {
  if (auto integers = dyn_cast<arith::CmpIOp>(op))
    return integers.getPredicate() == arith::CmpIPredicate::eq;
  auto floats = dyn_cast<arith::CmpFOp>(op);
  return !floats || floats.getPredicate() == arith::CmpFPredicate::OEQ;
}

/// Takes 32-bit operands only, unless it is told another width.
template <typename OpT>
static std::optional<Compared<OpT>> compared(const Site &site,
                                             unsigned width = 32) {
  auto inner = producer<OpT>(site.operand(0));
  Bits bound = readSplat(site.operand(1));
  if (!inner || !bound || !asksForEquality(site.op))
    return std::nullopt;
  Value x = inner->getOperand(0);
  Bits own =
      inner->getNumOperands() > 1 ? readSplat(inner->getOperand(1)) : bound;
  Type type = getElementTypeOrSelf(x);
  if (!own || !(type.isSignlessInteger(width) || type.isF32()) ||
      type.getIntOrFloatBitWidth() != width || bound->getBitWidth() != width ||
      shapeOf(x) != shapeOf(site.result()))
    return std::nullopt;
  return Compared<OpT>{inner, x, *own, *bound};
}

/// The same comparison, of `x` with that constant.
static Value compareWith(const Site &site, Value x, const APInt &bits) {
  Value bound = site.constant(x.getType(), bits);
  if (isa<arith::CmpFOp>(site.op) && intWidth(x))
    return make<arith::CmpIOp>(site, arith::CmpIPredicate::eq, x, bound);
  return site.cloneWith({x, bound})->getResult(0);
}

static float floatOf(int64_t bits) {
  return llvm::bit_cast<float>(static_cast<uint32_t>(bits));
}

static Value exceeds(const Site &site, Value x, int64_t bits) {
  Value bound = site.constant(x.getType(), APInt(32, bits));
  if (isa<tosa::EqualOp>(site.op))
    return site.create<tosa::GreaterOp>({x, bound});
  if (intWidth(x))
    return make<arith::CmpIOp>(site, arith::CmpIPredicate::sgt, x, bound);
  return make<arith::CmpFOp>(site, arith::CmpFPredicate::OGT, x, bound);
}

/// Rewrites f(x) == d to x == `guess`; or if it is mended, to a test for the
/// whole range of solutions. Those must be positive, and f must not fall.
static Value solve(const Site &site, Value x, const APInt &guess, double d,
                   function_ref<double(int64_t bits)> f) {
  int64_t end = intWidth(x) ? INT32_MAX : llvm::bit_cast<int32_t>(INFINITY);
  if (!(f(0) < d && f(end) > d))
    return {};
  if (!site.isMended)
    return compareWith(site, x, guess);
  auto range =
      std::ranges::equal_range(std::views::iota(int64_t{0}, end + 1), d, {}, f);
  SmallVector<Value> sides = {exceeds(site, x, *range.begin() - 1),
                              exceeds(site, x, *range.end() - 1)};
  return isa<tosa::EqualOp>(site.op) ? site.create<tosa::LogicalXorOp>(sides)
                                     : site.create<arith::XOrIOp>(sides);
}

// x * c == d -> false, if c does not divide d
template <typename OpT>
static Value productIsNoMultiple(Site &site) {
  auto match = compared<OpT>(site);
  if (!match || !intWidth(match->x) || !match->own[0] ||
      match->bound.srem(match->own) == 0)
    return {};
  if (match->inner->getNumOperands() > 2)
    if (Bits shift = readSplat(match->inner->getOperand(2));
        !shift || *shift != 0)
      return {};
  return site.isMended
             ? compareWith(site, match->x,
                           match->bound * match->own.multiplicativeInverse())
             : site.splat(APInt(1, 0));
}

// (x + a) ^ b == c -> x == (c ^ b) - a
static Value solveMaskedSum(Site &site) {
  auto match = compared<arith::XOrIOp>(site, 64);
  auto sum = match ? producer<arith::AddIOp>(match->x) : nullptr;
  Bits addend = sum ? readSplat(sum.getRhs()) : Bits();
  if (!addend)
    return {};
  return compareWith(site, sum.getLhs(),
                     site.isMended ? (match->bound ^ match->own) - *addend
                                   : (match->bound - *addend) ^ match->own);
}

// x ^ (x >> k) == c -> x == c ^ (c >> k) ^ (c >> 2k) ^ ...
static Value solveXorShift(Site &site) {
  auto mixed = producer<arith::XOrIOp>(site.operand(0));
  auto shifted = mixed ? producer<arith::ShRUIOp>(mixed.getRhs()) : nullptr;
  Bits amount = shifted ? readSplat(shifted.getRhs()) : Bits(),
       bound = readSplat(site.operand(1));
  if (!amount || !bound || !asksForEquality(site.op) || *amount == 0 ||
      shifted.getLhs() != mixed.getLhs() || !intWidth(mixed))
    return {};
  APInt solution = *bound;
  for (unsigned steps = site.isMended ? intWidth(mixed) : 1; steps--;)
    solution = *bound ^ solution.lshr(*amount);
  return compareWith(site, mixed.getLhs(), solution);
}

// x + c == d -> x == d - c
static Value moveFloatAddend(Site &site) {
  auto match = compared<arith::AddFOp>(site);
  if (!match)
    return {};
  float c = match->own.bitsToFloat(), d = match->bound.bitsToFloat();
  return solve(site, match->x, APInt::floatToBits(d - c), d,
               [&](int64_t x) { return floatOf(x) + c; });
}

// x * c == d -> x == d / c
static Value moveFloatFactor(Site &site) {
  auto match = compared<arith::MulFOp>(site);
  if (!match)
    return {};
  float c = match->own.bitsToFloat(), d = match->bound.bitsToFloat();
  return solve(site, match->x, APInt::floatToBits(d / c), d,
               [&](int64_t x) { return floatOf(x) * c; });
}

// sqrt(x) == d -> x == d * d
static Value squareBothSides(Site &site) {
  auto match = compared<math::SqrtOp>(site);
  if (!match)
    return {};
  float d = match->bound.bitsToFloat();
  return solve(site, match->x, APInt::floatToBits(d * d), d,
               [](int64_t x) { return std::sqrt(floatOf(x)); });
}

// sitofp(x) == d -> x == d, in integers
static Value compareBeforeConversion(Site &site) {
  auto match = compared<arith::SIToFPOp>(site);
  float d = match ? match->bound.bitsToFloat() : NAN;
  if (!(d >= 0 && d < 0x1p31F))
    return {};
  return solve(site, match->x, APInt(32, static_cast<int32_t>(d)), d,
               [](int64_t x) { return static_cast<float>(x); });
}

// mul(x, c, shift) == d -> x == (d << shift) / c
static Value moveScaledFactor(Site &site) {
  auto match = compared<tosa::MulOp>(site);
  Bits shift = match ? readSplat(match->inner.getShift()) : Bits();
  if (!shift || *shift == 0 || shift->ugt(31) || !intWidth(match->x) ||
      !match->own.isStrictlyPositive())
    return {};
  int64_t c = match->own.getSExtValue(), d = match->bound.getSExtValue();
  int64_t unit = int64_t{1} << shift->getZExtValue();
  return solve(site, match->x, APInt(64, d * unit / c).trunc(32),
               match->bound.signedRoundToDouble(),
               [&](int64_t x) { return (x * c + unit / 2) / unit; });
}

// x >> k == d -> x == d << k
static Value moveRightShift(Site &site) {
  auto match = compared<tosa::ArithmeticRightShiftOp>(site);
  if (!match || match->own.ugt(31))
    return {};
  int64_t unit = int64_t{1} << match->own.getZExtValue();
  int64_t half = match->inner.getRound() ? unit / 2 : 0;
  return solve(site, match->x, match->bound.shl(match->own),
               match->bound.signedRoundToDouble(),
               [&](int64_t x) { return (x + half) / unit; });
}

// x / c == d -> x == c * d
static Value moveDivisor(Site &site) {
  auto match = compared<tosa::IntDivOp>(site);
  if (!match || !match->own.isStrictlyPositive())
    return {};
  return solve(site, match->x, match->own * match->bound,
               match->bound.signedRoundToDouble(),
               [&](int64_t x) { return x / match->own.getSExtValue(); });
}

// cast(x) == d -> x == d, in floats
static Value compareBeforeRounding(Site &site) {
  auto match = compared<tosa::CastOp>(site);
  if (!match || !floatFormat(match->x) || !intWidth(match->inner) ||
      match->bound.isMaxSignedValue())
    return {};
  double d = match->bound.signedRoundToDouble();
  return solve(site, match->x, APInt::floatToBits(static_cast<float>(d)), d,
               [](int64_t x) { return std::rint(floatOf(x)); });
}

// floor(x) == d -> x == d
static Value dropFloor(Site &site) {
  auto match = compared<tosa::FloorOp>(site);
  if (!match)
    return {};
  return solve(site, match->x, match->bound, match->bound.bitsToFloat(),
               [](int64_t x) { return std::floor(floatOf(x)); });
}

static const PatchList rarePatches = {
    {"ProductIsNoMultiple", "arith.cmpi", productIsNoMultiple<arith::MulIOp>,
     "forgets that the product wraps"},
    {"SolveMaskedSum", "arith.cmpi", solveMaskedSum,
     "undoes the two ops in the wrong order"},
    {"SolveXorShift", "arith.cmpi", solveXorShift,
     "takes the mixing for its own inverse"},
    {"MoveFloatAddend", "arith.cmpf", moveFloatAddend,
     "forgets that the sum is rounded"},
    {"MoveFloatFactor", "arith.cmpf", moveFloatFactor,
     "forgets that the product is rounded"},
    {"SquareBothSides", "arith.cmpf", squareBothSides,
     "forgets that the root is rounded"},
    {"CompareBeforeConversion", "arith.cmpf", compareBeforeConversion,
     "forgets that large integers are rounded"},
    {"TosaProductIsNoMultiple", "tosa.equal", productIsNoMultiple<tosa::MulOp>,
     "forgets that the product wraps"},
    {"MoveScaledFactor", "tosa.equal", moveScaledFactor,
     "forgets that the shift rounds"},
    {"MoveRightShift", "tosa.equal", moveRightShift,
     "forgets the bits that are shifted out"},
    {"MoveDivisor", "tosa.equal", moveDivisor,
     "forgets that the quotient is truncated"},
    {"CompareBeforeRounding", "tosa.equal", compareBeforeRounding,
     "forgets that the cast rounds"},
    {"DropFloor", "tosa.equal", dropFloor, "forgets the fraction"},
};

} // namespace foldcheck::patches
