// The command line of a fuzz target. libFuzzer ignores flags with two dashes,
// and hands them on to the processes of -fork.

#ifndef FOLDCHECK_FUZZ_INVOCATION_H
#define FOLDCHECK_FUZZ_INVOCATION_H

#include "llvm/Support/Error.h"

#include <optional>
#include <string>

namespace foldcheck::fuzz {

struct Invocation {
  enum class Mode {
    Fuzz,
    Supervise, ///< -fork, -jobs: other processes do the work.
    Reproduce, ///< The arguments are files.
    Maintain,  ///< -merge and its like, which look for nothing new.
  };

  /// Also puts our defaults for libFuzzer's flags before the user's.
  static Invocation read(int &argc, char **&argv);

  Mode mode = Mode::Fuzz;
  std::optional<std::string> pipeline;
  std::string outFolder;
  std::string shard = "0/1";
  bool keepGoing = false;
  std::string artifactPrefix;
  uint64_t seed = 0;
};

/// Prints the message and ends the process, without a crash file.
[[noreturn]] void quit(int exitCode, const llvm::Twine &message);
void quitOnError(llvm::Error error);

} // namespace foldcheck::fuzz

#endif // FOLDCHECK_FUZZ_INVOCATION_H
