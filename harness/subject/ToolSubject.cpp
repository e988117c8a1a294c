#include "../ir/Changes.h"
#include "../process/Worker.h"
#include "Kinds.h"
#include "ToolBatch.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

#include <deque>
#include <unordered_map>

using namespace mlir;

namespace foldcheck::harness {

static bool usesDialect(ModuleOp module, StringRef name) {
  return module
      .walk([&](Operation *op) {
        return op->getName().getDialectNamespace() == name
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

namespace {
/// Cases wait in a queue, and go to the tool together once nobody has more to
/// add. Every run that breaks down is accounted for before any other begins.
class ToolSubject final : public Subject {
public:
  ToolSubject(SubjectSpec spec, MLIRContext &context, ProcessLimits limits)
      : spec(std::move(spec)), context(context), limits(limits) {}

  llvm::Error probe();

  SubjectResult apply(ModuleOp source) override;
  void expect(Forecast forecast) override {
    forecast([&](ModuleOp source) { enqueue(source); });
  }
  uint64_t costOfRun() const override { return 30; }
  std::string stockPipeline() const override { return spec.pipeline; }

  std::unique_ptr<Subject> contained(const ProcessLimits &others) override {
    auto copy = std::make_unique<ToolSubject>(spec, context, others);
    copy->unreadable = unreadable;
    copy->usualSeconds = usualSeconds;
    return copy;
  }

private:
  struct Job {
    ToolInput input;
    std::optional<std::string> output;
    std::optional<SubjectResult> result;

    bool isDone() const { return output || result; }
  };
  using Jobs = SmallVector<Job *>;

  Job &enqueue(ModuleOp source);
  void runNextBatch(Job &wanted);
  ToolBatch run(Jobs &members, const ProcessLimits &allowed);
  void findCulprit(Jobs suspects, ChildResult breakdown);
  void giveUpQueue(StringRef why);
  llvm::Error checkTrivialCase();
  SubjectResult readOutput(const Job &job);
  bool toolCanRead(const ToolInput &input) const;

  static constexpr size_t batchAfterBreakdown = 64, largestText = 16 << 20;

  SubjectSpec spec;
  MLIRContext &context;
  ProcessLimits limits;
  /// The dialects whose syntax the tool lacks.
  std::vector<oracle::DialectTraits> unreadable;
  /// What the trivial case takes.
  double usualSeconds = 0;

  std::unordered_map<uint64_t, Job> jobs; ///< By fingerprint.
  std::deque<Job *> queue;
  size_t queuedBytes = 0;
  size_t largestBatch = 1024, batchSize = largestBatch;
  bool split = false;
  llvm::StringSet<> confirmedInvalidities;
};
} // namespace

ToolSubject::Job &ToolSubject::enqueue(ModuleOp source) {
  auto [entry, isNew] = jobs.try_emplace(fingerprintOf(source));
  Job &job = entry->second;
  if (!isNew)
    return job;
  for (const oracle::DialectTraits &dialect : unreadable)
    if (usesDialect(source, dialect.name)) {
      job.result = SubjectResult::fail(Verdict::Unsupported,
                                       dialect.syntax.probeFailure);
      return job;
    }
  job.input = ToolInput::of(source, jobs.size());
  queue.push_back(&job);
  queuedBytes += job.input.text.size();
  return job;
}

SubjectResult ToolSubject::apply(ModuleOp source) {
  Job &job = enqueue(source);
  if (!job.isDone() && queuedBytes < largestText)
    waitForOthers();
  while (!job.isDone())
    runNextBatch(job);
  if (!job.result)
    job.result = readOutput(job);
  const SubjectResult &result = *job.result;
  return {result.folded ? result.folded.get().clone() : nullptr, result.failure,
          result.reason, result.crashSite, /*wasParsed=*/true};
}

/// Takes out of `members` those that the run has settled.
ToolBatch ToolSubject::run(Jobs &members, const ProcessLimits &allowed) {
  ToolBatch batch = runToolBatch(
      spec,
      llvm::map_to_vector(members, [](const Job *job) { return &job->input; }),
      split, allowed);
  if (batch.child.end == ChildResult::End::Interrupted)
    giveUpQueue("the run was interrupted");
  if (batch.wasDeclined() && batch.errors.empty() && batch.outputs.empty())
    if (std::string problem = toString(checkTrivialCase());
        !problem.empty() && !isInterrupted())
      abandonRun("the tool has stopped working: " + problem);

  // The tool has got past every case before the last that it printed.
  bool wasReached = false;
  for (Job *job : llvm::reverse(members)) {
    unsigned number = job->input.number;
    if (auto output = batch.outputs.find(number);
        output != batch.outputs.end()) {
      job->output = std::move(output->second);
      wasReached = batch.wasDeclined();
    } else if (auto error = batch.errors.find(number);
               error != batch.errors.end()) {
      job->result = SubjectResult::fail(
          Verdict::Unsupported, "the tool rejects the case: " + error->second);
    } else if (wasReached || members.size() == 1) {
      job->result = resultOfFailedRun(batch.child);
    }
  }
  llvm::erase_if(members, std::mem_fn(&Job::isDone));
  return batch;
}

void ToolSubject::giveUpQueue(StringRef why) {
  for (Job *job : queue)
    if (!job->isDone())
      job->result =
          SubjectResult::fail(Verdict::Unsupported, ("not run: " + why).str());
}

/// Halves the suspects until one stands alone.
void ToolSubject::findCulprit(Jobs suspects, ChildResult breakdown) {
  // A hang costs its whole limit at every halving. Only the last run decides.
  ProcessLimits impatient = limits;
  impatient.subjectSeconds =
      std::min(limits.subjectSeconds, 0.5 + 4 * usualSeconds);
  bool hung = breakdown.end == ChildResult::End::Overdue;
  size_t fewestThatBreak = suspects.size();
  auto hasBrokenDown = [](const Job *job) {
    return job->result && isBreakdown(job->result->failure);
  };
  for (size_t most = suspects.size(); !suspects.empty();) {
    Job *first = suspects.front();
    Jobs half(ArrayRef(suspects).take_front(
        std::min(most, (suspects.size() + 1) / 2)));
    ToolBatch batch = run(half, hung && half.size() > 1 ? impatient : limits);
    if (hasBrokenDown(first))
      return;
    if (!half.empty() && batch.wasDeclined()) {
      if (std::exchange(split, true))
        most = (half.size() + 1) / 2;
    } else if (!half.empty()) {
      fewestThatBreak = half.size();
      breakdown = std::move(batch.child);
      suspects = std::move(half);
    }
    llvm::erase_if(suspects, std::mem_fn(&Job::isDone));
    // Many cases can add up to much time or memory, but not to a crash.
    if (suspects.empty() && breakdown.endedByItself() && !isInterrupted())
      first->result = resultOfUnrepeatable(breakdown, fewestThatBreak);
  }
  largestBatch = std::max<size_t>(1, fewestThatBreak / 2);
}

void ToolSubject::runNextBatch(Job &wanted) {
  // Those ahead of it may never be asked for.
  std::rotate(queue.begin(), llvm::find(queue, &wanted), queue.end());
  Jobs members;
  for (size_t bytes = 0; Job *job : queue) {
    if (members.size() == std::min(batchSize, largestBatch) ||
        bytes > largestText)
      break;
    members.push_back(job);
    bytes += job->input.text.size();
  }
  Jobs left = members;
  ToolBatch batch = run(left, limits);
  if (batch.wasDeclined() && !split) {
    split = true;
  } else if (batch.wasDeclined() && left.size() == members.size()) {
    batchSize = std::max<size_t>(1, left.size() / 2);
  } else if (!batch.wasDeclined() && !left.empty()) {
    findCulprit(left, std::move(batch.child));
    batchSize = batchAfterBreakdown;
  } else {
    batchSize = std::min(4 * batchSize, largestBatch);
  }
  // With a breakdown to report, the search for the next can be spared.
  if (isWorkerStopping() && llvm::any_of(members, [](const Job *job) {
        return job->result && isBreakdown(job->result->failure);
      }))
    giveUpQueue("time was up after the tool had broken down");
  std::erase_if(queue, [&](const Job *job) {
    queuedBytes -= job->isDone() ? job->input.text.size() : 0;
    return job->isDone();
  });
}

bool ToolSubject::toolCanRead(const ToolInput &input) const {
  SubjectSpec noPasses = spec;
  noPasses.pipeline = "";
  return runToolBatch(noPasses, &input, /*split=*/false, limits)
      .outputs.contains(input.number);
}

SubjectResult ToolSubject::readOutput(const Job &job) {
  StageScope stage(Stage::Output);
  llvm::Expected<OwnedCase> output = parseCase(*job.output, context);
  if (output)
    return {std::move(*output)};

  // Only the tool can say whether this is invalid, or just not our dialect.
  std::string reason = toString(output.takeError());
  StringRef kind = StringRef(reason).take_until(llvm::isDigit);
  if (!confirmedInvalidities.contains(kind) &&
      toolCanRead({job.input.number, *job.output + "\n"}))
    return SubjectResult::fail(Verdict::Unsupported,
                               "the tool's output is not MLIR 22: " + reason);
  if (isInterrupted())
    return SubjectResult::fail(Verdict::Unsupported, reason);
  confirmedInvalidities.insert(kind);
  return SubjectResult::fail(Verdict::InvalidIr, reason);
}

llvm::Error ToolSubject::checkTrivialCase() {
  Job job{ToolInput::of(*cantFail(parseCase(trivialCase, context)), 0)};
  // A candidate's short limit is no measure for the tool's health.
  ProcessLimits patient = limits;
  patient.subjectSeconds += 4 * usualSeconds;
  Stopwatch watch;
  ToolBatch batch = runToolBatch(spec, &job.input, /*split=*/false, patient);
  usualSeconds = watch.seconds();
  if (batch.outputs.contains(0))
    job.output = batch.outputs[0];
  SubjectResult result =
      job.output ? readOutput(job) : resultOfFailedRun(batch.child);
  if (result.folded)
    return llvm::Error::success();
  return errorOfProbe("'" + spec.tool + "' cannot run the pipeline '" +
                          spec.pipeline + "'",
                      result);
}

llvm::Error ToolSubject::probe() {
  if (llvm::Error error = checkTrivialCase())
    return error;
  for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
    if (StringRef probe = dialect.syntax.probe;
        !probe.empty() &&
        !toolCanRead(ToolInput::of(*cantFail(parseCase(probe, context)), 0)))
      unreadable.push_back(dialect);
  return llvm::Error::success();
}

ExpectedSubject makeToolSubject(const SubjectSpec &spec, MLIRContext &context,
                                const ProcessLimits &limits) {
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(spec.tool);
  if (!path || !llvm::sys::fs::can_execute(*path))
    return llvm::createStringError("cannot run the tool '" + spec.tool +
                                   "': no such executable file");
  SubjectSpec located = spec;
  located.tool = *path;
  auto subject = std::make_unique<ToolSubject>(located, context, limits);
  if (llvm::Error error = subject->probe())
    return error;
  return subject;
}

} // namespace foldcheck::harness
