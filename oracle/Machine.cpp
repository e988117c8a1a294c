#include "Machine.h"

#include "Attributes.h"
#include "Registry.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace foldcheck::oracle {

/// Regions and calls recurse on the host's stack, whatever the limit says.
static constexpr int64_t deepestNesting = 2048;

void Machine::halt(Stop::Kind kind, const Twine &reason, Operation *op) {
  if (!stop)
    stop = Stop{kind, reason.str(), op};
}

void Machine::exceed(Limit limit, int64_t value, Operation *op) {
  constexpr std::array flags = {"max-elements", "max-work", "max-loop-steps",
                                "max-depth"};
  if (!stop)
    stop = Stop{Stop::Kind::OverLimit,
                llvm::formatv("over the limit {0}={1}",
                              flags[llvm::to_underlying(limit)], value),
                op, limit};
}

Outcome<Tensors> Machine::finish(Tensors results) {
  if (stop)
    return std::move(*stop);
  return results;
}

bool Machine::spend(Wide amount, Operation *op) {
  if (amount > limits.work - work)
    exceed(Limit::Work, limits.work, op);
  else
    work += static_cast<int64_t>(amount);
  return !stopped();
}

bool Machine::step(Operation *op) {
  if (++steps > limits.loopSteps)
    exceed(Limit::LoopSteps, limits.loopSteps, op);
  return !stopped();
}

void Machine::checkValue(const Tensor &tensor, Type type, ElementType declared,
                         Operation *op, const char *role) {
  if (tensor.type() != declared &&
      !(declared.isFloat() && tensor.type().format == &FloatFormat::f64()))
    halt(Stop::Kind::Unsupported,
         llvm::formatv("{0} elements in the {1} of type {2}",
                       tensor.type().str(), role, type),
         op);
  else if (!shapeConformsTo(tensor.shape(), type))
    halt(Stop::Kind::Undefined,
         llvm::formatv(
             "the {0} of type {1} has the shape [{2}]", role, type,
             llvm::make_range(tensor.shape().begin(), tensor.shape().end())),
         op);
  else if (tensor.size() == INT64_MAX)
    exceed(Limit::Elements, limits.elements, op);
}

bool Machine::checkValues(ArrayRef<Tensor> tensors, TypeRange types,
                          Operation *op, const char *role) {
  if (tensors.size() != types.size())
    halt(Stop::Kind::Unsupported,
         op->getName().getStringRef() + " with the wrong number of " + role +
             "s",
         op);
  for (auto [tensor, type] : llvm::zip(tensors, types))
    if (std::optional<ElementType> declared = ElementType::of(type))
      checkValue(tensor, type, *declared, op, role);
    else
      halt(Stop::Kind::Unsupported, llvm::formatv("the type {0}", type), op);
  return !stopped();
}

/// TOSA has no empty tensors, though its shapes may be empty.
static bool hasEmptyTosaTensor(Operation *op, ArrayRef<Tensor> tensors) {
  return llvm::any_of(tensors, [&](const Tensor &tensor) {
    return tensor.size() == 0 &&
           tensor.type().kind != ElementType::Kind::Index &&
           isa_and_present<tosa::TosaDialect>(op->getDialect());
  });
}

void Machine::evaluate(Evaluation &evaluation, const Meaning &meaning) {
  evaluate(evaluation, meaning, /*checksOperands=*/true);
}

void Machine::evaluate(Evaluation &evaluation, const Meaning &meaning,
                       bool checksOperands) {
  Operation *op = evaluation.op;
  StringRef name = op->getName().getStringRef();
  const Semantics *semantics = Registry::instance().find(name);
  if (!semantics || !semantics->meaning)
    return halt(Stop::Kind::Unsupported, "the op " + name, op);
  for (Type type : op->getResultTypes()) {
    std::optional<ElementType> declared = ElementType::of(type);
    if (!declared)
      return halt(Stop::Kind::Unsupported, llvm::formatv("the type {0}", type),
                  op);
    evaluation.resultTypes.push_back(*declared);
  }
  if ((checksOperands && !checkValues(evaluation.operands,
                                      op->getOperandTypes(), op, "operand")) ||
      !evaluation.require(!hasEmptyTosaTensor(op, evaluation.operands),
                          "a TOSA tensor is empty") ||
      !spend(1, op))
    return;

  (meaning ? meaning : semantics->meaning)(evaluation);
  if (!stopped())
    checkResults(evaluation);
}

