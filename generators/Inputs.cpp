#include "Inputs.h"

#include "Bindings.h"
#include "Crossing.h"
#include "Landmarks.h"
#include "Loops.h"
#include "Policy.h"
#include "Ranges.h"
#include "Repair.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldcheck::generators {

llvm::Expected<std::optional<Tensor>> readPin(mlir::func::FuncOp function,
                                              unsigned index) {
  mlir::Attribute pin = function.getArgAttr(index, pinAttributeName);
  if (!pin)
    return std::nullopt;
  mlir::Type type = function.getArgumentTypes()[index];
  oracle::Outcome<Tensor> value = oracle::readAttribute(pin, type);
  if (!value)
    return llvm::createStringError(
        llvm::formatv("cannot read the {0} of argument {1}: {2}",
                      pinAttributeName, index, value.stop().reason));
  if (!oracle::conformsTo(*value, type))
    return llvm::createStringError(
        llvm::formatv("the {0} of argument {1} is no value of type {2}",
                      pinAttributeName, index, type));
  return std::move(*value);
}

void pinArguments(mlir::func::FuncOp function, llvm::ArrayRef<Tensor> values) {
  if (values.empty())
    return;
  mlir::MLIRContext *context = function.getContext();
  auto name = mlir::StringAttr::get(context, pinAttributeName);
  llvm::SmallVector<mlir::Attribute> dictionaries;
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
    mlir::NamedAttrList attributes(function.getArgAttrDict(index));
    if (index < values.size())
      attributes.set(name, oracle::writeAttribute(values[index], type));
    dictionaries.push_back(attributes.getDictionary(context));
  }
  function.setArgAttrsAttr(mlir::ArrayAttr::get(context, dictionaries));
}

namespace {

struct Input {
  mlir::Type declared;
  ElementType type;
  std::optional<Tensor> pin;
  std::optional<ArgumentRange> range;
};

/// What a set is made of. All but the last are walks that come to an end.
enum class Theme { Specials, Landmarks, Constants, Random };

/// How a trial run ended.
enum class Ending { Well, Stopped, StoppedByLoop, Endless };

} // namespace

struct InputDrawer::Impl {
  Impl(mlir::func::FuncOp function, Pins pins, uint64_t seed,
       const oracle::Limits &limits);

  std::optional<oracle::Stop> readArguments();
  bool isKept(unsigned index) const {
    return pins == Pins::Keep && inputs[index].pin;
  }
  bool isFreeInteger(unsigned index) const {
    return !isKept(index) && !domains[index] &&
           inputs[index].declared.isIntOrIndex() &&
           !inputs[index].type.isBool();
  }
  uint64_t &turnOf(Theme walk) { return turns[static_cast<unsigned>(walk)]; }
  bool hasMore(Theme walk);
  Theme chooseTheme();
  std::optional<OperandDomain> findDomain(unsigned index,
                                          llvm::ArrayRef<Shape> shapes);
  Element walk(unsigned index, unsigned column, int64_t lane);
  Tensor drawMember(mlir::Type type);
  oracle::Outcome<oracle::Tensors> draw(llvm::ArrayRef<Shape> shapes);
  oracle::Outcome<oracle::Tensors> tryOut(llvm::ArrayRef<Tensor> values);
  Ending endingOf(llvm::ArrayRef<Tensor> values);
  void shortenLoops(oracle::Tensors &values, bool alsoShortOnes = false);
  void confine(oracle::Tensors &values);
  void huddle(oracle::Tensors &values, bool aroundZero);
  void calm(oracle::Tensors &values, unsigned percent);
  bool mend(oracle::Tensors &values);
  void moveToEdge(oracle::Tensors &values);
  llvm::SmallVector<Shape> bindShapes();

  mlir::func::FuncOp function;
  Pins pins;
  oracle::Limits limits;
  Choices choices;
  llvm::SmallVector<Input> inputs;
  llvm::SmallVector<std::optional<OperandDomain>> domains;
  std::optional<oracle::Stop> failure;
  std::optional<ShapeBinder> binder;
  /// The last binding under which the function was defined.
  llvm::SmallVector<Shape> goodShapes;
  NumberPool pool;
  std::optional<oracle::Tensors> latestResults;
  /// Cleared when the function proves too costly, or impossible, to run here.
  bool canTryOut = true;
  /// Multiplies what a trial run may spend, for a function that is never short.
  int64_t patience = 1;
  ArgumentLoops loops;
  Crossing crossing;
  unsigned setCount = 0;
  Theme theme = Theme::Specials;
  /// How many sets each theme has had.
  std::array<uint64_t, 4> turns = {};
  /// Where the walks start, so that drawers of a few sets differ.
  uint64_t start;
};

