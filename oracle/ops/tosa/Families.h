// One function for each file of this folder.

#ifndef FOLDCHECK_ORACLE_OPS_TOSA_FAMILIES_H
#define FOLDCHECK_ORACLE_OPS_TOSA_FAMILIES_H

#include "../../Registry.h"

namespace foldcheck::oracle {

void addTosaBinaryOps(Registry &ops);
void addTosaCastOps(Registry &ops);
void addTosaControlFlowOps(Registry &ops);
void addTosaConvolutionOps(Registry &ops);
void addTosaDataOps(Registry &ops);
void addTosaFourierOps(Registry &ops);
void addTosaLayoutOps(Registry &ops);
void addTosaReductionOps(Registry &ops);
void addTosaRescaleOps(Registry &ops);
void addTosaResizeOps(Registry &ops);
void addTosaShapeOps(Registry &ops);
void addTosaUnaryOps(Registry &ops);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_OPS_TOSA_FAMILIES_H
