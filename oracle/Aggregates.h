// The ops that build aggregates and take them apart, for any dialect. The last
// step of a position may name a lane of a vector.

#ifndef FOLDCHECK_ORACLE_AGGREGATES_H
#define FOLDCHECK_ORACLE_AGGREGATES_H

#include "Composite.h"
#include "Moves.h"

namespace foldcheck::oracle {

/// A value of any static type, each of whose elements is `element`.
Tensor filledWith(Evaluation &e, mlir::Type type, Element element);

inline void producePoison(Evaluation &e) {
  e.produce(filledWith(e, e.op->getResult(0).getType(), Element::poison()));
}

/// A bitcast between scalars and vectors of any lengths.
inline void reinterpretAsDeclared(Evaluation &e) {
  e.produce(reinterpretOperand(e, declaredShapeOf(e)));
}

/// Reads a constant for a value of `type`. A list gives the members or lanes,
/// and a dense attribute all the elements in row-major order.
Tensor readNestedConstant(Evaluation &e, mlir::Attribute attribute,
                          mlir::Type type);

Tensor memberAt(Evaluation &e, const Tensor &whole,
                llvm::ArrayRef<int64_t> position);
Tensor withMemberAt(Evaluation &e, const Tensor &whole,
                    llvm::ArrayRef<int64_t> position, const Tensor &member);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_AGGREGATES_H
