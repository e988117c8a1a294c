#include "OpDraft.h"

#include <foldcheck/oracle/Attributes.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::stablehlo {

bool isStablehloType(DataType type) {
  return type.isFloat()
             ? type.format->name != "tf32"
             : type.isIn(kinds::any) && llvm::isPowerOf2_32(type.width) &&
                   (type.width > 1 || type.isBool());
}

std::string listText(Sizes values) {
  return llvm::formatv("[{0}]", llvm::make_range(values.begin(), values.end()));
}

void OpDraft::set(StringRef name, Attribute value) {
  properties.set(name, value);
}

void OpDraft::setList(StringRef name, Sizes values) {
  set(name, builder.getDenseI64ArrayAttr(values));
}

void OpDraft::setNumber(StringRef name, int64_t value) {
  set(name, builder.getI64IntegerAttr(value));
}

Attribute OpDraft::parse(const Twine &text) const {
  return parseAttribute(("#stablehlo" + text).str(), builder.getContext());
}

Value OpDraft::peer(unsigned slot, Sizes sizes) {
  return step.tensorOperand(slot, type, sizes);
}

DataType OpDraft::indexType() {
  using Kind = DataType::Kind;
  unsigned width = choices.pick({32, 64, 64, 8, 16});
  return DataType::integer(width, choices.percent(30) ? Kind::Unsigned
                                                      : Kind::Signless);
}

Value OpDraft::indices(DataType element, Sizes sizes, int64_t most) {
  oracle::Tensor values = oracle::Tensor::dense(element, sizes);
  unsigned strays = choices.pick({0, 0, 30, 100});
  for (oracle::Element &index : values.mutableElements())
    index = choices.percent(strays)
                ? generators::drawElement(element, choices)
                : element.fromInteger(choices.between(0, most));
  return step.fixedOperand(step.tensorType(element, sizes), values,
                           /*mayBeArgument=*/true);
}

Value OpDraft::sizesOperand(Sizes values) {
  // Lists of one op must have one type, so the step decides it.
  DataType element = DataType::integer(step.step.typeSeed % 3 ? 64 : 32);
  oracle::Tensor list = oracle::Tensor::dense(element, {std::ssize(values)});
  for (auto [entry, value] : llvm::zip(list.mutableElements(), values))
    entry = element.fromInteger(value);
  return step.fixedOperand(step.tensorType(element, list.shape()), list,
                           /*mayBeArgument=*/true);
}

Shape OpDraft::someAxes(int64_t count) {
  Shape axes;
  for (int64_t axis = 0; axis < count; ++axis)
    if (choices.percent(50))
      axes.push_back(axis);
  return axes;
}

Shape OpDraft::permutation(int64_t count) {
  auto axes = llvm::to_vector<4>(llvm::seq(count));
  choices.shuffle(axes);
  return axes;
}

Operation *OpDraft::create(OpBuilder &at, StringRef name, ValueRange operands,
                           TypeRange results,
                           ArrayRef<NamedAttribute> attributes) {
  OperationState state(step.graph.location, ("stablehlo." + name).str());
  state.addOperands(operands);
  state.addTypes(results);
  if (!attributes.empty())
    state.propertiesAttr = builder.getDictionaryAttr(attributes);
  return at.create(state);
}

Value OpDraft::createHidden(StringRef name, ValueRange operands, Type result,
                            ArrayRef<NamedAttribute> attributes) {
  for (Value operand : operands)
    step.valueOf(operand);
  Operation *op = create(builder, name, operands, result, attributes);
  // What stands in if the op is undefined.
  DataType element{*oracle::storedTypeOf(result)};
  auto tensor = dyn_cast<RankedTensorType>(result);
  step.graph.addComputed(
      op->getResult(0), element,
      oracle::Tensor::splat(element, tensor ? tensor.getShape() : Sizes(), {}));
  step.graph.scope.pop_back();
  step.graph.evaluate(op);
  return op->getResult(0);
}

