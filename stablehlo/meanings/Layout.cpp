// The ops that make or move elements.

#include "Indexing.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::stablehlo {

namespace {
/// An element of an operand.
struct Origin {
  unsigned operand;
  int64_t position;
};
} // namespace

/// Produces a tensor whose elements come from the first `sources` operands.
static void produceMoved(Run &run, Sizes shape, unsigned sources,
                         function_ref<Origin(const Shape &)> originOf) {
  for (const Array &source : ArrayRef(run.operands).take_front(sources))
    run.wellFormed(source.type() == run.resultType() &&
                   source.isComplex == run.isComplexResult());
  const Array &first = run.operands[0];
  if (sources == 1 && first.stored.isSplat() && !first.isComplex &&
      llvm::all_of(shape, [](int64_t size) { return size >= 0; }))
    return run.produce({Tensor::splat(first.type(), shape, first.at(0))});
  std::optional<Array> result = run.allocate(shape);
  if (!result)
    return;
  run.forEach(shape, [&](const Shape &at, int64_t index) {
    Origin origin = originOf(at);
    if (!run.e.stopped())
      result->copy(index, run.operands[origin.operand], origin.position);
  });
  run.produce(std::move(*result));
}

/// The same from one operand, whose coordinate on each axis is given.
static void
produceMapped(Run &run, Sizes shape,
              function_ref<int64_t(const Shape &, int64_t axis)> coordinate) {
  Sizes from = run.operands[0].shape();
  produceMoved(run, shape, 1, [&](const Shape &at) {
    int64_t position = 0;
    for (int64_t axis = 0; axis < std::ssize(from); ++axis)
      position = position * from[axis] + coordinate(at, axis);
    return Origin{0, position};
  });
}

static bool hasRank(const Run &run, std::initializer_list<Sizes> lists) {
  return run.wellFormed(llvm::all_of(lists, [&](Sizes list) {
    return std::ssize(list) == run.operands[0].rank();
  }));
}

static void iota(Run &run, const Shape &shape) {
  int64_t axis = run.integer("iota_dimension");
  std::optional<Array> result = run.allocate(shape);
  if (!result || !run.areAxes(axis, result->rank()))
    return;
  ElementType counter{ElementType::Kind::Signless, 64};
  run.forEach(shape, [&](const Shape &at, int64_t index) {
    Leeway leeway;
    result->stored.set(index * result->parts(),
                       convertElement(run, counter.fromInteger(at[axis]),
                                      counter, result->type(), leeway));
    run.allow(index * result->parts(), leeway);
  });
  run.produce(std::move(*result));
}

static void broadcastInDim(Run &run, const Shape &shape, const Shape &axes) {
  Sizes from = run.operands[0].shape();
  if (!hasRank(run, {axes}) || !run.areAxes(axes, std::ssize(shape)))
    return;
  for (auto [size, axis] : llvm::zip(from, axes))
    run.shapesAgree(size == 1 || size == shape[axis]);
  for (bool expands : {true, false}) {
    StringRef name = expands ? "known_expanding_dimensions"
                             : "known_nonexpanding_dimensions";
    Shape known = run.has(name) ? run.list(name) : Shape();
    if (run.areAxes(known, std::ssize(from)))
      for (int64_t axis : known)
        run.shapesAgree(from[axis] == (expands ? 1 : shape[axes[axis]]));
  }
  produceMapped(run, shape, [&](const Shape &at, int64_t axis) {
    return from[axis] == 1 ? 0 : at[axes[axis]];
  });
}

static void broadcast(Run &run) {
  Shape shape = run.list("broadcast_sizes"), axes;
  for (int64_t size : run.operands[0].shape()) {
    axes.push_back(std::ssize(shape));
    shape.push_back(size);
  }
  broadcastInDim(run, shape, axes);
}

static void reshape(Run &run, Shape shape) {
  const Array &operand = run.operands[0];
  if (!run.shapesAgree(
          llvm::all_of(shape, [](int64_t size) { return size >= 0; }) &&
          oracle::sizeOf(shape) == operand.size()))
    return;
  if (operand.isComplex)
    shape.push_back(2);
  run.produce({operand.stored.reshaped(shape), operand.isComplex});
}

