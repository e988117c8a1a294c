// Identities of real arithmetic keep a formula's real value, and change only
// its rounding errors. A short sum or product is tried in every order. Any
// other form of a formula is near the real value, unless a part of it can
// overflow.

#include "Term.h"

#include <bit>

using namespace mlir;

namespace foldcheck::oracle {

namespace {

/// A formula of field operations, and what bounds its errors in any form.
struct Formula {
  Unrounded value;
  /// The value if nothing cancelled.
  double size = 0;
  /// No product of its parts is more binades than this from 1.
  double binades = 0;
  int operations = 0;
  bool hasProduct = false;
  bool isBounded = true;

  /// Each operation may round twice, as a division by a reciprocal does.
  double errorIn(const FloatFormat &format) const {
    double growth = 1;
    for (int step = 0; step < operations; ++step)
      growth *= 1 + std::ldexp(2.0, -static_cast<int>(format.fractionBits));
    return (growth - 1) * size;
  }
};

class FormulaReader {
public:
  explicit FormulaReader(const FloatFormat &format) : format(format) {}

  Formula read(const Term &term) {
    SmallVector<Formula, 3> parts;
    SmallVector<Unrounded, 3> values;
    Formula whole{.operations = term.algebra != Algebra::Negate};
    for (unsigned operand = 0; operand < term.operands.size(); ++operand) {
      const Formula &part = parts.emplace_back(readOperand(term, operand));
      values.push_back(part.value);
      whole.operations += part.operations;
      whole.hasProduct |= part.hasProduct;
      whole.isBounded &= part.isBounded;
    }
    whole.value = term.apply(values);
    whole.size = parts[0].size;
    whole.binades = parts[0].binades;
    if (term.algebra == Algebra::Multiply ||
        term.algebra == Algebra::MultiplyAdd)
      multiply(whole, parts[1].size, parts[1]);
    if (term.algebra == Algebra::Divide) {
      double divisor = std::abs(parts[1].value.narrowed(format));
      whole.isBounded &= divisor > 2 * parts[1].errorIn(format);
      multiply(whole, parts[1].size / divisor / divisor, parts[1]);
    }
    if (llvm::is_contained({Algebra::Add, Algebra::Subtract, Algebra::Compare,
                            Algebra::MultiplyAdd},
                           term.algebra)) {
      whole.size += parts.back().size;
      whole.binades = std::max({whole.binades + 1, parts.back().binades + 1,
                                binadesOf(whole.value.narrowed(format))});
    }
    return whole;
  }

  /// Whether an operand comes of another op that may be rewritten with it.
  bool isCompound = false;

private:
  static double binadesOf(double value) {
    return value == 0 || !std::isfinite(value)
               ? 0
               : std::abs(std::ilogb(value)) + 1;
  }

  static void multiply(Formula &whole, double size, const Formula &factor) {
    whole.size *= size;
    whole.binades += factor.binades;
    whole.hasProduct = true;
  }

  Formula readOperand(const Term &term, unsigned operand) {
    double value = term.operands[operand];
    Formula leaf{value, std::abs(value), binadesOf(value)};
    leaf.isBounded = std::isfinite(value);
    std::optional<Term> producer = term.producer(operand, Fastmath::reassoc);
    if (!producer || !(isFieldOperation(producer->algebra) ||
                       isInexactFunction(producer->algebra)))
      return leaf;
    isCompound = true;
    if (isFieldOperation(producer->algebra) && termsLeft-- > 0)
      return read(*producer);
    leaf.isBounded = false;
    return leaf;
  }

  const FloatFormat &format;
  int termsLeft = 256;
};

/// The operands of a sum or of a product, in every order and grouping.
class Chain {
public:
  explicit Chain(const Term &term)
      : round{*term.type.format}, isSum(!isProduct(term)) {
    gather(term, /*isInverted=*/false);
  }

  /// None if there are too few operands to regroup, or too many to try.
  SmallVector<double> results() const {
    if (leaves.size() < 3 || leaves.size() > mostLeaves)
      return {};
    // For each subset of the leaves, what it gives, and what its inverse does.
    std::vector<std::array<SmallVector<double>, 2>> given(1U << leaves.size());
    for (auto [index, leaf] : llvm::enumerate(leaves)) {
      given[1U << index][leaf.isInverted] = {leaf.value};
      if (isSum)
        given[1U << index][!leaf.isInverted] = {-leaf.value};
    }
    for (unsigned all = 1; all < given.size(); ++all)
      for (unsigned left = (all - 1) & all; left; left = (left - 1) & all)
        for (bool side : {false, true})
          for (bool inverts : {false, true})
            combine(given[left][side], given[all ^ left][side != inverts],
                    inverts, given[all][side]);
    return given.back()[false];
  }

private:
  static constexpr size_t mostLeaves = 6;

