// The tensor dialect.

#include "../../ControlFlow.h"
#include "../../Moves.h"
#include "../../Registry.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinTypes.h"

#include <set>

using namespace mlir;

namespace foldcheck::oracle {

static bool areSizes(Evaluation &e, ArrayRef<int64_t> shape) {
  return e.require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }),
                   "a size is negative");
}

/// A splat whose dynamic sizes are the operands from `firstSize` on.
static void fillResult(Evaluation &e, Element element, unsigned firstSize) {
  Shape shape = withDynamicEntries(e, declaredShapeOf(e), firstSize, "a size");
  if (areSizes(e, shape))
    e.produce(Tensor::splat(e.resultType(), shape, element));
}

/// The operands from `first` on.
static Shape trailingIndices(Evaluation &e, unsigned first) {
  Shape dynamic(e.operands.size() - first, ShapedType::kDynamic);
  return withDynamicEntries(e, dynamic, first, "an index");
}

static void extractElement(Evaluation &e) {
  const Tensor &source = e.operands[0];
  Element element = readAt(e, source, trailingIndices(e, 1));
  e.produce(Tensor::splat(e.resultType(), {},
                          e.carry(element, source.type(), e.resultType())));
}

static void insertElement(Evaluation &e) {
  Tensor result = e.movedOperand(1);
  writeAt(e, result, trailingIndices(e, 2), e.movedOperand(0)[0]);
  e.produce(result);
}

static void produceIndexOf(Evaluation &e, int64_t value) {
  e.produce(
      Tensor::splat(e.resultType(), {}, e.resultType().fromInteger(value)));
}

static void dimensionSize(Evaluation &e) {
  const Tensor &source = e.operands[0];
  Wide axis = e.parameter(1, "the axis");
  if (e.require(axis >= 0 && axis < source.rank(), "the axis is out of range"))
    produceIndexOf(e, source.shape()[axis]);
}

/// The product of each group of sizes.
static Shape collapsedSizes(Evaluation &e, ArrayRef<int64_t> sizes) {
  Shape collapsed;
  for (auto group : e.op->getAttrOfType<ArrayAttr>("reassociation")
                        .getAsRange<ArrayAttr>()) {
    if (!e.require(group.size() <= sizes.size(),
                   "an operand has the wrong rank"))
      break;
    collapsed.push_back(sizeOf(sizes.take_front(group.size())));
    sizes = sizes.drop_front(group.size());
  }
  return collapsed;
}

static void expandShape(Evaluation &e) {
  unsigned next = 1;
  Shape shape = withDynamicEntries(
      e, cast<tensor::ExpandShapeOp>(e.op).getStaticOutputShape(), next,
      "a size");
  if (areSizes(e, shape) &&
      e.require(ArrayRef(collapsedSizes(e, shape)) == e.operands[0].shape(),
                "a group of sizes does not multiply to the operand's"))
    produceReshaped(e, shape);
}

static void concatTensors(Evaluation &e) {
  uint64_t axis = cast<tensor::ConcatOp>(e.op).getDim();
  Shape shape(e.operands[0].shape());
  Wide total = 0;
  for (const Tensor &input : e.operands) {
    if (!e.require(axis < shape.size() && input.shape().size() == shape.size(),
                   "an operand has the wrong rank"))
      return;
    total += shape[axis] = input.shape()[axis];
    e.require(input.shape() == ArrayRef(shape), "the other sizes differ");
  }
  shape[axis] = boundedSize(e, total);
  std::optional<Tensor> result = e.allocate(e.resultType(), shape);
  int64_t start = 0;
  for (unsigned index = 0; result && index < e.operands.size(); ++index) {
    Tensor input = e.movedOperand(index);
    forEachPlace(e, input.shape(), [&](Coordinates at) {
      Shape to(at);
      to[axis] += start;
      writeAt(e, *result, to, readAt(e, input, at));
    });
    start += input.shape()[axis];
  }
  if (result)
    e.produce(*result);
}

