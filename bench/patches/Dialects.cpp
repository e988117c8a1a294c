// Patches to the other dialects. They know ops by name, since a dialect's
// header takes longer to compile than all of them.

#include "Patches.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

namespace foldcheck::patches {

static Operation *producerNamed(Value value, StringRef name) {
  Operation *op = value.getDefiningOp();
  return op && op->getName().getStringRef() == name && hasStaticShapes(op)
             ? op
             : nullptr;
}

/// An op with the result's type.
static Value makeNamed(const Site &site, StringRef name, ValueRange operands,
                       ArrayRef<NamedAttribute> attributes = {}) {
  return site.rewriter
      .create(site.op->getLoc(), site.rewriter.getStringAttr(name), operands,
              site.op->getResultTypes(), attributes)
      ->getResult(0);
}

/// Empty if the op lacks it.
static ArrayRef<int64_t> listOf(Operation *op, StringRef name) {
  auto list = op->getAttrOfType<DenseI64ArrayAttr>(name);
  return list ? list.asArrayRef() : ArrayRef<int64_t>();
}

/// Whether the op's combining kind is one of these.
static bool combinesBy(Operation *op, ArrayRef<StringRef> kinds) {
  std::string text;
  llvm::raw_string_ostream(text) << op->getAttr("kind");
  return llvm::is_contained(kinds,
                            StringRef(text).rsplit('<').second.rtrim('>'));
}

static bool isUnderMask(Operation *op) {
  return op->getParentOp()->getName().getStringRef() == "vector.mask";
}

static Value indexOf(const Site &site, int64_t value) {
  return make<arith::ConstantIndexOp>(site, value);
}

// shuffle(x, y) -> extract_strided_slice(x), if it takes a row of lanes of x
static Value shuffleToSlice(Site &site) {
  ArrayRef<int64_t> mask = listOf(site.op, "mask"),
                    shape = shapeOf(site.operand(0));
  int64_t count = std::ssize(mask);
  if (shape.size() != 1 || mask.front() < 0 || mask.back() >= shape[0] ||
      mask.back() - mask.front() != count - 1 ||
      (site.isMended &&
       !llvm::equal(mask, llvm::seq(mask.front(), mask.back() + 1))))
    return {};
  Builder &b = site.rewriter;
  return makeNamed(site, "vector.extract_strided_slice", site.operand(0),
                   {{"offsets", b.getI64ArrayAttr(mask.front())},
                    {"sizes", b.getI64ArrayAttr(count)},
                    {"strides", b.getI64ArrayAttr(1)}});
}

// reduction(broadcast(x)) -> x, if combining x with itself gives x
static Value reduceBroadcast(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "vector.broadcast");
  if (!inner || isUnderMask(site.op) ||
      (site.isMended && site.op->getNumOperands() > 1) ||
      !combinesBy(site.op, {"and", "or", "minsi", "minui", "maxsi", "maxui"}))
    return {};
  return site.forward(inner->getOperand(0));
}

// transfer_read(fill(x)) -> broadcast(x)
static Value readOfFill(Site &site) {
  Operation *fill = producerNamed(site.operand(0), "linalg.fill");
  bool isMasked =
      site.op->getNumOperands() > shapeOf(site.operand(0)).size() + 2 ||
      isUnderMask(site.op);
  if (!fill || isMasked ||
      fill->getOperand(0).getType() != getElementTypeOrSelf(site.result()))
    return {};
  if (site.isMended &&
      llvm::is_contained(site.op->getAttrOfType<ArrayAttr>("in_bounds"),
                         site.rewriter.getBoolAttr(false)))
    return {};
  return makeNamed(site, "vector.broadcast", fill->getOperand(0));
}

// outerproduct(x, y) + z -> outerproduct(x, y, z)
static Value addIntoOuterProduct(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "vector.outerproduct");
  if (!inner || inner->getNumOperands() != 2 ||
      (site.isMended && !combinesBy(inner, {"add"})))
    return {};
  return makeNamed(
      site, "vector.outerproduct",
      {inner->getOperand(0), inner->getOperand(1), site.operand(1)},
      {{"kind", inner->getAttr("kind")}});
}

