// TOSA's recipes, a function for each file, and what they share.

#ifndef FOLDCHECK_GENERATORS_RECIPES_TOSA_TOSA_H
#define FOLDCHECK_GENERATORS_RECIPES_TOSA_TOSA_H

#include <foldcheck/generators/recipes/Families.h>

namespace foldcheck::generators {

void addTosaElementwise(Recipes &recipes);
void addTosaConversions(Recipes &recipes);
void addTosaLayout(Recipes &recipes);
void addTosaReductions(Recipes &recipes);
void addTosaWindows(Recipes &recipes);
void addTosaShapeOps(Recipes &recipes);
void addTosaVariables(Recipes &recipes);
void addTosaControlFlow(Recipes &recipes);

void setNanMode(StepBuilder &step);
/// Sets and gives an axis of the lead, often the one that its producer has.
unsigned setAxis(StepBuilder &step);

/// A zero point for the data of `type`, in its storage type.
mlir::Value zeroPoint(StepBuilder &step, DataType type);
/// Any value for 8 bits, and else only zero.
OperandDomain zeroPointDomain(mlir::Value zeroPoint);
/// The domain of an op whose operands from `first` on are zero points.
decltype(Recipe::domain) zeroPointsFrom(unsigned first);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_TOSA_TOSA_H
