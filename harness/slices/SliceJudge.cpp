#include "SliceJudge.h"

#include "Shrink.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::harness {

/// Whether the same ops went, and the same kinds of op took their place.
static bool isRewrittenAlike(const Trial &full, const Trial &shrunk) {
  if (!full.judgement.folded || !shrunk.judgement.folded)
    return false;
  return full.goneOps() == shrunk.goneOps() &&
         llvm::equal(computingOps(*full.judgement.folded),
                     computingOps(*shrunk.judgement.folded),
                     [](Operation *first, Operation *second) {
                       return first->getName() == second->getName();
                     });
}

std::optional<CaseReport> SliceJudge::judgeShrunk(const Trial &full) {
  for (SizeMap::Aim aim : {SizeMap::Aim::Distinct, SizeMap::Aim::Smallest}) {
    OwnedCase slice = shrinkSlice(full.module, aim);
    if (!slice)
      continue;
    Trial shrunk(*slice, bench, work);
    if (isBreakdown(shrunk.verdict()))
      return shrunk.report();
    if (!isRewrittenAlike(full, shrunk))
      continue;
    shrunk.judgeQuickly();
    if (aim == SizeMap::Aim::Smallest)
      shrunk.insist();
    if (isConclusion(shrunk.verdict()))
      return shrunk.report();
  }
  return std::nullopt;
}

void SliceJudge::file(CaseReport report, ModuleOp slice, bool isShrunk,
                      Result &result) {
  size_t ops = computingOps(slice).size();
  for (Finding &finding : report.findings)
    finding.originDescription.details.emplace_back(
        sliceLabel,
        llvm::formatv("found on {0} op{1} cut out of the file, with the rest "
                      "as arguments{2}",
                      ops, ops == 1 ? "" : "s",
                      isShrunk ? " and smaller dimensions" : ""));
  // Slices overlap, so the ledger counts the other uses.
  std::erase_if(report.uses, [](const OpUse &use) {
    return use.fate != OpUse::Fate::Wrong;
  });
  result.verdict = report.verdict;
  result.isDeadEnd = !report.findings.empty();
  result.report = reports.size();
  reports.push_back(std::move(report));
  ++coverage.slices;
  coverage.shrunkSlices += isShrunk;
}

void SliceJudge::conclude(Trial &full, Result &result) {
  ModuleOp slice = full.module;
  full.judgeQuickly();
  bool isLargeBreakdown = isBreakdown(full.verdict()) && !full.isSmall();
  std::optional<CaseReport> shrunk;
  if (full.judgement.exceeded || isLargeBreakdown)
    shrunk = judgeShrunk(full);
  // Some faults need the real sizes. One op with its producer will show them.
  if (!shrunk || (shrunk->verdict == Verdict::Exact && result.gone.size() <= 2))
    full.insist();

  if (full.isFinding() &&
      (shrunk ? shrunk->findings.empty() : isLargeBreakdown)) {
    file(full.reportUnreduced(), slice, /*isShrunk=*/false, result);
  } else if (shrunk) {
    file(std::move(*shrunk), slice, /*isShrunk=*/true, result);
  } else if (isConclusion(full.verdict())) {
    file(full.report(), slice, /*isShrunk=*/false, result);
  } else {
    result.verdict = full.verdict();
    result.obstacle = full.obstacle();
    result.isDeadEnd = !full.judgement.folded;
  }
}

static SmallVector<Operation *> opsOfGroup(const OpGroup &group) {
  SmallVector<Operation *> ops;
  for (Operation *op : group)
    llvm::append_range(ops, computingOps(op));
  return ops;
}

/// Whether the root stayed, and each op that went was judged in its own slices.
static bool showsNothingNew(const BitVector &gone, const OpGroup &group,
                            Ledger &ledger) {
  SmallVector<Operation *> ops = opsOfGroup(group);
  return gone.any() && !gone.back() &&
         llvm::all_of(gone.set_bits(), [&](unsigned index) {
           return ledger[ops[index]].isJudged;
         });
}

const SliceJudge::Result &
SliceJudge::resultOf(ModuleOp slice, const OpGroup &group, Ledger &ledger) {
  auto [entry, isNew] = results.try_emplace(fingerprintOf(slice));
  Result &result = entry->second;
  if (isNew ||
      (result.isSkipped && !showsNothingNew(result.gone, group, ledger))) {
    Trial trial(slice, bench, work);
    result = {trial.verdict(), trial.goneOps()};
    result.isSkipped =
        !trial.isFinding() && showsNothingNew(result.gone, group, ledger);
    if (trial.verdict() != Verdict::Unchanged && !result.isSkipped)
      conclude(trial, result);
  } else if (result.report) {
    CaseReport &report = reports[*result.report];
    for (Finding &finding : report.findings)
      ++finding.hits;
    if (!report.uses.empty())
      report.uses.push_back(report.uses.front());
  }
  return result;
}

void SliceJudge::enter(const Result &result, const OpGroup &group,
                       Ledger &ledger) {
  if (result.verdict == Verdict::Unchanged || result.isSkipped)
    return;
  SmallVector<Operation *> ops = opsOfGroup(group), rewritten;
  for (unsigned index : result.gone.set_bits())
    if (ledger.confirmGone(ops[index]))
      rewritten.push_back(ops[index]);
  // A rewrite in place, such as a swap of operands, is the root's, unless a
  // smaller slice has shown whose it is.
  if (result.gone.none() && llvm::none_of(group, [&](Operation *op) {
        return ledger[op].isJudged || !ledger[op].obstacle.empty();
      }))
    rewritten.push_back(group.back());

  for (Operation *op : rewritten) {
    Ledger::Entry &entry = ledger[op];
    entry.isJudged |= isChecked(result.verdict);
    if (entry.obstacle.empty() && !entry.isJudged)
      entry.obstacle =
          result.report ? "no freedom explains a difference" : result.obstacle;
  }
  ledger[group.back()].isCulprit |= result.isDeadEnd;
}

SmallVector<Verdict> SliceJudge::judgeOps(Ledger &ledger) {
  Slicer slicer(ledger.ops(),
                [&](Operation *op) { return ledger.mayBeGone(op); });
  bench.subject.expect([&](function_ref<void(ModuleOp)> offer) {
    for (Operation *root : ledger.ops())
      for (const OpGroup &group : slicer.neighbourhoodsOf(root))
        if (OwnedCase slice = slicer.cut(group);
            !results.contains(fingerprintOf(*slice)))
          offer(*slice);
  });
  SmallVector<Verdict> verdicts;
  auto isCulprit = [&](Operation *op) { return ledger[op].isCulprit; };
  auto judgeGroup = [&](const OpGroup &group) {
    if (isStopRequested() || llvm::any_of(group, isCulprit))
      return;
    const Result &result = resultOf(*slicer.cut(group), group, ledger);
    enter(result, group, ledger);
    if (result.report)
      verdicts.push_back(result.verdict);
  };
  for (Operation *root : ledger.ops())
    llvm::for_each(slicer.neighbourhoodsOf(root), judgeGroup);
  // The last op of a long rewrite accounts for the others.
  for (Operation *root : llvm::reverse(ledger.ops()))
    if (const Ledger::Entry &entry = ledger[root];
        entry.isGone && !entry.isJudged && entry.obstacle.empty() &&
        !whyNotSliceable(root))
      judgeGroup(slicer.ancestryOf(root));
  return verdicts;
}

} // namespace foldcheck::harness
