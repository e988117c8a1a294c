#include "Ledger.h"

#include "Slicer.h"

#include <foldcheck/oracle/StandIns.h>

using namespace mlir;

namespace foldcheck::harness {

static llvm::hash_code kindOfOp(Operation *op) {
  return OperationEquivalence::computeHash(
      op, [](Value operand) { return hash_value(operand.getType()); },
      OperationEquivalence::ignoreHashValue,
      OperationEquivalence::IgnoreLocations);
}

Ledger::Ledger(SmallVector<Operation *> ops, const BitVector &gone)
    : order(std::move(ops)), knowsFates(!gone.empty()) {
  for (Operation *op : order)
    entries.try_emplace(op);
  for (unsigned index : gone.set_bits()) {
    entries[order[index]].isGone = true;
    suspects[kindOfOp(order[index])].push_back(order[index]);
  }
}

bool Ledger::mayBeGone(Operation *op) const {
  return !knowsFates || suspects.contains(kindOfOp(op));
}

bool Ledger::confirmGone(Operation *op) {
  if (!knowsFates)
    return true;
  auto twins = suspects.find(kindOfOp(op));
  if (twins == suspects.end())
    return false;
  while (!entries[op].isGone && !twins->second.empty())
    if (Operation *twin = twins->second.pop_back_val();
        !confirmed.contains(twin))
      std::swap(entries[twin].isGone, entries[op].isGone);
  if (entries[op].isGone)
    confirmed.insert(op);
  return entries[op].isGone;
}

void Ledger::judgeAll() {
  for (Entry &entry : llvm::make_second_range(entries))
    entry.isJudged |= entry.isGone || !entry.obstacle.empty();
}

/// Why an op is gone that no slice rewrote. There is no obstacle if it merely
/// lost its users to rewrites that were judged.
std::string Ledger::explainLoss(Operation *op) const {
  std::string obstacle;
  for (Operation *user : op->getUsers()) {
    auto found =
        entries.find(oracle::isTerminator(user) ? user->getParentOp() : user);
    if (found == entries.end() || !found->second.isGone)
      return whyNotSliceable(op).value_or(
          "it is rewritten only among ops that no slice holds");
    if (!found->second.isJudged && obstacle.empty())
      obstacle = found->second.obstacle;
  }
  return obstacle;
}

std::vector<OpUse> Ledger::close(Coverage &coverage) {
  for (Operation *op : llvm::reverse(order)) {
    Entry &entry = entries[op];
    if (entry.isJudged || !entry.obstacle.empty())
      continue;
    if (entry.isGone)
      entry.obstacle = explainLoss(op);
    else if (!knowsFates)
      entry.obstacle = whyNotSliceable(op).value_or("");
  }
  std::vector<OpUse> uses;
  for (Operation *op : order) {
    const Entry &entry = entries[op];
    bool isChecked = entry.isJudged || entry.obstacle.empty();
    // A finding brings its own row.
    if (isChecked && !entry.isCulprit && op->getNumResults() &&
        oracle::hasMeaning(op))
      uses.push_back(useOf(op, entry.isJudged ? OpUse::Fate::Rewritten
                                              : OpUse::Fate::LeftAlone));
    // A rewrite that went unjudged is a gap in any dialect.
    if (isChecked && Coverage::counts(op))
      ++(entry.isJudged ? coverage.judged : coverage.leftAlone);
    else if (!isChecked && (entry.isGone || Coverage::counts(op)))
      coverage.addGap(op, entry.obstacle);
  }
  return uses;
}

bool Ledger::isAllJudged() const {
  auto all = llvm::make_second_range(entries);
  return llvm::any_of(all, [](const Entry &entry) { return entry.isJudged; }) &&
         llvm::all_of(all, [](const Entry &entry) {
           return entry.isJudged || entry.obstacle.empty();
         });
}

} // namespace foldcheck::harness
