#include "Explorer.h"

#include "Graph.h"
#include "Policy.h"
#include "exploration/Archive.h"
#include "exploration/Causes.h"
#include "exploration/Hazards.h"
#include "exploration/Interest.h"
#include "exploration/Pursuit.h"
#include "exploration/Survey.h"
#include "exploration/Turns.h"
#include "exploration/Variation.h"

namespace foldcheck::generators {

static_assert(std::is_trivially_copyable_v<Plan>, "plans go through pipes");

struct Explorer::Impl {
  Impl(const Generator &generator, uint64_t seed, unsigned streamIndex,
       unsigned streamCount)
      : generator(generator), selection(generator.selection()), seed(seed),
        position(streamIndex), streamCount(streamCount),
        survey(selection, seed, streamIndex, streamCount), archive(selection),
        causes(selection), pursuit(selection), hazards(selection),
        interest(selection, causes) {}

  Percent rateOfVariations() const;
  std::optional<Plan> varyEarlier(Skeleton &steps, Choices &choices);
  Plan propose(Choices &choices);

  /// Keeps the selection alive.
  Generator generator;
  const Selection &selection;
  uint64_t seed;
  /// The number of the next plan, counted over all streams.
  uint64_t position;
  unsigned streamCount;
  Survey survey;
  Archive archive;
  Causes causes;
  Pursuit pursuit;
  Hazards hazards;
  Interest interest;
  Plan latest;
};

/// Other arguments are tried on a case as it is, but other constants need a run
/// of the subject. So a graph gets a set of values for each op on constants
/// alone, if it is known to be rewritten or has many such ops.
static unsigned countValueSets(const Plan &plan, const Selection &selection) {
  constexpr unsigned manyOps = 4;
  auto steps = operandKindsOf(plan, selection);
  bool isStraight = llvm::none_of(steps, [&](const OperandKinds &step) {
    const Recipe &recipe = selection.recipe(step.recipe);
    return recipe.hasBody || recipe.isBranch;
  });
  unsigned constant =
      llvm::count_if(steps, std::mem_fn(&OperandKinds::isConstant));
  bool isWorthIt = plan.parent || constant >= manyOps;
  return isStraight && isWorthIt ? std::max(1U, constant) : 1;
}

Percent Explorer::Impl::rateOfVariations() const {
  const auto &rates = policy.explorer;
  uint64_t plans = position / streamCount;
  return rates.fromArchive +
         rates.moreForCauses * plans / (plans + rates.plansToHalfMore) *
             causes.size() / (causes.size() + rates.causesToHalfMore);
}

std::optional<Plan> Explorer::Impl::varyEarlier(Skeleton &steps,
                                                Choices &choices) {
  Weights<3> shares = {
      archive.share(),
      shareOfStore(policy.explorer.shareOfCauses, causes.size()),
      pursuit.share()};
  if (shares == Weights<3>())
    return std::nullopt;
  size_t store = choices.weighted(shares);
  if (store == 2) {
    Plan plan;
    std::tie(steps, plan.features) = pursuit.next(choices);
    return plan;
  }
  std::optional<Plan> plan =
      store == 0 ? archive.pick(choices) : causes.pick(choices);
  if (!plan)
    return std::nullopt;
  plan->isSurveyed = false;
  plan->valueSet = 0;
  steps.assign(plan->usedSteps());
  redrawDetails(steps, plan->features, choices);
  if (choices.percent(policy.explorer.changesStructure)) {
    changeStructure(steps, selection, choices);
    plan->parent = 0;
  }
  return plan;
}

Plan Explorer::Impl::propose(Choices &choices) {
  Plan plan;
  Skeleton steps;
  if (std::optional<Plan> varied = choices.percent(rateOfVariations())
                                       ? varyEarlier(steps, choices)
                                       : std::nullopt) {
    plan = *varied;
  } else {
    plan.features = Features::draw(choices);
    steps = interest.next(choices);
    plan.isSurveyed = steps.empty();
    if (plan.isSurveyed && choices.percent(policy.explorer.surveyOverFreeGraph))
      steps = survey.next(choices);
    else if (plan.isSurveyed)
      SkeletonDrawer(selection, choices)
          .grow(steps,
                std::min(drawGraphSize(selection, choices), Plan::maxSteps));
  }

  plan.stepCount = std::min<size_t>(
      selection.graphSize ? selection.graphSize : steps.size(), Plan::maxSteps);
  if (steps.size() < plan.stepCount)
    SkeletonDrawer(selection, choices).grow(steps, plan.stepCount);
  std::copy_n(steps.begin(), plan.stepCount, plan.steps.begin());
  plan.valueSets = countValueSets(plan, selection);
  return plan;
}

Explorer::Explorer(const Generator &generator, uint64_t seed,
                   unsigned streamIndex, unsigned streamCount)
    : impl(std::make_unique<Impl>(generator, seed, streamIndex,
                                  std::max(streamCount, 1U))) {}
Explorer::~Explorer() = default;

void Explorer::favour(llvm::StringRef dialect) {
  impl->interest.favour(dialect);
}

Plan Explorer::next() {
  if (Plan &latest = impl->latest; ++latest.valueSet < latest.valueSets)
    return latest;
  uint64_t seed = mix(impl->seed, impl->position);
  impl->position += impl->streamCount;
  Choices choices(~seed);
  Plan plan;
  for (int attempt = 0; attempt < 24; ++attempt) {
    plan = impl->propose(choices);
    double tolerance = impl->hazards.tolerance(plan);
    // Each set would meet the hazard again.
    if (tolerance < 0.9)
      plan.valueSets = 1;
    if (static_cast<double>(choices.below(4096)) < 4096 * tolerance)
      break;
  }
  plan.seed = seed;
  return impl->latest = plan;
}

void Explorer::report(const Plan &plan, Feedback feedback, uint64_t rewrite,
                      llvm::ArrayRef<Firing> firings) {
  // A graph's first case speaks for it.
  if (plan.valueSet > 0 && feedback != Feedback::NewFailure)
    return;
  impl->hazards.record(plan, feedback);
  impl->interest.record(plan, feedback);
  impl->archive.record(plan, feedback, rewrite);
  for (const Firing &firing : firings) {
    if (!impl->causes.contains(firing.cause))
      impl->pursuit.end(firing.cause);
    impl->causes.record(plan, firing);
  }
}

bool Explorer::caresAbout(const Plan &plan, const Attempt &attempt) const {
  return !impl->causes.contains(attempt.cause) &&
         impl->pursuit.isWorthRecording(plan, attempt);
}

void Explorer::report(const Plan &plan, const Attempt &attempt) {
  if (caresAbout(plan, attempt))
    impl->pursuit.record(plan, attempt);
}

std::optional<Rarity> Explorer::takeRarity() {
  return impl->causes.takeRarity();
}

CaseBuilder::CaseBuilder(const Generator &generator) : generator(generator) {}
CaseBuilder::~CaseBuilder() = default;

mlir::OwningOpRef<mlir::ModuleOp>
CaseBuilder::build(const Plan &plan, mlir::MLIRContext &context) {
  if (!graph || seed != plan.seed || valueSet > plan.valueSet) {
    graph.reset();
    Choices choices(plan.seed);
    if (plan.stepCount == 0)
      return generator.generate(context, choices);
    const Selection &selection = generator.selection();
    steps.assign(plan.usedSteps());
    if (steps.size() < selection.graphSize)
      SkeletonDrawer(selection, choices).grow(steps, selection.graphSize);
    if (plan.valueSets == 1)
      return Graph(selection, context, plan.features, steps).build();
    graph = std::make_unique<Graph>(selection, context, plan.features, steps);
    graph->assemble();
    seed = plan.seed;
    valueSet = 0;
  }
  while (valueSet < plan.valueSet) {
    Choices choices(mix(seed, ++valueSet));
    graph->redrawValues(choices);
  }
  return graph->copyCase();
}

mlir::OwningOpRef<mlir::ModuleOp> buildCase(const Generator &generator,
                                            const Plan &plan,
                                            mlir::MLIRContext &context) {
  return CaseBuilder(generator).build(plan, context);
}

} // namespace foldcheck::generators
