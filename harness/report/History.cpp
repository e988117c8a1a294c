#include "History.h"

#include "../support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <ctime>
#include <set>

namespace foldcheck::harness::report {

namespace json = llvm::json;
namespace paths = llvm::sys::path;
using llvm::StringRef;

std::string formatTime(int64_t secondsSince1970) {
  std::time_t time = secondsSince1970;
  std::tm parts{};
  char text[64] = "";
  if (gmtime_r(&time, &parts))
    std::strftime(text, sizeof text, "%Y-%m-%d %H:%M UTC", &parts);
  return text;
}

static bool fromJSON(const json::Value &value, NightStep &step,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  int64_t format = 0;
  if (!object || !object.map("format", format))
    return false;
  if (format != 1) {
    path.field("format").report("a format that needs a newer foldcheck");
    return false;
  }
  return object.map("name", step.name) && object.map("shard", step.shard) &&
         object.map("outcome", step.outcome) &&
         object.map("start_time", step.startTime) &&
         object.map("seconds", step.seconds);
}

/// Empty for a file that is under no `nights/NAME/`.
static std::string nightNameOf(StringRef file) {
  llvm::SmallString<128> real;
  if (llvm::sys::fs::real_path(file, real))
    return "";
  StringRef folder = paths::parent_path(paths::parent_path(real));
  // A night holds a folder for each shard.
  for (StringRef night : {paths::parent_path(folder), folder})
    if (paths::filename(paths::parent_path(night)) == "nights")
      return paths::filename(night).str();
  return "";
}

static std::string excerptOfLog(const llvm::Twine &path) {
  constexpr size_t longest = 6000;
  std::string log =
      llvm::expectedToOptional(readFile(path.str())).value_or("(no log)");
  auto [command, output] = StringRef(log).split('\n');
  if (output.size() <= longest)
    return log;
  return (command + "\n[...]\n" + output.take_back(longest)).str();
}

static llvm::Error addRecord(Night &night, StringRef text, StringRef folder) {
  RunRecord record;
  if (llvm::Error error = parseRunRecord(text).moveInto(record))
    return error;
  // The folder may have come from another machine.
  for (Finding &finding : record.findings)
    finding.file = (folder + "/" + paths::filename(finding.file)).str();
  night.runs.push_back(std::move(record));
  return llvm::Error::success();
}

static llvm::Error addStep(Night &night, StringRef text, StringRef folder,
                           StringRef stem) {
  NightStep step;
  if (llvm::Error error = parseStored<NightStep>(text, "step").moveInto(step))
    return error;
  if (step.hasFailed())
    step.log = excerptOfLog(folder + "/logs/" + stem + ".log");
  night.steps.push_back(std::move(step));
  return llvm::Error::success();
}

static llvm::Error addMended(Night &night, StringRef text, StringRef file) {
  CaseHeader header;
  if (llvm::Error error = CaseHeader::parse(text).moveInto(header))
    return error;
  std::optional<Finding> finding = Finding::fromFile(header, text);
  if (!finding)
    return llvm::createStringError("its header is not that of a finding");
  finding->file = file;
  night.mended.push_back(std::move(*finding));
  return llvm::Error::success();
}

static StringRef kindOfFile(StringRef file) {
  return paths::filename(paths::parent_path(file));
}

static std::set<std::string> archivedFiles(StringRef folder, History &history) {
  std::set<std::string> files;
  std::error_code error;
  for (llvm::sys::fs::recursive_directory_iterator entry(folder, error, false),
       end;
       entry != end && !error; entry.increment(error)) {
    StringRef file = entry->path(), kind = kindOfFile(file);
    if ((kind == "runs" || kind == "steps")
            ? file.ends_with(".json")
            : kind == "fixed" && file.ends_with(".mlir"))
      files.insert(file.str());
  }
  if (error)
    history.damage.push_back(toString(llvm::createFileError(folder, error)));
  return files;
}

/// Parts runs that no script has put into nights.
static void addLooseRuns(Night loose, std::vector<Night> &nights) {
  constexpr double longPause = 8 * 3600;
  std::optional<double> busyUntil;
  for (RunRecord &run : loose.runs) {
    if (!busyUntil || run.startTime > *busyUntil + longPause)
      nights.push_back({formatTime(run.startTime), run.startTime});
    busyUntil = std::max(busyUntil.value_or(0), run.startTime + run.seconds);
    nights.back().runs.push_back(std::move(run));
  }
  if (!busyUntil && loose.steps.empty())
    return;
  if (!busyUntil)
    nights.push_back({formatTime(loose.startTime), loose.startTime});
  nights.back().steps = std::move(loose.steps);
  nights.back().mended = std::move(loose.mended);
}

static void sortByTime(Night &night) {
  std::ranges::sort(night.runs, {}, &RunRecord::startTime);
  std::ranges::sort(night.steps, {}, &NightStep::startTime);
  if (!night.steps.empty())
    night.startTime = night.steps.front().startTime;
  if (!night.runs.empty())
    night.startTime = night.runs.front().startTime;
}

History readHistory(llvm::ArrayRef<std::string> folders) {
  History history;
  std::map<std::string, Night> byName;
  // Folders may overlap, or hold copies of the same night.
  std::set<std::pair<std::string, uint64_t>> seen;
  auto addFile = [&](StringRef file) -> llvm::Error {
    std::string text;
    if (llvm::Error error = readFile(file).moveInto(text))
      return error;
    std::string name = nightNameOf(file);
    if (!seen.emplace(name + "/" + paths::filename(file).str(),
                      llvm::xxh3_64bits(text))
             .second)
      return llvm::Error::success();
    StringRef kind = kindOfFile(file);
    StringRef folder = paths::parent_path(paths::parent_path(file));
    Night &night = byName[name];
    llvm::Error error = kind == "runs" ? addRecord(night, text, folder)
                        : kind == "steps"
                            ? addStep(night, text, folder, paths::stem(file))
                            : addMended(night, text, file);
    return error ? llvm::createFileError(file, std::move(error))
                 : llvm::Error::success();
  };
  for (StringRef folder : folders)
    for (StringRef file : archivedFiles(folder, history))
      if (llvm::Error error = addFile(file))
        history.damage.push_back(toString(std::move(error)));

  for (auto &[name, night] : byName) {
    night.name = name;
    sortByTime(night);
    if (name.empty())
      addLooseRuns(std::move(night), history.nights);
    else if (!night.runs.empty() || !night.steps.empty())
      history.nights.push_back(std::move(night));
  }
  std::ranges::sort(history.nights, {}, [](const Night &night) {
    return std::tie(night.startTime, night.name);
  });
  return history;
}

} // namespace foldcheck::harness::report
