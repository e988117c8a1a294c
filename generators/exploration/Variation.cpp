#include "Variation.h"

#include "../Selection.h"

namespace foldcheck::generators {

/// Redraws one seed in all steps or in one. Steps that shared it still do.
static void reseed(Steps &steps, uint32_t Step::*seed, bool everywhere,
                   Choices &choices) {
  uint64_t salt = choices.bits();
  uint32_t chosen = choices.pick(steps).*seed;
  for (Step &step : steps)
    if (everywhere || step.*seed == chosen)
      step.*seed = mix(step.*seed, salt);
}

void redrawDetails(Steps &steps, Features &features, Choices &choices) {
  // One particular constant may be what the rewrite waits for.
  if (choices.percent(20)) {
    for (Step &step : steps)
      step.argumentSeed = choices.bits();
    if (choices.percent(70))
      reseed(steps, &Step::attributeSeed, choices.percent(50), choices);
    features.set(Feature::Flags, choices.percent(75));
    return;
  }
  reseed(steps, &Step::valueSeed, /*everywhere=*/true, choices);
  for (auto [seed, rate] :
       {std::pair(&Step::typeSeed, 60), std::pair(&Step::shapeSeed, 30),
        std::pair(&Step::attributeSeed, 50)})
    if (choices.percent(rate))
      reseed(steps, seed, choices.percent(50), choices);

  auto anyFeature = [&] {
    return static_cast<Feature>(choices.below(featureCount));
  };
  if (choices.percent(20))
    features = Features::draw(choices);
  else if (choices.percent(25))
    features.set(anyFeature());
  for (Feature feature :
       {anyFeature(), Feature::OrdinaryValues, Feature::Undefined})
    features.redraw(feature, choices);
  // These pay most where the subject is known to act.
  features.set(Feature::Aimed, choices.percent(30));
  for (Feature feature : {Feature::WideTypes, Feature::Flags})
    if (choices.percent(40))
      features.set(feature, choices.percent(55));
}

/// Puts `step` between a slot and what the slot held.
static void insertBefore(Steps &steps, size_t position, unsigned slot,
                         Step step) {
  step.slots[0] = steps[position].slots[slot];
  insertProducer(steps, position, slot, step);
}

static void dropStep(Steps &steps, size_t position) {
  Slot bypass = steps[position].slots[0];
  for (size_t later = position + 1; later < steps.size(); ++later)
    for (Slot &link : steps[later].slots) {
      if (!link.isLink() || later > position + link.back)
        continue;
      if (later == position + link.back)
        link = {bypass.source, static_cast<uint8_t>(link.back + bypass.back)};
      --link.back;
    }
  steps.erase(steps.begin() + position);
}

/// A random op that is accepted, if a few tries find one.
static std::optional<unsigned>
findOp(const Selection &selection, unsigned near, Choices &choices,
       llvm::function_ref<bool(unsigned)> accept) {
  bool isKin = choices.percent(50);
  for (int attempt = 0; attempt < 100; ++attempt) {
    unsigned recipe = isKin && attempt < 4
                          ? choices.pick(selection.entries[near].kin)
                          : choices.below(selection.entries.size());
    if (accept(recipe))
      return recipe;
  }
  return std::nullopt;
}

void changeStructure(Steps &steps, const Selection &selection,
                     Choices &choices) {
  SkeletonDrawer drawer(selection, choices);
  size_t position = choices.below(steps.size());
  Step &step = steps[position];
  unsigned recipe = step.recipe;
  unsigned slot = choices.below(selection.recipe(recipe).slots);

  switch (choices.weighted({30, 14, 14, 8, 14, 20})) {
  case 0: // Another kind of operand.
    drawer.setStyle(LeafStyle::Everything);
    if (position > 0 && choices.percent(25))
      step.slots[slot] = {choices.pick({Source::Result, Source::Shared}),
                          static_cast<uint8_t>(1 + choices.below(position))};
    else if (step.slots[slot].source != Source::Result || choices.percent(20))
      step.slots[slot] = {drawer.drawLeaf(/*isLead=*/false)};
    return;
  case 1: { // A related op in place of this one, and of its twins.
    unsigned other = choices.pick(selection.entries[recipe].kin);
    bool everywhere = choices.percent(50);
    for (Step &each : steps)
      if (&each == &step || (everywhere && each.recipe == recipe))
        each.recipe = other;
    return;
  }
  case 2: // A producer for an operand.
    if (selection.recipe(recipe).peers > 1 &&
        step.slots[0].source == Source::Result &&
        step.slots[0].back <= position && choices.percent(40))
      drawer.insertTwin(steps, position);
    else if (auto producer =
                 findOp(selection, recipe, choices, [&](unsigned other) {
                   return selection.feeds(other, recipe, slot);
                 }))
      insertBefore(steps, position, slot, drawer.drawStep(*producer));
    return;
  case 3: // The op inside a region.
    if (auto holder = findOp(selection, recipe, choices, [&](unsigned other) {
          return selection.recipe(other).hasBody &&
                 selection.feeds(other, recipe, 0);
        })) {
      Step around = drawer.drawStep(*holder);
      around.nested = 1;
      insertBefore(steps, position, 0, around);
    }
    return;
  case 4:
    drawer.grow(steps, steps.size() + choices.between(1, 2));
    return;
  default:
    if (steps.size() > 1)
      dropStep(steps, position);
    else
      drawer.appendConsumer(steps, recipe);
  }
}

} // namespace foldcheck::generators
