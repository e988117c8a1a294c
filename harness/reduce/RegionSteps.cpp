// Steps on an op with regions. A loop's last operands, its regions' last
// arguments and what they yield are taken to carry its results.

#include "Steps.h"

#include <foldcheck/generators/Constants.h>
#include <foldcheck/oracle/Traits.h>

#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace foldcheck::harness {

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

void proposeSimplerRegions(const Original &original, Candidates &candidates,
                           Operation *op) {
  proposeInlining(original, candidates, op);
  if (!yieldsItsResults(op))
    return;
  for (OpResult result : op->getResults())
    if (result.use_empty() && op->getNumResults() > 1)
      propose(candidates, original,
              [op, gone = result.getResultNumber()](Revision &revision) {
                dropResult(revision.copyOf(op), gone);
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
          if (leaf.getType() == type)
            revision.copyOf(leaf).replaceAllUsesWith(revision.addArgument(
                Tensor::splat(element, {}, element.fromInteger(++number)),
                scalar));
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

} // namespace foldcheck::harness
