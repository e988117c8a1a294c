// The affine dialect, but for its ops on memory.

#include "../../ControlFlow.h"
#include "../../Floats.h"
#include "../../Integers.h"
#include "../../Loops.h"
#include "../../Moves.h"
#include "../../Registry.h"
#include "Maps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;

namespace foldcheck::oracle {

static SmallVector<Element> scalarsIn(ArrayRef<Tensor> operands) {
  return llvm::map_to_vector(operands,
                             [](const Tensor &operand) { return operand[0]; });
}

/// The least or greatest result of a map, or poison if any is.
static Element extremeOfMap(Evaluation &e, AffineMap map,
                            ArrayRef<Tensor> operands, bool isGreatest) {
  SmallVector<Element, 4> results = evaluateMap(e, map, scalarsIn(operands));
  if (!e.require(!results.empty(), "a map has no result") ||
      llvm::is_contained(results, Element::poison()))
    return Element::poison();
  return *llvm::max_element(results, [&](Element a, Element b) {
    return isGreatest ==
           (indexTypeOf(e).toInteger(a) < indexTypeOf(e).toInteger(b));
  });
}

static void produceIndex(Evaluation &e, Element element) {
  e.produce(Tensor::splat(indexTypeOf(e), {}, element));
}

template <typename Op>
static void produceExtreme(Evaluation &e) {
  produceIndex(e, extremeOfMap(e, cast<Op>(e.op).getMap(), e.operands,
                               std::is_same_v<Op, affine::AffineMaxOp>));
}

static void delinearizeIndex(Evaluation &e) {
  auto op = cast<affine::AffineDelinearizeIndexOp>(e.op);
  unsigned next = 1;
  Shape basis = withDynamicEntries(e, op.getStaticBasis(), next, "a basis");
  Wide total = 1;
  for (int64_t size : basis) {
    if (!e.require(size > 0, "a basis is not positive"))
      return;
    total *= size;
    if (!fitsSigned(total, e.indexWidth()))
      return e.excluded("the product of a basis overflows");
  }
  Element linear = e.operands[0][0];
  if (!linear.isPoison() && !e.decides(linear, "a linear index"))
    return;
  Wide rest = indexTypeOf(e).toInteger(linear);
  bool isPoison =
      linear.isPoison() || (op.hasOuterBound() && (rest < 0 || rest >= total));
  for (unsigned result = op.getNumResults(); result-- > 0;) {
    Wide digit = rest;
    if (result > 0) {
      int64_t size = basis.pop_back_val();
      digit = (rest % size + size) % size;
      rest = (rest - digit) / size;
    }
    produceIndex(e, isPoison ? Element::poison()
                             : indexTypeOf(e).fromInteger(digit));
  }
  std::reverse(e.results.begin(), e.results.end());
}

static void linearizeIndex(Evaluation &e) {
  auto op = cast<affine::AffineLinearizeIndexOp>(e.op);
  if (llvm::is_contained(scalarsIn(e.operands), Element::poison()))
    return produceIndex(e, Element::poison());
  unsigned next = op.getMultiIndex().size();
  Shape basis = withDynamicEntries(e, op.getStaticBasis(), next, "a basis");
  Wide sum = 0, stride = 1, reach = 0;
  bool keepsPromise = true;
  for (size_t position = op.getMultiIndex().size(); position-- > 0;) {
    Wide index = e.parameter(position, "an index"), term = index * stride;
    if (!fitsSigned(term, e.indexWidth()))
      return e.excluded("a step of a linearization overflows");
    sum += term;
    reach += term < 0 ? -term : term;
    if (basis.empty())
      break;
    int64_t size = basis.pop_back_val();
    if (op.getDisjoint())
      keepsPromise &= size >= 0 && index < size && (index >= 0 || !position);
    else if (position == 0 && index >= size)
      return e.excluded("an index is beyond the outer bound");
    if (position > 0 && !fitsSigned(stride *= size, e.indexWidth()))
      return e.excluded("a step of a linearization overflows");
  }
  if (!keepsPromise || !fitsSigned(sum, e.indexWidth()))
    return produceIndex(e, Element::poison());
  // The terms may be added in any order.
  if (!fitsSigned((sum + reach) / 2, e.indexWidth()) ||
      !fitsSigned((sum - reach) / 2, e.indexWidth()))
    return e.excluded("a step of a linearization overflows");
  produceIndex(e, indexTypeOf(e).fromInteger(sum));
}

static void branchOnSet(Evaluation &e) {
  IntegerSet set = cast<affine::AffineIfOp>(e.op).getIntegerSet();
  SmallVector<Element> operands = scalarsIn(e.operands);
  AffineMap map = AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                                 set.getConstraints(), set.getContext());
  bool holds = true;
  for (auto [value, isEquality] :
       llvm::zip(evaluateMap(e, map, operands), set.getEqFlags())) {
    // A constraint has no value of its own, and may be scaled or negated.
    if (value.isPoison() && !llvm::is_contained(operands, value))
      e.excluded("a constraint overflows");
    if (!e.decides(value, "a constraint"))
      return;
    holds &=
        isEquality ? value.bits == 0 : indexTypeOf(e).toInteger(value) >= 0;
  }
  if (Region &region = e.op->getRegion(holds ? 0 : 1); !region.empty())
    e.results = e.runRegion(region, {});
}