static void transpose(Run &run) {
  Shape permutation = run.list("permutation");
  if (!hasRank(run, {permutation}) ||
      !run.areAxes(permutation, std::ssize(permutation)))
    return;
  produceMapped(
      run, entriesAt(run.operands[0].shape(), permutation),
      [&](const Shape &at, int64_t axis) {
        return at[llvm::find(permutation, axis) - permutation.begin()];
      });
}

static void reverse(Run &run) {
  Shape axes = run.list("dimensions");
  Sizes shape = run.operands[0].shape();
  if (run.areAxes(axes, std::ssize(shape)))
    produceMapped(run, shape, [&](const Shape &at, int64_t axis) {
      return llvm::is_contained(axes, axis) ? shape[axis] - 1 - at[axis]
                                            : at[axis];
    });
}

static void slice(Run &run, const Shape &starts, const Shape &limits,
                  const Shape &strides) {
  if (!hasRank(run, {starts, limits, strides}))
    return;
  Shape shape;
  for (auto [start, limit, stride, size] :
       llvm::zip(starts, limits, strides, run.operands[0].shape())) {
    if (!run.shapesAgree(0 <= start && start <= limit && limit <= size &&
                         stride > 0))
      return;
    shape.push_back(llvm::divideCeilSigned(limit - start, stride));
  }
  produceMapped(run, shape, [&](const Shape &at, int64_t axis) {
    return starts[axis] + at[axis] * strides[axis];
  });
}

/// The last operands, moved so that a slice of these sizes fits.
static Shape clampedStarts(const Run &run, unsigned first, Sizes sizes) {
  Shape starts;
  if (!hasRank(run, {sizes}) ||
      !run.wellFormed(run.operands.size() == first + sizes.size()))
    return starts;
  for (auto [start, size, whole] :
       llvm::zip(ArrayRef(run.operands).drop_front(first), sizes,
                 run.operands[0].shape()))
    if (run.wellFormed(start.rank() == 0) &&
        run.shapesAgree(0 <= size && size <= whole))
      starts.push_back(static_cast<int64_t>(
          std::clamp<Wide>(run.indexAt(start, 0), 0, whole - size)));
  return starts;
}

static void dynamicSlice(Run &run) {
  Shape sizes = run.list("slice_sizes"), starts = clampedStarts(run, 1, sizes);
  produceMapped(run, sizes, [&](const Shape &at, int64_t axis) {
    return starts[axis] + at[axis];
  });
}

static void dynamicUpdateSlice(Run &run) {
  if (!run.wellFormed(run.operands.size() >= 2))
    return;
  Sizes shape = run.operands[0].shape(), sizes = run.operands[1].shape();
  Shape starts = clampedStarts(run, 2, sizes);
  produceMoved(run, shape, 2, [&](const Shape &at) -> Origin {
    Shape within(at);
    for (auto [coordinate, start, size] : llvm::zip(within, starts, sizes))
      if (coordinate -= start; coordinate < 0 || coordinate >= size)
        return {0, positionOf(shape, at)};
    return {1, positionOf(sizes, within)};
  });
}

static void pad(Run &run, const Shape &low, const Shape &high,
                const Shape &interior) {
  if (!hasRank(run, {low, high, interior}) ||
      !run.wellFormed(run.operands[1].rank() == 0))
    return;
  Sizes from = run.operands[0].shape();
  Shape shape;
  for (auto [axis, size] : llvm::enumerate(from)) {
    run.shapesAgree(interior[axis] >= 0);
    shape.push_back(low[axis] + size + high[axis] +
                    std::max<int64_t>(size - 1, 0) * interior[axis]);
  }
  produceMoved(run, shape, 2, [&](Shape at) -> Origin {
    for (auto [axis, coordinate] : llvm::enumerate(at)) {
      coordinate =
          WindowAxis{from[axis], 1, 1, low[axis], 0, interior[axis] + 1}.source(
              coordinate, 0);
      if (coordinate < 0)
        return {1, 0};
    }
    return {0, positionOf(from, at)};
  });
}

