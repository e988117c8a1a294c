// replay, reduce and export.

#include "SharedFlags.h"

namespace foldcheck::tool {

namespace {
struct RewriteFlags : SubjectFlags {
  Flag<std::string> file{cl::Positional, cl::Required, cl::desc("<file>")};
  Flag<std::string> output{
      "o", cl::init("-"), cl::value_desc("file"),
      cl::desc("Write here instead of to standard output")};
};
} // namespace

static CommandResult replay() {
  SubjectFlags flags;
  ListFlag paths(cl::Positional, cl::OneOrMore,
                 cl::desc("<file or folder>..."));
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  return harness::runReplay(*options, {flags.input(), flags.isSubjectGiven()},
                            paths);
}

static CommandResult reduce() {
  RewriteFlags flags;
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  return harness::runReduce(*options, {flags.input(), flags.isSubjectGiven()},
                            flags.file, flags.output);
}

static CommandResult exportFinding() {
  RewriteFlags flags;
  Flag<bool> lit("lit", cl::desc("Write a lit regression test"));
  Flag<bool> values(
      "values", cl::desc("With --lit: ask for the right output, and not only "
                         "reject the wrong one"));
  Flag<bool> issue("issue", cl::desc("Write a bug report in Markdown"));
  parseCommandLine();
  if (lit.getValue() == issue.getValue())
    return llvm::createStringError("export needs one of --lit and --issue");
  if (values && !lit)
    return llvm::createStringError("--values needs --lit");
  llvm::Expected<harness::SessionOptions> options = flags.session();
  if (!options)
    return options.takeError();
  return harness::runExport(*options, {flags.input(), flags.isSubjectGiven()},
                            flags.file,
                            values ? harness::ExportFormat::LitOfValues
                            : lit  ? harness::ExportFormat::Lit
                                   : harness::ExportFormat::Issue,
                            flags.output);
}

static const Command
    replayCommand("replay", "Reproduce findings, corpus files and crash files",
                  "foldcheck replay foldcheck-out/", replay);
static const Command reduceCommand(
    "reduce", "Shrink a failing case",
    "foldcheck reduce --pipeline=canonicalize big.mlir -o small.mlir", reduce);
static const Command exportCommand(
    "export", "Write a finding as a regression test or a bug report",
    "foldcheck export finding.mlir --lit -o regression.mlir", exportFinding);

} // namespace foldcheck::tool
