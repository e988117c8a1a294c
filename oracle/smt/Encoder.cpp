#include "Encoder.h"

#include "../Attributes.h"
#include "../Composite.h"
#include "../Machine.h"
#include "Formulas.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle::smt {

namespace {
/// Thrown where every run that gets so far is undefined.
struct DeadEnd {};
} // namespace

static std::string spelling(Operation *op) {
  return op->getName().getStringRef().str();
}

SymbolicElement SymbolicElement::of(Element element, ElementType type) {
  if (element.state == Element::State::AnyNan)
    return {constant(*type.format->encode(NAN), type.width), truth(false),
            truth(true)};
  if (!element.isKnown() && !element.isPoison())
    throw Obstacle{openBitsReason};
  return {constant(element.bits, type.width), truth(element.isPoison())};
}

SymbolicElement choose(const Bool &condition, const SymbolicElement &a,
                       const SymbolicElement &b) {
  return {choose(condition, a.bits, b.bits),
          choose(condition, a.isPoison, b.isPoison),
          choose(condition, a.isAnyNan, b.isAnyNan)};
}

int64_t LaneChoice::indexIn(ArrayRef<int64_t> shape) const {
  int64_t index = 0;
  if (shape.size() == coordinates.size())
    for (auto [size, coordinate] : llvm::zip(shape, coordinates))
      index = index * size + std::min(coordinate, size - 1);
  return index;
}

int64_t Encoder::countFor(ArrayRef<int64_t> shape) {
  int64_t count = lane ? 1 : sizeOf(shape);
  spend(count);
  return count;
}

void Encoder::spend(int64_t elements) {
  if (elements > work)
    throw Obstacle{"too many elements for the solver"};
  work -= elements;
}

SymbolicElement Encoder::at(const SymbolicTensor &tensor,
                            ArrayRef<int64_t> shape, int64_t index) {
  int64_t own = 0;
  if (lane && tensor.known && tensor.known->storedSize() > 1) {
    lane->constants.push_back(*tensor.known);
    own = lane->indexIn(tensor.shape);
  } else if (!lane) {
    own = LaneChoice{coordinatesOf(shape, index)}.indexIn(tensor.shape);
  }
  return tensor.known ? SymbolicElement::of((*tensor.known)[own], tensor.type)
                      : tensor.elements[own];
}

void Encoder::require(const Bool &holds) {
  if (Bool requirement = either(negation(isReached), holds);
      !requirement.is_true())
    encoded.requirements.push_back(requirement);
}

void Encoder::exclude(const Bool &isMet, std::string reason) {
  if (Bool gap = both(isReached, isMet); !gap.is_false())
    encoded.gaps.push_back(
        {gap, std::move(reason), encoded.requirements.size()});
}

SymbolicTensors Encoder::branch(const Bool &condition, Path ifTrue,
                                Path ifFalse) {
  Bool plain = condition.simplify();
  if (plain.is_true() || plain.is_false())
    return plain.is_true() ? ifTrue() : ifFalse();
  auto take = [&](const Bool &when, Path path) {
    llvm::SaveAndRestore narrowed(isReached, both(isReached, when));
    // A loop on one path must not change what the other sees.
    llvm::SaveAndRestore kept(values);
    try {
      return std::optional(path());
    } catch (const DeadEnd &) {
      return std::optional<SymbolicTensors>();
    }
  };
  std::optional<SymbolicTensors> first = take(condition, ifTrue);
  std::optional<SymbolicTensors> second = take(!condition, ifFalse);
  if (!first && !second)
    throw DeadEnd();
  if (!first || !second)
    return first ? *first : *second;
  for (auto [a, b] : llvm::zip_equal(*first, *second)) {
    if (a.shape != b.shape)
      throw Obstacle{"a shape that depends on a branch"};
    if (a.known && a.known == b.known)
      continue;
    SymbolicTensor merged{a.type, a.shape};
    for (int64_t index : llvm::seq(countFor(a.shape)))
      merged.elements.push_back(
          choose(condition, at(a, a.shape, index), at(b, a.shape, index)));
    a = std::move(merged);
  }
  return *first;
}

static ElementType elementTypeOf(Type type, const Limits &limits) {
  std::optional<ElementType> element =
      isComplex(type) ? storedTypeOf(type) : ElementType::of(type);
  if (!element)
    throw Obstacle{llvm::formatv("no formula for the type {0}", type)};
  return element->withIndexWidth(limits.indexWidth);
}

static void checkTypes(const SymbolicTensors &tensors, TypeRange types,
                       const Limits &limits) {
  if (tensors.size() != types.size())
    throw Obstacle{"the wrong number of values"};
  for (auto [tensor, type] : llvm::zip(tensors, types)) {
    if (tensor.type != elementTypeOf(type, limits) ||
        !shapeConformsTo(tensor.shape, type))
      throw Obstacle{"a value that does not suit its type"};
    // It would have no lane to stand for the others.
    if (!tensor.known && sizeOf(tensor.shape) == 0)
      throw Obstacle{"an empty tensor"};
  }
}

