#include "Survey.h"

#include "../Policy.h"
#include "../Selection.h"

namespace foldcheck::generators {

Survey::Survey(const Selection &selection, uint64_t seed, unsigned streamIndex,
               unsigned streamCount)
    : selection(selection), streamCount(streamCount) {
  unsigned count = selection.entries.size();
  for (unsigned producer = 0; producer < count; ++producer) {
    const Recipe &from = selection.recipe(producer);
    tours[Singles].stops.emplace_back(producer, producer);
    for (unsigned consumer = 0; consumer < count; ++consumer) {
      const Recipe &to = selection.recipe(consumer);
      if (!selection.feeds(producer, consumer, 0) &&
          !selection.feeds(producer, consumer, to.slots - 1))
        continue;
      TourName name =
          producer == consumer       ? SameOp
          : from.family == to.family ? SameFamily
          : selection.dialectOf(producer) == selection.dialectOf(consumer)
              ? SameDialect
              : AnyPair;
      tours[name].stops.emplace_back(producer, consumer);
      if (from.family == to.family && selection.entries[consumer].inverse)
        tours[BeforeInverse].stops.emplace_back(producer, consumer);
    }
  }
  Choices order(seed);
  for (Tour &tour : tours) {
    order.shuffle(tour.stops);
    tour.position = streamIndex;
  }
}

std::tuple<unsigned, unsigned, uint64_t> Survey::advance(Tour &tour) {
  uint64_t position = std::exchange(tour.position, tour.position + streamCount);
  auto [producer, consumer] = tour.stops[position % tour.stops.size()];
  return {producer, consumer, position / tour.stops.size()};
}

Skeleton Survey::nextSingle(Choices &choices) {
  using enum Source;
  // The likeliest to be rewritten come first.
  static constexpr Source patterns[][Step::maxSlots] = {
      {Splat, Splat, Splat},         {Argument, Neutral, Splat},
      {Dense, Dense, Dense},         {Argument, Lead, Argument},
      {Neutral, Argument, Argument}, {Resource, Resource, Resource},
      {Argument, Splat, Neutral},    {Poison, Splat, Splat},
      {Argument, Argument, Splat},   {Dense, Splat, Dense},
      {Neutral, Neutral, Argument},  {Argument, Neutral, Neutral},
      {Splat, Poison, Argument},     {Splat, Argument, Dense},
      {Splat, Dense, Splat},         {Argument, Argument, Argument},
      {Argument, Poison, Argument},  {Argument, Dense, Dense},
      {Resource, Splat, Dense},      {Poison, Argument, Argument},
      {Dense, Resource, Poison},
  };
  constexpr unsigned randomRounds = 4;
  auto [recipe, same, round] = advance(tours[Singles]);
  Step step = SkeletonDrawer(selection, choices).drawStep(recipe);
  round %= std::size(patterns) + randomRounds;
  if (round < std::size(patterns))
    for (auto [slot, source] : llvm::zip_equal(step.slots, patterns[round]))
      slot.source = source;
  return {step};
}

Skeleton Survey::nextRoundTrip(Choices &choices) {
  auto [producer, outward, round] = advance(tours[BeforeInverse]);
  SkeletonDrawer drawer(selection, choices);
  drawer.setStyle(round % 2 ? LeafStyle::Identities : LeafStyle::Arguments);
  Skeleton steps = {drawer.drawStep(producer)};
  drawer.appendConsumer(steps, outward);
  drawer.appendInverse(steps, 1);
  return steps;
}

Skeleton Survey::nextPair(Tour &tour, bool isExtended, Choices &choices) {
  auto [producer, consumer, round] = advance(tour);
  SkeletonDrawer drawer(selection, choices);
  // On constants a pair mostly shows what its two ops show alone.
  if (round % 4 != 3)
    drawer.setStyle(round % 4 == 1 ? LeafStyle::Arguments
                                   : LeafStyle::Identities);
  Skeleton steps;
  if (isExtended && selection.recipe(consumer).peers > 1 &&
      choices.percent(policy.survey.fanIn)) {
    drawer.appendFanIn(steps, producer, consumer);
    return steps;
  }
  steps.push_back(drawer.drawStep(producer));
  auto join = [&](unsigned recipe, unsigned twinRate) {
    if (selection.recipe(recipe).peers > 1 && choices.percent(twinRate))
      drawer.appendTwinAndJoin(steps, recipe);
    else if (choices.percent(selection.recipe(recipe).slots == 1
                                 ? policy.survey.siblingIfUnary
                                 : policy.survey.sibling))
      drawer.appendSibling(steps, recipe);
    else
      drawer.appendConsumer(steps, recipe);
  };
  join(consumer, isExtended ? policy.survey.twin : 0);
  // One case can hold a unary op both after the producer and beside it.
  if (!isExtended && selection.recipe(consumer).slots == 1 &&
      choices.percent(policy.survey.unaryBesideToo)) {
    steps.push_back(drawer.drawStep(consumer));
    steps.back().slots[0] = {Source::Shared, 2};
  }
  if (!isExtended ||
      (steps.size() > 2 && choices.percent(policy.survey.endsAtThree)))
    return steps;
  // What the first op did, the last may undo.
  if (choices.percent(policy.survey.undoes))
    join(choices.percent(policy.survey.undoesWithSameOp)
             ? producer
             : choices.pick(selection.entries[producer].kin),
         0);
  else
    drawer.grow(steps, steps.size() + 1);
  return steps;
}

Skeleton Survey::next(Choices &choices) {
  Weights<TourCount> weights = policy.survey.tour;
  // A short tour that has been round many times makes way for the long ones.
  unsigned kept = policy.survey.keptByWornTour,
           rounds = policy.survey.roundsToHalfWorn;
  for (auto [weight, tour] : llvm::zip_equal(weights, tours))
    weight = tour.stops.empty()
                 ? 0
                 : weight * (kept +
                             (100 - kept) * rounds /
                                 (rounds + tour.position / tour.stops.size()));
  unsigned name = choices.weighted(weights);
  if (name == Singles)
    return nextSingle(choices);
  if (name == BeforeInverse)
    return nextRoundTrip(choices);
  return nextPair(tours[name], choices.percent(policy.survey.extendsPair),
                  choices);
}

} // namespace foldcheck::generators
