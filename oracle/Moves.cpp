#include "Moves.h"

#include "mlir/IR/BuiltinTypes.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

void forEachPlace(Evaluation &e, ArrayRef<int64_t> shape,
                  function_ref<void(Coordinates)> visit) {
  int64_t size = sizeOf(shape);
  if (!e.canStore(size) || !e.spend(size))
    return;
  for (Shape at(shape.size()); size-- > 0 && !e.stopped(); advance(at, shape))
    visit(at);
}

std::optional<int64_t> placeIn(Evaluation &e, ArrayRef<int64_t> shape,
                               Coordinates at) {
  if (!e.require(shape.size() == at.size(), "an operand has the wrong rank"))
    return std::nullopt;
  int64_t position = 0;
  for (auto [size, index] : llvm::zip(shape, at)) {
    if (!e.require(index >= 0 && index < size, "an index is out of bounds"))
      return std::nullopt;
    position = position * size + index;
  }
  return position;
}

Element readAt(Evaluation &e, const Tensor &tensor, Coordinates at) {
  std::optional<int64_t> position = placeIn(e, tensor.shape(), at);
  return position ? tensor[*position] : Element();
}

void writeAt(Evaluation &e, Tensor &tensor, Coordinates at, Element element) {
  std::optional<int64_t> position = placeIn(e, tensor.shape(), at);
  if (position && (!tensor.isSplat() || e.canStore(tensor.size())))
    tensor.set(*position, element);
}

void produceEach(Evaluation &e, ArrayRef<int64_t> shape,
                 function_ref<Element(Coordinates)> elementAt) {
  std::optional<Tensor> output = e.allocate(e.resultType(), shape);
  if (!output)
    return;
  Shape at(shape.size());
  for (Element &element : output->mutableElements()) {
    element = elementAt(at);
    advance(at, shape);
  }
  e.produce(std::move(*output));
}

void produceMoved(Evaluation &e, ArrayRef<int64_t> shape,
                  function_ref<void(Shape &)> toSource) {
  Tensor input = e.movedOperand(0);
  if (input.isSplat())
    return e.produce(Tensor::splat(input.type(), shape, input[0]));
  produceEach(e, shape, [&](Coordinates at) {
    Shape from(at);
    toSource(from);
    return readAt(e, input, from);
  });
}

void produceReshaped(Evaluation &e, ArrayRef<int64_t> shape) {
  if (e.require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }),
                "a size is negative") &&
      e.require(sizeOf(shape) == e.operands[0].size(),
                "the number of elements changes"))
    e.produce(e.movedOperand(0).reshaped(shape));
}

void produceFromElements(Evaluation &e) {
  unsigned next = 0;
  if (e.require(sizeOf(declaredShapeOf(e)) == std::ssize(e.operands),
                "the number of elements is not the result's"))
    produceEach(e, declaredShapeOf(e),
                [&](Coordinates) { return e.movedOperand(next++)[0]; });
}

ArrayRef<int64_t> declaredShapeOf(const Evaluation &e) {
  auto type = dyn_cast<ShapedType>(e.op->getResult(0).getType());
  return type && type.hasRank() ? type.getShape() : ArrayRef<int64_t>();
}

Shape withDynamicEntries(Evaluation &e, ArrayRef<int64_t> sizes, unsigned &next,
                         const char *role) {
  Shape values(sizes);
  for (int64_t &value : values)
    if (ShapedType::isDynamic(value))
      value = static_cast<int64_t>(e.parameter(next++, role));
  return values;
}

Shape withDynamicEntries(Evaluation &e, ArrayRef<int64_t> sizes,
                         OperandRange dynamic, const char *role) {
  if (llvm::count_if(sizes, ShapedType::isDynamic) != std::ssize(dynamic))
    e.unsupported(Twine("too many or too few operands for ") + role);
  if (e.stopped() || dynamic.empty())
    return Shape(sizes);
  unsigned next = dynamic.getBeginOperandIndex();
  return withDynamicEntries(e, sizes, next, role);
}

int64_t boundedSize(Evaluation &e, Wide size) {
  if (size > INT64_MAX)
    e.canStore(INT64_MAX);
  return static_cast<int64_t>(std::min<Wide>(size, INT64_MAX));
}

/// The bits that every NaN of the format sets.
static uint64_t sharedNanBits(const FloatFormat &format) {
  return *format.encode(format.hasInfinity() ? INFINITY : NAN);
}

Element reinterpret(Element element, ElementType from, ElementType to) {
  using State = Element::State;
  if (element.isKnown() || element.isPoison() || from == to)
    return element;
  if (element.state == State::AnyNan && from.format->hasOneNan())
    return {element.bits};
  if (element.state == State::AnyNan)
    element = {sharedNanBits(*from.format), State::NanBits};
  if (element.state == State::NanBits && !to.isFloat())
    return element;
  if (element.state == State::NanBits && to.format->hasNan() &&
      !to.format->hasOneNan() && sharedNanBits(*to.format) == element.bits)
    return {*to.format->encode(NAN), State::AnyNan};
  return {0, State::Unknown};
}

/// The `to.width` bits from bit `first` on.
static Element bitsFrom(const Tensor &input, int64_t first, ElementType to) {
  int64_t width = input.type().width;
  if (width == to.width)
    return reinterpret(input[first / width], input.type(), to);
  Element joined;
  for (int64_t bit = 0; bit < to.width; ++bit) {
    Element part = input[(first + bit) / width];
    if (part.isPoison())
      return part;
    if (!part.isKnown())
      joined.state = Element::State::Unknown;
    joined.bits |= (part.bits >> (first + bit) % width & 1) << bit;
  }
  return joined.isKnown() ? joined : Element{0, joined.state};
}

Tensor reinterpretOperand(Evaluation &e, ArrayRef<int64_t> shape) {
  ElementType from = e.declaredOperandType(0), to = e.declaredResultType();
  Tensor input = e.carry(e.operands[0], from);
  if (Wide{input.size()} * from.width != Wide{sizeOf(shape)} * to.width)
    e.unsupportedTypes();
  std::optional<Tensor> output = e.allocate(to, shape);
  if (!output)
    return {};
  for (auto [index, element] : llvm::enumerate(output->mutableElements()))
    element = bitsFrom(input, static_cast<int64_t>(index) * to.width, to);
  return e.carry(*output, e.resultType());
}

} // namespace foldcheck::oracle
