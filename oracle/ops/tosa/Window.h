// How a kernel slides over the spatial axes of a convolution or a pooling.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_WINDOW_H
#define FOLDCHECK_ORACLE_OPS_TOSA_WINDOW_H

#include "../../Evaluation.h"

namespace foldcheck::oracle {

/// Sizes beyond this are over every limit, and sums of two of them still fit.
inline constexpr Wide longestAxis = INT64_MAX / 2;

/// One spatial axis.
struct Window {
  int64_t input;
  int64_t kernel;
  int64_t stride;
  int64_t padBefore;
  int64_t padAfter;
  int64_t dilation = 1;
  /// The stride then spreads the input, and the padding is the output's.
  bool isTransposed = false;

  /// Checks the specification's conditions. Meaningless once stopped.
  int64_t outputSize(Evaluation &e) const {
    if (!e.require(kernel >= 1 && stride >= 1 && dilation >= 1,
                   "a kernel size, stride or dilation is below 1"))
      return 1;
    Wide padding = Wide{padBefore} + padAfter;
    Wide extent =
        (isTransposed ? Wide{input - 1} * stride + kernel : input) + padding;
    if (extent > longestAxis)
      e.canStore(INT64_MAX);
    Wide size = extent;
    if (isTransposed) {
      e.require(padBefore > -kernel && padAfter > -kernel,
                "the padding removes a whole kernel");
    } else {
      Wide slack = extent - 1 - Wide{kernel - 1} * dilation;
      e.require(padBefore >= 0 && padAfter >= 0, "the padding is negative");
      e.require(slack % stride == 0, "the stride does not divide the input");
      size = slack / stride + 1;
    }
    e.require(size >= 1, "the output is empty");
    return static_cast<int64_t>(size);
  }

  /// The input position under a kernel position, or -1 in the padding.
  int64_t source(int64_t output, int64_t tap) const {
    int64_t position = isTransposed
                           ? output - padBefore - tap
                           : output * stride - padBefore + tap * dilation;
    if (position < 0 || (isTransposed && position % stride != 0))
      return -1;
    position /= isTransposed ? stride : 1;
    return position < input ? position : -1;
  }
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_WINDOW_H
