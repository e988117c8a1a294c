#include "Window.h"

using namespace mlir;

namespace foldcheck::folders {

std::optional<int64_t> WindowAxis::outputSize() const {
  int64_t leastPad = isTransposed ? 1 - kernel : 0;
  if (kernel < 1 || stride < 1 || dilation < 1 ||
      std::min(padBefore, padAfter) < leastPad)
    return std::nullopt;
  Int128 padding = Int128(padBefore) + padAfter;
  Int128 size = Int128(input - 1) * stride + padding + kernel;
  if (!isTransposed) {
    Int128 travel = input - 1 + padding - Int128(kernel - 1) * dilation;
    size = travel % stride == 0 ? travel / stride + 1 : 0;
  }
  // The second limit keeps source() from overflowing.
  Int128 limit = std::numeric_limits<int64_t>::max();
  if (size < 1 || size > limit || input + padding > limit)
    return std::nullopt;
  return int64_t(size);
}

std::optional<int64_t> WindowAxis::source(int64_t output, int64_t tap) const {
  int64_t position = output - padBefore - tap;
  if (isTransposed)
    position = position % stride == 0 ? position / stride : -1;
  else
    position = output * stride - padBefore + tap * dilation;
  return position >= 0 && position < input ? std::optional(position)
                                           : std::nullopt;
}

FailureOr<Window> Window::of(const Fold &fold, ArrayRef<int64_t> kernel,
                             ArrayRef<int64_t> pad, ArrayRef<int64_t> stride,
                             ArrayRef<int64_t> dilation, bool isTransposed) {
  const Shape &input = fold.inputs[0].shape;
  Window window;
  window.kernelShape.assign(kernel);
  window.outputShape = {input[0]};
  for (size_t i = 0; i < kernel.size(); ++i) {
    window.axes.push_back({input[i + 1], kernel[i], pad[2 * i], pad[2 * i + 1],
                           stride[i], dilation[i], isTransposed});
    std::optional<int64_t> size = window.axes.back().outputSize();
    if (!size)
      return fold.decline(why::shapes);
    window.outputShape.push_back(*size);
  }
  return window;
}

FailureOr<Constant> Window::allocate(const Fold &fold, int64_t channels,
                                     int64_t stepsPerTap, bool isSplat) const {
  Shape shape = outputShape, work = {stepsPerTap};
  shape.push_back(channels);
  work.append(kernelShape);
  if (!isSplat)
    work.append(shape);
  if (failed(fold.afford(work)))
    return failure();
  return fold.allocate(shape, isSplat);
}

bool Window::isUnpadded() const {
  return llvm::none_of(axes, [](const WindowAxis &axis) {
    return axis.isTransposed || axis.padBefore != 0 || axis.padAfter != 0;
  });
}

ArrayRef<Tap> Window::taps(ArrayRef<int64_t> index) {
  if (index.back() != 0)
    return currentTaps;
  currentTaps.clear();
  Shape position(axes.size());
  int64_t ordinal = 0;
  do {
    std::optional<int64_t> pixel = index[0];
    for (size_t i = 0; pixel && i < axes.size(); ++i) {
      std::optional<int64_t> source = axes[i].source(index[i + 1], position[i]);
      pixel = source ? *pixel * axes[i].input + *source : source;
    }
    if (pixel)
      currentTaps.push_back({ordinal, *pixel});
    ++ordinal;
  } while (advance(position, kernelShape));
  return currentTaps;
}

} // namespace foldcheck::folders
