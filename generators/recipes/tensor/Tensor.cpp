// The tensor dialect.

#include <foldcheck/generators/recipes/Places.h>

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldcheck::generators {

static void buildTensorCast(StepBuilder &step) {
  Shape sizes(step.shape());
  unsigned rate = step.choices().pick(policy.layouts.castDynamicRates);
  for (int64_t &size : sizes)
    if (step.choices().percent(rate))
      size = mlir::ShapedType::kDynamic;
  mlir::TensorType type = step.tensorType(step.type(), sizes);
  if (step.choices().percent(policy.layouts.castToUnranked))
    type = mlir::UnrankedTensorType::get(type.getElementType());
  step.addResultOfType(type, step.shape());
  step.emit({tensorLead(step)});
}

static mlir::Value indexOperand(StepBuilder &step, unsigned slot) {
  return step.operandOfType(slot, step.builder().getIndexType(), {});
}

static void buildExtract(StepBuilder &step) {
  llvm::SmallVector<mlir::Value> operands = {step.lead()};
  for (size_t axis = 0; axis < step.shape().size(); ++axis)
    operands.push_back(indexOperand(step, 1 + axis % 2));
  step.addResultOfType(step.type().get(step.builder().getContext()), {});
  step.emit(operands);
}

static std::optional<OperandDomain>
extractDomain(mlir::Operation *, unsigned operand,
              llvm::ArrayRef<int64_t> shape) {
  if (operand == 0 || operand > shape.size())
    return std::nullopt;
  return OperandDomain{.high = shape[operand - 1] - 1};
}

static void buildTensorDim(StepBuilder &step) {
  step.addResultOfType(step.builder().getIndexType(), {});
  step.emit({tensorLead(step), indexOperand(step, 1)});
}

static std::optional<OperandDomain>
axisDomain(mlir::Operation *, unsigned operand, llvm::ArrayRef<int64_t> shape) {
  return operand == 1
             ? std::optional(OperandDomain{.high = std::ssize(shape) - 1})
             : std::nullopt;
}

static void buildFromElements(StepBuilder &step) {
  Shape shape = drawTinyShape(step);
  llvm::SmallVector<mlir::Value> elements;
  for (int64_t position = 0; position < oracle::sizeOf(shape); ++position)
    elements.push_back(step.operandLikeLead(
        (step.slotOfLead() + position) % Step::maxSlots, step.type()));
  step.addResultOfType(step.tensorType(step.type(), shape), shape);
  step.emit(elements);
}

static void buildSplat(StepBuilder &step) {
  Shape shape = drawTinyShape(step), declared = shape;
  llvm::SmallVector<mlir::Value> operands = {step.lead()};
  for (int64_t &size : declared)
    if (step.has(Feature::DynamicResults) &&
        step.choices().percent(policy.layouts.dynamicSplatSize)) {
      operands.push_back(step.fixedOperand(
          step.builder().getIndexType(),
          Tensor::splat(DataType::index(), {}, {static_cast<uint64_t>(size)})));
      size = mlir::ShapedType::kDynamic;
    }
  step.addResultOfType(step.tensorType(step.type(), declared), shape);
  step.emit(operands);
}

static std::optional<OperandDomain>
sizesDomain(mlir::Operation *, unsigned operand, llvm::ArrayRef<int64_t>) {
  return operand > 0
             ? std::optional(OperandDomain{.low = 1, .high = 4, .usual = 1})
             : std::nullopt;
}

static void buildTensorInsert(StepBuilder &step) {
  mlir::Value element = step.lead(), whole = step.lead();
  unsigned slot = 1 - step.slotOfLead();
  if (isTensor(whole))
    element = scalarOperand(step, slot);
  else
    whole = linkedOrFresh(step, slot, containers::tensor, drawTinyShape(step),
                          [](llvm::ArrayRef<int64_t>) { return true; });
  ValueList operands = {element, whole};
  for (int64_t size : Shape(step.shapeOf(whole)))
    operands.push_back(indexHolding(step, drawOffset(step, size - 1)));
  step.addResultOfType(whole.getType(), step.shapeOf(whole));
  step.emit(operands);
}

static void buildTensorRank(StepBuilder &step) {
  step.addResultOfType(step.builder().getIndexType(), {});
  step.emit({step.lead()});
}

static void buildTensorBitcast(StepBuilder &step) {
  DataType type = step.convertedType();
  if (step.coincides())
    step.addResultLikeLead(type);
  else
    step.addResult(type, step.shape());
  step.emit({step.lead()});
}

static llvm::ArrayRef<int64_t> declaredSizesOf(mlir::Value value) {
  return llvm::cast<mlir::ShapedType>(value.getType()).getShape();
}

static void setReassociation(StepBuilder &step,
                             llvm::ArrayRef<int64_t> groupSizes) {
  llvm::SmallVector<mlir::Attribute> groups;
  int64_t next = 0;
  for (int64_t size : groupSizes) {
    groups.push_back(step.builder().getI64ArrayAttr(
        llvm::to_vector(llvm::seq(next, next + size))));
    next += size;
  }
  step.set("reassociation", step.builder().getArrayAttr(groups));
}

static void buildCollapse(StepBuilder &step) {
  mlir::Value source = tensorLead(step);
  Shape groups, shape, declared;
  bool vanishes = isStatic(source.getType()) &&
                  oracle::sizeOf(step.shape()) == 1 && isRare(step);
  for (auto [size, written] :
       llvm::zip(step.shape(), declaredSizesOf(source))) {
    if (vanishes)
      break;
    if (groups.empty() || isOptional(step)) {
      groups.push_back(0);
      shape.push_back(1);
      declared.push_back(1);
    }
    ++groups.back();
    shape.back() *= size;
    declared.back() = declared.back() < 0 || written < 0
                          ? mlir::ShapedType::kDynamic
                          : shape.back();
  }
  setReassociation(step, groups);
  step.addResultOfType(step.tensorType(step.type(), declared), shape);
  step.emit({source});
}

static void buildExpand(StepBuilder &step) {
  ValueList operands = {tensorLead(step)};
  Shape groups;
  Indices sizes(step.shape().empty() ? step.choices().between(1, 2) : 0, {1});
  for (auto [size, written] :
       llvm::zip(step.shape(), declaredSizesOf(operands[0]))) {
    Shape factors = drawFactors(step, size, sizes.size() < 4 ? 3 : 1);
    groups.push_back(std::ssize(factors));
    size_t open = step.choices().below(factors.size());
    for (auto [number, factor] : llvm::enumerate(factors))
      sizes.push_back(indexOf(step, factor,
                              written < 0 && (number == open || isRare(step))));
  }
  setReassociation(step, groups);
  setIndices(step, "static_output_shape", sizes, operands);
  step.addResultOfType(step.tensorType(step.type(), writtenOf(sizes)),
                       valuesOf(sizes));
  step.emit(operands);
}

static void buildTensorReshape(StepBuilder &step) {
  Shape shape = drawReshaped(step);
  auto rank = std::ssize(shape);
  mlir::Type listType = step.tensorType(DataType::index(), rank);
  mlir::Value list;
  if (step.mayAdd("tensor.from_elements") && isOptional(step))
    list =
        addHelper(step, "tensor.from_elements",
                  llvm::map_to_vector(
                      shape, [&](int64_t n) { return sizeHolding(step, n); }),
                  listType, rank);
  else
    list = fixedIntegers(step, listType, rank, shape);
  step.addResult(step.type(), shape);
  step.emit({step.lead(), list});
}

static void buildTensorConcat(StepBuilder &step) {
  size_t axis = step.choices().below(step.shape().size());
  unsigned count = 1 + step.choices().weighted(policy.layouts.concatOperands);
  Shape shape(step.shape());
  shape[axis] = 0;
  ValueList operands;
  for (unsigned slot = 0; slot < count; ++slot) {
    Shape own(step.shape());
    own[axis] = step.has(Feature::EmptyTensors) ? 0 : step.drawSize();
    operands.push_back(slot == step.slotOfLead() % count
                           ? tensorLead(step)
                           : linkedOrFresh(step, slot, containers::tensor, own,
                                           [&](llvm::ArrayRef<int64_t> other) {
                                             Shape same = own;
                                             if (other.size() == same.size())
                                               same[axis] = other[axis];
                                             return other ==
                                                    llvm::ArrayRef(same);
                                           }));
    shape[axis] += step.shapeOf(operands.back())[axis];
  }
  step.set("dim", step.builder().getI64IntegerAttr(static_cast<int64_t>(axis)));
  step.addResult(step.type(), shape);
  step.emit(operands);
}

namespace {
struct SliceDraft {
  /// Puts slices of these sizes anywhere inside the tensor.
  SliceDraft(StepBuilder &step, llvm::ArrayRef<int64_t> whole, Indices wanted)
      : sizes(std::move(wanted)) {
    unsigned rate = step.choices().pick(policy.places.dynamicRates);
    bool isAtOrigin = isPlain(step);
    bool isStrided = !isAtOrigin && isOptional(step);
    for (auto [limit, size] : llvm::zip(whole, valuesOf(sizes))) {
      int64_t stride = step.choices().pick(policy.places.stride);
      if (!isStrided || (size - 1) * std::abs(stride) >= limit)
        stride = 1;
      // The verifier puts the end of an empty slice one stride before its
      // start.
      if (size == 0)
        stride = std::abs(stride);
      int64_t span = std::max<int64_t>(size - 1, 0) * std::abs(stride);
      int64_t offset = drawOffset(step, isAtOrigin ? 0 : limit - 1 - span) +
                       (stride < 0 ? span : 0);
      // The verifier takes no written offset on an empty axis.
      offsets.push_back(
          indexOf(step, offset, limit == 0 || step.choices().percent(rate)));
      strides.push_back(
          indexOf(step, stride, step.choices().percent(rate / 2)));
    }
  }

  SliceDraft(StepBuilder &step, mlir::OffsetSizeAndStrideOpInterface op)
      : offsets(indicesOf(step, op.getMixedOffsets())),
        sizes(indicesOf(step, op.getMixedSizes())),
        strides(indicesOf(step, op.getMixedStrides())) {}

  /// That of a recent slice, if the op is to repeat one and it fits.
  static std::optional<SliceDraft> echo(StepBuilder &step,
                                        llvm::ArrayRef<int64_t> whole) {
    auto model = echoedOp<mlir::OffsetSizeAndStrideOpInterface>(step);
    if (!model || model.getStaticSizes().size() != whole.size())
      return std::nullopt;
    SliceDraft slice(step, model);
    for (auto [limit, offset, size, stride] :
         llvm::zip(whole, valuesOf(slice.offsets), valuesOf(slice.sizes),
                   valuesOf(slice.strides)))
      if (Wide last = offset + (Wide{size} - 1) * stride;
          size < 1 || std::min<Wide>(offset, last) < 0 ||
          std::max<Wide>(offset, last) >= limit)
        return std::nullopt;
    if (step.choices().percent(policy.places.echoDiffers))
      return SliceDraft(step, whole, slice.sizes);
    return slice;
  }

  static SliceDraft draw(StepBuilder &step, llvm::ArrayRef<int64_t> whole) {
    if (std::optional<SliceDraft> slice = echo(step, whole))
      return *slice;
    unsigned rate = step.choices().pick(policy.places.dynamicRates);
    Indices sizes;
    for (int64_t limit : whole)
      sizes.push_back(indexOf(step,
                              step.has(Feature::EmptyTensors) && isRare(step)
                                  ? 0
                                  : drawLength(step, limit),
                              step.choices().percent(rate)));
    return {step, whole, sizes};
  }

  /// The sizes, without some that are written as 1.
  Indices reduced(StepBuilder &step) const {
    Indices kept = sizes;
    llvm::erase_if(kept, [&](const Index &size) {
      return size.value == 1 && !size.operand &&
             step.choices().percent(policy.places.dropsUnitAxis);
    });
    return kept;
  }

  void emit(StepBuilder &step, ValueList operands) const {
    llvm::SmallVector<int32_t> segments(operands.size(), 1);
    segments.append({setIndices(step, "static_offsets", offsets, operands),
                     setIndices(step, "static_sizes", sizes, operands),
                     setIndices(step, "static_strides", strides, operands)});
    setSegments(step, segments);
    step.emit(operands);
  }

  Indices offsets, sizes, strides;
};
} // namespace

static void buildExtractSlice(StepBuilder &step) {
  mlir::Value source = tensorLead(step);
  SliceDraft slice = SliceDraft::draw(step, step.shape());
  Indices kept = slice.reduced(step);
  step.addResultOfType(step.tensorType(step.type(), writtenOf(kept)),
                       valuesOf(kept));
  slice.emit(step, {source});
}

/// For each axis of `whole`, that of `part` which lies along it, or -1.
static std::optional<Shape> embedAxes(llvm::ArrayRef<int64_t> part,
                                      llvm::ArrayRef<int64_t> whole,
                                      bool fromFront) {
  Shape axes(whole.size(), -1);
  size_t placed = 0;
  for (size_t turn = 0; turn < whole.size() && placed < part.size(); ++turn) {
    size_t axis = fromFront ? turn : whole.size() - 1 - turn;
    size_t own = fromFront ? placed : part.size() - 1 - placed;
    if (part[own] <= whole[axis]) {
      axes[axis] = static_cast<int64_t>(own);
      ++placed;
    }
  }
  return placed == part.size() ? std::optional(axes) : std::nullopt;
}

static void buildInsertSlice(StepBuilder &step) {
  mlir::Value part = tensorLead(step), whole = part;
  std::optional<SliceDraft> slice;
  if (step.slotOfLead() == 0) {
    Shape larger = drawLarger(step);
    // A slice often goes into a tensor like the one that it came from.
    if (auto slicing =
            step.lead().getDefiningOp<mlir::tensor::ExtractSliceOp>();
        slicing && isOptional(step))
      if (Shape source(step.shapeOf(slicing.getSource()));
          oracle::sizeOf(source) > 0 && embedAxes(step.shape(), source, true))
        larger = source;
    whole =
        linkedOrFresh(step, 1, containers::tensor, larger,
                      [&](llvm::ArrayRef<int64_t> other) {
                        return embedAxes(step.shape(), other, true).has_value();
                      });
    slice = SliceDraft::echo(step, step.shapeOf(whole));
  } else {
    slice = SliceDraft::draw(step, step.shape());
    Shape own = valuesOf(slice->reduced(step));
    llvm::replace(own, int64_t{0}, int64_t{1});
    part = linkedOrFresh(
        step, 0, containers::tensor, own, [&](llvm::ArrayRef<int64_t> other) {
          return embedAxes(other, step.shape(), true).has_value();
        });
  }
  // The sizes must be written as they are in the part's type.
  Indices sizes;
  llvm::ArrayRef<int64_t> own = step.shapeOf(part),
                          written = declaredSizesOf(part);
  auto sizeOnAxis = [&](size_t axis) {
    return written[axis] < 0 ? Index{own[axis], sizeHolding(step, own[axis])}
                             : Index{own[axis]};
  };
  size_t placed = 0;
  for (const Index &size : slice ? slice->sizes : Indices())
    if (placed < own.size() && size.value == own[placed]) {
      sizes.push_back(size.operand && written[placed] < 0 ? size
                                                          : sizeOnAxis(placed));
      ++placed;
    } else if (size.value == 1) {
      sizes.push_back({1});
    }
  if (slice && placed == own.size() && sizes.size() == slice->sizes.size()) {
    slice->sizes = sizes;
  } else {
    sizes.clear();
    Shape axes = *embedAxes(own, step.shapeOf(whole), isOptional(step));
    for (int64_t axis : axes)
      sizes.push_back(axis < 0 ? Index{1} : sizeOnAxis(axis));
    slice.emplace(step, step.shapeOf(whole), sizes);
  }
  step.addResultOfType(whole.getType(), step.shapeOf(whole));
  slice->emit(step, {part, whole});
}

/// Gives the op a region with an index for each axis.
static mlir::Block *addIndexedBody(StepBuilder &step, size_t rank) {
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  for (size_t axis = 0; axis < rank; ++axis)
    body->addArgument(step.builder().getIndexType(), step.graph.location);
  return body;
}

static constexpr FlowStyle tensorStyle = {
    .yieldOp = "tensor.yield", .canYield = [](const GraphNode &node) {
      return containerOf(node.value.getType()) == containers::scalar;
    }};

static void buildPad(StepBuilder &step) {
  ValueList operands = {tensorLead(step)};
  unsigned padRate = step.choices().pick(policy.layouts.padRates);
  unsigned dynamicRate = step.choices().pick(policy.places.dynamicRates);
  bool isOneSided = isPlain(step) || isRare(step);
  auto amount = [&](bool isZero) {
    return indexOf(step,
                   !isZero && step.choices().percent(padRate)
                       ? 1 + step.choices().weighted(policy.layouts.padAmount)
                       : 0,
                   step.choices().percent(dynamicRate));
  };
  Indices low, high;
  Shape shape(step.shape()), declared(declaredSizesOf(operands[0]));
  for (auto [size, written] : llvm::zip(shape, declared)) {
    bool isFull = oracle::sizeOf(shape) > 100;
    low.push_back(amount(isFull || isOneSided));
    high.push_back(amount(isFull));
    size += low.back().value + high.back().value;
    bool isOpen = written < 0 || low.back().operand || high.back().operand;
    written = isOpen && !isRare(step) ? mlir::ShapedType::kDynamic : size;
  }
  setSegments(step, {1, setIndices(step, "static_low", low, operands),
                     setIndices(step, "static_high", high, operands)});
  if (isRare(step))
    step.set("nofold", step.builder().getUnitAttr());

  mlir::Block *body = addIndexedBody(step, shape.size());
  mlir::Value padding;
  if (auto model = echoedOp<mlir::tensor::PadOp>(step))
    padding = model.getBody()->getTerminator()->getOperand(0);
  if (!padding || padding.getType() != step.type().get(padding.getContext()) ||
      !llvm::is_contained(step.graph.scope, padding))
    padding = scalarOperand(step, 1);
  step.valueOf(padding);
  if (!shape.empty() && isRare(step) &&
      step.type().isIn(types::arithAnyInteger)) {
    mlir::Value index = step.choices().pick(body->getArguments());
    mlir::OpBuilder builder(index.getContext());
    builder.setInsertionPointToEnd(body);
    if (padding.getType().isIndex())
      padding = index;
    else if (step.mayAdd("arith.index_cast"))
      padding = mlir::arith::IndexCastOp::create(builder, step.graph.location,
                                                 padding.getType(), index);
  }
  endWithYield(step, tensorStyle, body, padding);
  step.addResultOfType(step.tensorType(step.type(), declared), shape);
  step.emit(operands);
}

static void buildGenerate(StepBuilder &step) {
  step.valueOf(step.lead());
  unsigned rate = step.choices().pick(policy.places.dynamicRates);
  Indices sizes;
  ValueList operands;
  for (int64_t size : drawTinyShape(step)) {
    sizes.push_back(indexOf(step, size, step.choices().percent(rate)));
    if (sizes.back().operand)
      operands.push_back(sizes.back().operand);
  }
  mlir::Block *body = addIndexedBody(step, sizes.size());
  ValueList inputs(body->getArguments());
  for (mlir::Value index : inputs) {
    step.graph.addComputed(index, DataType::index(),
                           Tensor::splat(DataType::index(), {}, {}));
    step.graph.scope.pop_back();
  }
  inputs.push_back(step.lead());
  ValueList computed = fillBody(step, tensorStyle, body, inputs);
  mlir::Value element =
      computed.empty() ? step.choices().pick(inputs) : computed.back();
  endWithYield(step, tensorStyle, body, element);
  step.addResultOfType(
      mlir::RankedTensorType::get(writtenOf(sizes), element.getType()),
      valuesOf(sizes));
  step.emit(operands);
  step.graph.setResults(step.index, step.graph.scope.back());
}

/// For a gather or a scatter, whose lead is the whole tensor.
static void buildSlicesOp(StepBuilder &step, bool scatters) {
  Shape axes, extents, slice;
  size_t sure = step.choices().below(step.shape().size());
  bool keepsRank = isOptional(step);
  for (auto [axis, size] : llvm::enumerate(step.shape())) {
    bool isIndexed = axis == sure || declaredSizesOf(step.lead())[axis] < 0 ||
                     isOptional(step);
    if (isIndexed) {
      axes.push_back(static_cast<int64_t>(axis));
      extents.push_back(size);
    }
    if (!isIndexed || keepsRank)
      slice.push_back(isIndexed ? 1 : size);
  }
  bool isUnique = scatters || isRare(step);
  auto places = llvm::to_vector(llvm::seq(oracle::sizeOf(extents)));
  step.choices().shuffle(places);
  int64_t count = step.drawSize();
  if (isUnique)
    count = std::min<int64_t>(count, std::ssize(places));
  Shape indices, listed = {count, std::ssize(axes)};
  for (int64_t row = 0; row < count; ++row)
    indices.append(oracle::coordinatesOf(
        extents, isUnique ? places[row] : step.choices().pick(places)));
  mlir::Value list = fixedIntegers(
      step,
      step.tensorType(isRare(step) ? DataType::integer(32) : DataType::index(),
                      listed),
      listed, indices);
  slice.insert(slice.begin(), count);
  mlir::Type sliceType = step.tensorType(step.type(), slice);
  step.set(scatters ? "scatter_dims" : "gather_dims",
           step.builder().getDenseI64ArrayAttr(axes));
  if (isUnique)
    step.set("unique", step.builder().getUnitAttr());
  if (!scatters) {
    step.addResultOfType(sliceType, slice);
    return step.emit({step.lead(), list});
  }
  step.addResultLikeLead(step.type());
  step.emit({step.operandOfType(1, sliceType, slice), step.lead(), list});
}

static void addTensorLayoutRecipes(Recipes &recipes) {
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &),
                 unsigned peers = 1) -> Recipe & {
    Recipe &recipe =
        recipes.add(placeRecipe(name, build, containers::tensor, peers));
    recipe.takesEmpty = peers == 1;
    return recipe;
  };
  Recipe &collapse = add("tensor.collapse_shape", buildCollapse);
  collapse.minRank = 1;
  collapse.inverse = "tensor.expand_shape";
  Recipe &expand = add("tensor.expand_shape", buildExpand);
  expand.maxRank = 4;
  expand.inverse = "tensor.collapse_shape";
  add("tensor.reshape", buildTensorReshape).takesUnranked = true;
  add("tensor.concat", buildTensorConcat, 3).minRank = 1;
  Recipe &extraction = add("tensor.extract_slice", buildExtractSlice);
  extraction.family = "slices";
  extraction.inverse = "tensor.insert_slice";
  Recipe &insertion = add("tensor.insert_slice", buildInsertSlice, 2);
  insertion.family = "slices";
  insertion.maxRank = 4;
  Recipe &pad = add("tensor.pad", buildPad);
  pad.family = "slices";
  pad.slots = 2;
  pad.inverse = "tensor.extract_slice";
  add("tensor.insert", buildTensorInsert, 2).containers |= containers::scalar;

  Recipe &rank = add("tensor.rank", buildTensorRank);
  rank.takesUnranked = true;
  rank.resultTypes = types::index;
  rank.resultContainers = containers::scalar;

  Recipe &bitcast = add("tensor.bitcast", buildTensorBitcast);
  bitcast.takesUnranked = bitcast.keepsRank = true;
  bitcast.widerTypes = types::all;
  bitcast.converts = [](DataType from, DataType to) {
    return from.width == to.width &&
           !((from.group() | to.group()) & (types::index | types::quantized));
  };

  Recipe &generate = add("tensor.generate", buildGenerate);
  generate.containers = containers::scalar;
  generate.hasBody = true;

  for (auto [name, build] :
       {std::pair{"tensor.gather",
                  +[](StepBuilder &step) { buildSlicesOp(step, false); }},
        std::pair{"tensor.scatter",
                  +[](StepBuilder &step) { buildSlicesOp(step, true); }}}) {
    Recipe &recipe = add(name, build);
    recipe.minRank = 1;
    recipe.slots = 2;
    recipe.takesEmpty = false;
  }
}

void addTensorRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"tensor.empty", "tensor.yield"};
  addTensorLayoutRecipes(recipes);
  constexpr TypeSet usual = arithInteger | arithFloat;
  recipes.add({.name = "tensor.cast",
               .build = withStepBuilder(buildTensorCast),
               .usualTypes = usual,
               .widerTypes = all,
               .takesEmpty = true});
  recipes.add({.name = "tensor.extract",
               .build = withStepBuilder(buildExtract),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .slots = 3,
               .resultContainers = containers::scalar,
               .keepsRank = false,
               .takesUnranked = false,
               .domain = extractDomain,
               .inverse = "tensor.insert"});
  recipes.add({.name = "tensor.dim",
               .build = withStepBuilder(buildTensorDim),
               .usualTypes = usual,
               .widerTypes = all,
               .minRank = 1,
               .slots = 2,
               .resultTypes = types::index,
               .resultContainers = containers::scalar,
               .keepsRank = false,
               .takesEmpty = true,
               .domain = axisDomain});
  recipes.add({.name = "tensor.from_elements",
               .build = withStepBuilder(buildFromElements),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .containers = containers::scalar,
               .slots = 3,
               .peers = 3,
               .resultContainers = containers::tensor,
               .keepsRank = false});
  recipes.add({.name = "tensor.splat",
               .build = withStepBuilder(buildSplat),
               .usualTypes = usual,
               .widerTypes = arithAny,
               .containers = containers::scalar,
               .resultContainers = containers::tensor,
               .keepsRank = false,
               .domain = sizesDomain});
}

} // namespace foldcheck::generators
