// The kinds of freedom that ops share.

#ifndef FOLDCHECK_ORACLE_FREEDOMRULES_H
#define FOLDCHECK_ORACLE_FREEDOMRULES_H

#include "Semantics.h"

namespace foldcheck::oracle {

/// The op's reference results, with no limits.
Outcome<Tensors> referenceFor(mlir::Operation *op,
                              llvm::ArrayRef<Tensor> operands);
/// Its results in f64, by its own meaning or by another.
Outcome<Tensors> wideResultsFor(mlir::Operation *op,
                                llvm::ArrayRef<Tensor> operands,
                                const Meaning &meaning = nullptr);

/// The declared format of the first result, which must be a float.
const FloatFormat &resultFormatOf(mlir::Operation *op);

/// Exact when the op has no float operand or result.
FreedomRuleOf forFloats(FreedomRule freedom);

/// Whether TOSA lets the format's subnormals be flushed to zero.
bool mayFlush(const FloatFormat &format);

/// What `checkFor` allows on the operands, or on the operands with every
/// subnormal flushed.
FreedomCheck orWithFlushedOperands(
    const Question &question,
    llvm::function_ref<FreedomCheck(const Question &)> checkFor);

/// What `others` allows, or NaN where an operand is a signalling NaN. IEEE
/// 754 asks for that even of the elementwise ops that ignore a quiet one.
FreedomCheck orNanOfSignallingOperand(const Question &question,
                                      FreedomCheck others);

/// Exact, but subnormals may be flushed and a NaN may be any NaN.
FreedomRuleOf exactOrFlushed();
/// The same, and a zero may have either sign.
FreedomRuleOf exactButForZeros();

/// What an error bound is computed from.
struct BoundInputs {
  const FloatFormat &format;
  double result; ///< In f64.
  double x = 0;  ///< The first two operands of an elementwise op.
  double y = 0;

  /// The spacing of floats at 1.
  double epsilon() const;
  /// |value|, raised to the smallest normal.
  double normal(double value) const;
  /// The spacing at the result, or zero if that is zero or infinite.
  double ulp() const;
};

/// TOSA's tosa_reference_check_fp_bnd, but a flushed result keeps its sign.
std::optional<Freedom> checkBound(const FloatFormat &format, Element candidate,
                                  double result, double bound, Freedom freedom);

/// What the specification's table says about zero and infinite operands.
enum class SpecialValues { None, Fixed, FixedButForSign };

/// An elementwise op's bound on the distance from its result in f64.
FreedomRuleOf withinBound(std::string rule,
                          std::function<double(const BoundInputs &)> bound,
                          SpecialValues specialValues = SpecialValues::None);
FreedomRuleOf withinUlps(double ulps,
                         SpecialValues specialValues = SpecialValues::None);

/// A bound for an op of several steps. It is given the result in f64 only.
FreedomCheck allowWithin(const Question &question, Freedom freedom,
                         std::function<double(const BoundInputs &)> bound);

/// Whether an error lies within a stated tolerance and `steps` floats, both
/// measured at the result's `size`. Formulas cancel near zero, so a size below
/// 1 counts as 1.
bool isWithinStatedTolerance(const FreedomOptions &options,
                             const FloatFormat &format, double error,
                             double size, double steps);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_FREEDOMRULES_H
