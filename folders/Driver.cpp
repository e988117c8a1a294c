#include "Driver.h"

#include "Ttir.h"

#include "mlir/IR/Iterators.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;

namespace foldcheck::folders {

/// Rules follow operands to their definitions, which a cycle would never end.
static bool definesBeforeUse(Block &block) {
  for (Operation &op : block)
    for (Operation *user : op.getUsers())
      if (Operation *sibling = block.findAncestorOpInBlock(*user);
          sibling && !op.isBeforeInBlock(sibling))
        return false;
  return true;
}

static bool isDead(Operation *op) {
  return op->use_empty() && (isPureTtirOp(op) || wouldOpBeTriviallyDead(op));
}

static void eraseDeadOps(Operation *root) {
  root->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (op != root && isDead(op))
      op->erase();
  });
}

namespace {

/// One visit to every reachable op, after the ops that define its operands. A
/// rule erases only the op at hand and earlier ones.
class Sweep : RewriterBase::Listener {
public:
  Sweep(MLIRContext *context, PatternApplicator &patterns, RuleCounts &counts,
        bool wantsRemarks)
      : rewriter(context), patterns(patterns), counts(counts),
        wantsRemarks(wantsRemarks) {
    rewriter.setListener(this);
  }

  void visitRegions(Operation *parent) {
    for (Region &region : parent->getRegions()) {
      if (region.empty())
        continue;
      if (!region.hasOneBlock())
        for (Block *block :
             llvm::ReversePostOrderTraversal<Block *>(&region.front()))
          visitBlock(*block);
      else if (!mayBeGraphRegion(region) || definesBeforeUse(region.front()))
        visitBlock(region.front());
    }
  }

  bool changed = false;
  SmallVector<std::pair<Location, std::string>, 0> remarks;

private:
  void visitBlock(Block &block) {
    SmallVector<Operation *> pending;
    for (Operation &next : llvm::make_early_inc_range(block)) {
      pending.push_back(&next);
      while (!pending.empty()) {
        Operation *op = pending.pop_back_val();
        inserted.clear();
        if (isDead(op))
          changed = true; // It goes before the next sweep.
        else if (succeeded(tryPatterns(op)))
          pending.append(inserted.rbegin(), inserted.rend());
        else
          visitRegions(op);
      }
    }
  }

  LogicalResult tryPatterns(Operation *op) {
    std::string reasons;
    auto onFailure = [&](const Pattern &pattern) {
      if (wantsRemarks)
        reasons += ("\n  " + pattern.getDebugName() + ": " + lastReason).str();
    };
    auto onSuccess = [&](const Pattern &pattern) {
      ++counts[pattern.getDebugName()];
      changed = true;
      return success();
    };
    LogicalResult result =
        patterns.matchAndRewrite(op, rewriter, {}, onFailure, onSuccess);
    if (failed(result) && !reasons.empty())
      remarks.emplace_back(
          op->getLoc(),
          (op->getName().getStringRef() + " was not folded" + reasons).str());
    return result;
  }

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    inserted.push_back(op);
  }

  void notifyOperationErased(Operation *op) override {
    // Inlining a block moves its terminator too, only to erase it.
    if (op->hasTrait<OpTrait::IsTerminator>() && op->getNextNode())
      llvm::erase(inserted, op);
  }

  void notifyMatchFailure(Location loc,
                          function_ref<void(Diagnostic &)> explain) override {
    if (!wantsRemarks)
      return;
    Diagnostic reason(loc, DiagnosticSeverity::Remark);
    explain(reason);
    lastReason = reason.str();
  }

  PatternRewriter rewriter;
  PatternApplicator &patterns;
  RuleCounts &counts;
  bool wantsRemarks;
  SmallVector<Operation *> inserted;
  std::string lastReason;
};

} // namespace

RuleCounts applyUntilStable(Operation *root, PatternApplicator &patterns,
                            bool remarks) {
  RuleCounts counts;
  while (true) {
    eraseDeadOps(root);
    Sweep sweep(root->getContext(), patterns, counts, remarks);
    sweep.visitRegions(root);
    if (sweep.changed)
      continue;
    for (const auto &[loc, text] : sweep.remarks)
      emitRemark(loc, text);
    return counts;
  }
}

} // namespace foldcheck::folders
