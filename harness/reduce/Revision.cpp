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

Revision::Revision(const Original &original)
    : original(original),
      module(cast<ModuleOp>(original.module->clone(copies))) {}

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
          withShape(leaf.getType(), oracle::shapeIn(value, leaf.getType())));
}

Type withShape(Type type, ArrayRef<int64_t> shape) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return type;
  SmallVector<int64_t> sizes(shape);
  for (auto [size, old] :
       llvm::zip(llvm::reverse(sizes), llvm::reverse(shaped.getShape())))
    if (ShapedType::isDynamic(old))
      size = old;
  return shaped.clone(sizes);
}

/// Gives an elementwise op the shape of its shaped operands.
static void copyOperandShape(Operation *op) {
  auto types = op->getOperandTypes();
  auto shaped = llvm::find_if(types, llvm::IsaPred<ShapedType>);
  for (Value result : op->getResults()) {
    Type element = getElementTypeOrSelf(result.getType());
    result.setType(shaped == types.end()
                       ? element
                       : cast<ShapedType>(*shaped).clone(element));
  }
}

void Revision::inferShapes() {
  // With unranked results, the oracle works out the shapes.
  DenseMap<Value, Type> declared;
  for (Operation &op : entry().front()) {
    // No vector is unranked, so an op on vectors must follow by itself.
    if (const auto &fit = oracle::traitsOf(&op).fitToSizes;
        fit && llvm::any_of(op.getOperandTypes(), llvm::IsaPred<VectorType>))
      fit(&op);
    if (oracle::hasControlFlow(&op) || op.getNumOperands() == 0 ||
        oracle::traitsOf(&op).sizesAreDeclared)
      continue;
    if (op.hasTrait<OpTrait::Elementwise>() &&
        !oracle::traitsOfDialect(op.getName().getDialectNamespace())
             .mixesShapes &&
        !llvm::any_of(op.getOperands(), [&](Value operand) {
          return declared.contains(operand);
        })) {
      copyOperandShape(&op);
      continue;
    }
    for (Value result : op.getResults())
      if (auto tensor = dyn_cast<RankedTensorType>(result.getType())) {
        declared[result] = tensor;
        result.setType(UnrankedTensorType::get(tensor.getElementType()));
      }
  }
  if (declared.empty() || !entry().getBody().hasOneBlock()) {
    for (auto [value, type] : declared)
      value.setType(type);
    return;
  }
  setResults(entry(), entry().front().getTerminator()->getOperands());
  Trace trace = tracePinned(*module, original.limits);
  for (auto [value, type] : declared) {
    const Tensor *tensor = trace.valueOf(value);
    value.setType(tensor ? withShape(type, oracle::shapeIn(*tensor, type))
                         : type);
  }
}

static bool isRemovable(Operation *op) {
  return op->use_empty() && op->getNumResults() > 0 &&
         (!op->isRegistered() || wouldOpBeTriviallyDead(op));
}

OwnedCase Revision::finish() {
  func::FuncOp function = entry();
  for (bool erased = true; std::exchange(erased, false);)
    function.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
      if (isRemovable(op)) {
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

Tensor mapElements(const Tensor &tensor, oracle::ElementType type,
                   function_ref<oracle::Element(oracle::Element)> change) {
  if (tensor.isSplat())
    return Tensor::splat(type, tensor.shape(), change(tensor[0]));
  Tensor changed = Tensor::dense(type, tensor.shape());
  for (int64_t index = 0; index < tensor.size(); ++index)
    changed.set(index, change(tensor[index]));
  return changed;
}

} // namespace foldcheck::harness