void Machine::checkResults(Evaluation &evaluation) {
  Operation *op = evaluation.op;
  if (evaluation.results.size() == op->getNumResults())
    for (unsigned index = 0; index < op->getNumResults(); ++index)
      checkValue(evaluation.results[index], op->getResult(index).getType(),
                 evaluation.resultTypes[index], op, "result");
  // A terminator's results go to the op around it, or to a block.
  else if (op->getNumResults() > 0 || !op->hasTrait<OpTrait::IsTerminator>())
    checkValues(evaluation.results, op->getResultTypes(), op, "result");
}

bool Machine::fetchOperands(Operation &op, SmallVectorImpl<Tensor> &into) {
  for (Value operand : op.getOperands()) {
    auto found = values.find(operand);
    if (found == values.end()) {
      halt(Stop::Kind::Unsupported, "a value from outside what is being run",
           &op);
      return false;
    }
    // Dropping a value at its only use keeps a long model's memory flat.
    if (operand.hasOneUse() && operand.getParentBlock() == op.getBlock()) {
      into.push_back(std::move(found->second));
      values.erase(found);
    } else {
      into.push_back(found->second);
    }
  }
  return true;
}

Block *Machine::runBlock(Block &block, Tensors &passed) {
  if (!checkValues(passed, block.getArgumentTypes(), block.getParentOp(),
                   "argument"))
    return nullptr;
  for (auto [argument, tensor] : llvm::zip(block.getArguments(), passed))
    values.insert_or_assign(argument, std::move(tensor));
  passed.clear();

  SmallVector<Tensor, 5> operands;
  for (Operation &op : block) {
    operands.clear();
    if (!fetchOperands(op, operands))
      return nullptr;
    Evaluation evaluation(*this, &op, operands, /*isWide=*/false);
    // Each value was checked when it was made, unless the observer replaced it.
    evaluate(evaluation, nullptr,
             /*checksOperands=*/static_cast<bool>(observer));
    if (stopped())
      return nullptr;
    if (&op == &block.back() && op.hasTrait<OpTrait::IsTerminator>()) {
      passed = std::move(evaluation.results);
      return evaluation.successor;
    }
    if (observer && op.getNumResults() > 0)
      observer(&op, operands, evaluation.results);
    for (auto [result, tensor] : llvm::zip(op.getResults(), evaluation.results))
      if (!result.use_empty())
        values.insert_or_assign(result, std::move(tensor));
  }
  halt(Stop::Kind::Unsupported, "a block without a terminator",
       block.getParentOp());
  return nullptr;
}

Tensors Machine::runRegion(Region &region, ArrayRef<Tensor> arguments) {
  Operation *owner = region.getParentOp();
  llvm::SaveAndRestore nested(depth, depth + 1);
  if (int64_t limit = std::min(limits.depth, deepestNesting); depth > limit)
    exceed(Limit::Depth, limit, owner);
  else if (region.empty())
    halt(Stop::Kind::Unsupported,
         owner->getName().getStringRef() + " without a body", owner);
  if (stopped())
    return {};

  Tensors passed(arguments);
  Block *block = &region.front();
  do
    block = runBlock(*block, passed);
  while (block && step(owner));
  return passed;
}

Tensors Machine::call(func::FuncOp function, ArrayRef<Tensor> arguments) {
  Values callers = std::exchange(values, Values());
  Tensors results = runRegion(function.getBody(), arguments);
  values = std::move(callers);
  return results;
}

Operation *Machine::lookUp(Operation *op, StringRef name) {
  return symbols.lookupNearestSymbolFrom(
      op, StringAttr::get(op->getContext(), name));
}

std::optional<Tensor> &Machine::variable(Operation *declaration) {
  auto [entry, isNew] = variables.try_emplace(declaration);
  Attribute initial = cast<tosa::VariableOp>(declaration).getInitialValueAttr();
  if (isNew && initial) {
    Evaluation evaluation(*this, declaration, {}, /*isWide=*/false);
    entry->second = readConstant(evaluation, initial);
    checkValues(*entry->second,
                tosa::getVariableType(cast<tosa::VariableOp>(declaration)),
                declaration, "initial value");
  }
  return entry->second;
}

Tensor readConstant(Evaluation &evaluation, Attribute attribute) {
  if (!isa_and_present<SplatElementsAttr, IntegerAttr, FloatAttr>(attribute))
    if (auto elements = dyn_cast_if_present<ElementsAttr>(attribute)) {
      int64_t size = sizeOf(elements.getShapedType().getShape());
      if (!evaluation.canStore(size) || !evaluation.spend(size))
        return {};
    }
  Outcome<Tensor> tensor = readAttribute(attribute);
  if (tensor)
    return std::move(*tensor);
  evaluation.unsupported(tensor.stop().reason);
  return {};
}

} // namespace foldcheck::oracle
