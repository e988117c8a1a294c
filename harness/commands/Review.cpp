#include "../review/Search.h"
#include "../run/Grouping.h"
#include "../run/Jobs.h"
#include "../run/Summary.h"
#include "../slices/Weights.h"
#include "Commands.h"
#include "FileWork.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace foldcheck::harness {

static std::vector<Lead> findLeads(Runner &runner, ArrayRef<Chunk> chunks,
                                   const Focus &focus) {
  auto examineTests = [&](size_t, ModuleOp module, const Bench &bench) {
    SmallVector<func::FuncOp> tests = functionsIn(module);
    SymbolTableCollection tables;
    std::vector<std::vector<Lead>> leads(tests.size());
    forEachInTurn(tests.size(), [&](size_t index) {
      OwnedCase test = extractCase(tests[index], tables);
      passElidedWeights(*test);
      leads[index] = leadsIn(*test, bench, focus);
    });
    return TaskReport{.summary = wire::encode(leads)};
  };
  std::vector<Lead> all;
  std::set<std::string> seen;
  // Whatever is wrong with the tests themselves is told when they are checked.
  runOnChunks(runner, chunks, examineTests, [&](size_t, TaskReport task) {
    if (!task.summary.empty())
      for (std::vector<Lead> &leads :
           wire::decode<std::vector<std::vector<Lead>>>(task.summary))
        for (Lead &lead : leads)
          if (seen.insert(lead.cause + lead.text).second)
            all.push_back(std::move(lead));
  });
  return all;
}

static bool isOfFold(const Lead &lead) {
  return StringRef(lead.cause).starts_with("fold:");
}

/// Whether all that the user can have written is passes and their patterns.
static bool areFoldsOthers(const SessionOptions &options) {
  const SubjectSpec &subject = options.runner.subject;
  return !subject.plugins.empty() && subject.dialectPlugins.empty() &&
         options.runner.baselineTool.empty() && !options.focus.namesAny();
}

static std::string hintAtSilence(const Session &session) {
  constexpr size_t mostNamed = 8;
  if (!session.options().runner.baselineTool.empty())
    return "the two builds give the same output on every test\n  hint: add a "
           "test that the patch changes, and see that --baseline-tool lacks "
           "the patch";
  std::vector<std::string> fired;
  for (const auto &[cause, row] : session.record.tally.causes)
    if (row.fired)
      fired.push_back(cause);
  if (fired.size() > mostNamed) {
    fired.resize(mostNamed);
    fired.emplace_back("and more");
  }
  return "nothing under review fired on the tests\n  hint: " +
         (fired.empty()
              ? "the pipeline left every function alone; give --pipeline the "
                "passes of the test's RUN line"
              : "what fired was " + llvm::join(fired, ", ") +
                    "; name one with --cause, or add a test for your own");
}

static void searchInJob(const Session &session, Runner &runner,
                        NeighbourSearch &search, const Budget &budget,
                        uint64_t cases, JobChannel &channel) {
  // Small batches first, so that the search learns and reports early.
  constexpr uint64_t largestBatch = 768;
  uint64_t batch = runner.costOfRun() > 1 ? 96 : 48, done = 0;
  Stopwatch watch;
  auto isOver = [&] {
    return isStopRequested() ||
           (budget.seconds > 0 && watch.seconds() >= budget.seconds);
  };
  Grouper grouper(runner);
  for (; done < cases && !isOver(); batch = std::min(2 * batch, largestBatch)) {
    uint64_t count = std::min(batch, cases - done);
    done += count;
    std::vector<Finding> failures;
    for (const CaseReport &report : search.run(count, isOver)) {
      channel.count(report);
      llvm::append_range(failures, report.findings);
    }
    // Once time is up, only what is really new gets reduced.
    for (const Finding &finding :
         grouper.group(failures, budget.stopAtFirst || isOver() ? 0 : done)) {
      search.credit(finding);
      channel.send(finding);
      if (budget.stopAtFirst && !session.isKnown(finding)) {
        requestStop();
        break;
      }
    }
  }
  channel.write(wire::encode(search.reaches()));
}

static void searchAround(ArrayRef<Lead> leads, Session &session, Runner &runner,
                         const Budget &budget, Reaches &reaches) {
  generators::Generator generator =
      llvm::cantFail(generators::Generator::create({}));
  auto work = [&](unsigned job, JobChannel &channel) {
    NeighbourSearch search(runner, generator, session.options().focus,
                           session.options().requiresProof,
                           generators::mix(session.record.seed, job));
    for (const Lead &lead : leads)
      search.add(lead);
    searchInJob(session, runner, search, budget,
                budget.cases ? shareOf(budget.cases, job, budget.jobs)
                             : std::numeric_limits<uint64_t>::max(),
                channel);
  };
  auto receive = [&](StringRef bytes) {
    for (const auto &[cause, reach] : wire::decode<Reaches>(bytes))
      reaches[cause] += reach;
  };
  session.isOpenEnded = true;
  runJobs(session, runner, {budget.jobs, work, receive});

  auto isJudged = [](const auto &entry) { return entry.second.judged > 0; };
  session.hasGaps |= !llvm::all_of(reaches, isJudged);
  if (llvm::none_of(reaches, isJudged))
    session.whyUnchecked =
        "no neighbour of the tests was both rewritten and judged\n  hint: "
        "`foldcheck ops` lists the ops that can be judged";
}

CommandResult runReview(const SessionOptions &options,
                        const CheckOptions &check, const Budget &budget,
                        ArrayRef<std::string> paths) {
  RunnerOptions runnerOptions = options.runner;
  runnerOptions.needsFired |= runnerOptions.baselineTool.empty();
  // Nearly every case is one of the few rewrites that matter.
  runnerOptions.solverShare = 24;
  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(runnerOptions).moveInto(runner))
    return error;
  Session session("review", options);
  Reaches reaches;
  session.printClosing = [&](raw_ostream &stream) {
    if (!runnerOptions.baselineTool.empty())
      printFirings(session.record.tally, options.focus, stream);
    printReaches(reaches, stream);
  };
  session.printComment = [&](raw_ostream &stream) {
    printReviewComment(session.record, reaches, session.whyUnchecked, stream);
  };
  if (llvm::Error error = session.open())
    return error;

  std::vector<Chunk> chunks = readTests(session, paths, check.input);
  std::vector<Lead> leads = findLeads(*runner, chunks, options.focus);
  if (areFoldsOthers(options) && llvm::all_of(leads, isOfFold))
    leads.clear();
  checkChunks(session, *runner, chunks, check);
  findFixedEntries(session, *runner);
  if (areFoldsOthers(options))
    session.focus().leaveOutFoldsBeyond(session.record.tally);

  bool hasFault =
      !std::ranges::all_of(session.record.findings, &Finding::isKnown);
  if (leads.empty() && !hasFault && !isStopRequested())
    session.whyUnchecked = hintAtSilence(session);
  else if (!leads.empty() && !(hasFault && budget.stopAtFirst) &&
           !isStopRequested())
    searchAround(leads, session, *runner, budget, reaches);
  session.record.extra["review"] = reachesToJSON(reaches);
  return session.finish();
}

} // namespace foldcheck::harness
