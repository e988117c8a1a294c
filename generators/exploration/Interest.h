// Learns which ops a subject touches at all, for one that leaves most alone;
// and for any other, which ops its patterns join.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H
#define FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H

#include "Causes.h"

#include <vector>

namespace foldcheck::generators {

class Interest {
public:
  Interest(const Selection &selection, const Causes &causes);

  void favour(llvm::StringRef dialect);
  void record(const Plan &plan, Feedback feedback);
  /// A skeleton around an op that the subject cares about. Empty for the turns
  /// that go to the survey.
  Skeleton next(Choices &choices);

private:
  struct Record {
    double runs = 0, touched = 0;
    bool isFavoured = false;
  };

  void reweigh();
  /// A weighty op that can follow the last step, often one that is near it.
  unsigned drawConsumer(const Skeleton &steps, Choices &choices) const;

  const Selection &selection;
  const Causes &causes;
  std::vector<Record> records;
  Record all;
  bool isNarrow = true;
  /// Empty while there is nothing to prefer.
  std::vector<unsigned> weights;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_INTEREST_H
