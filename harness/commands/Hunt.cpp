#include "../finding/Signature.h"
#include "../run/Grouping.h"
#include "../run/Jobs.h"
#include "../subject/Passes.h"
#include "Commands.h"

#include <foldcheck/generators/Explorer.h>

#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

using generators::Feedback;
using generators::Plan;

// Small batches first, so that the explorer learns early. Large ones later,
// because a new worker has to fault MLIR's code in again.
constexpr uint64_t smallestBatch = 64, learningBatch = 1024,
                   largestBatch = 4096;

namespace {
/// One job of a hunt. It holds what has been learnt, and so builds no IR
/// itself.
class Hunter {
public:
  Hunter(const Session &session, Runner &runner,
         const generators::Generator &generator, const HuntOptions &options,
         unsigned job, JobChannel &channel)
      : session(session), runner(runner), generator(generator),
        options(options), channel(channel), grouper(runner),
        stream(options.shard.index + options.shard.count * job),
        streams(options.shard.count * options.jobs),
        explorer(generator, session.record.seed, stream, streams) {
    for (StringRef dialect : homeDialects)
      explorer.favour(dialect);
  }

  void run();

private:
  OwnedCase build(const Plan &plan, MLIRContext &context) const;
  void runPlans(MutableArrayRef<Plan> plans);
  using PlanReport = std::pair<const Plan *, CaseReport>;
  void learn(ArrayRef<PlanReport> outcomes);
  void learn(const Plan &plan, const CaseReport &report,
             ArrayRef<Finding> findings);
  bool isTimeUp() const {
    return options.seconds && session.seconds() >= options.seconds;
  }

  const Session &session;
  Runner &runner;
  const generators::Generator &generator;
  const HuntOptions &options;
  JobChannel &channel;
  Grouper grouper;
  unsigned stream, streams;
  generators::Explorer explorer;
  SmallVector<StringRef> homeDialects =
      dialectsNamedBy(runner.options().subject.pipeline);
  llvm::StringMap<uint64_t> hits;
  /// Whether each repeat of a crash would cost many runs, to tell its case.
  bool areCrashesCostly = runner.costOfRun() > 1;
  llvm::StringSet<> costlyCrashes;
  uint64_t casesDone = 0;
  bool foundFirst = false;
};
} // namespace

OwnedCase Hunter::build(const Plan &plan, MLIRContext &context) const {
  StageScope stage(Stage::Generator);
  return generators::buildCase(generator, plan, context);
}

void Hunter::learn(ArrayRef<PlanReport> outcomes) {
  if (foundFirst)
    return;
  std::vector<Finding> findings;
  for (const CaseReport &report : llvm::make_second_range(outcomes))
    llvm::append_range(findings, report.findings);
  casesDone += outcomes.size();
  // Once time is up, only what is really new gets reduced.
  findings =
      grouper.group(findings, isTimeUp() || isStopRequested() ? 0 : casesDone);
  ArrayRef<Finding> rest = findings;
  for (const auto &[plan, report] : outcomes) {
    learn(*plan, report, rest.take_front(report.findings.size()));
    rest = rest.drop_front(report.findings.size());
  }
}

void Hunter::learn(const Plan &plan, const CaseReport &report,
                   ArrayRef<Finding> findings) {
  channel.count(report);
  constexpr uint64_t fewHits = 8;
  // A dialect's pass runs the folders of all others too, which teach nothing.
  SmallVector<uint64_t> causes;
  bool hasForeignFold = false;
  for (const SubjectStep &step : report.fired) {
    if (step.kind == SubjectStep::Kind::Fold && !homeDialects.empty() &&
        !llvm::is_contained(homeDialects,
                            StringRef(step.name).split('.').first))
      hasForeignFold = true;
    else if (step.kind != SubjectStep::Kind::Pass)
      causes.push_back(llvm::xxh3_64bits(step.name) +
                       2 * static_cast<uint64_t>(step.kind));
  }
  Feedback feedback =
      isChecked(report.verdict) && !(hasForeignFold && causes.empty())
          ? Feedback::Rewritten
          : Feedback::LeftAlone;
  for (const Finding &finding : findings) {
    channel.send(finding);
    if (finding.verdict == Verdict::Crash && areCrashesCostly)
      costlyCrashes.insert(finding.signature);
    if (++hits[finding.cause + finding.signature] <= fewHits)
      feedback = Feedback::NewFailure;
    else if (feedback != Feedback::NewFailure)
      feedback = Feedback::OldFailure;
    foundFirst = options.stopAtFirst && !session.isKnown(finding);
    if (foundFirst)
      return requestStop();
  }
  if (report.verdict == Verdict::Timeout ||
      (report.verdict == Verdict::Crash &&
       (feedback == Feedback::OldFailure || areCrashesCostly)))
    feedback = Feedback::OldCrash;
  explorer.report(plan, feedback, report.rewriteKind, causes);
}

