// linalg on tensors. An op's operands get their shapes from its indexing maps.

#include "Linalg.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace foldcheck::generators {

using mlir::AffineExpr;
using mlir::AffineMap;
using mlir::utils::IteratorType;

namespace {

using MapList = llvm::SmallVector<AffineMap>;

/// The loops of a structured op, and a map for each input and then each output.
struct LoopNest {
  MapList maps;
  llvm::SmallVector<IteratorType> iterators;
  unsigned outputs = 1;
};

/// What a structured op's operands should be, beside their shapes.
struct OperandPlan {
  DataType input, output;
  /// Nothing of the outputs' values reaches the result.
  bool overwrites = false;
  /// An input whose map has no result is a scalar, and no tensor.
  bool takesScalars = true;
  /// The maps were drawn for the loops' sizes.
  bool keepsSizes = false;
};

} // namespace

mlir::RankedTensorType leadTensorType(StepBuilder &step) {
  return llvm::cast<mlir::RankedTensorType>(step.lead().getType());
}

mlir::Value destinationOperand(StepBuilder &step, mlir::RankedTensorType type,
                               llvm::ArrayRef<int64_t> shape,
                               bool isOverwritten) {
  bool needsArgument = !type.hasStaticShape() && !step.graph.canAddArguments;
  if (!needsArgument &&
      !(isOverwritten &&
        step.choices().percent(policy.structured.emptyDestination)))
    return step.operandOfType(2, type, shape);
  ValueList sizes;
  for (auto [size, declared] : llvm::zip(shape, type.getShape()))
    if (mlir::ShapedType::isDynamic(declared))
      sizes.push_back(indexConstant(step, size));
  mlir::Value empty = mlir::tensor::EmptyOp::create(
      step.graph.builder, step.graph.location, type, sizes);
  DataType element = *DataType::of(type);
  step.graph.addComputed(empty, element,
                         Tensor::splat(element, shape, Element::poison()));
  step.graph.scope.pop_back();
  return empty;
}

mlir::RankedTensorType drawDestinationType(StepBuilder &step, DataType element,
                                           Shape shape) {
  if (step.has(Feature::DynamicResults) && step.graph.canAddArguments)
    for (int64_t &size : shape)
      if (step.shapeChoices.percent(policy.operands.dynamicSize))
        size = mlir::ShapedType::kDynamic;
  return step.tensorType(element, shape);
}

/// The size that an axis needs. Its expression grows or falls with each loop.
static int64_t reachOf(AffineExpr expression, llvm::ArrayRef<int64_t> sizes) {
  auto valueAt = [&](auto &self, AffineExpr part, bool atEnd) -> int64_t {
    if (auto loop = llvm::dyn_cast<mlir::AffineDimExpr>(part))
      return atEnd ? sizes[loop.getPosition()] - 1 : 0;
    if (auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(part))
      return constant.getValue();
    auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(part);
    int64_t a = self(self, binary.getLHS(), atEnd),
            b = self(self, binary.getRHS(), atEnd);
    switch (part.getKind()) {
    case mlir::AffineExprKind::Add:
      return a + b;
    case mlir::AffineExprKind::Mul:
      return a * b;
    case mlir::AffineExprKind::Mod:
      return b - 1;
    default:
      return a / b;
    }
  };
  return 1 + std::max(valueAt(valueAt, expression, false),
                      valueAt(valueAt, expression, true));
}

/// Takes the sizes of some loops from the lead, if it can stand under `map`.
static bool bindLead(StepBuilder &step, AffineMap map, Shape &sizes,
                     bool keepsSizes) {
  if (!llvm::isa<mlir::TensorType>(step.lead().getType()) ||
      map.getNumResults() != step.shape().size())
    return false;
  Shape bound = sizes;
  for (auto [expression, size] : llvm::zip(map.getResults(), step.shape()))
    if (auto loop = llvm::dyn_cast<mlir::AffineDimExpr>(expression))
      bound[loop.getPosition()] = size;
  for (auto [expression, size] : llvm::zip(map.getResults(), step.shape()))
    if (int64_t reach = reachOf(expression, bound);
        llvm::isa<mlir::AffineDimExpr>(expression) ? reach != size
                                                   : reach > size)
      return false;
  constexpr int64_t mostPoints = 512;
  if (oracle::sizeOf(bound) > mostPoints || (keepsSizes && bound != sizes))
    return false;
  sizes = bound;
  return true;
}

Shape drawLoopSizes(StepBuilder &step, size_t loops) {
  Shape sizes(loops);
  for (int64_t &size : sizes)
    size = step.drawSize();
  while (oracle::sizeOf(sizes) > 24)
    --*llvm::max_element(sizes);
  return sizes;
}

