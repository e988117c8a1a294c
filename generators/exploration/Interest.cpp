#include "Interest.h"

#include "../Policy.h"
#include "../Selection.h"

namespace foldcheck::generators {

Interest::Interest(const Selection &selection)
    : selection(selection), records(selection.entries.size()) {}

void Interest::favour(llvm::StringRef dialect) {
  for (auto [record, entry] : llvm::zip_equal(records, selection.entries))
    if (llvm::StringRef(entry.recipe->name).split('.').first == dialect)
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
  weights.clear();
  double usual = all.touched / (all.runs + 1);
  bool isNarrow = 100 * usual < policy.explorer.touchedByNarrowSubject;
  auto excessOf = [&](const Record &record) {
    return isNarrow ? std::max(0.0, record.touched / (record.runs + 16) - usual)
                    : 0;
  };
  double most = 0;
  for (const Record &record : records)
    most = std::max(most, excessOf(record));
  for (const Record &record : records) {
    double share = most > 0 ? excessOf(record) / most : 0;
    // Patterns come with every op's folder, so only its name tells where such a
    // subject is at home.
    weights.push_back(static_cast<unsigned>(1024 * share * share) +
                      (record.isFavoured ? 64 : 0));
  }
  if (*llvm::max_element(weights) == 0)
    weights.clear();
}

Skeleton Interest::next(Choices &choices) {
  if (weights.empty() || !choices.percent(policy.explorer.followsInterest))
    return {};
  SkeletonDrawer drawer(selection, choices);
  Skeleton steps = {drawer.drawStep(choices.weighted(weights))};
  for (unsigned size = 1 + choices.weighted(policy.explorer.stepsOfInterest);
       steps.size() < size;)
    if (choices.percent(policy.explorer.interestGoesOn))
      drawer.appendConsumer(steps, choices.weighted(weights));
    else
      drawer.grow(steps, steps.size() + 1);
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
