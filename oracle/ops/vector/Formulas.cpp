// The formulas of the vector dialect.

#include "../../smt/Formulas.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace foldcheck::oracle::smt {

using vector::CombiningKind;

/// The padding follows one index for each axis.
static void readLanes(Encoding &e) {
  moves({0, static_cast<unsigned>(1 + e.operands[0].shape.size())}).encode(e);
}

static void moveFirstAndLast(Encoding &e) {
  moves({0, e.op->getNumOperands() - 1}).encode(e);
}

static SymbolicElement combinationOf(Lane &x, CombiningKind kind) {
  bool isFloat = x.resultType.isFloat();
  switch (kind) {
    using enum CombiningKind;
  case ADD:
    return isFloat ? realSum(x) : SymbolicElement{x.bits(0) + x.bits(1)};
  case MUL:
    return isFloat ? realProduct(x) : SymbolicElement{x.bits(0) * x.bits(1)};
  case MINUI:
    return x.wrap(minimum(x.asUnsigned(0), x.asUnsigned(1)));
  case MAXUI:
    return x.wrap(maximum(x.asUnsigned(0), x.asUnsigned(1)));
  case MINSI:
    return x.wrap(minimum(x.asSigned(0), x.asSigned(1)));
  case MAXSI:
    return x.wrap(maximum(x.asSigned(0), x.asSigned(1)));
  case MINNUMF:
    return skippingNan<ieeeMinimum>(x);
  case MAXNUMF:
    return skippingNan<ieeeMaximum>(x);
  case MINIMUMF:
    return x.round(ieeeMinimum(x.real(0), x.real(1)));
  case MAXIMUMF:
    return x.round(ieeeMaximum(x.real(0), x.real(1)));
  case AND:
    return {x.bits(0) & x.bits(1)};
  case OR:
    return {x.bits(0) | x.bits(1)};
  case XOR:
    break;
  }
  return {x.bits(0) ^ x.bits(1)};
}

static CombiningKind kindOfCombination(Operation *op) {
  auto kind = op->getAttrOfType<vector::CombiningKindAttr>("kind");
  return kind ? kind.getValue() : CombiningKind::ADD;
}

static SymbolicElement combined(Encoding &e, CombiningKind kind,
                                const SymbolicElement &a,
                                const SymbolicElement &b) {
  return applyRule(e, e.resultType(), {a, b},
                   [kind](Lane &x) { return combinationOf(x, kind); });
}

/// The row-major place of some of the coordinates.
static int64_t placeAlong(ArrayRef<int64_t> axes, ArrayRef<int64_t> space,
                          int64_t point) {
  Shape at = coordinatesOf(space, point);
  int64_t place = 0;
  for (int64_t axis : axes)
    place = place * space[axis] + at[axis];
  return place;
}

/// In the result's type, which may be wider.
static SymbolicElement laneOfOperand(Encoding &e, unsigned index,
                                     int64_t place) {
  const SymbolicTensor &operand = e.operands[index];
  Lane x{e, 0, e.resultType()};
  x.add(operand, operand.shape, place);
  if (operand.type == x.resultType)
    return x[0];
  return decide(x, Domain::Total, [](Lane &x) {
    return x.resultType.isFloat() ? x.round(x.real(0)) : signExtension(x);
  });
}

namespace {
/// Combines the terms of each result element in the order that they come.
class Accumulation {
public:
  explicit Accumulation(Encoding &e) : e(e) {}

  void add(int64_t place, const SymbolicElement &term) {
    auto total = totals.find(place);
    if (total != totals.end())
      total->second = combined(e, kindOfCombination(e.op), total->second, term);
    else
      // Even a lone NaN is a computed one.
      totals.emplace(place, applyRule(e, e.resultType(), {term}, [](Lane &x) {
                       return x.resultType.isFloat() ? x.round(x.real(0))
                                                     : x[0];
                     }));
  }
  void addOperand(unsigned index) {
    for (int64_t place : llvm::seq(sizeOf(e.operands[index].shape)))
      add(place, laneOfOperand(e, index, place));
  }
  void produce(const Shape &shape) {
    auto elements = llvm::make_second_range(totals);
    e.results = {{e.resultType(), shape, {elements.begin(), elements.end()}}};
  }

private:
  Encoding &e;
  std::map<int64_t, SymbolicElement> totals;
};
} // namespace

static void reduceLanes(Encoding &e) {
  const Shape &space = e.operands[0].shape;
  Shape kept;
  if (auto multi = dyn_cast<vector::MultiDimReductionOp>(e.op))
    for (int64_t axis : llvm::seq(std::ssize(space)))
      if (!llvm::is_contained(multi.getReductionDims(), axis))
        kept.push_back(axis);
  Accumulation totals(e);
  bool hasStart = e.operands.size() > 1;
  if (hasStart)
    totals.addOperand(1);
  for (int64_t point : llvm::seq(sizeOf(space)))
    totals.add(placeAlong(kept, space, point), laneOfOperand(e, 0, point));
  totals.produce(hasStart ? e.operands[1].shape : Shape());
}

