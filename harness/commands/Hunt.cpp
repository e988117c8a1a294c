#include "../finding/Signature.h"
#include "../review/Search.h"
#include "../run/Grouping.h"
#include "../run/Jobs.h"
#include "../subject/Passes.h"
#include "Commands.h"

#include <foldcheck/generators/Explorer.h>

#include "llvm/Support/xxhash.h"

#include <cmath>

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
  OwnedCase build(const Plan &plan, MLIRContext &context);
  void runPlans(std::vector<Plan> plans);
  using PlanReport = std::pair<const Plan *, CaseReport>;
  void learn(ArrayRef<PlanReport> outcomes);
  void learn(const Plan &plan, const CaseReport &report,
             ArrayRef<Finding> findings);
  std::vector<Finding> diagnose(ArrayRef<Finding> failures);
  generators::Firing::Outcome outcomeOf(const SubjectStep &step,
                                        ArrayRef<Finding> findings);
  bool announce(const Finding &finding);
  std::vector<Lead> leadsOf(ArrayRef<generators::Rarity> rarities);
  uint64_t reviewRarities(uint64_t mostCases);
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
  /// Only workers use it.
  generators::CaseBuilder builder{generator};
  SmallVector<StringRef> homeDialects =
      dialectsNamedBy(runner.options().subject.pipeline);
  llvm::StringMap<uint64_t> hits;
  /// Whether each repeat of a crash would cost many runs, to tell its case.
  bool areCrashesCostly = runner.costOfRun() > 1;
  llvm::StringSet<> costlyCrashes;
  llvm::StringSet<> faults;
  const Focus anyCause{};
  uint64_t casesDone = 0, movesInReview = 0;
  bool foundFirst = false;
};
} // namespace

OwnedCase Hunter::build(const Plan &plan, MLIRContext &context) {
  StageScope stage(Stage::Generator);
  return builder.build(plan, context);
}

static uint64_t keyOf(SubjectStep::Kind kind, StringRef name) {
  // DenseMap keeps the highest values for itself.
  return generators::mix(llvm::xxh3_64bits(name),
                         static_cast<uint64_t>(kind)) >>
         1;
}

static generators::Attempt asAttempt(const FailedTry &failed) {
  return {keyOf(SubjectStep::Kind::Pattern, failed.pattern), failed.pattern,
          failed.op, failed.depth};
}

std::vector<Finding> Hunter::diagnose(ArrayRef<Finding> failures) {
  // Once time is up, only what is really new gets reduced.
  return grouper.group(failures,
                       isTimeUp() || isStopRequested() ? 0 : casesDone);
}

/// Returns whether the hunt goes on.
bool Hunter::announce(const Finding &finding) {
  channel.send(finding);
  foundFirst = options.stopAtFirst && !session.isKnown(finding);
  if (foundFirst)
    requestStop();
  return !foundFirst;
}

void Hunter::learn(ArrayRef<PlanReport> outcomes) {
  if (foundFirst)
    return;
  std::vector<Finding> findings;
  for (const CaseReport &report : llvm::make_second_range(outcomes))
    llvm::append_range(findings, report.findings);
  casesDone += outcomes.size();
  findings = diagnose(findings);
  ArrayRef<Finding> rest = findings;
  for (const auto &[plan, report] : outcomes) {
    learn(*plan, report, rest.take_front(report.findings.size()));
    rest = rest.drop_front(report.findings.size());
  }
}

generators::Firing::Outcome Hunter::outcomeOf(const SubjectStep &step,
                                              ArrayRef<Finding> findings) {
  auto outcome = generators::Firing::Sound;
  for (const Finding &finding : findings) {
    if (finding.cause != step.cause())
      continue;
    if (faults.insert(finding.identity()).second)
      return generators::Firing::NewFault;
    outcome = generators::Firing::OldFault;
  }
  return outcome;
}

void Hunter::learn(const Plan &plan, const CaseReport &report,
                   ArrayRef<Finding> findings) {
  channel.count(report);
  constexpr uint64_t fewHits = 8;
  // A dialect's pass runs the folders of all others too, which teach nothing.
  SmallVector<generators::Firing> causes;
  bool hasForeignFold = false;
  for (const SubjectStep &step : report.fired) {
    if (step.kind == SubjectStep::Kind::Fold && !homeDialects.empty() &&
        !llvm::is_contained(homeDialects,
                            StringRef(step.name).split('.').first))
      hasForeignFold = true;
    else if (step.kind != SubjectStep::Kind::Pass)
      causes.push_back({keyOf(step.kind, step.name), step.way,
                        outcomeOf(step, findings),
                        step.kind == SubjectStep::Kind::Fold});
  }
  Feedback feedback =
      isChecked(report.verdict) && !(hasForeignFold && causes.empty())
          ? Feedback::Rewritten
          : Feedback::LeftAlone;
  for (const Finding &finding : findings) {
    if (!announce(finding))
      return;
    if (finding.verdict == Verdict::Crash && areCrashesCostly)
      costlyCrashes.insert(finding.signature);
    if (++hits[finding.cause + finding.signature] <= fewHits)
      feedback = Feedback::NewFailure;
    else if (feedback != Feedback::NewFailure)
      feedback = Feedback::OldFailure;
  }
  if (report.verdict == Verdict::Timeout ||
      (report.verdict == Verdict::Crash &&
       (feedback == Feedback::OldFailure || areCrashesCostly)))
    feedback = Feedback::OldCrash;
  explorer.report(plan, feedback, report.rewriteKind, causes);
}

