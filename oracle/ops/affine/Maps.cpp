#include "Maps.h"

#include "../../Integers.h"

using namespace mlir;

namespace foldcheck::oracle {

namespace {

/// Computes one expression in the integers.
class ExpressionWalk {
public:
  ExpressionWalk(Evaluation &e, unsigned dimensions, ArrayRef<Element> operands)
      : e(e), dimensions(dimensions), operands(operands),
        type{ElementType::Kind::Index, e.indexWidth()} {}

  Element resultOf(AffineExpr expression) {
    Exact value = walk(expression);
    if (!value || !fitsSigned(*value, type.width))
      return Element::poison();
    return type.fromInteger(*value);
  }

private:
  /// Nothing stands for poison.
  using Exact = std::optional<Wide>;

  Exact read(size_t position) {
    if (position >= operands.size())
      e.unsupported("an affine map with too few operands");
    else if (!operands[position].isPoison() &&
             e.decides(operands[position], "an affine operand"))
      return type.toInteger(type.fromInteger(operands[position].bits));
    return std::nullopt;
  }

  Exact combine(AffineExprKind kind, Exact left, Exact right) {
    bool divides = kind != AffineExprKind::Add && kind != AffineExprKind::Mul;
    if ((divides &&
         !e.require(right && *right > 0, "a divisor is not positive")) ||
        !left || !right)
      return std::nullopt;
    Wide a = *left, b = *right;
    if (!divides)
      return kind == AffineExprKind::Add ? a + b : a * b;
    if (kind == AffineExprKind::FloorDiv)
      return a / b - (a % b < 0);
    if (kind == AffineExprKind::CeilDiv)
      return a / b + (a % b > 0);
    return a % b + (a % b < 0 ? b : 0);
  }

  Exact step(AffineExpr expression) {
    Exact value = walk(expression);
    if (!value || fitsSigned(*value, type.width))
      return value;
    e.excluded("a step of an affine expression overflows");
    return std::nullopt;
  }

  Exact walk(AffineExpr expression) {
    Exact value;
    if (auto dimension = dyn_cast<AffineDimExpr>(expression)) {
      value = read(dimension.getPosition());
    } else if (auto symbol = dyn_cast<AffineSymbolExpr>(expression)) {
      value = read(dimensions + symbol.getPosition());
    } else if (auto constant = dyn_cast<AffineConstantExpr>(expression)) {
      value = constant.getValue();
    } else {
      auto binary = cast<AffineBinaryOpExpr>(expression);
      Exact left = step(binary.getLHS());
      value = combine(binary.getKind(), left, step(binary.getRHS()));
    }
    return value;
  }

  Evaluation &e;
  unsigned dimensions;
  ArrayRef<Element> operands;
  ElementType type;
};

} // namespace

SmallVector<Element, 4> evaluateMap(Evaluation &e, AffineMap map,
                                    ArrayRef<Element> operands) {
  SmallVector<Element, 4> results;
  for (AffineExpr expression : map.getResults())
    results.push_back(
        ExpressionWalk(e, map.getNumDims(), operands).resultOf(expression));
  return results;
}

Shape applyMap(Evaluation &e, AffineMap map, ArrayRef<int64_t> operands) {
  SmallVector<Element, 8> elements;
  for (int64_t operand : operands)
    elements.push_back({static_cast<uint64_t>(operand)});
  Shape coordinates;
  for (Element result : evaluateMap(e, map, elements)) {
    e.require(result.isKnown(), "an affine expression overflows");
    coordinates.push_back(llvm::SignExtend64(result.bits, e.indexWidth()));
  }
  return coordinates;
}

} // namespace foldcheck::oracle
