#include "Sweep.h"

#include "../run/Grouping.h"
#include "../run/Jobs.h"
#include "SweepTask.h"

#include <foldcheck/oracle/Dialects.h>

#include "llvm/Support/FormatVariadic.h"

namespace foldcheck::harness {

using generators::SweepForm;
using generators::SweepTarget;

/// Every target but those of f32 is one task for each form.
static constexpr uint64_t inputsPerTask = 1 << 16;

static llvm::StringRef kindOfForm(SweepForm form) {
  return form < SweepForm::Argument ? "constants" : "identities";
}

/// The kind of form, the op, and what became of the inputs.
using TaskCounts = std::tuple<std::string, std::string, InputCounts>;

namespace {
/// One job of a sweep. It takes its turn among the tasks of all jobs and
/// shards.
class Sweeper {
public:
  Sweeper(Runner &runner, const generators::Generator &generator,
          const SweepRunOptions &options, JobChannel &channel)
      : runner(runner), generator(generator), options(options),
        channel(channel), grouper(runner) {}

  void run(llvm::ArrayRef<SweepTarget> targets, unsigned job, uint64_t seed);

private:
  void runPending();

  Runner &runner;
  const generators::Generator &generator;
  const SweepRunOptions &options;
  JobChannel &channel;
  Grouper grouper;
  std::vector<SweepTask> pending;
  uint64_t pendingInputs = 0, casesDone = 0;
};
} // namespace

void Sweeper::runPending() {
  auto examineTask = [&](size_t index, const Bench &bench) {
    TaskReport report;
    report.summary = wire::encode(
        runSweepTask(generator, pending[index], bench, report.cases));
    return report;
  };
  auto done = [&](size_t index, const TaskReport &whole) {
    const SweepTask &task = pending[index];
    InputCounts counts;
    if (whole.summary.empty())
      counts.inputs[InputCounts::Skipped] = task.end - task.begin;
    else
      counts = wire::decode<InputCounts>(whole.summary);
    for (const CaseReport &report : whole.cases) {
      channel.count(report);
      ++casesDone;
      for (const Finding &finding : grouper.group(report.findings, casesDone))
        channel.send(finding);
    }
    channel.write(wire::encode(
        TaskCounts{kindOfForm(task.form).str(), task.target->op, counts}));
  };
  auto text = [&](size_t index, mlir::MLIRContext &context) {
    const SweepTask &task = pending[index];
    uint64_t end = task.begin + generators::batchSize(*task.target, task.form);
    generators::SweepCase first = buildSweepCase(
        generator, *task.target, task.form, task.begin, end, context);
    return first.module ? printCase(*first.module) : std::string();
  };
  // Each task holds many large cases.
  constexpr size_t tasksAtOnce = 16;
  runner.run({.count = pending.size(),
              .examine = examineTask,
              .done = done,
              .text = text,
              .width = tasksAtOnce});
  pending.clear();
  pendingInputs = 0;
}

void Sweeper::run(llvm::ArrayRef<SweepTarget> targets, unsigned job,
                  uint64_t seed) {
  // A worker's context keeps every constant until the worker ends.
  constexpr uint64_t inputsPerWorker = 1 << 20;
  uint64_t streams = uint64_t{options.shard.count} * options.jobs;
  uint64_t stream = options.shard.index + uint64_t{options.shard.count} * job;
  // Sweeps that are cut short, night after night, must not all skip the same.
  auto order = llvm::to_vector(llvm::seq(targets.size()));
  generators::Choices(seed).shuffle(order);
  for (size_t number : order)
    for (SweepForm form : targets[number].forms) {
      const SweepTarget &target = targets[number];
      if (!options.triesEveryForm &&
          (form == SweepForm::Splats || form == SweepForm::Scalars))
        continue;
      uint64_t count = inputCount(target, form);
      for (uint64_t begin = 0; begin < count && !isStopRequested();
           begin += inputsPerTask) {
        if ((number + begin / inputsPerTask) % streams != stream)
          continue;
        pending.push_back(
            {&target, form, begin, std::min(count, begin + inputsPerTask),
             form == SweepForm::Dense && !options.triesEveryForm});
        pendingInputs += std::max<uint64_t>(pending.back().end - begin, 1024);
        if (pendingInputs >= inputsPerWorker)
          runPending();
      }
    }
  runPending();
}

namespace {
/// The counts of constants or of identities.
struct SweepTotals {
  InputCounts all;
  std::map<std::string, InputCounts> byOp;
};
} // namespace

static llvm::json::Value sweepTotalsToJson(const SweepTotals &totals) {
  llvm::json::Object ops;
  for (const auto &[op, counts] : totals.byOp)
    ops[op] = counts;
  llvm::json::Value value = totals.all;
  (*value.getAsObject())["ops"] = std::move(ops);
  return value;
}

static void printInputCounts(llvm::StringRef kind, const InputCounts &counts,
                             llvm::raw_ostream &stream) {
  llvm::ListSeparator comma;
  stream << "inputs as " << kind << ": ";
  for (auto [fate, name] : llvm::enumerate(InputCounts::names))
    if (fate <= InputCounts::Undefined || counts.inputs[fate] > 0)
      stream << comma << llvm::formatv("{0:N} {1}", counts.inputs[fate], name);
  stream << "\n";
}

CommandResult runSweep(const SessionOptions &options,
                       const SweepRunOptions &sweep) {
  llvm::Expected<generators::Generator> generator =
      generators::Generator::create(sweep.generator);
  if (!generator)
    return generator.takeError();
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  oracle::loadDialects(context);
  std::vector<SweepTarget> targets =
      sweepTargets(*generator, sweep.targets, context);
  if (targets.empty())
    return llvm::createStringError(
        "nothing to sweep: a sweep takes unary elementwise ops and casts of up "
        "to 16 bits, binary ones of up to 8 bits, and with --all-f32 unary "
        "ones of f32");

  std::unique_ptr<Runner> runner;
  if (llvm::Error error = Runner::create(options.runner).moveInto(runner))
    return error;
  Session session("sweep", options);
  session.isOpenEnded = true;
  session.record.shard =
      llvm::formatv("{0}/{1}", sweep.shard.index, sweep.shard.count);
  if (llvm::Error error = session.open())
    return error;

  std::map<std::string, SweepTotals> totals = {{"constants", {}},
                                               {"identities", {}}};
  auto receive = [&](llvm::StringRef bytes) {
    auto [kind, op, counts] = wire::decode<TaskCounts>(bytes);
    totals[kind].all += counts;
    totals[kind].byOp[op] += counts;
  };
  runJobs(session, *runner,
          {sweep.jobs,
           [&](unsigned job, JobChannel &channel) {
             Sweeper(*runner, *generator, sweep, channel)
                 .run(targets, job, session.record.seed);
           },
           receive});

  bool isWhole = !isStopRequested() && session.record.errors.empty();
  llvm::json::Object record{{"targets", targets.size()}, {"whole", isWhole}};
  for (const auto &[kind, ofKind] : totals)
    record[kind] = sweepTotalsToJson(ofKind);
  session.record.extra["sweep"] = std::move(record);
  session.expectRewritten(sweep.generator.ops);
  llvm::raw_string_ostream stream(session.record.remarks);
  for (const auto &[kind, ofKind] : totals)
    printInputCounts(kind, ofKind.all, stream);
  if (!isWhole)
    stream << "the sweep was cut short: other inputs were not tried\n";
  return session.finish();
}

} // namespace foldcheck::harness
