#include "Diagnosis.h"

#include "../ir/Changes.h"
#include "../subject/Pipeline.h"
#include "Ablation.h"
#include "Signature.h"

#include <foldcheck/generators/Inputs.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

namespace {
/// The folds of a subject, in the pass that is made to run them.
class Folding final : public Subject {
public:
  explicit Folding(Subject &inner) : inner(inner) {}

  SubjectResult apply(ModuleOp source) override {
    return inner.applyPass(source, foldingPass, everyStep);
  }
  SubjectResult applyPass(ModuleOp source, StringRef pass,
                          uint64_t steps) override {
    return inner.applyPass(source, pass, steps);
  }
  std::string stockPipeline() const override { return foldingPass.str(); }

private:
  Subject &inner;
};

class Diagnosis {
public:
  Diagnosis(const Finding &met, const Bench &bench, Subject &quick)
      : met(met), bench(bench), quick(quick), options(bench.options) {
    options.reparse = met.verdict == Verdict::InvalidIr;
  }

  std::optional<Finding> run();

private:
  std::optional<Failure> failureOf(ModuleOp module);
  std::optional<Blame> blameOf(const Failure &failure) {
    return findBlame(*failure.module, failure.judgement.verdict, quick,
                     options);
  }
  std::optional<Blame> reduceKeepingCause(Failure &failure);
  Condition conditionOf(const Failure &failure, Blame &blame);
  std::optional<Condition> conditionWhenFolding(const Failure &failure,
                                                const Blame &blame);

  const Finding &met;
  const Bench &bench;
  Subject &quick;
  JudgeOptions options;
};
} // namespace

static Condition conditionOfSignature(const Finding &finding) {
  return {.breaksDown = isBreakdown(finding.verdict),
          .needs = {caseLike.str() + finding.signature}};
}

void leaveUndiagnosed(Finding &finding, StringRef pipeline) {
  std::vector<std::string> passes = passesOf(pipeline);
  if (passes.empty())
    return;
  if (finding.cause.empty())
    finding.cause =
        SubjectStep{SubjectStep::Kind::Pass,
                    llvm::join(llvm::map_range(passes, nameOfPass), "+")}
            .cause();
  finding.condition = conditionOfSignature(finding);
}

std::optional<Failure> Diagnosis::failureOf(ModuleOp module) {
  Failure failure{module.clone(), judge(module, quick, options)};
  if (failure.judgement.verdict != met.verdict)
    return std::nullopt;
  failure.settle(quick, options);
  return failure;
}

/// A smaller case may fail for another reason, and would then hide this one.
std::optional<Blame> Diagnosis::reduceKeepingCause(Failure &failure) {
  Subject *baseline = met.inBaseline ? nullptr : bench.baseline;
  std::optional<Blame> first = blameOf(failure);
  auto isSame = [&](const std::optional<Blame> &blame) {
    // Which op's fold it was can only be told from a reduced case.
    return blame && (blame->step.cause() == first->step.cause() ||
                     (!quick.seesFolds() &&
                      blame->step.kind == SubjectStep::Kind::Fold &&
                      first->step.kind == SubjectStep::Kind::Fold));
  };
  OwnedCase whole = failure.module->clone();
  failure = reduce(std::move(failure), quick, baseline, options);
  std::optional<Blame> last = blameOf(failure);
  if (!first || isSame(last) || (!first->isCertain && last && last->isCertain))
    return last;
  // Asking after each step is too slow to be the rule.
  if (std::optional<Failure> again = failureOf(*whole))
    failure = reduce(
        std::move(*again), quick, baseline, options,
        [&](const Failure &candidate) { return isSame(blameOf(candidate)); });
  return blameOf(failure);
}

/// Ops that earlier steps turn into what the wrong step needs are no part of
/// the condition. So it comes from what that step was given, if that fails too.
Condition Diagnosis::conditionOf(const Failure &failure, Blame &blame) {
  ModuleOp module = *failure.module;
  std::optional<Failure> direct;
  std::optional<Tensors> inputs = pinnedInputs(module);
  if (blame.input && inputs && !findChangeOfType(module, *blame.input) &&
      findChanges(module, *blame.input).any) {
    generators::pinArguments(entryOf(*blame.input), *inputs);
    if ((direct = failureOf(*blame.input)))
      if (std::optional<Blame> same = reduceKeepingCause(*direct);
          same && same->step.cause() == blame.step.cause())
        module = *direct->module;
  }
  return findCondition(module, failure.judgement.verdict, blame.step, quick,
                       options);
}

