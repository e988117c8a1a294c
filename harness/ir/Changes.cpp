#include "Changes.h"

#include <foldcheck/generators/Choices.h>
#include <foldcheck/generators/Constants.h>
#include <foldcheck/oracle/Interpreter.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

static uint64_t wordOf(uint64_t word) { return word; }
/// What a context makes once is told by its address.
template <typename Unique>
  requires requires(Unique unique) { unique.getAsOpaquePointer(); }
static uint64_t wordOf(Unique unique) {
  return reinterpret_cast<uintptr_t>(unique.getAsOpaquePointer());
}

/// Many times as fast as llvm::hash_combine on so few words.
template <typename... Parts>
static uint64_t combine(uint64_t hash, Parts... parts) {
  ((hash = generators::mix(hash, wordOf(parts))), ...);
  return hash;
}

/// Hashes an op apart from its operands' values and its regions.
static uint64_t hashAlone(Operation *op) {
  uint64_t hash = wordOf(op->getName());
  if (auto function = dyn_cast<func::FuncOp>(op))
    return combine(hash, function.getSymNameAttr(), function.getFunctionType());
  if (isa<ModuleOp>(op))
    return hash;
  // Parsing renames a resource, so only its data says which it is.
  if (auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(
          oracle::constantValueOf(op)))
    hash = combine(hash, size_t(llvm::hash_value(resource.getData())));
  else if (!op->isRegistered())
    // A tool that has the dialect prints attributes as properties.
    hash = combine(hash, oracle::attributesOf(op));
  else
    hash = combine(hash, size_t(op->hashProperties()),
                   op->getRawDictionaryAttrs());
  for (Value operand : op->getOperands())
    hash = combine(hash, operand.getType());
  for (Value result : op->getResults())
    hash = combine(hash, result.getType());
  return hash;
}

static bool mustStay(Operation *op) {
  if (op->getNumResults() == 0)
    return true;
  if (!op->isRegistered())
    return !oracle::isInterpreted(op->getName().getStringRef());
  return !wouldOpBeTriviallyDead(op);
}

namespace {
/// A module's ops, each with a hash of what it computes and where.
class Structure {
public:
  struct Node {
    Operation *op;
    size_t alone; ///< See hashAlone.
    size_t deep;  ///< With its operands, its block, and the effects before it.
    bool isConstant;
    bool isLive;
  };

  explicit Structure(ModuleOp module) {
    visit(*module.getBody(), 0);
    markLive();
  }

  /// The sorted hashes of the ops that are no constants.
  SmallVector<size_t, 16> hashes(size_t Node::*hash, bool liveOnly) const {
    SmallVector<size_t, 16> found;
    for (const Node &node : nodes)
      if (!node.isConstant && (node.isLive || !liveOnly))
        found.push_back(node.*hash);
    llvm::sort(found);
    return found;
  }

  SmallVector<Node, 32> nodes; ///< An op comes before those nested in it.

private:
  void visit(Block &block, size_t place) {
    for (BlockArgument argument : block.getArguments())
      values[argument] =
          combine(place, argument.getArgNumber(), argument.getType());
    size_t effects = 0;
    for (Operation &op : block) {
      Node node{&op, hashAlone(&op), 0, generators::isConstantLike(&op), false};
      node.isLive = !node.isConstant && mustStay(&op);
      node.deep = node.isConstant ? node.alone : combine(node.alone, place);
      for (Value operand : op.getOperands())
        node.deep = combine(node.deep, values.lookup(operand));
      for (Block *successor : op.getSuccessors())
        node.deep = combine(node.deep, successor->computeBlockNumber());
      if (node.isLive && !isa<SymbolOpInterface>(op))
        node.deep = effects = combine(node.deep, effects);
      nodes.push_back(node);

      size_t firstNested = nodes.size();
      for (Region &region : op.getRegions())
        for (auto [number, nested] : llvm::enumerate(region))
          visit(nested, combine(node.deep, region.getRegionNumber(), number));
      size_t computed = node.deep;
      for (const Node &nested : llvm::drop_begin(nodes, firstNested))
        if (nested.isLive && nested.op->getParentOp() == &op)
          computed = combine(computed, nested.deep);
      for (OpResult result : op.getResults())
        values[result] = combine(computed, result.getResultNumber());
    }
  }

  void markLive() {
    llvm::SmallDenseMap<Operation *, Node *, 64> nodeOf;
    for (Node &node : nodes)
      nodeOf[node.op] = &node;
    SmallVector<Node *, 32> work;
    // What must stay in a region lives only if the region's op does.
    llvm::SmallDenseMap<Operation *, SmallVector<Node *, 2>> waiting;
    for (Node &node : nodes)
      if (std::exchange(node.isLive, false))
        (nodeOf.contains(node.op->getParentOp())
             ? static_cast<SmallVectorImpl<Node *> &>(
                   waiting[node.op->getParentOp()])
             : work)
            .push_back(&node);
    while (!work.empty()) {
      Node *node = work.pop_back_val();
      if (std::exchange(node->isLive, true))
        continue;
      for (Value operand : node->op->getOperands())
        if (Node *producer = nodeOf.lookup(operand.getDefiningOp()))
          work.push_back(producer);
      if (node->op->getNumRegions())
        llvm::append_range(work, waiting.lookup(node->op));
    }
  }

