#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult hunt() {
  CampaignFlags flags;
  ProofFlags proofs;
  BudgetFlags budgetFlags;
  Flag<unsigned> graphSize(
      "graph-size", cl::value_desc("n"),
      cl::desc(
          "The number of non-constant ops in a case (default: it varies)"));
  parseCommandLine();

  harness::Budget budget;
  if (llvm::Error error = budgetFlags.budget(flags.jobs).moveInto(budget))
    return error;
  harness::Shard shard;
  if (llvm::Error error = flags.parseShard().moveInto(shard))
    return error;
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  return harness::runHunt(*options,
                          {budget, {flags.ops, flags.types, graphSize}, shard});
}

static const Command huntCommand(
    "hunt", "Judge the subject on generated cases",
    "foldcheck hunt --pipeline=canonicalize --ops=tosa.mul --seconds=5", hunt);

} // namespace foldcheck::tool
