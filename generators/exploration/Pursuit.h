// The patterns that the subject tries but that have never fired, each with the
// plans on which it got furthest.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_PURSUIT_H
#define FOLDCHECK_GENERATORS_EXPLORATION_PURSUIT_H

#include "../Explorer.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

#include <vector>

namespace foldcheck::generators {

class Pursuit {
public:
  explicit Pursuit(const Selection &selection);

  bool isWorthRecording(const Plan &plan, const Attempt &attempt) const;
  /// Only what is worth it.
  void record(const Plan &plan, const Attempt &attempt);
  /// The pattern has fired.
  void end(uint64_t cause) { caught += quarries.erase(cause); }

  /// Of the explorer's turns.
  unsigned share() const;
  /// The steps and features of a plan on which some pattern may get further.
  std::pair<Skeleton, Features> next(Choices &choices);

private:
  struct Approach {
    Plan plan;
    /// The step that the pattern was tried on.
    unsigned root;
  };
  struct Quarry {
    /// The ops that the pattern's name speaks of.
    std::vector<unsigned> named;
    /// They are of one length.
    llvm::SmallVector<Approach, 0> approaches;
    unsigned depth = 0;
    /// Since it last got further.
    uint64_t turns = 0;
  };

  std::optional<unsigned> findRoot(const Plan &plan, llvm::StringRef op) const;
  std::vector<unsigned> findOpsNamedBy(llvm::StringRef pattern,
                                       unsigned root) const;
  std::optional<unsigned> drawProducer(const Quarry &quarry, unsigned consumer,
                                       unsigned slot, Choices &choices) const;
  void addProducer(const Quarry &quarry, Skeleton &steps, size_t root,
                   Choices &choices) const;
  Skeleton drawFanIn(const Quarry &quarry, unsigned root,
                     Choices &choices) const;

  const Selection &selection;
  llvm::StringMap<unsigned> recipeOfOp;
  llvm::StringMap<std::vector<unsigned>> recipesOfDialect;
  llvm::MapVector<uint64_t, Quarry> quarries;
  std::vector<unsigned> weights;
  uint64_t turns = 0;
  size_t caught = 0;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_PURSUIT_H