/// Many passes call a fold or a canonicalization pattern, and each needs other
/// things to get that far. So its condition comes from one of them, if it fails
/// there too.
std::optional<Condition> Diagnosis::conditionWhenFolding(const Failure &failure,
                                                         const Blame &blame) {
  if (blame.step.kind == SubjectStep::Kind::Pass || !quick.seesFolds() ||
      blame.pass == foldingPass)
    return std::nullopt;
  Folding folding(quick);
  Finding there = met;
  Judgement judgement = judge(*failure.module, folding, options);
  there.verdict = judgement.verdict;
  if (!llvm::is_contained(judgement.fired, blame.step) &&
      !isBreakdown(there.verdict))
    return std::nullopt;
  if (!isFinding(there.verdict, options.exact) ||
      isBreakdown(there.verdict) != isBreakdown(met.verdict))
    return std::nullopt;
  Diagnosis other(there, bench, folding);
  std::optional<Failure> again = other.failureOf(*failure.module);
  std::optional<Blame> same =
      again ? other.reduceKeepingCause(*again) : std::nullopt;
  if (!same || same->step != blame.step)
    return std::nullopt;
  return other.conditionOf(*again, *same);
}

std::optional<Finding> Diagnosis::run() {
  // Trying a larger case in so many ways would take long, and tell little.
  constexpr size_t mostOps = 12;
  std::optional<OwnedCase> module =
      llvm::expectedToOptional(parseCase(met.text, bench.context));
  std::optional<Failure> failure = module ? failureOf(**module) : std::nullopt;
  if (!failure)
    return std::nullopt;
  std::optional<Blame> blame =
      met.isReduced ? blameOf(*failure) : reduceKeepingCause(*failure);
  Finding finding = met;
  if (!met.isReduced) {
    if (&quick != &bench.subject)
      failure->judgement = judge(*failure->module, bench.subject, options);
    if (isBreakdown(met.verdict) && failure->judgement.verdict != met.verdict)
      return std::nullopt;
    finding = Finding::ofReduced(*failure, options.limits);
    finding.inBaseline = met.inBaseline;
    // The user's own values say more than reduced ones. A breakdown has none,
    // and only reduction tells its op.
    if (!isBreakdown(met.verdict) || met.origin.empty()) {
      finding.origin = met.origin;
      finding.originDescription = met.originDescription;
    }
  }
  if (!blame) {
    leaveUndiagnosed(finding, quick.stockPipeline());
    return finding;
  }
  finding.cause = blame->step.cause();
  finding.pass = blame->pass;
  Condition condition = conditionOfSignature(finding);
  if (finding.ops.size() <= mostOps) {
    std::optional<Condition> shared = conditionWhenFolding(*failure, *blame);
    condition = shared ? std::move(*shared) : conditionOf(*failure, *blame);
  }
  // A saved finding has what its other forms showed.
  if (met.condition && met.cause == finding.cause &&
      condition.agreesWith(*met.condition))
    condition.widen(*met.condition);
  finding.condition = std::move(condition);
  return finding;
}

std::optional<Finding> diagnose(const Finding &reported, const Bench &bench,
                                Subject &quick) {
  Finding met = reported;
  if (met.isUnrepeatable())
    if (std::optional<OwnedCase> module =
            llvm::expectedToOptional(parseCase(met.text, bench.context));
        module && entryOf(**module)) {
      met.ops = opNamesOf(**module);
      met.features = featuresOf(**module);
      // It may crash after all.
      met.isReduced = false;
    }
  std::optional<Finding> finding = Diagnosis(met, bench, quick).run();
  if (met.verdict != Verdict::Crash || (finding && !finding->pass.empty()))
    return finding;
  // A crash may be slow, and a smaller case may crash only at times.
  Finding asMet = met;
  asMet.isReduced = true;
  std::optional<Finding> steady = Diagnosis(asMet, bench, bench.subject).run();
  if (!steady || steady->pass.empty())
    return met.isUnrepeatable() ? asMet : finding;
  steady->isReduced = met.isReduced;
  return steady;
}

std::vector<std::string> framesIn(StringRef log) {
  constexpr size_t mostFrames = 8, longest = 200;
  // With and without llvm-symbolizer.
  static const llvm::Regex frame(
      "^ *(#[0-9]+|[0-9]+ +([^ ]+)) +0x[0-9a-f]+ *(.*)$");
  static const llvm::Regex handling(
      "PrintStackTrace|RunSignalHandlers|SignalHandler|__restore_rt|"
      "^\\(?[^ ]*lib(LLVM|c)[.-]");
  std::vector<std::string> frames;
  SmallVector<StringRef> parts;
  for (StringRef line : llvm::split(log, '\n')) {
    if (!frame.match(line, &parts) || frames.size() == mostFrames)
      continue;
    StringRef text = parts[3].empty() ? parts[2] : parts[3];
    if (!frames.empty() || !handling.match(text))
      frames.push_back(text.take_front(longest).str());
  }
  return frames;
}

} // namespace foldcheck::harness
