// The state of one run: values, variables, budgets, and why it stopped.

#ifndef FOLDCHECK_ORACLE_MACHINE_H
#define FOLDCHECK_ORACLE_MACHINE_H

#include "Interpreter.h"
#include "Semantics.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/DenseMap.h"

namespace foldcheck::oracle {

class Machine {
public:
  explicit Machine(const RunOptions &options)
      : limits(options.limits), observer(options.observer) {}

  const Limits limits;

  /// Runs the op's registered meaning, or `meaning` in its place.
  void evaluate(Evaluation &evaluation, const Meaning &meaning = nullptr);
  /// Gives the operands of the terminator that leaves the region.
  Tensors runRegion(mlir::Region &region, llvm::ArrayRef<Tensor> arguments);
  /// The same, with values of its own.
  Tensors call(mlir::func::FuncOp function, llvm::ArrayRef<Tensor> arguments);

  /// The symbol of that name in the module around `op`, or null.
  mlir::Operation *lookUp(mlir::Operation *op, llvm::StringRef name);
  /// The value of a tosa.variable, empty until it is initialised or written.
  std::optional<Tensor> &variable(mlir::Operation *declaration);

  bool spend(Wide steps, mlir::Operation *op);
  /// Counts an iteration, a branch or a call.
  bool step(mlir::Operation *op);

  bool stopped() const { return stop.has_value(); }
  void halt(Stop::Kind kind, const llvm::Twine &reason, mlir::Operation *op);
  void exceed(Limit limit, int64_t value, mlir::Operation *op);
  /// The results, unless the run has stopped.
  Outcome<Tensors> finish(Tensors results);

private:
  using Values = llvm::DenseMap<mlir::Value, Tensor>;

  void evaluate(Evaluation &evaluation, const Meaning &meaning,
                bool checksOperands);
  void checkValue(const Tensor &tensor, mlir::Type type, ElementType declared,
                  mlir::Operation *op, const char *role);
  bool checkValues(llvm::ArrayRef<Tensor> tensors, mlir::TypeRange types,
                   mlir::Operation *op, const char *role);
  void checkResults(Evaluation &evaluation);
  bool fetchOperands(mlir::Operation &op, llvm::SmallVectorImpl<Tensor> &into);
  /// Replaces the block's arguments by what its terminator hands on, and gives
  /// the next block, if any.
  mlir::Block *runBlock(mlir::Block &block, Tensors &passed);

  const decltype(RunOptions::observer) observer;
  std::optional<Stop> stop;
  Values values;
  llvm::DenseMap<mlir::Operation *, std::optional<Tensor>> variables;
  mlir::SymbolTableCollection symbols;
  int64_t work = 0;
  int64_t steps = 0;
  int64_t depth = 0;
};

/// Reads a constant for `op`, within the limits.
Tensor readConstant(Evaluation &evaluation, mlir::Attribute attribute);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_MACHINE_H
