#include "../ir/Changes.h"
#include "../process/Worker.h"
#include "ToolBatch.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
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
/// Cases wait in a queue, and go to the tool in batches when the first of them
/// is applied. A batch that dies is halved until the culprit stands alone.
class ToolSubject final : public Subject {
public:
  ToolSubject(SubjectSpec spec, MLIRContext &context, ProcessLimits limits)
      : spec(std::move(spec)), context(context), limits(limits) {}

  llvm::Error probe();

  bool prefersBatches() const override { return true; }
  std::string stockPipeline() const override { return spec.pipeline; }
  void expect(ModuleOp source) override { enqueue(source); }

  SubjectResult apply(ModuleOp source) override {
    Job &job = enqueue(source);
    while (!job.isDone())
      runNextBatch(job);
    if (!job.result)
      job.result = readOutput(job);
    const SubjectResult &result = *job.result;
    return {result.folded ? result.folded.get().clone() : nullptr,
            result.failure, result.reason, result.crashSite};
  }

private:
  struct Job {
    ToolInput input;
    std::optional<std::string> output;
    std::optional<SubjectResult> result;

    bool isDone() const { return output || result; }
  };

  Job &enqueue(ModuleOp source);
  void runNextBatch(Job &wanted);
  SubjectResult readOutput(const Job &job);
  bool toolCanRead(const ToolInput &input) const;

  static constexpr size_t largestBatch = 1024, smallestBatch = 64;

  SubjectSpec spec;
  MLIRContext &context;
  ProcessLimits limits;
  /// The dialects whose syntax the tool lacks.
  std::vector<oracle::DialectTraits> unreadable;

  std::unordered_map<uint64_t, Job> jobs; ///< By fingerprint.
  std::deque<Job *> queue;
  size_t batchSize = largestBatch;
  /// So many at the front of the queue are known to hold a culprit.
  size_t suspects = 0;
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
  return job;
}

void ToolSubject::runNextBatch(Job &wanted) {
  if (queue.front() != &wanted) {
    // Those ahead of it may never be asked for.
    std::rotate(queue.begin(), llvm::find(queue, &wanted), queue.end());
    suspects = 0;
  }
  size_t size =
      std::min(queue.size(), suspects ? (suspects + 1) / 2 : batchSize);
  auto members = llvm::make_range(queue.begin(), queue.begin() + size);
  ToolBatch batch = runToolBatch(
      spec,
      llvm::map_to_vector(members, [](const Job *job) { return &job->input; }),
      split, limits);

  for (Job *job : members) {
    unsigned number = job->input.number;
    if (auto output = batch.outputs.find(number); output != batch.outputs.end())
      job->output = std::move(output->second);
    else if (auto error = batch.errors.find(number);
             error != batch.errors.end())
      job->result = SubjectResult::fail(
          Verdict::Unsupported, "the tool rejects the case: " + error->second);
    else if (size == 1)
      job->result = resultOfFailedRun(batch.child);
  }
  size_t finished =
      std::erase_if(queue, [](Job *job) { return job->isDone(); });

  if (!batch.errors.empty()) {
    split = true;
    suspects = 0;
  } else if (batch.child.succeeded() && finished == size) {
    suspects -= std::min(suspects, size);
    batchSize = std::min(largestBatch, suspects ? batchSize : 4 * batchSize);
  } else {
    suspects = size - finished;
    batchSize = smallestBatch;
  }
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
  confirmedInvalidities.insert(kind);
  return SubjectResult::fail(Verdict::InvalidIr, reason);
}

llvm::Error ToolSubject::probe() {
  OwnedCase trivial = cantFail(parseCase(trivialCase, context));
  SubjectResult result = apply(*trivial);
  if (StringRef(result.reason).contains("did you intend to nest")) {
    spec.pipeline = "func.func(" + spec.pipeline + ")";
    jobs.clear();
    result = apply(*trivial);
  }
  if (!result.folded)
    return llvm::createStringError(
        "'" + spec.tool + "' cannot run the pipeline '" + spec.pipeline +
        "' on a trivial function: " + result.reason);
  for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
    if (StringRef probe = dialect.syntax.probe;
        !probe.empty() &&
        !toolCanRead(ToolInput::of(*cantFail(parseCase(probe, context)), 0)))
      unreadable.push_back(dialect);
  return llvm::Error::success();
}

llvm::Expected<std::unique_ptr<Subject>>
makeToolSubject(const SubjectSpec &spec, MLIRContext &context,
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
