#include "Interest.h"

#include "../Policy.h"
#include "../Selection.h"

namespace foldcheck::generators {

Interest::Interest(const Selection &selection, const Causes &causes)
    : selection(selection), causes(causes), records(selection.entries.size()) {}

void Interest::favour(llvm::StringRef dialect) {
  for (auto [index, record] : llvm::enumerate(records))
    if (selection.dialectOf(index) == dialect)
      record.isFavoured = true;
  reweigh();
}

void Interest::record(const Plan &plan, Feedback feedback) {
  // Beside an op that was chosen for its rate, any other would share that rate.
  if (!plan.isSurveyed)
    return;
  auto count = [&](Record &record) {
    ++record.runs;
    record.touched += feedback != Feedback::LeftAlone;
  };
  for (const Step &step : plan.usedSteps())
    count(records[step.recipe]);
  count(all);
  if (static_cast<uint64_t>(all.runs) % 256 == 0)
    reweigh();
}

void Interest::reweigh() {
  double usual = all.touched / (all.runs + 1);
  // Patterns come with every op's folder, so only its name may tell where a
  // subject is at home.
  isNarrow =
      100 * usual < policy.explorer.touchedByNarrowSubject ||
      llvm::any_of(records, [](const Record &each) { return each.isFavoured; });
  if (!isNarrow) {
    // An op that many patterns join with others is likely to be in more.
    weights = causes.countJoint();
    if (*llvm::max_element(weights) == 0)
      weights.clear();
    for (unsigned &weight : weights)
      weight = 1 + policy.explorer.weightOfJointCause * weight;
    return;
  }
  auto excessOf = [&](const Record &record) {
    return std::max(0.0, record.touched / (record.runs + 16) - usual);
  };
  double most = 0;
  for (const Record &record : records)
    most = std::max(most, excessOf(record));
  weights.clear();
  for (auto [record, entry] : llvm::zip_equal(records, selection.entries)) {
    double share = most > 0 ? excessOf(record) / most : 0;
    // What waits for several ops in a body shows in no single op's rate.
    weights.push_back(static_cast<unsigned>(1024 * share * share) +
                      (record.isFavoured ? 64 : 0) +
                      (entry.recipe->hasBody ? 8 : 0));
  }
  if (*llvm::max_element(weights) == 0)
    weights.clear();
}

unsigned Interest::drawConsumer(const Skeleton &steps, Choices &choices) const {
  unsigned last = steps.back().recipe, recipe = 0;
  llvm::ArrayRef<unsigned> kin = selection.entries[last].kin;
  auto ofKin = llvm::map_to_vector<32>(
      kin, [&](unsigned other) { return weights[other] + 1; });
  bool isKin = choices.percent(policy.explorer.interestInKin);
  for (int attempt = 0; attempt < 8; ++attempt) {
    recipe = isKin ? kin[choices.weighted(ofKin)] : choices.weighted(weights);
    if (selection.feeds(last, recipe, 0) ||
        selection.feeds(last, recipe, selection.recipe(recipe).slots - 1))
      break;
  }
  return recipe;
}

Skeleton Interest::next(Choices &choices) {
  if (weights.empty() ||
      !choices.percent(isNarrow ? policy.explorer.followsInterest
                                : policy.explorer.followsJointCauses))
    return {};
  SkeletonDrawer drawer(selection, choices);
  // Constants alone are folded before any pattern sees two ops.
  if (!isNarrow)
    drawer.setStyle(choices.pick(
        {LeafStyle::Identities, LeafStyle::Identities, LeafStyle::Arguments}));
  Skeleton steps = {drawer.drawStep(choices.weighted(weights))};
  for (unsigned size = (isNarrow ? 1 : 2) +
                       choices.weighted(policy.explorer.stepsOfInterest);
       steps.size() < size;) {
    if (drawer.appendRoundTrip(steps, size))
      continue;
    if (isNarrow && !choices.percent(policy.explorer.interestGoesOn)) {
      drawer.grow(steps, steps.size() + 1);
      continue;
    }
    unsigned recipe = drawConsumer(steps, choices);
    if (selection.recipe(recipe).peers > 1 &&
        choices.percent(policy.skeletons.twin))
      drawer.appendTwinAndJoin(steps, recipe);
    else if (choices.percent(policy.skeletons.sibling))
      drawer.appendSibling(steps, recipe);
    else
      drawer.appendConsumer(steps, recipe);
  }
  if (choices.percent(policy.explorer.interestHasProducer)) {
    unsigned producer = 0;
    for (int attempt = 0; attempt < 12; ++attempt)
      if (producer = choices.below(records.size());
          selection.feeds(producer, steps[0].recipe, 0))
        break;
    insertProducer(steps, 0, 0, drawer.drawStep(producer));
  }
  return steps;
}

} // namespace foldcheck::generators