InputDrawer::Impl::Impl(mlir::func::FuncOp function, Pins pins, uint64_t seed,
                        const oracle::Limits &limits)
    : function(function), pins(pins), limits(limits), choices(seed),
      start(choices.below(1 << 20)) {
  failure = readArguments();
  if (failure || llvm::all_of(llvm::seq<unsigned>(inputs.size()),
                              [&](unsigned index) { return isKept(index); })) {
    canTryOut = false;
    return;
  }
  function.getBody().walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    pool.addAttributesOf(op);
    loops.add(op, function.front());
  });
  crossing = {.arguments = 0, .seed = start / 2};
  for (auto [index, input] : llvm::enumerate(inputs))
    if (!isKept(index)) {
      ++crossing.arguments;
      crossing.levels = std::max(crossing.levels, specialCount(input.type));
    }
  if (llvm::any_of(inputs, [](const Input &input) {
        return !input.pin && !isStatic(input.declared);
      }))
    binder.emplace(function);
}

std::optional<oracle::Stop> InputDrawer::Impl::readArguments() {
  for (auto [index, declared] : llvm::enumerate(function.getArgumentTypes())) {
    std::optional<ElementType> type = oracle::storedTypeOf(declared);
    if (!type)
      return oracle::Stop{oracle::Stop::Kind::Unsupported,
                          llvm::formatv("argument type {0}", declared),
                          function};
    llvm::Expected<std::optional<Tensor>> pin = readPin(function, index);
    if (!pin)
      return oracle::Stop{oracle::Stop::Kind::Unsupported,
                          llvm::toString(pin.takeError()), function};
    llvm::Expected<std::optional<ArgumentRange>> range =
        readRange(function, index);
    if (!range)
      return oracle::Stop{oracle::Stop::Kind::Unsupported,
                          llvm::toString(range.takeError()), function};
    inputs.push_back({declared, *type, std::move(*pin), *range});
  }
  return std::nullopt;
}

std::optional<OperandDomain>
InputDrawer::Impl::findDomain(unsigned index, llvm::ArrayRef<Shape> shapes) {
  if (function.isExternal())
    return std::nullopt;
  for (mlir::OpOperand &use : function.getArgument(index).getUses()) {
    mlir::Value first = use.getOwner()->getOperand(0);
    auto argument = llvm::dyn_cast<mlir::BlockArgument>(first);
    Shape firstShape = argument && argument.getOwner() == &function.front()
                           ? shapes[argument.getArgNumber()]
                           : smallestShapeOf(first.getType());
    if (std::optional<OperandDomain> domain = domainOf(use, firstShape))
      return domain;
  }
  return std::nullopt;
}

bool InputDrawer::Impl::hasMore(Theme walk) {
  uint64_t turn = turnOf(walk);
  switch (walk) {
  case Theme::Specials:
    return turn < crossing.setCount();
  case Theme::Landmarks:
    return turn < landmarkCount;
  case Theme::Constants:
    return turn < pool.period() * (crossing.arguments > 1 ? pool.period() : 1);
  case Theme::Random:
    return true;
  }
  llvm_unreachable("unknown theme");
}

/// A walk that is over leaves its turns to the others.
Theme InputDrawer::Impl::chooseTheme() {
  using enum Theme;
  static constexpr Theme cycle[] = {Specials, Constants, Specials, Landmarks,
                                    Specials, Random,    Specials, Landmarks};
  Theme due = cycle[(setCount + start % 2 * 4) % std::size(cycle)];
  if (hasMore(due))
    return due;
  // Tensors hold many landmarks a set, and need no more turns for them.
  if (due == Specials && crossing.lanes == 1 && setCount % 8 != 0 &&
      hasMore(Landmarks))
    return Landmarks;
  return due != Constants && setCount % 8 == 0 && hasMore(Constants) ? Constants
                                                                     : Random;
}

