#include "Examination.h"

#include "../ir/Fragment.h"
#include "../ir/Operands.h"
#include "Blame.h"
#include "Signature.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace foldcheck::harness {

/// An op is listed under the type of its first data operand, conditions aside.
OpUse useOf(Operation *op, OpUse::Fate fate) {
  Value lead = leadOperand(op);
  Type type = lead                  ? lead.getType()
              : op->getNumResults() ? op->getResult(0).getType()
                                    : NoneType::get(op->getContext());
  std::optional<oracle::ElementType> element = oracle::ElementType::of(type);
  StringRef kind = oracle::traitsOf(type).kind;
  return {op->getName().getStringRef().str(),
          !kind.empty() ? kind.str()
          : element     ? element->str()
                        : "other",
          fate};
}

/// The solver may make the verdict graver.
static CaseReport proveAndReport(ModuleOp module, Judgement &judgement,
                                 const Bench &bench) {
  Proof proof = bench.prover
                    ? bench.prover->prove(module, judgement, &bench.subject,
                                          bench.options, bench.rationsProofs)
                    : Proof();
  CaseReport report{.verdict = judgement.verdict,
                    .reason = judgement.reason,
                    .location = sourceLocationOf(entryOf(module)),
                    .rewriteKind = judgement.changes.kind,
                    .crashSite = judgement.crashSite,
                    .gap = judgement.gap,
                    .fired = judgement.fired,
                    .proof = std::move(proof)};
  if (bench.needsFired && !bench.subject.seesFolds() && judgement.changes.any)
    report.fired = bench.subject.firedIn(module);
  // A rewrite that could not be judged says nothing of the folder.
  for (auto [op, rewritten] : judgement.changes.fates)
    if (!rewritten || judgement.verdict == Verdict::Exact ||
        judgement.verdict == Verdict::Permitted)
      report.uses.push_back(useOf(op, rewritten ? OpUse::Fate::Rewritten
                                                : OpUse::Fate::LeftAlone));
  return report;
}

static void addFailure(CaseReport &report, Failure &failure, const Bench &bench,
                       bool isFinal = false) {
  Finding finding = isFinal ? Finding::ofReduced(failure, bench.options.limits)
                            : Finding::of(failure, bench.options.limits);
  // Failures that look alike are grouped, so where it is cheap to tell their
  // causes, one cannot hide behind another.
  if (!isFinal && failure.judgement.folded &&
      (bench.subject.seesFolds() || bench.needsFired))
    if (std::optional<Blame> blame = findBlame(*failure.module, finding.verdict,
                                               bench.subject, bench.options))
      finding.cause = blame->step.cause();
  // Invalid IR cannot be judged step by step, but one step may be all there is.
  if (SubjectSteps steps = failure.judgement.fired;
      !isFinal && finding.verdict == Verdict::InvalidIr) {
    std::erase_if(steps, [](const SubjectStep &step) {
      return step.kind == SubjectStep::Kind::Pass;
    });
    if (steps.size() == 1)
      finding.cause = steps.front().cause();
  }
  finding.inBaseline =
      bench.baseline &&
      judge(*failure.module, *bench.baseline, bench.options).verdict ==
          finding.verdict;
  report.findings.push_back(std::move(finding));
  report.uses.push_back(
      useOf(blamedOp(*failure.module, failure.judgement), OpUse::Fate::Wrong));
}

CaseReport reportAsIs(ModuleOp module, Judgement judgement,
                      const Bench &bench) {
  CaseReport report = proveAndReport(module, judgement, bench);
  if (isFinding(judgement.verdict, bench.options.exact)) {
    judgement.witness = nullptr;
    Failure failure{module.clone(), std::move(judgement)};
    failure.settle(bench.subject, bench.options);
    addFailure(report, failure, bench, /*isFinal=*/true);
  }
  return report;
}

