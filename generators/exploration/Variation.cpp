#include "Variation.h"

#include "../Policy.h"
#include "../Selection.h"

namespace foldcheck::generators {

/// Redraws one seed in all steps or in one. Steps that shared it still do.
static void reseed(Skeleton &steps, uint32_t Step::*seed, bool everywhere,
                   Choices &choices) {
  uint64_t salt = choices.bits();
  uint32_t chosen = choices.pick(steps).*seed;
  for (Step &step : steps)
    if (everywhere || step.*seed == chosen)
      step.*seed = mix(step.*seed, salt);
}

/// What the author of a rewrite may not have thought of. Some features come to
/// little without a second.
static constexpr std::array<std::array<Feature, 3>, 13> hardships = [] {
  using enum Feature;
  auto all = [](Feature first, std::optional<Feature> second = std::nullopt,
                std::optional<Feature> third = std::nullopt) {
    return std::array{first, second.value_or(first), third.value_or(first)};
  };
  return std::array{all(WideTypes, RareTypes, Coincidences),
                    all(WideTypes, RareTypes),
                    all(Corners),
                    all(Vectors),
                    all(LargeSizes),
                    all(EmptyTensors),
                    all(Tensors, DynamicResults),
                    all(Tensors, DynamicArguments),
                    all(DynamicArguments, DynamicResults, Broadcasting),
                    all(Tensors, Unranked),
                    all(InferredSizes),
                    all(ArgumentParameters, ForeignConstants),
                    all(Coincidences, ExtraResults)};
}();

void redrawDetails(Skeleton &steps, Features &features, Choices &choices) {
  // One particular constant may be what the rewrite waits for.
  if (choices.percent(policy.variations.keepsConstants)) {
    for (Step &step : steps)
      step.argumentSeed = choices.bits();
    if (choices.percent(policy.variations.attributesWithArguments))
      reseed(steps, &Step::attributeSeed,
             choices.percent(policy.variations.inEveryStep), choices);
    features.set(Feature::Flags,
                 choices.percent(policy.variations.flagsWithArguments));
    return;
  }
  reseed(steps, &Step::valueSeed, /*everywhere=*/true, choices);
  for (auto [seed, rate] :
       {std::pair(&Step::typeSeed, policy.variations.redrawsTypes),
        std::pair(&Step::shapeSeed, policy.variations.redrawsShapes),
        std::pair(&Step::attributeSeed, policy.variations.redrawsAttributes)})
    if (choices.percent(rate))
      reseed(steps, seed, choices.percent(policy.variations.inEveryStep),
             choices);

  auto anyFeature = [&] {
    return static_cast<Feature>(choices.below(featureCount));
  };
  for (Feature feature :
       {anyFeature(), anyFeature(), anyFeature(), Feature::OrdinaryValues,
        Feature::RareTypes, Feature::Corners, Feature::Undefined})
    features.redraw(feature, choices);
  if (choices.percent(policy.variations.allFeatures))
    features = Features::draw(choices);
  // These pay most where the subject is known to act.
  features.set(Feature::Aimed, choices.percent(policy.variations.aimed));
  for (Feature feature : {Feature::WideTypes, Feature::Flags})
    if (choices.percent(policy.variations.redrawsPayingFeature))
      features.set(feature, choices.percent(policy.variations.payingFeature));
  if (choices.percent(policy.variations.oneMoreFeature))
    for (Feature feature : choices.pick(hardships))
      features.set(feature);

  if (choices.percent(policy.variations.otherConstant))
    if (Slot &slot = steps[choices.below(steps.size())]
                         .slots[choices.pick({0, 0, 1, 1, 2})];
        slot.source < Source::Lead && slot.source != Source::Argument)
      slot.source =
          static_cast<Source>(choices.weighted(policy.variations.constantKind));
}

/// Puts `step` between a slot and what the slot held.
static void insertBefore(Skeleton &steps, size_t position, unsigned slot,
                         Step step) {
  step.slots[0] = steps[position].slots[slot];
  insertProducer(steps, position, slot, step);
}

static void dropStep(Skeleton &steps, size_t position) {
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
  bool isKin = choices.percent(policy.variations.opOfKin);
  for (int attempt = 0; attempt < 100; ++attempt) {
    unsigned recipe = isKin && attempt < 4
                          ? choices.pick(selection.entries[near].kin)
                          : choices.below(selection.entries.size());
    if (accept(recipe))
      return recipe;
  }
  return std::nullopt;
}

void changeStructure(Skeleton &steps, const Selection &selection,
                     Choices &choices) {
  SkeletonDrawer drawer(selection, choices);
  size_t position = choices.below(steps.size());
  Step &step = steps[position];
  unsigned recipe = step.recipe;
  unsigned slot = choices.below(selection.recipe(recipe).slots);

  switch (choices.weighted(policy.variations.change)) {
  case 0: // Another kind of operand.
    drawer.setStyle(LeafStyle::Everything);
    if (position > 0 && choices.percent(policy.variations.linksOperand))
      step.slots[slot] = {choices.pick({Source::Result, Source::Shared}),
                          static_cast<uint8_t>(1 + choices.below(position))};
    else if (step.slots[slot].source != Source::Result ||
             choices.percent(policy.variations.cutsLink))
      step.slots[slot] = {drawer.drawLeaf(/*isLead=*/false)};
    return;
  case 1: { // A related op in place of this one, and of its twins.
    unsigned other = choices.pick(selection.entries[recipe].kin);
    bool everywhere = choices.percent(policy.variations.inEveryStep);
    for (Step &each : steps)
      if (&each == &step || (everywhere && each.recipe == recipe))
        each.recipe = other;
    return;
  }
  case 2: // A producer for an operand.
    if (selection.recipe(recipe).peers > 1 &&
        step.slots[0].source == Source::Result &&
        step.slots[0].back <= position &&
        choices.percent(policy.variations.producerIsTwin))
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
