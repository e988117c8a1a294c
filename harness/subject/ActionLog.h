// What a tool's --log-actions-to tells of its patterns.

#ifndef FOLDCHECK_HARNESS_SUBJECT_ACTIONLOG_H
#define FOLDCHECK_HARNESS_SUBJECT_ACTIONLOG_H

#include "SubjectStep.h"

#include <map>

namespace foldcheck::harness {

/// One try of one pattern. The log does not say whether it matched.
struct Attempt {
  SubjectStep step;
  /// The op as it was then.
  std::string op;
};

using Attempts = std::vector<Attempt>;

/// By the number of the case's module.
std::map<unsigned, Attempts> readActionLog(llvm::StringRef log);

/// A match is the last try on its op, and is not made again on the same op.
bool mayHaveMatched(const Attempts &attempts, size_t index);

/// Given that some pattern matched: that pattern, if only one can have.
std::optional<SubjectStep> findOnlyMatch(const Attempts &attempts);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_ACTIONLOG_H
