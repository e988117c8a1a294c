// How many of the ops in users' files were checked, in the dialects that count.

#ifndef FOLDCHECK_HARNESS_SLICES_COVERAGE_H
#define FOLDCHECK_HARNESS_SLICES_COVERAGE_H

#include "../process/Wire.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace foldcheck::harness {

struct Coverage {
  /// The ops that were not checked for one reason.
  struct Gap {
    int64_t count = 0;
    /// Of the first ones: "file:line:column".
    std::vector<std::string> locations;
    /// Whether the totals include them.
    bool isCounted = true;

    FOLDCHECK_WIRE(count, locations, isCounted)
  };

  int64_t judged = 0;    ///< Rewritten, and the rewrite was interpreted.
  int64_t leftAlone = 0; ///< Or only removed as dead.
  /// By op name and reason.
  std::map<std::pair<std::string, std::string>, Gap> gaps;
  /// The distinct slices that were judged, and those of them that were shrunk.
  int64_t slices = 0, shrunkSlices = 0;
  /// Chunks whose ops are in none of these counts.
  int64_t uncountedChunks = 0;

  FOLDCHECK_WIRE(judged, leftAlone, gaps, slices, shrunkSlices, uncountedChunks)

  static bool counts(mlir::Operation *op);

  void addGap(mlir::Operation *op, const std::string &reason);
  Coverage &operator+=(const Coverage &other);

  int64_t checked() const { return judged + leftAlone; }
  int64_t unchecked() const;

  /// Whole lines for the report.
  std::string describe() const;
};

llvm::json::Value toJSON(const Coverage &coverage);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_SLICES_COVERAGE_H
