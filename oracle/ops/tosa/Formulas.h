// What the formulas of TOSA share, among themselves and with ttir.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_FORMULAS_H
#define FOLDCHECK_ORACLE_OPS_TOSA_FORMULAS_H

#include "../../smt/Formulas.h"
#include "Tosa.h"

namespace foldcheck::oracle::smt {

// Each mirrors its namesake among the meanings.
Real tosaMax(const Real &a, const Real &b, bool ignoreNan);
Real tosaMin(const Real &a, const Real &b, bool ignoreNan);
Integer applyScale(Lane &x, const Integer &value, const Integer &multiplier,
                   const Integer &shift, Scaling scaling);
SymbolicElement castLane(Lane &x);

void addTosaGroupFormulas(Formulas &formulas);

} // namespace foldcheck::oracle::smt

#endif // FOLDCHECK_ORACLE_OPS_TOSA_FORMULAS_H
