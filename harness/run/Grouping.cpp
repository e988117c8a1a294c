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

static bool takesTypeOf(const Finding &finding, const Finding &failure) {
  return finding.condition &&
         finding.condition->hasTypesOf({.operandTypes = {failure.operandType}});
}

std::optional<size_t> Grouper::findRepeated(const Finding &failure,
                                            const Likeness &likeness) const {
  for (const auto &[type, place] : llvm::reverse(likeness.places))
    if (type == failure.operandType || !findings[place].condition ||
        takesTypeOf(findings[place], failure))
      return place;
  return std::nullopt;
}

/// A finding of the same cause, all of whose ops the failure has.
std::optional<size_t> Grouper::findExplanation(const Finding &failure) const {
  for (auto [place, finding] : llvm::enumerate(findings))
    if (finding.cause == failure.cause && finding.verdict == failure.verdict &&
        finding.inBaseline == failure.inBaseline &&
        takesTypeOf(finding, failure) &&
        llvm::all_of(finding.ops, [&](const std::string &op) {
          return llvm::is_contained(failure.ops, op);
        }))
      return place;
  return std::nullopt;
}

size_t Grouper::placeOf(const Finding &failure, uint64_t casesSoFar) {
  auto keep = [&](StringRef key) {
    findings.push_back(failure);
    return akin[key] = findings.size() - 1;
  };
  if (failure.isReduced) {
    std::string key = failure.signature + failure.text;
    return akin.contains(key) ? akin[key] : keep(key);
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
  std::string source = (failure.inBaseline ? " baseline " : " ") +
                       failure.cause + failure.symptom();
  kinship += source + nameOf(failure.verdict).str();
  Likeness &likeness =
      alike[(failure.signature + source + failure.scope()).str()];
  std::optional<size_t> repeated = findRepeated(failure, likeness);
  // More ops than a finding has are most likely bystanders. Other features of
  // the same ops may be another fault.
  std::optional<size_t> explained =
      repeated ? repeated : findExplanation(failure);
  bool isNews = !explained ||
                (!repeated && findings[*explained].ops.size() == ops.size());

  uint64_t price = priceOfDiagnosis(failure.verdict, runner.costOfRun());
  // News may draw on the future; a repeat must leave a reserve.
  constexpr uint64_t margin = 8;
  uint64_t reserve = margin * price;
  bool isDue = !failure.crashSite &&
               (isNews ? spent / (explained ? 1 : 2) <= casesSoFar ||
                             spent <= casesSoFar + reserve
                       : deservesLook(++likeness.repeats) &&
                             spent + reserve <= casesSoFar / 2);
  auto related = akin.find(kinship);
  if (related != akin.end() && !isDue)
    return explained.value_or(related->second);
  if (related != akin.end())
    spent += price;
  likeness.places.emplace_back(failure.operandType, keep(kinship));
  return likeness.places.back().second;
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
