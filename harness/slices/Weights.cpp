#include "Weights.h"

#include "../ir/Fragment.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;

namespace foldcheck::harness {

ElementsAttr elementsOf(Operation *op) {
  return dyn_cast_if_present<ElementsAttr>(oracle::constantValueOf(op));
}

static bool isElided(Operation *op) {
  auto resource =
      dyn_cast_if_present<DenseResourceElementsAttr>(elementsOf(op));
  return resource && !resource.getRawHandle().getBlob();
}

/// Whether an op around it keeps the function's arguments out of its reach.
static bool isWalledOff(Operation *op, func::FuncOp function) {
  return op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() != function;
}

unsigned passElidedWeights(ModuleOp module) {
  func::FuncOp function = entryOf(module);
  SmallVector<Operation *> weights;
  function.walk([&](Operation *op) {
    if (isElided(op) && !isWalledOff(op, function))
      weights.push_back(op);
  });
  // A recursive call would lack the new arguments.
  auto findRecursion = [&](func::CallOp call) {
    return call.getCallee() == function.getSymName() ? WalkResult::interrupt()
                                                     : WalkResult::advance();
  };
  if (weights.empty() || module.walk(findRecursion).wasInterrupted())
    return 0;
  cutOut(weights, function);
  return weights.size();
}

int64_t elementsToLoad(ModuleOp module) {
  uint64_t total = 0;
  auto add = [&](Type type) {
    uint64_t size = 1;
    if (auto shaped = dyn_cast<ShapedType>(type); shaped && shaped.hasRank())
      for (int64_t extent : shaped.getShape())
        size = llvm::SaturatingMultiply<uint64_t>(size,
                                                  std::max<int64_t>(extent, 1));
    total = llvm::SaturatingAdd(total, size);
  };
  func::FuncOp entry = entryOf(module);
  for (auto [index, type] : llvm::enumerate(entry.getArgumentTypes()))
    if (!entry.getArgAttr(index, generators::pinAttributeName))
      add(type);
  module.walk([&](Operation *op) {
    if (ElementsAttr elements = elementsOf(op);
        elements && !isa<SplatElementsAttr>(elements))
      add(elements.getType());
  });
  return static_cast<int64_t>(std::min<uint64_t>(total, INT64_MAX));
}

} // namespace foldcheck::harness
