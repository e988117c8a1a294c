#include "SubjectSpec.h"

#include "Passes.h"
#include <foldcheck/oracle/Traits.h>

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"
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

/// Without their options, and without the ops that they are nested under.
static llvm::SmallVector<StringRef> passesIn(StringRef pipeline) {
  llvm::SmallVector<StringRef> passes;
  while (!pipeline.empty()) {
    StringRef name = pipeline.take_until(
        [](char c) { return StringRef("{(),").contains(c); });
    pipeline = pipeline.drop_front(name.size());
    if (!name.trim().empty() && !pipeline.starts_with("("))
      passes.push_back(name.trim());
    pipeline = pipeline.starts_with("{") ? pipeline.split('}').second
                                         : pipeline.substr(1);
  }
  return passes;
}

std::optional<unsigned> indexWidthFixedBy(StringRef pipeline) {
  for (StringRef pass : passesIn(pipeline)) {
    if (pass.ends_with("-to-llvm"))
      return pipeline.contains("index-bitwidth=32") ? 32 : 64;
    if (pass.ends_with("-to-spirv"))
      return pipeline.contains("use-64bit-index") &&
                     !pipeline.contains("use-64bit-index=false")
                 ? 64
                 : 32;
  }
  return std::nullopt;
}

std::vector<std::string> stockPasses() {
  std::vector<std::string> passes = {"fold-exact",
                                     "canonicalize",
                                     "cse",
                                     "sccp",
                                     "int-range-optimizations",
                                     "control-flow-sink",
                                     "loop-invariant-code-motion",
                                     "loop-invariant-subset-hoisting",
                                     "remove-dead-values",
                                     "symbol-dce",
                                     "topological-sort",
                                     "reify-result-shapes",
                                     "resolve-ranked-shaped-type-result-dims",
                                     "resolve-shaped-type-result-dims"};
  for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
    llvm::append_range(passes, dialect.harmlessPasses);
  return passes;
}

bool SubjectSpec::isHarmless() const {
  std::vector<std::string> stock = stockPasses();
  return tool.empty() && plugins.empty() && dialectPlugins.empty() &&
         semantics.empty() && aliases.empty() && lowering.empty() &&
         isMadeOf(pipeline, "[-a-z0-9]+") &&
         llvm::all_of(passesIn(pipeline), [&](StringRef pass) {
           return llvm::any_of(stock, [&](StringRef other) {
             return other.split('{').first == pass;
           });
         });
}

llvm::SmallVector<StringRef> dialectsNamedBy(StringRef pipeline) {
  llvm::SmallVector<StringRef> names;
  for (StringRef pass : passesIn(pipeline)) {
    size_t before = names.size();
    // What follows "to" is what the pass makes.
    for (StringRef word : llvm::split(pass.split("-to-").first, '-'))
      for (const oracle::DialectTraits &dialect : oracle::dialectTraits())
        if (dialect.name == word)
          names.push_back(word);
    if (names.size() == before)
      return {};
  }
  return names;
}

StringRef SubjectSpec::name() const {
  StringRef inner = StringRef(pipeline).trim();
  return inner.consume_front("func.func(") && inner.consume_back(")") &&
                 !inner.contains('(')
             ? inner
             : StringRef(pipeline).trim();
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
  for (const std::string &file : aliases)
    flags += " --aliases=" + shellQuote(file);
  if (!lowering.empty())
    flags += " --lower=" + shellQuote(lowering);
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

CaseHeader SubjectSpec::header() const {
  CaseHeader header = CaseHeader::fresh();
  header.add("pipeline", pipeline);
  for (const std::string &plugin : plugins)
    header.add("plugin", plugin);
  for (const std::string &plugin : dialectPlugins)
    header.add("dialect-plugin", plugin);
  for (const std::string &library : semantics)
    header.add("semantics", library);
  for (const std::string &file : aliases)
    header.add("aliases", file);
  if (!lowering.empty())
    header.add("lower", lowering);
  if (!tool.empty())
    header.add("tool", tool);
  for (const std::string &argument : toolArguments)
    header.add("tool-arg", argument);
  return header;
}

std::optional<SubjectSpec> SubjectSpec::recordedIn(const CaseHeader &header) {
  if (header.getAll("pipeline").empty() && header.get("tool").empty() &&
      header.get("plugin").empty())
    return std::nullopt;
  return SubjectSpec{
      header.get("pipeline").str(),    header.getAll("plugin"),
      header.get("tool").str(),        header.getAll("tool-arg"),
      header.getAll("dialect-plugin"), header.getAll("semantics"),
      header.getAll("aliases"),        header.get("lower").str()};
}

} // namespace foldcheck::harness
