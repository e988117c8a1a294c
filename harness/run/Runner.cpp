#include "Runner.h"

using namespace mlir;

namespace foldcheck::harness {

/// Runs the subject once here, so that every worker inherits its patterns
/// built.
static llvm::Error warmUp(Subject &subject, Subject &guarded,
                          MLIRContext &context) {
  OwnedCase trivial = cantFail(parseCase(trivialCase, context));
  SubjectResult result = guarded.apply(*trivial);
  if (!result.folded)
    return llvm::createStringError(
        "the subject cannot run on a trivial function: " + result.reason);
  // What a subject prints must not get into our output.
  SilencedOutput silence;
  subject.apply(*trivial);
  return llvm::Error::success();
}

llvm::Expected<std::unique_ptr<Runner>> Runner::create(RunnerOptions options) {
  std::unique_ptr<Runner> runner(new Runner);
  options.judge.exact |= options.subject.isFoldExact();
  runner->settings = options;
  runner->context = makeContext();
  MLIRContext &context = *runner->context;
  if (llvm::Error error = makeSubject(options.subject, context, options.process)
                              .moveInto(runner->subject))
    return error;
  runner->guarded = makeGuardedSubject(*runner->subject, options.process);
  if (!runner->subject->prefersBatches())
    if (llvm::Error error = warmUp(*runner->subject, *runner->guarded, context))
      return error;
  if (!options.baselineTool.empty()) {
    SubjectSpec baseline = options.subject;
    baseline.tool = options.baselineTool;
    if (llvm::Error error = makeToolSubject(baseline, context, options.process)
                                .moveInto(runner->baseline))
      return error;
  }
  return runner;
}

SubjectSpec Runner::stockSubject() const {
  SubjectSpec spec = settings.subject;
  spec.pipeline = subject->stockPipeline();
  return spec;
}

Bench Runner::benchWith(Subject &chosen) const {
  return {*context, chosen, baseline.get(), settings.judge};
}

static bool isSubjectsDoing(const Death &death) {
  return death.stage == Stage::Subject || death.stage == Stage::Output;
}

/// The report on a death that no smaller case accounts for.
CaseReport Runner::reportOfDeath(const Work &work, size_t index,
                                 const Death &death) {
  std::string cause = death.describe();
  if (death.stage == Stage::Parser)
    return {.inputError = cause};
  if (!isSubjectsDoing(death) && death.isTimeout())
    return {.verdict = Verdict::Unsupported,
            .reason = "over the limit max-seconds: " + cause};
  if (!isSubjectsDoing(death) &&
      death.child.end == ChildResult::End::OutOfMemory)
    return {.verdict = Verdict::Unsupported, .reason = cause};

  Finding finding{.verdict = Verdict::Crash, .isReduced = true};
  if (isSubjectsDoing(death)) {
    finding.signature = "unrepeatable-crash";
    finding.description.headline =
        "crash that the case does not repeat alone; an earlier case may have "
        "corrupted memory";
  } else {
    finding.signature = "foldcheck-itself-crash";
    finding.description.headline = "crash in foldcheck itself";
  }
  finding.description.details = {{"cause", cause}};
  TaskResult text =
      runInWorker([&] { return work.text(index, *context); }, settings.process);
  if (const auto *printed = std::get_if<std::string>(&text))
    finding.text = *printed;
  return {.verdict = Verdict::Crash, .reason = cause, .findings = {finding}};
}

CaseReports Runner::recover(const Work &work, size_t index,
                            const Death &death) {
  if (!isSubjectsDoing(death))
    return {reportOfDeath(work, index, death)};
  if (work.countsFrequentCrashes && crashReports.contains(death.site) &&
      !deservesLook(crashCounts[death.site] + 1))
    return {{.verdict = Verdict::Crash, .crashSite = death.site}};

  TaskResult again = runInWorker(
      [&] { return encodeReports(work.examine(index, benchWith(*guarded))); },
      settings.process);
  if (const auto *second = std::get_if<Death>(&again))
    return {reportOfDeath(work, index, *second)};
  CaseReports reports = decodeReports(std::get<std::string>(again));
  // A busy machine can fake a hang, and many cases can add up to much memory.
  if (death.child.end <= ChildResult::End::Signalled &&
      llvm::all_of(reports, [](const CaseReport &report) {
        return report.findings.empty();
      }))
    reports = {reportOfDeath(work, index, death)};
  if (work.countsFrequentCrashes && reports.front().verdict == Verdict::Crash)
    reports.front().crashSite = death.site;
  return reports;
}

/// Remembers a crash that was looked into, or fills in one that was only
/// counted.
void Runner::recallCrash(CaseReport &report, uint64_t site) {
  ++crashCounts[site];
  if (report.findings.empty()) {
    report = crashReports.lookup(site);
    return;
  }
  CaseReport &remembered = crashReports[site] = report;
  std::erase_if(remembered.findings, [](const Finding &finding) {
    return finding.verdict != Verdict::Crash;
  });
}

void Runner::run(const Work &work) {
  Bench bench = benchWith(*subject);
  if (work.countsFrequentCrashes)
    bench.crashCounts = &crashCounts;
  auto examineTask = [&](size_t index) {
    return encodeReports(work.examine(index, bench));
  };
  auto receive = [&](size_t index, TaskResult result) {
    const auto *death = std::get_if<Death>(&result);
    hasLostWorker |= death != nullptr;
    CaseReports reports = death ? recover(work, index, *death)
                                : decodeReports(std::get<std::string>(result));
    for (CaseReport &report : reports) {
      // A scheduler's signal to stop reaches an external tool too.
      if (isStopRequested() && prefersBatches() && isBreakdown(report.verdict))
        return;
      if (work.countsFrequentCrashes && report.crashSite)
        recallCrash(report, report.crashSite);
    }
    work.done(index, std::move(reports));
  };
  auto shouldStop = [&] {
    return isStopRequested() || (work.shouldStop && work.shouldStop());
  };
  std::vector<Preparation> preparations;
  if (!hasLostWorker)
    for (auto prepare : work.preparations)
      preparations.emplace_back(
          [&, prepare](size_t index) { prepare(index, bench); });
  runInWorkers({work.count, examineTask, receive, shouldStop, preparations},
               settings.process);
}

/// Gives nothing if the finding's case no longer fails.
static std::string reduceToJSON(const Finding &finding, const Bench &bench,
                                Subject &quickSubject) {
  std::optional<OwnedCase> module =
      llvm::expectedToOptional(parseCase(finding.text, bench.context));
  if (!module)
    return "";
  JudgeOptions options = bench.options;
  options.reparse = finding.verdict == Verdict::InvalidIr;
  Judgement judgement = judge(**module, quickSubject, options);
  if (judgement.verdict != finding.verdict)
    return "";
  Failure reduced =
      reduce({std::move(*module), std::move(judgement)}, quickSubject,
             finding.inBaseline ? nullptr : bench.baseline, options);
  if (&quickSubject != &bench.subject)
    reduced.judgement = judge(*reduced.module, bench.subject, options);
  if (isBreakdown(finding.verdict) &&
      reduced.judgement.verdict != finding.verdict)
    return "";
  return llvm::formatv("{0}", toJSON(Finding::ofReduced(reduced, bench.subject,
                                                        options.limits)));
}

Finding Runner::reduce(const Finding &finding) {
  bool willDie =
      finding.verdict == Verdict::Crash || finding.verdict == Verdict::Timeout;
  auto attempt = [&](Subject &chosen) {
    return runInWorker(
        [&] {
          if (!willDie)
            return reduceToJSON(finding, benchWith(chosen), chosen);
          // What corrupts memory hangs as well as crashes. Candidates get a
          // short limit; the result must still fail under the full one.
          ProcessLimits impatient = settings.process;
          impatient.subjectSeconds =
              std::min(impatient.subjectSeconds, prefersBatches() ? 1.0 : 0.3);
          std::unique_ptr<Subject> quick =
              prefersBatches()
                  ? llvm::expectedToOptional(
                        makeToolSubject(settings.subject, *context, impatient))
                        .value_or(nullptr)
                  : makeGuardedSubject(*subject, impatient);
          return reduceToJSON(finding, benchWith(chosen),
                              quick ? *quick : chosen);
        },
        settings.process);
  };
  TaskResult result =
      attempt(willDie && !prefersBatches() ? *guarded : *subject);
  if (std::holds_alternative<Death>(result))
    result = attempt(*guarded);
  const auto *text = std::get_if<std::string>(&result);
  if (!text || text->empty())
    return finding;

  Finding reduced = cantFail(llvm::json::parse<Finding>(*text));
  reduced.inBaseline = finding.inBaseline;
  // The user's own values say more than reduced ones. A breakdown has none, and
  // only reduction tells its op.
  if (!isBreakdown(finding.verdict) || finding.origin.empty()) {
    reduced.origin = finding.origin;
    reduced.originDescription = finding.originDescription;
  }
  return reduced;
}

} // namespace foldcheck::harness