/// The lead takes one place that it fits, and the other operands follow.
static ValueList drawStructuredOperands(StepBuilder &step, const LoopNest &nest,
                                        const OperandPlan &plan, Shape sizes) {
  size_t inputs = nest.maps.size() - nest.outputs;
  auto places = llvm::to_vector(llvm::seq(nest.maps.size()));
  if (step.choices().percent(policy.structured.leadTakesAnyPlace))
    step.choices().shuffle(places);
  const size_t *leadPlace = llvm::find_if(places, [&](size_t place) {
    AffineMap map = nest.maps[place];
    return (place < inputs ? plan.input : plan.output) == step.type() &&
           (place >= inputs || map.getNumResults() > 0 || !plan.takesScalars) &&
           bindLead(step, map, sizes, plan.keepsSizes);
  });

  ValueList operands;
  for (auto [place, map] : llvm::enumerate(nest.maps)) {
    Shape shape;
    for (AffineExpr expression : map.getResults())
      shape.push_back(
          std::max<int64_t>(reachOf(expression, sizes),
                            !llvm::isa<mlir::AffineDimExpr>(expression)) +
          (!llvm::isa<mlir::AffineDimExpr>(expression) &&
           step.shapeChoices.percent(policy.structured.spareElement)));
    DataType element = place < inputs ? plan.input : plan.output;
    unsigned slot = place % 2 ? 1 - step.slotOfLead() : 2;
    if ((leadPlace != places.end() && place == *leadPlace) ||
        (element == step.type() && !shape.empty() &&
         step.shape() == llvm::ArrayRef(shape) &&
         step.choices().percent(policy.structured.leadRepeats)))
      operands.push_back(step.lead());
    else if (place >= inputs)
      operands.push_back(
          destinationOperand(step, drawDestinationType(step, element, shape),
                             shape, plan.overwrites && map.isPermutation()));
    else if (shape.empty() && plan.takesScalars)
      operands.push_back(step.operandOfType(
          slot, element.get(step.builder().getContext()), {}));
    else
      operands.push_back(step.tensorOperand(slot, element, shape));
  }
  return operands;
}

static mlir::Block &addScalarBody(StepBuilder &step,
                                  mlir::ValueRange operands) {
  mlir::Block &body = step.state.addRegion()->emplaceBlock();
  for (mlir::Type type : operands.getTypes())
    body.addArgument(mlir::getElementTypeOrSelf(type), step.graph.location);
  return body;
}

static void setInputsAndOutputs(StepBuilder &step, size_t inputs,
                                size_t outputs) {
  step.set("operandSegmentSizes",
           step.builder().getDenseI32ArrayAttr(
               {static_cast<int32_t>(inputs), static_cast<int32_t>(outputs)}));
}

void emitIntoDestinations(StepBuilder &step,
                          llvm::ArrayRef<mlir::Value> operands,
                          llvm::ArrayRef<mlir::Value> destinations) {
  for (mlir::Value destination : destinations)
    step.addResultOfType(destination.getType(), step.shapeOf(destination));
  step.emit(operands);
}

static auto regionBuilderOf(mlir::OperationName name) {
  return llvm::cast<mlir::linalg::LinalgDialect>(name.getDialect())
      ->getRegionBuilder(name.getStringRef());
}

/// A named op has the region that its dialect gives it.
static void emitNamedOp(StepBuilder &step,
                        llvm::ArrayRef<mlir::Value> operands) {
  mlir::Block &body = addScalarBody(step, operands);
  mlir::ImplicitLocOpBuilder builder(step.graph.location,
                                     builderAtEnd(step, &body));
  regionBuilderOf(step.state.name)(builder, body,
                                   step.state.attributes.getAttrs(), {});
  emitIntoDestinations(step, operands, operands.back());
}

/// The number of axes that a convolution's or a pooling's window has, if it
/// takes strides.
static std::optional<int64_t> windowRankOf(llvm::StringRef name) {
  if (!name.contains("_n"))
    return std::nullopt;
  llvm::StringRef layout = name.substr(name.find("_n") + 1).split('_').first;
  return 1 + layout.contains('h') + layout.contains('d');
}

static mlir::NamedAttrList drawStrides(StepBuilder &step,
                                       llvm::StringRef name) {
  mlir::NamedAttrList attributes;
  if (std::optional<int64_t> rank = windowRankOf(name))
    for (const char *attribute : {"strides", "dilations"}) {
      Shape values(*rank);
      for (int64_t &value : values)
        value = 1 + step.choices().weighted(policy.windows.dilation);
      attributes.set(attribute, step.builder().getI64TensorAttr(values));
    }
  return attributes;
}

