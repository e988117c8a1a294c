// Takes a verdict from the sampled inputs to all of them. The solver only finds
// inputs; each is judged like any other.

#ifndef FOLDCHECK_HARNESS_JUDGE_PROOF_H
#define FOLDCHECK_HARNESS_JUDGE_PROOF_H

#include "../process/Process.h"
#include "../process/Wire.h"
#include "Judge.h"

#include <foldcheck/oracle/smt/Prover.h>

namespace foldcheck::harness {

/// What is known of all inputs of one case.
struct Proof {
  enum class Status : char {
    None, ///< It has no free arguments, or no rewrite of it was judged.
    Proved,
    Refuted,
    Sampled,
  };

  Status status = Status::None;
  /// Why it is only sampled.
  std::string reason;

  // What a prover learns from the attempt.
  int64_t cost = 0;
  std::vector<uint64_t> topics;
  oracle::smt::Memos memos;

  FOLDCHECK_WIRE(status, reason, cost, topics, memos)
};

class Prover {
public:
  /// `seconds` is for one query, and 0 turns the solver off. `share` multiplies
  /// the work that each case of a search earns the solver.
  Prover(double seconds, const ProcessLimits &limits, uint64_t share)
      : seconds(seconds), limits(limits), share(share) {}

  /// Makes the verdict graver if the solver finds inputs for that. A search
  /// `isRationed`: it gives the solver a small share of its work, by counts
  /// that are the same on every run, and first for the least tried rewrites.
  Proof prove(mlir::ModuleOp source, Judgement &judgement, Subject *subject,
              const JudgeOptions &options, bool isRationed);

  /// Takes over what a worker's copy has learnt from one case.
  void learn(const Proof &proof);

private:
  Proof attempt(mlir::ModuleOp source, Judgement &judgement, Subject *subject,
                const JudgeOptions &options, bool isRationed) const;
  bool canAfford(mlir::ModuleOp source, const Judgement &judgement,
                 std::vector<uint64_t> &topics) const;

  double seconds;
  ProcessLimits limits;
  uint64_t share;
  oracle::smt::Memos memos;
  /// In Z3's steps. Each case earns some.
  int64_t credit = 0;
  llvm::DenseMap<uint64_t, int64_t> attemptsByTopic;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_JUDGE_PROOF_H
