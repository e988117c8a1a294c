#include "../ir/Changes.h"
#include "Kinds.h"
#include "Pipeline.h"
#include "ToolQueue.h"

#include <foldcheck/oracle/Traits.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace mlir;

namespace foldcheck::harness {

static bool usesDialect(ModuleOp module, StringRef dialect) {
  return module
      .walk([&](Operation *op) {
        return op->getName().getDialectNamespace() == dialect
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

namespace {
/// Its steps are the tries of patterns, which a debug counter can stop. Folds
/// cannot be seen or stopped.
class ToolSubject final : public Subject {
public:
  ToolSubject(SubjectSpec spec, MLIRContext &context, ProcessLimits limits)
      : spec(std::move(spec)), context(context), limits(limits) {}

  llvm::Error probe();

  SubjectResult apply(ModuleOp source) override;
  SubjectResult applyPass(ModuleOp source, StringRef pass,
                          uint64_t steps) override;
  SubjectSteps firedIn(ModuleOp source, StepFilter matters) override;
  std::string logOfCrash(ModuleOp source) override;
  bool seesFolds() const override { return false; }

  void expect(Forecast forecast) override {
    forecast([&](ModuleOp source) {
      if (!whyUnreadable(source))
        queueFor(spec.pipeline).expect(source);
    });
  }
  uint64_t costOfRun() const override { return 30; }
  std::string stockPipeline() const override { return spec.pipeline; }

  std::unique_ptr<Subject> contained(const ProcessLimits &others) override {
    auto copy = std::make_unique<ToolSubject>(spec, context, others);
    copy->unreadable = unreadable;
    copy->usualSeconds = usualSeconds;
    copy->showsSteps = showsSteps;
    return copy;
  }

private:
  ToolQueue &queueFor(StringRef pipeline, uint64_t steps = everyStep,
                      bool logs = false);
  std::optional<std::string> whyUnreadable(ModuleOp source) const;
  void addFired(ModuleOp before, StringRef pass, ModuleOp after,
                StepFilter matters, SubjectSteps &fired);
  void addPatterns(ModuleOp before, StringRef pass, StepFilter matters,
                   SubjectSteps &fired);

  SubjectSpec spec;
  MLIRContext &context;
  ProcessLimits limits;
  /// The dialects whose syntax the tool lacks.
  std::vector<oracle::DialectTraits> unreadable;
  double usualSeconds = 0;
  /// Whether it has the flags that log and count the tries of patterns.
  bool showsSteps = false;
  std::map<std::tuple<std::string, uint64_t, bool>, ToolQueue> queues;
};
} // namespace

ToolQueue &ToolSubject::queueFor(StringRef pipeline, uint64_t steps,
                                 bool logs) {
  std::tuple key(pipeline.str(), steps, logs);
  if (auto found = queues.find(key); found != queues.end())
    return found->second;
  ToolCommand command{spec, steps, logs};
  command.spec.pipeline = pipeline;
  bool isUsersOwn = pipeline == spec.pipeline && steps == everyStep && !logs;
  return queues
      .try_emplace(key, command, context, limits, usualSeconds, !isUsersOwn)
      .first->second;
}

std::optional<std::string> ToolSubject::whyUnreadable(ModuleOp source) const {
  for (const oracle::DialectTraits &dialect : unreadable)
    if (usesDialect(source, dialect.name))
      return dialect.syntax.probeFailure;
  return std::nullopt;
}

SubjectResult ToolSubject::apply(ModuleOp source) {
  if (std::optional<std::string> why = whyUnreadable(source))
    return SubjectResult::fail(Verdict::Unsupported, *why);
  SubjectResult result = queueFor(spec.pipeline).apply(source);
  std::vector<std::string> passes = passesOf(spec.pipeline);
  result.fired = {{SubjectStep::Kind::Pass,
                   llvm::join(llvm::map_range(passes, nameOfPass), "+")}};
  return result;
}

SubjectResult ToolSubject::applyPass(ModuleOp source, StringRef pass,
                                     uint64_t steps) {
  if (steps == everyStep || !showsSteps)
    return queueFor(pass).apply(source);
  const Attempts &attempts =
      queueFor(pass, everyStep, /*logs=*/true).attemptsOn(source);
  if (steps >= attempts.size())
    return queueFor(pass).apply(source);
  SubjectResult result = queueFor(pass, steps).apply(source);
  result.nextStep = attempts[steps].step;
  return result;
}

/// Given that some pattern matched. A try did so if it changes the output.
void ToolSubject::addPatterns(ModuleOp before, StringRef pass,
                              StepFilter matters, SubjectSteps &fired) {
  constexpr unsigned mostDoubts = 24;
  const Attempts &attempts =
      queueFor(pass, everyStep, /*logs=*/true).attemptsOn(before);
  if (std::optional<SubjectStep> match = findOnlyMatch(attempts))
    return fired.push_back(*match);
  unsigned doubts = 0;
  for (auto [index, attempt] : llvm::enumerate(attempts)) {
    if (!matters || !matters(attempt.step) ||
        !mayHaveMatched(attempts, index) ||
        llvm::is_contained(fired, attempt.step) || ++doubts > mostDoubts)
      continue;
    OwnedCase without = applyPass(before, pass, index).folded,
              with = applyPass(before, pass, index + 1).folded;
    if (without && with && findChanges(*without, *with).any)
      fired.push_back(attempt.step);
  }
}

/// Adds only what certainly fired.
void ToolSubject::addFired(ModuleOp before, StringRef pass, ModuleOp after,
                           StepFilter matters, SubjectSteps &fired) {
  if (!showsSteps)
    return fired.push_back({SubjectStep::Kind::Pass, nameOfPass(pass).str()});
  SubjectResult bare = queueFor(pass, 0).apply(before);
  bool hasFolds = false;
  if (Changes changes =
          bare.folded ? findChanges(before, *bare.folded) : Changes();
      changes.any) {
    SubjectResult folded = queueFor(foldingPass, 0).apply(before);
    hasFolds = folded.folded && !findChanges(*bare.folded, *folded.folded).any;
    for (auto [op, rewritten] : changes.fates)
      if (hasFolds && rewritten)
        fired.push_back(
            {SubjectStep::Kind::Fold, op->getName().getStringRef().str()});
  }
  bool hasPatterns = !bare.folded || findChanges(*bare.folded, after).any;
  if (hasPatterns)
    addPatterns(before, pass, matters, fired);
  if (hasPatterns || !hasFolds)
    fired.push_back({SubjectStep::Kind::Pass, nameOfPass(pass).str()});
}

SubjectSteps ToolSubject::firedIn(ModuleOp source, StepFilter matters) {
  SubjectSteps fired;
  OwnedCase before = source.clone();
  for (const std::string &pass : passesOf(spec.pipeline)) {
    OwnedCase after = queueFor(pass).apply(*before).folded;
    if (!after || !entryOf(*after))
      break;
    if (findChanges(*before, *after).any)
      addFired(*before, pass, *after, matters, fired);
    before = std::move(after);
  }
  return fired;
}

std::string ToolSubject::logOfCrash(ModuleOp source) {
  ToolInput input = ToolInput::of(source, 0);
  return runToolBatch({.spec = spec, .symbolises = true}, &input, limits)
      .child.log;
}

llvm::Error ToolSubject::probe() {
  ToolQueue queue({spec}, context, limits, 0, /*mayLackFlags=*/false);
  Stopwatch watch;
  if (llvm::Error error = queue.checkTrivialCase())
    return error;
  usualSeconds = watch.seconds();
  showsSteps =
      !errorToBool(ToolQueue({spec, /*steps=*/0, /*logs=*/true}, context,
                             limits, usualSeconds, /*mayLackFlags=*/true)
                       .checkTrivialCase());
  for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
    if (StringRef probe = dialect.syntax.probe;
        !probe.empty() && !queue.toolCanRead(ToolInput::of(
                              *cantFail(parseCase(probe, context)), 0)))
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
