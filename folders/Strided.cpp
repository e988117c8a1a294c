#include "Strided.h"

#include "Constant.h"

#include <cstring>

using namespace mlir;

namespace foldcheck::folders {

bool isInside(ArrayRef<int64_t> corner, ArrayRef<int64_t> box,
              ArrayRef<int64_t> shape) {
  bool inside = corner.size() == shape.size() && box.size() == shape.size();
  for (auto [start, size, limit] : llvm::zip(corner, box, shape))
    inside &= start >= 0 && size > 0 && Int128(start) + size <= limit;
  return inside;
}

void copyRun(char *to, int64_t toStride, const char *from, int64_t fromStride,
             int64_t count, int64_t bytes) {
  if (toStride == 1 && fromStride == 1) {
    std::memcpy(to, from, count * bytes);
    return;
  }
  // Inlined with a constant size, each memcpy is one move.
  auto copy = [&](int64_t size) {
    for (int64_t i = 0; i < count; ++i)
      std::memcpy(to + i * toStride * size, from + i * fromStride * size, size);
  };
  switch (bytes) {
  case 1:
    return copy(1);
  case 2:
    return copy(2);
  case 4:
    return copy(4);
  case 8:
    return copy(8);
  default:
    return copy(bytes);
  }
}

namespace {
struct BoxAxis {
  int64_t size, toStride, fromStride;
};
} // namespace

static void copyAxes(char *to, const char *from, ArrayRef<BoxAxis> axes,
                     int64_t bytes) {
  auto [size, toStride, fromStride] = axes.front();
  if (axes.size() == 1)
    return copyRun(to, toStride, from, fromStride, size, bytes);
  for (int64_t i = 0; i < size; ++i)
    copyAxes(to + i * toStride * bytes, from + i * fromStride * bytes,
             axes.drop_front(), bytes);
}

static constexpr int64_t tileBytes = 32768;

/// Reads a tile in the source's order, then writes it in the destination's.
/// Going directly, rows a power of two apart would evict each other.
LLVM_ATTRIBUTE_NOINLINE static void
copyTile(char *to, const char *from, ArrayRef<BoxAxis> axes, int64_t bytes) {
  char tile[tileBytes];
  SmallVector<BoxAxis> reads(axes), writes(axes);
  llvm::sort(reads, [](const BoxAxis &a, const BoxAxis &b) {
    return a.fromStride > b.fromStride;
  });
  int64_t stride = 1;
  for (BoxAxis &read : llvm::reverse(reads)) {
    for (BoxAxis &write : writes)
      if (write.toStride == read.toStride)
        write.fromStride = stride;
    read.toStride = stride;
    stride *= read.size;
  }
  copyAxes(tile, from, reads, bytes);
  copyAxes(to, tile, writes, bytes);
}

/// Halves the longest axis until a tile fits in the cache.
static void copyTiles(char *to, const char *from, MutableArrayRef<BoxAxis> axes,
                      int64_t count, int64_t bytes) {
  if (count * bytes <= tileBytes)
    return copyTile(to, from, axes, bytes);
  BoxAxis &axis = *llvm::max_element(
      axes, [](const BoxAxis &a, const BoxAxis &b) { return a.size < b.size; });
  int64_t size = axis.size, half = size / 2;
  axis.size = half;
  copyTiles(to, from, axes, count / size * half, bytes);
  axis.size = size - half;
  copyTiles(to + half * axis.toStride * bytes,
            from + half * axis.fromStride * bytes, axes,
            count / size * (size - half), bytes);
  axis.size = size;
}

void copyBox(char *to, ArrayRef<int64_t> toStrides, const char *from,
             ArrayRef<int64_t> fromStrides, ArrayRef<int64_t> shape,
             int64_t bytes) {
  SmallVector<BoxAxis> axes;
  for (auto [size, toStride, fromStride] :
       llvm::zip_equal(shape, toStrides, fromStrides))
    if (size != 1)
      axes.push_back({size, toStride, fromStride});
  if (axes.empty())
    return copyRun(to, 1, from, 1, 1, bytes);
  if (std::abs(axes.back().fromStride) <= 1)
    return copyAxes(to, from, axes, bytes);
  copyTiles(to, from, axes, *countElements(shape), bytes);
}

} // namespace foldcheck::folders