/// Like cases run faster one after another. The order of the ops changes with
/// `salt`, so that a batch that is cut short has no favourites.
static void groupByOps(MutableArrayRef<Plan> plans, uint64_t salt) {
  auto rank = [&](const generators::Step &step) {
    return generators::mix(salt, step.recipe);
  };
  std::ranges::sort(plans, [&](const Plan &first, const Plan &second) {
    return std::ranges::lexicographical_compare(
        first.usedSteps(), second.usedSteps(), {}, rank, rank);
  });
}

void Hunter::runPlans(MutableArrayRef<Plan> plans) {
  groupByOps(plans, plans.front().seed);
  std::vector<OwnedCase> cases(plans.size());
  std::vector<std::optional<SubjectResult>> outputs(plans.size());
  auto buildCase = [&](size_t index, const Bench &bench) {
    if (!cases[index])
      cases[index] = build(plans[index], bench.context);
  };
  auto applySubject = [&](size_t index, const Bench &bench) {
    buildCase(index, bench);
    if (outputs[index])
      return;
    std::optional<std::string> crash =
        costlyCrashes.empty()
            ? std::nullopt
            : findCrashRepeatedBy(*cases[index], costlyCrashes);
    outputs[index] =
        crash ? SubjectResult::fail(Verdict::Unsupported,
                                    "not run, since it would repeat " + *crash)
              : bench.subject.apply(*cases[index]);
  };
  auto examinePlan = [&](size_t index, Bench bench) -> TaskReport {
    // Reading the output again costs more than all the rest, and seldom tells
    // more than the verifier.
    constexpr uint64_t reparseEvery = 32;
    applySubject(index, bench);
    bench.options.seed = plans[index].seed;
    bench.rationsProofs = !session.options().requiresProof;
    bench.options.reparse = plans[index].seed % reparseEvery == 0;
    OwnedCase module = std::move(cases[index]);
    return {{examine(*module,
                     judgeOutput(*module, std::move(*outputs[index]),
                                 &bench.subject, bench.options),
                     bench)}};
  };
  std::vector<PlanReport> outcomes;
  auto done = [&](size_t index, TaskReport task) {
    for (CaseReport &report : task.cases)
      outcomes.emplace_back(&plans[index], std::move(report));
    if (options.stopAtFirst)
      learn(std::exchange(outcomes, {}));
  };
  auto text = [&](size_t index, MLIRContext &context) {
    return printCase(*build(plans[index], context));
  };
  runner.run({.count = plans.size(),
              .examine = examinePlan,
              .done = done,
              .text = text,
              .shouldStop = [&] { return isTimeUp(); },
              .countsFrequentCrashes = true,
              .preparations = {buildCase, applySubject},
              .width = learningBatch});
  learn(outcomes);
}

void Hunter::run() {
  // The failures of one batch share the runs of a tool that look into them.
  bool areRunsCostly = runner.costOfRun() > 1;
  uint64_t batchSize = areRunsCostly ? learningBatch : smallestBatch;
  uint64_t left = std::numeric_limits<uint64_t>::max();
  if (options.cases) {
    left = shareOf(
        shareOf(options.cases, options.shard.index, options.shard.count),
        stream / options.shard.count, options.jobs);
  }
  while (left > 0 && !isTimeUp() && !isStopRequested()) {
    std::vector<Plan> plans(std::min(left, batchSize));
    std::ranges::generate(plans, [&] { return explorer.next(); });
    runPlans(plans);
    left -= plans.size();
    uint64_t worthwhile = areRunsCostly ? 2 * casesDone : casesDone / 8;
    batchSize = std::min(2 * batchSize,
                         std::clamp(worthwhile, learningBatch, largestBatch));
  }
}

CommandResult runHunt(const SessionOptions &options, const HuntOptions &hunt) {
  llvm::Expected<generators::Generator> generator =
      generators::Generator::create(hunt.generator);
  if (!generator)
    return generator.takeError();
  RunnerOptions runnerOptions = options.runner;
  // The generator's inputs suit the graph; others may suit the rewrite.
  runnerOptions.judge.redrawnSets = 2;
  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(runnerOptions).moveInto(runner))
    return error;
  Session session("hunt", options);
  session.isOpenEnded = true;
  session.record.shard =
      llvm::formatv("{0}/{1}", hunt.shard.index, hunt.shard.count);
  if (llvm::Error error = session.open())
    return error;

  findFixedEntries(session, *runner);
  runJobs(session, *runner,
          {hunt.jobs, [&](unsigned job, JobChannel &channel) {
             Hunter(session, *runner, *generator, hunt, job, channel).run();
           }});
  session.expectRewritten(hunt.generator.ops);
  return session.finish();
}

} // namespace foldcheck::harness