static void contractLanes(Encoding &e) {
  auto op = cast<vector::ContractionOp>(e.op);
  Shape space(op.getIteratorTypes().size(), 1);
  std::array<Shape, 3> axes;
  for (auto [map, own, operand] :
       llvm::zip(op.getIndexingMapsArray(), axes, e.operands))
    for (auto [result, size] : llvm::zip(map.getResults(), operand.shape)) {
      own.push_back(cast<AffineDimExpr>(result).getPosition());
      space[own.back()] = size;
    }
  Accumulation totals(e);
  for (int64_t point : llvm::seq(sizeOf(space))) {
    auto factor = [&](unsigned index) {
      return laneOfOperand(e, index, placeAlong(axes[index], space, point));
    };
    SymbolicElement left = factor(0);
    totals.add(placeAlong(axes[2], space, point),
               combined(e, CombiningKind::MUL, left, factor(1)));
  }
  totals.addOperand(2);
  totals.produce(e.operands[2].shape);
}

static void multiplyAllPairs(Encoding &e) {
  CombiningKind kind = kindOfCombination(e.op);
  SymbolicTensor output{e.resultType(), e.operands[0].shape};
  output.shape.append(e.operands[1].shape);
  int64_t columns = sizeOf(e.operands[1].shape);
  for (int64_t place : llvm::seq(sizeOf(output.shape))) {
    SymbolicElement a = laneOfOperand(e, 0, place / columns),
                    b = laneOfOperand(e, 1, place % columns);
    if (e.operands.size() < 3)
      output.elements.push_back(combined(e, CombiningKind::MUL, a, b));
    else if (kind != CombiningKind::ADD || !output.type.isFloat())
      output.elements.push_back(combined(e, kind,
                                         combined(e, CombiningKind::MUL, a, b),
                                         laneOfOperand(e, 2, place)));
    else
      output.elements.push_back(applyRule(
          e, output.type, {a, b, laneOfOperand(e, 2, place)}, [](Lane &x) {
            return x.round(
                sum(product(x.real(0), x.real(1)), x.real(2), x.format()));
          }));
  }
  e.results = {std::move(output)};
}

static void maskWithinBounds(Encoding &e) {
  SymbolicTensor mask{
      e.resultType(),
      Shape(cast<VectorType>(e.op->getResult(0).getType()).getShape())};
  for (int64_t place : llvm::seq(e.encoder.countFor(mask.shape))) {
    Shape at = coordinatesOf(mask.shape, place);
    Bool isSet = truth(true), isPoison = truth(false);
    for (auto [axis, operand] : llvm::enumerate(e.operands)) {
      SymbolicElement bound = e.encoder.at(operand, {}, 0);
      isSet = both(isSet,
                   Integer::ofSigned(bound.bits) > (at.empty() ? 0 : at[axis]));
      isPoison = either(isPoison, bound.isPoison);
    }
    mask.elements.push_back({bitOf(isSet), isPoison});
  }
  e.results = {std::move(mask)};
}

void addVectorFormulas(Formulas &formulas) {
  for (const char *name :
       {"vector.broadcast", "vector.extract_strided_slice",
        "vector.insert_strided_slice", "vector.transpose", "vector.shuffle",
        "vector.interleave", "vector.deinterleave", "vector.from_elements",
        "vector.to_elements", "vector.shape_cast"})
    formulas.add(name, moves());
  formulas.add("vector.bitcast", regroupsBits());
  formulas.add("vector.extract", moves({0}));
  formulas.add("vector.insert", moves({0, 1}));
  formulas.add("vector.transfer_write", moves({0, 1}));
  formulas.add("vector.transfer_read", {Formula::Kind::MixesLanes, readLanes});
  for (const char *name : {"vector.gather", "vector.scatter"})
    formulas.add(name, {Formula::Kind::MixesLanes, moveFirstAndLast});
  for (const char *name : {"vector.reduction", "vector.multi_reduction"})
    formulas.add(name, {Formula::Kind::MixesLanes, reduceLanes});
  formulas.add("vector.contract", {Formula::Kind::MixesLanes, contractLanes});
  formulas.add("vector.outerproduct",
               {Formula::Kind::MixesLanes, multiplyAllPairs});
  formulas.add("vector.create_mask",
               {Formula::Kind::MixesLanes, maskWithinBounds});
  if (const Formula *same = formulas.find("math.fma"))
    formulas.add("vector.fma", *same);
}

} // namespace foldcheck::oracle::smt