namespace {
/// The part of a tensor that an op's offsets, sizes and strides name.
struct SliceWindow {
  SliceWindow(Evaluation &e, unsigned wholeOperand) {
    auto op = cast<OffsetSizeAndStrideOpInterface>(e.op);
    unsigned next = wholeOperand + 1;
    offsets = withDynamicEntries(e, op.getStaticOffsets(), next, "an offset");
    sizes = withDynamicEntries(e, op.getStaticSizes(), next, "a size");
    strides = withDynamicEntries(e, op.getStaticStrides(), next, "a stride");
    ArrayRef<int64_t> whole = e.operands[wholeOperand].shape();
    areSizes(e, sizes);
    e.require(whole.size() == sizes.size(), "an operand has the wrong rank");
    for (auto [offset, size, stride, limit] :
         llvm::zip(offsets, sizes, strides, whole)) {
      Wide last = offset + (Wide{size} - 1) * stride;
      e.require(offset >= 0 &&
                    (size == 0 ? offset <= limit
                               : offset < limit && last >= 0 && last < limit),
                "the slice is out of bounds");
    }
  }

  void toWhole(Shape &at) const {
    for (auto [index, offset, stride] : llvm::zip(at, offsets, strides))
      index = offset + index * stride;
  }

  /// The sizes without the static ones of 1 that `type` lacks.
  Shape reducedTo(Evaluation &e, Type type) const {
    auto ranked = dyn_cast<RankedTensorType>(type);
    if (!ranked)
      return sizes;
    ArrayRef<int64_t> declared = ranked.getShape();
    Shape kept;
    for (auto [size, written] :
         llvm::zip(sizes,
                   cast<OffsetSizeAndStrideOpInterface>(e.op).getStaticSizes()))
      if (written != 1 ||
          (kept.size() < declared.size() && declared[kept.size()] == 1))
        kept.push_back(size);
    return kept;
  }

  Shape offsets, sizes, strides;
};
} // namespace

static void extractSlice(Evaluation &e) {
  SliceWindow window(e, 0);
  if (!e.stopped())
    produceMoved(e, window.sizes, [&](Shape &at) { window.toWhole(at); });
  if (!e.stopped())
    e.results[0] = e.results[0].reshaped(
        window.reducedTo(e, e.op->getResult(0).getType()));
}

static void insertSlice(Evaluation &e) {
  SliceWindow window(e, 1);
  for (auto [size, stride] : llvm::zip(window.sizes, window.strides))
    e.require(size < 2 || stride != 0, "the slice overlaps itself");
  if (!e.require(ArrayRef(window.reducedTo(e, e.op->getOperand(0).getType())) ==
                     e.operands[0].shape(),
                 "the sizes are not the source's"))
    return;
  Tensor result = e.operands[1];
  Tensor source = e.carry(e.operands[0], result.type());
  int64_t next = 0;
  forEachPlace(e, window.sizes, [&](Coordinates at) {
    Shape to(at);
    window.toWhole(to);
    writeAt(e, result, to, source[next++]);
  });
  e.produce(result);
}

/// What the op's region yields for these coordinates.
static Element yieldedAt(Evaluation &e, Coordinates at) {
  ElementType index{ElementType::Kind::Index, e.indexWidth()};
  Tensors arguments;
  for (int64_t coordinate : at)
    arguments.push_back(
        Tensor::splat(index, {}, index.fromInteger(coordinate)));
  Tensors yielded = e.runRegion(e.op->getRegion(0), arguments);
  return e.stopped()
             ? Element()
             : e.carry(yielded[0][0], yielded[0].type(), e.resultType());
}

static void generateTensor(Evaluation &e) {
  unsigned next = 0;
  Shape shape = withDynamicEntries(e, declaredShapeOf(e), next, "a size");
  if (areSizes(e, shape))
    produceEach(e, shape, [&](Coordinates at) { return yieldedAt(e, at); });
}

