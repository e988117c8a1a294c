// The formulas of the ops that apply an affine map.

#include "../../smt/Formulas.h"

#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

namespace {
struct AffineTerm {
  Integer value;
  Bool isPoison;
};
} // namespace

static AffineTerm termOf(Lane &x, AffineExpr expression, unsigned dimensions) {
  auto read = [&](unsigned input) {
    return AffineTerm{x.asSigned(input), x[input].isPoison};
  };
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return read(dimension.getPosition());
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return read(dimensions + symbol.getPosition());
  if (auto number = dyn_cast<AffineConstantExpr>(expression))
    return {number.getValue(), truth(false)};

  // Outside the gap each step fits, which keeps the next one narrow.
  auto step = [&](AffineExpr part) {
    AffineTerm term = termOf(x, part, dimensions);
    if (term.value.width() <= x.resultType.width)
      return term;
    x.exclude(both(negation(term.isPoison), !term.value.fits(x.resultType)),
              "a step of an affine expression may overflow");
    return AffineTerm{Integer::ofSigned(term.value.low(x.resultType.width)),
                      term.isPoison};
  };
  auto binary = cast<AffineBinaryOpExpr>(expression);
  auto [a, isLeftPoison] = step(binary.getLHS());
  auto [b, isRightPoison] = step(binary.getRHS());
  Bool isPoison = either(isLeftPoison, isRightPoison);
  if (binary.getKind() == AffineExprKind::Add)
    return {a + b, isPoison};
  if (binary.getKind() == AffineExprKind::Mul)
    return {a * b, isPoison};
  x.require(both(negation(isRightPoison), b > 0));
  Integer rest = a % b;
  if (binary.getKind() == AffineExprKind::Mod)
    return {choose(rest < 0, rest + b, rest), isPoison};
  return {binary.getKind() == AffineExprKind::FloorDiv
              ? a / b - oneIf(rest < 0)
              : a / b + oneIf(rest > 0),
          isPoison};
}

static Formula extremeOfResults(Integer (*extreme)(const Integer &,
                                                   const Integer &)) {
  return lanes(
      [extreme](Lane &x) {
        AffineMap map =
            x.encoding.op->getAttrOfType<AffineMapAttr>("map").getValue();
        std::optional<Integer> value;
        Bool isPoison = truth(false);
        for (AffineExpr result : map.getResults()) {
          AffineTerm term = termOf(x, result, map.getNumDims());
          isPoison = either(
              isPoison, either(term.isPoison, !term.value.fits(x.resultType)));
          value = value ? extreme(*value, term.value) : term.value;
        }
        x.require(truth(value.has_value()));
        return poisonIf(isPoison, x.wrap(value.value_or(0)));
      },
      Domain::Raw);
}

void addAffineFormulas(Formulas &formulas) {
  formulas.add("affine.apply", extremeOfResults(minimum));
  formulas.add("affine.min", extremeOfResults(minimum));
  formulas.add("affine.max", extremeOfResults(maximum));
}

} // namespace foldcheck::oracle::smt
