#include "Focus.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace foldcheck::harness {

constexpr std::array<llvm::StringLiteral, 11> ignorableFeatures = {
    "branch",   "dynamic", "empty",    "exact",    "fastmath", "ignore",
    "overflow", "poison",  "resource", "rounding", "unranked"};

llvm::Expected<Focus> Focus::of(std::vector<std::string> causes,
                                StringRef scope,
                                std::vector<std::string> ignored) {
  if (llvm::is_contained(causes, ""))
    return llvm::createStringError("--cause names no text");
  if (!scope.empty() && scope != "spec" && scope != "dialect")
    return llvm::createStringError("--scope=" + scope +
                                   ": expected spec or dialect");
  for (const std::string &feature : ignored)
    if (!llvm::is_contained(ignorableFeatures, feature))
      return llvm::createStringError("--ignore=" + feature + ": expected " +
                                     llvm::join(ignorableFeatures, ", "));
  if (llvm::is_contained(ignored, "dynamic"))
    ignored.emplace_back("unranked");
  Focus focus;
  focus.causes = std::move(causes);
  focus.ignored = std::move(ignored);
  focus.isSpecificationOnly = scope == "spec";
  return focus;
}

bool Focus::names(StringRef cause) const {
  return llvm::any_of(causes,
                      [&](StringRef text) { return cause.contains(text); });
}

void Focus::leaveOutFoldsBeyond(const Tally &tally) {
  auto fired = llvm::make_first_range(tally.causes);
  countedFolds.emplace(fired.begin(), fired.end());
}

std::optional<std::string> Focus::whyLeftOut(const Finding &finding) const {
  if (isSpecificationOnly && !finding.inSpecification)
    return "left out by --scope";
  for (const std::string &feature : ignored)
    if (finding.condition &&
        finding.condition->needs.contains(needForFeature(feature)))
      return "left out by --ignore";
  if (countedFolds && !finding.pass.empty() &&
      StringRef(finding.cause).starts_with("fold:") &&
      !countedFolds->contains(finding.cause))
    return "a fold that is not the plugin's, and fired on no test";
  // A pass's patterns are its own code; the folds that it calls are not.
  bool isOfNamedPass = StringRef(finding.cause).starts_with("pattern:") &&
                       (llvm::is_contained(causes, finding.pass) ||
                        llvm::is_contained(causes, "pass:" + finding.pass));
  // What has no certain cause may be the user's.
  if (!causes.empty() && !finding.pass.empty() && !names(finding.cause) &&
      !isOfNamedPass)
    return "left out by --cause";
  return std::nullopt;
}

std::vector<std::string> Focus::neverFired(const Tally &tally) const {
  std::vector<std::string> idle = causes;
  for (const auto &[cause, row] : tally.causes)
    if (row.judged || row.wrong)
      std::erase_if(idle, [&](StringRef text) {
        return StringRef(cause).contains(text);
      });
  return idle;
}

} // namespace foldcheck::harness
