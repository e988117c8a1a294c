#include "Reducer.h"

#include "Steps.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Traits.h>

using namespace mlir;

namespace foldcheck::harness {

void Failure::settle(Subject &subject, const JudgeOptions &options) {
  if (judgement.witness) {
    Judgement ofWitness = judge(*judgement.witness, subject, options);
    if (ofWitness.verdict == Verdict::Wrong) {
      module = std::move(judgement.witness);
      judgement = std::move(ofWitness);
    }
  }
  func::FuncOp entry = entryOf(*module);
  if (judgement.mismatch) {
    generators::pinArguments(entry, judgement.inputs);
  } else if (!pinnedInputs(*module)) {
    generators::InputDrawer drawer(entry, generators::InputDrawer::Pins::Keep,
                                   options.seed, options.limits);
    if (oracle::Outcome<Tensors> inputs = drawer.next())
      generators::pinArguments(entry, *inputs);
  }
}

constexpr unsigned fewRedraws = 16, manyRedraws = 512;

namespace {
struct ReductionStep {
  std::function<void(const Original &, Candidates &)> propose;
  /// Whether the kind of mismatch may change, as when later ops go.
  bool mayChangeSymptom = false;
  /// How many other inputs to try when the pinned ones no longer fail.
  unsigned redraws = 0;
};

class Reducer {
public:
  Reducer(Failure failure, Subject &subject, Subject *baseline,
          const JudgeOptions &options)
      : failure(std::move(failure)), subject(subject), baseline(baseline),
        options(options) {}

  /// Takes the step for as long as it helps. Returns whether it did.
  bool exhaust(const ReductionStep &step);

  Failure failure;
  int triesLeft = 3000;
  function_ref<bool(const Failure &)> isSame;

private:
  std::optional<size_t> acceptFirst(const ReductionStep &step,
                                    const Original &original,
                                    ArrayRef<Candidate> candidates);
  bool accept(const ReductionStep &step, const Original &original,
              OwnedCase &candidate);

