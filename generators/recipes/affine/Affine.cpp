// Affine maps and sets, and the ops that apply them.

#include <foldcheck/generators/Loops.h>
#include <foldcheck/generators/recipes/ControlFlow.h>

#include <foldcheck/oracle/Interpreter.h>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace foldcheck::generators {

using mlir::AffineExpr;
using mlir::AffineExprKind;
using mlir::AffineMap;

static constexpr FlowStyle affineStyle = {.yieldOp = "affine.yield"};

/// These two follow MLIR's rules, for values whose ops are not yet in place.
static bool isAffineSymbol(const Graph &graph, mlir::Value value) {
  if (graph.node(value).isLeaf() || llvm::isa_and_present<mlir::func::FuncOp>(
                                        value.getParentRegion()->getParentOp()))
    return true;
  auto apply = value.getDefiningOp<mlir::affine::AffineApplyOp>();
  return apply && llvm::all_of(apply->getOperands(), [&](mlir::Value operand) {
           return isAffineSymbol(graph, operand);
         });
}

static bool isAffineDimension(const Graph &graph, mlir::Value value) {
  if (isAffineSymbol(graph, value) || graph.node(value).dialect == "affine")
    return true;
  auto apply = value.getDefiningOp<mlir::affine::AffineApplyOp>();
  return apply && llvm::all_of(apply->getOperands(), [&](mlir::Value operand) {
           return isAffineDimension(graph, operand);
         });
}

static int64_t drawFactor(Choices &choices) {
  if (!choices.percent(policy.affine.edgeFactor))
    return choices.pick({2, 4, 3, 2, 4, 8, 6, 1, 12, 16, 5});
  auto edge =
      static_cast<int64_t>(drawElement(DataType::index(), choices).bits);
  return edge == 0 || edge == INT64_MIN ? INT64_MAX : std::abs(edge);
}

/// A fresh index is mostly small, since nearly any map overflows on an edge.
static mlir::Value drawIndexOperand(StepBuilder &step, unsigned slot,
                                    bool mustBeDimension) {
  auto fits = [&](const GraphNode &node) {
    return node.value.getType().isIndex() && node.isDrawn &&
           (!mustBeDimension || (node.tensor[0].isKnown() &&
                                 isAffineDimension(step.graph, node.value)));
  };
  if (mlir::Value linked = step.linkedOperand(slot, fits))
    return linked;
  ValueList near = llvm::filter_to_vector(
      llvm::ArrayRef(step.graph.scope).take_back(8),
      [&](mlir::Value value) { return fits(step.graph.node(value)); });
  if (!near.empty() && step.shapeChoices.percent(policy.affine.operandInScope))
    return step.shapeChoices.pick(near);
  if (!mustBeDimension && step.valueChoices.percent(policy.affine.edgeOperand))
    return step.operandOfType(slot, step.builder().getIndexType(), {});
  mlir::Value fresh = indexConstant(step, step.valueChoices.between(-4, 12));
  if (step.graph.canAddArguments &&
      step.shapeChoices.percent(policy.affine.operandIsArgument))
    step.graph.node(fresh).source = Source::Argument;
  return fresh;
}

namespace {

/// Draws expressions on some operands. They share factors and parts, as those
/// do that the simplifier looks for.
class MapDrawer {
public:
  /// `isRestricted` keeps to the operands that a loop or a condition may have.
  MapDrawer(StepBuilder &step, bool isRestricted);

  AffineExpr draw();
  AffineMap mapOf(llvm::ArrayRef<AffineExpr> results) const {
    return AffineMap::get(dimensions, operands.size() - dimensions, results,
                          step.builder().getContext());
  }
  AffineExpr constant(Wide value) const {
    return step.builder().getAffineConstantExpr(static_cast<int64_t>(value));
  }
  /// An expression that is now `wanted`: `model` with an offset, if one does.
  AffineExpr shiftedTo(AffineExpr model, Wide wanted) const;

  ValueList operands;
  unsigned dimensions = 0;

private:
  AffineExpr drawPart(unsigned depth);
  AffineExpr drawLinear();
  AffineExpr drawDivisor();
  std::optional<Wide> valueOf(AffineExpr expression) const;

  StepBuilder &step;
  Choices &choices;
  llvm::SmallVector<AffineExpr> variables, factors, parts;
};

} // namespace

