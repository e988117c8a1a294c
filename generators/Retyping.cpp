#include "Retyping.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Transforms/RegionUtils.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::generators {

Element counterpartOf(Element element, ElementType from, ElementType to) {
  if (from.isFloat() && !to.isFloat()) {
    constexpr double largest = 1 << 30;
    double value = from.toDouble(element);
    return to.fromInteger(static_cast<int64_t>(
        std::isnan(value) ? 0 : std::clamp(value, -largest, largest)));
  }
  if (!from.isFloat() && to.isFloat())
    return {to.format->encode(static_cast<double>(from.toInteger(element)))
                .value_or(0)};
  if (from.isFloat()) {
    double value = from.toDouble(element);
    if (std::abs(value) == from.format->largest())
      value = std::copysign(to.format->largest(), value);
    else if (from.format->isSubnormal(element.bits))
      value *= to.format->smallestNormal() / from.format->smallestNormal();
    return {to.format->encode(value).value_or(0)};
  }
  if (from.width == to.width)
    return element;
  Wide value = from.toInteger(element);
  Wide near = from.width > 3 ? 1 : 0;
  if (value >= from.maxInteger() - near)
    value += to.maxInteger() - from.maxInteger();
  else if (value < 0 && value <= from.minInteger() + near)
    value += to.minInteger() - from.minInteger();
  return to.fromInteger(value);
}

Tensor counterpartOf(const Tensor &tensor, ElementType to) {
  return mapElements(tensor, to, [&](Element element) {
    return counterpartOf(element, tensor.type(), to);
  });
}

Tensor mapElements(const Tensor &tensor, ElementType type,
                   function_ref<Element(Element)> change) {
  if (tensor.isSplat())
    return Tensor::splat(type, tensor.shape(), change(tensor[0]));
  Tensor changed = Tensor::dense(type, tensor.shape());
  for (int64_t index = 0; index < tensor.size(); ++index)
    changed.set(index, change(tensor[index]));
  return changed;
}

bool hasFixedType(Value value) {
  return llvm::any_of(value.getUses(), [](OpOperand &use) {
    const oracle::Parameter *parameter = oracle::parameterOf(use);
    return parameter && parameter->hasFixedType;
  });
}

Type withShape(Type type, ArrayRef<int64_t> shape) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return type;
  SmallVector<int64_t> sizes(shape);
  for (auto [size, old] :
       llvm::zip(llvm::reverse(sizes), llvm::reverse(shaped.getShape())))
    if (ShapedType::isDynamic(old))
      size = old;
  return shaped.clone(sizes);
}

void updateSignature(func::FuncOp function) {
  auto exits = function.getOps<func::ReturnOp>();
  function.setType(FunctionType::get(
      function.getContext(), function.front().getArgumentTypes(),
      exits.empty() ? TypeRange(function.getResultTypes())
                    : TypeRange((*exits.begin()).getOperands())));
}

/// Gives an elementwise op the shape of its shaped operands.
static void copyOperandShape(Operation *op) {
  auto types = op->getOperandTypes();
  auto shaped = llvm::find_if(types, llvm::IsaPred<ShapedType>);
  for (Value result : op->getResults()) {
    Type element = getElementTypeOrSelf(result.getType());
    result.setType(shaped == types.end()
                       ? element
                       : cast<ShapedType>(*shaped).clone(element));
  }
}

namespace {
/// Goes through a block op by op, and gives each the shapes that it computes.
class ShapeInference {
public:
  ShapeInference(const oracle::Limits &limits, bool trustsOps)
      : limits(limits), trustsOps(trustsOps) {}

  void visit(Operation *op);

  DenseMap<Value, Tensor> values;

private:
  bool evaluate(Operation *op);
  bool evaluateWithOpenShapes(Operation *op);

  const oracle::Limits &limits;
  bool trustsOps;
};
} // namespace

/// Whether the op is given a shape with a size of 0 and one to be inferred. Its
/// verifier would divide by zero.
static bool infersSizeBesideZero(Operation *op) {
  DenseIntElementsAttr sizes;
  if (op->getNumOperands() != 2 || op->getNumResults() != 1 ||
      isa<ShapedType>(op->getOperand(1).getType()) ||
      !isa<InferShapedTypeOpInterface>(op) ||
      !matchPattern(op->getOperand(1), m_Constant(&sizes)))
    return false;
  return llvm::any_of(sizes, [](const APInt &size) { return size.isZero(); }) &&
         llvm::any_of(sizes,
                      [](const APInt &size) { return size.isNegative(); });
}