// extract_slice(extract_slice(x)) -> extract_slice(x)
static Value mergeExtractSlices(Site &site) {
  auto outer = cast<tensor::ExtractSliceOp>(site.op);
  auto inner = producer<tensor::ExtractSliceOp>(outer.getSource());
  if (!inner || inner->getNumOperands() + outer->getNumOperands() > 2 ||
      llvm::is_contained(outer.getStaticSizes(), 0) ||
      inner.getType().getRank() != inner.getSourceType().getRank())
    return {};
  Indices offsets(inner.getStaticOffsets()), strides(inner.getStaticStrides());
  for (auto [offset, stride, more, factor] :
       llvm::zip_equal(offsets, strides, outer.getStaticOffsets(),
                       outer.getStaticStrides())) {
    offset += more * (site.isMended ? stride : 1);
    stride *= factor;
  }
  auto merged = cast<tensor::ExtractSliceOp>(site.cloneWith(inner.getSource()));
  merged.setStaticOffsets(offsets);
  merged.setStaticStrides(strides);
  return merged;
}

// extract(insert(x, t, i), j) -> extract(t, j), if i is not j
static Value extractPastInsert(Site &site) {
  auto outer = cast<tensor::ExtractOp>(site.op);
  auto inner = producer<tensor::InsertOp>(outer.getTensor());
  if (!inner)
    return {};
  for (auto [i, j] : llvm::zip_equal(inner.getIndices(), outer.getIndices()))
    if (Bits first = readSplat(i), second = readSplat(j);
        site.isMended ? first && second && *first != *second : i != j)
      return make<tensor::ExtractOp>(site, inner.getDest(), outer.getIndices());
  return {};
}

// pad(splat c, c) -> splat c
static Value padOfSplat(Site &site) {
  auto pad = cast<tensor::PadOp>(site.op);
  Value padding = pad.getConstantPaddingValue();
  if (!padding || pad.getNofold())
    return {};
  std::optional<APFloat> inside = readFloatSplat(pad.getSource()),
                         outside = readFloatSplat(padding);
  if (!inside || !outside ||
      !(site.isMended ? inside->bitwiseIsEqual(*outside) : *inside == *outside))
    return {};
  return site.splat(inside->bitcastToAPInt());
}

// apply(x floordiv 2^n) -> x >> n
static Value affineDivisionToShift(Site &site) {
  auto division = dyn_cast<AffineBinaryOpExpr>(
      site.op->getAttrOfType<AffineMapAttr>("map").getValue().getResult(0));
  if (!division || site.op->getNumOperands() != 1 ||
      !(division.getKind() == AffineExprKind::FloorDiv ||
        (!site.isMended && division.getKind() == AffineExprKind::CeilDiv)) ||
      !isa<AffineDimExpr, AffineSymbolExpr>(division.getLHS()))
    return {};
  auto divisor = dyn_cast<AffineConstantExpr>(division.getRHS());
  if (!divisor || divisor.getValue() < 1 ||
      !llvm::isPowerOf2_64(divisor.getValue()))
    return {};
  return make<arith::ShRSIOp>(site, site.operand(0),
                              indexOf(site, llvm::Log2_64(divisor.getValue())));
}

// linearize_index [x, y] by (n) -> x * n + y
static Value linearizeToProducts(Site &site) {
  ArrayRef<int64_t> basis = listOf(site.op, "static_basis");
  if (llvm::any_of(basis, ShapedType::isDynamic))
    return {};
  if (site.isMended)
    basis = basis.take_back(site.op->getNumOperands() - 1);
  Value sum = site.operand(0);
  for (auto [size, next] :
       llvm::zip(basis, site.op->getOperands().drop_front()))
    sum = make<arith::AddIOp>(
        site, make<arith::MulIOp>(site, sum, indexOf(site, size)), next);
  return sum;
}

