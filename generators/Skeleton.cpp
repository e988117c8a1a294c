#include "Skeleton.h"

#include "Selection.h"

namespace foldcheck::generators {

static unsigned rateOf(Feature feature) {
  switch (feature) {
  case Feature::Coincidences:
  case Feature::Broadcasting:
    return 55;
  case Feature::Flags:
    return 40;
  case Feature::WideTypes:
    return 28;
  case Feature::Vectors:
  case Feature::Tensors:
  case Feature::ExtraResults:
  case Feature::Aimed:
    return 20;
  case Feature::InferredSizes:
  case Feature::OrdinaryValues:
    return 15;
  case Feature::DynamicResults:
  case Feature::DynamicArguments:
    return 9;
  case Feature::LargeSizes:
  case Feature::ArgumentParameters:
  case Feature::ForeignConstants:
    return 6;
  case Feature::EmptyTensors:
  case Feature::Unranked:
  case Feature::Undefined:
    return 4;
  }
  llvm_unreachable("unknown feature");
}

void Features::redraw(Feature feature, Choices &choices) {
  set(feature, choices.percent(rateOf(feature)));
}

Features Features::draw(Choices &choices) {
  Features features;
  for (unsigned index = 0; index < featureCount; ++index)
    features.redraw(static_cast<Feature>(index), choices);
  return features;
}

unsigned drawGraphSize(const Selection &selection, Choices &choices) {
  unsigned size = 1 + choices.weighted({20, 28, 20, 12, 8, 5, 4, 3});
  return selection.graphSize ? selection.graphSize : size;
}

SkeletonDrawer::SkeletonDrawer(const Selection &selection, Choices &choices)
    : selection(selection), choices(choices),
      style(static_cast<LeafStyle>(choices.weighted({17, 23, 10, 32, 18}))) {}

Source SkeletonDrawer::drawLeaf(bool isLead) {
  // In the order of Source: splat, argument, dense, neutral, resource, poison,
  // lead.
  static constexpr unsigned weights[][2][7] = {
      /*Splats*/ {{80, 0, 0, 15, 0, 0, 5}, {90, 0, 0, 10, 0, 0, 0}},
      /*Constants*/ {{18, 0, 62, 6, 10, 0, 4}, {12, 0, 74, 2, 12, 0, 0}},
      /*Arguments*/ {{0, 85, 0, 0, 0, 0, 15}, {0, 1, 0, 0, 0, 0, 0}},
      /*Identities*/ {{42, 14, 10, 28, 0, 0, 6}, {0, 1, 0, 0, 0, 0, 0}},
      /*Everything*/ {{18, 22, 16, 16, 10, 10, 8}, {16, 32, 18, 10, 14, 10, 0}},
  };
  return static_cast<Source>(
      choices.weighted(weights[static_cast<unsigned>(style)][isLead]));
}

Step SkeletonDrawer::drawStep(unsigned recipe) {
  Step step;
  step.recipe = recipe;
  const Recipe &op = selection.recipe(recipe);
  unsigned lead = choices.percent(30) ? choices.below(op.peers) : 0;
  for (unsigned slot = 0; slot < op.slots; ++slot)
    step.slots[slot].source = drawLeaf(slot == lead);
  if (op.hasBody)
    step.nested = choices.weighted({2, 5, 2, 1});
  for (uint32_t *seed :
       {&step.typeSeed, &step.shapeSeed, &step.attributeSeed, &step.valueSeed})
    *seed = choices.bits();
  return step;
}

void SkeletonDrawer::appendConsumer(Steps &steps, unsigned recipe) {
  Step step = drawStep(recipe);
  const Recipe &op = selection.recipe(recipe);
  llvm::SmallVector<unsigned, 4> fed;
  for (unsigned slot = 0; slot < op.slots; ++slot) {
    if (selection.feeds(steps.back().recipe, recipe, slot))
      fed.append(slot == 0 ? 2 : 1, slot);
    step.slots[slot].source = drawLeaf(/*isLead=*/false);
    // Diamonds, and an operand that comes back as in (a + b) - b.
    if (choices.percent(25)) {
      auto back = static_cast<uint8_t>(
          1 + choices.below(std::min<size_t>(steps.size(), 3)));
      step.slots[slot] = {back > 1 && choices.percent(60) ? Source::Result
                                                          : Source::Shared,
                          back};
    }
  }
  // A link that does not fit is dropped when the case is built.
  step.slots[fed.empty() ? 0 : choices.pick(fed)] = {Source::Result, 1};
  steps.push_back(step);
}

void SkeletonDrawer::appendSibling(Steps &steps, unsigned recipe) {
  Step step = drawStep(recipe);
  step.slots[0] = {Source::Shared, 1};
  steps.push_back(step);
}

void insertProducer(Steps &steps, size_t position, unsigned slot,
                    const Step &producer) {
  for (size_t later = position; later < steps.size(); ++later)
    for (Slot &link : steps[later].slots)
      link.back += link.isLink() && later < position + link.back;
  steps[position].slots[slot] = {Source::Result, 1};
  steps.insert(steps.begin() + position, producer);
}

void SkeletonDrawer::insertTwin(Steps &steps, size_t position) {
  uint8_t distance = steps[position].slots[0].back;
  Step twin = steps[position - distance];
  twin.nested = 0;
  twin.valueSeed = choices.bits();
  for (Slot &slot : twin.slots)
    if (slot.isLink())
      slot =
          choices.percent(50)
              ? Slot{drawLeaf(/*isLead=*/true)}
              : Slot{slot.source, static_cast<uint8_t>(slot.back + distance)};
  if (choices.percent(30))
    twin.slots[choices.below(selection.recipe(twin.recipe).slots)] = {
        Source::Shared, distance};
  insertProducer(steps, position, 1, twin);
}

void SkeletonDrawer::appendTwinAndJoin(Steps &steps, unsigned recipe) {
  steps.push_back(drawStep(recipe));
  steps.back().slots[0] = {Source::Result, 1};
  insertTwin(steps, steps.size() - 1);
}

void SkeletonDrawer::appendFanIn(Steps &steps, unsigned first,
                                 unsigned recipe) {
  favourites.append({first, recipe});
  Step join = drawStep(recipe);
  unsigned slots = selection.recipe(recipe).slots;
  for (unsigned slot = 0; slot < slots; ++slot) {
    auto suits = [&](unsigned producer) {
      return selection.feeds(producer, recipe, slot);
    };
    bool repeats = suits(first) && (slot == 0 || choices.percent(60));
    Step producer = drawStep(repeats ? first : drawRecipe(suits));
    if (slot > 0)
      producer.slots[0] =
          producer.slots[1] = {Source::Shared, static_cast<uint8_t>(slot)};
    else if (style != LeafStyle::Splats && style != LeafStyle::Constants &&
             !choices.percent(30))
      producer.slots[0] = producer.slots[1] = {Source::Argument};
    steps.push_back(producer);
    join.slots[slot] = {Source::Result, static_cast<uint8_t>(slots - slot)};
  }
  steps.push_back(join);
}

unsigned SkeletonDrawer::drawRecipe(llvm::function_ref<bool(unsigned)> suits) {
  auto drawAny = [&]() -> unsigned {
    if (favourites.empty() || choices.percent(30))
      return choices.below(selection.entries.size());
    unsigned favourite = choices.pick(favourites);
    return choices.percent(60) ? choices.pick(selection.entries[favourite].kin)
                               : favourite;
  };
  unsigned recipe = drawAny();
  for (int retry = 0; retry < 12 && !suits(recipe); ++retry)
    recipe = drawAny();
  favourites.push_back(recipe);
  return recipe;
}

void SkeletonDrawer::grow(Steps &steps, unsigned count) {
  for (const Step &step : steps)
    favourites.push_back(step.recipe);
  auto follows = [&](unsigned recipe) {
    return steps.empty() || selection.feeds(steps.back().recipe, recipe, 0) ||
           selection.feeds(steps.back().recipe, recipe,
                           selection.recipe(recipe).slots - 1);
  };
  while (steps.size() < count) {
    unsigned recipe = drawRecipe(follows);
    bool canJoin = selection.recipe(recipe).peers > 1 &&
                   !selection.recipe(recipe).hasBody &&
                   steps.size() + 2 <= count;
    if (canJoin && steps.size() + selection.recipe(recipe).slots < count &&
        choices.percent(steps.empty() ? 15 : 4))
      appendFanIn(steps, drawRecipe([&](unsigned first) {
                    return selection.feeds(first, recipe, 0);
                  }),
                  recipe);
    else if (steps.empty() || choices.percent(5))
      steps.push_back(drawStep(recipe));
    else if (canJoin && choices.percent(20))
      appendTwinAndJoin(steps, recipe);
    else if (choices.percent(selection.recipe(recipe).hasBody ? 45 : 12))
      appendSibling(steps, recipe);
    else
      appendConsumer(steps, recipe);
  }
}

} // namespace foldcheck::generators