static RankedTensorType complexTypeLike(RankedTensorType type) {
  return type.clone(ComplexType::get(type.getElementType()));
}

/// A complex value that has `real` for a part.
Value OpDraft::complexFrom(Value real) {
  if (Operation *part = real.getDefiningOp();
      part &&
      llvm::is_contained({"stablehlo.real", "stablehlo.imag"},
                         part->getName().getStringRef()) &&
      oracle::isComplex(part->getOperand(0).getType()))
    return part->getOperand(0);
  oracle::Tensor value = step.valueOf(real);
  Value imaginary = generators::constantLike(step, real);
  Type complex = complexTypeLike(cast<RankedTensorType>(real.getType()));
  generators::Source source = step.graph.node(real).source;
  if (source == generators::Source::Result ||
      source == generators::Source::Argument ||
      source == generators::Source::Given)
    return createHidden("complex", {real, imaginary}, complex);
  oracle::Tensor other = step.valueOf(imaginary);
  if (value.isSplat() && value.size() > 0)
    other = oracle::Tensor::splat(type, value.shape(), other[0]);
  return createHidden(
      "constant", {}, complex,
      builder.getNamedAttr(
          "value",
          oracle::makeAttribute(oracle::complexOf(value, other), complex)));
}

/// The graph's values are real, so later steps see the result's two parts.
void OpDraft::emitComplex(ValueList operands, DataType result, Sizes sizes) {
  DenseMap<Value, Value> made;
  for (Value &operand : MutableArrayRef(operands).take_front(complexOperands)) {
    if (!made.contains(operand))
      made[operand] = complexFrom(operand);
    operand = made[operand];
  }
  RankedTensorType real = step.tensorType(result, sizes);
  Value whole =
      createHidden(step.state.name.stripDialect(), operands,
                   givesReal ? real : complexTypeLike(real), properties);
  ValueList parts = {whole};
  if (!givesReal)
    parts = {createHidden("real", whole, real),
             createHidden("imag", whole, real)};
  generators::publish(step, parts, generators::tensorsOf(step, parts));
}

void OpDraft::emit(ArrayRef<Value> operands, ArrayRef<DataType> results,
                   Sizes sizes) {
  namespace groups = generators::types;
  bool canBeComplex = !step.adapt && type.isIn(groups::f32 | groups::f64) &&
                      llvm::all_of(operands, [](Value operand) {
                        return generators::isStatic(operand.getType());
                      });
  bool makesComplex = step.knownName == "stablehlo.complex";
  if (makesComplex ||
      (complexOperands && canBeComplex && !step.graph.variants &&
       step.mayAdd(step.recipe.name) && choices.percent(25)))
    return emitComplex(ValueList(operands), results[0], sizes);

  for (DataType result : results)
    if (isStatic)
      step.addResultOfType(step.tensorType(result, sizes), sizes);
    else
      step.addResult(result, sizes);
  if (!properties.empty())
    step.state.propertiesAttr = properties.getDictionary(builder.getContext());
  step.emit(operands);
}

Recipe &addRecipe(Recipes &recipes, StringRef name, StringRef family,
                  TypeSet types, std::function<void(OpDraft &)> build,
                  unsigned peers) {
  namespace groups = generators::types;
  TypeSet rare =
      groups::oddInteger | groups::oddFloat | groups::scaleFloat | groups::fp8;
  return recipes.add({.name = ("stablehlo." + name).str(),
                      .family = ("stablehlo " + family).str(),
                      .build = generators::withStepBuilder(
                          [build = std::move(build)](StepBuilder &step) {
                            OpDraft op(step);
                            build(op);
                          }),
                      .usualTypes = types & ~rare,
                      .widerTypes = types,
                      .slots = peers,
                      .peers = peers,
                      .takesUnranked = false,
                      .takesEmpty = true,
                      .takesType = isStablehloType,
                      .isOnlyOnRequest = true});
}

} // namespace foldcheck::stablehlo