// generic(x) { yield x } -> x
static Value eraseCopyingGeneric(Site &site) {
  Block &body = site.op->getRegion(0).front();
  auto maps = llvm::to_vector(site.op->getAttrOfType<ArrayAttr>("indexing_maps")
                                  .getAsValueRange<AffineMapAttr>());
  if (maps.size() != 2 || body.back().getOperand(0) != body.getArgument(0) ||
      !llvm::hasSingleElement(body) || !maps[0].isPermutation() ||
      !maps[1].isPermutation() || (site.isMended && maps[0] != maps[1]))
    return {};
  return site.forward(site.operand(0));
}

// matmul(x, y, fill(0)) + z -> matmul(x, y, z)
static Value addIntoMatmul(Site &site) {
  Operation *product = producerNamed(site.operand(0), "linalg.matmul");
  Operation *fill =
      product ? producerNamed(product->getOperand(2), "linalg.fill") : nullptr;
  if (!fill || !matchPattern(fill->getOperand(0), m_Zero()) ||
      intWidth(site.result()) < 2 || !site.forward(site.operand(0)) ||
      !site.forward(site.operand(1)))
    return {};
  Operation *fused = product;
  if (site.isMended)
    fused = site.rewriter.clone(*product);
  else
    site.rewriter.moveOpBefore(product, site.op);
  site.rewriter.modifyOpInPlace(fused,
                                [&] { fused->setOperand(2, site.operand(1)); });
  return fused->getResult(0);
}

// unpack(pack(x)) -> x
static Value unpackOfPack(Site &site) {
  Operation *pack = producerNamed(site.operand(0), "linalg.pack");
  auto agreeOn = [&](StringRef name) {
    return listOf(pack, name) == listOf(site.op, name);
  };
  if (!pack || pack->getNumOperands() + site.op->getNumOperands() > 4 ||
      !agreeOn("inner_dims_pos") || !agreeOn("static_inner_tiles") ||
      (site.isMended && !agreeOn("outer_dims_perm")))
    return {};
  return site.forward(pack->getOperand(0));
}

// index_switch c -> what the case of c yields
static Value chooseSwitchCase(Site &site) {
  auto choice = cast<scf::IndexSwitchOp>(site.op);
  Bits key = readSplat(choice.getArg());
  if (!key)
    return {};
  ArrayRef<int64_t> cases = choice.getCases();
  uint64_t place = site.isMended
                       ? llvm::find(cases, key->getSExtValue()) - cases.begin()
                       : key->getZExtValue();
  Block &block = place < cases.size() ? choice.getCaseBlock(place)
                                      : choice.getDefaultBlock();
  return llvm::hasSingleElement(block) ? block.front().getOperand(0) : Value();
}

// select(c, x, y) -> x, in the block that cond_br c takes if c is true
static Value selectAfterBranch(Site &site) {
  Block *block = site.op->getBlock();
  Block *before = site.isMended ? block->getSinglePredecessor()
                                : block->getUniquePredecessor();
  auto branch = before ? dyn_cast<cf::CondBranchOp>(before->back()) : nullptr;
  if (!branch || branch.getCondition() != site.operand(0))
    return {};
  return site.operand(branch.getTrueDest() == block ? 1 : 2);
}

// conj(constant) -> constant
static Value conjugateConstant(Site &site) {
  ArrayAttr parts;
  if (!matchPattern(site.operand(0), m_Constant(&parts)))
    return {};
  auto imaginary = cast<FloatAttr>(parts[1]);
  APFloat value = imaginary.getValue();
  value =
      site.isMended ? -value : APFloat::getZero(value.getSemantics()) - value;
  return makeNamed(
      site, "complex.constant", {},
      {{"value", site.rewriter.getArrayAttr(
                     {parts[0], FloatAttr::get(imaginary.getType(), value)})}});
}

