// Carries values and shapes over when the types of a case change.

#ifndef FOLDCHECK_GENERATORS_RETYPING_H
#define FOLDCHECK_GENERATORS_RETYPING_H

#include "Values.h"

#include <foldcheck/oracle/Interpreter.h>

namespace foldcheck::generators {

/// The element that plays the same part in another type: a limit stays a limit.
Element counterpartOf(Element element, ElementType from, ElementType to);
Tensor counterpartOf(const Tensor &tensor, ElementType to);

/// Applies `change` to each element.
Tensor mapElements(const Tensor &tensor, ElementType type,
                   llvm::function_ref<Element(Element)> change);

/// Whether the value is a parameter whose type its op fixes.
bool hasFixedType(mlir::Value value);

/// `type` with another shape. Sizes that were dynamic stay so.
mlir::Type withShape(mlir::Type type, llvm::ArrayRef<int64_t> shape);

/// Gives the function the types of its arguments and of what it returns.
void updateSignature(mlir::func::FuncOp function);

/// Verifies what an edit has left, without a word.
bool isValid(mlir::Operation *op);

/// Recomputes the shapes of results, after a leaf or an attribute changed.
/// Those that a run on `arguments` does not reach stay as they are. An op
/// must be valid but for its results to be run, unless `trustsOps`: that is for
/// edits of sizes alone, since some verifiers want the very shape that follows.
void inferShapes(mlir::func::FuncOp function, llvm::ArrayRef<Tensor> arguments,
                 const oracle::Limits &limits, bool trustsOps);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RETYPING_H