static void padWithRegion(Evaluation &e) {
  auto op = cast<tensor::PadOp>(e.op);
  Tensor source = e.movedOperand(0);
  Shape low =
      withDynamicEntries(e, op.getStaticLow(), op.getLow(), "the padding");
  Shape high =
      withDynamicEntries(e, op.getStaticHigh(), op.getHigh(), "the padding");
  Shape shape(source.shape());
  e.require(shape.size() == low.size(), "an operand has the wrong rank");
  for (auto [size, before, after] : llvm::zip(shape, low, high)) {
    e.require(before >= 0 && after >= 0, "the padding is negative");
    size = boundedSize(e, Wide{size} + before + after);
  }
  bool isUniform = llvm::all_of(op.getRegion().getArguments(),
                                [](Value index) { return index.use_empty(); });
  std::optional<Element> padding;
  produceEach(e, shape, [&](Coordinates at) {
    Shape from(at);
    bool isInside = true;
    for (auto [index, before, size] : llvm::zip(from, low, source.shape())) {
      index -= before;
      isInside &= index >= 0 && index < size;
    }
    if (isInside)
      return readAt(e, source, from);
    if (!padding || !isUniform)
      padding = yieldedAt(e, at);
    return *padding;
  });
}

/// Pairs each place among the slices of a gather or scatter with its place in
/// the whole tensor, and gives the shape of the slices.
static Shape visitSlices(Evaluation &e, unsigned wholeOperand,
                         ArrayRef<int64_t> axes,
                         function_ref<void(Coordinates inWhole)> visit) {
  ArrayRef<int64_t> whole = e.operands[wholeOperand].shape();
  ArrayRef<int64_t> listed = e.operands[wholeOperand + 1].shape();
  if (!e.require(!listed.empty() && listed.back() == std::ssize(axes) &&
                     axes.back() < std::ssize(whole),
                 "the indices do not fit the axes"))
    return {};
  Shape indices = e.parameters(wholeOperand + 1, "an index"), slice(whole);
  for (int64_t axis : axes)
    slice[axis] = 1;
  std::set<Shape> seen;
  for (ArrayRef<int64_t> rest = indices; !rest.empty() && !e.stopped();
       rest = rest.drop_front(axes.size())) {
    e.require(seen.emplace(rest.take_front(axes.size())).second ||
                  !e.op->hasAttr("unique"),
              "the indices are not unique");
    forEachPlace(e, slice, [&](Coordinates at) {
      Shape inWhole(at);
      for (auto [axis, index] : llvm::zip(axes, rest))
        inWhole[axis] = index;
      visit(inWhole);
    });
  }
  Shape shape(listed.drop_back());
  auto declared = dyn_cast<RankedTensorType>(
      wholeOperand ? e.op->getOperand(0).getType() : e.op->getResultTypes()[0]);
  bool keepsRank =
      !declared || declared.getShape().size() == shape.size() + slice.size();
  for (auto [axis, size] : llvm::enumerate(slice))
    if (keepsRank || !llvm::is_contained(axes, static_cast<int64_t>(axis)))
      shape.push_back(size);
  return shape;
}

static void gatherTensorSlices(Evaluation &e) {
  Tensor source = e.movedOperand(0);
  std::vector<Element> gathered;
  Shape shape = visitSlices(e, 0, cast<tensor::GatherOp>(e.op).getGatherDims(),
                            [&](Coordinates at) {
                              if (e.canStore(std::ssize(gathered) + 1))
                                gathered.push_back(readAt(e, source, at));
                            });
  size_t next = 0;
  produceEach(e, shape, [&](Coordinates) { return gathered[next++]; });
}

static void scatterTensorSlices(Evaluation &e) {
  Tensor source = e.movedOperand(0), result = e.movedOperand(1);
  int64_t next = 0;
  Shape shape =
      visitSlices(e, 1, cast<tensor::ScatterOp>(e.op).getScatterDims(),
                  [&](Coordinates at) {
                    if (next < source.size())
                      writeAt(e, result, at, source[next++]);
                  });
  if (e.require(ArrayRef(shape) == source.shape(),
                "the slices are not the source's"))
    e.produce(result);
}

