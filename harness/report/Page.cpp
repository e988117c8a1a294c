// The morning's page: one file, with no script and nothing to fetch.

#include "Figures.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace foldcheck::harness::report {

/// The bits of a detail such as "630 (0x00000276)", or nothing.
static std::string bitsInDetail(const Description &description,
                                llvm::StringRef label) {
  static const llvm::Regex hexadecimal("^[^ ]+ \\(0x([0-9A-Fa-f]{1,16})\\)");
  std::string bits;
  llvm::SmallVector<llvm::StringRef, 2> match;
  for (const auto &detail : description.details)
    if (detail.first == label && hexadecimal.match(detail.second, &match))
      for (char digit : match[1])
        for (unsigned mask : {8, 4, 2, 1})
          bits += llvm::hexDigitValue(digit) & mask ? '1' : '0';
  return bits;
}

static void writeBits(Markup &page, llvm::StringRef bits,
                      llvm::StringRef others) {
  for (auto [index, bit] : llvm::enumerate(bits)) {
    if (index && (bits.size() - index) % 8 == 0)
      page.text(" ");
    if (bit == others[index])
      page.text(llvm::Twine(bit));
    else
      page.leaf("mark", {}, llvm::Twine(bit));
  }
}

static void writeFacts(Markup &page, const Item &item) {
  const Finding &finding = item.finding;
  auto fact = [&](llvm::StringRef label, llvm::StringRef text,
                  const char *style = "") {
    if (text.empty())
      return;
    page.leaf("dt", {}, label);
    page.leaf("dd", {{"class", style}}, text);
  };
  for (const auto &[label, text] : finding.description.details)
    fact(label, text);
  std::string expected = bitsInDetail(finding.description, "expected");
  std::string folded = bitsInDetail(finding.description, "folded");
  if (!expected.empty() && expected.size() == folded.size()) {
    page.leaf("dt", {}, "bits");
    page.nest("dd", {{"class", "bits"}}, [&] {
      writeBits(page, expected, folded);
      page.text("  expected\n");
      writeBits(page, folded, expected);
      page.text("  folded");
    });
  }
  fact("condition", finding.condition ? finding.condition->str() : "");
  std::set<std::string> signatures = finding.signatures;
  signatures.insert(finding.signature);
  fact("signature", llvm::join(signatures, "\n"));
  fact("met at", finding.origin);
  fact("note", finding.knownComment);
  fact("replay", item.replayCommand(), "command");
  fact("see the fold", item.stockCommand(), "command");
}

static std::string asideOf(const Digest &digest, const Item &item) {
  bool isFirstNight = item.firstNight == digest.latest.name;
  if (item.status == Item::Status::Fixed)
    return item.finding.isKnown ? "passes: take it off the known list"
                                : "its saved case passes";
  return llvm::formatv("{0} scope, {1:N} hit{2}, {3}", item.finding.scope(),
                       item.finding.hits, item.finding.hits == 1 ? "" : "s",
                       isFirstNight ? "first seen this night"
                                    : "since " + item.firstNight);
}

static std::string anchorOf(const Digest &digest, const Item &item) {
  return "finding-" + std::to_string(&item - digest.items.data());
}

static void writeItem(Markup &page, const Digest &digest, const Item &item,
                      bool isOpen) {
  const Finding &finding = item.finding;
  auto listing = [&](const char *caption, llvm::StringRef text) {
    if (!text.empty())
      page.nest("figure", {}, [&] {
        page.leaf("figcaption", {}, caption);
        page.leaf("pre", {}, text);
      });
  };
  page.fold(isOpen, [&] {
    page.nest("summary", {{"id", anchorOf(digest, item)}}, [&] {
      page.leaf("span", {{"class", "subject"}}, finding.subject.name());
      page.leaf("b", {},
                finding.description.headline.empty()
                    ? finding.signature
                    : finding.description.headline);
      page.leaf("span", {{"class", "aside"}}, asideOf(digest, item));
    });
    page.nest("dl", {}, [&] { writeFacts(page, item); });
    page.nest("div", {{"class", "listings"}}, [&] {
      listing("Before", finding.text);
      listing("After", finding.foldedText);
    });
  });
}

static void writeSection(Markup &page, const char *id, const llvm::Twine &title,
                         llvm::function_ref<void()> content) {
  page.nest("section", {{"id", id}, {"class", id}}, [&] {
    page.leaf("h2", {}, title);
    content();
  });
}

static void writeItems(Markup &page, const Digest &digest, Item::Status status,
                       const char *id, const char *title) {
  constexpr size_t mostOpen = 5;
  // A cause ranks where its first item does.
  llvm::MapVector<llvm::StringRef, std::vector<const Item *>> byCause;
  for (const Item *item : digest.itemsWith(status))
    byCause[item->finding.cause].push_back(item);
  if (byCause.empty())
    return;
  writeSection(page, id, title, [&] {
    size_t written = 0;
    for (const auto &[cause, items] : byCause) {
      if (!cause.empty() || byCause.size() > 1)
        page.leaf("h3", {}, cause.empty() ? "cause not recorded" : cause);
      for (const Item *item : items)
        writeItem(page, digest, *item,
                  status == Item::Status::New && written++ < mostOpen);
    }
  });
}

