#include "Edits.h"

#include "../Bindings.h"
#include "../Constants.h"
#include "../Graph.h"
#include "../Policy.h"

namespace foldcheck::generators {

static std::optional<OperandDomain> domainOfUse(Specimen &specimen,
                                                mlir::OpOperand &use) {
  mlir::Value first = use.getOwner()->getOperand(0);
  const Tensor *known = specimen.valueOf(first);
  return domainOf(use, known ? Shape(known->shape())
                             : smallestShapeOf(first.getType()));
}

static void changeElements(Tensor &tensor, const ValueRequest &request,
                           Choices &choices) {
  if (choices.percent(policy.mutations.redrawsTensor) ||
      (request.domain && request.domain->isDistinct)) {
    tensor = drawTensor(request, choices);
    return;
  }
  for (int64_t changes = choices.between(1, 3); changes > 0; --changes) {
    auto position = static_cast<int64_t>(choices.below(tensor.storedSize()));
    Element element = {tensor[position].bits};
    switch (request.domain ? 0 : choices.below(4)) {
    case 0:
      element = drawElementAt(request, position, choices);
      break;
    case 1:
      element = nudge(tensor.type(), element, choices.pick({1, -1, 2, -2}));
      break;
    case 2:
      element.bits ^= uint64_t{1} << choices.below(tensor.type().width);
      break;
    default:
      element = drawRelated(tensor.type(), element, choices);
    }
    setStored(tensor, position, element);
  }
}

bool editValues(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Value> leaves(specimen.function.getArguments());
  specimen.function.walk([&](mlir::Operation *op) {
    if (isConstantLike(op) && op->getNumResults() == 1)
      leaves.push_back(op->getResult(0));
  });
  llvm::erase_if(leaves, [&](mlir::Value leaf) {
    const Tensor *tensor = specimen.valueOf(leaf);
    return !tensor || tensor->size() == 0 || (*tensor)[0].isPoison() ||
           leaf.use_empty();
  });
  if (leaves.empty())
    return false;

  mlir::Value leaf = choices.pick(leaves);
  Tensor tensor = *specimen.valueOf(leaf);
  ValueRequest request{.type = tensor.type(),
                       .shape = specimen.valueOf(leaf)->shape(),
                       .isSplat = tensor.isSplat(),
                       .pool = &specimen.pool};
  for (mlir::OpOperand &use : leaf.getUses())
    if (!request.domain)
      request.domain = domainOfUse(specimen, use);
  mlir::Operation *constant = leaf.getDefiningOp();
  // A pin of equal elements need not stay one, but a splat constant should.
  if (!constant && tensor.size() > 1 && tensor.size() <= 1024) {
    tensor.set(0, tensor[0]);
    request.isSplat = false;
  }
  changeElements(tensor, request, choices);

  if (!constant) {
    specimen.setPin(llvm::cast<mlir::BlockArgument>(leaf).getArgNumber(),
                    tensor);
    return true;
  }
  mlir::OpBuilder builder(constant);
  auto make = llvm::isa_and_present<mlir::DenseResourceElementsAttr>(
                  oracle::constantValueOf(constant))
                  ? buildResourceConstant
                  : buildConstant;
  leaf.replaceAllUsesWith(make(builder, constant->getLoc(), tensor,
                               leaf.getType(),
                               constant->getName().getDialectNamespace()));
  return true;
}

/// A data operand of known value. Parameters are left alone: MLIR's verifiers
/// crash on some kinds of constant there.
static mlir::OpOperand *pickDataOperand(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::OpOperand *> uses;
  specimen.function.walk([&](mlir::Operation *op) {
    if (llvm::isa<mlir::func::ReturnOp>(op))
      return;
    for (mlir::OpOperand &use : op->getOpOperands())
      if (specimen.anyValueOf(use.get()) && !oracle::parameterOf(use) &&
          !oracle::holdsSizes(use.get().getType()))
        uses.push_back(&use);
  });
  return uses.empty() ? nullptr : choices.pick(uses);
}

bool editOperandKind(Specimen &specimen, bool mayAddArguments,
                     Choices &choices) {
  mlir::OpOperand *use = pickDataOperand(specimen, choices);
  if (!use)
    return false;
  mlir::Type type = use->get().getType();
  Tensor tensor = *specimen.anyValueOf(use->get());
  auto source =
      static_cast<Source>(choices.weighted(policy.mutations.operandKind));
  if (source == Source::Argument || tensor.isAggregate()) {
    if (mayAddArguments)
      use->set(specimen.addArgument(type, tensor));
    return mayAddArguments;
  }

  if (source == Source::Splat && tensor.size() > 0)
    tensor = Tensor::splat(tensor.type(), tensor.shape(), tensor[0]);
  else if (source == Source::Neutral)
    tensor = Tensor::splat(tensor.type(), tensor.shape(),
                           drawNeutral(tensor.type(), choices));
  else if (source == Source::Poison)
    tensor = Tensor::splat(tensor.type(), tensor.shape(), Element::poison());
  mlir::Operation *user = use->getOwner();
  mlir::OpBuilder builder(user);
  auto make =
      source == Source::Resource ? buildResourceConstant : buildConstant;
  mlir::Value constant = make(builder, user->getLoc(), tensor, type,
                              user->getName().getDialectNamespace());
  if (!constant)
    return false;
  use->set(constant);
  // In other dialects the verifier lets a static peer stand beside a dynamic
  // one, but the parser does not.
  return isStatic(type) ||
         oracle::traitsOfDialect(user->getName().getDialectNamespace())
             .mixesShapes;
}

bool rewireOperand(Specimen &specimen, Choices &choices) {
  mlir::OpOperand *use = pickDataOperand(specimen, choices);
  if (!use)
    return false;
  llvm::SmallVector<mlir::Value> others =
      specimen.valuesBefore(use->getOwner());
  llvm::append_range(others, use->getOwner()->getOperands());
  llvm::erase_if(others, [&](mlir::Value other) {
    return other == use->get() || other.getType() != use->get().getType();
  });
  if (others.empty())
    return false;
  use->set(choices.pick(others));
  return true;
}

bool removeOp(Specimen &specimen, Choices &choices) {
  llvm::SmallVector<mlir::Operation *> ops = specimen.computingOps();
  if (ops.size() < 2)
    return false;
  mlir::Operation *op = choices.pick(ops);
  mlir::OpBuilder builder(op);
  for (mlir::Value result : op->getResults()) {
    auto operands = op->getOperands();
    auto same = llvm::find_if(operands, [&](mlir::Value operand) {
      return operand.getType() == result.getType();
    });
    const Tensor *value = specimen.valueOf(result);
    mlir::Value other;
    if (same != operands.end())
      other = *same;
    else if (value && isStatic(result.getType()))
      other = buildConstant(builder, op->getLoc(), *value, result.getType(),
                            op->getName().getDialectNamespace());
    if (!other)
      return false;
    result.replaceAllUsesWith(other);
  }
  op->erase();
  return true;
}

} // namespace foldcheck::generators
