#include "SweepTask.h"

#include "../process/Worker.h"

namespace foldcheck::harness {

using generators::SweepCase;
using generators::SweepForm;

InputCounts &InputCounts::operator+=(const InputCounts &other) {
  for (auto [sum, count] : llvm::zip_equal(inputs, other.inputs))
    sum += count;
  return *this;
}

llvm::json::Value toJSON(const InputCounts &counts) {
  llvm::json::Object object;
  for (auto [name, count] : llvm::zip_equal(InputCounts::names, counts.inputs))
    object[name] = count;
  return object;
}

static void expectAll(Subject &subject, llvm::ArrayRef<SweepCase> cases) {
  subject.expect([&](llvm::function_ref<void(mlir::ModuleOp)> offer) {
    for (const SweepCase &sweep : cases)
      if (sweep.module)
        offer(*sweep.module);
  });
}

namespace {
class SweepWorker {
public:
  SweepWorker(const generators::Generator &generator, const SweepTask &task,
              const Bench &bench, CaseReports &reports)
      : generator(generator), task(task), bench(bench), reports(reports) {}

  InputCounts run();

private:
  SweepCase build(SweepForm form, uint64_t begin, uint64_t end) const;
  InputCounts judgeCase(const SweepCase &sweep);
  InputCounts judgeRange(SweepForm form, uint64_t begin, uint64_t end);
  std::optional<SweepForm> findFallback();
  /// A fault tends to fail every case, and looking into one is slow.
  bool hasFailedEnough() const { return failingCases >= 2; }

  const generators::Generator &generator;
  const SweepTask &task;
  Bench bench;
  CaseReports &reports;
  unsigned failingCases = 0;
};
} // namespace

SweepCase SweepWorker::build(SweepForm form, uint64_t begin,
                             uint64_t end) const {
  StageScope stage(Stage::Generator);
  return generators::buildSweepCase(generator, *task.target, form, begin, end,
                                    bench.context);
}

InputCounts SweepWorker::judgeCase(const SweepCase &sweep) {
  InputCounts counts;
  counts.inputs[InputCounts::Undefined] = sweep.undefined;
  counts.inputs[InputCounts::Unjudged] = sweep.unsupported;
  if (!sweep.module)
    return counts;
  if (hasFailedEnough()) {
    counts.inputs[InputCounts::Skipped] = sweep.included;
    return counts;
  }

  // Cases of one task differ only in their numbers, so reading one again will
  // do.
  bench.options.reparse = reports.empty();
  Judgement judgement = judge(*sweep.module, bench.subject, bench.options);
  if (isFinding(judgement.verdict, bench.options.exact)) {
    constexpr size_t mostFindings = 4;
    CaseReport &report = reports.emplace_back(examine(*sweep.module, bench));
    report.findings.resize(std::min(report.findings.size(), mostFindings));
    ++failingCases;
    counts.inputs[InputCounts::Failing] = sweep.included;
    return counts;
  }
  if (isChecked(judgement.verdict) || judgement.verdict == Verdict::Unchanged) {
    uint64_t folded =
        isChecked(judgement.verdict) ? sweep.countFolded(*judgement.folded) : 0;
    counts.inputs[InputCounts::Folded] = folded;
    counts.inputs[InputCounts::Declined] = sweep.included - folded;
  } else {
    counts.inputs[InputCounts::Unjudged] += sweep.included;
  }
  reports.push_back(reportAsIs(*sweep.module, std::move(judgement), bench));
  return counts;
}

InputCounts SweepWorker::judgeRange(SweepForm form, uint64_t begin,
                                    uint64_t end) {
  InputCounts counts;
  if (hasFailedEnough()) {
    counts.inputs[InputCounts::Skipped] = end - begin;
    return counts;
  }
  std::vector<SweepCase> cases;
  for (uint64_t size = generators::batchSize(*task.target, form); begin < end;
       begin += size)
    cases.push_back(build(form, begin, std::min(end, begin + size)));
  expectAll(bench.subject, cases);
  for (const SweepCase &sweep : cases)
    counts += judgeCase(sweep);
  return counts;
}

/// The first form of one input an op in which the subject folds any of a sample
/// of the inputs. Sweeping a form that it never folds would take long.
std::optional<SweepForm> SweepWorker::findFallback() {
  constexpr uint64_t places = 16, inputsPerPlace = 3;
  uint64_t stride = llvm::divideCeil(task.end - task.begin, places);
  for (SweepForm form : {SweepForm::Splats, SweepForm::Scalars}) {
    if (!llvm::is_contained(task.target->forms, form))
      continue;
    std::vector<SweepCase> samples;
    for (uint64_t begin = task.begin; begin < task.end; begin += stride)
      if (SweepCase sample =
              build(form, begin, std::min(begin + inputsPerPlace, task.end));
          sample.module)
        samples.push_back(std::move(sample));
    expectAll(bench.subject, samples);
    for (const SweepCase &sample : samples) {
      SubjectResult output = bench.subject.apply(*sample.module);
      if (output.folded ? sample.countFolded(*output.folded) > 0
                        : isBreakdown(output.failure))
        return form;
    }
  }
  return std::nullopt;
}

InputCounts SweepWorker::run() {
  // The same for every form, so that their counts can stand in for each other.
  uint64_t size = generators::batchSize(*task.target, SweepForm::Dense);
  std::optional<std::optional<SweepForm>> fallback;
  InputCounts total;
  for (uint64_t begin = task.begin; begin < task.end; begin += size) {
    uint64_t end = std::min(begin + size, task.end);
    InputCounts counts = judgeRange(task.form, begin, end);
    if (task.fallsBack && counts.inputs[InputCounts::Declined] > 0) {
      if (!fallback)
        fallback = findFallback();
      if (*fallback) {
        InputCounts again = judgeRange(**fallback, begin, end);
        if (again.inputs[InputCounts::Declined] <
            counts.inputs[InputCounts::Declined])
          counts = again;
      }
    }
    total += counts;
  }
  return total;
}

InputCounts runSweepTask(const generators::Generator &generator,
                         const SweepTask &task, const Bench &bench,
                         CaseReports &reports) {
  return SweepWorker(generator, task, bench, reports).run();
}

} // namespace foldcheck::harness