/// Asks an op of that name, which needs no operands for this.
static LoopNest nestOfNamedOp(StepBuilder &step, llvm::StringRef name,
                              const mlir::NamedAttrList &attributes) {
  mlir::OperationState state(step.graph.location, name);
  state.attributes = attributes;
  state.addRegion();
  mlir::OwningOpRef<mlir::Operation *> probe = mlir::Operation::create(state);
  return {llvm::cast<mlir::linalg::LinalgOp>(*probe).getIndexingMapsArray()};
}

static DataType drawAccumulatorType(StepBuilder &step) {
  if (!step.choices().percent(policy.structured.otherOutputType))
    return step.type();
  TypeSet numbers =
      (types::arithInteger & ~types::i1 & ~types::index) | types::arithFloat;
  if (step.choices().percent(policy.structured.outputOfSameKind))
    numbers &= step.type().isFloat() ? types::floats : types::signless;
  DataType type = step.otherType(numbers, 0, step.type());
  // No one op converts between two floats of one width.
  return type.isFloat() && step.type().isFloat() &&
                 type.width == step.type().width
             ? step.type()
             : type;
}

static void setCast(StepBuilder &step) {
  if (step.choices().percent(policy.structured.unsignedCast))
    step.set("cast", step.builder().getAttr<mlir::linalg::TypeFnAttr>(
                         mlir::linalg::TypeFn::cast_unsigned));
}

static void buildByNest(StepBuilder &step, const LoopNest &nest,
                        const OperandPlan &plan) {
  ValueList operands = drawStructuredOperands(
      step, nest, plan, drawLoopSizes(step, nest.maps[0].getNumDims()));
  setInputsAndOutputs(step, operands.size() - 1, 1);
  emitNamedOp(step, operands);
}

/// A contraction, convolution or pooling whose maps are fixed.
static void buildFixedNest(StepBuilder &step) {
  llvm::StringRef name = step.state.name.getStringRef();
  step.state.attributes = drawStrides(step, name);
  DataType output = drawAccumulatorType(step);
  if (name.ends_with("unsigned") && output.isFloat())
    output = DataType::integer(32);
  buildByNest(step, nestOfNamedOp(step, name, step.state.attributes),
              {step.type(), output});
}

static AffineMap shuffledMap(StepBuilder &step, AffineMap map,
                             size_t kept = 0) {
  llvm::SmallVector<AffineExpr> results(map.getResults());
  auto moved = llvm::MutableArrayRef(results).drop_front(kept);
  step.choices().shuffle(moved);
  return AffineMap::get(map.getNumDims(), 0, results, map.getContext());
}

/// The maps of a product with so many batch loops, which come first.
static LoopNest productNest(StepBuilder &step, unsigned batches,
                            bool sumsBatches = false) {
  auto mapOf = [&](unsigned row, unsigned column, bool hasBatches) {
    auto loops = llvm::to_vector(llvm::seq(hasBatches ? batches : 0));
    loops.append({batches + row, batches + column});
    return AffineMap::getMultiDimMapWithTargets(batches + 3, loops,
                                                step.builder().getContext());
  };
  LoopNest nest{
      {mapOf(0, 2, true), mapOf(2, 1, true), mapOf(0, 1, !sumsBatches)}};
  for (AffineMap &map : llvm::drop_end(nest.maps))
    if (step.choices().percent(policy.structured.transposedFactor))
      map = shuffledMap(step, map, batches);
  return nest;
}

static void buildProduct(StepBuilder &step) {
  llvm::StringRef name = step.state.name.getStringRef();
  bool isFree = name == "linalg.contract";
  LoopNest nest = productNest(
      step, isFree ? step.choices().below(2) : name.contains("batch"),
      name.contains("reduce"));
  if (isFree)
    for (AffineMap &map : nest.maps)
      map = shuffledMap(step, map);
  step.set("indexing_maps", step.builder().getAffineMapArrayAttr(nest.maps));
  setCast(step);
  buildByNest(step, nest, {step.type(), drawAccumulatorType(step)});
}

static AffineMap leadIdentityMap(StepBuilder &step) {
  return step.builder().getMultiDimIdentityMap(step.shape().size());
}

