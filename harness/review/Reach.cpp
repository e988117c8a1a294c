#include "Reach.h"

#include "../finding/Signature.h"
#include "../run/Summary.h"
#include "../support/Markdown.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using llvm::formatv;

namespace foldcheck::harness {

Reach &Reach::operator+=(const Reach &other) {
  tried += other.tried;
  fired += other.fired;
  judged += other.judged;
  wrong += other.wrong;
  lost += other.lost;
  for (auto table : {&Reach::types, &Reach::features, &Reach::changes})
    for (const auto &[name, odds] : other.*table) {
      (this->*table)[name].tried += odds.tried;
      (this->*table)[name].fired += odds.fired;
    }
  return *this;
}

/// There are too many rare types to list.
static std::string wordForElements(Type type, oracle::ElementType element) {
  if (StringRef kind = oracle::traitsOf(type).kind; !kind.empty())
    return kind.str();
  std::string name = element.str();
  if (llvm::is_contained({"i1", "i8", "i16", "i32", "i64", "index", "f16",
                          "bf16", "f32", "f64"},
                         name))
    return name;
  return element.isFloat() ? "other floats"
         : name[0] == 'i'  ? "other widths"
         : name[0] == 'u'  ? "unsigned"
                           : "signed";
}

Makeup Makeup::of(ModuleOp module) {
  Makeup makeup{.features = featuresOf(module)};
  makeup.features.erase("arg");
  auto note = [&](Value value) {
    Type type = value.getType();
    std::optional<oracle::ElementType> element = oracle::ElementType::of(type);
    if (!element || oracle::holdsSizes(type))
      return;
    makeup.types.insert(wordForElements(type, *element));
    makeup.features.insert(isa<VectorType>(type)   ? "vector"
                           : isa<TensorType>(type) ? "tensor"
                                                   : "scalar");
    Operation *producer = value.getDefiningOp();
    if (!producer)
      return;
    if (auto dense = dyn_cast_if_present<DenseElementsAttr>(
            oracle::constantValueOf(producer));
        dense && !dense.isSplat())
      makeup.features.insert("non-splat");
    if (!oracle::isConstantLike(producer) && value.hasNUsesOrMore(2))
      makeup.features.insert("second use");
  };
  for (Operation *op : computingOps(module)) {
    for (OpOperand &use : op->getOpOperands())
      if (!oracle::parameterOf(use))
        note(use.get());
    llvm::for_each(op->getResults(), note);
    if (op->getNumRegions())
      makeup.features.insert("region");
  }
  return makeup;
}

using Words = std::vector<std::string>;

/// A few misses may be chance, so "never" takes more.
static Words wordsOf(std::initializer_list<const Reach::OddsByName *> tables,
                     bool hasFired) {
  constexpr int64_t enoughTries = 10;
  Words words;
  for (const Reach::OddsByName *table : tables) {
    auto first = std::ssize(words);
    for (const auto &[name, odds] : *table)
      if (hasFired ? odds.fired > 0 : !odds.fired && odds.tried >= enoughTries)
        words.push_back(name);
    std::sort(words.begin() + first, words.end(), [](StringRef a, StringRef b) {
      return a.compare_numeric(b) < 0;
    });
  }
  return words;
}

namespace {
struct Remark {
  StringRef label, key;
  Words words;
};
} // namespace

static std::array<Remark, 4> remarksOn(const Reach &reach) {
  return {
      {{"types", "types", wordsOf({&reach.types}, true)},
       {"features", "features", wordsOf({&reach.features}, true)},
       {"never on", "never_fired_on",
        wordsOf({&reach.types, &reach.features}, false)},
       {"never with", "never_fired_with", wordsOf({&reach.changes}, false)}}};
}

/// More would bury the findings.
constexpr size_t mostDetailedCauses = 8;

void printReaches(const Reaches &reaches, raw_ostream &stream) {
  int64_t lost = 0;
  for (const auto &[cause, reach] : reaches) {
    stream << formatv("{0}: fired on {1:N} of {2}, judged {3:N}, wrong {4:N}\n",
                      cause, reach.fired, counted(reach.tried, "neighbour"),
                      reach.judged, reach.wrong);
    lost += reach.lost;
    for (Remark &remark : remarksOn(reach)) {
      if (remark.words.empty() || reaches.size() > mostDetailedCauses)
        continue;
      for (std::string &word : llvm::drop_end(remark.words))
        word += ",";
      printWrapped(("  " + remark.label + ":").str(), remark.words, stream);
    }
  }
  if (reaches.size() > mostDetailedCauses)
    stream << "(--cause, --json and --markdown tell what each fired on)\n";
  if (lost)
    stream << counted(lost, "neighbour")
           << " could not be built: the verifier or the oracle broke down\n";
  stream << (reaches.empty() ? "" : "\n");
}

llvm::json::Value reachesToJSON(const Reaches &reaches) {
  llvm::json::Array rows;
  for (const auto &[cause, reach] : reaches) {
    llvm::json::Object row{
        {"cause", textToJSON(cause)}, {"neighbours", reach.tried},
        {"fired", reach.fired},       {"judged", reach.judged},
        {"wrong", reach.wrong},       {"lost", reach.lost}};
    for (const Remark &remark : remarksOn(reach))
      row[remark.key] = remark.words;
    rows.push_back(std::move(row));
  }
  return rows;
}

static void printFindingAsComment(const Finding &finding, raw_ostream &stream) {
  stream << "#### " << markdownCode(finding.identity()) << "\n\n"
         << markdownBlock(finding.text, "mlir");
  if (!finding.foldedText.empty())
    stream << "\nbecomes\n\n" << markdownBlock(finding.foldedText, "mlir");
  stream << "\n"
         << markdownBlock(finding.description.headline + "\n" +
                          detailsText(finding.description))
         << "\nTo reproduce: " << markdownCode(finding.command() + " case.mlir")
         << "\n\n";
}

void printReviewComment(const RunRecord &record, const Reaches &reaches,
                        StringRef whyUnchecked, raw_ostream &stream) {
  int64_t faults =
      std::ranges::count(record.findings, false, &Finding::isKnown);
  stream << formatv(
      "### foldcheck review of {0}: {1}\n\n", markdownCode(record.subject),
      faults                                          ? counted(faults, "fault")
      : whyUnchecked.empty() && record.errors.empty() ? "no fault found"
                                                      : "not reviewed");
  for (const std::string &error : record.errors)
    stream << markdownBlock(error) << "\n";
  if (!whyUnchecked.empty())
    stream << markdownBlock(whyUnchecked) << "\n";
  for (const Finding &finding : record.findings)
    if (!finding.isKnown)
      printFindingAsComment(finding, stream);
  if (!reaches.empty())
    stream
        << "| Cause | Neighbours | Fired | Judged | Wrong | Types | Features "
           "| Never on | Never with |\n|---|--:|--:|--:|--:|---|---|---|---|\n";
  for (const auto &[cause, reach] : reaches) {
    stream << formatv("| {0} | {1:N} | {2:N} | {3:N} | {4:N} |",
                      markdownCode(cause), reach.tried, reach.fired,
                      reach.judged, reach.wrong);
    for (const Remark &remark : remarksOn(reach))
      stream << " " << llvm::join(remark.words, ", ") << " |";
    stream << "\n";
  }
  std::string totals;
  llvm::raw_string_ostream rest(totals);
  for (const Finding &finding : record.findings)
    if (finding.isKnown)
      rest << finding.status() << ": " << finding.identity() << "\n";
  printTotals(record, rest);
  stream << formatv("\n<details><summary>The run, with seed {0}</summary>\n\n"
                    "{1}\n</details>\n",
                    record.seed, markdownBlock(totals));
}

} // namespace foldcheck::harness
