// The values that an argument is promised to keep to.

#ifndef FOLDCHECK_GENERATORS_RANGES_H
#define FOLDCHECK_GENERATORS_RANGES_H

#include "Values.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/Error.h"

namespace foldcheck::generators {

/// The argument attribute that holds `[low, high]`.
inline constexpr llvm::StringLiteral rangeAttributeName = "foldcheck.range";

/// Both ends belong to it. No NaN does, and -0.0 lies below 0.0.
struct ArgumentRange {
  ElementType type;
  Element low, high;

  bool contains(Element element) const;
  bool contains(const Tensor &tensor) const;
  /// Redraws the elements that lie outside, often as one of the ends.
  void confine(Tensor &tensor, Choices &choices) const;
};

/// Fails with the reason when it is no range of the argument's type.
llvm::Expected<std::optional<ArgumentRange>>
readRange(mlir::func::FuncOp function, unsigned index);

bool hasRanges(mlir::func::FuncOp function);

/// Whether each argument lies in its range, if it has one that can be read.
bool areInRange(mlir::func::FuncOp function, llvm::ArrayRef<Tensor> arguments);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RANGES_H
