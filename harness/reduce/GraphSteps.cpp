#include "Steps.h"

#include "../ir/Changes.h"
#include "../ir/Fragment.h"
#include "../ir/Operands.h"

#include <foldcheck/generators/Constants.h>

#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace foldcheck::harness {

static SmallVector<Operation *> computingOpsIn(Block &block) {
  SmallVector<Operation *> ops;
  for (Operation &op : block.without_terminator())
    if (canStandAlone(&op))
      ops.push_back(&op);
  return ops;
}

/// Runs of ops on their own: halves, quarters and so on of each block, and all
/// blocks as one. This also frees ops from the regions and calls around them.
static void proposeRuns(const Original &original, Candidates &candidates) {
  size_t total = computingOps(original.module).size();
  auto add = [&](ArrayRef<Operation *> ops) {
    if (ops.empty())
      return;
    candidates.push_back([&original, run = OpGroup(ops)] {
      return isolate(run, original.trace, isConstantExpression);
    });
  };
  SmallVector<Operation *> flat;
  for (Operation *op : llvm::make_first_range(original.trace.steps))
    if (canStandAlone(op) && !op->getNumRegions())
      flat.push_back(op);
  if (flat.size() < total || !entryOf(original.module).getBody().hasOneBlock())
    add(flat);

  constexpr size_t mostParts = 8;
  original.module->walk([&](Block *block) {
    SmallVector<Operation *> ops = computingOpsIn(*block);
    if (block->getParentOp() == entryOf(original.module)
            ? !block->getParent()->hasOneBlock()
            : ops.size() < total)
      add(ops);
    for (size_t parts = 2; parts <= std::min(mostParts, ops.size()); parts *= 2)
      for (size_t part = 0; part < parts; ++part)
        add(ArrayRef(ops)
                .slice(0, (part + 1) * ops.size() / parts)
                .drop_front(part * ops.size() / parts));
  });
}

static void proposeEarlierResults(const Original &original,
                                  Candidates &candidates) {
  func::FuncOp entry = entryOf(original.module);
  if (!entry.getBody().hasOneBlock())
    return;
  auto returning = [&](SmallVector<Value> values) {
    propose(candidates, original, [values](Revision &revision) {
      setResults(revision.entry(),
                 llvm::map_to_vector(values, [&](Value value) {
                   return revision.copyOf(value);
                 }));
      return true;
    });
  };
  OperandRange returned = entry.front().getTerminator()->getOperands();
  // Constants too: an analysis can die on one that nothing computes with.
  for (Operation &op : entry.front().without_terminator())
    for (Value result : op.getResults())
      if (returned.size() != 1 || returned[0].getDefiningOp() != &op)
        returning({result});
  for (size_t index = 0; returned.size() > 2 && index < returned.size();
       ++index) {
    SmallVector<Value> others(returned);
    others.erase(others.begin() + index);
    returning(others);
  }
}

/// Proposes to put what `replacement` builds in the place of `op`'s results.
static void proposeReplacing(
    const Original &original, Candidates &candidates, Operation *op,
    std::function<Value(Revision &, OpBuilder &, OpResult)> replacement) {
  propose(candidates, original, [op, replacement](Revision &revision) {
    Operation *copy = revision.copyOf(op);
    OpBuilder builder(copy);
    for (OpResult result : op->getResults()) {
      if (result.use_empty())
        continue;
      Value value = replacement(revision, builder, result);
      if (!value)
        return false;
      revision.copyOf(result).replaceAllUsesWith(value);
    }
    copy->erase();
    return true;
  });
}

static void proposeAsArgument(const Original &original, Candidates &candidates,
                              Operation *op) {
  if (op->getParentOfType<func::FuncOp>() != entryOf(original.module) ||
      llvm::any_of(op->getResults(), oracle::mustBeConstant))
    return;
  propose(candidates, original, [op](Revision &revision) {
    revision.cutOut(op);
    return true;
  });
}

/// In a region that never ran, any value will do.
static std::optional<Tensor> valueOrAny(const Original &original, Value value) {
  if (const Tensor *known = original.trace.valueOf(value))
    return *known;
  auto shaped = dyn_cast<ShapedType>(value.getType());
  if (!original.trace.outcome || (shaped && !shaped.hasStaticShape()) ||
      !getElementTypeOrSelf(value).isIntOrIndexOrFloat())
    return std::nullopt;
  std::optional<oracle::ElementType> type =
      oracle::ElementType::of(value.getType());
  if (!type)
    return std::nullopt;
  return Tensor::splat(*type, shaped ? shaped.getShape() : ArrayRef<int64_t>(),
                       {1});
}

