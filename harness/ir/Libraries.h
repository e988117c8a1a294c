// Users' shared libraries. Only a command line may name one, never a file.

#ifndef FOLDCHECK_HARNESS_LIBRARIES_H
#define FOLDCHECK_HARNESS_LIBRARIES_H

#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/Error.h"

namespace foldcheck::harness {

/// Defines the ops of a library made with FOLDCHECK_SEMANTICS_PLUGIN. The
/// program must export the oracle's and the generators' symbols.
llvm::Error loadSemantics(llvm::StringRef path);

/// Adds the dialects of one of MLIR's dialect plugins.
llvm::Error loadDialectPlugin(llvm::StringRef path);

/// Loads what addDialects was given.
void loadAddedDialects(mlir::MLIRContext &context);

/// Makes contexts load the op's dialect, if it is one that MLIR ships.
void loadDialectOf(llvm::StringRef opName);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_LIBRARIES_H
