// What the explorer's stores have in common when they hand out turns.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_TURNS_H
#define FOLDCHECK_GENERATORS_EXPLORATION_TURNS_H

#include "../Explorer.h"

#include <vector>

namespace foldcheck::generators {

/// A store with little in it does not need its whole share.
inline unsigned shareOfStore(unsigned share, size_t size) {
  return share * std::min<size_t>(size, 16);
}

/// How many combinations of types a plan has to get through, from 0 to 1.
double breadthOf(const Plan &plan, const Selection &selection);

/// What has had thousands of turns since its last new fault mostly passes.
bool isGivenUp(uint64_t wear, Choices &choices);

/// In the same proportions, for Choices::weighted. None is 0.
std::vector<unsigned> weightsFrom(llvm::ArrayRef<double> needs);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_TURNS_H