static void buildNamedLanewise(StepBuilder &step, unsigned inputs) {
  ValueList operands = {step.lead()};
  if (inputs > 1)
    operands = peersOf(step, 2);
  if (inputs > 2)
    operands.insert(operands.begin(),
                    step.tensorOperand(2, DataType::boolean(), step.shape()));
  DataType output = step.type();
  if (step.state.name.getStringRef() == "linalg.copy") {
    output = drawAccumulatorType(step);
    setCast(step);
  }
  operands.push_back(
      output == step.type() &&
              step.choices().percent(policy.structured.leadRepeats)
          ? step.lead()
          : destinationOperand(
                step, drawDestinationType(step, output, Shape(step.shape())),
                step.shape(), /*isOverwritten=*/true));
  setInputsAndOutputs(step, inputs, 1);
  emitNamedOp(step, operands);
}

/// Some of the loops, in any order.
static AffineMap drawProjection(StepBuilder &step, unsigned loops) {
  llvm::SmallVector<unsigned> kept;
  bool drops = step.choices().percent(policy.structured.broadcastMap);
  for (unsigned loop = 0; loop < loops; ++loop)
    if (!drops || step.choices().percent(policy.structured.loopIsKept))
      kept.push_back(loop);
  AffineMap map = AffineMap::getMultiDimMapWithTargets(
      loops, kept, step.builder().getContext());
  return step.choices().percent(policy.structured.permutedMap)
             ? shuffledMap(step, map)
             : map;
}

static void buildElementwiseKind(StepBuilder &step) {
  using Kind = mlir::linalg::ElementwiseKind;
  Kind kind =
      step.type().isFloat()
          ? step.choices().pick({Kind::add, Kind::sub, Kind::mul, Kind::div,
                                 Kind::max_signed, Kind::min_signed, Kind::powf,
                                 Kind::exp, Kind::abs, Kind::negf, Kind::ceil,
                                 Kind::square})
          : static_cast<Kind>(
                step.choices().between(static_cast<int>(Kind::add),
                                       static_cast<int>(Kind::min_unsigned)));
  LoopNest nest{{leadIdentityMap(step)}};
  if (step.choices().percent(policy.structured.permutedMap))
    nest.maps[0] = shuffledMap(step, nest.maps[0]);
  if (kind >= Kind::add)
    nest.maps.insert(nest.maps.begin() + step.choices().below(2),
                     drawProjection(step, step.shape().size()));
  nest.maps.push_back(leadIdentityMap(step));
  step.set("kind",
           step.builder().getAttr<mlir::linalg::ElementwiseKindAttr>(kind));
  step.set("indexing_maps", step.builder().getAffineMapArrayAttr(nest.maps));
  buildByNest(
      step, nest,
      {step.type(), step.type(), /*overwrites=*/true, /*takesScalars=*/false});
}

static void buildFill(StepBuilder &step) {
  mlir::Value value = step.lead(), destination = step.lead();
  if (llvm::isa<mlir::TensorType>(value.getType())) {
    value = step.operandOfType(1, mlir::getElementTypeOrSelf(value), {});
  } else {
    const Wants &wants = step.graph.resultWants[step.index];
    Shape shape = drawLoopSizes(
        step, std::clamp<unsigned>(step.shapeChoices.pick({2, 1, 3, 0}),
                                   wants.minRank, wants.maxRank));
    destination =
        destinationOperand(step, drawDestinationType(step, step.type(), shape),
                           shape, /*isOverwritten=*/true);
  }
  setInputsAndOutputs(step, 1, 1);
  emitNamedOp(step, {value, destination});
}

static void buildRandomFill(StepBuilder &step) {
  ValueList operands;
  mlir::Type real = step.builder().getF64Type();
  for (mlir::Type type : {real, real, mlir::Type(step.builder().getI32Type())})
    operands.push_back(step.operandOfType(1, type, {}));
  operands.push_back(step.lead());
  setInputsAndOutputs(step, 3, 1);
  emitNamedOp(step, operands);
}

/// The lead's sizes at run time and as declared, which the verifiers of the
/// ops that only reorder axes want changed alike.
static mlir::Value
destinationWithAxes(StepBuilder &step, bool isOverwritten,
                    llvm::function_ref<void(Shape &)> change) {
  Shape shape(step.shape()), declared(leadTensorType(step).getShape());
  change(shape);
  change(declared);
  return destinationOperand(step, leadTensorType(step).clone(declared), shape,
                            isOverwritten);
}

Shape drawAxisOrder(StepBuilder &step, size_t rank) {
  auto order = llvm::to_vector<4>(llvm::seq<int64_t>(rank));
  if (!step.choices().percent(policy.layouts.identityPermutation))
    step.choices().shuffle(order);
  return order;
}