/// `operands` start with those of the lower map, and then of the upper.
static LoopCounter counterBetween(Evaluation &e, AffineMap lower,
                                  AffineMap upper, int64_t step) {
  auto bound = [&](AffineMap map, size_t first, bool isGreatest) {
    Element element = extremeOfMap(
        e, map, e.operands.slice(first, map.getNumInputs()), isGreatest);
    e.decides(element, "a loop bound");
    return indexTypeOf(e).toInteger(element);
  };
  return {bound(lower, 0, /*isGreatest=*/true),
          bound(upper, lower.getNumInputs(), /*isGreatest=*/false), step,
          indexTypeOf(e)};
}

static void affineLoop(Evaluation &e) {
  auto op = cast<affine::AffineForOp>(e.op);
  runCountedLoop(e,
                 counterBetween(e, op.getLowerBoundMap(), op.getUpperBoundMap(),
                                op.getStepAsInt()),
                 e.operands.take_back(op.getNumResults()));
}

using Reduction = arith::AtomicRMWKind;

static Element reduceLane(Lane &x, Reduction kind) {
  switch (kind) {
  case Reduction::addf:
    return x.sum(x.real(0), x.real(1));
  case Reduction::mulf:
    return x.product(x.real(0), x.real(1));
  case Reduction::maximumf:
    return x.round(ieeeMaximum(x.real(0), x.real(1)));
  case Reduction::minimumf:
    return x.round(ieeeMinimum(x.real(0), x.real(1)));
  case Reduction::addi:
    return x.wrap(x.asSigned(0) + x.asSigned(1));
  case Reduction::muli:
    return x.wrap(x.asSigned(0) * x.asSigned(1));
  case Reduction::andi:
    return x.wrap(x[0].bits & x[1].bits);
  case Reduction::ori:
    return x.wrap(x[0].bits | x[1].bits);
  case Reduction::xori:
    return x.wrap(x[0].bits ^ x[1].bits);
  case Reduction::maxs:
    return x[x.asSigned(1) > x.asSigned(0)];
  case Reduction::mins:
    return x[x.asSigned(1) < x.asSigned(0)];
  case Reduction::maxu:
    return x[x[1].bits > x[0].bits];
  case Reduction::minu:
    return x[x[1].bits < x[0].bits];
  default:
    return x.evaluation.unsupported("the reduction " + stringifyEnum(kind));
  }
}

static Element identityOfReduction(Evaluation &e, Reduction kind,
                                   ElementType type) {
  Wide signBit = Wide{1} << (type.width - 1);
  switch (kind) {
  case Reduction::addf:
    return e.round(0, type);
  case Reduction::mulf:
    return e.round(1, type);
  case Reduction::maximumf:
    return e.round(-HUGE_VAL, type);
  case Reduction::minimumf:
    return e.round(HUGE_VAL, type);
  case Reduction::muli:
    return {1};
  case Reduction::andi:
  case Reduction::minu:
    return type.fromInteger(-1);
  case Reduction::maxs:
    return type.fromInteger(signBit);
  case Reduction::mins:
    return type.fromInteger(signBit - 1);
  default:
    return {};
  }
}

static void affineParallel(Evaluation &e) {
  auto op = cast<affine::AffineParallelOp>(e.op);
  SmallVector<LoopCounter, 2> counters;
  bool runsOnce = true;
  for (auto [axis, step] : llvm::enumerate(op.getSteps())) {
    counters.push_back(counterBetween(e, op.getLowerBoundMap(axis),
                                      op.getUpperBoundMap(axis), step));
    runsOnce &= counters.back().trips(e) == 1;
  }
  SmallVector<Reduction> kinds;
  Tensors identities;
  for (auto [index, attribute] : llvm::enumerate(op.getReductions())) {
    auto kind = static_cast<Reduction>(cast<IntegerAttr>(attribute).getInt());
    ElementType type = e.resultType(index);
    auto shaped = dyn_cast<ShapedType>(op.getType(index));
    if (kind != Reduction::assign &&
        (shaped || stringifyEnum(kind).ends_with("f") != type.isFloat()))
      return e.unsupportedTypes();
    e.require(kind != Reduction::assign || runsOnce,
              "an assignment is not made exactly once");
    kinds.push_back(kind);
    identities.push_back(
        Tensor::splat(type, {}, identityOfReduction(e, kind, type)));
  }
  auto update = [&](Tensors &state, Tensors point) {
    for (auto [kind, sum, value] :
         llvm::zip(kinds, state, e.runRegion(op.getRegion(), point))) {
      Tensors next;
      if (kind != Reduction::assign)
        mapLanesInto(next, sum.type(), e, {sum, value}, {},
                     [kind = kind](Lane &x) { return reduceLane(x, kind); });
      sum = next.empty() ? value : next[0];
    }
  };
  if (!runParallelLoop(e, counters, identities, update))
    e.excluded("a reduction depends on its order");
}

