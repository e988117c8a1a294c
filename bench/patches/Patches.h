// Rewrite patterns as contributors write them: each is right on its one test in
// tests/, and has one mistake wherever it reads `site.isMended`. Never change a
// patch or its test because a review misses the mistake: mend the review.

#ifndef FOLDCHECK_PATCHES_PATCHES_H
#define FOLDCHECK_PATCHES_PATCHES_H

#include "foldcheck/planted/Site.h"

namespace foldcheck::patches {

using namespace planted;

struct Patch {
  /// The pattern's debug name. With "Mended" after it, it has no mistake.
  StringRef name;
  /// The op that it matches.
  StringRef root;
  /// Gives the value that replaces the op, or null to decline.
  Value (*rewrite)(Site &);
  StringRef mistake;
};

/// A static one adds its patches to the pass `patch`.
struct PatchList {
  PatchList(std::initializer_list<Patch> patches);
};

/// An op whose type follows from its arguments.
template <typename OpT, typename... Arguments>
Value make(const Site &site, Arguments... arguments) {
  return OpT::create(site.rewriter, site.op->getLoc(), arguments...);
}

} // namespace foldcheck::patches

#endif // FOLDCHECK_PATCHES_PATCHES_H
