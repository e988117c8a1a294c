#include "Options.h"

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/harness/Export.h>
#include <foldcheck/harness/Summary.h>

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace foldcheck;
using namespace foldcheck::harness;
using namespace foldcheck::tool;

static cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                                   cl::sub(checkCommand),
                                   cl::sub(replayCommand),
                                   cl::cat(commandOptions),
                                   cl::desc("<file or folder>..."));
static cl::opt<std::string> file(cl::Positional, cl::Required,
                                 cl::sub(compareCommand), cl::sub(runCommand),
                                 cl::sub(reduceCommand), cl::sub(exportCommand),
                                 cl::cat(commandOptions), cl::desc("<file>"));
static cl::opt<std::string> laterFile(cl::Positional, cl::Required,
                                      cl::sub(compareCommand),
                                      cl::cat(commandOptions),
                                      cl::desc("<its later version>"));
static cl::opt<std::string>
    output("o", cl::sub(reduceCommand), cl::sub(exportCommand),
           cl::cat(commandOptions), cl::init("-"), cl::value_desc("file"),
           cl::desc("Write here instead of to standard output"));
static cl::opt<ExportFormat> exportFormat(
    cl::sub(exportCommand), cl::cat(commandOptions), cl::desc("What to write:"),
    cl::values(clEnumValN(ExportFormat::Lit, "lit", "A lit regression test"),
               clEnumValN(ExportFormat::Issue, "issue",
                          "A bug report in Markdown")));
static cl::opt<std::string> function("function", cl::sub(runCommand),
                                     cl::cat(commandOptions),
                                     cl::value_desc("name"),
                                     cl::desc("Run this function only"));

static cl::opt<double> seconds(
    "seconds", cl::sub(huntCommand), cl::cat(commandOptions),
    cl::value_desc("n"),
    cl::desc("Stop after this long (default: 10, unless --cases is given)"));
static cl::opt<uint64_t> cases("cases", cl::sub(huntCommand),
                               cl::cat(commandOptions), cl::value_desc("n"),
                               cl::desc("Stop after so many cases"));
static cl::opt<unsigned> jobs("jobs", cl::sub(huntCommand),
                              cl::cat(commandOptions), cl::init(1),
                              cl::value_desc("n"),
                              cl::desc("Processes to work in (default: 1)"));
static cl::list<std::string> ops("ops", cl::sub(huntCommand),
                                 cl::cat(commandOptions), cl::CommaSeparated,
                                 cl::value_desc("a,b"),
                                 cl::desc("Only these ops or dialects"));
static cl::list<std::string> types("types", cl::sub(huntCommand),
                                   cl::cat(commandOptions), cl::CommaSeparated,
                                   cl::value_desc("a,b"),
                                   cl::desc("Only these element types"));
static cl::opt<unsigned> graphSize(
    "graph-size", cl::sub(huntCommand), cl::cat(commandOptions),
    cl::value_desc("n"),
    cl::desc("The number of non-constant ops in a case (default: it varies)"));
static cl::opt<std::string> shard("shard", cl::sub(huntCommand),
                                  cl::cat(commandOptions), cl::init("0/1"),
                                  cl::value_desc("I/N"),
                                  cl::desc("Do part I of N, counted from 0"));
static cl::opt<bool>
    stopAtFirst("stop-at-first", cl::sub(huntCommand), cl::cat(commandOptions),
                cl::desc("Stop at the first finding that is not known"));

static llvm::Expected<Shard> parseShard() {
  auto [index, count] = llvm::StringRef(shard).split('/');
  Shard parsed;
  if (!llvm::to_integer(index, parsed.index, 10) ||
      !llvm::to_integer(count, parsed.count, 10) ||
      parsed.index >= parsed.count)
    return llvm::createStringError("--shard=" + shard +
                                   ": expected I/N, with I from 0 to N-1");
  constexpr unsigned mostJobs = 1024;
  if (jobs < 1 || jobs > mostJobs)
    return llvm::createStringError("--jobs must be from 1 to " +
                                   llvm::Twine(mostJobs));
  return parsed;
}

static CommandResult hunt(const SessionOptions &options) {
  if ((seconds.getNumOccurrences() && !(seconds > 0)) ||
      (cases.getNumOccurrences() && cases == 0))
    return llvm::createStringError("--seconds and --cases must be above 0");
  llvm::Expected<Shard> part = parseShard();
  if (!part)
    return part.takeError();
  constexpr double defaultSeconds = 10;
  return runHunt(options,
                 {.generator = {ops, types, graphSize},
                  .seconds = seconds > 0 || cases ? seconds : defaultSeconds,
                  .cases = cases,
                  .jobs = jobs,
                  .shard = *part,
                  .stopAtFirst = stopAtFirst});
}

static CommandResult runChosenCommand() {
  if (opsCommand)
    return runOps(llvm::map_to_vector(
                      folders::allRules(),
                      [](const folders::RuleInfo &rule) { return rule.op; }),
                  listFormat());
  if (runCommand)
    return runInterpreter(
        {inputOptions(), judgeOptions(), processLimits(), function}, file);

  llvm::Expected<SessionOptions> options = sessionOptions();
  if (!options)
    return options.takeError();
  stopOnSignals();
  ReplayOptions replay{inputOptions(), isSubjectGiven()};
  if (checkCommand)
    return runCheck(*options, inputOptions(), paths);
  if (compareCommand)
    return runCompare(*options, inputOptions(), file, laterFile);
  if (huntCommand)
    return hunt(*options);
  if (replayCommand)
    return runReplay(*options, replay, paths);
  if (reduceCommand)
    return runReduce(*options, replay, file, output);
  if (!exportCommand)
    return llvm::createStringError("expected a command; see foldcheck --help");
  if (!exportFormat.getNumOccurrences())
    return llvm::createStringError("export needs --lit or --issue");
  return runExport(*options, replay, file, exportFormat, output);
}

/// Leaves LLVM's own options out of the help, and ends it on an example.
static void prepareHelp(llvm::StringRef commandName) {
  static std::string example = "foldcheck hunt --pipeline=canonicalize";
  for (cl::SubCommand *command : cl::getRegisteredSubcommands()) {
    cl::HideUnrelatedOptions(
        {&commandOptions, &subjectOptions, &verdictOptions, &limitOptions},
        *command);
    if (!commandName.empty() && command->getName() == commandName)
      example = static_cast<Command *>(command)->example;
  }
  example = "\nEXAMPLE:\n\n  " + example +
            "\n\nEXIT CODES: 0 clean, 1 a new finding, 2 bad usage or input, 3 "
            "nothing was checked\n";
  static cl::extrahelp help(example);
  cl::SetVersionPrinter(
      [](llvm::raw_ostream &stream) { stream << versionText() << "\n"; });
}

int main(int argc, char **argv) {
  folders::registerFoldExactPass();
  prepareHelp(argc > 1 ? argv[1] : "");
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Checks that MLIR folds keep a program's meaning, bit for bit\n",
          &llvm::errs()))
    return ExitBadInput;
  CommandResult result = runChosenCommand();
  if (result)
    return *result;
  printError() << toString(result.takeError()) << "\n";
  return ExitBadInput;
}
