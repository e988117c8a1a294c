// Lets a stock mlir-opt load fold-exact.

#include <foldcheck/folders/FoldExact.h>

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Config/llvm-config.h"

extern "C" LLVM_ATTRIBUTE_WEAK mlir::PassPluginLibraryInfo
mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "FoldExact", LLVM_VERSION_STRING,
          foldcheck::folders::registerFoldExactPass};
}
