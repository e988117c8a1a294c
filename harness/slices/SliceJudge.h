// Judges the slices of a chunk, each distinct one once.

#ifndef FOLDCHECK_HARNESS_SLICES_SLICEJUDGE_H
#define FOLDCHECK_HARNESS_SLICES_SLICEJUDGE_H

#include "Ledger.h"
#include "Slicer.h"
#include "Trial.h"

namespace foldcheck::harness {

/// The label of the detail that says a finding comes from a slice.
inline constexpr llvm::StringLiteral sliceLabel = "slice";

class SliceJudge {
public:
  /// Each slice that is judged adds to `reports` and `coverage`.
  SliceJudge(const Bench &bench, int64_t work, CaseReports &reports,
             Coverage &coverage)
      : bench(bench), work(work), reports(reports), coverage(coverage) {}

  /// Judges the neighbourhoods of the ledger's ops, and enters what they show.
  /// Gives the verdict of each one that had a conclusion.
  llvm::SmallVector<Verdict> judgeOps(Ledger &ledger);

private:
  struct Result {
    Verdict verdict = Verdict::Unchanged;
    /// By op of the slice.
    llvm::BitVector gone;
    std::string obstacle;
    /// The place of its report.
    std::optional<size_t> report;
    /// Whether larger slices with its root would only fail in the same way.
    bool isDeadEnd = false;
    /// Whether it has not been interpreted, because it showed nothing new.
    bool isSkipped = false;
  };

  const Result &resultOf(mlir::ModuleOp slice, const OpGroup &group,
                         Ledger &ledger);
  void conclude(Trial &full, Result &result);
  std::optional<CaseReport> judgeShrunk(const Trial &full);
  void file(CaseReport report, mlir::ModuleOp slice, bool isShrunk,
            Result &result);
  static void enter(const Result &result, const OpGroup &group, Ledger &ledger);

  const Bench &bench;
  int64_t work;
  CaseReports &reports;
  Coverage &coverage;
  /// By fingerprint.
  std::map<uint64_t, Result> results;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_SLICEJUDGE_H
