// The vector dialect.

#include "Vector.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldcheck::generators {

Shape countingFrom(int64_t first, int64_t end) {
  return llvm::to_vector<4>(llvm::seq(first, end));
}

mlir::VectorType vectorOf(StepBuilder &step, DataType type, Sizes shape) {
  return mlir::VectorType::get(shape, type.get(step.builder().getContext()));
}

void addVectorResult(StepBuilder &step, Sizes shape) {
  step.addResultOfType(vectorOf(step, step.type(), shape), shape);
}

/// A scalar if there is no axis.
static mlir::Type scalarOrVectorOf(StepBuilder &step, DataType type,
                                   Sizes shape) {
  return shape.empty() ? type.get(step.builder().getContext())
                       : vectorOf(step, type, shape);
}

static bool isScalarLead(StepBuilder &step) {
  return containerOf(step.lead().getType()) == containers::scalar;
}

//===----------------------------------------------------------------------===//
// Masks
//===----------------------------------------------------------------------===//

/// A box without lanes is written with zeros only.
static mlir::NamedAttribute drawConstantBox(StepBuilder &step, Sizes shape) {
  Shape bounds = llvm::map_to_vector<4>(
      shape, [&](int64_t size) { return drawLength(step, size); });
  if (bounds.empty())
    bounds = {1};
  if (isRare(step))
    bounds.assign(bounds.size(), 0);
  return {"mask_dim_sizes", step.builder().getDenseI64ArrayAttr(bounds)};
}

static ValueList drawComputedBox(StepBuilder &step, Sizes shape) {
  ValueList bounds;
  for (int64_t size : shape.empty() ? Shape{1} : Shape(shape))
    bounds.push_back(indexHolding(
        step, isRare(step) ? step.choices().pick<int64_t>(
                                 {0, -1, size + 1, INT64_MAX, INT64_MIN,
                                  (int64_t{1} << 32) + 1})
                           : drawLength(step, size)));
  return bounds;
}

mlir::Value maskOperand(StepBuilder &step, Sizes shape) {
  mlir::Type type = vectorOf(step, DataType::boolean(), shape);
  auto isMask = [&](mlir::Value value) {
    if (value.getType() != type || !step.graph.node(value).isDrawn)
      return false;
    const Tensor &lanes = step.valueOf(value);
    return llvm::all_of(llvm::seq(lanes.size()),
                        [&](int64_t lane) { return lanes[lane].isKnown(); });
  };
  if (step.coincides()) {
    ValueList near(llvm::ArrayRef(step.graph.scope).take_back(4));
    for (mlir::Operation *op : recentOps(step))
      llvm::append_range(near, op->getOperands());
    if (auto *found = llvm::find_if(near, isMask); found != near.end())
      return *found;
  }
  unsigned kind = step.choices().weighted(policy.places.mask);
  if (kind == 2 && step.mayAdd("vector.constant_mask"))
    return addHelper(step, "vector.constant_mask", {}, type, shape,
                     drawConstantBox(step, shape));
  if (kind == 3 && step.mayAdd("vector.create_mask"))
    return addHelper(step, "vector.create_mask", drawComputedBox(step, shape),
                     type, shape);
  Shape lanes(oracle::sizeOf(shape), isOptional(step));
  if (kind > 0)
    for (int64_t &lane : lanes)
      lane = isOptional(step);
  return fixedIntegers(step, type, shape, lanes);
}

/// Emits a vector.mask around `masked`, if any, that yields `yielded`.
static void emitMask(StepBuilder &step, mlir::Operation *masked,
                     mlir::Value yielded, Sizes maskShape,
                     mlir::Value passThrough) {
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  if (masked)
    body->push_back(masked);
  endWithYield(step, {.yieldOp = "vector.yield"}, body, yielded);
  ValueList operands = {maskOperand(step, maskShape)};
  if (passThrough)
    operands.push_back(passThrough);
  step.emit(operands);
}

void emitMaskable(StepBuilder &step, llvm::ArrayRef<mlir::Value> operands,
                  Sizes maskShape, bool takesPassThrough) {
  if (maskShape.empty() || isPlain(step) || !step.mayAdd("vector.mask") ||
      !step.choices().percent(policy.places.underMask))
    return step.emit(operands);
  tensorsOf(step, operands);
  step.state.addOperands(operands);
  mlir::Operation *masked = mlir::Operation::create(step.state);
  mlir::Value result = masked->getResult(0), passThrough;
  step.state = mlir::OperationState(step.graph.location, "vector.mask");
  step.state.addTypes(result.getType());
  if (takesPassThrough && isRare(step))
    passThrough = vectorOperand(
        step, 2, llvm::cast<mlir::VectorType>(result.getType()).getShape());
  emitMask(step, masked, result, maskShape, passThrough);
  for (mlir::Value operand : operands)
    if (!step.graph.node(operand).isParameter)
      step.graph.links[step.index].operands.push_back(operand);
}