MapDrawer::MapDrawer(StepBuilder &step, bool isRestricted)
    : step(step), choices(step.choices()) {
  ValueList symbols;
  for (unsigned slot = 0, count = 1 + choices.weighted(policy.affine.operands);
       slot < count; ++slot) {
    mlir::Value operand =
        slot == 0 && !isRestricted
            ? step.lead()
            : drawIndexOperand(step, isRestricted ? 2 : slot, isRestricted);
    bool isSymbol = isAffineSymbol(step.graph, operand) &&
                    choices.percent(policy.affine.boundAsSymbol);
    (isSymbol ? symbols : operands).push_back(operand);
  }
  dimensions = operands.size();
  operands.append(symbols);
  for (unsigned index = 0; index < operands.size(); ++index)
    variables.push_back(
        index < dimensions
            ? step.builder().getAffineDimExpr(index)
            : step.builder().getAffineSymbolExpr(index - dimensions));

  factors = {constant(drawFactor(choices)), constant(drawFactor(choices))};
  if (!symbols.empty() && !isRestricted &&
      choices.percent(policy.affine.semiAffine))
    for (AffineExpr &factor : factors)
      if (&factor == factors.begin() ||
          choices.percent(policy.affine.secondSymbolicFactor))
        factor = choices.pick(llvm::ArrayRef(variables).drop_front(dimensions));
}

AffineExpr MapDrawer::drawDivisor() {
  AffineExpr factor = choices.pick(factors);
  return choices.percent(policy.affine.productOfFactors)
             ? factor * choices.pick(factors)
             : factor;
}

AffineExpr MapDrawer::drawLinear() {
  AffineExpr sum = constant(
      choices.percent(policy.affine.hasOffset) ? choices.between(-4, 8) : 0);
  for (AffineExpr variable : variables)
    sum = sum + variable * choices.pick({1, 1, 1, -1, -1, 0, 0, 2, 4});
  return sum;
}

AffineExpr MapDrawer::drawPart(unsigned depth) {
  if (!parts.empty() && choices.percent(policy.affine.partRepeats))
    return choices.pick(parts);
  if (depth == 0)
    return choices.percent(policy.affine.leafIsFactor)
               ? choices.pick(factors)
               : choices.pick(variables);
  AffineExpr left = drawPart(depth - 1), part;
  switch (choices.weighted(policy.affine.node)) {
  case 0:
    part = left + drawPart(choices.below(depth));
    break;
  case 1:
    part = left - drawPart(choices.below(depth));
    break;
  case 2:
    part = left + choices.pick({1, -1, 2, -2, 3, -4, 7});
    break;
  case 3:
    part = left * drawDivisor();
    break;
  case 4:
    part = -left;
    break;
  case 5:
    part = left.floorDiv(drawDivisor());
    break;
  case 6:
    part = left.ceilDiv(drawDivisor());
    break;
  default:
    part = left % drawDivisor();
  }
  return parts.emplace_back(part);
}

/// MLIR prints the least index in a way that it cannot parse.
static bool isPrintable(AffineExpr expression) {
  bool isPrintable = true;
  expression.walk([&](AffineExpr part) { isPrintable &= part != INT64_MIN; });
  return isPrintable;
}

AffineExpr MapDrawer::draw() {
  AffineExpr drawn = choices.percent(policy.affine.linear)
                         ? drawLinear()
                         : drawPart(choices.weighted(policy.affine.depth));
  return isPrintable(drawn) ? drawn : variables[0];
}

std::optional<Wide> MapDrawer::valueOf(AffineExpr expression) const {
  mlir::OpBuilder detached(step.builder().getContext());
  mlir::OwningOpRef<mlir::affine::AffineApplyOp> apply =
      mlir::affine::AffineApplyOp::create(detached, step.graph.location,
                                          mapOf(expression), operands);
  auto results = oracle::evaluateOp(*apply, tensorsOf(step, operands));
  if (!results || !results->front()[0].isKnown())
    return std::nullopt;
  return static_cast<int64_t>(results->front()[0].bits);
}

AffineExpr MapDrawer::shiftedTo(AffineExpr model, Wide wanted) const {
  if (std::optional<Wide> value = valueOf(model)) {
    AffineExpr shifted = model + constant(wanted - *value);
    if (isPrintable(shifted) && valueOf(shifted) == wanted)
      return shifted;
  }
  return constant(wanted);
}

