// Steps on an op with regions. A loop's last operands, its regions' last
// arguments and what they yield are taken to carry its results.

#include "Steps.h"

#include "../ir/Changes.h"
#include "../ir/Fragment.h"
#include "../ir/Operands.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/oracle/Registry.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace foldcheck::harness {

/// Steps that build a case anew wait until it has no more ops than this.
constexpr size_t fewOps = 4;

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

static bool yieldsItsResults(Operation *op) {
  return oracle::hasControlFlow(op) &&
         llvm::all_of(op->getRegions(), [&](Region &region) {
           return region.hasOneBlock() &&
                  region.front().mightHaveTerminator() &&
                  region.front().back().getNumOperands() == op->getNumResults();
         });
}

static bool carriesItsResults(Operation *op) {
  return op->getNumOperands() >= op->getNumResults() &&
         llvm::all_of(op->getRegions(), [&](Region &region) {
           return region.getNumArguments() >= op->getNumResults();
         });
}

static void dropResult(Operation *op, unsigned gone) {
  unsigned fromEnd = op->getNumResults() - gone;
  bool carries = carriesItsResults(op);
  OperationState state(op->getLoc(), op->getName(), op->getOperands(),
                       op->getResultTypes(),
                       op->getAttrDictionary().getValue());
  state.types.erase(state.types.begin() + gone);
  for (Region &region : op->getRegions()) {
    region.front().back().eraseOperand(gone);
    if (carries) {
      BlockArgument carried = *(region.args_end() - fromEnd);
      carried.replaceAllUsesWith(*(state.operands.end() - fromEnd));
      region.eraseArgument(carried.getArgNumber());
    }
    state.addRegion()->takeBody(region);
  }
  if (carries) {
    state.operands.erase(state.operands.end() - fromEnd);
    constexpr StringLiteral name = "operandSegmentSizes";
    if (auto segments = op->getAttrOfType<DenseI32ArrayAttr>(name)) {
      SmallVector<int32_t> sizes(segments.asArrayRef());
      --sizes.back();
      state.attributes.set(name,
                           DenseI32ArrayAttr::get(op->getContext(), sizes));
    }
  }
  for (auto [index, kept] :
       llvm::enumerate(OpBuilder(op).create(state)->getResults()))
    op->getResult(index + (index >= gone)).replaceAllUsesWith(kept);
  op->erase();
}

/// The op that makes a loop's result often only shows one of its own operands,
/// such as the counter. Then the loop can carry that.
static void proposeEarlierYields(const Original &original,
                                 Candidates &candidates, Operation *loop) {
  if (loop->getNumRegions() != 1 || loop->getNumResults() != 1 ||
      !carriesItsResults(loop))
    return;
  Block &body = loop->getRegion(0).front();
  SmallVector<Value> earlier(body.getArguments().drop_back());
  for (Operation &op : body.without_terminator())
    if (!generators::isConstantLike(&op))
      llvm::append_range(earlier, op.getResults());
  for (Value value : earlier) {
    std::optional<oracle::ElementType> type =
        oracle::ElementType::of(value.getType());
    if (value == body.back().getOperand(0) || !type ||
        !value.getType().isIntOrIndexOrFloat())
      continue;
    propose(candidates, original, [loop, value, type](Revision &revision) {
      Operation *copy = revision.copyOf(loop);
      Block &block = copy->getRegion(0).front();
      OpOperand &start = copy->getOpOperands().back();
      block.getArguments().back().replaceAllUsesWith(start.get());
      block.getArguments().back().setType(value.getType());
      block.back().setOperand(0, revision.copyOf(value));
      copy->getResult(0).setType(value.getType());
      start.set(
          revision.addArgument(Tensor::splat(*type, {}, {}), value.getType()));
      return true;
    });
  }
}

/// Within a region, an unused op may be there only to keep another alive. A
/// pass that moves or rewrites that other op seldom minds if nothing uses it.
static void proposeWhatItKeepsAlive(const Original &original,
                                    Candidates &candidates, Operation *op) {
  if (!op->use_empty() || isa<func::FuncOp>(op->getParentOp()) ||
      op->hasTrait<OpTrait::IsTerminator>())
    return;
  auto leave = [&](Operation *kept) {
    propose(candidates, original, [op, kept](Revision &revision) {
      if (op->isAncestor(kept))
        revision.copyOf(kept)->moveBefore(revision.copyOf(op));
      revision.keep(revision.copyOf(kept));
      revision.copyOf(op)->erase();
      return true;
    });
  };
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp();
        producer && producer->getBlock() == op->getBlock() &&
        !generators::isConstantLike(producer))
      leave(producer);
  for (Region &region : op->getRegions())
    for (Operation &inner : region.getOps())
      if (inner.getNumResults() > 0 && !inner.getNumRegions() &&
          !generators::isConstantLike(&inner) &&
          llvm::none_of(inner.getOperands(), [&](Value operand) {
            return region.isAncestor(operand.getParentRegion());
          }))
        leave(&inner);
}