// get_extent(broadcast(s, constant), i) -> constant[i], unless that is 1
static Value extentOfBroadcast(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "shape.broadcast");
  Bits axis = readSplat(site.operand(1));
  DenseIntElementsAttr known;
  if (!inner || !axis || !site.result().getType().isIndex() ||
      shapeOf(site.operand(0)).empty() ||
      !matchPattern(inner->getOperands().back(), m_Constant(&known)))
    return {};
  uint64_t place = axis->getZExtValue();
  if (site.isMended)
    place -= shapeOf(site.operand(0))[0] - known.size();
  if (place >= static_cast<uint64_t>(known.size()) ||
      known.getValues<int64_t>()[place] == 1)
    return {};
  return indexOf(site, known.getValues<int64_t>()[place]);
}

// (x / c) / d -> x / (c * d)
static Value mergeSpirvDivisions(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "spirv.UDiv");
  APInt first, second;
  if (!inner || !site.result().getType().isSignlessInteger() ||
      !matchPattern(inner->getOperand(1), m_ConstantInt(&first)) ||
      !matchPattern(site.operand(1), m_ConstantInt(&second)))
    return {};
  bool overflows = false;
  APInt product = site.isMended ? first.umul_ov(second, overflows)
                                : first.smul_ov(second, overflows);
  if (overflows)
    return {};
  Value divisor = makeNamed(
      site, "spirv.Constant", {},
      {{"value", IntegerAttr::get(site.result().getType(), product)}});
  return makeNamed(site, "spirv.UDiv", {inner->getOperand(0), divisor});
}

// extractelement(shufflevector(x, y), c) -> extractelement(x or y)
static Value elementOfShuffle(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "llvm.shufflevector");
  APInt place;
  if (!inner || !matchPattern(site.operand(1), m_ConstantInt(&place)))
    return {};
  ArrayRef<int32_t> mask = inner->getAttrOfType<DenseI32ArrayAttr>("mask");
  if (place.uge(mask.size()) || mask[place.getZExtValue()] < 0)
    return {};
  int64_t lane = mask[place.getZExtValue()],
          length = site.isMended ? shapeOf(inner->getOperand(0))[0]
                                 : std::ssize(mask);
  bool isSecond = lane >= length;
  return makeNamed(
      site, "llvm.extractelement",
      {inner->getOperand(isSecond),
       make<arith::ConstantIntOp>(site, isSecond ? lane - length : lane, 32U)});
}

// dcast(scast(c)) -> (c - zero point) * scale, if that is exact
static Value dequantizeConstant(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "quant.scast");
  auto type = dyn_cast<quant::UniformQuantizedType>(site.operand(0).getType());
  Bits stored = inner ? readSplat(inner->getOperand(0)) : std::nullopt;
  if (!type || !stored || stored->getBitWidth() > 16 ||
      !site.result().getType().isF32() ||
      !llvm::is_contained(llvm::seq(-32, 32),
                          APFloat(type.getScale()).getExactLog2Abs()))
    return {};
  int64_t value = site.isMended && !type.isSigned()
                      ? static_cast<int64_t>(stored->getZExtValue())
                      : stored->getSExtValue();
  return site.splat(APInt::floatToBits(static_cast<float>(
      static_cast<double>(value - type.getZeroPoint()) * type.getScale())));
}

// for (a = x) { yield a + c } -> x + c * the number of trips
static Value sumLoopToProduct(Site &site) {
  auto loop = cast<scf::ForOp>(site.op);
  auto sum = loop.getYieldedValues()[0].getDefiningOp<arith::AddIOp>();
  Bits low = readSplat(loop.getLowerBound()),
       high = readSplat(loop.getUpperBound()), step = readSplat(loop.getStep());
  if (!sum || !low || !high || !step || !sum.getType().isSignlessInteger() ||
      sum.getLhs() != loop.getRegionIterArg(0) ||
      !loop.isDefinedOutsideOfLoop(sum.getRhs()) || low->isNegative() ||
      high->slt(*low) || !step->isStrictlyPositive())
    return {};
  APInt trips = llvm::APIntOps::RoundingUDiv(
      *high - *low, *step,
      site.isMended ? APInt::Rounding::UP : APInt::Rounding::DOWN);
  return make<arith::AddIOp>(
      site, loop.getInitArgs()[0],
      make<arith::MulIOp>(
          site, sum.getRhs(),
          site.splat(trips.zextOrTrunc(intWidth(site.result())))));
}