static void buildEmptyMask(StepBuilder &step) {
  step.valueOf(step.lead());
  step.addResultLikeLead(step.type());
  emitMask(step, nullptr, step.lead(), step.shape(),
           isRare(step) ? mlir::Value() : vectorOperand(step, 1, step.shape()));
}

/// Most folds of a mask look at more axes than a tiny shape has.
static Shape drawMaskShape(StepBuilder &step) {
  Shape shape = drawTinyShape(step);
  if (isOptional(step))
    shape.push_back(step.drawSize());
  step.addResultOfType(vectorOf(step, DataType::boolean(), shape), shape);
  return shape;
}

static void buildConstantMask(StepBuilder &step) {
  step.state.attributes.push_back(drawConstantBox(step, drawMaskShape(step)));
  step.emit({});
}

static void buildCreateMask(StepBuilder &step) {
  ValueList bounds = drawComputedBox(step, drawMaskShape(step));
  if (step.graph.node(step.lead()).isDrawn || isRare(step))
    bounds[step.choices().below(bounds.size())] = step.lead();
  step.emit(bounds);
}

static void buildVectorStep(StepBuilder &step) {
  Shape shape = {step.drawSize()};
  step.addResultOfType(vectorOf(step, DataType::index(), shape), shape);
  step.emit({});
}

//===----------------------------------------------------------------------===//
// Moving lanes
//===----------------------------------------------------------------------===//

static void buildVectorBroadcast(StepBuilder &step) {
  Shape shape = isScalarLead(step) ? drawTinyShape(step) : Shape(step.shape());
  for (int64_t &size : shape)
    if (size == 1 && oracle::sizeOf(shape) < 20 && isOptional(step))
      size = step.drawSize();
  while (shape.size() < 4 && oracle::sizeOf(shape) < 20 && isOptional(step))
    shape.insert(shape.begin(), step.drawSize());
  addVectorResult(step, shape);
  step.emit({step.lead()});
}

/// A position on the first `count` axes, which may repeat an earlier one.
static void emitAtPosition(StepBuilder &step, Sizes whole, size_t count,
                           ValueList operands) {
  Indices position;
  if (auto model = echoedOp<mlir::vector::InsertOp>(step))
    position = indicesOf(step, model.getMixedPosition());
  else if (auto model = echoedOp<mlir::vector::ExtractOp>(step))
    position = indicesOf(step, model.getMixedPosition());
  position.resize(count, {INT64_MAX});
  unsigned rate = step.choices().pick(policy.places.dynamicRates);
  for (auto [index, size] : llvm::zip(position, whole)) {
    if (index.value >= 0 && index.value < size && !isRare(step))
      continue;
    bool isDynamic = step.choices().percent(rate);
    int64_t value = step.choices().between(0, size - 1);
    if (step.choices().percent(policy.places.poisonPosition))
      value = isDynamic
                  ? step.choices().pick<int64_t>({-1, size, -2, INT64_MIN})
                  : -1;
    index = indexOf(step, value, isDynamic);
  }
  setIndices(step, "static_position", position, operands);
  step.emit(operands);
}

static size_t drawPositionLength(StepBuilder &step) {
  size_t rank = step.shape().size();
  return step.choices().percent(policy.places.wholeAxis)
             ? rank
             : step.choices().between(isRare(step) || rank == 0 ? 0 : 1,
                                      static_cast<int64_t>(rank));
}

static void buildVectorExtract(StepBuilder &step) {
  size_t count = drawPositionLength(step);
  Sizes rest = step.shape().drop_front(count);
  step.addResultOfType(scalarOrVectorOf(step, step.type(), rest), rest);
  emitAtPosition(step, step.shape(), count, {step.lead()});
}

