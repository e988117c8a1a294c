// The fold suite against the oracle, on graphs.

#include "CaseFuzzer.h"

namespace foldcheck::fuzz {

CaseTarget caseTarget() { return {.name = "fuzz-suite"}; }

} // namespace foldcheck::fuzz
