// One function for each file of this folder.

#ifndef FOLDCHECK_ORACLE_OPS_ARITH_FAMILIES_H
#define FOLDCHECK_ORACLE_OPS_ARITH_FAMILIES_H

#include "../../Registry.h"

namespace foldcheck::oracle {

void addArithCastOps(Registry &ops);
void addArithFloatOps(Registry &ops);
void addArithIntegerOps(Registry &ops);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_ARITH_FAMILIES_H
