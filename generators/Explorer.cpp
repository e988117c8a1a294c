#include "Explorer.h"

#include "Graph.h"
#include "Policy.h"
#include "exploration/Archive.h"
#include "exploration/Hazards.h"
#include "exploration/Interest.h"
#include "exploration/Survey.h"
#include "exploration/Variation.h"

namespace foldcheck::generators {

static_assert(std::is_trivially_copyable_v<Plan>, "plans go through pipes");

struct Explorer::Impl {
  Impl(const Generator &generator, uint64_t seed, unsigned streamIndex,
       unsigned streamCount)
      : generator(generator), selection(generator.selection()), seed(seed),
        position(streamIndex), streamCount(streamCount),
        survey(selection, seed, streamIndex, streamCount), archive(selection),
        hazards(selection), interest(selection, archive) {}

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
  Hazards hazards;
  Interest interest;
};

Plan Explorer::Impl::propose(Choices &choices) {
  Plan plan;
  Skeleton steps;
  if (std::optional<Plan> kept = choices.percent(policy.explorer.fromArchive)
                                     ? archive.pick(choices)
                                     : std::nullopt) {
    plan = *kept;
    plan.isSurveyed = false;
    steps.assign(plan.usedSteps());
    redrawDetails(steps, plan.features, choices);
    if (choices.percent(policy.explorer.changesStructure)) {
      changeStructure(steps, selection, choices);
      plan.parent = 0;
    }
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
  uint64_t seed = mix(impl->seed, impl->position);
  impl->position += impl->streamCount;
  Choices choices(~seed);
  Plan plan;
  for (int attempt = 0; attempt < 24; ++attempt) {
    plan = impl->propose(choices);
    if (static_cast<double>(choices.below(4096)) <
        4096 * impl->hazards.tolerance(plan))
      break;
  }
  plan.seed = seed;
  return plan;
}

void Explorer::report(const Plan &plan, Feedback feedback, uint64_t rewrite,
                      llvm::ArrayRef<uint64_t> causes) {
  impl->hazards.record(plan, feedback);
  impl->interest.record(plan, feedback);
  impl->archive.record(plan, feedback, rewrite, causes);
}

mlir::OwningOpRef<mlir::ModuleOp> buildCase(const Generator &generator,
                                            const Plan &plan,
                                            mlir::MLIRContext &context) {
  Choices choices(plan.seed);
  if (plan.stepCount == 0)
    return generator.generate(context, choices);
  const Selection &selection = generator.selection();
  Skeleton steps(plan.usedSteps());
  if (steps.size() < selection.graphSize)
    SkeletonDrawer(selection, choices).grow(steps, selection.graphSize);
  return Graph(selection, context, plan.features, steps).build();
}

} // namespace foldcheck::generators
