#include "Runner.h"

#include "../finding/Diagnosis.h"
#include "../subject/Passes.h"

#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

llvm::Expected<std::unique_ptr<Runner>> Runner::create(RunnerOptions options) {
  std::unique_ptr<Runner> runner(new Runner);
  options.judge.exact |= options.subject.isFoldExact();
  if (std::optional<unsigned> width =
          indexWidthFixedBy(options.subject.pipeline)) {
    options.judge.limits.indexWidth = *width;
    options.judge.isIndexWidthFixed = true;
  }
  runner->settings = options;
  runner->limitsOfMany = options.process;
  runner->context = makeContext();
  MLIRContext &context = *runner->context;
  if (llvm::Error error = makeSubject(options.subject, context, options.process)
                              .moveInto(runner->subject))
    return error;
  runner->guarded = makeGuardedSubject(*runner->subject, options.process);
  if (!options.baselineTool.empty())
    if (llvm::Error error = makeBaseline(options.subject, options.baselineTool,
                                         context, options.process)
                                .moveInto(runner->baseline))
      return error;
  // A case takes about four times as long through a tool.
  uint64_t solverShare = runner->costOfRun() > 1 ? 4 : 1;
  if (options.solverSeconds)
    runner->prover =
        std::make_unique<Prover>(*options.solverSeconds, options.process,
                                 std::max(solverShare, options.solverShare));
  if (!options.subject.lowering.empty())
    if (llvm::Error error =
            Lowering::create(options.subject, context, options.process)
                .moveInto(runner->lowering))
      return error;
  return runner;
}

SubjectSpec Runner::stockSubject() const {
  SubjectSpec spec = settings.subject;
  spec.pipeline = subject->stockPipeline();
  return spec;
}

Bench Runner::benchWith(Subject &chosen) const {
  return {*context,       chosen,  baseline.get(),
          settings.judge, nullptr, settings.needsFired,
          prover.get()};
}

static bool isDeath(Verdict verdict) {
  return verdict == Verdict::Crash || verdict == Verdict::Timeout;
}

static bool isSubjectsDoing(const Death &death) {
  return death.stage == Stage::Subject || death.stage == Stage::Output;
}

/// The report on a death that no smaller case accounts for.
TaskReport Runner::reportOfDeath(const Work &work, size_t index,
                                 const Death &death, bool isRepeated) {
  std::string cause = death.describe();
  if (death.stage == Stage::Parser)
    return {.inputError = cause};
  if (!isSubjectsDoing(death) && death.isTimeout())
    return {{{Verdict::Unsupported, "over the limit max-seconds: " + cause}}};
  if (death.wasInterrupted() ||
      (!isSubjectsDoing(death) &&
       death.child.end == ChildResult::End::OutOfMemory))
    return {{{Verdict::Unsupported, cause}}};

  TaskResult text =
      runInWorker([&] { return work.text(index, *context); }, settings.process);
  const auto *printed = std::get_if<std::string>(&text);
  Finding finding =
      Finding::ofUnrepeatableCrash(printed ? *printed : "", cause);
  if (death.stage == Stage::Subject && !death.stepName.empty())
    finding.cause = SubjectStep{static_cast<SubjectStep::Kind>(death.stepKind),
                                death.stepName}
                        .cause();
  if (death.guest) {
    finding.signature = "semantics-crash";
    finding.description.headline = std::string("crash in ") + death.guest;
  } else if (!isSubjectsDoing(death) && isRepeated) {
    finding.signature = "foldcheck-itself-crash";
    finding.description.headline = "crash in foldcheck itself";
  }
  return {
      {{.verdict = Verdict::Crash, .reason = cause, .findings = {finding}}}};
}

/// A small case takes milliseconds, unless it hangs.
constexpr double secondsToSuspectHang = 0.1;

ProcessLimits Runner::limitsWithin(double subjectSeconds) const {
  ProcessLimits limits = settings.process;
  limits.subjectSeconds = std::min(limits.subjectSeconds, subjectSeconds);
  return limits;
}

/// What tells a death from others. One by a limit leaves no stack, so its step
/// has to do.
static uint64_t siteOf(const Death &death) {
  return death.child.endedByItself() || death.wasInterrupted() ||
                 death.stage != Stage::Subject
             ? death.site
             : llvm::xxh3_64bits(death.stepName) >> 1;
}

