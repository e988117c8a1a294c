#include "Places.h"

#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/BuiltinTypes.h"

namespace foldcheck::generators {

Recipe placeRecipe(llvm::StringRef name, void (*build)(StepBuilder &),
                   ContainerSet container, unsigned peers) {
  return {.name = name.str(),
          .build = withStepBuilder(build),
          .usualTypes = types::arithInteger | types::arithFloat,
          .widerTypes = types::arithAny,
          .containers = container,
          .slots = peers,
          .peers = peers,
          .resultContainers = container,
          .keepsRank = false,
          .takesUnranked = false};
}

llvm::SmallVector<mlir::Operation *> recentOps(StepBuilder &step) {
  llvm::SmallVector<mlir::Operation *> ops;
  for (mlir::Value value :
       llvm::reverse(llvm::ArrayRef(step.graph.scope).take_back(16))) {
    mlir::Operation *op = value.getDefiningOp();
    if (!op)
      continue;
    ops.push_back(op);
    if (op->getNumRegions() &&
        oracle::traitsOf(op).regions == oracle::RegionKind::Predicated)
      ops.push_back(&op->getRegion(0).front().front());
  }
  return ops;
}

bool isPlain(StepBuilder &step) {
  return choicesOf(step.graph.steps.front().shapeSeed * 3)
             .percent(policy.places.plainCase) &&
         step.choices().percent(policy.places.plainInSuchCase);
}

static mlir::Value addHelper(StepBuilder &step,
                             const mlir::OperationState &state,
                             llvm::ArrayRef<int64_t> shape) {
  tensorsOf(step, state.operands);
  mlir::Operation *op = step.graph.builder.create(state);
  DataType element = DataType::storedIn(state.types[0]);
  step.graph.addComputed(op->getResult(0), element,
                         Tensor::splat(element, shape, {}));
  step.graph.evaluate(op);
  return op->getResult(0);
}

mlir::Value addHelper(StepBuilder &step, llvm::StringRef name,
                      mlir::ValueRange operands, mlir::Type type,
                      llvm::ArrayRef<int64_t> shape,
                      llvm::ArrayRef<mlir::NamedAttribute> attributes) {
  return addHelper(step,
                   mlir::OperationState(step.graph.location, name, operands,
                                        type, attributes),
                   shape);
}

mlir::Value fixedIntegers(StepBuilder &step, mlir::Type type,
                          llvm::ArrayRef<int64_t> shape,
                          llvm::ArrayRef<int64_t> values) {
  DataType element = DataType::storedIn(type);
  Tensor tensor = Tensor::dense(element, shape);
  for (auto [target, value] : llvm::zip_equal(tensor.mutableElements(), values))
    target = element.fromInteger(value);
  return step.fixedOperand(type, tensor, /*mayBeArgument=*/true);
}

/// The indices that are in scope, or that ops in scope take.
static llvm::SmallVector<mlir::Value> indicesInScope(StepBuilder &step) {
  llvm::SmallVector<mlir::Value> values(
      llvm::ArrayRef(step.graph.scope).take_back(16));
  for (mlir::Operation *op : recentOps(step))
    if (!op->hasTrait<mlir::OpTrait::IsTerminator>())
      llvm::append_range(values, op->getOperands());
  llvm::erase_if(values, [&](mlir::Value value) {
    return !value.getType().isIndex() || !step.graph.node(value).isDrawn ||
           !step.graph.node(value).tensor[0].isKnown();
  });
  return values;
}

static int64_t numberIn(StepBuilder &step, mlir::Value index) {
  return static_cast<int64_t>(step.valueOf(index)[0].bits);
}

mlir::Value computedIndex(StepBuilder &step, int64_t value) {
  Choices &choices = step.choices();
  mlir::Builder &builder = step.builder();
  llvm::StringRef name = choices.pick(
      {"affine.min", "affine.min", "affine.max", "affine.apply", "arith.addi"});
  if (!step.mayAdd(name) || value < INT32_MIN || value > INT32_MAX)
    return {};
  mlir::Type type = builder.getIndexType();
  auto leaf = [&](int64_t number) {
    mlir::Value index = fixedIntegers(step, type, {}, number);
    if (step.graph.canAddArguments && !isRare(step))
      step.graph.node(index).source = Source::Argument;
    return index;
  };
  int64_t gap = choices.between(0, 3);
  if (name == "arith.addi")
    return addHelper(step, name, {leaf(value - gap), indexConstant(step, gap)},
                     type, {});
  mlir::AffineExpr symbol = builder.getAffineSymbolExpr(0);
  llvm::SmallVector<mlir::AffineExpr, 2> results;
  int64_t operand = value;
  if (name == "affine.apply") {
    int64_t factor = choices.between(1, 4);
    operand = value / factor;
    results = {symbol * factor + value % factor};
  } else {
    int64_t other = name == "affine.min" ? value + gap : value - gap;
    if (isOptional(step))
      std::swap(operand, other);
    results = {builder.getAffineConstantExpr(other), symbol};
  }
  return addHelper(step, name, leaf(operand), type, {},
                   {{"map", mlir::AffineMapAttr::get(mlir::AffineMap::get(
                                0, 1, results, builder.getContext()))}});
}

mlir::Value indexHolding(StepBuilder &step, int64_t value) {
  llvm::SmallVector<mlir::Value> known = indicesInScope(step);
  llvm::erase_if(
      known, [&](mlir::Value index) { return numberIn(step, index) != value; });
  if (!known.empty() && step.choices().percent(policy.places.indexFromScope)) {
    mlir::Value index = step.choices().pick(known);
    step.graph.node(index).isFixed = true;
    return index;
  }
  bool isConstant = isPlain(step);
  if (!isConstant && step.choices().percent(policy.places.computedIndex))
    if (mlir::Value index = computedIndex(step, value))
      return index;
  mlir::Value index =
      fixedIntegers(step, step.builder().getIndexType(), {}, value);
  if (isConstant)
    step.graph.node(index).source = Source::Dense;
  return index;
}

mlir::Value sizeHolding(StepBuilder &step, int64_t value) {
  Shape axes;
  for (auto [axis, size] : llvm::enumerate(step.shape()))
    if (size == value)
      axes.push_back(static_cast<int64_t>(axis));
  if (axes.empty() || !isTensor(step.lead()) || !step.mayAdd("tensor.dim") ||
      !isOptional(step))
    return indexHolding(step, value);
  return addHelper(step, "tensor.dim",
                   {step.lead(), indexHolding(step, step.choices().pick(axes))},
                   step.builder().getIndexType(), {});
}

Index indexOf(StepBuilder &step, int64_t value, bool isDynamic) {
  if (!isDynamic)
    return {value};
  return {value, step.choices().percent(policy.places.indexIsDim)
                     ? sizeHolding(step, value)
                     : indexHolding(step, value)};
}

Indices indicesOf(StepBuilder &step, llvm::ArrayRef<mlir::OpFoldResult> list) {
  return llvm::map_to_vector<4>(list, [&](mlir::OpFoldResult entry) -> Index {
    if (auto operand = llvm::dyn_cast<mlir::Value>(entry))
      return {numberIn(step, operand), operand};
    return {llvm::cast<mlir::IntegerAttr>(llvm::cast<mlir::Attribute>(entry))
                .getInt()};
  });
}

Shape valuesOf(llvm::ArrayRef<Index> indices) {
  return llvm::map_to_vector<4>(indices,
                                [](const Index &index) { return index.value; });
}

Shape writtenOf(llvm::ArrayRef<Index> indices) {
  return llvm::map_to_vector<4>(indices, [](const Index &index) {
    return index.operand ? mlir::ShapedType::kDynamic : index.value;
  });
}

int32_t setIndices(StepBuilder &step, llvm::StringRef name,
                   llvm::ArrayRef<Index> indices, ValueList &operands) {
  step.set(name, step.builder().getDenseI64ArrayAttr(writtenOf(indices)));
  size_t before = operands.size();
  for (const Index &index : indices)
    if (index.operand)
      operands.push_back(index.operand);
  return static_cast<int32_t>(operands.size() - before);
}

void setSegments(StepBuilder &step, llvm::ArrayRef<int32_t> sizes) {
  step.set("operandSegmentSizes", step.builder().getDenseI32ArrayAttr(sizes));
}

int64_t drawOffset(StepBuilder &step, int64_t most) {
  return most <= 0 || step.choices().percent(policy.places.atStart)
             ? 0
             : step.choices().between(0, most);
}

int64_t drawLength(StepBuilder &step, int64_t whole) {
  return whole <= 1 || step.choices().percent(policy.places.wholeAxis)
             ? whole
             : step.choices().between(1, whole - 1);
}

Shape drawTinyShape(StepBuilder &step) {
  const Wants &wants = step.graph.resultWants[step.index];
  Shape shape(std::clamp<unsigned>(step.shapeChoices.pick({1, 2, 0}),
                                   wants.minRank, wants.maxRank),
              1);
  for (int64_t &size : shape)
    if (oracle::sizeOf(shape) < 3)
      size = step.drawSize();
  return shape;
}

Shape drawFactors(StepBuilder &step, int64_t product, unsigned most) {
  Shape factors(1 + step.choices().below(most), 1);
  auto any = [&]() -> int64_t & {
    return factors[step.choices().below(factors.size())];
  };
  if (product == 0)
    any() = 0;
  for (int64_t prime = 2; product > 1; ++prime)
    for (; product % prime == 0; product /= prime)
      any() *= prime;
  return factors;
}

Shape drawReshaped(StepBuilder &step) {
  int64_t count = oracle::sizeOf(step.shape());
  if (mlir::Operation *producer = step.lead().getDefiningOp();
      producer && producer->getNumOperands() > 0 && step.coincides() &&
      llvm::isa<mlir::ShapedType>(producer->getOperand(0).getType()))
    if (Shape earlier(step.shapeOf(producer->getOperand(0)));
        oracle::sizeOf(earlier) == count)
      return earlier;
  Shape shape(step.shape());
  switch (step.choices().weighted(policy.layouts.reshapeChange)) {
  case 0:
    return drawFactors(step, count, 3);
  case 1:
    llvm::erase(shape, 1);
    break;
  case 2:
    if (shape.size() < 5)
      shape.insert(shape.begin() + step.choices().below(shape.size() + 1), 1);
    break;
  default:
    step.choices().shuffle(shape);
  }
  return shape;
}

Shape drawLarger(StepBuilder &step) {
  Shape shape(step.shape());
  if (isPlain(step) && isOptional(step))
    return shape;
  for (int64_t &size : shape)
    if (oracle::sizeOf(shape) < 40 &&
        !step.choices().percent(policy.places.wholeAxis))
      size += step.choices().between(1, 2);
  if (isRare(step) && shape.size() < 4)
    shape.insert(shape.begin(), step.drawSize());
  return shape;
}

/// One scalar all over a value of a static type, if the options allow an op for
/// it. Patterns wait for two of these, so one follows the lead's example.
static mlir::Value spreadScalar(StepBuilder &step, mlir::ShapedType type) {
  llvm::StringRef name = llvm::isa<mlir::VectorType>(type) ? "vector.broadcast"
                         : isOptional(step)                ? "tensor.splat"
                                                           : "linalg.fill";
  mlir::Operation *model = step.lead().getDefiningOp();
  bool follows = model && model->getNumOperands() > 0 &&
                 model->getOperand(0).getType() == type.getElementType();
  if (follows && model->getName().getStringRef() == "linalg.fill" &&
      llvm::isa<mlir::TensorType>(type))
    name = "linalg.fill";
  if (!step.type().isIn(types::arithAny) ||
      !step.choices().percent(follows ? policy.places.spreadBesideSpread
                                      : policy.places.spread) ||
      !step.mayAdd(name))
    return {};
  mlir::Value scalar =
      follows && !isRare(step) ? model->getOperand(0) : scalarOperand(step, 2);
  if (name != "linalg.fill")
    return addHelper(step, name, scalar, type, type.getShape());

  mlir::Value empty =
      addHelper(step, "tensor.empty", {}, type, type.getShape());
  mlir::OperationState state(step.graph.location, name, {scalar, empty}, type);
  state.addAttribute("operandSegmentSizes",
                     step.builder().getDenseI32ArrayAttr({1, 1}));
  mlir::Block &body = state.addRegion()->emplaceBlock();
  for (int count = 0; count < 2; ++count)
    body.addArgument(scalar.getType(), step.graph.location);
  endWithYield(step, {.yieldOp = "linalg.yield"}, &body, body.getArgument(0));
  return addHelper(step, state, type.getShape());
}

/// Patterns look through casts, and at values that hold nothing or one scalar.
static mlir::Value inPlaceOfFresh(StepBuilder &step, mlir::Value fresh) {
  if (step.graph.node(fresh).isDrawn)
    return fresh;
  if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(fresh.getType());
      shaped && shaped.hasStaticShape())
    if (mlir::Value spread = spreadScalar(step, shaped))
      return spread;
  auto type = llvm::dyn_cast<mlir::RankedTensorType>(fresh.getType());
  if (!type)
    return fresh;
  Shape shape(step.shapeOf(fresh));
  bool isEmpty = step.choices().percent(policy.places.withoutContent);
  if (!isEmpty && !(step.mayAdd("tensor.cast") &&
                    step.choices().percent(policy.places.behindCast)))
    return fresh;
  bool staysStatic = (isEmpty && !isRare(step)) || !step.graph.canAddArguments;
  Shape written = shape;
  ValueList sizes;
  for (int64_t &size : written)
    if (!staysStatic && isOptional(step)) {
      if (isEmpty)
        sizes.push_back(indexHolding(step, size));
      size = mlir::ShapedType::kDynamic;
    }
  return isEmpty ? addHelper(step, "tensor.empty", sizes, type.clone(written),
                             shape)
                 : addHelper(step, "tensor.cast", fresh, type.clone(written),
                             shape);
}

