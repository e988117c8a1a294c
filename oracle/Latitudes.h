// The name of FreedomRules.h in version 0.1.

#ifndef FOLDCHECK_ORACLE_LATITUDES_H
#define FOLDCHECK_ORACLE_LATITUDES_H

#include "FreedomRules.h" // IWYU pragma: export

#endif // FOLDCHECK_ORACLE_LATITUDES_H