static void buildVectorInsert(StepBuilder &step) {
  mlir::Value part = step.lead(), whole = step.lead();
  unsigned slot = 1 - step.slotOfLead();
  if (isScalarLead(step) || (slot == 1 && !step.shape().empty())) {
    Shape shape =
        isScalarLead(step) ? drawTinyShape(step) : Shape{step.drawSize()};
    shape.append(step.shape().begin(), step.shape().end());
    whole =
        linkedOrFresh(step, slot, containers::vector, shape, [&](Sizes other) {
          return other.take_back(step.shape().size()) == step.shape();
        });
  } else {
    Sizes rest = step.shape().drop_front(drawPositionLength(step));
    part = step.operandOfType(slot, scalarOrVectorOf(step, step.type(), rest),
                              rest);
  }
  Shape shape(step.shapeOf(whole));
  addVectorResult(step, shape);
  emitAtPosition(step, shape, shape.size() - step.shapeOf(part).size(),
                 {part, whole});
}

static void setUnitStrides(StepBuilder &step, Sizes offsets, size_t count) {
  step.set("offsets", step.builder().getI64ArrayAttr(offsets));
  step.set("strides", step.builder().getI64ArrayAttr(Shape(count, 1)));
}

/// Those of a recent strided slice, if the op is to repeat them.
static Shape echoedOffsets(StepBuilder &step) {
  mlir::ArrayAttr offsets;
  if (auto model = echoedOp<mlir::vector::InsertStridedSliceOp>(step))
    offsets = model.getOffsets();
  else if (auto model = echoedOp<mlir::vector::ExtractStridedSliceOp>(step))
    offsets = model.getOffsets();
  return offsets ? Shape(mlir::extractFromIntegerArrayAttr<int64_t>(offsets))
                 : Shape();
}

static int64_t drawStridedOffset(StepBuilder &step, Sizes earlier, size_t axis,
                                 int64_t most) {
  return axis < earlier.size() && earlier[axis] <= most && !isRare(step)
             ? earlier[axis]
             : step.choices().between(0, most);
}

static void buildExtractStrided(StepBuilder &step) {
  Shape shape(step.shape()), offsets;
  int64_t count = drawLength(step, std::ssize(shape));
  Shape earlier = echoedOffsets(step);
  for (int64_t &size : llvm::MutableArrayRef(shape).take_front(count)) {
    int64_t whole = std::exchange(size, drawLength(step, size));
    offsets.push_back(
        drawStridedOffset(step, earlier, offsets.size(), whole - size));
  }
  setUnitStrides(step, offsets, count);
  step.set("sizes",
           step.builder().getI64ArrayAttr(Sizes(shape).take_front(count)));
  addVectorResult(step, shape);
  step.emit({step.lead()});
}

static bool fitsInLastAxes(Sizes part, Sizes whole) {
  return !part.empty() &&
         llvm::equal(part, whole.take_back(part.size()), std::less_equal<>());
}

static void buildInsertStrided(StepBuilder &step) {
  mlir::Value part = step.lead(), whole = step.lead();
  if (step.slotOfLead() == 0) {
    whole = linkedOrFresh(
        step, 1, containers::vector, drawLarger(step),
        [&](Sizes other) { return fitsInLastAxes(step.shape(), other); });
  } else {
    Shape shape(
        step.shape().take_back(drawLength(step, std::ssize(step.shape()))));
    for (int64_t &size : shape)
      size = drawLength(step, size);
    part = linkedOrFresh(step, 0, containers::vector, shape, [&](Sizes other) {
      return fitsInLastAxes(other, step.shape());
    });
  }
  Shape shape(step.shapeOf(whole)), own(step.shapeOf(part)), offsets;
  size_t rank = own.size();
  own.insert(own.begin(), shape.size() - rank, 1);
  Shape earlier = echoedOffsets(step);
  for (auto [size, length] : llvm::zip(shape, own))
    offsets.push_back(
        drawStridedOffset(step, earlier, offsets.size(), size - length));
  setUnitStrides(step, offsets, rank);
  addVectorResult(step, shape);
  step.emit({part, whole});
}

static Shape permuted(Sizes values, Sizes order) {
  return llvm::map_to_vector<4>(order,
                                [&](int64_t axis) { return values[axis]; });
}

static void buildVectorTranspose(StepBuilder &step) {
  Shape order = countingFrom(0, std::ssize(step.shape()));
  step.choices().shuffle(order);
  step.set("permutation", step.builder().getDenseI64ArrayAttr(order));
  addVectorResult(step, permuted(step.shape(), order));
  step.emit({step.lead()});
}

static void buildShapeCast(StepBuilder &step) {
  addVectorResult(step, drawReshaped(step));
  step.emit({step.lead()});
}

