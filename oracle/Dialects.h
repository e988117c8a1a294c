#ifndef FOLDCHECK_ORACLE_DIALECTS_H
#define FOLDCHECK_ORACLE_DIALECTS_H

#include "mlir/IR/MLIRContext.h"

namespace foldcheck::oracle {

/// Loads the dialects whose ops and types the oracle knows, and allows
/// unregistered ones.
void loadDialects(mlir::MLIRContext &context);

} // namespace foldcheck::oracle

#endif // FOLDCHECK_ORACLE_DIALECTS_H