/// Visits each op alone, and then each producer-consumer pair.
static void
forEachFragment(ModuleOp module, const oracle::Limits &limits,
                function_ref<bool(ArrayRef<Operation *>)> isWanted,
                function_ref<void(ArrayRef<Operation *>, OwnedCase)> visit) {
  SmallVector<Operation *> ops = computingOps(module);
  size_t total = ops.size();
  llvm::erase_if(ops, [](Operation *op) {
    return op->getNumRegions() || !canStandAlone(op);
  });
  std::vector<OpGroup> groups;
  for (Operation *op : ops)
    groups.push_back({op});
  for (Operation *op : ops)
    for (Operation *producer : producersOf(op))
      groups.push_back({producer, op});

  Trace trace = tracePinned(module, limits);
  for (const OpGroup &group : groups)
    if (group.size() < total && isWanted(group))
      if (OwnedCase fragment = isolate(group, trace, isConstantExpression);
          !findInvalidity(*fragment))
        visit(group, std::move(fragment));
}

static void expectFragments(ModuleOp module, Subject &subject,
                            const oracle::Limits &limits) {
  subject.expect([&](function_ref<void(ModuleOp)> offer) {
    forEachFragment(
        module, limits, [](auto) { return true; },
        [&](auto, OwnedCase fragment) { offer(*fragment); });
  });
}

/// The case with arguments in the place of the culprits' results.
static OwnedCase withoutCulprits(ModuleOp module,
                                 ArrayRef<Operation *> culprits,
                                 const oracle::Limits &limits) {
  Trace trace = tracePinned(module, limits);
  IRMapping copies;
  OwnedCase rest = cast<ModuleOp>(module->clone(copies));
  cutOut(culprits, entryOf(*rest), trace, copies);
  return rest;
}

/// Adds the fragments that fail alone, and then the rest if that still fails,
/// so that a frequent fault hides no rare one. Returns whether it added any.
static bool addFailingParts(CaseReport &report, ModuleOp module,
                            const Bench &bench) {
  auto tryPart = [&](OwnedCase part) {
    Judgement judgement = judge(*part, bench.subject, bench.options);
    if (!isFinding(judgement.verdict, bench.options.exact))
      return false;
    Failure failure{std::move(part), std::move(judgement)};
    failure.settle(bench.subject, bench.options);
    addFailure(report, failure, bench);
    return true;
  };
  for (Subject *subject : {&bench.subject, bench.baseline})
    if (subject)
      expectFragments(module, *subject, bench.options.limits);
  SmallVector<Operation *> culprits;
  auto isInnocent = [&](ArrayRef<Operation *> group) {
    return llvm::none_of(
        group, [&](Operation *op) { return llvm::is_contained(culprits, op); });
  };
  forEachFragment(module, bench.options.limits, isInnocent,
                  [&](ArrayRef<Operation *> group, OwnedCase fragment) {
                    if (tryPart(std::move(fragment)))
                      culprits.push_back(group.back());
                  });
  // Ones and twos have been tried.
  if (!culprits.empty() && computingOps(module).size() > culprits.size() + 2)
    if (OwnedCase rest =
            withoutCulprits(module, culprits, bench.options.limits);
        !findInvalidity(*rest))
      tryPart(std::move(rest));
  return !culprits.empty();
}

CaseReport examine(ModuleOp module, const Bench &bench) {
  return examine(module, judge(module, bench.subject, bench.options), bench);
}

CaseReport examine(ModuleOp module, Judgement judgement, const Bench &bench) {
  CaseReport report = proveAndReport(module, judgement, bench);
  bool isFailure = isFinding(judgement.verdict, bench.options.exact);
  if (!isFailure && judgement.verdict != Verdict::Inconclusive)
    return report;
  if (judgement.crashSite == unrepeatableSite)
    return reportAsIs(module, std::move(judgement), bench);
  if (judgement.crashSite && bench.crashCounts &&
      !deservesLook(++(*bench.crashCounts)[judgement.crashSite]))
    return report;

  OwnedCase witness = std::move(judgement.witness);
  Failure whole{module.clone(), std::move(judgement)};
  whole.settle(bench.subject, bench.options);
  // Each fragment that hangs would cost the whole time limit.
  if (report.verdict != Verdict::Timeout &&
      addFailingParts(report, *whole.module, bench)) {
    if (!isFailure)
      report.verdict = report.findings.front().verdict;
  } else if (isFailure) {
    whole.judgement.witness = std::move(witness);
    whole.settle(bench.subject, bench.options);
    addFailure(report, whole, bench);
  }
  return report;
}

} // namespace foldcheck::harness
