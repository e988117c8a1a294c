#include "ToolQueue.h"

#include "../ir/Changes.h"
#include "../process/Worker.h"
#include "Kinds.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace foldcheck::harness {

ToolQueue::Job &ToolQueue::enqueue(ModuleOp source) {
  auto [entry, isNew] = jobs.try_emplace(fingerprintOf(source));
  Job &job = entry->second;
  if (isNew)
    job.input = ToolInput::of(source, jobs.size());
  if (!job.isDone() && !std::exchange(job.isQueued, true)) {
    queue.push_back(&job);
    queuedBytes += job.input.text.size();
  }
  return job;
}

ToolQueue::Job &ToolQueue::await(ModuleOp source) {
  Job &job = enqueue(source);
  job.isAwaited = true;
  if (!job.isDone() && queuedBytes < largestText)
    waitForOthers();
  while (!job.isDone())
    runNextBatch(job);
  return job;
}

/// Whether it has an op of a dialect that is not loaded here, other than a
/// constant that plainly fits its type.
static bool isBeyondOurVerifier(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        if (op->isRegistered())
          return WalkResult::advance();
        auto value =
            dyn_cast_if_present<TypedAttr>(oracle::constantValueOf(op));
        return isa_and_present<DenseIntOrFPElementsAttr>(value) &&
                       value.getType() == op->getResult(0).getType()
                   ? WalkResult::advance()
                   : WalkResult::interrupt();
      })
      .wasInterrupted();
}

/// Has the tool read its own output again. The others that wait go along, since
/// they are likely to need it too.
void ToolQueue::askVerifier(Job &wanted) {
  ToolCommand noPasses{command.spec};
  noPasses.spec.pipeline = "";
  for (const Jobs &members : {std::exchange(unverified, {}), Jobs{&wanted}}) {
    if (wanted.complaint || members.empty())
      continue;
    auto outputs = llvm::map_to_vector(members, [](const Job *job) {
      return ToolInput{job->input.number, *job->output + "\n"};
    });
    ToolBatch batch = runToolBatch(noPasses,
                                   llvm::to_vector_of<const ToolInput *>(
                                       llvm::make_pointer_range(outputs)),
                                   /*split=*/true, limits);
    for (Job *job : members)
      if (batch.outputs.contains(job->input.number))
        job->complaint = "";
      else if (batch.errors.contains(job->input.number))
        job->complaint = batch.errors[job->input.number];
  }
}

SubjectResult ToolQueue::apply(ModuleOp source) {
  Job &job = await(source);
  if (!job.result) {
    job.result = readOutput(job);
    if (ModuleOp output = job.result->folded.get();
        output && isBeyondOurVerifier(output) &&
        findChanges(source, output).any) {
      askVerifier(job);
      if (!job.complaint)
        job.result = SubjectResult::fail(
            Verdict::Unsupported, "the tool could not verify its own output");
      else if (!job.complaint->empty())
        job.result = SubjectResult::fail(Verdict::InvalidIr, *job.complaint);
    }
    llvm::erase(unverified, &job);
  }
  const SubjectResult &result = *job.result;
  return {result.folded ? result.folded.get().clone() : nullptr, result.failure,
          result.reason, result.crashSite, /*wasParsed=*/true};
}

/// Takes out of `members` those that the run has settled.
ToolBatch ToolQueue::run(Jobs &members, const ProcessLimits &allowed) {
  ToolBatch batch = runToolBatch(
      command,
      llvm::map_to_vector(members, [](const Job *job) { return &job->input; }),
      split, allowed);
  if (batch.child.end == ChildResult::End::Interrupted)
    giveUpQueue("the run was interrupted");
  if (batch.wasDeclined() && batch.errors.empty() && batch.outputs.empty())
    if (std::string problem = toString(checkTrivialCase());
        !problem.empty() && !isInterrupted()) {
      if (!mayLackFlags)
        abandonRun("the tool has stopped working: " + problem);
      giveUpQueue(problem);
    }

  // The tool has got past every case before the last that it printed.
  bool wasReached = false;
  for (Job *job : llvm::reverse(members)) {
    unsigned number = job->input.number;
    job->attempts = std::move(batch.attempts[number]);
    if (auto output = batch.outputs.find(number);
        output != batch.outputs.end()) {
      job->output = std::move(output->second);
      unverified.push_back(job);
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

void ToolQueue::giveUpQueue(StringRef why) {
  for (Job *job : queue)
    if (!job->isDone())
      job->result =
          SubjectResult::fail(Verdict::Unsupported, ("not run: " + why).str());
}

/// Halves the suspects until one stands alone.
void ToolQueue::findCulprit(Jobs suspects, ChildResult breakdown) {
  // A hang costs its whole limit at every halving. Only the last run decides.
  ProcessLimits impatient = limits;
  impatient.subjectSeconds =
      std::min(limits.subjectSeconds, 0.5 + 4 * usualSeconds);
  bool hung = breakdown.end == ChildResult::End::Overdue;
  size_t fewestThatBreak = suspects.size();
  for (size_t most = suspects.size(); !suspects.empty();) {
    Job *first = suspects.front();
    Jobs half(ArrayRef(suspects).take_front(
        std::min(most, (suspects.size() + 1) / 2)));
    ToolBatch batch = run(half, hung && half.size() > 1 ? impatient : limits);
    if (first->hasBrokenDown())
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

void ToolQueue::runNextBatch(Job &wanted) {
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
  // Variants of one crash all break down, and are cheapest one by one.
  if (queue.size() > 1 && members.front()->hasBrokenDown())
    batchSize = 1;
  // With a breakdown to report, the search for the next can be spared.
  bool brokeDown = llvm::any_of(members, std::mem_fn(&Job::hasBrokenDown));
  if (brokeDown && isWorkerStopping())
    giveUpQueue("time was up after the tool had broken down");
  std::erase_if(queue, [&](Job *job) {
    // Cases that were only expected are likely to break down as well.
    job->isQueued = !job->isDone() && (job->isAwaited || !brokeDown);
    queuedBytes -= job->isQueued ? 0 : job->input.text.size();
    return !job->isQueued;
  });
}

bool ToolQueue::toolCanRead(const ToolInput &input) const {
  ToolCommand noPasses{command.spec};
  noPasses.spec.pipeline = "";
  return runToolBatch(noPasses, &input, /*split=*/false, limits)
      .outputs.contains(input.number);
}

SubjectResult ToolQueue::readOutput(const Job &job) {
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

llvm::Error ToolQueue::checkTrivialCase() {
  Job job{ToolInput::of(*cantFail(parseCase(trivialCase, context)), 0)};
  // A candidate's short limit is no measure for the tool's health.
  ProcessLimits patient = limits;
  patient.subjectSeconds += 4 * usualSeconds;
  ToolBatch batch = runToolBatch(command, &job.input, /*split=*/false, patient);
  if (batch.outputs.contains(0))
    job.output = batch.outputs[0];
  SubjectResult result =
      job.output ? readOutput(job) : resultOfFailedRun(batch.child);
  if (result.folded)
    return llvm::Error::success();
  return errorOfProbe("'" + command.spec.tool + "' cannot run the pipeline '" +
                          command.spec.pipeline + "'",
                      result);
}

} // namespace foldcheck::harness
