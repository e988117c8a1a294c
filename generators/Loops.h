// Bounds for counted loops: anywhere in their type, but a few trips apart.

#ifndef FOLDCHECK_GENERATORS_LOOPS_H
#define FOLDCHECK_GENERATORS_LOOPS_H

#include "Elements.h"

#include <foldcheck/oracle/Tensor.h>

#include "mlir/IR/OpDefinition.h"

namespace foldcheck::generators {

/// The bounds of one loop, as the loop compares them.
struct LoopRange {
  LoopRange(unsigned width, bool isUnsigned);

  Wide trips() const;
  /// With more trips the counter would overflow, if only after the last.
  Wide mostTrips() const;
  /// A step is signed, however the bounds are compared.
  Wide largestStep() const;

  /// Mostly small; else so large that the counter soon overflows.
  void drawStep(Choices &choices);
  /// Near zero, a few steps from an end of the type, or anywhere.
  void drawLower(Choices &choices);
  /// Each moves one bound for `count` trips, or as many as the type has room
  /// for. For none, the bounds are equal or reversed.
  void placeUpper(Wide count, Choices &choices);
  void placeLower(Wide count, Choices &choices);

  ElementType type;
  Wide lower = 0, upper = 0, step = 1;
};

/// The counted loops of a function that take a bound or step from an argument.
class ArgumentLoops {
public:
  /// Notes `op` if it is such a loop. Outer loops should come first.
  void add(mlir::Operation *op, mlir::Block &entry);

  /// Changes the arguments that are free until each step is positive and each
  /// loop short. With `alsoShortOnes`, some loops that are short or empty
  /// already get bounds close to each other too.
  void shorten(llvm::MutableArrayRef<oracle::Tensor> arguments,
               llvm::function_ref<bool(unsigned)> isFree, bool alsoShortOnes,
               Choices &choices) const;

private:
  /// With neither, the function computes it.
  struct Bound {
    std::optional<unsigned> argument;
    std::optional<int64_t> constant;
  };
  struct Counter {
    LoopRange range;
    Bound lower, upper, step;
  };

  static Bound trace(mlir::OpFoldResult bound, mlir::Block &entry);

  llvm::SmallVector<Counter, 0> counters;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_LOOPS_H
