// Lanes and broadcasting, written once. An op gives the rule for one element.

#ifndef FOLDCHECK_ORACLE_ELEMENTWISE_H
#define FOLDCHECK_ORACLE_ELEMENTWISE_H

#include "Semantics.h"

#include <array>

namespace foldcheck::oracle {

/// One element of each input, and the ways to make a result element.
struct Lane {
  /// The most inputs that need no allocation. There may be more.
  static constexpr unsigned maxInputs = 4;

  Evaluation &evaluation;
  llvm::ArrayRef<Tensor> inputs;
  /// Which of the op's results is being computed, and its type.
  unsigned result;
  ElementType resultType;
  llvm::SmallVector<Element, maxInputs> elements =
      llvm::SmallVector<Element, maxInputs>(inputs.size());

  template <typename Op>
  Op op() const {
    return llvm::cast<Op>(evaluation.op);
  }
  Element operator[](unsigned input) const { return elements[input]; }
  ElementType type(unsigned input) const { return inputs[input].type(); }
  unsigned width() const { return type(0).width; }

  /// The value by the input's own signedness.
  Wide integer(unsigned input) const {
    return type(input).toInteger(elements[input]);
  }
  Wide asSigned(unsigned input) const {
    return llvm::SignExtend64(elements[input].bits, type(input).width);
  }
  Wide asUnsigned(unsigned input) const { return elements[input].bits; }
  double real(unsigned input) const {
    return type(input).toDouble(elements[input]);
  }

  Element boolean(bool value) const { return {value}; }
  /// Keeps the low bits.
  Element wrap(Wide value) const { return resultType.fromInteger(value); }
  /// Undefined unless the result type holds the value.
  Element fit(Wide value) const { return evaluation.fit(value, resultType); }
  Element saturate(Wide value) const;
  /// An input as it is, bits and state.
  Element move(unsigned input) const {
    return evaluation.carry(elements[input], type(input), resultType);
  }

  // Each of these rounds once, from the exact value.
  Element round(double value) const {
    return evaluation.round(value, resultType);
  }
  Element roundInteger(Wide value) const;
  Element sum(double a, double b) const;
  Element product(double a, double b) const;
  Element quotient(double a, double b) const;
};

/// What a rule can do besides giving a value. That decides what becomes of a
/// lane with poison, or with a computed NaN's open bits, which only a raw rule
/// ever sees.
enum class Domain {
  Total,     ///< Such a lane is poison or unknown.
  MayPoison, ///< Open bits are unsupported: they could decide poison.
  Partial,   ///< It can be undefined, and poison may be the value that is.
  Raw,
};

struct LaneOptions {
  Domain domain = Domain::Total;
  /// Inputs have equal ranks, and a size of 1 stretches. Otherwise their shapes
  /// are equal, but for scalars.
  bool broadcasts = false;
};

/// Produces each result of the op. Splats stay splats. The fastmath flags nnan
/// and ninf take effect here.
void mapLanes(Evaluation &evaluation, llvm::ArrayRef<Tensor> inputs,
              LaneOptions options, llvm::function_ref<Element(Lane &)> rule);

/// The same, but appends one tensor for each of `types` to `outputs`.
void mapLanesInto(Tensors &outputs, llvm::ArrayRef<ElementType> types,
                  Evaluation &evaluation, llvm::ArrayRef<Tensor> inputs,
                  LaneOptions options,
                  llvm::function_ref<Element(Lane &)> rule);

using LaneFunction = Element (*)(Lane &);

struct LaneRule {
  LaneFunction function = nullptr;
  Domain domain = Domain::Total;

  LaneRule() = default;
  LaneRule(std::convertible_to<LaneFunction> auto function,
           Domain domain = Domain::Total)
      : function(function), domain(domain) {}
};

inline LaneRule mayPoison(LaneFunction rule) {
  return {rule, Domain::MayPoison};
}
inline LaneRule partial(LaneFunction rule) { return {rule, Domain::Partial}; }
inline LaneRule raw(LaneFunction rule) { return {rule, Domain::Raw}; }

/// The rule for each kind of operand. All operands have one element type, and
/// a kind without a rule is unsupported.
struct LaneRules {
  LaneRule boolean;
  LaneRule integer;
  LaneRule real;
  /// Whether the results may have another element type.
  bool converts = false;
};

/// An op in the manner of TOSA, where i1 is no integer.
Meaning broadcasting(LaneRules rules);
/// An op in the manner of arith: equal shapes, and i1 is an integer.
Meaning lanewise(LaneRules rules);

/// An op on complex floats of equal shapes. Each complex operand is two inputs
/// of the lane and each complex result two results, the real part first.
Meaning complexLanewise(LaneRule rule);

/// Input 1 if input 0 is true, and otherwise input 2. A raw rule.
Element selectLane(Lane &x);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_ELEMENTWISE_H
