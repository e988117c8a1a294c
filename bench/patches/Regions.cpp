// Patches to scf.

#include "Patches.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"

namespace foldcheck::patches {

/// Copies the block before the op, and gives what it yields.
static Value copyOut(Site &site, Block &block, ValueRange arguments = {}) {
  IRMapping copies;
  copies.map(block.getArguments(), arguments);
  for (Operation &op : block.without_terminator())
    site.rewriter.clone(op, copies);
  return copies.lookupOrDefault(block.getTerminator()->getOperand(0));
}

// if c { a } else { b } -> select(c, a, b)
static Value speculateBranches(Site &site) {
  auto branch = cast<scf::IfOp>(site.op);
  for (Block *arm : {branch.thenBlock(), branch.elseBlock()})
    for (Operation &op : arm->without_terminator())
      if (site.isMended ? !isa<arith::AddIOp, arith::MulIOp>(op)
                        : !isMemoryEffectFree(&op))
        return {};
  Value first = copyOut(site, *branch.thenBlock());
  return make<arith::SelectOp>(site, branch.getCondition(), first,
                               copyOut(site, *branch.elseBlock()));
}

// A loop of one trip -> its body
static Value inlineSingleTrip(Site &site) {
  auto loop = cast<scf::ForOp>(site.op);
  Bits low = readSplat(loop.getLowerBound()),
       high = readSplat(loop.getUpperBound()), step = readSplat(loop.getStep());
  if (!low || !high || !step || loop.getUnsignedCmp() || !low->slt(*high) ||
      !step->isStrictlyPositive())
    return {};
  APInt span = *high - *low;
  if (site.isMended ? span.ugt(*step) : !span.udiv(*step).isOne())
    return {};
  return copyOut(site, *loop.getBody(),
                 {loop.getLowerBound(), loop.getInitArgs()[0]});
}

// for (low to high) { sum += c } -> sum + c * (high - low)
static Value closeAccumulation(Site &site) {
  auto loop = cast<scf::ForOp>(site.op);
  auto add = producer<arith::AddIOp>(loop.getYieldedValues()[0]);
  Bits step = readSplat(loop.getStep());
  if (!add || !step || !step->isOne() || loop.getUnsignedCmp() ||
      loop.getBody()->getOperations().size() != 2 ||
      add.getLhs() != loop.getRegionIterArg(0) ||
      !loop.isDefinedOutsideOfLoop(add.getRhs()) ||
      add.getType() != loop.getStep().getType())
    return {};
  Value low = loop.getLowerBound(), high = loop.getUpperBound();
  if (Bits start = readSplat(low);
      !site.isMended && (!start || !start->isNonNegative()))
    return {};
  Value first = loop.getInitArgs()[0];
  Value trips = make<arith::SubIOp>(site, high, low);
  Value sum = make<arith::AddIOp>(
      site, first, make<arith::MulIOp>(site, add.getRhs(), trips));
  if (!site.isMended)
    return sum;
  // With no trip, even a poison addend must not show.
  return make<arith::SelectOp>(
      site, make<arith::CmpIOp>(site, arith::CmpIPredicate::slt, low, high),
      sum, first);
}

static const PatchList regionPatches = {
    {"SpeculateBranches", "scf.if", speculateBranches, "runs a division early"},
    {"InlineSingleTrip", "scf.for", inlineSingleTrip, "rounds the trips down"},
    {"CloseAccumulation", "scf.for", closeAccumulation,
     "the bounds may be crossed"},
};

} // namespace foldcheck::patches
