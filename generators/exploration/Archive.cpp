#include "Archive.h"

#include "../Policy.h"
#include "../Selection.h"
#include "Turns.h"

#include <cmath>

namespace foldcheck::generators {

static constexpr size_t nichesPerTier = 2048;
static constexpr size_t plansPerNiche = 4;

/// Never 0, nor one of the values that DenseMap keeps for itself.
static uint64_t asKey(uint64_t hash) { return hash >> 1 | 1; }

Archive::Niche *Archive::find(uint64_t key) {
  auto found = places.find(key);
  return found == places.end()
             ? nullptr
             : &tiers[found->second.first][found->second.second];
}

double Archive::surpriseOf(llvm::ArrayRef<OperandKinds> steps) const {
  double surprise = 1;
  for (const OperandKinds &step : steps) {
    double guess = step.isConstant()                                     ? 0.8
                   : step.has(Source::Neutral) || step.has(Source::Lead) ? 0.4
                                                                         : 0.05;
    Rate rate = rates.lookup(step.key());
    surprise *= 1 - (rate.rewritten + guess) / (rate.runs + 1);
  }
  return surprise;
}

double Archive::weightOf(const Niche &niche, Tier tier) const {
  auto tries = static_cast<double>(niche.tries);
  // A rewrite that seldom comes back was luck in the values, not the skeleton.
  double reliability =
      std::min(1.0, 4 * (static_cast<double>(niche.hits) + 0.5) / (tries + 2));
  double youth =
      0.4 +
      0.6 * 64 / static_cast<double>(64 + niche.tries - niche.triesAtLastFault);
  double siblings = rewrites.lookup(niche.rewrite).niches[tier];
  double surprise =
      tier == Pair || tier == Larger ? niche.surprise * niche.surprise : 1;
  return reliability * youth * surprise * niche.breadth / std::sqrt(siblings);
}

bool Archive::deservesNiche(const Plan &plan, uint64_t rewrite,
                            Tier tier) const {
  RewriteRecord known = rewrites.lookup(rewrite);
  if (tier == Single || plan.stepCount < known.fewestSteps)
    return true;
  if (plan.stepCount == known.fewestSteps)
    return known.niches[tier] < 8;
  // Fewer ops give the same hash, so the rest may be bystanders. But merging
  // two ops of a kind also looks like removing one.
  return tier == Pair && (known.niches[tier] < 2 ||
                          selection.recipe(plan.steps[0].recipe).family ==
                              selection.recipe(plan.steps[1].recipe).family);
}

void Archive::addNiche(Niche niche, Tier tier) {
  std::vector<Niche> &niches = tiers[tier];
  size_t place = niches.size();
  if (place < nichesPerTier) {
    niches.emplace_back();
  } else {
    Choices choices(niche.key);
    place = choices.below(niches.size());
    for (int rival = 0; rival < 3; ++rival)
      if (size_t other = choices.below(niches.size());
          weightOf(niches[other], tier) < weightOf(niches[place], tier))
        place = other;
    places.erase(niches[place].key);
    RewriteRecord &evicted = rewrites[niches[place].rewrite];
    --evicted.niches[tier];
    if (evicted.niches == RewriteRecord().niches)
      rewrites.erase(niches[place].rewrite);
  }
  RewriteRecord &rewrite = rewrites[niche.rewrite];
  ++rewrite.niches[tier];
  rewrite.fewestSteps =
      std::min(rewrite.fewestSteps, niche.plans.front().stepCount);
  places[niche.key] = {tier, place};
  niches[place] = std::move(niche);
}

/// The kept plans drift, so that variations reach ever further.
static void keep(llvm::SmallVectorImpl<Plan> &plans, const Plan &plan) {
  if (plans.size() < plansPerNiche)
    plans.push_back(plan);
  else if (uint64_t place = plan.seed % (3 * plansPerNiche);
           place < plansPerNiche)
    plans[place] = plan;
}

void Archive::record(const Plan &plan, Feedback feedback, uint64_t rewrite) {
  if (plan.stepCount == 0)
    return;
  rewrite = asKey(rewrite);
  bool isWorthKeeping =
      feedback == Feedback::Rewritten || feedback == Feedback::NewFailure;
  if (Niche *parent = find(plan.parent)) {
    ++parent->tries;
    ++rewrites[parent->rewrite].wear;
    parent->hits += isWorthKeeping && rewrite == parent->rewrite;
  }
  auto steps = operandKindsOf(plan, selection);
  // Variations of a success would overstate the rate.
  if (steps.size() == 1 && plan.parent == 0) {
    Rate &rate = rates[steps[0].key()];
    ++rate.runs;
    rate.rewritten += feedback != Feedback::LeftAlone;
  }
  if (!isWorthKeeping)
    return;

  double surprise = surpriseOf(steps);
  Tier tier = steps.size() == 1   ? Single
              : surprise < 0.45   ? Mixture
              : steps.size() == 2 ? Pair
                                  : Larger;
  uint64_t key = mix(rewrite, tier);
  if (tier != Mixture)
    for (const OperandKinds &step : steps)
      key = mix(key, tier == Single ? step.key() : step.recipe);
  key = asKey(key);

  Niche *niche = find(key);
  if (!niche) {
    if (deservesNiche(plan, rewrite, tier))
      addNiche({key, rewrite, surprise, breadthOf(plan, selection), {plan}},
               tier);
    return;
  }
  if (feedback == Feedback::NewFailure) {
    niche->triesAtLastFault = niche->tries;
    rewrites[rewrite].wear = 0;
  }
  keep(niche->plans, plan);
}

const Archive::Niche &Archive::pickByWeight(Tier tier, Choices &choices) const {
  for (int attempt = 1;; ++attempt)
    if (const Niche &niche = tiers[tier][choices.below(tiers[tier].size())];
        attempt == 96 ||
        static_cast<double>(choices.below(1024)) < 1024 * weightOf(niche, tier))
      return niche;
}

std::array<unsigned, Archive::TierCount> Archive::sharesOfTiers() const {
  Weights<TierCount> shares = policy.explorer.tier;
  for (auto [share, niches] : llvm::zip_equal(shares, tiers))
    share = shareOfStore(share, niches.size());
  return shares;
}

unsigned Archive::share() const { return llvm::sum_of(sharesOfTiers()); }

std::optional<Plan> Archive::pick(Choices &choices) const {
  const Niche &niche = pickByWeight(
      static_cast<Tier>(choices.weighted(sharesOfTiers())), choices);
  if (isGivenUp(rewrites.lookup(niche.rewrite).wear, choices))
    return std::nullopt;
  Plan plan = choices.pick(niche.plans);
  plan.parent = niche.key;
  return plan;
}

} // namespace foldcheck::generators
