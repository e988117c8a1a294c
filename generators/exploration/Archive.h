// The skeletons that the subject rewrites, kept apart by kind of rewrite.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_ARCHIVE_H
#define FOLDCHECK_GENERATORS_EXPLORATION_ARCHIVE_H

#include "OperandKinds.h"

#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace foldcheck::generators {

class Archive {
public:
  explicit Archive(const Selection &selection) : selection(selection) {}

  void record(const Plan &plan, Feedback feedback, uint64_t rewrite);

  /// Of the explorer's turns.
  unsigned share() const;

  /// A plan to vary, with its `parent` set. Distinct rewrites get about equal
  /// turns, however common each is. One that has had thousands mostly passes,
  /// which gives nothing and leaves the turn to the search for others.
  std::optional<Plan> pick(Choices &choices) const;

private:
  /// Each tier has its own share of the run, so that the countless mixtures of
  /// known rewrites cannot crowd out the few that need two or three ops.
  enum Tier { Single, Pair, Larger, Mixture, TierCount };

  /// One rewrite of one skeleton.
  struct Niche {
    uint64_t key;
    uint64_t rewrite;
    /// The chance that no op of the skeleton is rewritten by itself.
    double surprise;
    /// How many combinations of types it has to get through, from 0 to 1.
    double breadth;
    llvm::SmallVector<Plan, 0> plans;
    /// Of the variations that kept the skeleton: all, and those that kept the
    /// rewrite.
    uint64_t tries = 0, hits = 0;
    /// Faults come in clusters, so a new one makes its niche young again.
    uint64_t triesAtLastFault = 0;
  };

  struct RewriteRecord {
    unsigned fewestSteps = Plan::maxSteps + 1;
    std::array<unsigned, TierCount> niches = {};
    /// The variations of all its niches since it last showed a new fault.
    uint64_t wear = 0;
  };

  struct Rate {
    double runs = 0, rewritten = 0;
  };

  double surpriseOf(llvm::ArrayRef<OperandKinds> steps) const;
  double weightOf(const Niche &niche, Tier tier) const;
  bool deservesNiche(const Plan &plan, uint64_t rewrite, Tier tier) const;
  void addNiche(Niche niche, Tier tier);
  std::array<unsigned, TierCount> sharesOfTiers() const;
  const Niche &pickByWeight(Tier tier, Choices &choices) const;
  Niche *find(uint64_t key);

  const Selection &selection;
  std::array<std::vector<Niche>, TierCount> tiers;
  llvm::DenseMap<uint64_t, std::pair<Tier, unsigned>> places;
  llvm::DenseMap<uint64_t, RewriteRecord> rewrites;
  /// How often an op alone is rewritten, by its kinds.
  llvm::DenseMap<uint64_t, Rate> rates;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_ARCHIVE_H