static void buildVectorBitcast(StepBuilder &step) {
  Shape shape(step.shape());
  int64_t bits = (shape.empty() ? 1 : shape.back()) * step.type().width;
  DataType type = step.type();
  for (int attempt = 0; attempt < 4 && type == step.type(); ++attempt)
    if (DataType other = step.convertedType();
        shape.empty()
            ? bits == other.width
            : bits % other.width == 0 &&
                  oracle::sizeOf(shape) * type.width / other.width <= 256)
      type = other;
  if (!shape.empty())
    shape.back() = bits / type.width;
  step.addResultOfType(vectorOf(step, type, shape), shape);
  step.emit({step.lead()});
}

static void buildShuffle(StepBuilder &step) {
  Shape shape(step.shape());
  if (!shape.empty() && isOptional(step))
    shape[0] = step.drawSize();
  ValueList operands(2, step.lead());
  unsigned slot = 1 - step.slotOfLead();
  operands[slot] =
      linkedOrFresh(step, slot, containers::vector, shape, [&](Sizes other) {
        return other.size() == shape.size() &&
               (other.empty() ||
                other.drop_front() == step.shape().drop_front());
      });
  auto rowsOf = [&](mlir::Value value) {
    return step.shapeOf(value).empty() ? 1 : step.shapeOf(value)[0];
  };
  int64_t first = rowsOf(operands[0]), second = rowsOf(operands[1]);
  // Either operand, both, the two in turns, or any rows.
  Shape mask;
  unsigned style = step.choices().below(7);
  if (style < 3)
    mask = countingFrom(style == 1 ? first : 0,
                        style == 0 ? first : first + second);
  for (int64_t row = 0; style == 3 && row < std::min(first, second); ++row)
    mask.append({row, first + row});
  if (mask.empty())
    mask.resize(step.drawSize());
  for (int64_t &row : mask)
    if (style > 3 || step.choices().percent(policy.places.poisonPosition))
      row = step.choices().between(-1, first + second - 1);
  shape.resize(std::max<size_t>(shape.size(), 1));
  shape[0] = std::ssize(mask);
  step.set("mask", step.builder().getDenseI64ArrayAttr(mask));
  addVectorResult(step, shape);
  step.emit(operands);
}

static void buildInterleave(StepBuilder &step) {
  Shape shape = step.shape().empty() ? Shape{1} : Shape(step.shape());
  shape.back() *= 2;
  addVectorResult(step, shape);
  step.emit(peersOf(step, 2));
}

static void buildDeinterleave(StepBuilder &step) {
  Shape shape(step.shape());
  shape.back() /= 2;
  addVectorResult(step, shape);
  addVectorResult(step, shape);
  step.emit({step.lead()});
}

static void buildToElements(StepBuilder &step) {
  for (int64_t lane = 0; lane < oracle::sizeOf(step.shape()); ++lane)
    step.addResultOfType(scalarOrVectorOf(step, step.type(), {}), {});
  step.emit({step.lead()});
}

/// Some of the lanes of the vector that the lead was taken from, mostly in
/// their order; or none.
static ValueList lanesBesideLead(StepBuilder &step) {
  mlir::Operation *producer = step.lead().getDefiningOp();
  if (!llvm::isa_and_present<mlir::vector::ToElementsOp,
                             mlir::vector::ExtractOp>(producer) ||
      isRare(step))
    return {};
  mlir::Value source = producer->getOperand(0);
  Shape shape(step.shapeOf(source));
  int64_t size = oracle::sizeOf(shape);
  int64_t count = std::min<int64_t>(drawLength(step, size), 8);
  int64_t first = drawOffset(step, size - count);
  bool isWhole = producer->getNumResults() == size;
  if (!isWhole && !step.mayAdd("vector.extract"))
    return {};
  ValueList lanes;
  for (int64_t lane : llvm::seq(first, first + count))
    lanes.push_back(
        isWhole ? producer->getResult(lane)
                : addHelper(step, "vector.extract", source,
                            step.lead().getType(), {},
                            {{"static_position",
                              step.builder().getDenseI64ArrayAttr(
                                  oracle::coordinatesOf(shape, lane))}}));
  if (isRare(step))
    step.choices().shuffle(lanes);
  return lanes;
}

