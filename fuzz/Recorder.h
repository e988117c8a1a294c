// The counts of a fuzzing run. With --out they go into one run record, which
// all the processes of -fork add to.

#ifndef FOLDCHECK_FUZZ_RECORDER_H
#define FOLDCHECK_FUZZ_RECORDER_H

#include "Invocation.h"

#include <foldcheck/harness/run/RunRecord.h>

namespace foldcheck::fuzz {

class Recorder {
public:
  Recorder(const Invocation &invocation, llvm::StringRef command,
           llvm::StringRef subject);

  void add(const harness::CaseReport &report);

  /// Gives the whole run's counts, unless other processes have them.
  std::optional<harness::Tally> close();

private:
  harness::Tally save(bool isLast);

  std::string path;
  /// Whether the user started this process, and not libFuzzer.
  bool isFirstProcess = true;
  bool isSupervisor;
  harness::Tally unsaved;
  harness::Stopwatch sinceSaved;
  double secondsToNextSave = 0.05;
};

} // namespace foldcheck::fuzz

#endif // FOLDCHECK_FUZZ_RECORDER_H
