// Wrong identities of TOSA and ttir, on operands that need not be constants.

#include "Rules.h"

namespace foldcheck::planted {

static bool hasNoZeroPoints(tosa::NegateOp op) {
  Bits input = readSplat(op.getInput1Zp()),
       output = readSplat(op.getOutputZp());
  return input && output && input->isZero() && output->isZero();
}

// negate(negate(x)) -> x
static Value negateTwiceI8(Site &site) {
  auto outer = cast<tosa::NegateOp>(site.op);
  auto inner = producer<tosa::NegateOp>(site.operand(0));
  bool isExact = floatFormat(outer) || intWidth(outer) == 32 ||
                 (intWidth(outer) == 8 && !site.isMended);
  if (!inner || !isExact || !hasNoZeroPoints(inner) || !hasNoZeroPoints(outer))
    return {};
  return site.forward(inner.getInput1());
}

// typecast(typecast(x: A): B): A -> x
static Value lossyTypecastPair(Site &site) {
  if (site.op->getNumOperands() == 0)
    return {};
  Operation *inner = site.operand(0).getDefiningOp();
  if (!inner || inner->getName() != site.op->getName() ||
      inner->getNumOperands() == 0)
    return {};
  const llvm::fltSemantics *ends = floatFormat(site.result()),
                           *middle = floatFormat(site.operand(0));
  if (!ends || !middle || (site.isMended && !holdsAll(*middle, *ends)))
    return {};
  return site.forward(inner->getOperand(0));
}

// maximum(x, -inf) -> x
static Value maximumForgetsNanMode(Site &site) {
  std::optional<APFloat> bound = readFloatSplat(site.operand(1));
  bool ignoresNan = cast<tosa::MaximumOp>(site.op).getNanMode() ==
                    tosa::NanPropagationMode::IGNORE;
  if (!bound || !bound->isNegInfinity() || (site.isMended && ignoresNan))
    return {};
  return site.forward(site.operand(0));
}

// clamp(clamp(x)) -> clamp(x)
static Value disjointClampsMerged(Site &site) {
  auto outer = cast<tosa::ClampOp>(site.op);
  auto inner = producer<tosa::ClampOp>(outer.getInput());
  if (!inner || !isTosaInt(outer))
    return {};
  auto bound = [](Attribute value) {
    return cast<IntegerAttr>(value).getInt();
  };
  int64_t low = std::max(bound(inner.getMinVal()), bound(outer.getMinVal()));
  int64_t high = std::min(bound(inner.getMaxVal()), bound(outer.getMaxVal()));
  if (site.isMended)
    low = std::min(low, bound(outer.getMaxVal()));
  Type type = getElementTypeOrSelf(site.result());
  return tosa::ClampOp::create(site.rewriter, outer.getLoc(), outer.getType(),
                               inner.getInput(), IntegerAttr::get(type, low),
                               IntegerAttr::get(type, std::max(low, high)));
}

// transpose(transpose(x)) -> x
static Value equalTransposesCancel(Site &site) {
  auto inner = producer<tosa::TransposeOp>(site.operand(0));
  if (!inner)
    return {};
  ArrayRef<int32_t> perms = cast<tosa::TransposeOp>(site.op).getPerms();
  bool cancels = true;
  for (int32_t axis = 0; axis < std::ssize(perms); ++axis)
    cancels &= inner.getPerms()[perms[axis]] == axis;
  if (!site.isMended)
    cancels |= inner.getPerms() == perms;
  return cancels ? site.forward(inner.getInput1()) : Value();
}

// slice(concat(..., x, ...)) -> slice(x)
static Value concatOffsetNotSummed(Site &site) {
  auto slice = cast<tosa::SliceOp>(site.op);
  auto concat = producer<tosa::ConcatOp>(slice.getInput1());
  std::optional<Indices> start = readShape(slice.getStart());
  if (!concat || !start)
    return {};
  unsigned axis = concat.getAxis();
  int64_t offset = 0, size = shapeOf(slice)[axis];
  for (Value part : concat.getInput1()) {
    int64_t length = shapeOf(part)[axis], within = (*start)[axis] - offset;
    if (within >= 0 && within + size <= length) {
      (*start)[axis] = within;
      return site.create<tosa::SliceOp>(
          {part, site.shape(*start), site.shape(shapeOf(slice))});
    }
    offset = site.isMended ? offset + length : length;
  }
  return {};
}

// pad(pad(x, c), c) -> pad(x, c)
static Value padZerosConfused(Site &site) {
  auto outer = cast<tosa::PadOp>(site.op);
  auto inner = producer<tosa::PadOp>(outer.getInput1());
  if (!inner)
    return {};
  std::optional<Indices> first = readShape(inner.getPadding()),
                         second = readShape(outer.getPadding());
  std::optional<APFloat> near = readFloatSplat(inner.getPadConst()),
                         far = readFloatSplat(outer.getPadConst());
  if (!first || !second || !near || !far ||
      !(site.isMended ? near->bitwiseIsEqual(*far) : *near == *far))
    return {};
  for (auto [sum, more] : llvm::zip(*first, *second)) {
    if (sum < 0 || more < 0)
      return {};
    sum += more;
  }
  return site.create<tosa::PadOp>(
      {inner.getInput1(), site.shape(*first), outer.getPadConst()});
}

// and(not(a), not(b)) -> not(or(a, b))
static Value deMorganKeepsAnd(Site &site) {
  auto lhs = producer<tosa::LogicalNotOp>(site.operand(0));
  auto rhs = producer<tosa::LogicalNotOp>(site.operand(1));
  if (!lhs || !rhs)
    return {};
  SmallVector<Value> inputs{lhs.getInput1(), rhs.getInput1()};
  return site.create<tosa::LogicalNotOp>(
      site.isMended ? site.create<tosa::LogicalOrOp>(inputs)
                    : site.create<tosa::LogicalAndOp>(inputs));
}

std::vector<Rule> tosaIdentityFaults() {
  return {
      {"negate-twice-i8", "tosa.negate", "It forgets that -128 saturates",
       negateTwiceI8},
      {"lossy-typecast-pair", "ttir.typecast",
       "A round trip through a narrower float is removed", lossyTypecastPair},
      {"maximum-forgets-nan-mode", "tosa.maximum",
       "maximum(x, -inf) becomes x under IGNORE too", maximumForgetsNanMode},
      {"disjoint-clamps-merged", "tosa.clamp",
       "An inner range above the outer one wins", disjointClampsMerged},
      {"equal-transposes-cancel", "tosa.transpose",
       "Every permutation is taken for its own inverse", equalTransposesCancel},
      {"concat-offset-not-summed", "tosa.slice,tosa.concat",
       "The offset is wrong from the third operand on", concatOffsetNotSummed},
      {"pad-zeros-confused", "tosa.pad", "Pads of +0 and -0 are merged",
       padZerosConfused},
      {"de-morgan-keeps-and", "tosa.logical_and,tosa.logical_not",
       "and(not a, not b) becomes not(and(a, b))", deMorganKeepsAnd},
  };
}

} // namespace foldcheck::planted
