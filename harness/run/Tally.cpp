#include "Tally.h"

#include <numeric>

using namespace mlir;
namespace json = llvm::json;

namespace foldcheck::harness {

Tally::Row &Tally::Row::operator+=(const Row &other) {
  rewritten += other.rewritten;
  wrong += other.wrong;
  leftAlone += other.leftAlone;
  return *this;
}

void Tally::addReason(Verdict verdict, const std::string &text,
                      const Reason &reason) {
  // Reasons may quote a case, and must not grow with the run.
  constexpr size_t mostReasons = 256;
  bool fits = reasons.size() < mostReasons || reasons.contains({verdict, text});
  Reason &known = reasons[{verdict, fits ? text : "other reasons"}];
  known.count += reason.count;
  if (known.location.empty())
    known.location = reason.location;
}

void Tally::add(ArrayRef<OpUse> uses) {
  for (const OpUse &use : uses) {
    bool isLeftAlone = use.fate == OpUse::Fate::LeftAlone;
    table[{use.op, use.type}] +=
        {!isLeftAlone, use.fate == OpUse::Fate::Wrong, isLeftAlone};
  }
}

void Tally::add(const CaseReport &report) {
  ++verdicts[static_cast<size_t>(report.verdict)];
  add(report.uses);
  bool isProved = report.proof.status == Proof::Status::Proved;
  proofs.proved += isProved;
  proofs.refuted += report.proof.status == Proof::Status::Refuted;
  if (report.proof.status == Proof::Status::Sampled) {
    ++proofs.sampled;
    addReason(report.verdict, "only sampled: " + report.proof.reason,
              {1, report.location});
  }
  // Instances of one template are one cause.
  SmallVector<const Firings *> counted;
  for (const SubjectStep &step : report.fired)
    if (Firings &row = causes[step.cause()];
        !llvm::is_contained(counted, &row)) {
      counted.push_back(&row);
      ++row.fired;
      row.proved += isProved;
      row.judged += isChecked(report.verdict) || report.isCoveredBySlices;
    }
  unjudged += report.findings.empty() && !report.isCoveredBySlices &&
              (report.verdict == Verdict::Unsupported ||
               report.verdict == Verdict::Undefined ||
               report.verdict == Verdict::Inconclusive);
  if (!report.gap.empty()) {
    ++partlyJudged;
    addReason(report.verdict, "some inputs could not be run: " + report.gap,
              {1, report.location});
  }
  if (report.verdict == Verdict::Permitted ||
      report.verdict == Verdict::Unsupported ||
      (report.verdict == Verdict::Undefined && !report.location.empty()))
    addReason(report.verdict, report.reason, {1, report.location});
  if (report.verdict == Verdict::Inconclusive && !report.location.empty())
    addReason(report.verdict, "no freedom explains a difference",
              {1, report.location});
}

Tally &Tally::operator+=(const Tally &other) {
  for (auto [count, more] : llvm::zip(verdicts, other.verdicts))
    count += more;
  for (const auto &[key, row] : other.table)
    table[key] += row;
  for (const auto &[key, reason] : other.reasons)
    addReason(key.first, key.second, reason);
  for (const auto &[cause, more] : other.causes) {
    Firings &row = causes[cause];
    row = {row.fired + more.fired, row.judged + more.judged,
           row.wrong + more.wrong, row.proved + more.proved};
  }
  proofs.proved += other.proofs.proved;
  proofs.refuted += other.proofs.refuted;
  proofs.sampled += other.proofs.sampled;
  unjudged += other.unjudged;
  partlyJudged += other.partlyJudged;
  return *this;
}

int64_t Tally::cases() const {
  return std::accumulate(verdicts.begin(), verdicts.end(), int64_t{0});
}

int64_t Tally::checked() const {
  int64_t total = 0;
  for (auto [index, count] : llvm::enumerate(verdicts))
    if (isChecked(static_cast<Verdict>(index)))
      total += count;
  return total;
}

json::Value toJSON(const Tally &tally) {
  json::Object verdicts;
  for (auto [name, count] : llvm::zip(verdictNames, tally.verdicts))
    verdicts[name] = count;
  json::Array table, reasons, causes;
  // A step that crashes, or one in a tool, may be seen only by its failures.
  for (const auto &[cause, row] : tally.causes)
    causes.push_back(json::Object{{"cause", textToJSON(cause)},
                                  {"fired", std::max(row.fired, row.wrong)},
                                  {"judged", std::max(row.judged, row.wrong)},
                                  {"proved", row.proved},
                                  {"wrong", row.wrong}});
  for (const auto &[key, row] : tally.table)
    table.push_back(json::Object{{"op", textToJSON(key.first)},
                                 {"type", key.second},
                                 {"cases", row.cases()},
                                 {"rewritten", row.rewritten},
                                 {"wrong", row.wrong},
                                 {"left_alone", row.leftAlone}});
  for (const auto &[key, reason] : tally.reasons)
    reasons.push_back(json::Object{{"verdict", key.first},
                                   {"reason", textToJSON(key.second)},
                                   {"count", reason.count},
                                   {"location", textToJSON(reason.location)}});
  return json::Object{
      {"cases", tally.cases()},
      {"verdicts", std::move(verdicts)},
      {"table", std::move(table)},
      {"reasons", std::move(reasons)},
      {"causes", std::move(causes)},
      {"proofs", json::Object{{"proved", tally.proofs.proved},
                              {"refuted", tally.proofs.refuted},
                              {"sampled", tally.proofs.sampled}}},
      {"unjudged", tally.unjudged},
      {"partly_judged", tally.partlyJudged}};
}

namespace {
struct StoredRow {
  std::string op, type;
  Tally::Row row;

