// Finds the command, and gives it its flags and its help.

#include "SharedFlags.h"

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/harness/finding/Export.h>
#include <foldcheck/harness/run/Summary.h>

#include <fcntl.h>
#include <unistd.h>

namespace foldcheck::tool {

constexpr llvm::StringLiteral exitCodes =
    "EXIT CODES: 0 clean, 1 a new finding, 2 bad usage or input, 3 nothing was "
    "checked\n";

static std::map<llvm::StringRef, const Command *> &allCommands() {
  static std::map<llvm::StringRef, const Command *> commands;
  return commands;
}

Command::Command(llvm::StringRef name, llvm::StringRef summary,
                 llvm::StringRef example, CommandResult (*run)())
    : name(name), summary(summary), example(example), run(run) {
  allCommands()[name] = this;
}

static llvm::ArrayRef<const char *> processArguments;

static const Command &commandToRun() {
  return *allCommands()[processArguments[1]];
}

cl::SubCommand &chosenCommand() {
  static cl::SubCommand flags(commandToRun().name, commandToRun().summary);
  return flags;
}

static void printVersion(llvm::raw_ostream &stream) {
  stream << harness::versionText() << "\n";
}

void parseCommandLine() {
  cl::HideUnrelatedOptions(commandOptions, chosenCommand());
  cl::SetVersionPrinter(printVersion);
  std::string ending =
      ("\nEXAMPLE: " + commandToRun().example + "\n\n" + exitCodes).str();
  cl::extrahelp help(ending);
  if (!cl::ParseCommandLineOptions(processArguments.size(),
                                   processArguments.data(), "", &llvm::errs()))
    std::exit(harness::ExitBadInput);
  defineRemainingOps();
}

static void printOverview(llvm::raw_ostream &stream) {
  stream
      << "OVERVIEW: Checks that MLIR folds keep a program's meaning, bit for "
         "bit\n\nUSAGE: foldcheck <command> [options]\n\nCOMMANDS:\n\n";
  for (const auto &[name, command] : allCommands())
    stream << llvm::formatv("  {0,-8} {1}\n", name, command->summary);
  stream << "\n  foldcheck <command> --help lists a command's options, and "
            "--version the versions.\n\nEXAMPLE: foldcheck hunt "
            "--pipeline=canonicalize\n\n"
         << exitCodes;
}

static int dispatch() {
  llvm::StringRef name = processArguments.size() > 1 ? processArguments[1] : "";
  if (name == "--help" || name == "-h" || name == "help" ||
      name == "--version") {
    name == "--version" ? printVersion(llvm::outs())
                        : printOverview(llvm::outs());
    return harness::ExitClean;
  }
  if (!allCommands().contains(name)) {
    harness::printError() << (name.empty()
                                  ? "expected a command"
                                  : "unknown command '" + name.str() + "'")
                          << "\n\n";
    printOverview(llvm::errs());
    return harness::ExitBadInput;
  }
  folders::registerFoldExactPass();
  CommandResult result = commandToRun().run();
  if (result)
    return *result;
  harness::printError() << toString(result.takeError()) << "\n";
  return harness::ExitBadInput;
}

/// Gives the exit code, which is no longer clean if some output was lost.
static int checkOutput(int code) {
  llvm::outs().flush();
  if (llvm::outs().has_error())
    harness::printError() << "cannot write to standard output: "
                          << llvm::outs().error().message() << "\n";
  bool isLost = llvm::outs().has_error() || llvm::errs().has_error();
  llvm::outs().clear_error();
  llvm::errs().clear_error();
  return isLost && code != harness::ExitFinding ? harness::ExitBadInput : code;
}

/// A file that the run opens must not take the place of a closed stream.
static void holdClosedStreams() {
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", O_RDONLY);
}

} // namespace foldcheck::tool

int main(int argc, const char **argv) {
  foldcheck::tool::processArguments = {argv, static_cast<size_t>(argc)};
  foldcheck::tool::holdClosedStreams();
  return foldcheck::tool::checkOutput(foldcheck::tool::dispatch());
}
