// check, review and compare.

#include "SharedFlags.h"

namespace foldcheck::tool {

namespace {
struct FileFlags {
  llvm::Expected<harness::CheckOptions> check(const OracleFlags &flags) const {
    if (sliceAbove < 1)
      return llvm::createStringError("--slice-above must be above 0");
    return harness::CheckOptions{flags.input(), sliceAbove};
  }

  ListFlag paths{cl::Positional, cl::OneOrMore,
                 cl::desc("<file or folder>...")};
  NumberFlag<int64_t> sliceAbove{
      "slice-above", harness::CheckOptions().sliceAbove,
      "Element steps above which a function is sliced, and a slice shrunk"};
};
} // namespace

static CommandResult check() {
  SubjectFlags flags;
  ProofFlags proofs;
  FileFlags files;
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  llvm::Expected<harness::CheckOptions> settings = files.check(flags);
  if (!settings)
    return settings.takeError();
  return harness::runCheck(*options, *settings, files.paths);
}

static CommandResult review() {
  JobFlags flags;
  ProofFlags proofs;
  FileFlags files;
  BudgetFlags budgetFlags;
  parseCommandLine();
  harness::Budget budget;
  if (llvm::Error error = budgetFlags.budget(flags.jobs).moveInto(budget))
    return error;
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  llvm::Expected<harness::CheckOptions> settings = files.check(flags);
  if (!settings)
    return settings.takeError();
  return harness::runReview(*options, *settings, budget, files.paths);
}

static CommandResult compare() {
  VerdictFlags flags;
  ProofFlags proofs;
  Flag<std::string> before(cl::Positional, cl::Required, cl::desc("<before>"));
  Flag<std::string> after(cl::Positional, cl::Required, cl::desc("<after>"));
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  if (flags.lowering.empty() && !(flags.tool.empty() && flags.plugins.empty() &&
                                  flags.toolArguments.empty()))
    return llvm::createStringError(
        "compare takes a tool or a pass plugin only for --lower");
  return harness::runCompare(*options, flags.input(), before, after);
}

static const Command
    checkCommand("check", "Judge the subject on your files or folders",
                 "foldcheck check --pipeline=canonicalize model.mlir test/",
                 check);
static const Command reviewCommand(
    "review", "Judge a patch on its tests, and on the cases next to them",
    "foldcheck review my-test.mlir --load-pass-plugin=My.so --pipeline=my-pass",
    review);
static const Command
    compareCommand("compare",
                   "Judge two versions of a file, function by function",
                   "foldcheck compare before.mlir after.mlir", compare);

} // namespace foldcheck::tool
