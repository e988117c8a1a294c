#include "Search.h"

#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

using generators::Neighbourhood;

namespace {
/// What a worker says of a neighbour, besides its verdict.
struct Sighting {
  uint64_t hash = 0;
  bool hasFired = false;
  Makeup makeup;
  /// As in Neighbourhood::Place, if it is one.
  std::string text;
  uint64_t kind = 0, weight = 0;

  FOLDCHECK_WIRE(hash, hasFired, makeup, text, kind, weight)
};
} // namespace

/// It has to be the same in every process.
static uint64_t kindOfPlace(ModuleOp module, const Makeup &makeup) {
  std::string outline = wire::encode(makeup);
  llvm::raw_string_ostream stream(outline);
  for (Operation *op : computingOps(module)) {
    stream << op->getName();
    for (NamedAttribute named : op->getAttrDictionary())
      if (!llvm::is_contained(oracle::traitsOf(op).elementAttributes,
                              named.getName().getValue()))
        stream << named.getValue();
    for (Value operand : op->getOperands())
      stream << (operand.getDefiningOp()
                     ? operand.getDefiningOp()->getName().getStringRef()
                     : "%");
  }
  return llvm::xxh3_64bits(outline);
}

void NeighbourSearch::add(Lead lead) {
  counts.try_emplace(lead.cause);
  trails.push_back(
      {lead.cause, {{std::move(lead.text), 0, lead.weight}, choices.bits()}});
}

std::vector<NeighbourSearch::Outing> NeighbourSearch::plan(size_t count) {
  constexpr int64_t fewFailures = 8, patience = 32;
  llvm::StringMap<unsigned> leads;
  for (const Trail &trail : trails)
    ++leads[trail.cause];
  std::vector<unsigned> shares;
  for (const Trail &trail : trails) {
    double share = 1e4 / leads[trail.cause];
    // A fold has seen more use, and often fires only on the way to a pattern.
    if (StringRef(trail.cause).starts_with("fold:"))
      share /= 3;
    if (counts[trail.cause].wrong > fewFailures)
      share /= 3;
    if (!trail.hasBeenJudged)
      share *= double{patience} / static_cast<double>(patience + trail.moves);
    shares.push_back(1 + static_cast<unsigned>(share));
  }
  std::vector<size_t> chosen(count);
  std::ranges::generate(chosen, [&] { return choices.weighted(shares); });
  // Like cases run faster one after another.
  uint64_t salt = choices.bits();
  std::ranges::sort(chosen, {},
                    [&](size_t index) { return generators::mix(salt, index); });
  std::vector<Outing> outings;
  for (size_t index : chosen)
    outings.push_back({&trails[index], trails[index].neighbourhood.next()});
  return outings;
}

OwnedCase NeighbourSearch::build(const Outing &outing,
                                 MLIRContext &context) const {
  // An edit may leave what a verifier crashes on, as a user's file may.
  StageScope stage(Stage::Parser);
  std::optional<OwnedCase> from =
      llvm::expectedToOptional(parseCase(outing.move.from->text, context));
  if (!from)
    return nullptr;
  generators::Choices own(outing.move.seed);
  OwnedCase next =
      generators::neighbourOf(generator, **from, outing.move.changes, own);
  if (!next || findInvalidity(*next))
    return nullptr;
  // Only what a user can write down counts. An edit may have made what no
  // parser reads, or changed what no printer shows, such as a named op's
  // region.
  next = llvm::expectedToOptional(parseCase(printCase(*next), context))
             .value_or(nullptr);
  if (!next)
    return nullptr;
  // It is in no file of the user's.
  next->walk([&](Operation *op) { op->setLoc(UnknownLoc::get(&context)); });
  return next;
}

