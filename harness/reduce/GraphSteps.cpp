#include "Steps.h"

#include "../ir/Changes.h"
#include "../ir/Fragment.h"
#include "../ir/Operands.h"

#include <foldcheck/generators/Constants.h>

#include "mlir/IR/Builders.h"
#include "mlir/IR/PatternMatch.h"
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
    if (block->getParentOp() != entryOf(original.module) && ops.size() < total)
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

static void proposeAsConstant(const Original &original, Candidates &candidates,
                              Operation *op) {
  proposeReplacing(
      original, candidates, op,
      [&original](Revision &, OpBuilder &builder, OpResult result) -> Value {
        const Tensor *value = original.trace.valueOf(result);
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

/// Puts one run of a region in the place of its op. Regions take the op's last
/// operands, and give its results.
static void proposeInlining(const Original &original, Candidates &candidates,
                            Operation *op) {
  for (Region &region : op->getRegions()) {
    if (!region.hasOneBlock() ||
        region.getNumArguments() > op->getNumOperands() ||
        !region.front().mightHaveTerminator() ||
        region.front().back().getNumOperands() != op->getNumResults())
      continue;
    propose(candidates, original,
            [op, number = region.getRegionNumber()](Revision &revision) {
              Operation *copy = revision.copyOf(op);
              Block &body = copy->getRegion(number).front();
              Operation *terminator = &body.back();
              IRRewriter rewriter(copy);
              rewriter.inlineBlockBefore(
                  &body, copy,
                  copy->getOperands().take_back(body.getNumArguments()));
              rewriter.replaceOp(copy, terminator->getOperands());
              terminator->erase();
              return true;
            });
  }
}

/// Drops an unused result, with what the regions yield for it. A loop's last
/// operands and arguments carry its results, so those go too.
static void proposeFewerResults(const Original &original,
                                Candidates &candidates, Operation *op) {
  auto canDrop = [&](Region &region) {
    return region.hasOneBlock() && region.front().mightHaveTerminator() &&
           region.front().back().getNumOperands() == op->getNumResults();
  };
  if (op->getNumResults() < 2 || !op->getNumRegions() ||
      !llvm::all_of(op->getRegions(), canDrop))
    return;
  for (OpResult result : op->getResults()) {
    if (!result.use_empty())
      continue;
    propose(
        candidates, original,
        [op, gone = result.getResultNumber()](Revision &revision) {
          Operation *copy = revision.copyOf(op);
          unsigned fromEnd = copy->getNumResults() - gone;
          OperationState state(copy->getLoc(), copy->getName(),
                               copy->getOperands(), copy->getResultTypes(),
                               copy->getAttrDictionary().getValue());
          state.types.erase(state.types.begin() + gone);
          bool carries =
              copy->getNumOperands() >= fromEnd &&
              llvm::all_of(copy->getRegions(), [&](Region &region) {
                return region.getNumArguments() >= copy->getNumResults();
              });
          for (Region &region : copy->getRegions()) {
            region.front().back().eraseOperand(gone);
            if (carries) {
              BlockArgument carried = *(region.args_end() - fromEnd);
              carried.replaceAllUsesWith(*(state.operands.end() - fromEnd));
              region.eraseArgument(carried.getArgNumber());
            }
            state.addRegion()->takeBody(region);
          }
          if (carries)
            state.operands.erase(state.operands.end() - fromEnd);
          SmallVector<Value> results =
              OpBuilder(copy).create(state)->getResults();
          for (auto [index, kept] : llvm::enumerate(results))
            copy->getResult(index + (index >= gone)).replaceAllUsesWith(kept);
          copy->erase();
          return !carries || !op->hasTrait<OpTrait::AttrSizedOperandSegments>();
        });
  }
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
  proposeEarlierResults(original, candidates);
  proposeShortcuts(original, candidates);
  for (Operation *op : writtenOps(original.module)) {
    proposeInlining(original, candidates, op);
    proposeAsArgument(original, candidates, op);
    proposeFewerResults(original, candidates, op);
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

/// A failure that survives an operand becoming an argument is in an identity,
/// and is then reported in that more general form.
void proposePlainerOperands(const Original &original, Candidates &candidates) {
  original.module->walk([&](Operation *op) {
    if (!generators::isConstantLike(op) || op->use_empty())
      return;
    if (!isOnlyParameter(op->getResult(0)))
      proposeAsArgument(original, candidates, op);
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
        constant && constant->isPoison && !op->use_empty())
      proposeAsConstant(original, candidates, op);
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
