#include "Digest.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

namespace foldcheck::harness::report {

using llvm::formatv;
using llvm::StringRef;
using Status = Item::Status;

std::string Item::replayCommand() const {
  if (finding.file.empty())
    return "";
  const SubjectSpec &subject = finding.subject;
  bool needsFlags = !subject.isHarmless() && !subject.pipeline.empty();
  return "foldcheck replay " + (needsFlags ? subject.flags() + " " : "") +
         shellQuote(finding.file);
}

std::string Item::stockCommand() const {
  if (finding.text.empty() || finding.subject.pipeline.empty())
    return "";
  return finding.command() + " " + shellQuote(finding.file);
}

std::string subjectOf(const RunRecord &run) {
  return SubjectSpec{run.subject}.name().str();
}

static std::string shardSuffix(const std::string &shard) {
  return shard == "0/1" ? "" : ", shard " + shard;
}

std::string labelOf(const RunRecord &run) {
  return run.command + " on " + subjectOf(run) + shardSuffix(run.shard);
}

std::string labelOf(const NightStep &step) {
  return step.name + shardSuffix(step.shard);
}

static std::vector<Finding> mergedFindings(const Night &night) {
  std::vector<Finding> merged;
  for (const RunRecord &run : night.runs)
    for (const Finding &finding : run.findings) {
      auto kept = llvm::find_if(merged, [&](const Finding &other) {
        return other.isSameFault(finding);
      });
      if (kept == merged.end()) {
        merged.push_back(finding);
        continue;
      }
      // A finding that failed any run is new.
      bool isKnown = kept->isKnown && finding.isKnown;
      kept->merge(finding);
      kept->isKnown = isKnown;
    }
  return merged;
}

static std::map<std::string, Tally> talliesBySubject(const Night &night) {
  std::map<std::string, Tally> tallies;
  for (const RunRecord &run : night.runs)
    if (run.tally.cases())
      tallies[subjectOf(run)] += run.tally;
  return tallies;
}

/// Moves the items on by one night.
static NightTotals liveThrough(const Night &night, std::vector<Item> &items) {
  std::erase_if(items,
                [](const Item &item) { return item.status == Status::Fixed; });
  for (Item &item : items)
    item.status = Status::Unmet;
  auto update = [&](Status status, const Finding &finding) {
    auto item = llvm::find_if(items, [&](const Item &earlier) {
      bool isMet =
          earlier.status == Status::New || earlier.status == Status::Known;
      return !isMet && earlier.finding.isSameFault(finding);
    });
    if (item == items.end())
      items.push_back({status, finding, night.name});
    else
      *item = {status, finding, item->firstNight};
  };
  for (const Finding &finding : night.mended)
    update(Status::Fixed, finding);
  for (const RunRecord &run : night.runs)
    for (const KnownEntry &entry : run.fixed)
      update(Status::Fixed, {.signature = entry.pattern,
                             .cause = entry.cause,
                             .condition = entry.condition,
                             .subject = {run.subject},
                             .file = entry.caseFile,
                             .isKnown = true,
                             .knownComment = entry.comment});

  // One case that passes does not mend a fault that another still shows.
  NightTotals totals;
  for (const Finding &finding : mergedFindings(night)) {
    ++(finding.isKnown ? totals.knownFindings : totals.newFindings);
    update(finding.isKnown ? Status::Known : Status::New, finding);
  }
  for (const auto &entry : talliesBySubject(night))
    for (const Tally::Row &row : llvm::make_second_range(entry.second.table))
      totals.rewrittenRows += row.rewritten > 0;
  return totals;
}

static void noteMissingShards(const Night &night,
                              std::vector<std::string> &warnings) {
  std::map<unsigned, std::set<unsigned>> present;
  auto note = [&](StringRef shard) {
    unsigned index = 0, count = 0;
    if (llvm::to_integer(shard.split('/').first, index) &&
        llvm::to_integer(shard.split('/').second, count))
      present[count].insert(index);
  };
  for (const RunRecord &run : night.runs)
    note(run.shard);
  for (const NightStep &step : night.steps)
    note(step.shard);
  for (const auto &[count, indices] : present)
    if (indices.size() < count)
      warnings.push_back(formatv("only {0} of {1} shards are here: {2}",
                                 indices.size(), count,
                                 llvm::iterator_range(indices)));
}

Digest::Digest(const History &history)
    : history(history), latest(history.nights.back()),
      tallies(talliesBySubject(latest)), errors(history.damage) {
  for (const Night &night : history.nights)
    nightTotals.push_back(liveThrough(night, items));
  std::erase_if(items, [](const Item &item) {
    return item.status == Status::Unmet && item.finding.isKnown;
  });
  std::ranges::sort(items, {}, [&](const Item &item) {
    return std::tuple(
        item.status == Status::New && item.firstNight != latest.name,
        !item.finding.inSpecification, item.finding.subject.name(),
        StringRef(item.finding.signature), item.finding.identity());
  });

  for (const RunRecord &run : latest.runs) {
    total += run.tally;
    for (const std::string &error : run.errors)
      errors.push_back(labelOf(run) + ": " + error);
    if (!run.isComplete)
      warnings.push_back(labelOf(run) +
                         " is incomplete: it was killed, or is still running");
    for (const std::string &op : run.neverRewritten)
      warnings.push_back(labelOf(run) + " never rewrote " + op);
  }
  std::set<std::string> idle;
  for (const NightStep &step : latest.steps) {
    if (step.outcome == "running" || step.outcome == "stopped")
      warnings.push_back("the step " + labelOf(step) + " did not finish");
    if (step.outcome == "idle")
      idle.insert(step.name);
  }
  if (!idle.empty())
    warnings.push_back("nothing was both rewritten and judged in " +
                       llvm::join(idle, ", "));
  noteMissingShards(latest, warnings);
}

std::vector<const Item *> Digest::itemsWith(Status status) const {
  std::vector<const Item *> chosen;
  for (const Item &item : items)
    if (item.status == status)
      chosen.push_back(&item);
  return chosen;
}

std::vector<Fault> Digest::newFaults() const {
  std::vector<Fault> faults;
  for (const Item *item : itemsWith(Status::New)) {
    const Finding &finding = item->finding;
    auto hasCause = [&](const Fault &fault) {
      return fault.front()->finding.cause == finding.cause;
    };
    auto same = llvm::find_if(faults, [&](const Fault &fault) {
      const Finding &first = fault.front()->finding;
      return hasCause(fault) && first.condition &&
             finding.isFormOf(first.cause, *first.condition, first.symptom());
    });
    if (same != faults.end()) {
      same->push_back(item);
      continue;
    }
    auto last = llvm::find_if(llvm::reverse(faults), hasCause);
    faults.insert(last == faults.rend() ? faults.end() : last.base(), {item});
  }
  return faults;
}

std::vector<const NightStep *> Digest::failedSteps() const {
  std::vector<const NightStep *> failed;
  for (const NightStep &step : latest.steps)
    if (step.hasFailed())
      failed.push_back(&step);
  return failed;
}

ExitCode Digest::exitCode() const {
  if (nightTotals.back().newFindings ||
      llvm::any_of(latest.steps, [](const NightStep &step) {
        return step.outcome == "failed";
      }))
    return ExitFinding;
  if (!errors.empty() || !failedSteps().empty())
    return ExitBadInput;
  return total.checked() ? ExitClean : ExitNothingChecked;
}

std::string Digest::headline() const {
  std::vector<std::string> parts;
  auto add = [&](size_t count, StringRef noun) {
    if (count)
      parts.push_back(formatv("{0} {1}{2}", count, noun, count > 1 ? "s" : ""));
  };
  add(nightTotals.back().newFindings, "new finding");
  add(failedSteps().size(), "failed step");
  add(errors.size(), "error");
  if (!parts.empty())
    return llvm::join(parts, ", ");
  return total.checked() ? "Nothing new" : "Nothing was checked";
}

} // namespace foldcheck::harness::report
