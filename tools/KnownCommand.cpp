#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult keepKnownList() {
  SubjectFlags flags;
  Flag<std::string> action(cl::Positional, cl::Required,
                           cl::desc("add|migrate"));
  Flag<std::string> list(cl::Positional, cl::Required, cl::desc("<list>"));
  ListFlag findings(cl::Positional, cl::desc("<finding>..."));
  Flag<std::string> comment("comment", cl::value_desc("text"),
                            cl::desc("What to note beside an added entry"));
  parseCommandLine();
  if (action != (findings.empty() ? "migrate" : "add"))
    return llvm::createStringError(
        "expected 'known add LIST FINDING...' or 'known migrate LIST'");
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  harness::ReplayOptions replay{flags.input(), flags.isSubjectGiven()};
  return findings.empty()
             ? harness::migrateKnown(*options, replay, list)
             : harness::addKnown(*options, replay, list, findings, comment);
}

static const Command knownCommand(
    "known", "Add findings to a known list, or migrate an old list",
    "foldcheck known add known.txt foldcheck-out/finding.mlir", keepKnownList);

} // namespace foldcheck::tool