/// An element of the argument that is number `column` of those being drawn.
Element InputDrawer::Impl::walk(unsigned index, unsigned column, int64_t lane) {
  ElementType type = inputs[index].type;
  if (theme == Theme::Specials)
    return specialIn(type, domains[index],
                     crossing.levelOf(turnOf(theme), column, lane));
  // An odd stride does not keep a lane to the landmarks of one sign.
  uint64_t turn = turnOf(theme) * (crossing.lanes | 1) + lane;
  if (theme == Theme::Constants)
    return pool.walk(type, start / 2 + turn + column * (turn / pool.period()));
  if (turn < chiefLandmarkCount)
    turn = (start / 2 + turn + uint64_t{column} * 7) % chiefLandmarkCount;
  return landmarkElement(type, turn);
}

/// The elements that an argument holds, in all its members if it has any.
static int64_t elementsOf(mlir::Type type, llvm::ArrayRef<int64_t> shape) {
  oracle::MemberTypes members = oracle::memberTypesOf(type);
  if (!members)
    return oracle::sizeOf(shape);
  Wide sum = 0;
  for (mlir::Type member : *members)
    sum += elementsOf(member, storedShapeOf(member, smallestShapeOf(member)));
  return static_cast<int64_t>(std::min<Wide>(sum, INT64_MAX));
}

Tensor InputDrawer::Impl::drawMember(mlir::Type type) {
  if (oracle::MemberTypes members = oracle::memberTypesOf(type))
    return Tensor::aggregate(llvm::map_to_vector(
        *members, [&](mlir::Type member) { return drawMember(member); }));
  return drawTensor(
      {.type = *oracle::storedTypeOf(type),
       .shape = storedShapeOf(type, smallestShapeOf(type)),
       .isOrdinary = choices.percent(policy.inputs.ordinaryMember),
       .pool = &pool},
      choices);
}

oracle::Outcome<oracle::Tensors>
InputDrawer::Impl::draw(llvm::ArrayRef<Shape> shapes) {
  oracle::Tensors values;
  values.reserve(inputs.size());
  domains.assign(inputs.size(), std::nullopt);
  crossing.lanes = 1;
  for (auto [index, shape] : llvm::enumerate(shapes)) {
    if (isKept(index))
      continue;
    int64_t size = elementsOf(inputs[index].declared, shape);
    if (size > limits.elements || size == INT64_MAX)
      return oracle::Stop{
          oracle::Stop::Kind::OverLimit,
          llvm::formatv("argument {0} is over the limit max-elements={1}",
                        index, limits.elements),
          function, oracle::Limit::Elements};
    crossing.lanes = std::max<uint64_t>(crossing.lanes, oracle::sizeOf(shape));
  }
  theme = chooseTheme();

  unsigned columns = 0;
  for (auto [index, input] : llvm::enumerate(inputs)) {
    if (isKept(index)) {
      values.push_back(*input.pin);
      continue;
    }
    unsigned column = columns++;
    if (oracle::memberTypesOf(input.declared)) {
      values.push_back(drawMember(input.declared));
      continue;
    }
    int64_t size = oracle::sizeOf(shapes[index]);
    const std::optional<OperandDomain> &domain = domains[index] =
        findDomain(index, shapes);
    bool walks = theme == Theme::Specials ? !domain || !domain->isDistinct
                                          : theme != Theme::Random && !domain;
    if (walks && (theme != Theme::Constants || column == 0 ||
                  !choices.percent(policy.inputs.skipsConstant))) {
      Tensor &value =
          values.emplace_back(Tensor::dense(input.type, shapes[index]));
      for (int64_t lane = 0; lane < size; ++lane)
        value.set(lane, walk(index, column, lane));
      continue;
    }
    // In a large tensor, one NaN or overflow among the edges would mask the
    // rest.
    bool isOrdinary = choices.percent(size > 64 ? policy.inputs.ordinaryIfLarge
                                                : policy.inputs.ordinary);
    values.push_back(drawTensor(
        {input.type, shapes[index], /*isSplat=*/false, isOrdinary,
         domains[index], values.empty() ? nullptr : &values.back(), &pool},
        choices));
  }
  shortenLoops(values, /*alsoShortOnes=*/theme != Theme::Specials);
  confine(values);
  return values;
}

oracle::Outcome<oracle::Tensors>
InputDrawer::Impl::tryOut(llvm::ArrayRef<Tensor> values) {
  oracle::RunOptions options{limits};
  options.limits.work = std::min<int64_t>(limits.work, patience << 17);
  options.limits.loopSteps =
      std::min<int64_t>(limits.loopSteps, patience * 1000);
  return oracle::runFunction(function, values, options);
}

