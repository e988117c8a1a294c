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
  /// The graph that the rest describes takes so many sets of values, and this
  /// case has one of them.
  uint8_t valueSets = 1, valueSet = 0;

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

/// A pattern or fold that rewrote a plan's case.
struct Firing {
  enum Outcome { Sound, NewFault, OldFault };

  /// A hash, the same wherever the cause is meant.
  uint64_t cause;
  /// Tells apart the paths through its code, as far as the subject can.
  unsigned way = 0;
  Outcome outcome = Sound;
  bool isFold = false;
};

/// A pattern that was tried on an op of a plan's case, and did not match.
struct Attempt {
  uint64_t cause;
  llvm::StringRef pattern, op;
  /// How far it looked before it gave up.
  unsigned depth;
};

/// A cause that variations of its plan seldom bring back.
struct Rarity {
  uint64_t cause;
  Plan plan;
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
  /// removed and added the same kinds of op.
  void report(const Plan &plan, Feedback feedback, uint64_t rewrite,
              llvm::ArrayRef<Firing> firings = {});
  /// Whether reporting the attempt may teach anything. Few do.
  bool caresAbout(const Plan &plan, const Attempt &attempt) const;
  void report(const Plan &plan, const Attempt &attempt);
  /// The rarest first, and each again only after four times the turns.
  std::optional<Rarity> takeRarity();

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

class Graph;

/// Builds a graph once for the sets of values that are asked for in a row. A
/// plan gives the same case in any order.
class CaseBuilder {
public:
  explicit CaseBuilder(const Generator &generator);
  ~CaseBuilder();

  mlir::OwningOpRef<mlir::ModuleOp> build(const Plan &plan,
                                          mlir::MLIRContext &context);

private:
  const Generator &generator;
  Skeleton steps;
  std::unique_ptr<Graph> graph;
  /// The plan whose values the graph holds.
  uint64_t seed = 0;
  unsigned valueSet = 0;
};

mlir::OwningOpRef<mlir::ModuleOp> buildCase(const Generator &generator,
                                            const Plan &plan,
                                            mlir::MLIRContext &context);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORER_H
