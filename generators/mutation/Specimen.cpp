#include "Specimen.h"

#include "../Bindings.h"
#include "../Constants.h"
#include "../Inputs.h"
#include "../Recipe.h"
#include "../Retyping.h"

#include <foldcheck/oracle/Composite.h>

#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"

namespace foldcheck::generators {

/// A fuzzer needs many runs a second, whatever file it started from.
static constexpr oracle::Limits mutationLimits = {
    .elements = 1 << 16, .work = 1 << 20, .loopSteps = 1000};

Tensor calmSplat(mlir::Type type, llvm::ArrayRef<int64_t> shape,
                 Choices &choices) {
  if (oracle::MemberTypes members = oracle::memberTypesOf(type))
    return Tensor::aggregate(
        llvm::map_to_vector<1>(*members, [&](mlir::Type member) {
          return calmSplat(member, smallestShapeOf(member), choices);
        }));
  ElementType element = *oracle::storedTypeOf(type);
  Tensor calm = Tensor::splat(element, shape, drawCalm(element, choices));
  return oracle::isComplex(type) ? oracle::complexOf(calm, calm) : calm;
}

bool isForeign(mlir::Operation *op) {
  return !isConstantLike(op) && !oracle::isTerminator(op) &&
         !llvm::isa<mlir::SymbolOpInterface>(op) &&
         !findRecipe(op->getName().getStringRef());
}

static mlir::DictionaryAttr opaquePropertiesOf(mlir::Operation *op) {
  return llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
      op->isRegistered() ? nullptr : op->getPropertiesAsAttribute());
}

llvm::SmallVector<mlir::NamedAttribute> settingsOf(mlir::Operation *op) {
  return llvm::to_vector(oracle::attributesOf(op).getValue());
}

void setSetting(mlir::Operation *op, llvm::StringRef name,
                mlir::Attribute value) {
  if (mlir::NamedAttrList properties(opaquePropertiesOf(op));
      properties.erase(name)) {
    if (value)
      properties.set(name, value);
    (void)op->setPropertiesFromAttribute(
        properties.getDictionary(op->getContext()), nullptr);
  } else if (value) {
    op->setAttr(name, value);
  } else {
    op->removeAttr(name);
  }
}

