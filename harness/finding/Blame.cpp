#include "Blame.h"

#include "../subject/Pipeline.h"

using namespace mlir;

namespace foldcheck::harness {

/// The symptom of a crash or a hang.
constexpr StringLiteral dead = "dead";

namespace {
class BlameSearch {
public:
  BlameSearch(ModuleOp source, Subject &subject, const JudgeOptions &options,
              bool countsUnexplained)
      : source(source), subject(subject), options(options),
        countsUnexplained(countsUnexplained) {}

  std::optional<Blame> run();

private:
  struct Probe {
    bool fails = false, isJudged = false;
    OwnedCase output;
    std::optional<SubjectStep> nextStep;
    /// The step that it crashed in.
    std::optional<SubjectStep> fatalStep;
    SubjectSteps fired;
    /// Equal for probes that fail in one way.
    std::string symptom;
  };

  Probe probe(ModuleOp input, StringRef pass, uint64_t steps);
  Blame blameWithin(ModuleOp input, StringRef pass, const Probe &whole,
                    bool needsSameSymptom);
  std::optional<Blame> blameFoldAmong(ModuleOp input, StringRef pass,
                                      const SubjectSteps &fired,
                                      bool isBreakdown);

  ModuleOp source;
  Subject &subject;
  const JudgeOptions &options;
  bool countsUnexplained;
};
} // namespace

BlameSearch::Probe BlameSearch::probe(ModuleOp input, StringRef pass,
                                      uint64_t steps) {
  SubjectResult result = subject.applyPass(input, pass, steps);
  Probe probe{.nextStep = result.nextStep, .fired = result.fired};
  Judgement judgement =
      judgeOutput(source, std::move(result), nullptr, options);
  probe.fails =
      isFinding(judgement.verdict, options.exact) ||
      (countsUnexplained && judgement.verdict == Verdict::Inconclusive);
  probe.isJudged = judgement.verdict != Verdict::Unsupported &&
                   judgement.verdict != Verdict::Inconclusive;
  if (isBreakdown(judgement.verdict))
    probe.symptom =
        judgement.verdict == Verdict::InvalidIr ? judgement.reason : dead.str();
  if (judgement.verdict == Verdict::Crash)
    probe.fatalStep = judgement.fatalStep;
  probe.output = std::move(judgement.folded);
  return probe;
}

/// The one pattern among the steps, if there is just one.
static std::optional<SubjectStep> onlyPatternIn(SubjectSteps steps) {
  std::erase_if(steps, [](const SubjectStep &step) {
    return step.kind != SubjectStep::Kind::Pattern;
  });
  // A template counts once, for however many ops it was made.
  if (steps.empty() ||
      !llvm::all_equal(llvm::map_range(
          steps, [](const SubjectStep &step) { return step.cause(); })))
    return std::nullopt;
  return steps.front();
}

/// A step may leave invalid IR that the next one mends. So the search is first
/// for the step that brings the final symptom.
Blame BlameSearch::blameWithin(ModuleOp input, StringRef pass,
                               const Probe &whole, bool needsSameSymptom) {
  const SubjectSteps &fired = whole.fired;
  std::string name = nameOfPass(pass).str();
  Blame blame{{SubjectStep::Kind::Pass, name}, name, input.clone()};
  // A fold that dies is to blame, whichever pass has called it. So is a pattern
  // that dies without this pass, too.
  std::optional<SubjectStep> fatal = whole.fatalStep;
  if (fatal && fatal->kind != SubjectStep::Kind::Fold &&
      (name == foldingPass ||
       probe(input, foldingPass, everyStep).fatalStep != fatal))
    fatal.reset();
  blame.step = fatal.value_or(blame.step);
  Probe good = probe(input, pass, 0);
  if (good.fails) {
    // Folds that cannot be stopped fail in a pass that does nothing else, too.
    // What is left of a failing case ends in the op at fault.
    SmallVector<Operation *> ops = computingOps(input);
    if (!subject.seesFolds() && !ops.empty() &&
        probe(input, foldingPass, 0).fails)
      blame.step = {SubjectStep::Kind::Fold,
                    ops.back()->getName().getStringRef().str()};
    return blame;
  }

  uint64_t lastGood = 0, firstBad = everyStep;
  SubjectSteps firedWhenBad = fired;
  if (whole.output)
    blame.output = whole.output.get().clone();
  while (good.nextStep && lastGood + 1 < firstBad) {
    uint64_t steps = firstBad == everyStep
                         ? 2 * lastGood + 1
                         : lastGood + (firstBad - lastGood) / 2;
    if (Probe next = probe(input, pass, steps);
        next.fails && (!needsSameSymptom || next.symptom == whole.symptom)) {
      firstBad = steps;
      firedWhenBad = std::move(next.fired);
      blame.output = std::move(next.output);
    } else {
      lastGood = steps;
      good = std::move(next);
    }
  }
  // That step was given something broken already.
  if (good.fails)
    return blameWithin(input, pass, whole, /*needsSameSymptom=*/false);
  if (good.nextStep && !good.output && whole.symptom != dead) {
    // A conversion that is stopped early gives no output to judge.
    if (std::optional<Blame> fold =
            blameFoldAmong(input, name, fired, !whole.symptom.empty())) {
      fold->pass = name;
      return std::move(*fold);
    }
    std::optional<SubjectStep> only = onlyPatternIn(fired);
    blame.step = only.value_or(blame.step);
    blame.isCertain = only.has_value();
    return blame;
  }
  // A conversion takes a wrong fold back until it may convert what that gave.
  if (good.nextStep && good.nextStep->kind == SubjectStep::Kind::Pattern &&
      whole.symptom != dead)
    if (std::optional<Blame> fold =
            blameFoldAmong(input, name, good.fired, !whole.symptom.empty())) {
      fold->pass = name;
      return std::move(*fold);
    }
  // What reads stray memory fails only at times, and can end the search at a
  // later fold that did nothing.
  std::erase_if(firedWhenBad, [](const SubjectStep &step) {
    return step.kind == SubjectStep::Kind::Pass;
  });
  if (good.nextStep && good.nextStep->kind == SubjectStep::Kind::Fold &&
      !firedWhenBad.empty() &&
      !llvm::is_contained(firedWhenBad, *good.nextStep)) {
    blame.step = firedWhenBad.back();
  } else if (good.nextStep && good.output) {
    blame.step = *good.nextStep;
    blame.input = std::move(good.output);
    blame.isCertain = good.isJudged;
  } else if (good.nextStep && firstBad != everyStep) {
    blame.step = *good.nextStep;
  }
  // A sound fold may only show the pass's own code the way to its mistake.
  if (blame.step.kind == SubjectStep::Kind::Fold && !whole.symptom.empty() &&
      name != foldingPass && blame.step != fatal &&
      !probe(*blame.input, foldingPass, everyStep).fails)
    return {{SubjectStep::Kind::Pass, name},
            name,
            input.clone(),
            nullptr,
            /*isCertain=*/false};
  return blame;
}

/// One of the folds that fired, if it fails on `input` with no other's help.
std::optional<Blame> BlameSearch::blameFoldAmong(ModuleOp input, StringRef pass,
                                                 const SubjectSteps &fired,
                                                 bool isBreakdown) {
  auto isFold = [](const SubjectStep &step) {
    return step.kind == SubjectStep::Kind::Fold;
  };
  if (llvm::none_of(fired, isFold) || pass == foldingPass)
    return std::nullopt;
  Probe folded = probe(input, foldingPass, everyStep);
  if (!folded.fails || (isBreakdown && folded.symptom.empty()))
    return std::nullopt;
  Blame blame =
      blameWithin(input, foldingPass, folded, /*needsSameSymptom=*/true);
  if (!isFold(blame.step) || !llvm::is_contained(fired, blame.step))
    return std::nullopt;
  return blame;
}

std::optional<Blame> BlameSearch::run() {
  OwnedCase input = source.clone();
  for (const std::string &pass : passesOf(subject.stockPipeline())) {
    Probe whole = probe(*input, pass, everyStep);
    if (whole.fails)
      return blameWithin(*input, pass, whole, /*needsSameSymptom=*/true);
    if (!whole.output)
      break;
    input = std::move(whole.output);
  }
  return std::nullopt;
}

std::optional<Blame> findBlame(ModuleOp source, Verdict verdict,
                               Subject &subject, JudgeOptions options) {
  options.redrawnSets = 0;
  options.reparse = verdict == Verdict::InvalidIr;
  // A difference that is only unexplained may be harmless, so it comes second.
  std::optional<Blame> blame =
      BlameSearch(source, subject, options, /*countsUnexplained=*/false).run();
  if (blame || isBreakdown(verdict))
    return blame;
  return BlameSearch(source, subject, options, /*countsUnexplained=*/true)
      .run();
}

} // namespace foldcheck::harness
