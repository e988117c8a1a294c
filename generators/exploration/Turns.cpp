#include "Turns.h"

#include "../Policy.h"
#include "../Selection.h"

#include <cmath>

namespace foldcheck::generators {

double breadthOf(const Plan &plan, const Selection &selection) {
  double most = 1;
  for (const Step &step : plan.usedSteps()) {
    const SelectedOp &entry = selection.entries[step.recipe];
    int targets =
        entry.recipe->converts ? llvm::popcount(entry.recipe->resultTypes) : 1;
    most = std::max<double>(most, llvm::popcount(entry.allTypes) * targets);
  }
  return std::min(1.0, 0.15 + std::sqrt(most) / 16);
}

bool isGivenUp(uint64_t wear, Choices &choices) {
  return choices.percent(policy.explorer.givenUpWhenWorn * wear /
                         (wear + policy.explorer.turnsToHalfWorn));
}

std::vector<unsigned> weightsFrom(llvm::ArrayRef<double> needs) {
  double most = *llvm::max_element(needs);
  std::vector<unsigned> weights;
  for (double need : needs)
    weights.push_back(1 + static_cast<unsigned>(65536 * need / most));
  return weights;
}

} // namespace foldcheck::generators
