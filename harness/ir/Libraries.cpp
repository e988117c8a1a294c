#include "Libraries.h"

#include "../Extension.h"
#include "../support/Stage.h"

#include <foldcheck/oracle/Composite.h>
#include <foldcheck/oracle/Interpreter.h>

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

#include <dlfcn.h>

static mlir::DialectRegistry &addedDialects() {
  static mlir::DialectRegistry dialects;
  return dialects;
}

static llvm::StringSet<> &dialectsOfDefinedOps() {
  static llvm::StringSet<> names;
  return names;
}

namespace foldcheck {

void addDialects(const mlir::DialectRegistry &dialects) {
  dialects.appendTo(addedDialects());
}

static llvm::StringRef faultOfDefinition(const OpDefinition &op) {
  if (!llvm::StringRef(op.name).contains('.'))
    return "the name must be 'dialect.op'";
  if (oracle::isInterpreted(op.name))
    return "it already has a meaning";
  if (!op.semantics.meaning)
    return "its semantics have no meaning";
  return "";
}

llvm::Error defineOps(std::vector<OpDefinition> ops) {
  for (OpDefinition &op : ops) {
    if (llvm::StringRef fault = faultOfDefinition(op); !fault.empty())
      return llvm::createStringError("cannot define '" + op.name +
                                     "': " + fault);
    if (op.recipe) {
      op.recipe->name = op.name;
      if (llvm::Error error = generators::registerRecipe(std::move(*op.recipe)))
        return error;
    }
    harness::loadDialectOf(op.name);
    oracle::registerOp(op.name, std::move(op.semantics));
  }
  return llvm::Error::success();
}

} // namespace foldcheck

namespace foldcheck::harness {

using llvm::StringRef;

void loadDialectOf(StringRef opName) {
  dialectsOfDefinedOps().insert(opName.split('.').first);
}

void loadAddedDialects(mlir::MLIRContext &context) {
  context.appendDialectRegistry(addedDialects());
  // An op that is built by name does not load its dialect.
  for (llvm::StringRef name : addedDialects().getDialectNames())
    context.getOrLoadDialect(name);
  for (StringRef name : dialectsOfDefinedOps().keys())
    context.getOrLoadDialect(name);
}

/// Makes a crash in `function` tell whose it is.
template <typename Result, typename... Arguments>
static void nameAsGuest(std::function<Result(Arguments...)> &function,
                        const char *name) {
  if (function)
    function = [inner = std::move(function), name](Arguments... arguments) {
      GuestScope scope(name);
      return inner(arguments...);
    };
}

static void nameAsGuests(OpDefinition &op, StringRef library) {
  static llvm::StringSet<> names;
  auto nameOfPart = [&](StringRef part) {
    return names
        .insert(("the " + part + " of " + op.name + " in " + library).str())
        .first->getKeyData();
  };
  oracle::Semantics &semantics = op.semantics;
  if (semantics.source.empty())
    semantics.source =
        op.name + " in " + llvm::sys::path::filename(library).str();
  bool takesComposites = oracle::takesComposites(semantics.meaning);
  nameAsGuest(semantics.meaning, nameOfPart("meaning"));
  if (takesComposites)
    semantics.meaning = oracle::withComposites(std::move(semantics.meaning));
  if (op.recipe)
    nameAsGuest(op.recipe->build, nameOfPart("recipe"));
  if (oracle::FreedomRuleOf ruleOf =
          semantics.freedom ? semantics.freedom : semantics.latitude)
    semantics.freedom = [ruleOf,
                         name = nameOfPart("freedom")](mlir::Operation *op) {
      GuestScope scope(name);
      oracle::FreedomRule rule = ruleOf(op);
      if (auto allowance = rule.allowance)
        rule.allowance = [allowance, name](const oracle::Question &question) {
          GuestScope scope(name);
          oracle::FreedomCheck check = allowance(question);
          nameAsGuest(check, name);
          return check;
        };
      return rule;
    };
}

/// The loader would search the system's folders for a bare name.
static std::string pathForLoader(llvm::StringRef path) {
  return (path.contains('/') ? "" : "./") + path.str();
}

llvm::Error loadSemantics(llvm::StringRef path) {
  auto failure = [&](const llvm::Twine &cause) {
    return llvm::createStringError("cannot load semantics from '" + path +
                                   "': " + cause);
  };
  // LLVM's loader binds lazily, so a missing symbol would end a run midway.
  void *library = dlopen(pathForLoader(path).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return failure(dlerror());
  const auto *plugin = static_cast<const SemanticsPlugin *>(
      dlsym(library, "foldcheckSemanticsPlugin"));
  if (!plugin)
    return failure("it has no symbol foldcheckSemanticsPlugin, which "
                   "FOLDCHECK_SEMANTICS_PLUGIN defines");
  if (plugin->version != SemanticsPlugin::currentVersion)
    return failure("it was built for version " + llvm::Twine(plugin->version) +
                   " of the interface, and this release has version " +
                   llvm::Twine(SemanticsPlugin::currentVersion) +
                   ": build it again");

  static llvm::DenseSet<const SemanticsPlugin *> loaded;
  if (!loaded.insert(plugin).second)
    return llvm::Error::success();
  std::vector<OpDefinition> ops = plugin->ops();
  for (OpDefinition &op : ops)
    nameAsGuests(op, path);
  if (llvm::Error error = defineOps(std::move(ops)))
    return failure(toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Error loadDialectPlugin(llvm::StringRef path) {
  llvm::Expected<mlir::DialectPlugin> plugin =
      mlir::DialectPlugin::load(pathForLoader(path));
  if (!plugin)
    return plugin.takeError();
  mlir::DialectRegistry dialects;
  plugin->registerDialectRegistryCallbacks(dialects);
  addDialects(dialects);
  return llvm::Error::success();
}

} // namespace foldcheck::harness
