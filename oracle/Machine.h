// The state of one run: values, variables, budgets, and why it stopped.

#ifndef FOLDCHECK_ORACLE_MACHINE_H
#define FOLDCHECK_ORACLE_MACHINE_H

#include "Interpreter.h"
#include "Semantics.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/DenseMap.h"

namespace foldcheck::oracle {

/// How the reason ends when a run stops on an element that is not known.
inline constexpr llvm::StringLiteral dependsOnOpenBits =
    " that depends on the bits of a computed NaN";

class Machine {
public:
  explicit Machine(const RunOptions &options)
      : limits(options.limits), observer(options.observer) {}

  const Limits limits;

  /// Runs the op's registered meaning, or `meaning` in its place.
  void evaluate(Evaluation &evaluation, const Meaning &meaning = nullptr);
  /// Stops unless the tensors are values of the types.
  bool checkValues(llvm::ArrayRef<Tensor> tensors, mlir::TypeRange types,
                   mlir::Operation *op, const char *role);
  /// Until then, no op need be searched for one.
  bool hasMetComposite() const { return metComposite; }

  /// Gives the operands of the terminator that leaves the region.
  Tensors runRegion(mlir::Region &region, llvm::ArrayRef<Tensor> arguments);
  /// The same, with values of its own.
  Tensors call(mlir::Region &body, llvm::ArrayRef<Tensor> arguments);

  /// Puts a value from outside in scope.
  void bind(mlir::Value value, const Tensor &tensor) { values[value] = tensor; }
  /// Stops unless the value is in scope.
  Tensor valueOf(mlir::Value value, mlir::Operation *user);

  /// The symbol of that name in the module around `op`, or null.
  mlir::Operation *lookUp(mlir::Operation *op, llvm::StringRef name);
  /// Empty until it is initialised or written.
  std::optional<Tensor> &variable(mlir::Operation *declaration);

  bool spend(Wide steps, mlir::Operation *op);
  /// Counts an iteration, a branch or a call.
  bool step(mlir::Operation *op);

  bool stopped() const { return stop.has_value(); }
  void halt(Stop::Kind kind, const llvm::Twine &reason, mlir::Operation *op);
  /// Stops at `op` as another run did.
  void adopt(Stop other, mlir::Operation *op);
  void exceed(Limit limit, int64_t value, mlir::Operation *op);
  /// The results, unless the run has stopped.
  Outcome<Tensors> finish(Tensors results);

  /// What the op of a predicated region gets after its own operands.
  llvm::ArrayRef<Tensor> predicate;

private:
  using Values = llvm::DenseMap<mlir::Value, Tensor>;

  /// Evaluates on operands that were checked where they were made.
  void apply(Evaluation &evaluation, const Meaning &meaning = nullptr);
  /// Finds how values of the types are stored, or stops.
  bool declare(mlir::TypeRange types,
               llvm::SmallVectorImpl<ElementType> &stored, mlir::Operation *op);
  bool checkDeclared(llvm::ArrayRef<Tensor> tensors, mlir::TypeRange types,
                     llvm::ArrayRef<ElementType> stored, mlir::Operation *op,
                     const char *role);
  void checkValue(const Tensor &tensor, mlir::Type type, ElementType stored,
                  mlir::Operation *op, const char *role);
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
  bool metComposite = false;
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_MACHINE_H
