// Any passes of the linked MLIR against the oracle.

#include "CaseFuzzer.h"

namespace foldcheck::fuzz {

CaseTarget caseTarget() {
  return {.name = "fuzz-pipeline", .pipeline = "canonicalize"};
}

} // namespace foldcheck::fuzz
