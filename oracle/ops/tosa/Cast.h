// The parts of tosa.cast, for the casts of other dialects that follow it.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_CAST_H
#define FOLDCHECK_ORACLE_OPS_TOSA_CAST_H

#include "../../Elementwise.h"
#include "../../Semantics.h"

namespace foldcheck::oracle {

bool convertsQuantized(mlir::Operation *op);
bool castsFloatToInteger(Evaluation &e);
/// A whole number, or one that is as far outside every integer type.
Wide wholeToWide(double whole);
Element castLane(Lane &x);
FreedomRule castFreedom(mlir::Operation *op, const char *toIntegerRule);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_CAST_H