TaskReport Runner::recover(const Work &work, size_t index, const Death &death) {
  // A subject that writes to freed memory kills whatever code allocates next.
  // So a crash is ours only if it repeats with the subject in another process.
  bool isSuspect = !isSubjectsDoing(death) && death.stage != Stage::Parser &&
                   !death.guest && death.child.endedByItself() &&
                   settings.subject.tool.empty();
  if (!isSubjectsDoing(death) && !isSuspect)
    return reportOfDeath(work, index, death);
  bool hasHadFullTime =
      work.countsFrequentCrashes &&
      limitsOfMany.subjectSeconds == settings.process.subjectSeconds;
  // Once the subject has run away, it is suspected sooner.
  if (hasHadFullTime && death.seconds > 5 * secondsToSuspectHang)
    limitsOfMany = limitsWithin(secondsToSuspectHang);
  uint64_t site = siteOf(death);
  // Each look at a hang costs the whole limit.
  if (work.countsFrequentCrashes && crashReports.contains(site) &&
      (site != death.site || !deservesLook(crashCounts[site] + 1)))
    return {{{.verdict = Verdict::Crash, .crashSite = site}}};

  std::unique_ptr<Subject> impatient =
      makeGuardedSubject(*subject, limitsWithin(3 * secondsToSuspectHang));
  TaskResult again = runInWorker(
      [&] {
        return wire::encode(work.examine(
            index, benchWith(hasHadFullTime && death.isTimeout() ? *impatient
                                                                 : *guarded)));
      },
      settings.process);
  if (const auto *second = std::get_if<Death>(&again))
    return reportOfDeath(work, index, *second);
  auto task = wire::decode<TaskReport>(std::get<std::string>(again));
  // A busy machine can fake a hang, and many cases can add up to much memory.
  if (death.child.endedByItself() && !isInterrupted() &&
      llvm::all_of(task.cases, [](const CaseReport &report) {
        return report.findings.empty();
      }))
    task = reportOfDeath(work, index, death, /*isRepeated=*/false);
  if (!work.countsFrequentCrashes || task.cases.empty())
    return task;
  bool hasDied = isDeath(task.cases.front().verdict);
  if (hasDied)
    task.cases.front().crashSite = site;
  if (death.isTimeout() && !isBreakdown(task.cases.front().verdict))
    limitsOfMany = limitsWithin(2 * limitsOfMany.subjectSeconds);
  return task;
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
    return !isDeath(finding.verdict);
  });
}

void Runner::run(const Work &work) {
  Bench bench = benchWith(*subject);
  if (work.countsFrequentCrashes)
    bench.crashCounts = &crashCounts;
  auto examineTask = [&](size_t index) {
    return wire::encode(work.examine(index, bench));
  };
  auto receive = [&](size_t index, TaskResult result) {
    const auto *death = std::get_if<Death>(&result);
    hasLostWorker |= death != nullptr;
    TaskReport task =
        death ? recover(work, index, *death)
              : wire::decode<TaskReport>(std::get<std::string>(result));
    for (CaseReport &report : task.cases) {
      if (work.countsFrequentCrashes && report.crashSite)
        recallCrash(report, report.crashSite);
      if (prover)
        prover->learn(report.proof);
    }
    work.done(index, std::move(task));
  };
  auto shouldStop = [&] {
    return isStopRequested() || (work.shouldStop && work.shouldStop());
  };
  std::vector<Preparation> preparations;
  if (!hasLostWorker)
    for (auto prepare : work.preparations)
      preparations.emplace_back(
          [&, prepare](size_t index) { prepare(index, bench); });
  runInWorkers(
      {work.count, examineTask, receive, shouldStop, preparations, work.width},
      work.countsFrequentCrashes ? limitsOfMany : settings.process);
}

std::vector<Finding> Runner::diagnose(ArrayRef<Finding> failures) {
  std::vector<Finding> findings(failures);
  // The two files of a comparison have no subject to ask.
  if (settings.subject.pipeline.empty())
    return findings;
  // What corrupts memory hangs as well as crashes. The search gets a short
  // limit; the result must still fail under the full one.
  auto attempt = [&](size_t index, Subject &chosen) {
    const Finding &met = failures[index];
    if (!isDeath(met.verdict))
      return wire::encode(harness::diagnose(met, benchWith(chosen), chosen));
    // A crash may take its time.
    double seconds = costOfRun() > 1                 ? 1
                     : met.verdict == Verdict::Crash ? 3 * secondsToSuspectHang
                                                     : secondsToSuspectHang;
    return wire::encode(
        harness::diagnose(met, benchWith(*subject->contained(settings.process)),
                          *subject->contained(limitsWithin(seconds))));
  };
  auto done = [&](size_t index, TaskResult result) {
    if (std::holds_alternative<Death>(result) && !isInterrupted())
      result = runInWorker([&] { return attempt(index, *guarded); },
                           settings.process);
    if (const auto *bytes = std::get_if<std::string>(&result))
      if (auto finding = wire::decode<std::optional<Finding>>(*bytes))
        findings[index] = std::move(*finding);
  };
  runInWorkers({failures.size(),
                [&](size_t index) { return attempt(index, *subject); }, done},
               settings.process);
  for (Finding &finding : findings)
    if (finding.pass.empty())
      leaveUndiagnosed(finding, subject->stockPipeline());
  return findings;
}

std::vector<std::string> Runner::stackOf(const Finding &crash) const {
  // Symbolising reads large files.
  ProcessLimits patient = settings.process;
  patient.subjectSeconds += patient.ownSeconds;
  TaskResult log = runInWorker(
      [&] {
        std::optional<OwnedCase> module =
            llvm::expectedToOptional(parseCase(crash.text, *context));
        return module ? subject->contained(patient)->logOfCrash(**module) : "";
      },
      settings.process);
  const auto *text = std::get_if<std::string>(&log);
  return framesIn(text ? *text : "");
}

} // namespace foldcheck::harness
