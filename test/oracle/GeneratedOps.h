// Ops as they run in generated cases.

#ifndef FOLDCHECK_TEST_ORACLE_GENERATEDOPS_H
#define FOLDCHECK_TEST_ORACLE_GENERATEDOPS_H

#include <foldcheck/generators/Generator.h>
#include <foldcheck/oracle/Tensor.h>

namespace foldcheck::oracle::test {

using OpVisitor = llvm::function_ref<void(mlir::Operation *op,
                                          llvm::ArrayRef<Tensor> operands,
                                          llvm::ArrayRef<Tensor> results)>;

/// Runs the cases of the first `seeds` seeds, each on its own inputs and on
/// others. Stops once the test has failed.
void forEachGeneratedOp(mlir::MLIRContext &context,
                        const generators::GeneratorOptions &options,
                        uint64_t seeds, OpVisitor visit);

} // namespace foldcheck::oracle::test

#endif // FOLDCHECK_TEST_ORACLE_GENERATEDOPS_H
