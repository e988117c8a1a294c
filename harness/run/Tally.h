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
  };

  /// Why cases got a verdict that is no plain yes or no.
  struct Reason {
    int64_t count = 0;
    std::string location; ///< Of the first, in a user's file.
  };

  std::array<int64_t, verdictNames.size()> verdicts{};
  /// By op and element type.
  std::map<std::pair<std::string, std::string>, Row> table;
  std::map<std::pair<Verdict, std::string>, Reason> reasons;

  void add(const CaseReport &report);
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

/// The keys "cases", "verdicts", "table" and "reasons".
llvm::json::Value toJSON(const Tally &tally);
bool fromJSON(const llvm::json::Value &value, Tally &tally,
              llvm::json::Path path);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_TALLY_H