static void proposeAsConstant(const Original &original, Candidates &candidates,
                              Operation *op) {
  proposeReplacing(
      original, candidates, op,
      [&original](Revision &, OpBuilder &builder, OpResult result) -> Value {
        std::optional<Tensor> value = valueOrAny(original, result);
        if (!value)
          return {};
        Tensor known =
            generators::mapElements(*value, value->type(), [](auto element) {
              return oracle::Element{element.bits};
            });
        // Poison becomes a number only where it is written as a constant.
        bool wasConstant = generators::isConstantLike(result.getOwner());
        return buildConstantOfType(builder, wasConstant ? known : *value,
                                   result.getType(), *result.user_begin());
      });
}

/// Where control flow only hands a value on, uses that value directly. The
/// control flow is then often dead.
static void proposeShortcuts(const Original &original, Candidates &candidates) {
  func::FuncOp entry = entryOf(original.module);
  SmallVector<Value> earlier(entry.getArguments());
  auto shortCut = [&](ValueRange handedOn) {
    for (Value value : handedOn) {
      const Tensor *tensor = original.trace.valueOf(value);
      for (Value source : earlier)
        if (const Tensor *same = original.trace.valueOf(source);
            tensor && same && source.getType() == value.getType() &&
            *same == *tensor && !value.use_empty())
          propose(candidates, original, [value, source](Revision &revision) {
            revision.copyOf(value).replaceAllUsesWith(revision.copyOf(source));
            return true;
          });
    }
  };
  entry.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (Block *block = op->getBlock();
        op != entry && op == &block->front() && block != &entry.front())
      shortCut(block->getArguments());
    if (op->getNumRegions())
      shortCut(op->getResults());
    else
      llvm::append_range(earlier, op->getResults());
  });
}

static void proposeFewerOperands(const Original &original,
                                 Candidates &candidates, Operation *op) {
  if (!op->hasTrait<OpTrait::VariadicOperands>() || op->getNumRegions() ||
      op->hasTrait<OpTrait::AttrSizedOperandSegments>() ||
      op->getNumOperands() < 2)
    return;
  for (unsigned gone = 0; gone < op->getNumOperands(); ++gone)
    propose(candidates, original, [op, gone](Revision &revision) {
      revision.copyOf(op)->eraseOperand(gone);
      return true;
    });
}

void proposeFewerOps(const Original &original, Candidates &candidates) {
  proposeRuns(original, candidates);
  propose(candidates, original, &Revision::dropIdleOps);
  original.module->walk([&](Operation *op) {
    if (generators::isConstantLike(op) && op->use_empty())
      propose(candidates, original, [op](Revision &revision) {
        revision.copyOf(op)->erase();
        return true;
      });
  });
  proposeEarlierResults(original, candidates);
  proposeShortcuts(original, candidates);
  for (Operation *op : writtenOps(original.module)) {
    proposeSimplerRegions(original, candidates, op);
    proposeAsArgument(original, candidates, op);
    proposeFewerOperands(original, candidates, op);
    if (op->use_empty())
      continue;
    proposeAsConstant(original, candidates, op);
    for (Value operand : op->getOperands())
      if (operand.getType() == op->getResult(0).getType() || oracle::isCast(op))
        proposeReplacing(original, candidates, op,
                         [operand](Revision &revision, OpBuilder &, OpResult) {
                           return revision.copyOf(operand);
                         });
  }
}

void proposeWithoutRuns(const Original &original, Candidates &candidates,
                        size_t length) {
  SmallVector<Operation *> ops;
  for (Operation &op : entryOf(original.module).front().without_terminator())
    if (!generators::isConstantLike(&op))
      ops.push_back(&op);
  for (size_t first = 0; first < ops.size(); first += length)
    propose(candidates, original,
            [run = OpGroup(ArrayRef(ops).drop_front(first).take_front(length))](
                Revision &revision) {
              revision.cutOut(run);
              // What fed only the run stays alive as a result.
              Block &body = revision.entry().front();
              body.getTerminator()->setOperands({});
              SmallVector<Value> results;
              for (Operation &op : body.without_terminator())
                if (op.use_empty() && !generators::isConstantLike(&op))
                  llvm::append_range(results, op.getResults());
              setResults(revision.entry(), results);
              return true;
            });
}

