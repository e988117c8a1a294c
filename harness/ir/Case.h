// A case is a module whose entry is its first public function. The rest of the
// module is what the entry refers to.

#ifndef FOLDCHECK_HARNESS_CASE_H
#define FOLDCHECK_HARNESS_CASE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"

namespace foldcheck::harness {

using OwnedCase = mlir::OwningOpRef<mlir::ModuleOp>;

/// A single-threaded context that can read every dialect of the linked MLIR.
std::unique_ptr<mlir::MLIRContext> makeContext();

/// Null if the module has no public function with a body.
mlir::func::FuncOp entryOf(mlir::ModuleOp module);

/// Copies `function` and the symbols that it needs into a case of their own.
OwnedCase extractCase(mlir::func::FuncOp function);
/// The same, for one of many functions of a module that does not change.
OwnedCase extractCase(mlir::func::FuncOp function,
                      mlir::SymbolTableCollection &tables);

/// The ops in `scope`, itself included, that compute something, in the order in
/// which they finish.
llvm::SmallVector<mlir::Operation *> computingOps(mlir::Operation *scope);

/// Whether the specifications, and not only the verifier, allow every op.
bool isInSpecification(mlir::ModuleOp module);

std::string printCase(mlir::ModuleOp module, bool withLocations = false);

/// Without aliases, whose names would clash with those of another case.
std::string printCaseForSharedFile(mlir::ModuleOp module);
/// Parses and verifies.
llvm::Expected<OwnedCase> parseCase(llvm::StringRef text,
                                    mlir::MLIRContext &context);

/// Why the module is not valid IR, if it is not. This goes beyond the verifier,
/// which trusts that constants fit their types.
std::optional<std::string> findInvalidity(mlir::ModuleOp module);

/// "file:line:column", or nothing for an op that came from no file.
std::string sourceLocationOf(mlir::Operation *op);

/// Swallows diagnostics while it lives, and keeps the first error.
class ErrorCatcher {
public:
  explicit ErrorCatcher(mlir::MLIRContext *context);
  const std::string &message() const { return firstError; }

private:
  std::string firstError;
  mlir::ScopedDiagnosticHandler handler;
};

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_CASE_H
