#include "OperandKinds.h"

#include "../Selection.h"

namespace foldcheck::generators {

uint64_t OperandKinds::key() const {
  uint64_t key = recipe + 1;
  for (Source source : sources)
    key = key * 16 + static_cast<unsigned>(source);
  return key;
}

static Source kindOfResult(const OperandKinds &producer) {
  if (!producer.isConstant())
    return Source::Argument;
  if (producer.has(Source::Poison))
    return Source::Poison;
  return producer.has(Source::Dense) || producer.has(Source::Resource)
             ? Source::Dense
             : Source::Splat;
}

llvm::SmallVector<OperandKinds, Plan::maxSteps>
operandKindsOf(const Plan &plan, const Selection &selection) {
  llvm::SmallVector<OperandKinds, Plan::maxSteps> all;
  for (const Step &step : plan.usedSteps()) {
    OperandKinds kinds{step.recipe};
    for (Slot slot : llvm::ArrayRef(step.slots)
                         .take_front(selection.recipe(step.recipe).slots)) {
      Source source = slot.source;
      if (slot.isLink() && slot.back > all.size())
        source = Source::Argument;
      else if (source == Source::Result)
        source = kindOfResult(all[all.size() - slot.back]);
      else if (source == Source::Shared)
        source = all[all.size() - slot.back].sources.front();
      if (source == Source::Argument && selection.constantsOnly)
        source = Source::Dense;
      kinds.sources.push_back(source);
    }
    all.push_back(std::move(kinds));
  }
  return all;
}

} // namespace foldcheck::generators
