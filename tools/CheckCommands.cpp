// check and compare.

#include "SharedFlags.h"

namespace foldcheck::tool {

static CommandResult check() {
  SubjectFlags flags;
  ProofFlags proofs;
  ListFlag paths(cl::Positional, cl::OneOrMore,
                 cl::desc("<file or folder>..."));
  NumberFlag<int64_t> sliceAbove(
      "slice-above", harness::CheckOptions().sliceAbove,
      "Element steps above which a function is sliced, and a slice shrunk");
  parseCommandLine();
  llvm::Expected<harness::SessionOptions> options =
      proofs.addTo(flags.session());
  if (!options)
    return options.takeError();
  if (sliceAbove < 1)
    return llvm::createStringError("--slice-above must be above 0");
  return harness::runCheck(*options, {flags.input(), sliceAbove}, paths);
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
static const Command
    compareCommand("compare",
                   "Judge two versions of a file, function by function",
                   "foldcheck compare before.mlir after.mlir", compare);

} // namespace foldcheck::tool
