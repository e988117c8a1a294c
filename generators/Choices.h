// The one source of every random decision.

#ifndef FOLDCHECK_GENERATORS_CHOICES_H
#define FOLDCHECK_GENERATORS_CHOICES_H

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>

namespace foldcheck::generators {

/// A smaller draw means a simpler case, so that shrinking a tape shrinks it.
class Choices {
public:
  explicit Choices(uint64_t seed);
  /// Reads the tape, which must outlive this, and then zeros.
  static Choices fromTape(llvm::ArrayRef<uint64_t> tape);

  uint64_t bits();
  /// In [0, bound).
  uint64_t below(uint64_t bound);
  /// In [low, high].
  int64_t between(int64_t low, int64_t high);
  /// False on a tape that has run out.
  bool percent(unsigned chance);
  /// An index, as likely as its weight. Some weight must be above zero.
  unsigned weighted(llvm::ArrayRef<unsigned> weights);

  /// One of `items`, which must not be empty.
  template <typename Range>
  auto pick(const Range &items) {
    return *std::next(std::begin(items), below(std::size(items)));
  }
  template <typename T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(items.size())];
  }

  template <typename Range>
  void shuffle(Range &items) {
    for (size_t i = 0, count = std::size(items); i + 1 < count; ++i)
      std::swap(items[i], items[i + below(count - i)]);
  }

private:
  uint64_t state = 0;
  bool isTape = false;
  llvm::ArrayRef<uint64_t> tape;
};

/// A hash of two words that is the same on every host and in every process.
uint64_t mix(uint64_t first, uint64_t second);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_CHOICES_H
