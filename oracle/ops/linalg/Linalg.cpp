// linalg on tensors. Every structured op, named or not, is its indexing maps
// and its region.

#include "../../ControlFlow.h"
#include "../../Loops.h"
#include "../../Moves.h"
#include "../../Registry.h"
#include "../affine/Maps.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {

/// An operand of a structured op, as its region sees it.
struct StructuredOperand {
  Tensor value;
  AffineMap map;
  /// Without the axis of parts. Empty for an operand that is passed whole.
  Shape shape;
  bool isTensor, hasParts;
  /// The element at the current point.
  int64_t position = 0;
  /// The parallel iteration that wrote each element last. Empty where no two
  /// can meet.
  std::vector<int64_t> writers;
  /// For an output that the region does not read: the values not yet replaced.
  llvm::BitVector leftOver;

  Tensor read() const {
    if (!isTensor)
      return value;
    auto scalar = [&](int64_t index) {
      return Tensor::splat(value.type(), {}, value[index]);
    };
    return hasParts ? complexOf(scalar(2 * position), scalar(2 * position + 1))
                    : scalar(position);
  }

  void write(Evaluation &e, const Tensor &yielded, int64_t writer) {
    bool follows = !writers.empty() && writers[position] >= 0 &&
                   writers[position] != writer;
    for (int64_t part = 0; part < yielded.size(); ++part) {
      int64_t index = position * yielded.size() + part;
      Element element = e.carry(yielded[part], yielded.type(), value.type());
      e.require(!follows || element == value[index],
                "parallel iterations write one element");
      value.set(index, element);
      if (!leftOver.empty())
        leftOver.reset(index);
    }
    if (!writers.empty())
      writers[position] = writer;
  }
};

} // namespace

/// Each axis that a loop indexes on its own gives that loop's size.
static Shape loopSizesOf(Evaluation &e, ArrayRef<StructuredOperand> operands,
                         size_t loops) {
  Shape sizes(loops, -1);
  for (const StructuredOperand &operand : operands)
    for (auto [expression, size] :
         llvm::zip(operand.map.getResults(), operand.shape))
      if (auto loop = dyn_cast<AffineDimExpr>(expression)) {
        int64_t &known = sizes[loop.getPosition()];
        e.require(known < 0 || known == size, "the operands' sizes disagree");
        known = size;
      }
  if (llvm::is_contained(sizes, -1))
    e.unsupported("a loop whose size no operand gives");
  return sizes;
}

static void runStructuredOp(Evaluation &e) {
  auto op = cast<linalg::LinalgOp>(e.op);
  // MLIR reads stray memory for the maps of this one.
  if (auto transpose = dyn_cast<linalg::TransposeOp>(e.op);
      transpose && transpose.getPermutation().empty())
    return e.produce(e.operands[0]);
  SmallVector<StructuredOperand, 3> operands;
  for (auto [value, type, map] : llvm::zip(e.operands, op->getOperandTypes(),
                                           op.getIndexingMapsArray())) {
    bool isTensor = isa<TensorType>(type);
    if (!isTensor && map.getNumResults() > 0)
      return e.unsupportedTypes();
    operands.push_back({value, map,
                        isTensor ? Shape(shapeIn(value, type)) : Shape(),
                        isTensor, isComplex(type)});
  }
  SmallVector<utils::IteratorType> iterators = op.getIteratorTypesArray();
  Shape sizes = loopSizesOf(e, operands, iterators.size());
  if (e.stopped() || !e.spend(sizeOf(sizes)))
    return;

  auto isParallel = [&](unsigned loop) {
    return iterators[loop] == utils::IteratorType::parallel;
  };
  MutableArrayRef<StructuredOperand> outputs =
      MutableArrayRef(operands).take_back(op->getNumResults());
  for (auto [index, output] : llvm::enumerate(outputs)) {
    if (!e.canStore(output.value.size()))
      return;
    if (op.payloadUsesValueFromOperand(
            op.getDpsInitOperand(static_cast<int64_t>(index)))) {
      output.value = e.carry(output.value, e.resultType(index));
    } else {
      for (int64_t place = 0; place < output.value.size(); ++place)
        output.leftOver.push_back(!output.value[place].isPoison());
      output.value = Tensor::splat(e.resultType(index), output.value.shape(),
                                   Element::poison());
    }
    for (unsigned loop = 0; loop < sizes.size(); ++loop)
      if (isParallel(loop) && sizes[loop] > 1 &&
          !output.map.getResultPosition(
              getAffineDimExpr(loop, op->getContext())))
        output.writers.assign(sizeOf(output.shape), -1);
  }

  Region &body = op->getRegion(0);
  bool asksForPoint = op.hasIndexSemantics();
  Shape point(sizes.size());
  for (int64_t left = sizeOf(sizes); left > 0 && !e.stopped();
       --left, advance(point, sizes)) {
    Tensors arguments;
    for (StructuredOperand &operand : operands) {
      operand.position =
          placeIn(e, operand.shape, applyMap(e, operand.map, point))
              .value_or(0);
      if (!e.stopped() && arguments.size() < body.getNumArguments())
        arguments.push_back(operand.read());
    }
    int64_t writer = 0;
    for (unsigned loop = 0; loop < sizes.size(); ++loop)
      if (isParallel(loop))
        writer = writer * sizes[loop] + point[loop];
    if (asksForPoint) {
      Tensor indices = Tensor::dense(indexTypeOf(e), std::ssize(point));
      for (auto [element, index] : llvm::zip(indices.mutableElements(), point))
        element = indices.type().fromInteger(index);
      e.variable(op) = std::move(indices);
    }
    for (auto [output, yielded] :
         llvm::zip(outputs, e.runRegion(body, arguments)))
      output.write(e, yielded, writer);
  }
  // Linalg says that such an output only gives a shape. But a sound fold in the
  // region can take away its last use, and must not turn values into poison.
  for (StructuredOperand &output : outputs) {
    if (output.leftOver.any())
      e.unsupported("an output that is neither read nor wholly written");
    e.produce(std::move(output.value));
  }
}

