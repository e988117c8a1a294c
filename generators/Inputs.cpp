#include "Inputs.h"

#include "Bindings.h"
#include "Repair.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>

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
};

} // namespace

struct InputDrawer::Impl {
  Impl(mlir::func::FuncOp function, Pins pins, uint64_t seed,
       const oracle::Limits &limits);

  std::optional<oracle::Stop> readArguments();
  bool isKept(unsigned index) const {
    return pins == Pins::Keep && inputs[index].pin;
  }
  /// Of four sets, two have special values, one has the function's own
  /// constants, and one is random.
  bool isRandomSet(unsigned set) const {
    return set % 4 == (firstSpecial % 2 ? 1U : 3U);
  }
  std::optional<Domain> findDomain(unsigned index,
                                   llvm::ArrayRef<Shape> shapes);
  Tensor drawSpecials(unsigned index, llvm::ArrayRef<int64_t> shape);
  Tensor drawConstants(unsigned index, llvm::ArrayRef<int64_t> shape);
  Tensor drawMember(mlir::Type type);
  oracle::Outcome<oracle::Tensors> draw(llvm::ArrayRef<Shape> shapes);
  oracle::Outcome<oracle::Tensors> tryOut(llvm::ArrayRef<Tensor> values);
  bool isUndefined(llvm::ArrayRef<Tensor> values);
  void calm(oracle::Tensors &values, unsigned percent);
  void moveToEdge(oracle::Tensors &values);
  llvm::SmallVector<Shape> bindShapes();

  mlir::func::FuncOp function;
  Pins pins;
  oracle::Limits limits;
  Choices choices;
  llvm::SmallVector<Input> inputs;
  llvm::SmallVector<std::optional<Domain>> domains;
  std::optional<oracle::Stop> failure;
  std::optional<ShapeBinder> binder;
  /// The last binding under which the function was defined.
  llvm::SmallVector<Shape> goodShapes;
  NumberPool pool;
  std::optional<oracle::Tensors> latestResults;
  /// Cleared when the function proves too costly, or impossible, to run here.
  bool canTryOut = true;
  unsigned setCount = 0;
  uint64_t firstSpecial;
};

InputDrawer::Impl::Impl(mlir::func::FuncOp function, Pins pins, uint64_t seed,
                        const oracle::Limits &limits)
    : function(function), pins(pins), limits(limits), choices(seed),
      firstSpecial(choices.below(1024)) {
  failure = readArguments();
  if (failure || llvm::all_of(llvm::seq<unsigned>(inputs.size()),
                              [&](unsigned index) { return isKept(index); })) {
    canTryOut = false;
    return;
  }
  function.getBody().walk(
      [&](mlir::Operation *op) { pool.addAttributesOf(op); });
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
    inputs.push_back({declared, *type, std::move(*pin)});
  }
  return std::nullopt;
}

std::optional<Domain>
InputDrawer::Impl::findDomain(unsigned index, llvm::ArrayRef<Shape> shapes) {
  if (function.isExternal())
    return std::nullopt;
  for (mlir::OpOperand &use : function.getArgument(index).getUses()) {
    mlir::Value first = use.getOwner()->getOperand(0);
    auto argument = llvm::dyn_cast<mlir::BlockArgument>(first);
    Shape firstShape = argument && argument.getOwner() == &function.front()
                           ? shapes[argument.getArgNumber()]
                           : smallestShapeOf(first.getType());
    if (std::optional<Domain> domain = domainOf(use, firstShape))
      return domain;
  }
  return std::nullopt;
}

/// Walks through the special values, so that a few sets meet them all however
/// few elements there are.
Tensor InputDrawer::Impl::drawSpecials(unsigned index,
                                       llvm::ArrayRef<int64_t> shape) {
  ElementType type = inputs[index].type;
  Tensor tensor = Tensor::dense(type, shape);
  uint64_t count = specialCount(type);
  // A stride that is a multiple of the count would stand still.
  uint64_t stride = tensor.size() % count == 0 ? 1 : tensor.size();
  for (int64_t position = 0; position < tensor.size(); ++position) {
    uint64_t turn = firstSpecial + setCount / 2 * stride + position;
    tensor.set(position, specialElement(type, turn + index * (turn / count)));
  }
  return tensor;
}

/// Walks through the function's own constants and their neighbours.
Tensor InputDrawer::Impl::drawConstants(unsigned index,
                                        llvm::ArrayRef<int64_t> shape) {
  Tensor tensor = Tensor::dense(inputs[index].type, shape);
  for (int64_t position = 0; position < tensor.size(); ++position)
    tensor.set(
        position,
        pool.walk(tensor.type(),
                  firstSpecial / 2 + setCount / 4 * tensor.size() + position));
  return tensor;
}

