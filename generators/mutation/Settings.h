// What else an attribute may be, for all that its structure tells.

#ifndef FOLDCHECK_GENERATORS_MUTATION_SETTINGS_H
#define FOLDCHECK_GENERATORS_MUTATION_SETTINGS_H

#include "../Choices.h"

#include "mlir/IR/Attributes.h"

namespace foldcheck::generators {

/// Changes one part of a number, a list, an affine map or an integer set. Gives
/// anything else back as it is. Only the op's verifier knows if the result
/// fits.
mlir::Attribute varySetting(mlir::Attribute setting, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_SETTINGS_H
