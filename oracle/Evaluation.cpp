#include "Evaluation.h"

#include "Attributes.h"
#include "Composite.h"
#include "Machine.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::oracle {

ElementType Evaluation::declaredOperandType(unsigned index) const {
  // Only f64 may stand in for another type.
  if (ElementType type = operands[index].type();
      type.format != &FloatFormat::f64())
    return type;
  return *storedTypeOf(op->getOperand(index).getType());
}

ElementType Evaluation::widened(ElementType type) const {
  return isWide && type.isFloat() ? ElementType::ofFormat(FloatFormat::f64())
                                  : type;
}

unsigned Evaluation::indexWidth() const { return machine.limits.indexWidth; }

bool Evaluation::hasComposites() const {
  return machine.hasMetComposite() && oracle::hasComposites(op);
}

Tensors Evaluation::resultsOf(const Meaning &meaning, ArrayRef<Tensor> others) {
  Evaluation other(machine, op, others, isWide);
  other.resultTypes = resultTypes;
  if (!stopped())
    meaning(other);
  return std::move(other.results);
}

bool Evaluation::stopped() const { return machine.stopped(); }

Element Evaluation::undefined(const Twine &rule) {
  machine.halt(Stop::Kind::Undefined, rule, op);
  return {};
}

Element Evaluation::unsupported(const Twine &what) {
  machine.halt(Stop::Kind::Unsupported, what, op);
  return {};
}

void Evaluation::excluded(const Twine &what) {
  machine.halt(Stop::Kind::Excluded, what, op);
}

void Evaluation::unsupportedTypes() {
  std::string text;
  llvm::raw_string_ostream stream(text);
  auto print = [&](Type type) { stream << getElementTypeOrSelf(type); };
  stream << op->getName() << " on (";
  llvm::interleaveComma(op->getOperandTypes(), stream, print);
  stream << ") -> (";
  llvm::interleaveComma(op->getResultTypes(), stream, print);
  unsupported(text + ")");
}

bool Evaluation::require(bool holds, const char *violation) {
  if (!holds)
    undefined(violation);
  return !stopped();
}

bool Evaluation::decides(Element element, const char *role) {
  if (element.isPoison())
    undefined(Twine(role) + " is poison");
  else if (!element.isKnown() && element.state != Element::State::AnyNan)
    unsupported(Twine(role) + dependsOnOpenBits);
  return !stopped();
}

bool Evaluation::spend(Wide steps) { return machine.spend(steps, op); }

bool Evaluation::canStore(int64_t size) {
  if (size > machine.limits.elements || size == INT64_MAX)
    machine.exceed(Limit::Elements, machine.limits.elements, op);
  return !stopped();
}

std::optional<Tensor> Evaluation::allocate(ElementType type,
                                           ArrayRef<int64_t> shape) {
  int64_t size = sizeOf(shape);
  if (!canStore(size) || !spend(size))
    return std::nullopt;
  return Tensor::dense(type, shape);
}

Element Evaluation::round(double value, ElementType type, Rounding rounding) {
  if (!type.isFloat()) {
    unsupportedTypes();
    return {};
  }
  const FloatFormat &format = *type.format;
  if (std::optional<uint64_t> bits = format.encode(value, rounding))
    return {*bits, format.isNan(*bits) ? Element::State::AnyNan
                                       : Element::State::Known};
  const char *what = std::isnan(value)                    ? "NaN"
                     : value < 0 && !format.hasSign       ? "a negative value"
                     : std::abs(value) > format.largest() ? "an overflow"
                                                          : "zero";
  return unsupported(Twine(what) + " in " + format.name +
                     ", which cannot encode it");
}

Element Evaluation::fit(Wide value, ElementType type) {
  Element element = type.fromInteger(value);
  if (type.toInteger(element) != value)
    return undefined("the result does not fit " + type.str());
  return element;
}

