// linalg's pack and unpack, which have tiles and no indexing maps.

#include "Linalg.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace foldcheck::generators {

namespace {
/// How a pack or an unpack lays the tiles out.
struct Tiling {
  Shape axes, tiles, order;

  template <typename Op>
  static Tiling of(StepBuilder &step, Op op) {
    mlir::Value packed = std::is_same_v<Op, mlir::linalg::PackOp>
                             ? op.getDest()
                             : op.getSource();
    return {Shape(op.getInnerDimsPos()),
            Shape(step.shapeOf(packed).take_back(op.getInnerDimsPos().size())),
            Shape(op.getOuterDimsPerm())};
  }

  /// Often `model`, which the op then undoes, or that with one change.
  static Tiling draw(StepBuilder &step, size_t rank, size_t count,
                     const std::optional<Tiling> &model) {
    Tiling tiling{drawAxisOrder(step, rank), drawLoopSizes(step, count)};
    tiling.axes.resize(count);
    if (step.choices().percent(policy.structured.outerPermutation))
      tiling.order = drawAxisOrder(step, rank);
    if (model)
      for (Shape Tiling::*part :
           {&Tiling::axes, &Tiling::tiles, &Tiling::order})
        if (step.choices().percent(policy.structured.tilingRepeats))
          tiling.*part = *model.*part;
    return tiling;
  }

  /// Adds a tile's operand where `declared`, the packed shape, leaves it open.
  void setOn(StepBuilder &step, llvm::ArrayRef<int64_t> declared,
             ValueList &operands) const {
    llvm::ArrayRef<int64_t> inner = declared.take_back(tiles.size());
    for (auto [tile, size] : llvm::zip(tiles, inner))
      if (mlir::ShapedType::isDynamic(size))
        operands.push_back(indexConstant(step, tile));
    step.set("static_inner_tiles", step.builder().getDenseI64ArrayAttr(inner));
    step.set("inner_dims_pos", step.builder().getDenseI64ArrayAttr(axes));
    step.set("outer_dims_perm", step.builder().getDenseI64ArrayAttr(order));
  }
};
} // namespace

void buildPack(StepBuilder &step) {
  std::optional<Tiling> model;
  if (auto unpack = step.lead().getDefiningOp<mlir::linalg::UnPackOp>())
    model = Tiling::of(step, unpack);
  size_t rank = step.shape().size();
  Tiling tiling = Tiling::draw(
      step, rank,
      model ? model->axes.size()
            : step.choices().between(1, std::min<int64_t>(rank, 2)),
      model);
  Shape packed(step.shape());
  bool isPartial = false;
  for (auto [axis, tile] : llvm::zip(tiling.axes, tiling.tiles)) {
    isPartial |= packed[axis] % tile != 0;
    packed[axis] = llvm::divideCeilSigned(packed[axis], tile);
  }
  if (!tiling.order.empty())
    packed = mlir::applyPermutation(llvm::ArrayRef(packed), tiling.order);
  packed.append(tiling.tiles);

  mlir::RankedTensorType type = drawDestinationType(step, step.type(), packed);
  ValueList operands = {
      step.lead(),
      destinationOperand(step, type, packed, /*isOverwritten=*/true)};
  if (auto fill = step.lead().getDefiningOp<mlir::linalg::FillOp>();
      fill && step.coincides())
    operands.push_back(fill.value());
  else if (isPartial ||
           step.choices().percent(policy.structured.needlessPadding))
    operands.push_back(step.operandOfType(1, type.getElementType(), {}));
  auto data = static_cast<int32_t>(operands.size());
  tiling.setOn(step, type.getShape(), operands);
  step.set("operandSegmentSizes",
           step.builder().getDenseI32ArrayAttr(
               {1, 1, data - 2, static_cast<int32_t>(operands.size()) - data}));
  emitIntoDestinations(step, operands, operands[1]);
}

void buildUnpack(StepBuilder &step) {
  std::optional<Tiling> model;
  if (auto pack = step.lead().getDefiningOp<mlir::linalg::PackOp>())
    model = Tiling::of(step, pack);
  llvm::ArrayRef<int64_t> packed = step.shape();
  size_t count = model ? model->axes.size()
                       : step.choices().between(1, std::ssize(packed) / 2);
  Tiling tiling = Tiling::draw(step, packed.size() - count, count, model);
  tiling.tiles.assign(packed.take_back(count));
  Shape plain(packed.drop_back(count));
  if (!tiling.order.empty())
    plain = mlir::applyPermutation(llvm::ArrayRef(plain),
                                   mlir::invertPermutationVector(tiling.order));
  for (auto [axis, tile] : llvm::zip(tiling.axes, tiling.tiles))
    plain[axis] = plain[axis] * tile -
                  (step.choices().percent(policy.structured.dropsPadding)
                       ? step.choices().below(tile)
                       : 0);

  ValueList operands = {
      step.lead(),
      destinationOperand(step, drawDestinationType(step, step.type(), plain),
                         plain, /*isOverwritten=*/true)};
  tiling.setOn(step, leadTensorType(step).getShape(), operands);
  emitIntoDestinations(step, operands, operands[1]);
}

} // namespace foldcheck::generators
