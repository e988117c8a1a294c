// What the latest night means, in the light of those before it.

#ifndef FOLDCHECK_HARNESS_REPORT_DIGEST_H
#define FOLDCHECK_HARNESS_REPORT_DIGEST_H

#include "../run/Session.h"
#include "History.h"

namespace foldcheck::harness::report {

struct Item {
  enum class Status {
    New,   ///< Met in the latest night, and on no known list.
    Known, ///< Met in the latest night, and on a known list.
    Fixed, ///< Its saved case was replayed, and passes.
    Unmet, ///< New in an earlier night, and neither met nor replayed since.
  };

  Status status;
  /// The smallest case, with the hits of all the night's runs.
  Finding finding;
  std::string firstNight;

  /// Empty for a fixed entry of a known list.
  std::string replayCommand() const;
  std::string stockCommand() const;
};

/// The new findings of one fault, which each subject that met it has given.
using Fault = std::vector<const Item *>;

struct NightTotals {
  int64_t newFindings = 0, knownFindings = 0;
  /// Triples of a subject, an op and a type.
  int64_t rewrittenRows = 0;
};

struct Digest {
  /// The history must have a night, and outlive this.
  explicit Digest(const History &history);

  std::vector<const Item *> itemsWith(Item::Status status) const;
  /// Those of one cause are next to each other.
  std::vector<Fault> newFaults() const;
  std::vector<const NightStep *> failedSteps() const;
  ExitCode exitCode() const;
  /// "2 new findings"
  std::string headline() const;

  const History &history;
  const Night &latest;
  std::vector<Item> items;
  Tally total;
  /// By subject.
  std::map<std::string, Tally> tallies;
  /// One for each night of the history.
  std::vector<NightTotals> nightTotals;
  /// Damaged files, and the errors of runs.
  std::vector<std::string> errors;
  /// Runs that were cut short, shards that are missing, and ops never folded.
  std::vector<std::string> warnings;
};

/// The subject's name, however its pipeline was nested.
std::string subjectOf(const RunRecord &run);
/// "hunt on canonicalize, shard 1/2"
std::string labelOf(const RunRecord &run);
std::string labelOf(const NightStep &step);

std::string writeJunit(const Digest &digest);
std::string writePage(const Digest &digest);

} // namespace foldcheck::harness::report

#endif // FOLDCHECK_HARNESS_REPORT_DIGEST_H
