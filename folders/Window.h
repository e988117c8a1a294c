// The geometry of a kernel that slides over an image, and the loop over the
// results, for convolutions, pooling and resize.

#ifndef FOLDCHECK_FOLDERS_WINDOW_H
#define FOLDCHECK_FOLDERS_WINDOW_H

#include "Arithmetic.h"
#include "Strided.h"

namespace foldcheck::folders {

/// One spatial axis.
struct WindowAxis {
  int64_t input, kernel, padBefore, padAfter, stride, dilation;
  bool isTransposed;

  /// Fails if the parameters are an error.
  std::optional<int64_t> outputSize() const;

  /// Where a kernel position reads the input, unless it reads padding.
  std::optional<int64_t> source(int64_t output, int64_t tap) const;
};

/// A position in the kernel, and the pixel under it, both in row-major order.
/// Pixels count on from one batch to the next.
struct Tap {
  int64_t kernel, pixel;
};

class Window {
public:
  /// The first input is [N, spatial sizes..., C]. `pad` has two amounts an
  /// axis.
  static FailureOr<Window> of(const Fold &fold, llvm::ArrayRef<int64_t> kernel,
                              llvm::ArrayRef<int64_t> pad,
                              llvm::ArrayRef<int64_t> stride,
                              llvm::ArrayRef<int64_t> dilation,
                              bool isTransposed = false);

  /// Makes room for a result of `channels`, if it is within the bound on work.
  FailureOr<Constant> allocate(const Fold &fold, int64_t channels,
                               int64_t stepsPerTap, bool isSplat) const;

  /// Whether every result reads the input at every position of the kernel.
  bool isUnpadded() const;

  /// The taps of the result at `index`, in order and without the padding. They
  /// are found again only at channel 0, so visit the results in order.
  llvm::ArrayRef<Tap> taps(llvm::ArrayRef<int64_t> index);

private:
  llvm::SmallVector<WindowAxis, 3> axes;
  Shape kernelShape, outputShape;
  llvm::SmallVector<Tap> currentTaps;
};

/// Replaces the op by `element(steps, index)` at each index of `result`.
template <typename Steps, typename Element>
LogicalResult replaceWithEach(const Fold &fold, Constant &result, Steps steps,
                              Element element) {
  Shape index(result.rank());
  for (int64_t offset = 0, size = result.storedSize(); offset < size;
       ++offset, advance(index, result.shape)) {
    bool stored = result.set(offset, element(steps, index));
    if (!stored || !steps.ok)
      return fold.decline(Steps::whyNot);
  }
  return fold.replace(llvm::ArrayRef(result));
}

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_WINDOW_H