/// The shape of the tensor that holds a value of `type` and `shape`.
static Shape storedShapeOf(mlir::Type type, Shape shape) {
  if (oracle::isComplex(type))
    shape.push_back(2);
  return shape;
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
  return drawTensor({.type = *oracle::storedTypeOf(type),
                     .shape = storedShapeOf(type, smallestShapeOf(type)),
                     .isOrdinary = choices.percent(25),
                     .pool = &pool},
                    choices);
}

oracle::Outcome<oracle::Tensors>
InputDrawer::Impl::draw(llvm::ArrayRef<Shape> shapes) {
  oracle::Tensors values;
  values.reserve(inputs.size());
  domains.assign(inputs.size(), std::nullopt);
  for (auto [index, input] : llvm::enumerate(inputs)) {
    if (isKept(index)) {
      values.push_back(*input.pin);
      continue;
    }
    int64_t size = elementsOf(input.declared, shapes[index]);
    if (size > limits.elements || size == INT64_MAX)
      return oracle::Stop{
          oracle::Stop::Kind::OverLimit,
          llvm::formatv("argument {0} is over the limit max-elements={1}",
                        index, limits.elements),
          function, oracle::Limit::Elements};
    if (oracle::memberTypesOf(input.declared)) {
      values.push_back(drawMember(input.declared));
      continue;
    }
    domains[index] = findDomain(index, shapes);
    bool takesConstants =
        setCount % 2 == 1 && !isRandomSet(setCount) && !pool.empty();
    if ((setCount % 2 == 0 || takesConstants) && !domains[index] &&
        (index == 0 || !choices.percent(25))) {
      values.push_back(takesConstants ? drawConstants(index, shapes[index])
                                      : drawSpecials(index, shapes[index]));
      continue;
    }
    // In a large tensor, one NaN or overflow among the edges would mask the
    // rest.
    bool isOrdinary = choices.percent(size > 64 ? 50 : 10);
    values.push_back(drawTensor(
        {input.type, shapes[index], /*isSplat=*/false, isOrdinary,
         domains[index], values.empty() ? nullptr : &values.back(), &pool},
        choices));
  }
  return values;
}

oracle::Outcome<oracle::Tensors>
InputDrawer::Impl::tryOut(llvm::ArrayRef<Tensor> values) {
  oracle::RunOptions options{limits};
  options.limits.work = std::min<int64_t>(limits.work, 1 << 17);
  options.limits.loopSteps = std::min<int64_t>(limits.loopSteps, 1000);
  return oracle::runFunction(function, values, options);
}

bool InputDrawer::Impl::isUndefined(llvm::ArrayRef<Tensor> values) {
  if (!canTryOut)
    return false;
  oracle::Outcome<oracle::Tensors> results = tryOut(values);
  if (results) {
    latestResults = std::move(*results);
    return false;
  }
  // Some values make an op unsupported, or a loop endless; others may not.
  mlir::Operation *culprit = results.stop().op;
  if (culprit && !oracle::isInterpreted(culprit->getName().getStringRef()))
    canTryOut = false;
  return canTryOut;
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
    } else if (Domain domain = *domains[index];
               percent == 100 && !domain.isDistinct) {
      domain.low = domain.high = domain.usual;
      value = drawTensor(
          {.type = value.type(), .shape = value.shape(), .domain = domain},
          choices);
    }
  }
}

/// Moves one element to where the function's results change.
void InputDrawer::Impl::moveToEdge(oracle::Tensors &values) {
  unsigned index = choices.below(values.size());
  Tensor &value = values[index];
  if (isKept(index) || domains[index] || value.size() == 0 || value.size() > 64)
    return;
  auto position = static_cast<int64_t>(choices.below(value.size()));
  Element start = value[position];
  oracle::Outcome<oracle::Tensors> before = tryOut(values);
  if (!before || value.type().isNan(start))
    return;
  bool byClass = choices.percent(50);
  auto edge =
      findEdge(value.type(), start, choices.percent(50), [&](Element element) {
        value.set(position, element);
        oracle::Outcome<oracle::Tensors> after = tryOut(values);
        return after && (byClass ? llvm::equal(*after, *before, haveSameClasses)
                                 : *after == *before);
      });
  value.set(position, edge ? edge->second : start);
  if (edge && (choices.percent(50) || isUndefined(values)))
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
    bool isUndefined = impl->isUndefined(*values);
    for (unsigned percent : {35, 50, 70, 100}) {
      if (!isUndefined)
        break;
      impl->calm(*values, percent);
      isUndefined = impl->isUndefined(*values);
    }
    if (isUndefined && !isLast)
      continue;
    ++impl->setCount;
    // Where calm values do not help, keep the variety.
    if (isUndefined)
      return drawn;
    if (impl->binder)
      impl->goodShapes = shapes;
    // The search costs dozens of runs, so the first sets go without.
    if (impl->canTryOut && impl->setCount > 2 &&
        impl->isRandomSet(impl->setCount - 1))
      impl->moveToEdge(*values);
    return values;
  }
}

} // namespace foldcheck::generators
