#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult interpret() {
  OracleFlags flags;
  Flag<std::string> file(cl::Positional, cl::Required, cl::desc("<file>"));
  Flag<std::string> function("function", cl::value_desc("name"),
                             cl::desc("Run this function only"));
  parseCommandLine();
  return harness::runInterpreter(
      {flags.input(), flags.judge(), flags.process(), function}, file);
}

static const Command
    runCommand("run", "Interpret a file, and print values with their bits",
               "foldcheck run case.mlir", interpret);

} // namespace foldcheck::tool
