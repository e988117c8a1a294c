#include "Shrink.h"

#include "../ir/Fragment.h"
#include "SizeRelations.h"
#include "Weights.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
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

static void setElements(Operation *constant, ElementsAttr elements) {
  StringRef name =
      isa<tosa::ConstOp, tosa::ConstShapeOp>(constant) ? "values" : "value";
  if (constant->isRegistered() || constant->hasAttr(name))
    return constant->setAttr(name, elements);
  NamedAttrList properties(
      cast<DictionaryAttr>(constant->getPropertiesAsAttribute()));
  properties.set(name, elements);
  (void)constant->setPropertiesFromAttribute(
      properties.getDictionary(constant->getContext()), nullptr);
}

static bool shrinkConstant(Operation *op, const SizeMap &sizes) {
  ElementsAttr elements = elementsOf(op);
  if (!elements)
    return true;
  if (auto shape = dyn_cast<tosa::ConstShapeOp>(op)) {
    elements = Builder(op).getIndexTensorAttr(llvm::map_to_vector(
        shape.getValues().getValues<int64_t>(), std::cref(sizes)));
  } else if (Type type = shrunkType(elements.getType(), sizes);
             type != elements.getType()) {
    elements = firstElementsOf(elements, cast<ShapedType>(type));
  }
  if (elements)
    setElements(op, elements);
  return static_cast<bool>(elements);
}

/// Constant indices must stay within the rows that are left.
static void wrapIndices(tosa::GatherOp gather) {
  auto constant = gather.getIndices().getDefiningOp<tosa::ConstOp>();
  auto indices =
      constant ? dyn_cast<DenseIntElementsAttr>(constant.getValues()) : nullptr;
  auto rows = dyn_cast<RankedTensorType>(gather.getValues().getType());
  if (!indices || !rows || rows.isDynamicDim(1))
    return;
  constant.setValuesAttr(
      indices.mapValues(indices.getElementType(), [&](const APInt &index) {
        return APInt(index.getBitWidth(), index.urem(rows.getDimSize(1)));
      }));
}

OwnedCase shrinkSlice(ModuleOp slice, SizeMap::Aim aim) {
  SizeMap sizes;
  forEachValueIn(entryOf(slice), [&](Value value) {
    if (auto shaped = dyn_cast<ShapedType>(value.getType());
        shaped && shaped.hasRank())
      sizes.add(shaped.getShape());
  });
  slice.walk([&](Operation *op) { addSizeRelations(op, sizes); });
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
  entry.walk(wrapIndices);
  return shrunk;
}

} // namespace foldcheck::harness
