// What the ops that only move elements share.

#ifndef FOLDCHECK_ORACLE_MOVES_H
#define FOLDCHECK_ORACLE_MOVES_H

#include "Evaluation.h"

namespace foldcheck::oracle {

using Coordinates = llvm::ArrayRef<int64_t>;

/// Visits all coordinates in row-major order, until the evaluation stops.
void forEachPlace(Evaluation &e, llvm::ArrayRef<int64_t> shape,
                  llvm::function_ref<void(Coordinates)> visit);

/// The row-major position. Coordinates outside the shape are undefined.
std::optional<int64_t> placeIn(Evaluation &e, llvm::ArrayRef<int64_t> shape,
                               Coordinates at);
Element readAt(Evaluation &e, const Tensor &tensor, Coordinates at);
void writeAt(Evaluation &e, Tensor &tensor, Coordinates at, Element element);

/// Produces the first result, element by element.
void produceEach(Evaluation &e, llvm::ArrayRef<int64_t> shape,
                 llvm::function_ref<Element(Coordinates)> elementAt);
/// The same from operand 0 alone: `toSource` turns the result's coordinates
/// into that operand's. A splat stays one.
void produceMoved(Evaluation &e, llvm::ArrayRef<int64_t> shape,
                  llvm::function_ref<void(Shape &)> toSource);
/// Operand 0 under another shape, which must have as many elements.
void produceReshaped(Evaluation &e, llvm::ArrayRef<int64_t> shape);
/// One element from each operand, in the result's declared shape.
void produceFromElements(Evaluation &e);

/// The first result's, with its dynamic sizes. Empty unless it has a rank.
llvm::ArrayRef<int64_t> declaredShapeOf(const Evaluation &e);

/// `sizes`, with each dynamic entry taken from the operands from `next` on.
Shape withDynamicEntries(Evaluation &e, llvm::ArrayRef<int64_t> sizes,
                         unsigned &next, const char *role);
/// The same for an op whose verifier does not count its `dynamic` operands.
Shape withDynamicEntries(Evaluation &e, llvm::ArrayRef<int64_t> sizes,
                         mlir::OperandRange dynamic, const char *role);

/// The length of an axis. Stops if it overflows, even in an empty tensor.
int64_t boundedSize(Evaluation &e, Wide size);

/// An element's bits as another type of its width.
Element reinterpret(Element element, ElementType from, ElementType to);
/// The bits of operand 0 as the result's elements, the lowest bits first.
Tensor reinterpretOperand(Evaluation &e, llvm::ArrayRef<int64_t> shape);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_MOVES_H
