#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult hunt() {
  CampaignFlags flags;
  ProofFlags proofs;
  Flag<double> seconds(
      "seconds", cl::value_desc("n"),
      cl::desc("Stop after this long (default: 10, unless --cases is given)"));
  Flag<uint64_t> cases("cases", cl::value_desc("n"),
                       cl::desc("Stop after so many cases"));
  Flag<unsigned> graphSize(
      "graph-size", cl::value_desc("n"),
      cl::desc(
          "The number of non-constant ops in a case (default: it varies)"));
  Flag<bool> stopAtFirst(
      "stop-at-first", cl::desc("Stop at the first finding that is not known"));
  parseCommandLine();

  if ((seconds.getNumOccurrences() && !(seconds > 0)) ||
      (cases.getNumOccurrences() && cases == 0))
    return llvm::createStringError("--seconds and --cases must be above 0");
  harness::Shard shard;
  if (llvm::Error error = flags.parseShard().moveInto(shard))
    return error;
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  constexpr double defaultSeconds = 10;
  return harness::runHunt(
      *options, {.generator = {flags.ops, flags.types, graphSize},
                 .seconds = seconds > 0 || cases ? seconds : defaultSeconds,
                 .cases = cases,
                 .jobs = flags.jobs,
                 .shard = shard,
                 .stopAtFirst = stopAtFirst});
}

static const Command huntCommand(
    "hunt", "Judge the subject on generated cases",
    "foldcheck hunt --pipeline=canonicalize --ops=tosa.mul --seconds=5", hunt);

} // namespace foldcheck::tool
