#include "Specimen.h"

#include "../Constants.h"
#include "../Inputs.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/Dominance.h"
#include "mlir/IR/Verifier.h"

namespace foldcheck::generators {

/// A fuzzer needs many runs a second, whatever file it started from.
static constexpr oracle::Limits mutationLimits = {
    .elements = 1 << 16, .work = 1 << 20, .loopSteps = 1000};

std::optional<Specimen> Specimen::take(mlir::ModuleOp original,
                                       Choices &choices) {
  Specimen specimen;
  specimen.module = original.clone();
  unsigned candidates = 0;
  specimen.module->walk([&](mlir::func::FuncOp function) {
    if (function.isExternal() || !function.isPublic() ||
        llvm::any_of(function.getArgumentTypes(), oracle::isComposite))
      return;
    oracle::Outcome<oracle::Tensors> pins =
        InputDrawer(function, InputDrawer::Pins::Keep, choices.bits(),
                    mutationLimits)
            .next();
    if (!pins)
      return;
    pinArguments(function, *pins);
    if (choices.below(++candidates) == 0) {
      specimen.function = function;
      specimen.pins.assign(pins->begin(), pins->end());
    }
  });
  if (candidates == 0)
    return std::nullopt;
  specimen.wasDefined = specimen.run();
  specimen.function.getBody().walk(
      [&](mlir::Operation *op) { specimen.pool.addAttributesOf(op); });
  for (const Tensor &pin : specimen.pins)
    specimen.pool.add(pin);
  return specimen;
}

bool Specimen::run() {
  values.clear();
  for (auto [argument, pin] : llvm::zip_equal(function.getArguments(), pins))
    values[argument] = pin;
  auto note = [&](mlir::Operation *op, llvm::ArrayRef<Tensor> operands,
                  llvm::MutableArrayRef<Tensor> results) {
    // The edits know only numbers, and leave alone what has no value.
    if (oracle::hasComposites(op))
      return;
    for (auto [value, tensor] : llvm::zip(op->getOperands(), operands))
      values.try_emplace(value, tensor);
    for (auto [value, tensor] : llvm::zip(op->getResults(), results))
      values.try_emplace(value, tensor);
  };
  oracle::Outcome<oracle::Tensors> results =
      oracle::runFunction(function, pins, {mutationLimits, note});
  isOverLimit =
      !results && results.stop().kind == oracle::Stop::Kind::OverLimit;
  return static_cast<bool>(results);
}

const Tensor *Specimen::valueOf(mlir::Value value) const {
  auto found = values.find(value);
  return found == values.end() ? nullptr : &found->second;
}

llvm::SmallVector<mlir::Operation *> Specimen::computingOps() {
  llvm::SmallVector<mlir::Operation *> ops;
  function.getBody().walk([&](mlir::Operation *op) {
    if (!isConstantLike(op) && !op->hasTrait<mlir::OpTrait::IsTerminator>())
      ops.push_back(op);
  });
  return ops;
}

llvm::SmallVector<mlir::Value> Specimen::valuesBefore(mlir::Operation *op) {
  llvm::SmallVector<mlir::Value> found(function.getArguments());
  mlir::DominanceInfo dominance(function);
  for (mlir::Operation *earlier : computingOps())
    for (mlir::Value result : earlier->getResults())
      if (valueOf(result) && dominance.properlyDominates(result, op))
        found.push_back(result);
  return found;
}

mlir::func::ReturnOp Specimen::soleReturn() {
  auto returns = function.getOps<mlir::func::ReturnOp>();
  return llvm::hasSingleElement(returns) ? *returns.begin() : nullptr;
}

mlir::Value Specimen::addArgument(mlir::Type type, const Tensor &pin) {
  unsigned index = function.getNumArguments();
  (void)function.insertArgument(index, type, nullptr, function.getLoc());
  pins.push_back(pin);
  return function.getArgument(index);
}

void Specimen::setPin(unsigned index, const Tensor &pin) { pins[index] = pin; }

void Specimen::addResults(mlir::ValueRange results) {
  soleReturn().getOperandsMutable().append(results);
  for (mlir::Type type : results.getTypes())
    (void)function.insertResult(function.getNumResults(), type, nullptr);
}

bool Specimen::finish() {
  function.getBody().walk([](mlir::Operation *op) {
    if (isConstantLike(op) && op->use_empty())
      op->erase();
  });
  if (mlir::SymbolTable::symbolKnownUseEmpty(function, function->getParentOp()))
    for (unsigned index = function.getNumArguments(); index-- > 0;)
      if (function.getArgument(index).use_empty() &&
          mlir::succeeded(function.eraseArgument(index)))
        pins.erase(pins.begin() + index);
  pinArguments(function, pins);

  mlir::ScopedDiagnosticHandler silence(module->getContext(),
                                        [](mlir::Diagnostic &) {});
  return mlir::succeeded(mlir::verify(*module));
}

} // namespace foldcheck::generators
