// Patches to TOSA.

#include "Patches.h"

namespace foldcheck::patches {

using namespace tosa;

static Value transposeOf(Site &site, Value input, ArrayRef<int32_t> perms) {
  return make<TransposeOp>(site, site.result().getType(), input, perms);
}

// transpose(transpose(x)) -> transpose(x)
static Value composeTransposes(Site &site) {
  auto inner = producer<TransposeOp>(site.operand(0));
  if (!inner)
    return {};
  ArrayRef<int32_t> first = inner.getPerms(),
                    second = cast<TransposeOp>(site.op).getPerms();
  if (!site.isMended)
    std::swap(first, second);
  return transposeOf(
      site, inner.getInput1(),
      llvm::map_to_vector(second, [&](int32_t axis) { return first[axis]; }));
}

// transpose(x) -> reshape(x), if only axes of size 1 move
static Value transposeToReshape(Site &site) {
  ArrayRef<int64_t> shape = shapeOf(site.operand(0));
  SmallVector<int32_t> moved(cast<TransposeOp>(site.op).getPerms());
  llvm::erase_if(moved, [&](int32_t axis) { return shape[axis] == 1; });
  if (moved.size() == shape.size() ||
      !llvm::is_sorted(ArrayRef(moved).take_front(site.isMended ? 8 : 2)))
    return {};
  return site.create<ReshapeOp>(
      {site.operand(0), site.shape(shapeOf(site.result()))});
}

// reverse(reverse(x)) -> x
static Value cancelReversals(Site &site) {
  auto inner = producer<ReverseOp>(site.operand(0));
  if (!inner ||
      (site.isMended && inner.getAxis() != cast<ReverseOp>(site.op).getAxis()))
    return {};
  return inner.getInput1();
}

static Value sliceOf(Site &site, Value input, ArrayRef<int64_t> start) {
  return site.create<SliceOp>(
      {input, site.shape(start), site.shape(shapeOf(site.result()))});
}

// slice(slice(x)) -> slice(x)
static Value mergeSlices(Site &site) {
  auto inner = producer<SliceOp>(site.operand(0));
  auto base = inner ? readShape(inner.getStart()) : std::nullopt,
       start = readShape(site.operand(1));
  if (!base || !start)
    return {};
  for (auto [offset, more] : llvm::zip_equal(*start, *base))
    offset = site.isMended ? offset + more : offset | more;
  return sliceOf(site, inner.getInput1(), *start);
}

// slice(concat(a, b)) -> slice(a) or slice(b)
static Value sliceOfOnePart(Site &site) {
  auto inner = producer<ConcatOp>(site.operand(0));
  std::optional<Indices> start = readShape(site.operand(1));
  if (!inner || !start)
    return {};
  unsigned axis = inner.getAxis();
  int64_t &offset = (*start)[axis], length = shapeOf(site.result())[axis];
  for (Value part : inner.getInput1()) {
    if (offset >= 0 && offset + length <= shapeOf(part)[axis])
      return sliceOf(site, part, *start);
    offset -= shapeOf(site.isMended ? part : inner.getOperand(0))[axis];
  }
  return {};
}

// slice(pad(x)) -> x, if it cuts the padding off
static Value sliceUndoesPad(Site &site) {
  auto inner = producer<PadOp>(site.operand(0));
  auto padding = inner ? readShape(inner.getPadding()) : std::nullopt,
       start = readShape(site.operand(1));
  if (!padding || !start)
    return {};
  for (auto [axis, offset] : llvm::enumerate(*start))
    if (offset != (*padding)[2 * axis + !site.isMended])
      return {};
  return site.forward(inner.getInput1());
}

// pad(pad(x)) -> pad(x)
static Value mergePads(Site &site) {
  auto inner = producer<PadOp>(site.operand(0));
  auto first = inner ? readShape(inner.getPadding()) : std::nullopt,
       second = readShape(site.operand(1));
  if (!first || !second ||
      (site.isMended && inner.getPadConst() != site.operand(2)))
    return {};
  for (auto [amount, more] : llvm::zip_equal(*first, *second))
    amount += more;
  return site.create<PadOp>(
      {inner.getInput1(), site.shape(*first), site.operand(2)});
}

// concat(reverse(a), reverse(b)) -> reverse(concat(b, a))
static Value reverseAfterConcat(Site &site) {
  uint32_t axis = cast<ConcatOp>(site.op).getAxis();
  auto first = producer<ReverseOp>(site.operand(0));
  SmallVector<Value> parts;
  for (Value operand : site.op->getOperands()) {
    auto inner = producer<ReverseOp>(operand);
    if (!inner || inner.getAxis() != first.getAxis())
      return {};
    parts.push_back(inner.getInput1());
  }
  if (!site.isMended || first.getAxis() == axis)
    std::ranges::reverse(parts);
  Type type = site.result().getType();
  return make<ReverseOp>(site, type, make<ConcatOp>(site, type, parts, axis),
                         first.getAxis());
}

// tile(tile(x)) -> tile(x)
static Value mergeTiles(Site &site) {
  auto inner = producer<TileOp>(site.operand(0));
  auto first = inner ? readShape(inner.getMultiples()) : std::nullopt,
       second = readShape(site.operand(1));
  if (!first || !second)
    return {};
  for (auto [count, more] : llvm::zip_equal(*first, *second))
    count = site.isMended ? count * more : std::max(count, more);
  return site.create<TileOp>({inner.getInput1(), site.shape(*first)});
}

// reduce_max(transpose(x)) -> transpose(reduce_max(x))
static Value reduceBeforeTranspose(Site &site) {
  auto inner = producer<TransposeOp>(site.operand(0));
  if (!inner || !intWidth(inner))
    return {};
  ArrayRef<int32_t> perms = inner.getPerms();
  int32_t axis = cast<ReduceMaxOp>(site.op).getAxis();
  axis = site.isMended ? perms[axis] : llvm::find(perms, axis) - perms.begin();
  Indices shape(shapeOf(inner.getInput1()));
  shape[axis] = 1;
  return transposeOf(site,
                     make<ReduceMaxOp>(site, inner.getType().clone(shape),
                                       inner.getInput1(), axis),
                     perms);
}

static bool isZeroConstant(Value value) {
  Bits bits = readSplat(value);
  return bits && bits->isZero();
}

// add(a, negate(b)) -> sub(a, b)
static Value addOfNegation(Site &site) {
  auto inner = producer<NegateOp>(site.operand(1));
  if (!inner || !isTosaInt(inner) ||
      (site.isMended &&
       (intWidth(inner) != 32 || !isZeroConstant(inner.getInput1Zp()) ||
        !isZeroConstant(inner.getOutputZp()))))
    return {};
  return site.create<SubOp>({site.operand(0), inner.getInput1()});
}

// clamp(clamp(x)) -> clamp(x)
static Value intersectClamps(Site &site) {
  auto outer = cast<ClampOp>(site.op);
  auto inner = producer<ClampOp>(outer.getInput());
  if (!inner || !isTosaInt(inner))
    return {};
  auto less = [](Attribute a, Attribute b) {
    return cast<IntegerAttr>(a).getInt() < cast<IntegerAttr>(b).getInt();
  };
  Attribute low = std::max(inner.getMinVal(), outer.getMinVal(), less),
            high = std::min(inner.getMaxVal(), outer.getMaxVal(), less);
  if (less(high, low) && site.isMended)
    return {};
  return make<ClampOp>(site, outer.getType(), inner.getInput(), low,
                       std::max(low, high, less));
}

// mul(mul(x, a), b) -> mul(x, a * b)
static Value mergeTosaFactors(Site &site) {
  auto inner = producer<MulOp>(site.operand(0));
  Bits a = inner ? readSplat(inner.getInput2()) : Bits(),
       b = readSplat(site.operand(1));
  if (!a || !b || intWidth(inner.getInput1()) != 32 ||
      !isZeroConstant(site.operand(2)) ||
      (site.isMended && !isZeroConstant(inner.getShift())))
    return {};
  bool overflows = false;
  APInt product = a->smul_ov(*b, overflows);
  if (overflows)
    return {};
  return site.create<MulOp>(
      {inner.getInput1(), site.splat(product), site.operand(2)});
}

// minimum(x, maximum(x, y)) -> x
static Value absorbMaximum(Site &site) {
  auto inner = producer<MaximumOp>(site.operand(1));
  if (!inner || inner.getInput1() != site.operand(0) || !isTosaInt(inner))
    return {};
  return site.isMended ? site.forward(site.operand(0)) : site.operand(0);
}

// cast(cast(x)) -> cast(x), if the first one widens
static Value mergeCasts(Site &site) {
  auto inner = producer<CastOp>(site.operand(0));
  if (!inner || !isTosaInt(inner.getInput()) || !isTosaInt(site.result()))
    return {};
  Type middle = inner.getType().getElementType();
  if (!middle.isIntOrFloat() || (site.isMended && !isTosaInt(inner)) ||
      middle.getIntOrFloatBitWidth() < intWidth(inner.getInput()))
    return {};
  return site.create<CastOp>(inner.getInput());
}

static const PatchList tensorPatches = {
    {"ComposeTransposes", "tosa.transpose", composeTransposes,
     "composes in the wrong order"},
    {"TransposeToReshape", "tosa.transpose", transposeToReshape,
     "looks at two axes only"},
    {"CancelReversals", "tosa.reverse", cancelReversals, "ignores the axes"},
    {"MergeSlices", "tosa.slice", mergeSlices, "offsets on one axis overlap"},
    {"SliceOfOnePart", "tosa.slice", sliceOfOnePart,
     "assumes parts of one size"},
    {"SliceUndoesPad", "tosa.slice", sliceUndoesPad,
     "reads the padding of the far side"},
    {"MergePads", "tosa.pad", mergePads, "ignores the inner value"},
    {"ReverseAfterConcat", "tosa.concat", reverseAfterConcat,
     "the two axes may differ"},
    {"MergeTiles", "tosa.tile", mergeTiles, "both may tile one axis"},
    {"ReduceBeforeTranspose", "tosa.reduce_max", reduceBeforeTranspose,
     "uses the inverse permutation"},
    {"AddOfNegation", "tosa.add", addOfNegation, "ignores zero points"},
    {"IntersectClamps", "tosa.clamp", intersectClamps,
     "the ranges may be apart"},
    {"MergeTosaFactors", "tosa.mul", mergeTosaFactors,
     "ignores the inner shift"},
    {"AbsorbMaximum", "tosa.minimum", absorbMaximum,
     "the other operand may broadcast it"},
    {"MergeCasts", "tosa.cast", mergeCasts, "the middle may be a float"},
};

} // namespace foldcheck::patches
