#include "Loops.h"

#include "Policy.h"
#include "Recipe.h"

#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SmallBitVector.h"

namespace foldcheck::generators {

/// A loop of more trips is shortened.
static constexpr int longestLoop = 33;

LoopRange::LoopRange(unsigned width, bool isUnsigned)
    : type{isUnsigned ? ElementType::Kind::Unsigned : ElementType::Kind::Signed,
           width} {}

static Wide tripsOver(Wide distance, Wide step) {
  return distance > 0 ? (distance + step - 1) / step : 0;
}

Wide LoopRange::trips() const { return tripsOver(upper - lower, step); }

Wide LoopRange::mostTrips() const { return (type.maxInteger() - lower) / step; }

Wide LoopRange::largestStep() const {
  return (Wide{1} << (type.width - 1)) - 1;
}

void LoopRange::drawStep(Choices &choices) {
  if (!choices.percent(policy.loops.largeStep))
    step = choices.pick(policy.loops.smallSteps);
  else if (choices.percent(policy.loops.largeStepIsEdgeValue))
    step = type.toInteger(drawElement(type, choices));
  else
    step = largestStep() / choices.between(1, 4);
  step = std::max<Wide>(1, std::min(step < 0 ? -step : step, largestStep()));
}

void LoopRange::drawLower(Choices &choices) {
  switch (choices.weighted(policy.loops.lowerBound)) {
  case 0:
    lower = choices.below(3);
    break;
  case 1:
    lower = -Wide{choices.between(1, 8)};
    break;
  case 2: // Unsigned counters cross the sign bit here.
    lower = (Wide{1} << (type.width - 1)) - step * choices.between(0, 3) - 1;
    break;
  case 3:
    lower = type.minInteger() + choices.below(3);
    break;
  default:
    lower = drawElement(type, choices).bits;
  }
  lower = type.toInteger(type.fromInteger(lower));
}

/// The upper bound less the lower one, for `count` trips.
static Wide drawDistance(Wide count, Wide step, unsigned width,
                         Choices &choices) {
  if (count > 0)
    return count * step - (choices.percent(policy.loops.partialLastTrip)
                               ? choices.below(static_cast<uint64_t>(step))
                               : 0);
  switch (choices.weighted(policy.loops.emptyBounds)) {
  case 0:
    return 0;
  case 1:
    return -Wide{choices.between(1, 6)};
  case 2:
    return -step * choices.between(1, 3);
  default: // So far that the difference may overflow.
    return -(Wide{1} << (width - choices.below(std::min(width, 3U))));
  }
}

void LoopRange::placeUpper(Wide count, Choices &choices) {
  count = std::min(count, mostTrips());
  upper = std::max(lower + drawDistance(count, step, type.width, choices),
                   type.minInteger());
}

void LoopRange::placeLower(Wide count, Choices &choices) {
  lower = std::clamp(upper - drawDistance(count, step, type.width, choices),
                     type.minInteger(), type.maxInteger());
  if (trips() > mostTrips())
    lower += (upper - lower) % step;
}

ArgumentLoops::Bound ArgumentLoops::trace(mlir::OpFoldResult bound,
                                          mlir::Block &entry) {
  auto value = llvm::dyn_cast<mlir::Value>(bound);
  if (!value) {
    auto number =
        llvm::dyn_cast<mlir::IntegerAttr>(llvm::cast<mlir::Attribute>(bound));
    return {.constant =
                number ? number.getValue().trySExtValue() : std::nullopt};
  }
  if (!value.getType().isIntOrIndex())
    return {};
  if (auto argument = llvm::dyn_cast<mlir::BlockArgument>(value))
    return argument.getOwner() == &entry ? Bound{argument.getArgNumber()}
                                         : Bound{};
  mlir::Operation *producer = value.getDefiningOp();
  if (llvm::isa<mlir::CastOpInterface>(producer) &&
      producer->getNumOperands() == 1)
    return trace(producer->getOperand(0), entry);
  mlir::IntegerAttr number;
  return mlir::matchPattern(producer, mlir::m_Constant(&number))
             ? trace(number, entry)
             : Bound{};
}

void ArgumentLoops::add(mlir::Operation *op, mlir::Block &entry) {
  auto loop = op->getNumRegions() > 0
                  ? llvm::dyn_cast<mlir::LoopLikeOpInterface>(op)
                  : nullptr;
  if (!loop)
    return;
  auto variables = loop.getLoopInductionVars();
  auto lowers = loop.getLoopLowerBounds(), uppers = loop.getLoopUpperBounds(),
       steps = loop.getLoopSteps();
  if (!variables || !lowers || !uppers || !steps)
    return;
  const Recipe *recipe = findRecipe(op->getName().getStringRef());
  bool isUnsigned =
      recipe && recipe->countsUnsigned && recipe->countsUnsigned(op);
  for (auto [variable, lower, upper, step] :
       llvm::zip(*variables, *lowers, *uppers, *steps)) {
    std::optional<ElementType> type = ElementType::of(variable.getType());
    if (!type)
      continue;
    Counter counter{LoopRange(type->width, isUnsigned), trace(lower, entry),
                    trace(upper, entry), trace(step, entry)};
    if (counter.lower.argument || counter.upper.argument ||
        counter.step.argument)
      counters.push_back(counter);
  }
}

/// Around the usual factors of unrolling and tiling too.
static Wide drawTripCount(Choices &choices) {
  switch (choices.weighted(policy.loops.trips)) {
  case 0:
    return 0;
  case 1:
    return choices.between(1, 4);
  case 2:
    return choices.between(5, 9);
  default:
    return choices.between(10, longestLoop);
  }
}

void ArgumentLoops::shorten(llvm::MutableArrayRef<oracle::Tensor> arguments,
                            llvm::function_ref<bool(unsigned)> isFree,
                            bool alsoShortOnes, Choices &choices) const {
  // What an earlier loop has counted with stays as it is.
  llvm::SmallBitVector settled(arguments.size());
  for (const Counter &counter : counters) {
    LoopRange range = counter.range;
    auto read = [&](Bound bound, Wide &into) {
      if (bound.argument)
        into = arguments[*bound.argument].type().toInteger(
            arguments[*bound.argument][0]);
      else if (bound.constant)
        into = *bound.constant;
      into = range.type.toInteger(range.type.fromInteger(into));
      return bound.argument || bound.constant;
    };
    auto mayMove = [&](Bound bound) {
      return bound.argument && isFree(*bound.argument) &&
             !settled[*bound.argument];
    };
    auto write = [&](Bound bound, Wide value) {
      oracle::Tensor &argument = arguments[*bound.argument];
      argument = oracle::Tensor::splat(argument.type(), {},
                                       argument.type().fromInteger(value));
    };

    read(counter.step, range.step);
    if (range.step > range.largestStep())
      range.step = 0;
    if (mayMove(counter.step) &&
        (range.step <= 0 ||
         (alsoShortOnes && choices.percent(policy.loops.redrawsStep)))) {
      range.drawStep(choices);
      write(counter.step, range.step);
    }
    if (range.step > 0 && read(counter.lower, range.lower) &&
        read(counter.upper, range.upper) &&
        (range.trips() > std::min<Wide>(longestLoop, range.mostTrips()) ||
         (alsoShortOnes && choices.percent(policy.loops.redrawsShortLoop)))) {
      bool movesLower = mayMove(counter.lower);
      bool movesUpper = mayMove(counter.upper);
      Wide count = drawTripCount(choices);
      if (mayMove(counter.step) && range.trips() > longestLoop &&
          ((!movesLower && !movesUpper) ||
           choices.percent(policy.loops.movesStep))) {
        write(counter.step,
              std::min(tripsOver(range.upper - range.lower, count + 1),
                       range.largestStep()));
      } else if (movesLower &&
                 (!movesUpper ||
                  choices.percent(policy.loops.movesLowerBound))) {
        range.placeLower(count, choices);
        write(counter.lower, range.lower);
      } else if (movesUpper) {
        if (movesLower && alsoShortOnes &&
            choices.percent(policy.loops.redrawsLowerBound)) {
          range.drawLower(choices);
          write(counter.lower, range.lower);
        }
        range.placeUpper(count, choices);
        write(counter.upper, range.upper);
      }
    }
    for (Bound bound : {counter.lower, counter.upper, counter.step})
      if (bound.argument)
        settled.set(*bound.argument);
  }
}

} // namespace foldcheck::generators