static void indexOfPoint(Evaluation &e) {
  if (const std::optional<Tensor> &point = e.variable(e.op->getParentOp()))
    e.produce(Tensor::splat(
        e.resultType(), {},
        (*point)[static_cast<int64_t>(cast<linalg::IndexOp>(e.op).getDim())]));
  else
    e.unsupported("linalg.index outside its loops");
}

/// Calls `visit` with each position in the packed shape, and with the position
/// in the plain shape that it holds, unless it is padding.
template <typename Op>
static void
visitTiles(Evaluation &e, ArrayRef<int64_t> plain, ArrayRef<int64_t> packed,
           function_ref<void(int64_t, std::optional<int64_t>)> visit) {
  auto op = cast<Op>(e.op);
  Shape tiles = withDynamicEntries(e, op.getStaticInnerTiles(),
                                   op.getInnerTiles(), "a tile size");
  if (!e.require(llvm::all_of(tiles, [](int64_t tile) { return tile > 0; }) &&
                     packed.drop_front(plain.size()) == ArrayRef(tiles),
                 "the tiles are not the inner sizes"))
    return;
  // For each plain axis: its outer and inner axis in the packed shape.
  Shape outer = llvm::to_vector<4>(llvm::seq<int64_t>(plain.size()));
  Shape inner(plain.size(), -1);
  for (auto [axis, origin] : llvm::enumerate(op.getOuterDimsPerm()))
    outer[origin] = static_cast<int64_t>(axis);
  for (auto [number, axis] : llvm::enumerate(op.getInnerDimsPos()))
    inner[axis] = static_cast<int64_t>(plain.size() + number);
  for (auto [size, count, tile] : llvm::zip(plain, outer, inner)) {
    int64_t needed =
        tile < 0 ? size : llvm::divideCeilSigned(size, packed[tile]);
    bool mayDropTiles = tile >= 0 && std::is_same_v<Op, linalg::UnPackOp>;
    e.require(packed[count] == needed ||
                  (mayDropTiles && packed[count] > needed),
              "the outer sizes do not fit the tiles");
  }
  if (e.stopped() || !e.spend(sizeOf(packed)))
    return;
  Shape point(packed.size());
  for (int64_t index = 0, total = sizeOf(packed); index < total;
       ++index, advance(point, packed)) {
    std::optional<int64_t> position = 0;
    for (auto [size, count, tile] : llvm::zip(plain, outer, inner)) {
      int64_t coordinate =
          tile < 0 ? point[count] : point[count] * packed[tile] + point[tile];
      position = position && coordinate < size
                     ? std::optional(*position * size + coordinate)
                     : std::nullopt;
    }
    visit(index, position);
  }
}

static void packTiles(Evaluation &e) {
  Tensor source = e.movedOperand(0);
  std::optional<Element> padding;
  if (cast<linalg::PackOp>(e.op).getPaddingValue())
    padding = e.movedOperand(2)[0];
  std::optional<Tensor> result =
      e.allocate(source.type(), e.operands[1].shape());
  if (!result)
    return;
  visitTiles<linalg::PackOp>(
      e, source.shape(), result->shape(),
      [&](int64_t packed, std::optional<int64_t> plain) {
        if (e.require(plain || padding, "a tile is partial, without padding"))
          result->set(packed, plain ? source[*plain] : *padding);
      });
  e.produce(std::move(*result));
}

static void unpackTiles(Evaluation &e) {
  Tensor source = e.movedOperand(0);
  std::optional<Tensor> result =
      e.allocate(source.type(), e.operands[1].shape());
  if (!result)
    return;
  visitTiles<linalg::UnPackOp>(
      e, result->shape(), source.shape(),
      [&](int64_t packed, std::optional<int64_t> plain) {
        if (plain)
          result->set(*plain, source[packed]);
      });
  e.produce(std::move(*result));
}

template <typename... Ops>
static void addStructuredOps(Registry &ops) {
  for (StringRef name : {StringRef(Ops::getOperationName())...})
    ops.add(name, {.meaning = withComposites(runStructuredOp),
                   .traits = {.axisAttributes = {"dimensions", "permutation"},
                              .regions = RegionKind::Scalar}});
}

void addLinalgDialect(Registry &ops) {
  ops.load<linalg::LinalgDialect>(
      {.harmlessPasses = {
           "convert-elementwise-to-linalg", "convert-tensor-to-linalg",
           "linalg-block-pack-matmul{block-factors=2,2,2}",
           "linalg-detensorize", "linalg-fold-into-elementwise",
           "linalg-fold-unit-extent-dims", "linalg-fuse-elementwise-ops",
           "linalg-generalize-named-ops", "linalg-inline-scalar-operands",
           "linalg-morph-ops{named-to-category=1}",
           "linalg-specialize-generic-ops"}});
  addStructuredOps<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >(ops);
  ops.add("linalg.yield", {.meaning = handOn});
  ops.add("linalg.index", {.meaning = indexOfPoint});
  ops.add("linalg.pack", {.meaning = partwise(packTiles)});
  ops.add("linalg.unpack", {.meaning = partwise(unpackTiles)});
}

} // namespace foldcheck::oracle
