#include "Figures.h"

#include <foldcheck/generators/Generator.h>

namespace foldcheck::harness::report {

/// The last stands for all the rest.
constexpr llvm::StringLiteral heatMapTypes[] = {
    "i1",       "i4",     "i8",   "i16", "i32", "i48", "i64",   "index",
    "f8E4M3FN", "f8E5M2", "bf16", "f16", "f32", "f64", "quant", "other"};
constexpr size_t heatMapColumns = std::size(heatMapTypes);

namespace {
struct HeatCell {
  Tally::Row counts;
  /// Whether the generators can make the op with the type.
  bool isReachable = false;
};

/// By op.
using HeatGrid = std::map<std::string, std::array<HeatCell, heatMapColumns>>;
} // namespace

static HeatGrid reachableCells() {
  HeatGrid grid;
  for (size_t column = 0; column + 1 < heatMapColumns; ++column) {
    llvm::StringRef type = heatMapTypes[column];
    if (auto generator = llvm::expectedToOptional(generators::Generator::create(
            {.types = {type == "quant" ? "quantized" : type.str()}})))
      for (llvm::StringRef op : generator->ops())
        grid[op.str()][column].isReachable = true;
  }
  return grid;
}

static std::string toneOf(const HeatCell &cell) {
  const Tally::Row &counts = cell.counts;
  if (counts.wrong)
    return "wrong";
  if (counts.rewritten)
    return counts.rewritten >= 1000 ? "many"
           : counts.rewritten >= 30 ? "some"
                                    : "few";
  return counts.leftAlone ? "declined" : cell.isReachable ? "unreached" : "";
}

static void drawCell(Markup &page, const HeatCell &cell, llvm::StringRef op,
                     llvm::StringRef type) {
  const Tally::Row &counts = cell.counts;
  if (!counts.cases())
    return page.leaf("td", {{"class", toneOf(cell)}});
  page.leaf("td", {{"class", toneOf(cell)},
                   {"title", llvm::formatv("{0} {1}: {2:N} rewritten, {3:N} "
                                           "wrong, {4:N} declined",
                                           op, type, counts.rewritten,
                                           counts.wrong, counts.leftAlone)}});
}

static void drawRows(Markup &page,
                     llvm::ArrayRef<const HeatGrid::value_type *> rows) {
  page.nest("table", {{"class", "heat"}}, [&] {
    page.nest("tr", {{"class", "types"}}, [&] {
      page.leaf("td", {});
      for (llvm::StringRef type : heatMapTypes)
        page.nest("th", {}, [&] { page.leaf("span", {}, type); });
    });
    for (const auto *row : rows)
      page.nest("tr", {}, [&] {
        page.leaf("th", {{"title", row->first}}, row->first);
        for (auto [cell, type] : llvm::zip(row->second, heatMapTypes))
          drawCell(page, cell, row->first, type);
      });
  });
}

static void drawHeatMap(Markup &page, const std::string &subject,
                        const Tally &tally, HeatGrid grid, bool isOpen) {
  for (const auto &[key, counts] : tally.table) {
    size_t column = llvm::find(heatMapTypes, key.second) - heatMapTypes;
    grid[key.first][std::min(column, heatMapColumns - 1)].counts += counts;
  }
  int64_t rewritten = 0, declined = 0, unreached = 0;
  std::vector<const HeatGrid::value_type *> rows;
  for (const auto &row : grid) {
    rows.push_back(&row);
    for (const HeatCell &cell : row.second) {
      rewritten += cell.counts.rewritten > 0;
      declined += toneOf(cell) == "declined";
      unreached += toneOf(cell) == "unreached";
    }
  }
  auto content = [&] {
    page.nest("summary", {}, [&] {
      page.leaf("b", {}, subject);
      page.leaf("span", {{"class", "aside"}},
                llvm::formatv("{0:N} cells rewritten, {1:N} declined, {2:N} "
                              "never reached",
                              rewritten, declined, unreached));
    });
    page.nest("div", {{"class", "maps"}}, [&] {
      constexpr size_t tables = 3;
      size_t height = llvm::divideCeil(rows.size(), tables);
      for (size_t first = 0; first < rows.size(); first += height)
        drawRows(page,
                 llvm::ArrayRef(rows).drop_front(first).take_front(height));
    });
  };
  page.fold(isOpen, content);
}

void drawHeatMaps(Markup &page, const Digest &digest) {
  page.nest("p", {}, [&] {
    for (auto [tone, meaning] :
         {std::pair("few", "rewritten under 30 times"),
          std::pair("some", "under 1,000"), std::pair("many", "1,000 or more"),
          std::pair("wrong", "rewritten wrongly"),
          std::pair("declined", "always declined"),
          std::pair("unreached", "never reached")})
      page.leaf("span", {{"class", std::string("key ") + tone}}, meaning);
    page.leaf("span", {{"class", "aside"}}, "blank: not generated");
  });
  HeatGrid reachable = reachableCells();
  // A map takes a third of a megabyte, and a night has dozens of passes.
  constexpr size_t mostMaps = 8;
  Tally others;
  size_t otherCount = 0;
  for (const auto &[subject, tally] : digest.tallies) {
    if (digest.tallies.size() <= mostMaps || subject == "fold-exact" ||
        subject == foldingPass) {
      drawHeatMap(page, subject, tally, reachable,
                  digest.tallies.size() == 1 || subject == "fold-exact");
      continue;
    }
    ++otherCount;
    for (const auto &[key, counts] : tally.table)
      others.table[key] += counts;
  }
  if (otherCount)
    drawHeatMap(page, std::to_string(otherCount) + " other subjects", others,
                reachable,
                /*isOpen=*/false);
}

} // namespace foldcheck::harness::report
