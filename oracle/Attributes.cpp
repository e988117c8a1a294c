#include "Attributes.h"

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

Outcome<Tensor> readAttribute(Attribute attribute) {
  auto typed = dyn_cast_if_present<TypedAttr>(attribute);
  if (!typed)
    return unreadable("a constant without a type");
  std::optional<ElementType> type = ElementType::of(typed.getType());
  auto shaped = dyn_cast<ShapedType>(typed.getType());
  if (!type || (shaped && !shaped.hasStaticShape()))
    return unreadable(llvm::formatv("a constant of type {0}", typed.getType()));

  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute))
    return readDense(dense, *type);
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return Tensor::splat(*type, {}, {integer.getValue().getZExtValue()});
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return Tensor::splat(*type, {},
                         {real.getValue().bitcastToAPInt().getZExtValue()});
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attribute)) {
    AsmResourceBlob *blob = resource.getRawHandle().getBlob();
    if (!blob)
      return unreadable("an elided resource");
    return readBytes(blob->getData(), *type, shaped.getShape(),
                     /*isSplat=*/false);
  }
  return unreadable("a constant stored as " +
                    attribute.getAbstractAttribute().getName().str());
}

bool shapeConformsTo(ArrayRef<int64_t> shape, Type type) {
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
  return ElementType::of(type) == tensor.type() &&
         shapeConformsTo(tensor.shape(), type);
}

static ShapedType denseTypeFor(const Tensor &tensor, Type type) {
  MLIRContext *context = type.getContext();
  if (isa<tosa::shapeType>(type))
    return RankedTensorType::get(tensor.shape(), IndexType::get(context));
  Type element = getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    element = IntegerType::get(context, tensor.type().width,
                               quantized.isSigned() ? IntegerType::Signless
                                                    : IntegerType::Unsigned);
  return cast<ShapedType>(type).clone(tensor.shape(), element);
}

TypedAttr makeAttribute(const Tensor &tensor, Type type) {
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
  SmallVector<char, 256> data(tensor.storedSize() * bytes);
  for (int64_t index = 0; index < tensor.storedSize(); ++index) {
    uint64_t bits = tensor[index].bits;
    std::memcpy(&data[index * bytes], &bits, bytes);
  }
  return cast<TypedAttr>(DenseElementsAttr::getFromRawBuffer(denseType, data));
}

} // namespace foldcheck::oracle