/// MLIR checks this too late: the verifier of a selection crashes before.
static bool mixesScalarsWithShapes(Operation *op) {
  return op->hasTrait<OpTrait::Elementwise>() &&
         llvm::any_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>) &&
         !llvm::all_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
}

bool isValid(Operation *op) {
  WalkResult crashesVerifier = op->walk([](Operation *nested) {
    return mixesScalarsWithShapes(nested) || infersSizeBesideZero(nested)
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
  if (crashesVerifier.wasInterrupted())
    return false;
  ScopedDiagnosticHandler silence(op->getContext(), [](Diagnostic &) {});
  return succeeded(verify(op));
}

bool ShapeInference::evaluate(Operation *op) {
  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  if (!llvm::all_of(used, [&](Value value) { return values.contains(value); }))
    return false;
  oracle::Outcome<oracle::Tensors> results = oracle::evaluateInPlace(
      op, [&](Value value) { return values.at(value); }, limits);
  if (results)
    for (auto [value, tensor] : llvm::zip(op->getResults(), *results))
      values[value] = tensor;
  return static_cast<bool>(results);
}

/// With unranked results, the oracle works out the shapes.
bool ShapeInference::evaluateWithOpenShapes(Operation *op) {
  SmallVector<Type> declared(op->getResultTypes());
  auto open = [&](bool keepsRank) {
    for (auto [result, type] : llvm::zip(op->getResults(), declared))
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        result.setType(keepsRank
                           ? Type(tensor.clone(SmallVector<int64_t>(
                                 tensor.getRank(), ShapedType::kDynamic)))
                           : UnrankedTensorType::get(tensor.getElementType()));
    return op;
  };
  bool isKnown = (trustsOps || isValid(open(false)) || isValid(open(true))) &&
                 evaluate(open(false));
  for (auto [result, type] : llvm::zip(op->getResults(), declared))
    result.setType(
        isKnown && isa<RankedTensorType>(type)
            ? withShape(type, oracle::shapeIn(values.at(result), type))
            : type);
  return isKnown;
}

/// For the types that the oracle takes as given, and for ops that it lacks.
static void askForResultTypes(Operation *op) {
  auto inference = dyn_cast<InferTypeOpInterface>(op);
  SmallVector<Type> types;
  if (inference && !isValid(op) &&
      succeeded(inference.inferReturnTypes(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), types)))
    for (auto [result, type] : llvm::zip(op->getResults(), types))
      result.setType(type);
}

void ShapeInference::visit(Operation *op) {
  // No vector is unranked, so an op on vectors must follow by itself.
  if (const auto &fit = oracle::traitsOf(op).fitToSizes;
      fit && trustsOps &&
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<VectorType>))
    fit(op);
  if (op->getNumResults() == 0)
    return;
  // Such an op's maps cannot be asked for until it has been verified.
  if (auto writer = dyn_cast<DestinationStyleOpInterface>(op)) {
    for (auto [result, destination] :
         llvm::zip(op->getResults(), writer.getDpsInits()))
      result.setType(destination.getType());
  } else if (!oracle::hasControlFlow(op) && op->getNumOperands() > 0 &&
             !oracle::traitsOf(op).sizesAreDeclared) {
    if (op->hasTrait<OpTrait::Elementwise>() &&
        !oracle::traitsOfDialect(op->getName().getDialectNamespace())
             .mixesShapes)
      copyOperandShape(op);
    else if (!llvm::any_of(op->getResultTypes(),
                           llvm::IsaPred<RankedTensorType>) ||
             !oracle::isInterpreted(op->getName().getStringRef()))
      askForResultTypes(op);
    else if (evaluateWithOpenShapes(op))
      return;
  }
  if (isValid(op))
    evaluate(op);
}

void inferShapes(func::FuncOp function, ArrayRef<Tensor> arguments,
                 const oracle::Limits &limits, bool trustsOps) {
  ShapeInference inference(limits, trustsOps);
  for (auto [argument, value] : llvm::zip(function.getArguments(), arguments))
    inference.values[argument] = value;
  for (Operation &op : function.front())
    inference.visit(&op);
}

} // namespace foldcheck::generators
