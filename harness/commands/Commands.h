// The commands of the foldcheck tool. Each prints its results and returns the
// exit code; an error is bad usage or unreadable input.

#ifndef FOLDCHECK_HARNESS_COMMANDS_COMMANDS_H
#define FOLDCHECK_HARNESS_COMMANDS_COMMANDS_H

#include "../ir/SourceFile.h"
#include "../run/Session.h"

#include <foldcheck/generators/Generator.h>

namespace foldcheck::harness {

using CommandResult = llvm::Expected<ExitCode>;

struct Shard {
  unsigned index = 0, count = 1;
};

/// What a search may spend.
struct Budget {
  /// It ends at whichever comes first. 0 is no limit.
  double seconds = 0;
  uint64_t cases = 0;
  unsigned jobs = 1;
  bool stopAtFirst = false;
};

/// Part `index` of so many that add up to `total`.
inline uint64_t shareOf(uint64_t total, uint64_t index, uint64_t parts) {
  return total / parts + (index < total % parts);
}

struct HuntOptions : Budget {
  generators::GeneratorOptions generator;
  Shard shard;
};

CommandResult runHunt(const SessionOptions &options, const HuntOptions &hunt);

struct CheckOptions {
  InputOptions input;
  /// The element steps above which a function is sliced, and a slice shrunk.
  int64_t sliceAbove = int64_t{1} << 16;
};

CommandResult runCheck(const SessionOptions &options, const CheckOptions &check,
                       llvm::ArrayRef<std::string> paths);

/// Checks the tests, and then searches next to them.
CommandResult runReview(const SessionOptions &options,
                        const CheckOptions &check, const Budget &budget,
                        llvm::ArrayRef<std::string> paths);

CommandResult runCompare(const SessionOptions &options,
                         const InputOptions &input, llvm::StringRef before,
                         llvm::StringRef after);

struct ReplayOptions {
  InputOptions input;
  /// Whether flags chose the subject. If not, each file's own is used.
  bool isSubjectGiven = false;
};

CommandResult runReplay(const SessionOptions &options,
                        const ReplayOptions &replay,
                        llvm::ArrayRef<std::string> paths);

/// Writes the reduced case to `output`, which may be "-".
CommandResult runReduce(const SessionOptions &options,
                        const ReplayOptions &replay, llvm::StringRef path,
                        llvm::StringRef output);

enum class ExportFormat { Lit, Issue, LitOfValues };

CommandResult runExport(const SessionOptions &options,
                        const ReplayOptions &replay, llvm::StringRef path,
                        ExportFormat format, llvm::StringRef output);

/// The faults that a file shows when it is replayed; none if it passes.
/// `command` is for messages.
llvm::Expected<std::vector<Finding>> findingsIn(const SessionOptions &options,
                                                const ReplayOptions &replay,
                                                llvm::StringRef path,
                                                llvm::StringRef command);

/// Gives each fault in the files an entry, and saves its case beside the list.
CommandResult addKnown(const SessionOptions &options,
                       const ReplayOptions &replay, llvm::StringRef list,
                       llvm::ArrayRef<std::string> paths,
                       llvm::StringRef comment);

/// Rewrites a list of format 1 from what its saved cases show.
CommandResult migrateKnown(const SessionOptions &options,
                           const ReplayOptions &replay, llvm::StringRef list);

struct InterpretOptions {
  InputOptions input;
  JudgeOptions judge;
  ProcessLimits process;
  /// Empty for every function.
  std::string function;
  /// NumPy files for arguments, as `file` or `index=file`, and for results.
  std::vector<std::string> inputFiles, outputFiles;
  /// Whether to print the results of every op.
  bool trace = false;
  int64_t printedElements = 1024;
};

CommandResult runInterpreter(const InterpretOptions &options,
                             llvm::StringRef path);

enum class ListFormat { Text, Json, Markdown };

/// `foldedOps` are those that the fold suite has a rule for.
CommandResult runOps(llvm::ArrayRef<llvm::StringRef> foldedOps,
                     ListFormat format);

/// Writes `text` to a file, or to standard output for "-".
llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text);

/// Replays the saved cases of the known list that belong to the runner's
/// pipeline, and records those that now pass as fixed.
void findFixedEntries(Session &session, Runner &runner);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_COMMANDS_COMMANDS_H
