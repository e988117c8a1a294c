#include "Graph.h"

#include "Constants.h"
#include "Inputs.h"
#include "Policy.h"
#include "Repair.h"
#include "StepBuilder.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Interpreter.h>

#include "llvm/Support/SaveAndRestore.h"

namespace foldcheck::generators {

Choices choicesOf(uint32_t seed) {
  return seed == 0 ? Choices::fromTape({}) : Choices(seed);
}

ContainerSet containerOf(mlir::Type type) {
  if (type.isIntOrIndexOrFloat())
    return containers::scalar;
  if (llvm::isa<mlir::ComplexType>(type))
    return containers::complex;
  // A DataType stands for one quantized type among many.
  if (oracle::traitsOf(type).isQuantized)
    if (std::optional<DataType> element = DataType::of(type);
        !element || withElement(type, *element) != type)
      return containers::opaque;
  if (llvm::isa<mlir::TensorType>(type))
    return containers::tensor;
  if (llvm::isa<mlir::VectorType>(type))
    return containers::vector;
  if (oracle::memberTypesOf(type))
    return containers::aggregate;
  return oracle::holdsSizes(type) ? containers::shape : containers::opaque;
}

bool isStatic(mlir::Type type) {
  if (auto ranked = llvm::dyn_cast<mlir::RankedTensorType>(type))
    return mlir::ShapedType::isStaticShape(ranked.getShape());
  return !llvm::isa<mlir::UnrankedTensorType>(type);
}

mlir::Type withElement(mlir::Type type, DataType element) {
  if (oracle::holdsSizes(type))
    return type;
  mlir::Type scalar = element.get(type.getContext());
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped)
    return scalar;
  return shaped.getElementType() == scalar ? type : shaped.clone(scalar);
}

void Wants::narrow(const Wants &other) {
  if (allTypes & other.allTypes)
    allTypes &= other.allTypes;
  usualTypes = usualTypes & allTypes ? usualTypes & allTypes : allTypes;
  if (usualTypes & other.usualTypes)
    usualTypes &= other.usualTypes;
  if (containers & other.containers)
    containers &= other.containers;
  if (minRank <= other.maxRank && other.minRank <= maxRank) {
    minRank = std::max(minRank, other.minRank);
    maxRank = std::min(maxRank, other.maxRank);
  }
}

Graph::Graph(const Selection &selection, mlir::MLIRContext &context,
             Features features, llvm::ArrayRef<Step> steps)
    : selection(selection), features(features), steps(steps), builder(&context),
      location(builder.getUnknownLoc()),
      module(mlir::ModuleOp::create(location)), links(steps.size()),
      leadWants(steps.size()), resultWants(steps.size()),
      canAddArguments(!selection.constantsOnly), nodeOf(32),
      hasConstantsFirst(!steps.empty() &&
                        choicesOf(steps.front().typeSeed * 3)
                            .percent(policy.operands.constantsFirst)) {
  builder.setInsertionPointToEnd(module->getBody());
  function = mlir::func::FuncOp::create(builder, location, "f",
                                        builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());
}

void Graph::give(mlir::Type type, const Tensor &tensor) {
  GraphNode &leaf =
      addLeaf(type, *DataType::of(type), tensor.shape(), Source::Given, "");
  leaf.tensor = tensor;
  leaf.isDrawn = leaf.isFixed = true;
  given = leaf.value;
  scope.push_back(given);
  pool.add(tensor);
}

GraphNode &Graph::addLeaf(mlir::Type type, DataType element,
                          llvm::ArrayRef<int64_t> shape, Source source,
                          llvm::StringRef dialect) {
  GraphNode &leaf = nodes.emplace_back();
  leaf.value = standIns.addArgument(type, location);
  leaf.type = element;
  leaf.tensor = Tensor::splat(element, shape, {});
  leaf.source = source;
  leaf.isDrawn = false;
  // Loops are nested perfectly, and ops are invariant in them, only if their
  // constants stand outside.
  leaf.home = canAddArguments && hasConstantsFirst
                  ? &function.front()
                  : builder.getInsertionBlock();
  leaf.dialect = dialect;
  nodeOf[leaf.value] = &leaf;
  return leaf;
}

void Graph::addComputed(mlir::Value value, DataType element, Tensor tensor) {
  nodeOf[value] =
      &nodes.emplace_back(GraphNode{value, element, std::move(tensor)});
  scope.push_back(value);
}