  Subject &subject;
  Subject *baseline;
  JudgeOptions options;
  /// Steps overlap, and one can undo another.
  DenseSet<uint64_t> tried;
};
} // namespace

/// A case may be worth another try with more inputs.
static uint64_t identityOf(ModuleOp module, const ReductionStep &step) {
  return llvm::hash_combine(step.redraws == manyRedraws, fingerprintOf(module),
                            entryOf(module).getArgAttrsAttr());
}

bool Reducer::accept(const ReductionStep &step, const Original &original,
                     OwnedCase &candidate) {
  options.redrawnSets = step.redraws;
  Judgement judgement = judge(*candidate, subject, options);
  const Judgement &present = failure.judgement;
  // Fewer ops often turn an unexplained difference into a plain one.
  bool isClearer = present.verdict == Verdict::Inconclusive &&
                   judgement.verdict == Verdict::Wrong;
  if (judgement.verdict != present.verdict && !isClearer)
    return false;
  if (present.mismatch && !step.mayChangeSymptom &&
      judgement.mismatch->kind != present.mismatch->kind)
    return false;
  // A case that ran must go on running, unless nothing may be run.
  if (!present.mismatch && options.limits.work > 0 && original.trace.outcome &&
      !tracePinned(*candidate, options.limits).outcome)
    return false;
  if (baseline &&
      judge(*candidate, *baseline, options).verdict == present.verdict)
    return false;
  // The verifier accepts mixes of static and dynamic types that an op's syntax
  // cannot spell.
  if (errorToBool(parseCase(printCase(*candidate), *candidate->getContext())
                      .takeError()))
    return false;
  Failure smaller{std::move(candidate), std::move(judgement)};
  smaller.settle(subject, options);
  if (isSame && !isSame(smaller))
    return false;
  failure = std::move(smaller);
  return true;
}

std::optional<size_t> Reducer::acceptFirst(const ReductionStep &step,
                                           const Original &original,
                                           ArrayRef<Candidate> candidates) {
  constexpr size_t lookAhead = 48;
  bool wasInSpecification = isInSpecification(original.module);
  auto build = [&](const Candidate &make) -> OwnedCase {
    OwnedCase candidate = make();
    if (!candidate || findInvalidity(*candidate) ||
        (wasInSpecification && !step.mayChangeSymptom &&
         !isInSpecification(*candidate)) ||
        tried.contains(identityOf(*candidate, step)))
      return nullptr;
    return candidate;
  };
  // A crash takes its batch along, and the first candidates often crash.
  size_t alone = failure.judgement.verdict == Verdict::Crash ? 2 : 0;
  bool hangs = failure.judgement.verdict == Verdict::Timeout;
  for (size_t index = 0; index < candidates.size() && triesLeft-- > 0;
       ++index) {
    if (index % lookAhead == alone && !hangs)
      subject.expect([&](function_ref<void(ModuleOp)> offer) {
        for (const Candidate &make :
             candidates.drop_front(index).take_front(lookAhead))
          if (OwnedCase candidate = build(make))
            offer(*candidate);
      });
    OwnedCase candidate = build(candidates[index]);
    if (candidate && tried.insert(identityOf(*candidate, step)).second &&
        accept(step, original, candidate))
      return index;
  }
  return std::nullopt;
}

bool Reducer::exhaust(const ReductionStep &step) {
  bool helped = false;
  // What failed before the last success would mostly fail again.
  for (size_t skipped = 0; triesLeft > 0; helped = true) {
    // The original outlives the failure, which a success replaces.
    OwnedCase present = failure.module->clone();
    Original original{*present, tracePinned(*present, options.limits),
                      options.limits};
    Candidates candidates;
    step.propose(original, candidates);
    skipped = step.mayChangeSymptom ? 0 : std::min(skipped, candidates.size());
    std::optional<size_t> accepted =
        acceptFirst(step, original, ArrayRef(candidates).drop_front(skipped));
    if (!accepted)
      break;
    skipped += *accepted;
  }
  return helped;
}

/// Many candidates lose the op that ends a loop. So none may loop for much
/// longer than the failure does.
static JudgeOptions withLoopsCutShort(const Failure &failure,
                                      JudgeOptions options) {
  constexpr int64_t margin = 4;
  std::optional<Tensors> inputs = pinnedInputs(*failure.module);
  oracle::Limits trial = options.limits;
  auto isCutShort = [&](ModuleOp module) {
    oracle::Outcome<Tensors> results = runCase(module, *inputs, {trial});
    return !results && results.stop().kind == oracle::Stop::Kind::OverLimit;
  };
  for (trial.loopSteps = 256;
       inputs && trial.loopSteps < options.limits.loopSteps / margin;
       trial.loopSteps *= margin)
    if (!isCutShort(*failure.module) &&
        !(failure.judgement.mismatch && failure.judgement.folded &&
          isCutShort(*failure.judgement.folded))) {
      options.limits.loopSteps = trial.loopSteps * margin;
      break;
    }
  return options;
}

Failure reduce(Failure failure, Subject &subject, Subject *baseline,
               const JudgeOptions &options,
               function_ref<bool(const Failure &)> isSame) {
  const ReductionStep structural[] = {
      {proposeFewerOps, /*mayChangeSymptom=*/true, fewRedraws},
      {proposeFewerBlocks, /*mayChangeSymptom=*/true, fewRedraws},
      {proposeOpsOutOfRegions, /*mayChangeSymptom=*/true},
      {proposeScalarOpsAlone, /*mayChangeSymptom=*/true, manyRedraws},
      {proposePlainChoices, /*mayChangeSymptom=*/true, fewRedraws},
      {proposeScalarsToCarry, /*mayChangeSymptom=*/true, fewRedraws},
      {proposeStaticShapes},
      {proposeWithoutPoison, /*mayChangeSymptom=*/true, fewRedraws},
      {proposePlainerOperands},
      {proposeWithoutEmptiness, /*mayChangeSymptom=*/false, fewRedraws},
      {proposePlainerAttributes, /*mayChangeSymptom=*/false, fewRedraws},
      {proposeSmallerShapes},
      {proposeCommonerTypes, /*mayChangeSymptom=*/false, fewRedraws},
  };
  failure.settle(subject, options);
  // Each breakdown is a run by itself, and numbers seldom matter to one.
  bool isCostly =
      subject.costOfRun() > 1 && isBreakdown(failure.judgement.verdict);
  JudgeOptions impatient = withLoopsCutShort(failure, options);
  Reducer reducer(std::move(failure), subject, baseline, impatient);
  reducer.isSame = isSame;
  // Stops once every step has been tried in vain on the same case.
  for (size_t index = 0, inVain = 0; inVain < std::size(structural); ++index)
    inVain = reducer.exhaust(structural[index % std::size(structural)])
                 ? 1
                 : inVain + 1;
  // Numbers come last: a 0 or a 1 invites identities that are other bugs.
  if (!isCostly && reducer.exhaust({proposeSimplerNumbers}))
    reducer.exhaust({proposeSmallerShapes});
  reducer.exhaust({proposeSharedConstants});
  return std::move(reducer.failure);
}

OwnedCase narrowBreakdown(ModuleOp module, Verdict verdict, Subject &subject,
                          JudgeOptions options) {
  constexpr int mostTries = 200;
  Region &body = entryOf(module).getBody();
  if (!body.hasOneBlock())
    return module.clone();
  options.limits.work = options.limits.elements = 0;
  options.reparse &= verdict == Verdict::InvalidIr;
  Reducer reducer({module.clone(), {verdict}}, subject, nullptr, options);
  reducer.triesLeft = mostTries;
  size_t size = llvm::count_if(body.front().without_terminator(), [](auto &op) {
    return !oracle::isConstantLike(&op);
  });
  for (size_t length = llvm::bit_ceil(size) / 2; length > 0; length /= 2)
    reducer.exhaust({[=](const Original &original, Candidates &candidates) {
      proposeWithoutRuns(original, candidates, length);
    }});
  return std::move(reducer.failure.module);
}

} // namespace foldcheck::harness
