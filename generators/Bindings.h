// Run-time shapes for dynamic and unranked arguments.

#ifndef FOLDCHECK_GENERATORS_BINDINGS_H
#define FOLDCHECK_GENERATORS_BINDINGS_H

#include "Choices.h"

#include <foldcheck/oracle/Tensor.h>

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldcheck::generators {

/// The type's shape with 1 for each dynamic size; one axis if it is unranked.
oracle::Shape smallestShapeOf(mlir::Type type);
/// The shape of the tensor that holds a value of `type` and `shape`.
oracle::Shape storedShapeOf(mlir::Type type, oracle::Shape shape);

/// Guesses shapes from the static types around each argument. The caller finds
/// out whether a guess keeps the function defined.
class ShapeBinder {
public:
  explicit ShapeBinder(mlir::func::FuncOp function);

  /// A shape for each argument. In the first guess, a size that nothing hints
  /// at is 1.
  llvm::SmallVector<oracle::Shape> next(Choices &choices);

private:
  struct Argument {
    mlir::Type type;
    /// The ranked types of the operands and results of its nearest users.
    llvm::SmallVector<mlir::RankedTensorType> neighbours;
  };

  oracle::Shape bind(const Argument &argument, int64_t size, unsigned rank,
                     bool followsHints, Choices &choices) const;

  llvm::SmallVector<Argument> arguments;
  /// Sizes that the function mentions.
  llvm::SmallVector<int64_t> sizes;
  unsigned guessCount = 0;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_BINDINGS_H