static void buildAffineMap(StepBuilder &step, unsigned results) {
  MapDrawer drawer(step, /*isRestricted=*/false);
  llvm::SmallVector<AffineExpr> expressions = {drawer.draw()};
  while (expressions.size() < results)
    switch (step.choices().weighted(policy.affine.furtherResult)) {
    case 0:
      expressions.push_back(drawer.draw());
      break;
    case 1:
      expressions.push_back(drawer.constant(step.choices().between(-1, 8)));
      break;
    default:
      AffineExpr near = expressions[0] + step.choices().between(-1, 1);
      expressions.push_back(isPrintable(near) ? near : expressions[0]);
    }
  step.choices().shuffle(expressions);
  step.set("map", mlir::AffineMapAttr::get(drawer.mapOf(expressions)));
  step.addResultLikeLead(step.type());
  step.emit(drawer.operands);
}

namespace {
/// The sizes of a basis. Each is a number or a value.
using Basis = llvm::SmallVector<mlir::OpFoldResult>;
} // namespace

/// The basis of the op that made `value`, if it has one.
static Basis basisBehind(mlir::Value value) {
  if (auto op = value.getDefiningOp<mlir::affine::AffineLinearizeIndexOp>())
    return op.getMixedBasis();
  if (auto op = value.getDefiningOp<mlir::affine::AffineDelinearizeIndexOp>())
    return op.getMixedBasis();
  return {};
}

static Wide sizeInBasis(StepBuilder &step, mlir::OpFoldResult size) {
  if (auto value = llvm::dyn_cast<mlir::Value>(size))
    return static_cast<int64_t>(step.valueOf(value)[0].bits);
  return llvm::cast<mlir::IntegerAttr>(llvm::cast<mlir::Attribute>(size))
      .getInt();
}

static mlir::OpFoldResult drawBasisSize(StepBuilder &step) {
  int64_t size = step.choices().percent(policy.affine.unitBasis)
                     ? 1
                     : drawFactor(step.choices());
  if (step.choices().percent(policy.affine.computedBasis))
    return indexConstant(step, size, /*mayBeArgument=*/true);
  return step.builder().getIndexAttr(size);
}

/// `count` sizes that end like `model`, but for some that are split or merged.
static Basis drawBasis(StepBuilder &step, Basis model, size_t count) {
  Choices &choices = step.choices();
  Basis basis;
  while (basis.size() < count) {
    if (model.empty() || choices.percent(policy.affine.basisDeparts)) {
      basis.push_back(drawBasisSize(step));
      continue;
    }
    mlir::OpFoldResult size = model.pop_back_val();
    Wide number = sizeInBasis(step, size);
    if (llvm::isa<mlir::Attribute>(size) && number < 1 << 20 &&
        choices.percent(policy.affine.basisRegroups)) {
      Wide part = choices.pick({2, 3, 4});
      if (number % part == 0 && number > part) {
        model.push_back(
            step.builder().getIndexAttr(static_cast<int64_t>(number / part)));
        number = part;
      } else if (!model.empty() && sizeInBasis(step, model.back()) < 1 << 20) {
        number *= sizeInBasis(step, model.pop_back_val());
      }
      size = step.builder().getIndexAttr(static_cast<int64_t>(number));
    }
    basis.push_back(size);
  }
  std::reverse(basis.begin(), basis.end());
  return basis;
}

static void setBasis(StepBuilder &step, const Basis &basis,
                     ValueList &operands) {
  llvm::SmallVector<int64_t> sizes;
  mlir::dispatchIndexOpFoldResults(basis, operands, sizes);
  step.set("static_basis", step.builder().getDenseI64ArrayAttr(sizes));
}

/// A bounded index is a promise, which a fresh one mostly keeps.
static void keepBelow(StepBuilder &step, mlir::Value index, Wide bound) {
  GraphNode &node = step.graph.node(index);
  if (!node.isDrawn && node.source != Source::Poison && bound > 0)
    node.domain = OperandDomain{
        .high = static_cast<int64_t>(std::min<Wide>(bound - 1, INT64_MAX))};
}

static void buildDelinearize(StepBuilder &step) {
  unsigned results = 1 + step.choices().weighted(policy.affine.digits);
  bool isBounded = step.choices().percent(policy.affine.outerBound);
  Basis basis = drawBasis(step, basisBehind(step.lead()), results - !isBounded);
  ValueList operands = {step.lead()};
  setBasis(step, basis, operands);
  Wide total = 1;
  for (mlir::OpFoldResult size : basis)
    total = std::min<Wide>(total * sizeInBasis(step, size), INT64_MAX);
  if (isBounded)
    keepBelow(step, step.lead(), total);
  for (unsigned result = 0; result < results; ++result)
    step.addResultLikeLead(step.type());
  step.emit(operands);
}

