#include "Site.h"

#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"

namespace foldcheck::planted {

constexpr int64_t mostElements = 1 << 16;

unsigned intWidth(Value value) {
  Type type = getElementTypeOrSelf(value);
  return type.isSignlessInteger() ? type.getIntOrFloatBitWidth() : 0;
}

bool isTosaInt(Value value) {
  return llvm::is_contained({8u, 16u, 32u}, intWidth(value));
}

const llvm::fltSemantics *floatFormat(Value value) {
  Type type = getElementTypeOrSelf(value);
  if (!isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type))
    return nullptr;
  return &cast<FloatType>(type).getFloatSemantics();
}

bool holdsAll(const llvm::fltSemantics &wide,
              const llvm::fltSemantics &narrow) {
  return APFloat::isRepresentableBy(narrow, wide);
}

APFloat convertTo(APFloat value, const llvm::fltSemantics &format,
                  APFloat::roundingMode mode) {
  bool losesInfo = false;
  value.convert(format, mode, &losesInfo);
  return value;
}

ArrayRef<int64_t> shapeOf(Value value) {
  auto type = dyn_cast<ShapedType>(value.getType());
  return type ? type.getShape() : ArrayRef<int64_t>();
}

bool hasStaticShapes(Operation *op) {
  auto isStatic = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return !shaped || shaped.hasStaticShape();
  };
  return llvm::all_of(op->getOperandTypes(), isStatic) &&
         llvm::all_of(op->getResultTypes(), isStatic);
}

std::optional<Constant> Constant::read(Value value) {
  TypedAttr attribute;
  if (auto op = value.getDefiningOp<tosa::ConstOp>())
    attribute = op.getValues();
  else if (auto op = value.getDefiningOp<arith::ConstantOp>())
    attribute = op.getValue();
  if (!attribute || attribute.getType() != value.getType())
    return std::nullopt;
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return Constant{{}, {integer.getValue()}};
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return Constant{{}, {real.getValue().bitcastToAPInt()}};
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute);
  if (!dense || dense.empty() || dense.size() > mostElements)
    return std::nullopt;
  Constant constant{shapeOf(value)};
  if (intWidth(value))
    llvm::append_range(constant.elements, dense.getValues<APInt>());
  else if (floatFormat(value))
    for (const APFloat &element : dense.getValues<APFloat>())
      constant.elements.push_back(element.bitcastToAPInt());
  else
    return std::nullopt;
  return constant;
}

int64_t flatten(ArrayRef<int64_t> index, ArrayRef<int64_t> shape) {
  int64_t position = 0;
  for (auto [coordinate, size] : llvm::zip(index, shape))
    position = position * size + (size == 1 ? 0 : coordinate);
  return position;
}

const APInt &Constant::at(ArrayRef<int64_t> index) const {
  return elements[flatten(index, shape)];
}

Bits readSplat(Value value) {
  std::optional<Constant> constant = Constant::read(value);
  if (!constant || !llvm::all_equal(constant->elements))
    return std::nullopt;
  return constant->elements.front();
}

std::optional<APFloat> readFloatSplat(Value value) {
  Bits bits = readSplat(value);
  if (!bits || !floatFormat(value))
    return std::nullopt;
  return APFloat(*floatFormat(value), *bits);
}

std::optional<Indices> readShape(Value value) {
  auto op = value.getDefiningOp<tosa::ConstShapeOp>();
  if (!op)
    return std::nullopt;
  return Indices(op.getValues().getValues<int64_t>());
}

bool Site::hasFlags(arith::FastMathFlags flags) const {
  auto present = cast<arith::ArithFastMathInterface>(op).getFastMathFlagsAttr();
  return present && arith::bitEnumContainsAll(present.getValue(), flags);
}

Value Site::forward(Value value) const {
  return value.getType() == result().getType() ? value : Value();
}

Value Site::constant(Type type, ArrayRef<APInt> elements) const {
  TypedAttr attribute;
  if (auto shaped = dyn_cast<ShapedType>(type))
    attribute = DenseElementsAttr::get(shaped.clone(rewriter.getIntegerType(
                                           elements.front().getBitWidth())),
                                       elements)
                    .bitcast(shaped.getElementType());
  else if (auto real = dyn_cast<FloatType>(type))
    attribute =
        FloatAttr::get(type, APFloat(real.getFloatSemantics(), elements[0]));
  else
    attribute = IntegerAttr::get(type, elements[0]);
  if (isa<tosa::TosaDialect>(op->getDialect()))
    return tosa::ConstOp::create(rewriter, op->getLoc(), type,
                                 cast<ElementsAttr>(attribute));
  return arith::ConstantOp::create(rewriter, op->getLoc(), attribute);
}

Value Site::splat(const APInt &bits) const {
  return constant(result().getType(), bits);
}

Value Site::shape(ArrayRef<int64_t> sizes) const {
  return tosa::getTosaConstShape(rewriter, op->getLoc(), sizes);
}

Value Site::generate(function_ref<Bits(ArrayRef<int64_t>)> element) const {
  ArrayRef<int64_t> sizes = shapeOf(result());
  int64_t count = ShapedType::getNumElements(sizes);
  if (count == 0 || count > mostElements)
    return {};
  SmallVector<APInt> elements;
  Indices index(sizes.size());
  while (std::ssize(elements) < count) {
    Bits bits = element(index);
    if (!bits)
      return {};
    elements.push_back(*bits);
    for (size_t axis = sizes.size(); axis-- && ++index[axis] == sizes[axis];)
      index[axis] = 0;
  }
  return constant(result().getType(), elements);
}

Value Site::map(unsigned count,
                function_ref<Bits(ArrayRef<APInt>)> element) const {
  SmallVector<Constant, 3> inputs;
  for (Value value : op->getOperands().take_front(count)) {
    std::optional<Constant> input = Constant::read(value);
    if (!input)
      return {};
    inputs.push_back(std::move(*input));
  }
  return generate([&](ArrayRef<int64_t> index) {
    SmallVector<APInt, 3> operands;
    for (const Constant &input : inputs)
      operands.push_back(input.at(index));
    return element(operands);
  });
}

Value Site::mapFloats(
    unsigned count,
    function_ref<std::optional<APFloat>(ArrayRef<APFloat>)> element) const {
  const llvm::fltSemantics *format = floatFormat(operand(0));
  if (!format || !floatFormat(result()))
    return {};
  return map(count, [&](ArrayRef<APInt> bits) {
    SmallVector<APFloat, 3> operands;
    for (const APInt &each : bits)
      operands.emplace_back(*format, each);
    std::optional<APFloat> value = element(operands);
    return value ? value->bitcastToAPInt() : Bits();
  });
}

Operation *Site::cloneWith(ValueRange operands) const {
  Operation *copy = op->clone();
  copy->setOperands(operands);
  return rewriter.insert(copy);
}

} // namespace foldcheck::planted
