// The counts of a run.

#ifndef FOLDCHECK_HARNESS_TALLY_H
#define FOLDCHECK_HARNESS_TALLY_H

#include "../finding/Examination.h"

#include <map>

namespace foldcheck::harness {

struct Tally {
  struct Row {
    int64_t rewritten = 0; ///< The wrong ones included.
    int64_t wrong = 0;
    int64_t leftAlone = 0;

    int64_t cases() const { return rewritten + leftAlone; }
    Row &operator+=(const Row &other);

    FOLDCHECK_WIRE(rewritten, wrong, leftAlone)
  };

  /// Counts of cases, for one pattern, fold or pass.
  struct Firings {
    int64_t fired = 0, judged = 0, wrong = 0, proved = 0;

    FOLDCHECK_WIRE(fired, judged, wrong, proved)
  };

  /// Counts of the rewritten cases with free arguments.
  struct Proofs {
    int64_t proved = 0, refuted = 0, sampled = 0;

    FOLDCHECK_WIRE(proved, refuted, sampled)
  };

  /// Why cases got a verdict that is no plain yes or no.
  struct Reason {
    int64_t count = 0;
    std::string location; ///< Of the first, in a user's file.

    FOLDCHECK_WIRE(count, location)
  };

  std::array<int64_t, verdictNames.size()> verdicts{};
  /// By op and element type.
  std::map<std::pair<std::string, std::string>, Row> table;
  std::map<std::pair<Verdict, std::string>, Reason> reasons;
  std::map<std::string, Firings> causes;
  /// The cases that may have been rewritten and were not judged, and those that
  /// were judged on only some of their inputs.
  int64_t unjudged = 0, partlyJudged = 0;
  Proofs proofs;

  FOLDCHECK_WIRE(verdicts, table, reasons, causes, unjudged, partlyJudged,
                 proofs)

  void add(const CaseReport &report);
  void add(llvm::ArrayRef<OpUse> uses);
  Tally &operator+=(const Tally &other);

  int64_t count(Verdict verdict) const {
    return verdicts[static_cast<size_t>(verdict)];
  }
  int64_t cases() const;
  /// The cases that were both rewritten and judged.
  int64_t checked() const;

private:
  void addReason(Verdict verdict, const std::string &text,
                 const Reason &reason);
};

/// The keys "cases", "verdicts", "table", "reasons", "causes", "proofs",
/// "unjudged" and "partly_judged".
llvm::json::Value toJSON(const Tally &tally);
bool fromJSON(const llvm::json::Value &value, Tally &tally,
              llvm::json::Path path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_TALLY_H