mlir::Value tensorLead(StepBuilder &step) {
  return inPlaceOfFresh(step, step.lead());
}

mlir::Value scalarOperand(StepBuilder &step, unsigned slot) {
  mlir::Type type = step.type().get(step.builder().getContext());
  if (step.coincides() && step.choices().percent(policy.places.scalarRepeats))
    for (mlir::Value value :
         llvm::reverse(llvm::ArrayRef(step.graph.scope).take_back(8)))
      if (value.getType() == type && step.graph.node(value).isDrawn)
        return value;
  return step.operandOfType(slot, type, {});
}

mlir::Value vectorOperand(StepBuilder &step, unsigned slot,
                          llvm::ArrayRef<int64_t> shape) {
  return step.operandOfType(
      slot,
      mlir::VectorType::get(shape,
                            step.type().get(step.builder().getContext())),
      shape);
}

static bool isUsable(StepBuilder &step, const GraphNode &node,
                     ContainerSet container) {
  mlir::Type type = node.value.getType();
  return containerOf(type) == container && node.type == step.type() &&
         !llvm::isa<mlir::UnrankedTensorType>(type) && node.tensor.size() > 0 &&
         node.tensor.size() <= 400;
}

mlir::Value linkedIn(StepBuilder &step, unsigned slot, ContainerSet container,
                     llvm::function_ref<bool(llvm::ArrayRef<int64_t>)> fits) {
  return step.linkedOperand(slot, [&](const GraphNode &node) {
    return isUsable(step, node, container) && fits(node.tensor.shape());
  });
}

mlir::Value
linkedOrFresh(StepBuilder &step, unsigned slot, ContainerSet container,
              llvm::ArrayRef<int64_t> shape,
              llvm::function_ref<bool(llvm::ArrayRef<int64_t>)> fits) {
  // A link to an earlier op's operands may name any of them.
  bool isShared =
      step.step.slots[slot % Step::maxSlots].source == Source::Shared;
  if (isShared ? !isRare(step)
               : step.coincides() &&
                     step.choices().percent(policy.places.goesBackToSource))
    for (mlir::Operation *op : recentOps(step))
      if (const Recipe *recipe = findRecipe(op->getName().getStringRef());
          recipe && recipe->inverse == step.knownName &&
          op->getNumOperands() > 0)
        if (const GraphNode &source = step.graph.node(op->getOperand(0));
            isUsable(step, source, container) && fits(source.tensor.shape()))
          return source.value;
  if (mlir::Value linked = linkedIn(step, slot, container, fits))
    return linked;
  return inPlaceOfFresh(step,
                        container == containers::vector
                            ? vectorOperand(step, slot, shape)
                            : step.tensorOperand(slot, step.type(), shape));
}

} // namespace foldcheck::generators
