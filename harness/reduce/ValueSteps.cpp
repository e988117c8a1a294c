#include "Steps.h"

#include "../ir/Fragment.h"

#include "../ir/Operands.h"

#include <foldcheck/oracle/Attributes.h>

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;

namespace foldcheck::harness {

using oracle::Element;
using oracle::ElementType;

/// Plainer values of an attribute. Null stands for leaving it out.
static SmallVector<Attribute> plainerAttributes(NamedAttribute named) {
  Attribute attribute = named.getValue();
  MLIRContext *context = attribute.getContext();
  SmallVector<Attribute> plainer = oracle::traitsOf(named).plainer;
  if (!plainer.empty())
    return plainer;
  if (auto flag = dyn_cast<BoolAttr>(attribute); flag && flag.getValue())
    plainer.push_back(BoolAttr::get(context, false));
  if (isa<UnitAttr>(attribute))
    plainer.push_back(nullptr);
  // Padding, strides, dilations and kernels. A dynamic entry stands for an
  // operand.
  if (auto array = dyn_cast<DenseI64ArrayAttr>(attribute))
    for (auto [index, entry] : llvm::enumerate(array.asArrayRef()))
      for (int64_t smaller = 0; ShapedType::isStatic(entry) &&
                                smaller < std::min<int64_t>(std::abs(entry), 2);
           ++smaller) {
        SmallVector<int64_t> entries(array.asArrayRef());
        entries[index] = smaller;
        plainer.push_back(DenseI64ArrayAttr::get(context, entries));
      }
  return plainer;
}

void proposePlainerAttributes(const Original &original,
                              Candidates &candidates) {
  for (Operation *op : computingOps(original.module))
    for (NamedAttribute named : op->getAttrDictionary())
      for (Attribute plainer : plainerAttributes(named))
        propose(candidates, original, [op, named, plainer](Revision &revision) {
          if (plainer)
            revision.copyOf(op)->setAttr(named.getName(), plainer);
          else
            revision.copyOf(op)->removeAttr(named.getName());
          if (isa_and_nonnull<DenseI64ArrayAttr>(plainer))
            revision.inferShapes();
          return true;
        });
}

/// The integer with the same top bits, which overflows where this one does.
static Element scaledTo(Element element, ElementType from, ElementType to) {
  oracle::Wide value = from.toInteger(element);
  return to.fromInteger(to.width > from.width
                            ? value *
                                  (oracle::Wide{1} << (to.width - from.width))
                            : value >> (from.width - to.width));
}

static Element countedFromTop(Element element, ElementType from,
                              ElementType to) {
  oracle::Wide value = from.toInteger(element);
  bool isCount = value > 0 && value <= from.width;
  return to.fromInteger(isCount ? value - from.width + to.width : value);
}

/// For a struct, or a quantized type. Their dialects offer no way to replace a
/// part, so this goes through their text. Null if nothing valid comes of it.
static Type withPartRetyped(Type whole, Type from, Type to) {
  if (getElementTypeOrSelf(whole).getDialect().getNamespace() == "builtin")
    return {};
  std::string text = llvm::formatv("{0}", whole),
              name = llvm::formatv("{0}", from), changed;
  for (StringRef rest = text; !rest.empty();) {
    StringRef word = rest.take_front(
        std::max<size_t>(1, rest.take_while(llvm::isAlnum).size()));
    StringRef sizes = word;
    bool isPart =
        sizes.consume_back(name) && (sizes.empty() || sizes.ends_with("x"));
    changed += isPart ? llvm::formatv("{0}{1}", sizes, to).str() : word.str();
    rest = rest.drop_front(word.size());
  }
  ErrorCatcher errors(whole.getContext());
  return changed == text ? Type() : parseType(changed, whole.getContext());
}

void retype(const Original &original, Revision &revision, Type from, Type to,
            Numbers numbers) {
  auto retyped = [&](Value value) -> Type {
    if (getElementTypeOrSelf(value) != from || generators::hasFixedType(value))
      return {};
    auto shaped = dyn_cast<ShapedType>(value.getType());
    return shaped ? shaped.clone(to) : to;
  };
  auto convert = [&](const Tensor &tensor) {
    ElementType target = *ElementType::of(to);
    if (numbers == Numbers::Alike)
      return generators::counterpartOf(tensor, target);
    return generators::mapElements(tensor, target, [&](Element element) {
      return (numbers == Numbers::Scaled ? scaledTo : countedFromTop)(
          element, tensor.type(), target);
    });
  };
  for (Value leaf : original.leaves())
    if (Type type = retyped(leaf))
      revision.setLeaf(leaf, convert(original.valueOf(leaf)), type);
  for (Operation *op : computingOps(original.module)) {
    SmallVector<Value> defined = op->getResults();
    for (Region &region : op->getRegions())
      for (Block &block : region)
        llvm::append_range(defined, block.getArguments());
    for (Value value : defined)
      if (Type type = retyped(value))
        revision.copyOf(value).setType(type);
      else if (Type whole = withPartRetyped(value.getType(), from, to))
        revision.copyOf(value).setType(whole);
    for (StringRef name : oracle::traitsOf(op).elementAttributes)
      if (Attribute element = op->getAttr(name);
          element && retyped(op->getResult(0)))
        if (oracle::Outcome<Tensor> value = oracle::readAttribute(element))
          revision.copyOf(op)->setAttr(
              name, oracle::makeAttribute(convert(*value), to));
  }
  for (auto callee : ModuleOp(original.module).getOps<func::FuncOp>()) {
    if (callee == entryOf(original.module) || !callee.getBody().hasOneBlock())
      continue;
    for (Value argument : callee.getArguments())
      if (Type type = retyped(argument))
        revision.copyOf(argument).setType(type);
    auto copy = cast<func::FuncOp>(revision.copyOf(callee.getOperation()));
    setResults(copy, copy.front().getTerminator()->getOperands());
  }
}

/// The types of the same kind that are commoner, commonest first.
static SmallVector<Type> commonerTypes(Type type, ElementType element) {
  Builder builder(type.getContext());
  SmallVector<Type> types = {builder.getF32Type(), builder.getF16Type(),
                             builder.getBF16Type(), builder.getF64Type()};
  if (!element.isFloat())
    types = {builder.getI32Type(), builder.getI8Type(), builder.getI16Type(),
             builder.getI64Type()};
  if (element.width == 1 || type.isIndex() || oracle::holdsSizes(type))
    return {};
  if (!element.isFloat() && !type.isSignlessInteger()) {
    // Its signless twin has the same bits; a narrower type of its own kind
    // would only make more signatures.
    types.push_back(builder.getIntegerType(element.width));
    std::rotate(types.begin(), types.end() - 1, types.end());
  }
  types.erase(llvm::find(types, type), types.end());
  return types;
}

void proposeCommonerTypes(const Original &original, Candidates &candidates) {
  SetVector<Type> present;
  for (Operation *op : computingOps(original.module))
    for (Value value : llvm::concat<Value>(
             dataOperands(op), SmallVector<Value>(op->getResults())))
      if (ElementType::of(value.getType()))
        present.insert(getElementTypeOrSelf(value));
  for (Type from : present) {
    ElementType source = *ElementType::of(from);
    for (Type to : commonerTypes(from, source)) {
      // A widening cast must not turn into another kind of cast.
      auto changesOrder = [&](Type type) {
        ElementType other = *ElementType::of(type);
        return type != from && other.isFloat() == source.isFloat() &&
               (other.width <=> source.width) !=
                   (other.width <=> to.getIntOrFloatBitWidth());
      };
      if (llvm::none_of(present, changesOrder))
        propose(candidates, original,
                [&original, from, to](Revision &revision) {
                  retype(original, revision, from, to);
                  return true;
                });
    }
  }
}

/// Orders elements by how hard they are to read.
static std::pair<size_t, uint64_t> intricacyOf(ElementType type,
                                               Element element) {
  return {type.formatValue(element).size(), element.bits};
}

static SmallVector<Element> simplerElements(ElementType type, Element element) {
  SmallVector<Element> simpler;
  if (type.isFloat()) {
    double value = type.toDouble(element);
    for (double other :
         {0.0, 1.0, 2.0, -1.0, std::abs(value), std::trunc(value)})
      if (std::optional<uint64_t> bits = type.format->encode(other))
        simpler.push_back({*bits});
  } else {
    oracle::Wide value = type.toInteger(element);
    for (oracle::Wide other : std::initializer_list<oracle::Wide>{
             0, 1, 2, -1, -value, value / 256, value / 10, value / 2})
      simpler.push_back(type.fromInteger(other));
  }
  llvm::erase_if(simpler, [&](Element other) {
    return intricacyOf(type, other) >= intricacyOf(type, element);
  });
  return simpler;
}

void proposeSimplerNumbers(const Original &original, Candidates &candidates) {
  constexpr int64_t mostElements = 16;
  for (Value leaf : original.leaves()) {
    const Tensor &value = original.valueOf(leaf);
    if (value.size() == 0 || !value[0].isKnown())
      continue;
    auto setting = [&](const Tensor &simpler) {
      propose(candidates, original, [leaf, simpler](Revision &revision) {
        revision.setLeaf(leaf, simpler);
        if (oracle::holdsSizes(leaf.getType()))
          revision.inferShapes();
        return true;
      });
    };
    auto splatOf = [&](Element element) {
      return Tensor::splat(value.type(), value.shape(), element);
    };
    int64_t count = std::min(value.storedSize(), mostElements);
    bool isUniform = true;
    for (int64_t index = 1; index < value.storedSize(); ++index)
      isUniform &= value[index] == value[0];
    if (isUniform) {
      for (Element simpler : simplerElements(value.type(), value[0]))
        setting(splatOf(simpler));
      continue;
    }
    for (int64_t index = 0; index < count; ++index)
      setting(splatOf(value[index]));
    for (int64_t index = 0; index < count; ++index)
      for (Element simpler : simplerElements(value.type(), value[index])) {
        Tensor changed = value;
        changed.set(index, simpler);
        setting(changed);
      }
  }
}

} // namespace foldcheck::harness
