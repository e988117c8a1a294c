// Which elements a convolution multiplies, for its meaning and its formula.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_CONVOLUTION_H
#define FOLDCHECK_ORACLE_OPS_TOSA_CONVOLUTION_H

#include "DotProduct.h"
#include "Window.h"

namespace foldcheck::oracle {

/// Weights are [KH, KW, C, M] if so, and otherwise [OC, kernel..., IC].
bool isDepthwise(mlir::Operation *op);
int64_t outputChannels(mlir::Operation *op, const Tensor &weight);
llvm::SmallVector<Window, 3> windowsOf(Evaluation &e,
                                       llvm::ArrayRef<int64_t> kernel);

/// Where the channels start in the input and the weights, for each kernel
/// position that is not over padding. `output` is the batch and the position.
void findTaps(llvm::ArrayRef<Window> windows, llvm::ArrayRef<int64_t> kernel,
              llvm::ArrayRef<int64_t> output, Pair channels,
              llvm::SmallVectorImpl<Pair> &taps);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_CONVOLUTION_H
