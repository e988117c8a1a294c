// Edits that bring in ops from another function.

#include "Edits.h"

#include "../Constants.h"
#include "../Graph.h"
#include "../Inputs.h"
#include "../Policy.h"

#include "llvm/ADT/SetVector.h"

namespace foldcheck::generators {

/// Generates `count` ops, of which the first is `recipe`, on a value of the
/// specimen, and copies them in before `position`. Gives their results.
static std::optional<llvm::SmallVector<mlir::Value>>
generateOn(Specimen &specimen, mlir::Value lead, mlir::Operation *position,
           const Selection &selection, unsigned recipe, unsigned count,
           Choices &choices) {
  SkeletonDrawer drawer(selection, choices);
  Skeleton steps = {drawer.drawStep(recipe)};
  steps[0].slots[0] = {Source::Given};
  drawer.grow(steps, count);
  Graph graph(selection, *lead.getContext(), Features::draw(choices), steps);
  graph.give(lead.getType(), *specimen.valueOf(lead));
  mlir::OwningOpRef<mlir::ModuleOp> fragment = graph.build();

  mlir::func::FuncOp function = graph.function;
  if (!function.getBody().hasOneBlock() || function.getArgument(0).use_empty())
    return std::nullopt;
  mlir::IRMapping mapping;
  mapping.map(function.getArgument(0), lead);
  for (mlir::BlockArgument argument : function.getArguments().drop_front())
    mapping.map(argument,
                specimen.addArgument(argument.getType(),
                                     *llvm::cantFail(readPin(
                                         function, argument.getArgNumber()))));
  // Callees and variables come along. A name that is taken fails to verify.
  mlir::OpBuilder builder(specimen.function);
  for (mlir::Operation &symbol : *fragment->getBody())
    if (&symbol != function)
      builder.clone(symbol);
  builder.setInsertionPoint(position);
  for (mlir::Operation &op : function.front().without_terminator())
    builder.clone(op, mapping);
  return llvm::map_to_vector(
      function.front().getTerminator()->getOperands(),
      [&](mlir::Value result) { return mapping.lookup(result); });
}

bool regenerateOp(Specimen &specimen, const Selection &selection,
                  Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  if (ops.empty())
    return false;
  mlir::Operation *op = choices.pick(ops);
  std::optional<unsigned> recipe =
      selection.indexOf(op->getName().getStringRef());
  if (!recipe || op->getNumOperands() == 0 || op->getNumRegions() > 0)
    return false;
  mlir::Value lead =
      op->getOperand(selection.recipe(*recipe).hasCondition ? 1 : 0);
  if (!specimen.valueOf(lead))
    return false;
  if (choices.percent(policy.mutations.regeneratesAsKin))
    recipe = choices.pick(selection.entries[*recipe].kin);
  auto results = generateOn(specimen, lead, op, selection, *recipe, 1, choices);
  if (!results || results->empty())
    return false;

  mlir::Operation *fresh = results->front().getDefiningOp();
  if (fresh && fresh->getName() == op->getName() &&
      fresh->getOperandTypes() == op->getOperandTypes()) {
    // Keep the data, so that only attributes and parameters change.
    for (mlir::OpOperand &use :
         op->getOpOperands().take_front(selection.recipe(*recipe).slots))
      fresh->setOperand(use.getOperandNumber(), use.get());
  }
  if (mlir::ValueRange(*results).getTypes() == op->getResultTypes()) {
    op->replaceAllUsesWith(*results);
    op->erase();
    return true;
  }
  if (!specimen.soleReturn())
    return false;
  specimen.addResults(*results);
  return true;
}

bool appendOps(Specimen &specimen, const Selection &selection,
               Choices &choices) {
  mlir::func::ReturnOp exit = specimen.soleReturn();
  if (!exit)
    return false;
  llvm::SmallVector<mlir::Value> values = specimen.valuesBefore(exit);
  if (values.empty())
    return false;
  mlir::Value lead = choices.percent(policy.mutations.appendsToAnyValue)
                         ? choices.pick(values)
                         : values.back();
  std::optional<DataType> type = DataType::of(lead.getType());
  if (!type)
    return false;

  mlir::Operation *producer = lead.getDefiningOp();
  std::optional<unsigned> near =
      producer && choices.percent(policy.mutations.appendsKin)
          ? selection.indexOf(producer->getName().getStringRef())
          : std::nullopt;
  llvm::SmallVector<unsigned> takers;
  for (auto [index, entry] : llvm::enumerate(selection.entries))
    if (type->isIn(entry.allTypes) &&
        (containerOf(lead.getType()) & entry.recipe->containers) &&
        (!near || llvm::is_contained(entry.kin, *near)))
      takers.push_back(index);
  if (takers.empty())
    return false;
  auto results =
      generateOn(specimen, lead, exit, selection, choices.pick(takers),
                 choices.between(1, 2), choices);
  if (results)
    specimen.addResults(*results);
  return results.has_value();
}

bool insertOp(Specimen &specimen, const Selection &selection,
              Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  if (ops.empty())
    return false;
  mlir::Operation *user = choices.pick(ops);
  std::optional<unsigned> near =
      selection.indexOf(choices.pick(ops)->getName().getStringRef());
  if (!near || user->getNumOperands() == 0)
    return false;
  mlir::OpOperand &use =
      user->getOpOperand(choices.below(user->getNumOperands()));
  if (!specimen.valueOf(use.get()) || oracle::parameterOf(use))
    return false;
  unsigned recipe = choices.pick(selection.entries[*near].kin);
  auto results =
      generateOn(specimen, use.get(), user, selection, recipe, 1, choices);
  if (!results || results->empty())
    return false;
  use.set(results->front());
  specimen.inferShapes();
  return true;
}

/// Whether the op means the same in another function.
static bool isPortable(mlir::Operation *op) {
  const Recipe *recipe = findRecipe(op->getName().getStringRef());
  return isConstantLike(op) ||
         (recipe && !recipe->hasBody && op->getNumResults() > 0 &&
          op->getNumOperands() > 0);
}

bool graftOps(Specimen &specimen, Specimen &donor, Choices &choices) {
  mlir::func::ReturnOp exit = specimen.soleReturn();
  llvm::SmallVector<mlir::Operation *> roots = donor.computingOps();
  llvm::erase_if(roots, [](mlir::Operation *op) { return !isPortable(op); });
  if (!exit || roots.empty())
    return false;

  llvm::SmallVector<mlir::Value> hosts = specimen.valuesBefore(exit);
  mlir::OpBuilder builder(exit);
  mlir::IRMapping mapping;
  int64_t budget = choices.between(1, 4);
  // Copies an op after its operands, which come from the specimen where their
  // types fit, and else from the donor.
  auto copy = [&](auto &self, mlir::Operation *op) -> bool {
    budget -= !isConstantLike(op);
    for (mlir::Value operand : op->getOperands()) {
      if (mapping.contains(operand))
        continue;
      mlir::Operation *producer = operand.getDefiningOp();
      bool isConstant = producer && isConstantLike(producer);
      auto fitting = llvm::filter_to_vector(hosts, [&](mlir::Value host) {
        return host.getType() == operand.getType();
      });
      if (!fitting.empty() &&
          choices.percent(isConstant ? policy.mutations.hostForConstant
                                     : policy.mutations.hostForOperand)) {
        mapping.map(operand, choices.pick(fitting));
      } else if (producer && isPortable(producer) &&
                 (isConstant || budget > 0)) {
        if (!self(self, producer))
          return false;
      } else if (const Tensor *value = donor.valueOf(operand)) {
        mapping.map(operand, specimen.addArgument(operand.getType(), *value));
      } else {
        return false;
      }
    }
    builder.clone(*op, mapping);
    return true;
  };
  mlir::Operation *root = choices.pick(roots);
  if (!copy(copy, root))
    return false;
  specimen.addResults(mapping.lookup(root)->getResults());
  return true;
}

} // namespace foldcheck::generators
