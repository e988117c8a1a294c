// Edits of which ops there are, and of how they are linked.

#include "../Bindings.h"
#include "../Selection.h"
#include "Edits.h"
#include "Rates.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldcheck::generators {

static mlir::Operation *pickOp(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  return ops.empty() ? nullptr : choices.pick(ops);
}

static bool giveName(mlir::Operation *op, llvm::StringRef name) {
  std::optional<mlir::RegisteredOperationName> registered =
      mlir::RegisteredOperationName::lookup(name, op->getContext());
  if (!oracle::isInterpreted(name) || op->getNumRegions() ||
      op->isRegistered() != registered.has_value())
    return false;
  mlir::OperationState state(op->getLoc(), name, op->getOperands(),
                             op->getResultTypes());
  for (mlir::NamedAttribute named : op->getAttrDictionary())
    if (!registered ||
        llvm::is_contained(registered->getAttributeNames(), named.getName()))
      state.attributes.push_back(named);
  op->replaceAllUsesWith(mlir::OpBuilder(op).create(state));
  op->erase();
  return true;
}

/// An op of the same dialect. Like names do like things, and are what a pattern
/// for several ops takes by mistake.
static llvm::StringRef drawSibling(llvm::StringRef name, Choices &choices) {
  static const std::vector<llvm::StringRef> known = oracle::interpretedOps();
  const Recipe *own = findRecipe(name);
  llvm::SmallVector<llvm::StringRef> siblings;
  for (llvm::StringRef other : known) {
    if (other == name || other.split('.').first != name.split('.').first)
      continue;
    if (const Recipe *recipe = findRecipe(other);
        !own || !recipe || recipe->slots == own->slots)
      siblings.push_back(other);
  }
  if (siblings.empty())
    return "";
  llvm::StringRef best = choices.pick(siblings);
  for (int rivals = choices.pick({0, 3, 12, 30}); rivals > 0; --rivals)
    if (llvm::StringRef rival = choices.pick(siblings);
        name.edit_distance(rival) < name.edit_distance(best))
      best = rival;
  return best;
}

bool renameOp(Specimen &specimen, Choices &choices) {
  mlir::Operation *op = pickOp(specimen, choices);
  if (!op)
    return false;
  llvm::StringRef from = op->getName().getStringRef(),
                  to = drawSibling(from, choices);
  if (!giveName(op, to))
    return false;
  if (!choices.percent(neighbourRates.renamesAlike))
    return true;
  // What turned "maxsi" into "maxui" turns "minsi" into "minui".
  llvm::StringRef newName = to;
  while (from.size() > 2 && to.size() > 2 && from.front() == to.front()) {
    from = from.drop_front();
    to = to.drop_front();
  }
  for (mlir::Operation *other : specimen.computingOps())
    if (llvm::StringRef name = other->getName().getStringRef();
        name != newName && name.consume_back(from))
      giveName(other, (name + to).str());
  return true;
}

static mlir::Value addFreeArgument(Specimen &specimen, mlir::Type type,
                                   Choices &choices) {
  return specimen.addArgument(type,
                              calmSplat(type, smallestShapeOf(type), choices));
}

static bool canBeArgument(mlir::Value value) {
  return oracle::storedTypeOf(value.getType()) &&
         !oracle::mustBeConstant(value);
}

bool reorderOperands(Specimen &specimen, Choices &choices) {
  mlir::Operation *op = pickOp(specimen, choices);
  if (!op || op->getNumOperands() == 0)
    return false;
  unsigned count = op->getNumOperands(), first = choices.below(count),
           second = choices.below(count);
  mlir::Value moved = op->getOperand(first);
  if (first != second) {
    if (moved == op->getOperand(second))
      return false;
    op->setOperand(first, op->getOperand(second));
    op->setOperand(second, moved);
  } else if (!op->hasTrait<mlir::OpTrait::VariadicOperands>() ||
             op->getNumRegions() || !canBeArgument(moved)) {
    return false;
  } else if (count > 1 && choices.below(3) == 0) {
    op->eraseOperand(first);
  } else {
    op->insertOperands(
        choices.below(count + 1),
        choices.below(2) ? moved
                         : addFreeArgument(specimen, moved.getType(), choices));
  }
  specimen.inferShapes();
  return true;
}

