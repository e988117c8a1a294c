#include "Options.h"

namespace foldcheck::tool {

using namespace harness;

static cl::SubCommandGroup withSubject{&checkCommand, &huntCommand,
                                       &replayCommand, &reduceCommand,
                                       &exportCommand};
static cl::SubCommandGroup judging{&checkCommand, &compareCommand, &huntCommand,
                                   &replayCommand, &reduceCommand};

static cl::opt<std::string> pipeline(
    "pipeline", cl::sub(withSubject), cl::cat(subjectOptions),
    cl::init("fold-exact"), cl::value_desc("passes"),
    cl::desc("What goes inside builtin.module(...) (default: fold-exact)"));
static cl::list<std::string> plugins("load-pass-plugin", cl::sub(withSubject),
                                     cl::cat(subjectOptions),
                                     cl::value_desc("library"),
                                     cl::desc("Load the passes of a plugin"));
static cl::opt<std::string>
    tool("tool", cl::sub(withSubject), cl::cat(subjectOptions),
         cl::value_desc("program"),
         cl::desc("Run the pipeline in this mlir-opt-like program"));
static cl::list<std::string>
    toolArguments("tool-arg", cl::sub(withSubject), cl::cat(subjectOptions),
                  cl::value_desc("argument"),
                  cl::desc("Pass one more argument to the tool"));
static cl::opt<std::string>
    baselineTool("baseline-tool", cl::sub(withSubject), cl::cat(subjectOptions),
                 cl::value_desc("program"),
                 cl::desc("Count as known what fails in this program too"));

static cl::opt<bool>
    exact("exact", cl::sub(judging), cl::cat(verdictOptions),
          cl::desc("Report permitted and inconclusive differences too"));
static cl::opt<unsigned>
    mathUlps("math-ulps", cl::sub(judging), cl::cat(verdictOptions),
             cl::init(oracle::AllowanceOptions().mathUlps), cl::value_desc("n"),
             cl::desc("The error permitted in the math dialect's inexact "
                      "functions (default: 8)"));
static cl::opt<std::string>
    outFolder("out", cl::sub(judging), cl::cat(verdictOptions),
              cl::value_desc("folder"),
              cl::desc("Save findings and the run's record here (hunt's "
                       "default: foldcheck-out)"));
static cl::opt<std::string>
    knownFile("known", cl::sub(judging), cl::cat(verdictOptions),
              cl::value_desc("file"),
              cl::desc("Findings that do not fail the run"));
static cl::opt<bool> json("json", cl::sub(judging), cl::sub(opsCommand),
                          cl::cat(verdictOptions),
                          cl::desc("Print one JSON object"));
static cl::opt<bool> markdown("markdown", cl::sub(judging), cl::sub(opsCommand),
                              cl::cat(verdictOptions),
                              cl::desc("Print Markdown"));
static cl::opt<uint64_t>
    seed("seed", cl::sub(judging), cl::sub(runCommand), cl::cat(commandOptions),
         cl::init(1), cl::value_desc("n"),
         cl::desc("The seed of cases and argument values (default: 1)"));

namespace {
/// A limit of every command that interprets.
template <typename T>
struct Limit : cl::opt<T> {
  Limit(llvm::StringRef name, T initial, llvm::StringRef description)
      : cl::opt<T>(name, cl::sub(judging), cl::sub(runCommand),
                   cl::cat(limitOptions), cl::init(initial),
                   cl::value_desc("n")),
        help(llvm::formatv("{0} (default: {1})", description,
                           static_cast<uint64_t>(initial))) {
    this->setDescription(help);
  }

  std::string help;
};
} // namespace

static Limit<double> timeout("timeout", ProcessLimits().subjectSeconds,
                             "Seconds before the subject counts as hung");
static Limit<double>
    maxSeconds("max-seconds", ProcessLimits().ownSeconds,
               "Seconds to parse a file or interpret a function");
static Limit<uint64_t>
    maxMemory("max-memory", ProcessLimits().megabytes,
              "Megabytes for a worker or a tool; 0 for no limit");
static Limit<uint64_t> maxFileSize("max-file-size",
                                   InputOptions().fileMegabytes,
                                   "Megabytes in an input file");
static Limit<int64_t> maxElements("max-elements", oracle::Limits().elements,
                                  "Elements in a tensor that is no splat");
static Limit<int64_t> maxWork("max-work", oracle::Limits().work,
                              "Element steps in one run of a function");
static Limit<int64_t> maxLoopSteps("max-loop-steps", oracle::Limits().loopSteps,
                                   "Iterations, branches and calls in one run");
static Limit<int64_t> maxDepth("max-depth", oracle::Limits().depth,
                               "Nested regions and calls");

JudgeOptions judgeOptions() {
  return {.exact = exact,
          .allowance = {mathUlps},
          .limits = {maxElements, maxWork, maxLoopSteps, maxDepth},
          .seed = seed};
}

ProcessLimits processLimits() { return {timeout, maxSeconds, maxMemory}; }

InputOptions inputOptions() { return {maxFileSize}; }

bool isSubjectGiven() {
  return pipeline.getNumOccurrences() || !tool.empty() || !plugins.empty();
}

ListFormat listFormat() {
  return json       ? ListFormat::Json
         : markdown ? ListFormat::Markdown
                    : ListFormat::Text;
}

static llvm::Error checkCombination() {
  auto refuse = [](llvm::StringRef why) {
    return llvm::createStringError(why);
  };
  if (isSubjectGiven() && !pipeline.getNumOccurrences())
    return refuse(
        "--tool and --load-pass-plugin need --pipeline, to name the passes");
  if (llvm::StringRef(pipeline).trim().empty())
    return refuse("--pipeline names no pass");
  if (!toolArguments.empty() && tool.empty() && baselineTool.empty())
    return refuse("--tool-arg needs --tool");
  if (json && markdown)
    return refuse("--json and --markdown both want standard output");
  if (!(timeout > 0 && maxSeconds > 0))
    return refuse("--timeout and --max-seconds must be above 0");
  return llvm::Error::success();
}

llvm::Expected<SessionOptions> sessionOptions() {
  if (llvm::Error error = checkCombination())
    return error;
  // The text of mlir-opt's --pass-pipeline is an easy thing to paste.
  llvm::StringRef passes = llvm::StringRef(pipeline).trim();
  if (passes.ends_with(")") && passes.consume_front("builtin.module("))
    passes = passes.drop_back();
  SessionOptions options{
      .runner = {{passes.str(), plugins, tool, toolArguments},
                 baselineTool,
                 judgeOptions(),
                 processLimits()},
      .outFolder = outFolder,
      .json = json,
      .markdown = markdown};
  if (huntCommand && !outFolder.getNumOccurrences())
    options.outFolder = "foldcheck-out";
  if (!knownFile.empty())
    if (llvm::Error error =
            KnownFindings::read(knownFile).moveInto(options.known))
      return error;
  return options;
}

} // namespace foldcheck::tool
