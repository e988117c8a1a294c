// Which folds must also hold where an index has 32 bits. Most dialects fold in
// 64 bits and promise no more.

#ifndef FOLDCHECK_HARNESS_INDEXWIDTHS_H
#define FOLDCHECK_HARNESS_INDEXWIDTHS_H

#include "Judge.h"

namespace foldcheck::harness {

enum class NarrowPromise {
  None,  ///< No op's dialect promises 32 bits.
  Part,  ///< One does, but the ops of others work on indices too.
  Whole, ///< Every op that works on indices is promised.
};

/// None for a lowering, which fixes the width.
NarrowPromise narrowPromiseOf(mlir::ModuleOp source,
                              const JudgeOptions &options);

/// For a case that is promised in part, and is wrong at 32 bits. It stays wrong
/// only if the subject folds an op or a pair of its ops wrongly on their own.
void blamePromisingOps(mlir::ModuleOp source, Subject *subject,
                       const JudgeOptions &options, Judgement &judgement);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_INDEXWIDTHS_H
