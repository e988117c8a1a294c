#include "Revision.h"

#include "../ir/Fragment.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/AsmState.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace foldcheck::harness {

SmallVector<Value> Original::leaves() const {
  func::FuncOp entry = entryOf(module);
  SmallVector<Value> found(entry.getArguments());
  entry.walk([&](Operation *op) {
    if (generators::isConstantLike(op) && op->getNumOperands() == 0)
      found.push_back(op->getResult(0));
  });
  llvm::erase_if(found, [&](Value leaf) {
    return !trace.valueOf(leaf) || trace.valueOf(leaf)->isAggregate();
  });
  return found;
}

static bool isRemovable(Operation *op) {
  return op->use_empty() && op->getNumResults() > 0 &&
         (!op->isRegistered() || wouldOpBeTriviallyDead(op));
}

Revision::Revision(const Original &original)
    : original(original),
      module(cast<ModuleOp>(original.module->clone(copies))) {
  module->walk([&](Operation *op) {
    if (isRemovable(op) && !(generators::isConstantLike(op) &&
                             isa<func::FuncOp>(op->getParentOp())))
      idle.insert(op);
  });
}

/// `value` in the storage of `old`, or null if `old` holds no value.
static Attribute storedLike(Attribute old, const Tensor &value, Type type) {
  if (isa_and_present<ArrayAttr>(old))
    return oracle::writeAttribute(value, type);
  if (!isa_and_present<ElementsAttr, IntegerAttr, FloatAttr>(old))
    return {};
  TypedAttr plain = oracle::makeAttribute(value, type);
  auto dense = dyn_cast<DenseElementsAttr>(plain);
  // A blob has a byte for each bool, and no splat form.
  if (!isa<DenseResourceElementsAttr>(old) || !dense || value.type().width == 1)
    return plain;
  SmallVector<char> bytes(dense.getRawData());
  for (int64_t index = 1; dense.isSplat() && index < dense.size(); ++index)
    llvm::append_range(bytes, dense.getRawData());
  return DenseResourceElementsAttr::get(
      dense.getType(), "blob",
      HeapAsmResourceBlob::allocateAndCopyWithAlign(bytes, alignof(uint64_t)));
}

void Revision::cutOut(ArrayRef<Operation *> ops) {
  harness::cutOut(ops, entry(), original.trace, copies);
}

Value Revision::addArgument(const Tensor &value, Type type) {
  func::FuncOp function = entry();
  unsigned number = function.getNumArguments();
  (void)function.insertArgument(number, type, {}, function.getLoc());
  function.setArgAttr(number, generators::pinAttributeName,
                      oracle::writeAttribute(value, type));
  return function.getArgument(number);
}

void Revision::setLeaf(Value leaf, const Tensor &value, Type type) {
  Value copy = copyOf(leaf);
  copy.setType(type);
  if (auto argument = dyn_cast<BlockArgument>(copy)) {
    entry().setArgAttr(argument.getArgNumber(), generators::pinAttributeName,
                       oracle::writeAttribute(value, type));
    return;
  }
  Operation *constant = copy.getDefiningOp();
  if (Attribute stored =
          storedLike(oracle::constantValueOf(constant), value, type))
    oracle::setConstantValue(constant, stored);
}

void Revision::setLeaf(Value leaf, const Tensor &value) {
  setLeaf(leaf, value,
          generators::withShape(leaf.getType(),
                                oracle::shapeIn(value, leaf.getType())));
}

void Revision::inferShapes() {
  generators::updateSignature(entry());
  generators::inferShapes(entry(), pinnedInputs(*module).value_or(Tensors()),
                          original.limits, /*trustsOps=*/true);
}

static bool usesValueOutOfScope(func::FuncOp function) {
  return function
      .walk([](Operation *op) {
        return llvm::all_of(
                   op->getOperands(),
                   [&](Value operand) {
                     return operand.getParentRegion()->findAncestorOpInRegion(
                                *op) != nullptr;
                   })
                   ? WalkResult::advance()
                   : WalkResult::interrupt();
      })
      .wasInterrupted();
}

OwnedCase Revision::finish() {
  func::FuncOp function = entry();
  // Its region could be erased below while it is still in use.
  if (usesValueOutOfScope(function))
    return nullptr;
  for (bool erased = true; std::exchange(erased, false);)
    function.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
      if (isRemovable(op) && !idle.contains(op)) {
        op->erase();
        erased = true;
      }
    });
  if (function.getBody().hasOneBlock())
    setResults(function, function.front().getTerminator()->getOperands());
  else
    function.setType(FunctionType::get(function.getContext(),
                                       function.front().getArgumentTypes(),
                                       function.getResultTypes()));
  BitVector unused(function.getNumArguments());
  for (BlockArgument argument : function.getArguments())
    unused[argument.getArgNumber()] = argument.use_empty();
  (void)function.eraseArguments(unused);
  return extractCase(function);
}

void propose(Candidates &candidates, const Original &original,
             std::function<bool(Revision &)> edit) {
  candidates.push_back([&original, edit = std::move(edit)]() -> OwnedCase {
    Revision revision(original);
    return edit(revision) ? revision.finish() : nullptr;
  });
}

} // namespace foldcheck::harness
