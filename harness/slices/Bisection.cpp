#include "Bisection.h"

#include "../ir/Fragment.h"

#include <foldcheck/generators/Constants.h>

using namespace mlir;

namespace foldcheck::harness {

static SmallVector<Operation *> topLevelOpsOf(ModuleOp module) {
  SmallVector<Operation *> ops;
  for (Operation &op : entryOf(module).front().without_terminator())
    if (!generators::isConstantLike(&op))
      ops.push_back(&op);
  return ops;
}

/// Arguments stand in for a run of ops, and what fed only them is returned.
static OwnedCase withoutRun(ModuleOp module, size_t first, size_t count) {
  OwnedCase rest = module.clone();
  func::FuncOp entry = entryOf(*rest);
  Block &body = entry.front();
  entry.removeArgAttrsAttr();
  body.getTerminator()->setOperands({});
  SmallVector<Operation *> ops = topLevelOpsOf(*rest);
  for (Operation *op : llvm::reverse(ArrayRef(ops).slice(first, count))) {
    for (Value result : op->getResults())
      if (!result.use_empty())
        result.replaceAllUsesWith(
            body.addArgument(result.getType(), op->getLoc()));
    op->erase();
  }
  body.eraseArguments([](BlockArgument unused) { return unused.use_empty(); });

  SmallVector<Value> results;
  for (Operation &op : llvm::make_early_inc_range(body.without_terminator()))
    if (op.use_empty() && generators::isConstantLike(&op))
      op.erase();
    else if (op.use_empty())
      llvm::append_range(results, op.getResults());
  setResults(entry, results);
  return extractCase(entry);
}

OwnedCase bisectBreakdown(ModuleOp module, Subject &subject, Verdict verdict) {
  constexpr int mostTries = 200;
  OwnedCase smallest = module.clone();
  if (!entryOf(module).getBody().hasOneBlock())
    return smallest;
  int tries = 0;
  size_t size = topLevelOpsOf(module).size();
  for (size_t run = llvm::bit_ceil(size) / 2; run > 0; run /= 2) {
    for (size_t first = 0; first < size && tries++ < mostTries;) {
      size_t count = std::min(run, size - first);
      OwnedCase rest = withoutRun(*smallest, first, count);
      SubjectResult result;
      if (!findInvalidity(*rest))
        result = subject.apply(*rest);
      if (result.folded || result.failure != verdict) {
        first += count;
        continue;
      }
      smallest = std::move(rest);
      size -= count;
    }
  }
  return smallest;
}

} // namespace foldcheck::harness
