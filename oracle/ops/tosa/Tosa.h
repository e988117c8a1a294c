// What TOSA's families share.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_TOSA_H
#define FOLDCHECK_ORACLE_OPS_TOSA_TOSA_H

#include "../../Evaluation.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <cmath>

namespace foldcheck::oracle {

// Rows that many type tables have.
inline constexpr llvm::StringLiteral tosaFloats = "f16 | bf16 | f32";
inline constexpr llvm::StringLiteral tosaIntegers = "i8 | i16 | i32";
inline constexpr llvm::StringLiteral tosaI32AndFloats =
    "i32 | f16 | bf16 | f32";

/// The value of a zero-point operand. Only 8-bit integers may have one.
inline Wide zeroPoint(Evaluation &e, unsigned index) {
  const Tensor &operand = e.operands[index];
  ElementType type = operand.type();
  if (!e.require(operand.size() == 1, "a zero point is not one element") ||
      !e.decides(operand[0], "a zero point"))
    return 0;
  Wide value = type.isFloat() ? type.toDouble(operand[0]) != 0
                              : type.toInteger(operand[0]);
  e.require(value == 0 || (!type.isFloat() && type.width == 8),
            "a zero point is not zero, and its type is not i8");
  return value;
}

/// Whether the op's nan_mode skips NaNs.
template <typename Op>
bool ignoresNan(mlir::Operation *op) {
  return llvm::cast<Op>(op).getNanMode() ==
         mlir::tosa::NanPropagationMode::IGNORE;
}

/// Of equal operands, such as two zeros, it gives the first.
inline double tosaMax(double a, double b, bool ignoreNan) {
  if (std::isnan(a) || std::isnan(b))
    return !ignoreNan ? NAN : std::isnan(a) ? b : a;
  return a >= b ? a : b;
}

/// Of equal operands it gives the second.
inline double tosaMin(double a, double b, bool ignoreNan) {
  return -tosaMax(-b, -a, ignoreNan);
}

/// The low 64 bits of a product, which are all that a wrapping one needs.
inline Wide wrappingProduct(Wide a, Wide b) {
  uint64_t product = static_cast<uint64_t>(a) * static_cast<uint64_t>(b);
  return product;
}

/// Divides by 2^shift, with ties going up.
inline Wide roundingShift(Wide value, Wide shift) {
  return shift == 0 ? value : (value + (Wide{1} << (shift - 1))) >> shift;
}

enum class Scaling { Single16, Single32, Double32 };

/// The specification's apply_scale_16 and apply_scale_32.
Wide applyScale(Evaluation &e, Wide value, Wide multiplier, Wide shift,
                Scaling scaling);

/// The op's acc_type, which the verifier keeps to a few plain types.
inline ElementType accumulatorOf(Evaluation &e) {
  return e.widened(*ElementType::of(
      e.op->getAttrOfType<mlir::TypeAttr>("acc_type").getValue()));
}

inline bool hasLocalBound(mlir::Operation *op) {
  auto flag = op->getAttrOfType<mlir::BoolAttr>("local_bound");
  return flag && flag.getValue();
}

/// An integer type that arithmetic has a meaning on.
inline bool isArithmeticInteger(ElementType type) {
  return !type.isFloat() && type.width > 1;
}

/// The number of ulps that TOSA's bounds for exp, tanh and pow start from.
inline double baseError(const FloatFormat &format) {
  return format.fractionBits >= FloatFormat::f32().fractionBits ? 3 : 1;
}

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_TOSA_H
