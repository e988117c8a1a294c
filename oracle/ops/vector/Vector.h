// What the vector dialect's families of ops share.

#ifndef FOLDCHECK_ORACLE_OPS_VECTOR_VECTOR_H
#define FOLDCHECK_ORACLE_OPS_VECTOR_VECTOR_H

#include "../../Moves.h"
#include "../../Registry.h"

namespace foldcheck::oracle {

/// The operands of the vector.mask around the op, if there is one: the mask,
/// and then any pass-through.
inline llvm::ArrayRef<Tensor> maskingOf(const Evaluation &e) {
  return e.operands.drop_front(e.op->getNumOperands());
}

/// Whether a mask's lane is set. Poison there is undefined.
inline bool isLaneSet(Evaluation &e, const Tensor &mask, Coordinates at) {
  Element lane = readAt(e, mask, at);
  return e.decides(lane, "a lane of the mask") && lane.bits;
}

/// Whether no vector.mask around the op turns the lane off.
inline bool isLaneActive(Evaluation &e, Coordinates at) {
  return maskingOf(e).empty() || isLaneSet(e, maskingOf(e)[0], at);
}

/// Mends the result's type and the attributes of any op of the dialect.
void fitVectorOp(mlir::Operation *op);

void addVectorArithmetic(Registry &ops);
void addVectorTransfers(Registry &ops);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_VECTOR_VECTOR_H