static void buildLinalgTranspose(StepBuilder &step) {
  Shape order = drawAxisOrder(step, step.shape().size());
  step.set("permutation", step.builder().getDenseI64ArrayAttr(order));
  emitNamedOp(
      step,
      {step.lead(),
       destinationWithAxes(step, /*isOverwritten=*/true, [&](Shape &sizes) {
         sizes = mlir::applyPermutation(llvm::ArrayRef(sizes), order);
       })});
}

static void buildLinalgBroadcast(StepBuilder &step) {
  Shape added = drawLoopSizes(step, step.shape().size() > 3 ||
                                            oracle::sizeOf(step.shape()) > 32
                                        ? 0
                                        : step.choices().pick({1, 1, 2, 2, 0}));
  Shape axes = drawAxisOrder(step, step.shape().size() + added.size());
  axes.resize(added.size());
  Shape sorted = axes;
  llvm::sort(sorted);
  step.set("dimensions",
           step.builder().getDenseI64ArrayAttr(
               step.choices().percent(policy.structured.unsortedAxes)
                   ? axes
                   : sorted));
  emitNamedOp(step, {step.lead(),
                     destinationWithAxes(
                         step, /*isOverwritten=*/true, [&](Shape &sizes) {
                           for (auto [axis, size] : llvm::zip(sorted, added))
                             sizes.insert(sizes.begin() + axis, size);
                         })});
}

static mlir::Value convertScalar(mlir::OpBuilder &builder, mlir::Value value,
                                 mlir::Type to, bool isUnsigned) {
  mlir::Location location = value.getLoc();
  if (value.getType() != to && (value.getType().isIndex() || to.isIndex())) {
    if (to.isIndex())
      value = convertScalar(builder, value, builder.getI64Type(), isUnsigned);
    value = mlir::arith::IndexCastOp::create(
        builder, location, to.isIntOrIndex() ? to : builder.getI64Type(),
        value);
  }
  return mlir::convertScalarToDtype(builder, location, value, to, isUnsigned);
}

/// Fills a body whose last `outputs` arguments are the outputs' elements: each
/// result combines some inputs, and `accumulates` onto its own element.
static void fillScalarBody(StepBuilder &step, mlir::Block &body,
                           unsigned outputs, unsigned loops, bool accumulates,
                           bool isProduct) {
  Choices &choices = step.choices();
  mlir::Location location = step.graph.location;
  auto builder = builderAtEnd(step, &body);
  ValueList yielded;
  bool isUnsigned = choices.percent(policy.structured.unsignedCast);
  for (mlir::Value own : body.getArguments().take_back(outputs)) {
    mlir::Type type = own.getType();
    ValueList terms;
    for (mlir::Value input : body.getArguments().drop_back(outputs))
      if (!choices.percent(policy.structured.inputIsUnused))
        terms.push_back(input);
    if (loops > 0 && !isProduct &&
        choices.percent(policy.structured.readsIndex))
      terms.push_back(mlir::linalg::IndexOp::create(builder, location,
                                                    choices.below(loops)));
    if (terms.empty() ||
        (!isProduct && choices.percent(policy.structured.capturesValue))) {
      terms.push_back(step.operandOfType(2, type, {}));
      step.valueOf(terms.back());
    }
    if (!yielded.empty() && choices.percent(policy.structured.sharesResult))
      terms = {yielded.back()};
    if (choices.percent(policy.structured.termsShuffled))
      choices.shuffle(terms);

    mlir::Value value;
    for (mlir::Value term : terms) {
      term = convertScalar(builder, term, type,
                           isUnsigned !=
                               choices.percent(policy.structured.castsDiffer));
      value =
          !value ? term
          : isProduct && choices.percent(policy.structured.productMultiplies)
              ? combineValues(builder, "mul", value, term)
              : combineValues(
                    builder, drawCombiner(choices, type, /*isOrderless=*/false),
                    value, term);
    }
    if (llvm::isa<mlir::FloatType>(type) && !isProduct &&
        choices.percent(policy.structured.unaryOp))
      value = builder
                  .create(location,
                          builder.getStringAttr(choices.pick(
                              {"arith.negf", "math.absf", "math.exp",
                               "math.ceil", "math.sqrt"})),
                          value, type)
                  ->getResult(0);
    if (accumulates) {
      llvm::StringRef combiner =
          isProduct && terms.size() > 1 &&
                  choices.percent(policy.structured.productAdds)
              ? "add"
              : drawCombiner(
                    choices, type,
                    choices.percent(policy.structured.orderlessReduction));
      if (choices.percent(policy.structured.accumulatorIsSecond))
        std::swap(own, value);
      value = combineValues(builder, combiner, own, value);
    } else if (choices.percent(policy.structured.keepsOutput)) {
      value = own;
    }
    yielded.push_back(value);
  }
  mlir::linalg::YieldOp::create(builder, location, yielded);
}

