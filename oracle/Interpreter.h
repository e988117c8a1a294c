// Runs functions and single ops.

#ifndef FOLDCHECK_ORACLE_INTERPRETER_H
#define FOLDCHECK_ORACLE_INTERPRETER_H

#include "Outcome.h"
#include "Tensor.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldcheck::oracle {

struct Limits {
  int64_t elements = int64_t{1} << 24; ///< In one tensor that is no splat.
  int64_t work = int64_t{1} << 34;     ///< Element steps in one run.
  int64_t loopSteps = 100'000;         ///< Iterations and branches in one run.
  int64_t depth = 256;                 ///< Nested calls and regions.
  unsigned indexWidth = 64;            ///< Bits in an index: 32 or 64.
};

struct RunOptions {
  Limits limits;
  /// Called after each op that has results, each time it runs. It may replace
  /// them, and the run goes on with the replacements.
  llvm::function_ref<void(mlir::Operation *op, llvm::ArrayRef<Tensor> operands,
                          llvm::MutableArrayRef<Tensor> results)>
      observer;
};

/// Runs every op that control reaches, used or not. Gives the function's
/// results, then the last value of each TOSA variable of its module, in order
/// of declaration (poison if it was never written).
///
/// A float tensor may come in f64 where a narrower float is declared: ops read
/// an operand in its own type and round to their declared result type. An
/// index argument is brought to the run's width, as every constant is.
Outcome<Tensors> runFunction(mlir::func::FuncOp function,
                             llvm::ArrayRef<Tensor> arguments,
                             const RunOptions &options = {});

/// Evaluates one op that takes nothing from around it but its operands. An
/// index is no wider than it is in any of those.
Outcome<Tensors> evaluateOp(mlir::Operation *op,
                            llvm::ArrayRef<Tensor> operands,
                            const Limits &limits = {});

/// The same for an op whose regions take values from around it, too.
/// `valueOf` gives those, and the operands.
Outcome<Tensors>
evaluateInPlace(mlir::Operation *op,
                llvm::function_ref<Tensor(mlir::Value)> valueOf,
                const Limits &limits = {});

/// As evaluateOp, as if float results and accumulators were declared f64.
Outcome<Tensors> evaluateOpWide(mlir::Operation *op,
                                llvm::ArrayRef<Tensor> operands,
                                const Limits &limits = {});

/// Whether the oracle knows the op, terminators included.
bool isInterpreted(llvm::StringRef opName);
std::vector<llvm::StringRef> interpretedOps();

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_INTERPRETER_H