static void relateReassociated(Operation *op, SizeRelations &sizes) {
  auto wide = cast<RankedTensorType>(op->getOperand(0).getType());
  auto narrow = cast<RankedTensorType>(op->getResult(0).getType());
  if (wide.getRank() < narrow.getRank())
    std::swap(wide, narrow);
  ArrayRef<int64_t> rest = wide.getShape();
  for (auto [size, group] : llvm::zip(
           narrow.getShape(), op->getAttrOfType<ArrayAttr>("reassociation"))) {
    size_t count = cast<ArrayAttr>(group).size();
    sizes.requireEqualProducts(size, rest.take_front(count));
    rest = rest.drop_front(count);
  }
}

static void relateConcatenated(Operation *op, SizeRelations &sizes) {
  auto sizeOnAxis = [&](Type type) {
    return cast<ShapedType>(type).getDimSize(
        cast<tensor::ConcatOp>(op).getDim());
  };
  sizes.requireSum(sizeOnAxis(op->getResult(0).getType()),
                   llvm::map_to_vector(op->getOperandTypes(), sizeOnAxis));
}

static std::optional<AttributeTraits> tensorAttribute(NamedAttribute named) {
  if (named.getName() == "nofold")
    return {{"nofold", {Attribute()}}};
  return std::nullopt;
}

void addTensorDialect(Registry &ops) {
  ops.load<tensor::TensorDialect>(
      {.attribute = tensorAttribute,
       .harmlessPasses = {"fold-tensor-subset-ops"}});
  auto add = [&](StringRef name, Meaning meaning, OpTraits traits = {}) {
    ops.add(name, {.meaning = partwise(std::move(meaning)),
                   .traits = std::move(traits)});
  };
  add("tensor.cast", [](Evaluation &e) { e.produce(e.movedOperand(0)); });
  add("tensor.empty",
      [](Evaluation &e) { fillResult(e, Element::poison(), /*firstSize=*/0); },
      {.constant = ConstantTraits(), .sizesAreDeclared = true});
  add("tensor.splat",
      [](Evaluation &e) {
        fillResult(e, e.movedOperand(0)[0], /*firstSize=*/1);
      },
      {.sizesAreDeclared = true});
  add("tensor.from_elements", produceFromElements, {.sizesAreDeclared = true});
  add("tensor.extract", extractElement);
  add("tensor.insert", insertElement);
  add("tensor.dim", dimensionSize);
  add("tensor.rank",
      [](Evaluation &e) { produceIndexOf(e, e.operands[0].rank()); });
  add("tensor.reshape",
      [](Evaluation &e) { produceReshaped(e, e.parameters(1, "a size")); },
      {.parameters = {{"shape", /*hasFixedType=*/true}}});
  add("tensor.collapse_shape",
      [](Evaluation &e) {
        produceReshaped(e, collapsedSizes(e, e.operands[0].shape()));
      },
      {.relateSizes = relateReassociated});
  add("tensor.expand_shape", expandShape, {.relateSizes = relateReassociated});
  add("tensor.concat", concatTensors,
      {.axisAttributes = {"dim"}, .relateSizes = relateConcatenated});
  add("tensor.extract_slice", extractSlice);
  add("tensor.insert_slice", insertSlice);
  Parameter indices{"indices", /*hasFixedType=*/true};
  add("tensor.gather", gatherTensorSlices, {.parameters = {indices}});
  add("tensor.scatter", scatterTensorSlices, {.parameters = {indices}});

  ops.add("tensor.bitcast",
          {.meaning =
               [](Evaluation &e) {
                 e.produce(reinterpretOperand(e, e.operands[0].shape()));
               },
           .traits = {.isLanewise = true}});
  ops.add("tensor.yield", {.meaning = handOn});
  ops.add("tensor.generate", {.meaning = generateTensor,
                              .traits = {.regions = RegionKind::Scalar,
                                         .sizesAreDeclared = true}});
  ops.add("tensor.pad", {.meaning = padWithRegion,
                         .traits = {.regions = RegionKind::Scalar}});
}

} // namespace foldcheck::oracle