/// One result fewer, or an operand of an expression in its place.
static void addPlainerExpressions(AffineExpr expression,
                                  function_ref<void(AffineExpr)> add) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression)) {
    for (int64_t plain : {1, 2})
      if (constant.getValue() > plain || constant.getValue() < -plain)
        add(getAffineConstantExpr(plain, expression.getContext()));
    return;
  }
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (!binary)
    return;
  AffineExpr left = binary.getLHS(), right = binary.getRHS();
  add(left);
  add(right);
  addPlainerExpressions(left, [&](AffineExpr plainer) {
    add(getAffineBinaryOpExpr(binary.getKind(), plainer, right));
  });
  addPlainerExpressions(right, [&](AffineExpr plainer) {
    add(getAffineBinaryOpExpr(binary.getKind(), left, plainer));
  });
}

/// Each list with one expression left out, and then with one made plainer.
/// `add` is told which was left out, if any.
static void addPlainerLists(
    ArrayRef<AffineExpr> expressions,
    function_ref<void(ArrayRef<AffineExpr>, std::optional<size_t>)> add) {
  for (size_t index = 0; index < expressions.size(); ++index) {
    SmallVector<AffineExpr> changed(expressions);
    changed.erase(changed.begin() + index);
    if (!changed.empty())
      add(changed, index);
  }
  for (size_t index = 0; index < expressions.size(); ++index)
    addPlainerExpressions(expressions[index], [&](AffineExpr plainer) {
      SmallVector<AffineExpr> changed(expressions);
      changed[index] = plainer;
      add(changed, std::nullopt);
    });
}

static std::optional<AttributeTraits> affineAttribute(NamedAttribute named) {
  AttributeTraits traits;
  auto noteSymbolic = [&](ArrayRef<AffineExpr> expressions) {
    if (!llvm::all_of(expressions, std::mem_fn(&AffineExpr::isPureAffine)))
      traits.feature = "semi-affine";
  };
  if (auto attribute = dyn_cast<AffineMapAttr>(named.getValue());
      attribute && llvm::is_contained({"map", "lowerBoundMap", "upperBoundMap"},
                                      named.getName())) {
    AffineMap map = attribute.getValue();
    noteSymbolic(map.getResults());
    addPlainerLists(map.getResults(), [&](auto results, auto) {
      traits.plainer.push_back(AffineMapAttr::get(AffineMap::get(
          map.getNumDims(), map.getNumSymbols(), results, map.getContext())));
    });
    return traits;
  }
  auto attribute = dyn_cast<IntegerSetAttr>(named.getValue());
  if (!attribute)
    return std::nullopt;
  IntegerSet set = attribute.getValue();
  noteSymbolic(set.getConstraints());
  addPlainerLists(set.getConstraints(), [&](auto constraints, auto leftOut) {
    SmallVector<bool> flags(set.getEqFlags());
    if (leftOut)
      flags.erase(flags.begin() + *leftOut);
    traits.plainer.push_back(IntegerSetAttr::get(IntegerSet::get(
        set.getNumDims(), set.getNumSymbols(), constraints, flags)));
  });
  return traits;
}

void addAffineDialect(Registry &ops) {
  ops.load<affine::AffineDialect>(
      {.attribute = affineAttribute,
       .harmlessPasses = {
           "affine-expand-index-ops", "affine-expand-index-ops-as-affine",
           "affine-loop-coalescing", "affine-loop-fusion",
           "affine-loop-invariant-code-motion", "affine-loop-normalize",
           "affine-loop-tile{tile-size=2}",
           "affine-loop-unroll{unroll-factor=2}", "affine-loop-unroll-jam",
           "affine-parallelize{parallel-reductions=1}",
           "affine-simplify-min-max", "affine-simplify-structures",
           ("affine-super-vectorize{virtual-vector-size=4 "
            "vectorize-reductions=1}"),
           "lower-affine"}});
  ops.add("affine.apply", {.meaning = produceExtreme<affine::AffineApplyOp>});
  ops.add("affine.min", {.meaning = produceExtreme<affine::AffineMinOp>});
  ops.add("affine.max", {.meaning = produceExtreme<affine::AffineMaxOp>});
  ops.add("affine.delinearize_index", {.meaning = delinearizeIndex});
  ops.add("affine.linearize_index", {.meaning = linearizeIndex});
  ops.add("affine.yield", {.meaning = handOn});
  ops.add("affine.if", {.meaning = withComposites(branchOnSet)});
  ops.add("affine.for", {.meaning = withComposites(affineLoop)});
  ops.add("affine.parallel", {.meaning = affineParallel});
}

} // namespace foldcheck::oracle