  llvm::SmallDenseMap<Value, size_t, 64> values;
};
} // namespace

bool isConstantExpression(Value value) {
  SetVector<Value> reached;
  reached.insert(value);
  for (size_t index = 0; index < reached.size(); ++index) {
    Operation *op = reached[index].getDefiningOp();
    if (!op || op->getNumRegions() || mustStay(op))
      return false;
    reached.insert_range(op->getOperands());
  }
  return true;
}

static bool isComputation(const Structure::Node &node) {
  return node.isLive && !node.isConstant && node.op->getNumResults() > 0;
}

/// The source's live ops that the folded case lacks.
static llvm::SmallPtrSet<Operation *, 16> findGone(const Structure &before,
                                                   const Structure &after) {
  using Node = Structure::Node;
  SmallVector<size_t, 16> sameDeep = after.hashes(&Node::deep, true);
  SmallVector<size_t, 16> sameAlone = after.hashes(&Node::alone, true);
  llvm::SmallDenseMap<size_t, int, 32> available;
  for (size_t hash : sameAlone)
    ++available[hash];
  // Untouched ops claim their twins first; of the rest, the later ones do.
  SmallVector<const Node *> touched;
  for (const Node &node : llvm::reverse(before.nodes)) {
    if (!isComputation(node))
      continue;
    if (llvm::binary_search(sameDeep, node.deep))
      --available[node.alone];
    else
      touched.push_back(&node);
  }
  llvm::SmallPtrSet<Operation *, 16> gone;
  for (const Node *node : touched)
    if (--available[node->alone] < 0)
      gone.insert(node->op);
  return gone;
}

static uint64_t hashName(Operation *op) {
  return llvm::xxh3_64bits(op->getName().getStringRef());
}

/// Tells rewrites apart by the first op rewritten and what went with it.
static uint64_t kindOfRewrite(Operation *op,
                              const SmallPtrSetImpl<Operation *> &gone) {
  uint64_t kind = hashName(op);
  // A conversion has a rule for each pair of bool, integer and float.
  auto classOf = [](Value value) {
    Type element = getElementTypeOrSelf(value);
    return isa<FloatType>(element) ? 2 : element.isInteger(1) ? 0 : 1;
  };
  if (op->getNumOperands() == 1 &&
      classOf(op->getOperand(0)) != classOf(op->getResult(0)))
    kind += 3 * classOf(op->getOperand(0)) + classOf(op->getResult(0));
  if (isConstantExpression(op->getResult(0)))
    return kind;
  uint64_t producers = 0;
  for (Value operand : op->getOperands())
    if (gone.contains(operand.getDefiningOp()) &&
        !isConstantExpression(operand))
      producers = std::max(producers, hashName(operand.getDefiningOp()));
  return 3 * kind + 1 + 2 * producers;
}

Changes findChanges(ModuleOp source, ModuleOp folded) {
  using Node = Structure::Node;
  Structure before(source), after(folded);
  Changes changes;
  // A dead op that the subject added may still be undefined.
  changes.any =
      before.hashes(&Node::deep, true) != after.hashes(&Node::deep, true) ||
      !std::ranges::includes(before.hashes(&Node::deep, false),
                             after.hashes(&Node::deep, false));

  llvm::SmallPtrSet<Operation *, 16> gone, stayed;
  if (changes.any)
    gone = findGone(before, after);
  for (const Node &node : before.nodes)
    if (node.isLive && !gone.contains(node.op) &&
        !gone.contains(node.op->getParentOp()))
      stayed.insert(node.op);
  for (const Node &node : before.nodes) {
    if (!isComputation(node))
      continue;
    if (!gone.contains(node.op)) {
      changes.fates.push_back({node.op, false});
    } else if (llvm::any_of(node.op->getUsers(), [&](Operation *user) {
                 return stayed.contains(user);
               })) {
      changes.fates.push_back({node.op, true});
      if (!changes.kind)
        changes.kind = kindOfRewrite(node.op, gone);
    }
  }
  changes.onlyConstants =
      !gone.empty() && llvm::all_of(gone, [&](Operation *op) {
        return llvm::all_of(op->getOperands(),
                            [&](Value operand) {
                              Operation *producer = operand.getDefiningOp();
                              return producer &&
                                     (gone.contains(producer) ||
                                      generators::isConstantLike(producer));
                            }) &&
               !op->getNumRegions();
      });
  return changes;
}

uint64_t fingerprintOf(ModuleOp module) {
  Structure structure(module);
  uint64_t hash = wordOf(module->getDiscardableAttrDictionary());
  for (const Structure::Node &node : structure.nodes)
    hash = combine(hash, node.deep);
  return hash;
}

} // namespace foldcheck::harness
