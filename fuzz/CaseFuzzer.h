// What the targets whose inputs are MLIR cases share. Its source defines
// libFuzzer's entry points, and each target defines caseTarget().

#ifndef FOLDCHECK_FUZZ_CASEFUZZER_H
#define FOLDCHECK_FUZZ_CASEFUZZER_H

#include <foldcheck/generators/Generator.h>

namespace foldcheck::fuzz {

struct CaseTarget {
  llvm::StringRef name;
  /// The subject, unless --pipeline names another. Empty for the fold suite,
  /// which takes no --pipeline.
  std::string pipeline;
  generators::GeneratorOptions generator;
  /// Whether to keep a case's ops as they are and work on the bits of its
  /// operands, guided by the results that they reach.
  bool focusesOnValues = false;
};

/// Called once, before any case: the place to register ops and passes.
CaseTarget caseTarget();

} // namespace foldcheck::fuzz

#endif // FOLDCHECK_FUZZ_CASEFUZZER_H
