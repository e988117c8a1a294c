#include "Proof.h"

#include "../process/Worker.h"
#include "IndexWidths.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/generators/Ranges.h>
#include <foldcheck/oracle/Traits.h>

#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

namespace smt = oracle::smt;

// A search's share, in Z3's steps.
constexpr int64_t stepsPerSecond = 2'000'000, stepsEarnedByCase = 25,
                  stepsToStartSolver = 60'000, mostRationedSteps = 200'000;

namespace {
struct Suspect {
  smt::Candidate changes;
  unsigned indexWidth;

  FOLDCHECK_WIRE(changes, indexWidth)
};

/// What the solver's process gives back.
struct SolverReport {
  /// The inputs that may make the verdict graver.
  std::vector<Suspect> suspects;
  /// Why there may be more.
  std::optional<std::string> doubt;
  smt::Memos memos;
  int64_t steps = 0;

  FOLDCHECK_WIRE(suspects, doubt, memos, steps)
};
} // namespace

/// A search pins every argument, and tries other values all the same.
static std::vector<bool> findFreeArguments(ModuleOp source,
                                           const Judgement &judgement,
                                           const JudgeOptions &options) {
  func::FuncOp entry = entryOf(source);
  std::vector<bool> isFree;
  for (unsigned index : llvm::seq(entry.getNumArguments()))
    isFree.push_back(!entry.getArgAttr(index, generators::pinAttributeName));
  if (!llvm::is_contained(isFree, true) && options.redrawnSets &&
      !judgement.changes.onlyConstants)
    isFree.flip();
  return isFree;
}

static bool hasDynamicArgument(const smt::Claim &claim) {
  func::FuncOp entry = claim.source;
  return llvm::any_of(entry.getArguments(), [&](BlockArgument argument) {
    auto type = dyn_cast<ShapedType>(oracle::holderOf(argument.getType()));
    return claim.isFree[argument.getArgNumber()] && type &&
           !type.hasStaticShape();
  });
}

/// Runs in a process of its own.
static SolverReport searchAllInputs(ModuleOp source, const Judgement &sampled,
                                    smt::Claim claim, smt::Effort effort,
                                    const smt::Memos &memos,
                                    const JudgeOptions &options) {
  SolverReport report;
  Verdict gravest = sampled.verdict;
  NarrowPromise promise = narrowPromiseOf(source, options);
  for (unsigned width : {options.limits.indexWidth, 32U}) {
    auto judgeOn = [&](const smt::Candidate &changes) {
      return judgeAtWidth(source, *sampled.folded,
                          smt::withChanges(claim.inputs, changes), width,
                          nullptr, options);
    };
    auto offer = [&](const smt::Candidate &changes) {
      Judgement judgement = judgeOn(changes);
      Verdict verdict = judgement.verdict;
      // The subject may settle what is open without it.
      if (isGraver(verdict, gravest) || verdict == Verdict::Inconclusive ||
          verdict == Verdict::Unsupported ||
          judgement.reason == oracle::nameOf(oracle::Freedom::StatedTolerance))
        report.suspects.push_back({changes, width});
      gravest = isGraver(verdict, gravest) ? verdict : gravest;
      if (verdict != Verdict::Exact && verdict != Verdict::Permitted)
        report.doubt = ("an input from the solver is " + nameOf(verdict)).str();
      return verdict == Verdict::Wrong;
    };
    auto remember = [&](smt::QueryHash hash, smt::Memo memo) {
      report.memos.emplace(hash, memo);
    };
    claim.limits.indexWidth = width;
    claim.isDefined = (width == sampled.indexWidth && isChecked(gravest)) ||
                      isChecked(judgeOn({}).verdict);
    if (auto doubt = smt::search(claim, effort, memos, {offer, remember}))
      report.doubt = std::move(doubt);
    if (promise == NarrowPromise::None || gravest == Verdict::Wrong)
      break;
  }
  report.steps = static_cast<int64_t>(smt::resourcesSpent());
  return report;
}

bool Prover::canAfford(ModuleOp source, const Judgement &judgement,
                       std::vector<uint64_t> &topics) const {
  if (credit < stepsToStartSolver)
    return false;
  std::optional<uint64_t> rarest;
  for (const SubjectStep &step : judgement.fired)
    if (uint64_t topic = llvm::xxh3_64bits(step.cause());
        !rarest ||
        attemptsByTopic.lookup(topic) < attemptsByTopic.lookup(*rarest))
      rarest = topic;
  // What has been tried waits for credit that nothing newer wanted.
  uint64_t kind = judgement.changes.kind / 2, cause = rarest.value_or(0) / 2;
  if (credit < stepsToStartSolver * (1 + attemptsByTopic.lookup(kind) +
                                     attemptsByTopic.lookup(cause)) ||
      !smt::hasFormulas(source))
    return false;
  topics = {kind, cause};
  return true;
}

