#include "Causes.h"

#include "../Policy.h"
#include "../Selection.h"
#include "Turns.h"

#include "llvm/ADT/StringMap.h"

#include <cmath>

namespace foldcheck::generators {

static constexpr size_t plansPerCause = 8;

void Causes::keep(Niche &niche, const Plan &plan) const {
  uint64_t kind = 0;
  for (const OperandKinds &step : operandKindsOf(plan, selection))
    kind = mix(kind, step.key());
  if (niche.plans.empty() || plan.stepCount < niche.plans[0].second.stepCount) {
    llvm::erase_if(niche.plans, [&](const auto &kept) {
      return kept.second.stepCount > plan.stepCount + 1;
    });
    niche.plans.insert(niche.plans.begin(), {kind, plan});
    niche.plans.truncate(std::min(niche.plans.size(), plansPerCause));
    niche.breadth = breadthOf(plan, selection);
    return;
  }
  unsigned excess = plan.stepCount - niche.plans[0].second.stepCount;
  if (excess > 1)
    return;
  // The kept plans drift, so that variations reach ever further.
  auto *same = llvm::find_if(
      niche.plans, [&](const auto &kept) { return kept.first == kind; });
  if (same != niche.plans.end()) {
    if (plan.seed % 3 == 0)
      same->second = plan;
  } else if (niche.plans.size() < plansPerCause) {
    niche.plans.emplace_back(kind, plan);
  } else if (auto &rival = niche.plans[1 + plan.seed % (plansPerCause - 1)];
             plan.stepCount <= rival.second.stepCount) {
    rival = {kind, plan};
  }
}

void Causes::record(const Plan &plan, const Firing &firing) {
  uint64_t key = mix(firing.cause, firing.way) >> 1;
  Niche &niche = niches[key];
  Record &record = records[niche.cause = firing.cause];
  record.ways += ++niche.firings == 1;
  record.isFold = firing.isFold;
  niche.hits += plan.parent == key;
  if (firing.outcome == Firing::NewFault) {
    ++record.faults;
    niche.wearAtLastFault = niche.wear();
  }
  // Variations of a fault that has been found mostly find it again.
  if (firing.outcome != Firing::OldFault || niche.plans.empty())
    keep(niche, plan);
}

/// Faults come in clusters: in one cause, and in one dialect.
void Causes::reweigh() {
  struct Count {
    double causes = 0, faulty = 0;
  };
  auto dialectOf = [&](const Niche &niche) {
    return selection.dialectOf(niche.plans[0].second.usedSteps().back().recipe);
  };
  llvm::StringMap<Count> dialects;
  Count all;
  for (const Niche &niche : llvm::make_second_range(niches))
    for (Count *count : {&all, &dialects[dialectOf(niche)]}) {
      const Record &record = records[niche.cause];
      count->causes += 1.0 / record.ways;
      count->faulty += (record.faults > 0 ? 1.0 : 0.0) / record.ways;
    }
  // A pass has few patterns of its own, and calls the folds of every op.
  double folds = 1, patterns = 1;
  for (const Niche &niche : llvm::make_second_range(niches)) {
    const Record &record = records[niche.cause];
    (record.isFold ? folds : patterns) += 1 / std::sqrt(record.ways);
  }
  double weightOfFold = std::min(1.0, patterns / folds);
  std::vector<double> needs;
  for (const Niche &niche : llvm::make_second_range(niches)) {
    Count own = dialects[dialectOf(niche)];
    const Record &record = records[niche.cause];
    double promise =
        (record.isFold ? weightOfFold : 1) * niche.breadth /
        std::sqrt(record.ways) *
        (1 + policy.explorer.promiseOfFault * std::min(record.faults, 4U)) *
        (own.faulty + 3) / (own.causes * all.faulty / all.causes + 3);
    uint64_t wear = niche.wear() - niche.wearAtLastFault / 2;
    double need = promise / static_cast<double>(48 + wear);
    // Squared, so that the wear comes to be in proportion to the promise.
    needs.push_back(need * need);
  }
  weights = weightsFrom(needs);
}

std::optional<Plan> Causes::pick(Choices &choices) {
  if (turns++ % 64 == 0 || weights.size() != niches.size())
    reweigh();
  auto &[key, niche] = *(niches.begin() + choices.weighted(weights));
  if (isGivenUp(niche.wear() - niche.wearAtLastFault, choices))
    return std::nullopt;
  ++niche.turns;
  // A further op may matter, but is mostly a bystander.
  Plan plan = choices.pick(niche.plans).second;
  for (int rival = 0; rival < 2; ++rival)
    if (const Plan &other = choices.pick(niche.plans).second;
        other.stepCount < plan.stepCount)
      plan = other;
  plan.parent = key;
  return plan;
}

std::optional<Rarity> Causes::takeRarity() {
  auto rateOf = [](const Niche &niche) {
    return static_cast<double>(niche.hits + 1) /
           static_cast<double>(niche.turns + 1);
  };
  auto isDue = [&](const Niche &niche) {
    return niche.turns >=
               4 * niche.turnsAtReview + policy.explorer.turnsBeforeReview &&
           100 * rateOf(niche) < policy.explorer.firesSeldom;
  };
  Niche *rarest = nullptr;
  for (Niche &niche : llvm::make_second_range(niches))
    if (isDue(niche) && (!rarest || rateOf(niche) < rateOf(*rarest)))
      rarest = &niche;
  if (!rarest)
    return std::nullopt;
  size_t place = rarest->turnsAtReview % rarest->plans.size();
  rarest->turnsAtReview = rarest->turns;
  return Rarity{rarest->cause, rarest->plans[place].second};
}

std::vector<unsigned> Causes::countJoint() const {
  std::vector<unsigned> counts(selection.entries.size());
  for (const Niche &niche : llvm::make_second_range(niches))
    if (const Plan &shortest = niche.plans[0].second; shortest.stepCount > 1)
      for (const Step &step : shortest.usedSteps())
        ++counts[step.recipe];
  return counts;
}

} // namespace foldcheck::generators
