// What TOSA's ops demand of their sizes, beyond that equal ones stay equal.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_SIZES_H
#define FOLDCHECK_ORACLE_OPS_TOSA_SIZES_H

#include "../../Traits.h"

namespace foldcheck::oracle {

void relateConcat(mlir::Operation *op, SizeRelations &sizes);
void relateFourier(mlir::Operation *op, SizeRelations &sizes);
void relatePad(mlir::Operation *op, SizeRelations &sizes);
void relateReshape(mlir::Operation *op, SizeRelations &sizes);
void relateResize(mlir::Operation *op, SizeRelations &sizes);
void relateSlice(mlir::Operation *op, SizeRelations &sizes);
void relateTable(mlir::Operation *op, SizeRelations &sizes);
void relateTile(mlir::Operation *op, SizeRelations &sizes);
/// For convolutions and pooling.
void relateWindow(mlir::Operation *op, SizeRelations &sizes);

/// Keeps a gather's constant indices within the rows that are left.
void wrapGatherIndices(mlir::Operation *op);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_SIZES_H