/// Puts the body of a function in the place of its call. A call also hides that
/// an operand is a constant, which a stand-in does as well.
static void proposeWithoutCall(const Original &original, Candidates &candidates,
                               func::CallOp call) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
  if (!callee || !callee.getBody().hasOneBlock() ||
      !callee.getOps<func::CallOp>().empty())
    return;
  for (bool hidesConstants : {false, true})
    propose(candidates, original, [=, &original](Revision &revision) mutable {
      Operation *copy = revision.copyOf(call.getOperation());
      OpBuilder builder(copy);
      IRMapping inlined;
      for (auto [argument, operand] :
           llvm::zip_equal(callee.getArguments(), call.getOperands())) {
        const Tensor *value = original.trace.valueOf(operand);
        Value standIn;
        if (hidesConstants && value && operand.getDefiningOp() &&
            generators::isConstantLike(operand.getDefiningOp()))
          standIn = buildStandIn(builder, *value, operand.getType(), call);
        inlined.map(argument, standIn ? standIn : revision.copyOf(operand));
      }
      for (Operation &op : callee.front().without_terminator())
        if (Operation *moved = builder.clone(op, inlined);
            op.use_empty() && !generators::isConstantLike(&op))
          revision.keep(moved);
      for (auto [result, returned] : llvm::zip_equal(
               copy->getResults(), callee.front().back().getOperands()))
        result.replaceAllUsesWith(inlined.lookup(returned));
      copy->erase();
      return true;
    });
}

void proposeSimplerRegions(const Original &original, Candidates &candidates,
                           Operation *op) {
  if (auto call = dyn_cast<func::CallOp>(op))
    proposeWithoutCall(original, candidates, call);
  proposeInlining(original, candidates, op);
  proposeWhatItKeepsAlive(original, candidates, op);
  if (!yieldsItsResults(op))
    return;
  for (OpResult result : op->getResults())
    if (result.use_empty() && op->getNumResults() > 1)
      for (bool keepsProducer : {false, true})
        propose(candidates, original, [=](Revision &revision) {
          unsigned gone = result.getResultNumber();
          Operation *copy = revision.copyOf(op);
          Value yielded = copy->getRegion(0).front().back().getOperand(gone);
          if (Operation *producer = yielded.getDefiningOp();
              keepsProducer && producer && copy->isProperAncestor(producer))
            revision.keep(producer);
          dropResult(copy, gone);
          return true;
        });
  proposeEarlierYields(original, candidates, op);
}

void proposeScalarsToCarry(const Original &original, Candidates &candidates) {
  SetVector<Type> carried;
  for (Operation *op : computingOps(original.module))
    if (oracle::hasControlFlow(op))
      carried.insert_range(op->getResultTypes());
  for (Type type : carried)
    if (!type.isIntOrIndexOrFloat())
      propose(candidates, original, [&original, type](Revision &revision) {
        Type scalar = IntegerType::get(type.getContext(), 32);
        oracle::ElementType element = *oracle::ElementType::of(scalar);
        int64_t number = 0;
        for (Value leaf : original.leaves())
          if (leaf.getType() == type) {
            Value copy = revision.copyOf(leaf);
            copy.replaceAllUsesWith(revision.addArgument(
                Tensor::splat(element, {}, element.fromInteger(++number)),
                scalar));
            // It may be all that keeps a body from being empty.
            if (Operation *constant = copy.getDefiningOp();
                constant && constant->getParentOp() != revision.entry())
              revision.keep(constant);
          }
        revision.entry().walk([&](Operation *op) {
          if (!oracle::hasControlFlow(op) || isa<func::FuncOp>(op))
            return;
          SmallVector<Value> handedOn(op->getResults());
          for (Region &region : op->getRegions())
            llvm::append_range(handedOn, region.getArguments());
          for (Value value : handedOn)
            if (value.getType() == type)
              value.setType(scalar);
        });
        return true;
      });
}

void proposeScalarOpsAlone(const Original &original, Candidates &candidates) {
  for (Operation *op : computingOps(original.module))
    if (canStandAlone(op) && oracle::traitsOf(op->getParentOp()).regions ==
                                 oracle::RegionKind::Scalar)
      candidates.push_back([&original, op] {
        return isolate(op, original.trace, isConstantExpression);
      });
}

/// An op that gives `first` if `flag` is set, and else `second`; or null.
static Value buildChoice(OpBuilder &builder, Value flag, Value first,
                         Value second) {
  MLIRContext *context = builder.getContext();
  ScopedDiagnosticHandler quiet(context, [](Diagnostic &) {});
  for (StringRef text : oracle::Registry::instance().names()) {
    std::optional<RegisteredOperationName> name =
        RegisteredOperationName::lookup(text, context);
    if (!name || !name->hasTrait<OpTrait::NOperands<3>::Impl>() ||
        !name->hasTrait<OpTrait::OneResult>())
      continue;
    Operation *op = builder.create(first.getLoc(), name->getIdentifier(),
                                   {flag, first, second}, {first.getType()});
    SmallVector<OpFoldResult> folded;
    if (succeeded(verify(op)) &&
        succeeded(op->fold({builder.getBoolAttr(true), {}, {}}, folded)) &&
        folded.size() == 1 && folded[0] == OpFoldResult(first))
      return op->getResult(0);
    op->erase();
  }
  return {};
}

