#include "SharedFlags.h"

#include <foldcheck/harness/commands/Sweep.h>

namespace foldcheck::tool {

static CommandResult sweep() {
  CampaignFlags flags;
  Flag<bool> allF32("all-f32", cl::desc("Also try all 2^32 inputs of unary f32 "
                                        "ops and casts, which is slow"));
  Flag<bool> everyForm(
      "every-form",
      cl::desc("Try splats and scalars even where dense constants are folded"));
  parseCommandLine();

  harness::Shard shard;
  if (llvm::Error error = flags.parseShard().moveInto(shard))
    return error;
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  return harness::runSweep(*options, {.generator = {flags.ops, flags.types},
                                      .targets = {.includesF32 = allF32},
                                      .triesEveryForm = everyForm,
                                      .jobs = flags.jobs,
                                      .shard = shard});
}

static const Command sweepCommand(
    "sweep", "Judge the subject on every input of narrow types",
    "foldcheck sweep --pipeline=canonicalize --ops=tosa.mul --types=i8", sweep);

} // namespace foldcheck::tool
