// The ways to make a case smaller. Each proposes its boldest edits first.

#ifndef FOLDCHECK_HARNESS_REDUCE_STEPS_H
#define FOLDCHECK_HARNESS_REDUCE_STEPS_H

#include "Draft.h"

namespace foldcheck::harness {

// GraphSteps.cpp
void proposeFewerOps(const Specimen &specimen, Candidates &candidates);
/// Cuts out each run of so many of the ops in the entry's one block.
void proposeWithoutRuns(const Specimen &specimen, Candidates &candidates,
                        size_t length);
void proposePlainerOperands(const Specimen &specimen, Candidates &candidates);
void proposeSharedConstants(const Specimen &specimen, Candidates &candidates);

// ShapeSteps.cpp
void proposeStaticShapes(const Specimen &specimen, Candidates &candidates);
void proposeSmallerShapes(const Specimen &specimen, Candidates &candidates);

// ValueSteps.cpp
void proposePlainerAttributes(const Specimen &specimen, Candidates &candidates);
void proposeCommonerTypes(const Specimen &specimen, Candidates &candidates);
void proposeSimplerNumbers(const Specimen &specimen, Candidates &candidates);

} // namespace foldcheck::harness

#endif // FOLDCHECK_HARNESS_REDUCE_STEPS_H
