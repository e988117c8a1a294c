// foldcheck sweep: judges the subject on every input of narrow types.

#ifndef FOLDCHECK_HARNESS_COMMANDS_SWEEP_H
#define FOLDCHECK_HARNESS_COMMANDS_SWEEP_H

#include "Commands.h"

#include <foldcheck/generators/Sweep.h>

namespace foldcheck::harness {

struct SweepRunOptions {
  generators::GeneratorOptions generator;
  generators::SweepOptions targets;
  /// Sweeps splats and scalars even where dense constants were folded.
  bool triesEveryForm = false;
  unsigned jobs = 1;
  Shard shard;
};

CommandResult runSweep(const SessionOptions &options,
                       const SweepRunOptions &sweep);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_SWEEP_H