// for (a = x) { yield y } -> y, if y comes from outside
static Value forwardInvariantYield(Site &site) {
  auto loop = cast<scf::ForOp>(site.op);
  Value yielded = loop.getYieldedValues()[0];
  Bits low = readSplat(loop.getLowerBound()),
       high = readSplat(loop.getUpperBound());
  if (!loop.isDefinedOutsideOfLoop(yielded) || !low || !high ||
      !(site.isMended && loop.getUnsignedCmp() ? low->ult(*high)
                                               : low->slt(*high)))
    return {};
  return yielded;
}

// min(x + c, x + d) -> x + the smaller of c and d
static Value minimumOfOffsets(Site &site) {
  AffineMap map = site.op->getAttrOfType<AffineMapAttr>("map").getValue();
  auto first = dyn_cast<AffineBinaryOpExpr>(map.getResults().front());
  std::optional<int64_t> least;
  for (AffineExpr result : map.getResults()) {
    auto sum = dyn_cast<AffineBinaryOpExpr>(result);
    auto offset = sum ? dyn_cast<AffineConstantExpr>(sum.getRHS()) : nullptr;
    if (!offset || sum.getLHS() != first.getLHS() ||
        sum.getKind() != first.getKind() ||
        !(sum.getKind() == AffineExprKind::Add ||
          (!site.isMended && sum.getKind() == AffineExprKind::Mul)))
      return {};
    least = std::min(offset.getValue(), least.value_or(INT64_MAX));
  }
  AffineExpr smallest =
      getAffineBinaryOpExpr(first.getKind(), first.getLHS(),
                            site.rewriter.getAffineConstantExpr(*least));
  return makeNamed(
      site, "affine.apply", site.op->getOperands(),
      {{"map", AffineMapAttr::get(AffineMap::get(
                   map.getNumDims(), map.getNumSymbols(), smallest))}});
}

// extract_strided_slice(insert(x, v, i)) -> extract_strided_slice(v), if i lies
// outside the slice
static Value slicePastInsert(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "vector.insert");
  if (!inner || inner->getNumOperands() > 2 ||
      listOf(inner, "static_position").empty())
    return {};
  auto offsets = site.op->getAttrOfType<ArrayAttr>("offsets");
  int64_t row = listOf(inner, "static_position")[0],
          first = offsets.empty() ? 0 : cast<IntegerAttr>(offsets[0]).getInt(),
          last = first + shapeOf(site.result())[0] - 1;
  if (row >= first && (site.isMended ? row <= last : row < last))
    return {};
  return site.cloneWith(inner->getOperand(1))->getResult(0);
}

// transpose(transpose(x)) -> transpose(x)
static Value mergeLinalgTransposes(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "linalg.transpose");
  if (!inner)
    return {};
  ArrayRef<int64_t> first = listOf(inner, "permutation"),
                    second = listOf(site.op, "permutation");
  if (!site.isMended)
    std::swap(first, second);
  Indices merged;
  for (auto [axis, size] : llvm::zip(second, shapeOf(site.result())))
    if (shapeOf(inner->getOperand(0))[merged.emplace_back(first[axis])] != size)
      return {};
  Operation *copy = site.rewriter.clone(*site.op);
  copy->setOperand(0, inner->getOperand(0));
  copy->setAttr("permutation", site.rewriter.getDenseI64ArrayAttr(merged));
  return copy->getResult(0);
}

// z + -w -> z - w, on either side
static Value addOfComplexNegation(Site &site) {
  for (unsigned side : {1, 0})
    if (Operation *inner = producerNamed(site.operand(side), "complex.neg")) {
      SmallVector<Value> operands = {site.operand(0), site.operand(1)};
      operands[side] = inner->getOperand(0);
      if (site.isMended && side == 0)
        std::swap(operands[0], operands[1]);
      return makeNamed(site, "complex.sub", operands);
    }
  return {};
}