  struct Leaf {
    double value;
    bool isInverted;
  };

  static bool isProduct(const Term &term) {
    return term.algebra == Algebra::Multiply || term.algebra == Algebra::Divide;
  }
  static bool isAddition(const Term &term) {
    return term.algebra == Algebra::Add || term.algebra == Algebra::Subtract ||
           term.algebra == Algebra::Negate;
  }

  void gather(const Term &term, bool isInverted) {
    if (!(isSum ? isAddition(term) : isProduct(term)))
      return;
    for (auto [operand, value] : llvm::enumerate(term.operands)) {
      bool inverts = operand + 1 == term.operands.size() &&
                     term.algebra != Algebra::Add &&
                     term.algebra != Algebra::Multiply;
      std::optional<Term> producer = term.producer(operand, Fastmath::reassoc);
      if (producer && (isSum ? isAddition(*producer) : isProduct(*producer)) &&
          leaves.size() <= mostLeaves)
        gather(*producer, isInverted != inverts);
      else
        leaves.push_back({value, isInverted != inverts});
    }
  }

  void combine(ArrayRef<double> lefts, ArrayRef<double> rights, bool inverts,
               SmallVectorImpl<double> &results) const {
    for (double a : lefts) {
      for (double b : rights) {
        double result = isSum     ? round.add(a, inverts ? -b : b)
                        : inverts ? round.divide(a, b)
                                  : round.multiply(a, b);
        if (llvm::none_of(results, [&](double seen) {
              return std::bit_cast<uint64_t>(seen) ==
                     std::bit_cast<uint64_t>(result);
            }))
          results.push_back(result);
      }
    }
  }

  Rounded round;
  bool isSum;
  SmallVector<Leaf> leaves;
};

} // namespace

/// One op has nothing to regroup. But it is free of IEEE 754's exceptions to
/// x + 0 = x, x - x = 0, 0 x = 0 and x / x = 1, and may be split in two steps.
static void addLoneIdentities(const Term &term, Rewrites &rewrites) {
  if (term.algebra == Algebra::Negate || term.algebra == Algebra::Compare)
    return;
  Rounded round{*term.type.format};
  double a = term.operands[0], b = term.operands[1];
  bool isRepeated = term.op->getOperand(0) == term.op->getOperand(1);
  switch (term.algebra) {
  case Algebra::Add:
  case Algebra::Subtract:
    if ((a == 0 && b == 0) || (isRepeated && term.algebra == Algebra::Subtract))
      rewrites.mightBe(0);
    break;
  case Algebra::Multiply:
    if (a == 0 || b == 0)
      rewrites.mightBe(0);
    break;
  case Algebra::Divide:
    if (a == 0)
      rewrites.mightBe(0);
    if (isRepeated)
      rewrites.mightBe(1);
    if (double product = round.multiply(a, round.divide(1, b));
        !std::isnan(product) && product != round.divide(a, b))
      rewrites.mightBe(product);
    break;
  default:
    if (a == 0 || b == 0)
      rewrites.mightBe(term.operands[2]);
    if (auto split =
            term.resultFor(round.add(round.multiply(a, b), term.operands[2])))
      rewrites.add(*split);
  }
}

void addReassociations(const Term &term, Rewrites &rewrites) {
  if (!isFieldOperation(term.algebra) && term.algebra != Algebra::Compare)
    return;
  const FloatFormat &format = term.operandFormat();
  FormulaReader reader(format);
  Formula formula = reader.read(term);
  if (!reader.isCompound)
    return addLoneIdentities(term, rewrites);

  double value = formula.value.narrowed(format),
         error = formula.errorIn(format);
  int normalBinades = std::min(std::ilogb(format.largest()),
                               -std::ilogb(format.smallestNormal()));
  bool isBounded = formula.isBounded &&
                   formula.size + error <= format.largest() &&
                   (!formula.hasProduct || formula.binades <= normalBinades);
  if (term.algebra == Algebra::Compare) {
    rewrites.isUnbounded |= !isBounded || std::abs(value) <= error;
    return;
  }

  SmallVector<double> results = Chain(term).results();
  if (formula.isBounded)
    results.push_back(value);
  for (double result : results)
    if (std::optional<Element> element = term.resultFor(result))
      rewrites.add(*element);
  rewrites.isUnbounded |= !isBounded;
  rewrites.mightBe(value - error);
  rewrites.mightBe(value + error);
}

} // namespace foldcheck::oracle
