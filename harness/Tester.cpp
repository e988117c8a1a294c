#include "Tester.h"

#include "finding/Finding.h"
#include "support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <mutex>

using namespace mlir;

namespace foldcheck::harness {

namespace {
struct CaseAtRisk {
  ModuleOp module;
  const SubjectSpec *subject = nullptr;
};
} // namespace

static CaseAtRisk caseAtRisk;

/// The subject works on a copy, so the case itself is still whole.
static void saveCaseAtRisk(void *) {
  if (!caseAtRisk.module)
    return;
  std::string path =
      llvm::formatv("crash-{0}.mlir", llvm::sys::Process::getProcessId());
  std::string failure = toString(writeFile(
      path, caseAtRisk.subject->header().str() + printCase(caseAtRisk.module)));
  llvm::errs() << "foldcheck: "
               << (failure.empty() ? "the case is saved as " + path : failure)
               << "\n";
}

Tester::Tester(const TesterOptions &options, generators::Generator generator)
    : spec(new SubjectSpec{options.pipeline}), judgeOptions(new JudgeOptions),
      generator(std::move(generator)) {
  judgeOptions->exact = options.exact || spec->isFoldExact();
  judgeOptions->redrawnSets = 2;
  if (options.dialects)
    options.dialects->appendTo(dialects);
}

Tester::~Tester() = default;

llvm::Expected<std::unique_ptr<Tester>>
Tester::create(const TesterOptions &options) {
  static std::once_flag installed;
  std::call_once(installed,
                 [] { llvm::sys::AddSignalHandler(saveCaseAtRisk, nullptr); });
  llvm::Expected<generators::Generator> generator =
      generators::Generator::create(options.generator);
  if (!generator)
    return generator.takeError();
  std::unique_ptr<Tester> tester(new Tester(options, std::move(*generator)));
  if (llvm::Error error = tester->renewContext())
    return error;
  return tester;
}

llvm::Error Tester::renewContext() {
  currentSubject = nullptr;
  context = makeContext();
  context->appendDialectRegistry(dialects);
  for (StringRef name : dialects.getDialectNames())
    context->getOrLoadDialect(name);
  return makeSubject(*spec, *context, {}).moveInto(currentSubject);
}

ModuleOp Tester::generate(generators::Choices &choices) {
  // A context never frees an attribute.
  constexpr uint64_t casesPerContext = 10'000;
  currentCase = nullptr;
  if (++generated % casesPerContext == 0)
    cantFail(renewContext());
  currentCase = generator.generate(*context, choices);
  return *currentCase;
}

std::optional<std::string> Tester::findFault(ModuleOp module) {
  caseAtRisk = {module, spec.get()};
  llvm::scope_exit survived([] { caseAtRisk = {}; });
  Judgement judgement = judge(module, subject(), *judgeOptions);
  if (isFinding(judgement.verdict, judgeOptions->exact)) {
    Finding finding =
        Finding::ofReduced(reduce({module.clone(), std::move(judgement)},
                                  subject(), nullptr, *judgeOptions),
                           judgeOptions->limits);
    finding.subject = *spec;
    return finding.header(*judgeOptions).str() + finding.text;
  }
  if (isChecked(judgement.verdict)) {
    ++checked;
    for (const std::string &pattern : patternsAmong(judgement.fired))
      fired.insert(pattern);
  }
  return std::nullopt;
}

} // namespace foldcheck::harness
