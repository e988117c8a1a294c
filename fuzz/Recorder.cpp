#include "Recorder.h"

#include <foldcheck/harness/support/Files.h>

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

#include <ctime>

namespace foldcheck::fuzz {

using harness::RunRecord;
using harness::Tally;

/// Tells the processes of -fork where the record is.
constexpr const char *recordVariable = "FOLDCHECK_FUZZ_RECORD";

static void writeRecord(llvm::StringRef path, const RunRecord &record) {
  quitOnError(
      harness::writeFile(path, llvm::formatv("{0}\n", toJSON(record)).str()));
}

Recorder::Recorder(const Invocation &invocation, llvm::StringRef command,
                   llvm::StringRef subject)
    : isSupervisor(invocation.mode == Invocation::Mode::Supervise) {
  if (invocation.outFolder.empty() ||
      invocation.mode == Invocation::Mode::Maintain)
    return;
  if (const char *inherited = getenv(recordVariable)) {
    path = inherited;
    isFirstProcess = false;
    return;
  }
  RunRecord record{.command = command.str(),
                   .subject = subject.str(),
                   .seed = invocation.seed,
                   .shard = invocation.shard,
                   .startTime = std::time(nullptr)};
  path = llvm::formatv("{0}/runs/{1}-{2}-{3:x-8}.json", invocation.outFolder,
                       record.startTime, command,
                       llvm::sys::Process::GetRandomNumber());
  writeRecord(path, record);
  setenv(recordVariable, path.c_str(), /*replace=*/1);
}

void Recorder::add(const harness::CaseReport &report) {
  unsaved.add(report);
  if (path.empty() || sinceSaved.seconds() < secondsToNextSave)
    return;
  save(/*isLast=*/false);
  // Early and often at first, since a subject may soon kill this process.
  secondsToNextSave = std::min(3 * secondsToNextSave, 10.0);
  sinceSaved = {};
}

static void addSample(RunRecord &record) {
  // Samples thin out as the run goes on, so that a long one keeps few.
  constexpr double spacing = 1.1;
  if (!record.isComplete && !record.timeline.empty() &&
      record.seconds <= spacing * record.timeline.back().seconds)
    return;
  record.timeline.push_back(
      {record.seconds, record.tally.cases(), 0,
       llvm::count_if(record.tally.table, [](const auto &entry) {
         return entry.second.rewritten > 0;
       })});
}

Tally Recorder::save(bool isLast) {
  std::string lockPath = path + ".lock";
  std::error_code error;
  llvm::raw_fd_ostream lockFile(lockPath, error, llvm::sys::fs::OF_Append);
  if (error)
    quitOnError(llvm::createFileError(lockPath, error));
  llvm::Expected<llvm::sys::fs::FileLocker> lock = lockFile.lock();
  quitOnError(lock.takeError());

  std::string text;
  RunRecord record;
  quitOnError(harness::readFile(path).moveInto(text));
  quitOnError(harness::parseRunRecord(text).moveInto(record));
  record.tally += std::exchange(unsaved, {});
  record.seconds = std::time(nullptr) - record.startTime;
  record.isComplete |= isLast;
  addSample(record);
  writeRecord(path, record);
  return record.tally;
}

std::optional<Tally> Recorder::close() {
  if (path.empty())
    return isSupervisor ? std::nullopt : std::optional(unsaved);
  Tally total = save(/*isLast=*/isFirstProcess);
  return isFirstProcess ? std::optional(total) : std::nullopt;
}

} // namespace foldcheck::fuzz
