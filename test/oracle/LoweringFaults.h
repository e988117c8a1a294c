// Where MLIR's lowering is no second opinion.

#ifndef FOLDCHECK_TEST_ORACLE_LOWERINGFAULTS_H
#define FOLDCHECK_TEST_ORACLE_LOWERINGFAULTS_H

#include <foldcheck/oracle/Tensor.h>

#include "mlir/IR/Operation.h"

namespace foldcheck::oracle::test {

/// One element on which the lowered op differs beyond the op's freedom.
struct Parting {
  mlir::Operation *op;
  llvm::ArrayRef<Tensor> operands;
  const Tensor &reference;
  int64_t index;
  Element lowered;
};

/// Why the lowering is the one in the wrong, if that is known.
std::optional<llvm::StringRef> knownFaultOf(const Parting &parting);

/// Whether this form of the op kills or hangs the JIT.
bool endsTheJit(mlir::Operation *op);

/// Whether the lowered op kills the process on operands where it is defined.
bool trapsWhenLowered(mlir::Operation *op, llvm::ArrayRef<Tensor> operands);

/// Whether the op is one that the second opinion must reach.
bool isExpectedToLower(llvm::StringRef opName);

} // namespace foldcheck::oracle::test

#endif // FOLDCHECK_TEST_ORACLE_LOWERINGFAULTS_H
