// Structured conditionals and loops.

#include <foldcheck/generators/Loops.h>
#include <foldcheck/generators/recipes/Places.h>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldcheck::generators {

static void endScfTest(mlir::OpBuilder &builder, mlir::Location location,
                       mlir::Value condition, mlir::ValueRange carried) {
  mlir::scf::ConditionOp::create(builder, location, condition, carried);
}

static constexpr FlowStyle scfStyle = {.yieldOp = "scf.yield",
                                       .endTest = endScfTest};

static void buildIndexSwitch(StepBuilder &step) {
  mlir::Value other = step.operandLikeLead(1 - step.slotOfLead(), step.type());
  tensorsOf(step, {step.lead(), other});
  mlir::Value selector = selectorOperand(step, DataType::index());
  llvm::SmallVector<Element, 3> cases =
      drawCases(step.valueOf(selector), step.choices());
  // The verifier keeps the cases in a DenseSet, which cannot hold these two.
  llvm::erase_if(cases, [](Element element) {
    return static_cast<int64_t>(element.bits) >= INT64_MAX - 1;
  });
  step.set("cases", step.builder().getDenseI64ArrayAttr(
                        llvm::map_to_vector(cases, [](Element element) {
                          return static_cast<int64_t>(element.bits);
                        })));
  llvm::SmallVector<mlir::Block *> arms;
  for (size_t arm = 0; arm <= cases.size(); ++arm)
    arms.push_back(&step.state.addRegion()->emplaceBlock());

  mlir::Block *busy = step.choices().pick(arms);
  mlir::Block *taken = arms[takenArm(cases, step.valueOf(selector)[0])];
  ValueList computed = fillBody(step, scfStyle, busy, step.lead()), outcome;
  if (computed.empty())
    computed.push_back(step.lead());
  for (mlir::Block *arm : arms) {
    mlir::OpBuilder::InsertionGuard guard(step.graph.builder);
    step.graph.builder.setInsertionPointToEnd(arm);
    ValueList yielded = computed;
    if (arm != busy)
      for (mlir::Value &value : yielded)
        value = value.getType() == other.getType()
                    ? step.choices().pick({other, other, step.lead()})
                    : constantLike(step, value);
    endWithYield(step, scfStyle, arm, yielded);
    if (arm == taken)
      outcome = yielded;
  }
  createRegionOp(step, selector, mlir::ValueRange(computed).getTypes(),
                 tensorsOf(step, outcome));
}

static void buildExecuteRegion(StepBuilder &step) {
  step.valueOf(step.lead());
  mlir::Region *region = step.state.addRegion();
  mlir::Block *block = &region->emplaceBlock();
  ValueList results = fillBody(step, scfStyle, block, step.lead());
  if (results.empty())
    results.push_back(step.lead());
  oracle::Tensors tensors = tensorsOf(step, results);
  if (step.mayAdd("cf.br") && step.choices().percent(policy.flow.secondBlock)) {
    mlir::OpBuilder builder(step.builder().getContext());
    builder.setInsertionPointToEnd(block);
    block = &region->emplaceBlock();
    mlir::cf::BranchOp::create(builder, step.graph.location, block, results);
    for (mlir::Value &result : results)
      result = block->addArgument(result.getType(), step.graph.location);
  }
  if (step.choices().percent(policy.flow.noInline))
    step.set("no_inline", step.builder().getUnitAttr());
  endWithYield(step, scfStyle, block, results);
  createRegionOp(step, {}, mlir::ValueRange(results).getTypes(), tensors);
}

static void buildFor(StepBuilder &step) {
  Choices &choices = step.choices();
  DataType type = step.type();
  if (!type.isIn(types::arithInteger & ~types::i1))
    type = DataType::index();
  bool isUnsigned = choices.percent(policy.flow.unsignedLoop);
  LoopRange range(type.width, isUnsigned);
  range.drawStep(choices);
  range.drawLower(choices);
  auto bound = [&](Wide value) {
    return step.fixedOperand(type.get(step.builder().getContext()),
                             Tensor::splat(type, {}, type.fromInteger(value)),
                             /*mayBeArgument=*/true);
  };

  unsigned trips = drawTrips(step, range.mostTrips());
  range.placeUpper(trips, choices);
  // The end may be what an earlier op has computed.
  mlir::Value computed = step.lead();
  if (const GraphNode &lead = step.graph.node(computed);
      computed.getDefiningOp() &&
      lead.value.getType() == type.get(step.builder().getContext()) &&
      lead.tensor[0].isKnown() && lead.tensor[0].bits < 16 &&
      choices.percent(policy.flow.endIsComputed)) {
    range.lower = 0;
    range.upper = lead.tensor[0].bits;
    range.step = choices.pick({1, 1, 2, 3, 4});
    trips = range.trips();
  } else {
    computed =
        type == DataType::index() && choices.percent(policy.flow.computedBound)
            ? computedIndex(step, static_cast<int64_t>(range.upper))
            : mlir::Value();
  }
  ValueList operands = {bound(range.lower),
                        computed ? computed : bound(range.upper),
                        bound(range.step)};

  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  size_t outerScope = step.graph.scope.size();
  if (choices.percent(policy.flow.bodySeesBounds))
    step.graph.scope.append(operands);
  LoopState loop =
      fillLoop(step, scfStyle, body, addArgumentLike(step, body, operands[0]),
               range.step, trips);
  step.graph.scope.erase(step.graph.scope.begin() + outerScope,
                         step.graph.scope.end());
  endWithYield(step, scfStyle, body, loop.next);
  if (loop.trips < trips) {
    range.placeUpper(loop.trips, choices);
    operands[1] = bound(range.upper);
  }
  operands.append(loop.initial);
  if (isUnsigned)
    step.set("unsignedCmp", step.builder().getUnitAttr());
  createRegionOp(step, operands, mlir::ValueRange(loop.initial).getTypes(),
                 loop.last);
}

