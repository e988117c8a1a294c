#include "Summary.h"

#include "../support/Markdown.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using llvm::formatv;
using llvm::HighlightColor;
using llvm::WithColor;

namespace foldcheck::harness {

/// On the saved case, or else on the user's file, which may hold chunks.
static std::string commandToReproduce(const Finding &finding) {
  StringRef source =
      StringRef(finding.origin).rsplit(':').first.rsplit(':').first;
  if (finding.subject.pipeline.empty())
    return "";
  if (!finding.file.empty())
    return finding.command() + " " + shellQuote(finding.file);
  if (source.empty() || source == "<stdin>")
    return "";
  return finding.command() + " --split-input-file " + shellQuote(source);
}

void printFinding(const Finding &finding, int64_t headerLines,
                  raw_ostream &stream) {
  bool isInUsersFile = !finding.origin.empty();
  Description description =
      isInUsersFile ? finding.originDescription : finding.description;
  std::string location = isInUsersFile ? finding.origin : finding.file;
  if (!isInUsersFile && !location.empty() && finding.line)
    location += formatv(":{0}:{1}", headerLines + finding.line, finding.column);
  WithColor::error(stream, location, lacksColor())
      << description.headline << "\n";
  for (const auto &detail : finding.description.details)
    if ((detail.first == "pattern" || detail.first == stackLabel) &&
        !llvm::is_contained(description.details, detail))
      description.details.push_back(detail);
  if (finding.condition)
    description.details.emplace_back("fault", finding.identity());
  description.details.emplace_back(
      "signature", formatv("{0}   {1}, {2} scope", finding.signature,
                           counted(finding.hits, "hit"), finding.scope()));
  if (std::string command = commandToReproduce(finding); !command.empty())
    description.details.emplace_back("reproduce", command);
  stream << detailsText(description) << "\n";
}

void printRanking(ArrayRef<Finding> findings, size_t detailed,
                  raw_ostream &stream) {
  size_t rank = 0;
  for (const Finding &finding : findings) {
    StringRef location = finding.origin.empty() ? finding.file : finding.origin;
    if (!finding.isKnown) {
      stream << formatv("{0,3}. {1}: {2}, {3} scope, {4}{5}{6}\n", ++rank,
                        finding.identity(), nameOf(finding.verdict),
                        finding.scope(), counted(finding.hits, "hit"),
                        location.empty() ? "" : ", ", location);
      continue;
    }
    WithColor::note(stream, location, lacksColor())
        << finding.status() << ": " << finding.signature
        << (finding.knownComment.empty() ? "" : "  # ") << finding.knownComment
        << (finding.condition ? "  (" + finding.identity() + ")" : "") << "\n";
  }
  if (rank > detailed)
    stream << "(--verbose prints each in full)\n";
  if (!findings.empty())
    stream << "\n";
}

void printFirings(const Tally &tally, const Focus &focus, raw_ostream &stream) {
  for (const auto &[cause, row] : tally.causes)
    if (focus.names(cause))
      stream << formatv(
          "{0}: fired {1:N}, judged {2:N}, {3}wrong {4:N}\n", cause,
          std::max(row.fired, row.wrong), std::max(row.judged, row.wrong),
          row.proved ? formatv("proved {0:N}, ", row.proved).str() : "",
          row.wrong);
}

void printWrapped(StringRef lead, ArrayRef<std::string> words,
                  raw_ostream &stream) {
  constexpr size_t width = 80;
  stream << lead;
  size_t column = lead.size();
  for (const std::string &word : words) {
    if (column + word.size() >= width) {
      stream << "\n ";
      column = 1;
    }
    stream << " " << word;
    column += word.size() + 1;
  }
  stream << "\n";
}

void printTable(const Tally &tally, bool isBrief, raw_ostream &stream) {
  constexpr size_t mostRows = 48;
  if (tally.table.empty() || (isBrief && tally.table.size() > mostRows))
    return;
  auto printRow = [&](StringRef op, StringRef type, const Tally::Row &row) {
    stream << formatv("{0,-28} {1,-14} {2,9} {3,9} {4,7} {5,10}\n", op, type,
                      row.cases(), row.rewritten, row.wrong, row.leftAlone);
  };
  stream << formatv("{0,-28} {1,-14} {2,9} {3,9} {4,7} {5,10}\n", "op", "type",
                    "cases", "rewritten", "wrong", "left alone");
  if (tally.table.size() <= mostRows) {
    for (const auto &[key, row] : tally.table)
      printRow(key.first, key.second, row);
    stream << "\n";
    return;
  }

  struct Total {
    Tally::Row row;
    unsigned types = 0, rewrittenTypes = 0;
  };
  std::map<std::string, Total> totals;
  for (const auto &[key, row] : tally.table) {
    Total &total = totals[key.first];
    total.row += row;
    ++total.types;
    total.rewrittenTypes += row.rewritten > 0;
  }
  std::vector<std::string> untouched;
  for (const auto &[op, total] : totals) {
    if (total.row.rewritten)
      printRow(op,
               formatv("{0} of {1}", total.rewrittenTypes, total.types).str(),
               total.row);
    else
      untouched.push_back(op);
  }
  if (!untouched.empty())
    printWrapped("always left alone:", untouched, stream);
  stream
      << "(\"3 of 5\": rewritten in 3 of the 5 types tried; --markdown lists "
         "each type)\n\n";
}

static std::string describeVerdicts(const Tally &tally) {
  std::vector<std::string> parts;
  for (auto [name, count] : llvm::zip(verdictNames, tally.verdicts))
    if (count)
      parts.push_back(formatv("{0:N} {1}", count, name));
  return counted(tally.cases(), "case") + (parts.empty() ? "" : ": ") +
         llvm::join(parts, ", ");
}

/// A line, or nothing if no case had free arguments.
static std::string describeProofs(const Tally &tally) {
  auto [proved, refuted, sampled] = tally.proofs;
  if (proved + refuted + sampled == 0)
    return "";
  return formatv("proofs: {0:N} proved, {1:N} refuted, {2:N} sampled\n", proved,
                 refuted, sampled);
}

static std::string describeFindings(const RunRecord &record) {
  auto count = [&](StringRef status) {
    return std::ranges::count(record.findings, status, &Finding::status);
  };
  std::string text = counted(count("new"), "new finding");
  for (StringRef status : {"known", "other"})
    if (count(status))
      text += formatv(", {0} {1}", count(status), status);
  if (!record.fixed.empty())
    text += formatv(", {0} fixed", record.fixed.size());
  return text;
}

/// What "0 new findings" does not cover.
static std::string describeGaps(const RunRecord &record) {
  std::string gaps;
  if (record.tally.unjudged)
    gaps += formatv("; {0:N} case(s) went unjudged", record.tally.unjudged);
  if (record.tally.partlyJudged)
    gaps += formatv("; {0:N} case(s) were judged on only some inputs",
                    record.tally.partlyJudged);
  if (!record.isComplete)
    gaps += "; the run was cut short";
  return gaps;
}

void printTotals(const RunRecord &record, raw_ostream &stream) {
  constexpr size_t mostReasons = 12;
  auto reasons =
      llvm::to_vector(llvm::make_pointer_range(record.tally.reasons));
  std::ranges::sort(reasons, std::greater(),
                    [](const auto *entry) { return entry->second.count; });
  for (const auto *entry : ArrayRef(reasons).take_front(mostReasons)) {
    const auto &[key, reason] = *entry;
    stream << formatv("{0,9:N} {1}: {2}", reason.count, nameOf(key.first),
                      key.second);
    if (!reason.location.empty())
      stream << (reason.count > 1 ? " (first at " : " (at ") << reason.location
             << ")";
    stream << "\n";
  }
  if (reasons.size() > mostReasons)
    stream << formatv("{0,9} more reasons are in --json\n",
                      reasons.size() - mostReasons);
  for (const KnownEntry &entry : record.fixed)
    WithColor::note(stream, entry.caseFile, lacksColor())
        << "fixed: " << entry.identity() << " now passes\n";
  stream << record.remarks << describeProofs(record.tally);
  stream << formatv("{0}, in {1:F1} s\n{2} in {3}{4}\n",
                    describeVerdicts(record.tally), record.seconds,
                    describeFindings(record), record.subject,
                    describeGaps(record));
}

void printMarkdown(const RunRecord &record, raw_ostream &stream) {
  stream << formatv("### foldcheck {0} on {1}\n\n{2}; seed {3}. {4}.\n\n",
                    record.command, markdownCode(record.subject),
                    describeVerdicts(record.tally), record.seed,
                    describeFindings(record));
  for (const Finding &finding : record.findings)
    stream << formatv(
        "- {0}: {1}{2}\n", finding.isKnown ? finding.status() : "**new**",
        markdownCode(finding.signature),
        finding.condition ? ", " + markdownCode(finding.identity()) : "");
  for (const KnownEntry &entry : record.fixed)
    stream << "- fixed: " << markdownCode(entry.identity()) << "\n";
  for (const std::string &op : record.neverRewritten)
    stream << "- **never rewritten**: " << markdownCode(op) << "\n";
  if (std::string remarks = record.remarks + describeProofs(record.tally);
      !remarks.empty())
    stream << "\n````\n" << remarks << "````\n";
  stream << "\n| Op | Type | Cases | Rewritten | Wrong | Left alone |\n"
            "|---|---|--:|--:|--:|--:|\n";
  for (const auto &[key, row] : record.tally.table)
    stream << formatv("| {0} | {1} | {2} | {3} | {4} | {5} |\n",
                      markdownCode(key.first), key.second, row.cases(),
                      row.rewritten, row.wrong, row.leftAlone);
}

} // namespace foldcheck::harness