TaskReport NeighbourSearch::visit(const Outing &outing, Bench bench) {
  // Another neighbour tells more than further inputs for this one.
  constexpr unsigned inputSets = 48, reparseEvery = 8;
  const std::string &cause = outing.trail->cause;
  OwnedCase module = build(outing, bench.context);
  if (!module)
    return {};
  std::string text = printCase(*module);
  Sighting sighting{llvm::xxh3_64bits(cause + text)};
  if (!visited.insert(sighting.hash).second)
    return {};
  sighting.makeup = Makeup::of(*module);
  Firing firing = fire(*module, bench, focus, cause);
  sighting.hasFired = firing.causes.contains(cause);
  // Without a baseline, only a diagnosis tells whose a breakdown is.
  if (firing.causes.empty() &&
      (firing.output.folded ||
       (bench.baseline && isBreakdown(firing.output.failure))))
    return {.summary = wire::encode(sighting)};

  bench.rationsProofs = !requiresProof;
  bench.options.seed = outing.move.seed;
  bench.options.inputSets = inputSets;
  bench.options.reparse = outing.move.seed % reparseEvery == 0;
  Judgement judgement = judgeOutput(*module, std::move(firing.output),
                                    &bench.subject, bench.options);
  if (sighting.hasFired && isChecked(judgement.verdict) &&
      !isFinding(judgement.verdict, bench.options.exact)) {
    sighting.text = std::move(text);
    sighting.kind = kindOfPlace(*module, sighting.makeup);
    sighting.weight = weightOf(*module);
  }
  CaseReport report = examine(*module, std::move(judgement), bench);
  report.fired = std::move(firing.steps);
  return {.cases = {std::move(report)}, .summary = wire::encode(sighting)};
}

void NeighbourSearch::learn(const Outing &outing, const TaskReport &task) {
  using Outcome = Neighbourhood::Outcome;
  auto &[cause, neighbourhood, moves, hasBeenJudged] = *outing.trail;
  Reach &reach = counts[cause];
  ++moves;
  const CaseReport *report = task.cases.empty() ? nullptr : task.cases.data();
  reach.lost += !task.inputError.empty();
  if (!report && task.summary.empty())
    return neighbourhood.report(outing.move, task.inputError.empty()
                                                 ? Outcome::Impossible
                                                 : Outcome::Costly);

  Sighting sighting;
  if (!task.summary.empty())
    sighting = wire::decode<Sighting>(task.summary);
  visited.insert(sighting.hash);
  bool isWrong =
      report && llvm::any_of(report->findings, [&](const Finding &finding) {
        return cause == differenceFromBaseline
                   ? !finding.inBaseline
                   : finding.cause == cause && !isBreakdown(finding.verdict);
      });
  bool hasFired = sighting.hasFired || isWrong;
  // With a baseline, a patch may fire by leaving a case alone.
  bool isJudged =
      hasFired && report &&
      (isChecked(report->verdict) || report->verdict == Verdict::Unchanged);
  ++reach.tried;
  reach.fired += hasFired;
  reach.judged += isJudged;
  reach.wrong += isWrong;
  hasBeenJudged |= isJudged;
  if (report && isBreakdown(report->verdict))
    return neighbourhood.report(
        outing.move, report->verdict == Verdict::InvalidIr ? Outcome::Missed
                                                           : Outcome::Costly);

  auto count = [&](Reach::Odds &odds) {
    odds = {odds.tried + 1, odds.fired + hasFired};
  };
  for (const std::string &type : sighting.makeup.types)
    count(reach.types[type]);
  for (const std::string &feature : sighting.makeup.features)
    count(reach.features[feature]);
  if (outing.move.changes.size() == 1)
    count(reach.changes[describe(outing.move.changes.front()).str()]);
  neighbourhood.report(outing.move,
                       isJudged ? Outcome::Fired : Outcome::Missed);
  if (!sighting.text.empty())
    neighbourhood.settle(
        {std::move(sighting.text), sighting.kind, sighting.weight});
}

void NeighbourSearch::credit(const Finding &finding) {
  if (auto found = counts.find(finding.cause);
      found != counts.end() && isBreakdown(finding.verdict))
    found->second += {.fired = 1, .judged = 1, .wrong = 1};
}

CaseReports NeighbourSearch::run(size_t count,
                                 function_ref<bool()> shouldStop) {
  // A night must not fill the memory. A repeat costs only time.
  constexpr size_t mostVisited = 1 << 20;
  if (visited.size() > mostVisited)
    visited.clear();
  std::vector<Outing> outings = plan(count);
  CaseReports reports;
  runner.run({.count = outings.size(),
              .examine =
                  [&](size_t index, const Bench &bench) {
                    return visit(outings[index], bench);
                  },
              .done =
                  [&](size_t index, TaskReport task) {
                    learn(outings[index], task);
                    llvm::move(task.cases, std::back_inserter(reports));
                  },
              .text =
                  [&](size_t index, MLIRContext &context) {
                    OwnedCase module = build(outings[index], context);
                    return module ? printCase(*module) : "";
                  },
              .shouldStop = shouldStop,
              .countsFrequentCrashes = true});
  return reports;
}

} // namespace foldcheck::harness