static void buildLinearize(StepBuilder &step) {
  Choices &choices = step.choices();
  ValueList indices;
  Basis basis;
  auto addFresh = [&] {
    indices.push_back(choices.percent(policy.affine.zeroDigit)
                          ? indexConstant(step, 0)
                          : step.operandOfType(1 + indices.size() % 2,
                                               step.builder().getIndexType(),
                                               {}));
    basis.push_back(drawBasisSize(step));
  };
  while (indices.size() < 2 && choices.percent(policy.affine.digitBefore))
    addFresh();
  // A run of the digits of one index, in their own basis, cancels.
  if (auto digits =
          step.lead().getDefiningOp<mlir::affine::AffineDelinearizeIndexOp>()) {
    Basis padded = digits.getPaddedBasis();
    size_t first = choices.percent(policy.affine.runStartsLater)
                       ? choices.below(padded.size())
                       : 0;
    do {
      indices.push_back(digits.getResult(first));
      basis.push_back(padded[first] &&
                              !choices.percent(policy.affine.basisDeparts)
                          ? padded[first]
                          : drawBasisSize(step));
    } while (++first < padded.size() &&
             choices.percent(policy.affine.runGoesOn));
  } else {
    indices.push_back(step.lead());
    basis.push_back(drawBasisSize(step));
  }
  while (indices.size() < 5 &&
         choices.percent(indices.size() < 2 ? policy.affine.secondDigit
                                            : policy.affine.digitAfter))
    addFresh();

  bool isDisjoint = choices.percent(policy.affine.disjoint);
  bool isBounded = choices.percent(policy.affine.outerBound);
  for (size_t digit = isBounded ? 0 : 1; digit < indices.size(); ++digit)
    if (isDisjoint || digit == 0 || choices.percent(policy.affine.digitInRange))
      keepBelow(step, indices[digit], sizeInBasis(step, basis[digit]));
  if (GraphNode &first = step.graph.node(indices[0]);
      !first.isDrawn && first.domain &&
      choices.percent(policy.affine.negativeDigit))
    first.domain->low = -3;
  if (!isBounded)
    basis.erase(basis.begin());
  auto count = static_cast<int32_t>(indices.size());
  setBasis(step, basis, indices);
  step.set("operandSegmentSizes",
           step.builder().getDenseI32ArrayAttr(
               {count, static_cast<int32_t>(indices.size()) - count}));
  step.state
      .getOrAddProperties<mlir::affine::AffineLinearizeIndexOp::Properties>()
      .disjoint = isDisjoint;
  step.addResultLikeLead(step.type());
  step.emit(indices);
}

static void buildAffineIf(StepBuilder &step) {
  Choices &choices = step.choices();
  MapDrawer drawer(step, /*isRestricted=*/true);
  llvm::SmallVector<AffineExpr> constraints;
  llvm::SmallVector<bool> areEqualities;
  bool holds = true;
  for (unsigned count = 1 + choices.weighted(policy.affine.constraints);
       count > 0; --count) {
    // Each is on its edge, and one that faces an earlier one leaves a sliver.
    int64_t value = choices.pick({0, 0, 1, -1, 2, 5});
    bool faces = !constraints.empty() &&
                 choices.percent(policy.affine.constraintFacesEarlier);
    constraints.push_back(
        drawer.shiftedTo(faces ? -constraints[0] : drawer.draw(), value));
    areEqualities.push_back(choices.percent(policy.affine.equality));
    holds &= areEqualities.back() ? value == 0 : value >= 0;
  }
  step.set("condition",
           mlir::IntegerSetAttr::get(mlir::IntegerSet::get(
               drawer.dimensions, drawer.operands.size() - drawer.dimensions,
               constraints, areEqualities)));
  buildBranches(step, affineStyle, drawer.operands, holds);
}

namespace {

/// The bounds of one affine loop. Each has a part that holds the other within
/// reach, or is a bare operand, so that other inputs too make a short loop.
class BoundDrawer {
public:
  BoundDrawer(StepBuilder &step, MapDrawer &maps)
      : range(64, /*isUnsigned=*/false), choices(step.choices()), maps(maps) {
    range.drawStep(choices);
    range.drawLower(choices);
    if (choices.percent(policy.affine.plainLoop)) {
      range.step = choices.pick({1, 1, 2, 3, 4});
      range.lower = choices.pick({0, 0, 0, 1, 2, 4, -3});
    }
    range.lower = std::max<Wide>(range.lower, -INT64_MAX);
  }

