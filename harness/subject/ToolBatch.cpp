#include "ToolBatch.h"

#include "../support/Stage.h"

#include <foldcheck/generators/Inputs.h>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace foldcheck::harness {

ToolInput ToolInput::of(ModuleOp source, unsigned number) {
  OwnedCase copy = source.clone();
  copy->setSymName(("case" + Twine(number)).str());
  for (auto function : copy->getOps<func::FuncOp>())
    for (unsigned index = 0; index < function.getNumArguments(); ++index)
      function.removeArgAttr(index, generators::pinAttributeName);
  return {number, printCaseForSharedFile(*copy)};
}

static std::vector<std::string> argumentsOf(const ToolCommand &wanted,
                                            bool split) {
  const SubjectSpec &spec = wanted.spec;
  std::vector<std::string> command = {spec.tool};
  llvm::append_range(command, spec.toolArguments);
  for (const std::string &plugin : spec.plugins)
    command.push_back("--load-pass-plugin=" + plugin);
  for (const std::string &plugin : spec.dialectPlugins)
    command.push_back("--load-dialect-plugin=" + plugin);
  // The generic form changes least between releases.
  command.insert(command.end(),
                 {"--allow-unregistered-dialect", "--mlir-disable-threading",
                  "--verify-each=false", "--mlir-print-op-generic"});
  if (!spec.pipeline.empty())
    command.push_back("--pass-pipeline=builtin.module(builtin.module(" +
                      spec.pipeline + "))");
  if (wanted.steps != everyStep)
    command.push_back("--mlir-debug-counter=apply-pattern-skip=0,"
                      "apply-pattern-count=" +
                      std::to_string(wanted.steps));
  if (wanted.logs)
    command.push_back("--log-actions-to=/dev/stderr");
  if (split)
    command.push_back("--split-input-file");
  return command;
}

/// Those lines of `aliases` that `module` needs. An alias may use earlier ones.
static std::string aliasesUsedBy(StringRef module, StringRef aliases) {
  std::string used;
  while (!aliases.empty() && module.find_first_of("#!") != StringRef::npos) {
    StringRef line = aliases.substr(aliases.drop_back().rfind('\n') + 1);
    StringRef name = line.split(' ').first;
    if (module.contains(name) || StringRef(used).contains(name))
      used.insert(0, line);
    aliases = aliases.drop_back(line.size());
  }
  return used;
}

/// Cuts one printed file into its cases. Cutting text, where parsing would do,
/// keeps one case's unparsable output from spoiling the rest.
static void cutOutput(StringRef file,
                      DenseMap<unsigned, std::string> &outputs) {
  constexpr StringLiteral opening = "\n  \"builtin.module\"()";
  constexpr StringLiteral naming = "sym_name = \"case";
  constexpr StringLiteral closing = "\n  })";
  StringRef aliases = file.take_front(file.find("\"builtin.module\""));
  StringRef resources = file.substr(file.find("\n{-#"));
  for (size_t start = file.find(opening); start != StringRef::npos;
       start = file.find(opening, start + 1)) {
    unsigned number = 0;
    size_t end =
        file.find('\n', std::min(file.find(closing, start), file.size()) + 1);
    StringRef module = file.slice(start, end);
    // Before LLVM 17 a module's name came after its body.
    StringRef name = module.ltrim().split('\n').first.split(naming).second;
    if (name.empty())
      name = module.rsplit('\n').second.split(naming).second;
    if (name.consumeInteger(10, number) || end == StringRef::npos)
      continue;
    outputs[number] = (aliasesUsedBy(module, aliases) + module +
                       (module.contains("dense_resource") ? resources : ""))
                          .str();
  }
}

/// `firstLines` maps the line at which each case starts to its number.
static void locateErrors(const std::map<unsigned, unsigned> &firstLines,
                         ToolBatch &batch) {
  // Older releases count a split's lines from its marker.
  static const llvm::Regex located(
      "^(within split at )?<stdin>:([0-9]+)( offset )?:[0-9:]+ error: (.*)");
  SmallVector<StringRef> parts;
  for (StringRef line : llvm::split(batch.child.log, '\n')) {
    unsigned number = 0;
    if (!line.contains("<stdin>") || !located.match(line, &parts) ||
        !llvm::to_integer(parts[2], number))
      continue;
    auto after = firstLines.upper_bound(number + !parts[1].empty());
    if (after != firstLines.begin())
      batch.errors.try_emplace(std::prev(after)->second, parts[4].str());
  }
}

static bool isSound(const ChildResult &child) {
  return child.succeeded() && !child.hasSanitizerReport();
}

