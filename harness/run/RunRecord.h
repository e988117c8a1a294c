// All that a run found: what --json prints, and what a run folder keeps.

#ifndef FOLDCHECK_HARNESS_RUNRECORD_H
#define FOLDCHECK_HARNESS_RUNRECORD_H

#include "../finding/KnownFindings.h"
#include "Tally.h"

namespace foldcheck::harness {

struct RunRecord {
  static constexpr int64_t format = 1;

  /// How far the run had come at some time.
  struct Sample {
    double seconds;
    int64_t cases, findings;
    int64_t rewrittenRows; ///< Pairs of an op and a type.
  };

  std::string command; ///< "hunt"
  std::string subject;
  uint64_t seed = 0;
  std::string shard = "0/1";
  int64_t startTime = 0; ///< Seconds since 1970.
  double seconds = 0;
  /// False while the run lasts, and for ever if it was killed.
  bool isComplete = false;

  Tally tally;
  std::vector<Finding> findings;
  /// The known entries whose saved case now passes.
  std::vector<KnownEntry> fixed;
  /// The ops that were asked for by name.
  std::vector<std::string> neverRewritten;
  std::vector<std::string> errors;
  std::vector<Sample> timeline;
  /// Keys of one command's own.
  llvm::json::Object extra;
  /// What the command says of those in its report, as whole lines.
  std::string remarks;
};

llvm::json::Value toJSON(const RunRecord &record);
llvm::Expected<RunRecord> parseRunRecord(llvm::StringRef text);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_RUNRECORD_H
