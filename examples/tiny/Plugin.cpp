// Lets foldcheck, or a stock mlir-opt, load the dialect and its passes.

#include "Tiny.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Tiny", "1",
          [](mlir::DialectRegistry *registry) {
            tiny::registerDialect(*registry);
          }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Tiny", "1", [] {
            tiny::registerFoldPass();
            tiny::registerLowerPass();
          }};
}
