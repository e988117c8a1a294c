#include "Shrink.h"

#include "../ir/Fragment.h"
#include "Weights.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace foldcheck::harness {

static void forEachValueIn(func::FuncOp function,
                           function_ref<void(Value)> visit) {
  function->walk([&](Block *block) {
    llvm::for_each(block->getArguments(), visit);
    for (Operation &op : *block)
      llvm::for_each(op.getResults(), visit);
  });
}

static Type shrunkType(Type type, const SizeMap &sizes) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return type;
  return shaped.clone(llvm::map_to_vector(shaped.getShape(), std::cref(sizes)));
}

/// The first elements, in the same kind of storage; or null.
static ElementsAttr firstElementsOf(ElementsAttr elements, ShapedType type) {
  int64_t count = type.getNumElements();
  if (count == 0)
    return {};
  auto firstBytesOf = [&](ArrayRef<char> bytes) {
    return bytes.take_front(bytes.size() / elements.getNumElements() * count);
  };
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements))
    return DenseResourceElementsAttr::get(
        type, "blob",
        HeapAsmResourceBlob::allocateAndCopyWithAlign(
            firstBytesOf(resource.getData()), alignof(uint64_t)));
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(elements);
  if (!dense)
    return {};
  if (dense.isSplat())
    return dense.resizeSplat(type);
  // Bools are packed.
  if (type.getElementType().isInteger(1))
    return DenseElementsAttr::get(
        type, SmallVector<bool>(dense.value_begin<bool>(),
                                dense.value_begin<bool>() + count));
  return DenseElementsAttr::getFromRawBuffer(type,
                                             firstBytesOf(dense.getRawData()));
}

static bool shrinkConstant(Operation *op, const SizeMap &sizes) {
  ElementsAttr elements = elementsOf(op);
  if (!elements)
    return true;
  if (oracle::holdsSizes(op->getResult(0).getType())) {
    elements = Builder(op).getIndexTensorAttr(
        llvm::map_to_vector(elements.getValues<int64_t>(), std::cref(sizes)));
  } else if (Type type = shrunkType(elements.getType(), sizes);
             type != elements.getType()) {
    elements = firstElementsOf(elements, cast<ShapedType>(type));
  }
  if (elements)
    oracle::setConstantValue(op, elements);
  return static_cast<bool>(elements);
}

OwnedCase shrinkSlice(ModuleOp slice, SizeMap::Aim aim) {
  SizeMap sizes;
  forEachValueIn(entryOf(slice), [&](Value value) {
    if (auto shaped = dyn_cast<ShapedType>(value.getType());
        shaped && shaped.hasRank())
      sizes.add(shaped.getShape());
  });
  slice.walk([&](Operation *op) {
    if (const auto &relate = oracle::traitsOf(op).relateSizes)
      relate(op, sizes);
  });
  if (!sizes.solve(aim))
    return nullptr;

  OwnedCase shrunk = slice.clone();
  func::FuncOp entry = entryOf(*shrunk);
  forEachValueIn(entry, [&](Value value) {
    value.setType(shrunkType(value.getType(), sizes));
  });
  setResults(entry, entry.front().getTerminator()->getOperands());
  bool hasEveryConstant = true;
  entry.walk(
      [&](Operation *op) { hasEveryConstant &= shrinkConstant(op, sizes); });
  if (!hasEveryConstant || findInvalidity(*shrunk))
    return nullptr;
  entry.walk([](Operation *op) {
    if (const auto &fit = oracle::traitsOf(op).fitToSizes)
      fit(op);
  });
  return shrunk;
}

} // namespace foldcheck::harness