  friend bool fromJSON(const json::Value &value, StoredRow &stored,
                       json::Path path) {
    json::ObjectMapper object(value, path);
    return object && object.map("op", stored.op) &&
           object.map("type", stored.type) &&
           object.map("rewritten", stored.row.rewritten) &&
           object.map("wrong", stored.row.wrong) &&
           object.map("left_alone", stored.row.leftAlone);
  }
};

struct StoredFirings {
  std::string cause;
  Tally::Firings row;

  friend bool fromJSON(const json::Value &value, StoredFirings &stored,
                       json::Path path) {
    json::ObjectMapper object(value, path);
    return object && object.map("cause", stored.cause) &&
           object.map("fired", stored.row.fired) &&
           object.map("judged", stored.row.judged) &&
           object.map("proved", stored.row.proved) &&
           object.map("wrong", stored.row.wrong);
  }
};

struct StoredReason {
  Verdict verdict;
  std::string text;
  Tally::Reason reason;

  friend bool fromJSON(const json::Value &value, StoredReason &stored,
                       json::Path path) {
    json::ObjectMapper object(value, path);
    return object && object.map("verdict", stored.verdict) &&
           object.map("reason", stored.text) &&
           object.map("count", stored.reason.count) &&
           object.map("location", stored.reason.location);
  }
};
} // namespace

bool fromJSON(const json::Value &value, Tally &tally, json::Path path) {
  json::ObjectMapper object(value, path);
  std::map<std::string, int64_t> verdicts, proofs;
  std::vector<StoredRow> table;
  std::vector<StoredReason> reasons;
  std::vector<StoredFirings> causes;
  if (!object || !object.map("verdicts", verdicts) ||
      !object.map("table", table) || !object.map("reasons", reasons) ||
      !object.mapOptional("causes", causes) ||
      !object.mapOptional("proofs", proofs) ||
      !object.mapOptional("unjudged", tally.unjudged) ||
      !object.mapOptional("partly_judged", tally.partlyJudged))
    return false;
  for (auto [name, count] : llvm::zip(verdictNames, tally.verdicts))
    count = verdicts[name.str()];
  tally.proofs = {proofs["proved"], proofs["refuted"], proofs["sampled"]};
  for (const StoredRow &stored : table)
    tally.table[{stored.op, stored.type}] = stored.row;
  for (const StoredFirings &stored : causes)
    tally.causes[stored.cause] = stored.row;
  for (const StoredReason &stored : reasons)
    tally.reasons[{stored.verdict, stored.text}] = stored.reason;
  return true;
}

} // namespace foldcheck::harness
