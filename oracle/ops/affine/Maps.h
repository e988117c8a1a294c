// Affine expressions, walked by the oracle itself: MLIR's evaluator and its
// simplifier are under test.
//
// The operands of a map are its dimensions and then its symbols. A divisor that
// is not positive is undefined. A step before the last that overflows is
// excluded, since rewrites reassociate freely.

#ifndef FOLDCHECK_ORACLE_OPS_AFFINE_MAPS_H
#define FOLDCHECK_ORACLE_OPS_AFFINE_MAPS_H

#include "../../Evaluation.h"

#include "mlir/IR/AffineMap.h"

namespace foldcheck::oracle {

/// Each result of the map. One is poison if it reads poison, or if an index
/// cannot hold it. They mean nothing once the evaluation has stopped.
llvm::SmallVector<Element, 4> evaluateMap(Evaluation &e, mlir::AffineMap map,
                                          llvm::ArrayRef<Element> operands);

/// The same for coordinates. A result that an index cannot hold is undefined.
Shape applyMap(Evaluation &e, mlir::AffineMap map,
               llvm::ArrayRef<int64_t> operands);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_AFFINE_MAPS_H