static void buildLinalgMap(StepBuilder &step) {
  ValueList operands = {step.lead()};
  if (step.choices().percent(policy.structured.secondInput))
    operands = peersOf(step, 2);
  operands.push_back(
      destinationWithAxes(step, /*isOverwritten=*/true, [](Shape &) {}));
  fillScalarBody(step, addScalarBody(step, operands), 1, step.shape().size(),
                 /*accumulates=*/false, /*isProduct=*/false);
  emitIntoDestinations(step, operands, operands.back());
}

static void buildLinalgReduce(StepBuilder &step) {
  Shape axes = drawAxisOrder(step, step.shape().size());
  axes.resize(step.choices().between(1, std::ssize(axes)));
  llvm::sort(axes);
  step.set("dimensions", step.builder().getDenseI64ArrayAttr(axes));
  ValueList operands = {
      step.lead(),
      destinationWithAxes(step, /*isOverwritten=*/false, [&](Shape &sizes) {
        for (int64_t axis : llvm::reverse(axes))
          sizes.erase(sizes.begin() + axis);
      })};
  fillScalarBody(step, addScalarBody(step, operands), 1, 0,
                 /*accumulates=*/true, /*isProduct=*/false);
  emitIntoDestinations(step, operands, operands.back());
}

/// Puts in one axis what is no bare loop: a constant, a window, a reversal, a
/// quotient, a remainder, or a loop that the map has already.
static AffineMap withOddAxis(StepBuilder &step, AffineMap map,
                             llvm::ArrayRef<int64_t> sizes, bool isOutput) {
  Choices &choices = step.choices();
  AffineExpr odd =
      step.builder().getAffineConstantExpr(choices.pick({0, 0, 0, 1}));
  if (!sizes.empty() && !isOutput) {
    unsigned loop = choices.below(sizes.size());
    AffineExpr first = step.builder().getAffineDimExpr(loop);
    AffineExpr second =
        step.builder().getAffineDimExpr(choices.below(sizes.size()));
    odd = choices.pick({odd, odd, first * choices.between(1, 2) + second,
                        first + 1, sizes[loop] - 1 - first, first.floorDiv(2),
                        first % 2, first});
  }
  return map.insertResult(odd, choices.below(map.getNumResults() + 1));
}

static LoopNest drawFreeNest(StepBuilder &step, Shape &sizes) {
  Choices &choices = step.choices();
  sizes.assign(step.shape().begin(), step.shape().end());
  llvm::SmallVector<AffineExpr> ofLead(leadIdentityMap(step).getResults());
  bool isPartial =
      !sizes.empty() && choices.percent(policy.structured.leadAxisIsFixed);
  if (isPartial) {
    size_t axis = choices.below(sizes.size());
    sizes.erase(sizes.begin() + axis);
    ofLead.pop_back();
    ofLead.insert(ofLead.begin() + axis,
                  step.builder().getAffineConstantExpr(0));
  }
  if (oracle::sizeOf(sizes) < 32 &&
      choices.percent(policy.structured.furtherLoop))
    sizes.push_back(step.drawSize());
  unsigned loops = sizes.size();
  LoopNest nest{
      {AffineMap::get(loops, 0, ofLead, step.builder().getContext())}};
  for (unsigned count = choices.weighted(policy.structured.furtherInputs);
       count > 0; --count) {
    AffineMap map = drawProjection(step, loops);
    nest.maps.push_back(choices.percent(policy.structured.oddAxis)
                            ? withOddAxis(step, map, sizes, /*isOutput=*/false)
                            : map);
  }

  llvm::SmallVector<unsigned> written;
  bool reduces = choices.percent(policy.structured.reduces);
  for (unsigned loop = 0; loop < loops; ++loop) {
    bool isSummed = reduces && nest.maps[0].isFunctionOfDim(loop) &&
                    !choices.percent(policy.structured.loopIsKept);
    nest.iterators.push_back(isSummed ? IteratorType::reduction
                                      : IteratorType::parallel);
    if (!isSummed)
      written.push_back(loop);
  }
  nest.outputs = choices.percent(policy.structured.secondOutput) ? 2 : 1;
  for (unsigned output = 0; output < nest.outputs; ++output) {
    AffineMap map = AffineMap::getMultiDimMapWithTargets(
        loops, written, step.builder().getContext());
    if (choices.percent(policy.structured.permutedMap))
      map = shuffledMap(step, map);
    if (written.size() + 1 == step.shape().size() && isPartial &&
        loops == written.size() &&
        choices.percent(policy.structured.outputMapIsLeads))
      map = nest.maps[0];
    else if (choices.percent(policy.structured.oddOutputAxis))
      map = withOddAxis(step, map, sizes, /*isOutput=*/true);
    nest.maps.push_back(map);
  }
  return nest;
}