Proof Prover::attempt(ModuleOp source, Judgement &judgement, Subject *subject,
                      const JudgeOptions &options, bool isRationed) const {
  if (!judgement.changes.any || isBreakdown(judgement.verdict) ||
      judgement.verdict == Verdict::Unsupported)
    return {};
  std::vector<bool> isFree = findFreeArguments(source, judgement, options);
  if (!llvm::is_contained(isFree, true))
    return {};
  Proof proof;
  auto conclude = [&](std::optional<std::string> doubt) {
    if (isFinding(judgement.verdict, options.exact))
      proof.status = Proof::Status::Refuted;
    else if (judgement.verdict != Verdict::Undefined)
      proof.status = doubt ? Proof::Status::Sampled : Proof::Status::Proved;
    if (proof.status == Proof::Status::Sampled)
      proof.reason = std::move(*doubt);
    return std::move(proof);
  };
  if (judgement.verdict == Verdict::Wrong || seconds == 0)
    return conclude("the solver is turned off");
  if (isRationed && !canAfford(source, judgement, proof.topics))
    return conclude("beyond the solver's share of a search");

  smt::Claim claim{.source = entryOf(source),
                   .folded = entryOf(*judgement.folded),
                   .inputs = judgement.inputs,
                   .isFree = std::move(isFree),
                   .limits = options.limits};
  for (unsigned index : llvm::seq(claim.source.getNumArguments()))
    if (auto range =
            llvm::expectedToOptional(generators::readRange(claim.source, index))
                .value_or(std::nullopt))
      claim.ranges[index] = {range->low, range->high};
  if (claim.inputs.empty()) {
    oracle::Outcome<Tensors> drawn =
        generators::InputDrawer(claim.source,
                                generators::InputDrawer::Pins::Keep,
                                options.seed, options.limits)
            .next();
    if (!drawn)
      return conclude(drawn.stop().reason);
    claim.inputs = std::move(*drawn);
  }
  smt::Effort effort{.seconds = seconds};
  ProcessLimits watched = limits;
  // Z3 can overrun its own limits.
  watched.ownSeconds = (smt::queriesPerClaim + 2) * seconds + 1;
  if (isRationed) {
    effort = {.resources = static_cast<unsigned>(std::clamp<double>(
                  seconds * stepsPerSecond, 16, mostRationedSteps))};
    claim.work = 64;
    watched = limits;
  }

  smt::prepareSolver();
  TaskResult result = runInWorker(
      [&] {
        return wire::encode(
            searchAllInputs(source, judgement, claim, effort, memos, options));
      },
      watched);
  proof.cost = stepsToStartSolver;
  if (const auto *death = std::get_if<Death>(&result))
    return conclude(death->isTimeout()
                        ? smt::undecidedReason
                        : "the solver " + death->child.describeEnd());
  auto report = wire::decode<SolverReport>(std::get<std::string>(result));
  proof.cost += report.steps;
  proof.memos = std::move(report.memos);
  for (const auto &[changes, width] : report.suspects)
    if (judgement.verdict != Verdict::Wrong)
      takeIfGraver(judgement,
                   judgeAtWidth(source, *judgement.folded,
                                smt::withChanges(claim.inputs, changes), width,
                                subject, options));

  if (hasDynamicArgument(claim))
    return conclude("an argument has a dynamic shape");
  if (!report.doubt && !judgement.gap.empty())
    return conclude("some inputs could not be run");
  if (!report.doubt && judgement.verdict == Verdict::Inconclusive)
    return conclude("a difference is inconclusive");
  return conclude(std::move(report.doubt));
}

Proof Prover::prove(ModuleOp source, Judgement &judgement, Subject *subject,
                    const JudgeOptions &options, bool isRationed) {
  Proof proof = attempt(source, judgement, subject, options, isRationed);
  if (!isRationed)
    proof.cost = 0;
  learn(proof);
  return proof;
}

void Prover::learn(const Proof &proof) {
  credit += stepsEarnedByCase * static_cast<int64_t>(share) - proof.cost;
  for (uint64_t topic : proof.topics)
    ++attemptsByTopic[topic];
  memos.insert(proof.memos.begin(), proof.memos.end());
  // Later workers then need not.
  if (proof.cost)
    smt::prepareSolver();
}

} // namespace foldcheck::harness