SymbolicTensors Encoder::evaluate(Operation *op, ArrayRef<Tensor> operands) {
  Outcome<Tensors> results = evaluateOp(op, operands, limits);
  if (results) {
    auto known = llvm::map_range(*results, SymbolicTensor::of);
    return {known.begin(), known.end()};
  }
  if (!results.stop().isUndefined())
    throw Obstacle{results.stop().reason};
  require(truth(false));
  throw DeadEnd();
}

/// Has the op's meaning check all that does not depend on a free argument.
static void checkForm(Operation *op, ArrayRef<Tensor> operands,
                      const Limits &limits) {
  Outcome<Tensors> outcome = evaluateOp(op, operands, limits);
  if (!outcome &&
      !StringRef(outcome.stop().reason).ends_with(dependsOnOpenBits))
    throw Obstacle{spelling(op) + ": " + outcome.stop().reason};
}

SymbolicTensors Encoder::apply(Operation *op, SymbolicTensors operands) {
  Tensors standIns;
  for (const SymbolicTensor &operand : operands)
    standIns.push_back(operand.known.value_or(Tensor::splat(
        operand.type, operand.shape, {0, Element::State::Unknown})));
  const Formula *formula =
      Formulas::instance().find(op->getName().getStringRef());
  bool isControl = formula && formula->kind == Formula::Kind::Control;
  bool isPlain = formula || isConstantLike(op) ||
                 op->hasTrait<OpTrait::IsTerminator>() ||
                 (isMemoryEffectFree(op) && !reachesOutside(op));
  if (!isControl && isPlain && !op->getNumRegions() &&
      !op->getNumSuccessors() &&
      llvm::all_of(operands, [](const SymbolicTensor &operand) {
        return operand.known.has_value();
      }))
    return evaluate(op, standIns);

  if (!formula)
    throw Obstacle{"no formula for " + spelling(op)};
  if (!isControl && !formula->takesComplex && hasComposites(op))
    throw Obstacle{"no formula for " + spelling(op) + " on such types"};
  if (formula->kind == Formula::Kind::MixesLanes)
    mixLanes();
  // The first lane has checked it for all.
  if (!isControl && (!lane || lane->coordinates.empty()))
    checkForm(op, standIns, limits);
  Machine machine({.limits = limits});
  Evaluation constants(machine, op, standIns, /*isWide=*/false);
  Encoding encoding{*this, op, std::move(operands), constants};
  formula->encode(encoding);
  if (machine.stopped())
    throw Obstacle{spelling(op) + " with a parameter that is no constant"};
  return std::move(encoding.results);
}

SymbolicTensors Encoder::runBlock(Block &block, SymbolicTensors arguments) {
  constexpr int64_t mostBlocks = 256;
  if (++blocksRun > mostBlocks)
    throw Obstacle{"too many branches or iterations for the solver"};
  auto bind = [&](ValueRange names, SymbolicTensors tensors) {
    checkTypes(tensors, names.getTypes(), limits);
    for (auto [name, tensor] : llvm::zip(names, tensors))
      values.insert_or_assign(name, std::move(tensor));
  };
  bind(block.getArguments(), std::move(arguments));
  for (Operation &op : block) {
    SymbolicTensors operands;
    for (Value operand : op.getOperands()) {
      auto found = values.find(operand);
      if (found == values.end())
        throw Obstacle{"a value from outside what is being run"};
      operands.push_back(found->second);
    }
    SymbolicTensors results = apply(&op, std::move(operands));
    if (op.hasTrait<OpTrait::IsTerminator>())
      return results;
    bind(op.getResults(), std::move(results));
  }
  throw Obstacle{"a block without a terminator"};
}

SymbolicTensors Encoder::call(Region &body, SymbolicTensors arguments) {
  llvm::SaveAndRestore callers(values, decltype(values)());
  return runBlock(body.front(), std::move(arguments));
}

EncodedRun Encoder::run(func::FuncOp function, SymbolicTensors arguments) {
  try {
    encoded.results = call(function.getBody(), std::move(arguments));
    checkTypes(encoded.results, function.getResultTypes(), limits);
  } catch (const DeadEnd &) {
    encoded.results.clear();
  }
  return std::move(encoded);
}

ElementType Encoding::resultType(unsigned index) const {
  return elementTypeOf(op->getResult(index).getType(), encoder.limits);
}

Bits Encoding::decider(unsigned index) {
  const SymbolicTensor &operand = operands[index];
  if (sizeOf(operand.shape) != 1)
    throw Obstacle{"a condition that is not one element"};
  SymbolicElement element = encoder.at(operand, operand.shape, 0);
  encoder.require(negation(element.isPoison));
  return element.bits;
}

const Tensor &Encoding::knownOperand(unsigned index) const {
  if (!operands[index].known)
    throw Obstacle{spelling(op) + " with a parameter that is no constant"};
  return *operands[index].known;
}

} // namespace foldcheck::oracle::smt