Element Evaluation::carry(Element element, ElementType from, ElementType to) {
  if (from == to)
    return element;
  if (element.isPoison() || element.state == Element::State::Unknown)
    return {0, element.state};
  Element rounded = round(from.toDouble(element), to);
  if (rounded.isKnown())
    rounded.state = element.state;
  return rounded;
}

Tensor Evaluation::carry(const Tensor &tensor, ElementType to) {
  if (tensor.type() == to)
    return tensor;
  if (tensor.isSplat())
    return Tensor::splat(to, tensor.shape(),
                         carry(tensor[0], tensor.type(), to));
  Tensor result = Tensor::dense(to, tensor.shape());
  for (auto [index, element] : llvm::enumerate(result.mutableElements()))
    element = carry(tensor[index], tensor.type(), to);
  return result;
}

Tensor Evaluation::movedOperand(unsigned index) {
  ElementType declared = declaredResultType();
  if (declaredOperandType(index) == declared)
    return carry(operands[index], widened(declared));
  unsupportedTypes();
  return operands[index];
}

Wide Evaluation::parameter(unsigned index, const char *role) {
  const Tensor &operand = operands[index];
  if (operand.type().isFloat())
    unsupportedTypes();
  else if (operand.size() != 1)
    undefined(Twine(role) + " is not one element");
  if (stopped() || !decides(operand[0], role))
    return 0;
  return operand.type().toInteger(operand[0]);
}

Shape Evaluation::parameters(unsigned index, const char *role) {
  const Tensor &operand = operands[index];
  Shape values;
  if (!canStore(operand.size()))
    return values;
  for (int64_t i = 0; i < operand.size() && decides(operand[i], role); ++i)
    values.push_back(
        static_cast<int64_t>(operand.type().toInteger(operand[i])));
  return values;
}

Tensors Evaluation::runRegion(Region &region, ArrayRef<Tensor> arguments) {
  return machine.runRegion(region, arguments);
}

Tensors Evaluation::runPredicated(Region &region) {
  llvm::SaveAndRestore predicated(machine.predicate, operands);
  return machine.runRegion(region, {});
}

Tensors Evaluation::call(Region &body, ArrayRef<Tensor> arguments) {
  return machine.call(body, arguments);
}

Tensor Evaluation::valueOf(Value value) { return machine.valueOf(value, op); }

bool Evaluation::step() { return machine.step(op); }

Operation *Evaluation::lookUp(StringRef name) {
  return machine.lookUp(op, name);
}

std::optional<Tensor> &Evaluation::variable(Operation *declaration) {
  return machine.variable(declaration);
}

Tensor readConstant(Evaluation &evaluation, Attribute attribute) {
  if (auto elements = dyn_cast_if_present<ElementsAttr>(attribute)) {
    ShapedType type = elements.getShapedType();
    int64_t parts = isComplex(type) ? 2 : 1;
    if (parts > 1 || !isa<SplatElementsAttr>(attribute)) {
      int64_t size = sizeOf({sizeOf(type.getShape()), parts});
      if (!evaluation.canStore(size) || !evaluation.spend(size))
        return {};
    }
  }
  Operation *op = evaluation.op;
  Outcome<Tensor> tensor =
      op->getNumResults() ? readAttribute(attribute, op->getResult(0).getType())
                          : readAttribute(attribute);
  if (!tensor) {
    evaluation.unsupported(tensor.stop().reason);
    return {};
  }
  unsigned indexWidth = evaluation.indexWidth();
  return indexWidth == 64 ? std::move(*tensor)
                          : tensor->withIndexWidth(indexWidth);
}

void Taint::add(Element element, ElementType type) {
  // Arithmetic never looks at a NaN's sign or payload.
  if (element.isKnown() || isPoison() || type.isNan(element))
    return;
  state = element.isPoison() ? Element::State::Poison : Element::State::Unknown;
}

} // namespace foldcheck::oracle