static void concatenate(Run &run) {
  int64_t axis = run.integer("dimension");
  Shape shape(run.operands[0].shape());
  if (!run.areAxes(axis, std::ssize(shape)))
    return;
  shape[axis] = 0;
  for (const Array &operand : run.operands) {
    Shape other(operand.shape());
    if (!hasRank(run, {other}))
      return;
    other[axis] = shape[axis] += other[axis];
    run.shapesAgree(other == shape);
  }
  produceMoved(run, shape, run.operands.size(), [&](Shape at) {
    unsigned operand = 0;
    for (; at[axis] >= run.operands[operand].shape()[axis]; ++operand)
      at[axis] -= run.operands[operand].shape()[axis];
    return Origin{operand, positionOf(run.operands[operand].shape(), at)};
  });
}

static void dimensionSize(Run &run) {
  int64_t axis = run.integer("dimension");
  ElementType type = run.resultType();
  if (run.areAxes(axis, run.operands[0].rank()) &&
      run.wellFormed(!type.isFloat()))
    run.produce({Tensor::splat(
        type, {}, run.e.fit(run.operands[0].shape()[axis], type))});
}

SliceIndexing::SliceIndexing(const Run &run, StringRef attribute,
                             std::array<StringRef, 5> keys,
                             const Array &operand, const Array &indices)
    : run(run), operand(operand), indices(indices) {
  std::string text = run.text(attribute);
  for (auto [member, key] :
       llvm::zip(std::array{&offsetAxes, &collapsed, &operandBatching,
                            &indicesBatching, &startMap},
                 keys))
    *member = run.field(text, key);
  indexAxis = run.numberField(text, "index_vector_dim");
  if (!run.areAxes(indexAxis, indices.rank() + 1))
    return;
  batchShape = entriesAt(indices.shape(), otherAxes(indices.rank(), indexAxis));
  int64_t rank = std::ssize(batchShape) + std::ssize(offsetAxes);
  batchAxes = otherAxes(rank, offsetAxes);
  windowAxes = otherAxes(operand.rank(), collapsed, operandBatching);
  for (Sizes axes : {collapsed, operandBatching, startMap})
    run.areAxes(axes, operand.rank());
  run.areAxes(offsetAxes, rank);
  run.areAxes(indicesBatching, indices.rank());
  if (!run.wellFormed(windowAxes.size() == offsetAxes.size() &&
                      !llvm::is_contained(indicesBatching, indexAxis)))
    return;
  run.shapesAgree(
      entriesAt(operand.shape(), operandBatching) ==
          entriesAt(indices.shape(), indicesBatching) &&
      std::ssize(startMap) ==
          (indexAxis < indices.rank() ? indices.shape()[indexAxis] : 1));
}

Shape SliceIndexing::slicesShape(Sizes window) const {
  Shape shape(batchAxes.size() + offsetAxes.size());
  for (auto [axis, size] : llvm::zip(batchAxes, batchShape))
    shape[axis] = size;
  for (auto [axis, size] : llvm::zip(offsetAxes, window))
    shape[axis] = size;
  return shape;
}

SmallVector<Wide, 4> SliceIndexing::startOf(Sizes batch,
                                            Sizes clampedSizes) const {
  SmallVector<Wide, 4> start(operand.rank(), 0);
  for (auto [number, axis] : llvm::enumerate(startMap)) {
    Shape at(batch);
    if (indexAxis < indices.rank())
      at.insert(at.begin() + indexAxis, static_cast<int64_t>(number));
    start[axis] = run.indexAt(indices, positionOf(indices.shape(), at));
    if (!clampedSizes.empty())
      start[axis] = std::clamp<Wide>(
          start[axis], 0, operand.shape()[axis] - clampedSizes[axis]);
  }
  return start;
}

Shape SliceIndexing::locate(Sizes at, Sizes clampedSizes) const {
  Shape batch = entriesAt(at, batchAxes), coordinates;
  for (Wide start : startOf(batch, clampedSizes))
    coordinates.push_back(static_cast<int64_t>(
        std::clamp<Wide>(start, INT64_MIN / 2, INT64_MAX / 2)));
  for (auto [axis, from] : llvm::zip(operandBatching, indicesBatching))
    coordinates[axis] += batch[from - (from > indexAxis)];
  for (auto [axis, from] : llvm::zip(windowAxes, offsetAxes))
    coordinates[axis] += at[from];
  return coordinates;
}

