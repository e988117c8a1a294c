#include "Npy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::harness {

using oracle::Element;
using oracle::ElementType;
using oracle::FloatFormat;
using oracle::Tensor;

constexpr llvm::StringLiteral npyMagic = "\x93NUMPY";

namespace {
struct Dtype {
  /// b, i, u, f, or V for plain bytes.
  char kind;
  unsigned bytes;

  bool operator==(const Dtype &) const = default;
  std::string str() const { return kind + std::to_string(bytes); }

  /// The IEEE format of an f dtype.
  const FloatFormat *format() const {
    return kind == 'f' ? FloatFormat::named("f" + std::to_string(8 * bytes))
                       : nullptr;
  }
};

struct NpyArray {
  Dtype dtype;
  bool isBigEndian, isColumnMajor;
  oracle::Shape shape;
  StringRef data;
};
} // namespace

static Dtype dtypeFor(ElementType type) {
  unsigned bytes = llvm::bit_ceil((type.width + 7) / 8);
  if (type.isFloat())
    return {Dtype{'f', bytes}.format() == type.format ? 'f' : 'u', bytes};
  if (type.isBool())
    return {'b', bytes};
  return {type.kind == ElementType::Kind::Unsigned ? 'u' : 'i', bytes};
}

static llvm::Expected<NpyArray> parseNpy(StringRef bytes) {
  if (!bytes.consume_front(npyMagic))
    return llvm::createStringError(
        bytes.starts_with("PK")
            ? "this is an .npz archive; unzip it, and give its .npy files"
            : "this is no .npy file");
  llvm::DataExtractor prefix(bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  uint64_t offset = 0;
  bool isFirstVersion = prefix.getU16(&offset) == 1;
  uint64_t length = prefix.getUnsigned(&offset, isFirstVersion ? 2 : 4);
  StringRef header = prefix.getBytes(&offset, length);

  SmallVector<StringRef> descr, order, shape;
  auto field = [&](StringRef key, StringRef value,
                   SmallVector<StringRef> &groups) {
    return llvm::Regex(("['\"]" + key + "['\"] *: *" + value).str())
        .match(header, &groups);
  };
  if (!field("fortran_order", "(True|False)", order) ||
      !field("shape", "\\(([0-9, ]*)\\)", shape))
    return llvm::createStringError("its header is damaged");
  if (!field("descr", "['\"]([<>|=])([biufV])([1248])['\"]", descr))
    return llvm::createStringError(
        "its dtype is not bool, an integer or a float of at most 64 bits");
  NpyArray array{{descr[2][0], llvm::hexDigitValue(descr[3][0])},
                 descr[1] == ">",
                 order[1] == "True",
                 {},
                 bytes.drop_front(offset)};
  SmallVector<StringRef> sizes;
  llvm::SplitString(shape[1], sizes, ", ");
  for (StringRef size : sizes)
    if (!llvm::to_integer(size, array.shape.emplace_back(), 10))
      return llvm::createStringError("its header is damaged");
  if (oracle::Wide{oracle::sizeOf(array.shape)} * array.dtype.bytes !=
      array.data.size())
    return llvm::createStringError(
        llvm::formatv("it has {0} bytes of data for the shape ({1}) of {2}",
                      array.data.size(), shape[1], array.dtype.str()));
  return array;
}

/// Whether the array holds the elements' own bits.
static bool holdsBitsOf(ElementType type, Dtype dtype) {
  Dtype own = dtypeFor(type);
  if (dtype.bytes != own.bytes || type.isBool())
    return false;
  // ml_dtypes saves its types as plain bytes, and f8E5M2 as f1. It has no
  // integer that fills a byte.
  if (dtype.kind == 'V' || dtype == Dtype{'f', 1})
    return type.isFloat() ? own.kind == 'u'
                          : dtype.kind == 'V' && type.width < 8;
  if (type.isFloat())
    return dtype == own;
  return dtype.kind == 'u' && type.kind == ElementType::Kind::Signless &&
         type.width == 8 * own.bytes;
}

/// Nothing if `type` lacks the value.
static std::optional<Element> convertElement(uint64_t bits, Dtype dtype,
                                             ElementType type) {
  if (const FloatFormat *format = dtype.format()) {
    double value = format->decode(bits);
    std::optional<uint64_t> encoded = type.format->encode(value);
    if (!encoded || (type.format->decode(*encoded) != value &&
                     !(std::isnan(value) && type.format->isNan(*encoded))))
      return std::nullopt;
    return Element{*encoded};
  }
  oracle::Wide value = bits;
  if (dtype.kind == 'i')
    value = llvm::SignExtend64(bits, 8 * dtype.bytes);
  if (value < type.minInteger() || value > type.maxInteger())
    return std::nullopt;
  return type.fromInteger(value);
}

static int64_t positionInFile(const NpyArray &array, int64_t index) {
  if (!array.isColumnMajor)
    return index;
  int64_t position = 0;
  for (int64_t size : llvm::reverse(array.shape)) {
    position = position * size + index % size;
    index /= size;
  }
  return position;
}

llvm::Expected<Tensor> decodeNpy(StringRef bytes, ElementType type,
                                 int64_t mostElements) {
  llvm::Expected<NpyArray> array = parseNpy(bytes);
  if (!array)
    return array.takeError();
  if (oracle::sizeOf(array->shape) > mostElements)
    return llvm::createStringError("over the limit max-elements=" +
                                   Twine(mostElements));
  Dtype dtype = array->dtype;
  bool isBits = holdsBitsOf(type, dtype);
  if (!isBits && (type.isFloat() ? !dtype.format()
                                 : !StringRef("biu").contains(dtype.kind)))
    return llvm::createStringError(
        llvm::formatv("its dtype is {0}, and {1} takes {2}", dtype.str(),
                      type.str(), dtypeFor(type).str()));

  llvm::DataExtractor data(array->data, !array->isBigEndian, /*AddressSize=*/8);
  Tensor tensor = Tensor::dense(type, array->shape);
  for (auto [index, element] : llvm::enumerate(tensor.mutableElements())) {
    uint64_t offset = positionInFile(*array, index) * dtype.bytes;
    uint64_t bits = data.getUnsigned(&offset, dtype.bytes);
    std::optional<Element> value;
    if (!isBits)
      value = convertElement(bits, dtype, type);
    else if (llvm::isUIntN(type.width, bits))
      value = Element{bits};
    if (!value)
      return llvm::createStringError(
          llvm::formatv("its element {0} is not exactly a value of {1}; "
                        "convert the array from {2} first",
                        index, type.str(), dtype.str()));
    element = *value;
  }
  return tensor;
}

std::string encodeNpy(const Tensor &tensor) {
  constexpr size_t alignment = 64, prefixBytes = 10;
  ElementType type = tensor.type();
  Dtype dtype = dtypeFor(type);
  std::string header = llvm::formatv(
      "{{'descr': '{0}{1}', 'fortran_order': False, 'shape': ({2}{3}), }",
      dtype.bytes == 1 ? '|' : '<', dtype.str(),
      llvm::make_range(tensor.shape().begin(), tensor.shape().end()),
      tensor.rank() == 1 ? "," : "");
  header.resize(llvm::alignTo(prefixBytes + header.size() + 1, alignment) -
                    prefixBytes,
                ' ');
  header.back() = '\n';

  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  stream << npyMagic;
  for (size_t versionThenLength : {size_t{1}, header.size()})
    llvm::support::endian::write<uint16_t>(stream, versionThenLength,
                                           llvm::endianness::little);
  stream << header;
  for (int64_t index = 0; index < tensor.size(); ++index) {
    auto bits = static_cast<uint64_t>(
        type.isFloat() ? tensor[index].bits : type.toInteger(tensor[index]));
    for (unsigned byte = 0; byte < dtype.bytes; ++byte)
      bytes.push_back(static_cast<char>(bits >> 8 * byte));
  }
  return bytes;
}

} // namespace foldcheck::harness
