// A search among the neighbours of one case, which stays where a rewrite fires.
// It holds cases as text, and so can live in a process that builds no IR.

#ifndef FOLDCHECK_GENERATORS_NEIGHBOURHOOD_H
#define FOLDCHECK_GENERATORS_NEIGHBOURHOOD_H

#include "Neighbours.h"

#include <array>
#include <memory>

namespace foldcheck::generators {

class Neighbourhood {
public:
  /// A case to go on from.
  struct Place {
    std::string text;
    /// Equal for cases that differ only in their constants and sizes.
    uint64_t kind = 0;
    /// How much there is to it. Plainer places are left from more often.
    uint64_t weight = 0;
  };

  /// What to hand to neighbourOf.
  struct Move {
    std::shared_ptr<const Place> from;
    llvm::SmallVector<Change, 3> changes;
    uint64_t seed;
  };

  enum class Outcome {
    Impossible, ///< There was no such neighbour.
    Missed,     ///< The rewrite did not fire on it.
    Fired,
    Costly, ///< It crashed or hung the subject, for some other reason.
  };

  /// Of the moves that made one change and no other.
  struct Effect {
    int64_t tried = 0, fired = 0;
  };

  Neighbourhood(Place origin, uint64_t seed);

  Move next();
  void report(const Move &move, Outcome outcome);
  /// Offers a case on which the rewrite fired, and was right.
  void settle(Place place);

  Effect effectOf(Change change) const {
    return arms[static_cast<unsigned>(change)].alone;
  }

private:
  struct Arm {
    double cost = 0, gain = 0;
    Effect alone;
  };

  Change drawChange();

  Choices choices;
  std::shared_ptr<const Place> origin, current;
  std::vector<std::shared_ptr<const Place>> places;
  std::array<Arm, changeCount> arms;
  uint64_t moves = 0;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_NEIGHBOURHOOD_H
