// Ops that mean what a function of other ops does: their stand-in.

#ifndef FOLDCHECK_ORACLE_STANDINS_H
#define FOLDCHECK_ORACLE_STANDINS_H

#include "Semantics.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace foldcheck::oracle {

/// A module whose first public function takes the op's inputs and gives its
/// results.
using StandIn = std::shared_ptr<const mlir::OwningOpRef<mlir::ModuleOp>>;
using StandInFinder = std::function<Outcome<StandIn>(mlir::Operation *)>;

/// The op's operands, and then what its regions take from around it.
llvm::SmallVector<mlir::Value> inputsOf(mlir::Operation *op);

/// A module with one function of the op's inputs, which returns the results of
/// what `build` makes of them.
mlir::OwningOpRef<mlir::ModuleOp> functionInPlaceOf(
    mlir::Operation *op,
    llvm::function_ref<mlir::Operation *(mlir::OpBuilder &, mlir::ValueRange)>
        build);

/// Gives an op an entry whose meaning, if it has none, is its stand-in's.
void registerStandIn(llvm::StringRef name, Semantics semantics,
                     StandInFinder find);

/// The same for every op that has no entry, until it is called with null.
void setStandInForUnknownOps(FreedomRule rule, std::string source,
                             StandInFinder find);

/// Whether the op has an entry, or a stand-in can be found for it.
bool hasMeaning(mlir::Operation *op);

/// A copy in which ops have made way for their stand-ins, so that the freedoms
/// of those apply. Null if there are none.
mlir::OwningOpRef<mlir::ModuleOp> expandStandIns(mlir::ModuleOp module);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_STANDINS_H