std::optional<Specimen> Specimen::take(mlir::ModuleOp original,
                                       Choices &choices, bool hasStandIns) {
  Specimen specimen;
  specimen.hasStandIns = hasStandIns;
  specimen.module = original.clone();
  unsigned candidates = 0;
  specimen.module->walk([&](mlir::func::FuncOp function) {
    if (function.isExternal() || !function.isPublic())
      return;
    oracle::Outcome<oracle::Tensors> pins =
        InputDrawer(function, InputDrawer::Pins::Keep, choices.bits(),
                    mutationLimits)
            .next();
    if (!pins && hasStandIns && pins.stop().limit == oracle::Limit::Elements)
      pins = llvm::map_to_vector<1>(
          function.getArgumentTypes(), [&](mlir::Type type) {
            return calmSplat(type, smallestShapeOf(type), choices);
          });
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
  for (const Tensor &pin :
       oracle::flatten({specimen.pins.begin(), specimen.pins.end()}))
    specimen.pool.add(pin);
  return specimen;
}

Specimen Specimen::copy() const {
  Specimen other;
  mlir::IRMapping copies;
  other.module = llvm::cast<mlir::ModuleOp>(module.get()->clone(copies));
  other.function = llvm::cast<mlir::func::FuncOp>(
      copies.lookup(mlir::func::FuncOp(function).getOperation()));
  other.pool = pool;
  other.wasDefined = wasDefined;
  other.isOverLimit = isOverLimit;
  other.isUnsupported = isUnsupported;
  other.hasStandIns = hasStandIns;
  other.pins = pins;
  for (const auto &[value, tensor] : values)
    other.values[copies.lookup(value)] = tensor;
  return other;
}

bool Specimen::run() {
  values.clear();
  for (auto [argument, pin] : llvm::zip_equal(function.getArguments(), pins))
    values[argument] = pin;
  auto note = [&](mlir::Operation *op, llvm::ArrayRef<Tensor> operands,
                  llvm::MutableArrayRef<Tensor> results) {
    for (auto [value, tensor] : llvm::zip(op->getOperands(), operands))
      values.try_emplace(value, tensor);
    for (auto [value, tensor] : llvm::zip(op->getResults(), results))
      values.try_emplace(value, tensor);
  };
  oracle::Outcome<oracle::Tensors> results =
      oracle::runFunction(function, pins, {mutationLimits, note});
  isOverLimit =
      !results && results.stop().kind == oracle::Stop::Kind::OverLimit;
  isUnsupported = !results && !isOverLimit && !results.stop().isUndefined();
  if (hasStandIns)
    for (mlir::Value value : allValues())
      if (std::optional<ElementType> type = ElementType::of(value.getType());
          type && !values.contains(value) &&
          !oracle::holdsSizes(value.getType()))
        values[value] =
            Tensor::splat(*type, smallestShapeOf(value.getType()), Element{});
  return static_cast<bool>(results);
}

bool Specimen::isMalformed(Choices &choices) {
  constexpr int tries = 3;
  // A pinned shape may be all that is wrong.
  for (unsigned index = 0; index < function.getNumArguments(); ++index)
    function.removeArgAttr(index, pinAttributeName);
  InputDrawer drawer(function, InputDrawer::Pins::Keep, choices.bits(),
                     mutationLimits);
  oracle::Outcome<oracle::Tensors> inputs = oracle::Tensors(pins);
  for (int attempt = 0; attempt < tries && inputs; ++attempt) {
    oracle::Outcome<oracle::Tensors> results =
        oracle::runFunction(function, *inputs, {mutationLimits});
    mlir::Operation *op = results ? nullptr : results.stop().op;
    // These are undefined for a value, as a division is for zero.
    if (!op || oracle::isLanewise(op) ||
        (oracle::hasControlFlow(op) && op != function)) {
      pins.assign(inputs->begin(), inputs->end());
      run();
      return false;
    }
    inputs = drawer.next();
  }
  return true;
}

const Tensor *Specimen::valueOf(mlir::Value value) const {
  return oracle::isComposite(value.getType()) ? nullptr : anyValueOf(value);
}

const Tensor *Specimen::anyValueOf(mlir::Value value) const {
  auto found = values.find(value);
  return found == values.end() ? nullptr : &found->second;
}

llvm::SmallVector<mlir::Operation *> Specimen::computingOps() {
  llvm::SmallVector<mlir::Operation *> ops;
  function.getBody().walk([&](mlir::Operation *op) {
    if (!isConstantLike(op) && !oracle::isTerminator(op))
      ops.push_back(op);
  });
  return ops;
}

llvm::SmallVector<mlir::Value> Specimen::valuesBefore(mlir::Operation *op) {
  llvm::SmallVector<mlir::Value> found;
  mlir::DominanceInfo dominance(function);
  function.walk([&](mlir::Block *block) {
    for (mlir::Value argument : block->getArguments())
      if (anyValueOf(argument) && dominance.properlyDominates(argument, op))
        found.push_back(argument);
  });
  for (mlir::Operation *earlier : computingOps())
    for (mlir::Value result : earlier->getResults())
      if (anyValueOf(result) && dominance.properlyDominates(result, op))
        found.push_back(result);
  return found;
}

llvm::SmallVector<mlir::Value> Specimen::allValues() {
  llvm::SmallVector<mlir::Value> found;
  function.walk([&](mlir::Block *block) {
    llvm::append_range(found, block->getArguments());
    for (mlir::Operation &op : *block)
      llvm::append_range(found, op.getResults());
  });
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

void Specimen::inferShapes(bool trustsOps) {
  generators::inferShapes(function, pins, mutationLimits, trustsOps);
}

bool Specimen::finish() {
  updateSignature(function);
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
  return isValid(*module);
}

} // namespace foldcheck::generators