static void writeNewFaults(Markup &page, const Digest &digest) {
  std::vector<Fault> faults = digest.newFaults();
  if (faults.empty())
    return;
  auto writeRow = [&](const Fault &fault) {
    const Finding &finding = fault.front()->finding;
    page.leaf("td", {}, finding.cause.empty() ? "not recorded" : finding.cause);
    page.leaf("td", {},
              finding.condition ? finding.condition->str() : finding.signature);
    page.nest("td", {}, [&] {
      for (const Item *item : fault)
        page.leaf(
            "a",
            {{"class", "subject"}, {"href", "#" + anchorOf(digest, *item)}},
            item->finding.subject.name());
    });
    // The items that this night was the first to meet come first.
    const std::string &since = fault.back()->firstNight;
    page.leaf("td", {}, since == digest.latest.name ? "this night" : since);
  };
  writeSection(page, "faults", "New faults by cause", [&] {
    page.nest("table", {}, [&] {
      page.nest("tr", {}, [&] {
        for (const char *title : {"cause", "condition", "met in", "since"})
          page.leaf("th", {}, title);
      });
      for (const Fault &fault : faults)
        page.nest("tr", {}, [&] { writeRow(fault); });
    });
  });
}

static void writeOverview(Markup &page, const Digest &digest) {
  const char *tone = digest.exitCode() == ExitClean ? "fixed" : "new";
  page.leaf("p", {{"class", "aside"}},
            llvm::formatv("foldcheck \u00B7 night {0} \u00B7 began {1}",
                          digest.latest.name,
                          formatTime(digest.latest.startTime)));
  page.leaf("h1", {{"class", tone}}, digest.headline());
  auto tile = [&](const std::string &id, int64_t count, const char *label) {
    page.nest("a", {{"href", "#" + id}, {"class", count ? id : ""}}, [&] {
      page.leaf("b", {}, withCommas(count));
      page.text(label);
    });
  };
  page.nest("nav", {}, [&] {
    tile("new", digest.itemsWith(Item::Status::New).size(), "new");
    tile("known", digest.itemsWith(Item::Status::Known).size(), "known");
    tile("fixed", digest.itemsWith(Item::Status::Fixed).size(), "fixed");
    tile("runs", digest.total.cases(), "cases");
    tile("coverage", digest.total.checked(), "rewritten and judged");
    tile("runs", digest.total.proofs.proved, "proved for every input");
  });
}

static void writeNotices(Markup &page, const Digest &digest) {
  for (const std::string &error : digest.errors)
    page.leaf("p", {{"class", "notice new"}}, error);
  for (const std::string &warning : digest.warnings)
    page.leaf("p", {{"class", "notice known"}}, warning);
}

static void writeFailedSteps(Markup &page, const Digest &digest) {
  if (digest.failedSteps().empty())
    return;
  writeSection(page, "failed", "Failed steps", [&] {
    for (const NightStep *step : digest.failedSteps())
      page.fold(/*isOpen=*/true, [&] {
        page.leaf("summary", {}, labelOf(*step));
        page.leaf("pre", {}, step->log);
      });
  });
}

static void writeRuns(Markup &page, const Night &night) {
  auto row = [&](llvm::StringLiteral tag, llvm::ArrayRef<std::string> cells) {
    page.nest("tr", {}, [&] {
      for (const std::string &cell : cells)
        page.leaf(tag, {}, cell);
    });
  };
  page.nest("table", {}, [&] {
    row("th", {"run", "seed", "seconds", "cases", "judged", "inconclusive",
               "unsupported", "findings"});
    for (const RunRecord &run : night.runs)
      row("td", {labelOf(run), std::to_string(run.seed),
                 llvm::formatv("{0:F0}", run.seconds),
                 withCommas(run.tally.cases()), withCommas(run.tally.checked()),
                 withCommas(run.tally.count(Verdict::Inconclusive)),
                 withCommas(run.tally.count(Verdict::Unsupported)),
                 withCommas(run.findings.size())});
  });
  if (night.steps.empty())
    return;
  page.nest("table", {}, [&] {
    row("th", {"step", "seconds", "outcome"});
    for (const NightStep &step : night.steps)
      row("td",
          {labelOf(step), llvm::formatv("{0:F0}", step.seconds), step.outcome});
  });
}

std::string writePage(const Digest &digest) {
  Markup page;
  page.literal("<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" "
               "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">\n");
  page.leaf("title", {}, "foldcheck: " + digest.headline());
  page.nest("style", {}, [&] { page.literal(styleSheet); });
  page.nest("body", {}, [&] {
    writeOverview(page, digest);
    writeNewFaults(page, digest);
    writeNotices(page, digest);
    writeItems(page, digest, Item::Status::New, "new", "New findings");
    writeFailedSteps(page, digest);
    writeItems(page, digest, Item::Status::Fixed, "fixed", "Fixed");
    writeSection(page, "trends", "Over time", [&] {
      page.nest("div", {}, [&] { drawCharts(page, digest); });
    });
    writeItems(page, digest, Item::Status::Unmet, "unmet",
               "Found earlier, and neither met nor replayed since");
    writeItems(page, digest, Item::Status::Known, "known", "Known findings");
    writeSection(page, "coverage", "Ops by types",
                 [&] { drawHeatMaps(page, digest); });
    writeSection(page, "runs", "Runs", [&] { writeRuns(page, digest.latest); });
  });
  page.literal("</html>\n");
  return page.str();
}

} // namespace foldcheck::harness::report
