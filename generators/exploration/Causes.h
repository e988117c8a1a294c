// The patterns and folds that have fired, with a few plans for each way in
// which one does. A way gets turns by how much it may still hide.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_CAUSES_H
#define FOLDCHECK_GENERATORS_EXPLORATION_CAUSES_H

#include "OperandKinds.h"

#include "llvm/ADT/MapVector.h"

#include <vector>

namespace foldcheck::generators {

class Causes {
public:
  explicit Causes(const Selection &selection) : selection(selection) {}

  void record(const Plan &plan, const Firing &firing);

  size_t size() const { return niches.size(); }
  bool contains(uint64_t cause) const { return records.contains(cause); }
  /// A plan to vary. Nothing, if the turn is better spent elsewhere.
  std::optional<Plan> pick(Choices &choices);
  /// As Explorer's.
  std::optional<Rarity> takeRarity();
  /// For each op, how many causes have fired only where it stood with others.
  std::vector<unsigned> countJoint() const;

private:
  struct Record {
    unsigned ways = 0, faults = 0;
    bool isFold = false;
  };
  struct Niche {
    uint64_t cause = 0;
    /// The first is the shortest. The others differ in ops or kinds of operand.
    llvm::SmallVector<std::pair<uint64_t, Plan>, 0> plans;
    double breadth = 1;
    /// The cases in which it fired, whatever they came from.
    uint64_t firings = 0;
    /// Its turns, and those on which it fired again.
    uint64_t turns = 0, hits = 0;
    uint64_t wearAtLastFault = 0;
    uint64_t turnsAtReview = 0;

    /// Turns count too, or a cause that never comes back would take them all.
    uint64_t wear() const { return firings + turns / 3; }
  };

  void keep(Niche &niche, const Plan &plan) const;
  void reweigh();

  const Selection &selection;
  llvm::DenseMap<uint64_t, Record> records;
  llvm::MapVector<uint64_t, Niche> niches;
  std::vector<unsigned> weights;
  uint64_t turns = 0;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_CAUSES_H
