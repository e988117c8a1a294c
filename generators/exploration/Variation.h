// Small changes to a skeleton that the subject rewrote.

#ifndef FOLDCHECK_GENERATORS_EXPLORATION_VARIATION_H
#define FOLDCHECK_GENERATORS_EXPLORATION_VARIATION_H

#include "../Skeleton.h"

namespace foldcheck::generators {

/// Redraws the values, and often the types, shapes, attributes or features too.
void redrawDetails(Skeleton &steps, Features &features, Choices &choices);

/// Adds, drops, swaps or nests an op, or changes where an operand comes from.
void changeStructure(Skeleton &steps, const Selection &selection,
                     Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_EXPLORATION_VARIATION_H
