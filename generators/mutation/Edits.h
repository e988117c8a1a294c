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

/// Gives a constant another value, and the others those that go with it.
bool editConstants(Specimen &specimen, Choices &choices);
/// The same, in one lane alone.
bool editLane(Specimen &specimen, Choices &choices);

/// Changes one element type, everywhere or in one part, or else all of them.
bool editElementTypes(Specimen &specimen, Choices &choices);
/// Moves lanewise ops between scalars, vectors and tensors.
bool editContainer(Specimen &specimen, Choices &choices);

/// Changes sizes, offsets and strides, often several by the same amount.
bool editSizes(Specimen &specimen, Choices &choices);
/// Gives all axes of the leaves one size.
bool evenSizes(Specimen &specimen, Choices &choices);
bool addAxis(Specimen &specimen, Choices &choices);
/// Makes a size dynamic in some types.
bool hideSize(Specimen &specimen, Choices &choices);

/// Puts an op of a like name in an op's place.
bool renameOp(Specimen &specimen, Choices &choices);
/// Swaps two operands, or changes their number where that is open.
bool reorderOperands(Specimen &specimen, Choices &choices);
/// Returns a value that is used already.
bool addUse(Specimen &specimen, Choices &choices);
/// Sends a branch to another block.
bool redirectBranch(Specimen &specimen, Choices &choices);
/// Gives one user of an op a copy of its own.
bool duplicateOp(Specimen &specimen, Choices &choices);
/// Moves a row of ops into a region.
bool encloseOps(Specimen &specimen, const Selection &selection,
                Choices &choices);

/// Changes an op's attributes or parameters, and perhaps others' alike.
bool editSettings(Specimen &specimen, const Selection &selection,
                  Choices &choices);
/// Generates an op between a value and one of its users.
bool insertOp(Specimen &specimen, const Selection &selection, Choices &choices);
/// Generates the same ops, linked in the same way, with all else drawn anew.
bool regrow(Specimen &specimen, const Selection &selection, Choices &choices);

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
