#include "Signature.h"

#include "../ir/Operands.h"

#include <foldcheck/generators/Constants.h>

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace mlir;

namespace foldcheck::harness {

/// Orders by depth and then name, so that independent ops may come in any
/// order.
static SmallVector<Operation *> opsInCanonicalOrder(ModuleOp module) {
  SmallVector<Operation *> ops = writtenOps(module);
  DenseMap<Operation *, unsigned> depths;
  for (Operation *op : ops) {
    unsigned depth = 0;
    for (Value operand : op->getOperands())
      depth = std::max(depth, depths.lookup(operand.getDefiningOp()));
    depths[op] = depth + 1;
  }
  std::ranges::sort(ops, {}, [&](Operation *op) {
    return std::pair(depths.lookup(op), op->getName().getStringRef());
  });
  return ops;
}

std::vector<std::string> opNamesOf(ModuleOp module) {
  std::vector<std::string> names;
  for (Operation *op : opsInCanonicalOrder(module))
    names.push_back(op->getName().getStringRef().str());
  return names;
}

Operation *blamedOp(ModuleOp module, const Judgement &judgement) {
  if (judgement.mismatch) {
    OpResult result =
        producerOfResult(module, judgement.mismatch->first.result);
    if (result && !generators::isConstantLike(result.getOwner()))
      return result.getOwner();
  }
  SmallVector<Operation *> ops = computingOps(module);
  return ops.empty() ? entryOf(module) : ops.back();
}

std::string nameInCondition(Type type) {
  if (StringRef kind = oracle::traitsOf(type).kind; !kind.empty())
    return kind.str();
  return llvm::formatv("{0}", type);
}

Type operandTypeOf(ModuleOp module) {
  SmallVector<Operation *> ops = writtenOps(module);
  Value lead = ops.empty() ? Value() : leadOperand(ops.front());
  return lead ? getElementTypeOrSelf(lead) : Type();
}

static StringRef classOf(Type type) {
  if (isa<FloatType>(type))
    return "float";
  if (StringRef kind = oracle::traitsOf(type).kind; !kind.empty())
    return kind;
  if (isa<IndexType>(type))
    return "index";
  if (!isa<IntegerType>(type))
    return "other";
  if (type.isUnsignedInteger())
    return "uint";
  return type.isInteger(1) ? "bool" : "int";
}

static unsigned widthOf(Type type) {
  std::optional<oracle::ElementType> element = oracle::ElementType::of(type);
  return element ? element->width : 0;
}

/// The element types that the data goes through.
static SmallVector<Type> typeChainOf(ArrayRef<Operation *> ops) {
  SmallVector<Type> chain;
  auto add = [&](Type type) {
    type = getElementTypeOrSelf(type);
    if (!oracle::holdsSizes(type) && (chain.empty() || chain.back() != type))
      chain.push_back(type);
  };
  for (Operation *op : ops) {
    if (Value lead = leadOperand(op); lead && chain.empty())
      add(lead.getType());
    if (op->getNumResults())
      add(op->getResult(0).getType());
  }
  return chain;
}

static std::string describeTypes(ArrayRef<Type> chain, Verdict verdict) {
  constexpr size_t longestChain = 3;
  if (chain.empty())
    return "";
  std::string words = classOf(chain.front()).str();
  // A breakdown seldom depends on widths.
  if (isBreakdown(verdict))
    return words;
  if (chain.size() == 1 && (words == "int" || words == "float") &&
      widthOf(chain.front()) < 32)
    return "narrow-" + words;
  chain = chain.take_front(longestChain);
  // In a chain of conversions, i1 is just another width.
  auto classInChain = [&](Type type) -> StringRef {
    return chain.size() == longestChain && type.isInteger(1) ? "int"
                                                             : classOf(type);
  };
  words = classInChain(chain.front());
  for (auto [from, to] : llvm::zip(chain, chain.drop_front()))
    words += "-to-" + (classInChain(from) != classInChain(to)
                           ? classInChain(to).str()
                       : widthOf(to) > widthOf(from) ? "wider"
                                                     : "narrower");
  return words;
}

static void addFeaturesOf(Operation *op, std::set<std::string> &features) {
  if (const auto &constant = oracle::traitsOf(op).constant;
      constant && constant->isPoison)
    features.insert("poison");
  for (Value operand : op->getOperands())
    if (isa<BlockArgument>(operand))
      features.insert("arg");
  for (TypeRange types :
       {TypeRange(op->getOperandTypes()), TypeRange(op->getResultTypes())})
    for (Type type : types)
      if (auto shaped = dyn_cast<ShapedType>(type);
          shaped && (!shaped.hasStaticShape() ||
                     // No indices are just the shape of a scalar.
                     (shaped.getNumElements() == 0 &&
                      !shaped.getElementType().isIndex())))
        features.insert(shaped.hasStaticShape() ? "empty" : "dynamic");
  if (op->getNumSuccessors())
    features.insert("branch");
  if (isa<func::FuncOp>(op))
    return;
  for (NamedAttribute named : op->getAttrDictionary()) {
    if (isa<DenseResourceElementsAttr>(named.getValue()))
      features.insert("resource");
    if (std::string word = oracle::traitsOf(named).feature; !word.empty())
      features.insert(std::move(word));
  }
}

std::set<std::string> featuresOf(ModuleOp module) {
  std::set<std::string> features;
  module.walk([&](Operation *op) {
    addFeaturesOf(op, features);
    for (TypeRange types :
         {TypeRange(op->getOperandTypes()), TypeRange(op->getResultTypes())})
      if (llvm::any_of(types, llvm::IsaPred<UnrankedTensorType>))
        features.insert("unranked");
  });
  return features;
}

std::optional<std::string>
findCrashRepeatedBy(ModuleOp module, const llvm::StringSet<> &signatures) {
  for (Operation *op : computingOps(module)) {
    std::set<std::string> features;
    addFeaturesOf(op, features);
    for (Value operand : op->getOperands())
      if (Operation *producer = operand.getDefiningOp();
          producer && generators::isConstantLike(producer))
        addFeaturesOf(producer, features);
    for (StringRef feature : features)
      if (std::string signature = (op->getName().getStringRef() + "-" +
                                   feature + "-" + nameOf(Verdict::Crash))
                                      .str();
          signatures.contains(signature))
        return signature;
  }
  return std::nullopt;
}

std::string signatureOf(ModuleOp module, const Judgement &judgement) {
  constexpr size_t mostOps = 4;
  std::vector<std::string> names = opNamesOf(module);
  if (names.size() > mostOps) {
    names.erase(names.begin(), names.end() - (mostOps - 1));
    names.insert(names.begin(), "more");
  }
  std::vector<std::string> words = {
      names.empty() ? "function." + entryOf(module).getSymName().str()
                    : llvm::join(names, "+"),
      describeTypes(typeChainOf(opsInCanonicalOrder(module)),
                    judgement.verdict)};

  std::set<std::string> features = featuresOf(module);
  features.erase("unranked");
  if (isBreakdown(judgement.verdict)) {
    features.erase("arg");
    // What is left says more than the element type, which would only split it.
    if (!features.empty())
      words.pop_back();
  }
  words.insert(words.end(), features.begin(), features.end());
  if (judgement.indexWidth != 64)
    words.push_back("index" + std::to_string(judgement.indexWidth));
  if (judgement.mismatch)
    words.push_back(nameOf(judgement.mismatch->kind).str());
  words.push_back(nameOf(judgement.verdict).str());
  std::erase(words, "");

  // An unregistered op's name is any text.
  constexpr size_t longest = 180;
  std::string signature = llvm::join(words, "-").substr(0, longest);
  for (char &character : signature)
    if (!llvm::isAlnum(character) && !StringRef("+-._").contains(character))
      character = '_';
  return signature;
}

} // namespace foldcheck::harness