void SliceIndexing::checkOrder(Sizes clampedSizes) const {
  if (!run.flag("indices_are_sorted"))
    return;
  SmallVector<Wide, 4> previous;
  run.forEach(batchShape, [&](const Shape &batch, int64_t) {
    SmallVector<Wide, 4> start = startOf(batch, clampedSizes);
    run.e.require(previous <= start, "the indices are not sorted");
    previous = start;
  });
}

static void gather(Run &run, const Shape &sizes) {
  const Array &operand = run.operands[0];
  SliceIndexing indexing(run, "dimension_numbers",
                         {"offset_dims", "collapsed_slice_dims",
                          "operand_batching_dims",
                          "start_indices_batching_dims", "start_index_map"},
                         operand, run.operands[1]);
  if (!hasRank(run, {sizes}))
    return;
  for (auto [size, whole] : llvm::zip(sizes, operand.shape()))
    run.shapesAgree(0 <= size && size <= whole);
  Shape shape = indexing.slicesShape(entriesAt(sizes, indexing.windowAxes));
  for (int64_t axis : indexing.collapsed)
    run.shapesAgree(sizes[axis] == 1 ||
                    (sizes[axis] == 0 && oracle::sizeOf(shape) == 0));
  indexing.checkOrder(sizes);
  produceMoved(run, shape, 1, [&](const Shape &at) -> Origin {
    Shape from = indexing.locate(at, sizes);
    for (auto [coordinate, size] : llvm::zip(from, operand.shape()))
      run.wellFormed(coordinate < size);
    return {0, positionOf(operand.shape(), from)};
  });
}

static void readStablehloConstant(oracle::Evaluation &e) {
  Attribute value = attributeOf(e.op, "value");
  if (!isa_and_present<ElementsAttr>(value) || e.op->getNumResults() != 1) {
    e.unsupported("a malformed stablehlo.constant");
    return;
  }
  ElementType type = e.declaredResultType();
  auto dense = dyn_cast<DenseIntElementsAttr>(value);
  if (dense && type.kind == ElementType::Kind::Unsigned &&
      isa<quant::QuantizedType>(getElementTypeOrSelf(e.op->getResult(0))) &&
      dense.getElementType().isInteger(type.width))
    value = dense.bitcast(IntegerType::get(value.getContext(), type.width,
                                           IntegerType::Unsigned));
  e.produce(oracle::readConstant(e, value));
}

static Value buildStablehloConstant(OpBuilder &builder, Location location,
                                    TypedAttr value, Type type) {
  // A quantized constant holds its storage type, which is always signless.
  if (auto quantized =
          dyn_cast<quant::QuantizedType>(getElementTypeOrSelf(type)))
    if (auto dense = dyn_cast<DenseElementsAttr>(value))
      value = dense.bitcast(quantized.getStorageType());
  OperationState state(location, "stablehlo.constant");
  state.propertiesAttr =
      builder.getDictionaryAttr(builder.getNamedAttr("value", value));
  state.addTypes(type);
  return builder.create(state)->getResult(0);
}

static ArrayRef<int64_t> declaredShapeOf(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return type ? type.getShape() : Sizes();
}

static void relateReshape(Operation *op, oracle::SizeRelations &relations) {
  if (op->getNumOperands() == 1 && op->getNumResults() == 1)
    relations.requireEqualProducts(declaredShapeOf(op->getOperand(0)),
                                   declaredShapeOf(op->getResult(0)));
}

/// The traits of an op whose last operands are lists of sizes.
static oracle::OpTraits steeredBy(std::initializer_list<StringRef> names) {
  oracle::OpTraits traits = withFixedSizes();
  for (StringRef name : names)
    traits.parameters.push_back({name.str(), /*hasFixedType=*/true});
  return traits;
}

static void defineSources(Definitions &ops) {
  oracle::ConstantTraits constant{
      .attribute = "value",
      .chosenFor =
          [](Type type) {
            return isa<RankedTensorType>(type) ? oracle::ConstantFor::OwnDialect
                                               : oracle::ConstantFor::Nobody;
          },
      .build = buildStablehloConstant};
  define(ops, "constant", oracle::withComposites(readStablehloConstant),
         {constant});
  StringRef inexact = "a count that the type lacks is implementation-defined";
  define(ops, {"iota",
               0,
               [](Run &run) { iota(run, run.resultShape()); },
               {.axisAttributes = {"iota_dimension"}, .sizesAreDeclared = true},
               inexact,
               true});
  define(ops, {"dynamic_iota", 1,
               [](Run &run) { iota(run, run.sizesIn(run.operands[0])); },
               steeredBy({"output_shape"}), inexact, true});
  define(ops, {"get_dimension_size",
               1,
               dimensionSize,
               {.axisAttributes = {"dimension"}}});
}

