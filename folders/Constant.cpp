#include "Constant.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/MathExtras.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

using namespace mlir;

namespace foldcheck::folders {

std::optional<int64_t> countElements(ArrayRef<int64_t> shape) {
  int64_t count = 1;
  for (int64_t size : shape)
    if (size < 0 || llvm::MulOverflow(count, size, count))
      return std::nullopt;
  return count;
}

Shape indexAt(int64_t offset, ArrayRef<int64_t> shape) {
  Shape index(shape.size());
  for (size_t axis = shape.size(); axis-- > 0; offset /= shape[axis])
    index[axis] = offset % shape[axis];
  return index;
}

/// Page faults cost more than most folds do, so ask for huge pages.
static char *allocateBuffer(size_t bytes) {
  char *buffer = new char[bytes];
#ifdef __linux__
  constexpr size_t hugePage = size_t(2) << 20;
  void *start = buffer;
  if (std::align(hugePage, hugePage, start, bytes))
    madvise(start, llvm::alignDown(bytes, hugePage), MADV_HUGEPAGE);
#endif
  return buffer;
}

Constant::Constant(Format format, ArrayRef<int64_t> shape, bool isSplat)
    : format(format), shape(shape) {
  splat = size() == 1 || (isSplat && size() > 0);
  owned.reset(allocateBuffer(storedSize() * format.bytes()));
  elements = owned.get();
}

static Constant makeSplat(Format format, ArrayRef<int64_t> shape, Bits bits) {
  Constant constant(format, shape, /*isSplat=*/true);
  if (constant.isSplat())
    constant.set(0, bits);
  return constant;
}

std::optional<Constant> Constant::view(Attribute attribute) {
  auto typed = dyn_cast<TypedAttr>(attribute);
  auto format = typed ? Format::of(typed.getType()) : std::nullopt;
  if (!format)
    return std::nullopt;
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return makeSplat(*format, {}, integer.getValue().getZExtValue());
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return makeSplat(*format, {},
                     real.getValue().bitcastToAPInt().getZExtValue());

  auto type = dyn_cast<ShapedType>(typed.getType());
  if (!type || !type.hasRank() || !countElements(type.getShape()))
    return std::nullopt;
  Constant constant;
  constant.format = *format;
  constant.shape.assign(type.getShape());
  if (constant.size() == 0)
    return makeSplat(*format, constant.shape, 0);

  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute)) {
    constant.splat = dense.isSplat();
    (format->isBool() ? constant.packedBits : constant.elements) =
        dense.getRawData().data();
    return constant;
  }

  auto resource = dyn_cast<DenseResourceElementsAttr>(attribute);
  ArrayRef<char> blob = resource ? resource.getData() : ArrayRef<char>();
  if (Int128(blob.size()) != Int128(constant.size()) * format->bytes())
    return std::nullopt;
  constant.elements = blob.data();
  constant.splat =
      blob.drop_front(format->bytes()) == blob.drop_back(format->bytes());
  return constant;
}

void Constant::unpackBits() const {
  int64_t count = storedSize();
  owned.reset(new char[count]);
  for (int64_t i = 0; i < count; ++i)
    owned[i] = char((packedBits[i / 8] >> (i % 8)) & 1);
  elements = owned.get();
}

TypedAttr Constant::toAttribute(Type type) const {
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type,
                          APFloat(real.getFloatSemantics(),
                                  APInt(format.floats->width, at<Bits>(0))));
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return IntegerAttr::get(type, APInt(format.width, at<Bits>(0)));

  int64_t count = storedSize();
  ArrayRef<char> bytes(data(), count * format.bytes());
  if (format.width % 8 == 0)
    return DenseElementsAttr::getFromRawBuffer(shaped, bytes);

  // A resource may hold anything in an element's spare bits; an attribute must
  // hold zeros.
  SmallVector<char, 0> copy(owned ? ArrayRef<char>() : bytes);
  MutableArrayRef<char> clean(owned ? owned.get() : copy.data(), bytes.size());
  for (int64_t i = 1; i <= count; ++i)
    clean[i * format.bytes() - 1] &= char((1 << (format.width % 8)) - 1);
  if (!format.isBool())
    return DenseElementsAttr::getFromRawBuffer(shaped, clean);
  return DenseElementsAttr::get(
      shaped, ArrayRef(reinterpret_cast<const bool *>(clean.data()), count));
}

Shape Constant::strides() const {
  Shape strides(shape.size());
  int64_t stride = splat ? 0 : 1;
  for (size_t axis = shape.size(); axis-- > 0; stride *= shape[axis])
    strides[axis] = shape[axis] == 1 ? 0 : stride;
  return strides;
}

Shape Constant::integers() const {
  Shape values(size());
  load(0, size(), values.data());
  return values;
}

} // namespace foldcheck::folders