  void place(Wide trips) {
    range.placeUpper(trips, choices);
    range.upper = std::max<Wide>(range.upper, -INT64_MAX);
    lower = {maps.constant(range.lower)};
    upper = {maps.constant(range.upper)};
    auto addTo = [&](llvm::SmallVector<AffineExpr, 2> &bound, Wide value,
                     Wide slack) {
      bool decides = choices.percent(policy.affine.expressionDecides);
      if (Wide far = value + slack; far > -INT64_MAX && far < INT64_MAX)
        bound = {maps.shiftedTo(maps.draw(), decides ? value : far),
                 maps.constant(decides ? far : value)};
    };
    switch (choices.weighted(policy.affine.bounds)) {
    case 0:
      break;
    case 1:
      addTo(upper, range.upper, choices.between(0, 5));
      break;
    case 3:
      addTo(upper, range.upper, choices.between(0, 5));
      [[fallthrough]];
    case 2:
      addTo(lower, range.lower, -choices.between(0, 5));
      break;
    case 4:
      lower = {maps.shiftedTo(maps.draw(), range.lower)};
      upper = {maps.shiftedTo(lower[0], range.upper)};
      break;
    default:
      upper = {maps.shiftedTo(maps.draw(), range.upper)};
    }
  }

  LoopRange range;
  llvm::SmallVector<AffineExpr, 2> lower, upper;

private:
  Choices &choices;
  MapDrawer &maps;
};

} // namespace

static mlir::Value addAffineCounter(StepBuilder &step, mlir::Block *body,
                                    Wide start) {
  mlir::Value counter = addArgumentLike(
      step, body, indexConstant(step, static_cast<int64_t>(start)));
  step.graph.node(counter).dialect = "affine";
  return counter;
}

/// The operands that `map` reads, which it is renumbered for.
static ValueList dropUnusedOperands(AffineMap &map, const ValueList &operands) {
  ValueList used;
  for (auto [index, operand] : llvm::enumerate(operands))
    if (index < map.getNumDims()
            ? map.isFunctionOfDim(index)
            : map.isFunctionOfSymbol(index - map.getNumDims()))
      used.push_back(operand);
  map = mlir::compressUnusedSymbols(mlir::compressUnusedDims(map));
  return used;
}

static void buildAffineFor(StepBuilder &step) {
  MapDrawer maps(step, /*isRestricted=*/true);
  BoundDrawer bounds(step, maps);
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  LoopState loop = fillLoop(
      step, affineStyle, body, addAffineCounter(step, body, bounds.range.lower),
      bounds.range.step, drawTrips(step, bounds.range.mostTrips()));
  endWithYield(step, affineStyle, body, loop.next);
  bounds.place(loop.trips);

  ValueList operands;
  llvm::SmallVector<int32_t> counts;
  for (const auto &[name, results] :
       {std::pair("lowerBoundMap", bounds.lower),
        std::pair("upperBoundMap", bounds.upper)}) {
    AffineMap map = maps.mapOf(results);
    operands.append(dropUnusedOperands(map, maps.operands));
    counts.push_back(static_cast<int32_t>(map.getNumInputs()));
    step.set(name, mlir::AffineMapAttr::get(map));
  }
  operands.append(loop.initial);
  counts.push_back(static_cast<int32_t>(loop.initial.size()));
  step.set("operandSegmentSizes", step.builder().getDenseI32ArrayAttr(counts));
  step.set("step", step.builder().getIndexAttr(
                       static_cast<int64_t>(bounds.range.step)));
  createRegionOp(step, operands, mlir::ValueRange(loop.initial).getTypes(),
                 loop.last);
}

static mlir::Attribute drawReductionKind(StepBuilder &step, mlir::Type type) {
  using Kind = mlir::arith::AtomicRMWKind;
  Choices &choices = step.choices();
  // The verifier wants signed or unsigned types for the integer extremes, and
  // no arith op takes those.
  Kind kind =
      llvm::isa<mlir::FloatType>(type)
          ? choices.pick(
                {Kind::addf, Kind::mulf, Kind::maximumf, Kind::minimumf})
          : choices.pick({Kind::addi, Kind::muli, Kind::andi, Kind::ori});
  return step.builder().getI64IntegerAttr(static_cast<int64_t>(kind));
}

