// Rewrites with one known mistake each, and sound ones that look wrong. They
// measure what foldcheck finds, and that it does not cry wolf.

#ifndef FOLDCHECK_PLANTED_PLANTED_H
#define FOLDCHECK_PLANTED_PLANTED_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace foldcheck::planted {

struct Fault {
  llvm::StringRef name;
  /// The ops that the rewrite matches, as `--ops` takes them. The one that it
  /// replaces comes first.
  llvm::StringRef ops;
  bool isSound;
  llvm::StringRef summary;
};

std::vector<Fault> listFaults();

/// Registers `planted{fault=NAME}`, which applies that rewrite and no other.
/// `mended=true` takes the mistake out. `list=true` prints every name, ops,
/// "sound" or "wrong", and summary, separated by tabs.
void registerPlantedPass();

} // namespace foldcheck::planted

#endif // FOLDCHECK_PLANTED_PLANTED_H
