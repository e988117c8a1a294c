// What the recipes share that name places in tensors and vectors.
//
// Most patterns on such ops match two that name the same place, or nearly. So
// an op often echoes an earlier one, and indices are taken from the scope.

#ifndef FOLDCHECK_GENERATORS_RECIPES_PLACES_H
#define FOLDCHECK_GENERATORS_RECIPES_PLACES_H

#include "ControlFlow.h"

#include "mlir/IR/OpDefinition.h"

namespace foldcheck::generators {

/// An op on any of arith's types, whose result is in `container` too.
Recipe placeRecipe(llvm::StringRef name, void (*build)(StepBuilder &),
                   ContainerSet container, unsigned peers = 1);

inline bool isOptional(StepBuilder &step) {
  return step.choices().percent(policy.places.optionalPart);
}
inline bool isRare(StepBuilder &step) {
  return step.choices().percent(policy.places.rarePart);
}
/// Whether to start at the origin, with unit strides and no mask. Long patterns
/// want that of every op, so it is mostly settled for a whole case.
bool isPlain(StepBuilder &step);
inline bool isTensor(mlir::Value value) {
  return llvm::isa<mlir::TensorType>(value.getType());
}

/// The ops behind the latest values in scope, latest first. A predicated op
/// follows the one around it.
llvm::SmallVector<mlir::Operation *> recentOps(StepBuilder &step);

/// The latest op of a kind, if this one is to repeat it.
template <typename Op>
Op echoedOp(StepBuilder &step) {
  if (step.coincides())
    for (mlir::Operation *op : recentOps(step))
      if (auto found = llvm::dyn_cast<Op>(op))
        return found;
  return {};
}

/// Makes an op before the step's own, for one of its operands.
mlir::Value addHelper(StepBuilder &step, llvm::StringRef name,
                      mlir::ValueRange operands, mlir::Type type,
                      llvm::ArrayRef<int64_t> shape,
                      llvm::ArrayRef<mlir::NamedAttribute> attributes = {});

/// A constant or an argument that holds these values.
mlir::Value fixedIntegers(StepBuilder &step, mlir::Type type,
                          llvm::ArrayRef<int64_t> shape,
                          llvm::ArrayRef<int64_t> values);
/// An index of that value, which may be one that is in scope.
mlir::Value indexHolding(StepBuilder &step, int64_t value);
/// That index as the result of an op, if the options allow one: a sum, a
/// product, a minimum or a maximum. Otherwise null.
mlir::Value computedIndex(StepBuilder &step, int64_t value);
/// As indexHolding, or the size of one of the lead's axes.
mlir::Value sizeHolding(StepBuilder &step, int64_t value);

/// An entry of a list that mixes numbers and operands.
struct Index {
  int64_t value;
  mlir::Value operand;
};
using Indices = llvm::SmallVector<Index, 4>;

Index indexOf(StepBuilder &step, int64_t value, bool isDynamic);
Indices indicesOf(StepBuilder &step, llvm::ArrayRef<mlir::OpFoldResult> list);
Shape valuesOf(llvm::ArrayRef<Index> indices);
/// The same, with the mark of a dynamic entry for each operand.
Shape writtenOf(llvm::ArrayRef<Index> indices);
/// Sets the list's attribute, appends its operands, and gives their number.
int32_t setIndices(StepBuilder &step, llvm::StringRef name,
                   llvm::ArrayRef<Index> indices, ValueList &operands);
void setSegments(StepBuilder &step, llvm::ArrayRef<int32_t> sizes);

/// From 0 to `most`.
int64_t drawOffset(StepBuilder &step, int64_t most);
/// From 1 to `whole`, unless that is 0.
int64_t drawLength(StepBuilder &step, int64_t whole);
/// A tiny shape of a rank that the result's user takes.
Shape drawTinyShape(StepBuilder &step);
/// Up to `most` sizes, and at least one, with that product.
Shape drawFactors(StepBuilder &step, int64_t product, unsigned most);
/// Another shape for the lead's elements.
Shape drawReshaped(StepBuilder &step);
/// A shape whose last axes can hold the lead.
Shape drawLarger(StepBuilder &step);

// These have the lead's element type.

/// The lead; or in place of a fresh one, a tensor without content, a cast or
/// one scalar all over.
mlir::Value tensorLead(StepBuilder &step);
mlir::Value scalarOperand(StepBuilder &step, unsigned slot);
mlir::Value vectorOperand(StepBuilder &step, unsigned slot,
                          llvm::ArrayRef<int64_t> shape);
/// The slot's link if it is a ranked tensor or a vector, as asked, that is not
/// empty and whose shape fits; and otherwise null.
mlir::Value linkedIn(StepBuilder &step, unsigned slot, ContainerSet container,
                     llvm::function_ref<bool(llvm::ArrayRef<int64_t>)> fits);
/// That, or what the lead was taken from, or else a fresh value of `shape`.
mlir::Value
linkedOrFresh(StepBuilder &step, unsigned slot, ContainerSet container,
              llvm::ArrayRef<int64_t> shape,
              llvm::function_ref<bool(llvm::ArrayRef<int64_t>)> fits);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_PLACES_H
