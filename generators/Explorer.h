// Decides which case comes next, and learns what the subject rewrites.

#ifndef FOLDCHECK_GENERATORS_EXPLORER_H
#define FOLDCHECK_GENERATORS_EXPLORER_H

#include "Generator.h"
#include "Skeleton.h"

namespace foldcheck::generators {

/// All that is needed to build one case, in any process and context.
struct Plan {
  static constexpr unsigned maxSteps = 8;

  /// Draws the ops that the options ask for beyond `steps`: the whole case, if
  /// there are no steps.
  uint64_t seed = 0;
  /// The explorer's name for the earlier plan that this one varies, or 0.
  uint64_t parent = 0;
  Features features;
  unsigned stepCount = 0;
  std::array<Step, maxSteps> steps;
  /// It was drawn with no regard to what the subject has done.
  bool isSurveyed = false;

  llvm::ArrayRef<Step> usedSteps() const { return {steps.data(), stepCount}; }
};

/// What became of a plan's case.
enum class Feedback {
  LeftAlone,  ///< Also: undefined, or unsupported.
  Rewritten,  ///< Rewritten soundly.
  NewFailure, ///< A kind of failure that had been seen seldom or never.
  OldFailure, ///< A kind of failure that has been seen often.
  OldCrash,   ///< The same, and it cost a process.
};

/// Subjects crash, so the explorer lives in a process that never builds IR. It
/// hands out plans in batches, and hears of each some hundreds of plans later.
/// The same seed and feedback give the same plans.
class Explorer {
public:
  /// Streams with one seed and count, and different indices, do not overlap.
  Explorer(const Generator &generator, uint64_t seed, unsigned streamIndex = 0,
           unsigned streamCount = 1);
  ~Explorer();

  /// Gives a dialect's ops most turns from the start.
  void favour(llvm::StringRef dialect);
  Plan next();
  /// `rewrite` is a hash of what the subject did: equal for cases in which it
  /// removed and added the same kinds of op. `causes` has a hash for each
  /// pattern and fold that did it, where the subject tells them.
  void report(const Plan &plan, Feedback feedback, uint64_t rewrite,
              llvm::ArrayRef<uint64_t> causes = {});

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

mlir::OwningOpRef<mlir::ModuleOp> buildCase(const Generator &generator,
                                            const Plan &plan,
                                            mlir::MLIRContext &context);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORER_H
