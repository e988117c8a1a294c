#include "Skeleton.h"

#include "Policy.h"
#include "Selection.h"

namespace foldcheck::generators {

void Features::redraw(Feature feature, Choices &choices) {
  set(feature, choices.percent(Policy::rateOf(feature)));
}

Features Features::draw(Choices &choices) {
  Features features;
  for (unsigned index = 0; index < featureCount; ++index)
    features.redraw(static_cast<Feature>(index), choices);
  return features;
}

unsigned drawGraphSize(const Selection &selection, Choices &choices) {
  unsigned size = 1 + choices.weighted(policy.skeletons.graphSize);
  return selection.graphSize ? selection.graphSize : size;
}

SkeletonDrawer::SkeletonDrawer(const Selection &selection, Choices &choices)
    : selection(selection), choices(choices),
      style(static_cast<LeafStyle>(
          choices.weighted(policy.skeletons.leafStyle))) {}

Source SkeletonDrawer::drawLeaf(bool isLead) {
  return static_cast<Source>(
      choices.weighted(policy.leaves[static_cast<unsigned>(style)][isLead]));
}

Step SkeletonDrawer::drawStep(unsigned recipe) {
  Step step;
  step.recipe = recipe;
  const Recipe &op = selection.recipe(recipe);
  unsigned lead = choices.percent(policy.skeletons.anyPeerLeads)
                      ? choices.below(op.peers)
                      : 0;
  for (unsigned slot = 0; slot < op.slots; ++slot)
    step.slots[slot].source = drawLeaf(slot == lead);
  if (op.hasBody)
    step.nested = choices.weighted(policy.skeletons.nestedSteps);
  for (uint32_t *seed :
       {&step.typeSeed, &step.shapeSeed, &step.attributeSeed, &step.valueSeed})
    *seed = choices.bits();
  return step;
}

void SkeletonDrawer::appendConsumer(Skeleton &steps, unsigned recipe) {
  Step step = drawStep(recipe);
  const Recipe &op = selection.recipe(recipe);
  llvm::SmallVector<unsigned, 4> fed;
  for (unsigned slot = 0; slot < op.slots; ++slot) {
    if (selection.feeds(steps.back().recipe, recipe, slot))
      fed.append(slot == 0 ? 2 : 1, slot);
    step.slots[slot].source = drawLeaf(/*isLead=*/false);
    // Diamonds, and an operand that comes back as in (a + b) - b.
    if (choices.percent(policy.skeletons.extraLink)) {
      auto back = static_cast<uint8_t>(
          1 + choices.below(std::min<size_t>(steps.size(), 3)));
      step.slots[slot] = {
          back > 1 && choices.percent(policy.skeletons.extraLinkTakesResult)
              ? Source::Result
              : Source::Shared,
          back};
    }
  }
  // A link that does not fit is dropped when the case is built.
  step.slots[fed.empty() ? 0 : choices.pick(fed)] = {Source::Result, 1};
  steps.push_back(step);
}

void SkeletonDrawer::appendSibling(Skeleton &steps, unsigned recipe) {
  Step step = drawStep(recipe);
  step.slots[0] = {Source::Shared, 1};
  steps.push_back(step);
}

void insertProducer(Skeleton &steps, size_t position, unsigned slot,
                    const Step &producer) {
  for (size_t later = position; later < steps.size(); ++later)
    for (Slot &link : steps[later].slots)
      link.back += link.isLink() && later < position + link.back;
  steps[position].slots[slot] = {Source::Result, 1};
  steps.insert(steps.begin() + position, producer);
}

void SkeletonDrawer::insertTwin(Skeleton &steps, size_t position) {
  uint8_t distance = steps[position].slots[0].back;
  Step twin = steps[position - distance];
  twin.nested = 0;
  twin.valueSeed = choices.bits();
  for (Slot &slot : twin.slots)
    if (slot.isLink())
      slot =
          choices.percent(policy.skeletons.twinTakesNewLeaf)
              ? Slot{drawLeaf(/*isLead=*/true)}
              : Slot{slot.source, static_cast<uint8_t>(slot.back + distance)};
  if (choices.percent(policy.skeletons.twinSharesOperand))
    twin.slots[choices.below(selection.recipe(twin.recipe).slots)] = {
        Source::Shared, distance};
  insertProducer(steps, position, 1, twin);
}

void SkeletonDrawer::appendTwinAndJoin(Skeleton &steps, unsigned recipe) {
  steps.push_back(drawStep(recipe));
  steps.back().slots[0] = {Source::Result, 1};
  insertTwin(steps, steps.size() - 1);
}

void SkeletonDrawer::appendFanIn(Skeleton &steps, unsigned first,
                                 unsigned recipe) {
  favourites.append({first, recipe});
  Step join = drawStep(recipe);
  unsigned slots = selection.recipe(recipe).slots;
  for (unsigned slot = 0; slot < slots; ++slot) {
    auto suits = [&](unsigned producer) {
      return selection.feeds(producer, recipe, slot);
    };
    bool repeats =
        suits(first) &&
        (slot == 0 || choices.percent(policy.skeletons.fanInRepeatsProducer));
    Step producer = drawStep(repeats ? first : drawRecipe(suits));
    if (slot > 0)
      producer.slots[0] =
          producer.slots[1] = {Source::Shared, static_cast<uint8_t>(slot)};
    else if (style != LeafStyle::Splats && style != LeafStyle::Constants &&
             !choices.percent(policy.skeletons.fanInKeepsLeaves))
      producer.slots[0] = producer.slots[1] = {Source::Argument};
    steps.push_back(producer);
    join.slots[slot] = {Source::Result, static_cast<uint8_t>(slots - slot)};
  }
  steps.push_back(join);
}

unsigned SkeletonDrawer::drawRecipe(llvm::function_ref<bool(unsigned)> suits) {
  auto drawAny = [&]() -> unsigned {
    if (favourites.empty() ||
        choices.percent(policy.skeletons.anyOpOverFavourite))
      return choices.below(selection.entries.size());
    unsigned favourite = choices.pick(favourites);
    return choices.percent(policy.skeletons.kinOverFavourite)
               ? choices.pick(selection.entries[favourite].kin)
               : favourite;
  };
  unsigned recipe = drawAny();
  for (int retry = 0; retry < 12 && !suits(recipe); ++retry)
    recipe = drawAny();
  favourites.push_back(recipe);
  return recipe;
}

void SkeletonDrawer::appendInverse(Skeleton &steps, uint8_t distance) {
  unsigned inverse =
      *selection.entries[steps[steps.size() - distance].recipe].inverse;
  steps.push_back(drawStep(inverse));
  steps.back().slots[0] = {Source::Result, 1};
  if (selection.recipe(inverse).peers > 1 &&
      !choices.percent(policy.skeletons.roundTripEndsElsewhere))
    steps.back().slots[1] = {Source::Shared, distance};
}

bool SkeletonDrawer::appendRoundTrip(Skeleton &steps, unsigned limit) {
  if (steps.empty() || !choices.percent(policy.skeletons.roundTrip))
    return false;
  size_t holder = steps.size() - 1;
  bool isInBody = selection.recipe(steps.back().recipe).hasBody &&
                  !selection.invertible.empty() && steps.size() + 2 <= limit;
  if (isInBody)
    appendConsumer(steps, choices.pick(selection.invertible));
  unsigned outward = steps.back().recipe;
  if (!selection.entries[outward].inverse)
    return false;
  uint8_t distance = 1;
  if (steps.size() + 2 <= limit &&
      choices.percent(policy.skeletons.roundTripHasStop)) {
    appendConsumer(steps, drawRecipe([&](unsigned recipe) {
                     const Recipe &op = selection.recipe(recipe);
                     return op.isElementwise && !op.resultTypes &&
                            selection.feeds(outward, recipe, 0);
                   }));
    ++distance;
  }
  appendInverse(steps, distance);
  if (isInBody)
    steps[holder].nested = steps.size() - 1 - holder;
  return true;
}

void SkeletonDrawer::grow(Skeleton &steps, unsigned count) {
  for (const Step &step : steps)
    favourites.push_back(step.recipe);
  auto follows = [&](unsigned recipe) {
    return steps.empty() || selection.feeds(steps.back().recipe, recipe, 0) ||
           selection.feeds(steps.back().recipe, recipe,
                           selection.recipe(recipe).slots - 1);
  };
  while (steps.size() < count) {
    if (appendRoundTrip(steps, count))
      continue;
    unsigned recipe = drawRecipe(follows);
    bool canJoin = selection.recipe(recipe).peers > 1 &&
                   !selection.recipe(recipe).hasBody &&
                   steps.size() + 2 <= count;
    if (canJoin && steps.size() + selection.recipe(recipe).slots < count &&
        choices.percent(steps.empty() ? policy.skeletons.fanInAtStart
                                      : policy.skeletons.fanInLater))
      appendFanIn(steps, drawRecipe([&](unsigned first) {
                    return selection.feeds(first, recipe, 0);
                  }),
                  recipe);
    else if (steps.empty() || choices.percent(policy.skeletons.unlinkedStep))
      steps.push_back(drawStep(recipe));
    else if (canJoin && choices.percent(policy.skeletons.twin))
      appendTwinAndJoin(steps, recipe);
    else if (choices.percent(selection.recipe(recipe).hasBody
                                 ? policy.skeletons.siblingWithBody
                                 : policy.skeletons.sibling))
      appendSibling(steps, recipe);
    else
      appendConsumer(steps, recipe);
  }
}

} // namespace foldcheck::generators
