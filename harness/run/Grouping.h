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
  /// The first failure of a cause, ops and symptom is always diagnosed. One
  /// that no finding accounts for is diagnosed while that is a fair part of the
  /// work done on `casesSoFar`, and a repeat while it is a small part. The
  /// budget counts cases and not seconds, so that a seed gives the same
  /// findings on any machine.
  std::vector<Finding>
  group(llvm::ArrayRef<Finding> failures,
        uint64_t casesSoFar = std::numeric_limits<uint64_t>::max());

private:
  /// The failures of one unreduced signature, scope, cause and symptom.
  struct Likeness {
    uint64_t repeats = 0;
    /// Of those that were diagnosed: the operand type, and the finding.
    std::vector<std::pair<std::string, size_t>> places;
  };

  std::optional<size_t> findRepeated(const Finding &failure,
                                     const Likeness &likeness) const;
  std::optional<size_t> findExplanation(const Finding &failure) const;
  size_t placeOf(const Finding &failure, uint64_t casesSoFar);

  Runner &runner;
  llvm::StringMap<Likeness> alike;
  /// The last that was diagnosed, by cause, ops, verdict and symptom.
  llvm::StringMap<size_t> akin;
  /// The last are still as they were met, until `group` ends.
  std::vector<Finding> findings;
  uint64_t spent = 0;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_GROUPING_H
