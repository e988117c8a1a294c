// What the meanings and the formulas of quant's casts read from a type.

#ifndef FOLDCHECK_ORACLE_OPS_QUANT_QUANTIZATION_H
#define FOLDCHECK_ORACLE_OPS_QUANT_QUANTIZATION_H

#include "../../Tensor.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

namespace foldcheck::oracle {

/// The parameters of a qcast or dcast for one element.
struct Quantization {
  /// Whether the type is uniform, and has an entry for each channel.
  static bool fits(mlir::Operation *op, llvm::ArrayRef<int64_t> shape) {
    auto isScaled = [&](mlir::Value side) {
      mlir::Type type = mlir::getElementTypeOrSelf(side);
      auto perAxis =
          llvm::dyn_cast<mlir::quant::UniformQuantizedPerAxisType>(type);
      return llvm::isa<mlir::quant::UniformQuantizedType>(type) ||
             (perAxis && perAxis.getQuantizedDimension() < std::ssize(shape) &&
              shape[perAxis.getQuantizedDimension()] ==
                  std::ssize(perAxis.getScales()));
    };
    return isScaled(op->getOperand(0)) || isScaled(op->getResult(0));
  }

  /// Nothing unless the type fits.
  static std::optional<Quantization>
  of(mlir::Operation *op, llvm::ArrayRef<int64_t> shape, int64_t index) {
    if (!fits(op, shape))
      return std::nullopt;
    mlir::Type stored = mlir::getElementTypeOrSelf(op->getOperand(0)),
               expressed = mlir::getElementTypeOrSelf(op->getResult(0));
    if (llvm::isa<mlir::FloatType>(stored))
      std::swap(stored, expressed);
    auto type = llvm::cast<mlir::quant::QuantizedType>(stored);
    Quantization found{*ElementType::of(expressed), type.getStorageTypeMin(),
                       type.getStorageTypeMax()};
    if (auto uniform =
            llvm::dyn_cast<mlir::quant::UniformQuantizedType>(type)) {
      found.scale = uniform.getScale();
      found.zeroPoint = uniform.getZeroPoint();
      return found;
    }
    auto perAxis = llvm::cast<mlir::quant::UniformQuantizedPerAxisType>(type);
    int64_t channel =
        coordinatesOf(shape, index)[perAxis.getQuantizedDimension()];
    found.scale = perAxis.getScales()[channel];
    found.zeroPoint = perAxis.getZeroPoints()[channel];
    return found;
  }

  /// How far four roundings in any direction can move a sum of the zero point
  /// and a number of that size.
  double slack(double size) const {
    return std::ldexp(std::abs(size) + std::abs(static_cast<double>(zeroPoint)),
                      2 - static_cast<int>(expressed.format->fractionBits));
  }

  ElementType expressed;
  int64_t least, most;
  double scale = 1;
  int64_t zeroPoint = 0;
};

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_QUANT_QUANTIZATION_H
