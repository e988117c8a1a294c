// A copy of a case that is being edited into a smaller one.

#ifndef FOLDCHECK_HARNESS_REDUCE_REVISION_H
#define FOLDCHECK_HARNESS_REDUCE_REVISION_H

#include "../ir/Trace.h"

#include <foldcheck/generators/Retyping.h>

#include "mlir/IR/IRMapping.h"

namespace foldcheck::harness {

/// The failing case, with its values if it has been run.
struct Original {
  mlir::ModuleOp module;
  Trace trace;
  oracle::Limits limits;

  /// The entry's arguments and constants that have values.
  llvm::SmallVector<mlir::Value> leaves() const;
  const Tensor &valueOf(mlir::Value leaf) const { return *trace.valueOf(leaf); }
};

/// Builds a smaller case, which need not be valid; or null.
using Candidate = std::function<OwnedCase()>;
using Candidates = std::vector<Candidate>;

/// Its methods take the original's ops and values, and change their copies.
class Revision {
public:
  explicit Revision(const Original &original);

  mlir::Value copyOf(mlir::Value value) const { return copies.lookup(value); }
  mlir::Operation *copyOf(mlir::Operation *op) const {
    return copies.lookup(op);
  }
  mlir::func::FuncOp entry() const { return entryOf(*module); }

  /// Puts arguments in the place of the ops' results.
  void cutOut(llvm::ArrayRef<mlir::Operation *> ops);

  mlir::Value addArgument(const Tensor &value, mlir::Type type);

  /// Gives an argument or constant another value, and `type` for it. A constant
  /// keeps its kind of storage.
  void setLeaf(mlir::Value leaf, const Tensor &value, mlir::Type type);
  /// The same, with the leaf's type adjusted to the value's shape.
  void setLeaf(mlir::Value leaf, const Tensor &value);

  /// Recomputes the shapes of results, after a leaf or an attribute changed.
  void inferShapes();

  /// Makes `finish` keep an op that nothing uses.
  void keep(mlir::Operation *op) { idle.insert(op); }
  /// Lets `finish` drop what was unused from the start, too.
  bool dropIdleOps() { return !std::exchange(idle, {}).empty(); }

  /// Drops the ops, arguments and functions that are no longer used. Null if
  /// a value is used outside its region.
  OwnedCase finish();

private:
  const Original &original;
  mlir::IRMapping copies;
  OwnedCase module;
  /// A pass may move or copy an op that nothing uses, and fail by that.
  llvm::DenseSet<mlir::Operation *> idle;
};

/// Adds the candidate that `edit` makes of a revision, unless it returns false.
void propose(Candidates &candidates, const Original &original,
             std::function<bool(Revision &)> edit);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REDUCE_REVISION_H
