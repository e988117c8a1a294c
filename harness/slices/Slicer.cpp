#include "Slicer.h"

#include "../support/Stage.h"
#include "Weights.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/StandIns.h>

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

static std::optional<std::string> whyNotInterpreted(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (!oracle::hasMeaning(op))
    return ("the oracle lacks the op " + name).str();
  for (TypeRange types :
       {TypeRange(op->getOperandTypes()), TypeRange(op->getResultTypes())})
    for (Type type : types)
      if (!oracle::storedTypeOf(type))
        return llvm::formatv("the oracle lacks the type {0}", type);
  return std::nullopt;
}

std::optional<std::string> whyNotSliceable(Operation *op) {
  constexpr size_t mostNestedOps = 64;
  std::optional<std::string> reason;
  size_t visited = 0;
  op->walk<WalkOrder::PreOrder>([&](Operation *nested) {
    reason = ++visited > mostNestedOps ? "its regions are too large for a slice"
                                       : whyNotInterpreted(nested);
    if (reason)
      return WalkResult::interrupt();
    // A stand-in covers the op's regions too.
    return oracle::isInterpreted(nested->getName().getStringRef())
               ? WalkResult::advance()
               : WalkResult::skip();
  });
  if (!reason && !canStandAlone(op))
    return "it has no meaning outside its function";
  return reason;
}

Slicer::Slicer(ArrayRef<Operation *> ops,
               function_ref<bool(Operation *)> isFolded) {
  for (auto [position, op] : llvm::enumerate(ops)) {
    if (whyNotSliceable(op))
      continue;
    positions[op] = position;
    evaluateIfConstant(op);
    if (isFolded(op))
      folded.insert(op);
  }
}

void Slicer::evaluateIfConstant(Operation *op) {
  constexpr oracle::Limits small = {.elements = 1 << 10, .work = 1 << 14};
  auto isPlainConstant = [](Value operand) {
    Operation *producer = operand.getDefiningOp();
    return producer && generators::isConstantLike(producer) &&
           producer->getNumOperands() == 0;
  };
  if (op->getNumRegions() || !llvm::all_of(op->getOperands(), [&](Value value) {
        return isPlainConstant(value) || constants.valueOf(value);
      }))
    return;

  StageScope stage(Stage::Oracle);
  Tensors operands;
  for (Value operand : op->getOperands()) {
    const Tensor *known = constants.valueOf(operand);
    oracle::Outcome<Tensors> value =
        known ? Tensors{*known}
              : oracle::evaluateOp(operand.getDefiningOp(), {}, small);
    if (!value)
      return;
    operands.push_back(value->front());
  }
  if (oracle::Outcome<Tensors> results =
          oracle::evaluateOp(op, operands, small))
    constants.record(op, operands, *results);
}

/// The root is the group's first op while it grows.
bool Slicer::canJoin(Operation *op, const OpGroup &group) const {
  auto found = positions.find(op);
  return found != positions.end() &&
         found->second < positions.at(group.front()) &&
         op->getNumRegions() == 0 && !llvm::is_contained(group, op) &&
         !group.front()->isAncestor(op);
}

OpGroup Slicer::deepen(const OpGroup &group, size_t mostOps) const {
  OpGroup deeper = group;
  for (Operation *consumer : group)
    for (Value operand : consumer->getOperands())
      if (deeper.size() < mostOps && canJoin(operand.getDefiningOp(), deeper))
        deeper.push_back(operand.getDefiningOp());
  return deeper;
}

void Slicer::putInOrder(OpGroup &group) const {
  std::ranges::sort(group, {}, [&](Operation *op) { return positions.at(op); });
}

OpGroup Slicer::ancestryOf(Operation *root) const {
  constexpr size_t deepest = 8, mostOps = 24;
  OpGroup group = {root};
  for (size_t depth = 2; depth <= deepest; ++depth)
    group = deepen(group, mostOps);
  putInOrder(group);
  return group;
}

SmallVector<OpGroup, 4> Slicer::neighbourhoodsOf(Operation *root) const {
  constexpr size_t deepest = 3, mostOps = 8, mostUsersTried = 16;
  if (!positions.contains(root))
    return {};
  SmallVector<OpGroup, 4> groups = {{root}};
  for (size_t depth = 2; depth <= deepest; ++depth)
    if (OpGroup deeper = deepen(groups.back(), mostOps);
        deeper.size() > groups.back().size())
      groups.push_back(deeper);

  OpGroup siblings = {root};
  for (Value operand : root->getOperands()) {
    if (Operation *producer = operand.getDefiningOp();
        producer && generators::isConstantLike(producer))
      continue;
    for (auto [user, tried] :
         llvm::zip(operand.getUsers(), llvm::seq(mostUsersTried)))
      if (siblings.size() < mostOps && user->getBlock() == root->getBlock() &&
          canJoin(user, siblings))
        siblings.push_back(user);
  }
  if (siblings.size() > 1)
    groups.push_back(siblings);

  for (OpGroup &group : groups)
    putInOrder(group);
  return groups;
}

OwnedCase Slicer::cut(ArrayRef<Operation *> group) const {
  OwnedCase slice = isolate(group, constants, [&](Value operand) {
    return folded.contains(operand.getDefiningOp());
  });
  if (auto parent = group.back()->getParentOfType<ModuleOp>())
    (*slice)->setDiscardableAttrs(parent->getDiscardableAttrDictionary());

  // Many patterns ask whether a value has other users.
  func::FuncOp entry = entryOf(*slice);
  SetVector<Value> results(llvm::from_range,
                           entry.front().getTerminator()->getOperands());
  auto copies = llvm::make_filter_range(
      entry.front().without_terminator(),
      [](Operation &op) { return !generators::isConstantLike(&op); });
  auto isOutside = [&](Operation *user) {
    return !llvm::is_contained(group, user);
  };
  for (auto [original, copy] : llvm::zip(group, copies))
    for (OpResult result : original->getResults())
      if (llvm::any_of(result.getUsers(), isOutside))
        results.insert(copy.getResult(result.getResultNumber()));
  setResults(entry, results.getArrayRef());
  passElidedWeights(*slice);
  return slice;
}

} // namespace foldcheck::harness
