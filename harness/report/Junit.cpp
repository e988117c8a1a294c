// The latest night as JUnit XML: a new finding fails, a known one is skipped,
// and a fixed one passes.

#include "Digest.h"
#include "Markup.h"

namespace foldcheck::harness::report {

namespace {
struct JunitCase {
  enum class Result { Pass, Failure, Error, Skipped };

  std::string group, name;
  Result result = Result::Pass;
  std::string message, body;
  double seconds = 0;
};
using JunitResult = JunitCase::Result;
} // namespace

static std::string plainTextOf(const Item &item) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream << detailsText(item.finding.description);
  auto add = [&](llvm::StringRef label, llvm::StringRef part) {
    if (!part.empty())
      stream << "\n" << label << ":\n" << part.rtrim() << "\n";
  };
  if (item.finding.condition)
    add("fault", item.finding.identity());
  add("before", item.finding.text);
  add("after", item.finding.foldedText);
  add("reproduce", item.replayCommand() + "\n" + item.stockCommand());
  return text;
}

static std::vector<JunitCase> findingCases(const Digest &digest) {
  std::vector<JunitCase> cases;
  for (const Item &item : digest.items) {
    const Finding &finding = item.finding;
    JunitCase test{finding.subject.name().str(), finding.signature,
                   JunitResult::Skipped, "", plainTextOf(item)};
    switch (item.status) {
    case Item::Status::New:
      test.result = JunitResult::Failure;
      test.message = finding.description.headline;
      break;
    case Item::Status::Known:
      test.message = "known: " + finding.knownComment;
      break;
    case Item::Status::Unmet:
      test.message = "not met again; first seen in " + item.firstNight;
      break;
    case Item::Status::Fixed:
      test.result = JunitResult::Pass;
      break;
    }
    cases.push_back(std::move(test));
  }
  return cases;
}

static std::vector<JunitCase> workCases(const Digest &digest) {
  std::vector<JunitCase> cases;
  for (const RunRecord &run : digest.latest.runs)
    cases.push_back({"runs", labelOf(run),
                     run.isComplete ? JunitResult::Pass : JunitResult::Skipped,
                     "incomplete", "", run.seconds});
  for (const NightStep &step : digest.latest.steps)
    cases.push_back({"steps", labelOf(step),
                     step.outcome == "failed"   ? JunitResult::Failure
                     : step.outcome == "error"  ? JunitResult::Error
                     : step.outcome == "passed" ? JunitResult::Pass
                                                : JunitResult::Skipped,
                     step.outcome, step.log, step.seconds});
  for (const std::string &error : digest.errors)
    cases.push_back({"errors", error, JunitResult::Error, error});
  for (const std::string &warning : digest.warnings)
    cases.push_back({"warnings", warning, JunitResult::Skipped, warning});
  if (!digest.total.checked())
    cases.push_back({"errors", "nothing was checked", JunitResult::Error,
                     "no case was both rewritten and judged"});
  return cases;
}

static void writeJunitCase(Markup &xml, const JunitCase &test) {
  constexpr llvm::StringLiteral tags[] = {"", "failure", "error", "skipped"};
  xml.nest("testcase",
           {{"classname", test.group},
            {"name", test.name},
            {"time", llvm::formatv("{0:F1}", test.seconds)}},
           [&] {
             if (test.result != JunitResult::Pass)
               xml.leaf(tags[static_cast<int>(test.result)],
                        {{"message", test.message}}, test.body);
           });
  xml.literal("\n");
}

static void writeJunitSuite(Markup &xml, const std::string &name,
                            llvm::ArrayRef<JunitCase> cases) {
  auto count = [&](JunitResult result) {
    return std::to_string(
        std::ranges::count(cases, result, &JunitCase::result));
  };
  xml.nest("testsuite",
           {{"name", name},
            {"tests", std::to_string(cases.size())},
            {"failures", count(JunitResult::Failure)},
            {"errors", count(JunitResult::Error)},
            {"skipped", count(JunitResult::Skipped)}},
           [&] {
             // Readers merge cases of one name, and may keep the one that
             // passed.
             std::map<std::pair<std::string, std::string>, int> uses;
             for (JunitCase test : cases) {
               if (int use = ++uses[{test.group, test.name}]; use > 1)
                 test.name += " (" + std::to_string(use) + ")";
               writeJunitCase(xml, test);
             }
           });
}

std::string writeJunit(const Digest &digest) {
  Markup xml;
  xml.literal("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  xml.nest("testsuites", {{"name", "foldcheck " + digest.latest.name}}, [&] {
    writeJunitSuite(xml, "findings", findingCases(digest));
    writeJunitSuite(xml, "work", workCases(digest));
  });
  xml.literal("\n");
  return xml.str();
}

} // namespace foldcheck::harness::report
