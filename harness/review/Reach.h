// How far a search got with each cause, and what a reviewer is told of it.

#ifndef FOLDCHECK_HARNESS_REVIEW_REACH_H
#define FOLDCHECK_HARNESS_REVIEW_REACH_H

#include "../run/RunRecord.h"

namespace foldcheck::harness {

/// Counts of the neighbours of one cause's leads.
struct Reach {
  struct Odds {
    int64_t tried = 0, fired = 0;

    FOLDCHECK_WIRE(tried, fired)
  };
  using OddsByName = std::map<std::string, Odds>;

  int64_t tried = 0, fired = 0, judged = 0, wrong = 0;
  /// Those that could not be built, since MLIR crashed on verifying them.
  int64_t lost = 0;
  /// By what a neighbour has, and by the one change that led to it.
  OddsByName types, features, changes;

  Reach &operator+=(const Reach &other);

  FOLDCHECK_WIRE(tried, fired, judged, wrong, lost, types, features, changes)
};

/// By cause.
using Reaches = std::map<std::string, Reach>;

/// What a case has, in the words of a Reach.
struct Makeup {
  std::set<std::string> types, features;

  static Makeup of(mlir::ModuleOp module);

  FOLDCHECK_WIRE(types, features)
};

void printReaches(const Reaches &reaches, llvm::raw_ostream &stream);
llvm::json::Value reachesToJSON(const Reaches &reaches);

/// For a pull request. `whyUnchecked` is empty if the review took place.
void printReviewComment(const RunRecord &record, const Reaches &reaches,
                        llvm::StringRef whyUnchecked,
                        llvm::raw_ostream &stream);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REVIEW_REACH_H
