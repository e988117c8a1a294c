// TOSA's precision requirements, stated apart from the oracle: the real result
// of each float op, from MPFR, and how far from it a result may be.

#ifndef FOLDCHECK_TEST_ORACLE_TOSABOUNDS_H
#define FOLDCHECK_TEST_ORACLE_TOSABOUNDS_H

#include <foldcheck/oracle/Tensor.h>

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringMap.h"

#include <functional>

namespace foldcheck::oracle::test {

struct Requirement {
  double ideal;
  /// The largest error away from zero. Not finite where anything passes.
  double error = 0;
  double errorTowardZero = error;
};

/// One run of an op.
struct OpRun {
  mlir::Operation *op;
  llvm::ArrayRef<Tensor> operands, results;
};

/// The requirement on one element of one result.
using Bound =
    std::function<Requirement(const OpRun &, unsigned result, int64_t index)>;

const llvm::StringMap<Bound> &tosaBounds();

/// A float, or an integer by its value.
double numberOf(ElementType type, Element element);

} // namespace foldcheck::oracle::test

#endif // FOLDCHECK_TEST_ORACLE_TOSABOUNDS_H