/// Ops, and twice the blocks: a choice is plainer than any control flow.
static size_t bulkOf(ModuleOp module) {
  size_t bulk = computingOps(module).size();
  module.walk([&](Block *) { bulk += 2; });
  return bulk;
}

static OwnedCase asOneOfTwo(const Original &original, OpResult result) {
  OwnedCase alone =
      isolate(result.getOwner(), original.trace, isConstantExpression);
  func::FuncOp entry = entryOf(*alone);
  Operation *end = entry.front().getTerminator();
  OpBuilder builder(end);
  const Tensor &value = original.valueOf(result);
  Tensor other = Tensor::splat(value.type(), value.shape(), {1});
  if (other == value)
    other = Tensor::splat(value.type(), value.shape(), {0});
  Value constant = buildConstantOfType(builder, other, result.getType(), end);
  (void)entry.insertArgument(0, builder.getI1Type(), {}, end->getLoc());
  Value choice =
      constant
          ? buildChoice(builder, entry.getArgument(0),
                        end->getOperand(result.getResultNumber()), constant)
          : Value();
  if (!choice)
    return nullptr;
  setResults(entry, choice);
  return bulkOf(*alone) < bulkOf(original.module) ? std::move(alone) : nullptr;
}

/// The op alone, with a stand-in for each operand that was no constant.
static OwnedCase withStandInsAlone(const Original &original, Operation *op) {
  OwnedCase alone = isolate(op, original.trace, [](Value) { return true; });
  Operation *copy = computingOps(*alone).back();
  OpBuilder builder(copy);
  for (OpOperand &use : op->getOpOperands()) {
    Value operand = use.get();
    const Tensor *value = original.trace.valueOf(operand);
    if (value && !isConstantExpression(operand))
      if (Value standIn =
              buildStandIn(builder, *value, operand.getType(), op)) {
        Operation *unused =
            copy->getOperand(use.getOperandNumber()).getDefiningOp();
        copy->setOperand(use.getOperandNumber(), standIn);
        if (unused && unused->use_empty())
          unused->erase();
      }
  }
  return bulkOf(*alone) < bulkOf(original.module) ? std::move(alone) : nullptr;
}

void proposeOpsOutOfRegions(const Original &original, Candidates &candidates) {
  SmallVector<Operation *> ops = computingOps(original.module);
  if (ops.size() > fewOps)
    return;
  for (Operation *op : ops)
    if (canStandAlone(op) && !op->getNumRegions() &&
        op->getBlock() != &entryOf(original.module).front())
      candidates.push_back(
          [&original, op] { return withStandInsAlone(original, op); });
}

/// Makes a branch always take one way, and joins the two blocks.
static bool joinWithSuccessor(BranchOpInterface branch, unsigned way) {
  Block *block = branch->getBlock(), *next = branch->getSuccessor(way);
  SmallVector<Value> handedOn(
      branch.getSuccessorOperands(way).getForwardedOperands());
  if (next == block || handedOn.size() != next->getNumArguments())
    return false;
  for (BlockOperand &successor : branch->getBlockOperands())
    successor.set(next);
  IRRewriter rewriter(branch);
  (void)eraseUnreachableBlocks(rewriter, *block->getParent());
  if (next->getUniquePredecessor() != block)
    return false;
  branch->erase();
  rewriter.mergeBlocks(next, block, handedOn);
  return true;
}

void proposeFewerBlocks(const Original &original, Candidates &candidates) {
  DominanceInfo dominance;
  original.module->walk([&](BranchOpInterface branch) {
    if (!dominance.isReachableFromEntry(branch->getBlock()))
      return;
    for (unsigned way = 0; way < branch->getNumSuccessors(); ++way)
      propose(candidates, original, [branch, way](Revision &revision) mutable {
        return joinWithSuccessor(
            cast<BranchOpInterface>(revision.copyOf(branch.getOperation())),
            way);
      });
  });
}

void proposePlainChoices(const Original &original, Candidates &candidates) {
  if (computingOps(original.module).size() > fewOps)
    return;
  original.module->walk([&](Operation *op) {
    if (op->getNumRegions() ? !canStandAlone(op)
                            : !isa_and_present<DenseResourceElementsAttr>(
                                  oracle::constantValueOf(op)))
      return;
    for (OpResult result : op->getResults())
      if (const Tensor *value = original.trace.valueOf(result);
          value && !value->isAggregate() && !result.use_empty() &&
          getElementTypeOrSelf(result).isIntOrIndexOrFloat())
        candidates.push_back(
            [&original, result] { return asOneOfTwo(original, result); });
  });
}

} // namespace foldcheck::harness
