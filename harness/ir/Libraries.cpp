#include "Libraries.h"

#include "../Extension.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "llvm/ADT/DenseSet.h"

#include <dlfcn.h>

static mlir::DialectRegistry &addedDialects() {
  static mlir::DialectRegistry dialects;
  return dialects;
}

void foldcheck::addDialects(const mlir::DialectRegistry &dialects) {
  dialects.appendTo(addedDialects());
}

namespace foldcheck::harness {

void loadAddedDialects(mlir::MLIRContext &context) {
  context.appendDialectRegistry(addedDialects());
  // An op that is built by name does not load its dialect.
  for (llvm::StringRef name : addedDialects().getDialectNames())
    context.getOrLoadDialect(name);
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
  if (loaded.insert(plugin).second)
    if (llvm::Error error = defineOps(plugin->ops()))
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