using NewArgument = llvm::function_ref<mlir::Value(mlir::Type)>;

static void yieldArguments(mlir::Block &block, mlir::TypeRange types,
                           NewArgument newArgument) {
  auto builder = mlir::OpBuilder::atBlockEnd(&block);
  mlir::scf::YieldOp::create(builder, block.getParentOp()->getLoc(),
                             llvm::map_to_vector(types, newArgument));
}

static mlir::Operation *buildIfAround(mlir::OpBuilder &builder,
                                      mlir::Location location,
                                      mlir::TypeRange results,
                                      NewArgument newArgument) {
  auto branch = mlir::scf::IfOp::create(builder, location, results,
                                        newArgument(builder.getI1Type()),
                                        /*withElseRegion=*/true);
  yieldArguments(*branch.thenBlock(), results, newArgument);
  yieldArguments(*branch.elseBlock(), results, newArgument);
  return branch;
}

static mlir::Operation *buildForAround(mlir::OpBuilder &builder,
                                       mlir::Location location,
                                       mlir::TypeRange results,
                                       NewArgument newArgument) {
  auto index = [&](int64_t value) -> mlir::Value {
    return mlir::arith::ConstantIndexOp::create(builder, location, value);
  };
  mlir::Value lower = index(0), upper = index(2), step = index(1);
  auto loop =
      mlir::scf::ForOp::create(builder, location, lower, upper, step,
                               llvm::map_to_vector(results, newArgument));
  yieldArguments(*loop.getBody(), results, newArgument);
  return loop;
}

/// The steps go into the region that tests, which hands any of its values on.
/// As in buildWhile, a row of flags counts the trips.
static void buildBusyTest(StepBuilder &step) {
  Graph &graph = step.graph;
  Choices &choices = step.choices();
  mlir::Block *test = &step.state.addRegion()->emplaceBlock();
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  ValueList initial = {step.lead()};
  if (choices.percent(policy.flow.carriesTwo))
    initial.push_back(step.operandLikeLead(1, step.type()));
  size_t data = initial.size();
  unsigned trips = drawTrips(step, 3);
  for (unsigned flag = 0; flag < std::max(trips, 1U); ++flag)
    initial.push_back(truthConstant(step, scfStyle, flag < trips));
  ValueList arguments = llvm::map_to_vector(initial, [&](mlir::Value value) {
    return addArgumentLike(step, test, value);
  });
  mlir::Value condition = arguments[data];
  auto inputs = ValueList(llvm::ArrayRef(arguments).take_front(data));
  graph.scope.push_back(condition);
  ValueList handed = fillBody(step, scfStyle, test, inputs);
  graph.scope.pop_back();
  do
    handed.push_back(
        choices.pick({inputs.front(), inputs.back(), step.lead(), condition,
                      handed.empty() ? inputs[0] : handed[0]}));
  while (handed.size() < 4 && choices.percent(policy.flow.handsOnMore));
  choices.shuffle(handed);
  size_t results = handed.size();
  handed.append(arguments.begin() + data + 1, arguments.end());
  auto builder = builderAtEnd(step, test);
  endScfTest(builder, graph.location, condition, handed);

  for (mlir::Value value : handed)
    body->addArgument(value.getType(), graph.location);
  ValueList next;
  for (mlir::Value start : llvm::ArrayRef(initial).take_front(data)) {
    ValueList alike;
    for (mlir::Value argument : body->getArguments().take_front(results))
      if (argument.getType() == start.getType() && isStatic(start.getType()))
        alike.append(3, argument);
    alike.push_back(start);
    next.push_back(choices.pick(alike));
  }
  llvm::append_range(next, body->getArguments().drop_front(results));
  next.push_back(truthConstant(step, scfStyle, false));
  endWithYield(step, scfStyle, body, next);
  createDefinedLoop(
      step, initial, handed, [&](mlir::Operation *, Wide mostTrips) {
        if (mostTrips < trips)
          graph.node(initial[data + mostTrips]).tensor.set(0, {0});
      });
}

