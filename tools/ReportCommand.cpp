#include "Command.h"

#include <foldcheck/harness/commands/Report.h>

namespace foldcheck::tool {

static CommandResult mergeIntoReport() {
  ListFlag folders(cl::Positional, cl::OneOrMore, cl::desc("<folder>..."));
  Flag<std::string> out(
      "out", cl::value_desc("folder"),
      cl::desc("Write index.html and junit.xml here (default: report/ in the "
               "first folder)"));
  parseCommandLine();
  return harness::runReport(folders,
                            out.empty() ? folders.front() + "/report" : out);
}

static const Command
    reportCommand("report", "Merge runs into one HTML page and JUnit XML",
                  "foldcheck report shard-0/ shard-1/ --out=report/",
                  mergeIntoReport);

} // namespace foldcheck::tool
