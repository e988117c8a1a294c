#include "CaseFuzzer.h"

#include "Features.h"
#include "Recorder.h"

#include <foldcheck/folders/FoldExact.h>
#include <foldcheck/generators/Mutator.h>
#include <foldcheck/harness/commands/FileWork.h>
#include <foldcheck/harness/run/Summary.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SHA1.h"
#include "llvm/Support/xxhash.h"

#include <csignal>
#include <sys/prctl.h>

using namespace mlir;
using namespace foldcheck::harness;

namespace foldcheck::fuzz {

using generators::Choices;
using Mode = Invocation::Mode;

namespace {
class CaseFuzzer {
public:
  CaseFuzzer(const CaseTarget &target, const Invocation &invocation);

  /// Returns whether the input may join the corpus.
  bool test(StringRef input);
  /// Gives the text of a new input, with its header. `donor` may be empty.
  std::string vary(StringRef input, StringRef donor, Choices choices);
  void finish();

private:
  void prepare(const SubjectSpec &wanted);
  SubjectSpec subjectFor(StringRef input) const;
  OwnedCase pickCase(StringRef input, Choices &choices);
  OwnedCase change(ModuleOp module, StringRef donor, Choices &choices);
  bool judgeCase(ModuleOp module, uint64_t inputHash);
  void handle(const Finding &finding);

