// Decides which failures are worth reducing, and files the rest under the
// finding that they most likely repeat.

#ifndef FOLDCHECK_HARNESS_GROUPING_H
#define FOLDCHECK_HARNESS_GROUPING_H

#include "Runner.h"

#include "llvm/ADT/StringMap.h"

namespace foldcheck::harness {

class Grouper {
public:
  explicit Grouper(Runner &runner) : runner(runner) {}

  /// The reduced finding that `failure` is a hit of.
  ///
  /// A failure of a new kind is always reduced. One that only resembles an
  /// earlier one is reduced while reductions are a small part of the work done
  /// on `casesSoFar`. The budget counts cases and not seconds, so that a seed
  /// gives the same findings on any machine.
  Finding group(const Finding &failure, uint64_t casesSoFar);

  /// Reduces only what has not been seen, with no budget.
  Finding group(const Finding &failure) {
    return group(failure, std::numeric_limits<uint64_t>::max());
  }

private:
  struct Seen {
    uint64_t count = 0;
    std::optional<Finding> reduced;
  };

  Runner &runner;
  /// By unreduced signature and scope, and by ops and verdict alone.
  llvm::StringMap<Seen> alike, akin;
  uint64_t spent = 0;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_GROUPING_H
