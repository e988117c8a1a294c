// Reductions, contractions and products of vectors. Each result element is an
// accumulation: terms that one kind of operation combines.

#include "Vector.h"

#include "../../Fastmath.h"
#include "../../Floats.h"
#include "../../FreedomRules.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace foldcheck::oracle {

using vector::CombiningKind;

static Wide combineIntegers(CombiningKind kind, uint64_t a, uint64_t b,
                            unsigned width) {
  bool isLess = llvm::SignExtend64(a, width) < llvm::SignExtend64(b, width);
  switch (kind) {
  case CombiningKind::ADD:
    return a + b;
  case CombiningKind::MUL:
    return static_cast<uint64_t>(a * b);
  case CombiningKind::MINUI:
    return std::min(a, b);
  case CombiningKind::MAXUI:
    return std::max(a, b);
  case CombiningKind::MINSI:
    return isLess ? a : b;
  case CombiningKind::MAXSI:
    return isLess ? b : a;
  case CombiningKind::AND:
    return a & b;
  case CombiningKind::OR:
    return a | b;
  default:
    return a ^ b;
  }
}

static bool skipsNan(CombiningKind kind) {
  return kind == CombiningKind::MINNUMF || kind == CombiningKind::MAXNUMF;
}

static bool isFloatChoice(CombiningKind kind) {
  return skipsNan(kind) || kind == CombiningKind::MINIMUMF ||
         kind == CombiningKind::MAXIMUMF;
}

static bool canRound(CombiningKind kind) {
  return kind == CombiningKind::ADD || kind == CombiningKind::MUL;
}

static double combineFloats(CombiningKind kind, double a, double b,
                            const FloatFormat &format) {
  if (canRound(kind))
    return kind == CombiningKind::ADD ? exact::sum(format, a, b)
                                      : exact::product(format, a, b);
  if (skipsNan(kind) && std::isunordered(a, b))
    return std::isnan(a) ? b : a;
  return kind == CombiningKind::MINNUMF || kind == CombiningKind::MINIMUMF
             ? ieeeMinimum(a, b)
             : ieeeMaximum(a, b);
}

/// Both elements have the result's type.
static Element combineLanes(Evaluation &e, CombiningKind kind, Element a,
                            Element b) {
  ElementType type = e.resultType();
  if (!canRound(kind) && isFloatChoice(kind) != type.isFloat()) {
    e.unsupportedTypes();
    return {};
  }
  Taint taint;
  taint.add(a, type);
  taint.add(b, type);
  if (taint)
    return taint.element();
  if (!type.isFloat())
    return type.fromInteger(combineIntegers(kind, a.bits, b.bits, type.width));
  return e.round(
      combineFloats(kind, type.toDouble(a), type.toDouble(b), *type.format),
      type);
}

static CombiningKind combiningKindOf(Operation *op) {
  auto kind = op->getAttrOfType<vector::CombiningKindAttr>("kind");
  return kind ? kind.getValue() : CombiningKind::ADD;
}

/// An operand in the result's type, which may be wider.
static Tensor promotedOperand(Evaluation &e, unsigned index) {
  ElementType from = e.declaredOperandType(index), to = e.declaredResultType();
  Tensor operand = e.operands[index];
  if (from == to)
    return e.movedOperand(index);
  if (from.isFloat() != to.isFloat() || from.width >= to.width) {
    e.unsupportedTypes();
    return operand;
  }
  if (from.isFloat())
    return e.carry(operand, e.resultType());
  std::optional<Tensor> promoted = e.allocate(to, operand.shape());
  for (int64_t lane = 0; promoted && lane < operand.size(); ++lane) {
    Element element = operand[lane];
    promoted->set(
        lane, element.isKnown()
                  ? to.fromInteger(llvm::SignExtend64(element.bits, from.width))
                  : Element{0, element.isPoison() ? element.state
                                                  : Element::State::Unknown});
  }
  return promoted.value_or(operand);
}

/// Is told each term of a result element in the reference's order, and the
/// factor that it has in a contraction.
using TermVisitor =
    function_ref<void(int64_t place, Element, std::optional<Element> factor)>;

static void visitAccumulator(Evaluation &e, unsigned index, TermVisitor visit) {
  Tensor start = e.movedOperand(index);
  if (e.require(start.shape() == declaredShapeOf(e),
                "the accumulator has the wrong shape"))
    for (int64_t place = 0; place < start.size(); ++place)
      visit(place, start[place], std::nullopt);
}

static void visitReduced(Evaluation &e, TermVisitor visit) {
  auto multi = dyn_cast<vector::MultiDimReductionOp>(e.op);
  if (e.op->getNumOperands() > 1)
    visitAccumulator(e, 1, visit);
  Tensor source = e.movedOperand(0);
  forEachPlace(e, source.shape(), [&](Coordinates at) {
    Shape kept;
    for (auto [axis, index] : llvm::enumerate(at))
      if (multi && !llvm::is_contained(multi.getReductionDims(),
                                       static_cast<int64_t>(axis)))
        kept.push_back(index);
    if (std::optional<int64_t> place = placeIn(e, declaredShapeOf(e), kept);
        place && isLaneActive(e, at))
      visit(*place, readAt(e, source, at), std::nullopt);
  });
}