Ending InputDrawer::Impl::endingOf(llvm::ArrayRef<Tensor> values) {
  if (!canTryOut)
    return Ending::Well;
  oracle::Outcome<oracle::Tensors> results = tryOut(values);
  if (results) {
    latestResults = std::move(*results);
    return Ending::Well;
  }
  // Some values make an op unsupported, or a loop endless; others may not.
  mlir::Operation *culprit = results.stop().op;
  if (culprit && !oracle::isInterpreted(culprit->getName().getStringRef())) {
    canTryOut = false;
    return Ending::Well;
  }
  bool isEndless = results.stop().kind == oracle::Stop::Kind::OverLimit &&
                   culprit &&
                   (culprit->getNumRegions() > 0 ||
                    llvm::isa<mlir::CallOpInterface>(culprit));
  if (isEndless)
    return Ending::Endless;
  return llvm::isa_and_present<mlir::LoopLikeOpInterface>(culprit)
             ? Ending::StoppedByLoop
             : Ending::Stopped;
}

void InputDrawer::Impl::shortenLoops(oracle::Tensors &values,
                                     bool alsoShortOnes) {
  loops.shorten(
      values, [&](unsigned index) { return !isKept(index); }, alsoShortOnes,
      choices);
}

void InputDrawer::Impl::confine(oracle::Tensors &values) {
  for (auto [index, input] : llvm::enumerate(inputs))
    if (input.range && !isKept(index))
      input.range->confine(values[index], choices);
}

/// Moves the integers close to each other, which shortens most loops whose
/// bounds are computed or tested by the function itself.
void InputDrawer::Impl::huddle(oracle::Tensors &values, bool aroundZero) {
  auto integers = llvm::filter_to_vector(
      llvm::seq<unsigned>(values.size()),
      [&](unsigned index) { return isFreeInteger(index); });
  if (integers.empty())
    return;
  // Small centres come soon enough.
  auto magnitudeOf = [&](unsigned index) {
    Wide value = inputs[index].type.toInteger(values[index][0]);
    return value < 0 ? -value : value;
  };
  unsigned first = choices.pick(integers), second = choices.pick(integers);
  const Tensor model =
      values[magnitudeOf(first) < magnitudeOf(second) ? second : first];
  Element centre =
      aroundZero ? Element{}
      : !pool.empty() && choices.percent(integers.size() > 1
                                             ? policy.inputs.huddlesAtConstant
                                             : 100)
          ? pool.pick(model.type(), choices)
          : model[0];
  // Leave a counter room to end without overflowing.
  constexpr int64_t reach = 8, room = 4 * reach;
  if (ElementType type = model.type(); type.maxInteger() > room)
    centre = type.fromInteger(
        std::min(type.toInteger(centre), type.maxInteger() - room));
  for (unsigned index : integers) {
    ElementType type = inputs[index].type;
    Wide value = type.toInteger(values[index][0]);
    // A small one may be a step.
    if (aroundZero || value < 1 || value > reach ||
        !choices.percent(policy.inputs.smallIntegerStays))
      values[index].set(0,
                        nudge(type, convertElement(model.type(), centre, type),
                              choices.between(-reach, reach)));
  }
}

/// Takes elements back to the pin, which is presumably defined, or else to
/// small positive values.
void InputDrawer::Impl::calm(oracle::Tensors &values, unsigned percent) {
  for (auto [index, value] : llvm::enumerate(values)) {
    if (isKept(index))
      continue;
    if (const std::optional<Tensor> &pin = inputs[index].pin) {
      for (int64_t position = 0; position < value.size(); ++position)
        if (choices.percent(percent))
          value.set(position, (*pin)[position]);
    } else if (!domains[index]) {
      calmDown(value, percent, choices);
    } else if (OperandDomain domain = *domains[index];
               percent == 100 && !domain.isDistinct) {
      domain.low = domain.high = domain.usual;
      value = drawTensor(
          {.type = value.type(), .shape = value.shape(), .domain = domain},
          choices);
    }
  }
}