/// The named ops whose maps are fixed. The simplest come first.
static constexpr const char *fixedNestOps[] = {"dot",
                                               "mmt4d",
                                               "matvec",
                                               "vecmat",
                                               "conv_1d",
                                               "conv_2d",
                                               "batch_mmt4d",
                                               "batch_matvec",
                                               "batch_vecmat",
                                               "conv_3d",
                                               "conv_1d_nwc_wcf",
                                               "conv_1d_ncw_fcw",
                                               "pooling_nwc_sum",
                                               "pooling_ncw_sum",
                                               "pooling_nwc_max",
                                               "pooling_ncw_max",
                                               "pooling_nwc_min",
                                               "quantized_matmul",
                                               "pooling_nhwc_sum",
                                               "pooling_nchw_sum",
                                               "pooling_nhwc_max",
                                               "pooling_nchw_max",
                                               "pooling_nhwc_min",
                                               "conv_2d_nhwc_hwcf",
                                               "conv_2d_nhwc_fhwc",
                                               "conv_2d_nchw_fchw",
                                               "conv_2d_ngchw_fgchw",
                                               "conv_2d_ngchw_gfchw",
                                               "conv_2d_nhwgc_gfhwc",
                                               "quantized_batch_matmul",
                                               "depthwise_conv_1d_nwc_wc",
                                               "depthwise_conv_1d_ncw_cw",
                                               "pooling_nwc_max_unsigned",
                                               "pooling_nwc_min_unsigned",
                                               "depthwise_conv_1d_nwc_wcm",
                                               "pooling_nhwc_max_unsigned",
                                               "pooling_nhwc_min_unsigned",
                                               "depthwise_conv_2d_nhwc_hwc",
                                               "depthwise_conv_2d_nchw_chw",
                                               "depthwise_conv_2d_nhwc_hwcm",
                                               "pooling_ndhwc_sum",
                                               "pooling_ndhwc_max",
                                               "pooling_ndhwc_min",
                                               "conv_3d_ndhwc_dhwcf",
                                               "conv_3d_ncdhw_fcdhw",
                                               "depthwise_conv_3d_ndhwc_dhwc",
                                               "depthwise_conv_3d_ncdhw_cdhw",
                                               "depthwise_conv_3d_ndhwc_dhwcm",
                                               "conv_2d_nhwc_hwcf_q",
                                               "conv_2d_nhwc_fhwc_q",
                                               "conv_2d_nchw_fchw_q",
                                               "conv_2d_nhwgc_gfhwc_q",
                                               "conv_2d_ngchw_gfchw_q",
                                               "depthwise_conv_2d_nhwc_hwc_q",
                                               "depthwise_conv_2d_nhwc_hwcm_q",
                                               "conv_3d_ndhwc_dhwcf_q"};

/// The maps of a named op, or nearly: what a pass may take for one.
static LoopNest drawNamedNest(StepBuilder &step) {
  Choices &choices = step.choices();
  LoopNest nest;
  if (choices.percent(policy.structured.likeProduct)) {
    nest = productNest(step, choices.below(2));
  } else {
    std::string name =
        std::string("linalg.") +
        fixedNestOps[choices.below(1 + choices.below(std::size(fixedNestOps)))];
    nest = nestOfNamedOp(step, name, drawStrides(step, name));
  }
  unsigned loops = nest.maps[0].getNumDims();
  AffineMap &changed = nest.maps[choices.below(nest.maps.size())];
  if (choices.percent(policy.structured.nearlyNamed))
    changed = shuffledMap(step, changed);
  llvm::SmallVector<AffineExpr> read(nest.maps[0].getResults());
  for (AffineExpr &expression : read)
    if (auto sum = llvm::dyn_cast<mlir::AffineBinaryOpExpr>(expression);
        sum && choices.percent(policy.structured.otherWindow))
      expression =
          expression + choices.pick({sum.getLHS(), sum.getRHS(),
                                     step.builder().getAffineConstantExpr(1)});
  nest.maps[0] = AffineMap::get(loops, 0, read, step.builder().getContext());
  for (unsigned loop = 0; loop < loops; ++loop)
    nest.iterators.push_back(nest.maps.back().isFunctionOfDim(loop)
                                 ? IteratorType::parallel
                                 : IteratorType::reduction);
  return nest;
}

