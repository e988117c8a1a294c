#include "Figures.h"

#include <set>

namespace foldcheck::harness::report {

namespace {
struct Curve {
  std::string name;
  /// The class that gives its colour.
  std::string tone;
  /// In order of x, which starts at 0.
  std::vector<std::pair<double, int64_t>> points;
};

struct Chart {
  std::string title;
  std::string firstLabel, lastLabel;
  std::vector<Curve> curves;
  /// Whether each point is a night, and not a change in a running count.
  bool isByNight = false;
};
} // namespace

constexpr double plotLeft = 44, plotRight = 272, plotTop = 10, plotBottom = 120;

static void drawCurve(Markup &page, const Curve &curve, bool isByNight,
                      double mostX, int64_t mostY) {
  std::string path, dots;
  for (auto [x, y] : curve.points) {
    double left = plotLeft + (plotRight - plotLeft) * (mostX ? x / mostX : 0.5);
    double top = plotBottom - (plotBottom - plotTop) * y / mostY;
    path += llvm::formatv(path.empty() ? "M{0:F1} {1:F1}"
                          : isByNight  ? "L{0:F1} {1:F1}"
                                       : "H{0:F1}V{1:F1}",
                          left, top);
    dots += llvm::formatv("M{0:F1} {1:F1}h0", left, top);
  }
  page.nest("g", {{"class", "curve " + curve.tone}}, [&] {
    page.leaf("title", {}, curve.name);
    page.leaf("path", {{"d", path}});
    if (isByNight)
      page.leaf("path", {{"class", "dots"}, {"d", dots}});
  });
}

static void drawChart(Markup &page, const Chart &chart) {
  double mostX = 0;
  int64_t mostY = 1;
  std::set<std::pair<std::string, std::string>> keys;
  for (const Curve &curve : chart.curves) {
    keys.emplace(curve.tone, curve.name);
    for (auto [x, y] : curve.points) {
      mostX = std::max(mostX, x);
      mostY = std::max(mostY, y);
    }
  }
  auto label = [&](double x, double y, const char *anchor,
                   const std::string &text) {
    page.leaf("text",
              {{"x", llvm::formatv("{0:F0}", x)},
               {"y", llvm::formatv("{0:F0}", y)},
               {"text-anchor", anchor}},
              text);
  };
  page.nest("figure", {}, [&] {
    page.leaf("figcaption", {}, chart.title);
    page.nest("svg", {{"viewBox", "0 0 280 140"}, {"role", "img"}}, [&] {
      page.leaf("path",
                {{"class", "axis"},
                 {"d", llvm::formatv("M{0} {1}H{2}M{0} {3}H{2}", plotLeft,
                                     plotTop, plotRight, plotBottom)}});
      label(plotLeft - 6, plotTop + 4, "end", withCommas(mostY));
      label(plotLeft - 6, plotBottom + 4, "end", "0");
      label(plotLeft, plotBottom + 16, "start", chart.firstLabel);
      label(plotRight, plotBottom + 16, "end", chart.lastLabel);
      for (const Curve &curve : chart.curves)
        drawCurve(page, curve, chart.isByNight, mostX, mostY);
    });
    for (const auto &[tone, name] : keys)
      page.leaf("span", {{"class", "key " + tone}}, name);
  });
}

/// How many different findings had been met at each time.
static Curve findingsThroughNight(const Night &night, bool known,
                                  double length) {
  std::map<std::string, double> firstHits;
  for (const RunRecord &run : night.runs)
    for (const Finding &finding : run.findings)
      if (finding.isKnown == known) {
        double time = run.startTime - night.startTime + finding.seconds;
        double &first =
            firstHits.try_emplace(finding.fileName(), time).first->second;
        first = std::min(first, time);
      }
  auto times = llvm::to_vector(llvm::make_second_range(firstHits));
  llvm::sort(times);
  Curve curve{known ? "known" : "new", known ? "known" : "new", {{0, 0}}};
  for (auto [index, time] : llvm::enumerate(times))
    curve.points.emplace_back(time, index + 1);
  curve.points.emplace_back(length, times.size());
  return curve;
}

static void drawLatestNight(Markup &page, const Night &night) {
  double length = 0;
  std::vector<Curve> coverage;
  for (const RunRecord &run : night.runs) {
    double start = run.startTime - night.startTime;
    length = std::max(length, start + run.seconds);
    bool isSuite = SubjectSpec{run.subject}.isFoldExact();
    Curve curve{isSuite ? "fold-exact" : "other subjects",
                isSuite ? "fixed" : "other",
                {{start, 0}}};
    for (const RunRecord::Sample &sample : run.timeline)
      curve.points.emplace_back(start + sample.seconds, sample.rewrittenRows);
    coverage.push_back(std::move(curve));
  }
  std::string end = length < 180 ? llvm::formatv("{0:F0} s", length).str()
                                 : llvm::formatv("{0:F0} min", length / 60);
  drawChart(page, {"Findings through this night",
                   "start",
                   end,
                   {findingsThroughNight(night, true, length),
                    findingsThroughNight(night, false, length)}});
  drawChart(page, {"Op and type pairs rewritten, in each run", "start", end,
                   coverage});
}

void drawCharts(Markup &page, const Digest &digest) {
  drawLatestNight(page, digest.latest);
  auto byNight = [&](const char *name, const char *tone,
                     int64_t NightTotals::*count) {
    Curve curve{name, tone};
    for (auto [index, totals] : llvm::enumerate(digest.nightTotals))
      curve.points.emplace_back(index, totals.*count);
    return curve;
  };
  auto dateOf = [](const Night &night) {
    return llvm::StringRef(formatTime(night.startTime)).split(' ').first.str();
  };
  std::string first = dateOf(digest.history.nights.front());
  std::string last = dateOf(digest.latest);
  drawChart(page, {"Findings by night",
                   first,
                   last,
                   {byNight("known", "known", &NightTotals::knownFindings),
                    byNight("new", "new", &NightTotals::newFindings)},
                   /*isByNight=*/true});
  drawChart(page,
            {"Op and type pairs rewritten, by night",
             first,
             last,
             {byNight("all subjects", "other", &NightTotals::rewrittenRows)},
             /*isByNight=*/true});
}

} // namespace foldcheck::harness::report
