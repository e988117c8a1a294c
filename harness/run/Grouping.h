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

  /// For each failure, the finding that it is a hit of.
  ///
  /// A failure of a new kind is always diagnosed. One that only resembles an
  /// earlier one is diagnosed while that is a small part of the work done on
  /// `casesSoFar`. The budget counts cases and not seconds, so that a seed
  /// gives the same findings on any machine.
  std::vector<Finding>
  group(llvm::ArrayRef<Finding> failures,
        uint64_t casesSoFar = std::numeric_limits<uint64_t>::max());

private:
  struct Seen {
    uint64_t count = 0;
    /// Of the last one that was diagnosed.
    std::optional<size_t> place;
  };

  size_t placeOf(const Finding &failure, uint64_t casesSoFar);

  Runner &runner;
  /// By unreduced signature and scope, and by ops and verdict alone.
  llvm::StringMap<Seen> alike, akin;
  /// The last are still as they were met, until `group` ends.
  std::vector<Finding> findings;
  uint64_t spent = 0;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_GROUPING_H
