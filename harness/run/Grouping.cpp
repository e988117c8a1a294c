#include "Grouping.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

/// What a diagnosis costs, in cases, times the inverse of its share of a run.
static uint64_t priceOfDiagnosis(Verdict verdict, uint64_t costOfRun) {
  if (verdict == Verdict::Timeout)
    return 100'000;
  constexpr uint64_t runs = 200;
  return std::max<uint64_t>(runs * costOfRun,
                            verdict == Verdict::Crash ? 5'000 : 1'000);
}

size_t Grouper::placeOf(const Finding &failure, uint64_t casesSoFar) {
  auto keep = [&] {
    findings.push_back(failure);
    return findings.size() - 1;
  };
  if (failure.isReduced) {
    std::optional<size_t> &place =
        alike[failure.signature + failure.text].place;
    return place ? *place : place.emplace(keep());
  }
  // Larger graphs are all different; their last op is the best guess.
  ArrayRef<std::string> ops = failure.ops;
  std::string kinship =
      ops.size() > 2 ? "more+" + ops.back() : llvm::join(ops, "+");
  if (failure.verdict == Verdict::Timeout)
    kinship = "";
  // A crash is told by its place, whatever op led there.
  if (failure.crashSite)
    kinship = std::to_string(failure.crashSite);
  std::string source =
      (failure.inBaseline ? " baseline " : " ") + failure.cause;
  Seen &similar = alike[(failure.signature + source + failure.scope()).str()];
  Seen &related = akin[(kinship + source + nameOf(failure.verdict)).str()];

  uint64_t price = priceOfDiagnosis(failure.verdict, runner.costOfRun());
  // A first sighting may draw on the future; a repeat must leave a reserve.
  constexpr uint64_t margin = 8;
  bool isAffordable = similar.place ? spent + margin * price <= casesSoFar / 2
                                    : spent <= casesSoFar ||
                                          spent - casesSoFar <= margin * price;
  if (!related.place ||
      (!failure.crashSite && deservesLook(++similar.count) && isAffordable)) {
    spent += price;
    similar.place = related.place = keep();
    return *similar.place;
  }
  // A guess must not use up the close look that a first sighting is due.
  if (!similar.place)
    similar.count = 0;
  return similar.place.value_or(*related.place);
}

std::vector<Finding> Grouper::group(ArrayRef<Finding> failures,
                                    uint64_t casesSoFar) {
  size_t diagnosed = findings.size();
  std::vector<size_t> places;
  for (const Finding &failure : failures)
    places.push_back(placeOf(failure, casesSoFar));
  // Together, they share the runs of a tool.
  llvm::move(runner.diagnose(ArrayRef(findings).drop_front(diagnosed)),
             findings.begin() + static_cast<ptrdiff_t>(diagnosed));

  std::vector<Finding> hits;
  for (auto [failure, place] : llvm::zip_equal(failures, places)) {
    Finding &hit = hits.emplace_back(findings[place]);
    hit.hits = failure.hits;
    if (place == diagnosed) {
      ++diagnosed;
      continue;
    }
    hit.origin = failure.origin;
    hit.originDescription = failure.originDescription;
  }
  return hits;
}

} // namespace foldcheck::harness
