#include "SharedFlags.h"

#include <foldcheck/harness/ir/Aliases.h>
#include <foldcheck/harness/ir/Libraries.h>
#include <foldcheck/harness/run/Summary.h>
#include <foldcheck/stablehlo/Stablehlo.h>

#include "llvm/ADT/StringExtras.h"

namespace foldcheck::tool {

using harness::SessionOptions;
using llvm::createStringError;

static std::vector<std::string> valuesOf(const ListFlag &flag) {
  return {flag.begin(), flag.end()};
}

static void exitOnError(llvm::Error error) {
  if (!error)
    return;
  harness::printError() << toString(std::move(error)) << "\n";
  std::exit(harness::ExitBadInput);
}

static std::vector<std::string> aliasFiles;

LibraryFlags::LibraryFlags() {
  semantics.setCallback([](const std::string &path) {
    exitOnError(harness::loadSemantics(path));
  });
  dialectPlugins.setCallback([](const std::string &path) {
    exitOnError(harness::loadDialectPlugin(path));
  });
  aliases.setCallback([](const std::string &path) {
    if (!llvm::is_contained(aliasFiles, path))
      aliasFiles.push_back(path);
  });
}

void defineRemainingOps() {
  // A library's own StableHLO ops come first, and an alias may name any op.
  exitOnError(defineStablehlo());
  for (const std::string &path : aliasFiles)
    exitOnError(harness::loadAliases(path));
}

harness::JudgeOptions OracleFlags::judge() const {
  return {.limits = {maxElements, maxWork, maxLoopSteps, maxDepth},
          .seed = seed};
}

harness::ProcessLimits OracleFlags::process() const {
  return {timeout, maxSeconds, maxMemory};
}

harness::InputOptions OracleFlags::input() const {
  return {maxFileSize, maxNesting};
}

/// An unset shell variable must not turn a flag off without a word.
static llvm::Error
refuseEmpty(std::initializer_list<const Flag<std::string> *> flags) {
  for (const Flag<std::string> *flag : flags)
    if (flag->getNumOccurrences() && flag->empty())
      return createStringError("--" + flag->ArgStr + " names no " +
                               flag->ValueStr);
  return llvm::Error::success();
}

/// The text of mlir-opt's --pass-pipeline is an easy thing to paste.
static llvm::StringRef passesIn(llvm::StringRef flag) {
  llvm::StringRef passes = flag.trim();
  return passes.ends_with(")") && passes.consume_front("builtin.module(")
             ? passes.drop_back().trim()
             : passes;
}

llvm::Expected<SessionOptions> VerdictFlags::session() const {
  if (llvm::Error error = refuseEmpty({&lowering, &tool, &out, &known, &scope}))
    return error;
  if (json && markdown)
    return createStringError("--json and --markdown both want standard output");
  if (!(timeout > 0 && maxSeconds > 0))
    return createStringError("--timeout and --max-seconds must be above 0");
  if (!(mathTolerance >= 0 && mathTolerance < 1))
    return createStringError("--math-tolerance must be 0 or more, and below 1");
  SessionOptions options{.runner = {.judge = judge(), .process = process()},
                         .outFolder = out,
                         .strict = strict,
                         .json = json,
                         .markdown = markdown};
  options.runner.subject.dialectPlugins = valuesOf(dialectPlugins);
  options.runner.subject.semantics = valuesOf(semantics);
  options.runner.subject.aliases = valuesOf(aliases);
  options.runner.subject.lowering = passesIn(lowering);
  options.runner.subject.plugins = valuesOf(plugins);
  options.runner.subject.tool = tool;
  options.runner.subject.toolArguments = valuesOf(toolArguments);
  options.runner.judge.exact = exact;
  options.runner.judge.freedom.mathUlps = mathUlps;
  options.runner.judge.freedom.mathTolerance = mathTolerance;
  if (llvm::Error error =
          harness::Focus::of(valuesOf(causes), scope, valuesOf(ignored))
              .moveInto(options.focus))
    return error;
  options.runner.needsFired = !causes.empty();
  if (verbose)
    options.detailed = std::numeric_limits<size_t>::max();
  if (!known.empty())
    if (llvm::Error error =
            harness::KnownFindings::read(known).moveInto(options.known))
      return error;
  harness::watchOverRun();
  return options;
}

llvm::Expected<SessionOptions>
ProofFlags::addTo(llvm::Expected<SessionOptions> options) const {
  if (!options)
    return options;
  if (!(solverTimeout >= 0))
    return createStringError("--solver-timeout must be 0 or more");
  options->runner.solverSeconds = solverTimeout;
  options->requiresProof = requireProof;
  return options;
}

llvm::Expected<SessionOptions> SubjectFlags::session() const {
  if (llvm::Error error = refuseEmpty({&baselineTool}))
    return error;
  if (isSubjectGiven() && !pipeline.getNumOccurrences())
    return createStringError(
        "--tool and --load-pass-plugin need --pipeline, to name the passes");
  if (!toolArguments.empty() && tool.empty() && baselineTool.empty())
    return createStringError("--tool-arg needs --tool");
  llvm::StringRef passes = passesIn(pipeline);
  if (passes.empty())
    return createStringError("--pipeline names no pass");

  llvm::Expected<SessionOptions> options = VerdictFlags::session();
  if (options) {
    options->runner.subject.pipeline = passes;
    options->runner.baselineTool = baselineTool;
  }
  return options;
}

llvm::Expected<SessionOptions> JobFlags::session() const {
  constexpr unsigned mostJobs = 1024;
  if (jobs < 1 || jobs > mostJobs)
    return createStringError("--jobs must be from 1 to " +
                             llvm::Twine(mostJobs));
  llvm::Expected<SessionOptions> options = SubjectFlags::session();
  if (options && !out.getNumOccurrences())
    options->outFolder = "foldcheck-out";
  return options;
}

llvm::Expected<harness::Shard> CampaignFlags::parseShard() const {
  auto [index, count] = llvm::StringRef(shard).split('/');
  harness::Shard parsed;
  if (!llvm::to_integer(index, parsed.index, 10) ||
      !llvm::to_integer(count, parsed.count, 10) ||
      parsed.index >= parsed.count)
    return createStringError("--shard=" + shard +
                             ": expected I/N, with I from 0 to N-1");
  return parsed;
}

llvm::Expected<harness::Budget> BudgetFlags::budget(unsigned jobs) const {
  constexpr double defaultSeconds = 10;
  if ((seconds.getNumOccurrences() && !(seconds > 0)) ||
      (cases.getNumOccurrences() && cases == 0))
    return createStringError("--seconds and --cases must be above 0");
  return harness::Budget{seconds > 0 || cases ? seconds : defaultSeconds, cases,
                         jobs, stopAtFirst};
}

} // namespace foldcheck::tool