bool Graph::evaluate(mlir::Operation *op) {
  constexpr oracle::Limits shortLoops = {.loopSteps = 2000};
  oracle::Outcome<oracle::Tensors> results = oracle::evaluateInPlace(
      op, [&](mlir::Value value) { return node(value).tensor; }, shortLoops);
  if (!results)
    return false;
  for (auto [value, tensor] : llvm::zip(op->getResults(), *results))
    if (GraphNode *result = nodeOf.lookup(value))
      result->tensor = std::move(tensor);
  return true;
}

void Graph::settle(mlir::Operation *op, const Emission &emission,
                   Choices &choices) {
  if (has(Feature::Undefined) || variants)
    evaluate(op);
  else
    evaluateAndRepair(*this, op, *emission.recipe, emission.fresh, choices);
}

bool Graph::evaluate(mlir::Block *block) {
  return llvm::all_of(*block, [&](mlir::Operation &op) {
    auto isSkipped = [](mlir::Operation *inner) {
      return oracle::reachesOutside(inner) ? mlir::WalkResult::interrupt()
                                           : mlir::WalkResult::advance();
    };
    return op.hasTrait<mlir::OpTrait::IsTerminator>() || isConstantLike(&op) ||
           op.walk(isSkipped).wasInterrupted() || evaluate(&op);
  });
}

/// Hands each step's demands back to the steps that feed it, so that a
/// producer is built in a type and rank that its consumer takes.
void Graph::planWants() {
  for (size_t index = steps.size(); index-- > 0;) {
    const SelectedOp &entry = selection.entries[steps[index].recipe];
    const Recipe &recipe = *entry.recipe;
    Wants inherited = resultWants[index];
    if (recipe.resultTypes)
      inherited.usualTypes = inherited.allTypes = types::all;
    if (recipe.resultContainers)
      inherited.containers = ~0U;
    if (!recipe.keepsRank)
      inherited = {inherited.usualTypes, inherited.allTypes,
                   inherited.containers};
    Wants wants{entry.usualTypes, entry.allTypes, recipe.containers,
                recipe.minRank, recipe.maxRank};
    wants.narrow(inherited);
    wants.narrow(leadWants[index]);
    leadWants[index] = wants;

    for (unsigned slot = 0; slot < recipe.slots; ++slot) {
      Slot link = steps[index].slots[slot];
      if (!link.isLink() || link.back > index)
        continue;
      Wants &earlier =
          (link.source == Source::Result ? resultWants
                                         : leadWants)[index - link.back];
      if (slot < recipe.peers)
        earlier.narrow(wants);
      else if (recipe.hasCondition && link.source == Source::Result)
        earlier.narrow({types::i1, types::i1, wants.containers});
    }
  }
}

void Graph::buildNextStep() {
  unsigned index = nextStep++;
  StepBuilder step(*this, index);
  selection.recipe(steps[index].recipe).build(step);
}

llvm::SmallVector<mlir::Value>
Graph::buildBody(unsigned owner, mlir::Block *block,
                 llvm::ArrayRef<mlir::Value> inputs, bool isIsolated) {
  isStraight = false;
  mlir::OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(block);
  llvm::SaveAndRestore outerScope(scope);
  llvm::SaveAndRestore outerRight(canAddArguments,
                                  canAddArguments && !isIsolated);
  if (isIsolated)
    scope.clear();
  llvm::append_range(scope, inputs);
  links[owner].results.assign(inputs.begin(), inputs.end());

  size_t firstInner = scope.size();
  while (nextStep < steps.size() && nextStep <= owner + steps[owner].nested &&
         !selection.recipe(steps[nextStep].recipe).isBranch)
    buildNextStep();

  llvm::SmallVector<mlir::Value> unused;
  for (mlir::Value value : llvm::drop_begin(scope, firstInner))
    if (value.use_empty() && !node(value).isLeaf() &&
        isStatic(value.getType()) &&
        (containerOf(value.getType()) & containers::builtin))
      unused.push_back(value);
  return unused;
}

void Graph::setResults(unsigned step, llvm::ArrayRef<mlir::Value> results) {
  for (; step < nextStep; ++step)
    links[step].results.assign(results.begin(), results.end());
}

