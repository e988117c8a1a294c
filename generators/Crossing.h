// A covering array: a few sets of inputs in which any two arguments, and
// neighbouring lanes of one, hold every pair of special values.

#ifndef FOLDCHECK_GENERATORS_CROSSING_H
#define FOLDCHECK_GENERATORS_CROSSING_H

#include <cstdint>

namespace foldcheck::generators {

struct Crossing {
  /// The number of values to cross. It must be a prime.
  unsigned levels = 2;
  unsigned arguments = 1;
  /// The number of elements of the largest argument.
  uint64_t lanes = 1;
  /// Chooses the set to start with.
  uint64_t seed = 0;

  /// After this many sets there is nothing new.
  uint64_t setCount() const;
  /// Which of the values an element holds in a set.
  unsigned levelOf(uint64_t set, unsigned argument, uint64_t lane) const;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_CROSSING_H
