#include "Coverage.h"

#include "../finding/Description.h"

#include <foldcheck/oracle/StandIns.h>
#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
namespace json = llvm::json;

namespace foldcheck::harness {

bool Coverage::counts(Operation *op) {
  return oracle::hasMeaning(op) ||
         oracle::traitsOfDialect(op->getName().getDialectNamespace()).isCounted;
}

static void widenGap(Coverage::Gap &gap, const Coverage::Gap &more) {
  constexpr size_t mostLocations = 100;
  gap.count += more.count;
  gap.isCounted = more.isCounted;
  llvm::append_range(gap.locations,
                     ArrayRef(more.locations)
                         .take_front(mostLocations - gap.locations.size()));
}

void Coverage::addGap(Operation *op, const std::string &reason) {
  widenGap(gaps[{op->getName().getStringRef().str(), reason}],
           {1, {sourceLocationOf(op)}, counts(op)});
}

Coverage &Coverage::operator+=(const Coverage &other) {
  judged += other.judged;
  leftAlone += other.leftAlone;
  slices += other.slices;
  shrunkSlices += other.shrunkSlices;
  uncountedChunks += other.uncountedChunks;
  for (const auto &[key, gap] : other.gaps)
    widenGap(gaps[key], gap);
  return *this;
}

int64_t Coverage::unchecked() const {
  int64_t total = 0;
  for (const Gap &gap : llvm::make_second_range(gaps))
    total += gap.isCounted ? gap.count : 0;
  return total;
}

std::string Coverage::describe() const {
  constexpr size_t mostGaps = 12;
  std::string text;
  llvm::raw_string_ostream stream(text);
  auto widest = llvm::to_vector(llvm::make_pointer_range(gaps));
  std::ranges::sort(widest, {}, [](const auto *entry) {
    return std::pair(-entry->second.count, entry->first);
  });
  for (const auto *entry : ArrayRef(widest).take_front(mostGaps)) {
    const auto &[key, gap] = *entry;
    stream << llvm::formatv(
        "{0,9:N} {1} not checked: {2} ({3} {4})\n", gap.count, key.first,
        key.second, gap.count > 1 ? "first at" : "at", gap.locations.front());
  }
  if (widest.size() > mostGaps)
    stream << llvm::formatv("{0,9} more kinds of unchecked ops are in --json\n",
                            widest.size() - mostGaps);
  if (slices)
    stream << llvm::formatv("distinct slices judged: {0:N}, {1:N} of them with "
                            "smaller dimensions\n",
                            slices, shrunkSlices);
  if (uncountedChunks)
    stream << llvm::formatv("chunks not read or not finished, whose ops are "
                            "not counted: {0:N}\n",
                            uncountedChunks);
  int64_t total = checked() + unchecked();
  stream << llvm::formatv("checked {0:N} of {1:N} ops of known dialects",
                          checked(), total);
  // Rounded down, so that only all of them is 100%.
  if (total)
    stream << llvm::formatv(
        " ({0}%): {1:N} rewritten and judged, {2:N} left alone",
        100 * checked() / total, judged, leftAlone);
  if (!llvm::all_of(llvm::make_second_range(gaps),
                    std::mem_fn(&Gap::isCounted)))
    stream << "; rewrites of other ops were not checked";
  return text + "\n";
}

json::Value toJSON(const Coverage &coverage) {
  json::Array gaps, uncountedGaps;
  for (const auto &[key, gap] : coverage.gaps)
    (gap.isCounted ? gaps : uncountedGaps)
        .push_back(json::Object{
            {"op", textToJSON(key.first)},
            {"reason", textToJSON(key.second)},
            {"count", gap.count},
            {"locations",
             json::Array(llvm::map_range(gap.locations, textToJSON))}});
  return json::Object{{"ops", coverage.checked() + coverage.unchecked()},
                      {"checked", coverage.checked()},
                      {"judged", coverage.judged},
                      {"left_alone", coverage.leftAlone},
                      {"unchecked", coverage.unchecked()},
                      {"gaps", std::move(gaps)},
                      {"uncounted_gaps", std::move(uncountedGaps)},
                      {"slices", coverage.slices},
                      {"shrunk_slices", coverage.shrunkSlices},
                      {"uncounted_chunks", coverage.uncountedChunks}};
}

} // namespace foldcheck::harness
