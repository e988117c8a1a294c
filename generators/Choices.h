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

private:
  uint64_t state = 0;
  bool isTape = false;
  llvm::ArrayRef<uint64_t> tape;
};

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_CHOICES_H
