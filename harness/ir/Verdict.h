// What the harness can say of a case.

#ifndef FOLDCHECK_HARNESS_VERDICT_H
#define FOLDCHECK_HARNESS_VERDICT_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <optional>

namespace foldcheck::harness {

enum class Verdict {
  Exact,
  Permitted,
  Wrong,
  InvalidIr,
  Crash,
  Timeout,
  Inconclusive,
  Undefined,
  Unchanged,
  Unsupported,
};

inline constexpr std::array<llvm::StringLiteral, 10> verdictNames = {
    "exact",   "permitted",    "wrong",     "invalid-ir", "crash",
    "timeout", "inconclusive", "undefined", "unchanged",  "unsupported"};

inline llvm::StringRef nameOf(Verdict verdict) {
  return verdictNames[static_cast<size_t>(verdict)];
}

inline std::optional<Verdict> verdictNamed(llvm::StringRef name) {
  for (size_t index = 0; index < verdictNames.size(); ++index)
    if (verdictNames[index] == name)
      return static_cast<Verdict>(index);
  return std::nullopt;
}

/// Whether the subject gave no output that could be interpreted.
inline bool isBreakdown(Verdict verdict) {
  return verdict == Verdict::InvalidIr || verdict == Verdict::Crash ||
         verdict == Verdict::Timeout;
}

inline bool isFinding(Verdict verdict, bool exact) {
  if (verdict == Verdict::Permitted || verdict == Verdict::Inconclusive)
    return exact;
  return verdict == Verdict::Wrong || isBreakdown(verdict);
}

/// Whether a rewrite was really judged. A run needs one to pass.
inline bool isChecked(Verdict verdict) {
  return verdict == Verdict::Exact || verdict == Verdict::Permitted ||
         isFinding(verdict, /*exact=*/false);
}

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_VERDICT_H
