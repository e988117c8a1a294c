#include "ToolQueue.h"

#include "../ir/Changes.h"
#include "../process/Worker.h"
#include "Kinds.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace foldcheck::harness {

/// An op of a dialect that is not loaded here, other than a constant that
/// plainly fits its type.
static Operation *findOpBeyondOurVerifier(ModuleOp module) {
  Operation *found = nullptr;
  module.walk([&](Operation *op) {
    if (op->isRegistered())
      return;
    auto value = dyn_cast_if_present<TypedAttr>(oracle::constantValueOf(op));
    if (!isa_and_present<DenseIntOrFPElementsAttr>(value) ||
        value.getType() != op->getResult(0).getType())
      found = op;
  });
  return found;
}

ToolQueue::Job &ToolQueue::enqueue(ModuleOp source) {
  auto [entry, isNew] = jobs.try_emplace(fingerprintOf(source));
  Job &job = entry->second;
  if (isNew) {
    job.input = ToolInput::of(source, jobs.size());
    job.isForeign = findOpBeyondOurVerifier(source);
  }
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

/// Has the tool read its own output again. The others that wait go along if
/// they have that dialect, since they are likely to need it too.
void ToolQueue::askVerifier(Job &wanted, StringRef dialect) {
  Jobs alike;
  llvm::erase_if(unverified, [&,
                              prefix = ("\"" + dialect + ".").str()](Job *job) {
    return StringRef(*job->output).contains(prefix) && alike.emplace_back(job);
  });
  ToolCommand noPasses{command.spec};
  noPasses.spec.pipeline = "";
  for (const Jobs &members : {alike, Jobs{&wanted}}) {
    if (wanted.complaint || members.empty())
      continue;
    auto outputs = llvm::map_to_vector(members, [](const Job *job) {
      return ToolInput{job->input.number, *job->output + "\n"};
    });
    ToolBatch batch = runToolBatch(noPasses,
                                   llvm::to_vector_of<const ToolInput *>(
                                       llvm::make_pointer_range(outputs)),
                                   limits);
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
    ModuleOp output = job.result->folded.get();
    if (Operation *op = output ? findOpBeyondOurVerifier(output) : nullptr;
        op && findChanges(source, output).any) {
      askVerifier(job, op->getName().getDialectNamespace());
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

void ToolQueue::settle(Job &job, std::string output) {
  job.output = std::move(output);
  unverified.push_back(&job);
}

/// What could not be verified here is often rejected, and so goes by itself.
size_t ToolQueue::partSizeFor(const Jobs &members) const {
  size_t foreign = llvm::count_if(members, std::mem_fn(&Job::isForeign));
  return 2 * foreign > members.size() ? 1 : partSize;
}

/// Takes out of `members` those that the run has settled.
ToolBatch ToolQueue::run(Jobs &members, const ProcessLimits &allowed,
                         size_t inPart) {
  ToolBatch batch = runToolBatch(
      command,
      llvm::map_to_vector(members, [](const Job *job) { return &job->input; }),
      allowed, inPart);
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
      settle(*job, std::move(output->second));
      wasReached = batch.wasDeclined() && inPart == 1;
    } else if (auto error = batch.errors.find(number);
               error != batch.errors.end()) {
      job->result = SubjectResult::fail(
          Verdict::Unsupported, "the tool rejects the case: " + error->second);
    } else if (wasReached || members.size() == 1) {
      job->result = resultOfFailedRun(batch.child);
    }
  }
  size_t sent = members.size();
  llvm::erase_if(members, std::mem_fn(&Job::isDone));
  if (!batch.wasDeclined() || inPart == 1 || members.empty())
    return batch;
  // Those that shared a part with a rejected case go again, each by itself.
  if (sent > 2 * inPart && members.size() > sent / 2)
    partSize = 1;
  return run(members, allowed, /*inPart=*/1);
}

void ToolQueue::giveUpQueue(StringRef why) {
  for (Job *job : queue)
    if (!job->isDone())
      job->result =
          SubjectResult::fail(Verdict::Unsupported, ("not run: " + why).str());
}

/// A hang costs its whole limit at every run of a search. Only the run on one
/// case decides.
ProcessLimits ToolQueue::limitsToSearch(const Jobs &suspects,
                                        const ChildResult &breakdown) const {
  ProcessLimits allowed = limits;
  if (breakdown.end == ChildResult::End::Overdue && suspects.size() > 1)
    allowed.subjectSeconds =
        std::min(limits.subjectSeconds, 0.5 + 4 * usualSeconds);
  return allowed;
}

/// Halves the suspects until one stands alone.
void ToolQueue::findCulprit(Jobs suspects, ChildResult breakdown) {
  size_t fewestThatBreak = suspects.size();
  for (size_t most = suspects.size(); !suspects.empty();) {
    Job *first = suspects.front();
    auto half = Jobs(ArrayRef(suspects).take_front(
        std::min(most, (suspects.size() + 1) / 2)));
    ToolBatch batch =
        run(half, limitsToSearch(half, breakdown), partSizeFor(half));
    if (first->hasBrokenDown())
      return;
    if (!half.empty() && batch.wasDeclined()) {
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
  // What reads stray memory crashes by chance, in a batch of any size.
  constexpr unsigned mostByChance = 3;
  if (!breakdown.endedByItself() || ++unrepeatables > mostByChance)
    largestBatch = std::max<size_t>(1, fewestThatBreak / 2);
}

/// What a tool has printed tells how far it got, give or take its buffer. So
/// the next cases go again in parts of one, and then the next of those alone.
void ToolQueue::accountFor(ToolBatch breakdown, Jobs members) {
  DenseMap<unsigned, std::string> &printed = breakdown.printedEarlier;
  auto wasPrinted = [&](const Job *job) {
    return printed.contains(job->input.number);
  };
  auto nextOf = [&](ArrayRef<Job *> sent, size_t count) {
    return Jobs(sent.drop_while(wasPrinted).take_front(count));
  };
  Jobs likely = nextOf(members, 2 * largestPart);
  if (!likely.empty()) {
    if (partSizeFor(members) > 1)
      printed.insert_range(
          run(likely, limitsToSearch(likely, breakdown.child), /*inPart=*/1)
              .printedEarlier);
    if (Jobs next = nextOf(likely, 1); !next.empty())
      run(next, limits, /*inPart=*/1);
  }
  auto *culprit = llvm::find_if(members, std::mem_fn(&Job::hasBrokenDown));
  if (culprit == members.end()) {
    Jobs suspects = members;
    llvm::erase_if(suspects, std::mem_fn(&Job::isDone));
    // A run on fewer cases may have got through all of them.
    if (suspects.empty() && breakdown.child.endedByItself() && !isInterrupted())
      members.front()->result =
          resultOfUnrepeatable(breakdown.child, members.size());
    else
      findCulprit(std::move(suspects), std::move(breakdown.child));
    batchSize = batchAfterBreakdown;
  } else if ((*culprit)->result->crashSite ==
             resultOfFailedRun(breakdown.child).crashSite) {
    for (Job *job : members)
      if (wasPrinted(job) && !job->isDone())
        settle(*job, std::move(printed[job->input.number]));
  }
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
  ToolBatch batch = run(left, limits, partSizeFor(left));
  if (batch.wasDeclined() && !left.empty()) {
    batchSize = std::max<size_t>(1, left.size() / 2);
  } else if (!left.empty()) {
    accountFor(std::move(batch), std::move(left));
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
  return runToolBatch(noPasses, &input, limits).outputs.contains(input.number);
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
  ToolBatch batch = runToolBatch(command, &job.input, patient);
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
