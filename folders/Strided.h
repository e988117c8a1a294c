// Moves elements between buffers without reading them. Strides count elements.

#ifndef FOLDCHECK_FOLDERS_STRIDED_H
#define FOLDCHECK_FOLDERS_STRIDED_H

#include "llvm/ADT/ArrayRef.h"

#include <cstdint>
#include <numeric>

namespace foldcheck::folders {

inline int64_t offsetOf(llvm::ArrayRef<int64_t> index,
                        llvm::ArrayRef<int64_t> strides) {
  return std::inner_product(index.begin(), index.end(), strides.begin(),
                            int64_t(0));
}

/// Steps to the next index in row-major order. False after the last.
inline bool advance(llvm::MutableArrayRef<int64_t> index,
                    llvm::ArrayRef<int64_t> shape) {
  for (size_t axis = index.size(); axis-- > 0; index[axis] = 0)
    if (++index[axis] < shape[axis])
      return true;
  return false;
}

/// Whether a box is not empty and lies within `shape`.
bool isInside(llvm::ArrayRef<int64_t> corner, llvm::ArrayRef<int64_t> box,
              llvm::ArrayRef<int64_t> shape);

/// Copies `count` elements of `bytes` bytes each.
void copyRun(char *to, int64_t toStride, const char *from, int64_t fromStride,
             int64_t count, int64_t bytes);

/// Copies a box of elements, in an order that suits the cache.
void copyBox(char *to, llvm::ArrayRef<int64_t> toStrides, const char *from,
             llvm::ArrayRef<int64_t> fromStrides, llvm::ArrayRef<int64_t> shape,
             int64_t bytes);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_STRIDED_H