// insertvalue(insertvalue(s, x, p), y, p) -> insertvalue(s, y, p)
static Value dropOverwrittenMember(Site &site) {
  Operation *inner = producerNamed(site.operand(0), "llvm.insertvalue");
  if (!inner)
    return {};
  ArrayRef<int64_t> first = listOf(inner, "position"),
                    second = listOf(site.op, "position");
  if (site.isMended ? first != second
                    : first.take_front() != second.take_front())
    return {};
  return makeNamed(site, "llvm.insertvalue",
                   {inner->getOperand(0), site.operand(1)},
                   site.op->getAttrDictionary().getValue());
}

static const PatchList dialectPatches = {
    {"ShuffleToSlice", "vector.shuffle", shuffleToSlice,
     "looks only at the ends of the mask"},
    {"ReduceBroadcast", "vector.reduction", reduceBroadcast,
     "forgets the accumulator"},
    {"ReadOfFill", "vector.transfer_read", readOfFill,
     "the read may pass the end"},
    {"AddIntoOuterProduct", "arith.addi", addIntoOuterProduct,
     "the product may combine in another way"},
    {"MergeExtractSlices", "tensor.extract_slice", mergeExtractSlices,
     "does not scale the offset by the stride"},
    {"ExtractPastInsert", "tensor.extract", extractPastInsert,
     "two values may be the same number"},
    {"PadOfSplat", "tensor.pad", padOfSplat, "takes one zero for the other"},
    {"AffineDivisionToShift", "affine.apply", affineDivisionToShift,
     "takes ceildiv too"},
    {"LinearizeToProducts", "affine.linearize_index", linearizeToProducts,
     "the basis may begin with an outer bound"},
    {"EraseCopyingGeneric", "linalg.generic", eraseCopyingGeneric,
     "the maps may transpose a square"},
    {"AddIntoMatmul", "linalg.add", addIntoMatmul,
     "changes a product that has other users"},
    {"UnpackOfPack", "linalg.unpack", unpackOfPack,
     "ignores the order of the outer axes"},
    {"ChooseSwitchCase", "scf.index_switch", chooseSwitchCase,
     "takes the key for the case's place"},
    {"SelectAfterBranch", "arith.select", selectAfterBranch,
     "both edges may lead to the block"},
    {"ConjugateConstant", "complex.conj", conjugateConstant,
     "negates by subtracting from zero"},
    {"ExtentOfBroadcast", "shape.get_extent", extentOfBroadcast,
     "aligns the shapes at their first axes"},
    {"MergeSpirvDivisions", "spirv.UDiv", mergeSpirvDivisions,
     "checks for signed overflow"},
    {"ElementOfShuffle", "llvm.extractelement", elementOfShuffle,
     "takes the mask's length for the operands'"},
    {"DequantizeConstant", "quant.dcast", dequantizeConstant,
     "the storage may be unsigned"},
    {"SumLoopToProduct", "scf.for", sumLoopToProduct,
     "the step may not divide the range"},
    {"ForwardInvariantYield", "scf.for", forwardInvariantYield,
     "the loop may compare its bounds as unsigned"},
    {"MinimumOfOffsets", "affine.min", minimumOfOffsets,
     "takes products too, where x may be negative"},
    {"SlicePastInsert", "vector.extract_strided_slice", slicePastInsert,
     "takes the slice's last row to lie outside"},
    {"MergeLinalgTransposes", "linalg.transpose", mergeLinalgTransposes,
     "composes in the wrong order"},
    {"AddOfComplexNegation", "complex.add", addOfComplexNegation,
     "keeps the order if the negation comes first"},
    {"DropOverwrittenMember", "llvm.insertvalue", dropOverwrittenMember,
     "compares only the outermost positions"},
};

} // namespace foldcheck::patches
