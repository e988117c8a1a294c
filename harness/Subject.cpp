#include "Subject.h"

#include "Worker.h"

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace foldcheck::harness {

/// Whether the pipeline holds only the passes that `names` matches, perhaps
/// nested in functions, with options too plain to hide another pass.
static bool isMadeOf(StringRef pipeline, StringRef names) {
  std::string pass = (" *(" + names + ")(\\{[-A-Za-z0-9=,._ ]*\\})? *").str();
  std::string passes = pass + "(," + pass + ")*";
  std::string item = "(" + pass + "| *func\\.func\\(" + passes + "\\) *)";
  return llvm::Regex("^" + item + "(," + item + ")*$").match(pipeline);
}

bool SubjectSpec::isFoldExact() const {
  return isMadeOf(pipeline, "fold-exact");
}

bool SubjectSpec::isHarmless() const {
  return tool.empty() && plugins.empty() && dialectPlugins.empty() &&
         semantics.empty() &&
         isMadeOf(pipeline,
                  "fold-exact|canonicalize|cse|sccp|int-range-optimizations|"
                  "math-sincos-fusion|tosa-layerwise-constant-fold|"
                  "tosa-reduce-transposes");
}

StringRef SubjectSpec::name() const {
  StringRef inner = StringRef(pipeline).trim();
  return inner.consume_front("func.func(") && inner.consume_back(")") &&
                 !inner.contains('(')
             ? inner
             : StringRef(pipeline).trim();
}

std::string shellQuote(StringRef word) {
  auto isPlain = [](char character) {
    return llvm::isAlnum(character) ||
           StringRef("+,-./:=@_").contains(character);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return word.str();
  return "'" + llvm::join(llvm::split(word, '\''), "'\\''") + "'";
}

static std::string pluginFlags(const SubjectSpec &spec) {
  std::string flags;
  for (const std::string &plugin : spec.plugins)
    flags += " --load-pass-plugin=" + shellQuote(plugin);
  for (const std::string &plugin : spec.dialectPlugins)
    flags += " --load-dialect-plugin=" + shellQuote(plugin);
  return flags;
}

std::string SubjectSpec::flags() const {
  std::string flags = "--pipeline=" + shellQuote(pipeline) + pluginFlags(*this);
  for (const std::string &library : semantics)
    flags += " --load-semantics=" + shellQuote(library);
  if (!tool.empty())
    flags += " --tool=" + shellQuote(tool);
  for (const std::string &argument : toolArguments)
    flags += " --tool-arg=" + shellQuote(argument);
  return flags;
}

std::string SubjectSpec::command() const {
  bool needsSuite =
      plugins.empty() && StringRef(pipeline).contains("fold-exact");
  std::string command = !tool.empty() ? shellQuote(tool)
                        : needsSuite  ? "foldcheck-opt"
                                      : "mlir-opt";
  for (const std::string &argument : toolArguments)
    command += " " + shellQuote(argument);
  command += pluginFlags(*this);
  if (pipeline.empty())
    return command;
  // A plugin's pass is no command-line flag.
  if (isHarmless() && name().find_first_of("{,") == StringRef::npos)
    return command + " --" + name().str();
  return command +
         " --pass-pipeline=" + shellQuote("builtin.module(" + pipeline + ")");
}

SubjectResult SubjectResult::accept(OwnedCase output) {
  StageScope stage(Stage::Output);
  if (std::optional<std::string> invalidity = findInvalidity(*output))
    return fail(Verdict::InvalidIr, *invalidity);
  return {std::move(output)};
}

llvm::Expected<std::unique_ptr<Subject>>
makeSubject(const SubjectSpec &spec, MLIRContext &context,
            const ProcessLimits &limits) {
  if (!spec.tool.empty())
    return makeToolSubject(spec, context, limits);
  for (const std::string &path : spec.plugins) {
    // The loader would search the system's folders for a bare name.
    SmallString<128> absolute(path);
    if (std::error_code error = llvm::sys::fs::make_absolute(absolute))
      return llvm::createFileError(path, error);
    llvm::Expected<PassPlugin> plugin = PassPlugin::load(absolute.c_str());
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  return makePipelineSubject(spec.pipeline, context);
}

} // namespace foldcheck::harness
