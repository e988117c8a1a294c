// The command line of foldcheck.

#ifndef FOLDCHECK_TOOLS_OPTIONS_H
#define FOLDCHECK_TOOLS_OPTIONS_H

#include <foldcheck/harness/commands/Commands.h>

#include "llvm/Support/CommandLine.h"

namespace foldcheck::tool {

namespace cl = llvm::cl;

inline cl::OptionCategory commandOptions("Options");
inline cl::OptionCategory subjectOptions("Options that choose the subject");
inline cl::OptionCategory verdictOptions("Options for verdicts and reports");
inline cl::OptionCategory limitOptions("Limits");

/// A subcommand, with the example that its help ends on.
struct Command : cl::SubCommand {
  Command(llvm::StringRef name, llvm::StringRef description,
          llvm::StringRef example)
      : SubCommand(name, description), example(example) {}

  llvm::StringRef example;
};

inline Command
    checkCommand("check", "Judge the subject on your files or folders",
                 "foldcheck check --pipeline=canonicalize model.mlir test/");
inline Command
    compareCommand("compare",
                   "Judge two versions of a file, function by function",
                   "foldcheck compare before.mlir after.mlir");
inline Command runCommand("run",
                          "Interpret a file, and print values with their bits",
                          "foldcheck run case.mlir");
inline Command huntCommand(
    "hunt", "Judge the subject on generated cases",
    "foldcheck hunt --pipeline=canonicalize --ops=tosa.mul --seconds=5");
inline Command replayCommand("replay",
                             "Reproduce findings, corpus files and crash files",
                             "foldcheck replay foldcheck-out/");
inline Command reduceCommand(
    "reduce", "Shrink a failing case",
    "foldcheck reduce --pipeline=canonicalize big.mlir -o small.mlir");
inline Command
    exportCommand("export",
                  "Write a finding as a regression test or a bug report",
                  "foldcheck export finding.mlir --lit -o regression.mlir");
inline Command opsCommand("ops",
                          "List what is interpreted, generated and folded",
                          "foldcheck ops --json");

/// The options that the judging commands share.
llvm::Expected<harness::SessionOptions> sessionOptions();
harness::JudgeOptions judgeOptions();
harness::ProcessLimits processLimits();
harness::InputOptions inputOptions();
bool isSubjectGiven();
harness::ListFormat listFormat();

} // namespace foldcheck::tool

#endif // FOLDCHECK_TOOLS_OPTIONS_H
