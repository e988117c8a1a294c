// TOSA's verifiers check shapes, shifts and zero points once they are
// constants.

#ifndef FOLDCHECK_FOLDERS_PARAMETERS_H
#define FOLDCHECK_FOLDERS_PARAMETERS_H

#include "mlir/IR/Value.h"

namespace foldcheck::folders {

/// Whether every op that takes `result` as a parameter would still verify with
/// `replacement`. One that would not is an error that folding must not expose.
bool usersAccept(mlir::Value result, mlir::Value replacement);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_PARAMETERS_H
