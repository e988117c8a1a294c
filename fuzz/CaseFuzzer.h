// What the targets whose inputs are MLIR cases share. Its source defines
// libFuzzer's entry points, and each target defines caseTarget().

#ifndef FOLDCHECK_FUZZ_CASEFUZZER_H
#define FOLDCHECK_FUZZ_CASEFUZZER_H

#include <foldcheck/generators/Generator.h>

namespace foldcheck::fuzz {

struct CaseTarget {
  llvm::StringRef name;
  /// Whether --pipeline chooses the subject. If not, it is the fold suite.
  bool takesPipeline = false;
  generators::GeneratorOptions generator;
  /// Whether to keep a case's ops as they are and work on the bits of its
  /// operands, guided by the results that they reach.
  bool focusesOnValues = false;
};

CaseTarget caseTarget();

} // namespace foldcheck::fuzz

#endif // FOLDCHECK_FUZZ_CASEFUZZER_H
