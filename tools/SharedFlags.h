// The flags that several commands share.

#ifndef FOLDCHECK_TOOLS_SHAREDFLAGS_H
#define FOLDCHECK_TOOLS_SHAREDFLAGS_H

#include "Command.h"

namespace foldcheck::tool {

/// A flag whose help ends on its default.
template <typename T>
struct NumberFlag : Flag<T> {
  NumberFlag(llvm::StringRef name, T initial, llvm::StringRef description)
      : Flag<T>(name, cl::init(initial), cl::value_desc("n")),
        help(llvm::formatv("{0} (default: {1})", description,
                           static_cast<uint64_t>(initial))) {
    this->setDescription(help);
  }

  std::string help;
};

/// Each library is loaded as its flag is read.
struct LibraryFlags {
  LibraryFlags();

  ListFlag semantics{"load-semantics", cl::value_desc("library"),
                     cl::desc("Load the meanings and recipes of your own ops")};
  ListFlag dialectPlugins{"load-dialect-plugin", cl::value_desc("library"),
                          cl::desc("Load the dialects of a plugin")};
  ListFlag aliases{"aliases", cl::value_desc("file"),
                   cl::desc("Read lines like 'my.add = arith.addi'")};
};

/// Defines the ops that must wait until every library is loaded.
void defineRemainingOps();

/// For every command that interprets.
struct OracleFlags : LibraryFlags {
  harness::JudgeOptions judge() const;
  harness::ProcessLimits process() const;
  harness::InputOptions input() const;

  NumberFlag<uint64_t> seed{"seed", 1, "The seed of cases and argument values"};
  NumberFlag<double> timeout{"timeout", harness::ProcessLimits().subjectSeconds,
                             "Seconds before the subject counts as hung"};
  NumberFlag<double> maxSeconds{
      "max-seconds", harness::ProcessLimits().ownSeconds,
      "Seconds to parse a file or interpret a function"};
  NumberFlag<uint64_t> maxMemory{
      "max-memory", harness::ProcessLimits().megabytes,
      "Megabytes for a worker or a tool; 0 for no limit"};
  NumberFlag<uint64_t> maxFileSize{"max-file-size",
                                   harness::InputOptions().fileMegabytes,
                                   "Megabytes in an input file"};
  NumberFlag<uint64_t> maxNesting{"max-nesting",
                                  harness::InputOptions().nesting,
                                  "Brackets open at once in an input file"};
  NumberFlag<int64_t> maxElements{"max-elements", oracle::Limits().elements,
                                  "Elements in a tensor that is no splat"};
  NumberFlag<int64_t> maxWork{"max-work", oracle::Limits().work,
                              "Element steps in one run of a function"};
  NumberFlag<int64_t> maxLoopSteps{"max-loop-steps", oracle::Limits().loopSteps,
                                   "Iterations, branches and calls in one run"};
  NumberFlag<int64_t> maxDepth{"max-depth", oracle::Limits().depth,
                               "Nested regions and calls"};
};

struct FormatFlags {
  Flag<bool> json{"json", cl::desc("Print one JSON object")};
  Flag<bool> markdown{"markdown", cl::desc("Print Markdown")};
};

/// For every command that gives verdicts.
struct VerdictFlags : OracleFlags, FormatFlags {
  llvm::Expected<harness::SessionOptions> session() const;

