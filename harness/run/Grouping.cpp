#include "Grouping.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

/// What a reduction costs, in cases, times the inverse of its share of a run.
static uint64_t priceOfReduction(Verdict verdict, uint64_t costOfRun) {
  if (verdict == Verdict::Timeout)
    return 100'000;
  constexpr uint64_t runs = 200;
  return std::max<uint64_t>(runs * costOfRun,
                            verdict == Verdict::Crash ? 1'500 : 0);
}

Finding Grouper::group(const Finding &failure, uint64_t casesSoFar) {
  if (failure.isReduced)
    return failure;
  // Larger graphs are all different; their last op is the best guess.
  ArrayRef<std::string> ops = failure.ops;
  std::string kinship =
      ops.size() > 2 ? "more+" + ops.back() : llvm::join(ops, "+");
  if (failure.verdict == Verdict::Timeout)
    kinship = "";
  // A crash is told by its place, whatever op led there.
  if (failure.crashSite)
    kinship = std::to_string(failure.crashSite);
  StringRef baseline = failure.inBaseline ? " baseline " : " ";
  Seen &similar = alike[(failure.signature + baseline + failure.scope()).str()];
  Seen &related = akin[(kinship + baseline + nameOf(failure.verdict)).str()];

  uint64_t price = priceOfReduction(failure.verdict, runner.costOfRun());
  // A first sighting may draw on the future; a repeat must leave a reserve.
  constexpr uint64_t margin = 8;
  bool isAffordable =
      similar.reduced
          ? spent + margin * price <= casesSoFar / 2
          : spent <= casesSoFar || spent - casesSoFar <= margin * price;
  if (!related.reduced ||
      (!failure.crashSite && deservesLook(++similar.count) && isAffordable)) {
    spent += price;
    similar.reduced = related.reduced = runner.reduce(failure);
    return *similar.reduced;
  }
  // A guess must not use up the close look that a first sighting is due.
  if (!similar.reduced)
    similar.count = 0;
  Finding repeat = similar.reduced.value_or(*related.reduced);
  repeat.origin = failure.origin;
  repeat.originDescription = failure.originDescription;
  return repeat;
}

} // namespace foldcheck::harness
