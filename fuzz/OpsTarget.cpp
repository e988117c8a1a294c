// The fold suite against the oracle, on the operand bits of single ops.

#include "CaseFuzzer.h"

namespace foldcheck::fuzz {

CaseTarget caseTarget() {
  return {.name = "fuzz-ops",
          .generator = {.graphSize = 1, .constantsOnly = true},
          .focusesOnValues = true};
}

} // namespace foldcheck::fuzz
