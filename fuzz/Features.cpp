#include "Features.h"

#include <foldcheck/generators/Choices.h>

#include "llvm/Support/xxhash.h"

namespace foldcheck::fuzz {

/// Its size also bounds the corpus, which is read again at every start.
[[gnu::used, gnu::retain, gnu::section("__libfuzzer_extra_counters"),
  gnu::aligned(64)]] static uint8_t extraCounters[1 << 14];

void showFeature(llvm::StringRef name, uint64_t variant) {
  extraCounters[generators::mix(llvm::xxh3_64bits(name), variant) %
                sizeof extraCounters] = 1;
}

} // namespace foldcheck::fuzz
