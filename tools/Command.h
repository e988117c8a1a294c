// The commands of foldcheck. Each lives in a file of its own, declares its
// flags as local variables, and then parses the command line.

#ifndef FOLDCHECK_TOOLS_COMMAND_H
#define FOLDCHECK_TOOLS_COMMAND_H

#include <foldcheck/harness/commands/Commands.h>

#include "llvm/Support/CommandLine.h"

namespace foldcheck::tool {

namespace cl = llvm::cl;
using harness::CommandResult;

/// Holds the flags of the one command that runs.
cl::SubCommand &chosenCommand();

inline cl::OptionCategory commandOptions("Options");

/// A flag of the command that runs.
template <typename Option>
struct FlagOf : Option {
  template <typename... Modifiers>
  explicit FlagOf(const Modifiers &...modifiers)
      : Option(modifiers..., cl::sub(chosenCommand()),
               cl::cat(commandOptions)) {}
};

template <typename T>
using Flag = FlagOf<cl::opt<T>>;
using ListFlag = FlagOf<cl::list<std::string>>;

/// Reads the flags that have been declared. It ends the process on --help, and
/// with exit code 2 on bad usage.
void parseCommandLine();

/// Defining one at namespace scope adds it to the tool.
struct Command {
  Command(llvm::StringRef name, llvm::StringRef summary,
          llvm::StringRef example, CommandResult (*run)());

  llvm::StringRef name, summary, example;
  CommandResult (*run)();
};

} // namespace foldcheck::tool

#endif // FOLDCHECK_TOOLS_COMMAND_H
