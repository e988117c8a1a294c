#include "Trace.h"

#include "../support/Stage.h"

#include <foldcheck/generators/Inputs.h>
#include <foldcheck/oracle/Composite.h>

using namespace mlir;

namespace foldcheck::harness {

oracle::Outcome<Tensors> runCase(ModuleOp module, ArrayRef<Tensor> inputs,
                                 const oracle::RunOptions &options) {
  StageScope stage(Stage::Oracle);
  oracle::Outcome<Tensors> results =
      oracle::runFunction(entryOf(module), inputs, options);
  if (results)
    *results = oracle::flatten(std::move(*results));
  return results;
}

Trace::Trace(ModuleOp module, ArrayRef<Tensor> inputs,
             const oracle::Limits &limits, Observer observer) {
  for (auto [argument, input] :
       llvm::zip(entryOf(module).getArguments(), inputs))
    values[argument] = input;
  auto recordStep = [&](Operation *op, ArrayRef<Tensor> operands,
                        MutableArrayRef<Tensor> results) {
    if (observer)
      observer(op, operands, results);
    if (!steps.contains(op))
      record(op, operands, results);
  };
  outcome = runCase(module, inputs, {limits, recordStep});
}

void Trace::record(Operation *op, ArrayRef<Tensor> operands,
                   ArrayRef<Tensor> results) {
  steps[op] = {Tensors(operands), Tensors(results)};
  for (auto [operand, value] : llvm::zip(op->getOperands(), operands))
    values[operand] = value;
  for (auto [result, value] : llvm::zip(op->getResults(), results))
    values[result] = value;
}

const Tensor *Trace::valueOf(Value value) const {
  auto found = values.find(value);
  return found == values.end() ? nullptr : &found->second;
}

std::optional<Tensors> pinnedInputs(ModuleOp module) {
  func::FuncOp entry = entryOf(module);
  Tensors inputs;
  for (unsigned index = 0; index < entry.getNumArguments(); ++index) {
    std::optional<std::optional<Tensor>> pin =
        llvm::expectedToOptional(generators::readPin(entry, index));
    if (!pin || !*pin)
      return std::nullopt;
    inputs.push_back(**pin);
  }
  return inputs;
}

Trace tracePinned(ModuleOp module, const oracle::Limits &limits) {
  std::optional<Tensors> inputs = pinnedInputs(module);
  return inputs ? Trace(module, *inputs, limits) : Trace();
}

bool returnsAggregate(ModuleOp module) {
  return llvm::any_of(entryOf(module).getResultTypes(), oracle::memberTypesOf);
}

OpResult producerOfResult(ModuleOp module, unsigned index) {
  func::FuncOp entry = entryOf(module);
  if (!entry.getBody().hasOneBlock() || index >= entry.getNumResults() ||
      returnsAggregate(module))
    return {};
  return dyn_cast<OpResult>(entry.front().getTerminator()->getOperand(index));
}

} // namespace foldcheck::harness
