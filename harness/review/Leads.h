// The cases that a search starts from, and what it follows from each.

#ifndef FOLDCHECK_HARNESS_REVIEW_LEADS_H
#define FOLDCHECK_HARNESS_REVIEW_LEADS_H

#include "../run/Focus.h"

namespace foldcheck::harness {

/// What is followed, in place of a cause, when there is a baseline.
inline constexpr llvm::StringLiteral differenceFromBaseline =
    "the difference from the baseline";

/// A case on which a cause fires.
struct Lead {
  std::string cause, text;
  uint64_t weight = 0;

  static Lead of(llvm::StringRef cause, mlir::ModuleOp module);

  FOLDCHECK_WIRE(cause, text, weight)
};

/// How much there is to a case. A search keeps to the plainer ones.
uint64_t weightOf(mlir::ModuleOp module);

/// What the subject did to a case.
struct Firing {
  SubjectResult output;
  SubjectSteps steps;
  /// Those that the user wants reviewed. Patterns stand for their pass.
  std::set<std::string> causes;
};

/// A tool may take more runs to tell whether a pattern fired. With `followed`,
/// they are made for that cause alone.
Firing fire(mlir::ModuleOp module, const Bench &bench, const Focus &focus,
            llvm::StringRef followed = "");

/// For each cause that fires on `test`: its smallest parts that do so too, and
/// the whole if it is small or has no such part.
std::vector<Lead> leadsIn(mlir::ModuleOp test, const Bench &bench,
                          const Focus &focus);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REVIEW_LEADS_H