static void buildVectorFromElements(StepBuilder &step) {
  ValueList elements = lanesBesideLead(step);
  Shape shape = elements.empty() ? drawTinyShape(step)
                                 : drawFactors(step, std::ssize(elements), 2);
  while (std::ssize(elements) < oracle::sizeOf(shape))
    elements.push_back(step.operandLikeLead(
        (step.slotOfLead() + elements.size()) % Step::maxSlots, step.type()));
  addVectorResult(step, shape);
  step.emit(elements);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static void setCombiningKind(StepBuilder &step) {
  using enum mlir::vector::CombiningKind;
  Choices &choices = step.choices();
  mlir::vector::CombiningKind kind =
      choices.percent(policy.places.adds) ? ADD
      : step.type().isFloat()
          ? choices.pick({MUL, MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF})
          : choices.pick({MUL, MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR});
  step.set("kind",
           step.builder().getAttr<mlir::vector::CombiningKindAttr>(kind));
}

static void buildVectorReduction(StepBuilder &step) {
  setCombiningKind(step);
  if (step.type().isFloat())
    setFastmath(step);
  ValueList operands = {step.lead()};
  if (isOptional(step))
    operands.push_back(scalarOperand(step, 1));
  step.addResultOfType(scalarOrVectorOf(step, step.type(), {}), {});
  emitMaskable(step, operands, step.shape());
}

static void buildMultiReduction(StepBuilder &step) {
  Shape axes, kept;
  bool takesOnlyOnes = isOptional(step);
  for (auto [axis, size] : llvm::enumerate(step.shape()))
    if (takesOnlyOnes ? size == 1 && !isRare(step) : isOptional(step))
      axes.push_back(static_cast<int64_t>(axis));
    else
      kept.push_back(size);
  if (isRare(step))
    step.choices().shuffle(axes);
  setCombiningKind(step);
  step.set("reduction_dims", step.builder().getDenseI64ArrayAttr(axes));
  mlir::Type type = scalarOrVectorOf(step, step.type(), kept);
  step.addResultOfType(type, kept);
  emitMaskable(step, {step.lead(), step.operandOfType(1, type, kept)},
               step.shape());
}

mlir::AffineMapAttr mapOfAxes(StepBuilder &step, size_t dims, Sizes axes) {
  mlir::Builder &builder = step.builder();
  return mlir::AffineMapAttr::get(mlir::AffineMap::get(
      dims, 0,
      llvm::map_to_vector(axes,
                          [&](int64_t axis) {
                            return axis < 0 ? builder.getAffineConstantExpr(0)
                                            : builder.getAffineDimExpr(axis);
                          }),
      builder.getContext()));
}

static void buildContract(StepBuilder &step) {
  using mlir::vector::IteratorType;
  Shape space(step.shape()), lhs = countingFrom(0, std::ssize(space)), rhs,
                             result;
  size_t summed = step.choices().below(space.size());
  if (isOptional(step) && oracle::sizeOf(space) < 20)
    space.push_back(step.drawSize());
  llvm::SmallVector<mlir::Attribute> iterators;
  for (int64_t axis = 0; axis < std::ssize(space); ++axis) {
    bool isOwn = axis < std::ssize(lhs);
    bool isSummed = std::cmp_equal(axis, summed) || (isOwn && isRare(step));
    if (isSummed || !isOwn || isOptional(step))
      rhs.push_back(axis);
    if (!isSummed)
      result.push_back(axis);
    iterators.push_back(step.builder().getAttr<mlir::vector::IteratorTypeAttr>(
        isSummed ? IteratorType::reduction : IteratorType::parallel));
  }
  step.choices().shuffle(rhs);
  step.choices().shuffle(result);
  DataType type = step.type();
  if (DataType wide = step.otherType(type.isFloat() ? types::f32 | types::f64
                                                    : types::i32 | types::i64,
                                     0, type);
      wide.width > type.width && step.choices().percent(policy.places.widens))
    type = wide;
  setCombiningKind(step);
  step.set("iterator_types", step.builder().getArrayAttr(iterators));
  step.set("indexing_maps", step.builder().getArrayAttr(
                                {mapOfAxes(step, space.size(), lhs),
                                 mapOfAxes(step, space.size(), rhs),
                                 mapOfAxes(step, space.size(), result)}));
  Shape shape = permuted(space, result);
  mlir::Type declared = scalarOrVectorOf(step, type, shape);
  step.addResultOfType(declared, shape);
  emitMaskable(step,
               {step.lead(), vectorOperand(step, 1, permuted(space, rhs)),
                isRare(step) ? step.fixedOperand(declared,
                                                 Tensor::splat(type, shape, {}))
                             : step.operandOfType(2, declared, shape)},
               space);
}

static void buildOuterProduct(StepBuilder &step) {
  Shape other(!isRare(step), step.drawSize()), shape(step.shape());
  shape.append(other);
  ValueList operands = {
      step.lead(),
      step.operandOfType(1, scalarOrVectorOf(step, step.type(), other), other)};
  if (!isRare(step))
    operands.push_back(vectorOperand(step, 2, shape));
  setCombiningKind(step);
  addVectorResult(step, shape);
  emitMaskable(step, operands, shape);
}

void addVectorRecipes(Recipes &recipes) {
  using namespace containers;
  recipes.companions = {"vector.yield"};
  struct Form {
    unsigned minRank = 0, maxRank = 4, peers = 1, slots = peers;
    ContainerSet from = vector, to = vector;
  };
  llvm::StringRef family = "vector";
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &),
                 Form form = {0}) -> Recipe & {
    Recipe &recipe =
        recipes.add(placeRecipe(name, build, form.from, form.peers));
    recipe.family = family;
    recipe.minRank = form.minRank;
    recipe.maxRank = form.maxRank;
    recipe.slots = form.slots;
    recipe.resultContainers = form.to;
    return recipe;
  };
  add("vector.broadcast", buildVectorBroadcast, {.from = scalar | vector});
  add("vector.extract", buildVectorExtract, {.to = scalar | vector}).inverse =
      "vector.insert";
  add("vector.insert", buildVectorInsert,
      {.peers = 2, .from = scalar | vector});
  add("vector.extract_strided_slice", buildExtractStrided, {.minRank = 1})
      .inverse = "vector.insert_strided_slice";
  add("vector.insert_strided_slice", buildInsertStrided,
      {.minRank = 1, .peers = 2});
  add("vector.transpose", buildVectorTranspose).keepsRank = true;
  add("vector.shape_cast", buildShapeCast);
  add("vector.bitcast", buildVectorBitcast).converts = [](DataType from,
                                                          DataType to) {
    constexpr TypeSet plain = types::signless | types::arithFloat | types::fp8;
    return from.isIn(plain) && to.isIn(plain);
  };
  add("vector.shuffle", buildShuffle, {.peers = 2});
  add("vector.interleave", buildInterleave, {.peers = 2});
  add("vector.deinterleave", buildDeinterleave, {.minRank = 1}).constrainShape =
      [](Shape &shape) { shape.back() += shape.back() % 2; };
  add("vector.to_elements", buildToElements, {.to = scalar}).constrainShape =
      [](Shape &shape) {
        while (oracle::sizeOf(shape) > 8)
          --*llvm::max_element(shape);
      };
  add("vector.from_elements", buildVectorFromElements,
      {.peers = 3, .from = scalar});

  add("vector.mask", buildEmptyMask, {.minRank = 1, .slots = 2});
  // These start chains. An index as their lead keeps them from ending one.
  for (auto [name, build] :
       {std::pair{"vector.constant_mask", &buildConstantMask},
        std::pair{"vector.create_mask", &buildCreateMask},
        std::pair{"vector.step", &buildVectorStep}}) {
    Recipe &recipe = add(name, build, {.from = scalar});
    recipe.usualTypes = recipe.widerTypes = types::index;
    recipe.resultTypes = build == buildVectorStep ? types::index : types::i1;
  }

  family = "vector arithmetic";
  add("vector.reduction", buildVectorReduction,
      {.maxRank = 1, .slots = 2, .to = scalar});
  add("vector.multi_reduction", buildMultiReduction,
      {.minRank = 1, .slots = 2, .to = scalar | vector});
  add("vector.contract", buildContract,
      {.minRank = 1, .maxRank = 3, .slots = 3, .to = scalar | vector});
  add("vector.outerproduct", buildOuterProduct,
      {.minRank = 1, .maxRank = 1, .slots = 3});
  recipes.add(elementwiseRecipe("vector.fma", 3, types::arithFloat, vector))
      .family = family;

  family = "slices";
  add("vector.transfer_read", buildTransferRead, {.slots = 2, .from = tensor})
      .inverse = "vector.transfer_write";
  add("vector.transfer_write", buildTransferWrite,
      {.peers = 2, .from = tensor | vector, .to = tensor});
  add("vector.gather",
      [](StepBuilder &step) { buildIndexedLanes(step, /*scatters=*/false); },
      {.minRank = 1, .slots = 2, .from = tensor});
  add("vector.scatter",
      [](StepBuilder &step) { buildIndexedLanes(step, /*scatters=*/true); },
      {.minRank = 1, .slots = 2, .from = tensor, .to = tensor});
}

} // namespace foldcheck::generators