/// The products come first, and then the accumulator.
static void visitContracted(Evaluation &e, TermVisitor visit) {
  auto op = cast<vector::ContractionOp>(e.op);
  Shape space(op.getIteratorTypes().size(), 1);
  // The verifier admits only projected permutations.
  std::array<Shape, 3> axes;
  for (auto [map, own, operand] :
       llvm::zip(op.getIndexingMapsArray(), axes, e.operands))
    for (auto [result, size] : llvm::zip(map.getResults(), operand.shape())) {
      own.push_back(cast<AffineDimExpr>(result).getPosition());
      space[own.back()] = size;
    }
  Tensor lhs = promotedOperand(e, 0), rhs = promotedOperand(e, 1);
  forEachPlace(e, space, [&](Coordinates at) {
    auto in = [&](unsigned operand) {
      return llvm::map_to_vector<4>(axes[operand],
                                    [&](int64_t axis) { return at[axis]; });
    };
    if (std::optional<int64_t> place = placeIn(e, declaredShapeOf(e), in(2));
        place && isLaneActive(e, at))
      visit(*place, readAt(e, lhs, in(0)), readAt(e, rhs, in(1)));
  });
  visitAccumulator(e, 2, visit);
}

static void visitTermsOf(Evaluation &e, TermVisitor visit) {
  if (e.canStore(sizeOf(declaredShapeOf(e))))
    (isa<vector::ContractionOp>(e.op) ? visitContracted : visitReduced)(e,
                                                                        visit);
}

/// What nnan and ninf make of a term or a partial result.
static Element underFlags(Element element, ElementType type,
                          arith::FastMathFlags flags) {
  using Flags = arith::FastMathFlags;
  bool isExcluded =
      type.isFloat() &&
      (type.isNan(element) ? bitEnumContainsAny(flags, Flags::nnan)
                           : bitEnumContainsAny(flags, Flags::ninf) &&
                                 std::isinf(type.toDouble(element)));
  return isExcluded ? Element::poison() : element;
}

/// What a reduction gives when its mask leaves no term.
static Element neutralOfKind(Evaluation &e, CombiningKind kind) {
  ElementType type = e.resultType();
  Wide top = Wide{1} << (type.width - 1);
  // MLIR's lowerings disagree on NaN, infinity and the largest number.
  if (isFloatChoice(kind))
    return Element::poison();
  if (type.isFloat())
    return e.round(kind == CombiningKind::MUL, type);
  bool isAllOnes = kind == CombiningKind::AND || kind == CombiningKind::MINUI;
  return type.fromInteger(isAllOnes                      ? -1
                          : kind == CombiningKind::MINSI ? top - 1
                          : kind == CombiningKind::MAXSI
                              ? top
                              : kind == CombiningKind::MUL);
}

static void accumulateLanes(Evaluation &e) {
  CombiningKind kind = combiningKindOf(e.op);
  ElementType type = e.resultType();
  arith::FastMathFlags flags = fastmathOf(e.op);
  DenseMap<int64_t, Element> totals;
  visitTermsOf(e, [&](int64_t place, Element term,
                      std::optional<Element> factor) {
    if (factor)
      term = combineLanes(e, CombiningKind::MUL, term, *factor);
    term = underFlags(term, type, flags);
    auto [total, isFirst] = totals.try_emplace(place, term);
    if (!isFirst)
      total->second =
          underFlags(combineLanes(e, kind, total->second, term), type, flags);
    else if (type.isNan(term))
      total->second = e.round(NAN, type);
  });
  int64_t place = 0;
  produceEach(e, declaredShapeOf(e), [&](Coordinates) {
    auto total = totals.find(place++);
    return total == totals.end() ? neutralOfKind(e, kind) : total->second;
  });
}

namespace {
/// What the terms of one float result allow in any order.
struct TermSummary {
  void add(double term, CombiningKind kind) {
    values.push_back(term);
    if (!std::isfinite(term))
      return;
    double size = std::abs(term);
    if (kind == CombiningKind::ADD) {
      greatest += size;
    } else if (size != 0) {
      greatest = std::max(greatest, 1.0) * std::max(size, 1.0);
      least *= std::min(size, 1.0);
    }
  }

  SmallVector<double> values;
  /// Bounds on the magnitude of any partial result.
  double greatest = 0, least = 1;
};
} // namespace

