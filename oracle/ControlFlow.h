// What the branches and loops of all dialects share.

#ifndef FOLDCHECK_ORACLE_CONTROLFLOW_H
#define FOLDCHECK_ORACLE_CONTROLFLOW_H

#include "Composite.h"

namespace foldcheck::oracle {

/// The meaning of a terminator that gives its operands to the op around it.
inline void handOn(Evaluation &e) { e.results = Tensors(e.operands); }

/// Whether the first value is true. False too when the evaluation stops.
inline bool conditionHolds(Evaluation &e, llvm::ArrayRef<Tensor> values) {
  if (e.stopped() ||
      !e.require(!values.empty() && values[0].size() == 1 &&
                     values[0].type().isBool(),
                 "the condition is not one boolean") ||
      !e.decides(values[0][0], "a condition"))
    return false;
  return values[0][0].bits;
}

/// Any operands after the condition are the region's arguments.
inline void chooseRegion(Evaluation &e) {
  mlir::Region &region = e.op->getRegion(conditionHolds(e, e.operands) ? 0 : 1);
  if (!region.empty())
    e.results = e.runRegion(region, e.operands.drop_front());
}

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_CONTROLFLOW_H
