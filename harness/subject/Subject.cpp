#include "../support/Stage.h"
#include "Kinds.h"
#include "Pipeline.h"

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;

namespace foldcheck::harness {

SubjectResult SubjectResult::accept(OwnedCase output) {
  StageScope stage(Stage::Output);
  if (std::optional<std::string> invalidity = findInvalidity(*output))
    return fail(Verdict::InvalidIr, *invalidity);
  return {std::move(output)};
}

std::unique_ptr<Subject> Subject::contained(const ProcessLimits &limits) {
  return makeGuardedSubject(*this, limits);
}

std::vector<std::string> patternsAmong(const SubjectSteps &steps) {
  std::vector<std::string> names;
  for (const SubjectStep &step : steps)
    if (StringRef name = step.name; step.kind == SubjectStep::Kind::Pattern) {
      name.consume_front("(anonymous namespace)::");
      names.push_back(name.str());
    }
  return names;
}

std::vector<std::string> Subject::patternsApplied(ModuleOp source) {
  return patternsAmong(firedIn(source));
}

llvm::Error errorOfProbe(const Twine &who, const SubjectResult &result) {
  return llvm::createStringError(
      std::make_error_code(result.failure == Verdict::Timeout
                               ? std::errc::timed_out
                               : std::errc::invalid_argument),
      who + " on a trivial function: " + result.reason);
}

static llvm::Error loadPassPlugins(ArrayRef<std::string> paths) {
  for (const std::string &path : paths) {
    // The loader would search the system's folders for a bare name.
    SmallString<128> absolute(path);
    if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
      return llvm::createFileError(path, error);
    llvm::Expected<PassPlugin> plugin = PassPlugin::load(absolute.c_str());
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  return llvm::Error::success();
}

/// Only a run tells that a pass needs a function: one on an interface parses
/// anywhere, and a tool's passes are not ours to look at.
static ExpectedSubject makeNested(SubjectSpec spec, MLIRContext &context,
                                  const ProcessLimits &limits) {
  auto make = [&](std::string pipeline) {
    spec.pipeline = std::move(pipeline);
    return spec.tool.empty()
               ? makePipelineSubject(spec.pipeline, context, limits)
               : makeToolSubject(spec, context, limits);
  };
  std::string whole = spec.pipeline;
  ExpectedSubject plain = make(whole);
  if (plain)
    return plain;
  std::string problem;
  bool hangs = false;
  llvm::handleAllErrors(plain.takeError(), [&](llvm::StringError &error) {
    problem = error.getMessage();
    hangs = error.convertToErrorCode() == std::errc::timed_out;
  });
  if (hangs)
    return llvm::createStringError(problem);
  if (auto nested = llvm::expectedToOptional(make("func.func(" + whole + ")")))
    return std::move(*nested);

  std::vector<std::string> parts = partsOf(whole);
  if (parts.size() < 2)
    return llvm::createStringError(problem);
  for (std::string &part : parts) {
    spec.pipeline = part;
    ExpectedSubject alone = makeNested(spec, context, limits);
    if (!alone)
      return alone;
    part = (*alone)->stockPipeline();
  }
  return make(llvm::join(parts, ","));
}

ExpectedSubject makeSubject(const SubjectSpec &spec, MLIRContext &context,
                            const ProcessLimits &limits) {
  if (spec.tool.empty())
    if (llvm::Error error = loadPassPlugins(spec.plugins))
      return error;
  return makeNested(spec, context, limits);
}

/// Returns whether there were any.
static bool dropPlugins(SubjectSpec &spec) {
  bool hadAny = !spec.plugins.empty() || !spec.dialectPlugins.empty();
  spec.plugins = spec.dialectPlugins = {};
  std::vector<std::string> given = std::exchange(spec.toolArguments, {});
  for (size_t index = 0; index < given.size(); ++index) {
    StringRef flag = StringRef(given[index]).ltrim('-').split('=').first;
    if (flag != "load-pass-plugin" && flag != "load-dialect-plugin") {
      spec.toolArguments.push_back(given[index]);
      continue;
    }
    hadAny = true;
    index += !StringRef(given[index]).contains('=');
  }
  return hadAny;
}

ExpectedSubject makeBaseline(SubjectSpec spec, StringRef tool,
                             MLIRContext &context,
                             const ProcessLimits &limits) {
  spec.tool = tool;
  if (dropPlugins(spec)) {
    std::vector<std::string> passes = passesOf(spec.pipeline);
    std::erase_if(passes, [&](const std::string &pass) {
      spec.pipeline = pass;
      return errorToBool(makeNested(spec, context, limits).takeError());
    });
    spec.pipeline = llvm::join(passes, ",");
  }
  return makeNested(spec, context, limits);
}

} // namespace foldcheck::harness
