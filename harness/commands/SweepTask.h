// One worker's share of a sweep: a range of the inputs of one target.

#ifndef FOLDCHECK_HARNESS_COMMANDS_SWEEPTASK_H
#define FOLDCHECK_HARNESS_COMMANDS_SWEEPTASK_H

#include "../finding/Examination.h"

#include <foldcheck/generators/Sweep.h>

namespace foldcheck::harness {

/// What became of inputs. Each input is counted once.
struct InputCounts {
  enum Fate { Folded, Declined, Undefined, Unjudged, Failing, Skipped };
  static constexpr std::array<llvm::StringLiteral, 6> names = {
      "folded", "declined", "undefined", "unjudged", "failing", "skipped"};

  InputCounts &operator+=(const InputCounts &other);

  std::array<uint64_t, names.size()> inputs = {};
};

llvm::json::Value toJSON(const InputCounts &counts);

struct SweepTask {
  const generators::SweepTarget *target;
  generators::SweepForm form;
  uint64_t begin, end;
  /// Whether dense constants that are declined are tried again as splats, and
  /// then as scalars.
  bool fallsBack;
};

/// Runs in a worker. Adds a report for each case.
InputCounts runSweepTask(const generators::Generator &generator,
                         const SweepTask &task, const Bench &bench,
                         CaseReports &reports);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_SWEEPTASK_H
