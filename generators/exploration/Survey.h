// Goes through single ops, pairs and triples in a fixed order, round and round.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_SURVEY_H
#define FOLDCHECK_GENERATORS_EXPLORATION_SURVEY_H

#include "../Skeleton.h"

#include <vector>

namespace foldcheck::generators {

class Survey {
public:
  /// Surveys of one seed share out the same order between their streams.
  Survey(const Selection &selection, uint64_t seed, unsigned streamIndex,
         unsigned streamCount);

  Skeleton next(Choices &choices);

private:
  struct Tour {
    /// A producer and a consumer, or one op twice for the single ops.
    std::vector<std::pair<uint16_t, uint16_t>> stops;
    uint64_t position = 0;
  };
  enum TourName {
    Singles,
    SameOp,
    SameFamily,
    SameDialect,
    AnyPair,
    BeforeInverse,
    TourCount
  };

  /// The next stop, and how many rounds came before it.
  std::tuple<unsigned, unsigned, uint64_t> advance(Tour &tour);
  Skeleton nextSingle(Choices &choices);
  Skeleton nextRoundTrip(Choices &choices);
  Skeleton nextPair(Tour &tour, bool isExtended, Choices &choices);

  const Selection &selection;
  unsigned streamCount;
  std::array<Tour, TourCount> tours;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_SURVEY_H
