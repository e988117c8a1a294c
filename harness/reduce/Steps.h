// The ways to make a case smaller. Each proposes its boldest edits first.

#ifndef FOLDCHECK_HARNESS_REDUCE_STEPS_H
#define FOLDCHECK_HARNESS_REDUCE_STEPS_H

#include "Revision.h"

namespace foldcheck::harness {

// GraphSteps.cpp
void proposeFewerOps(const Original &original, Candidates &candidates);
/// Cuts out each run of so many of the ops in the entry's one block.
void proposeWithoutRuns(const Original &original, Candidates &candidates,
                        size_t length);
void proposePlainerOperands(const Original &original, Candidates &candidates);
void proposeWithoutPoison(const Original &original, Candidates &candidates);
void proposeSharedConstants(const Original &original, Candidates &candidates);

// RegionSteps.cpp
void proposeSimplerRegions(const Original &original, Candidates &candidates,
                           mlir::Operation *op);
/// What control flow only hands on need be no more than a number.
void proposeScalarsToCarry(const Original &original, Candidates &candidates);
/// The values within a body that runs for each element are not traced, so they
/// have to be found again.
void proposeScalarOpsAlone(const Original &original, Candidates &candidates);
/// Control flow may only keep an op's operands from being constants.
void proposeOpsOutOfRegions(const Original &original, Candidates &candidates);
void proposeFewerBlocks(const Original &original, Candidates &candidates);
/// An analysis that knows nothing of a value shows that wherever it joins the
/// value with another. The plainest place is a choice between it and a
/// constant.
void proposePlainChoices(const Original &original, Candidates &candidates);

// ShapeSteps.cpp
void proposeStaticShapes(const Original &original, Candidates &candidates);
void proposeWithoutEmptiness(const Original &original, Candidates &candidates);
void proposeSmallerShapes(const Original &original, Candidates &candidates);

// ValueSteps.cpp
void proposePlainerAttributes(const Original &original, Candidates &candidates);
void proposeCommonerTypes(const Original &original, Candidates &candidates);
/// Integers can keep their size or their top bits, and a count of bits its
/// distance from the width.
enum class Numbers { Alike, Scaled, CountedFromTop };
/// Gives all values of one element type another.
void retype(const Original &original, Revision &revision, mlir::Type from,
            mlir::Type to, Numbers numbers = Numbers::Alike);
void proposeSimplerNumbers(const Original &original, Candidates &candidates);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REDUCE_STEPS_H
