#include "Hazards.h"

#include "../Policy.h"

namespace foldcheck::generators {

llvm::SmallVector<uint64_t, 64> Hazards::suspectsOf(const Plan &plan) const {
  enum Aspect : uint64_t {
    AllOperands,
    OneOperand,
    OneFeature,
    Producer,
    AnyOp
  };
  llvm::SmallVector<uint64_t, 64> suspects;
  auto add = [&](Aspect aspect, uint64_t first, uint64_t second) {
    suspects.push_back(aspect << 56 | first << 24 | second);
  };
  llvm::SmallVector<Feature> features = {Feature::WideTypes,
                                         Feature::Vectors,
                                         Feature::Tensors,
                                         Feature::EmptyTensors,
                                         Feature::DynamicResults,
                                         Feature::DynamicArguments,
                                         Feature::Unranked,
                                         Feature::InferredSizes,
                                         Feature::ArgumentParameters,
                                         Feature::ForeignConstants,
                                         Feature::Undefined};
  llvm::erase_if(features,
                 [&](Feature feature) { return !plan.features.has(feature); });
  // An analysis may break down on a feature, whatever op has it.
  for (Feature feature : features)
    add(AnyOp, 0, static_cast<unsigned>(feature));
  for (auto [index, kinds] : llvm::enumerate(operandKindsOf(plan, selection))) {
    add(AllOperands, kinds.key(), 0);
    for (auto [slot, source] : llvm::enumerate(kinds.sources)) {
      add(OneOperand, kinds.recipe, slot * 16 + static_cast<unsigned>(source));
      if (Slot link = plan.steps[index].slots[slot];
          link.isLink() && link.back <= index)
        add(Producer, kinds.recipe, plan.steps[index - link.back].recipe);
    }
    for (Feature feature : features)
      add(OneFeature, kinds.recipe,
          static_cast<unsigned>(feature) * 2 + kinds.isConstant());
  }
  return suspects;
}

void Hazards::record(const Plan &plan, Feedback feedback) {
  bool isOld =
      feedback == Feedback::OldFailure || feedback == Feedback::OldCrash;
  if (!isOld && records.empty())
    return;
  for (uint64_t suspect : suspectsOf(plan)) {
    auto found =
        isOld ? records.try_emplace(suspect).first : records.find(suspect);
    if (found == records.end())
      continue;
    Record &record = found->second;
    ++record.runs;
    record.failures += feedback == Feedback::OldFailure;
    record.crashes += feedback == Feedback::OldCrash;
  }
}

double Hazards::tolerance(const Plan &plan) const {
  double least = 1;
  if (records.empty())
    return least;
  for (uint64_t suspect : suspectsOf(plan)) {
    auto found = records.find(suspect);
    if (found == records.end())
      continue;
    // The squared rate spares bystanders, which fail often only in total.
    auto evidence = [&](double count) {
      double rate = count / (found->second.runs + 2);
      return count * rate * rate;
    };
    least =
        std::min({least,
                  std::max(policy.explorer.leastShareIfCrashing,
                           1 / (1 + 8 * evidence(found->second.crashes))),
                  std::max(policy.explorer.leastShareIfFailing,
                           1 / (1 + evidence(found->second.failures) / 16))});
  }
  return least;
}

} // namespace foldcheck::generators
