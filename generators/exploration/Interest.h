// Learns which ops a subject touches at all, for one that leaves most alone.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H
#define FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H

#include "../Explorer.h"

#include <vector>

namespace foldcheck::generators {

class Interest {
public:
  explicit Interest(const Selection &selection);

  void favour(llvm::StringRef dialect);
  void record(const Plan &plan, Feedback feedback);
  /// A skeleton around an op that the subject cares about. Empty for the turns
  /// that go to the survey: all of them, if the subject rewrites widely.
  Skeleton next(Choices &choices);

private:
  struct Record {
    double runs = 0, touched = 0;
    bool isFavoured = false;
  };

  void reweigh();

  const Selection &selection;
  std::vector<Record> records;
  Record all;
  /// Empty while there is nothing to prefer.
  std::vector<unsigned> weights;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H