/// Makes the values ever milder until the function ends well on them.
bool InputDrawer::Impl::mend(oracle::Tensors &values) {
  Ending ending = endingOf(values);
  auto tryAgain = [&] {
    shortenLoops(values);
    confine(values);
    ending = endingOf(values);
  };
  for (bool aroundZero : {false, false, true})
    if (ending == Ending::Endless || ending == Ending::StoppedByLoop) {
      huddle(values, aroundZero);
      // A step has moved with the rest, and would now overflow the counter.
      shortenLoops(values, /*alsoShortOnes=*/true);
      tryAgain();
    }
  for (unsigned percent : {35, 50, 70, 100})
    if (ending != Ending::Well) {
      calm(values, percent);
      tryAgain();
    }
  // A function that is long on the mildest values may be long on all.
  while (ending == Ending::Endless && patience < 16) {
    patience *= 4;
    tryAgain();
  }
  // If it is still too long to try, the mild values are the likeliest to end
  // within the caller's limits. Later sets have only their loops shortened.
  if (ending == Ending::Endless)
    canTryOut = false;
  return ending == Ending::Well || ending == Ending::Endless;
}

/// Moves one element to where the function's results change.
void InputDrawer::Impl::moveToEdge(oracle::Tensors &values) {
  unsigned index = choices.below(values.size());
  Tensor &value = values[index];
  if (isKept(index) || domains[index] || inputs[index].range ||
      value.size() == 0 || value.size() > 64)
    return;
  auto position = static_cast<int64_t>(choices.below(value.size()));
  Element start = value[position];
  oracle::Outcome<oracle::Tensors> before = tryOut(values);
  if (!before || value.type().isNan(start))
    return;
  bool byClass = choices.percent(policy.aims.byClass);
  auto edge = findEdge(
      value.type(), start, choices.percent(policy.aims.upward),
      [&](Element element) {
        value.set(position, element);
        oracle::Outcome<oracle::Tensors> after = tryOut(values);
        return after && (byClass ? llvm::equal(*after, *before, haveSameClasses)
                                 : *after == *before);
      });
  value.set(position, edge ? edge->second : start);
  if (edge && (choices.percent(policy.aims.beforeEdge) ||
               endingOf(values) != Ending::Well))
    value.set(position, edge->first);
  latestResults.reset();
}

llvm::SmallVector<Shape> InputDrawer::Impl::bindShapes() {
  llvm::SmallVector<Shape> shapes;
  if (binder)
    shapes = binder->next(choices);
  else
    for (const Input &input : inputs)
      shapes.push_back(smallestShapeOf(input.declared));
  for (auto [shape, input] : llvm::zip_equal(shapes, inputs))
    shape = input.pin ? Shape(input.pin->shape())
                      : storedShapeOf(input.declared, std::move(shape));
  return shapes;
}

InputDrawer::InputDrawer(mlir::func::FuncOp function, Pins pins, uint64_t seed,
                         const oracle::Limits &limits)
    : impl(std::make_unique<Impl>(function, pins, seed, limits)) {}
InputDrawer::InputDrawer(InputDrawer &&) noexcept = default;
InputDrawer::~InputDrawer() = default;

std::optional<oracle::Tensors> InputDrawer::takeResults() {
  return std::exchange(impl->latestResults, std::nullopt);
}

oracle::Outcome<oracle::Tensors> InputDrawer::next() {
  impl->latestResults.reset();
  if (impl->failure)
    return *impl->failure;
  // Search long for a first binding; after that there is one to fall back on.
  unsigned bindingsLeft = !impl->binder                                    ? 1
                          : impl->goodShapes.empty() && impl->setCount < 4 ? 48
                                                                           : 4;
  while (true) {
    bool isLast = --bindingsLeft == 0;
    llvm::SmallVector<Shape> shapes = isLast && !impl->goodShapes.empty()
                                          ? impl->goodShapes
                                          : impl->bindShapes();
    oracle::Outcome<oracle::Tensors> values = impl->draw(shapes);
    if (!values)
      return values;
    oracle::Tensors drawn = *values;
    bool isUndefined = !impl->mend(*values);
    if (isUndefined && !isLast)
      continue;
    ++impl->setCount;
    ++impl->turnOf(impl->theme);
    // Where calm values do not help, keep the variety.
    if (isUndefined)
      return drawn;
    if (impl->binder)
      impl->goodShapes = shapes;
    // The search costs dozens of runs, so the first sets go without.
    if (impl->canTryOut && impl->setCount > 2 && impl->patience == 1 &&
        impl->theme == Theme::Random)
      impl->moveToEdge(*values);
    return values;
  }
}

} // namespace foldcheck::generators
