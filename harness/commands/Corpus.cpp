#include "Corpus.h"

#include "../ir/Trace.h"
#include "../run/Summary.h"
#include "FileWork.h"

#include <foldcheck/generators/Explorer.h>
#include <foldcheck/generators/Inputs.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA1.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace mlir;

namespace foldcheck::harness {

namespace {
struct CorpusCase {
  std::string text;
  /// What it makes the subject do. A case that fails has none.
  std::vector<std::string> features;
  bool fails = false;

  FOLDCHECK_WIRE(text, features, fails)
};

struct CorpusSurvey {
  std::vector<CorpusCase> cases;
  /// Files that were not understood in full, or hold a failure.
  std::set<std::string> filesToLeave;
};
} // namespace

/// Pins the first inputs on which the case is defined.
static void pinDefinedInputs(ModuleOp module, const JudgeOptions &options) {
  constexpr unsigned mostTries = 32;
  if (pinnedInputs(module))
    return;
  generators::InputDrawer drawer(entryOf(module),
                                 generators::InputDrawer::Pins::Keep,
                                 options.seed, options.limits);
  for (unsigned attempt = 0; attempt < mostTries; ++attempt) {
    oracle::Outcome<Tensors> inputs = drawer.next();
    if (!inputs)
      return;
    if (runCase(module, *inputs, {options.limits}))
      return generators::pinArguments(entryOf(module), *inputs);
  }
}

static CorpusCase surveyCase(OwnedCase module, const Bench &bench,
                             bool rulesOnly) {
  // The fuzz targets' -max_len, less room for a header.
  constexpr size_t longest = 15000;
  pinDefinedInputs(*module, bench.options);
  CorpusCase entry{printCase(*module)};
  if (entry.text.size() > longest || !pinnedInputs(*module))
    return {};
  Judgement judgement = judge(*module, bench.subject, bench.options);
  if (isFinding(judgement.verdict, bench.options.exact))
    return {.fails = true};
  if (isChecked(judgement.verdict))
    entry.features = bench.subject.patternsApplied(*module);
  if (rulesOnly || judgement.verdict == Verdict::Unsupported)
    return entry;
  CaseReport report = reportAsIs(*module, std::move(judgement), bench);
  entry.features.push_back("rewrite " + std::to_string(report.rewriteKind));
  for (const OpUse &use : report.uses)
    entry.features.push_back(llvm::formatv("{0} {1} {2}", use.op, use.type,
                                           static_cast<char>(use.fate)));
  return entry;
}

static CorpusSurvey surveyChunks(Session &session, ArrayRef<Chunk> chunks,
                                 const Bench &bench, bool rulesOnly) {
  /// The cases, or else a diagnostic.
  using Reply = std::variant<std::vector<CorpusCase>, std::string>;
  auto run = [&](size_t index) {
    std::vector<CorpusCase> cases;
    if (chunks[index].expectsError)
      return wire::encode(Reply(cases));
    llvm::Expected<OwnedCase> module = parseChunk(chunks[index], bench.context);
    if (!module)
      return wire::encode(Reply(toString(module.takeError())));
    for (func::FuncOp function : entriesIn(**module))
      cases.push_back(surveyCase(extractCase(function), bench, rulesOnly));
    return wire::encode(Reply(cases));
  };
  CorpusSurvey survey;
  auto done = [&](size_t index, TaskResult result) {
    const Chunk &chunk = chunks[index];
    auto leaveOut = [&](StringRef cause) {
      printWarning() << chunk.location() << " is left out: " << cause << "\n";
      survey.filesToLeave.insert(chunk.path);
    };
    if (const auto *death = std::get_if<Death>(&result))
      return leaveOut(death->describe());
    auto reply = wire::decode<Reply>(std::get<std::string>(result));
    auto *cases = std::get_if<std::vector<CorpusCase>>(&reply);
    if (!cases) {
      survey.filesToLeave.insert(chunk.path);
      return session.addError(std::get<std::string>(reply));
    }
    if (std::ranges::any_of(*cases, &CorpusCase::fails))
      leaveOut("a case fails, which foldcheck replay will show");
    llvm::move(*cases, std::back_inserter(survey.cases));
  };
  runInWorkers({chunks.size(), run, done, isStopRequested},
               session.options().runner.process);
  return survey;
}

/// The shortest case for each feature, less those that the others make
/// needless. Each is given with a feature that only it has.
static std::map<std::string, const CorpusCase *>
chooseCover(MutableArrayRef<CorpusCase> cases) {
  std::ranges::sort(cases, {}, [](const CorpusCase &entry) {
    return std::pair(entry.text.size(), StringRef(entry.text));
  });
  llvm::StringMap<unsigned> holders;
  std::vector<const CorpusCase *> chosen;
  for (CorpusCase &entry : cases) {
    llvm::sort(entry.features);
    entry.features.erase(llvm::unique(entry.features), entry.features.end());
    if (llvm::all_of(entry.features,
                     [&](StringRef name) { return holders.contains(name); }))
      continue;
    chosen.push_back(&entry);
    for (StringRef name : entry.features)
      ++holders[name];
  }
  std::map<std::string, const CorpusCase *> cover;
  for (const CorpusCase *entry : llvm::reverse(chosen)) {
    auto own = llvm::find_if(
        entry->features, [&](StringRef name) { return holders[name] == 1; });
    if (own != entry->features.end())
      cover[*own] = entry;
    else
      for (StringRef name : entry->features)
        --holders[name];
  }
  return cover;
}

/// Explores as a hunt does, and adds the cases that are worth keeping.
static void surveyGenerated(CorpusSurvey &survey, const Bench &bench,
                            const CorpusOptions &corpus,
                            const ProcessLimits &limits) {
  constexpr uint64_t batchSize = 10'000;
  generators::Generator generator = cantFail(generators::Generator::create({}));
  size_t batches = llvm::divideCeil(corpus.generated, batchSize);
  auto run = [&](size_t batch) -> std::string {
    generators::Explorer explorer(generator, bench.options.seed, batch,
                                  batches);
    std::vector<CorpusCase> cases, kept;
    while (cases.size() < llvm::divideCeil(corpus.generated, batches) &&
           !isStopRequested()) {
      generators::Plan plan = explorer.next();
      cases.push_back(surveyCase(buildCase(generator, plan, bench.context),
                                 bench, corpus.rulesOnly));
      ArrayRef<std::string> features = cases.back().features;
      explorer.report(plan,
                      features.empty() ? generators::Feedback::LeftAlone
                                       : generators::Feedback::Rewritten,
                      llvm::xxh3_64bits(llvm::join(features, " ")));
    }
    for (const auto &entry : chooseCover(cases))
      kept.push_back(*entry.second);
    return wire::encode(kept);
  };
  auto done = [&](size_t, TaskResult result) {
    if (const auto *death = std::get_if<Death>(&result))
      printWarning() << "some generated cases are left out: "
                     << death->describe() << "\n";
    else
      llvm::append_range(survey.cases, wire::decode<std::vector<CorpusCase>>(
                                           std::get<std::string>(result)));
  };
  runInWorkers({batches, run, done, isStopRequested}, limits);
}

constexpr StringLiteral coversKey = "covers";

/// Whether this command or libFuzzer wrote the file. No other is ever removed.
static bool isCorpusFile(const Chunk &chunk, StringRef folder) {
  constexpr size_t digestLength = 40;
  StringRef name = llvm::sys::path::filename(chunk.path);
  if (chunk.firstLine != 1 ||
      !llvm::sys::fs::equivalent(chunk.path, folder + "/" + name))
    return false;
  std::optional<CaseHeader> header =
      llvm::expectedToOptional(CaseHeader::parse(chunk.text));
  return (name.size() == digestLength &&
          llvm::all_of(name, llvm::isHexDigit)) ||
         (header && !header->get(coversKey).empty());
}

/// Returns the names of the files.
static llvm::Expected<std::set<std::string>>
writeCover(const std::map<std::string, const CorpusCase *> &cover,
           const SessionOptions &options, bool rulesOnly) {
  std::set<std::string> names;
  for (const auto &[feature, entry] : cover) {
    CaseHeader header = options.runner.subject.header();
    if (rulesOnly)
      header.add(coversKey, llvm::join(entry->features, " "));
    std::string text = header.str() + entry->text;
    // The name that libFuzzer would give it, unless a rule can name it.
    std::string name =
        llvm::toHex(llvm::SHA1::hash(llvm::arrayRefFromStringRef(text)),
                    /*LowerCase=*/true);
    if (rulesOnly && llvm::all_of(feature, [](char character) {
          return llvm::isAlnum(character) ||
                 StringRef("._-").contains(character);
        }))
      name = feature + ".mlir";
    if (llvm::Error error = writeFile(options.outFolder + "/" + name, text))
      return error;
    names.insert(name);
  }
  return names;
}

static bool coversRules(ArrayRef<CorpusCase> cases,
                        ArrayRef<std::string> rules) {
  std::set<std::string> missing(rules.begin(), rules.end());
  for (const CorpusCase &entry : cases)
    for (const std::string &feature : entry.features)
      missing.erase(feature);
  for (const std::string &rule : missing)
    printError() << "the rule " << rule << " fires on no passing case\n";
  return missing.empty();
}

CommandResult runCorpus(const SessionOptions &options,
                        const CorpusOptions &corpus,
                        ArrayRef<std::string> paths) {
  const RunnerOptions &runner = options.runner;
  std::unique_ptr<MLIRContext> context = makeContext();
  std::unique_ptr<Subject> subject;
  if (llvm::Error error = makeSubject(runner.subject, *context, runner.process)
                              .moveInto(subject))
    return error;
  Bench bench{*context, *subject, nullptr, runner.judge};
  bench.options.exact |= runner.subject.isFoldExact();

  const std::string &folder = options.outFolder;
  std::vector<std::string> sources = paths;
  if (llvm::sys::fs::is_directory(folder) &&
      !llvm::is_contained(sources, folder))
    sources.push_back(folder);
  // The session only gathers errors: a corpus holds no record.
  Session session("corpus", {.runner = runner});
  std::vector<Chunk> chunks = readAllChunks(session, sources, corpus.input);
  CorpusSurvey survey = surveyChunks(session, chunks, bench, corpus.rulesOnly);
  surveyGenerated(survey, bench, corpus, runner.process);
  if (isStopRequested()) {
    printError() << "stopped: no file was changed\n";
    return ExitNothingChecked;
  }

  std::map<std::string, const CorpusCase *> cover = chooseCover(survey.cases);
  if (!folder.empty() && !cover.empty()) {
    std::set<std::string> written;
    if (llvm::Error error =
            writeCover(cover, options, corpus.rulesOnly).moveInto(written))
      return error;
    for (const Chunk &chunk : chunks)
      if (!written.contains(llvm::sys::path::filename(chunk.path).str()) &&
          !survey.filesToLeave.contains(chunk.path) &&
          isCorpusFile(chunk, folder))
        if (std::error_code error = llvm::sys::fs::remove(chunk.path))
          session.addError(llvm::createFileError(chunk.path, error));
  }
  llvm::outs() << llvm::formatv("{0} of {1} cases are needed\n", cover.size(),
                                survey.cases.size());
  if (!coversRules(survey.cases, corpus.requiredRules))
    return ExitFinding;
  if (!session.record.errors.empty())
    return ExitBadInput;
  return cover.empty() ? ExitNothingChecked : ExitClean;
}

} // namespace foldcheck::harness
