// The changes that mutations are made of. Each gives false if it finds nothing
// to change. It may leave the case invalid or undefined: the caller checks.

#ifndef FOLDCHECK_GENERATORS_MUTATION_EDITS_H
#define FOLDCHECK_GENERATORS_MUTATION_EDITS_H

#include "../Selection.h"
#include "Specimen.h"

namespace foldcheck::generators {

/// Changes elements of a constant or a pin.
bool editValues(Specimen &specimen, Choices &choices);
/// Turns an operand into an argument, or into another kind of constant.
bool editOperandKind(Specimen &specimen, bool mayAddArguments,
                     Choices &choices);
/// Gives an op another earlier value of the same type.
bool rewireOperand(Specimen &specimen, Choices &choices);
bool removeOp(Specimen &specimen, Choices &choices);

/// Makes an op, or one of its family, anew on the same operand.
bool regenerateOp(Specimen &specimen, const Selection &selection,
                  Choices &choices);
/// Generates an op or two on one of the function's values.
bool appendOps(Specimen &specimen, const Selection &selection,
               Choices &choices);
/// Copies in a few connected ops of `donor`.
bool graftOps(Specimen &specimen, Specimen &donor, Choices &choices);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_MUTATION_EDITS_H
