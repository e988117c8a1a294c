#include "Traits.h"

#include "Registry.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/CastInterfaces.h"

#include <numeric>

using namespace mlir;

namespace foldcheck::oracle {

void SizeRelations::keep(int64_t size) {
  require(size, [size](ArrayRef<int64_t> shrunk) { return shrunk[0] == size; });
}

void SizeRelations::requireSum(int64_t sum, ArrayRef<int64_t> terms) {
  Shape sizes(terms);
  sizes.push_back(sum);
  require(sizes, [](ArrayRef<int64_t> shrunk) {
    return std::reduce(shrunk.begin(), shrunk.end() - 1) == shrunk.back();
  });
}

void SizeRelations::requireEqualProducts(ArrayRef<int64_t> left,
                                         ArrayRef<int64_t> right) {
  Shape sizes(left);
  llvm::append_range(sizes, right);
  require(sizes, [split = left.size()](ArrayRef<int64_t> shrunk) {
    return sizeOf(shrunk.take_front(split)) == sizeOf(shrunk.drop_front(split));
  });
}

void registerDialectTraits(DialectTraits traits) {
  Registry::instance().addDialect(std::move(traits));
}

ArrayRef<DialectTraits> dialectTraits() {
  return Registry::instance().dialects();
}

const OpTraits &traitsOf(Operation *op) {
  static const OpTraits defaults;
  const Semantics *entry =
      Registry::instance().find(op->getName().getStringRef());
  return entry ? entry->traits : defaults;
}

const DialectTraits &traitsOfDialect(StringRef name) {
  static const DialectTraits defaults;
  for (const DialectTraits &dialect : dialectTraits())
    if (dialect.name == name)
      return dialect;
  return defaults;
}

AttributeTraits traitsOf(NamedAttribute attribute) {
  for (const DialectTraits &dialect : dialectTraits())
    if (dialect.attribute)
      if (std::optional<AttributeTraits> traits = dialect.attribute(attribute))
        return std::move(*traits);
  return {};
}

TypeTraits traitsOf(Type type) {
  type = getElementTypeOrSelf(type);
  if (type.isIntOrIndexOrFloat())
    return {};
  for (const DialectTraits &dialect : dialectTraits())
    if (dialect.type)
      if (std::optional<TypeTraits> traits = dialect.type(type))
        return *traits;
  return {};
}

bool isConstantLike(Operation *op) {
  if (op->getNumResults() != 1)
    return false;
  if (op->getNumOperands() == 0)
    return op->hasTrait<OpTrait::ConstantLike>() || traitsOf(op).constant;
  // Only a value without content has operands: its sizes.
  const std::optional<ConstantTraits> &constant = traitsOf(op).constant;
  return constant && constant->attribute.empty();
}

bool isTerminator(Operation *op) {
  return op->getNumResults() == 0 && op->getBlock() && !op->getNextNode() &&
         op->mightHaveTrait<OpTrait::IsTerminator>();
}

bool isLanewise(Operation *op) {
  const auto &inDialect =
      traitsOfDialect(op->getName().getDialectNamespace()).isLanewise;
  return op->hasTrait<OpTrait::Elementwise>() || traitsOf(op).isLanewise ||
         (inDialect && inDialect(op));
}

bool isCast(Operation *op) {
  return isa<CastOpInterface>(op) || traitsOf(op).isCast;
}

bool reachesOutside(Operation *op) {
  return isa<CallOpInterface>(op) || !traitsOf(op).variableAttribute.empty();
}

bool hasControlFlow(Operation *op) {
  return op->getNumRegions() && traitsOf(op).regions == RegionKind::ControlFlow;
}

const Parameter *parameterOf(OpOperand &operand) {
  Operation *op = operand.getOwner();
  const std::vector<Parameter> &parameters = traitsOf(op).parameters;
  size_t fromEnd = op->getNumOperands() - operand.getOperandNumber();
  return fromEnd > parameters.size() ? nullptr
                                     : &parameters[parameters.size() - fromEnd];
}

bool holdsSizes(Type type) { return traitsOf(type).sizeCount.has_value(); }

Type holderOf(Type type) {
  if (isa<BuiltinDialect>(type.getDialect()))
    return type;
  Type holder = traitsOf(type).heldAs;
  return holder ? holder : type;
}

bool mustBeConstant(Value value) {
  return holdsSizes(value.getType()) ||
         llvm::any_of(value.getUses(), [](OpOperand &use) {
           const Parameter *parameter = parameterOf(use);
           return parameter && parameter->mustBeConstant;
         });
}

/// An unregistered op keeps what its <{...}> holds in one dictionary.
static DictionaryAttr unregisteredProperties(Operation *op) {
  if (op->isRegistered())
    return {};
  return dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
}

Attribute findAttribute(Operation *op, StringRef name) {
  if (Attribute attribute = op->getAttr(name))
    return attribute;
  auto properties =
      dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  return properties ? properties.get(name) : nullptr;
}

DictionaryAttr attributesOf(Operation *op) {
  DictionaryAttr properties = unregisteredProperties(op);
  if (!properties)
    return op->getAttrDictionary();
  NamedAttrList all(properties);
  for (NamedAttribute named : op->getAttrs())
    all.set(named.getName(), named.getValue());
  return all.getDictionary(op->getContext());
}

/// Where an op keeps its value, if it is a constant that has one.
static StringRef valueAttributeOf(Operation *op) {
  if (op->getNumOperands() > 0 || op->getNumResults() != 1)
    return "";
  if (const std::optional<ConstantTraits> &constant = traitsOf(op).constant)
    return constant->attribute;
  if (!op->hasTrait<OpTrait::ConstantLike>())
    return "";
  // The two names that are the custom.
  return op->hasAttr("values") ? "values" : "value";
}

Attribute constantValueOf(Operation *op) {
  StringRef name = valueAttributeOf(op);
  return name.empty() ? nullptr : findAttribute(op, name);
}

void setConstantValue(Operation *op, Attribute value) {
  StringRef name = valueAttributeOf(op);
  DictionaryAttr stored = unregisteredProperties(op);
  if (!stored || !stored.contains(name))
    return op->setAttr(name, value);
  NamedAttrList properties(stored);
  properties.set(name, value);
  (void)op->setPropertiesFromAttribute(
      properties.getDictionary(op->getContext()), nullptr);
}

static const Registry::Entry *chooseConstant(Type type, StringRef dialect,
                                             bool isPoison) {
  const Registry::Entry *best = nullptr;
  ConstantFor bestClaim = ConstantFor::Nobody;
  for (const Registry::Entry *entry : Registry::instance().constants()) {
    const ConstantTraits &constant = *entry->second.traits.constant;
    if (constant.isPoison != isPoison)
      continue;
    ConstantFor claim = constant.chosenFor(type);
    bool isOwn = entry->first().split('.').first == dialect;
    if (claim == ConstantFor::OwnDialect && isOwn)
      return entry;
    if (claim == ConstantFor::Anybody && isOwn)
      claim = ConstantFor::OwnDialect;
    if (claim > bestClaim && (claim != ConstantFor::OwnDialect || isOwn)) {
      best = entry;
      bestClaim = claim;
    }
  }
  return best;
}

static Value buildChosen(const Registry::Entry *entry, OpBuilder &builder,
                         Location location, TypedAttr value, Type type) {
  if (!entry)
    return {};
  const ConstantTraits &constant = *entry->second.traits.constant;
  if (constant.build)
    return constant.build(builder, location, value, type);
  OperationState state(location, entry->first());
  if (value)
    state.addAttribute(constant.attribute, value);
  state.addTypes(type);
  return builder.create(state)->getResult(0);
}

StringRef constantOpFor(Type type, StringRef dialect) {
  const Registry::Entry *entry =
      chooseConstant(type, dialect, /*isPoison=*/false);
  return entry ? entry->first() : "";
}

Value buildConstantOp(OpBuilder &builder, Location location, TypedAttr value,
                      Type type, StringRef dialect) {
  return buildChosen(chooseConstant(type, dialect, /*isPoison=*/false), builder,
                     location, value, type);
}

Value buildPoison(OpBuilder &builder, Location location, Type type,
                  StringRef dialect) {
  return buildChosen(chooseConstant(type, dialect, /*isPoison=*/true), builder,
                     location, {}, type);
}

} // namespace foldcheck::oracle
