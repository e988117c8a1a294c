// One thing that a subject does to a case.

#ifndef FOLDCHECK_HARNESS_SUBJECT_SUBJECTSTEP_H
#define FOLDCHECK_HARNESS_SUBJECT_SUBJECTSTEP_H

#include "../process/Wire.h"

#include <limits>
#include <vector>

namespace foldcheck::harness {

struct SubjectStep {
  enum class Kind : char { Pattern, Fold, Pass };

  Kind kind = Kind::Pass;
  /// A pattern's debug name, or its op's if it has none; an op's; a pass's.
  std::string name;
  /// Differs for some of the paths through its code. No part of its identity.
  unsigned way = 0;

  /// "pattern:ClampIsNoOp": with no namespace or template arguments, and no
  /// character that a known list would misread.
  std::string cause() const;

  bool operator==(const SubjectStep &other) const {
    return kind == other.kind && name == other.name;
  }
  FOLDCHECK_WIRE(kind, name, way)
};

using SubjectSteps = std::vector<SubjectStep>;

/// A pattern that was tried and did not match.
struct FailedTry {
  std::string pattern, op;
  /// How many producers it asked for, and at how many places in its code.
  unsigned depth = 0;

  FOLDCHECK_WIRE(pattern, op, depth)
};

inline constexpr uint64_t everyStep = std::numeric_limits<uint64_t>::max();

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SUBJECT_SUBJECTSTEP_H
