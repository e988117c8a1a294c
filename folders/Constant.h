// A constant's elements as a raw buffer, whatever attribute holds them.

#ifndef FOLDCHECK_FOLDERS_CONSTANT_H
#define FOLDCHECK_FOLDERS_CONSTANT_H

#include "Format.h"

#include "mlir/IR/BuiltinAttributes.h"

#include <algorithm>
#include <memory>

namespace foldcheck::folders {

using Shape = llvm::SmallVector<int64_t, 5>;

/// Loops convert this many elements to lanes at a time, to stay in the cache.
constexpr int64_t chunkSize = 256;

/// Fails if a size is negative or the count overflows.
std::optional<int64_t> countElements(llvm::ArrayRef<int64_t> shape);

/// The index of the element at `offset` in row-major order.
Shape indexAt(int64_t offset, llvm::ArrayRef<int64_t> shape);

/// Elements lie in row-major order, each in whole bytes. A splat stores one.
/// Copies share their elements.
class Constant {
public:
  /// Views a scalar, dense or resource attribute, if its data is all there.
  static std::optional<Constant> view(mlir::Attribute attribute);

  /// The elements start undefined. countElements(shape) must succeed.
  Constant(Format format, llvm::ArrayRef<int64_t> shape, bool isSplat);

  /// `type` is a scalar or static shaped type of this format and shape.
  mlir::TypedAttr toAttribute(mlir::Type type) const;

  bool isSplat() const { return splat; }
  int64_t rank() const { return int64_t(shape.size()); }
  int64_t size() const { return *countElements(shape); }
  int64_t storedSize() const { return splat ? 1 : size(); }

  /// In elements. They are zero for a splat, and along an axis of size one.
  Shape strides() const;

  const char *data(int64_t index = 0) const {
    if (!elements)
      unpackBits();
    return elements + (splat ? 0 : index * format.bytes());
  }
  char *mutableData(int64_t index = 0) {
    return owned.get() + index * format.bytes();
  }

  template <typename Lane>
  void load(int64_t first, int64_t count, Lane *lanes) const {
    format.load(data(first), splat ? 1 : count, lanes);
    if (splat)
      std::fill_n(lanes + 1, count - 1, lanes[0]);
  }

  template <typename Lane>
  Lane at(int64_t index) const {
    Lane lane;
    format.load(data(index), 1, &lane);
    return lane;
  }

  template <typename Lane>
  bool set(int64_t index, Lane lane) {
    return format.store(&lane, 1, mutableData(index));
  }

  /// Every element of a short list of integers, such as a shape.
  Shape integers() const;

  bool isSameSplat(const Constant &other) const {
    return splat && other.splat && at<Bits>(0) == other.at<Bits>(0);
  }

  Format format;
  Shape shape;

private:
  Constant() = default;
  void unpackBits() const;

  bool splat = false;
  /// Dense attributes pack i1. Most views are never read, so they unpack late.
  const char *packedBits = nullptr;
  mutable const char *elements = nullptr;
  mutable std::shared_ptr<char[]> owned;
};

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_CONSTANT_H
