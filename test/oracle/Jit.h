// Lowers functions on static tensors with MLIR's own passes, and runs them.

#ifndef FOLDCHECK_TEST_ORACLE_JIT_H
#define FOLDCHECK_TEST_ORACLE_JIT_H

#include <foldcheck/oracle/Tensor.h>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir {
class ExecutionEngine;
} // namespace mlir

namespace foldcheck::oracle::test {

class Jit {
public:
  explicit Jit(mlir::MLIRContext &context);
  ~Jit();

  /// Lowers the function alone. False if it does not lower.
  bool add(mlir::func::FuncOp function);
  /// Compiles everything that was added, as one module.
  llvm::Error compile();
  llvm::Expected<Tensors> run(mlir::func::FuncOp function,
                              llvm::ArrayRef<Tensor> arguments);

private:
  mlir::OwningOpRef<mlir::ModuleOp> batch;
  mlir::SymbolTable symbols;
  std::unique_ptr<mlir::ExecutionEngine> engine;
};

} // namespace foldcheck::oracle::test

#endif // FOLDCHECK_TEST_ORACLE_JIT_H
