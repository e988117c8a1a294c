#include "Invocation.h"

#include <foldcheck/harness/run/Session.h>
#include <foldcheck/harness/run/Summary.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace foldcheck::fuzz {

void quit(int exitCode, const llvm::Twine &message) {
  harness::printError() << message << "\n";
  std::_Exit(exitCode);
}

void quitOnError(llvm::Error error) {
  if (error)
    quit(harness::ExitBadInput, toString(std::move(error)));
}

static void readFlag(llvm::StringRef flag, Invocation &invocation) {
  auto [name, value] = flag.split('=');
  if (name == "--pipeline")
    invocation.pipeline = value;
  else if (name == "--out")
    invocation.outFolder = value;
  else if (name == "--shard")
    invocation.shard = value;
  else if (flag == "--keep-going")
    invocation.keepGoing = true;
  else if (name.starts_with("--"))
    quit(harness::ExitBadInput,
         "unknown flag '" + flag +
             "': expected --pipeline=PASSES, --out=FOLDER, --shard=I/N, "
             "--keep-going, or one of libFuzzer's (-help=1)");
  else if (name == "-artifact_prefix")
    invocation.artifactPrefix = value;
  else if (name == "-seed")
    llvm::to_integer(value, invocation.seed);
}

Invocation Invocation::read(int &argc, char **&argv) {
  Invocation invocation;
  llvm::StringMap<llvm::StringRef> flags;
  bool hasFiles = false;
  for (llvm::StringRef argument : llvm::ArrayRef(argv + 1, argv + argc)) {
    if (!argument.starts_with("-")) {
      hasFiles |= llvm::sys::fs::is_regular_file(argument);
      continue;
    }
    readFlag(argument, invocation);
    flags[argument.split('=').first] = argument.split('=').second;
  }
  auto isOn = [&](llvm::StringRef name) {
    return flags.contains(name) && flags[name] != "0";
  };
  if (hasFiles)
    invocation.mode = Mode::Reproduce;
  else if (llvm::any_of(std::array{"-merge", "-set_cover_merge", "-merge_inner",
                                   "-help"},
                        isOn))
    invocation.mode = Mode::Maintain;
  else if (isOn("-fork") || isOn("-jobs"))
    invocation.mode = Mode::Supervise;

  static std::vector<const char *> arguments;
  arguments = {argv[0], "-timeout=30", "-detect_leaks=0"};
  // The limit would also cut a file that is to be reproduced.
  if (!hasFiles)
    arguments.push_back("-max_len=16384");
  arguments.insert(arguments.end(), argv + 1, argv + argc + 1);
  argc = arguments.size() - 1;
  argv = const_cast<char **>(arguments.data());
  return invocation;
}

} // namespace foldcheck::fuzz
