// The values that code for rounding and conversion trips on, in a fixed order.

#ifndef FOLDCHECK_GENERATORS_LANDMARKS_H
#define FOLDCHECK_GENERATORS_LANDMARKS_H

#include "Elements.h"

namespace foldcheck::generators {

/// Each landmark comes with both signs and both neighbours.
inline constexpr unsigned formsPerLandmark = 6;
/// The first ones: halves, the end of a float's fractions and of its integers,
/// and the limits of the common integer types.
inline constexpr unsigned chiefLandmarkCount = 10 * formsPerLandmark;
inline constexpr unsigned landmarkCount = 24 * formsPerLandmark;

/// Goes round the landmarks of `type`.
Element landmarkElement(ElementType type, uint64_t index);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_LANDMARKS_H
