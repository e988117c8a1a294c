#include "Trial.h"

#include "Slicer.h"
#include "Weights.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

/// Explaining and reducing a difference takes several runs for each op.
constexpr size_t mostOpsInQuickTrial = 256;

Trial::Trial(ModuleOp module, const Bench &bench, int64_t work,
             bool reparsesLargeOutput)
    : module(module), fullLimits(bench.options.limits), bench(bench),
      work(work), small(elementsToLoad(module) <= work &&
                        computingOps(module).size() <= mostOpsInQuickTrial) {
  this->bench.options.reparse &= small || reparsesLargeOutput;
  judgeWithin(0, bench.subject.apply(module));
  // The search for a smaller case must go on seeing what was wrong.
  this->bench.options.reparse &= judgement.verdict == Verdict::InvalidIr;
}

SubjectResult Trial::takeOutput() {
  return {.folded = std::move(judgement.folded),
          .fired = std::move(judgement.fired)};
}

void Trial::judgeQuickly() {
  if (small && judgement.exceeded)
    judgeWithin(work, takeOutput());
}

void Trial::insist() {
  constexpr int64_t patience = 32;
  constexpr unsigned fewSets = 2;
  if (!judgement.exceeded)
    return;
  int64_t steps = std::min(work, INT64_MAX / patience) * patience;
  // Whoever pinned the arguments wants exactly that run.
  if (entryOf(module).getNumArguments() && pinnedInputs(module))
    steps = INT64_MAX;
  if (elementsToLoad(module) > steps)
    return;
  bench.options.inputSets = std::min(bench.options.inputSets, fewSets);
  judgeWithin(steps, takeOutput());
}

void Trial::judgeWithin(int64_t steps, SubjectResult output) {
  oracle::Limits &limits = bench.options.limits;
  limits.work = std::min(fullLimits.work, steps);
  limits.elements = std::min(fullLimits.elements, steps);
  judgement =
      judgeOutput(module, std::move(output), &bench.subject, bench.options);

  if ((judgement.exceeded == oracle::Limit::Work && steps < fullLimits.work) ||
      (judgement.exceeded == oracle::Limit::Elements &&
       steps < fullLimits.elements))
    judgement.reason = llvm::formatv("over the limit slice-above={0}", work);
  // A subject may fairly take long on a model.
  if (judgement.verdict == Verdict::Timeout && !small)
    judgement = {.verdict = Verdict::Unsupported,
                 .reason = "over the limit timeout: " + judgement.reason};
}

bool Trial::isFinding() const {
  return harness::isFinding(judgement.verdict, bench.options.exact);
}

std::string Trial::obstacle() const {
  return (nameOf(judgement.verdict) + ": " + judgement.reason).str();
}

BitVector Trial::goneOps() const {
  SmallVector<Operation *> ops = computingOps(entryOf(module));
  BitVector gone(ops.size());
  if (!judgement.changes.any)
    return gone;
  DenseSet<Operation *> stayed, dead;
  for (auto [op, rewritten] : judgement.changes.fates)
    if (!rewritten)
      stayed.insert(op);
  auto isDead = [&](Operation *op) { return dead.contains(op); };
  for (size_t index : llvm::reverse(llvm::seq(ops.size()))) {
    Operation *op = ops[index];
    if (op->getNumResults() == 0 || stayed.contains(op))
      continue;
    if (isDead(op->getParentOp()) ||
        (llvm::all_of(op->getUsers(), isDead) && wouldOpBeTriviallyDead(op)))
      dead.insert(op);
    else
      gone.set(index);
  }
  return gone;
}

CaseReport Trial::report() {
  // Reduction draws inputs even for a case that was never interpreted.
  oracle::Limits &limits = bench.options.limits;
  limits.work = std::max(limits.work, std::min(fullLimits.work, work));
  limits.elements =
      std::max(limits.elements, std::min(fullLimits.elements, work));
  return examine(module, std::move(judgement), bench);
}

CaseReport Trial::reportUnreduced() {
  return reportAsIs(module, std::move(judgement), bench);
}

} // namespace foldcheck::harness
