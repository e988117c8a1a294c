#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult interpret() {
  OracleFlags flags;
  Flag<std::string> file(cl::Positional, cl::Required, cl::desc("<file>"));
  Flag<std::string> function("function", cl::value_desc("name"),
                             cl::desc("Run this function only"));
  ListFlag inputs("input", cl::value_desc("[index=]file.npy"),
                  cl::desc("Read the next argument, or the one at an index"));
  ListFlag outputs("output", cl::value_desc("file.npy"),
                   cl::desc("Write the next result"));
  Flag<bool> trace("trace", cl::desc("Print the results of every op"));
  NumberFlag<unsigned> printed("print-elements",
                               harness::InterpretOptions().printedElements,
                               "Elements to print of each value");
  NumberFlag<unsigned> indexWidth("index-width", 64,
                                  "Bits in an index: 32 or 64");
  parseCommandLine();
  if (printed == 0)
    return llvm::createStringError("--print-elements must be above 0");
  if (indexWidth != 32 && indexWidth != 64)
    return llvm::createStringError("--index-width must be 32 or 64");
  harness::JudgeOptions judge = flags.judge();
  judge.limits.indexWidth = indexWidth;
  return harness::runInterpreter({flags.input(),
                                  judge,
                                  flags.process(),
                                  function,
                                  {inputs.begin(), inputs.end()},
                                  {outputs.begin(), outputs.end()},
                                  trace,
                                  printed},
                                 file);
}

static const Command
    runCommand("run", "Interpret a file, and print values with their bits",
               "foldcheck run model.mlir --input=x.npy --output=y.npy",
               interpret);

} // namespace foldcheck::tool
