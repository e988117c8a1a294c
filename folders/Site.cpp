#include "Site.h"

#include "Parameters.h"
#include "Ttir.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace foldcheck::folders {

constexpr StringLiteral exposesError =
    "as a constant, the result is an invalid parameter of its user";

static bool admitsShape(Type type, ArrayRef<int64_t> shape) {
  if (auto sizes = dyn_cast<tosa::shapeType>(type))
    return shape == ArrayRef<int64_t>(sizes.getRank());
  auto shaped = dyn_cast<ShapedType>(type);
  return !shaped || !shaped.hasRank() ||
         succeeded(verifyCompatibleShape(shaped.getShape(), shape));
}

Attribute findConstantAttribute(Value value) {
  Operation *source = value.getDefiningOp();
  SmallVector<Type> castTypes;
  for (; isa_and_present<tensor::CastOp>(source);
       source = source->getOperand(0).getDefiningOp())
    castTypes.push_back(source->getResult(0).getType());
  if (!source)
    return {};

  Attribute attribute = ttirConstantValue(source);
  if (auto tosaConstant = dyn_cast<tosa::ConstOp>(source))
    attribute = tosaConstant.getValues();
  else if (auto arithConstant = dyn_cast<arith::ConstantOp>(source))
    attribute = arithConstant.getValue();
  else if (auto shape = dyn_cast<tosa::ConstShapeOp>(source))
    attribute = shape.getValues();
  // A cast to the wrong size is an error at run time.
  auto elements = dyn_cast_if_present<ElementsAttr>(attribute);
  for (Type type : castTypes)
    if (!elements || !admitsShape(type, elements.getShapedType().getShape()))
      return {};
  return attribute;
}

std::optional<Constant> findConstant(Value value) {
  Attribute attribute = findConstantAttribute(value);
  if (!attribute)
    return std::nullopt;
  // The empty shape may be written with one element.
  if (auto shape = dyn_cast<tosa::shapeType>(value.getType());
      shape && shape.getRank() == 0)
    return Constant(*Format::of(shape), {0}, /*isSplat=*/false);
  return Constant::view(attribute);
}

std::optional<Constant> findSplat(Value value) {
  std::optional<Constant> constant = findConstant(value);
  return constant && constant->isSplat() ? constant : std::nullopt;
}

LogicalResult Site::decline(const Twine &reason) const {
  return rewriter.notifyMatchFailure(op, reason);
}

FailureOr<Operation *> Site::repeatedOp() const {
  Operation *inner = operand().getDefiningOp();
  if (!inner || inner->getName() != op->getName())
    return decline("the operand does not come from the same kind of op");
  return inner;
}

void Site::replaceWithValues(ValueRange values) const {
  // No driver knows that an unregistered op is dead.
  llvm::SmallSetVector<Operation *, 4> producers;
  auto noteProducers = [&](Operation *user) {
    for (Value value : user->getOperands())
      if (Operation *producer = value.getDefiningOp();
          producer && isPureTtirOp(producer))
        producers.insert(producer);
  };
  noteProducers(op);
  rewriter.replaceOp(op, values);
  while (!producers.empty()) {
    Operation *producer = producers.pop_back_val();
    if (producer->use_empty()) {
      noteProducers(producer);
      rewriter.eraseOp(producer);
    }
  }
}

LogicalResult Site::forward(Value value) const {
  if (value.getType() != resultType())
    return decline("the result's type would change");
  if (!usersAccept(op->getResult(0), value))
    return decline(exposesError);
  replaceWithValues(value);
  return success();
}

Operation *Site::replaceWithCopy(ValueRange operands) const {
  Operation *copy = op->clone();
  copy->setOperands(operands);
  replaceWithValues(rewriter.insert(copy)->getResults());
  return copy;
}

Value Site::castTo(Type type, Value tensor) const {
  if (tensor.getType() == type)
    return tensor;
  return tensor::CastOp::create(rewriter, op->getLoc(), type, tensor);
}

Value Site::makeShape(ArrayRef<int64_t> sizes) const {
  return tosa::ConstShapeOp::create(
      rewriter, op->getLoc(),
      tosa::shapeType::get(op->getContext(), int(sizes.size())),
      rewriter.getIndexTensorAttr(sizes));
}

Value Site::materialize(const Constant &constant, Type type) const {
  if (isa<tosa::shapeType>(type))
    return makeShape(constant.integers());

  Type staticType = type, storedType = type;
  if (auto tensor = dyn_cast<TensorType>(type)) {
    TensorType sized =
        tensor.cloneWith(constant.shape, tensor.getElementType());
    staticType = storedType = sized;
    if (isa<quant::QuantizedType>(tensor.getElementType()))
      storedType = sized.clone(
          constant.format.isSigned
              ? rewriter.getIntegerType(constant.format.width)
              : rewriter.getIntegerType(constant.format.width, false));
  }

  TypedAttr attribute = constant.toAttribute(storedType);
  Location loc = op->getLoc();
  if (isPureTtirOp(op))
    return castTo(type, makeTtirConstant(rewriter, loc, attribute));
  // apply_scale belongs to lowered code, and takes scalars and vectors too.
  if (isa<tosa::TosaDialect>(op->getDialect()) && !isa<tosa::ApplyScaleOp>(op))
    return castTo(type, tosa::ConstOp::create(rewriter, loc, staticType,
                                              cast<ElementsAttr>(attribute)));
  return castTo(type, arith::ConstantOp::create(rewriter, loc, attribute));
}

LogicalResult Site::replace(ArrayRef<Constant> results) const {
  for (auto [result, type] : llvm::zip_equal(results, op->getResultTypes()))
    if (!admitsShape(type, result.shape))
      return decline("the result's shape contradicts its type");
  SmallVector<Value, 2> values;
  for (auto [result, type] : llvm::zip_equal(results, op->getResultTypes()))
    values.push_back(materialize(result, type));
  if (!llvm::equal(op->getResults(), values, usersAccept)) {
    for (Value value : values)
      rewriter.eraseOp(value.getDefiningOp());
    return decline(exposesError);
  }
  replaceWithValues(values);
  return success();
}

LogicalResult Site::replace(const FailureOr<Constant> &result) const {
  return failed(result) ? failure() : replace(ArrayRef(*result));
}

} // namespace foldcheck::folders