static void buildAffineParallel(StepBuilder &step) {
  mlir::Builder &builder = step.builder();
  MapDrawer maps(step, /*isRestricted=*/true);
  mlir::Block *body = &step.state.addRegion()->emplaceBlock();
  llvm::SmallVector<BoundDrawer, 2> axes;
  ValueList inputs = {step.lead()};
  step.valueOf(step.lead());
  for (unsigned count = step.choices().pick({1, 1, 2}); count > 0; --count)
    inputs.push_back(addAffineCounter(
        step, body, axes.emplace_back(step, maps).range.lower));
  ValueList reduced = fillBody(step, affineStyle, body, inputs);
  llvm::erase_if(reduced, [](mlir::Value value) {
    return !value.getType().isSignlessIntOrFloat() ||
           DataType::of(value.getType())
               ->isIn(types::floats & ~types::arithFloat);
  });
  if (reduced.empty())
    reduced = {step.lead()};
  endWithYield(step, affineStyle, body, reduced);
  step.set("reductions", builder.getArrayAttr(llvm::map_to_vector(
                             reduced, [&](mlir::Value value) {
                               return drawReductionKind(step, value.getType());
                             })));
  step.set("steps", builder.getI64ArrayAttr(
                        llvm::map_to_vector(axes, [](const BoundDrawer &axis) {
                          return static_cast<int64_t>(axis.range.step);
                        })));

  createDefinedLoop(
      step, {}, reduced, [&](mlir::Operation *op, Wide mostTrips) {
        for (BoundDrawer &axis : axes)
          axis.place(drawTrips(step, mostTrips));
        ValueList operands;
        for (std::string side : {"lower", "upper"}) {
          llvm::SmallVector<AffineExpr> results;
          llvm::SmallVector<int32_t> groups;
          for (const BoundDrawer &axis : axes) {
            const auto &bound = side == "lower" ? axis.lower : axis.upper;
            results.append(bound);
            groups.push_back(static_cast<int32_t>(bound.size()));
          }
          AffineMap map = maps.mapOf(results);
          operands.append(dropUnusedOperands(map, maps.operands));
          op->setAttr(side + "BoundsMap", mlir::AffineMapAttr::get(map));
          op->setAttr(side + "BoundsGroups", builder.getI32TensorAttr(groups));
        }
        op->setOperands(operands);
      });
}

/// A loop whose end is one bare expression is short only on small operands.
static std::optional<OperandDomain>
openLoopDomain(mlir::Operation *op, unsigned operand, llvm::ArrayRef<int64_t>) {
  auto loop = llvm::cast<mlir::affine::AffineForOp>(op);
  if (operand >= loop.getNumControlOperands() ||
      loop.hasConstantLowerBound() == loop.hasConstantUpperBound() ||
      loop.getLowerBoundMap().getNumResults() > 1 ||
      loop.getUpperBoundMap().getNumResults() > 1)
    return std::nullopt;
  return OperandDomain{.low = -6, .high = 33, .usual = 4};
}

void addAffineRecipes(Recipes &recipes) {
  recipes.companions = {"affine.yield"};
  auto add = [&](llvm::StringRef name, void (*build)(StepBuilder &)) {
    recipes.add({.name = name.str(),
                 .build = withStepBuilder(build),
                 .usualTypes = types::index,
                 .containers = containers::scalar,
                 .slots = 3});
  };
  add("affine.apply", [](StepBuilder &step) { buildAffineMap(step, 1); });
  for (const char *name : {"affine.min", "affine.max"})
    add(name, [](StepBuilder &step) {
      buildAffineMap(step, step.choices().pick({2, 2, 3, 1}));
    });
  add("affine.delinearize_index", buildDelinearize);
  recipes.ops.back().inverse = "affine.linearize_index";
  add("affine.linearize_index", buildLinearize);
  recipes.ops.back().inverse = "affine.delinearize_index";

  recipes.add(switchRecipe("affine.if", buildAffineIf));
  recipes.add(loopRecipe("affine.for", buildAffineFor)).domain = openLoopDomain;
  Recipe &parallel =
      recipes.add(flowRecipe("affine.parallel", buildAffineParallel));
  parallel.usualTypes =
      (types::arithInteger & ~types::index) | types::arithFloat;
  parallel.widerTypes = types::signless;
  parallel.containers = containers::scalar;
  for (Recipe &recipe : recipes.ops)
    recipe.family = "affine";
}

} // namespace foldcheck::generators
