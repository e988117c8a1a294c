#include "Pursuit.h"

#include "../Policy.h"
#include "../Selection.h"
#include "Turns.h"
#include "Variation.h"

#include <cmath>

namespace foldcheck::generators {

static constexpr size_t approachesPerQuarry = 4;

Pursuit::Pursuit(const Selection &selection) : selection(selection) {
  for (auto [index, entry] : llvm::enumerate(selection.entries)) {
    recipesOfDialect[selection.dialectOf(index)].push_back(index);
    for (llvm::StringRef name : entry.names)
      recipeOfOp[name] = index;
  }
}

/// "FoldTensorCastIntoPad" speaks of tensor.cast and tensor.pad. An op of
/// another dialect than the root's counts if its own name is a long one.
std::vector<unsigned> Pursuit::findOpsNamedBy(llvm::StringRef pattern,
                                              unsigned root) const {
  std::vector<unsigned> named;
  for (auto [index, entry] : llvm::enumerate(selection.entries)) {
    llvm::StringRef dialect = selection.dialectOf(index);
    bool isNear = dialect == selection.dialectOf(root) ||
                  pattern.contains_insensitive(dialect);
    if (llvm::any_of(entry.names, [&](llvm::StringRef name) {
          std::string word = name.rsplit('.').second.str();
          std::erase(word, '_');
          return word.size() >= (isNear ? 3 : 6) &&
                 pattern.contains_insensitive(word);
        }))
      named.push_back(index);
  }
  return named;
}

/// Nothing, if another rewrite has made the op.
std::optional<unsigned> Pursuit::findRoot(const Plan &plan,
                                          llvm::StringRef op) const {
  auto recipe = recipeOfOp.find(op);
  for (unsigned index = plan.stepCount; recipe != recipeOfOp.end() && index--;)
    if (plan.steps[index].recipe == recipe->second)
      return index;
  return std::nullopt;
}

bool Pursuit::isWorthRecording(const Plan &plan, const Attempt &attempt) const {
  if (const auto *found = quarries.find(attempt.cause);
      found != quarries.end() && attempt.depth <= found->second.depth) {
    unsigned fewest = found->second.approaches[0].plan.stepCount;
    if (attempt.depth < found->second.depth || plan.stepCount > fewest ||
        (plan.stepCount == fewest && plan.seed % 4 != 0))
      return false;
  }
  return findRoot(plan, attempt.op).has_value();
}

void Pursuit::record(const Plan &plan, const Attempt &attempt) {
  unsigned root = findRoot(plan, attempt.op).value_or(0);
  auto [entry, isNew] = quarries.try_emplace(attempt.cause);
  Quarry &quarry = entry->second;
  if (isNew)
    quarry.named = findOpsNamedBy(attempt.pattern, plan.steps[root].recipe);
  if (attempt.depth > quarry.depth)
    quarry.turns = 0;
  if (isNew || attempt.depth > quarry.depth ||
      plan.stepCount < quarry.approaches[0].plan.stepCount)
    quarry.approaches.clear();
  quarry.depth = attempt.depth;
  if (quarry.approaches.size() < approachesPerQuarry)
    quarry.approaches.push_back({plan, root});
  else
    quarry.approaches[plan.seed / 4 % approachesPerQuarry] = {plan, root};
}

std::optional<unsigned> Pursuit::drawProducer(const Quarry &quarry,
                                              unsigned consumer, unsigned slot,
                                              Choices &choices) const {
  for (int attempt = 0; attempt < 6; ++attempt) {
    const std::vector<unsigned> *circles[] = {
        &quarry.named, &selection.entries[consumer].kin,
        &recipesOfDialect.at(selection.dialectOf(consumer)), nullptr};
    const std::vector<unsigned> *circle =
        circles[choices.weighted(policy.pursuit.producer)];
    for (int draw = 0; draw < 12 && (!circle || !circle->empty()); ++draw)
      if (unsigned producer = circle ? choices.pick(*circle)
                                     : choices.below(selection.entries.size());
          selection.feeds(producer, consumer, slot))
        return producer;
  }
  return std::nullopt;
}

/// Constants alone are folded before any pattern sees two ops.
static SkeletonDrawer drawerForPatterns(const Selection &selection,
                                        Choices &choices) {
  SkeletonDrawer drawer(selection, choices);
  drawer.setStyle(choices.pick(
      {LeafStyle::Identities, LeafStyle::Identities, LeafStyle::Arguments}));
  return drawer;
}

/// At the root, or at the end of a chain of its producers.
void Pursuit::addProducer(const Quarry &quarry, Skeleton &steps, size_t root,
                          Choices &choices) const {
  size_t position = root;
  unsigned slot = 0;
  for (;;) {
    slot = choices.below(selection.recipe(steps[position].recipe).slots);
    Slot link = steps[position].slots[slot];
    if (link.source != Source::Result || link.back > position ||
        choices.percent(policy.pursuit.replacesProducer))
      break;
    position -= link.back;
  }
  std::optional<unsigned> producer =
      drawProducer(quarry, steps[position].recipe, slot, choices);
  if (!producer)
    return;
  SkeletonDrawer drawer = drawerForPatterns(selection, choices);
  if (choices.percent(policy.pursuit.redrawsOtherLeaves))
    for (Slot &other : steps[position].slots)
      if (!other.isLink())
        other = {drawer.drawLeaf(/*isLead=*/false)};
  insertProducer(steps, position, slot, drawer.drawStep(*producer));
}

Skeleton Pursuit::drawFanIn(const Quarry &quarry, unsigned root,
                            Choices &choices) const {
  // Each producer reads the same two values, and a condition is their test.
  auto drawJoiner = [&](unsigned slot) {
    unsigned producer = root;
    for (int attempt = 0; attempt < 4; ++attempt) {
      producer = drawProducer(quarry, root, slot, choices).value_or(producer);
      const Recipe &recipe = selection.recipe(producer);
      if (recipe.slots == 2 && (slot < selection.recipe(root).peers ||
                                recipe.resultTypes == types::i1))
        break;
    }
    return producer;
  };
  Skeleton steps;
  drawerForPatterns(selection, choices).appendFanIn(steps, drawJoiner(0), root);
  for (unsigned slot = 1; slot + 1 < steps.size(); ++slot)
    if (steps[slot].recipe != steps[0].recipe ||
        slot >= selection.recipe(root).peers)
      steps[slot].recipe = drawJoiner(slot);
  return steps;
}

/// A pass none of whose patterns has fired has not been tested at all, however
/// many folds it has called.
unsigned Pursuit::share() const {
  if (quarries.empty())
    return 0;
  double left = static_cast<double>(quarries.size()) /
                static_cast<double>(quarries.size() + caught);
  return shareOfStore(policy.explorer.shareOfPursuit, 4 + quarries.size()) *
         (1 + static_cast<unsigned>(32 * std::pow(left, 8) /
                                    std::sqrt(quarries.size())));
}

std::pair<Skeleton, Features> Pursuit::next(Choices &choices) {
  if (turns++ % 64 == 0 || weights.size() != quarries.size()) {
    std::vector<double> needs;
    // One that looks at no producer may wait for what no recipe makes.
    for (const Quarry &quarry : llvm::make_second_range(quarries))
      needs.push_back((quarry.depth ? 1 : 0.3) /
                      static_cast<double>(16 + quarry.turns));
    weights = weightsFrom(needs);
  }
  Quarry &quarry = (quarries.begin() + choices.weighted(weights))->second;
  ++quarry.turns;
  const auto &[plan, root] = choices.pick(quarry.approaches);
  Skeleton steps(plan.usedSteps());
  Features features = plan.features;
  redrawDetails(steps, features, choices);

  unsigned recipe = steps[root].recipe;
  Weights<4> moves = policy.pursuit.move;
  if (quarry.depth == 0)
    moves[2] /= 4;
  // A pattern that asks for all producers before it tests any gets no further
  // until all are right.
  if (quarry.depth > 2 && steps.size() == 1)
    moves[3] *= 1 + std::min<uint64_t>(quarry.turns / 64, 24);
  if (quarry.depth < 2 || selection.recipe(recipe).peers < 2 ||
      selection.recipe(recipe).hasBody)
    moves[3] = 0;
  switch (choices.weighted(moves)) {
  case 0:
    break;
  case 1:
    changeStructure(steps, selection, choices);
    break;
  case 2:
    addProducer(quarry, steps, root, choices);
    break;
  default:
    steps = drawFanIn(quarry, recipe, choices);
  }
  return {steps, features};
}

} // namespace foldcheck::generators