static void buildGeneric(StepBuilder &step) {
  Shape sizes;
  bool isLikeNamed = step.choices().percent(policy.structured.likeNamedOp);
  LoopNest nest = isLikeNamed ? drawNamedNest(step) : drawFreeNest(step, sizes);
  if (isLikeNamed)
    sizes = drawLoopSizes(step, nest.iterators.size());
  bool accumulates =
      llvm::is_contained(nest.iterators, IteratorType::reduction)
          ? !step.choices().percent(policy.structured.reductionOverwrites)
          : step.choices().percent(policy.structured.readsOutput);
  ValueList operands = drawStructuredOperands(
      step, nest,
      {step.type(), drawAccumulatorType(step), !accumulates,
       /*takesScalars=*/true, /*keepsSizes=*/!isLikeNamed},
      sizes);
  step.set("indexing_maps", step.builder().getAffineMapArrayAttr(nest.maps));
  step.set("iterator_types",
           step.builder().getArrayAttr(llvm::map_to_vector(
               nest.iterators, [&](IteratorType iterator) -> mlir::Attribute {
                 return step.builder().getAttr<mlir::linalg::IteratorTypeAttr>(
                     iterator);
               })));
  setInputsAndOutputs(step, operands.size() - nest.outputs, nest.outputs);
  fillScalarBody(step, addScalarBody(step, operands), nest.outputs,
                 sizes.size(), accumulates, isLikeNamed);
  emitIntoDestinations(step, operands,
                       llvm::ArrayRef(operands).take_back(nest.outputs));
}

void addLinalgRecipes(Recipes &recipes) {
  using namespace types;
  recipes.companions = {"linalg.index", "linalg.yield"};
  static constexpr TypeSet integers = i8 | i16 | i32 | i64;
  auto add = [&](llvm::ArrayRef<const char *> names,
                 void (*build)(StepBuilder &),
                 TypeSet set = i8 | i16 | i32 | i64 | arithFloat) -> Recipe & {
    Recipe &recipe = recipes.add({.name = std::string("linalg.") + names[0],
                                  .build = withStepBuilder(build),
                                  .usualTypes = set,
                                  .maxRank = 4,
                                  .slots = 3,
                                  .keepsRank = false,
                                  .takesUnranked = false});
    for (const char *name : names.drop_front())
      recipe.variants.push_back(std::string("linalg.") + name);
    return recipe;
  };
  auto unary = [](StepBuilder &step) { buildNamedLanewise(step, 1); };
  auto binary = [](StepBuilder &step) { buildNamedLanewise(step, 2); };
  add({"generic"}, buildGeneric).peers = 2;
  add({"map"}, buildLinalgMap).peers = 2;
  add({"reduce"}, buildLinalgReduce).minRank = 1;
  add({"elementwise"}, buildElementwiseKind).peers = 2;
  add({"copy"}, unary);
  add({"abs", "ceil", "erf", "exp", "floor", "log", "negf", "reciprocal",
       "round", "rsqrt", "sqrt", "square", "tanh"},
      unary, arithFloat);
  add({"add", "sub", "mul", "div", "max", "min"}, binary).peers = 2;
  add({"div_unsigned"}, binary, integers).peers = 2;
  add({"powf"}, binary, arithFloat).peers = 2;
  add({"select"}, [](StepBuilder &step) {
    buildNamedLanewise(step, 3);
  }).peers = 2;
  add({"matmul", "batch_matmul", "batch_reduce_matmul", "contract"},
      buildProduct)
      .minRank = 2;
  add(fixedNestOps, buildFixedNest).minRank = 1;
  Recipe &fill = add({"fill"}, buildFill);
  fill.containers |= containers::scalar;
  fill.resultContainers = containers::tensor;
  Recipe &random = add({"fill_rng_2d"}, buildRandomFill);
  random.minRank = random.maxRank = 2;
  Recipe &transpose = add({"transpose"}, buildLinalgTranspose);
  transpose.takesEmpty = true;
  transpose.minRank = 1; // Of rank 0, its maps come from stray memory.
  add({"broadcast"}, buildLinalgBroadcast).takesEmpty = true;
  Recipe &pack = add({"pack"}, buildPack);
  pack.minRank = 1;
  pack.inverse = "linalg.unpack";
  Recipe &unpack = add({"unpack"}, buildUnpack);
  unpack.minRank = 2;
  unpack.maxRank = 6;
  unpack.inverse = "linalg.pack";
}

} // namespace foldcheck::generators
