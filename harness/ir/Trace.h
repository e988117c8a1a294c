// One run of a case, with every op's operands and results.

#ifndef FOLDCHECK_HARNESS_TRACE_H
#define FOLDCHECK_HARNESS_TRACE_H

#include "Case.h"

#include <foldcheck/oracle/Interpreter.h>

#include "llvm/ADT/MapVector.h"

namespace foldcheck::harness {

using oracle::Tensor;
using oracle::Tensors;
using Observer = decltype(oracle::RunOptions::observer);

/// Runs the entry of `module` under the oracle's stage. Each member of an
/// aggregate counts as a result of its own.
oracle::Outcome<Tensors> runCase(mlir::ModuleOp module,
                                 llvm::ArrayRef<Tensor> inputs,
                                 const oracle::RunOptions &options);

/// One run of one op.
struct Execution {
  Tensors operands;
  Tensors results;
};

class Trace {
public:
  /// No value is known.
  Trace() = default;
  /// `observer` may replace results before they are recorded.
  Trace(mlir::ModuleOp module, llvm::ArrayRef<Tensor> inputs,
        const oracle::Limits &limits, Observer observer = {});

  /// What the value first was, if the run got that far.
  const Tensor *valueOf(mlir::Value value) const;
  void record(mlir::Operation *op, llvm::ArrayRef<Tensor> operands,
              llvm::ArrayRef<Tensor> results);

  oracle::Outcome<Tensors> outcome = Tensors();
  /// The first time that each op ran, in order.
  llvm::MapVector<mlir::Operation *, Execution> steps;

private:
  llvm::DenseMap<mlir::Value, Tensor> values;
};

/// The values that the entry's arguments are pinned to, if all are.
std::optional<Tensors> pinnedInputs(mlir::ModuleOp module);

/// A run on the pinned inputs, or no run if there are none.
Trace tracePinned(mlir::ModuleOp module, const oracle::Limits &limits);

bool returnsAggregate(mlir::ModuleOp module);

/// The op that computes result `index` of the entry, if one plainly does.
mlir::OpResult producerOfResult(mlir::ModuleOp module, unsigned index);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_TRACE_H
