// What the counted and the parallel loops of all dialects share.

#ifndef FOLDCHECK_ORACLE_LOOPS_H
#define FOLDCHECK_ORACLE_LOOPS_H

#include "Evaluation.h"

namespace foldcheck::oracle {

struct LoopCounter {
  Wide begin, end, step;
  ElementType type;
  bool isUnsigned = false;

  /// A step that is not positive is undefined, and so is a counter that
  /// overflows, if only after the last trip.
  Wide trips(Evaluation &e) const;
  Tensor at(Wide trip) const {
    return Tensor::splat(type, {}, type.fromInteger(begin + trip * step));
  }
};

inline ElementType indexTypeOf(const Evaluation &e) {
  return {ElementType::Kind::Index, e.indexWidth()};
}

/// Gives the op's first region the counter and the carried values, trip by
/// trip, and produces the last of those.
void runCountedLoop(Evaluation &e, const LoopCounter &counter,
                    llvm::ArrayRef<Tensor> initial);

/// Updates `state` at each point, first to last, and produces it. False if
/// going from last to first gives something else.
bool runParallelLoop(
    Evaluation &e, llvm::ArrayRef<LoopCounter> counters, const Tensors &initial,
    llvm::function_ref<void(Tensors &state, Tensors point)> update);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_LOOPS_H
