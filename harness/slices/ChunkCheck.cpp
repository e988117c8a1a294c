#include "ChunkCheck.h"

#include "../ir/SourceFile.h"
#include "SliceJudge.h"
#include "Weights.h"

#include <foldcheck/generators/Ranges.h>
#include <foldcheck/oracle/StandIns.h>

using namespace mlir;

namespace foldcheck::harness {

namespace {
class ChunkChecker {
public:
  ChunkChecker(const Bench &bench, int64_t work)
      : bench(bench), work(work), slices(bench, work, reports, coverage) {}

  void checkFunction(ModuleOp function);
  std::pair<CaseReports, ChunkSummary> finishWithLooseOps(ModuleOp chunk);

private:
  CaseReport reportLargeBreakdown(const Trial &whole);
  CaseReport checkInSlices(Trial &whole, Ledger &ledger);

  const Bench &bench;
  int64_t work;
  CaseReports reports;
  Coverage coverage;
  SliceJudge slices;
};
} // namespace

CaseReport ChunkChecker::reportLargeBreakdown(const Trial &whole) {
  OwnedCase part = narrowBreakdown(whole.module, whole.verdict(), bench.subject,
                                   bench.options);
  Trial trial(*part, bench, work, /*reparsesLargeOutput=*/true);
  return trial.isSmall() ? trial.report() : trial.reportUnreduced();
}

CaseReport ChunkChecker::checkInSlices(Trial &whole, Ledger &ledger) {
  SmallVector<Verdict> verdicts;
  // A slice would be given values that the ranges rule out.
  if (!generators::hasRanges(entryOf(whole.module)))
    verdicts = slices.judgeOps(ledger);
  std::string location = sourceLocationOf(entryOf(whole.module));
  if (isBreakdown(whole.verdict()))
    return llvm::is_contained(verdicts, whole.verdict())
               ? CaseReport{whole.verdict(), whole.judgement.reason, location}
               : reportLargeBreakdown(whole);

  // A difference that a slice has shown would be slow to explain again here.
  if (llvm::all_of(verdicts, [](Verdict one) { return one == Verdict::Exact; }))
    whole.insist();
  if (isChecked(whole.verdict()))
    ledger.judgeAll();
  // No higher limit would help a function with an op that the oracle lacks.
  if (whole.judgement.exceeded)
    for (Operation *op : computingOps(whole.module))
      if (!oracle::hasMeaning(op)) {
        whole.judgement.reason =
            ("the op " + op->getName().getStringRef()).str();
        break;
      }
  if (!verdicts.empty() && !isConclusion(whole.verdict()))
    whole.judgement.reason += "; checked in slices";
  return whole.report();
}

void ChunkChecker::checkFunction(ModuleOp function) {
  Trial whole(function, bench, work, /*reparsesLargeOutput=*/true);
  whole.judgeQuickly();
  Ledger ledger(computingOps(entryOf(function)),
                whole.judgement.folded ? whole.goneOps() : BitVector());
  bool isBroken = isBreakdown(whole.verdict());
  bool isSettled = isBroken ? whole.isSmall()
                            : isChecked(whole.verdict()) ||
                                  whole.verdict() == Verdict::Unchanged;
  if (!isSettled) {
    CaseReport report = checkInSlices(whole, ledger);
    std::erase_if(report.uses, [](const OpUse &use) {
      return use.fate != OpUse::Fate::Wrong;
    });
    llvm::append_range(report.uses, ledger.close(coverage));
    report.isCoveredBySlices = whole.judgement.folded && ledger.isAllJudged();
    // The proofs of slices are about other arguments, and often other sizes.
    if (bench.prover && report.isCoveredBySlices &&
        !isConclusion(report.verdict) && !pinnedInputs(function))
      report.proof = {Proof::Status::Sampled, "it was judged in slices"};
    reports.push_back(std::move(report));
    return;
  }

  const CaseReport &report = reports.emplace_back(whole.report());
  if (!isBroken)
    ledger.judgeAll();
  else
    for (Operation *op : ledger.ops()) {
      ledger[op].obstacle = "the subject broke down on its function";
      ledger[op].isJudged =
          llvm::any_of(report.findings, [&](const Finding &finding) {
            return finding.origin == sourceLocationOf(op);
          });
    }
  ledger.close(coverage);
}

/// The ops outside every func.func: in a module, or in a function of another
/// dialect. Nothing says how to run them as a whole.
std::pair<CaseReports, ChunkSummary>
ChunkChecker::finishWithLooseOps(ModuleOp chunk) {
  SmallVector<Operation *> ops = computingOps(chunk);
  llvm::erase_if(ops, [](Operation *op) {
    return op->getParentOfType<func::FuncOp>() || isa<SymbolOpInterface>(op);
  });
  Ledger ledger(std::move(ops), BitVector());
  slices.judgeOps(ledger);
  std::vector<OpUse> uses = ledger.close(coverage);
  // An interrupted chunk has ops that were never tried.
  return {std::move(reports),
          ChunkSummary{isStopRequested() ? Coverage{.uncountedChunks = 1}
                                         : coverage,
                       uses}};
}

std::pair<CaseReports, ChunkSummary>
checkChunk(ModuleOp module, const Bench &bench, int64_t work) {
  SymbolTableCollection tables;
  std::vector<OwnedCase> functions;
  for (func::FuncOp function : functionsIn(module)) {
    functions.push_back(extractCase(function, tables));
    passElidedWeights(*functions.back());
  }
  bench.subject.expect([&](function_ref<void(ModuleOp)> offer) {
    for (const OwnedCase &function : functions)
      offer(*function);
  });
  ChunkChecker checker(bench, work);
  for (const OwnedCase &function : functions)
    if (!isStopRequested())
      checker.checkFunction(*function);
  return checker.finishWithLooseOps(module);
}

} // namespace foldcheck::harness