/// Like cases run faster one after another. The order of the ops changes with
/// `salt`, so that a batch that is cut short has no favourites.
static void groupByOps(std::vector<Plan> &plans, uint64_t salt) {
  // A byte for each op, and then the order in which they were planned.
  std::vector<std::pair<uint64_t, size_t>> places;
  for (auto [index, plan] : llvm::enumerate(plans)) {
    uint64_t rank = 0;
    for (const generators::Step &step : llvm::reverse(plan.usedSteps()))
      rank = rank >> 8 | generators::mix(salt, step.recipe) << 56;
    places.emplace_back(rank, index);
  }
  llvm::sort(places);
  std::vector<Plan> grouped;
  grouped.reserve(plans.size());
  for (size_t index : llvm::make_second_range(places))
    grouped.push_back(plans[index]);
  plans = std::move(grouped);
}

void Hunter::runPlans(std::vector<Plan> plans) {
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
    if (plans[index].valueSet > 0)
      bench.options.redrawnSets = 0;
    bench.rationsProofs = !session.options().requiresProof;
    bench.options.reparse =
        plans[index].valueSet == 0 && plans[index].seed % reparseEvery == 0;
    OwnedCase module = std::move(cases[index]);
    std::vector<FailedTry> tries = std::move(outputs[index]->failedTries);
    std::erase_if(tries, [&](const FailedTry &failed) {
      return !explorer.caresAbout(plans[index], asAttempt(failed));
    });
    return {.cases = {examine(*module,
                              judgeOutput(*module, std::move(*outputs[index]),
                                          &bench.subject, bench.options),
                              bench)},
            .summary = wire::encode(tries)};
  };
  std::vector<PlanReport> outcomes;
  auto done = [&](size_t index, TaskReport task) {
    if (!task.summary.empty())
      for (const FailedTry &failed :
           wire::decode<std::vector<FailedTry>>(task.summary))
        explorer.report(plans[index], asAttempt(failed));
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

std::vector<Lead> Hunter::leadsOf(ArrayRef<generators::Rarity> rarities) {
  auto find = [&](size_t index, const Bench &bench) {
    OwnedCase module = build(rarities[index].plan, bench.context);
    std::set<std::string> causes;
    for (const SubjectStep &step : bench.subject.apply(*module).fired)
      if (keyOf(step.kind, step.name) == rarities[index].cause)
        causes.insert(step.cause());
    std::vector<Lead> leads = leadsIn(*module, bench, anyCause);
    std::erase_if(
        leads, [&](const Lead &lead) { return !causes.contains(lead.cause); });
    return TaskReport{.summary = wire::encode(leads)};
  };
  std::vector<Lead> leads;
  runner.run({.count = rarities.size(),
              .examine = find,
              .done =
                  [&](size_t, const TaskReport &task) {
                    if (!task.summary.empty())
                      llvm::append_range(
                          leads, wire::decode<std::vector<Lead>>(task.summary));
                  },
              .text =
                  [&](size_t index, MLIRContext &context) {
                    return printCase(*build(rarities[index].plan, context));
                  }});
  return leads;
}

/// A plan draws its sizes and attributes anew, and so loses the agreement that
/// made a pattern fire. Edits of the case itself keep it. Returns how many
/// cases it has judged.
uint64_t Hunter::reviewRarities(uint64_t mostCases) {
  constexpr uint64_t rounds = 3, movesInRound = 48, mostAtOnce = 6;
  std::vector<generators::Rarity> rarities;
  while (rarities.size() <
         std::min(mostAtOnce, mostCases / (rounds * movesInRound)))
    if (std::optional<generators::Rarity> rarity = explorer.takeRarity())
      rarities.push_back(*rarity);
    else
      break;
  if (rarities.empty())
    return 0;
  NeighbourSearch search(runner, generator, anyCause,
                         session.options().requiresProof,
                         rarities.front().plan.seed);
  for (Lead &lead : leadsOf(rarities))
    search.add(std::move(lead));
  for (const std::string &cause : llvm::make_first_range(search.reaches()))
    channel.write(cause);
  uint64_t judged = 0;
  for (uint64_t round = 0; round < rounds && !search.reaches().empty();
       ++round) {
    movesInReview += rarities.size() * movesInRound;
    std::vector<Finding> failures;
    for (const CaseReport &report : search.run(rarities.size() * movesInRound,
                                               [&] { return isTimeUp(); })) {
      ++judged;
      channel.count(report);
      llvm::append_range(failures, report.findings);
    }
    for (const Finding &finding : diagnose(failures))
      if (!announce(finding))
        return judged;
  }
  return judged;
}

/// A neighbour costs about ten cases, and the first ones find the most.
static uint64_t movesDueAfter(uint64_t cases) {
  return 300 + static_cast<uint64_t>(6 * std::sqrt(cases)) + cases / 400;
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
  // Neighbours keep to the selected ops, but to no other limit.
  bool mayReview =
      !options.generator.graphSize && !options.generator.constantsOnly &&
      options.generator.types.empty() && runner.options().baselineTool.empty();
  while (left > 0 && !isTimeUp() && !isStopRequested()) {
    std::vector<Plan> plans(std::min(left, batchSize));
    std::ranges::generate(plans, [&] { return explorer.next(); });
    left -= plans.size();
    runPlans(std::move(plans));
    if (uint64_t due = movesDueAfter(casesDone);
        mayReview && due > movesInReview)
      left -= reviewRarities(std::min(left, due - movesInReview));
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
  auto work = [&](unsigned job, JobChannel &channel) {
    Hunter(session, *runner, *generator, hunt, job, channel).run();
  };
  std::set<std::string> reviewed;
  runJobs(session, *runner,
          {hunt.jobs, work, [&](StringRef cause) { reviewed.emplace(cause); }});
  session.record.extra["reviewed"] = llvm::json::Array(reviewed);
  session.expectRewritten(hunt.generator.ops);
  return session.finish();
}

} // namespace foldcheck::harness
