#include "Neighbourhood.h"

#include "mutation/Rates.h"

namespace foldcheck::generators {

Neighbourhood::Neighbourhood(Place origin, uint64_t seed)
    : choices(seed), origin(std::make_shared<Place>(std::move(origin))) {}

/// How many ways there are to make the change, roughly.
static double breadthOf(Change change) {
  switch (change) {
  case Change::Constants:
    return 8;
  case Change::ElementTypes:
  case Change::Settings:
  case Change::Sizes:
    return 5;
  case Change::Sibling:
  case Change::Everything:
    return 3;
  case Change::Lane:
  case Change::OperandOrder:
  case Change::Wiring:
  case Change::OperandKind:
    return 1.5;
  default:
    return 1;
  }
}

Change Neighbourhood::drawChange() {
  // A pattern that seldom survives a change may be wrong each time it does.
  constexpr double floor = 0.15;
  std::array<unsigned, changeCount> weights;
  for (auto [index, arm] : llvm::enumerate(arms))
    weights[index] =
        1 + static_cast<unsigned>(1000 * breadthOf(static_cast<Change>(index)) *
                                  (arm.gain + floor * arm.alone.tried + 2) /
                                  (arm.cost + 2));
  return static_cast<Change>(choices.weighted(weights));
}

Neighbourhood::Move Neighbourhood::next() {
  // First the origin, one change at a time. Later a few moves from each place,
  // since it has to be parsed.
  constexpr uint64_t surveys = 2, movesFromPlace = 4;
  uint64_t count = moves++;
  if (count < surveys * changeCount)
    return {origin, {static_cast<Change>(count % changeCount)}, choices.bits()};
  if (!current || count % movesFromPlace == 0) {
    current = origin;
    if (!places.empty()) {
      current = choices.pick(places);
      auto rival = choices.percent(neighbourRates.startsAtOrigin)
                       ? origin
                       : choices.pick(places);
      // The origin of a large case is only a way to small ones.
      if (rival->weight <= current->weight + (rival == origin ? 4 : 0))
        current = rival;
    }
  }
  Move move{current, {drawChange()}, choices.bits()};
  while (move.changes.size() < 3 && choices.percent(neighbourRates.addsChange))
    move.changes.push_back(drawChange());
  return move;
}

void Neighbourhood::report(const Move &move, Outcome outcome) {
  constexpr double costOfBreakdown = 30;
  Arm &arm = arms[static_cast<unsigned>(move.changes.front())];
  if (outcome == Outcome::Impossible) {
    arm.cost += 1;
  } else if (move.changes.size() == 1) {
    arm.cost += outcome == Outcome::Costly ? costOfBreakdown : 1;
    arm.gain += outcome == Outcome::Fired;
    arm.alone.tried += outcome != Outcome::Costly;
    arm.alone.fired += outcome == Outcome::Fired;
  }
}

void Neighbourhood::settle(Place place) {
  constexpr size_t mostPlaces = 192;
  auto kept = std::make_shared<Place>(std::move(place));
  auto same = llvm::find_if(
      places, [&](const auto &other) { return other->kind == kept->kind; });
  if (same == places.end() && places.size() < mostPlaces) {
    places.push_back(kept);
    return;
  }
  if (same != places.end()) {
    if (kept->weight <= (*same)->weight + 1)
      *same = kept;
    return;
  }
  // Without this, the places would drift ever further from the origin.
  auto &rival = places[choices.below(places.size())];
  if (kept->weight <= rival->weight + choices.below(2))
    rival = kept;
}

} // namespace foldcheck::generators
