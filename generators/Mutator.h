// Typed changes to cases, for the fuzz targets. Each keeps a valid case valid,
// mostly keeps it defined, and leaves every argument pinned.

#ifndef FOLDCHECK_GENERATORS_MUTATOR_H
#define FOLDCHECK_GENERATORS_MUTATOR_H

#include "Generator.h"

namespace foldcheck::generators {

/// Changes values, attributes, types, sizes, operand kinds or the graph.
/// `module` may be a user's own: any verified module. Gives a fresh case when
/// it holds nothing to work on.
mlir::OwningOpRef<mlir::ModuleOp>
mutate(const Generator &generator, mlir::ModuleOp module, Choices &choices);

/// Changes only the bits of constants and pins.
mlir::OwningOpRef<mlir::ModuleOp> mutateValues(mlir::ModuleOp module,
                                               Choices &choices);

/// Grafts part of `donor` into `module`. Both are in one context.
mlir::OwningOpRef<mlir::ModuleOp>
crossOver(mlir::ModuleOp module, mlir::ModuleOp donor, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATOR_H
