// Cuts small neighbourhoods of interpreted ops out of anything that holds ops.

#ifndef FOLDCHECK_HARNESS_SLICES_SLICER_H
#define FOLDCHECK_HARNESS_SLICES_SLICER_H

#include "../ir/Fragment.h"

namespace foldcheck::harness {

/// Why the op can be in no slice, if so.
std::optional<std::string> whyNotSliceable(mlir::Operation *op);

class Slicer {
public:
  /// `ops` are in the order in which they finish. The result of an op that
  /// `isFolded` enters a slice as a constant, if it is a small one.
  Slicer(llvm::ArrayRef<mlir::Operation *> ops,
         llvm::function_ref<bool(mlir::Operation *)> isFolded);

  /// The op alone, with its producers two and three deep, and with the earlier
  /// ops that share an operand with it. `root` ends each group.
  llvm::SmallVector<OpGroup, 4> neighbourhoodsOf(mlir::Operation *root) const;

  /// Many more of the op's producers, for a rewrite that spans them.
  OpGroup ancestryOf(mlir::Operation *root) const;

  /// A case of the group's ops, which returns every value that is needed
  /// outside them.
  OwnedCase cut(llvm::ArrayRef<mlir::Operation *> group) const;

private:
  void evaluateIfConstant(mlir::Operation *op);
  bool canJoin(mlir::Operation *op, const OpGroup &group) const;
  OpGroup deepen(const OpGroup &group, size_t mostOps) const;
  void putInOrder(OpGroup &group) const;

  /// Holds the sliceable ops only.
  llvm::DenseMap<mlir::Operation *, size_t> positions;
  Trace constants;
  llvm::DenseSet<mlir::Operation *> folded;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_SLICER_H