/// Whether the op holds its value in place, and is a dialect's own constant or
/// the one that would be built for its user.
static bool isPlainConstant(Operation *op) {
  const auto &constant = oracle::traitsOf(op).constant;
  Attribute value = oracle::constantValueOf(op);
  if (!constant || !constant->chosenFor || !value ||
      isa<DenseResourceElementsAttr>(value))
    return false;
  Type type = op->getResult(0).getType();
  return constant->chosenFor(type) != oracle::ConstantFor::Anybody ||
         op->getName().getStringRef() ==
             oracle::constantOpFor(
                 type, op->user_begin()->getName().getDialectNamespace());
}

static void proposeOneUseAsArgument(const Original &original,
                                    Candidates &candidates, Value constant) {
  const Tensor *value = original.trace.valueOf(constant);
  if (!value || constant.hasOneUse() || oracle::mustBeConstant(constant) ||
      constant.getDefiningOp()->getParentOp() != entryOf(original.module))
    return;
  for (OpOperand &use : constant.getUses())
    propose(candidates, original, [&use, value](Revision &revision) {
      revision.copyOf(use.getOwner())
          ->setOperand(use.getOperandNumber(),
                       revision.addArgument(*value, use.get().getType()));
      return true;
    });
}

/// A failure that survives an operand becoming an argument is in an identity,
/// and is then reported in that more general form.
void proposePlainerOperands(const Original &original, Candidates &candidates) {
  original.module->walk([&](Operation *op) {
    if (!generators::isConstantLike(op) || op->use_empty())
      return;
    if (!isOnlyParameter(op->getResult(0))) {
      proposeAsArgument(original, candidates, op);
      proposeOneUseAsArgument(original, candidates, op->getResult(0));
    }
    if (!isPlainConstant(op))
      proposeAsConstant(original, candidates, op);
  });
  for (BlockArgument argument : entryOf(original.module).getArguments()) {
    const Tensor *value = original.trace.valueOf(argument);
    if (!value || argument.use_empty() || !isOnlyParameter(argument))
      continue;
    propose(candidates, original, [argument, value](Revision &revision) {
      auto builder = OpBuilder::atBlockBegin(&revision.entry().front());
      Value constant = buildConstantOfType(builder, *value, argument.getType(),
                                           *argument.user_begin());
      if (constant)
        revision.copyOf(argument).replaceAllUsesWith(constant);
      return constant != nullptr;
    });
  }
}

/// What drops or spreads poison wrongly often does the same to a number.
void proposeWithoutPoison(const Original &original, Candidates &candidates) {
  original.module->walk([&](Operation *op) {
    if (const auto &constant = oracle::traitsOf(op).constant;
        !constant || !constant->isPoison || op->use_empty())
      return;
    proposeAsConstant(original, candidates, op);
    // The number of a constant is 0, and that of an argument can be redrawn.
    const Tensor *value = original.trace.valueOf(op->getResult(0));
    if (value && !value->isAggregate() &&
        op->getParentOp() == entryOf(original.module))
      proposeReplacing(original, candidates, op,
                       [value](Revision &revision, OpBuilder &, OpResult old) {
                         return revision.addArgument(
                             Tensor::splat(value->type(), value->shape(), {}),
                             old.getType());
                       });
  });
}

void proposeSharedConstants(const Original &original, Candidates &candidates) {
  SmallVector<Operation *> earlier;
  for (Operation &op : entryOf(original.module).front()) {
    if (!generators::isConstantLike(&op) || op.getNumOperands() > 0)
      continue;
    auto *twin = llvm::find_if(earlier, [&](Operation *other) {
      return OperationEquivalence::isEquivalentTo(
          other, &op, OperationEquivalence::IgnoreLocations);
    });
    if (twin == earlier.end())
      earlier.push_back(&op);
    else
      proposeReplacing(
          original, candidates, &op,
          [first = *twin](Revision &revision, OpBuilder &, OpResult) {
            return revision.copyOf(first->getResult(0));
          });
  }
}

} // namespace foldcheck::harness
