// Sums of products, in the specification's order, and their freedom.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_DOTPRODUCT_H
#define FOLDCHECK_ORACLE_OPS_TOSA_DOTPRODUCT_H

#include "../../Semantics.h"

namespace foldcheck::oracle {

/// What a rounded or checked step counts against the limit on work, where a
/// multiply-add on machine numbers counts one.
inline constexpr int64_t checkedStepCost = 32;

/// Float arithmetic that rounds every step to one type.
class Steps {
public:
  Steps(Evaluation &evaluation, ElementType type)
      : evaluation(evaluation), type(type) {}

  double round(double value) const {
    return type.toDouble(evaluation.round(value, type));
  }
  double integer(Wide value) const;
  double add(double a, double b) const;
  double multiply(double a, double b) const;
  double divide(double a, double b) const;

private:
  Evaluation &evaluation;
  ElementType type;
};

/// Positions in the op's first two operands.
struct Pair {
  int64_t left = 0;
  int64_t right = 0;
};

/// Dot products over an op's first two operands, less their zero points.
class DotProducts {
public:
  /// No sum has more than `terms` terms. Stops on meaningless types.
  DotProducts(Evaluation &evaluation, ElementType accumulator, Wide leftZero,
              Wide rightZero, int64_t terms);

  /// From each of `starts`, moved by `offset`, takes `length` products. The
  /// left position steps by one. The sum is in the accumulator's type.
  Element sum(llvm::ArrayRef<Pair> starts, Pair offset, int64_t length,
              int64_t rightStride = 1) const;

  int64_t costOfTerm() const {
    return leftIntegers.empty() && leftSingles.empty() ? checkedStepCost : 1;
  }

private:
  void prepareIntegers(int64_t terms);
  void prepareSingles();

  Evaluation &evaluation;
  const Tensor &left, &right;
  ElementType accumulator;
  Wide leftZero, rightZero;
  /// The operands as machine numbers, where those give the same sums.
  std::vector<int32_t> leftIntegers, rightIntegers;
  std::vector<float> leftSingles, rightSingles;
};

/// What TOSA's dot-product bound needs to know of an op.
struct DotProductForm {
  int64_t terms;
  /// The leading operands that are inputs, and those that are inputs, weights
  /// or a bias.
  unsigned inputs = 1;
  unsigned data = 1;
  bool hasBias = false;
  /// Otherwise every input counts as the largest.
  bool isBoundLocal = true;
  /// Whether a zero weight may stand for a tiny one. An infinite input then
  /// gives infinity or NaN, and only a NaN input demands NaN.
  bool hasInexactZeros = false;
  /// By default acc_type, or else the result's.
  const FloatFormat *accumulator = nullptr;
  /// The sum over magnitudes, if the op's own meaning does not give it.
  Meaning magnitudes;
};

FreedomRuleOf dotProductFreedom(DotProductForm (*formOf)(const Question &));

/// The largest |element|, or NaN if any is NaN.
double largestMagnitudeOf(const Tensor &tensor);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_DOTPRODUCT_H
