// Single numbers at which folders tend to go wrong.

#ifndef FOLDCHECK_GENERATORS_ELEMENTS_H
#define FOLDCHECK_GENERATORS_ELEMENTS_H

#include "Choices.h"

#include <foldcheck/oracle/Element.h>

#include "llvm/ADT/STLFunctionalExtras.h"

namespace foldcheck::generators {

using oracle::Element;
using oracle::ElementType;
using oracle::Wide;

/// Any value, with most weight on limits, ties, subnormals and the like.
Element drawElement(ElementType type, Choices &choices);
/// A value of modest size: sums and products of a few stay in range.
Element drawOrdinary(ElementType type, Choices &choices);
/// A small positive value, on which nearly every op is defined.
Element drawCalm(ElementType type, Choices &choices);
/// The least or greatest value, or one that is no ordinary number.
Element drawCorner(ElementType type, Choices &choices);
/// A constant that rewrites look for: a neutral or absorbing element of some
/// op, a simple fraction, a power of two or a mask.
Element drawNeutral(ElementType type, Choices &choices);
/// A value that does something notable together with `other`: it equals or
/// cancels it, or their sum, product or quotient is at a limit or a tie.
Element drawRelated(ElementType type, Element other, Choices &choices);

/// Goes round the zeros, ones, limits, infinities and NaN.
Element specialElement(ElementType type, uint64_t index);
/// A prime, as a Crossing needs.
unsigned specialCount(ElementType type);

/// The nearest value for floats, the low bits of the whole part for integers.
Element elementNear(ElementType type, double value);
Element convertElement(ElementType from, Element element, ElementType to);

/// The value `steps` places further up in numeric order. Floats stop at the
/// ends, and integers wrap.
Element nudge(ElementType type, Element element, int64_t steps);

/// Searches from `start`, where `holds` is true, for a value where it is true
/// and whose neighbour above or below makes it false. Gives those two.
std::optional<std::pair<Element, Element>>
findEdge(ElementType type, Element start, bool upward,
         llvm::function_ref<bool(Element)> holds);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_ELEMENTS_H