static bool isRoundingOfAnyOrder(const TermSummary &terms, CombiningKind kind,
                                 bool hasProducts, const FloatFormat &format,
                                 double reference, double candidate) {
  size_t roundings = terms.values.size() - 1;
  // Two terms have one order, unless a product may be fused.
  if (roundings < 2 && !hasProducts)
    return false;
  roundings *= hasProducts && kind == CombiningKind::MUL ? 2 : 1;
  double epsilon = std::ldexp(1.0, -static_cast<int>(format.fractionBits));
  // Each rounding errs by half of epsilon, here and in the reference.
  double growth = 1;
  for (size_t step = 0; step < roundings; ++step)
    growth *= 1 + epsilon;
  if (terms.greatest * growth > format.largest() ||
      terms.least < format.smallestNormal() * growth)
    return true;
  if (!std::isfinite(reference) || (reference == 0 && candidate == 0))
    return false;
  double scale =
      kind == CombiningKind::MUL ? std::abs(reference) : terms.greatest;
  if (hasProducts && scale != 0)
    scale = std::max(scale, format.smallestNormal());
  return std::abs(candidate - reference) <= scale * (growth - 1);
}

static FreedomCheck allowAnyOrderOfLanes(const Question &question) {
  Operation *op = question.op;
  CombiningKind kind = combiningKindOf(op);
  Outcome<Tensors> reference = referenceFor(op, question.operands);
  if (!reference || !reference->front().type().isFloat())
    return nullptr;
  DenseMap<int64_t, TermSummary> summaries;
  (void)wideResultsFor(op, question.operands, [&](Evaluation &e) {
    ElementType wide = e.resultType();
    visitTermsOf(e, [&](int64_t place, Element term,
                        std::optional<Element> factor) {
      summaries[place].add(
          wide.toDouble(term) * (factor ? wide.toDouble(*factor) : 1), kind);
    });
  });
  bool anySignals = llvm::any_of(question.operands, [](const Tensor &operand) {
    return operand.type().isFloat() &&
           llvm::any_of(llvm::seq(operand.storedSize()), [&](int64_t index) {
             return operand.type().format->isSignalling(operand[index].bits);
           });
  });
  bool isOrdered =
      isa<vector::ReductionOp>(op) &&
      !bitEnumContainsAny(fastmathOf(op), arith::FastMathFlags::reassoc);
  return [=, reference = reference->front()](
             unsigned, int64_t index,
             Element candidate) -> std::optional<Freedom> {
    ElementType type = reference.type();
    double own = type.toDouble(reference[index]),
           other = type.toDouble(candidate);
    TermSummary terms = summaries.lookup(index);
    bool isTerm = llvm::any_of(terms.values, [&](double term) {
      double rounded = type.toDouble({type.format->encode(term).value_or(0)});
      return rounded == other && std::signbit(rounded) == std::signbit(other);
    });
    if (skipsNan(kind) && own == 0 && other == 0 && isTerm)
      return Freedom::SignOfZero;
    // A signalling NaN may make a NaN, which the next step skips.
    if (skipsNan(kind) && anySignals && (isTerm || std::isnan(other)))
      return Freedom::NanBits;
    if (canRound(kind) && !isOrdered && !terms.values.empty() &&
        isRoundingOfAnyOrder(terms, kind, isa<vector::ContractionOp>(op),
                             *type.format, own, other))
      return Freedom::AccumulationOrder;
    return std::nullopt;
  };
}

static Element fusedLane(Lane &x) {
  return x.round(exact::fusedMultiplyAdd(*x.resultType.format, x.real(0),
                                         x.real(1), x.real(2)));
}

static void outerProduct(Evaluation &e) {
  CombiningKind kind = combiningKindOf(e.op);
  ElementType type = e.resultType();
  Tensor lhs = e.movedOperand(0), rhs = e.movedOperand(1);
  std::optional<Tensor> start;
  if (e.op->getNumOperands() > 2)
    start = e.movedOperand(2);
  produceEach(e, declaredShapeOf(e), [&](Coordinates at) {
    Element a = readAt(e, lhs, at.take_front()),
            b = readAt(e, rhs, at.drop_front()),
            c = start ? readAt(e, *start, at) : Element::poison();
    if (!isLaneActive(e, at))
      return c;
    if (!start || kind != CombiningKind::ADD || !type.isFloat()) {
      Element product = combineLanes(e, CombiningKind::MUL, a, b);
      return start ? combineLanes(e, kind, product, c) : product;
    }
    Taint taint;
    for (Element element : {a, b, c})
      taint.add(element, type);
    return taint
               ? taint.element()
               : e.round(exact::fusedMultiplyAdd(*type.format, type.toDouble(a),
                                                 type.toDouble(b),
                                                 type.toDouble(c)),
                         type);
  });
}

void addVectorArithmetic(Registry &ops) {
  FreedomRuleOf anyOrder = forFloats(
      {"terms are combined in any order, but for a plain vector.reduction",
       allowAnyOrderOfLanes});
  for (StringRef name :
       {"vector.reduction", "vector.multi_reduction", "vector.contract"})
    ops.add(name, {.meaning = accumulateLanes,
                   .freedom = anyOrder,
                   .traits = {.axisAttributes = {"reduction_dims"},
                              .fitToSizes = fitVectorOp}});
  ops.add("vector.outerproduct", {.meaning = outerProduct});
  ops.add("vector.fma", {.meaning = lanewise({.real = fusedLane})});
}

} // namespace foldcheck::oracle
