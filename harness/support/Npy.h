// NumPy's .npy files. A type that NumPy lacks travels in an integer array: a
// float as its bits, and an integer of an odd width as its value.

#ifndef FOLDCHECK_HARNESS_NPY_H
#define FOLDCHECK_HARNESS_NPY_H

#include <foldcheck/oracle/Tensor.h>

#include "llvm/Support/Error.h"

namespace foldcheck::harness {

/// Reads the array as elements of `type`. It may have another dtype if every
/// value converts exactly.
llvm::Expected<oracle::Tensor> decodeNpy(llvm::StringRef bytes,
                                         oracle::ElementType type,
                                         int64_t mostElements);

/// Little-endian and in row-major order. Writes each element's bits, whatever
/// its state.
std::string encodeNpy(const oracle::Tensor &tensor);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_NPY_H