  Flag<bool> exact{
      "exact", cl::desc("Report permitted and inconclusive differences too")};
  Flag<bool> strict{
      "strict",
      cl::desc("Exit 3 if anything that was rewritten went unjudged")};
  ListFlag causes{"cause", cl::value_desc("text"),
                  cl::desc("Count only the patterns, folds and passes with "
                           "this in their names")};
  Flag<std::string> scope{
      "scope", cl::value_desc("spec|dialect"),
      cl::desc("With spec, count only what the specification allows")};
  ListFlag ignored{"ignore", cl::CommaSeparated, cl::value_desc("feature,..."),
                   cl::desc("Do not count faults that need one of these, such "
                            "as resource or dynamic")};
  Flag<bool> verbose{"verbose", cl::desc("Print every new finding in full")};
  NumberFlag<unsigned> mathUlps{
      "math-ulps", oracle::FreedomOptions().mathUlps,
      "The error permitted in the math dialect's inexact functions"};
  NumberFlag<double> mathTolerance{
      "math-tolerance", 0,
      "A further error for passes that approximate math and complex "
      "functions, as a share of the result or of 1"};
  Flag<std::string> out{"out", cl::value_desc("folder"),
                        cl::desc("Save findings and the run's record here")};
  Flag<std::string> known{"known", cl::value_desc("file"),
                          cl::desc("Findings that do not fail the run")};
  Flag<std::string> lowering{
      "lower", cl::value_desc("passes"),
      cl::desc("Take an unknown op to mean what these passes lower it to")};
  ListFlag plugins{"load-pass-plugin", cl::value_desc("library"),
                   cl::desc("Load the passes of a plugin")};
  Flag<std::string> tool{
      "tool", cl::value_desc("program"),
      cl::desc("Run the passes in this mlir-opt-like program")};
  ListFlag toolArguments{"tool-arg", cl::value_desc("argument"),
                         cl::desc("Pass one more argument to the tool")};
};

/// For every command that asks the solver.
struct ProofFlags {
  /// Adds them to the options of the other flags.
  llvm::Expected<harness::SessionOptions>
  addTo(llvm::Expected<harness::SessionOptions> options) const;

  NumberFlag<double> solverTimeout{
      "solver-timeout", 2, "Seconds for one query; 0 turns the solver off"};
  Flag<bool> requireProof{
      "require-proof", cl::desc("Exit 3 if a rewritten case was only sampled")};
};

/// For every command that runs a subject.
struct SubjectFlags : VerdictFlags {
  llvm::Expected<harness::SessionOptions> session() const;
  bool isSubjectGiven() const {
    return pipeline.getNumOccurrences() || !tool.empty() || !plugins.empty();
  }

  Flag<std::string> pipeline{
      "pipeline", cl::init("fold-exact"), cl::value_desc("passes"),
      cl::desc("What goes inside builtin.module(...) (default: fold-exact)")};
  Flag<std::string> baselineTool{
      "baseline-tool", cl::value_desc("program"),
      cl::desc("Count as known what fails in this program too")};
};

/// For every command that makes its own cases.
struct JobFlags : SubjectFlags {
  /// Findings go to foldcheck-out unless --out says otherwise.
  llvm::Expected<harness::SessionOptions> session() const;

  NumberFlag<unsigned> jobs{"jobs", 1, "Processes to work in"};
};

/// For those that make them from nothing.
struct CampaignFlags : JobFlags {
  llvm::Expected<harness::Shard> parseShard() const;

  ListFlag ops{"ops", cl::CommaSeparated, cl::value_desc("a,b"),
               cl::desc("Only these ops or dialects")};
  ListFlag types{"types", cl::CommaSeparated, cl::value_desc("a,b"),
                 cl::desc("Only these element types")};
  Flag<std::string> shard{"shard", cl::init("0/1"), cl::value_desc("I/N"),
                          cl::desc("Do part I of N, counted from 0")};
};

/// For a search, which has no end of its own.
struct BudgetFlags {
  llvm::Expected<harness::Budget> budget(unsigned jobs) const;

  Flag<double> seconds{
      "seconds", cl::value_desc("n"),
      cl::desc("Stop after this long (default: 10, unless --cases is given)")};
  Flag<uint64_t> cases{"cases", cl::value_desc("n"),
                       cl::desc("Stop after so many cases")};
  Flag<bool> stopAtFirst{
      "stop-at-first", cl::desc("Stop at the first finding that is not known")};
};

} // namespace foldcheck::tool

#endif // FOLDCHECK_TOOLS_SHAREDFLAGS_H
