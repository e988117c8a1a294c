// What the fastmath flags contract, arcp, reassoc and afn can make of a value.
// Each allows one kind of rewrite, and only among the ops that carry it.

#ifndef FOLDCHECK_ORACLE_REWRITES_H
#define FOLDCHECK_ORACLE_REWRITES_H

#include "Tensor.h"

#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"

#include <cmath>

namespace foldcheck::oracle {

/// The latest value of whatever a run has computed.
using ValueMap = llvm::DenseMap<mlir::Value, Tensor>;

/// What one element may become.
struct Rewrites {
  /// Some allowed rewrite gives each of these.
  llvm::SmallVector<Element, 2> certain;
  /// The rewrites that are too many to try give a number in this range,
  double lowest = HUGE_VAL, highest = -HUGE_VAL;
  /// or else anything at all.
  bool isUnbounded = false;

  bool hasRange() const { return lowest <= highest; }
  /// Widens the range. No range holds a NaN.
  void mightBe(double value);
  void add(Element element);
};

/// For element `index` of `result`. `values` has its op's operands. An op is
/// rewritten together with those of its producers whose operands are there too.
Rewrites rewritesOf(mlir::OpResult result, int64_t index,
                    const ValueMap &values);

/// Whether the ranges of the op's users cover all that may become of it.
bool isCoveredByUsers(mlir::Operation *op);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_REWRITES_H