/// Lower bounds, steps and counters for a few axes.
static llvm::SmallVector<LoopRange, 2> drawParallelAxes(StepBuilder &step,
                                                        mlir::Block *body,
                                                        size_t count,
                                                        ValueList &inputs) {
  llvm::SmallVector<LoopRange, 2> axes(count,
                                       LoopRange(64, /*isUnsigned=*/false));
  for (LoopRange &axis : axes) {
    if (step.choices().percent(policy.flow.anyParallelBounds)) {
      axis.drawStep(step.choices());
      axis.drawLower(step.choices());
    }
    inputs.push_back(addArgumentLike(
        step, body, indexConstant(step, static_cast<int64_t>(axis.lower))));
  }
  return axes;
}

static void buildParallel(StepBuilder &step) {
  Graph &graph = step.graph;
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  ValueList inputs = {step.lead()}, initial;
  step.valueOf(step.lead());
  auto axes =
      drawParallelAxes(step, body, step.choices().pick({1, 2, 2, 3}), inputs);
  ValueList reduced = fillBody(step, scfStyle, body, inputs);
  llvm::erase_if(reduced, [&](mlir::Value value) {
    return !graph.node(value).type.isIn(types::arithAnyInteger |
                                        types::arithFloat);
  });
  if (reduced.empty())
    reduced = {step.choices().pick(inputs)};
  auto builder = builderAtEnd(step, body);
  auto reduce = mlir::scf::ReduceOp::create(builder, graph.location, reduced);
  for (auto [value, region] : llvm::zip(reduced, reduce.getReductions())) {
    initial.push_back(value.getType() == step.lead().getType()
                          ? step.lead()
                          : constantLike(step, value));
    builder.setInsertionPointToEnd(&region.front());
    llvm::StringRef combiner = drawCombiner(
        step.choices(), value.getType(),
        step.choices().percent(policy.structured.orderlessReduction));
    mlir::scf::ReduceReturnOp::create(builder, graph.location,
                                      combineValues(builder, combiner,
                                                    region.getArgument(0),
                                                    region.getArgument(1)));
  }
  bool hasComputedEnds = step.choices().percent(policy.flow.computedBound);
  auto rank = static_cast<int32_t>(axes.size());
  step.set("operandSegmentSizes",
           builder.getDenseI32ArrayAttr(
               {rank, rank, rank, static_cast<int32_t>(initial.size())}));
  createDefinedLoop(
      step, {}, initial, [&](mlir::Operation *op, Wide mostTrips) {
        for (LoopRange &axis : axes)
          axis.placeUpper(drawTrips(step, mostTrips), step.choices());
        ValueList operands;
        for (Wide LoopRange::*bound :
             {&LoopRange::lower, &LoopRange::upper, &LoopRange::step})
          for (const LoopRange &axis : axes)
            operands.push_back(
                indexConstant(step, static_cast<int64_t>(axis.*bound),
                              /*mayBeArgument=*/bound == &LoopRange::upper));
        mlir::OpBuilder::InsertionGuard guard(graph.builder);
        graph.builder.setInsertionPoint(op);
        if (hasComputedEnds)
          for (auto [number, axis] : llvm::enumerate(axes))
            if (mlir::Value end =
                    computedIndex(step, static_cast<int64_t>(axis.upper)))
              operands[axes.size() + number] = end;
        operands.append(initial);
        op->setOperands(operands);
      });
}

