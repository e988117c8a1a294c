#include "RunRecord.h"

using namespace mlir;
namespace json = llvm::json;

namespace foldcheck::harness {

static json::Value toJSON(const KnownEntry &entry) {
  return json::Object{
      {"signature", textToJSON(entry.pattern)},
      {"cause", textToJSON(entry.cause)},
      {"condition", textToJSON(entry.condition ? entry.condition->str() : "")},
      {"file", textToJSON(entry.caseFile)},
      {"comment", textToJSON(entry.comment)}};
}

static bool fromJSON(const json::Value &value, KnownEntry &entry,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  std::string condition;
  bool isWhole = object && object.map("signature", entry.pattern) &&
                 object.map("file", entry.caseFile) &&
                 object.map("comment", entry.comment) &&
                 object.mapOptional("cause", entry.cause) &&
                 object.mapOptional("condition", condition);
  entry.condition = Condition::parse(condition);
  return isWhole;
}

static json::Value toJSON(const RunRecord::Sample &sample) {
  return json::Object{{"seconds", sample.seconds},
                      {"cases", sample.cases},
                      {"findings", sample.findings},
                      {"rewritten_rows", sample.rewrittenRows}};
}

static bool fromJSON(const json::Value &value, RunRecord::Sample &sample,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("seconds", sample.seconds) &&
         object.map("cases", sample.cases) &&
         object.map("findings", sample.findings) &&
         object.map("rewritten_rows", sample.rewrittenRows);
}

json::Value toJSON(const RunRecord &record) {
  json::Object object{
      {"format", RunRecord::format},
      {"command", record.command},
      {"subject", textToJSON(record.subject)},
      {"seed", record.seed},
      {"shard", record.shard},
      {"start_time", record.startTime},
      {"seconds", record.seconds},
      {"complete", record.isComplete},
      {"findings", record.findings},
      {"fixed", record.fixed},
      {"never_rewritten", record.neverRewritten},
      {"errors", json::Array(llvm::map_range(record.errors, textToJSON))},
      {"timeline", record.timeline}};
  json::Value tally = record.tally;
  for (const json::Object *part :
       {&record.extra, std::as_const(tally).getAsObject()})
    for (const auto &[key, value] : *part)
      object[key] = value;
  return object;
}

static bool fromJSON(const json::Value &value, RunRecord &record,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  int64_t format = 0;
  if (!object || !object.map("format", format))
    return false;
  if (format != RunRecord::format) {
    path.field("format").report("a format that needs a newer foldcheck");
    return false;
  }
  return object.map("command", record.command) &&
         object.map("subject", record.subject) &&
         object.map("seed", record.seed) && object.map("shard", record.shard) &&
         object.map("start_time", record.startTime) &&
         object.map("seconds", record.seconds) &&
         object.map("complete", record.isComplete) &&
         object.map("findings", record.findings) &&
         object.map("fixed", record.fixed) &&
         object.map("never_rewritten", record.neverRewritten) &&
         object.map("errors", record.errors) &&
         object.map("timeline", record.timeline) &&
         fromJSON(value, record.tally, path);
}

llvm::Expected<RunRecord> parseRunRecord(StringRef text) {
  return parseStored<RunRecord>(text, "run");
}

} // namespace foldcheck::harness
