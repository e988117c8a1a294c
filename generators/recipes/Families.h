// The built-in recipes, a function for each file, and what they share.

#ifndef FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H
#define FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H

#include "../StepBuilder.h"

namespace foldcheck::generators {

using Recipes = std::vector<Recipe>;

void addTosaElementwise(Recipes &recipes);
void addTosaConversions(Recipes &recipes);
void addTosaLayout(Recipes &recipes);
void addTosaReductions(Recipes &recipes);
void addTosaWindows(Recipes &recipes);
void addTosaVariables(Recipes &recipes);
void addTosaShapeOps(Recipes &recipes);
void addTosaControlFlow(Recipes &recipes);
void addArith(Recipes &recipes);
void addMath(Recipes &recipes);
void addTensor(Recipes &recipes);
void addControlFlow(Recipes &recipes);
void addTtir(Recipes &recipes);

/// The ops that have no recipe because other ops' recipes make them.
llvm::ArrayRef<llvm::StringLiteral> accompanyingOps();

/// Lets a built-in recipe see the whole StepBuilder.
template <typename Function>
std::function<void(Draft &)> builtin(Function function) {
  return
      [function](Draft &draft) { function(static_cast<StepBuilder &>(draft)); };
}

/// The first `count` slots, all of the lead's type.
inline llvm::SmallVector<mlir::Value, 3> peersOf(Draft &draft, unsigned count) {
  llvm::SmallVector<mlir::Value, 3> operands;
  for (unsigned slot = 0; slot < count; ++slot)
    operands.push_back(draft.operandLikeLead(slot, draft.type()));
  return operands;
}

namespace types {
/// TOSA 1.0's integers and floats for data.
inline constexpr TypeSet tosaInteger = i8 | i16 | i32;
inline constexpr TypeSet tosaFloat = f16 | bf16 | f32;
inline constexpr TypeSet tosaData = i1 | tosaInteger | tosaFloat | fp8;
/// What the TOSA dialect computes on, and all that it can hold.
inline constexpr TypeSet tosaAnyInteger =
    (signless & ~i1) | unsignedInteger | quantized;
inline constexpr TypeSet tosaAnyNumber = tosaAnyInteger | floats;
inline constexpr TypeSet tosaAny = tosaAnyNumber | i1;

inline constexpr TypeSet arithInteger = i1 | i8 | i16 | i32 | i64 | index;
inline constexpr TypeSet arithAnyInteger = signless | index;
inline constexpr TypeSet arithFloat = f16 | bf16 | f32 | f64;
inline constexpr TypeSet arithAny = arithAnyInteger | floats;
} // namespace types

/// Adds attributes to the op being made.
using AttributeSetter = void (*)(StepBuilder &);

void setNanMode(StepBuilder &step);
void setFastmath(StepBuilder &step);
/// Sets and gives an axis of the lead, often the one that its producer has.
unsigned setAxis(StepBuilder &step);

/// An elementwise op of arith or math whose operands have one type. `result` is
/// i1, or 0 for the operands' type.
Recipe arithRecipe(llvm::StringRef name, llvm::StringRef family,
                   unsigned operands, TypeSet types,
                   AttributeSetter setAttributes = nullptr, TypeSet result = 0);

/// A zero point for the data of `type`, in its storage type.
mlir::Value zeroPoint(StepBuilder &step, DataType type);
/// Any value for 8 bits, and else only zero.
Domain zeroPointDomain(mlir::Value zeroPoint);
/// The domain of an op whose operands from `first` on are zero points.
decltype(Recipe::domain) zeroPointsFrom(unsigned first);
/// The domain of a shift, whose operand 1 must be below the width.
std::optional<Domain> shiftDomain(mlir::Operation *op, unsigned operand,
                                  llvm::ArrayRef<int64_t>);

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_RECIPES_FAMILIES_H
