#include "Attributes.h"

#include "Composite.h"
#include "Interpreter.h"
#include "Traits.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

#include <bit>
#include <cstring>

using namespace mlir;

namespace foldcheck::oracle {

static_assert(std::endian::native == std::endian::little,
              "elements are copied to and from the low bytes of a word");

static size_t bytesOf(ElementType type) { return (type.width + 7) / 8; }

static Stop unreadable(std::string what) {
  return {Stop::Kind::Unsupported, std::move(what)};
}

static Outcome<Tensor> readBytes(ArrayRef<char> data, ElementType type,
                                 ArrayRef<int64_t> shape, bool isSplat) {
  size_t bytes = bytesOf(type);
  if (Wide{data.size()} != Wide{isSplat ? 1 : sizeOf(shape)} * bytes)
    return unreadable("a constant whose data does not have its type's size");
  auto elementAt = [&](size_t index) {
    uint64_t bits = 0;
    for (size_t byte = 0; byte < bytes; ++byte)
      bits |= uint64_t{static_cast<uint8_t>(data[index * bytes + byte])}
              << 8 * byte;
    return type.fromInteger(bits);
  };
  if (isSplat)
    return Tensor::splat(type, shape, elementAt(0));
  Tensor tensor = Tensor::dense(type, shape);
  for (auto [index, element] : llvm::enumerate(tensor.mutableElements()))
    element = elementAt(index);
  return tensor;
}

static Outcome<Tensor> readDense(DenseIntOrFPElementsAttr dense,
                                 ElementType type) {
  ArrayRef<int64_t> shape = dense.getType().getShape();
  ArrayRef<char> data = dense.getRawData();
  int64_t size = sizeOf(shape);
  if (size == 0)
    return Tensor::dense(type, shape);
  if (type.width > 1 || dense.isSplat())
    return readBytes(data, type, shape, dense.isSplat());

  // One-bit elements are packed eight to a byte.
  SmallVector<char> unpacked;
  for (int64_t index = 0; index < std::min<Wide>(size, Wide{data.size()} * 8);
       ++index)
    unpacked.push_back(static_cast<char>(data[index / 8] >> index % 8 & 1));
  return readBytes(unpacked, type, shape, /*isSplat=*/false);
}

/// MLIR stores the parts side by side too.
static Outcome<Tensor> readComplex(ArrayRef<char> data, ElementType type,
                                   Shape shape, bool isSplat) {
  shape.push_back(2);
  if (!isSplat || sizeOf(shape) == 0)
    return readBytes(sizeOf(shape) ? data : ArrayRef<char>(), type, shape,
                     /*isSplat=*/false);
  if (sizeOf(shape) > Limits().elements)
    return unreadable("a complex splat that is too large to expand");
  Outcome<Tensor> pair = readBytes(data, type, {2}, /*isSplat=*/false);
  if (!pair)
    return pair;
  shape.pop_back();
  return complexOf(Tensor::splat(type, shape, (*pair)[0]),
                   Tensor::splat(type, shape, (*pair)[1]));
}

Outcome<Tensor> readAttribute(Attribute attribute) {
  auto typed = dyn_cast_if_present<TypedAttr>(attribute);
  if (!typed)
    return unreadable("a constant without a type");
  std::optional<ElementType> type = storedTypeOf(typed.getType());
  auto shaped = dyn_cast<ShapedType>(typed.getType());
  if (!type || (shaped && !shaped.hasStaticShape()))
    return unreadable(llvm::formatv("a constant of type {0}", typed.getType()));

  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute))
    return isComplex(shaped)
               ? readComplex(dense.getRawData(), *type,
                             Shape(shaped.getShape()), dense.isSplat())
               : readDense(dense, *type);
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return Tensor::splat(*type, {}, {integer.getValue().getZExtValue()});
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return Tensor::splat(*type, {},
                         {real.getValue().bitcastToAPInt().getZExtValue()});
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attribute)) {
    AsmResourceBlob *blob = resource.getRawHandle().getBlob();
    if (!blob)
      return unreadable("an elided resource");
    if (isComplex(shaped))
      return readComplex(blob->getData(), *type, Shape(shaped.getShape()),
                         /*isSplat=*/false);
    return readBytes(blob->getData(), *type, shaped.getShape(),
                     /*isSplat=*/false);
  }
  return unreadable("a constant stored as " +
                    attribute.getAbstractAttribute().getName().str());
}

/// The types in the list that stands for a value of `type`, if one can.
static MemberTypes listedTypesOf(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type))
    return SmallVector<Type>(2, complex.getElementType());
  return memberTypesOf(type);
}

