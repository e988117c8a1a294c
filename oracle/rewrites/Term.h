// One lane of an op with fastmath flags, as a term of real arithmetic.

#ifndef FOLDCHECK_ORACLE_REWRITES_TERM_H
#define FOLDCHECK_ORACLE_REWRITES_TERM_H

#include "../Fastmath.h"
#include "../Rewrites.h"

#include <mpfr.h>

namespace foldcheck::oracle {

/// A number with room for the exact sum of any two doubles.
class Unrounded {
public:
  Unrounded(double value = 0);
  Unrounded(const Unrounded &other) : Unrounded() { *this = other; }
  Unrounded &operator=(const Unrounded &other);
  ~Unrounded() { mpfr_clear(number); }

  operator mpfr_ptr() { return number; }
  operator mpfr_srcptr() const { return number; }

  /// The double that rounds in `format` as this number does.
  double narrowed(const FloatFormat &format) const;

private:
  mpfr_t number;
};

/// What an op is to a rewrite.
enum class Algebra {
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  MultiplyAdd,
  Convert,
  Compare,
  Power,
  Function, ///< Any other whose result is not exact.
  Other,
};

Algebra algebraOf(mlir::Operation *op);
inline bool isFieldOperation(Algebra algebra) {
  return algebra <= Algebra::MultiplyAdd;
}
inline bool isInexactFunction(Algebra algebra) {
  return algebra == Algebra::Power || algebra == Algebra::Function;
}

using Fastmath = mlir::arith::FastMathFlags;

/// What the terms of one lane share.
struct TermLane {
  const ValueMap &values;
  int64_t index;
  /// Whether a term was joined to a producer that only happens to equal its
  /// operand. Other folds may or may not bring the two together.
  bool isGuess = false;
};

class Term {
public:
  /// Nothing unless every operand has a value that arithmetic can read.
  static std::optional<Term> of(mlir::Operation *op, TermLane &lane);

  bool has(Fastmath flag) const {
    return bitEnumContainsAny(fastmathOf(op), flag);
  }
  const FloatFormat &operandFormat() const;

  /// The term that computes an operand, if it carries `flag`. Negation is exact
  /// and moves freely, so it needs none.
  std::optional<Term> producer(unsigned operand, Fastmath flag) const;

  /// A field operation or a conversion, on other operands.
  Unrounded apply(llvm::ArrayRef<Unrounded> arguments) const;
  /// The op's own result for other operands, which need not fit their type.
  std::optional<Element> evaluate(llvm::ArrayRef<double> arguments,
                                  unsigned result = 0) const;
  /// The op's float result in f64.
  std::optional<double> evaluateWide(llvm::ArrayRef<double> arguments,
                                     unsigned result = 0) const;
  /// `value` as the op's result: rounded, and poison under nnan or ninf.
  std::optional<Element> resultFor(double value) const;

  mlir::Operation *op;
  Algebra algebra;
  llvm::SmallVector<double, 3> operands;
  ElementType type; ///< Of the result.

private:
  Term(mlir::Operation *op, TermLane &lane);
  Tensors tensorsFor(llvm::ArrayRef<double> arguments) const;

  TermLane *lane;
};

/// Arithmetic that rounds to a format, and gives NaN for what that cannot hold.
struct Rounded {
  const FloatFormat &format;

  double operator()(double value) const;
  double add(double a, double b) const;
  double multiply(double a, double b) const;
  double divide(double a, double b) const;
};

/// contract: the rounding between two ops is dropped.
void addContractions(const Term &term, unsigned result, Rewrites &rewrites);
/// reassoc: identities of real arithmetic.
void addReassociations(const Term &term, Rewrites &rewrites);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_REWRITES_TERM_H