/// Each thread writes one tile of the lead, whose corner its counters name.
static void buildForall(StepBuilder &step) {
  Graph &graph = step.graph;
  Choices &choices = step.choices();
  mlir::Builder &builder = step.builder();
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  Shape tile(step.shape()), lower;
  ValueList counters;
  for (int64_t axis = 0, count = choices.between(
                             1, std::min<int64_t>(std::ssize(tile), 3));
       axis < count; ++axis) {
    tile[axis] = choices.between(1, std::min<int64_t>(tile[axis], 2));
    lower.push_back(choices.percent(policy.flow.threadsStartLater)
                        ? choices.between(0, step.shape()[axis] - tile[axis])
                        : 0);
    counters.push_back(
        addArgumentLike(step, body, indexConstant(step, lower.back())));
  }
  ValueList shared = {step.lead()};
  if (choices.percent(policy.flow.carriesTwo))
    shared.push_back(step.operandLikeLead(1, step.type()));
  ValueList targets = llvm::map_to_vector(shared, [&](mlir::Value value) {
    return addArgumentLike(step, body, value);
  });
  auto asResults = [&](llvm::ArrayRef<int64_t> numbers) {
    return mlir::getAsIndexOpFoldResult(builder.getContext(), numbers);
  };
  auto offsets = asResults(Shape(tile.size(), 0)), sizes = asResults(tile),
       strides = asResults(Shape(tile.size(), 1));
  llvm::copy(counters, offsets.begin());

  auto inside = builderAtEnd(step, body);
  mlir::Value piece;
  if (step.mayAdd("tensor.extract_slice")) {
    piece = mlir::tensor::ExtractSliceOp::create(
        inside, graph.location,
        choices.pick({targets.front(), targets.back(), step.lead()}), offsets,
        sizes, strides);
    graph.addComputed(piece, step.type(), Tensor::splat(step.type(), tile, {}));
    graph.scope.pop_back();
    graph.evaluate(piece.getDefiningOp());
  } else {
    piece = step.operandOfType(1, step.tensorType(step.type(), tile), tile);
    step.valueOf(piece);
  }
  ValueList inputs = {piece};
  inputs.append(counters);
  mlir::Value changed = piece;
  for (mlir::Value value : fillBody(step, scfStyle, body, inputs))
    if (value.getType() == piece.getType())
      changed = value;
  inside.setInsertionPointToEnd(body);
  inside.setInsertionPointToStart(
      mlir::scf::InParallelOp::create(inside, graph.location).getBody());
  for (mlir::Value target : targets)
    if (!choices.percent(policy.flow.sharedIsUnwritten))
      mlir::tensor::ParallelInsertSliceOp::create(
          inside, graph.location, std::exchange(changed, piece), target,
          offsets, sizes, strides);

  createDefinedLoop(step, {}, shared, [&](mlir::Operation *op, Wide mostTrips) {
    Shape upper, steps;
    for (auto [start, size, whole] : llvm::zip(lower, tile, step.shape())) {
      steps.push_back(size + choices.percent(policy.flow.threadsSkip));
      LoopRange range(64, /*isUnsigned=*/false);
      range.lower = start;
      range.step = steps.back();
      Wide room = (whole - size - start) / range.step + 1;
      range.placeUpper(
          std::min<Wide>(choices.percent(policy.flow.threadsCoverAxis)
                             ? room
                             : drawTrips(step, room),
                         mostTrips),
          choices);
      upper.push_back(static_cast<int64_t>(std::max<Wide>(range.upper, -8)));
    }
    ValueList operands;
    llvm::SmallVector<int32_t> counts;
    for (auto [name, bounds] : {std::pair("staticLowerBound", lower),
                                {"staticUpperBound", upper},
                                {"staticStep", steps}}) {
      counts.push_back(0);
      for (int64_t &bound : bounds)
        if (choices.percent(policy.flow.threadBoundIsValue)) {
          operands.push_back(indexConstant(
              step, std::exchange(bound, mlir::ShapedType::kDynamic)));
          ++counts.back();
        }
      op->setAttr(name, builder.getDenseI64ArrayAttr(bounds));
    }
    operands.append(shared);
    counts.push_back(static_cast<int32_t>(shared.size()));
    op->setOperands(operands);
    op->setAttr("operandSegmentSizes", builder.getDenseI32ArrayAttr(counts));
  });
}

void addScfRecipes(Recipes &recipes) {
  recipes.companions = {"scf.condition",
                        "scf.yield",
                        "scf.reduce",
                        "scf.reduce.return",
                        "scf.forall.in_parallel",
                        "tensor.parallel_insert_slice"};
  Recipe &branch = recipes.add(conditionalRecipe(
      "scf.if", [](StepBuilder &step) { buildConditional(step, scfStyle); }));
  branch.buildAround = buildIfAround;
  Recipe &loop = recipes.add(loopRecipe("scf.for", buildFor));
  loop.buildAround = buildForAround;
  loop.countsUnsigned = [](mlir::Operation *op) {
    return llvm::cast<mlir::scf::ForOp>(op).getUnsignedCmp();
  };
  recipes.add(loopRecipe("scf.while", [](StepBuilder &step) {
    if (step.choices().percent(policy.flow.busyTest))
      buildBusyTest(step);
    else
      buildWhile(step, scfStyle);
  }));
  recipes.add(flowRecipe("scf.parallel", buildParallel)).widerTypes =
      types::arithAnyInteger;
  Recipe &forall = recipes.add(loopRecipe("scf.forall", buildForall));
  forall.containers = containers::tensor;
  forall.minRank = 1;
  forall.takesUnranked = forall.takesEmpty = false;
  recipes.add(flowRecipe("scf.execute_region", buildExecuteRegion));
  recipes.add(switchRecipe("scf.index_switch", buildIndexSwitch));
}

} // namespace foldcheck::generators
