// What the identities of elementwise ops share.

#ifndef FOLDCHECK_FOLDERS_IDENTITIES_H
#define FOLDCHECK_FOLDERS_IDENTITIES_H

#include "Site.h"

namespace foldcheck::folders {

/// Replaces the op by `kept`, one of its operands, unless another of `operands`
/// could broadcast it at run time.
LogicalResult forwardUnbroadcast(const Site &site, mlir::Value kept,
                                 mlir::ValueRange operands);

} // namespace foldcheck::folders

#endif // FOLDCHECK_FOLDERS_IDENTITIES_H
