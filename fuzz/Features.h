// Guidance that needs no instrumented code: libFuzzer keeps each input that
// shows a feature for the first time.

#ifndef FOLDCHECK_FUZZ_FEATURES_H
#define FOLDCHECK_FUZZ_FEATURES_H

#include "llvm/ADT/StringRef.h"

namespace foldcheck::fuzz {

/// The arguments must be the same in every process.
void showFeature(llvm::StringRef name, uint64_t variant = 0);

} // namespace foldcheck::fuzz

#endif // FOLDCHECK_FUZZ_FEATURES_H
