// What runs have left in their folders, sorted into nights.
//
//   FOLDER/runs/*.json    a record of each run; findings' files are in FOLDER
//   FOLDER/steps/*.json   how each step of ci/nightly ended; FOLDER/logs/*.log
//   FOLDER/fixed/*.mlir   earlier findings that were replayed and now pass

#ifndef FOLDCHECK_HARNESS_REPORT_HISTORY_H
#define FOLDCHECK_HARNESS_REPORT_HISTORY_H

#include "../run/RunRecord.h"

namespace foldcheck::harness::report {

struct NightStep {
  std::string name, shard;
  /// "passed", "finding", "idle", "stopped", "running" for ever if the night
  /// was killed, or a failure that no record tells of: "failed" or "error".
  std::string outcome;
  int64_t startTime = 0;
  double seconds = 0;
  /// The command, and the end of its output.
  std::string log;

  bool hasFailed() const { return outcome == "failed" || outcome == "error"; }
};

struct Night {
  std::string name;
  int64_t startTime = 0;
  std::vector<RunRecord> runs;
  std::vector<NightStep> steps;
  std::vector<Finding> mended;
};

struct History {
  /// The earliest first. All under `nights/NAME/` is one night; other runs are
  /// parted by long pauses.
  std::vector<Night> nights;
  /// Files and folders that could not be read, and why.
  std::vector<std::string> damage;
};

History readHistory(llvm::ArrayRef<std::string> folders);

/// "2026-03-01 22:00 UTC"
std::string formatTime(int64_t secondsSince1970);

} // namespace foldcheck::harness::report

#endif // FOLDCHECK_HARNESS_REPORT_HISTORY_H