  CaseTarget target;
  Invocation invocation;
  generators::Generator generator;
  SubjectSpec spec;
  Recorder recorder;
  std::unique_ptr<MLIRContext> context;
  std::unique_ptr<Subject> subject;
  unsigned contextUses = 0;
  bool hasFindings = false;
};
} // namespace

static SubjectSpec subjectNamedBy(const Invocation &invocation) {
  return invocation.pipeline ? SubjectSpec{*invocation.pipeline}
                             : SubjectSpec();
}

/// The subject under which `foldcheck replay` would run the input.
static SubjectSpec subjectRecordedIn(StringRef input) {
  return SubjectSpec::recordedIn(
             llvm::expectedToOptional(CaseHeader::parse(input))
                 .value_or(CaseHeader()))
      .value_or(SubjectSpec());
}

CaseFuzzer::CaseFuzzer(const CaseTarget &target, const Invocation &invocation)
    : target(target), invocation(invocation), spec(subjectNamedBy(invocation)),
      recorder(invocation, target.name, spec.pipeline) {
  quitOnError(
      generators::Generator::create(target.generator).moveInto(generator));
  prepare(spec);
}

/// A context never frees a type or an attribute, so it is replaced now and
/// then. No IR may be alive.
void CaseFuzzer::prepare(const SubjectSpec &wanted) {
  constexpr unsigned mostUses = 4096;
  if (subject && wanted.pipeline == spec.pipeline && ++contextUses < mostUses)
    return;
  spec = wanted;
  contextUses = 0;
  subject.reset();
  context = makeContext();
  quitOnError(makeSubject({spec.pipeline}, *context, {}).moveInto(subject));
}

SubjectSpec CaseFuzzer::subjectFor(StringRef input) const {
  if (invocation.mode != Mode::Reproduce || invocation.pipeline)
    return spec;
  SubjectSpec recorded = subjectRecordedIn(input);
  bool isOwn = !target.pipeline.empty() &&
               recorded.flags() == SubjectSpec{target.pipeline}.flags();
  if (!isOwn && !recorded.isHarmless())
    quit(ExitBadInput, "the file records a subject that a file may not choose. "
                       "If you trust it, use: foldcheck replay " +
                           recorded.flags());
  return recorded;
}

/// The kinds of result that an op has reached: their length in bits, and
/// whether they are special. For floats that tells sign and magnitude.
static void showResults(const CaseReport &report, const Judgement &judgement) {
  if (report.uses.empty() || judgement.expected.empty() ||
      judgement.expected.front().size() == 0)
    return;
  oracle::Element element = judgement.expected.front()[0];
  uint64_t length = llvm::bit_width(element.bits);
  uint64_t quarter = 4 * length / judgement.expected.front().type().width;
  showFeature(report.uses.front().op + report.uses.front().type,
              generators::mix(quarter, static_cast<uint64_t>(element.state)));
}

/// Returns whether the case passes.
bool CaseFuzzer::judgeCase(ModuleOp module, uint64_t inputHash) {
  // Reading the output again costs more than all the rest.
  constexpr uint64_t reparseEvery = 16;
  Bench bench{*context, *subject, nullptr, {.exact = spec.isFoldExact()}};
  bench.options.seed = 1; // As in `foldcheck replay`.
  bench.options.reparse =
      invocation.mode == Mode::Reproduce || inputHash % reparseEvery == 0;
  if (invocation.mode != Mode::Reproduce)
    bench.options.limits = {
        .elements = 1 << 14, .work = 1 << 18, .loopSteps = 1 << 10};

  Judgement judgement = judge(module, *subject, bench.options);
  if (isFinding(judgement.verdict, bench.options.exact)) {
    CaseReport report = examine(module, bench);
    // A fault that reads stray memory may not show twice.
    if (report.findings.empty())
      report = reportAsIs(module, std::move(judgement), bench);
    recorder.add(report);
    for (const Finding &finding : report.findings)
      handle(finding);
    return false;
  }

  Judgement values{.expected = judgement.expected};
  CaseReport report = reportAsIs(module, std::move(judgement), bench);
  recorder.add(report);
  showFeature(nameOf(report.verdict));
  for (const OpUse &use : report.uses)
    showFeature(use.op + use.type, static_cast<uint64_t>(use.fate));
  // The suite's own coverage tells its rewrites apart better.
  if (!target.pipeline.empty())
    showFeature("rewrite", report.rewriteKind);
  if (target.focusesOnValues)
    showResults(report, values);
  return true;
}

void CaseFuzzer::handle(const Finding &finding) {
  hasFindings = true;
  if (!invocation.keepGoing) {
    printError() << finding.description.headline << "\n";
    llvm::errs() << detailsText(finding.description);
    std::abort();
  }
  // Named by its kind, so that a frequent fault leaves one file.
  std::string path = invocation.artifactPrefix + "crash-" +
                     llvm::toHex(llvm::SHA1::hash(llvm::arrayRefFromStringRef(
                                     spec.pipeline + finding.signature)),
                                 /*LowerCase=*/true);
  if (llvm::sys::fs::exists(path))
    return;
  // The finding's locations point into an input that is not kept.
  std::optional<OwnedCase> module =
      llvm::expectedToOptional(parseCase(finding.text, *context));
  quitOnError(
      writeFile(path, spec.header().str() +
                          (module ? printCase(**module) : finding.text)));
  llvm::errs() << path << ": " << finding.description.headline << "\n";
}

bool CaseFuzzer::test(StringRef input) {
  // libFuzzer always begins with this one.
  if (input.empty())
    return true;
  prepare(subjectFor(input));
  uint64_t hash = llvm::xxh3_64bits(input);
  // A crash file is the input byte for byte, and must name this subject. So
  // any other input is only kept, until the mutator gives it our header.
  if (invocation.mode != Mode::Reproduce &&
      subjectRecordedIn(input).flags() != spec.flags()) {
    showFeature("foreign", hash);
    return true;
  }
  llvm::Expected<OwnedCase> module = parseCase(input.str(), *context);
  if (!module) {
    if (invocation.mode == Mode::Reproduce)
      quitOnError(module.takeError());
    consumeError(module.takeError());
    recorder.add({Verdict::Unsupported, "the input is not valid MLIR"});
    return false;
  }
  bool passes = true;
  for (func::FuncOp function : entriesIn(**module))
    passes &= judgeCase(*extractCase(function), hash);
  return passes;
}

/// One function of the input, or null.
OwnedCase CaseFuzzer::pickCase(StringRef input, Choices &choices) {
  std::optional<OwnedCase> module =
      llvm::expectedToOptional(parseCase(input.str(), *context));
  if (!module)
    return nullptr;
  SmallVector<func::FuncOp> entries = entriesIn(**module);
  return entries.empty() ? nullptr : extractCase(choices.pick(entries));
}

OwnedCase CaseFuzzer::change(ModuleOp module, StringRef donor,
                             Choices &choices) {
  if (target.focusesOnValues)
    return generators::mutateValues(module, choices);
  // libFuzzer offers a donor every other time, which would only grow cases.
  constexpr unsigned graftPercent = 30;
  if (!donor.empty() && choices.percent(graftPercent))
    if (OwnedCase other = pickCase(donor, choices))
      return generators::crossOver(module, *other, choices);
  return generators::mutate(generator, module, choices);
}

std::string CaseFuzzer::vary(StringRef input, StringRef donor,
                             Choices choices) {
  constexpr unsigned freshPercent = 15;
  OwnedCase module =
      choices.percent(freshPercent) ? nullptr : pickCase(input, choices);
  if (!module)
    module = generator.generate(*context, choices);
  else if (subjectRecordedIn(input).flags() == spec.flags() ||
           choices.percent(50))
    module = change(*module, donor, choices);
  return spec.header().str() + printCase(*module);
}

void CaseFuzzer::finish() {
  std::optional<Tally> tally = recorder.close();
  if (!tally || invocation.mode == Mode::Maintain)
    return;
  llvm::errs() << llvm::formatv("{0}: {1} cases, {2} checked\n", target.name,
                                tally->cases(), tally->checked());
  if (hasFindings)
    quit(ExitFinding, "some cases failed: replay the crash files");
  // Many faults are mended by no longer folding.
  bool isEnough = invocation.mode == Mode::Reproduce
                      ? tally->cases() && !tally->count(Verdict::Unsupported)
                      : tally->checked() > 0;
  if (!isEnough)
    quit(ExitNothingChecked,
         "nothing was checked: no case was both rewritten and judged");
}

/// Never destroyed: libFuzzer ends the process from wherever it is.
static CaseFuzzer *caseFuzzer;

static StringRef textOf(const uint8_t *data, size_t size) {
  return llvm::toStringRef(ArrayRef(data, size));
}

/// A size of 0 makes libFuzzer ask again.
static size_t deliver(StringRef text, uint8_t *buffer, size_t capacity) {
  if (text.size() > capacity)
    return 0;
  llvm::copy(text, buffer);
  return text.size();
}

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  // The processes of -fork must not outlive a supervisor that was killed.
  constexpr const char *supervised = "FOLDCHECK_FUZZ_SUPERVISED";
  if (getenv(supervised))
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  Invocation invocation = Invocation::read(*argc, *argv);
  if (invocation.mode == Mode::Supervise)
    setenv(supervised, "1", /*replace=*/1);

  CaseTarget target = caseTarget();
  if (invocation.pipeline && target.pipeline.empty())
    quit(ExitBadInput, "only foldcheck-fuzz-pipeline takes --pipeline");
  if (!invocation.pipeline && !target.pipeline.empty() &&
      invocation.mode != Mode::Reproduce)
    invocation.pipeline = target.pipeline;
  folders::registerFoldExactPass();
  caseFuzzer = new CaseFuzzer(target, invocation);
  std::atexit([] { caseFuzzer->finish(); });
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return caseFuzzer->test(textOf(data, size)) ? 0 : -1;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t capacity, unsigned seed) {
  return deliver(caseFuzzer->vary(textOf(data, size), "", Choices(seed)), data,
                 capacity);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *donor,
                                            size_t donorSize, uint8_t *result,
                                            size_t capacity, unsigned seed) {
  return deliver(caseFuzzer->vary(textOf(data, size), textOf(donor, donorSize),
                                  Choices(seed)),
                 result, capacity);
}

} // namespace foldcheck::fuzz
