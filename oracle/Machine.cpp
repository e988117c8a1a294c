#include "Machine.h"

#include "Attributes.h"
#include "Composite.h"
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

void Machine::adopt(Stop other, Operation *op) {
  other.op = op;
  if (!stop)
    stop = std::move(other);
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

bool Machine::declare(TypeRange types, SmallVectorImpl<ElementType> &stored,
                      Operation *op) {
  for (Type type : types) {
    std::optional<ElementType> element = ElementType::of(type);
    if (!element) {
      metComposite = true;
      element = storedTypeOf(type);
    }
    if (!element) {
      halt(Stop::Kind::Unsupported, llvm::formatv("the type {0}", type), op);
      return false;
    }
    stored.push_back(element->withIndexWidth(limits.indexWidth));
  }
  return true;
}

void Machine::checkValue(const Tensor &tensor, Type type, ElementType stored,
                         Operation *op, const char *role) {
  // The commonest value of all, in loops.
  if (tensor.rank() == 0 && tensor.type() == stored &&
      isa<IntegerType, IndexType, Float32Type>(type))
    return;
  MemberTypes members = metComposite ? memberTypesOf(type) : std::nullopt;
  if (tensor.isAggregate() != members.has_value())
    halt(Stop::Kind::Unsupported,
         llvm::formatv("{0} aggregate as the {1} of type {2}",
                       members ? "no" : "an", role, type),
         op);
  else if (members)
    checkValues(tensor.members(), *members, op, "member");
  else if (tensor.type() != stored &&
           !(stored.isFloat() && tensor.type().format == &FloatFormat::f64()))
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

bool Machine::checkDeclared(ArrayRef<Tensor> tensors, TypeRange types,
                            ArrayRef<ElementType> stored, Operation *op,
                            const char *role) {
  if (tensors.size() != types.size())
    halt(Stop::Kind::Unsupported,
         op->getName().getStringRef() + " with the wrong number of " + role +
             "s",
         op);
  for (size_t index = 0; index < tensors.size() && !stopped(); ++index)
    checkValue(tensors[index], types[index], stored[index], op, role);
  return !stopped();
}

bool Machine::checkValues(ArrayRef<Tensor> tensors, TypeRange types,
                          Operation *op, const char *role) {
  SmallVector<ElementType, 4> stored;
  return declare(types, stored, op) &&
         checkDeclared(tensors, types, stored, op, role);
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
  Operation *op = evaluation.op;
  ArrayRef<Tensor> own = evaluation.operands;
  if (own.size() > op->getNumOperands() && op->getParentOp() &&
      traitsOf(op->getParentOp()).regions == RegionKind::Predicated)
    own = own.take_front(op->getNumOperands());
  if (checkValues(own, op->getOperandTypes(), op, "operand"))
    apply(evaluation, meaning);
}

void Machine::apply(Evaluation &evaluation, const Meaning &meaning) {
  Operation *op = evaluation.op;
  StringRef name = op->getName().getStringRef();
  const Semantics *semantics = Registry::instance().find(op);
  if (!semantics || !semantics->meaning)
    return halt(Stop::Kind::Unsupported, "the op " + name, op);
  if (!declare(op->getResultTypes(), evaluation.resultTypes, op))
    return;
  const Meaning &chosen = meaning ? meaning : semantics->meaning;
  if (evaluation.hasComposites() && !takesComposites(chosen) &&
      !isTerminator(op))
    return evaluation.unsupportedTypes();
  if (!evaluation.require(!hasEmptyTosaTensor(op, evaluation.operands),
                          "a TOSA tensor is empty") ||
      !spend(1, op))
    return;

  chosen(evaluation);
  // A terminator's results go to the op around it, or to a block.
  if (!stopped() && !isTerminator(op))
    checkDeclared(evaluation.results, op->getResultTypes(),
                  evaluation.resultTypes, op, "result");
}

Tensor Machine::valueOf(Value value, Operation *user) {
  if (!values.contains(value))
    halt(Stop::Kind::Unsupported, "a value from outside what is being run",
         user);
  return values.lookup(value);
}

bool Machine::fetchOperands(Operation &op, SmallVectorImpl<Tensor> &into) {
  for (Value operand : op.getOperands()) {
    auto found = values.find(operand);
    if (found == values.end()) {
      valueOf(operand, &op);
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
    if (!predicate.empty() && !isTerminator(&op))
      llvm::append_range(operands, predicate);
    Evaluation evaluation(*this, &op, operands, /*isWide=*/false);
    apply(evaluation);
    if (stopped())
      return nullptr;
    if (isTerminator(&op)) {
      passed = std::move(evaluation.results);
      return evaluation.successor;
    }
    if (observer && op.getNumResults() > 0) {
      observer(&op, operands, evaluation.results);
      if (!checkDeclared(evaluation.results, op.getResultTypes(),
                         evaluation.resultTypes, &op, "result"))
        return nullptr;
    }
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
  if (stopped())
    passed.clear();
  return passed;
}

Tensors Machine::call(Region &body, ArrayRef<Tensor> arguments) {
  Values callers = std::exchange(values, Values());
  Tensors results = runRegion(body, arguments);
  values = std::move(callers);
  return results;
}

Operation *Machine::lookUp(Operation *op, StringRef name) {
  return symbols.lookupNearestSymbolFrom(
      op, StringAttr::get(op->getContext(), name));
}

std::optional<Tensor> &Machine::variable(Operation *declaration) {
  auto [entry, isNew] = variables.try_emplace(declaration);
  auto variable = dyn_cast<tosa::VariableOp>(declaration);
  if (isNew && variable && variable.getInitialValueAttr()) {
    Evaluation evaluation(*this, declaration, {}, /*isWide=*/false);
    entry->second = readConstant(evaluation, variable.getInitialValueAttr());
    checkValues(*entry->second, tosa::getVariableType(variable), declaration,
                "initial value");
  }
  return entry->second;
}

} // namespace foldcheck::oracle
