// Every op's formula, by name, and the families that they come in.

#ifndef FOLDCHECK_ORACLE_SMT_FORMULAS_H
#define FOLDCHECK_ORACLE_SMT_FORMULAS_H

#include "../Elementwise.h"
#include "Encoder.h"
#include "Real.h"

#include "llvm/ADT/StringMap.h"

namespace foldcheck::oracle::smt {

inline constexpr const char *openBitsReason =
    "a value may depend on the bits of a computed NaN";

struct Formula {
  enum class Kind {
    Lanewise,
    MixesLanes,
    Control, ///< It runs regions or blocks, or hands values on to them.
  };

  Kind kind;
  std::function<void(Encoding &)> encode;
  /// Whether it knows that a complex value has an axis of parts.
  bool takesComplex = false;
};

class Formulas {
public:
  static const Formulas &instance();

  void add(llvm::StringRef name, Formula formula);
  /// Null too if a user has replaced the op's meaning.
  const Formula *find(llvm::StringRef name) const;
  std::vector<llvm::StringRef> names() const;

private:
  Formulas();
  llvm::StringMap<Formula> entries;
};

#define FOLDCHECK_DIALECT(Name)
#define FOLDCHECK_FORMULAS(Name) void add##Name##Formulas(Formulas &formulas);
#include "../Dialects.def"

/// The elements that make one result element. It mirrors oracle::Lane.
struct Lane {
  Encoding &encoding;
  unsigned result;
  ElementType resultType;
  std::vector<SymbolicElement> elements;
  std::vector<ElementType> types;
  /// Whether the rule decides the lane, and not an input's poison.
  Bool applies = truth(true);

  template <typename Op>
  Op op() const {
    return llvm::cast<Op>(encoding.op);
  }
  void add(const SymbolicTensor &tensor, llvm::ArrayRef<int64_t> shape,
           int64_t index);
  const SymbolicElement &operator[](unsigned input) const {
    return elements[input];
  }
  unsigned width() const { return types[0].width; }
  Bits bits(unsigned input) const { return elements[input].bits; }
  Integer integer(unsigned input) const {
    return Integer::of(bits(input), types[input]);
  }
  Integer asSigned(unsigned input) const {
    return Integer::ofSigned(bits(input));
  }
  Integer asUnsigned(unsigned input) const {
    return Integer::ofUnsigned(bits(input));
  }
  Real real(unsigned input) const {
    return Real::of(bits(input), *types[input].format);
  }
  const FloatFormat &format() const { return *resultType.format; }

  /// Undefined unless it holds.
  void require(const Bool &holds) const;
  /// Marks a gap.
  void exclude(const Bool &isMet, std::string reason) const;
  /// Undefined unless the type holds the value.
  Integer fitted(const Integer &value, ElementType type) const;
  /// The value after a step that rounds to `format`.
  Real rounded(const Real &value, const FloatFormat &format) const;

  SymbolicElement boolean(const Bool &value) const { return {bitOf(value)}; }
  SymbolicElement wrap(const Integer &value) const {
    return {value.low(resultType.width)};
  }
  SymbolicElement fit(const Integer &value) const {
    return wrap(fitted(value, resultType));
  }
  SymbolicElement saturate(const Integer &value) const;
  SymbolicElement round(const Real &value,
                        Rounding rounding = Rounding::NearestEven) const;
  /// Input 0 with its sign bit set as given, and all else kept.
  SymbolicElement withSignBit(const Bool &negative) const;
  /// Some value that depends only on `name` and on the inputs.
  SymbolicElement uninterpreted(llvm::StringRef name) const;
};

SymbolicElement poisonIf(const Bool &condition, SymbolicElement element);

using Rule = std::function<SymbolicElement(Lane &)>;

/// Applies the rule, and what poison and fastmath flags make of it.
SymbolicElement decide(Lane &lane, Domain domain, const Rule &rule);

/// Produces each result of the op, lane by lane. Sizes of 1 stretch.
void mapLanes(Encoding &encoding, llvm::ArrayRef<SymbolicTensor> inputs,
              Domain domain, const Rule &rule);

/// One step of an op that takes several, on elements of one type.
SymbolicElement applyRule(Encoding &encoding, ElementType type,
                          std::vector<SymbolicElement> inputs, const Rule &rule,
                          Domain domain = Domain::Total);

/// An op with a rule for the lanes of all its operands.
Formula lanes(Rule rule, Domain domain = Domain::Total);
/// The same, with one rule for integers and one for floats.
Formula lanes(Rule integer, Domain integerDomain, Rule real);

/// An op that only moves the elements of those operands; of all, if none is
/// named. Its meaning tells where each goes.
Formula moves(std::vector<unsigned> operands = {});

// Rules and formulas that several dialects share.

Formula identity();
/// The bits of the operand as the elements of the result, the lowest first.
Formula regroupsBits();
/// An op that reads only the shape of its first operand.
Formula readsShape();
/// An inexact function.
Formula uninterpreted();
/// The same, but for an exponent of one.
SymbolicElement inexactPower(Lane &x);
/// A terminator that gives its operands to the op around it.
Formula handsOn();
/// Any operands after the condition are the region's arguments.
Formula choosesRegion();
Formula selection();

template <typename Operator>
Formula bitwise() {
  return lanes([](Lane &x) {
    return SymbolicElement{Operator()(x.bits(0), x.bits(1))};
  });
}

inline SymbolicElement signExtension(Lane &x) { return x.wrap(x.asSigned(0)); }
inline SymbolicElement zeroExtension(Lane &x) {
  return x.wrap(x.asUnsigned(0));
}
inline SymbolicElement realSum(Lane &x) {
  return x.round(sum(x.real(0), x.real(1), x.format()));
}
inline SymbolicElement realDifference(Lane &x) {
  return x.round(sum(x.real(0), -x.real(1), x.format()));
}
inline SymbolicElement realProduct(Lane &x) {
  return x.round(product(x.real(0), x.real(1)));
}
inline SymbolicElement realNegation(Lane &x) {
  return x.withSignBit(!x.real(0).isNegative);
}
/// The other operand, if one is NaN.
template <Real (*select)(const Real &, const Real &)>
SymbolicElement skippingNan(Lane &x) {
  Real a = x.real(0), b = x.real(1);
  return x.round(choose(a.isNan, b, choose(b.isNan, a, select(a, b))));
}
template <Rounding rounding>
SymbolicElement wholeNumber(Lane &x) {
  return x.round(x.real(0).whole(rounding));
}

using Division = SymbolicElement (*)(Lane &, const Integer &dividend,
                                     const Integer &divisor);
/// As oracle::division.
Formula division(bool isSigned, Division rule, bool overflows = true);
SymbolicElement truncatedQuotient(Lane &x, const Integer &a, const Integer &b);
SymbolicElement floorQuotient(Lane &x, const Integer &a, const Integer &b);
SymbolicElement ceilingQuotient(Lane &x, const Integer &a, const Integer &b);
SymbolicElement truncatedRemainder(Lane &x, const Integer &a, const Integer &b);
SymbolicElement compareIntegers(Lane &x, llvm::StringRef predicate);
/// Whether input 1, as a shift, is not below the width.
Bool shiftsTooFar(Lane &x);

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_SMT_FORMULAS_H
