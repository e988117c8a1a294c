#ifndef TINY_TINY_H
#define TINY_TINY_H

#include "mlir/IR/DialectRegistry.h"

namespace tiny {

void registerDialect(mlir::DialectRegistry &registry);
/// tiny-fold, which runs the ops' folders.
void registerFoldPass();

/// tiny-lower, which turns each op into arith.
void registerLowerPass();

} // namespace tiny

#endif // TINY_TINY_H