llvm::SmallVector<mlir::Value> Graph::chooseResults(Choices &choices) {
  llvm::SmallVector<mlir::Value> results;
  for (mlir::Value value : scope) {
    if (node(value).isLeaf())
      continue;
    if (!value.use_empty()) {
      if (has(Feature::ExtraResults) &&
          choices.percent(policy.steps.extraResult))
        results.push_back(value);
      continue;
    }
    // Some rewrites wait for one of an op's results to be dead.
    mlir::Operation *op = value.getDefiningOp();
    bool mayDrop =
        op && !variants &&
        llvm::any_of(op->getResults(), [&](mlir::Value other) {
          return other != value &&
                 (!other.use_empty() || llvm::is_contained(results, other) ||
                  (value == op->getResult(0) &&
                   llvm::is_contained(scope, other)));
        });
    if (!mayDrop || !choices.percent(policy.steps.deadResult))
      results.push_back(value);
  }
  return results;
}

void Graph::materializeLeaves(const mlir::IRMapping &copies) {
  auto target = llvm::cast<mlir::func::FuncOp>(
      copies.lookupOrDefault(function.getOperation()));
  mlir::OpBuilder maker(builder.getContext());
  llvm::SmallVector<Tensor> pins;
  for (GraphNode &leaf : nodes) {
    if (!leaf.isLeaf() ||
        (leaf.value.use_empty() && leaf.source != Source::Given))
      continue;
    mlir::Type type = leaf.value.getType();
    mlir::Value value;
    if (leaf.source == Source::Argument || leaf.source == Source::Given) {
      value = target.front().addArgument(type, location);
      pins.push_back(leaf.tensor);
    } else {
      if (mlir::Block *home = copies.lookupOrDefault(leaf.home);
          maker.getInsertionBlock() != home)
        maker.setInsertionPointToStart(home);
      auto make = leaf.source == Source::Resource ? buildResourceConstant
                                                  : buildConstant;
      value = make(maker, location, leaf.tensor, type, leaf.dialect);
    }
    leaf.value.replaceUsesWithIf(value, [&](mlir::OpOperand &use) {
      return !copies.contains(use.getOwner());
    });
  }
  if (!pins.empty())
    target.setType(maker.getFunctionType(target.front().getArgumentTypes(),
                                         target.getResultTypes()));
  pinArguments(target, pins);
}

void Graph::assemble() {
  planWants();
  while (nextStep < steps.size())
    buildNextStep();

  Choices finishing = choicesOf(steps.back().attributeSeed * 3);
  auto exit =
      mlir::func::ReturnOp::create(builder, location, chooseResults(finishing));
  function.setType(builder.getFunctionType({}, exit.getOperandTypes()));
  if (has(Feature::Aimed) && isStraight) {
    Choices aiming = choicesOf(steps.back().valueSeed * 3);
    aim(*this, aiming);
  }
}

mlir::OwningOpRef<mlir::ModuleOp> Graph::build() {
  assemble();
  materializeLeaves({});
  return std::move(module);
}

mlir::OwningOpRef<mlir::ModuleOp> Graph::copyCase() {
  mlir::IRMapping copies;
  auto copy = llvm::cast<mlir::ModuleOp>(module.get()->clone(copies));
  materializeLeaves(copies);
  return copy;
}

void Graph::redrawValues(Choices &choices) {
  pool = {};
  // A repair may add a leaf.
  builder.setInsertionPointToEnd(&function.front());
  for (mlir::Operation &op : function.front()) {
    auto found = emissions.find(&op);
    if (found == emissions.end() || op.getNumOperands() == 0)
      continue;
    const Emission &emission = found->second;
    GraphNode &first = node(op.getOperand(0));
    for (GraphNode *leaf : emission.fresh) {
      if (leaf->isParameter || leaf->source == Source::Poison)
        continue;
      if (leaf->source != Source::Neutral)
        leaf->tensor = drawTensor({leaf->type, leaf->tensor.shape(),
                                   leaf->source == Source::Splat,
                                   has(Feature::OrdinaryValues), leaf->domain,
                                   leaf == &first ? nullptr : &first.tensor,
                                   &pool, has(Feature::Corners)},
                                  choices);
      pool.add(leaf->tensor);
    }
    settle(&op, emission, choices);
  }
  if (has(Feature::Aimed) && isStraight)
    aim(*this, choices);
}

} // namespace foldcheck::generators
