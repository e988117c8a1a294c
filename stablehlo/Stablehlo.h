// StableHLO's meanings and recipes, by op name: the dialect is not linked.
//
// The program foldcheck has them built in. A test or a fuzz target links
// foldcheck::stablehlo and calls defineStablehlo().

#ifndef FOLDCHECK_STABLEHLO_STABLEHLO_H
#define FOLDCHECK_STABLEHLO_STABLEHLO_H

#include "llvm/Support/Error.h"

namespace foldcheck {

/// Call it once, before any case is made. An op that has a meaning by then
/// keeps it.
llvm::Error defineStablehlo();

} // namespace foldcheck

#endif // FOLDCHECK_STABLEHLO_STABLEHLO_H