static bool isRefusal(const ChildResult &child) {
  return child.end == ChildResult::End::Exited && child.code == 1 &&
         !child.hasSanitizerReport() &&
         !StringRef(child.log).contains("LLVM ERROR");
}

bool ToolBatch::wasDeclined() const { return isRefusal(child); }

ToolBatch runToolBatch(const ToolCommand &command,
                       ArrayRef<const ToolInput *> inputs,
                       const ProcessLimits &limits, size_t partSize) {
  bool split = inputs.size() > partSize;
  // Two ops make the parser wrap them in a module. No pass runs on this one.
  constexpr StringLiteral filler = "func.func private @end()\n";
  constexpr StringLiteral marker = "// -----\n";
  std::string text;
  std::map<unsigned, unsigned> firstLines;
  unsigned line = 1;
  for (auto [index, input] : llvm::enumerate(inputs)) {
    size_t start = text.size();
    firstLines[line] = input->number;
    text += input->text;
    if ((index + 1) % partSize == 0 && input != inputs.back())
      text.append(filler).append(marker);
    line += StringRef(text).drop_front(start).count('\n');
  }
  text += filler;

  constexpr double secondsPerCase = 0.01;
  constexpr uint64_t leastOutputBytes = 32 << 20, growth = 32;
  ToolBatch batch;
  for (bool isRetry = false;; isRetry = true) {
    StageScope stage(Stage::Waiting);
    Stopwatch watch;
    auto isOverdue = [&] {
      return watch.seconds() >
             limits.subjectSeconds + secondsPerCase * inputs.size();
    };
    ChildOptions options{.megabytes = limits.megabytes,
                         .outputBytes = leastOutputBytes + growth * text.size(),
                         .isOverdue = isOverdue};
    if (command.logs) {
      options.logBytes = options.outputBytes;
      // LLVM buffers what is not a terminal, and a crash would lose that.
      options.logsToTerminal = inputs.size() == 1;
    }
    batch.child = runProgram(argumentsOf(command, split), text, options,
                             command.symbolises);
    if (!batch.child.wasKilledFromOutside())
      break;
    noteKilledChild("the tool", isRetry);
  }
  if (command.logs)
    batch.attempts = readActionLog(batch.child.log);
  if (batch.wasDeclined())
    locateErrors(firstLines, batch);
  // Only a split run has good reason to print some cases and fail.
  SmallVector<StringRef> parts(llvm::split(batch.child.output, marker));
  if (batch.wasDeclined() ? split : isSound(batch.child))
    for (StringRef part : parts)
      cutOutput(part, batch.outputs);
  else if (!batch.child.hasSanitizerReport() && !parts.empty())
    for (StringRef part : llvm::drop_end(parts))
      cutOutput(part, batch.printedEarlier);
  return batch;
}

/// Hashes the top of LLVM's stack dump. Only an address's offset in its page is
/// the same from run to run.
static uint64_t crashSiteIn(StringRef log) {
  constexpr size_t frames = 14, fewestDigits = 14, pageDigits = 3;
  std::string offsets;
  for (StringRef line : llvm::split(log.split("Stack dump").second, '\n')) {
    // Markup, or the plain form of releases before 18.
    StringRef address = line.split(line.starts_with("{{{bt") ? ":0x" : " 0x")
                            .second.take_while(llvm::isHexDigit);
    if (address.size() >= fewestDigits && offsets.size() < frames * pageDigits)
      offsets += address.take_back(pageDigits);
  }
  return offsets.empty() ? 0 : llvm::xxh3_64bits(offsets);
}

SubjectResult resultOfFailedRun(const ChildResult &child) {
  StringRef log = child.log;
  std::string line = tellingLineOf(log);
  std::string reason =
      "the tool " + child.describeEnd() + (line.empty() ? "" : ": " + line);
  if (isSound(child))
    return SubjectResult::fail(Verdict::InvalidIr,
                               "the tool printed no MLIR module: '" +
                                   tellingLineOf(child.output) + "'");
  if (child.end == ChildResult::End::Overdue)
    return SubjectResult::fail(Verdict::Timeout, reason);
  if (isRefusal(child) || child.end == ChildResult::End::Interrupted)
    return SubjectResult::fail(Verdict::Unsupported, reason);
  return {nullptr, Verdict::Crash, reason, crashSiteIn(log)};
}

SubjectResult resultOfUnrepeatable(const ChildResult &child, size_t cases) {
  return {nullptr, Verdict::Crash,
          llvm::formatv("on {0} cases in one file, {1}", cases,
                        resultOfFailedRun(child).reason),
          unrepeatableSite};
}

} // namespace foldcheck::harness