bool addUse(Specimen &specimen, Choices &choices) {
  mlir::func::ReturnOp exit = specimen.soleReturn();
  if (!exit)
    return false;
  llvm::SmallVector<mlir::Value> values = specimen.valuesBefore(exit);
  llvm::erase_if(values, [&](mlir::Value value) {
    return llvm::isa<mlir::BlockArgument>(value) || !canBeArgument(value) ||
           llvm::is_contained(exit.getOperands(), value);
  });
  if (values.empty())
    return false;
  specimen.addResults(choices.pick(values));
  return true;
}

bool redirectBranch(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::BlockOperand *> edges;
  specimen.function.walk([&](mlir::Operation *op) {
    llvm::append_range(edges, llvm::make_pointer_range(op->getBlockOperands()));
  });
  if (edges.empty())
    return false;
  mlir::BlockOperand *edge = choices.pick(edges);
  mlir::Block *old = edge->get();
  mlir::Block *target = choices.pick(llvm::to_vector(
      llvm::make_pointer_range(llvm::drop_begin(*old->getParent()))));
  auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(edge->getOwner());
  if (branch && target->getArgumentTypes() != old->getArgumentTypes()) {
    llvm::SmallVector<mlir::Value> handedOn;
    for (mlir::Type type : target->getArgumentTypes()) {
      llvm::SmallVector<mlir::Value> fitting = specimen.valuesBefore(branch);
      llvm::append_range(fitting, branch->getOperands());
      llvm::erase_if(
          fitting, [&](mlir::Value value) { return value.getType() != type; });
      if (fitting.empty())
        return false;
      handedOn.push_back(choices.pick(fitting));
    }
    branch.getSuccessorOperands(edge->getOperandNumber())
        .getMutableForwardedOperands()
        .assign(handedOn);
  }
  edge->set(target);
  return target != old;
}

bool duplicateOp(Specimen &specimen, Choices &choices) {
  mlir::Operation *op = pickOp(specimen, choices);
  if (!op || op->getNumResults() != 1 || !op->getResult(0).hasNUsesOrMore(2))
    return false;
  mlir::OpOperand *use = choices.pick(
      llvm::to_vector(llvm::make_pointer_range(op->getResult(0).getUses())));
  use->set(mlir::OpBuilder(op).clone(*op)->getResult(0));
  return true;
}

bool encloseOps(Specimen &specimen, const Selection &selection,
                Choices &choices) {
  llvm::SmallVector<const Recipe *> recipes;
  for (const SelectedOp &entry : selection.entries)
    if (entry.recipe->buildAround)
      recipes.push_back(entry.recipe);
  mlir::Operation *first = pickOp(specimen, choices);
  if (!first || recipes.empty())
    return false;
  llvm::SmallVector<mlir::Operation *> row = {first};
  while (row.back()->getNextNode() &&
         row.back()->getNextNode() != &first->getBlock()->back() &&
         choices.below(2))
    row.push_back(row.back()->getNextNode());
  auto isOutside = [&](mlir::OpOperand &use) {
    return !llvm::is_contained(
        row, first->getBlock()->findAncestorOpInBlock(*use.getOwner()));
  };
  llvm::SmallVector<mlir::Value> results;
  for (mlir::Operation *op : row)
    for (mlir::Value result : op->getResults())
      if (llvm::any_of(result.getUses(), isOutside))
        results.push_back(result);
  if (results.empty() || !llvm::all_of(results, canBeArgument))
    return false;

  mlir::OpBuilder builder(first);
  mlir::Operation *outer = choices.pick(recipes)->buildAround(
      builder, first->getLoc(), mlir::ValueRange(results).getTypes(),
      [&](mlir::Type type) {
        return addFreeArgument(specimen, type, choices);
      });
  for (auto [inner, result] : llvm::zip_equal(results, outer->getResults()))
    inner.replaceUsesWithIf(result, isOutside);
  mlir::Operation &end = outer->getRegion(0).front().back();
  for (mlir::Operation *op : row)
    op->moveBefore(&end);
  end.setOperands(results);
  return true;
}

} // namespace foldcheck::generators