Outcome<Tensor> readAttribute(Attribute attribute, Type type) {
  auto list = dyn_cast_if_present<ArrayAttr>(attribute);
  if (!list)
    return readAttribute(attribute);
  auto misfit = [&] {
    return unreadable(llvm::formatv("a list that is no {0}", type));
  };
  MemberTypes types = listedTypesOf(type);
  if (!types || types->size() != list.size())
    return misfit();
  Tensors values;
  for (auto [entry, entryType] : llvm::zip(list, *types)) {
    Outcome<Tensor> value = readAttribute(entry, entryType);
    if (!value)
      return value;
    if (!conformsTo(*value, entryType))
      return misfit();
    values.push_back(std::move(*value));
  }
  return isComplex(type) ? complexOf(values[0], values[1])
                         : Tensor::aggregate(values);
}

bool shapeConformsTo(ArrayRef<int64_t> shape, Type type) {
  type = holderOf(type);
  if (isComplex(type) && (shape.empty() || shape.consume_back() != 2))
    return false;
  if (auto ranked = dyn_cast<RankedTensorType>(type))
    return llvm::equal(
        shape, ranked.getShape(), [](int64_t size, int64_t declared) {
          return size == declared || ShapedType::isDynamic(declared);
        });
  if (auto vector = dyn_cast<VectorType>(type))
    return shape == vector.getShape();
  if (auto tosaShape = dyn_cast<tosa::shapeType>(type))
    return shape.size() == 1 && shape[0] == tosaShape.getRank();
  return shape.empty() || isa<UnrankedTensorType>(type);
}

bool conformsTo(const Tensor &tensor, Type type) {
  if (MemberTypes members = memberTypesOf(type))
    return tensor.isAggregate() &&
           llvm::equal(tensor.members(), *members, conformsTo);
  return !tensor.isAggregate() &&
         storedTypeOf(type) == tensor.type().withIndexWidth(64) &&
         shapeConformsTo(tensor.shape(), type);
}

static ShapedType denseTypeFor(const Tensor &tensor, Type type) {
  MLIRContext *context = type.getContext();
  if (isa<tosa::shapeType>(type))
    return RankedTensorType::get(tensor.shape(), IndexType::get(context));
  if (isa<ComplexType>(type))
    return RankedTensorType::get({}, type);
  Type element = getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    element = IntegerType::get(context, tensor.type().width,
                               quantized.isSigned() ? IntegerType::Signless
                                                    : IntegerType::Unsigned);
  return cast<ShapedType>(type).clone(shapeIn(tensor, type), element);
}

TypedAttr makeAttribute(const Tensor &tensor, Type type) {
  if (tensor.isAggregate())
    return nullptr;
  type = holderOf(type);
  if (tensor.type() != tensor.type().withIndexWidth(64))
    return makeAttribute(tensor.withIndexWidth(64), type);
  unsigned width = tensor.type().width;
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(
        type, APFloat(real.getFloatSemantics(), APInt(width, tensor[0].bits)));
  if (type.isIntOrIndex())
    return IntegerAttr::get(type, APInt(width, tensor[0].bits));
  if (isa<quant::QuantizedType>(type))
    return IntegerAttr::get(IntegerType::get(type.getContext(), width),
                            APInt(width, tensor[0].bits));

  ShapedType denseType = denseTypeFor(tensor, type);
  if (width == 1) {
    SmallVector<bool> values;
    for (int64_t index = 0; index < tensor.storedSize(); ++index)
      values.push_back(tensor[index].bits);
    if (!values.empty())
      return cast<TypedAttr>(DenseElementsAttr::get(denseType, values));
  }
  size_t bytes = bytesOf(tensor.type());
  // A complex splat has both its parts written.
  int64_t count =
      tensor.storedSize() * (tensor.isSplat() && isComplex(type) ? 2 : 1);
  SmallVector<char, 256> data(count * bytes);
  for (int64_t index = 0; index < count; ++index) {
    uint64_t bits = tensor[index].bits;
    std::memcpy(&data[index * bytes], &bits, bytes);
  }
  return cast<TypedAttr>(DenseElementsAttr::getFromRawBuffer(denseType, data));
}

Attribute writeAttribute(const Tensor &value, Type type) {
  MemberTypes types = listedTypesOf(type);
  if (!types)
    return makeAttribute(value, type);
  SmallVector<Attribute> entries;
  for (auto [index, entryType] : llvm::enumerate(*types))
    entries.push_back(writeAttribute(
        value.isAggregate() ? value.members()[index] : partOf(value, index),
        entryType));
  return ArrayAttr::get(type.getContext(), entries);
}

} // namespace foldcheck::oracle