static void defineTuples(Definitions &ops) {
  using oracle::Evaluation;
  define(ops, "optimization_barrier", oracle::withComposites([](Evaluation &e) {
           e.results = oracle::Tensors(e.operands);
         }));
  define(ops, "tuple", oracle::withComposites([](Evaluation &e) {
           e.produce(Tensor::aggregate(e.operands));
         }));
  define(ops, "get_tuple_element", oracle::withComposites([](Evaluation &e) {
           auto index =
               dyn_cast_if_present<IntegerAttr>(attributeOf(e.op, "index"));
           if (index && e.operands.size() == 1 &&
               index.getValue().ult(e.operands[0].members().size()))
             e.produce(
                 e.operands[0].members()[index.getValue().getZExtValue()]);
           else
             e.unsupported("a malformed stablehlo.get_tuple_element");
         }));
}

void defineLayout(Definitions &ops) {
  defineSources(ops);
  defineTuples(ops);
  auto given = [](Run &run, unsigned operand) {
    return run.sizesIn(run.operands[operand]);
  };
  define(ops, {"broadcast", 1, broadcast, withFixedSizes()});
  define(ops, {"broadcast_in_dim",
               1,
               [](Run &run) {
                 broadcastInDim(run, run.resultShape(),
                                run.list("broadcast_dimensions"));
               },
               {.sizesAreDeclared = true}});
  define(ops, {"dynamic_broadcast_in_dim", 2,
               [=](Run &run) {
                 broadcastInDim(run, given(run, 1),
                                run.list("broadcast_dimensions"));
               },
               steeredBy({"output_dimensions"})});
  define(ops, {"reshape",
               1,
               [](Run &run) { reshape(run, run.resultShape()); },
               {.relateSizes = relateReshape, .sizesAreDeclared = true}});
  define(ops,
         {"dynamic_reshape", 2, [=](Run &run) { reshape(run, given(run, 1)); },
          steeredBy({"output_shape"})});
  define(ops, {"transpose", 1, transpose, {.axisAttributes = {"permutation"}}});
  define(ops, {"reverse", 1, reverse, {.axisAttributes = {"dimensions"}}});
  define(ops, {"slice", 1,
               [](Run &run) {
                 slice(run, run.list("start_indices"),
                       run.list("limit_indices"), run.list("strides"));
               },
               withFixedSizes()});
  define(ops, {"real_dynamic_slice", 4,
               [=](Run &run) {
                 slice(run, given(run, 1), given(run, 2), given(run, 3));
               },
               steeredBy({"start_indices", "limit_indices", "strides"})});
  define(ops, {"dynamic_slice", Entry::many, dynamicSlice, withFixedSizes()});
  define(ops, {"dynamic_update_slice", Entry::many, dynamicUpdateSlice});
  define(ops, {"pad", 2,
               [](Run &run) {
                 pad(run, run.list("edge_padding_low"),
                     run.list("edge_padding_high"),
                     run.list("interior_padding"));
               },
               withFixedSizes()});
  define(ops, {"dynamic_pad", 5,
               [=](Run &run) {
                 pad(run, given(run, 2), given(run, 3), given(run, 4));
               },
               steeredBy({"edge_padding_low", "edge_padding_high",
                          "interior_padding"})});
  define(ops, {"concatenate", Entry::many, concatenate,
               withFixedSizes({.axisAttributes = {"dimension"}})});
  define(ops,
         {"gather", 2, [](Run &run) { gather(run, run.list("slice_sizes")); },
          steeredBy({"start_indices"})});
  define(ops,
         {"dynamic_gather", 3, [=](Run &run) { gather(run, given(run, 2)); },
          steeredBy({"start_indices", "slice_sizes"})});
}

} // namespace foldcheck::stablehlo
