// A rule's one mistake is wherever it reads `site.isMended`. Never weaken one
// because a hunt misses it: mend the generators.

#ifndef FOLDCHECK_PLANTED_RULES_H
#define FOLDCHECK_PLANTED_RULES_H

#include "Site.h"

namespace foldcheck::planted {

struct Rule {
  StringRef name;
  /// See Fault::ops.
  StringRef ops;
  StringRef summary;
  /// Gives the value that replaces the op, or null to decline.
  Value (*rewrite)(Site &);
  bool takesDynamicShapes = false;
};

std::vector<Rule> tosaElementwiseFaults();
std::vector<Rule> tosaTensorFaults();
std::vector<Rule> tosaIdentityFaults();
std::vector<Rule> arithFaults();
std::vector<Rule> mathFaults();
std::vector<Rule> soundRewrites();

} // namespace foldcheck::planted

#endif // FOLDCHECK_PLANTED_RULES_H
